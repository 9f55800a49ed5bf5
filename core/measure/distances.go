package measure

import (
	"context"
	"math"
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// MeanDistance returns the mean distance between connected pairs, or NaN if there are none. With
// samples above 0 it is an estimate; sampled is then that number, or 0 if the answer is exact after all.
func MeanDistance(ctx context.Context, g *graph.Graph, samples int) (mean float64, sampled int, err error) {
	if _, err := samplesParam.check("the mean distance", samples); err != nil {
		return 0, 0, err
	}
	r := newRun(ctx, g)
	parts, pairs := r.parts(), 0.0
	for _, part := range parts {
		pairs += float64(len(part.nodes)) * float64(len(part.nodes)-1)
	}
	mean = sum(r.distanceSums(parts, 1, samples)) / pairs
	return mean, r.samples, r.finish()
}

// distanceSums returns for each node the sum of d^power over the others that it reaches, in
// O(NE) for all. With samples above 0, a part with more nodes than that is searched from so many
// random ones, and each sum is scaled up from the sources other than the node itself.
func (r *run) distanceSums(parts []part, power, samples int) []float64 {
	var whole, large []part
	for _, p := range parts {
		if samples > 0 && len(p.nodes) > sampleSize(samples) {
			large = append(large, p)
		} else {
			whole = append(whole, p)
		}
	}
	sources := r.huddled(whole, searchWidth)
	stream := random.New(0, "distance sources", 0)
	for _, p := range large {
		nodes := slices.Clone(p.nodes)
		random.Shuffle(&stream, nodes)
		r.samples = sampleSize(samples)
		sources = append(sources, nodes[:r.samples]...)
	}
	sums := r.searchFrom(sources, r.searchSteps(parts, math.MaxInt32), nil, rings{1, math.MaxInt32, power})
	isSource := make([]bool, len(sums))
	for _, node := range sources {
		isSource[node] = true
	}
	for _, p := range large {
		for _, node := range p.nodes {
			sums[node] *= float64(len(p.nodes)-1) / float64(r.samples-oneIf(isSource[node]))
		}
	}
	return sums
}

// sampleSize is at least 2, because a source learns nothing about itself from its own search.
func sampleSize(samples int) int { return max(2, samples) }

// overlap is about how many times a batch of searches, whose sources lie close together, visits each node.
func (p part) overlap(width int) float64 {
	depth := float64(p.depth)
	// A batch fills about this much of the part's depth, if the part has the dimension that its size suggests.
	span := math.Pow(float64(width), math.Log(depth+1)/math.Log(float64(len(p.nodes))))
	return min(float64(width), 1+1.5*span)
}

// searchSteps returns about how many steps each node adds to a wide search up to the given radius.
func (r *run) searchSteps(parts []part, radius int) []float64 {
	steps := make([]float64, r.g.Nodes())
	for _, p := range parts {
		share := 3 * p.overlap(searchWidth) * float64(p.arcs+2*len(p.nodes)) / float64(min(searchWidth, len(p.nodes)))
		for _, node := range p.nodes {
			steps[node] = share
		}
	}
	if radius < math.MaxInt32 {
		walks := r.degree()
		for range radius - 1 {
			walks = r.sumNeighbors(walks)
		}
		for node := range steps {
			steps[node] = min(steps[node], 3*walks[node])
		}
	}
	return steps
}

// searchFrom returns for each node the sum over the sources of weight × the factor of their
// distance. Weights are whole and not negative; nil means 1.
func (r *run) searchFrom(sources []int32, steps, weights []float64, within rings) []float64 {
	whole := make([]int32, len(sources))
	for i, node := range sources {
		whole[i] = 1
		if weights != nil {
			whole[i] = int32(weights[node])
		}
	}
	at := func(batch int) int { return min(batch*searchWidth, len(sources)) }
	totals := make([]accumulator, r.g.Nodes())
	inShards(r, searchTask, (len(sources)+searchWidth-1)/searchWidth,
		func(batch int) float64 { return sumAt(steps, sources[at(batch):at(batch+1)]) },
		func(from, to int) searchArg {
			return searchArg{sources[at(from):at(to)], whole[at(from):at(to)], within}
		},
		func(_ int, result sumsResult) {
			for node, x := range result.Sums {
				totals[node] = totals[node].plus(x)
			}
		})
	return r.tabulate(func(node int32) float64 { return totals[node].total() })
}

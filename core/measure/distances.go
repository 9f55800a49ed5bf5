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
	if samples == 1 {
		samples = 2 // a source learns nothing about itself from its own search
	}
	var together, singly []part
	plan := searchPlan{make([]float64, r.g.Nodes()), make([]float64, r.g.Nodes()), rings{1, math.MaxInt32, power}}
	stream := random.New(r.seed, "distance sources", 0)
	isSampled := func(p part) bool { return samples > 0 && len(p.nodes) > samples }
	for _, p := range parts {
		sources := p.nodes
		if isSampled(p) {
			sources, r.samples = draw(&stream, p.nodes, samples), samples
		}
		each, shared := p.searchSteps(len(sources))
		for _, node := range sources {
			plan.weights[node] = 1
		}
		for _, node := range p.nodes {
			plan.steps[node] = each
		}
		if shared {
			together = append(together, p)
		} else {
			singly = append(singly, p)
		}
	}
	totals := make(tally, r.g.Nodes())
	r.searchTogether(together, plan, totals)
	r.searchSingly(singly, plan, totals)
	sums := totals.sums()
	for _, p := range parts {
		if isSampled(p) {
			for _, node := range p.nodes {
				sums[node] *= float64(len(p.nodes)-1) / (float64(samples) - plan.weights[node])
			}
		}
	}
	return sums
}

// draw returns count of the nodes at random.
func draw(stream *random.Stream, nodes []int32, count int) []int32 {
	nodes = slices.Clone(nodes)
	random.Shuffle(stream, nodes)
	return nodes[:count]
}

// searchSteps returns about how many steps a full search takes from each of so many of the part's
// nodes, and whether that is by searching together. On a long thin part, searches share too little.
func (p part) searchSteps(sources int) (each float64, together bool) {
	batch := min(searchWidth, sources)
	alone := float64(p.arcs + 3*len(p.nodes))
	shared := p.overlap(batch, sources) * float64(p.arcs+12*len(p.nodes)) / float64(batch)
	return min(alone, shared), shared < alone
}

package spread

import (
	"context"
	"math"
	"sort"

	"spreadlab/core/graph"
	"spreadlab/core/random"
	"spreadlab/core/shard"
)

// candidates is how many two-digit values there are from 1.0e-9 to 0.99.
const candidates = 9 * 90

// candidate returns the i-th of them, as the float64 nearest its decimal form.
func candidate(i int) float64 { return float64(10+i%90) / math.Pow10(10-i/90) }

// SuggestLambda returns the smallest two-digit λ at which the mean outbreak from a random node of
// the largest component reaches both 4% of it and 2 nodes, or 0.5 if there is none. It lies above
// the threshold where that applies and is below 1. model.Lambda is not used.
func SuggestLambda(ctx context.Context, g *graph.Graph, model Model) (float64, error) {
	model.Lambda = 0
	if err := model.Check(g); err != nil {
		return 0, err
	}
	if g.Edges() == 0 {
		return 0.5, nil
	}
	firstAbove := func(lambda float64) int {
		return sort.Search(candidates, func(i int) bool { return candidate(i) > lambda })
	}
	// The answer is in low..high, where high = candidates stands for none. Samples cost more as λ grows,
	// so the search doubles λ from a low guess until it has an upper bound, and bisects from there.
	low, high := 0, candidates
	threshold, defined := Threshold(g)
	if defined && threshold < 1 && model.HasThreshold() {
		low = firstAbove(threshold)
	}
	guess := 1.5 * threshold * model.Mu
	if model.Weights {
		guess /= meanWeight(g)
	}
	p := newProbe(g)
	for step := 1; low < high; step++ {
		at := (low + high) / 2
		if high == candidates {
			at = min(max(firstAbove(guess), low), candidates-1)
			guess = 2 * candidate(at)
		}
		model.Lambda = candidate(at)
		large, err := p.reachesTarget(shard.Span(ctx, 1-8/float64(7+step), 1-8/float64(8+step)), model)
		if err != nil {
			return 0, err
		}
		if large {
			high = at
		} else {
			low = at + 1
		}
	}
	if high == candidates {
		return 0.5, nil
	}
	return candidate(high), nil
}

func meanWeight(g *graph.Graph) float64 {
	mean := math.SmallestNonzeroFloat64
	for _, w := range g.Weight {
		mean += w / float64(len(g.Weight))
	}
	return mean
}

// probe tests whether a λ is large enough.
type probe struct {
	g           *graph.Graph
	members     []int32
	tally       *tally
	least, most int
}

func newProbe(g *graph.Graph) *probe {
	parts := g.Components()
	return &probe{
		g: g, members: parts.Members(parts.Largest), tally: newTally(g.Nodes()),
		least: max(DefaultRuns(g)/1000, 2),
		// On a small graph, many runs are needed and cost nothing.
		most: max(DefaultRuns(g)/50, min(500_000/(g.Nodes()+g.Edges()), 4000)),
	}
}

// reachesTarget stops sampling as soon as the mean is five standard errors from the target.
func (p *probe) reachesTarget(ctx context.Context, model Model) (bool, error) {
	target := max(0.04*float64(len(p.members)), 2)
	sampler := newAllNodes(p.g, model)
	pause := 1 + 20_000/SampleCost(p.g, model)
	var excess Moments
	for run := range p.most {
		if run%pause == 0 {
			if err := shard.Checkpoint(ctx, float64(run)/float64(p.most)); err != nil {
				return false, err
			}
		}
		clear(p.tally.cells)
		sampler.run(random.New(0, "suggest", run), nil, p.tally)
		var total uint64
		for _, node := range p.members {
			total += p.tally.cells[node].sum
		}
		excess.Add(float64(total)/float64(len(p.members)) - target)
		if run+1 >= max(p.least, p.most/20) && math.Abs(excess.Mean) > 5*excess.Stderr() {
			break
		}
	}
	return excess.Mean >= 0, nil
}

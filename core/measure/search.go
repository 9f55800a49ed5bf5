package measure

import (
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// searchPlan asks, for each node, for the sum over all others of weight × the factor of their distance.
type searchPlan struct {
	// By node: its weight, which is whole and not negative, and about how many steps a search from it takes.
	weights, steps []float64
	within         rings
}

// isLeaf reports whether node hangs from a node of higher degree by its only edge.
func isLeaf(g *graph.Graph, node int32) bool {
	return g.Degree(node) == 1 && g.Degree(g.Adjacent[g.Start[node]]) > 1
}

// searchTogether adds the sums for the given parts to totals, by wide searches. These leave out
// the leaves, since a leaf is one step further than its parent from everything else.
func (r *run) searchTogether(parts []part, plan searchPlan, totals tally) {
	weights, next, second := plan.weights, plan.within.factor(1), plan.within.factor(2)
	ofLeaves := make([]float64, len(weights))
	parts = slices.Clone(parts)
	for i, p := range parts {
		var leaves []int32
		for _, node := range p.nodes {
			if isLeaf(r.g, node) {
				leaves = append(leaves, node)
				ofLeaves[r.g.Neighbors(node)[0]] += weights[node]
			}
		}
		for _, leaf := range leaves {
			parent := r.g.Neighbors(leaf)[0]
			totals[parent] = totals[parent].plus(next * weights[leaf])
			totals[leaf] = totals[leaf].plus(next*weights[parent] + second*(ofLeaves[parent]-weights[leaf]))
		}
		parts[i].nodes = slices.DeleteFunc(slices.Clone(p.nodes), func(node int32) bool {
			return weights[node]+ofLeaves[node] == 0 || isLeaf(r.g, node)
		})
	}
	sources := r.huddled(parts, searchWidth)
	own, hanging := graph.Gather(weights, sources), graph.Gather(ofLeaves, sources)
	inShards(r, searchTask, searchWidth, graph.Gather(plan.steps, sources),
		func(from, to int) searchArg {
			return searchArg{sources[from:to], own[from:to], hanging[from:to], plan.within, r.asker()}
		},
		func(_ int, sums []float64) { totals.add(sums) })
}

// searchSingly does the same by plain searches, for weights of 0 or 1.
func (r *run) searchSingly(parts []part, plan searchPlan, totals tally) {
	var sources []int32
	for _, p := range parts {
		for _, node := range p.nodes {
			if plan.weights[node] > 0 {
				sources = append(sources, node)
			}
		}
	}
	inShards(r, searchTask, 1, graph.Gather(plan.steps, sources),
		func(from, to int) searchArg { return searchArg{Sources: sources[from:to], Within: plan.within} },
		func(_ int, sums []float64) { totals.add(sums) })
}

type searchArg struct {
	Sources []int32
	// The weights of each source and of its leaves. Plain searches have none.
	Own, Hanging []float64
	Within       rings
	asker        asker
}

var searchTask = shard.Define("measure.search", func(g *graph.Graph, arg searchArg) sumsResult {
	if len(arg.Own) == 0 {
		return sumsResult{plainSearches(g, arg.Sources, arg.Within)}
	}
	r := arg.asker.run(g)
	s, giveBack := borrow(r, func() *wideSearch { return newWideSearch(g) })
	defer giveBack()
	for from := 0; from < len(arg.Sources) && r.err == nil; from += searchWidth {
		to := min(from+searchWidth, len(arg.Sources))
		s.run(r, arg.Sources[from:to], weigh(arg.Own[from:to]), weigh(arg.Hanging[from:to]), arg.Within)
	}
	return sumsResult{s.takeSums()}
})

func plainSearches(g *graph.Graph, sources []int32, within rings) []float64 {
	sums, seenBy, queue := make([]float64, g.Nodes()), make([]int32, g.Nodes()), make([]int32, g.Nodes())
	factors := []float64{0}
	for _, source := range sources {
		seenBy[source], queue[0] = source+1, source
		for head, tail, d := 0, 1, 0; head < tail; d++ {
			if d == len(factors) {
				factors = append(factors, within.factor(d))
			}
			for end := tail; head < end; head++ {
				sums[queue[head]] += factors[d]
				for _, v := range g.Neighbors(queue[head]) {
					if seenBy[v] != source+1 {
						seenBy[v], queue[tail] = source+1, v
						tail++
					}
				}
			}
		}
	}
	return sums
}

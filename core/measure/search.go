package measure

import (
	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// searchJob lists sources to be searched from, width at a time. Weights, which are whole and
// not negative, and the expected steps are by node.
type searchJob struct {
	sources        []int32
	width          int
	weights, steps []float64
}

// searchFrom returns for each node the sum over the sources of weight × the factor of their distance.
func (r *run) searchFrom(job searchJob, within rings) []float64 {
	weights := make([]int32, len(job.sources))
	for i, node := range job.sources {
		weights[i] = int32(job.weights[node])
	}
	totals := make(tally, r.g.Nodes())
	inShards(r, searchTask, job.width, graph.Gather(job.steps, job.sources),
		func(from, to int) searchArg {
			return searchArg{job.sources[from:to], weights[from:to], job.width, within}
		},
		func(_ int, sums []float64) { totals.add(sums) })
	return r.tabulate(func(node int32) float64 { return totals[node].total() })
}

type searchArg struct {
	Sources, Weights []int32
	// Width is searchWidth, or 1 for plain searches, whose weights are all 1.
	Width  int
	Within rings
}

var searchTask = shard.Define("measure.search", func(g *graph.Graph, arg searchArg) sumsResult {
	sums := make([]float64, g.Nodes())
	if arg.Width == 1 {
		searchSingly(g, arg.Sources, arg.Within, sums)
		return sumsResult{sums}
	}
	s, giveBack := borrow(g, func() *search { return newSearch(g) })
	defer giveBack()
	for from := 0; from < len(arg.Sources); from += searchWidth {
		to := min(from+searchWidth, len(arg.Sources))
		s.run(arg.Sources[from:to], arg.Weights[from:to], arg.Within, sums)
	}
	return sumsResult{sums}
})

// searchSingly adds to sums the factor of each node's distance from each source.
func searchSingly(g *graph.Graph, sources []int32, within rings, sums []float64) {
	seenBy, queue := make([]int32, g.Nodes()), make([]int32, g.Nodes())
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
}

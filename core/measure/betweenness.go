package measure

import (
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/random"
	"spreadlab/core/shard"
)

var betweennessEntry = entry{
	Info: Info{
		ID: "betweenness", Name: "Betweenness", Short: "Betweenness", Group: Paper, Sampled: true,
		Summary: "How often a node lies on the shortest route between two others.",
		Formula: "BC(i) = Σ_{s<t} σ_{st}(i) / σ_{st}",
		Legend:  "σ_{st} is the number of shortest paths between two other nodes s and t, and σ_{st}(i) the number of those that pass through i. It is not normalised.",
		Source:  "As given by Zhang et al. (2022)",
	},
	compute:    betweenness,
	cost:       (*shape).allPaths,
	sampleCost: (*shape).sampledPaths,
}

// betweenness takes O(NE) on the skeleton. An estimate samples sources only in blocks larger
// than the sample, and keeps the exact share of every cut node.
func betweenness(r *run, p Params) []float64 {
	k := r.skeleton()
	if k == nil {
		return nil
	}
	sources, weights, steps := k.sources(p["samples"].(int), random.New(r.seed, "betweenness sources", 0))
	if len(sources) < k.g.Nodes() {
		r.samples = p["samples"].(int)
	}
	flows := make(tally, k.g.Nodes())
	inShards(r, flowTask, flowBatch(k.g), steps,
		func(from, to int) flowArg { return flowArg{sources[from:to], weights[from:to], r.asker()} },
		func(_ int, sums []float64) { flows.add(sums) })
	scores := slices.Clone(k.settled)
	for _, m := range k.members {
		scores[m.node] += flows[m.class].total() / 2 // each pair was met from both ends
	}
	return scores
}

// sources returns the classes to search from, how many nodes each stands for, and about how many steps it takes.
func (k *skeleton) sources(samples int, stream random.Stream) (sources []int32, weights, steps []float64) {
	for _, block := range k.blocks {
		if samples == 0 || len(block.nodes) <= samples {
			sources, weights = append(sources, block.nodes...), append(weights, graph.Gather(k.reach, block.nodes)...)
		} else {
			// One random point in each equal share of the block's weight chooses a class in proportion to
			// its own. The order keeps neighbours together, so the sample is spread over the whole block.
			share, at, passed := sumAt(k.reach, block.nodes)/float64(samples), 0, 0.0
			for i := range samples {
				point := (float64(i) + stream.Float64()) * share
				for ; at+1 < len(block.nodes) && passed+k.reach[block.nodes[at]] <= point; at++ {
					passed += k.reach[block.nodes[at]]
				}
				if last := len(sources) - 1; last >= 0 && sources[last] == block.nodes[at] {
					weights[last] += share
				} else {
					sources, weights = append(sources, block.nodes[at]), append(weights, share)
				}
			}
		}
		for each := block.flowSteps(flowBatch(k.g), len(sources)-len(steps)); len(steps) < len(sources); {
			steps = append(steps, each)
		}
	}
	return sources, weights, steps
}

// flowBatch is the number of sources to search from at once.
func flowBatch(g *graph.Graph) int {
	if g.Edges() > wideFlowEdges {
		return 1
	}
	return lanes
}

// flowSteps is about how many steps it takes to search from each of so many of the block's classes.
func (p part) flowSteps(batch, sources int) float64 {
	return p.overlap(batch, sources) * float64(3*p.arcs+10*len(p.nodes)) / float64(min(batch, sources))
}

type flowArg struct {
	Sources []int32
	Weights []float64
	asker   asker
}

var flowTask = shard.Define("measure.flow", func(g *graph.Graph, arg flowArg) sumsResult {
	r := arg.asker.run(g)
	k := r.skeleton()
	f, giveBack := borrow(r, func() *flowSearches { return &flowSearches{hops: newHopSearch(r, k.g)} })
	defer giveBack()
	f.hops.run = r
	flows := make([]float64, k.g.Nodes())
	for from := 0; from < len(arg.Sources) && r.err == nil; from += lanes {
		to := min(from+lanes, len(arg.Sources))
		f.add(k, arg.Sources[from:to], arg.Weights[from:to], flows)
	}
	return sumsResult{flows}
})

// flowSearches holds the two ways to search, each built when first needed.
type flowSearches struct {
	hops   *hopSearch
	wide   *wideFlow
	single *singleFlow
}

func (f *flowSearches) add(k *skeleton, sources []int32, weights, flows []float64) {
	if flowBatch(k.g) == lanes {
		if f.wide == nil {
			f.wide = newWideFlow(k)
		}
		if f.wide.add(f.hops, sources, weights, flows) {
			return
		}
	}
	if f.single == nil {
		f.single = newSingleFlow(k)
	}
	for i, source := range sources {
		f.single.add(f.hops, source, weights[i], flows)
	}
}

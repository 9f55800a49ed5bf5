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
		Source:  "Freeman (1977); computed after Brandes (2001)",
	},
	compute: betweenness,
	cost:    (*shape).allPaths,
}

// betweenness takes O(NE) on the skeleton. An estimate samples sources only in blocks larger
// than the sample, and keeps the exact share of every cut node.
func betweenness(r *run, p Params) []float64 {
	k := skeletonOf(r.g)
	sources, weights, steps := k.sources(p["samples"].(int))
	if len(sources) < k.g.Nodes() {
		r.samples = p["samples"].(int)
	}
	at := func(batch int) int { return min(batch*lanes, len(sources)) }
	flows := make([]accumulator, k.g.Nodes())
	inShards(r, flowTask, (len(sources)+lanes-1)/lanes,
		func(batch int) float64 { return sum(steps[at(batch):at(batch+1)]) },
		func(from, to int) flowArg { return flowArg{sources[at(from):at(to)], weights[at(from):at(to)]} },
		func(_ int, result sumsResult) {
			for class, flow := range result.Sums {
				flows[class] = flows[class].plus(flow)
			}
		})
	scores := slices.Clone(k.settled)
	for _, m := range k.members {
		scores[m.node] += flows[m.class].total() / 2 // each pair was met from both ends
	}
	return scores
}

// sources returns the classes to search from, how many nodes each stands for, and about how many steps it takes.
func (k *skeleton) sources(samples int) (sources []int32, weights, steps []float64) {
	stream := random.New(0, "betweenness sources", 0)
	for _, block := range k.blocks {
		if samples == 0 || len(block.nodes) <= samples {
			sources, weights = append(sources, block.nodes...), append(weights, graph.Gather(k.reach, block.nodes)...)
		} else {
			// Evenly spaced points over the block's weight choose each class in proportion to it.
			// The order keeps neighbours together, so the sample is spread over the whole block.
			spacing := sumAt(k.reach, block.nodes) / float64(samples)
			passed := stream.Float64()
			for _, class := range block.nodes {
				passed += k.reach[class] / spacing
				if hits := float64(int(passed)); hits > 0 {
					sources, weights, passed = append(sources, class), append(weights, hits*spacing), passed-hits
				}
			}
		}
		for each := block.flowSteps(); len(steps) < len(sources); {
			steps = append(steps, each)
		}
	}
	return sources, weights, steps
}

// flowSteps is about how many steps one source of a batch takes.
func (p part) flowSteps() float64 {
	return p.overlap(lanes) * float64(p.arcs+2*len(p.nodes)) / float64(min(lanes, len(p.nodes)))
}

type flowArg struct {
	Sources []int32
	Weights []float64
}

var flowTask = shard.Define("measure.flow", func(g *graph.Graph, arg flowArg) sumsResult {
	k := skeletonOf(g)
	f := borrow(k.g, func(*graph.Graph) *flowSearches { return new(flowSearches) })
	defer giveBack(k.g, f)
	flows := make([]float64, k.g.Nodes())
	for from := 0; from < len(arg.Sources); from += lanes {
		to := min(from+lanes, len(arg.Sources))
		f.add(k, arg.Sources[from:to], arg.Weights[from:to], flows)
	}
	return sumsResult{flows}
})

// flowSearches holds the two ways to search, each built when first needed.
type flowSearches struct {
	wide   *wideFlow
	single *singleFlow
}

func (f *flowSearches) add(k *skeleton, sources []int32, weights, flows []float64) {
	if k.g.Edges() <= wideFlowEdges {
		if f.wide == nil {
			f.wide = newWideFlow(k)
		}
		if f.wide.add(sources, weights, flows) {
			return
		}
	}
	if f.single == nil {
		f.single = newSingleFlow(k)
	}
	for i, source := range sources {
		f.single.add(source, weights[i], flows)
	}
}

package measure

import (
	"cmp"
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// Two steps from every node take Σk² looks, which one large hub makes quadratic. So nodes
// are lined up by the hubs they touch, and a run of nodes marks the neighbours of its shared hubs once.

// hubDegree is the degree from which sharing a node's neighbours pays.
const hubDegree = 96

// twoStepSums returns for each node the total weight of the other nodes that a walk of two steps
// reaches, leaving out its own neighbours if beyond is set. Weights are whole and not negative; nil counts the nodes.
func (r *run) twoStepSums(weights []float64, beyond bool) []float64 {
	whole := make([]int32, len(weights))
	for node, w := range weights {
		whole[node] = int32(w)
	}
	order, steps := r.lineUpByHubs()
	sums := make([]float64, len(order))
	inShards(r, twoStepTask, 1, graph.Gather(steps, order),
		func(from, to int) twoStepArg { return twoStepArg{order[from:to], whole, beyond} },
		func(from int, some []float64) {
			for i, x := range some {
				sums[order[from+i]] = x
			}
		})
	return sums
}

func byFallingDegree(g *graph.Graph) func(a, b int32) int {
	return func(a, b int32) int { return cmp.Or(int(g.Degree(b)-g.Degree(a)), int(a-b)) }
}

// lineUpByHubs sorts the nodes by their lists of hubs, largest hub first, as a dictionary would.
// It also returns about how many steps each node then takes.
func (r *run) lineUpByHubs() (order []int32, steps []float64) {
	g := r.g
	var hubs []int32
	light := r.degree()
	for node, k := range light {
		if k >= hubDegree {
			hubs, light[node] = append(hubs, int32(node)), 1
		}
	}
	slices.SortFunc(hubs, byFallingDegree(g))
	steps = r.sumNeighbors(light)
	p := newPartition(g.Nodes())
	for _, hub := range hubs {
		if !r.spend(4 * int(g.Degree(hub))) {
			break
		}
		for _, first := range p.split(g.Neighbors(hub)) {
			steps[first] += float64(g.Degree(hub))
		}
	}
	return p.order, steps
}

type twoStepArg struct {
	Nodes, Weights []int32
	Beyond         bool
}

var twoStepTask = shard.Define("measure.twoStep", func(g *graph.Graph, arg twoStepArg) sumsResult {
	c := newCover(g, arg.Weights)
	sums := make([]float64, len(arg.Nodes))
	hubs, nextHubs := hubsOf(g, arg.Nodes[0], nil), []int32(nil)
	for i, node := range arg.Nodes {
		nextHubs = hubsOf(g, arg.Nodes[min(i+1, len(arg.Nodes)-1)], nextHubs)
		shared := 0
		for shared < min(len(hubs), len(nextHubs)) && hubs[shared] == nextHubs[shared] {
			shared++
		}
		for len(c.pins) < shared {
			c.pin(hubs[len(c.pins)])
		}
		sums[i] = float64(c.around(node, hubs[len(c.pins):], arg.Beyond))
		c.unpinTo(shared)
		hubs, nextHubs = nextHubs, hubs
	}
	return sumsResult{sums}
})

func hubsOf(g *graph.Graph, node int32, buffer []int32) []int32 {
	hubs := buffer[:0]
	for _, v := range g.Neighbors(node) {
		if g.Degree(v) >= hubDegree {
			hubs = append(hubs, v)
		}
	}
	if len(hubs) > 1 {
		slices.SortFunc(hubs, byFallingDegree(g))
	}
	return hubs
}

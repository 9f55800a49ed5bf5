package measure

import (
	"cmp"
	"math"
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// Two steps from every node take Σk² looks, which one large hub makes quadratic. So nodes
// are lined up by the hubs they touch, and a run of nodes marks the neighbours of its shared hubs once.

// hubDegree is the degree from which sharing a node's neighbours pays.
const hubDegree = 96

func (r *run) ones() []float64 { return r.tabulate(func(int32) float64 { return 1 }) }

// twoStepSums returns for each node the total weight of the other nodes that a walk of two steps
// reaches, leaving out its own neighbours if beyond is set. Weights are whole and not negative.
func (r *run) twoStepSums(weights []float64, beyond bool) []float64 {
	whole := make([]int32, len(weights))
	for node, w := range weights {
		whole[node] = int32(w)
	}
	order, steps := r.lineUpByHubs()
	sums := make([]float64, len(order))
	inShards(r, twoStepTask, len(order),
		func(i int) float64 { return steps[order[i]] },
		func(from, to int) twoStepArg { return twoStepArg{order[from:to], whole, beyond} },
		func(from int, result sumsResult) {
			for i, x := range result.Sums {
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

type sumsResult struct{ Sums []float64 }

var twoStepTask = shard.Define("measure.twoStep", func(g *graph.Graph, arg twoStepArg) sumsResult {
	c := cover{g: g, cells: make([]coverCell, g.Nodes())}
	for node, w := range arg.Weights {
		c.cells[node].weight = w
		c.everything += int(w)
	}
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

// cover is a union of neighbourhoods. A node is in it if its stamp is current or pinned.
type cover struct {
	g          *graph.Graph
	cells      []coverCell
	stamp      int32
	everything int
	// pinned lists the nodes kept for a stack of hubs, and pins the state before each hub.
	pinned       []int32
	pinnedWeight int
	pins         []pin
}

type (
	coverCell struct{ stamp, weight int32 }
	pin       struct{ nodes, weight int }
)

const pinnedStamp = math.MaxInt32

func (c *cover) pin(hub int32) {
	c.pins = append(c.pins, pin{len(c.pinned), c.pinnedWeight})
	for _, v := range c.g.Neighbors(hub) {
		if cell := &c.cells[v]; cell.stamp != pinnedStamp {
			cell.stamp = pinnedStamp
			c.pinned = append(c.pinned, v)
			c.pinnedWeight += int(cell.weight)
		}
	}
}

func (c *cover) unpinTo(depth int) {
	if depth == len(c.pins) {
		return
	}
	before := c.pins[depth]
	for _, v := range c.pinned[before.nodes:] {
		c.cells[v].stamp = 0
	}
	c.pins, c.pinned, c.pinnedWeight = c.pins[:depth], c.pinned[:before.nodes], before.weight
}

// around returns node's two-step sum, given those of its hubs that are not pinned.
func (c *cover) around(node int32, hubs []int32, beyond bool) int {
	c.stamp++
	neighbors := c.g.Neighbors(node)
	total := c.pinnedWeight + c.add([]int32{node})
	leftOut := int(c.cells[node].weight)
	if beyond {
		total += c.add(neighbors)
		for _, v := range neighbors {
			leftOut += int(c.cells[v].weight)
		}
	}
	// In a dense graph a few hubs cover everything.
	for i := 0; i < len(hubs) && total < c.everything; i++ {
		total += c.add(c.g.Neighbors(hubs[i]))
	}
	for _, v := range neighbors {
		if c.g.Degree(v) < hubDegree {
			total += c.add(c.g.Neighbors(v))
		}
	}
	return total - leftOut
}

// add puts nodes in the cover, and returns the weight of those that are new.
func (c *cover) add(nodes []int32) int {
	cells, stamp, added := c.cells, int(c.stamp), 0
	for _, v := range nodes {
		cell := &cells[v]
		behind := int(cell.stamp) - stamp
		isNew := behind >> 63
		cell.stamp -= int32(behind & isNew)
		added += int(cell.weight) & isNew
	}
	return added
}

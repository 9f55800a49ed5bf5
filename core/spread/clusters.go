package spread

import (
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// clusters is the short cut for a symmetric model. Keep each edge with its chance of infection,
// and the cluster of a node is distributed as its outbreak. So one sample, in about
// O(N + kept edges), is an exact run for every node. The passes avoid branches that depend on
// chance, which a processor cannot predict.
type clusters struct {
	*Percolation
	// parent is a union-find forest in which no parent exceeds its child. It starts as apart.
	parent, apart []int32
	size          []uint32
}

func newClusters(g *graph.Graph, model Model) *clusters {
	n := padded(g.Nodes())
	c := &clusters{NewPercolation(g, model), make([]int32, n), make([]int32, n), make([]uint32, n)}
	for node := range c.apart {
		c.apart[node] = int32(node)
	}
	return c
}

func (c *clusters) run(stream random.Stream, covered []int32, t *tally) {
	copy(c.parent, c.apart)
	clear(c.size)
	join(c.parent, hang(c.parent, c.Draw(stream)))
	flatten(c.parent, c.size)
	for _, node := range covered {
		c.size[c.parent[node]] = 0
	}
	t.add(c.parent, c.size)
}

// hang puts the high end of each edge under its low end, which for most edges is all it takes.
// If that end already had a parent, the two parents are left to be joined. It reuses edges for them.
func hang(parent []int32, edges []Edge) (pairs []Edge) {
	count := 0
	for _, e := range edges {
		old := parent[e.High]
		parent[e.High], edges[count] = e.Low, Edge{e.Low, old}
		count -= (int(old) - int(e.High)) >> 63
	}
	return edges[:count]
}

// join unites the trees of each pair. It climbs both at once, halving their paths.
func join(parent []int32, pairs []Edge) {
	for _, pair := range pairs {
		a, b := int(parent[parent[pair.Low]]), int(parent[parent[pair.High]])
		for (int(parent[a])^a)|(int(parent[b])^b) != 0 {
			upA, upB := parent[parent[a]], parent[parent[b]]
			parent[a], parent[b] = upA, upB
			a, b = int(upA), int(upB)
		}
		lower := (a - b) & ((a - b) >> 63)
		root := int32(b + lower)
		parent[a-lower], parent[pair.Low], parent[pair.High] = root, root, root
	}
}

// flatten points every node at its root and counts the trees. A parent comes first, so it is done already.
func flatten(parent []int32, size []uint32) {
	settle := func(p *int32) {
		root := parent[*p]
		*p = root
		size[root]++
	}
	for i := 0; i < len(parent); i += unroll {
		p := (*[unroll]int32)(parent[i : i+unroll])
		settle(&p[0])
		settle(&p[1])
		settle(&p[2])
		settle(&p[3])
	}
}

package spread

import (
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// clusters is the short cut for a symmetric model. Keep each edge with its chance of infection,
// and the cluster of a node is distributed as its outbreak (Newman 2002). So one sample, in
// O(N + kept edges), is an exact run for every node.
type clusters struct {
	bands []band
	wait  float64
	kept  []edge
	// parent is a union-find forest in which no parent exceeds its child.
	parent []int32
	size   []uint32
}

func newClusters(g *graph.Graph, model Model) *clusters {
	return &clusters{
		bands: bandsOf(g, model.Weights), wait: meanWait(model.Lambda),
		parent: make([]int32, g.Nodes()), size: make([]uint32, g.Nodes()),
	}
}

func (c *clusters) draw(stream random.Stream) []edge {
	c.kept = c.kept[:0]
	for i := range c.bands {
		c.kept = c.bands[i].draw(c.kept, c.wait, &stream)
	}
	return c.kept
}

func (c *clusters) run(stream random.Stream, covered []int32, t *tally) {
	c.draw(stream)
	parent, size := c.parent, c.size
	for i := range parent {
		parent[i], size[i] = int32(i), 0
	}
	for _, e := range c.kept {
		a, b := e.low, e.high
		for parent[a] != a {
			parent[a] = parent[parent[a]]
			a = parent[a]
		}
		for parent[b] != b {
			parent[b] = parent[parent[b]]
			b = parent[b]
		}
		parent[max(a, b)] = min(a, b)
	}
	for i, p := range parent {
		root := parent[p]
		parent[i] = root
		size[root]++
	}
	for _, node := range covered {
		size[parent[node]] = 0
	}
	t.add(parent, size)
}

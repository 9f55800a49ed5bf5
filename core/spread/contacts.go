package spread

import "spreadlab/core/graph"

// contacts lists the arcs along which each node can infect, under one choice of direction and weights.
type contacts struct {
	// The arcs out of i are to[start[i]:start[i+1]].
	start, to []int32
	// weight is positive for each arc, and strength is its sum over each node's arcs. Both are nil without weights.
	weight, strength []float64
}

type contactsKey struct {
	arrow   uint8
	weights bool
}

func contactsOf(g *graph.Graph, model Model) *contacts {
	key := contactsKey{weights: model.Weights}
	switch model.Direction {
	case Along:
		key.arrow = graph.Out
	case Against:
		key.arrow = graph.In
	}
	return graph.Derive(g, key, func() *contacts { return key.build(g) })
}

// Contacts reports, for each node, whether one of the sources could infect it directly.
func Contacts(g *graph.Graph, model Model, sources []int32) []bool {
	c, direct := contactsOf(g, model), make([]bool, g.Nodes())
	for _, source := range sources {
		for _, node := range c.to[c.start[source]:c.start[source+1]] {
			direct[node] = true
		}
	}
	return direct
}

func (key contactsKey) build(g *graph.Graph) *contacts {
	c := &contacts{start: g.Start, to: g.Adjacent}
	switch {
	case !key.weights:
	case key.arrow == graph.Out:
		c.weight = g.Weight
	case key.arrow == graph.In:
		c.weight = graph.Gather(g.Weight, g.Mirror())
	default:
		c.weight = g.PairWeights()
	}
	c.keep(func(entry int32) bool {
		return (key.arrow == 0 || g.Arrows[entry]&key.arrow != 0) && (!key.weights || c.weight[entry] > 0)
	})
	if key.weights {
		c.strength = make([]float64, g.Nodes())
		for node := range c.strength {
			for _, w := range c.weight[c.start[node]:c.start[node+1]] {
				c.strength[node] += w
			}
		}
	}
	return c
}

// keep drops the arcs that cannot carry infection. If there are none, c goes on sharing the graph's memory.
func (c *contacts) keep(carries func(entry int32) bool) {
	start := make([]int32, len(c.start))
	for node := range len(start) - 1 {
		start[node+1] = start[node]
		for entry := c.start[node]; entry < c.start[node+1]; entry++ {
			if carries(entry) {
				start[node+1]++
			}
		}
	}
	count := int(start[len(start)-1])
	if count == len(c.to) {
		return
	}
	entries := make([]int32, 0, count)
	for entry := range int32(len(c.to)) {
		if carries(entry) {
			entries = append(entries, entry)
		}
	}
	c.start, c.to = start, graph.Gather(c.to, entries)
	if c.weight != nil {
		c.weight = graph.Gather(c.weight, entries)
	}
}

package graph

// Components is the split of a graph into connected parts.
type Components struct {
	// Of gives each node's component. They are numbered by their first node.
	Of   []int32
	Size []int32
	// Largest is the first of the components with the most nodes.
	Largest int32
}

type componentsKey struct{}

// Components returns the connected components, in O(N + E).
func (g *Graph) Components() *Components {
	return Derive(g, componentsKey{}, func() *Components {
		c := &Components{Of: make([]int32, g.Nodes())}
		seen := make([]bool, g.Nodes())
		queue := make([]int32, 0, g.Nodes())
		for first := range int32(g.Nodes()) {
			if seen[first] {
				continue
			}
			id := int32(len(c.Size))
			seen[first] = true
			queue = append(queue[:0], first)
			for head := 0; head < len(queue); head++ {
				c.Of[queue[head]] = id
				for _, v := range g.Neighbors(queue[head]) {
					if !seen[v] {
						seen[v] = true
						queue = append(queue, v)
					}
				}
			}
			c.Size = append(c.Size, int32(len(queue)))
			if c.Size[id] > c.Size[c.Largest] {
				c.Largest = id
			}
		}
		return c
	})
}

// Members returns the nodes of a component in rising order.
func (c *Components) Members(component int32) []int32 {
	var nodes []int32
	for node, of := range c.Of {
		if of == component {
			nodes = append(nodes, int32(node))
		}
	}
	return nodes
}

package generate

import (
	"math"

	"spreadlab/core/graph"
)

// Lattice is a square grid, filled row by row.
func Lattice(nodes int) (*graph.Network, error) {
	e, err := reserve(nodes, 2*float64(nodes))
	if err != nil {
		return nil, err
	}
	width := int(math.Ceil(math.Sqrt(float64(nodes))))
	for u := range nodes {
		if u%width > 0 {
			e.add(u-1, u)
		}
		if u >= width {
			e.add(u-width, u)
		}
	}
	return e.network(nodes), nil
}

// Star links node 1 to all the others.
func Star(nodes int) (*graph.Network, error) {
	e, err := reserve(nodes, float64(nodes))
	if err != nil {
		return nil, err
	}
	for u := 1; u < nodes; u++ {
		e.add(0, u)
	}
	return e.network(nodes), nil
}

package generate

import (
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// BarabasiAlbert starts from a clique of m+1 nodes, where m is half of degree, and links each
// further node to m earlier ones, picked in proportion to their degrees. It takes O(N + E).
func BarabasiAlbert(nodes int, degree float64, seed uint64) (*graph.Network, error) {
	e, err := reserve(nodes, float64(nodes)*degree/2)
	if err != nil {
		return nil, err
	}
	m, err := half(nodes, degree)
	if err != nil {
		return nil, err
	}
	for u := range m + 1 {
		for v := range u {
			e.add(u, v)
		}
	}
	stream := random.New(seed, "barabasi-albert", 0)
	pickedBy := make([]int32, nodes)
	for u := m + 1; u < nodes; u++ {
		before := len(e.from)
		for len(e.from) < before+m {
			// A uniform end of a uniform edge is a node in proportion to its degree.
			end := stream.Below(2 * before)
			v := [2][]int32{e.from, e.to}[end%2][end/2]
			if pickedBy[v] != int32(u) {
				pickedBy[v] = int32(u)
				e.add(u, int(v))
			}
		}
	}
	return e.network(nodes), nil
}

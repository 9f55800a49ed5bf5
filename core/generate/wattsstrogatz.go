package generate

import (
	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// WattsStrogatz links each node on a ring to its degree nearest, then with probability rewire
// moves the far end of each edge to a uniform node, avoiding loops and repeats.
func WattsStrogatz(nodes int, degree, rewire float64, seed uint64) (*graph.Network, error) {
	e, err := reserve(nodes, float64(nodes)*degree/2)
	if err != nil {
		return nil, err
	}
	k, err := half(nodes, degree)
	if err != nil {
		return nil, err
	}
	if !(rewire >= 0 && rewire <= 1) {
		return nil, fault.New(fault.Option, "The chance of rewiring must be from 0 to 1, not %v.", rewire)
	}
	stream := random.New(seed, "watts-strogatz", 0)
	earlier := make([][]int32, nodes) // who has already linked to each node
	taken := make([]int, nodes)       // u+1 where u may not link
	for u := range nodes {
		free := nodes
		take := func(v int) {
			if taken[v] != u+1 {
				taken[v] = u + 1
				free--
			}
		}
		// Not u itself, its own ring edges, or those that the last nodes will bring round to it.
		for step := -k; step <= k; step++ {
			if step >= 0 || u+step < 0 {
				take((u + step + nodes) % nodes)
			}
		}
		for _, v := range earlier[u] {
			take(int(v))
		}
		for step := 1; step <= k; step++ {
			v := (u + step) % nodes
			if stream.Float64() < rewire && free > 0 {
				for v = u; taken[v] == u+1; {
					v = stream.Below(nodes)
				}
				take(v)
			}
			e.add(u, v)
			if v > u {
				earlier[v] = append(earlier[v], int32(u))
			}
		}
		earlier[u] = nil
	}
	return e.network(nodes), nil
}

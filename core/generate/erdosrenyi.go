package generate

import (
	"math"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// ErdosRenyi links each pair with probability degree/(nodes-1). It skips from
// edge to edge (Batagelj and Brandes 2005), in O(N + E).
func ErdosRenyi(nodes int, degree float64, seed uint64) (*graph.Network, error) {
	e, err := reserve(nodes, float64(nodes)*degree/2)
	if err != nil {
		return nil, err
	}
	if !(degree > 0 && degree <= float64(nodes-1)) {
		return nil, fault.New(fault.Option, "The mean degree must be above 0 and below the number of nodes, not %v.", degree)
	}
	stream := random.New(seed, "erdos-renyi", 0)
	logMiss := math.Log1p(-degree / float64(nodes-1))
	for u, v := 1, -1; ; {
		v += 1 + int(min(math.Log1p(-stream.Float64())/logMiss, 1e18))
		for ; u < nodes && v >= u; u++ {
			v -= u
		}
		if u == nodes {
			return e.network(nodes), nil
		}
		e.add(u, v)
	}
}

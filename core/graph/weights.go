package graph

import "math"

// Mirror returns, for each entry u→v of Adjacent, the position of v→u.
func (g *Graph) Mirror() []int32 {
	mirror := make([]int32, len(g.Adjacent))
	next := append([]int32(nil), g.Start...)
	for entry, v := range g.Adjacent {
		mirror[entry] = next[v]
		next[v]++
	}
	return mirror
}

// PairWeights returns the weight of each entry of Adjacent with direction ignored,
// or nil without weights. If every arc has an equal reverse, the source listed each
// pair twice and it counts once; otherwise the two directions add.
func (g *Graph) PairWeights() []float64 {
	if !g.Weighted() || !g.Directed() {
		return g.Weight
	}
	mirror := g.Mirror()
	listedTwice := true
	sums := make([]float64, len(g.Weight))
	for entry, w := range g.Weight {
		back := g.Weight[mirror[entry]]
		listedTwice = listedTwice && g.Arrows[entry] == Out|In && w == back
		sums[entry] = addWeights(w, back)
	}
	if listedTwice {
		return g.Weight
	}
	return sums
}

// addWeights adds two weights, except that a negative one wins: a simulation must
// refuse it, and a sum would hide it.
func addWeights(a, b float64) float64 {
	if a < 0 || b < 0 {
		return min(a, b)
	}
	return min(a+b, math.MaxFloat64)
}

package graph

import (
	"cmp"
	"math"
	"slices"
)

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

type arc struct {
	to     int32
	weight float64
}

// weigh gives each arc the sum of the weights of its rows, whose ends are already nodes of g.
func (g *Graph) weigh(rows Rows) {
	start := make([]int32, g.Nodes()+2)
	for _, u := range rows.From {
		start[u+2]++
	}
	accumulate(start)
	arcs := make([]arc, len(rows.From))
	for i, u := range rows.From {
		arcs[start[u+1]] = arc{rows.To[i], rows.Weight[i]}
		start[u+1]++
	}
	g.Weight = make([]float64, len(g.Adjacent))
	entryOf := make([]int32, g.Nodes())
	for u := range int32(g.Nodes()) {
		distinct := 0
		for entry := g.Start[u]; entry < g.Start[u+1]; entry++ {
			entryOf[g.Adjacent[entry]] = entry
			distinct += int(g.Arrows[entry] & Out)
		}
		row := arcs[start[u]:start[u+1]]
		// Three terms or more must add in a fixed order, to round the same for any row order.
		if len(row) > distinct+1 {
			slices.SortFunc(row, func(a, b arc) int { return cmp.Compare(a.weight, b.weight) })
		}
		for _, a := range row {
			if a.to != u {
				g.Weight[entryOf[a.to]] = addWeights(g.Weight[entryOf[a.to]], a.weight)
			}
		}
	}
}

// addWeights adds two weights, except that a negative one wins: a simulation must
// refuse it, and a sum would hide it.
func addWeights(a, b float64) float64 {
	if a < 0 || b < 0 {
		return min(a, b)
	}
	return min(a+b, math.MaxFloat64)
}

package graph

import (
	"cmp"
	"slices"
)

// Rows is an edge list as its source gave it, with loops and repeats.
type Rows struct {
	// Names are distinct and clean, in any order. From, To and Attributes index them.
	Names      []string
	Attributes []Attribute
	From, To   []int32
	// Weight is nil, or has one finite value a row.
	Weight   []float64
	Directed bool
}

// Build numbers the nodes by name, drops loops and merges repeats, so that the
// order of the rows leaves no trace. It overwrites rows.From and rows.To.
func Build(rows Rows) *Network {
	order := make([]int32, len(rows.Names))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return CompareNames(rows.Names[a], rows.Names[b]) })
	number := make([]int32, len(order))
	for node, old := range order {
		number[old] = int32(node)
	}
	for i := range rows.From {
		rows.From[i], rows.To[i] = number[rows.From[i]], number[rows.To[i]]
	}
	g := FromEdges(len(order), rows.From, rows.To)
	if rows.Directed || rows.Weight != nil {
		g.annotate(rows)
	}
	return &Network{Graph: g, Names: Gather(rows.Names, order), Attributes: gatherAttributes(rows.Attributes, order)}
}

// FromEdges returns the simple graph on n nodes that links each from[i] with to[i].
func FromEdges(n int, from, to []int32) *Graph {
	start := make([]int32, n+1)
	for i, u := range from {
		if v := to[i]; u != v {
			start[u+1]++
			start[v+1]++
		}
	}
	for i := range n {
		start[i+1] += start[i]
	}
	next := slices.Clone(start)
	unsorted := make([]int32, start[n])
	for i, u := range from {
		if v := to[i]; u != v {
			unsorted[next[u]], unsorted[next[v]] = v, u
			next[u]++
			next[v]++
		}
	}
	// Transposing a symmetric matrix sorts its rows, and puts repeats side by side.
	copy(next, start)
	adjacent := make([]int32, start[n])
	for u := range int32(n) {
		for _, v := range unsorted[start[u]:start[u+1]] {
			adjacent[next[v]] = u
			next[v]++
		}
	}
	kept := 0
	for u := range n {
		row := adjacent[start[u]:start[u+1]]
		start[u] = int32(kept)
		kept += copy(adjacent[kept:], slices.Compact(row))
	}
	start[n] = int32(kept)
	if kept < len(adjacent) {
		adjacent = slices.Clone(adjacent[:kept])
	}
	return &Graph{Start: start, Adjacent: adjacent}
}

// annotate records the direction and weights of rows, whose ends are already nodes of g.
func (g *Graph) annotate(rows Rows) {
	type arc struct {
		entry  int32
		weight float64
	}
	mirror := g.Mirror()
	g.Arrows = make([]uint8, len(g.Adjacent))
	var repeats []arc
	if rows.Weight != nil {
		g.Weight = make([]float64, len(g.Adjacent))
	}
	for i, u := range rows.From {
		at, linked := slices.BinarySearch(g.Neighbors(u), rows.To[i])
		if !linked {
			continue
		}
		entry := g.Start[u] + int32(at)
		if rows.Weight != nil {
			if g.Arrows[entry]&Out != 0 {
				repeats = append(repeats, arc{entry, rows.Weight[i]})
			} else {
				g.Weight[entry] = rows.Weight[i]
			}
		}
		g.Arrows[entry] |= Out
		g.Arrows[mirror[entry]] |= In
	}
	// Adding in rising order keeps the rounding the same for any row order.
	slices.SortFunc(repeats, func(a, b arc) int { return cmp.Compare(a.entry, b.entry) })
	var terms []float64
	for i, r := range repeats {
		terms = append(terms, r.weight)
		if i+1 == len(repeats) || repeats[i+1].entry != r.entry {
			terms = append(terms, g.Weight[r.entry])
			slices.Sort(terms)
			g.Weight[r.entry] = 0
			for _, w := range terms {
				g.Weight[r.entry] = addWeights(g.Weight[r.entry], w)
			}
			terms = terms[:0]
		}
	}
	if !rows.Directed {
		g.Weight, g.Arrows = g.PairWeights(), nil
	}
}

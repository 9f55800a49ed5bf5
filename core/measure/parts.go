package measure

import (
	"math"
	"slices"
)

// part is a connected component with at least one edge.
type part struct {
	// nodes are in breadth-first order from the first, and the last is depth steps away.
	nodes []int32
	depth int
	arcs  int
}

// parts returns the components that have edges, in O(N + E).
func (r *run) parts() []part {
	var parts []part
	seen := make([]uint8, r.g.Nodes())
	queue, tail := make([]int32, len(seen)+1), 0
	for first := range int32(len(seen)) {
		if seen[first] != 0 || r.g.Degree(first) == 0 {
			continue
		}
		from, p := tail, part{}
		seen[first], queue[tail] = 1, first
		tail++
		for head, levelEnd := from, tail; head < tail; head++ {
			if head == levelEnd {
				p.depth, levelEnd = p.depth+1, tail
			}
			r.fetchAhead(queue[:tail], head)
			neighbors := r.g.Neighbors(queue[head])
			if !r.spend(len(neighbors)) {
				return nil
			}
			p.arcs += len(neighbors)
			for _, v := range neighbors {
				queue[tail] = v
				tail += int(1 - seen[v])
				seen[v] = 1
			}
		}
		p.nodes = queue[from:tail:tail]
		parts = append(parts, p)
	}
	return parts
}

// twoCores strips the parts, in place, of their trees, and returns those that had a cycle.
func twoCores(parts []part, coreness []float64) []part {
	var cores []part
	for _, p := range parts {
		before := len(p.nodes)
		if p.nodes = slices.DeleteFunc(p.nodes, func(node int32) bool { return coreness[node] < 2 }); len(p.nodes) > 0 {
			p.arcs -= 2 * (before - len(p.nodes))
			cores = append(cores, p)
		}
	}
	return cores
}

// overlap is about how many times a batch of searches visits each node, when so many of the
// part's nodes are sources. If all are, a batch lies close together; a sample is spread all over.
func (p part) overlap(batch, sources int) float64 {
	if sources < len(p.nodes) {
		return float64(min(batch, p.depth))
	}
	// The batch is about this many steps across, if the part has the dimension that its size and depth suggest.
	across := math.Pow(float64(batch), math.Log(float64(p.depth+1))/math.Log(float64(max(len(p.nodes), p.depth+1))))
	return min(float64(batch), 1+1.5*across)
}

// huddled returns the nodes of the parts, one part after another, ordered so that each batch
// of width nodes lies close together. Searches from such a batch reach a node at few different times.
func (r *run) huddled(parts []part, width int) []int32 {
	taken := slices.Repeat([]bool{true}, r.g.Nodes())
	for _, part := range parts {
		for _, node := range part.nodes {
			taken[node] = false
		}
	}
	seenIn := make([]int32, len(taken))
	order := make([]int32, 0, len(taken))
	var queue []int32
	var search int32
	// The search for a batch may cross taken nodes, but only so far. After that, it falls back on breadth-first order.
	allowance := 32 * width
	looks := allowance
	take := func(node int32) (full bool) {
		taken[node], order = true, append(order, node)
		if full = len(order)%width == 0; full {
			r.spend(allowance - looks)
			looks = allowance
		}
		return full
	}
	for _, part := range parts {
	seeds:
		for _, seed := range part.nodes {
			if taken[seed] || take(seed) || r.err != nil {
				continue
			}
			search++
			seenIn[seed], queue = search, append(queue[:0], seed)
			for head := 0; head < len(queue) && looks > 0; head++ {
				neighbors := r.g.Neighbors(queue[head])
				neighbors = neighbors[:min(len(neighbors), looks)]
				looks -= len(neighbors)
				for _, v := range neighbors {
					if seenIn[v] != search {
						seenIn[v], queue = search, append(queue, v)
						if !taken[v] && take(v) {
							continue seeds
						}
					}
				}
			}
		}
	}
	return order
}

package measure

import (
	"math/bits"

	"spreadlab/core/graph"
)

// A wide search runs many breadth-first searches at once, one to a bit (Then et al. 2014). Distance
// is symmetric, so counting the bits that arrive at a node gives that node's own sums.
const searchWidth = 256

// sourceSet has a bit for each source of a batch. Unlike an array, a struct can live in registers.
type sourceSet struct{ a, b, c, d uint64 }

func (s sourceSet) or(t sourceSet) sourceSet {
	return sourceSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d}
}

func (s sourceSet) without(t sourceSet) sourceSet {
	return sourceSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s sourceSet) empty() bool { return s.a|s.b|s.c|s.d == 0 }

func (s sourceSet) countIn(t sourceSet) int {
	return bits.OnesCount64(s.a&t.a) + bits.OnesCount64(s.b&t.b) + bits.OnesCount64(s.c&t.c) + bits.OnesCount64(s.d&t.d)
}

func only(source int) sourceSet {
	var words [4]uint64
	words[source/64] = 1 << (source % 64)
	return sourceSet{words[0], words[1], words[2], words[3]}
}

// search is all zero between batches.
type search struct {
	g *graph.Graph
	// seen has the sources that reached a node so far, front those that just did, and next those about to.
	seen, front, next []sourceSet
	listed            []uint8
	active, touched   []int32
	reached           []int32
}

func newSearch(g *graph.Graph) *search {
	n := g.Nodes()
	return &search{
		g: g, seen: make([]sourceSet, n), front: make([]sourceSet, n), next: make([]sourceSet, n), listed: make([]uint8, n),
		active: make([]int32, n+1), touched: make([]int32, n+1), reached: make([]int32, n+1),
	}
}

func (s *search) run(sources, weights []int32, within rings, sums []float64) {
	// planes[p] has the sources whose weight has bit p.
	planes := []sourceSet{{}}
	var all sourceSet
	for i, source := range sources {
		s.seen[source], s.front[source], all = only(i), only(i), all.or(only(i))
		for p := range bits.Len32(uint32(weights[i])) {
			if p == len(planes) {
				planes = append(planes, sourceSet{})
			}
			if weights[i]>>p&1 != 0 {
				planes[p] = planes[p].or(only(i))
			}
		}
	}
	active, reached := s.active[:copy(s.active, sources)], copy(s.reached, sources)
	lowest := planes[0]
	activeArcs, openArcs := 0, len(s.g.Adjacent)
	for d := 1; d <= within.Last && len(active) > 0; d++ {
		var touched []int32
		if 2*activeArcs > openArcs+len(s.seen) {
			touched = s.pull(all)
		} else {
			touched = s.push(active)
		}
		for _, node := range active {
			s.front[node] = sourceSet{}
		}
		active = s.settle(touched)
		activeArcs = 0
		factor := within.factor(d)
		for _, node := range active {
			fresh, seen := s.front[node], s.seen[node]
			s.reached[reached] = node
			reached += oneIf(seen.empty())
			seen = seen.or(fresh)
			s.seen[node] = seen
			degree := int(s.g.Degree(node))
			activeArcs += degree
			openArcs -= degree * oneIf(all.without(seen).empty())
			weight := fresh.countIn(lowest)
			for p := 1; p < len(planes); p++ {
				weight += fresh.countIn(planes[p]) << (p & 31)
			}
			sums[node] += factor * float64(weight)
		}
	}
	for _, node := range s.reached[:reached] {
		s.seen[node], s.front[node] = sourceSet{}, sourceSet{}
	}
}

// settle moves the sources that are new to a node from next to front, and returns the nodes that have any.
func (s *search) settle(touched []int32) []int32 {
	seen, front, next, listed, active, count := s.seen, s.front, s.next, s.listed, s.active, 0
	for _, node := range touched {
		fresh := next[node].without(seen[node])
		front[node], next[node], listed[node], active[count] = fresh, sourceSet{}, 0, node
		count += oneIf(!fresh.empty())
	}
	return active[:count]
}

// push fills next from the active nodes outwards, and returns the nodes that it touched.
func (s *search) push(active []int32) []int32 {
	next, listed, touched, count := s.next, s.listed, s.touched, 0
	for _, node := range active {
		front := s.front[node]
		for _, v := range s.g.Neighbors(node) {
			next[v] = next[v].or(front)
			touched[count] = v
			count += int(1 - listed[v])
			listed[v] = 1
		}
	}
	return touched[:count]
}

// pull does the same from each node that still awaits a source. It writes less, so it wins when most nodes are active.
func (s *search) pull(all sourceSet) []int32 {
	front, count := s.front, 0
	for node := range int32(len(front)) {
		if all.without(s.seen[node]).empty() {
			continue
		}
		var arriving sourceSet
		for _, v := range s.g.Neighbors(node) {
			arriving = arriving.or(front[v])
		}
		s.next[node], s.touched[count] = arriving, node
		count += oneIf(!arriving.empty())
	}
	return s.touched[:count]
}

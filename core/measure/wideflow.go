package measure

import "slices"

// lanes is the number of sources that wideFlow searches from at once.
const lanes = 16

// wideFlowEdges bounds its memory: at worst it lists each edge once for each lane.
const wideFlowEdges = 1 << 21

// row holds a number for each lane.
type row [lanes]float64

// hop packs an arc and the lanes for which it lies on a shortest path: 24, 24 and 16 bits.
type hop uint64

func (h hop) from() int     { return int(h >> 40) }
func (h hop) to() int       { return int(h>>lanes) & (1<<24 - 1) }
func (h hop) lanes() uint16 { return uint16(h) }

// wideFlow is Brandes's algorithm on a skeleton, for a batch of sources. Near sources share most of
// their shortest paths. So one search on bits lists the arcs that any of them uses, and then two flat
// passes over that list, one counting paths and one sharing out pairs, work on whole rows.
type wideFlow struct {
	*skeleton
	// paths counts the shortest paths to one twin of a class. shares is what each of them carries.
	paths, shares []row
	// seen has the lanes that reached a class so far, and front those that just did.
	seen, front     []uint16
	active, reached []int32
	hops            []hop
}

func newWideFlow(k *skeleton) *wideFlow {
	n := k.g.Nodes()
	return &wideFlow{
		skeleton: k, paths: make([]row, n), shares: make([]row, n), seen: make([]uint16, n), front: make([]uint16, n),
		active: make([]int32, n+1), reached: make([]int32, n+1),
	}
}

// add is singleFlow.add for each source. If a path count is too large, it adds nothing and returns false.
func (f *wideFlow) add(sources []int32, weights, flows []float64) bool {
	hops, reached := f.search(sources)
	var weight row
	for lane, source := range sources {
		f.paths[source][lane], weight[lane] = 1, weights[lane]
	}
	passOn(f.paths, hops, f.size)
	most := 0.0
	for _, v := range reached {
		most += startShares(&f.shares[v], &f.paths[v], &weight, f.reach[v])
	}
	fits := most < 1e280
	if fits {
		passBack(f.shares, hops, f.size)
		for lane, source := range sources {
			f.shares[source][lane] = weight[lane] * f.reach[source] // no path passes through its own source
		}
		for _, v := range reached {
			flows[v] += passingThrough(&f.shares[v], &f.paths[v], &weight, f.reach[v]) / f.size[v]
		}
	}
	for _, v := range reached {
		f.paths[v], f.seen[v] = row{}, 0
	}
	return fits
}

// search returns the hops in rising order of distance, and the classes that they reach.
func (f *wideFlow) search(sources []int32) ([]hop, []int32) {
	for lane, source := range sources {
		f.seen[source], f.front[source] = 1<<lane, 1<<lane
	}
	active, reached := f.active[:copy(f.active, sources)], copy(f.reached, sources)
	f.hops = f.hops[:0]
	for len(active) > 0 {
		from := len(f.hops)
		f.listHops(active)
		count := 0
		for _, h := range f.hops[from:] {
			front := f.front[h.to()]
			f.front[h.to()], f.active[count] = front|h.lanes(), int32(h.to())
			count += oneIf(front == 0)
		}
		active = f.active[:count]
		for _, v := range active {
			f.reached[reached] = v
			reached += oneIf(f.seen[v] == 0)
			f.seen[v] |= f.front[v]
		}
	}
	return f.hops, f.reached[:reached]
}

// listHops adds the hops that leave the active classes, and empties their fronts.
func (f *wideFlow) listHops(active []int32) {
	hops, count, seen := f.hops[:cap(f.hops)], len(f.hops), f.seen
	for _, u := range active {
		neighbors := f.g.Neighbors(u)
		if count+len(neighbors) > len(hops) {
			hops = slices.Grow(hops[:count], count+len(neighbors))
			hops = hops[:cap(hops)]
		}
		front, from := hop(f.front[u]), hop(u)<<40
		f.front[u] = 0
		for _, v := range neighbors {
			fresh := front &^ hop(seen[v])
			hops[count] = from | hop(v)<<lanes | fresh
			count += oneIf(fresh != 0)
		}
	}
	f.hops = hops[:count]
}

// unreached stands in for a path count of 0 as a divisor. Added to any other count, it changes nothing.
const unreached = 1e-200

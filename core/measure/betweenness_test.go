package measure

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestSingleFlowMatchesWideFlow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		k := newRun(t.Context(), drawGraph(t)).skeleton()
		sources, weights, _ := k.sources(0, 0)
		count := min(lanes, len(sources))
		single, wide, search := make([]float64, k.g.Nodes()), make([]float64, k.g.Nodes()), newSingleFlow(k)
		newWideFlow(k).add(newHopSearch(newRun(t.Context(), k.g), k.g), sources[:count], weights[:count], wide)
		for i := range count {
			search.add(newHopSearch(newRun(t.Context(), k.g), k.g), sources[i], weights[i], single)
		}
		agree(t, "flows", single, wide, 1e-12)
	})
}

// A ring of layers, each fully linked to the next, has 8^400 shortest paths across: far past a float64.
func TestPathCountsBeyondAFloat(t *testing.T) {
	const layers, width = 801, 8
	var s sketch
	for u := range layers * width {
		for v := range width {
			s.link(u, (u/width+1)%layers*width+v)
		}
	}
	// All nodes are alike, and a pair at distance d gives d − 1 to those between. Two nodes of a layer are 2 apart.
	want := float64(width - 1)
	for d := 1; d <= layers/2; d++ {
		want += 2 * width * float64(d-1)
	}
	for node, got := range compute(t, s.graph(), "betweenness", nil).Values {
		if !(math.Abs(got-want/2) <= 1e-12*got) {
			t.Fatalf("node %d has %v, want %v", node, got, want/2)
		}
	}
}

// From a corner of this lattice, one level holds both 1 path and more than a float64 can count.
func TestFlowFromTheCornerOfALargeLattice(t *testing.T) {
	const side = 540
	k := newRun(t.Context(), lattice(side)).skeleton()
	var corner int32
	for k.g.Degree(corner) != 2 {
		corner++
	}
	flows := make([]float64, k.g.Nodes())
	(&flowSearches{hops: newHopSearch(newRun(t.Context(), k.g), k.g)}).add(k, []int32{corner}, []float64{1}, flows)
	// The distances x + y add up to side²(side − 1), and each other node lies d − 1 nodes away.
	agree(t, "total flow", []float64{sum(flows)}, []float64{side*side*(side-1) - (side*side - 1)}, 1e-12)
}

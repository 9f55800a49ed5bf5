package pseudonym_test

import (
	"slices"
	"strings"
	"testing"

	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/pseudonym"
)

func TestKeepsTheLinksAndOnlyTheGroupings(t *testing.T) {
	net := testnet.Parse("ash birch, birch cedar, cedar elm, elm fir, fir oak, oak birch")
	for name, values := range map[string]string{
		"role": "a a a b b b", "ward": "1 1 2 2 1 1",
		"code": "c1 c2 c3 c4 c5 c6", "parent": "Oak Oak Oak elm elm elm", "parent code": "c1 c1 c1 c2 c2 c2",
	} {
		net.Attributes = append(net.Attributes, graph.Attribute{Name: name, Values: strings.Fields(values)})
	}
	hidden, origin := pseudonym.Replace(net, [32]byte{1})
	if want := strings.Fields("N1 N2 N3 N4 N5 N6"); !slices.Equal(hidden.Names, want) {
		t.Errorf("names are %v", hidden.Names)
	}
	for node, was := range origin {
		neighbors := graph.Gather(origin, hidden.Neighbors(int32(node)))
		slices.Sort(neighbors)
		if !slices.Equal(neighbors, net.Neighbors(was)) {
			t.Errorf("%s has neighbours %v", net.Names[was], neighbors)
		}
	}
	var kept []string
	for _, a := range hidden.Attributes {
		kept = append(kept, a.Name)
	}
	if slices.Sort(kept); !slices.Equal(kept, []string{"role", "ward"}) {
		t.Errorf("kept %v", kept)
	}
}

func TestBlanksAValueThatOneNodeHolds(t *testing.T) {
	net := testnet.Parse("a b, b c, c d, d e")
	net.Attributes = []graph.Attribute{{Name: "case", Values: strings.Fields("none none Larch none none")}}
	hidden, origin := pseudonym.Replace(net, [32]byte{1})
	if want := graph.Gather([]string{"none", "none", "", "none", "none"}, origin); !slices.Equal(hidden.Attributes[0].Values, want) {
		t.Errorf("kept %q", hidden.Attributes[0].Values)
	}
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	net := testnet.Parse("a b, b c")
	counts := map[[3]int32]float64{}
	const keys = 6000
	for i := range keys {
		_, origin := pseudonym.Replace(net, [32]byte{byte(i), byte(i >> 8)})
		counts[[3]int32(origin)]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - keys/6) * (count - keys/6) / (keys / 6)
	}
	// 20.5 is the 99.9% point with 5 degrees of freedom.
	if len(counts) != 6 || chiSquare > 20.5 {
		t.Errorf("orders fell as %v", counts)
	}
}

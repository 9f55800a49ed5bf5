package measure

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
)

func compute(t testing.TB, g *graph.Graph, id string, params Params) *Scores {
	t.Helper()
	scores, err := Compute(t.Context(), g, id, params)
	if err != nil {
		t.Fatal(err)
	}
	return scores
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// agree holds each entry to its own size, so an expected 0 must be exactly 0.
func agree(t failer, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: %d values, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= tolerance*math.Abs(want[i])) {
			t.Fatalf("%s: entry %d is %v, want %v", what, i, got[i], want[i])
		}
	}
}

// The tables come from igraph and SciPy.
func TestReferenceTables(t *testing.T) {
	for _, name := range []string{"islands", "karate", "lesmis", "football", "netscience", "email", "power"} {
		t.Run(name, func(t *testing.T) {
			net := testnet.Shared(t, name)
			for column, want := range testnet.Reference(t, net, name+".measures.csv") {
				id, params := column, Params{}
				if fields := strings.Split(column, ":"); len(fields) == 3 {
					steps, _ := strconv.Atoi(fields[2])
					id, params = fields[0], Params{"base": fields[1], "steps": steps}
				}
				agree(t, column, compute(t, net.Graph, id, params).Values, want, 1e-9)
			}
		})
	}
}

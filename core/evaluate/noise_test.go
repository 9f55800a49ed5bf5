package evaluate

import (
	"math"
	"testing"

	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// Fresh seeds show how far τ really strays, and a long run stands in for a perfect measure.
func TestNoiseMatchesWhatFreshRunsShow(t *testing.T) {
	const n, seeds = 300, 60
	stream := random.New(1, "test", 0)
	var from, to []int32
	for node := 1; node < n; node++ {
		from, to = append(from, int32(node), int32(node)), append(to, int32(stream.Below(node)), int32(stream.Below(node)))
	}
	g := graph.FromEdges(n, from, to)
	degrees := make([]float64, n)
	for node := range degrees {
		degrees[node] = float64(g.Degree(int32(node)))
	}
	degree, perfect := Rank(degrees), Rank(simulate(t, g, 0.25, 1, 50_000, 999).Mean)
	var tau, squares, margin, ceiling, reached float64
	for seed := range seeds {
		estimate := simulate(t, g, 0.25, 1, 500, seed)
		noise, err := NewNoise(t.Context(), estimate)
		if err != nil {
			t.Fatal(err)
		}
		errors, _, err := noise.TauErrors(t.Context(), degree)
		if err != nil {
			t.Fatal(err)
		}
		truth := Rank(estimate.Mean)
		got := NewMatch(degree, truth).TauA()
		tau, squares, margin = tau+got/seeds, squares+got*got/seeds, margin+noise.Margin(errors, 1)/seeds
		ceiling, reached = ceiling+noise.Ceiling/seeds, reached+NewMatch(perfect, truth).TauA()/seeds
	}
	if ratio := margin / (1.96 * math.Sqrt(squares-tau*tau)); ratio < 0.85 || ratio > 1.4 {
		t.Errorf("the margin is %v times the true one", ratio)
	}
	if !near(ceiling, reached, 0.02) {
		t.Errorf("the ceiling is %v, but a perfect measure reaches %v", ceiling, reached)
	}
	t.Log(margin/(1.96*math.Sqrt(squares-tau*tau)), ceiling, reached)
}

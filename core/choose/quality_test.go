package choose

import (
	"fmt"
	"testing"

	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/spread"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func everyone(g *graph.Graph) []int32 { return newLottery(g, nil, 0).nodes }

// BenchmarkQuality times the choice of 50 nodes on the papers' networks. It reports the mean outbreak of
// the choice over that of each rival, and fails if a rival wins by more than three standard errors.
func BenchmarkQuality(b *testing.B) {
	for _, c := range []struct {
		name       string
		lambda, mu float64
	}{
		{"email", 0.08, 1}, {"ca-hepth", 0.12, 1}, {"hamster", 0.04, 1}, {"pgp", 0.19, 1}, {"astro", 0.05, 1}, {"router", 0.27, 1}, {"power", 0.52, 1},
		{"pgp", 0.11, 0.5}, {"astro", 0.027, 0.5},
	} {
		for _, goal := range []string{"seed", "protect"} {
			b.Run(fmt.Sprintf("%s/%s/mu=%v", goal, c.name, c.mu), func(b *testing.B) {
				g := testnet.Shared(b, c.name).Graph
				p := Problem{Model: spread.Model{Lambda: c.lambda, Mu: c.mu}, Protect: goal == "protect", K: 50, Eligible: everyone(g), Runs: 10_000, Seed: 1}
				var picked []int32
				for b.Loop() {
					picked = must(Greedy(b.Context(), g, p))
				}
				degrees := make([]float64, g.Nodes())
				for node := range degrees {
					degrees[node] = float64(g.Degree(int32(node)))
				}
				influence := must(spread.Influence(b.Context(), g, p.Model, 1000, 1))
				p.Runs *= 3
				outcomes, _, err := Compare(b.Context(), g, p, []Plan{
					{Nodes: picked}, {Nodes: AdaptiveDegree(g, p)}, {Nodes: VoteRank(g, p)},
					{Nodes: Top(p, degrees)}, {Nodes: Top(p, influence.Mean)}, {Random: true},
				})
				for i, rival := range []string{"adaptive", "voterank", "degree", "influence", "random"} {
					o := must(outcomes, err)[i+1]
					b.ReportMetric(outcomes[0].Size.Mean[p.K]/o.Size.Mean[p.K], "/"+rival)
					if o.Lead.Mean[p.K] > 3*o.Lead.Stderr[p.K] {
						b.Errorf("%s leads by %v ± %v of %v", rival, o.Lead.Mean[p.K], o.Lead.Stderr[p.K], o.Size.Mean[p.K])
					}
				}
			})
		}
	}
}

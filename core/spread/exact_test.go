package spread

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
)

// chances returns the one-step chance of infection from u to v, read straight from the graph.
func chances(g *graph.Graph, model Model) [][]float64 {
	p := make([][]float64, g.Nodes())
	for u := range p {
		p[u] = make([]float64, g.Nodes())
	}
	weights := g.Weight
	if !model.directed() {
		weights = g.PairWeights()
	}
	for u := range int32(g.Nodes()) {
		for entry := g.Start[u]; entry < g.Start[u+1]; entry++ {
			from, to, w := u, g.Adjacent[entry], 1.0
			if model.Weights {
				w = weights[entry]
			}
			if model.Direction == Against {
				from, to = to, from
			}
			if !model.directed() || g.Arrows[entry]&graph.Out != 0 {
				p[from][to] = 1 - math.Pow(1-model.Lambda, w)
			}
		}
	}
	return p
}

// exact is the Markov chain of the model on a tiny graph, with node sets as bit masks.
type exact struct {
	chance [][]float64
	mu     float64
	known  map[[2]int][]float64
}

func newExact(g *graph.Graph, model Model) *exact {
	return &exact{chances(g, model), model.Mu, map[[2]int][]float64{}}
}

// future returns each node's chance of being infected now or later, and last the mean steps left.
func (x *exact) future(susceptible, infected int) []float64 {
	n := len(x.chance)
	if result, found := x.known[[2]int{susceptible, infected}]; found {
		return result
	}
	result := make([]float64, n+1)
	if infected == 0 {
		return result
	}
	flips := make([]float64, n)
	for v := range n {
		if infected>>v&1 == 1 {
			flips[v] = x.mu
		} else if susceptible>>v&1 == 1 {
			for u := range n {
				flips[v] += (1 - flips[v]) * x.chance[u][v] * float64(infected>>u&1)
			}
		}
	}
	leaves := 0.0
	for flipped := 1; flipped < 1<<n; flipped++ {
		p := 1.0
		for v := range n {
			p *= []float64{1 - flips[v], flips[v]}[flipped>>v&1]
		}
		if p > 0 {
			leaves += p
			for i, value := range x.future(susceptible&^flipped, infected^flipped) {
				result[i] += p * value
			}
		}
	}
	result[n]++
	for i := range result {
		result[i] /= leaves
		if infected>>i&1 == 1 {
			result[i] = 1
		}
	}
	x.known[[2]int{susceptible, infected}] = result
	return result
}

func (x *exact) size(seeds, immune int) (size float64) {
	n := len(x.chance)
	for _, risk := range x.future((1<<n-1)&^seeds&^immune, seeds)[:n] {
		size += risk
	}
	return size
}

// drawCase returns a graph with direction and weights, and any model on it.
func drawCase(t *rapid.T, maxNodes, maxEdges int) (*graph.Graph, Model) {
	rows := testnet.Draw(t, maxNodes, maxEdges)
	rows.Directed = true
	rows.Weight = rapid.SliceOfN(rapid.SampledFrom([]float64{0.3, 1, 1.7, 0, 2.5, 9}), len(rows.From), len(rows.From)).Draw(t, "weights")
	g := graph.Build(rows).Graph
	return g, Model{
		Lambda:    rapid.SampledFrom([]float64{0.3, 0.1, 0.6, 0.02, 1, 0}).Draw(t, "lambda"),
		Mu:        rapid.SampledFrom([]float64{1, 0.4, 1, 0.05}).Draw(t, "mu"),
		Direction: rapid.SampledFrom([]string{Ignore, Along, Against}).Draw(t, "direction"),
		Weights:   g.Weighted() && rapid.Bool().Draw(t, "use weights"),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestInfluenceMatchesExactEnumeration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g, model := drawCase(rt, 6, 14)
		const runs = 20_000
		got, x := must(Influence(t.Context(), g, model, runs, 7)), newExact(g, model)
		for node, mean := range got.Mean {
			if want := x.size(1<<node, 0); math.Abs(mean-want) > 4.5*got.Stderr[node]+20.0/runs {
				rt.Fatalf("node %d: %v ± %v, want %v", node, mean, got.Stderr[node], want)
			}
		}
	})
}

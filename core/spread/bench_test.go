package spread

import (
	"fmt"
	"testing"

	"spreadlab/core/generate"
	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/random"
)

// eachShape runs a benchmark on real and generated networks, at their suggested λ.
func eachShape(b *testing.B, run func(b *testing.B, g *graph.Graph, model Model)) {
	generated := map[string]func() (*graph.Network, error){
		"lattice":    func() (*graph.Network, error) { return generate.Lattice(40_000) },
		"citations":  func() (*graph.Network, error) { return &graph.Network{Graph: citations(30_000, 12)}, nil },
		"star":       func() (*graph.Network, error) { return generate.Star(100_000) },
		"dense":      func() (*graph.Network, error) { return generate.ErdosRenyi(2000, 1000, 1) },
		"scale-free": func() (*graph.Network, error) { return generate.BarabasiAlbert(100_000, 20, 1) },
	}
	for _, name := range []string{"email", "power", "pgp", "astro", "gnutella31", "lattice", "star", "dense", "scale-free", "citations"} {
		for _, mu := range []float64{1, 0.5} {
			var g *graph.Graph
			model := Model{Mu: mu}
			b.Run(fmt.Sprintf("%s/mu=%v", name, mu), func(b *testing.B) {
				if build := generated[name]; g == nil && build != nil {
					g = must(build()).Graph
				} else if g == nil {
					g = testnet.Shared(b, name).Graph
				}
				if g.Directed() {
					model.Direction = Along
				}
				if model.Lambda == 0 {
					model.Lambda = must(SuggestLambda(b.Context(), g, model))
				}
				run(b, g, model)
			})
		}
	}
}

// BenchmarkAllNodes times one run of influence, for all nodes, on one thread.
func BenchmarkAllNodes(b *testing.B) {
	eachShape(b, func(b *testing.B, g *graph.Graph, model Model) {
		sampler, t := newAllNodes(g, model), newTally(g.Nodes())
		for run := 0; b.Loop(); run++ {
			sampler.run(random.New(1, "benchmark", run), nil, t)
		}
	})
}

// BenchmarkNodeByNode times one outbreak from a random node. Influence would need one for every node.
func BenchmarkNodeByNode(b *testing.B) {
	eachShape(b, func(b *testing.B, g *graph.Graph, model Model) {
		player := Scenario{Model: model, RandomSeeds: 1}.player(g)
		for run := 0; b.Loop(); run++ {
			player(run)
		}
	})
}

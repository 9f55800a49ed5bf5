package measure

import (
	"pgregory.net/rapid"

	"spreadlab/core/generate"
	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type sketch struct {
	nodes    int
	from, to []int32
}

func (s *sketch) link(u, v int) {
	s.from, s.to, s.nodes = append(s.from, int32(u)), append(s.to, int32(v)), max(s.nodes, u+1, v+1)
}

// chain links first to last through every number between.
func (s *sketch) chain(first, last int) *sketch {
	for v := first; v < last; v++ {
		s.link(v, v+1)
	}
	return s
}

func (s *sketch) clique(first, last int) *sketch {
	for u := first; u <= last; u++ {
		for v := first; v < u; v++ {
			s.link(u, v)
		}
	}
	return s
}

func (s *sketch) graph() *graph.Graph { return graph.FromEdges(s.nodes, s.from, s.to) }

func path(n int) *graph.Graph { return new(sketch).chain(0, n-1).graph() }

func ring(n int) *graph.Graph {
	s := new(sketch).chain(0, n-1)
	s.link(0, n-1)
	return s.graph()
}

func lattice(side int) *graph.Graph { return must(generate.Lattice(side * side)).Graph }

func bipartite(hubs, leaves int) *graph.Graph {
	var s sketch
	for hub := range hubs {
		for leaf := range leaves {
			s.link(hub, hubs+leaf)
		}
	}
	return s.graph()
}

// drawGraph returns a small graph, often with twins of both kinds.
func drawGraph(t *rapid.T) *graph.Graph {
	rows := testnet.Draw(t, 24, 50)
	s := sketch{len(rows.Names), rows.From, rows.To}
	for range rapid.IntRange(0, 5).Draw(t, "twins") {
		model, twin := rapid.IntRange(0, s.nodes-1).Draw(t, "model"), s.nodes
		for _, v := range s.graph().Neighbors(int32(model)) {
			s.link(twin, int(v))
		}
		if rapid.Bool().Draw(t, "linked") {
			s.link(twin, model)
		}
	}
	return s.graph()
}

package spread

import (
	"math"

	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// band is a group of edges whose weights are within a factor of two.
type band struct {
	edges []Edge
	// top bounds the weights, and share is each weight over top. Without weights they are 1 and nil.
	top   float64
	share []float32
}

type bandsKey struct{ weights bool }

// bandsOf lists each edge of g once. It does not depend on λ, so a sweep builds it once.
func bandsOf(g *graph.Graph, weights bool) []band {
	return graph.Derive(g, bandsKey{weights}, func() []band {
		if !weights {
			edges := make([]Edge, 0, g.Edges())
			eachEdge(g, func(e Edge, _ int32) { edges = append(edges, e) })
			return []band{{edges: edges, top: 1}}
		}
		weight := g.PairWeights()
		var byExponent [1 << 11]band
		eachEdge(g, func(_ Edge, entry int32) {
			if w := weight[entry]; w > 0 {
				b := &byExponent[math.Float64bits(w)>>52]
				b.top = max(b.top, w)
			}
		})
		eachEdge(g, func(e Edge, entry int32) {
			if w := weight[entry]; w > 0 {
				b := &byExponent[math.Float64bits(w)>>52]
				b.edges, b.share = append(b.edges, e), append(b.share, float32(w/b.top))
			}
		})
		var bands []band
		for _, b := range byExponent {
			if b.edges != nil {
				bands = append(bands, b)
			}
		}
		return bands
	})
}

func eachEdge(g *graph.Graph, visit func(e Edge, entry int32)) {
	for high := range int32(g.Nodes()) {
		for entry := g.Start[high]; entry < g.Start[high+1] && g.Adjacent[entry] < high; entry++ {
			visit(Edge{g.Adjacent[entry], high}, entry)
		}
	}
}

// draw appends each edge with probability 1 − exp(−weight/wait). It lays the edges on a line,
// top apart, and jumps an exponential distance, so that it never looks at most of them.
func (b *band) draw(kept []Edge, wait float64, stream *random.Stream) []Edge {
	scale, s := wait/b.top, *stream
	for at := 0; ; at++ {
		jump := exponential(s.Uint64()) * scale
		if !(jump < float64(len(b.edges)-at)) {
			*stream = s
			return kept
		}
		at += int(jump)
		if b.share == nil || jump-float64(int(jump)) < float64(b.share[at]) {
			kept = append(kept, b.edges[at])
		}
	}
}

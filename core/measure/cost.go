package measure

import (
	"context"
	"math"

	"spreadlab/core/graph"
)

// Cost is a rough guess at the time that something takes in a browser with two workers.
type Cost struct {
	Seconds float64 `json:"seconds"`
	// Samples is a sample size that takes a few seconds. It is 0 if there is no
	// estimate to be had, or if the exact answer is about as quick.
	Samples int `json:"samples"`
}

// Costs are the guesses for one graph, at default parameters.
type Costs struct {
	Measures     map[string]Cost `json:"measures"`
	MeanDistance Cost            `json:"meanDistance"`
}

// EstimateCosts guesses from a few passes over the edges.
func EstimateCosts(ctx context.Context, g *graph.Graph) (*Costs, error) {
	r := newRun(ctx, g)
	s := r.shape()
	costs := &Costs{Measures: map[string]Cost{}}
	for _, e := range catalogue {
		cost := Cost{Seconds: e.cost(s) / 1e9}
		if e.Sampled && cost.Seconds > 6 {
			cost.Samples = max(8, int(s.nodes*2/cost.Seconds))
		}
		costs.Measures[e.ID] = cost
	}
	costs.MeanDistance = costs.Measures[closenessEntry.ID]
	return costs, r.finish()
}

// shape is what the time of a measure depends on. Its methods return nanoseconds.
type shape struct {
	nodes, arcs, twoStepLooks float64
}

func (r *run) shape() *shape {
	_, steps := r.lineUpByHubs()
	return &shape{float64(r.g.Nodes()), float64(len(r.g.Adjacent)), sum(steps)}
}

func (s *shape) passes(count float64) float64    { return count * (3*s.arcs + 15*s.nodes) }
func (s *shape) triangles() float64              { return s.passes(3 + math.Sqrt(s.arcs/(s.nodes+1))) }
func (s *shape) twoSteps() float64               { return s.passes(5) + 2*s.twoStepLooks }
func (s *shape) allDistances() float64           { return s.nodes * s.passes(0.02) }
func (s *shape) allPaths() float64               { return s.nodes * s.passes(0.5) }
func (s *shape) threeSteps() float64             { return s.allDistances() / 2 }
func (s *shape) spectrum(rounds float64) float64 { return s.passes(30 * rounds) }

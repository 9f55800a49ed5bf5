// Package spread simulates SIR outbreaks in discrete time. In each step every infected node
// infects each susceptible neighbour with probability λ, then recovers with probability μ.
package spread

import (
	"math"
	"slices"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// The values of Model.Direction.
const (
	Ignore  = "ignore"
	Along   = "along"
	Against = "against"
)

// The limits of a simulation.
const (
	MaxRuns = 1_000_000
	MinMu   = 1e-6
)

// Model is the rule by which infection spreads.
type Model struct {
	// Lambda is the chance of infection in one step, along an edge of weight 1.
	Lambda float64 `json:"lambda"`
	// Mu is the chance of recovery after each step.
	Mu float64 `json:"mu"`
	// Direction is Ignore (or empty), Along or Against the arrows.
	Direction string `json:"direction"`
	// Weights makes the chance along an edge of weight w 1 − (1−λ)^w.
	Weights bool `json:"weights"`
}

// Check returns a fault if the model cannot run on g.
func (m Model) Check(g *graph.Graph) error {
	switch {
	case !(m.Lambda >= 0 && m.Lambda <= 1):
		return fault.New(fault.Option, "The infection probability lambda must be between 0 and 1, not %v.", m.Lambda)
	case !(m.Mu > 0 && m.Mu <= 1):
		return fault.New(fault.Option, "The recovery probability mu must be above 0 and at most 1, not %v.", m.Mu)
	case m.Mu < MinMu:
		return fault.New(fault.Limit, "The recovery probability mu must be at least %.6f, not %v.", MinMu, m.Mu)
	case !m.directed() && m.Direction != Ignore && m.Direction != "":
		return fault.New(fault.Option, "The direction must be %q, %q or %q, not %q.", Ignore, Along, Against, m.Direction)
	case m.directed() && !g.Directed():
		return fault.New(fault.Option, "This network has no direction, so infection cannot run %s its arrows.", m.Direction)
	case m.Weights && !g.Weighted():
		return fault.New(fault.Option, "This network has no weights to use.")
	case m.Weights && lowestWeight(g) < 0:
		return fault.New(fault.Option, "A weight is an amount of contact and cannot be negative, but this network has a weight of %v.", lowestWeight(g))
	}
	return nil
}

// CheckRuns returns a fault if runs is not a number of runs that can be simulated.
func CheckRuns(runs int) error {
	switch {
	case runs < 1:
		return fault.New(fault.Option, "The number of runs must be at least 1, not %d.", runs)
	case runs > MaxRuns:
		return fault.New(fault.Limit, "The number of runs must be at most %d, not %d.", MaxRuns, runs)
	}
	return nil
}

// CheckNodes returns a fault if any of the lists holds a number that is not a node of g.
func CheckNodes(g *graph.Graph, lists ...[]int32) error {
	for _, node := range slices.Concat(lists...) {
		if node < 0 || int(node) >= g.Nodes() {
			return fault.New(fault.Option, "There is no node %d in a network of %d nodes.", node, g.Nodes())
		}
	}
	return nil
}

// DefaultRuns returns a number of runs that takes about as long on any large graph.
func DefaultRuns(g *graph.Graph) int {
	return min(max(50_000_000/max(g.Nodes()+g.Edges(), 1)*100, 100), 10_000)
}

// Symmetric reports whether an outbreak is a cluster of undirected percolation. With
// μ < 1 it is not, because the arcs out of a node share its infectious time.
func (m Model) Symmetric() bool { return m.Mu == 1 && !m.directed() }

// HasThreshold reports whether Threshold applies to the model.
func (m Model) HasThreshold() bool { return m.Symmetric() && !m.Weights }

func (m Model) directed() bool { return m.Direction == Along || m.Direction == Against }

// meanWait returns the mean of the exponential wait that ends within one step with the given chance.
func meanWait(chance float64) float64 { return 1 / math.Abs(math.Log1p(-chance)) }

type lowestWeightKey struct{}

func lowestWeight(g *graph.Graph) float64 {
	return graph.Derive(g, lowestWeightKey{}, func() (lowest float64) {
		for _, w := range g.Weight {
			if w < lowest {
				lowest = w
			}
		}
		return lowest
	})
}

package measure

import "math"

// rings are the distances First to Last, each counting d^Power.
type rings struct{ First, Last, Power int }

func (s rings) factor(d int) float64 {
	if d < s.First || d > s.Last {
		return 0
	}
	return math.Pow(float64(d), float64(s.Power))
}

func radiusParam(byDefault int, summary string) Param {
	return Param{ID: "radius", Name: "Radius", Summary: summary, Kind: Integer, Default: byDefault, Min: 1, Max: 20, Step: 1}
}

// pairProducts returns for each node i the sum of mass(i) × mass(j) × the factor of their
// distance, over all other nodes j. Masses are whole and not negative.
func (r *run) pairProducts(mass []float64, within rings) []float64 {
	var sums []float64
	if within.Last > 2 {
		parts := r.parts()
		sums = r.searchFrom(r.huddled(parts, searchWidth), r.searchSteps(parts, within.Last), mass, within)
	} else {
		sums = r.sumNeighbors(mass)
		if within.Last == 2 {
			first, second := within.factor(1), within.factor(2)
			for node, beyond := range r.twoStepSums(mass, true) {
				sums[node] = first*sums[node] + second*beyond
			}
		}
	}
	return r.tabulate(func(node int32) float64 { return mass[node] * sums[node] })
}

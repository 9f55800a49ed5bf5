package evaluate

import "math"

// Match sets a measure's ranking against the true ranking of the same nodes.
// It is not safe for concurrent use.
type Match struct {
	measure, truth *Ranking
	// places holds the nodes' places in truth.Order, sorted by the measure and within its ties by truth.
	places []int32
	// balance is filled by concordance when first needed.
	balance []int64
	// best and found are running sums of the truth, in its own order and in that of places.
	best, found []float64
}

// NewMatch pairs two rankings of equal, non-zero length in O(N).
func NewMatch(measure, truth *Ranking) *Match {
	if len(measure.Order) != len(truth.Order) {
		panic("evaluate: rankings of different lengths")
	}
	places, filled := make([]int32, len(truth.Order)), make([]int32, len(truth.Order))
	for place, node := range truth.Order {
		group := measure.Rank[node] - 1
		places[group+filled[group]] = int32(place)
		filled[group]++
	}
	return &Match{measure: measure, truth: truth, places: places, best: []float64{0}, found: []float64{0}}
}

// Imprecision is 1 − (mean truth of the measure's top nodes) / (mean truth of the true
// top nodes), after Kitsak et al. 2010. Tied places get their group's mean. It is
// undefined unless the true top nodes have a positive mean.
func (m *Match) Imprecision(top int) float64 {
	c := m.measure.cut(top)
	// The sums grow only as far as they are asked for, and a curve asks many times.
	for i := len(m.best) - 1; i < top; i++ {
		m.best = append(m.best, m.best[i]+m.truthAt(int32(i)))
	}
	for i := len(m.found) - 1; i < c.end; i++ {
		m.found = append(m.found, m.found[i]+m.truthAt(m.places[i]))
	}
	if m.best[top] <= 0 {
		return math.NaN()
	}
	loss := 1 - (m.found[c.sure]+float64(c.chance()*(m.found[c.end]-m.found[c.sure])))/m.best[top]
	if loss < tieTolerance {
		return 0 // the same nodes, added in another order
	}
	return loss
}

// truthAt is scaled down, so that no sum overflows.
func (m *Match) truthAt(place int32) float64 {
	return m.truth.Scores[m.truth.Order[place]] / float64(len(m.places))
}

// Gain is Liu's η: how much tau improves on the τ of its base measure, as a share of that.
func Gain(tau, base float64) float64 {
	if base == 0 {
		return 0
	}
	return (tau - base) / math.Abs(base)
}

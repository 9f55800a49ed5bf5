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
	return &Match{measure: measure, truth: truth, places: places}
}

// Imprecision is 1 − (mean truth of the measure's top nodes) / (mean truth of the true
// top nodes), after Kitsak et al. 2010. Tied places get their group's mean. It is
// undefined unless the true top nodes have a positive mean.
func (m *Match) Imprecision(top int) float64 {
	truthAt := func(place int32) float64 { return m.truth.Scores[m.truth.Order[place]] / float64(top) }
	sum := func(places []int32) (total float64) {
		for _, place := range places {
			total += truthAt(place)
		}
		return total
	}
	best := 0.0
	for place := range int32(top) {
		best += truthAt(place)
	}
	if best <= 0 {
		return math.NaN()
	}
	c := m.measure.cut(top)
	loss := 1 - (sum(m.places[:c.sure])+float64(c.chance()*sum(m.places[c.sure:c.end])))/best
	if loss < tieTolerance {
		return 0 // the same nodes, added in another order
	}
	return loss
}

// Gain is Liu's η: how much tau improves on the τ of its base measure, as a share of that.
func Gain(tau, base float64) float64 {
	if base == 0 {
		return 0
	}
	return (tau - base) / math.Abs(base)
}

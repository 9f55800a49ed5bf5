package measure

var hIndexEntry = entry{
	Info: Info{
		ID: "h-index", Name: "H-index", Short: "H-index", Group: Baseline,
		Summary: "The largest number h such that a node has h neighbours with at least h neighbours each.",
		Formula: "h(i) = max { h : |{ j∈Γ(i) : k(j) ≥ h }| ≥ h }",
		Legend:  "Γ(i) is the set of neighbours of i, and k the degree.",
		Source:  "Lü et al. (2016)",
	},
	compute: func(r *run, _ Params) []float64 { return r.hIndex() },
	cost:    func(s *shape) float64 { return s.passes(2) },
}

// hIndex counts each node's neighbours by degree, in O(N + E).
func (r *run) hIndex() []float64 {
	scores := make([]float64, r.g.Nodes())
	withDegree := make([]int32, len(scores))
	r.sweep(func(node int32, neighbors []int32) {
		h := int32(len(neighbors))
		for _, v := range neighbors {
			withDegree[min(h, r.g.Degree(v))]++
		}
		for atLeast := withDegree[h]; atLeast < h; atLeast += withDegree[h] {
			h--
		}
		clear(withDegree[:len(neighbors)+1])
		scores[node] = float64(h)
	})
	return scores
}

package measure

var neighborhoodCorenessEntry = entry{
	Info: Info{
		ID: "neighborhood-coreness", Name: "Extended neighborhood coreness", Short: "Nbr. coreness", Group: Baseline,
		Summary: "The coreness of the neighbours of a node's neighbours, added up.",
		Formula: "C_{nc+}(i) = Σ_{j∈Γ(i)} Σ_{u∈Γ(j)} ks(u)",
		Legend:  "Γ(i) is the set of neighbours of i, and ks the coreness.",
		Source:  "Bae and Kim (2014)",
	},
	compute: func(r *run, _ Params) []float64 { return r.sumNeighbors(r.sumNeighbors(r.coreness())) },
	cost:    func(s *shape) float64 { return s.passes(6) },
}

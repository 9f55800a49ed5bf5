package measure

var localHIndexEntry = entry{
	Info: Info{
		ID: "local-h-index", Name: "Local H-index", Short: "Local H-index", Group: Baseline,
		Summary: "A node's H-index plus those of its neighbours.",
		Formula: "LH(i) = h(i) + Σ_{j∈Γ(i)} h(j)",
		Legend:  "Γ(i) is the set of neighbours of i, and h the H-index.",
		Source:  "Liu et al. (2018)",
	},
	compute: localHIndex,
	cost:    func(s *shape) float64 { return s.passes(3) },
}

func localHIndex(r *run, _ Params) []float64 {
	h := r.hIndex()
	around := r.sumNeighbors(h)
	return r.tabulate(func(node int32) float64 { return h[node] + around[node] })
}

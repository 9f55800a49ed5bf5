package measure

var localEntry = entry{
	Info: Info{
		ID: "local", Name: "Local centrality (LocalC)", Short: "LocalC", Group: Paper,
		Summary: "How many nodes lie within two steps of the neighbours of a node's neighbours, added up.",
		Formula: "LocalC(i) = Σ_{j∈Γ(i)} Σ_{u∈Γ(j)} n(u)",
		Legend:  "Γ(i) is the set of neighbours of i, and n(u) the number of nodes at distance 1 or 2 from u.",
		Source:  "As given by Zhang et al. (2022)",
	},
	compute: local,
	cost:    func(s *shape) float64 { return s.twoSteps() + s.passes(2) },
}

func local(r *run, _ Params) []float64 {
	near := r.twoStepSums(nil, true)
	for node := range near {
		near[node] += float64(r.g.Degree(int32(node)))
	}
	return r.sumNeighbors(r.sumNeighbors(near))
}

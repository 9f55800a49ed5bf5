package measure

var cldEntry = entry{
	Info: Info{
		ID: "cld", Name: "Clustered local degree (CLD)", Short: "CLD", Group: Paper,
		Summary: "The degrees of a node's neighbours added up, with a bonus when those neighbours are linked to each other.",
		Formula: "CLD(i) = (1 + c(i)) Σ_{j∈Γ(i)} k(j)",
		Legend:  "Γ(i) is the set of neighbours of i, c the clustering coefficient and k the degree.",
		Source:  "As given by Zhang et al. (2022)",
	},
	compute: cld,
	cost:    func(s *shape) float64 { return s.triangles() + s.passes(1) },
}

func cld(r *run, _ Params) []float64 {
	clustering, around := r.clustering(), r.sumNeighbors(r.degree())
	return r.tabulate(func(node int32) float64 { return (1 + clustering[node]) * around[node] })
}

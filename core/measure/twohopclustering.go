package measure

var twoHopClusteringEntry = entry{
	Info: Info{
		ID: "two-hop-clustering", Name: "Two-hop clustering", Short: "2-hop clust.", Group: Paper,
		Summary: "The clustering of a node's neighbours, added up.",
		Formula: "c_{2}(i) = Σ_{j∈Γ(i)} c(j)",
		Legend:  "Γ(i) is the set of neighbours of i, and c the clustering coefficient.",
		Source:  "Zhang et al. (2022)",
	},
	compute: func(r *run, _ Params) []float64 { return r.sumFractions(r.clustering()) },
	cost:    func(s *shape) float64 { return s.triangles() + s.passes(2) },
}

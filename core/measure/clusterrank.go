package measure

import "math"

var clusterRankEntry = entry{
	Info: Info{
		ID: "clusterrank", Name: "ClusterRank", Short: "ClusterRank", Group: Baseline,
		Summary: "The degrees of a node's neighbours added up, with a penalty when those neighbours are linked to each other.",
		Formula: "CR(i) = 10^{−c(i)} Σ_{j∈Γ(i)} (k(j) + 1)",
		Legend:  "Γ(i) is the set of neighbours of i, c the clustering coefficient and k the degree.",
		Source:  "Chen et al. (2013)",
	},
	compute: clusterRank,
	cost:    func(s *shape) float64 { return s.triangles() + s.passes(2) },
}

func clusterRank(r *run, _ Params) []float64 {
	clustering, around := r.clustering(), r.sumNeighbors(r.degree())
	return r.tabulate(func(node int32) float64 {
		return math.Exp(-math.Ln10*clustering[node]) * (around[node] + float64(r.g.Degree(node)))
	})
}

package measure

var leaderRankEntry = entry{
	Info: Info{
		ID: "leaderrank", Name: "LeaderRank", Short: "LeaderRank", Group: Baseline,
		Summary: "A random walker's share of time at a node, once an extra node is linked to all; without direction it ranks as degree does.",
		Formula: "LR(i) = N (k(i) + 2) / (Σ_{j} k(j) + 2N)",
		Legend:  "k is the degree and N the number of nodes. This is the closed form on an undirected graph.",
		Source:  "Lü et al. (2011)",
	},
	compute: leaderRank,
	cost:    func(s *shape) float64 { return 10 * s.nodes },
}

func leaderRank(r *run, _ Params) []float64 {
	n := float64(r.g.Nodes())
	total := 2*float64(r.g.Edges()) + 2*n
	return r.tabulate(func(node int32) float64 { return n * float64(r.g.Degree(node)+2) / total })
}

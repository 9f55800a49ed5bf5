package measure

var pageRankEntry = entry{
	Info: Info{
		ID: "pagerank", Name: "PageRank", Short: "PageRank", Group: Baseline,
		Summary: "The share of time that a random walker, who now and then jumps anywhere, spends at a node.",
		Formula: "PR(i) = 0.15 / N + 0.85 Σ_{j∈Γ(i)} PR(j) / k(j)",
		Legend:  "Γ(i) is the set of neighbours of i, k the degree and N the number of nodes. From an isolated node the walker always jumps. The scores sum to 1.",
		Source:  "As in igraph",
	},
	compute: pageRank,
	cost:    func(s *shape) float64 { return s.passes(20) },
}

// pageRank solves for what a node sends along each edge, x = (1 + 0.85 Ax)/k. Jumps land
// everywhere alike, so their number only sets the scale.
func pageRank(r *run, _ Params) []float64 {
	sent := r.solveDamped(func(k float64) (constant, gain float64) { return 1 / k, damping / k })
	scores := r.tabulate(func(node int32) float64 { return max(1, sent[node]*float64(r.g.Degree(node))) })
	divide(scores, sum(scores))
	return scores
}

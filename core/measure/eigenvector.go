package measure

var eigenvectorEntry = entry{
	Info: Info{
		ID: "eigenvector", Name: "Eigenvector centrality", Short: "Eigenvector", Group: Baseline,
		Summary: "High for a node whose neighbours score high themselves.",
		Formula: "x(i) = (1 / ρ) Σ_{j∈Γ(i)} x(j)",
		Legend:  "Γ(i) is the set of neighbours of i, and ρ the largest eigenvalue of the adjacency matrix. x is the all-ones vector projected on that eigenspace, with largest entry 1. A component without that eigenvalue scores 0, and so does a network without edges.",
		Source:  "Bonacich (1972)",
	},
	compute: eigenvector,
	cost:    func(s *shape) float64 { return s.passes(5) + 1.5*s.step*s.lanczosSteps },
}

func eigenvector(r *run, _ Params) []float64 {
	scores := r.leading(func(m *matrix, scores []float64) float64 {
		found := m.lanczos(false)
		x := m.ritzVector(found)
		divide(x, dot(x, x)/sum(x))
		m.solveTails(x, found.value, scores)
		return found.value
	}, r.parts())
	if r.g.Edges() > 0 && r.err == nil {
		divide(scores, largest(scores))
	}
	return scores
}

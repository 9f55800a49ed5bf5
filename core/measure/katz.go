package measure

var katzEntry = entry{
	Info: Info{
		ID: "katz", Name: "Katz centrality", Short: "Katz", Group: Baseline,
		Summary: "The number of walks that start at a node, with longer walks counting less.",
		Formula: "K(i) = Σ_{t≥1} α^{t} (A^{t} 1)(i),  α = 0.85 / ρ",
		Legend:  "A is the adjacency matrix, ρ its largest eigenvalue and 1 the all-ones vector.",
		Source:  "Katz (1953)",
	},
	compute: katz,
	cost:    func(s *shape) float64 { return s.passes(25) + s.step*s.lanczosSteps/2 },
}

// katz solves x = α(k + Ax).
func katz(r *run, _ Params) []float64 {
	radius := 1.0
	r.leading(func(m *matrix, _ []float64) float64 {
		radius = max(radius, m.lanczos(true).value)
		return radius
	}, r.parts())
	alpha := damping / radius
	return r.solveDamped(func(k float64) (constant, gain float64) { return alpha * k, alpha })
}

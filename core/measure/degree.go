package measure

var degreeEntry = entry{
	Info: Info{
		ID: "degree", Name: "Degree", Short: "Degree", Group: Paper,
		Summary: "How many neighbours a node has.",
		Formula: "k(i) = |Γ(i)|",
		Legend:  "Γ(i) is the set of neighbours of i.",
		Source:  "As given by Liu et al. (2016)",
	},
	compute: func(r *run, _ Params) []float64 { return r.degree() },
	cost:    func(s *shape) float64 { return 5 * s.nodes },
}

func (r *run) degree() []float64 {
	return r.tabulate(func(node int32) float64 { return float64(r.g.Degree(node)) })
}

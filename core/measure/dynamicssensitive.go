package measure

var dynamicsSensitiveEntry = entry{
	Info: Info{
		ID: "dynamics-sensitive", Name: "Dynamics-sensitive centrality", Short: "Dynamics", Group: Baseline,
		Summary: "The number of walks of up to five steps from a node, each weighted by its chance of carrying an infection.",
		Formula: "S(i) = Σ_{t=1..5} λ^{t} (A^{t} 1)(i)",
		Legend:  "A is the adjacency matrix, 1 the all-ones vector and λ the infection probability.",
		Source:  "Liu et al. (2016), Scientific Reports",
		Params:  []Param{{ID: "lambda", Name: "Infection probability", Summary: "The λ that the measure assumes.", Kind: Number, Default: 0.1, Max: 1, Step: 0.01}},
	},
	compute: dynamicsSensitive,
	cost:    func(s *shape) float64 { return s.passes(5) },
}

func dynamicsSensitive(r *run, p Params) []float64 {
	walks, weight := r.ones(), 1.0
	scores := make([]float64, len(walks))
	for range 5 {
		walks, weight = r.sumNeighbors(walks), weight*p["lambda"].(float64)
		for node, count := range walks {
			scores[node] += weight * count
		}
	}
	return scores
}

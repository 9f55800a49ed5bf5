package measure

import "slices"

var neighborhoodEntry = entry{
	Info: Info{
		ID: "neighborhood", Name: "Neighborhood centrality", Short: "Neighborhood", Group: Paper,
		Summary: "A node's own degree or coreness, plus that of the nodes a few steps away, counting less with each step.",
		Formula: "C^{n}(i) = θ(i) + Σ_{s=1..n} a^{s} Σ_{j∈W(i,s)} θ(j)",
		Legend:  "θ is the base measure, n the number of steps and a the decay. W(i,s) lists the end of every walk of s steps from i that never turns straight back; a node counts once for each such walk.",
		Source:  "Liu, Tang, Zhou and Do (2016), Identify influential spreaders in complex networks, the role of neighborhood, Eq. 1",
		Params: []Param{
			{ID: "base", Name: "Base", Summary: "The measure that is added up.", Kind: Choice, Default: "degree", Choices: []string{"degree", "coreness"}},
			{ID: "steps", Name: "Steps", Summary: "How far to look; 0 gives the base itself.", Kind: Integer, Default: 2, Max: 6, Step: 1},
			{ID: "decay", Name: "Decay", Summary: "How much each step counts against the one before.", Kind: Number, Default: 0.2, Max: 1, Step: 0.05},
		},
	},
	compute: neighborhood,
	cost:    func(s *shape) float64 { return s.passes(2) },
}

// neighborhood takes one pass over the edges per step. The sums w over non-backtracking
// walks obey w₀ = θ, w₁ = Aθ, w₂ = Aw₁ − k·w₀, and from then on wₛ = Awₛ₋₁ − (k−1)·wₛ₋₂.
func neighborhood(r *run, p Params) []float64 {
	base := r.degree
	if p["base"] == "coreness" {
		base = r.coreness
	}
	walks := base()
	scores, earlier, weight := slices.Clone(walks), make([]float64, len(walks)), 1.0
	for step := 1; step <= p["steps"].(int); step++ {
		weight *= p["decay"].(float64)
		barred := oneIf(step > 2)
		r.sweep(func(node int32, neighbors []int32) {
			earlier[node] = sumAt(walks, neighbors) - float64(len(neighbors)-barred)*earlier[node]
			scores[node] += weight * earlier[node]
		})
		walks, earlier = earlier, walks
	}
	return scores
}

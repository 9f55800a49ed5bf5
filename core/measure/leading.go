package measure

import "slices"

// leading solves each part that could hold the graph's largest eigenvalue. The solver writes scores
// at m.nodes and returns the part's eigenvalue, which is at most its largest degree. Parts that fall short score 0.
func (r *run) leading(solve func(m *matrix, scores []float64) float64, parts []part) []float64 {
	type candidate struct {
		nodes []int32
		bound int32
		value float64
	}
	candidates := make([]candidate, len(parts))
	for i, p := range parts {
		candidates[i] = candidate{nodes: p.nodes, bound: r.maxDegree(p.nodes)}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return int(b.bound - a.bound) })
	scores, rowOf := make([]float64, r.g.Nodes()), make([]int32, r.g.Nodes())
	r.horizon *= 5
	enough := 0.0
	for i := range candidates {
		if c := &candidates[i]; float64(c.bound) >= enough && r.spend(1000) {
			m := r.newMatrix(c.nodes, rowOf)
			c.value = solve(m, scores)
			c.nodes, enough = m.nodes, max(enough, c.value*(1-1e-9))
		}
	}
	for _, c := range candidates {
		if c.value < enough {
			for _, node := range c.nodes {
				scores[node] = 0
			}
		}
	}
	return scores
}

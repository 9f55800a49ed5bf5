package measure

import "slices"

// leading solves each part that could hold the graph's largest eigenvalue. The solver writes scores
// at m.nodes and returns the part's eigenvalue, which is at most its largest degree. Parts that fall short score 0.
func (r *run) leading(solve func(m *matrix, scores []float64) float64, parts []part) []float64 {
	order, bounds, values := make([]int32, len(parts)), make([]int32, len(parts)), make([]float64, len(parts))
	for i, p := range parts {
		order[i], bounds[i] = int32(i), r.maxDegree(p.nodes)
	}
	slices.SortFunc(order, func(a, b int32) int { return int(bounds[b] - bounds[a]) })
	scores, rowOf := make([]float64, r.g.Nodes()), make([]int32, r.g.Nodes())
	r.horizon *= 5
	enough := 0.0
	for _, i := range order {
		if float64(bounds[i]) >= enough && r.spend(1000) {
			m := r.newMatrix(parts[i].nodes, rowOf)
			values[i] = solve(m, scores)
			parts[i].nodes, enough = m.nodes, max(enough, values[i]*(1-1e-9))
		}
	}
	for i, p := range parts {
		if values[i] < enough {
			for _, node := range p.nodes {
				scores[node] = 0
			}
		}
	}
	return scores
}

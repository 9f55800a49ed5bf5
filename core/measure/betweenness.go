package measure

var betweennessEntry = entry{
	Info: Info{
		ID: "betweenness", Name: "Betweenness", Short: "Betweenness", Group: Paper,
		Summary: "How often a node lies on the shortest route between two others.",
		Formula: "BC(i) = Σ_{s<t} σ_{st}(i) / σ_{st}",
		Legend:  "σ_{st} is the number of shortest paths between two other nodes s and t, and σ_{st}(i) the number of those that pass through i. It is not normalised.",
		Source:  "Freeman (1977); computed after Brandes (2001)",
	},
	compute: betweenness,
	cost:    (*shape).allPaths,
}

func betweenness(r *run, _ Params) []float64 {
	n := r.g.Nodes()
	scores, paths, flow, level := make([]float64, n), make([]float64, n), make([]float64, n), make([]int32, n)
	var queue []int32
	r.sweep(func(source int32, _ []int32) {
		level[source], paths[source], queue = 1, 1, append(queue[:0], source)
		for head := 0; head < len(queue); head++ {
			u := queue[head]
			for _, v := range r.g.Neighbors(u) {
				if level[v] == 0 {
					level[v], paths[v], queue = level[u]+1, 0, append(queue, v)
				}
				if level[v] > level[u] {
					paths[v] += paths[u]
				}
			}
		}
		for i := len(queue) - 1; i > 0; i-- {
			u := queue[i]
			flow[u] = 0
			for _, v := range r.g.Neighbors(u) {
				if level[v] > level[u] {
					flow[u] += paths[u] / paths[v] * (1 + flow[v])
				}
			}
			scores[u] += flow[u] / 2
		}
		for _, u := range queue {
			level[u] = 0
		}
		r.spend(len(r.g.Adjacent))
	})
	return scores
}

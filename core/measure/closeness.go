package measure

var closenessEntry = entry{
	Info: Info{
		ID: "closeness", Name: "Closeness", Short: "Closeness", Group: Paper, Sampled: true,
		Summary: "How few steps it takes, on average, to get from a node to all the others.",
		Formula: "CC(i) = (r / Σ_{j} d(i,j)) × (r / (N − 1))",
		Legend:  "j runs over the r other nodes that i can reach, d is the distance and N the number of nodes. It is 0 when r = 0.",
		Source:  "As given by Zhang et al. (2022); scaled for several components as in NetworkX, after Wasserman and Faust",
	},
	compute:    closeness,
	cost:       (*shape).allDistances,
	sampleCost: (*shape).sampledDistances,
}

func closeness(r *run, p Params) []float64 {
	parts := r.parts()
	scores := r.distanceSums(parts, 1, p["samples"].(int))
	for _, part := range parts {
		reached := float64(len(part.nodes) - 1)
		for _, node := range part.nodes {
			scores[node] = reached / max(1, scores[node]) * reached / float64(len(scores)-1)
		}
	}
	return scores
}

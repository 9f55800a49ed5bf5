package measure

var harmonicEntry = entry{
	Info: Info{
		ID: "harmonic", Name: "Harmonic centrality", Short: "Harmonic", Group: Baseline, Sampled: true,
		Summary: "How near a node is to all the others, counting each as one over its distance.",
		Formula: "H(i) = (1 / (N − 1)) Σ_{j≠i} 1 / d(i,j)",
		Legend:  "d is the distance and N the number of nodes. A node that cannot be reached adds 0.",
		Source:  "As in igraph",
	},
	compute:    harmonic,
	cost:       (*shape).allDistances,
	sampleCost: (*shape).sampledDistances,
}

func harmonic(r *run, p Params) []float64 {
	sums := r.distanceSums(r.parts(), -1, p["samples"].(int))
	return r.tabulate(func(node int32) float64 { return sums[node] / float64(max(1, len(sums)-1)) })
}

package measure

var twoHopDegreeEntry = entry{
	Info: Info{
		ID: "two-hop-degree", Name: "Two-hop degree", Short: "2-hop degree", Group: Paper,
		Summary: "How many different nodes are neighbours of a node's neighbours.",
		Formula: "k_{2}(i) = |⋃_{j∈Γ(i)} Γ(j) ∖ {i}|",
		Legend:  "Γ(i) is the set of neighbours of i. A neighbour of i counts too if it is linked to another neighbour.",
		Source:  "Zhang et al. (2022)",
	},
	compute: func(r *run, _ Params) []float64 { return r.twoHopDegree() },
	cost:    (*shape).twoSteps,
}

func (r *run) twoHopDegree() []float64 {
	return r.piece("two-hop-degree", func() []float64 { return r.twoStepSums(nil, false) })
}

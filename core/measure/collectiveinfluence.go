package measure

var collectiveInfluenceEntry = entry{
	Info: Info{
		ID: "collective-influence", Name: "Collective influence", Short: "Collective", Group: Baseline,
		Summary: "A node's spare links times the spare links of the nodes a set distance away: high for nodes that hold the network together.",
		Formula: "CI(i) = (k(i) − 1) Σ_{j: d(i,j) = R} (k(j) − 1)",
		Legend:  "k is the degree, d the distance and R the radius. An isolated node has 0.",
		Source:  "Morone and Makse (2015)", //nolint:misspell // an author's name
		Params:  []Param{radiusParam(2, "The distance of the nodes that count.")},
	},
	compute: collectiveInfluence,
	cost:    (*shape).twoSteps,
}

func collectiveInfluence(r *run, p Params) []float64 {
	spare := r.tabulate(func(node int32) float64 { return float64(max(0, r.g.Degree(node)-1)) })
	radius := p["radius"].(int)
	return r.pairProducts(spare, rings{First: radius, Last: radius})
}

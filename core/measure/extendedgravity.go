package measure

var extendedGravityEntry = entry{
	Info: Info{
		ID: "extended-gravity", Name: "Extended gravity centrality", Short: "Ext. gravity", Group: Baseline,
		Summary: "The gravity centrality of a node's neighbours, added up.",
		Formula: "G_{+}(i) = Σ_{j∈Γ(i)} G(j)",
		Legend:  "Γ(i) is the set of neighbours of i, and G the gravity centrality.",
		Source:  "Ma et al. (2016)",
		Params:  []Param{radiusParam(3, gravityRadius)},
	},
	compute: func(r *run, p Params) []float64 { return r.sumFractions(gravity(r, p)) },
	cost:    (*shape).threeSteps,
}

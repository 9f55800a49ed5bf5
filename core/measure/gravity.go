package measure

var gravityEntry = entry{
	Info: Info{
		ID: "gravity", Name: "Gravity centrality", Short: "Gravity", Group: Baseline,
		Summary: "The pull between a node and those near it, with coreness as mass, fading with the square of the distance.",
		Formula: "G(i) = Σ_{j: 1 ≤ d(i,j) ≤ R} ks(i) ks(j) / d(i,j)^{2}",
		Legend:  "ks is the coreness, d the distance and R the radius.",
		Source:  "Ma et al. (2016)",
		Params:  []Param{radiusParam(3, gravityRadius)},
	},
	compute: gravity,
	cost:    (*shape).threeSteps,
}

const gravityRadius = "The distance beyond which nodes no longer pull."

func gravity(r *run, p Params) []float64 {
	return r.pairProducts(r.coreness(), rings{1, p["radius"].(int), -2})
}

package measure

var localGravityEntry = entry{
	Info: Info{
		ID: "local-gravity", Name: "Local gravity model", Short: "Local gravity", Group: Baseline,
		Summary: "The pull between a node and those near it, with degree as mass, fading with the square of the distance.",
		Formula: "LG(i) = Σ_{j: 1 ≤ d(i,j) ≤ R} k(i) k(j) / d(i,j)^{2}",
		Legend:  "k is the degree, d the distance and R the radius.",
		Source:  "Li et al. (2019)",
		Params:  []Param{radiusParam(2, gravityRadius)},
	},
	compute: localGravity,
	cost:    (*shape).twoSteps,
}

func localGravity(r *run, p Params) []float64 {
	return r.pairProducts(r.degree(), rings{1, p["radius"].(int), -2})
}

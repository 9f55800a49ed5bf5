package measure

// rings are the distances First to Last, each counting d^Power.
type rings struct{ First, Last, Power int }

func (s rings) factor(d int) float64 {
	if d < s.First || d > s.Last {
		return 0
	}
	factor := 1.0
	for range max(s.Power, -s.Power) {
		factor *= float64(d)
	}
	if s.Power < 0 {
		return 1 / factor
	}
	return factor
}

func radiusParam(byDefault int, summary string) Param {
	return Param{ID: "radius", Name: "Radius", Summary: summary, Kind: Integer, Default: byDefault, Min: 1, Max: 20, Step: 1}
}

// pairProducts returns for each node i the sum of mass(i) × mass(j) × the factor of their
// distance, over all other nodes j. Masses are whole and not negative.
func (r *run) pairProducts(mass []float64, within rings) []float64 {
	var sums []float64
	if within.Last > 2 {
		parts, totals := r.parts(), make(tally, len(mass))
		r.searchTogether(parts, searchPlan{mass, r.ballSteps(parts, within.Last), within}, totals)
		sums = totals.sums()
	} else {
		sums = r.sumNeighbors(mass)
		if within.Last == 2 {
			first, second := within.factor(1), within.factor(2)
			for node, beyond := range r.twoStepSums(mass, true) {
				sums[node] = first*sums[node] + second*beyond
			}
		}
	}
	return r.tabulate(func(node int32) float64 { return mass[node] * sums[node] })
}

// ballSteps returns about how many steps each node adds to a wide search of the given radius:
// a few for each of its walks, and no more than its share of a search without limit.
func (r *run) ballSteps(parts []part, radius int) []float64 {
	walks := r.degree()
	for range radius - 1 {
		walks = r.sumNeighbors(walks)
	}
	for _, p := range parts {
		most := min(float64(radius)/2, p.overlap(searchWidth, len(p.nodes))) * float64(p.arcs+12*len(p.nodes)) / float64(min(searchWidth, len(p.nodes)))
		for _, node := range p.nodes {
			walks[node] = min(most, 5*walks[node])
		}
	}
	return walks
}

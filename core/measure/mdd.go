package measure

var mddEntry = entry{
	Info: Info{
		ID: "mdd", Name: "Mixed degree decomposition (MDD)", Short: "MDD", Group: Baseline,
		Summary: "Like coreness, but links to nodes already peeled off still count for something, which splits many ties.",
		Formula: "k_{m}(i) = k_{r}(i) + 0.7 k_{e}(i)",
		Legend:  "k_{r} counts a node's links to remaining nodes and k_{e} those to removed ones. Nodes are peeled in rising order of k_{m}, and each scores the level at which it goes.",
		Source:  "Zeng and Zhang (2013)",
	},
	compute: mixedDegree,
	cost:    func(s *shape) float64 { return s.passes(8) },
}

// mixedDegree counts in tenths, so that levels compare exactly: a removed link loses 3 of its 10.
func mixedDegree(r *run, _ Params) []float64 { return r.peel(10, 3) }

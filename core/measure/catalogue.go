// Package measure scores nodes by their place in the simple undirected graph. Each
// measure is one file and one line of the catalogue, from which menus and docs are made.
//
// In comments N is the number of nodes, E the number of edges, k a degree, and Γ(i) the neighbours of i.
package measure

import (
	"context"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// catalogue is in display order.
var catalogue = []*entry{
	&degreeEntry,
	&corenessEntry,
	&neighborhoodEntry,
	&clusteringEntry,
	&twoHopDegreeEntry,
	&twoHopClusteringEntry,
	&lwcEntry,
	&betweennessEntry,
	&closenessEntry,
	&localEntry,
	&cldEntry,
	&hIndexEntry,
	&localHIndexEntry,
	&mddEntry,
	&neighborhoodCorenessEntry,
	&clusterRankEntry,
	&collectiveInfluenceEntry,
	&gravityEntry,
	&extendedGravityEntry,
	&localGravityEntry,
	&harmonicEntry,
	&eigenvectorEntry,
	&katzEntry,
	&pageRankEntry,
	&leaderRankEntry,
	&nonBacktrackingEntry,
	&dynamicsSensitiveEntry,
}

// The groups of measures.
const (
	Paper    = "paper"    // used by Liu et al. 2016 or Zhang et al. 2022
	Baseline = "baseline" // a rival to judge them against
)

// Info describes a measure to people and to forms.
type Info struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Short fits a column heading.
	Short   string `json:"short"`
	Summary string `json:"summary"`
	// Formula is Unicode text, with _{...} and ^{...} for subscripts and superscripts. So is Legend.
	Formula string  `json:"formula"`
	Legend  string  `json:"legend"`
	Source  string  `json:"source"`
	Group   string  `json:"group"`
	Params  []Param `json:"params"`
	// Sampled says that the "samples" option gives an estimate.
	Sampled bool `json:"sampled"`
}

type entry struct {
	Info
	compute func(r *run, p Params) []float64
	// cost is a rough time in nanoseconds at the default parameters.
	cost func(s *shape) float64
	// sampleCost is the same for each source of an estimate. A Sampled measure has one.
	sampleCost func(s *shape) float64
}

// Scores is a measure's value for each node.
type Scores struct {
	Values []float64 `json:"values"`
	// Details are figures that the measure worked out on the way, such as LWC's weights.
	Details []Detail `json:"details"`
	// Samples is the number of sampled sources behind an estimate, and 0 for exact values.
	Samples int `json:"samples"`
}

// Detail is a named figure.
type Detail struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// Catalogue returns every measure, in display order.
func Catalogue() []Info {
	infos := make([]Info, len(catalogue))
	for i, e := range catalogue {
		infos[i] = e.Info
		infos[i].Params = append([]Param{}, e.Params...)
	}
	return infos
}

// Compute returns the scores of the measure named id. Parameters left out take their defaults.
func Compute(ctx context.Context, g *graph.Graph, id string, params Params) (*Scores, error) {
	e, err := find(id)
	if err != nil {
		return nil, err
	}
	if params, err = e.resolve(params); err != nil {
		return nil, err
	}
	r := newRun(ctx, g)
	r.id = id
	values := e.compute(r, params)
	if err := r.finish(); err != nil {
		return nil, err
	}
	return &Scores{Values: values, Details: r.details, Samples: r.samples}, nil
}

func find(id string) (*entry, error) {
	var ids []string
	for _, e := range catalogue {
		if e.ID == id {
			return e, nil
		}
		ids = append(ids, e.ID)
	}
	return nil, fault.New(fault.Option, "There is no measure called %q. The measures are %s.", id, strings.Join(ids, ", "))
}

package study

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"spreadlab/core/evaluate"
	"spreadlab/core/measure"
	"spreadlab/core/shard"
)

// Contender is a ranking to judge: a measure of the catalogue, or the user's own scores.
type Contender struct {
	// ID is empty for own scores.
	ID string `json:"id"`
	// Name and the shorter Label tell the contender from all others.
	Name   string         `json:"name"`
	Label  string         `json:"label"`
	Params measure.Params `json:"params"`
	Own    bool           `json:"own"`
	// Missing counts the nodes without an own score, which tie for last place.
	Missing int `json:"missing"`

	info        measure.Info
	scores      []float64
	lowIsBetter bool
}

// Builtin returns a measure as a contender. Its names mention the parameters that are not at their defaults.
func Builtin(id string, given measure.Params) (Contender, error) {
	params, err := measure.Resolve(id, given)
	if err != nil {
		return Contender{}, err
	}
	catalogue := measure.Catalogue()
	info := catalogue[slices.IndexFunc(catalogue, func(info measure.Info) bool { return info.ID == id })]
	var changed []string
	for _, p := range info.Params {
		if params[p.ID] != p.Default {
			changed = append(changed, fmt.Sprint(p.ID, " ", params[p.ID]))
		}
	}
	if samples, _ := params["samples"].(int); samples > 0 {
		changed = append(changed, fmt.Sprintf("estimated from %s", count(samples, "source")))
	}
	suffix := ""
	if changed != nil {
		suffix = " (" + strings.Join(changed, ", ") + ")"
	}
	return Contender{ID: id, Name: info.Name + suffix, Label: info.Short + suffix, Params: params, info: info}, nil
}

// Own returns a score for each node, or NaN for none, as a contender.
func Own(name string, scores []float64, lowIsBetter bool) Contender {
	c := Contender{Name: name, Label: name, Own: true, scores: scores, lowIsBetter: lowIsBetter}
	for _, score := range scores {
		if math.IsNaN(score) {
			c.Missing++
		}
	}
	return c
}

// Distinguish renames each contender that would pass for an earlier one.
func Distinguish(contenders []Contender) {
	taken := map[string]bool{}
	for i, c := range contenders {
		for number := 2; taken[c.Name] || taken[c.Label]; number++ {
			c.Name, c.Label = fmt.Sprintf("%s (%d)", contenders[i].Name, number), fmt.Sprintf("%s (%d)", contenders[i].Label, number)
		}
		contenders[i], taken[c.Name], taken[c.Label] = c, true, true
	}
}

// ranked is a contender with its ranking, and the seconds that its scores took (NaN for own scores).
type ranked struct {
	Contender
	*evaluate.Ranking
	seconds float64
}

func (lab *Lab) rank(ctx context.Context, c Contender) (ranked, error) {
	values, seconds := evaluate.Oriented(c.scores, c.lowIsBetter), math.NaN()
	if !c.Own {
		scores, taken, err := lab.Measure(ctx, c.ID, c.Params)
		if err != nil {
			return ranked{}, err
		}
		values, seconds = scores.Values, taken
	}
	r := ranked{c, evaluate.Rank(values).WithoutScores(), seconds}
	return r, shard.Checkpoint(ctx, 1)
}

type timeKey struct{ id, params string }

// fairTime is the shorter of two timings, if the first took under limit seconds.
// A first computation often runs cold, or waits for workers to start.
func (lab *Lab) fairTime(ctx context.Context, r ranked, limit float64) (float64, error) {
	if r.Own || r.seconds == 0 || r.seconds > limit {
		return r.seconds, nil
	}
	return keep(ctx, lab, timeKey{r.ID, fmt.Sprint(r.Params)}, func() (float64, int, error) {
		again, err := lab.Time(quiet(ctx), r.ID, r.Params)
		return min(r.seconds, again), 0, err
	})
}

// eachRanked ranks one contender at a time, so that a large network never holds them all.
func (lab *Lab) eachRanked(ctx context.Context, contenders []Contender, step func(ctx context.Context, r ranked) error) error {
	return each(ctx, contenders, func(ctx context.Context, c Contender) error {
		r, err := lab.rank(stage(ctx, 0, 2), c)
		if err != nil {
			return err
		}
		return step(stage(ctx, 1, 2), r)
	})
}

func (lab *Lab) rankAll(ctx context.Context, contenders []Contender) (all []ranked, err error) {
	err = lab.eachRanked(ctx, contenders, func(_ context.Context, r ranked) error {
		all = append(all, r)
		return nil
	})
	return all, err
}

func (lab *Lab) ownScores() []Contender {
	return slices.DeleteFunc(slices.Clone(lab.Contenders), func(c Contender) bool { return !c.Own })
}

// missingNotes says which own scores leave nodes out.
func missingNotes(contenders []Contender) (notes []string) {
	for _, c := range contenders {
		if c.Missing > 0 {
			notes = append(notes, fmt.Sprintf("“%s” has no score for %s; a node without one is ranked last.", c.Name, count(c.Missing, "node")))
		}
	}
	return notes
}

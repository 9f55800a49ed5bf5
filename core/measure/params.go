package measure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// Params are a measure's options by id. A choice is a string, and a number a float64 or an int.
type Params = map[string]any

// The kinds of parameter.
const (
	Choice  = "choice"
	Integer = "integer"
	Number  = "number"
)

// Param describes one option of a measure.
type Param struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Kind    string `json:"kind"`
	Default any    `json:"default"`
	// Min and Max bound a number, and Step suits a slider. All are 0 for a choice.
	Min     float64  `json:"min"`
	Max     float64  `json:"max"`
	Step    float64  `json:"step"`
	Choices []string `json:"choices,omitempty"`
}

var samplesParam = Param{ID: "samples", Kind: Integer, Default: 0, Max: graph.MaxNodes}

// Resolve checks params and fills in the defaults, so that equal requests give equal maps:
// a choice is a string, an integer an int and any other number a float64.
func Resolve(id string, params Params) (Params, error) {
	e, err := find(id)
	if err != nil {
		return nil, err
	}
	return e.resolve(params)
}

func (e *entry) resolve(given Params) (Params, error) {
	known := e.Params
	if e.Sampled {
		known = append(slices.Clip(known), samplesParam)
	}
	resolved := Params{}
	var ids []string
	for _, p := range known {
		value, err := p.check(e.ID, given[p.ID])
		if err != nil {
			return nil, err
		}
		resolved[p.ID], ids = value, append(ids, p.ID)
	}
	for id := range given {
		if _, found := resolved[id]; !found {
			return nil, fault.New(fault.Option, "The measure %s has no option %q: it takes %s.", e.ID, id, cmp.Or(strings.Join(ids, ", "), "none"))
		}
	}
	return resolved, nil
}

// check returns value in its resolved form, or the default for nil.
func (p Param) check(owner string, value any) (any, error) {
	if value == nil {
		return p.Default, nil
	}
	number := math.NaN()
	switch v := value.(type) {
	case int:
		number = float64(v)
	case float64:
		number = v
	case string:
		if slices.Contains(p.Choices, v) {
			return v, nil
		}
		value = fmt.Sprintf("%q", v)
	}
	inRange := number >= p.Min && number <= p.Max
	switch {
	case p.Kind == Number && inRange:
		return number, nil
	case p.Kind == Integer && inRange && number == math.Trunc(number):
		return int(number), nil
	}
	return nil, fault.New(fault.Option, "The option %s of %s must be %s, not %v.", p.ID, owner, p.allowed(), value)
}

func (p Param) allowed() string {
	switch p.Kind {
	case Choice:
		return `"` + strings.Join(p.Choices, `" or "`) + `"`
	case Integer:
		return fmt.Sprintf("a whole number from %.0f to %.0f", p.Min, p.Max)
	}
	return fmt.Sprintf("a number from %v to %v", p.Min, p.Max)
}

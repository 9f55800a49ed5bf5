package job

import (
	"cmp"
	"context"
	"math"

	"spreadlab/core/evaluate"
	"spreadlab/core/fault"
	"spreadlab/core/shard"
)

func init() { expose("evaluate", (*Session).Evaluate) }

// EvaluateRequest is two lists of finite numbers in node order, in which higher is better.
type EvaluateRequest struct {
	Scores []float64 `json:"scores"`
	Truth  []float64 `json:"truth"`
	TopOption
}

// TopOption is embedded by every request that looks at the top of a ranking.
type TopOption struct {
	// Top is the share of nodes that count as the top. It defaults to 0.1.
	Top *float64 `json:"top"`
}

func (o TopOption) share() (float64, error) {
	top := valueOr(o.Top, 0.1)
	if top > 0 && top <= 1 {
		return top, nil
	}
	return 0, fault.New(fault.Option, "The top share must be above 0 and at most 1, not %v.", top)
}

// Evaluate judges scores against the truth.
func (s *Session) Evaluate(ctx context.Context, request EvaluateRequest) (*evaluate.Figures, error) {
	top, err := request.share()
	if err := cmp.Or(err, s.checkFinite("scores", request.Scores), s.checkFinite("truth", request.Truth)); err != nil {
		return nil, err
	}
	var rankings [2]*evaluate.Ranking
	for i, values := range [][]float64{request.Scores, request.Truth} {
		rankings[i] = evaluate.Rank(values)
		if err := shard.Checkpoint(ctx, float64(i+1)/3); err != nil {
			return nil, err
		}
	}
	return new(evaluate.Judge(rankings[0], rankings[1], top)), nil
}

func (s *Session) checkLength(name string, values []float64) error {
	if n := s.Network.Nodes(); len(values) != n {
		return fault.New(fault.Option, "%q must hold one number for each of the %d nodes, not %d numbers.", name, n, len(values))
	}
	return nil
}

func (s *Session) checkFinite(name string, values []float64) error {
	if err := s.checkLength(name, values); err != nil {
		return err
	}
	for node, value := range values {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return fault.New(fault.Option, "%q must hold finite numbers, but node %q has %v.", name, s.Network.Names[node], value)
		}
	}
	return nil
}

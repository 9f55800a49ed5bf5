package job

import (
	"cmp"
	"context"

	"spreadlab/core/fault"
	"spreadlab/core/shard"
	"spreadlab/core/spread"
)

func init() { expose("defaults", (*Session).Defaults) }

// MaxSeed is the largest seed, which is the largest whole number that JavaScript holds exactly.
const MaxSeed = 1<<53 - 1

// ModelOptions is embedded by every request that simulates.
type ModelOptions struct {
	// Lambda defaults to the suggested value, Mu to 1 and Direction to "ignore".
	Lambda    *float64 `json:"lambda"`
	Mu        *float64 `json:"mu"`
	Direction string   `json:"direction"`
	Weights   bool     `json:"weights"`
	// Runs defaults to spread.DefaultRuns, and Seed to 1.
	Runs *int    `json:"runs"`
	Seed *uint64 `json:"seed"`
}

// Settings is ModelOptions checked and with every default filled in. It is comparable.
type Settings struct {
	spread.Model
	Runs int    `json:"runs"`
	Seed uint64 `json:"seed"`
}

// resolve checks the options and fills in their defaults. It reports no progress of its own.
func (s *Session) resolve(ctx context.Context, options ModelOptions) (Settings, error) {
	g := s.Network.Graph
	settings := Settings{
		Model: spread.Model{
			Lambda: valueOr(options.Lambda, 0), Mu: valueOr(options.Mu, 1),
			Direction: cmp.Or(options.Direction, spread.Ignore), Weights: options.Weights,
		},
		Runs: valueOr(options.Runs, spread.DefaultRuns(g)),
		Seed: valueOr(options.Seed, 1),
	}
	if settings.Seed > MaxSeed {
		return settings, fault.New(fault.Limit, "The seed must be at most %d, not %d.", uint64(MaxSeed), settings.Seed)
	}
	err := cmp.Or(settings.Check(g), spread.CheckRuns(settings.Runs))
	if err == nil && options.Lambda == nil {
		settings.Lambda, err = remember(ctx, s, suggestionKey(settings.Model), func() (float64, int, error) {
			lambda, err := spread.SuggestLambda(shard.Span(ctx, 0, 0), g, settings.Model)
			return lambda, 0, err
		})
	}
	return settings, err
}

type suggestionKey spread.Model

// DefaultsResult is what a simulation uses unless told otherwise.
type DefaultsResult struct {
	Lambda float64 `json:"lambda"`
	Runs   int     `json:"runs"`
	// Threshold is nil where it is undefined or does not apply to the model.
	Threshold *float64 `json:"threshold"`
}

// Defaults returns the suggested λ and the default runs under the given μ, direction and weights.
func (s *Session) Defaults(ctx context.Context, options ModelOptions) (*DefaultsResult, error) {
	settings, err := s.resolve(ctx, ModelOptions{Mu: options.Mu, Direction: options.Direction, Weights: options.Weights})
	if err != nil {
		return nil, err
	}
	result := &DefaultsResult{Lambda: settings.Lambda, Runs: settings.Runs}
	if threshold, defined := spread.Threshold(s.Network.Graph); defined && settings.HasThreshold() {
		result.Threshold = &threshold
	}
	return result, nil
}

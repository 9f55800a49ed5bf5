package job

import (
	"context"

	"spreadlab/core/spread"
)

func init() { expose("influence", (*Session).Influence) }

// InfluenceResult is the influence of every node, with the settings that gave it.
type InfluenceResult struct {
	spread.Estimate
	Settings
}

type influenceKey Settings

// Influence returns the mean outbreak from every node.
func (s *Session) Influence(ctx context.Context, options ModelOptions) (*InfluenceResult, error) {
	settings, err := s.resolve(ctx, options)
	if err != nil {
		return nil, err
	}
	return remember(ctx, s, influenceKey(settings), func() (*InfluenceResult, int, error) {
		estimate, err := spread.Influence(ctx, s.Network.Graph, settings.Model, settings.Runs, settings.Seed)
		if err != nil {
			return nil, 0, err
		}
		return &InfluenceResult{*estimate, settings}, s.Network.Nodes() * (16 + 4*len(estimate.Blocks)), nil
	})
}

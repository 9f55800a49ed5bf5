package measure

import (
	"context"
	"slices"

	"spreadlab/core/shard"
)

// Pieces returns the scores of a measure that has no parameters, on the graph at hand.
type Pieces func(ctx context.Context, id string) ([]float64, error)

type piecesKey struct{}

// WithPieces has work under ctx ask pieces for the measures that others are built on, such as
// clustering, so that a caller with a cache computes each once. Pieces may call Compute.
func WithPieces(ctx context.Context, pieces Pieces) context.Context {
	return context.WithValue(ctx, piecesKey{}, pieces)
}

// piece returns the scores of the measure id, which the caller may change.
func (r *run) piece(id string, compute func() []float64) []float64 {
	pieces, found := r.ctx.Value(piecesKey{}).(Pieces)
	if !found || id == r.id || r.err != nil {
		return compute()
	}
	from := r.done
	r.done += (1 - r.done) / 2
	scores, err := pieces(shard.Span(r.ctx, from, r.done), id)
	if err != nil {
		r.err = err
		return make([]float64, r.g.Nodes())
	}
	return slices.Clone(scores)
}

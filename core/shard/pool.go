package shard

import (
	"context"
	"runtime"

	"spreadlab/core/graph"
)

// Pool is where shards run. Each lane runs one shard at a time.
type Pool interface {
	// Lanes returns how many lanes can work on g.
	Lanes(g *graph.Graph) int
	// Await blocks until the lane can take another shard, so that none waits for a worker to start.
	Await(ctx context.Context, lane int) error
	Run(ctx context.Context, lane int, work Work, g *graph.Graph, arg any) (any, error)
	// Pause lets a host with one thread hear of new requests and cancellations.
	Pause()
}

// Goroutines is a Pool of that many goroutines.
type Goroutines int

// Lanes implements Pool.
func (n Goroutines) Lanes(*graph.Graph) int { return int(n) }

// Await implements Pool.
func (Goroutines) Await(context.Context, int) error { return nil }

// Run implements Pool.
func (Goroutines) Run(_ context.Context, _ int, work Work, g *graph.Graph, arg any) (any, error) {
	return work.Run(g, arg), nil
}

// Pause implements Pool.
func (Goroutines) Pause() {}

type poolKey struct{}

// WithPool makes work under ctx run on pool. Without it, work uses every core.
func WithPool(ctx context.Context, pool Pool) context.Context {
	return context.WithValue(ctx, poolKey{}, pool)
}

func poolOf(ctx context.Context) Pool {
	if pool, ok := ctx.Value(poolKey{}).(Pool); ok {
		return pool
	}
	return Goroutines(runtime.GOMAXPROCS(0))
}

package measure

import (
	"context"
	"sync"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// shardSteps is the work in a shard.
const shardSteps = 1 << 23

// sumsResult is what every task here returns.
type sumsResult struct{ Sums []float64 }

// asker lets a shard hear of a cancellation, for on a large graph even one search is long. As an
// unexported field of the argument it does not travel, so a shard on another worker runs to its end.
type asker struct{ ctx context.Context }

func (r *run) asker() asker { return asker{shard.WithProgress(r.ctx, func(float64) {})} }

// run returns a run for the shard. If it is cancelled so is the asker's, which then drops the result.
func (a asker) run(g *graph.Graph) *run {
	if a.ctx == nil {
		return newRun(context.Background(), g)
	}
	return newRun(a.ctx, g)
}

// inShards runs task on ranges of items that take about shardSteps, given the steps of each item.
// A range starts at a multiple of batch.
func inShards[A any](r *run, task *shard.Task[A, sumsResult], batch int, steps []float64, arg func(from, to int) A, merge func(from int, sums []float64)) {
	cuts := r.cuts(batch, steps)
	if r.err != nil || len(steps) == 0 {
		return
	}
	from := r.done
	r.done += (1 - r.done) * 0.98
	r.err = task.Each(shard.Span(r.ctx, from, r.done), r.g, len(cuts)-1,
		func(i int) A { return arg(cuts[i], cuts[i+1]) },
		func(i int, result sumsResult) { merge(cuts[i], result.Sums) })
	r.checkpoint()
}

func (r *run) cuts(batch int, steps []float64) []int {
	// A shard may copy a value for every node, which must stay a small part of its work.
	enough := max(shardSteps, 10*float64(r.g.Nodes()))
	cuts, load := []int{0}, 0.0
	for i, more := range steps {
		if load += more; load >= enough && (i+1)%batch == 0 || i+1 == len(steps) {
			cuts, load = append(cuts, i+1), 0
		}
	}
	return cuts
}

type scratchKey[T any] struct{}

// borrow returns scratch space for a shard, reusing what an earlier one gave back. A cancelled shard leaves it dirty.
func borrow[T any](r *run, build func() *T) (scratch *T, giveBack func()) {
	pool := graph.Derive(r.g, scratchKey[T]{}, func() *sync.Pool { return new(sync.Pool) })
	scratch, found := pool.Get().(*T)
	if !found {
		scratch = build()
	}
	return scratch, func() {
		if r.err == nil {
			pool.Put(scratch)
		}
	}
}

package measure

import (
	"sync"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// shardSteps is the work in a shard.
const shardSteps = 1 << 23

// sumsResult is what every task here returns.
type sumsResult struct{ Sums []float64 }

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
}

func (r *run) cuts(batch int, steps []float64) []int {
	// A shard may copy a value for every node, which must stay a small part of its work.
	enough := max(shardSteps, 20*float64(r.g.Nodes()))
	cuts, load := []int{0}, 0.0
	for i, more := range steps {
		if load += more; load >= enough && (i+1)%batch == 0 || i+1 == len(steps) {
			cuts, load = append(cuts, i+1), 0
		}
	}
	return cuts
}

type scratchKey[T any] struct{}

// borrow returns scratch space for a shard, reusing what an earlier one gave back.
func borrow[T any](g *graph.Graph, build func() *T) (scratch *T, giveBack func()) {
	pool := graph.Derive(g, scratchKey[T]{}, func() *sync.Pool { return new(sync.Pool) })
	scratch, found := pool.Get().(*T)
	if !found {
		scratch = build()
	}
	return scratch, func() { pool.Put(scratch) }
}

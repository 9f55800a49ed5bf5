package measure

import (
	"context"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// Work is counted in steps, each about one look at a neighbour.
const checkpointSteps = 1 << 19

// run is one computation on one graph. Like a bufio.Writer it keeps its first error: once
// cancelled, every stage returns at once with slices of the right length, and finish reports why.
type run struct {
	ctx context.Context
	g   *graph.Graph
	err error

	unreported int
	done       float64
	// horizon is about how many steps the work outside shards should take.
	horizon float64

	// seed chooses the sources of an estimate. Only tests change it.
	seed uint64

	details []Detail
	samples int
}

func newRun(ctx context.Context, g *graph.Graph) *run {
	return &run{ctx: ctx, g: g, horizon: 30 * float64(len(g.Start)+len(g.Adjacent))}
}

// spend counts work done outside a shard, and reports whether to go on.
func (r *run) spend(steps int) bool {
	if r.unreported += steps; r.unreported >= checkpointSteps {
		r.checkpoint()
	}
	return r.err == nil
}

// checkpoint nears 1 without reaching it, since few stages know their length beforehand.
func (r *run) checkpoint() {
	r.done += (1 - r.done) * min(0.5, float64(r.unreported)/r.horizon)
	r.unreported = 0
	if r.err == nil {
		r.err = shard.Checkpoint(r.ctx, r.done)
	}
}

func (r *run) finish() error {
	if r.err != nil {
		return r.err
	}
	return shard.Checkpoint(r.ctx, 1)
}

// sweep calls visit for each node in turn.
func (r *run) sweep(visit func(node int32, neighbors []int32)) {
	for node := range int32(r.g.Nodes()) {
		neighbors := r.g.Neighbors(node)
		if !r.spend(1 + len(neighbors)) {
			return
		}
		visit(node, neighbors)
	}
}

// tabulate returns value(node) for each node.
func (r *run) tabulate(value func(node int32) float64) []float64 {
	values := make([]float64, r.g.Nodes())
	for node := range values {
		values[node] = value(int32(node))
	}
	return values
}

// oneIf compiles to no branch, which lets an inner loop keep or drop an item at no risk of a wrong guess.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

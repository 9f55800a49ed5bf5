package measure

import (
	"context"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// Work is counted in steps, each about one look at a neighbour.
const (
	checkpointSteps = 1 << 19
	shardSteps      = 1 << 22
)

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

// inShards splits items 0 to count-1 into ranges of about shardSteps, by steps(item), and runs task on each.
func inShards[A, R any](r *run, task *shard.Task[A, R], count int, steps func(item int) float64, arg func(from, to int) A, merge func(from int, result R)) {
	if r.err != nil {
		return
	}
	// A shard may copy a value for every node, which must stay a small part of its work.
	enough := max(shardSteps, 4*float64(r.g.Nodes()))
	cuts, load := []int{0}, 0.0
	for item := range count {
		if load += steps(item); load >= enough || item == count-1 {
			cuts, load = append(cuts, item+1), 0
		}
	}
	from := r.done
	r.done += (1 - r.done) * 0.98
	r.err = task.Each(shard.Span(r.ctx, from, r.done), r.g, len(cuts)-1,
		func(i int) A { return arg(cuts[i], cuts[i+1]) },
		func(i int, result R) { merge(cuts[i], result) })
}

// oneIf compiles to no branch, which lets an inner loop keep or drop an item at no risk of a wrong guess.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

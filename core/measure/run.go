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
	// id is the measure that was asked for, if any.
	id string

	unreported int
	done       float64
	// horizon is about how many steps the work outside shards should take.
	horizon float64

	// seed chooses the sources of an estimate. Only tests change it.
	seed uint64

	fetched int32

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

// inStretches calls work on ranges that cover 0 to count-1 in order, at about so many steps an item.
func (r *run) inStretches(count, steps int, work func(from, to int)) {
	length := 1 + checkpointSteps/8/steps
	for from := 0; from < count && r.spend(steps*min(length, count-from)); from += length {
		work(from, min(from+length, count))
	}
}

// rowSteps is the mean work of visiting a node's neighbours.
func rowSteps(g *graph.Graph) int { return 1 + len(g.Adjacent)/len(g.Start) }

// tabulate returns value(node) for each node.
func (r *run) tabulate(value func(node int32) float64) []float64 {
	values := make([]float64, r.g.Nodes())
	for node := range values {
		values[node] = value(int32(node))
	}
	return values
}

func (r *run) ones() []float64 { return r.tabulate(func(int32) float64 { return 1 }) }

// oneIf compiles to no branch, which lets an inner loop keep or drop an item at no risk of a wrong guess.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// cachedNodes is about the most nodes whose rows stay in the processor's cache.
const cachedNodes = 1 << 16

// touchRows reads the ends of the given rows, so that the processor fetches them all at once and
// not each in turn when it is needed. Keep the meaningless result, or the compiler drops the reads.
func touchRows(start, entries, rows []int32) (sum int32) {
	for _, row := range rows {
		if from, to := start[row], start[row+1]; from < to {
			sum += entries[from] + entries[to-1]
		}
	}
	return sum
}

// fetchAhead touches the rows of the next nodes in a queue, a stretch at a time.
func (r *run) fetchAhead(queue []int32, head int) {
	if head%32 == 0 {
		r.fetched += touchRows(r.g.Start, r.g.Adjacent, queue[head:min(head+32, len(queue))])
	}
}

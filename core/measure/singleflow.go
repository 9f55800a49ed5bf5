package measure

import "math"

// singleFlow is Brandes's algorithm on a skeleton, one source at a time. It serves where wideFlow
// would take too much memory, or where path counts pass the range of a float64, as on a large lattice.
type singleFlow struct {
	*skeleton
	at    []flowNode
	level []int32
	queue []int32
}

// flowNode has paths × 2^exponent shortest paths to each of its twins. Each of them
// carries share × 2^−exponent of the pairs that end at the class or beyond.
type flowNode struct {
	paths, share float64
	exponent     int
}

const exponentStep = 256

func newSingleFlow(k *skeleton) *singleFlow {
	n := k.g.Nodes()
	return &singleFlow{k, make([]flowNode, n), make([]int32, n), make([]int32, 0, n)}
}

// add adds to flows, for one twin of each class, weight times its share of the paths from source.
func (f *singleFlow) add(source int32, weight float64, flows []float64) {
	at, level := f.at, f.level
	at[source], level[source] = flowNode{paths: 1}, 1
	queue := append(f.queue, source)
	for head := 0; head < len(queue); head++ {
		u := queue[head]
		from, next := &at[u], level[u]+1
		if from.paths > 1<<exponentStep {
			from.paths, from.exponent = from.paths/(1<<exponentStep), from.exponent+exponentStep
		}
		paths := from.paths * f.size[u]
		for _, v := range f.g.Neighbors(u) {
			switch to := &at[v]; level[v] {
			case 0:
				level[v], *to, queue = next, flowNode{paths: paths, exponent: from.exponent}, append(queue, v)
			case next:
				exponent := max(from.exponent, to.exponent)
				to.paths, to.exponent = shifted(to.paths, to.exponent-exponent)+shifted(paths, from.exponent-exponent), exponent
			}
		}
	}
	for i := len(queue) - 1; i > 0; i-- {
		u := queue[i]
		from, next, beyond := &at[u], level[u]+1, 0.0
		for _, v := range f.g.Neighbors(u) {
			if level[v] == next {
				beyond += shifted(at[v].share, from.exponent-at[v].exponent)
			}
		}
		flows[u] += weight * from.paths * beyond
		from.share = f.reach[u]/from.paths + f.size[u]*beyond
	}
	for _, u := range queue {
		level[u] = 0
	}
}

func shifted(x float64, exponent int) float64 {
	if exponent == 0 {
		return x
	}
	return math.Ldexp(x, exponent)
}

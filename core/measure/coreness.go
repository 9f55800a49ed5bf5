package measure

import "math"

var corenessEntry = entry{
	Info: Info{
		ID: "coreness", Name: "Coreness (k-shell)", Short: "Coreness", Group: Paper,
		Summary: "How deep in the network a node sits, found by peeling off the least connected nodes layer by layer.",
		Formula: "ks(i) = max { k : i is in the k-core }",
		Legend:  "The k-core is what is left after removing, again and again, every node with fewer than k neighbours. An isolated node has 0.",
		Source:  "As given by Liu et al. (2016)",
	},
	compute: func(r *run, _ Params) []float64 { return r.coreness() },
	cost:    func(s *shape) float64 { return s.passes(4) },
}

func (r *run) coreness() []float64 {
	return r.piece("coreness", func() []float64 { return r.peel(1, 1) })
}

// peel removes nodes in rising order of a score and returns the level at which each went. A
// node's score starts at its degree and falls by loss/unit with each neighbour removed. A node
// lasts at most unit×k levels, so scanning the survivors at each level takes O(N + E) in all.
func (r *run) peel(unit, loss int32) []float64 {
	n := r.g.Nodes()
	shell := make([]float64, n)
	score, alive, queue := make([]int32, n), make([]int32, n), make([]int32, n+1)
	for node := range int32(n) {
		score[node], alive[node] = unit*r.g.Degree(node), node
	}
	for level := int32(-1); r.spend(len(alive)); {
		kept, lowest := 0, int32(math.MaxInt32)
		for _, node := range alive {
			if s := score[node]; s > level {
				alive[kept], lowest = node, min(lowest, s)
				kept++
			}
		}
		if kept == 0 {
			break
		}
		alive, level = alive[:kept], lowest
		tail := 0
		for _, node := range alive {
			queue[tail] = node
			tail += oneIf(score[node] == level)
		}
		for head := 0; head < tail && r.spend(int(r.g.Degree(queue[head]))); head++ {
			r.fetchAhead(queue[:tail], head)
			shell[queue[head]] = float64(level) / float64(unit)
			for _, v := range r.g.Neighbors(queue[head]) {
				above := score[v] - level - 1
				score[v] -= loss
				queue[tail] = v
				tail += oneIf(uint32(above) < uint32(loss))
			}
		}
	}
	return shell
}

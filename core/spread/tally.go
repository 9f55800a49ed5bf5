package spread

// tally sums each node's outbreak sizes and their squares. It is exact while runs × nodes < 2³².
type tally struct {
	sum     []uint32
	squares []uint64
}

func newTally(nodes int) *tally {
	return &tally{sum: make([]uint32, nodes), squares: make([]uint64, nodes)}
}

// add counts one run, in which node i reaches size[group[i]] nodes.
func (t *tally) add(group []int32, size []uint32) {
	sum, squares := t.sum, t.squares
	for i, of := range group {
		n := size[of]
		sum[i] += n
		squares[i] += uint64(n) * uint64(n)
	}
}

// scatter returns each node's sum of squared distances from its mean.
func (t *tally) scatter(runs int) []float32 {
	scatter := make([]float32, len(t.sum))
	for i, sum := range t.sum {
		scatter[i] = float32(float64(uint64(runs)*t.squares[i]-uint64(sum)*uint64(sum)) / float64(runs))
	}
	return scatter
}

package evaluate

import (
	"math"

	"spreadlab/core/random"
	"spreadlab/core/spread"
)

// MinBlocks is the fewest blocks of runs from which uncertainty is estimated.
const MinBlocks = 8

// halver splits the blocks of an estimate into random halves. The mean of a half strays from
// the whole as far as the whole strays from the truth, just as a bootstrap sample does, at
// half the cost. Blocks are resampled and nodes never are, because nodes share their runs.
type halver struct {
	estimate *spread.Estimate
	blocks   []int
	stream   random.Stream
}

func newHalver(estimate *spread.Estimate) *halver {
	h := &halver{estimate, make([]int, len(estimate.Blocks)), random.New(0, "halves", 0)}
	for i := range h.blocks {
		h.blocks[i] = i
	}
	return h
}

// split returns the blocks in two new halves, which last until the next call.
func (h *halver) split() [2][]int {
	random.Shuffle(&h.stream, h.blocks)
	return [2][]int{h.blocks[:len(h.blocks)/2], h.blocks[len(h.blocks)/2:]}
}

// mean overwrites out with each node's mean over the given blocks, and returns it.
func (h *halver) mean(out []float64, blocks []int) []float64 {
	clear(out)
	total := 0.0
	for _, block := range blocks {
		runs := float64(h.estimate.BlockRuns[block])
		total += runs
		for node, mean := range h.estimate.Blocks[block][:len(out)] {
			out[node] += float64(runs * float64(mean))
		}
	}
	for node, sum := range out {
		// Outbreak sizes are whole, so rounding restores the ties that float32 blurred.
		out[node] = math.Floor(sum+0.5) / total
	}
	return out
}

// studentQuantile returns the value that Student's t exceeds with probability
// tail, by Wallace's approximation (1959), which holds far into the tail.
func studentQuantile(tail float64, freedom int) float64 {
	f := float64(freedom)
	z := math.Sqrt2 * math.Erfcinv(2*max(tail, 1e-15)) * (8*f + 3) / (8*f + 1)
	return math.Sqrt(f * math.Expm1(z*z/f))
}

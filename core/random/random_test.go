package random_test

import (
	"testing"

	"spreadlab/core/random"
)

// The first outputs of the reference SplitMix64 from state 0.
func TestMatchesSplitMix64(t *testing.T) {
	var s random.Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("drew %x, want %x", got, want)
		}
	}
}

func TestNeighbouringStreamsAreIndependentAndUniform(t *testing.T) {
	const draws, cells = 64_000, 4 * 4 * 4
	var counts [cells]float64
	for i := range draws {
		base, otherSeed, otherPurpose := random.New(1, "a", i), random.New(2, "a", i), random.New(1, "b", i)
		counts[16*base.Below(4)+4*otherSeed.Below(4)+int(4*otherPurpose.Float64())]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - draws/cells) * (count - draws/cells) / (draws / cells)
	}
	// The 99.9% point with 63 degrees of freedom.
	if chiSquare > 103.4 {
		t.Errorf("chi-square is %.1f", chiSquare)
	}
}

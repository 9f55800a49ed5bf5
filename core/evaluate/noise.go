package evaluate

import (
	"context"
	"math"

	"spreadlab/core/shard"
	"spreadlab/core/spread"
)

// Noise is what the chance of the runs does to a τ against their mean.
type Noise struct {
	// Ceiling estimates the τ that a perfect measure would reach. It is NaN with too few runs.
	Ceiling float64
	// halves holds the truth by each half of the runs, two for each split.
	halves  []*Ranking
	freedom int
}

// NewNoise splits the runs in half several times: fewer on a large network, where τ is steadier and dearer.
func NewNoise(ctx context.Context, estimate *spread.Estimate) (*Noise, error) {
	if len(estimate.Blocks) < MinBlocks {
		return &Noise{Ceiling: math.NaN()}, nil
	}
	n := len(estimate.Mean)
	splits := min(max(int(2000/math.Sqrt(float64(n))), 4), 32)
	noise := &Noise{freedom: min(splits, len(estimate.Blocks)-1)}
	halves, means, agreement := newHalver(estimate), make([]float64, n), 0.0
	for split := range splits {
		for _, half := range halves.split() {
			noise.halves = append(noise.halves, Rank(halves.mean(means, half)).WithoutScores())
			if err := shard.Checkpoint(ctx, float64(split)/float64(splits)); err != nil {
				return nil, err
			}
		}
		agreement += NewMatch(noise.halves[2*split], noise.halves[2*split+1]).TauA()
		if err := shard.Checkpoint(ctx, float64(split+1)/float64(splits)); err != nil {
			return nil, err
		}
	}
	noise.Ceiling = ceiling(agreement / float64(splits))
	return noise, nil
}

// ceiling turns the τ between two halves into a correlation, steps that up to all the runs
// (Spearman–Brown), takes the root for the correlation with the truth, and turns that back into a τ.
func ceiling(betweenHalves float64) float64 {
	rho := max(0, math.Sin(math.Pi*betweenHalves/2))
	return 2 / math.Pi * math.Asin(math.Sqrt(2*rho/(1+rho)))
}

// Bytes is about how much memory the noise holds.
func (n *Noise) Bytes() (bytes int) {
	for _, half := range n.halves {
		bytes += half.Bytes()
	}
	return bytes
}

// Errors holds, for each split, half the gap between a figure's values on the
// two halves. Each is distributed like the error of the figure on all the runs.
type Errors []float64

// TauErrors returns the errors of a measure's τ-a and τ-b.
func (n *Noise) TauErrors(ctx context.Context, measure *Ranking) (tauA, tauB Errors, err error) {
	tauA, tauB = make(Errors, len(n.halves)/2), make(Errors, len(n.halves)/2)
	for i, half := range n.halves {
		match, side := NewMatch(measure, half), float64(i%2)-0.5
		tauA[i/2] += side * match.TauA()
		tauB[i/2] += side * match.TauB()
		if err := shard.Checkpoint(ctx, float64(i+1)/float64(len(n.halves))); err != nil {
			return nil, nil, err
		}
	}
	return tauA, tauB, nil
}

// Less returns the errors of a difference. Measures share their truth, so much of their error cancels.
func (e Errors) Less(other Errors) Errors {
	difference := make(Errors, len(e))
	for i := range e {
		difference[i] = e[i] - other[i]
	}
	return difference
}

// Margin is half the width of a 95% interval that holds for the given
// number of figures at once. It is NaN with too few runs.
func (n *Noise) Margin(errors Errors, figures int) float64 {
	squares := 0.0
	for _, e := range errors {
		squares += float64(e * e)
	}
	return studentQuantile(0.025/float64(figures), n.freedom) * math.Sqrt(squares/float64(len(errors)))
}

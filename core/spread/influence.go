package spread

import (
	"cmp"
	"context"
	"math"

	"spreadlab/core/graph"
	"spreadlab/core/random"
	"spreadlab/core/shard"
)

// Estimate is the simulated influence of every node.
type Estimate struct {
	Mean []float64 `json:"mean"`
	// Stderr is the standard error of Mean. One run gives none, and it is then 0.
	Stderr []float64 `json:"stderr"`
	// Blocks holds each node's mean in each of up to 32 fixed blocks of runs, for resampling:
	// nodes share their samples, so their errors are correlated. BlockRuns is each block's length.
	Blocks    [][]float32 `json:"-"`
	BlockRuns []int       `json:"-"`
}

// Influence returns, for every node, the mean number of nodes ever infected when it alone
// starts, itself included. Each run is one sample that serves all nodes at once.
func Influence(ctx context.Context, g *graph.Graph, model Model, runs int, seed uint64) (*Estimate, error) {
	if err := cmp.Or(model.Check(g), CheckRuns(runs)); err != nil {
		return nil, err
	}
	perShard, err := runsPerShard(ctx, g, model)
	if err != nil {
		return nil, err
	}
	n := g.Nodes()
	e := &Estimate{Mean: make([]float64, n), Stderr: make([]float64, n)}
	blocks := min(runs, 32, max(8, blockValues/max(n, 1)))
	var batches []batch
	var blockOf []int
	for block := range blocks {
		first, end := block*runs/blocks, (block+1)*runs/blocks
		e.BlockRuns = append(e.BlockRuns, end-first)
		for _, part := range Split(first, end, perShard) {
			batches = append(batches, batch{Model: model, Seed: seed, Purpose: "influence", Runs: part})
			blockOf = append(blockOf, block)
		}
	}

	// Until the end, Mean holds whole sums and Stderr sums of squared distances from the mean.
	inBlock := make([]float64, n)
	err = sumSizes.Each(ctx, g, len(batches), func(i int) batch { return batches[i] }, func(i int, r sums) {
		pool(e.Mean, e.Stderr, batches[i].Runs, r)
		for node, sum := range r.Sum {
			inBlock[node] += float64(sum)
		}
		if i+1 == len(batches) || blockOf[i+1] != blockOf[i] {
			means, length := make([]float32, n), float64(e.BlockRuns[blockOf[i]])
			for node, sum := range inBlock {
				means[node] = float32(sum / length)
			}
			e.Blocks = append(e.Blocks, means)
			clear(inBlock)
		}
	})
	if err != nil {
		return nil, err
	}
	for node := range n {
		e.Mean[node] /= float64(runs)
		e.Stderr[node] = math.Sqrt(e.Stderr[node] / float64(runs*max(runs-1, 1)))
	}
	return e, nil
}

// Gains returns how many nodes each node would add to the outbreak from seeds, summed over the
// runs. The caller has checked the model and the seeds, and names streams of its own with purpose.
func Gains(ctx context.Context, g *graph.Graph, model Model, seeds []int32, runs Range, seed uint64, purpose string) ([]float64, error) {
	perShard, err := runsPerShard(ctx, g, model)
	if err != nil {
		return nil, err
	}
	gains := make([]float64, g.Nodes())
	parts := Split(runs.First, runs.First+runs.Count, min(perShard, (runs.Count+3)/4))
	return gains, sumSizes.Each(ctx, g, len(parts), func(i int) batch { return batch{model, seed, purpose, parts[i], seeds} }, func(_ int, r sums) {
		for node, sum := range r.Sum {
			gains[node] += float64(sum)
		}
	})
}

// blockValues bounds the memory of Estimate.Blocks: a very large graph gets fewer blocks.
const blockValues = 40_000_000

// pool adds a batch to the sums and scatters of all the runs before it (Chan, Golub and LeVeque 1979).
func pool(sum, scatter []float64, runs Range, r sums) {
	before, added := float64(runs.First), float64(runs.Count)
	weight := 0.0
	if before > 0 {
		weight = 1 / (before * added * (before + added))
	}
	for node, s := range r.Sum {
		// The conversions forbid fused multiply-adds, which some processors would round differently.
		gap := float64(sum[node]*added) - float64(float64(s)*before)
		scatter[node] += float64(r.Scatter[node]) + float64(gap*gap*weight)
		sum[node] += float64(s)
	}
}

// allNodes runs one outbreak from every node at once.
type allNodes interface {
	// run tallies how many nodes each node reaches, leaving out those that the covered nodes reach.
	run(stream random.Stream, covered []int32, t *tally)
}

func newAllNodes(g *graph.Graph, model Model) allNodes {
	if model.Symmetric() {
		return newClusters(g, model)
	}
	return newReach(g, model)
}

type batch struct {
	Model   Model
	Seed    uint64
	Purpose string
	Runs    Range
	Covered []int32
}

var sumSizes = shard.Define("spread.influence", func(g *graph.Graph, b batch) sums {
	sampler, t := newAllNodes(g, b.Model), newTally(g.Nodes())
	for run := range b.Runs.Count {
		sampler.run(random.New(b.Seed, b.Purpose, b.Runs.First+run), b.Covered, t)
	}
	return t.sums(b.Runs.Count)
})

package spread

import (
	"context"

	"spreadlab/core/graph"
	"spreadlab/core/random"
	"spreadlab/core/shard"
)

// Range is a stretch of consecutive runs.
type Range struct{ First, Count int }

// Split cuts the runs from first up to end into even ranges of at most limit runs.
func Split(first, end, limit int) []Range {
	limit = max(limit, 1)
	parts := make([]Range, (end-first+limit-1)/limit)
	for i := range parts {
		parts[i].First = first + (end-first)*i/len(parts)
		parts[i].Count = first + (end-first)*(i+1)/len(parts) - parts[i].First
	}
	return parts
}

// SampleCost estimates the steps in one sample of the whole graph: its nodes and its kept edges.
func SampleCost(g *graph.Graph, model Model) int {
	share := model.Lambda / (model.Lambda + model.Mu - float64(model.Lambda*model.Mu))
	if model.Weights {
		share = max(share, 0.25)
	}
	return 16 + g.Nodes() + int(2*share*float64(g.Edges()))
}

// runsPerShard keeps a shard of influence to some tens of milliseconds.
func runsPerShard(ctx context.Context, g *graph.Graph, model Model) (int, error) {
	cost := SampleCost(g, model)
	switch {
	case model.Symmetric():
		return 12_000_000 / cost, nil
	case !model.directed():
		return 1_500_000 / cost, nil
	}
	// With direction, the cost of counting depends on the shape of the samples, so one is tried.
	err := tryCounting.Each(shard.Span(ctx, 0, 0), g, 1, func(int) Model { return model }, func(_ int, r trial) { cost += r.Work / 16 })
	return 1_500_000 / cost, err
}

type trial struct{ Work int }

var tryCounting = shard.Define("spread.trial", func(g *graph.Graph, model Model) trial {
	r := newReach(g, model)
	r.run(random.New(0, "trial", 0), nil, newTally(g.Nodes()))
	return trial{r.work}
})

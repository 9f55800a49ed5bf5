package spread

import "spreadlab/core/graph"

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
func runsPerShard(g *graph.Graph, model Model) int {
	if model.Symmetric() {
		return 12_000_000 / SampleCost(g, model)
	}
	return 2_000_000 / SampleCost(g, model)
}

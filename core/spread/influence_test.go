package spread

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/internal/exact"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/random"
	"spreadlab/core/shard"
)

func drawCase(t *rapid.T, maxNodes, maxEdges int) (*graph.Graph, Model) {
	g, model := exact.Draw(t, maxNodes, maxEdges)
	return g, Model(model)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestInfluenceMatchesExactEnumeration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g, model := drawCase(rt, 6, 14)
		const runs = 20_000
		got, x := must(Influence(t.Context(), g, model, runs, 7)), exact.New(g, exact.Model(model))
		for node, mean := range got.Mean {
			if want := x.Size([]int32{int32(node)}, nil); math.Abs(mean-want) > 4.5*got.Stderr[node]+20.0/runs {
				rt.Fatalf("node %d: %v ± %v, want %v", node, mean, got.Stderr[node], want)
			}
		}
	})
}

func TestInfluenceMatchesReferenceTables(t *testing.T) {
	for _, c := range []struct {
		name       string
		lambda, mu float64
		runs       int
	}{{"karate", 0.2, 1, 100_000}, {"karate", 0.1, 0.4, 100_000}, {"netscience", 0.1, 0.5, 20_000}, {"email", 0.08, 1, 20_000}} {
		net := testnet.Shared(t, c.name)
		want := testnet.Reference(t, net, fmt.Sprintf("%s.sir-%v-%v.csv", c.name, c.lambda, c.mu))
		got := must(Influence(t.Context(), net.Graph, Model{Lambda: c.lambda, Mu: c.mu}, c.runs, 1))
		var squares Moments
		for node, mean := range got.Mean {
			z := (mean - want["mean"][node]) / math.Hypot(got.Stderr[node], want["stderr"][node])
			squares.Add(z * z)
		}
		if squares.Mean > 1.8 || squares.Mean < 0.4 {
			t.Errorf("%+v: the mean squared z-score is %v, want about 1", c, squares.Mean)
		}
	}
}

func TestStderrAndBlocksOfOneEdge(t *testing.T) {
	got := must(Influence(t.Context(), testnet.Parse("a b").Graph, Model{Lambda: 0.3, Mu: 1}, 1001, 1))
	p := got.Mean[0] - 1
	if want := math.Sqrt(p * (1 - p) / 1000); math.Abs(got.Stderr[0]-want) > 1e-8 {
		t.Errorf("stderr %v, want the binomial %v", got.Stderr[0], want)
	}
	total := 0.0
	for block, means := range got.Blocks {
		total += float64(means[0]) * float64(got.BlockRuns[block])
	}
	if len(got.Blocks) != 32 || math.Abs(total/1001-got.Mean[0]) > 1e-6 {
		t.Errorf("%d blocks average %v, want 32 that average %v", len(got.Blocks), total/1001, got.Mean[0])
	}
}

func TestInfluenceIgnoresWorkerCount(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g, model := drawCase(rt, 40, 120)
		one := must(Influence(shard.WithPool(t.Context(), shard.Goroutines(1)), g, model, 100, 3))
		five := must(Influence(shard.WithPool(t.Context(), shard.Goroutines(5)), g, model, 100, 3))
		if !reflect.DeepEqual(one, five) {
			rt.Fatal("the results differ")
		}
	})
}

// flood adds to seen what from reaches, and returns how many nodes that is.
func flood(out [][]int32, seen []bool, from int32) (count uint32) {
	if seen[from] {
		return 0
	}
	seen[from] = true
	for _, next := range out[from] {
		count += flood(out, seen, next)
	}
	return count + 1
}

// arcsOf returns the sample that newAllNodes draws from the stream.
func arcsOf(g *graph.Graph, model Model, stream random.Stream) [][]int32 {
	out := make([][]int32, g.Nodes())
	if model.Symmetric() {
		for _, e := range NewPercolation(g, model).Draw(stream) {
			out[e.Low], out[e.High] = append(out[e.Low], e.High), append(out[e.High], e.Low)
		}
		return out
	}
	r := newReach(g, model)
	r.drawAll(stream, &r.sample)
	for node := range out {
		out[node] = r.sample.Out(int32(node))
	}
	return out
}

func TestShortCutsMatchOneSearchPerNode(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g, model := drawCase(rt, 1200, 2500)
		covered := rapid.SliceOfN(rapid.Int32Range(0, int32(g.Nodes()-1)), 0, 2).Draw(rt, "covered")
		sampler := newAllNodes(g, model)
		for run := range 6 {
			if r, ok := sampler.(*reach); ok && run == 3 {
				r.rows = make([]bitRow, g.Nodes()) // count by bits from here on
			}
			stream, got := random.New(1, "test", run), newTally(g.Nodes())
			sampler.run(stream, covered, got)
			out, seen := arcsOf(g, model, stream), make([]bool, g.Nodes())
			for _, node := range covered {
				flood(out, seen, node)
			}
			for node, size := range got.sums(1).Sum {
				if want := flood(out, slices.Clone(seen), int32(node)); size != want {
					rt.Fatalf("run %d: node %d reaches %d, want %d", run, node, size, want)
				}
			}
		}
	})
}

// citations returns a graph without cycles, in which each node points at some earlier ones.
func citations(nodes, each int) *graph.Graph {
	rows, stream := graph.Rows{Directed: true}, random.New(1, "test", 0)
	for node := range nodes {
		rows.Names = append(rows.Names, strconv.Itoa(node))
		for range min(node, each) {
			rows.From, rows.To = append(rows.From, int32(node)), append(rows.To, int32(node-1-stream.Below(min(node, nodes/4))))
		}
	}
	return graph.Build(rows).Graph
}

func TestDeepAcyclicGraphsAreCountedByBits(t *testing.T) {
	g, model := citations(1300, 8), Model{Lambda: 0.5, Mu: 1, Direction: Along}
	r, got := newReach(g, model), newTally(g.Nodes())
	r.run(7, []int32{300}, got)
	if r.rows == nil {
		t.Error("it searched from every node")
	}
	out, seen := arcsOf(g, model, 7), make([]bool, g.Nodes())
	flood(out, seen, 300)
	for node, size := range got.sums(1).Sum {
		if want := flood(out, slices.Clone(seen), int32(node)); size != want {
			t.Fatalf("node %d reaches %d, want %d", node, size, want)
		}
	}
}

func TestInfluenceRefusals(t *testing.T) {
	plain, negative := testnet.Parse("a b").Graph, testnet.Parse("a b 2, b c -1").Graph
	for name, c := range map[string]struct {
		g     *graph.Graph
		model Model
		runs  int
		want  fault.Kind
	}{
		"lambda above 1":  {plain, Model{Lambda: 1.1, Mu: 1}, 1, fault.Option},
		"lambda NaN":      {plain, Model{Lambda: math.NaN(), Mu: 1}, 1, fault.Option},
		"mu 0":            {plain, Model{}, 1, fault.Option},
		"mu tiny":         {plain, Model{Mu: 1e-9}, 1, fault.Limit},
		"bad direction":   {plain, Model{Mu: 1, Direction: "up"}, 1, fault.Option},
		"no direction":    {plain, Model{Mu: 1, Direction: Along}, 1, fault.Option},
		"no weights":      {plain, Model{Mu: 1, Weights: true}, 1, fault.Option},
		"negative weight": {negative, Model{Mu: 1, Weights: true}, 1, fault.Option},
		"weights unused":  {negative, Model{Mu: 1}, 1, ""},
		"no runs":         {plain, Model{Mu: 1}, 0, fault.Option},
		"too many runs":   {plain, Model{Mu: 1}, MaxRuns + 1, fault.Limit},
		"no nodes":        {graph.FromEdges(0, nil, nil), Model{Mu: 0.5}, 1, ""},
	} {
		if _, err := Influence(t.Context(), c.g, c.model, c.runs, 1); fault.KindOf(err) != c.want {
			t.Errorf("%s: got %v, want kind %q", name, err, c.want)
		}
	}
}

func TestInfluenceStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	ctx = shard.WithProgress(ctx, func(float64) { cancel() })
	if _, err := Influence(ctx, testnet.Parse("a b").Graph, Model{Lambda: 0.5, Mu: 1}, 1000, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExponentialFollowsItsDistribution(t *testing.T) {
	const draws = 2_000_000
	cuts := []float64{1e-4, 0.01, 0.3, 0.69, 0.7, 2, 8}
	below, stream := make([]float64, len(cuts)), random.New(1, "test", 0)
	for range draws {
		x := exponential(stream.Uint64())
		for i, cut := range cuts {
			if x < cut {
				below[i]++
			}
		}
	}
	for i, cut := range cuts {
		if p := -math.Expm1(-cut); math.Abs(below[i]/draws-p) > 4*math.Sqrt(p*(1-p)/draws) {
			t.Errorf("P(x < %v) = %v, want %v", cut, below[i]/draws, p)
		}
	}
}

package shard_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

var square = shard.Define("square", func(_ *graph.Graph, i int) int {
	for range i % 7 {
		runtime.Gosched()
	}
	return i * i
})

func identity(i int) int { return i }

func TestMergesInOrderOnAnyPool(t *testing.T) {
	for _, lanes := range []shard.Goroutines{1, 2, 9} {
		for _, count := range []int{0, 1, 100} {
			var progress []float64
			ctx := shard.WithProgress(shard.WithPool(t.Context(), lanes), func(done float64) { progress = append(progress, done) })
			merged := 0
			err := square.Each(shard.Span(ctx, 0.5, 1), nil, count, identity, func(i, result int) {
				if i != merged || result != i*i {
					t.Errorf("merge %d got shard %d with %d", merged, i, result)
				}
				merged++
			})
			if err != nil || merged != count || !slices.IsSorted(progress) || count > 0 && (progress[0] <= 0.5 || progress[count-1] != 1) {
				t.Errorf("%d lanes merged %d of %d: %v, progress %v", lanes, merged, count, err, progress)
			}
		}
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := square.Each(ctx, nil, 1e9, identity, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

type brokenPool struct{ shard.Goroutines }

var errBroken = errors.New("broken")

func (brokenPool) Run(context.Context, int, shard.Work, *graph.Graph, any) (any, error) {
	return nil, errBroken
}

func TestReportsALaneThatFails(t *testing.T) {
	ctx := shard.WithPool(t.Context(), brokenPool{3})
	if err := square.Each(ctx, nil, 50, identity, func(int, int) {}); !errors.Is(err, errBroken) {
		t.Errorf("got %v", err)
	}
}

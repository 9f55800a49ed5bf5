package job

import (
	"context"
	"errors"
	"sync"
	"testing"
)

func TestCallersShareOneComputation(t *testing.T) {
	var s Session
	computed := 0
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			got, err := remember(t.Context(), &s, "key", func() (int, int, error) { computed++; return 7, 8, nil })
			if got != 7 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	if callers.Wait(); computed != 1 {
		t.Errorf("computed %d times", computed)
	}
}

func TestACancelledComputationIsNotKept(t *testing.T) {
	var s Session
	_, err := remember(t.Context(), &s, "key", func() (int, int, error) { return 1, 0, context.Canceled })
	got, _ := remember(t.Context(), &s, "key", func() (int, int, error) { return 2, 0, nil })
	if !errors.Is(err, context.Canceled) || got != 2 {
		t.Errorf("got %v, then %d", err, got)
	}
}

func TestTheLeastRecentlyUsedResultGoesFirst(t *testing.T) {
	var s Session
	computed := ""
	for _, key := range "abacab" {
		_, _ = remember(t.Context(), &s, key, func() (int, int, error) { computed += string(key); return 0, cacheBytes / 2, nil })
	}
	if computed != "abcb" {
		t.Errorf("computed %q", computed)
	}
}

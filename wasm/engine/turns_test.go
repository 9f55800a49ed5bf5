package engine

import (
	"context"
	"slices"
	"testing"
	"time"
)

func TestCancelledJobsGoFirstAndThenTheLeastServed(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	waiters := []waiter{
		{&share{t.Context(), time.Hour}, make(chan struct{})},
		{&share{t.Context(), time.Second}, make(chan struct{})},
		{&share{cancelled, 2 * time.Hour}, make(chan struct{})},
	}
	queue := turns{waiting: slices.Clone(waiters)}
	for _, want := range []int{2, 1, 0} {
		queue.next()
		select {
		case <-waiters[want].wake:
		default:
			t.Fatalf("job %d was not next", want)
		}
	}
}

func TestAJobsClockLeavesOutTheOthers(t *testing.T) {
	queue := turns{began: time.Now().Add(-time.Hour)}
	var mine, other share
	before := queue.clock(&mine)()
	queue.charge(&other)
	if gap := queue.clock(&mine)().Sub(before); gap > -59*time.Minute {
		t.Errorf("an hour of another job moved the clock by %v", gap)
	}
}

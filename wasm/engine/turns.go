package engine

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// A job may keep the thread this long. Going round the event loop costs about a tenth of it.
const turnLength = 2 * time.Millisecond

// turns shares the worker's one thread among its jobs. Whichever has had least goes
// next, so a quick job finishes at once however many slow ones are under way.
type turns struct {
	// goRound has next called after a turn of the event loop.
	goRound func()
	waiting []waiter
	began   time.Time     // when the present turn did
	used    time.Duration // by all jobs
}

// share is one job's use of the thread.
type share struct {
	ctx  context.Context
	used time.Duration
}

type waiter struct {
	*share
	wake chan struct{}
}

// due is least for the job to go next. A cancelled one goes first, to let go of what it holds.
func (w waiter) due() time.Duration {
	if w.ctx.Err() != nil {
		return -1
	}
	return w.used
}

// yield ends a job's turn, and returns when it has another.
func (t *turns) yield(s *share) {
	t.charge(s)
	w := waiter{s, make(chan struct{})}
	t.waiting = append(t.waiting, w)
	t.goRound()
	<-w.wake
}

func (t *turns) charge(s *share) {
	now := time.Now()
	s.used += now.Sub(t.began)
	t.used += now.Sub(t.began)
	t.began = now
}

func (t *turns) next() {
	w := slices.MinFunc(t.waiting, func(a, b waiter) int { return cmp.Compare(a.due(), b.due()) })
	t.waiting = slices.DeleteFunc(t.waiting, func(other waiter) bool { return other == w })
	t.began = time.Now()
	close(w.wake)
}

// clock stands still while other jobs have the thread, so that they do not count in a measure's time.
func (t *turns) clock(s *share) func() time.Time {
	return func() time.Time { return time.Now().Add(s.used - t.used) }
}

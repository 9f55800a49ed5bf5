package job

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// The cache keeps the results most recently used, within both bounds.
const (
	cacheBytes   = 320 << 20
	cacheEntries = 512
)

type cache struct {
	mu      sync.Mutex
	entries []*entry // least recently used first
}

type entry struct {
	key any
	// turn is held by whoever reads or computes value. A channel can be waited on with a context.
	turn  chan struct{}
	value any
	bytes int // guarded by cache.mu
}

// remember returns the result kept under key, a comparable value of a private type, or else
// computes it. Callers with one key share one computation; if its owner cancels, the next takes over.
// The function also returns about how many bytes the result holds.
func remember[T any](ctx context.Context, s *Session, key any, compute func() (T, int, error)) (T, error) {
	c := &cmp.Or(s.owner, s).cache
	e := c.use(key)
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
	if e.value != nil {
		return e.value.(T), nil
	}
	value, bytes, err := compute()
	if err == nil {
		e.value = value
		c.account(e, bytes)
	}
	return value, err
}

func (c *cache) use(key any) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := &entry{key: key, turn: make(chan struct{}, 1)}
	if i := slices.IndexFunc(c.entries, func(e *entry) bool { return e.key == key }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	c.entries = append(c.entries, e)
	return e
}

func (c *cache) account(e *entry, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.bytes = bytes
	total := 0
	for i, old := range slices.Backward(c.entries) {
		total += old.bytes
		if old != e && (total > cacheBytes || len(c.entries)-i > cacheEntries) {
			c.entries = slices.Delete(c.entries, 0, i+1)
			return
		}
	}
}

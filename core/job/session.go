// Package job answers requests about one network. It fills in defaults, turns names
// into nodes and reuses earlier results. The site, the JS library and the command all call it.
package job

import (
	"cmp"
	"time"

	"spreadlab/core/graph"
)

// Session is one open network and what has been computed on it. It is safe for
// concurrent use. Results may be shared between calls, so callers must not change them.
type Session struct {
	Network *graph.Network
	// Clock times the measures. While it is nil, every time is 0.
	Clock func() time.Time

	cache cache
	// owner, if set, is the session whose cache this one uses.
	owner *Session
}

// NewSession opens a network.
func NewSession(network *graph.Network) *Session { return &Session{Network: network} }

// WithClock returns a session on the same network and results that times by another clock.
func (s *Session) WithClock(clock func() time.Time) *Session {
	return &Session{Network: s.Network, Clock: clock, owner: cmp.Or(s.owner, s)}
}

// valueOr returns an option that was given, or else its default.
func valueOr[T any](option *T, fallback T) T {
	if option == nil {
		return fallback
	}
	return *option
}

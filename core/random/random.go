// Package random gives each piece of work its own stream of numbers, so that
// no result depends on which worker ran it, or when.
package random

// Stream is a SplitMix64 generator (Steele, Lea and Flood 2014). It needs no
// 128-bit product, which WebAssembly lacks. Its methods inline.
type Stream uint64

// Gamma is the step between states. A hot loop may keep the state in a
// register and draw with Mix(state) after each state += Gamma.
const Gamma = 0x9e3779b97f4a7c15

// New returns the stream for item index (a run, say) of the named purpose.
// Different purposes are independent under one seed.
func New(seed uint64, purpose string, index int) Stream {
	state := Mix(seed + Gamma)
	for i := range len(purpose) {
		state = Mix(state + Gamma + uint64(purpose[i]))
	}
	return Stream(Mix(state + Gamma*uint64(index+1)))
}

// Mix scrambles x one to one.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 uniform bits.
func (s *Stream) Uint64() uint64 {
	*s += Gamma
	return Mix(uint64(*s))
}

// Float64 is uniform on [0, 1).
func (s *Stream) Float64() float64 { return float64(int64(s.Uint64()>>11)) / (1 << 53) }

// Below is uniform on 0..n-1, with a bias under n/2⁶⁴.
func (s *Stream) Below(n int) int { return int(s.Uint64() % uint64(n)) }

// Shuffle puts items in a uniform random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

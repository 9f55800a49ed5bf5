package spread

import (
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// Sample is one draw of who would infect whom. The outbreak from any set of nodes, with any
// others immune, is distributed as what that set reaches along the sample's arcs.
type Sample struct {
	// The arcs out of i are To[Start[i]:Start[i+1]].
	Start, To []int32
}

// Out returns the nodes that node would infect.
func (s *Sample) Out(node int32) []int32 { return s.To[s.Start[node]:s.Start[node+1]] }

// Sampler draws Samples. It is not safe for concurrent use.
type Sampler struct {
	*contacts
	wait, recovery float64
	sample         Sample
}

// NewSampler returns a sampler for a model that has passed Check.
func NewSampler(g *graph.Graph, model Model) *Sampler {
	return &Sampler{
		contacts: contactsOf(g, model), wait: meanWait(model.Lambda), recovery: meanWait(model.Mu),
		sample: Sample{Start: make([]int32, g.Nodes()+1)},
	}
}

// Draw gives each node an infectious time T and keeps each of its arcs with probability
// 1 − (1−λ)^(wT). The sample is valid until the next Draw.
func (s *Sampler) Draw(stream *random.Stream) *Sample {
	r, kept := *stream, s.sample.To[:0]
	// left is the exposure, in weight × steps, still to pass before the next infection.
	left := exponential(r.Uint64()) * s.wait
	for node := range len(s.start) - 1 {
		s.sample.Start[node] = int32(len(kept))
		steps := 1.0
		if s.recovery > 0 {
			steps += float64(int(exponential(r.Uint64()) * s.recovery))
		}
		at, end := int(s.start[node]), int(s.start[node+1])
		switch {
		case s.weight == nil:
			for ; left < float64(end-at)*steps; at++ {
				at = min(at+int(left/steps), end-1)
				kept = append(kept, s.to[at])
				left = exponential(r.Uint64()) * s.wait
			}
			left -= float64(end-at) * steps
		case left < s.strength[node]*steps:
			for ; at < end; at++ {
				if left -= s.weight[at] * steps; left < 0 {
					kept = append(kept, s.to[at])
					left = exponential(r.Uint64()) * s.wait
				}
			}
		default:
			left -= s.strength[node] * steps
		}
	}
	s.sample.Start[len(s.start)-1] = int32(len(kept))
	*stream, s.sample.To = r, kept
	return &s.sample
}

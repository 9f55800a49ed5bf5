package spread

import "spreadlab/core/random"

// Sample is one draw of who would infect whom. The outbreak from any set of nodes, with any
// others immune, is distributed as what that set reaches along the sample's arcs.
type Sample struct {
	// The arcs out of i are To[Start[i]:Start[i+1]].
	Start, To []int32
}

// Out returns the nodes that node would infect.
func (s *Sample) Out(node int32) []int32 { return s.To[s.Start[node]:s.Start[node+1]] }

// drawAll fills s, whose Start has room for every node, with a sample of the whole graph.
func (t *transmitter) drawAll(stream random.Stream, s *Sample) {
	t.begin(stream)
	t.transmit(0, s.Start[1:])
	s.To = t.hit
}

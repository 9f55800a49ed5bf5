package spread

import (
	"spreadlab/core/graph"
	"spreadlab/core/random"
)

// Cascade is the part of a Sample that some sources reach, numbered in breadth-first order.
// Number 0 is not a node of the graph but a root that points at the sources.
type Cascade struct {
	Sample
	// Nodes gives the graph's node for each number, and Depth its distance from the sources.
	// Both are -1 for the root.
	Nodes, Depth []int32
	// Number gives each node's number: 0 if it is not reached, and -1 if it is immune.
	Number []int32
}

// Grower draws Cascades in time that follows their size. It is not safe for concurrent use.
type Grower struct {
	transmitter
	cascade Cascade
	// For a backward search with μ < 1, key fixes every node's infectious time.
	sharedTimes bool
	key         uint64
}

// NewGrower returns a grower for a model and nodes that have passed Check and CheckNodes.
// If backward, it follows the arcs in reverse, to the nodes that would infect the sources.
func NewGrower(g *graph.Graph, model Model, immune []int32, backward bool) *Grower {
	if backward && model.directed() {
		model.Direction = map[string]string{Along: Against, Against: Along}[model.Direction]
	}
	w := &Grower{
		transmitter: newTransmitter(g, model), sharedTimes: backward && model.Mu < 1,
		cascade: Cascade{Sample{Start: []int32{0}}, []int32{-1}, []int32{-1}, make([]int32, g.Nodes())},
	}
	for _, node := range immune {
		w.cascade.Number[node] = -1
	}
	return w
}

// Grow draws the cascade from sources. It is valid until the next Grow.
func (w *Grower) Grow(stream random.Stream, sources ...int32) *Cascade {
	c := &w.cascade
	number := c.Number
	for _, node := range c.Nodes[1:] {
		number[node] = 0
	}
	w.key = stream.Uint64()
	w.begin(stream)
	w.hit = append(w.hit, sources...)
	nodes, depth, start, to := c.Nodes[:1], c.Depth[:1], c.Start[:1], c.To[:0]
	var end [1]int32
	for head := 0; ; {
		for _, node := range w.hit {
			if number[node] == 0 {
				number[node] = int32(len(nodes))
				nodes, depth = append(nodes, node), append(depth, depth[head]+1)
			}
			if number[node] > 0 {
				to = append(to, number[node])
			}
		}
		start = append(start, int32(len(to)))
		if head++; head == len(nodes) {
			break
		}
		w.hit, w.delay = w.hit[:0], w.delay[:0]
		if w.sharedTimes {
			w.infectors(nodes[head])
		} else {
			w.transmit(nodes[head], end[:])
		}
	}
	c.Nodes, c.Depth, c.Start, c.To = nodes, depth, start, to
	return c
}

// infectors appends the nodes that would infect node. Each has an infectious time of its own, so none can be skipped.
func (w *Grower) infectors(node int32) {
	for at := w.start[node]; at < w.start[node+1]; at++ {
		from := w.to[at]
		exposure := float64(1 + int(exponential(random.Mix(w.key+random.Gamma*uint64(from)))*w.recovery))
		if w.weight != nil {
			exposure *= w.weight[at]
		}
		if w.left < exposure {
			w.hit, w.left = append(w.hit, from), exponential(w.stream.Uint64())*w.wait
		} else {
			w.left -= exposure
		}
	}
}

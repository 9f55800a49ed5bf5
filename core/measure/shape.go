package measure

import "math"

// twoWorkers is how much faster sharded work goes than on one.
const twoWorkers = 1.6

// shape is what the time of a measure depends on. Its methods return nanoseconds.
type shape struct {
	nodes, arcs float64
	// step is the time of a look at a neighbour, which grows as the nodes outgrow the processor's caches.
	step float64
	// These count steps. The sampled ones are for one source.
	triangleSteps, twoStepSteps, ballSteps float64
	searchSteps, sampledSearchSteps        float64
	flowSteps, sampledFlowSteps            float64
	lanczosSteps, coreLanczosSteps         float64
}

func (r *run) shape() *shape {
	s := &shape{nodes: float64(r.g.Nodes()), arcs: float64(len(r.g.Adjacent))}
	s.step = 1.5 * math.Pow(1+s.nodes/30_000, 0.4)
	_, steps := r.lineUpByHubs()
	for _, each := range steps {
		s.twoStepSteps += min(each, 200*s.nodes) // a dense graph is covered early
	}
	parts := r.parts()
	balls := r.ballSteps(parts, 3)
	for _, p := range parts {
		all, together := p.searchSteps(len(p.nodes))
		some, _ := p.searchSteps(min(searchWidth, len(p.nodes)-1))
		for _, node := range p.nodes {
			inner := !isLeaf(r.g, node)
			s.searchSteps += all * float64(oneIf(inner || !together))
			s.ballSteps += balls[node] * float64(oneIf(inner))
		}
		s.sampledSearchSteps += some
	}
	s.lanczosSteps = r.lanczosSteps(parts)
	coreness := r.coreness()
	for node, shell := range coreness {
		s.triangleSteps += float64(r.g.Degree(int32(node))) * shell / 5
	}
	blocks, batch := twoCores(parts, coreness), flowBatch(r.g)
	s.coreLanczosSteps = r.lanczosSteps(blocks)
	// On a large graph the skeleton takes too long to find, and the 2-cores stand in for its blocks.
	if r.g.Edges() <= 1<<19 {
		if k := r.newSkeleton(); k != nil {
			blocks = k.blocks
		}
	}
	for _, b := range blocks {
		s.flowSteps += b.flowSteps(batch, len(b.nodes)) * float64(len(b.nodes))
		s.sampledFlowSteps += b.flowSteps(batch, max(1, len(b.nodes)-1))
	}
	return s
}

// lanczosSteps guesses from the depth of each part: the deeper it is, the closer its eigenvalues.
func (r *run) lanczosSteps(parts []part) (steps float64) {
	for _, p := range parts {
		products := min(len(p.nodes), 25+p.depth)
		if p.arcs == len(p.nodes)*int(r.maxDegree(p.nodes)) {
			products = 1 // all ones is the answer
		}
		steps += float64(products) * float64(p.arcs+4*len(p.nodes)) / 2
	}
	return steps
}

func (s *shape) passes(count float64) float64  { return count * s.step * (s.arcs + 5*s.nodes) }
func (s *shape) sharded(steps float64) float64 { return steps * s.step / twoWorkers }

func (s *shape) triangles() float64        { return s.passes(4) + s.step*s.triangleSteps }
func (s *shape) twoSteps() float64         { return s.passes(8) + s.sharded(s.twoStepSteps) }
func (s *shape) threeSteps() float64       { return s.passes(15) + s.sharded(s.ballSteps) }
func (s *shape) allDistances() float64     { return s.passes(10) + s.sharded(s.searchSteps) }
func (s *shape) sampledDistances() float64 { return s.sharded(s.sampledSearchSteps) }
func (s *shape) allPaths() float64         { return s.passes(30) + s.sharded(s.flowSteps) }
func (s *shape) sampledPaths() float64     { return s.sharded(s.sampledFlowSteps) }

package measure

import (
	"slices"
	"sync/atomic"

	"spreadlab/core/graph"
)

// skeleton is the part of a graph that betweenness has to search (after Sarıyüce et al. 2013): its
// blocks, in each of which twins, that is nodes with the same other neighbours, are merged into one class.
type skeleton struct {
	// g links the classes. They are numbered block by block, near ones together.
	g      *graph.Graph
	blocks []part
	// size counts the twins in each class, and reach the nodes that enter the block through them.
	size, reach []float64
	members     []member
	// settled is each node's betweenness from the pairs that it cuts apart, and from pairs of twins.
	settled []float64
}

type (
	member      struct{ node, class int32 }
	skeletonKey struct{}
)

// skeleton returns the skeleton that this worker keeps for the graph, or nil if cancelled.
func (r *run) skeleton() *skeleton {
	kept := graph.Derive(r.g, skeletonKey{}, func() *atomic.Pointer[skeleton] { return new(atomic.Pointer[skeleton]) })
	if kept.Load() == nil {
		kept.CompareAndSwap(nil, r.newSkeleton())
	}
	return kept.Load()
}

// newSkeleton takes O(N + E).
func (r *run) newSkeleton() *skeleton {
	b := r.splitBlocks()
	whole := r.g
	r.g = b.g
	defer func() { r.g = whole }()
	twinsOf, parts := r.twins(), r.parts()
	for i := range parts {
		parts[i].nodes = slices.DeleteFunc(parts[i].nodes, func(v int32) bool { return twinsOf(v)[0] != v })
	}
	firsts := r.huddled(parts, lanes)
	k := &skeleton{g: r.among(firsts), settled: b.separated}
	for class := 0; class < len(firsts) && r.spend(4); class++ {
		k.addClass(b, int32(class), twinsOf(firsts[class]))
	}
	if r.err != nil {
		return nil
	}
	class := int32(0)
	for _, p := range parts {
		p.arcs = int(k.g.Start[int(class)+len(p.nodes)] - k.g.Start[class])
		for i := range p.nodes {
			p.nodes[i] = class
			class++
		}
		k.blocks = append(k.blocks, p)
	}
	return k
}

// among returns the graph among the given nodes, numbered in that order.
func (r *run) among(nodes []int32) *graph.Graph {
	number := make([]int32, r.g.Nodes()) // from 1
	for i, node := range nodes {
		number[node] = int32(i) + 1
	}
	return r.assemble(len(nodes), func(add func(row, column int32)) {
		for i := 0; i < len(nodes) && r.spend(int(r.g.Degree(nodes[i]))); i++ {
			r.fetchAhead(nodes, i)
			for _, v := range r.g.Neighbors(nodes[i]) {
				if number[v] != 0 {
					add(number[v]-1, int32(i))
				}
			}
		}
	})
}

func (k *skeleton) addClass(b blocks, class int32, twins []int32) {
	var reach, pairs float64
	for _, twin := range twins {
		k.members = append(k.members, member{b.origin[twin], class})
		pairs += reach * b.reach[twin]
		reach += b.reach[twin]
	}
	k.size, k.reach = append(k.size, float64(len(twins))), append(k.reach, reach)
	// Twins that are not linked meet through each of their neighbours alike.
	neighbors := b.g.Neighbors(twins[0])
	if len(twins) > 1 && !slices.Contains(neighbors, twins[1]) {
		for _, v := range neighbors {
			k.settled[b.origin[v]] += pairs / float64(len(neighbors))
		}
	}
}

// twins returns a function that lists a node's class, in O(N + E). No node has both linked and unlinked twins.
func (r *run) twins() func(node int32) []int32 {
	unlinked, linked := newPartition(r.g.Nodes()), newPartition(r.g.Nodes())
	var closed []int32
	r.sweep(func(node int32, neighbors []int32) {
		closed = append(append(closed[:0], neighbors...), node)
		unlinked.split(neighbors)
		linked.split(closed)
		r.spend(6 * len(neighbors))
	})
	return func(node int32) []int32 {
		if twins := unlinked.fellows(node); len(twins) > 1 {
			return twins
		}
		return linked.fellows(node)
	}
}

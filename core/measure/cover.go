package measure

import "spreadlab/core/graph"

// cover is a union of neighbourhoods. A node is in it if its stamp is current or pinned. A
// stamp is one byte, so that those of a million nodes stay in the processor's cache.
type cover struct {
	g       *graph.Graph
	stamps  []uint8
	current uint8
	// stamped lists the nodes whose neighbours were added since the last wipe.
	stamped      []int32
	stampedCount int
	// weights is nil if every node weighs 1.
	weights    []int32
	everything int
	// pinned lists the nodes kept for a stack of hubs, and pins the state before each hub.
	pinned       []int32
	pinnedWeight int
	pins         []pin
	fetched      int32
}

type pin struct{ nodes, weight int }

const pinnedStamp = 255

func newCover(g *graph.Graph, weights []int32) *cover {
	c := &cover{g: g, stamps: make([]uint8, g.Nodes()), everything: g.Nodes()}
	if len(weights) > 0 {
		c.weights, c.everything = weights, 0
		for _, w := range weights {
			c.everything += int(w)
		}
	}
	return c
}

func (c *cover) weigh(nodes []int32) int {
	if c.weights == nil {
		return len(nodes)
	}
	total := 0
	for _, v := range nodes {
		total += int(c.weights[v])
	}
	return total
}

func (c *cover) pin(hub int32) {
	before := len(c.pinned)
	c.pins = append(c.pins, pin{before, c.pinnedWeight})
	for _, v := range c.g.Neighbors(hub) {
		if c.stamps[v] != pinnedStamp {
			c.stamps[v], c.pinned = pinnedStamp, append(c.pinned, v)
		}
	}
	c.pinnedWeight += c.weigh(c.pinned[before:])
}

func (c *cover) unpinTo(depth int) {
	if depth == len(c.pins) {
		return
	}
	before := c.pins[depth]
	for _, v := range c.pinned[before.nodes:] {
		c.stamps[v] = 0
	}
	c.pins, c.pinned, c.pinnedWeight = c.pins[:depth], c.pinned[:before.nodes], before.weight
}

// reset empties the cover of all but the pinned nodes. When the stamps run out it wipes them, the cheaper way.
func (c *cover) reset() {
	if c.current++; c.current < pinnedStamp {
		return
	}
	if c.stampedCount < len(c.pinned)+len(c.stamps)/32 {
		for _, node := range c.stamped {
			for _, v := range c.g.Neighbors(node) {
				if c.stamps[v] != pinnedStamp {
					c.stamps[v] = 0
				}
			}
		}
	} else {
		clear(c.stamps)
		for _, v := range c.pinned {
			c.stamps[v] = pinnedStamp
		}
	}
	c.current, c.stamped, c.stampedCount = 1, c.stamped[:0], 0
}

// around returns node's two-step sum, given those of its hubs that are not pinned.
func (c *cover) around(node int32, hubs []int32, beyond bool) int {
	neighbors := c.g.Neighbors(node)
	if len(neighbors) == 0 {
		return 0
	}
	c.reset()
	c.fetched += touchRows(c.g.Start, c.g.Adjacent, neighbors)
	total, leftOut := c.pinnedWeight, c.weigh([]int32{node})
	if beyond {
		total, leftOut = total+c.add(node), leftOut+c.weigh(neighbors)
	}
	// In a dense graph a few hubs cover everything.
	for i := 0; i < len(hubs) && total < c.everything; i++ {
		total += c.add(hubs[i])
	}
	for _, v := range neighbors {
		if c.g.Degree(v) < hubDegree {
			total += c.add(v)
		}
	}
	return total - leftOut
}

// add puts node's neighbours in the cover, and returns the weight of those that are new.
func (c *cover) add(node int32) int {
	nodes := c.g.Neighbors(node)
	c.stamped, c.stampedCount = append(c.stamped, node), c.stampedCount+len(nodes)
	stamps, current, added, i := c.stamps, int(c.current), 0, 0
	if weights := c.weights; weights != nil {
		for _, v := range nodes {
			added += int(weights[v]) & raise(&stamps[v], current)
		}
		return added
	}
	for ; i+4 <= len(nodes); i += 4 {
		four := (*[4]int32)(nodes[i:])
		added -= raise(&stamps[four[0]], current) + raise(&stamps[four[1]], current) + raise(&stamps[four[2]], current) + raise(&stamps[four[3]], current)
	}
	for _, v := range nodes[i:] {
		added -= raise(&stamps[v], current)
	}
	return added
}

// raise lifts a stamp to current. It returns −1 if the stamp was lower, and else 0.
func raise(stamp *uint8, current int) int {
	behind := int(*stamp) - current
	lower := behind >> 63
	*stamp -= uint8(behind & lower)
	return lower
}

package measure

import (
	"math"

	"spreadlab/core/graph"
)

// cover is a union of neighbourhoods. A node is in it if its stamp is current or pinned.
type cover struct {
	g          *graph.Graph
	cells      []coverCell
	stamp      int32
	everything int
	// pinned lists the nodes kept for a stack of hubs, and pins the state before each hub.
	pinned       []int32
	pinnedWeight int
	pins         []pin
}

type (
	coverCell struct{ stamp, weight int32 }
	pin       struct{ nodes, weight int }
)

const pinnedStamp = math.MaxInt32

func (c *cover) pin(hub int32) {
	c.pins = append(c.pins, pin{len(c.pinned), c.pinnedWeight})
	for _, v := range c.g.Neighbors(hub) {
		if cell := &c.cells[v]; cell.stamp != pinnedStamp {
			cell.stamp = pinnedStamp
			c.pinned = append(c.pinned, v)
			c.pinnedWeight += int(cell.weight)
		}
	}
}

func (c *cover) unpinTo(depth int) {
	if depth == len(c.pins) {
		return
	}
	before := c.pins[depth]
	for _, v := range c.pinned[before.nodes:] {
		c.cells[v].stamp = 0
	}
	c.pins, c.pinned, c.pinnedWeight = c.pins[:depth], c.pinned[:before.nodes], before.weight
}

// around returns node's two-step sum, given those of its hubs that are not pinned.
func (c *cover) around(node int32, hubs []int32, beyond bool) int {
	c.stamp++
	neighbors := c.g.Neighbors(node)
	total := c.pinnedWeight + c.add([]int32{node})
	leftOut := int(c.cells[node].weight)
	if beyond {
		total += c.add(neighbors)
		for _, v := range neighbors {
			leftOut += int(c.cells[v].weight)
		}
	}
	// In a dense graph a few hubs cover everything.
	for i := 0; i < len(hubs) && total < c.everything; i++ {
		total += c.add(c.g.Neighbors(hubs[i]))
	}
	for _, v := range neighbors {
		if c.g.Degree(v) < hubDegree {
			total += c.add(c.g.Neighbors(v))
		}
	}
	return total - leftOut
}

// add puts nodes in the cover, and returns the weight of those that are new.
func (c *cover) add(nodes []int32) int {
	cells, stamp, added := c.cells, int(c.stamp), 0
	for _, v := range nodes {
		cell := &cells[v]
		behind := int(cell.stamp) - stamp
		isNew := behind >> 63
		cell.stamp -= int32(behind & isNew)
		added += int(cell.weight) & isNew
	}
	return added
}

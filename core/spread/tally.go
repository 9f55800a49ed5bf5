package spread

// unroll is how many nodes a hot loop takes at a time: in WebAssembly, going round costs as much as one node.
const unroll = 4

func padded(nodes int) int { return (nodes + unroll - 1) / unroll * unroll }

// tally sums each node's outbreak sizes and their squares. It is exact while runs × nodes < 2³².
type tally struct {
	nodes int
	cells []tallyCell
}

type tallyCell struct{ sum, squares uint64 }

func (c *tallyCell) add(size uint32) {
	c.sum += uint64(size)
	c.squares += uint64(size) * uint64(size)
}

func newTally(nodes int) *tally { return &tally{nodes, make([]tallyCell, padded(nodes))} }

// add counts one run, in which node i reaches size[group[i]] nodes. The length of group is padded.
func (t *tally) add(group []int32, size []uint32) {
	cells := t.cells
	for i := 0; i < len(cells); i += unroll {
		c, of := (*[unroll]tallyCell)(cells[i:i+unroll]), (*[unroll]int32)(group[i:i+unroll])
		c[0].add(size[of[0]])
		c[1].add(size[of[1]])
		c[2].add(size[of[2]])
		c[3].add(size[of[3]])
	}
}

// sums is a tally in half the bytes. Scatter is the sum of squared distances from the mean.
type sums struct {
	Sum     []uint32
	Scatter []float32
}

func (t *tally) sums(runs int) sums {
	s := sums{make([]uint32, t.nodes), make([]float32, t.nodes)}
	for node, c := range t.cells[:t.nodes] {
		s.Sum[node], s.Scatter[node] = uint32(c.sum), float32(float64(uint64(runs)*c.squares-c.sum*c.sum)/float64(runs))
	}
	return s
}

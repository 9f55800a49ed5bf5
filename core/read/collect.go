package read

import (
	"cmp"
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// collector gathers nodes and edges as a format lists them.
type collector struct {
	// names holds the ids as they are written.
	names    lex.Names
	from, to []int32
	lines    lineIndex
	directed bool
	// mutual lists, in rising order, the edges that run both ways if the network is directed.
	mutual []int32
	// symmetric is set when each edge stands for two equal entries of a matrix.
	symmetric bool

	// weights may be shorter than from: an edge that was given none weighs 1.
	weights []float64
	weighed int
	// weightName says where the weights come from.
	weightName string

	// labels are what the nodes are called, where that is not their id. It too may be short.
	labels     []string
	attributes attributeSet
	// sides names the two kinds of node if from and to are different kinds.
	sides [2]string
	// loose is set for formats whose ids may have been through a spreadsheet or a data frame.
	loose bool
	// lineList is set when an edge runs from an infector to a case.
	lineList bool
}

// add lists an edge between two ids.
func (c *collector) add(from, to string, line int) error {
	return c.link(c.names.Number(from), c.names.Number(to), line)
}

// link lists an edge between two nodes.
func (c *collector) link(from, to int32, line int) error {
	c.lines.set(len(c.from), line)
	c.from, c.to = append(c.from, from), append(c.to, to)
	return c.checkSize(line)
}

func (c *collector) checkSize(line int) error {
	switch {
	case len(c.from) > graph.MaxEdges:
		return tooManyEdges(line)
	case len(c.names.List) > graph.MaxNodes:
		return tooManyNodes(line)
	}
	return nil
}

// weigh sets the weight of the latest edge.
func (c *collector) weigh(weight float64) {
	if c.weights == nil {
		c.weights = make([]float64, 0, cap(c.from))
	}
	c.padWeights()
	c.weights[len(c.from)-1] = weight
	c.weighed++
}

func (c *collector) padWeights() {
	for len(c.weights) < len(c.from) {
		c.weights = append(c.weights, 1)
	}
}

// point says whether the latest edge has a direction, in a format where each edge may differ.
func (c *collector) point(directed bool) {
	if directed {
		c.directed = true
	} else {
		c.mutual = append(c.mutual, int32(len(c.from)-1))
	}
}

// keepEdges leaves out the edges that fail a test.
func (c *collector) keepEdges(keep func(edge int) bool) {
	if c.weighed > 0 {
		c.padWeights()
	}
	var lines lineIndex
	var mutual []int32
	runs, kept := c.lines, 0
	for edge := range c.from {
		for len(runs) > 1 && int(runs[1].edge) <= edge {
			runs = runs[1:]
		}
		isMutual := len(c.mutual) > 0 && int(c.mutual[0]) == edge
		if isMutual {
			c.mutual = c.mutual[1:]
		}
		if !keep(edge) {
			continue
		}
		c.from[kept], c.to[kept] = c.from[edge], c.to[edge]
		lines.set(kept, int(runs[0].line-runs[0].edge)+edge)
		if c.weights != nil {
			c.weights[kept] = c.weights[edge]
		}
		if isMutual {
			mutual = append(mutual, int32(kept))
		}
		kept++
	}
	if c.weights != nil {
		c.weights, c.weighed = c.weights[:kept], max(1, c.weighed-len(c.from)+kept)
	}
	c.from, c.to, c.lines, c.mutual = c.from[:kept], c.to[:kept], lines, mutual
}

// lineIndex remembers the line of each edge, in no space where edges follow each other line by line.
type lineIndex []run

// run is a stretch of edges on lines that follow each other.
type run struct{ edge, line int32 }

func (x *lineIndex) set(edge, line int) {
	if n := len(*x); n == 0 || int((*x)[n-1].line-(*x)[n-1].edge) != line-edge {
		*x = append(*x, run{int32(edge), int32(line)})
	}
}

func (x lineIndex) of(edge int) int {
	after, _ := slices.BinarySearchFunc(x, edge, func(r run, edge int) int {
		return cmp.Or(cmp.Compare(int(r.edge), edge), -1)
	})
	return int(x[after-1].line-x[after-1].edge) + edge
}

// lineOfNode returns the line of the first edge at a node, or 0.
func (c *collector) lineOfNode(node int) int {
	for edge, from := range c.from {
		if int(from) == node || int(c.to[edge]) == node {
			return c.lines.of(edge)
		}
	}
	return 0
}

// attributeSet holds what a file says about its nodes. A column may be shorter than the list of nodes.
type attributeSet struct {
	columns []graph.Attribute
	cells   int
	// full is set once an attribute had to be left out.
	full bool
}

func (s *attributeSet) index(name string) int {
	return slices.IndexFunc(s.columns, func(a graph.Attribute) bool { return a.Name == name })
}

// set gives a node a value, and returns the one that it had.
func (s *attributeSet) set(name string, node int32, value string) (previous string) {
	if value == "" || name == "" {
		return ""
	}
	at := s.index(name)
	if at < 0 {
		if len(s.columns) == maxAttributes || s.cells > maxCells {
			s.full = true
			return ""
		}
		at, s.columns = len(s.columns), append(s.columns, graph.Attribute{Name: strings.Clone(name)})
	}
	values := &s.columns[at].Values
	s.cells += max(0, int(node)+1-len(*values))
	*values = padded(*values, int(node)+1)
	previous, (*values)[node] = (*values)[node], value
	return previous
}

// take removes a column and returns its values.
func (s *attributeSet) take(name string) []string {
	at := s.index(name)
	if at < 0 {
		return nil
	}
	values := s.columns[at].Values
	s.columns = slices.Delete(s.columns, at, at+1)
	return values
}

// padded lengthens values with blanks to at least n.
func padded(values []string, n int) []string {
	return append(values, make([]string, max(0, n-len(values)))...)
}

package read

import (
	"slices"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/read/internal/lex"
)

// doubtShortFirstRow asks about a first line of counts that has another length than the rows below it.
func (e *edgeTable) doubtShortFirstRow() error {
	top := e.rows[0]
	if !e.mayStartWithCounts() || len(e.rows) < 3 || len(top.Cells) > 3 || !all(top.Cells, lex.AllDigits) ||
		!all(e.rows[1:], func(r lex.Row) bool { return len(r.Cells) == len(e.rows[1].Cells) && len(r.Cells) != len(top.Cells) }) {
		return nil
	}
	if len(top.Cells) == 3 && top.Cells[0] == top.Cells[1] {
		// The size line of a Matrix Market file that has lost its banner.
		return offer(e.askCounts(top), e.choice("It is a Matrix Market file: keep the isolated nodes too", func(o *Options) { o.Format = "mtx" }))
	}
	largest := slices.Max([]int{declaredCount(top.Cell(0)), declaredCount(top.Cell(1)), declaredCount(top.Cell(2))})
	inRange := func(r lex.Row) bool { return max(declaredCount(r.Cell(0)), declaredCount(r.Cell(1))) <= largest }
	if all(e.rows[1:], inRange) && (!e.whole || slices.Contains(top.Cells, itoa(len(e.rows)-1))) {
		return e.askCounts(top)
	}
	return nil
}

func (e *edgeTable) mayStartWithCounts() bool {
	return e.header == nil && e.konect == "" && e.options.Skip == nil && e.options.Columns == nil
}

func (e *edgeTable) askCounts(top lex.Row) *fault.Error {
	return offer(ambiguous(top.Line, "Line %d, %s, may be a count of the nodes and edges below it, not an edge.", top.Line, quote(strings.Join(top.Cells, " "))),
		e.choice("It is a count: leave it out", func(o *Options) { o.Skip = new(top.Line) }),
		e.choice("It is an edge", func(o *Options) { o.Skip, o.Columns = new(top.Line-1), []Column{1, 2} }))
}

// checkCounts compares the rows that were read with what the top of the file says.
func (e *edgeTable) checkCounts() error {
	rows := len(e.from)
	if top := e.rows[0]; e.mayStartWithCounts() && rows > 3 && e.ends == (pair{to: 1}) {
		a, _ := lex.PlainWhole(top.Cell(0))
		b, _ := lex.PlainWhole(top.Cell(1))
		c, _ := lex.PlainWhole(top.Cell(2))
		two := len(top.Cells) == 2 && top.Data == ""
		if two && (b == rows-1 && e.mayCountNodes(a, false) || a == rows-1 && e.mayCountNodes(b, true)) || c == rows-1 && a == b && e.mayCountNodes(a, false) {
			return e.askCounts(top)
		}
	}
	// SNAP counts some undirected edges in both directions.
	if declared := e.declaredEdges(); rows < declared && 2*rows != declared && !is(e.options.KeepZeros, false) {
		return e.miscounted(e.comments[0].Line, declared, rows)
	}
	return nil
}

// mayCountNodes reports whether n could be the number of nodes in the rows after the first.
func (e *edgeTable) mayCountNodes(n int, exactly bool) bool {
	used := make([]bool, len(e.names.List))
	for edge := 1; edge < len(e.from); edge++ {
		used[e.from[edge]], used[e.to[edge]] = true, true
	}
	nodes, highest := 0, 0
	for node, name := range e.names.List {
		if used[node] {
			id, _ := lex.PlainWhole(name)
			nodes, highest = nodes+1, max(highest, id)
		}
	}
	return n == nodes || !exactly && n > nodes && n >= highest
}

// declaredEdges reads SNAP's "# Nodes: 7 Edges: 14" and KONECT's "% 14 7 7", or returns 0.
func (e *edgeTable) declaredEdges() int {
	for line := range strings.Lines(e.commentText()) {
		words := strings.Fields(strings.TrimLeft(line, "#% "))
		switch {
		case len(words) == 4 && words[0] == "nodes:" && words[2] == "edges:":
			words = words[3:]
		case e.konect == "" || len(words) != 3 || !all(words, lex.AllDigits):
			continue
		}
		declared, _ := lex.PlainWhole(words[0])
		return declared
	}
	return 0
}

// miscounted refuses a file that holds another number of entries than it declares.
func (r *reader) miscounted(line, declared, found int) error {
	if r.options.IgnoreCounts {
		r.note("The file declares %d entries but has %d.", declared, found)
		return nil
	}
	cause := "It seems to be cut short."
	if found > declared {
		cause = "It seems to be damaged."
	}
	return offer(unreadable(line, "The file declares %d entries but has %d. %s", declared, found, cause),
		r.choice("It was edited on purpose: read what is there", func(o *Options) { o.IgnoreCounts = true }))
}

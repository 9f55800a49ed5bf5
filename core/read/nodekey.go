package read

import (
	"slices"

	"spreadlab/core/read/internal/lex"
)

// find returns the node that a cell names. Its id may have become 28.0, or have the apostrophe that guards a name such as =a.
func (n *nodeTable) find(cell string) (node int32, found bool) {
	if node, found = n.network.Find(cell); found || cell == "" {
		return node, found
	}
	if digits, whole := lex.WholeID(cell); whole && digits != cell {
		return n.network.Find(digits)
	}
	if cell[0] == '\'' {
		return n.network.Find(cell[1:])
	}
	return 0, false
}

func (n *nodeTable) isNode(cell string) bool {
	_, found := n.find(cell)
	return found
}

// findKey finds the column that names most nodes. The header is then the last row above them that names none.
func (n *nodeTable) findKey() (err error) {
	matches := make([]int, min(n.width, previewColumns))
	for i := range matches {
		matches[i] = countFunc(n.column(i).values.List, n.isNode)
	}
	n.key = slices.Index(matches, slices.Max(matches))
	if number := columnNumber(n.options.Key); number > 0 && number <= n.width {
		n.key = number - 1
	}
	n.takeHeader()
	switch {
	case len(n.rows) == 0:
		return unreadable(0, "The table has a header, but no rows under it.")
	case n.width < 2:
		return unreadable(n.rows[0].Line, "The table has only one column. It needs the names of the nodes and at least one more.")
	case n.options.Key != nil:
		n.key, err = n.findColumn("key", n.options.Key)
		return err
	}
	// Ranks, degrees and row numbers can match numbered nodes as well as their ids do, or better.
	best := 0
	for i := range min(n.width, previewColumns) {
		c := n.column(i)
		found, score := countFunc(c.values.List, n.isNode), 0
		switch {
		case found == 0:
		case c.word != "" && c.word != "index" && withoutNodeWords(c.word) == "" && 4*found >= slices.Max(matches):
			score = 2 + found
		case n.header != nil && (c.word == "" && c.counts() || lex.Has("rank index row", c.word)):
			score = min(1, found/max(1, slices.Max(matches)))
		case 2*found >= slices.Max(matches):
			score = 2
		}
		if score > best {
			best, n.key = score, i
		}
	}
	return nil
}

func (n *nodeTable) takeHeader() {
	searched := n.rows[:min(len(n.rows), titleRows)]
	if n.options.Skip != nil {
		searched = searched[:1]
	}
	usual, _ := commonest(n.rows, func(r lex.Row) int { return r.Filled() })
	first := max(0, slices.IndexFunc(searched, func(r lex.Row) bool {
		return r.Filled() >= min(2, usual) && (r.Width > 1 || usual < 2) || n.isNode(r.Cell(n.key))
	}))
	isHeader := false
	for at := first; at < len(searched) && (!n.isNode(searched[at].Cell(n.key)) || at == first); at++ {
		r := searched[at]
		named := n.isNode(r.Cell(n.key))
		if !named && (n.looksLikeHeader(at) || usesHeaderWords(r)) || named && lex.Has(keyWords, fold(r.Cell(n.key))) && n.looksLikeHeader(at) {
			first, isHeader = at, true
			if r.Filled() >= usual || r.Cell(0) == "" {
				break
			}
		}
	}
	// An unknown first row is a header, unless its cells are like those below.
	if top := n.rows[first]; !isHeader && !n.isNode(top.Cell(n.key)) {
		isHeader = !n.recurs(top) && !slices.ContainsFunc(top.Cells, lex.IsNumber)
	}
	// pandas and R give a single column a header, and its row names none.
	if above := n.rows[max(first-1, 0)]; !isHeader && first > 0 && usual == 2 && (above.Cell(0) == "" || n.namesRows(first-1)) {
		first, isHeader = first-1, true
	}
	if n.options.Header != nil {
		isHeader = *n.options.Header
	}
	if !isHeader && n.options.Header == nil {
		n.header = n.commentedHeader(n.rows[first])
	}
	n.startAt(first, isHeader)
	if isHeader && len(n.rows) > 0 && all(n.rows, func(r lex.Row) bool { return len(r.Cells) == n.headerWidth+1 }) && n.body.Separator != ',' {
		n.header = slices.Insert(n.header, 0, "") // R leaves the row names without a header.
	}
	n.measure()
}

package read

import (
	"math"
	"slices"
	"strings"

	"spreadlab/core/random"
	"spreadlab/core/read/internal/lex"
)

// matrixShape is how a table would be laid out if it were a matrix.
type matrixShape struct {
	// top is the first row of the matrix, below any title.
	top int
	// columnNames is nil unless the top row names the columns.
	columnNames []string
	rowNames    bool
	// plain is set when the table cannot well be anything else.
	plain bool
}

func isMatrixCell(cell string) bool {
	return cell == "" || lex.IsNumber(cell) || lex.IsPlaceholder(cell) || lex.Has("x true false", strings.ToLower(cell))
}

func (t *table) matrixShape() matrixShape {
	var shape matrixShape
	for shape.top < min(len(t.rows)-1, titleRows) && t.rows[shape.top].Filled() < 2 && t.options.Skip == nil {
		shape.top++
	}
	top, below := t.rows[shape.top], t.rows[shape.top+1:]
	if len(top.Cells) < 3 && t.options.Format == "" && (len(top.Cells) < 2 || len(below) != 2 || below[0].Width != 3) {
		return shape
	}
	// The corner may be blank, or hold a word, or be missing.
	labels := top.Cells
	if len(below) > 0 && (top.Cells[0] == "" || below[0].Width <= top.Width && !slices.Contains(top.Cells[:1], below[0].Cell(0))) {
		labels = top.Cells[1:]
	}
	var named, folded lex.Names
	for _, label := range labels {
		named.Number(labelKey(label))
		folded.Number(strings.ToLower(labelKey(label)))
	}
	odd := 0
	for _, r := range below {
		odd += len(r.Cells) - 1 - countFunc(r.Cells[1:], isMatrixCell)
	}
	filled := len(below) > 0 && odd == 0
	matching := countFunc(below, func(r lex.Row) bool { return folded.Has(strings.ToLower(labelKey(r.Cell(0)))) })
	words := !all(top.Cells, isMatrixCell)
	switch {
	case is(t.options.Header, false):
	case len(below) > 0 && odd*8 <= len(below)*len(labels) && len(named.List) == len(labels) && t.column(0).rowsDiffer(len(below)) && matching*2 > len(below) && (words || top.Cells[0] == "" || matching == len(labels) && below[0].Width == top.Width+1) &&
		(len(labels) > 2 || len(below) == 2 && matching == 2) && (matching == len(below) || len(below) == len(labels)) && len(below) <= len(labels):
		return matrixShape{shape.top, labels, true, true}
	case words && filled && all(below, func(r lex.Row) bool { return isMatrixCell(r.Cell(0)) && r.Width == top.Width }) && top.Cells[0] != "" && !is(t.options.TwoMode, true):
		return matrixShape{shape.top, top.Cells, false, t.isGrid(below, 0) &&
			!slices.ContainsFunc(namedPairs(top.Cells), func(p pair) bool { return p.directed || len(below) < top.Width && t.whole })}
	case len(below) > 0 && (words && !all(top.Cells[1:], isMatrixCell) || top.Cells[0] == "" && t.options.Format != "" && top.Width == len(below)+1 || is(t.options.Header, true)):
		return matrixShape{shape.top, labels, true, filled && len(below) == len(labels) && top.Cells[0] == "" && isOneOf("v1 x1", fold(labels[0])) && t.isGrid(below, 1)}
	}
	rows := t.rows[shape.top:]
	shape.rowNames = !isMatrixCell(top.Cells[0])
	first := 0
	if shape.rowNames {
		first = 1
	}
	shape.plain = t.isGrid(rows, first) && t.konectKind() == ""
	return shape
}

// rowsDiffer reports whether the column has at least n values, as the names of n rows would.
func (c *column) rowsDiffer(n int) bool { return len(c.values.List) >= n }

// labelKey makes the name of a row equal to that of its column, though R writes 1 as X1 and "a b" as a.b there.
func labelKey(label string) string {
	if digits, whole := lex.WholeID(strings.TrimPrefix(label, "X")); whole {
		return digits
	}
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(" -'", c) {
			return '.'
		}
		return c
	}, oneLine(label))
}

// isGrid reports whether rows of numbers, from the given column on, look like a square matrix.
func (t *table) isGrid(rows []lex.Row, first int) bool {
	n := rows[0].Width - first
	if len(rows[0].Cells)-first == n-1 && len(rows) == n-1 {
		n-- // A separator ends each row.
	}
	if n < 3 || !all(rows, func(r lex.Row) bool {
		return len(r.Cells) <= n+first && (r.Width >= n+first || r.Line == rows[len(rows)-1].Line && n > 3) && all(r.Cells[first:], isMatrixCell)
	}) {
		return false
	}
	zeros, bits, hollow, symmetric := 0, true, true, len(rows) == n
	for i, r := range rows {
		for j := range n {
			value, _ := lex.ParseNumber(r.Cell(first+j), '.')
			bits, hollow = bits && (value == 0 || value == 1), hollow && (i != j || value == 0)
			symmetric = symmetric && r.Cell(first+j) == rows[j].Cell(first+i)
			if value == 0 {
				zeros++
			}
		}
	}
	if len(rows) == n {
		return hollow || bits || n > 3 && symmetric || n > 5
	}
	// The rest is beyond the sample, or missing.
	return len(rows) > 1 && (bits && n > 3 || n >= 8 && hollow && len(rows) < n) && zeros > 0
}

func (t *table) readMatrix(shape matrixShape) error {
	t.startAt(shape.top, shape.columnNames != nil)
	if shape.rowNames && shape.columnNames != nil {
		t.header = append([]string{""}, shape.columnNames...)
	}
	t.measure()
	if len(t.rows) == 0 {
		return unreadable(0, "The matrix has no rows.")
	}
	m := matrix{table: t, matrixShape: shape, twoMode: is(t.options.TwoMode, true)}
	if shape.rowNames {
		m.first = 1
	}
	if err := m.nameColumns(); err != nil {
		return err
	}
	s := t.body
	if err := t.eachRow(&s, func() error { return m.addRow(&s.Row) }); err != nil {
		return err
	}
	if m.twoMode {
		t.sides = [2]string{"row", "column"}
	} else if m.read != len(m.nodes) {
		problem := unreadable(s.Passed, "The matrix has %s but %s. It may be cut short.", count(len(m.nodes), "column"), count(m.read, "row"))
		return offer(problem, t.choice("Its rows and columns are different kinds of node", func(o *Options) { o.Format, o.TwoMode = "matrix", new(true) }))
	}
	t.settleEntries(!m.twoMode)
	return nil
}

type matrix struct {
	*table
	matrixShape
	twoMode bool
	decimal byte
	// first is the first column of entries, and read counts the rows so far.
	first, read int
	// keys finds the column of a row's name, and nodes the node of a column.
	keys  lex.Names
	nodes []int32
	seen  []bool
}

func (m *matrix) nameColumns() error {
	n := m.width - m.first
	if m.columnNames != nil {
		n = len(m.columnNames)
	} else if width := m.rows[0].Width - m.first; width == len(m.rows) || !m.whole && m.rows[0].Cell(m.rows[0].Width-1) == "" && n < width-1 {
		n = width
	}
	for j := range n {
		name := itoa(j + 1)
		if m.columnNames != nil {
			name = m.columnNames[j]
		}
		if int(m.keys.Number(labelKey(name))) != j || name == "" {
			return unreadable(m.body.Passed, "Column %d of the matrix has no name of its own: %s.", j+m.first+1, quote(name))
		}
		if m.twoMode && m.columnNames != nil {
			m.nodes = append(m.nodes, m.names.Number(name))
			continue
		}
		m.nodes, m.labels = append(m.nodes, m.names.Number(itoa(j+1))), append(m.labels, name)
	}
	m.seen, m.loose = make([]bool, n), m.twoMode
	for j := 0; j < min(n, previewColumns) && m.decimal == 0; j++ {
		m.decimal = m.provenDecimal(m.first + j)
	}
	return nil
}

func (m *matrix) addRow(r *lex.Row) error {
	if r.Marked && r.Width < len(m.nodes) {
		m.tally(commentNote, r.Line)
		return nil
	}
	if len(r.Cells) > m.first+len(m.nodes) || r.Width < m.first+len(m.nodes) && (m.body.Separator == ' ' || m.body.LineEnd(r.Start) == len(m.text)) {
		return unreadable(r.Line, "Line %d has %s, but the matrix has %s.", r.Line, count(r.Width-m.first, "cell"), count(len(m.nodes), "column"))
	}
	node, err := m.rowNode(r)
	if err != nil {
		return err
	}
	m.read++
	for j, cell := range r.Cells[m.first:] {
		if cell == "0" {
			continue
		}
		decimal, err := m.decimalFor(cell, r.Line, &m.decimal)
		if err == nil {
			err = m.addEntry(node, m.nodes[j], cell, decimal, r.Line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *matrix) rowNode(r *lex.Row) (int32, error) {
	name := itoa(m.read + 1)
	if m.rowNames {
		name = r.Cells[0]
	}
	if m.twoMode {
		return m.names.Number(name), nil
	}
	at := m.read
	if m.rowNames && m.columnNames != nil {
		// A row keeps its place if its column differs only by case, or is one of R's V1, V2 and so on.
		key := labelKey(name)
		if m.keys.Has(key) || at >= len(m.nodes) || !strings.EqualFold(key, m.keys.List[at]) && !isOneOf("v1 x1", fold(m.columnNames[0])) {
			at = int(m.keys.Find(key))
		}
	}
	if at < 0 || at >= len(m.nodes) || m.seen[at] {
		problem := unreadable(r.Line, "Row %s of the matrix, on line %d, has no column of its own.", quote(name), r.Line)
		return 0, offer(problem, m.choice("Its rows and columns are different kinds of node", func(o *Options) { o.Format, o.TwoMode = "matrix", new(true) }))
	}
	if m.seen[at] = true; m.rowNames {
		m.labels[at] = name
	}
	return m.nodes[at], nil
}

// addEntry adds an entry of a matrix, unless it is 0 or blank.
func (r *reader) addEntry(from, to int32, cell string, decimal byte, line int) error {
	if cell == "0" || cell == "" {
		return nil
	}
	value, ok := lex.ParseNumber(cell, decimal)
	switch {
	case ok:
	case lex.Has("x true", strings.ToLower(cell)):
		value = 1
	case !isMatrixCell(cell) || lex.IsSpreadsheetError(cell):
		return unreadable(line, "The entry %s on line %d is not a finite number.", quote(cell), line)
	}
	if value == 0 {
		return nil
	}
	err := r.link(from, to, line)
	r.weigh(value)
	return err
}

// settleEntries ends a matrix. Entries that are all 1 are no weights, and only an asymmetric matrix has direction.
func (r *reader) settleEntries(square bool) {
	r.weightName = "the entries"
	if square {
		// Sums of hashes tell whether the entries equal their mirror images, whatever their order.
		var forth, back uint64
		for i, u := range r.from {
			v, weight := uint64(r.to[i]), uint64(0)
			if r.weights != nil {
				weight = random.Mix(math.Float64bits(r.weights[i]))
			}
			forth, back = forth+random.Mix(uint64(u)<<32^v^weight), back+random.Mix(v<<32^uint64(u)^weight)
		}
		if r.directed = forth != back; !r.directed {
			r.keepEdges(func(edge int) bool { return r.from[edge] <= r.to[edge] })
			r.symmetric = true
		}
	}
	if r.options.Weight == false || all(r.weights, func(w float64) bool { return w == 1 }) {
		r.weights, r.weighed = nil, 0
	}
}

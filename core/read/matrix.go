package read

import (
	"math"
	"strings"

	"spreadlab/core/random"
	"spreadlab/core/read/internal/lex"
)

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
	if name == "" {
		return 0, unreadable(r.Line, "The row of the matrix on line %d has no name.", r.Line)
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

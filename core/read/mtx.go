package read

import (
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// market is a Matrix Market file as it is read.
type market struct {
	*reader
	// What the banner says.
	dense, pattern, mirrored, skew bool
	// sized is set once the size line, or its absence, is known.
	sized         bool
	rows, columns int
	// declared is -1 without a size line.
	declared, found, sizeLine int
	// row and column are the place of the next entry of a dense matrix.
	row, column int
}

// readMatrixMarket also takes Network Repository's dialect: one % before the banner, and the size line perhaps commented out.
func (r *reader) readMatrixMarket() error {
	first, _, _ := strings.Cut(strings.TrimSpace(r.text[:min(len(r.text), 200)]), "\n")
	banner := strings.Join(strings.Fields(strings.ToLower(first)), " ")
	m := market{reader: r, declared: -1, dense: lex.Has(banner, "array"), pattern: lex.Has(banner, "pattern"), skew: lex.Has(banner, "skew-symmetric")}
	m.mirrored = m.skew || lex.Has(banner, "symmetric") || lex.Has(banner, "hermitian")
	if lex.Has(banner, "complex") && r.options.Weight != false {
		return offer(unreadable(1, "The entries of the matrix are complex numbers, which cannot be weights."),
			r.choice("Read the network without weights", func(o *Options) { o.Weight = false }))
	}
	s := lex.Scanner{Text: r.text, Separator: ' '}
	err := r.eachRow(&s, func() error {
		if s.Marked {
			return nil
		}
		if !m.sized {
			if m.sized = true; m.dense || len(s.Cells) != 2 {
				return m.readSize(&s.Row)
			}
			r.note("The file has no size line, so it is not known whether it is complete or has isolated nodes.")
		}
		return m.readEntry(&s.Row)
	})
	if err != nil {
		return err
	}
	if m.declared >= 0 && m.found != m.declared {
		if err := r.miscounted(m.sizeLine, m.declared, m.found); err != nil {
			return err
		}
	}
	if !m.pattern && r.weighed > 0 {
		r.padWeights()
	}
	r.symmetric, r.report.TwoMode = m.mirrored, m.rows != m.columns
	r.settleEntries(!m.mirrored && m.rows == m.columns)
	return nil
}

func (m *market) readSize(r *lex.Row) error {
	wanted := 3
	if m.dense {
		wanted = 2
	}
	if len(r.Cells) != wanted || !all(r.Cells, lex.AllDigits) {
		return unreadable(r.Line, "Line %d should give the size of the matrix, but it is %s.", r.Line, quote(strings.Join(r.Cells, " ")))
	}
	m.rows, m.columns, m.declared, m.sizeLine = declaredCount(r.Cell(0)), declaredCount(r.Cell(1)), declaredCount(r.Cell(2)), r.Line
	nodes := m.rows
	if m.rows != m.columns {
		nodes += m.columns
	}
	switch {
	case nodes > graph.MaxNodes:
		return tooManyNodes(r.Line)
	case m.declared > graph.MaxEdges:
		return tooManyEdges(r.Line)
	case m.mirrored && m.rows != m.columns:
		return unreadable(r.Line, "Line %d gives a matrix that is not square, but the banner calls it symmetric.", r.Line)
	case m.dense && m.skew:
		m.declared, m.row = m.rows*(m.rows-1)/2, 1
	case m.dense && m.mirrored:
		m.declared = m.rows * (m.rows + 1) / 2
	case m.dense:
		m.declared = m.rows * m.columns
	}
	if m.declared > len(m.text) && !m.options.IgnoreCounts {
		return m.miscounted(r.Line, m.declared, max(0, strings.Count(lex.Trim(m.text[r.Start:]), "\n")))
	}
	m.names.Declare(nodes)
	if m.rows != m.columns {
		modes := [2]string{"row", "column"}
		for node := range nodes {
			side := min(node/max(m.rows, 1), 1)
			m.labels = append(m.labels, modes[side]+" "+itoa(node-side*m.rows+1))
			m.attributes.set("mode", int32(node), modes[side])
		}
	}
	return nil
}

func (m *market) readEntry(r *lex.Row) error {
	m.found++
	if m.dense {
		row, column := m.row, m.column
		if m.row++; m.row >= m.rows {
			if m.row, m.column = 0, column+1; m.skew {
				m.row = m.column + 1
			} else if m.mirrored {
				m.row = m.column
			}
		}
		if column >= m.columns || row >= m.rows {
			return nil
		}
		return m.addEntry(int32(row), m.columnNode(column), r.Cells[0], '.', r.Line)
	}
	i, okI := lex.PlainWhole(r.Cell(0))
	j, okJ := lex.PlainWhole(r.Cell(1))
	switch {
	case !okI || !okJ:
		return unreadable(r.Line, "Line %d should give a row and a column, but it is %s.", r.Line, quote(strings.Join(r.Cells, " ")))
	case m.declared >= 0 && (i < 1 || j < 1 || i > m.rows || j > m.columns):
		return unreadable(r.Line, "The entry on line %d is outside the %d by %d matrix, whose rows count from 1.", r.Line, m.rows, m.columns)
	}
	from, to := int32(i-1), m.columnNode(j-1)
	if m.declared < 0 {
		from, to = m.names.Number(r.Cells[0]), m.names.Number(r.Cells[1])
	}
	if m.pattern || len(r.Cells) < 3 || len(r.Cells) > 3 && m.options.Weight == false {
		if !m.pattern && m.weighed > 0 && len(r.Cells) < 3 {
			return unreadable(r.Line, "The entry on line %d has no value. The file may be cut short.", r.Line)
		}
		return m.link(from, to, r.Line)
	}
	before := len(m.from)
	err := m.addEntry(from, to, r.Cells[2], '.', r.Line)
	if err == nil && len(m.from) == before {
		m.tally("Entries of 0 were left out.", r.Line)
	}
	return err
}

func (m *market) columnNode(column int) int32 {
	if m.rows != m.columns {
		column += m.rows
	}
	return int32(column)
}

// declaredCount reads a count made of digits. One too large for a number is past every limit.
func declaredCount(digits string) int {
	digits = strings.TrimLeft(digits, "0")
	if len(digits) > 12 {
		return 1 << 40
	}
	n, _ := lex.PlainWhole(digits)
	return n
}

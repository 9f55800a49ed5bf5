package read

import (
	"strings"

	"spreadlab/core/read/internal/lex"
)

const footerNote = "Totals and notes below the table were left out."

// isLast reports whether only blank rows follow r.
func (e *edgeTable) isLast(r *lex.Row) bool {
	rest := e.text[min(len(e.text), e.body.LineEnd(r.Start)+1):]
	return strings.TrimLeft(rest, " \t\r\n,;|\"") == ""
}

// isCut reports whether the file ends in the middle of r.
func (e *edgeTable) isCut(r *lex.Row) bool {
	return e.body.LineEnd(r.Start) == len(e.text) && (len(e.rows) > 3 || len(e.rows) > 1 && !e.ragged) && !e.options.IgnoreCounts &&
		all(e.rows, func(other lex.Row) bool { return other.Line == r.Line || other.Width > r.Width })
}

func (e *edgeTable) isTotal(r *lex.Row) bool {
	return lex.Has(totalWords, fold(r.Cell(0))) && !e.names.Has(r.Cell(0)) && e.isLast(r) &&
		all(r.Cells[1:], func(cell string) bool { return cell == "" || lex.IsNumber(cell) })
}

// checkLength looks at a row that has another number of cells than the table.
func (e *edgeTable) checkLength(r *lex.Row) error {
	switch {
	case e.isCut(r):
		problem := unreadable(r.Line, "The file seems to be cut short: its last line, %d, has only %s.", r.Line, count(r.Width, "cell"))
		if r.Width > max(e.ends.from, e.ends.to) || e.lineList {
			return offer(problem, e.choice("It is complete: read what is there", func(o *Options) { o.IgnoreCounts = true }))
		}
		return problem
	case e.ragged:
	case e.header == nil && len(r.Cells) > e.width:
		return e.askRagged(r.Line)
	case e.header != nil && len(r.Cells) > len(e.header) && !e.hasUnnamedColumns(r):
		if e.body.Separator == ' ' {
			return e.askRagged(r.Line)
		}
		return tooManyCells(r, len(e.header))
	}
	return nil
}

func tooManyCells(r *lex.Row, columns int) error {
	return unreadable(r.Line, "Line %d has %d cells, but the table has %d columns. A name or a number with the separator in it must be in quotes.", r.Line, len(r.Cells), columns)
}

// hasUnnamedColumns reports whether the cells of r beyond the header are columns of their own, not a name or a number split in two.
func (e *edgeTable) hasUnnamedColumns(r *lex.Row) bool {
	if r.Width <= e.headerWidth {
		return true
	}
	if e.body.Separator == ',' && e.weight == len(e.header)-1 && lex.AllDigits(r.Cells[e.weight+1]) {
		return false
	}
	first := e.rows[0].Width
	return r.Width == first && e.rows[len(e.rows)-1].Width == first && len(e.rows) > 1 && (e.body.Separator != ' ' || lex.IsNumber(r.Cells[len(e.header)]))
}

// addHalfRow keeps the node of a row whose other end is blank.
func (e *edgeTable) addHalfRow(r *lex.Row) error {
	if e.isCut(r) {
		return e.checkLength(r)
	}
	if r.Width <= max(e.ends.from, e.ends.to) && !e.lineList {
		problem := unreadable(r.Line, "Line %d has only %s, %s, and so lacks an end of its edge.", r.Line, count(r.Width, "cell"), quote(strings.Join(r.Cells, " ")))
		if e.width == 2 {
			return offer(problem, e.adjacencyChoice())
		}
		return problem
	}
	e.report.Blanks.add(r.Line)
	u, v := int32(-1), int32(-1)
	if from := r.Cell(e.ends.from); from != "" {
		u = e.names.Number(from)
	}
	if to := r.Cell(e.ends.to); to != "" {
		v = e.names.Number(to)
	}
	e.setTraits(r, u, v)
	return e.checkSize(r.Line)
}

// readWaiting reads the rows that start with # or lack an end, now that the other names are known.
func (e *edgeTable) readWaiting(waiting []lex.Place) error {
	if len(waiting) == 0 {
		return nil
	}
	numeric := len(e.names.List) > 0 && areWhole(e.names.List)
	lastEdge := 0
	if len(e.from) > 0 {
		lastEdge = e.lines.of(len(e.from) - 1)
	}
	e.checked = 0
	s := e.body
	for _, place := range waiting {
		s.GoTo(place)
		s.Scan()
		var err error
		switch first := s.Cells[0]; {
		case s.Marked:
			err = e.addMarkedRow(&s.Row, numeric)
		case s.Line > lastEdge && !e.names.Has(first) && !lex.IsNumber(first) && !e.isCut(&s.Row) &&
			(numeric || lex.Has(totalWords, fold(first)) || strings.Contains(first, ": ") || s.Line > lastEdge+1 && s.Filled() == 1 && len(strings.Fields(first)) > 3):
			e.tally(footerNote, s.Line)
		default:
			err = e.addRow(&s.Row)
		}
		if err == nil {
			err = e.checkpoint(s.Start)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addMarkedRow takes a row that starts with # for data when it fits the table.
func (e *edgeTable) addMarkedRow(r *lex.Row, numeric bool) error {
	first, from, to := r.Cells[0], r.Cell(e.ends.from), r.Cell(e.ends.to)
	fits := from != "" && to != "" && (len(r.Cells) == e.width || e.body.Separator != ' ' && len(r.Cells) < e.width || e.ragged && len(r.Cells) < e.width)
	isData := false
	switch bare := first[1:]; {
	case !fits || is(e.options.Comments, true):
	case is(e.options.Comments, false), e.names.Has(first), lex.IsSpreadsheetError(first):
		isData = true
	case numeric:
		isData = min(e.ends.from, e.ends.to) > 0 && e.names.Has(from) || !lex.IsNumber(bare) && lex.IsNumber(to)
	case e.names.Has(bare) && e.names.Has(to):
		return offer(ambiguous(r.Line, "Is line %d an edge that was commented out, or is %s the name of a node?", r.Line, quote(first)),
			e.choice("Lines that start with "+first[:1]+" are comments", func(o *Options) { o.Comments = new(true) }),
			e.choice("They are edges", func(o *Options) { o.Comments = new(false) }))
	default:
		isData = e.body.Separator != ' ' || len(e.from) == 0 || e.names.Has(to) || to[0] == first[0] || to[0] == '@' || e.isHashtagRow(*r)
	}
	if !isData {
		e.tally(commentNote, r.Line)
		return nil
	}
	return e.addRow(r)
}

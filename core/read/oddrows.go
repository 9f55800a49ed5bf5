package read

import "strings"

const footerNote = "Totals and notes below the table were left out."

// isLast reports whether only blank rows follow r.
func (e *edgeTable) isLast(r *row) bool {
	rest := e.text[min(len(e.text), e.body.lineEnd(r.start)+1):]
	return strings.TrimLeft(rest, " \t\r\n,;|\"") == ""
}

// isCut reports whether the file ends in the middle of r.
func (e *edgeTable) isCut(r *row) bool {
	return e.body.lineEnd(r.start) == len(e.text) && len(e.rows) > 1 && !e.ragged &&
		all(e.rows, func(other row) bool { return other.line == r.line || other.width > r.width })
}

func (e *edgeTable) isTotal(r *row) bool {
	return has(totalWords, fold(r.cell(0))) && !e.names.has(r.cell(0)) && e.isLast(r) &&
		all(r.cells[1:], func(cell string) bool { return cell == "" || isNumber(cell) })
}

// checkLength looks at a row that has another number of cells than the table.
func (e *edgeTable) checkLength(r *row) error {
	switch {
	case e.isCut(r):
		return unreadable(r.line, "The file is cut short: its last line, %d, has only %s.", r.line, count(r.width, "cell"))
	case e.ragged:
	case e.header == nil && len(r.cells) > e.width:
		return e.askRagged(r.line)
	case e.header != nil && len(r.cells) > len(e.header) && !e.hasUnnamedColumns(r):
		advice := "A name or a number with the separator in it must be in quotes."
		if e.body.separator == ' ' {
			advice = "If names contain spaces, save the file with commas or tabs."
		}
		return unreadable(r.line, "Line %d has %d cells, but the header has %d. %s", r.line, len(r.cells), len(e.header), advice)
	}
	return nil
}

// hasUnnamedColumns reports whether the cells of r beyond the header are columns of their own, not a name or a number split in two.
func (e *edgeTable) hasUnnamedColumns(r *row) bool {
	if r.width <= e.headerWidth {
		return true
	}
	if e.body.separator == ',' && e.weight == len(e.header)-1 && allDigits(r.cells[e.weight+1]) {
		return false
	}
	first := e.rows[0].width
	return r.width == first && e.rows[len(e.rows)-1].width == first && len(e.rows) > 1 && (e.body.separator != ' ' || isNumber(r.cells[len(e.header)]))
}

// addHalfRow keeps the node of a row whose other end is blank.
func (e *edgeTable) addHalfRow(r *row) error {
	if r.width <= max(e.ends.from, e.ends.to) && (e.isCut(r) || r.width == 1 || !e.lineList) {
		if e.isCut(r) {
			return e.checkLength(r)
		}
		problem := unreadable(r.line, "Line %d has only %s, %s, and so lacks an end of its edge.", r.line, count(r.width, "cell"), quote(strings.Join(r.cells, " ")))
		if e.width == 2 {
			offer(problem, e.adjacencyChoice())
		}
		return problem
	}
	e.report.Blanks.add(r.line)
	u, v := int32(-1), int32(-1)
	if from := r.cell(e.ends.from); from != "" {
		u = e.names.number(from)
	}
	if to := r.cell(e.ends.to); to != "" {
		v = e.names.number(to)
	}
	e.setTraits(r, u, v)
	return e.checkSize(r.line)
}

// readWaiting reads the rows that start with # or lack an end, now that the other names are known.
func (e *edgeTable) readWaiting(waiting []row) error {
	if len(waiting) == 0 {
		return nil
	}
	numeric := len(e.names.list) > 0 && areWhole(e.names.list)
	lastEdge := 0
	if len(e.from) > 0 {
		lastEdge = e.lines.of(len(e.from) - 1)
	}
	e.checked = 0
	s := e.body
	for i := range waiting {
		s.seek(&waiting[i])
		s.scan()
		var err error
		switch first := s.cells[0]; {
		case s.marked:
			err = e.addMarkedRow(&s.row, numeric)
		case s.line > lastEdge && !e.names.has(first) && !isNumber(first) && !e.isCut(&s.row) &&
			(numeric || has(totalWords, fold(first)) || strings.Contains(first, ": ") || s.line > lastEdge+1 && s.filled() == 1 && len(strings.Fields(first)) > 3):
			e.tally(footerNote, s.line)
		default:
			err = e.addRow(&s.row)
		}
		if err == nil {
			err = e.checkpoint(s.start)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addMarkedRow takes a row that starts with # for data when it fits the table.
func (e *edgeTable) addMarkedRow(r *row, numeric bool) error {
	first, from, to := r.cells[0], r.cell(e.ends.from), r.cell(e.ends.to)
	fits := from != "" && to != "" && (len(r.cells) == e.width || e.body.separator != ' ' && len(r.cells) < e.width || e.ragged && len(r.cells) < e.width)
	isData := false
	switch bare := first[1:]; {
	case !fits || is(e.options.Comments, true):
	case is(e.options.Comments, false), e.names.has(first), isSpreadsheetError(first):
		isData = true
	case numeric:
		isData = min(e.ends.from, e.ends.to) > 0 && e.names.has(from) || !isNumber(bare) && isNumber(to)
	case e.names.has(bare) && e.names.has(to):
		return offer(ambiguous(r.line, "Is line %d an edge that was commented out, or is %s the name of a node?", r.line, quote(first)),
			e.choice("Lines that start with "+first[:1]+" are comments", func(o *Options) { o.Comments = new(true) }),
			e.choice("They are edges", func(o *Options) { o.Comments = new(false) }))
	default:
		isData = e.body.separator != ' ' || len(e.from) == 0 || e.names.has(to) || to[0] == first[0] || to[0] == '@' || e.recurs(*r)
	}
	if !isData {
		e.tally(commentNote, r.line)
		return nil
	}
	return e.addRow(r)
}

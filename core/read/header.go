package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"spreadlab/core/read/internal/lex"
)

// A header is looked for among this many rows.
const titleRows = 30

// findHeader takes the titles and the header off the top of the rows.
func (t *table) findHeader() error {
	first, isHeader, err := t.firstRow()
	if err != nil {
		return err
	}
	if t.options.Header != nil {
		isHeader = *t.options.Header
	}
	top := t.rows[first]
	behindMark := !isHeader || !t.namesEnds(top) && !top.Marked && t.options.Header != nil
	if behindMark && !is(t.options.Header, false) {
		if t.header = t.commentedHeader(top); t.header != nil {
			isHeader = false
		}
	}
	t.startAt(first, isHeader)
	if len(t.rows) == 0 {
		return unreadable(top.Line, "The file has a header on line %d, but no rows under it.", top.Line)
	}
	t.alignHeader()
	t.measure()
	return nil
}

// startAt makes rows[first] the top of the table, and counts what stands above it.
func (t *table) startAt(first int, isHeader bool) {
	top := t.rows[first]
	for s := &t.body; s.At < top.Start && s.Scan(); {
		switch {
		case s.Comment != "" || s.Marked:
			t.tally(commentNote, s.Line)
		case len(s.Cells) > 0:
			t.tally("Title lines above the table were left out.", s.Line)
		}
	}
	if first > 0 {
		t.preview.Skip = top.Line - 1
	}
	t.rows = t.rows[first:]
	if isHeader {
		t.header, t.headerWidth, t.rows = slices.Clone(top.Cells), top.Width, t.rows[1:]
		if top.Marked {
			t.header[0] = lex.Trim(t.header[0][1:])
		}
		t.body.Scan()
		t.rows = slices.DeleteFunc(t.rows, func(r lex.Row) bool { return slices.Equal(r.Cells, top.Cells) && !lex.IsNumber(r.Cell(0)) })
	}
	t.body.Cells = nil
}

// firstRow returns the first row of the table proper, and whether it is a header.
func (t *table) firstRow() (first int, isHeader bool, err error) {
	usual, _ := commonest(t.rows, func(r lex.Row) int { return r.Filled() })
	width, _ := commonest(t.rows, func(r lex.Row) int { return r.Width })
	fits := func(r lex.Row) bool { return r.Filled() >= min(2, usual) && (r.Width == width || r.Filled() == usual) }
	isData := func(r lex.Row) bool {
		return t.recurs(r) && (r.Filled() > 1 || usual < 2 || r.Width > 1) || countFunc(r.Cells, lex.IsNumber) > 1 && 2*countFunc(r.Cells, lex.IsNumber) > r.Filled()
	}
	searched := t.rows[:min(len(t.rows), titleRows)]
	if t.options.Skip != nil {
		searched = searched[:1]
	}
	if at := slices.IndexFunc(searched, t.saysDirection); at >= 0 && !is(t.options.Header, false) {
		if t.options.Header == nil && slices.ContainsFunc(searched[:at], func(r lex.Row) bool { return fits(r) && isData(r) }) {
			line := searched[at].Line
			return 0, false, offer(ambiguous(line, "Line %d looks like a header, but the lines above it look like edges.", line),
				t.choice("The table starts at line "+itoa(line), func(o *Options) { o.Skip = new(line - 1) }),
				t.choice("Every line is an edge", func(o *Options) { o.Header = new(false) }))
		}
		return at, true, nil
	}
	first = -1
	for at, r := range searched {
		shaped := fits(r) || r.Cell(0) == "" && r.Width == 2 && width == 2 || r.Filled() >= min(2, usual) && (t.namesEnds(r) || t.namesRows(at))
		if shaped && !is(t.options.Header, false) && t.looksLikeHeader(at) {
			// A title or a row of group names differs from the data too, but the header is nearer to it.
			if next := at + 1; next < len(searched) && !t.namesEnds(r) && searched[next].Filled() >= r.Filled() && t.looksLikeHeader(next) {
				continue
			}
			return at, true, nil
		}
		if first < 0 && (fits(r) || isData(r)) {
			first = at
		}
		if isData(r) {
			break
		}
	}
	first = max(first, 0)
	if t.options.Header != nil || !t.mayBeHeader(first) {
		return first, false, nil
	}
	top := t.rows[first]
	return 0, false, offer(ambiguous(top.Line, "Is line %d a header? %s and %s are found nowhere else in the file.", top.Line, quote(top.Cell(0)), quote(top.Cell(1))),
		t.choice("It names the columns", func(o *Options) { o.Header = new(true) }),
		t.choice("It is an edge", func(o *Options) { o.Header = new(false) }))
}

// saysDirection reports whether a row is a header such as source,target.
func (t *table) saysDirection(r lex.Row) bool {
	if countFunc(r.Cells, lex.IsNumber) > 0 && t.body.Separator == ' ' || r.Filled() < 2 {
		return false
	}
	width, _ := commonest(t.rows[len(t.rows)/2:], func(r lex.Row) int { return r.Width })
	if t.body.Separator == ' ' && r.Width > width && len(t.rows) > 1 {
		return false
	}
	return slices.ContainsFunc(namedPairs(r.Cells), func(p pair) bool {
		return p.directed && p.rest == "" && !t.isElsewhere(r.Cells[p.from], r) && !t.isElsewhere(r.Cells[p.to], r)
	})
}

// namesEnds reports whether a row names two ends, as person1,person2 does unless person3 is a node.
func (t *table) namesEnds(r lex.Row) bool {
	if t.body.Separator == ' ' && r.Width > t.rows[len(t.rows)-1].Width {
		return false
	}
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return isOneOf(infectorWords, fold(cell)) }) ||
		slices.ContainsFunc(namedPairs(r.Cells), func(p pair) bool {
			a, b := r.Cells[p.from], r.Cells[p.to]
			if lex.IsNumber(a) || t.isElsewhere(a, r) || t.isElsewhere(b, r) {
				return false
			}
			others := slices.DeleteFunc(slices.Clone(t.rows), func(o lex.Row) bool { return o.Line <= r.Line || slices.Equal(o.Cells, r.Cells) })
			return p.directed || len(others) > 0 && !slices.ContainsFunc(others, func(o lex.Row) bool { return isSibling(a, o.Cell(p.from)) || isSibling(a, o.Cell(p.to)) })
		})
}

// isSibling reports whether two names are of one series, as n1 and n12 are, or a and c.
func isSibling(a, b string) bool {
	const digits = "0123456789"
	if b == "" || lex.IsNumber(b) {
		return false
	}
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits) || len(a) == len(b) && a[:len(a)-1] == b[:len(b)-1]
}

// namesRows reports whether the rows below rows[at] have a name of their own first, as R writes them.
func (t *table) namesRows(at int) bool {
	return at+1 < len(t.rows) && all(t.rows[at+1:], func(r lex.Row) bool { return r.Width == t.rows[at].Width+1 }) &&
		strings.HasPrefix(t.text[t.rows[at+1].Start:], `"`)
}

// looksLikeHeader reports whether rows[at] plainly differs in kind from the rows below it.
func (t *table) looksLikeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) == 0 {
		return at == 0 && len(top.Cells) > 2 && !slices.ContainsFunc(top.Cells, lex.IsNumber) && countFunc(top.Cells, isHeaderWord) > 1
	}
	if all(top.Cells, func(cell string) bool { return cell == "" || lex.IsNumber(cell) }) {
		return isPandasHeader(top, below)
	}
	contrast := false
	for i, cell := range top.Cells[:min(len(top.Cells), previewColumns)] {
		filled := countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" && !lex.IsPlaceholder(r.Cell(i)) })
		figures := countFunc(below, func(r lex.Row) bool { return lex.IsNumber(r.Cell(i)) || lex.IsMoment(r.Cell(i)) })
		switch {
		case figures == 0 || figures*5 < filled*4:
		case lex.IsNumber(cell) || lex.IsMoment(cell):
			if i < 3 {
				return false
			}
		case cell == "" && i == 0, cell != "" && !lex.IsPlaceholder(cell) && !t.isElsewhere(cell, top):
			contrast = true
		}
	}
	if t.isElsewhere(top.Cell(0), top) && !lex.Has(keyWords, fold(top.Cell(0))) {
		return false
	}
	return contrast || t.namesEnds(top) || !t.recurs(top) && (usesHeaderWords(top) || differsInShape(top, below))
}

// isPandasHeader reports whether a row is the 0,1,2 that pandas puts above columns that have no name.
func isPandasHeader(top lex.Row, below []lex.Row) bool {
	cells := top.Cells
	indexed := cells[0] == ""
	if indexed {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != itoa(i) {
			return false
		}
	}
	return len(cells) > 1 && (indexed && below[0].Cell(0) != "" || all(below, func(r lex.Row) bool { return !lex.IsNumber(r.Cell(0)) && !lex.IsNumber(r.Cell(1)) }))
}

func isHeaderWord(cell string) bool {
	word := strings.TrimRight(fold(cell), "12")
	return len(word) > 1 && (withoutNodeWords(word) == "" || strings.HasSuffix(strings.ToLower(cell), "_id") ||
		lex.Has(traitWords+" "+weightWords+" "+timeWords+" case contact friend ego alter partner", word))
}

// usesHeaderWords leaves out numbered words, since node1 may be a node.
func usesHeaderWords(top lex.Row) bool {
	return slices.ContainsFunc(top.Cells, func(cell string) bool { return isWordy(cell) && isHeaderWord(cell) || strings.EqualFold(cell, "id") })
}

// differsInShape reports whether, in two columns, all the names below have a feature that the top row lacks.
func differsInShape(top lex.Row, below []lex.Row) bool {
	features := []func(string) bool{
		func(name string) bool { return strings.ContainsAny(name, "0123456789") },
		func(name string) bool { return strings.ContainsAny(name, "@") },
		func(name string) bool { first, _ := utf8.DecodeRuneInString(name); return unicode.IsUpper(first) },
		func(name string) bool { return name == strings.ToUpper(name) },
	}
	return len(below) >= 4 && slices.ContainsFunc(features, func(feature func(string) bool) bool {
		differing := 0
		for i, cell := range top.Cells[:min(len(top.Cells), previewColumns)] {
			filled := countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" })
			if filled > 1 && !feature(cell) && countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" && feature(r.Cell(i)) }) == filled {
				differing++
			}
		}
		return differing >= 2
	})
}

// mayBeHeader reports whether a row that is not plainly a header could still be one.
func (t *table) mayBeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) < 3 || top.Filled() < 2 || t.recurs(top) || top.Data != "" || t.body.Separator == ' ' && t.isListOfNames() {
		return false
	}
	a, b := top.Cell(0), top.Cell(1)
	numbersBelow := all(below, func(r lex.Row) bool { return lex.IsNumber(r.Cell(0)) && lex.IsNumber(r.Cell(1)) })
	if !numbersBelow && (!isWordy(a) || !isWordy(b) || slices.ContainsFunc(top.Cells, lex.IsNumber)) || lex.IsNumber(a) && lex.IsNumber(b) {
		return false
	}
	rest := t.text[below[0].Start:]
	return t.whole || !containsName(rest, a) && !containsName(rest, b)
}

// containsName reports whether name stands in text between two characters that could part cells.
func containsName(text, name string) bool {
	parts := func(c byte) bool { return strings.IndexByte(" \t\r\n,;|\"", c) >= 0 }
	for at := 0; name != ""; at++ {
		found := strings.Index(text[at:], name)
		if found < 0 {
			break
		}
		at += found
		if end := at + len(name); (at == 0 || parts(text[at-1])) && (end == len(text) || parts(text[end])) {
			return true
		}
	}
	return false
}

// commentedHeader returns the last comment above top that names its columns, or nil.
func (t *table) commentedHeader(top lex.Row) []string {
	for _, c := range slices.Backward(t.comments) {
		if c.Line >= top.Line {
			continue
		}
		s := lex.Scanner{Text: strings.TrimLeft(c.Comment, "#%/ "), Separator: t.body.Separator}
		if !s.Scan() || s.Width != top.Width && len(s.Cells) != len(top.Cells) || slices.ContainsFunc(s.Cells, lex.IsNumber) {
			continue
		}
		last := c.Line == top.Line-1 && s.Separator != ' ' && s.Width > 2 && !strings.ContainsAny(c.Comment, ":.")
		if last || slices.ContainsFunc(namedPairs(s.Cells), func(p pair) bool { return p.rest == "" }) || lex.Has(keyWords, fold(s.Cell(0))) {
			return s.Cells
		}
	}
	return nil
}

// alignHeader gives a name to the column of row names that R's write.table leaves without one.
func (t *table) alignHeader() {
	if t.header == nil || !all(t.rows, func(r lex.Row) bool { return len(r.Cells) <= len(t.header)+1 && r.Width == len(t.header)+1 }) {
		return
	}
	first, second := t.column(0), t.column(1)
	quoted := strings.HasPrefix(t.text[t.rows[0].Start:], `"`)
	if last := t.column(len(t.header)); first.unique && last.filled > 0 && (first.whole() && quoted || first.counts() && (!second.whole() || likeness(second, t.column(2)) > likeness(first, second))) {
		t.header = slices.Insert(t.header, 0, "")
	}
}

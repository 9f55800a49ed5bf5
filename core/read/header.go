package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	behindMark := !isHeader || !t.namesEnds(top) && !top.marked && t.options.Header != nil
	if behindMark && !is(t.options.Header, false) {
		if t.header = t.commentedHeader(top); t.header != nil {
			isHeader = false
		}
	}
	t.startAt(first, isHeader)
	if len(t.rows) == 0 {
		return unreadable(top.line, "The file has a header on line %d, but no rows under it.", top.line)
	}
	t.alignHeader()
	t.measure()
	return nil
}

// startAt makes rows[first] the top of the table, and counts what stands above it.
func (t *table) startAt(first int, isHeader bool) {
	top := t.rows[first]
	for s := &t.body; s.at < top.start && s.scan(); {
		switch {
		case s.comment != "" || s.marked:
			t.tally(commentNote, s.line)
		case len(s.cells) > 0:
			t.tally("Title lines above the table were left out.", s.line)
		}
	}
	if first > 0 {
		t.preview.Skip = top.line - 1
	}
	t.rows = t.rows[first:]
	if isHeader {
		t.header, t.headerWidth, t.rows = slices.Clone(top.cells), top.width, t.rows[1:]
		if top.marked {
			t.header[0] = trim(t.header[0][1:])
		}
		t.body.scan()
		t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return slices.Equal(r.cells, top.cells) && !isNumber(r.cell(0)) })
	}
	t.body.cells = nil
}

// firstRow returns the first row of the table proper, and whether it is a header.
func (t *table) firstRow() (first int, isHeader bool, err error) {
	usual, _ := commonest(t.rows, func(r row) int { return r.filled() })
	width, _ := commonest(t.rows, func(r row) int { return r.width })
	fits := func(r row) bool { return r.filled() >= min(2, usual) && (r.width == width || r.filled() == usual) }
	isData := func(r row) bool {
		return t.recurs(r) && (r.filled() > 1 || usual < 2 || r.width > 1) || countFunc(r.cells, isNumber) > 1 && 2*countFunc(r.cells, isNumber) > r.filled()
	}
	searched := t.rows[:min(len(t.rows), titleRows)]
	if t.options.Skip != nil {
		searched = searched[:1]
	}
	if at := slices.IndexFunc(searched, t.saysDirection); at >= 0 && !is(t.options.Header, false) {
		if t.options.Header == nil && slices.ContainsFunc(searched[:at], func(r row) bool { return fits(r) && isData(r) }) {
			line := searched[at].line
			return 0, false, offer(ambiguous(line, "Line %d looks like a header, but the lines above it look like edges.", line),
				t.choice("The table starts at line "+itoa(line), func(o *Options) { o.Skip = new(line - 1) }),
				t.choice("Every line is an edge", func(o *Options) { o.Header = new(false) }))
		}
		return at, true, nil
	}
	first = -1
	for at, r := range searched {
		if r.filled() >= min(2, usual) && !is(t.options.Header, false) && t.looksLikeHeader(at) && (fits(r) || t.namesEnds(r) || t.namesRows(at)) {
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
	return 0, false, offer(ambiguous(top.line, "Is line %d a header? %s and %s are found nowhere else in the file.", top.line, quote(top.cell(0)), quote(top.cell(1))),
		t.choice("It names the columns", func(o *Options) { o.Header = new(true) }),
		t.choice("It is an edge", func(o *Options) { o.Header = new(false) }))
}

// saysDirection reports whether a row is a header such as source,target.
func (t *table) saysDirection(r row) bool {
	if countFunc(r.cells, isNumber) > 0 && t.body.separator == ' ' || r.filled() < 2 {
		return false
	}
	width, _ := commonest(t.rows[len(t.rows)/2:], func(r row) int { return r.width })
	if t.body.separator == ' ' && r.width > width && len(t.rows) > 1 {
		return false
	}
	return slices.ContainsFunc(namedPairs(r.cells), func(p pair) bool {
		return p.directed && p.rest == "" && !t.isElsewhere(r.cells[p.from], r) && !t.isElsewhere(r.cells[p.to], r)
	})
}

// namesEnds reports whether a row names two ends, as person1,person2 does unless person3 is a node.
func (t *table) namesEnds(r row) bool {
	if t.body.separator == ' ' && r.width > t.rows[len(t.rows)-1].width {
		return false
	}
	return slices.ContainsFunc(r.cells, func(cell string) bool { return isOneOf(infectorWords, fold(cell)) }) ||
		slices.ContainsFunc(namedPairs(r.cells), func(p pair) bool {
			a, b := r.cells[p.from], r.cells[p.to]
			if isNumber(a) || t.isElsewhere(a, r) || t.isElsewhere(b, r) {
				return false
			}
			others := slices.DeleteFunc(slices.Clone(t.rows), func(o row) bool { return o.line <= r.line || slices.Equal(o.cells, r.cells) })
			return p.directed || len(others) > 0 && !slices.ContainsFunc(others, func(o row) bool { return isSibling(a, o.cell(p.from)) || isSibling(a, o.cell(p.to)) })
		})
}

// isSibling reports whether two names are of one series, as n1 and n12 are, or a and c.
func isSibling(a, b string) bool {
	const digits = "0123456789"
	if b == "" || isNumber(b) {
		return false
	}
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits) || len(a) == len(b) && a[:len(a)-1] == b[:len(b)-1]
}

// namesRows reports whether the rows below rows[at] have a name of their own first, as R writes them.
func (t *table) namesRows(at int) bool {
	return at+1 < len(t.rows) && all(t.rows[at+1:], func(r row) bool { return r.width == t.rows[at].width+1 }) &&
		strings.HasPrefix(t.text[t.rows[at+1].start:], `"`)
}

// looksLikeHeader reports whether rows[at] plainly differs in kind from the rows below it.
func (t *table) looksLikeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) == 0 {
		return false
	}
	if all(top.cells, func(cell string) bool { return cell == "" || isNumber(cell) }) {
		return isPandasHeader(top, below)
	}
	contrast := false
	for i, cell := range top.cells[:min(len(top.cells), previewColumns)] {
		filled := countFunc(below, func(r row) bool { return r.cell(i) != "" && !isPlaceholder(r.cell(i)) })
		figures := countFunc(below, func(r row) bool { return isNumber(r.cell(i)) || isMoment(r.cell(i)) })
		switch {
		case figures == 0 || figures*5 < filled*4:
		case isNumber(cell) || isMoment(cell):
			if i < 3 {
				return false
			}
		case cell == "" && i == 0, cell != "" && !isPlaceholder(cell) && !t.isElsewhere(cell, top):
			contrast = true
		}
	}
	if t.isElsewhere(top.cell(0), top) && !has(keyWords, fold(top.cell(0))) {
		return false
	}
	return contrast || t.namesEnds(top) || !t.recurs(top) && (usesHeaderWords(top) || differsInShape(top, below))
}

// isPandasHeader reports whether a row is the 0,1,2 that pandas puts above columns that have no name.
func isPandasHeader(top row, below []row) bool {
	cells := top.cells
	indexed := cells[0] == ""
	if indexed {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != itoa(i) {
			return false
		}
	}
	return len(cells) > 1 && (indexed && below[0].cell(0) != "" || all(below, func(r row) bool { return !isNumber(r.cell(0)) && !isNumber(r.cell(1)) }))
}

func usesHeaderWords(top row) bool {
	return slices.ContainsFunc(top.cells, func(cell string) bool {
		word := fold(cell)
		return len(word) > 1 && (withoutNodeWords(word) == "" || strings.HasSuffix(strings.ToLower(cell), "_id") ||
			has(traitWords+" "+weightWords+" "+timeWords+" case contact friend ego alter partner", word))
	})
}

// differsInShape reports whether all the names below have a feature that the top row lacks.
func differsInShape(top row, below []row) bool {
	features := []func(string) bool{
		func(name string) bool { return strings.ContainsAny(name, "0123456789") },
		func(name string) bool { return strings.ContainsAny(name, "@") },
		func(name string) bool { first, _ := utf8.DecodeRuneInString(name); return unicode.IsUpper(first) },
		func(name string) bool { return name == strings.ToUpper(name) },
	}
	return len(below) >= 4 && slices.ContainsFunc(features, func(feature func(string) bool) bool {
		holds := func(name string) bool { return name == "" || feature(name) }
		return !holds(top.cell(0)) && !holds(top.cell(1)) && all(below, func(r row) bool { return holds(r.cell(0)) && holds(r.cell(1)) })
	})
}

// mayBeHeader reports whether a row that is not plainly a header could still be one.
func (t *table) mayBeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) < 3 || top.filled() < 2 || t.recurs(top) || top.data != "" {
		return false
	}
	a, b := top.cell(0), top.cell(1)
	wordy := func(cell string) bool { return len(cell) > 2 && !strings.ContainsAny(cell, "0123456789") }
	numbersBelow := all(below, func(r row) bool { return isNumber(r.cell(0)) && isNumber(r.cell(1)) })
	if !numbersBelow && (!wordy(a) || !wordy(b) || slices.ContainsFunc(top.cells, isNumber)) || isNumber(a) && isNumber(b) {
		return false
	}
	rest := t.text[below[0].start:]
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
func (t *table) commentedHeader(top row) []string {
	for _, c := range slices.Backward(t.comments) {
		if c.line >= top.line {
			continue
		}
		s := scanner{text: strings.TrimLeft(c.comment, "#%/ "), separator: t.body.separator}
		if !s.scan() || s.width != top.width && len(s.cells) != len(top.cells) || slices.ContainsFunc(s.cells, isNumber) {
			continue
		}
		last := c.line == top.line-1 && s.separator != ' ' && s.width > 2 && !strings.ContainsAny(c.comment, ":.")
		if last || slices.ContainsFunc(namedPairs(s.cells), func(p pair) bool { return p.rest == "" }) || t.options.Key != nil {
			return s.cells
		}
	}
	return nil
}

// alignHeader gives a name to the column of row names that R's write.table leaves without one.
func (t *table) alignHeader() {
	if t.header == nil || !all(t.rows, func(r row) bool { return len(r.cells) <= len(t.header)+1 && r.width == len(t.header)+1 }) {
		return
	}
	first, second := t.column(0), t.column(1)
	quoted := strings.HasPrefix(t.text[t.rows[0].start:], `"`)
	if last := t.column(len(t.header)); first.unique && last.filled > 0 && (first.whole() && quoted || first.counts() && (!second.whole() || likeness(second, t.column(2)) > likeness(first, second))) {
		t.header = slices.Insert(t.header, 0, "")
	}
}

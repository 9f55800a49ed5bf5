package read

import (
	"slices"
	"strings"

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

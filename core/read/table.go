package read

import (
	"slices"
	"strings"
)

// How a table is laid out is decided on its top rows, and checked on all as they are read.
const sampleRows, sampleBytes = 1000, 1 << 20

// table is a text of rows and columns whose separator, title and header are known.
type table struct {
	*reader
	// body stands at the first row after the header.
	body scanner
	// comments are those above the first row.
	comments []row
	// header is nil without one.
	header []string
	// headerWidth counts the empty cells at its end too.
	headerWidth int
	// rows are the first of the body, without blanks and comments. whole says that they are all.
	rows  []row
	whole bool
	// width is the most columns in the header and those rows.
	width int
}

// sample returns up to most rows that have cells, and the comments above the first.
func sample(s *scanner, most int) (rows, comments []row) {
	s.cells = nil
	var block []string
	for start := s.at; len(rows) < most && (s.at-start < sampleBytes || len(rows) < 4) && s.scan(); {
		if len(s.cells) > 0 {
			if cap(block)-len(block) < len(s.cells) {
				block = make([]string, 0, max(256, len(s.cells)))
			}
			block = append(block, s.cells...)
			rows = append(rows, s.row)
			rows[len(rows)-1].cells = block[len(block)-len(s.cells) : len(block) : len(block)]
		}
		if top := len(rows) == 0 || all(rows[:min(len(rows), 20)], func(r row) bool { return r.marked }) && len(rows) < 20; top && len(comments) < sampleRows {
			if s.marked {
				comments = append(comments, row{line: s.line, comment: trim(s.text[s.start:s.lineEnd(s.start)])})
			} else if s.comment != "" {
				comments = append(comments, row{line: s.line, comment: s.comment})
			}
		}
	}
	s.cells = nil
	return rows, comments
}

// newTable splits the top of the text. It takes every row for the body, until findHeader is called.
func (r *reader) newTable() (*table, error) {
	t := &table{reader: r, body: scanner{text: r.text}}
	if r.options.Skip != nil {
		t.body.skip(*r.options.Skip)
		r.preview.Skip = *r.options.Skip
	}
	r.chooseSeparator(&t.body)
	for {
		s := t.body
		t.rows, t.comments = sample(&s, sampleRows)
		t.whole = s.at >= len(s.text)
		if s.err != nil {
			return nil, s.err
		}
		if len(t.rows) == 0 {
			return nil, unreadable(0, "The file is empty but for comments and blank lines.")
		}
		// A title may stand further left than its table.
		margin := len(t.rows[0].cells)
		for i, r := range t.rows {
			if i >= 5 || r.filled() > 1 || i == len(t.rows)-1 {
				margin = min(margin, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
			} else if i == 0 {
				margin = MaxLine
			}
		}
		if margin == 0 || t.body.margin > 0 {
			break
		}
		t.body.margin = margin
	}
	t.dropMarkedRows()
	t.measure()
	return t, nil
}

// dropMarkedRows takes the rows that start with # out of the sample, unless they look like the others.
func (t *table) dropMarkedRows() {
	plain := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return r.marked })
	if len(plain) == len(t.rows) {
		return
	}
	if len(plain) == 0 {
		if !is(t.options.Comments, true) || t.whole {
			return
		}
		plain = t.rows
	}
	width, _ := commonest(plain, func(r row) int { return r.width })
	numeric := len(plain) > 1 && all(plain[1:], func(r row) bool { return isNumber(r.cell(0)) })
	first := plain[0].line
	t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool {
		return r.marked && !is(t.options.Comments, false) &&
			(is(t.options.Comments, true) && r.line != first || r.width != width || numeric || r.line < first && !t.recurs(r))
	})
}

// recurs reports whether some text in a row is found in another row, other than a copy of it.
func (t *table) recurs(r row) bool {
	return slices.ContainsFunc(r.cells[:min(len(r.cells), 8)], func(cell string) bool { return !isNumber(cell) && t.isElsewhere(cell, r) })
}

func (t *table) isElsewhere(cell string, of row) bool {
	return cell != "" && slices.ContainsFunc(t.rows, func(other row) bool {
		return slices.Contains(other.cells, cell) && !slices.Equal(other.cells, of.cells)
	})
}

// measure sets the width and the preview from the header and rows.
func (t *table) measure() {
	t.width = len(t.header)
	for _, r := range t.rows {
		t.width = max(t.width, len(r.cells))
	}
	p := &t.preview
	p.Header, p.Columns, p.Rows = t.header != nil, nil, nil
	for i := range min(t.width, previewColumns) {
		p.Columns = append(p.Columns, t.columnName(i))
	}
	for _, r := range t.rows[:min(len(t.rows), previewRows)] {
		p.Rows = append(p.Rows, PreviewRow{r.line, r.cells})
	}
}

func (t *table) columnName(i int) string {
	if i < len(t.header) && t.header[i] != "" {
		return shorten(t.header[i], previewWidth)
	}
	return "column " + itoa(i+1)
}

// findColumn returns the index of a column that an option names.
func (t *table) findColumn(option string, c Column) (int, error) {
	at := columnNumber(c) - 1
	name, named := c.(string)
	if named {
		if at = slices.Index(t.header, name); at < 0 {
			at = slices.IndexFunc(t.header, func(h string) bool { return strings.EqualFold(oneLine(h), oneLine(name)) })
		}
	}
	if at < 0 || at >= t.width {
		return 0, optionFault("The option %q names column %v, but the table has: %s.", option, c, strings.Join(t.preview.Columns, ", "))
	}
	return at, nil
}

// commentText is all the comments at the top, in lower case.
func (t *table) commentText() string {
	var text strings.Builder
	for _, c := range t.comments {
		text.WriteString(strings.ToLower(c.comment[:min(len(c.comment), 300)]) + "\n")
	}
	return text.String()
}

// readTable reads an edge list or a matrix, or finds the table to be a list of another kind.
func (r *reader) readTable() error {
	t, err := r.newTable()
	if err != nil {
		return err
	}
	open := r.options.Format == "" && r.options.Columns == nil && !r.options.SpacedNames
	switch {
	case r.options.Format == "matrix":
		return t.readMatrix(t.matrixShape())
	case !open:
	case t.isProse():
		return unreadable(0, "This looks like running text, not a table of edges.")
	case t.hasColons():
		return r.setFormat("adjacency").read(r)
	case t.isSIF():
		return r.setFormat("sif").read(r)
	default:
		if shape := t.matrixShape(); shape.plain {
			r.setFormat("matrix")
			return t.readMatrix(shape)
		}
	}
	if err := t.findHeader(); err != nil {
		return err
	}
	return t.readEdges()
}

// isProse tells a read-me from a table, by its little words.
func (t *table) isProse() bool {
	var found names
	words, common := 0, 0
	if _, even := commonest(t.rows, func(r row) int { return r.width }); even == len(t.rows) && len(t.rows) > 2 {
		return false
	}
	for _, r := range t.rows[:min(len(t.rows), 100)] {
		words++
		for word := range strings.FieldsSeq(strings.Join(r.cells, " ")) {
			if words++; len(word) <= 4 && has(commonWords, strings.ToLower(word)) {
				found.number(strings.ToLower(word))
				common++
			}
		}
	}
	_, even := commonest(t.rows, func(r row) int { return r.width })
	return len(found.list) >= 3 && common*10 >= words && (t.body.separator == ' ' || even < 3)
}

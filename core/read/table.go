package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// How a table is laid out is decided on its top rows, and checked on all as they are read.
// Rows of two plain numbers leave little to decide.
const sampleRows, plainRows, sampleBytes = 1000, 50, 1 << 20

// table is a text of rows and columns whose separator, title and header are known.
type table struct {
	*reader
	// body stands at the first row after the header.
	body lex.Scanner
	// comments are those above the first row.
	comments []lex.Row
	// header is nil without one.
	header []string
	// headerWidth counts the empty cells at its end too.
	headerWidth int
	// rows are the first of the body, without blanks and comments. whole says that they are all.
	rows  []lex.Row
	whole bool
	// width is the most columns in the header and those rows.
	width       int
	hasHashtags bool
}

// sample returns up to most rows that have cells, and the comments above the first.
func sample(s *lex.Scanner, most int) (rows, comments []lex.Row) {
	s.Cells = nil
	var block []string
	atTop := true
	for start := s.At; len(rows) < most && (s.At-start < sampleBytes || len(rows) < 4) && s.Scan(); {
		if len(s.Cells) > 0 {
			if cap(block)-len(block) < len(s.Cells) {
				block = make([]string, 0, max(256, len(s.Cells)))
			}
			block = append(block, s.Cells...)
			rows = append(rows, s.Row)
			rows[len(rows)-1].Cells = block[len(block)-len(s.Cells) : len(block) : len(block)]
		}
		if atTop = atTop && (s.Marked || len(s.Cells) == 0) && len(comments) < sampleRows; atTop && (s.Marked || s.Comment != "") {
			comments = append(comments, lex.Row{Line: s.Line, Comment: lex.Trim(s.Text[s.Start:s.LineEnd(s.Start)])})
		}
	}
	s.Cells = nil
	return rows, comments
}

// newTable splits the top of the text. It takes every row for the body, until findHeader is called.
func (r *reader) newTable() (*table, error) {
	t := &table{reader: r, body: lex.Scanner{Text: r.text}}
	if r.options.Skip != nil {
		t.body.Skip(*r.options.Skip)
		r.preview.Skip = *r.options.Skip
	}
	r.chooseSeparator(&t.body)
	for {
		s := t.body
		t.rows, t.comments = sample(&s, plainRows)
		if s.At < len(s.Text) && !all(t.rows, func(r lex.Row) bool { return r.Width == 2 && lex.AllDigits(r.Cell(0)) && lex.AllDigits(r.Cell(1)) }) {
			s = t.body
			t.rows, t.comments = sample(&s, sampleRows)
		}
		t.whole = s.At >= len(s.Text)
		if r.broken = s.Err != nil; r.broken {
			return nil, s.Err
		}
		if len(t.rows) == 0 {
			return nil, unreadable(0, "The file is empty but for comments and blank lines.")
		}
		// A title may stand further left than its table.
		margin := len(t.rows[0].Cells)
		for i, r := range t.rows {
			if i >= 5 || r.Filled() > 1 || i == len(t.rows)-1 {
				margin = min(margin, slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" }))
			} else if i == 0 {
				margin = lex.MaxLine
			}
		}
		if margin == 0 || t.body.Margin > 0 {
			break
		}
		t.body.Margin = margin
	}
	t.dropMarkedRows()
	t.measure()
	return t, nil
}

// dropMarkedRows takes the rows that start with # out of the sample, unless they look like the others.
func (t *table) dropMarkedRows() {
	plain := slices.DeleteFunc(slices.Clone(t.rows), func(r lex.Row) bool { return r.Marked })
	if len(plain) == len(t.rows) {
		return
	}
	if len(plain) == 0 {
		if !is(t.options.Comments, true) || t.whole {
			return
		}
		plain = t.rows
	}
	width, _ := commonest(plain, func(r lex.Row) int { return r.Width })
	numeric := len(plain) > 1 && all(plain[1:], func(r lex.Row) bool { return lex.IsNumber(r.Cell(0)) })
	first := plain[0].Line
	t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(r lex.Row) bool {
		if r.Marked && r.Line < first+titleRows && r.Width == width && len(r.Cell(0)) > 3 &&
			slices.ContainsFunc(namedPairs(r.Cells), func(p pair) bool { return p.rest == "" }) {
			return false // A header.
		}
		return r.Marked && !is(t.options.Comments, false) &&
			(is(t.options.Comments, true) && r.Line != first || r.Width != width || numeric || r.Line < first && !t.recurs(r))
	})
}

// recurs reports whether some text in a row is found in another row, other than a copy of it.
func (t *table) recurs(r lex.Row) bool {
	return slices.ContainsFunc(r.Cells[:min(len(r.Cells), 8)], func(cell string) bool { return !lex.IsNumber(cell) && t.isElsewhere(cell, r) })
}

// isHashtagRow reports whether a row that starts with # has names that others have. Below the sample, one is if any was.
func (t *table) isHashtagRow(r lex.Row) bool {
	if r.Line > t.rows[len(t.rows)-1].Line {
		return t.hasHashtags
	}
	recurs := t.recurs(r)
	t.hasHashtags = t.hasHashtags || recurs
	return recurs
}

func (t *table) isElsewhere(cell string, of lex.Row) bool {
	return cell != "" && slices.ContainsFunc(t.rows, func(other lex.Row) bool {
		return slices.Contains(other.Cells, cell) && !slices.Equal(other.Cells, of.Cells)
	})
}

// measure sets the width and the preview from the header and rows.
func (t *table) measure() {
	t.width = len(t.header)
	for _, r := range t.rows {
		t.width = max(t.width, len(r.Cells))
	}
	p := &t.preview
	p.Header, p.Columns, p.Rows = t.header != nil, nil, nil
	for i := range min(t.width, previewColumns) {
		p.Columns = append(p.Columns, t.columnName(i))
	}
	for _, r := range t.rows[:min(len(t.rows), previewRows)] {
		p.Rows = append(p.Rows, PreviewRow{r.Line, r.Cells})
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
		text.WriteString(strings.ToLower(c.Comment[:min(len(c.Comment), 300)]) + "\n")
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
	var found lex.Names
	words, common := 0, 0
	if _, even := commonest(t.rows, func(r lex.Row) int { return r.Width }); even == len(t.rows) && len(t.rows) > 2 {
		return false
	}
	for _, r := range t.rows[:min(len(t.rows), 100)] {
		words++
		for word := range strings.FieldsSeq(strings.Join(r.Cells, " ")) {
			if words++; len(word) <= 4 && lex.Has(commonWords, strings.ToLower(word)) {
				found.Number(strings.ToLower(word))
				common++
			}
		}
	}
	_, even := commonest(t.rows, func(r lex.Row) int { return r.Width })
	return len(found.List) >= 3 && common*10 >= words && (t.body.Separator == ' ' || even < 3)
}

// eachRow calls visit for the rest of the rows that have cells, and counts the others.
func (r *reader) eachRow(s *lex.Scanner, visit func() error) error {
	for s.Scan() {
		var err error
		switch {
		case s.Comment != "":
			r.tally(commentNote, s.Line)
		case len(s.Cells) == 0:
			r.report.Blanks.add(s.Line)
		default:
			err = visit()
		}
		if err == nil {
			err = r.checkpoint(min(s.At, len(s.Text)))
		}
		if err != nil {
			return err
		}
	}
	return s.Err
}

const commentNote = "Comment lines were left out."

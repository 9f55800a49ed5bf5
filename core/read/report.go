package read

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"spreadlab/core/read/internal/lex"
)

// Report says how a file was read, and what was merged or left out.
type Report struct {
	Name string `json:"name"`
	// Format is an id that Options.Format takes, and FormatName is how people know it.
	Format     string `json:"format"`
	FormatName string `json:"formatName"`
	// Columns names the two ends in an edge list, or the key of a node table.
	Columns []string `json:"columns"`
	// Weight says where the weights came from, and is empty without weights.
	Weight   string `json:"weight"`
	Directed bool   `json:"directed"`
	TwoMode  bool   `json:"twoMode"`
	// Rows counts the edges as the file lists them: those of the network, the loops and the repeats.
	Rows int `json:"rows"`
	// Loops link a node to itself. They are left out, and the node is kept.
	Loops Tally `json:"loops"`
	// Repeats name a pair that an earlier row named, either way round. They are merged with it.
	Repeats Tally `json:"repeats"`
	// Blanks are rows that are empty or lack an end.
	Blanks  Tally    `json:"blanks"`
	Notes   []Note   `json:"notes"`
	Preview *Preview `json:"preview"`
}

// listed is how many lines or names a report gives of each kind.
const listed = 20

// Tally counts the rows of one kind.
type Tally struct {
	Count int `json:"count"`
	// Lines are where the first 20 are.
	Lines []int `json:"lines"`
}

func (t *Tally) add(line int) {
	t.Count++
	if len(t.Lines) == listed && line >= t.Lines[listed-1] {
		return
	}
	if at, found := slices.BinarySearch(t.Lines, line); !found {
		t.Lines = slices.Insert(t.Lines, at, line)
		t.Lines = t.Lines[:min(len(t.Lines), listed)]
	}
}

// Note is something else that was left out or reinterpreted. One about the whole file has a count of 0.
type Note struct {
	Message string `json:"message"`
	Tally
}

func (r *reader) note(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, Note{Message: fmt.Sprintf(format, args...)})
}

// tally counts a line under the note with the given message.
func (r *reader) tally(message string, line int) {
	notes := &r.report.Notes
	at := slices.IndexFunc(*notes, func(n Note) bool { return n.Message == message })
	if at < 0 {
		at, *notes = len(*notes), append(*notes, Note{Message: message})
	}
	(*notes)[at].add(line)
}

// Preview is the top of a file as the reader saw it, and the settings that it had arrived at.
type Preview struct {
	// Members and Sheets are the parts to choose from in an archive and a workbook.
	Members   []string `json:"members"`
	Member    string   `json:"member"`
	Sheets    []string `json:"sheets"`
	Sheet     string   `json:"sheet"`
	Encoding  string   `json:"encoding"`
	Format    string   `json:"format"`
	Separator string   `json:"separator"`
	// Skip is the number of lines above the table.
	Skip   int  `json:"skip"`
	Header bool `json:"header"`
	// Columns has a name for each column of a table, and is empty when Rows are whole lines.
	Columns []string     `json:"columns"`
	Rows    []PreviewRow `json:"rows"`
	// Ends (or the key of a node table) and Weight are column numbers from 1. Weight is 0 without one.
	Ends   []int `json:"ends"`
	Weight int   `json:"weight"`
	// EdgeAttributes are the numbers on the edges that could serve as weights, outside tables.
	EdgeAttributes []string `json:"edgeAttributes"`
}

// PreviewRow is one row of a preview.
type PreviewRow struct {
	Line  int      `json:"line"`
	Cells []string `json:"cells"`
}

const previewRows, previewColumns, previewWidth = 12, 64, 120

// showLines previews the top of the text as whole lines.
func (r *reader) showLines() {
	for rest := r.text; rest != "" && len(r.preview.Rows) < previewRows; {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		r.preview.Rows = append(r.preview.Rows, PreviewRow{len(r.preview.Rows) + 1, []string{strings.TrimSuffix(line, "\r")}})
	}
}

// showLine adds a line to the preview, if it lies below the rows that are there.
func (r *reader) showLine(line int) {
	p := &r.preview
	if len(p.Rows) == 0 || line <= p.Rows[len(p.Rows)-1].Line {
		return
	}
	s := lex.Scanner{Text: r.text}
	if s.Skip(line - 1); s.At >= len(s.Text) {
		return
	}
	cells := []string{lex.Trim(s.Text[s.At:s.LineEnd(s.At)])}
	if len(p.Columns) > 0 {
		if s.Separator = p.Separator[0]; s.Scan() {
			cells = s.Cells
		}
		for len(p.Columns) < min(len(cells), previewColumns) {
			p.Columns = append(p.Columns, "column "+itoa(len(p.Columns)+1))
		}
	}
	p.Rows = append(p.Rows, PreviewRow{line, cells})
}

// detached returns a bounded copy that holds none of the file's memory.
func (p Preview) detached() *Preview {
	detach := func(cells []string) []string {
		cells = slices.Clone(cells[:min(len(cells), previewColumns)])
		for i, cell := range cells {
			cells[i] = shorten(cell, previewWidth)
		}
		return cells
	}
	p.Columns, p.EdgeAttributes = detach(p.Columns), detach(p.EdgeAttributes)
	for i, row := range p.Rows {
		p.Rows[i].Cells = detach(row.Cells)
	}
	return &p
}

// shorten returns a valid copy of text, cut to about the given number of bytes.
func shorten(text string, most int) string {
	if len(text) > most {
		for most > 0 && !utf8.RuneStart(text[most]) {
			most--
		}
		text = text[:most] + "…"
	}
	return strings.Clone(strings.ToValidUTF8(text, "\ufffd"))
}

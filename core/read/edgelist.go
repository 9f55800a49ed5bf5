package read

import (
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// edgeTable is a table that lists an edge on each row.
type edgeTable struct {
	*table
	// columns are the first few of the table.
	columns []*column
	ends    pair
	// named is set when the header or the user says which columns the ends are.
	named bool
	// timed is set for a contact list, whose rows are moments.
	timed bool
	// konect is the first word of a KONECT header: sym, asym or bip.
	konect string
	// weight and kind are the columns that give the weight and say "Directed", or -1.
	weight, kind int
	decimal      byte
	// traits are the columns that describe the ends.
	traits []trait
	// ragged is set when a row may have any number of cells.
	ragged bool
}

// readEdges reads a table that has an edge on each row.
func (t *table) readEdges() error {
	e := &edgeTable{table: t, konect: t.konectKind(), weight: -1, kind: -1}
	for i := range min(t.width, previewColumns) {
		e.columns = append(e.columns, t.column(i))
	}
	t.loose = true
	for _, step := range []func() error{e.doubtOneColumn, e.doubtShortFirstRow, e.findEnds, e.describe, e.findWeight, e.doubtTwoMode, e.readRows, e.checkCounts, e.doubtNames} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// konectKind returns the first word of a header such as "% bip unweighted".
func (t *table) konectKind() string {
	if words := strings.Fields(strings.TrimLeft(t.commentText(), "% ")); len(words) > 1 && t.comments[0].Comment[0] == '%' && lex.Has("sym asym bip", words[0]) {
		return words[0]
	}
	return ""
}

// describe records the ends, and finds what the other columns and the comments say about them.
func (e *edgeTable) describe() error {
	e.report.Columns = []string{e.columnName(e.ends.from), e.columnName(e.ends.to)}
	e.preview.Ends = []int{e.ends.from + 1, e.ends.to + 1}
	comments := e.commentText()
	undirected := strings.Contains(comments, "undirected") || e.konect == "sym" || e.konect == "bip"
	e.directed = !undirected && (e.ends.directed || e.lineList || e.konect == "asym" || strings.Contains(comments, "directed graph"))
	e.kind = slices.IndexFunc(e.columns, func(c *column) bool {
		return e.header != nil && c.index != e.ends.from && c.index != e.ends.to && len(c.values.List) <= 6 && slices.ContainsFunc(c.values.List, isUndirected)
	})
	e.directed = e.kind < 0 && (e.directed || slices.ContainsFunc(e.columns, func(c *column) bool { return c.word == "type" && c.values.Has("Directed") }))
	e.timed = e.timed || e.header == nil && e.columns[0].dated() && e.ends.from > 0 || !e.lineList && slices.ContainsFunc(e.columns, func(c *column) bool {
		return lex.Has("t time timestamp ts datetime", c.word) && (c.numeric() || c.dated()) && c.index != e.ends.from && c.index != e.ends.to
	})
	e.ragged = e.ragged || e.konect != "" || (e.header == nil || e.body.Separator == ' ') && e.options.Columns != nil
	e.findTraits()
	return nil
}

func isUndirected(cell string) bool {
	return cell != "Directed" && (cell == "Undirected" || lex.Has("undirected mutual", fold(cell)))
}

func (e *edgeTable) readRows() error {
	if e.options.SpacedNames {
		return e.readSpacedNames()
	}
	e.reserve()
	s := e.body
	// Rows whose meaning depends on the names in the others wait until those are known.
	var waiting []lex.Place
	quick := e.width == 2 && e.ends.from == 0 && s.Margin == 0 && e.columns[0].whole()
	err := e.eachRow(&s, func() error {
		if s.Marked && !e.names.Has(s.Cells[0]) || s.Cell(e.ends.from) == "" || s.Cell(e.ends.to) == "" {
			if len(waiting) == graph.MaxEdges {
				return tooManyEdges(s.Line)
			}
			if s.Marked || e.isLone(&s.Row) {
				waiting = append(waiting, s.Place())
				return nil
			}
		}
		if err := e.addRow(&s.Row); err != nil || !quick {
			return err
		}
		return e.addWholeRows(&s)
	})
	if err != nil {
		return err
	}
	if err := e.readWaiting(waiting); err != nil {
		return err
	}
	for _, t := range e.traits {
		if t.varies {
			e.attributes.take(t.name)
		}
	}
	if len(e.from) == 0 {
		return unreadable(0, "The table has no edges: no row has both %s and %s.", e.report.Columns[0], e.report.Columns[1])
	}
	return nil
}

// reserve makes room for as many rows as the text seems to hold, judging by lines from its middle.
func (e *edgeTable) reserve() {
	middle := e.text[len(e.text)/4:][:min(len(e.text)/2, 1<<14)]
	rows := min(len(e.text)*(strings.Count(middle, "\n")+1)/(len(middle)+1)*9/8, len(e.text)/4, graph.MaxEdges+1)
	e.from, e.to = make([]int32, 0, rows), make([]int32, 0, rows)
}

// addWholeRows takes rows of two whole numbers the quick way, up to the next checkpoint.
func (e *edgeTable) addWholeRows(s *lex.Scanner) error {
	first, line := len(e.from), s.Passed+1
	most := min(first+checkpointBytes/16, cap(e.from), cap(e.to))
	if rows := s.WholeRows(&e.names, e.from[first:most], e.to[first:most]); rows > 0 {
		e.lines.set(first, line)
		e.from, e.to = e.from[:first+rows], e.to[:first+rows]
	}
	return e.checkSize(s.Passed)
}

// isLone reports whether a row that lacks an end may be a footnote or a total.
func (e *edgeTable) isLone(r *lex.Row) bool {
	return r.Cell(0) != "" && r.Filled() <= 2 && !e.names.Has(r.Cell(0)) && (!e.lineList || r.Filled() == 1) || lex.Has(totalWords, fold(r.Cell(0)))
}

func (e *edgeTable) addRow(r *lex.Row) error {
	from, to := r.Cell(e.ends.from), r.Cell(e.ends.to)
	if from == "" || to == "" {
		return e.addHalfRow(r)
	}
	if e.header != nil && e.repeatsHeader(r) {
		e.tally("Rows that repeat the header were left out.", r.Line)
		return nil
	}
	if len(r.Cells) != e.width || len(r.Cells) > len(e.header) && e.header != nil {
		if err := e.checkLength(r); err != nil {
			return err
		}
	}
	if r.Start > len(e.text)-1000 && e.isTotal(r) {
		e.tally(footerNote, r.Line)
		return nil
	}
	u, v := e.names.Number(from), e.names.Number(to)
	if err := e.link(u, v, r.Line); err != nil {
		return err
	}
	if e.kind >= 0 {
		e.point(!isUndirected(r.Cell(e.kind)))
	}
	if e.traits != nil {
		e.setTraits(r, u, v)
	}
	switch {
	case e.weight >= 0:
		return e.weighRow(r, r.Cell(e.weight))
	case e.timed:
		e.weigh(1)
	case r.Data != "":
		return e.weighByData(r)
	}
	return nil
}

func (e *edgeTable) repeatsHeader(r *lex.Row) bool {
	last := len(e.header) - 1
	return len(r.Cells) == last+1 && r.Cells[last] == e.header[last] && !lex.IsNumber(r.Cells[last]) &&
		slices.Equal(r.Cells[1:], e.header[1:]) && strings.TrimLeft(r.Cells[0], "\ufeff#") == e.header[0]
}

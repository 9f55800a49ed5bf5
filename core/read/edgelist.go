package read

import (
	"slices"
	"strings"

	"spreadlab/core/graph"
)

// readEdges reads a table that has an edge on each row.
func (t *table) readEdges() error {
	e := &edgeTable{table: t, konect: t.konectKind(), weight: -1, kind: -1}
	for i := range min(t.width, previewColumns) {
		e.columns = append(e.columns, t.column(i))
	}
	t.loose = true
	for _, step := range []func() error{e.doubtShortFirstRow, e.findEnds, e.describe, e.findWeight, e.doubtTwoMode, e.readRows, e.checkCounts, e.doubtNames} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// konectKind returns the first word of a header such as "% bip unweighted".
func (t *table) konectKind() string {
	if words := strings.Fields(strings.TrimLeft(t.commentText(), "% ")); len(words) > 1 && t.comments[0].comment[0] == '%' && has("sym asym bip", words[0]) {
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
		return e.header != nil && c.filled > 0 && all(c.values.list, func(v string) bool { return has("directed undirected", strings.ToLower(v)) })
	})
	if e.kind >= 0 {
		e.directed = false
	}
	e.timed = e.timed || !e.lineList && slices.ContainsFunc(e.columns, func(c *column) bool {
		return has("t time timestamp ts datetime", c.word) && (c.numeric() || c.dated()) && c.index != e.ends.from && c.index != e.ends.to
	})
	e.ragged = e.ragged || e.konect != "" || e.header == nil && (e.options.Columns != nil || e.options.Format != "")
	e.findTraits()
	return nil
}

// trait is an attribute of the nodes, and the columns that give it for each end (or -1).
type trait struct {
	name     string
	from, to int
	// varies is set once a node has had two values, which shows the columns to be about the edges.
	varies bool
}

// findTraits finds the columns of a line list, and pairs of columns such as the two roles in a contact list.
func (e *edgeTable) findTraits() {
	add := func(name string, from, to int) {
		if from != e.ends.from && from != e.ends.to && to != e.ends.from && to != e.ends.to &&
			!slices.ContainsFunc(e.traits, func(t trait) bool { return t.name == name }) {
			e.traits = append(e.traits, trait{name: name, from: from, to: to})
		}
	}
	after := max(e.ends.from, e.ends.to) + 1
	switch {
	case e.options.SpacedNames:
	case e.lineList:
		for i, name := range e.header[:min(len(e.header), maxAttributes)] {
			add(name, -1, i)
		}
	case e.header != nil:
		for _, p := range namedPairs(e.header) {
			if !p.directed && e.ends.from > e.ends.to {
				p.from, p.to = p.to, p.from
			}
			if name := commonPart(e.header[p.from], e.header[p.to], p.rest); name != "" && e.determines(e.ends, p) {
				add(name, p.from, p.to)
			}
		}
	case e.timed && len(e.columns) == after+2 && !e.columns[after].numeric():
		add("group", after, after+1)
	}
}

// commonPart returns the words that two headers share: "role" for source_role and target_role.
func commonPart(a, b, rest string) string {
	words := func(header string) []string {
		return strings.FieldsFunc(header, func(c rune) bool { return strings.ContainsRune(" _-.", c) })
	}
	common := strings.Join(slices.DeleteFunc(words(a), func(word string) bool { return !slices.Contains(words(b), word) }), " ")
	if common == "" && len(rest) == 1 {
		return "group"
	} else if common == "" {
		return rest
	}
	return common
}

func (e *edgeTable) readRows() error {
	if e.options.SpacedNames {
		return e.readSpacedNames()
	}
	e.reserve()
	s := e.body
	// Rows whose meaning depends on the names in the others wait until those are known.
	var waiting []row
	quick := e.width == 2 && e.ends.from == 0 && s.margin == 0 && e.columns[0].whole()
	err := e.eachRow(&s, func() error {
		if s.marked && !e.names.has(s.cells[0]) || s.cell(e.ends.from) == "" || s.cell(e.ends.to) == "" {
			if len(waiting) == graph.MaxEdges {
				return tooManyEdges(s.line)
			}
			if s.marked || e.isLone(&s.row) {
				waiting = append(waiting, row{line: s.line, start: s.start})
				return nil
			}
		}
		if err := e.addRow(&s.row); err != nil || !quick {
			return err
		}
		e.addWholeRows(&s)
		return e.checkSize(s.passed)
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

// isLone reports whether a row that lacks an end may be a footnote or a total.
func (e *edgeTable) isLone(r *row) bool {
	return r.cell(0) != "" && r.filled() <= 2 && !e.names.has(r.cell(0)) && !e.lineList || has(totalWords, fold(r.cell(0)))
}

func (e *edgeTable) addRow(r *row) error {
	from, to := r.cell(e.ends.from), r.cell(e.ends.to)
	if from == "" || to == "" {
		return e.addHalfRow(r)
	}
	if e.header != nil && e.repeatsHeader(r) {
		e.tally("Rows that repeat the header were left out.", r.line)
		return nil
	}
	if len(r.cells) != e.width || len(r.cells) > len(e.header) && e.header != nil {
		if err := e.checkLength(r); err != nil {
			return err
		}
	}
	if r.start > len(e.text)-1000 && e.isTotal(r) {
		e.tally(footerNote, r.line)
		return nil
	}
	u, v := e.names.number(from), e.names.number(to)
	if err := e.link(u, v, r.line); err != nil {
		return err
	}
	if e.kind >= 0 {
		e.point(strings.EqualFold(r.cell(e.kind), "directed"))
	}
	if e.traits != nil {
		e.setTraits(r, u, v)
	}
	switch {
	case e.weight >= 0:
		return e.weighRow(r, r.cell(e.weight))
	case e.timed:
		e.weigh(1)
	case r.data != "":
		return e.weighByData(r)
	}
	return nil
}

func (e *edgeTable) repeatsHeader(r *row) bool {
	same := func(i int) bool { return i < len(e.header) && r.cells[i] == e.header[i] }
	return same(e.ends.to) && !isNumber(r.cells[e.ends.to]) && (same(e.ends.from) || r.cells[e.ends.from] == "\ufeff"+e.columnName(e.ends.from))
}

func (e *edgeTable) setTraits(r *row, u, v int32) {
	for i := range e.traits {
		t := &e.traits[i]
		for _, end := range [2]struct {
			node   int32
			column int
		}{{u, t.from}, {v, t.to}} {
			if end.node >= 0 && end.column >= 0 {
				previous := e.attributes.set(t.name, end.node, r.cell(end.column))
				t.varies = t.varies || previous != "" && previous != r.cell(end.column)
			}
		}
	}
}

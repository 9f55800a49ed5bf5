package read

import (
	"slices"
	"strings"
	"unicode"

	"spreadlab/core/fault"
	"spreadlab/core/read/internal/lex"
)

// endsWithoutHeader takes the first two columns, unless the cells tell another story.
func (e *edgeTable) endsWithoutHeader() error {
	if e.isRagged() {
		return e.askRagged(0)
	}
	first, second := e.columns[0], e.columns[1]
	if e.width == 2 {
		if first.whole() && second.whole() {
			return nil
		}
		return e.endsByValues()
	}
	if e.rows[0].Data != "" && e.body.Separator == ' ' {
		return e.askRagged(0)
	}
	if done, err := e.findTimeFirst(); done {
		return err
	}
	third := e.columns[2]
	switch {
	case first.whole() && second.whole():
		if first.unique && e.whole && len(e.rows) > 3 && all(e.columns[1:], func(c *column) bool {
			return likeness(first, c) >= 0.5 && shared(c, first) == len(c.values.List) && e.loops(pair{to: c.index}) == 0
		}) {
			return e.askRagged(0)
		}
		return nil
	case e.width == 3 && all(e.rows, func(r lex.Row) bool { return lex.Has(relationWords, r.Cell(1)) }):
		e.ends = pair{from: 0, to: 2, directed: strings.ContainsAny(e.rows[0].Cell(1), ">→") && e.rows[0].Cell(1) != "<->"}
		return nil
	case e.body.Separator != ' ' || first.dated() || countFunc(e.candidates(), func(c *column) bool { return !c.numeric() }) < 2:
	case shared(first, second) == 0 && !third.numeric() && (e.width > 3 || shared(first, third) == 0):
		return e.askRagged(0)
	}
	if all(e.columns[2:], func(c *column) bool { return c.numeric() || c.dated() || c.filled == 0 }) && !first.numeric() && !second.numeric() && !first.dated() {
		return nil
	}
	return e.endsByValues()
}

// findTimeFirst recognises a contact list, "t i j", and reports whether it has decided.
func (e *edgeTable) findTimeFirst() (done bool, err error) {
	time, i, j := e.columns[0], e.columns[1], e.columns[2]
	later := pair{from: 1, to: 2}
	if !time.numeric() && !time.dated() || i.numeric() != j.numeric() || i.fractional() || j.fractional() || i.dated() || e.loops(later)*10 > len(e.rows) {
		return false, nil
	}
	alike, apart := likeness(i, j), shared(time, i)+shared(time, j) == 0
	plain := !time.whole() || !i.numeric()
	ticks := time.whole() && len(time.values.List) >= 2 && stepOf(time) >= 5 && min(stepOf(i), stepOf(j)) < 5 && e.isSorted()
	epochs := isEpoch(time) && !isEpoch(i) && e.isSorted()
	switch {
	case epochs, alike > 0 && (plain || ticks && (apart || len(time.values.List) > 2)),
		apart && alike >= 0.25 && len(time.values.List) >= 3 && e.isSorted() && (len(j.values.List) > 5 || alike >= 0.6 && e.loops(later) == 0),
		ticks && apart && len(time.values.List) > 5:
		e.ends, e.timed = later, e.isSorted() && !time.counts() || time.dated()
		return true, nil
	case len(time.values.List) < 2 || len(e.rows) < 4 || e.loops(later) > 0 || plain:
	case ticks && apart, time.counts() && !i.unique && alike > 0:
		return true, e.askTimeFirst()
	case len(e.rows) < 6:
	case apart && alike >= 0.25, alike >= 0.4 && (alike > 1.5*likeness(time, i) || e.loops(pair{to: 1}) > 0 && e.isSorted()):
		return true, e.askTimeFirst()
	}
	return false, nil
}

func (e *edgeTable) askTimeFirst() error {
	return offer(ambiguous(0, "Is the first column a time or a row number, or is it a node? The ends of an edge could be in the second and third."),
		e.choice("A time or a row number: link column 2 with column 3", func(o *Options) { o.Columns = []Column{2, 3} }),
		e.choice("A node: link column 1 with column 2", func(o *Options) { o.Columns = []Column{1, 2} }))
}

// isEpoch reports whether a column could be seconds or milliseconds since 1970.
func isEpoch(c *column) bool {
	return c.whole() && all(c.values.List, func(v string) bool { return (len(v) == 10 || len(v) == 13) && v[0] == '1' })
}

// stepOf returns the greatest number that divides all the gaps between a column's values.
func stepOf(c *column) (step int) {
	if len(c.values.List) == 0 {
		return 0
	}
	first, _ := lex.PlainWhole(c.values.List[0])
	for _, value := range c.values.List {
		n, _ := lex.PlainWhole(value)
		for gap := max(n-first, first-n); gap != 0; {
			step, gap = gap, step%gap
		}
	}
	return step
}

// isSorted reports whether the numbers in the first column never fall.
func (t *table) isSorted() bool {
	previous := 0.0
	for i := range t.rows {
		value, ok := lex.ParseNumber(t.rows[i].Cell(0), '.')
		if !ok || i > 0 && value < previous {
			return false
		}
		previous = value
	}
	return true
}

// isRagged reports whether rows differ in length, by cells that could be nodes. It allows any length if they cannot.
func (e *edgeTable) isRagged() bool {
	lengths := func(r lex.Row) bool {
		return len(r.Cells) < e.width && (len(r.Cells) > 1 || r.Line != e.rows[len(e.rows)-1].Line)
	}
	if e.width == 2 || !slices.ContainsFunc(e.rows, lengths) {
		return false
	}
	first, second := e.columns[0], e.columns[1]
	sameKind := func(c *column) bool {
		if first.whole() && second.whole() {
			return c.whole()
		}
		return !c.numeric() && !c.dated() || second.numeric() && c.whole() || e.body.Separator == ' ' && !c.fractional() && second.numbers > 0
	}
	// The cells that every row has are columns, whatever follows them.
	shortest := len(slices.MinFunc(e.rows, func(a, b lex.Row) int { return len(a.Cells) - len(b.Cells) }).Cells)
	e.ragged = !slices.ContainsFunc(e.columns[2:], sameKind) || shortest > 2 && e.body.Separator != ' ' && !sameKind(e.columns[2])
	return !e.ragged
}

// askRagged asks what the cells after the first two mean. The line may be 0.
func (e *edgeTable) askRagged(line int) *fault.Error {
	if at := slices.IndexFunc(e.rows, func(r lex.Row) bool { return len(r.Cells) != len(e.rows[0].Cells) }); line == 0 && at >= 0 {
		line = e.rows[at].Line
	}
	firstTwo := e.choice("An edge list: link only the first two on each line", func(o *Options) { o.Columns = []Column{1, 2} })
	words := slices.ContainsFunc(e.rows, func(r lex.Row) bool {
		return r.Data != "" || strings.ContainsFunc(r.Cell(0)+r.Cell(1), unicode.IsLetter)
	})
	if e.body.Separator != ' ' || !words {
		if line == 0 {
			return offer(ambiguous(0, "Every column holds the same ids. Is this an adjacency list, or edges with more cells after them?"), e.adjacencyChoice(), firstTwo)
		}
		return offer(ambiguous(line, "The rows differ in length, as on line %d. Is this an adjacency list, or edges of which some have a weight or a note?", line), e.adjacencyChoice(), firstTwo)
	}
	question := ambiguous(line, "Names seem to contain spaces, and space is also the separator; or else a line lists more than two nodes. It is best to save the file with commas or tabs.")
	if all(e.rows, func(r lex.Row) bool { return len(r.Cells) > 1 }) {
		question = offer(question, e.choice("Two names on each line: split it where the names recur", func(o *Options) { o.SpacedNames = true }))
	}
	if e.rows[0].Data == "" {
		question = offer(question, e.adjacencyChoice())
		if all(e.rows, func(r lex.Row) bool { return len(r.Cells) != 2 }) && shared(e.columns[0], e.columns[1]) == 0 {
			question = offer(question, e.choice("SIF: the second word is the kind of link", func(o *Options) { o.Format = "sif" }))
		}
	}
	return offer(question, firstTwo)
}

package read

import (
	"cmp"
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// doubtOneColumn refuses a list of full names, which spaces would split into edges.
func (e *edgeTable) doubtOneColumn() error {
	if e.body.Separator == ' ' && e.width > 1 && e.options.Columns == nil && e.options.Header == nil && e.header == nil && e.isListOfNames() {
		return offer(unreadable(0, "No word is found twice, so this looks like one column of names, and an edge needs two."), e.endsChoice(pair{to: 1}))
	}
	return nil
}

// isListOfNames reports whether the table is several rows of words, none of them found twice.
func (t *table) isListOfNames() bool {
	var words lex.Names
	for _, r := range t.rows {
		for _, cell := range r.Cells {
			if words.Has(cell) && cell != strings.ToLower(cell) || strings.ContainsAny(cell, "0123456789") || len(cell) < 2 {
				return false
			}
			words.Number(cell)
		}
	}
	return t.whole && len(t.rows) >= 4 && all(t.rows[1:], func(r lex.Row) bool { return r.Cell(0) != strings.ToLower(r.Cell(0)) })
}

// isWordy reports whether a cell could be a word, and is not a code or an initial.
func isWordy(cell string) bool { return len(cell) > 2 && !strings.ContainsAny(cell, "0123456789") }

// doubtTwoMode asks whether numbered ends with unrelated headers are one kind of node or two.
func (e *edgeTable) doubtTwoMode() error {
	from, to := e.column(e.ends.from), e.column(e.ends.to)
	kinds := [2]string{"left", "right"}
	if a, b := withoutID(from.word), withoutID(to.word); a != "" && b != "" && a != b {
		kinds = [2]string{a, b}
	}
	if is(e.options.TwoMode, true) || e.konect == "bip" {
		e.sides = kinds
	}
	if e.options.TwoMode != nil || e.header == nil || e.lineList || !from.whole() || !to.whole() || e.whole && shared(from, to) == 0 ||
		slices.ContainsFunc(namedPairs(e.header), func(p pair) bool { return p.from+p.to == from.index+to.index }) {
		return nil
	}
	const relations = "friend colleague coworker spouse sibling boss advisor related linked connection follower following followee contact partner neighbor neighbour manager supervisor mentor peer other alter parent"
	isThing := func(kind string) bool {
		return lex.Has(thingWords, strings.TrimSuffix(kind, "s")) || lex.Has(thingWords, kind)
	}
	bothIDs := kinds[0] != from.word && kinds[1] != to.word && kinds[0] != "left"
	loops := e.loops(e.ends)
	if lex.Has(relations, kinds[0]) || lex.Has(relations, kinds[1]) ||
		!isThing(kinds[0]) && !isThing(kinds[1]) && !bothIDs && loops < 2 && (loops == 0 || e.rows[0].Cell(from.index) != e.rows[0].Cell(to.index)) {
		return nil
	}
	a, b := e.columnName(from.index), e.columnName(to.index)
	return offer(ambiguous(0, "Are %s and %s different kinds of node? Both are numbers, so %s 1 and %s 1 would otherwise become one node.", a, b, a, b),
		e.choice("Two kinds of node: keep them apart", func(o *Options) { o.TwoMode = new(true) }),
		e.choice("One kind: the same id is the same node", func(o *Options) { o.TwoMode = new(false) }))
}

func withoutID(folded string) string {
	return cmp.Or(strings.TrimPrefix(strings.TrimSuffix(folded, "id"), "id"), folded)
}

// doubtIncidence asks about a grid of numbers whose rows and columns have different names.
func (e *edgeTable) doubtIncidence() error {
	names, cells := e.columns[0], e.columns[1:]
	if e.width < 3 || !names.unique || !all(cells, func(c *column) bool { return c.numbers == c.filled && !lex.Has(traitWords, c.word) }) ||
		slices.ContainsFunc(namedPairs(e.header), func(p pair) bool { return p.directed || p.from == 0 && p.rest == "" }) {
		return nil
	}
	bits := all(cells, func(c *column) bool { return all(c.values.List, func(v string) bool { return v == "0" || v == "1" }) })
	sparse := all(cells, func(c *column) bool { return c.values.Has("0") || c.filled < len(e.rows) })
	if grid := bits && len(e.rows) > 1 || sparse && !names.whole() && (e.width > 4 || !lex.Has(keyWords, names.word)); !grid {
		return nil
	}
	return offer(ambiguous(0, "This looks like a matrix whose rows and columns are different kinds of node, such as people and events. Is it?"),
		e.choice("Yes: link each row with the columns in which it has a number", func(o *Options) { o.Format, o.TwoMode = "matrix", new(true) }))
}

// doubtStrays looks at a few words among many numbered nodes. Two that are linked only with each other are a stray header or note.
func (e *edgeTable) doubtStrays() error {
	var words []int32
	for node := 0; node < len(e.names.List) && len(words) < 4 && !e.names.ArePlainWholes(); node++ {
		if name := e.names.List[node]; !lex.IsNumber(name) && !lex.IsPlaceholder(name) && !lex.AllDigits(graph.CleanName(name)) {
			words = append(words, int32(node))
		}
	}
	if len(words) == 0 || len(words) > 3 || len(e.names.List) < 4+2*len(words) || e.options.Verbatim {
		return nil
	}
	var edges []int
	for edge := 0; edge < len(e.from) && len(edges) <= len(words); edge++ {
		if slices.Contains(words, e.from[edge]) || slices.Contains(words, e.to[edge]) {
			edges = append(edges, edge)
		}
	}
	if len(edges) == 0 || len(edges) > len(words) {
		return nil
	}
	line, from, to := e.lines.of(edges[0]), e.from[edges[0]], e.to[edges[0]]
	if len(edges) == 1 && len(words) == 2 && slices.Contains(words, from) && slices.Contains(words, to) && !is(e.options.Header, false) {
		return offer(ambiguous(line, "Line %d links %s with %s, but all other nodes are numbers. If it is a header or a note, remove it.", line, quote(e.names.List[from]), quote(e.names.List[to])),
			e.choice("It is an edge", func(o *Options) { o.Verbatim = true }))
	}
	e.note("%s, on line %d, was read as a node, though nearly all others are numbers.", quote(e.names.List[words[0]]), e.lineOfNode(int(words[0])))
	return nil
}

// doubtLists asks about a cell that lists several nodes, such as two possible infectors.
func (e *edgeTable) doubtLists() error {
	for node := 0; node < len(e.names.List) && !e.names.ArePlainWholes() && !e.options.Verbatim; node++ {
		name := e.names.List[node]
		if strings.Contains(name, ";") && all(strings.Split(name, ";"), func(part string) bool { return e.names.Has(lex.Trim(part)) }) {
			line := e.lineOfNode(node)
			return offer(ambiguous(line, "%s on line %d seems to list several nodes. If it does, give each edge a row of its own.", quote(name), line),
				e.choice("It is one name", func(o *Options) { o.Verbatim = true }))
		}
	}
	return nil
}

// doubtNames looks over the names that were read for signs that the rows were not edges.
func (e *edgeTable) doubtNames() error {
	if err := cmp.Or(e.doubtStrays(), e.doubtLists()); err != nil || e.named {
		return err
	}
	sampled := e.rows[:min(len(e.rows), listed)]
	if all(sampled, func(r lex.Row) bool {
		first, last := r.Cell(0), r.Cells[len(r.Cells)-1]
		return first != "" && (first[0] == '(' || first[0] == '[') && !strings.ContainsAny(first, ")]") && strings.ContainsAny(last, ")]")
	}) {
		return unreadable(sampled[0].Line, "The rows are in brackets, which would become part of the names. Remove the brackets, or save the list as JSON.")
	}
	if len(e.from) >= 5 && len(e.names.List) == 2*len(e.from) && all(e.names.List, isWordy) {
		return offer(ambiguous(0, "No name is found twice, so this may be a list of names in two parts, not of edges."), e.endsChoice(e.ends))
	}
	return nil
}

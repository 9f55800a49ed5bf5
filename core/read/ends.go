package read

import (
	"fmt"
	"slices"

	"spreadlab/core/fault"
	"spreadlab/core/read/internal/lex"
)

// findEnds decides which two columns are the ends of an edge.
func (e *edgeTable) findEnds() (err error) {
	e.ends = pair{from: 0, to: 1}
	switch {
	case e.width < 2:
		return unreadable(e.rows[0].Line, "The file has only one column, and an edge needs two. Put a comma, semicolon, tab or space between the two names on each line.")
	case e.options.Columns != nil:
		return e.useChosenEnds()
	case e.konect != "", e.options.SpacedNames:
		e.named, e.ends.directed = true, slices.ContainsFunc(namedPairs(e.header), func(p pair) bool { return p.directed && p.from == 0 })
		return nil
	case e.header == nil:
		return e.endsWithoutHeader()
	}
	if err := e.doubtIncidence(); err != nil {
		return err
	}
	if done, err := e.endsByName(); done {
		return err
	}
	return e.endsByValues()
}

func (e *edgeTable) useChosenEnds() (err error) {
	if e.ends.from, err = e.findColumn("columns", e.options.Columns[0]); err != nil {
		return err
	}
	if e.ends.to, err = e.findColumn("columns", e.options.Columns[1]); err != nil {
		return err
	}
	if e.ends.from == e.ends.to {
		return optionFault(`The option "columns" takes two different columns.`)
	}
	e.named = true
	e.ends.directed = slices.ContainsFunc(namedPairs(e.header), func(p pair) bool {
		return p.directed && min(p.from, p.to) == min(e.ends.from, e.ends.to) && max(p.from, p.to) == max(e.ends.from, e.ends.to)
	})
	e.lineList = e.header != nil && isOneOf(infectorWords, e.column(e.ends.from).word)
	e.timed = e.header == nil && e.ends.from == 1 && e.ends.to == 2 && e.isSorted() && !e.columns[0].counts()
	return nil
}

// candidates are the columns whose header and cells allow them to hold nodes.
func (e *edgeTable) candidates() []*column {
	found := slices.DeleteFunc(slices.Clone(e.columns), func(c *column) bool {
		rowNumbers := e.header != nil && c.index == 0 && c.unique && (c.word == "" || c.word == "unnamed0")
		return c.filled == 0 || c.fractional() || c.dated() || rowNumbers ||
			c.numeric() && (lex.Has(weightWords, c.word) || lex.Has(amountWords, c.word) || lex.Has(timeWords, c.word))
	})
	if rest := slices.DeleteFunc(slices.Clone(found), func(c *column) bool { return c.numeric() && lex.Has(traitWords, c.word) }); len(rest) >= 2 {
		found = rest
	}
	// A serial number names the row, unless a blank shows another column to point back at the rows.
	if len(found) > 2 && lex.Has("id nr no num n row index", found[0].word) && found[0].counts() &&
		found[1].filled == len(e.rows) && found[2].filled == len(e.rows) && shared(found[1], found[2]) > 0 {
		return found[1:]
	}
	return found
}

// endsByValues takes the two columns that share their values.
func (e *edgeTable) endsByValues() error {
	candidates := e.candidates()
	if e.width == 2 && e.columns[0].fractional() && shared(e.columns[0], e.columns[1]) > 0 {
		return nil
	}
	pairs := e.sharingPairs(candidates)
	if len(candidates) < 2 || e.isNodeTable(candidates, pairs) {
		return offer(unreadable(0, "This looks like a table of nodes, not of edges: no two columns hold the same names. Open the table of edges, then add this one to it."),
			e.endsChoice(pair{from: 0, to: 1}))
	}
	if len(candidates) == 2 {
		a, b := candidates[0], candidates[1]
		if e.header != nil && len(pairs) == 0 && (lex.Has("type role label sex gender", b.word) || lex.Has("source target from to", a.word) != lex.Has("source target from to", b.word) && e.whole) {
			return e.askEnds(nil)
		}
		pairs = []pair{{from: a.index, to: b.index}}
	}
	ends, found := e.leading(pairs)
	if !found {
		return e.askEnds(pairs)
	}
	e.ends = ends
	// A line list in any language: a row for each case, and its infector is another case or a blank.
	cases, infectors := e.columns[ends.from], e.columns[ends.to]
	if !cases.unique {
		cases, infectors = infectors, cases
	}
	if cases.unique && infectors.filled < cases.filled && e.whole && shared(infectors, cases) == len(infectors.values.List) {
		e.ends, e.named = pair{from: infectors.index, to: cases.index, directed: true}, true
		e.lineList = true
	}
	return nil
}

// sharingPairs returns the pairs of columns that share values, without those that do so much less than the best.
func (e *edgeTable) sharingPairs(candidates []*column) []pair {
	var pairs []pair
	var scores []float64
	for i, a := range candidates {
		for _, b := range candidates[i+1:] {
			p, score := pair{from: a.index, to: b.index}, likeness(a, b)
			if max(len(a.values.List), len(b.values.List)) <= 3 && len(e.rows) > 4 {
				score /= 10 // Two columns of yes and no.
			}
			if score > 0 && e.loops(p)*10 < len(e.rows)*9 {
				pairs, scores = append(pairs, p), append(scores, score)
			}
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	// Small numbers meet by chance, so it takes more to rival a pair of them that comes first.
	share, best := 0.2, pairs[slices.Index(scores, slices.Max(scores))]
	if best == (pair{from: candidates[0].index, to: candidates[1].index}) && candidates[0].numeric() {
		share = 0.5
	}
	var kept []pair
	for i, p := range pairs {
		if scores[i] >= share*slices.Max(scores) {
			kept = append(kept, p)
		}
	}
	return kept
}

// isNodeTable reports whether each row describes one node.
func (e *edgeTable) isNodeTable(candidates []*column, pairs []pair) bool {
	key := candidates[0]
	if !key.unique || len(e.rows) < 2 {
		return false
	}
	isTrait := func(index int) bool { return lex.Has(traitWords, e.columns[index].word) }
	labelled := lex.Has(keyWords, key.word) && slices.ContainsFunc(candidates[1:], func(c *column) bool { return c.unique && lex.Has(keyWords, c.word) })
	byChance := func(p pair) bool {
		return labelled && e.columns[p.to].numeric() && e.columns[p.to].filled == len(e.rows)
	}
	if !all(pairs, func(p pair) bool { return isTrait(p.to) || p.from != key.index && isTrait(p.from) || byChance(p) }) {
		return false
	}
	return lex.Has(keyWords, key.word) || len(pairs) > 0 || slices.ContainsFunc(e.columns[key.index+1:], func(c *column) bool { return isTrait(c.index) }) ||
		e.whole && len(e.rows) > 3 &&
			slices.ContainsFunc(candidates[1:], func(c *column) bool { return c.unique && c.numeric() != key.numeric() })
}

// askEnds offers the given pairs, or the first few columns if there are none.
func (e *edgeTable) askEnds(pairs []pair) *fault.Error {
	reason := "several could be"
	if len(pairs) == 0 {
		reason = "no two hold the same names"
		candidates := e.candidates()
		for i, a := range candidates[:min(len(candidates), 4)] {
			for _, b := range candidates[i+1 : min(len(candidates), 4)] {
				pairs = append(pairs, pair{from: a.index, to: b.index})
			}
		}
	}
	question := ambiguous(0, "Which two columns are the ends of an edge? The table has %d, and %s.", e.width, reason)
	for _, p := range pairs[:min(len(pairs), 6)] {
		question = offer(question, e.endsChoice(p))
	}
	if len(pairs) >= 3 && len(e.candidates()) == e.width && pairs[1] == (pair{from: 0, to: 2}) && shared(e.columns[0], e.columns[2]) > 0 {
		question = offer(question, e.adjacencyChoice())
	}
	return question
}

func (e *edgeTable) endsChoice(p pair) fault.Choice {
	label := fmt.Sprintf("Link %s with %s", e.columnName(p.from), e.columnName(p.to))
	return e.choice(label, func(o *Options) { o.Columns = []Column{p.from + 1, p.to + 1} })
}

func (t *table) adjacencyChoice() fault.Choice {
	return t.choice("An adjacency list: link the first name on a line with all the others", func(o *Options) {
		o.Format, o.Columns, o.Weight, o.Header = "adjacency", nil, nil, new(t.header != nil)
	})
}

package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// readAdjacency reads rows that link their first name with each of the others.
func (r *reader) readAdjacency() error {
	t, err := r.newTable()
	if err != nil {
		return err
	}
	if is(r.options.Header, true) {
		if err := t.findHeader(); err != nil {
			return err
		}
	}
	colons := t.hasColons()
	r.loose = true
	s := t.body
	return r.eachRow(&s, func() error {
		first, others := s.Cells[0], s.Cells[1:]
		if s.Marked && !is(r.options.Comments, false) && !r.names.Has(first) && (is(r.options.Comments, true) || !t.isHashtagRow(s.Row)) {
			r.tally(commentNote, s.Line)
			return nil
		}
		if s.Data != "" {
			return unreadable(s.Line, "Line %d has {…} after its names, which an adjacency list cannot. Write the network as an edge list.", s.Line)
		}
		if colons {
			var second string
			first, second, _ = strings.Cut(first+" ", ": ")
			others = append([]string{lex.Trim(second)}, others...)
			for i, other := range others {
				others[i] = strings.Trim(other, ":,")
			}
		}
		return r.addStar(lex.Trim(first), others, s.Line)
	})
}

// hasColons reports whether every row is of the form "a: b c".
func (t *table) hasColons() bool {
	return len(t.rows) > 1 && all(t.rows, func(r lex.Row) bool {
		return strings.HasSuffix(r.Cell(0), ":") || r.Cell(1) == ":" ||
			strings.Contains(r.Cell(0), ": ") && !slices.ContainsFunc(r.Cells[1:], func(cell string) bool { return strings.Contains(cell, ":") })
	})
}

// addStar adds a node, and links it with each of the others that is not blank.
func (r *reader) addStar(name string, others []string, line int) error {
	if name == "" {
		return unreadable(line, "Line %d has no name in its first cell.", line)
	}
	node := r.names.Number(name)
	for _, other := range others {
		if other == "" {
			continue
		}
		if err := r.link(node, r.names.Number(other), line); err != nil {
			return err
		}
	}
	return r.checkSize(line)
}

// isSIF reports whether rows of several lengths have one of Cytoscape's relations in second place.
func (t *table) isSIF() bool {
	return t.width > 2 && (t.body.Separator == ' ' || t.body.Separator == '\t') &&
		slices.ContainsFunc(t.rows, func(r lex.Row) bool { return len(r.Cells) != 3 }) &&
		all(t.rows, func(r lex.Row) bool {
			return len(r.Cells) == 1 || len(r.Cells) > 2 && lex.Has("pp pd pr rc cr gl pm mp", r.Cells[1])
		})
}

// readSIF reads Cytoscape's rows of a node, a relation and any number of other nodes.
func (r *reader) readSIF() error {
	r.loose = true
	s := lex.Scanner{Text: r.text, Separator: ' '}
	if strings.Contains(r.text, "\t") {
		s.Separator = '\t'
	}
	return r.eachRow(&s, func() error {
		if len(s.Cells) == 2 {
			return unreadable(s.Line, "Line %d has a node and a relation, but no node after them.", s.Line)
		}
		return r.addStar(s.Cells[0], s.Cells[min(2, len(s.Cells)):], s.Line)
	})
}

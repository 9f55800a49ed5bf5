package read

import (
	"slices"
	"strings"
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
		first, others := s.cells[0], s.cells[1:]
		if s.marked && !is(r.options.Comments, false) && !r.names.has(first) && !(t.recurs(s.row) && !is(r.options.Comments, true)) {
			r.tally(commentNote, s.line)
			return nil
		}
		if s.data != "" {
			return unreadable(s.line, "Line %d has {…} after its names, which an adjacency list cannot. Write the network as an edge list.", s.line)
		}
		if colons {
			var second string
			first, second, _ = strings.Cut(first+" ", ": ")
			others = append([]string{trim(second)}, others...)
			others = slices.DeleteFunc(others, func(cell string) bool { return cell == ":" })
		}
		return r.addStar(trim(first), others, s.line)
	})
}

// hasColons reports whether every row is of the form "a: b c".
func (t *table) hasColons() bool {
	return len(t.rows) > 1 && all(t.rows, func(r row) bool {
		return strings.HasSuffix(r.cell(0), ":") || r.cell(1) == ":" ||
			strings.Contains(r.cell(0), ": ") && !slices.ContainsFunc(r.cells[1:], func(cell string) bool { return strings.Contains(cell, ":") })
	})
}

// addStar adds a node, and links it with each of the others that is not blank.
func (r *reader) addStar(name string, others []string, line int) error {
	if name == "" {
		return unreadable(line, "Line %d has no name in its first cell.", line)
	}
	node := r.names.number(name)
	for _, other := range others {
		if other == "" {
			continue
		}
		if err := r.link(node, r.names.number(other), line); err != nil {
			return err
		}
	}
	return r.checkSize(line)
}

// isSIF reports whether rows of several lengths have one of Cytoscape's relations in second place.
func (t *table) isSIF() bool {
	return t.width > 2 && (t.body.separator == ' ' || t.body.separator == '\t') &&
		slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells) != 3 }) &&
		all(t.rows, func(r row) bool {
			return len(r.cells) == 1 || len(r.cells) > 2 && has("pp pd pr rc cr gl pm mp", r.cells[1])
		})
}

// readSIF reads Cytoscape's rows of a node, a relation and any number of other nodes.
func (r *reader) readSIF() error {
	s := scanner{text: r.text, separator: ' '}
	if strings.Contains(r.text, "\t") {
		s.separator = '\t'
	}
	return r.eachRow(&s, func() error {
		if len(s.cells) == 2 {
			return unreadable(s.line, "Line %d has a node and a relation, but no node after them.", s.line)
		}
		return r.addStar(s.cells[0], s.cells[min(2, len(s.cells)):], s.line)
	})
}

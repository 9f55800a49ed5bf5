package read

import (
	"cmp"
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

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
	}
	return cmp.Or(common, rest)
}

func (e *edgeTable) setTraits(r *lex.Row, u, v int32) {
	for i := range e.traits {
		t := &e.traits[i]
		for _, end := range [2]struct {
			node   int32
			column int
		}{{u, t.from}, {v, t.to}} {
			if end.node >= 0 && end.column >= 0 && r.Cell(end.column) != "-" {
				previous := e.attributes.set(t.name, end.node, r.Cell(end.column))
				t.varies = t.varies || previous != "" && previous != r.Cell(end.column)
			}
		}
	}
}

package read

import (
	"cmp"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// isGML reports whether the text opens a graph [ … ], after any keys such as Creator.
func isGML(head string) bool {
	g := gml{declarations: declarations{reader: &reader{text: head}}, line: 1}
	for range 20 {
		key, _, _ := g.token()
		value, quoted, err := g.token()
		if err != nil || value == "[" && !quoted {
			return err == nil && strings.EqualFold(key, "graph")
		}
	}
	return false
}

// gml is a GML file as it is read: nested lists of keys and values.
type gml struct {
	declarations
	at, line int
	graphs   int
}

type field struct{ key, value string }

// token returns the next word, bracket or string, or "" unquoted at the end.
func (g *gml) token() (text string, quoted bool, err error) {
	for ; g.at < len(g.text) && (g.text[g.at] <= ' ' || g.text[g.at] == '#'); g.at++ {
		switch g.text[g.at] {
		case '#':
			g.at = lex.CellEnd(g.text, g.at, '\n') - 1
		case '\n':
			g.line++
		}
	}
	start := g.at
	switch {
	case start == len(g.text):
		return "", false, nil
	case g.text[start] == '"':
		g.at = lex.CellEnd(g.text, start+1, '"')
		// Some programs write \" inside a string, though GML has no escapes.
		for g.at+1 < len(g.text) && g.text[g.at-1] == '\\' && g.text[g.at+1] != '\n' && g.text[g.at+1] != '\r' && strings.Contains(g.text[g.at+1:lex.CellEnd(g.text[:min(len(g.text), g.at+MaxName)], g.at, '\n')], `"`) {
			g.at = lex.CellEnd(g.text, g.at+1, '"')
		}
		if g.at == len(g.text) {
			return "", false, unreadable(g.line, "A quote opened on line %d is never closed.", g.line)
		}
		text = g.text[start+1 : g.at]
		g.at, g.line = g.at+1, g.line+strings.Count(text, "\n")
		return unescape(strings.ReplaceAll(text, `\"`, `"`)), true, nil
	case g.text[start] == '[' || g.text[start] == ']':
		g.at++
	default:
		for g.at < len(g.text) && g.text[g.at] > ' ' && g.text[g.at] != '[' && g.text[g.at] != ']' {
			g.at++
		}
	}
	return g.text[start:g.at], false, nil
}

// list reads up to the ] that ends a list. It passes each value to onValue, and calls onList to read each inner list.
func (g *gml) list(depth int, onValue func(key, value string), onList func(key string) error) error {
	if depth > MaxNesting {
		return tooDeep(g.line)
	}
	for {
		key, quoted, err := g.token()
		switch {
		case err != nil:
			return err
		case key == "" && !quoted && depth == 0, key == "]" && !quoted && depth > 0:
			return g.checkpoint(g.at)
		case key == "" && !quoted:
			return g.cutShort()
		case quoted || key == "[" || key == "]" || lex.IsDigit(key[0]):
			return unreadable(g.line, "Line %d has %s where GML needs a key.", g.line, quote(key))
		}
		value, quoted, err := g.token()
		switch {
		case err != nil:
		case quoted:
			onValue(key, value)
		case value == "":
			err = g.cutShort()
		case value == "]":
			err = unreadable(g.line, "The key %s on line %d has no value.", quote(key), g.line)
		case value == "[":
			err = onList(strings.ToLower(key))
		default:
			onValue(key, value)
		}
		if err != nil {
			return err
		}
	}
}

func (g *gml) cutShort() error {
	return unreadable(g.line, "The GML file is cut short: it ends on line %d, inside a list.", g.line)
}

func (g *gml) skipList(depth int) error {
	return g.list(depth, func(_, _ string) {}, func(string) error { return g.skipList(depth + 1) })
}

func (r *reader) readGML() error {
	g := gml{declarations: declarations{reader: r}, line: 1}
	err := g.list(0, func(_, _ string) {}, func(key string) error {
		if key == "graph" {
			if g.graphs++; g.graphs == max(r.options.Network, 1) {
				return g.readGraph()
			}
		}
		return g.skipList(1)
	})
	g.end("label", "name")
	return cmp.Or(err, r.checkNetworks(g.graphs))
}

func (g *gml) readGraph() error {
	var fields []field
	keep := func(key, value string) { fields = append(fields, field{key, value}) }
	skip := func(string) error { return g.skipList(3) }
	return g.list(1, func(key, value string) {
		if strings.EqualFold(key, "directed") {
			g.directed = value == "1" || strings.EqualFold(value, "true")
		}
	}, func(key string) error {
		line := g.line
		fields = fields[:0]
		err := g.list(2, keep, skip)
		switch {
		case err != nil:
		case key == "node":
			err = g.addNode(fields, line)
		case key == "edge":
			err = g.addEdge(fields, line)
		}
		return err
	})
}

func valueOf(fields []field, key string) string {
	for _, f := range fields {
		if strings.EqualFold(f.key, key) {
			return f.value
		}
	}
	return ""
}

func (g *gml) addNode(fields []field, line int) error {
	node, err := g.node(cmp.Or(valueOf(fields, "id"), valueOf(fields, "label")), line)
	for _, f := range fields {
		if err == nil && !strings.EqualFold(f.key, "id") {
			g.describe(node, f.key, f.value)
		}
	}
	return err
}

func (g *gml) addEdge(fields []field, line int) error {
	err := g.edge(valueOf(fields, "source"), valueOf(fields, "target"), line)
	for _, f := range fields {
		if err == nil && !lex.Has("source target id key", f.key) {
			err = g.edgeAttribute(f.key, f.value, line)
		}
	}
	return err
}

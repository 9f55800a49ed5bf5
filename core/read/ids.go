package read

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// settleIDs merges the spellings of each id, and takes out those that stand for a blank.
func (r *reader) settleIDs() error {
	if !r.lineList && r.names.ArePlainWholes() {
		return nil
	}
	ids := make([]string, len(r.names.List))
	for i, id := range r.names.List {
		if ids[i] = graph.CleanName(id); strings.IndexByte(ids[i], '\n') >= 0 {
			line := r.lineOfNode(i)
			return unreadable(line, "The name %s on line %d runs over several lines. A quote may be missing.", quote(oneLine(ids[i])), line)
		}
	}
	numeric := areWhole(ids)
	if err := r.settleMissing(ids, numeric); err != nil {
		return err
	}
	if at := slices.IndexFunc(ids, lex.IsRounded); at >= 0 && !r.options.Verbatim {
		line := r.lineOfNode(at)
		return offer(ambiguous(line, "The id %s on line %d is a long number that a spreadsheet has rounded, so different nodes may already have merged. It is best to export the ids again, as text.", quote(ids[at]), line),
			r.choice("Read the ids as they are", func(o *Options) { o.Verbatim = true }))
	}
	if numeric && !r.options.Verbatim {
		r.respellWholes(ids)
	}
	if !slices.Equal(ids, r.names.List) || slices.Contains(ids, "") {
		r.merge(ids)
	}
	if len(r.names.List) == 0 {
		return unreadable(0, "The file has no nodes: every name is blank.")
	}
	return nil
}

// areWhole reports whether every id is a whole number, however written, or stands for a blank.
func areWhole(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool {
		_, whole := lex.WholeID(id)
		return !whole && id != "" && !lex.IsPlaceholder(id)
	})
}

func (r *reader) respellWholes(ids []string) {
	changed, example := 0, ""
	for i, id := range ids {
		if digits, whole := lex.WholeID(id); whole && digits != id {
			ids[i], example = digits, fmt.Sprintf("%s is %s", id, digits)
			changed++
		}
	}
	if changed > 0 {
		r.note("%s written as real numbers were read as whole numbers: %s.", count(changed, "id"), example)
	}
}

// settleMissing blanks the ids that mean "nobody". NA is a name like any other, except as
// the infector in a line list, and it is in doubt when all other ids are plain numbers. A dash or #N/A always is.
func (r *reader) settleMissing(ids []string, numeric bool) error {
	if is(r.options.KeepMissing, true) || r.options.Verbatim {
		return nil
	}
	isCase := make([]bool, len(ids))
	if r.lineList {
		for _, node := range r.to {
			isCase[node] = true
		}
	}
	plain := numeric && countFunc(ids, func(id string) bool { return id != "" && lex.IsDigit(id[0]) }) >= 4 &&
		!slices.ContainsFunc(ids, func(id string) bool { _, ok := lex.PlainWhole(id); return lex.AllDigits(id) && !ok })
	for i, id := range ids {
		noInfector := r.lineList && !isCase[i] && (lex.IsPlaceholder(id) || lex.Has("-1 index seed imported", strings.ToLower(id)))
		switch {
		case !noInfector && !lex.IsPlaceholder(id) && (!r.lineList || isCase[i] || id != "0"):
		case noInfector, is(r.options.KeepMissing, false):
			ids[i] = ""
			r.note("%s was read as a blank, not as a node.", quote(id))
		case plain, !isLetters(id):
			line := r.lineOfNode(i)
			return offer(ambiguous(line, "Is %s on line %d a node, or a way to leave the cell blank? As a node it would link everyone who has it.", quote(id), line),
				r.choice("A blank", func(o *Options) { o.KeepMissing = new(false) }),
				r.choice("A node", func(o *Options) { o.KeepMissing = new(true) }))
		default:
			r.note("%s was read as the name of a node.", quote(id))
		}
	}
	return nil
}

func isLetters(id string) bool {
	return !strings.ContainsFunc(id, func(c rune) bool { return !unicode.IsLetter(c) })
}

// merge gives node i the id ids[i]. Nodes with one id become one, and those with none go with their edges.
func (r *reader) merge(ids []string) {
	var merged lex.Names
	merged.Expect(len(r.text))
	number := make([]int32, len(ids))
	var origin []int32
	for i, id := range ids {
		if number[i] = -1; id != "" {
			if number[i] = merged.Number(id); int(number[i]) == len(origin) {
				origin = append(origin, int32(i))
			}
		}
	}
	r.takeNodes(merged, origin)
	r.keepEdges(func(edge int) bool {
		r.from[edge], r.to[edge] = number[r.from[edge]], number[r.to[edge]]
		if r.from[edge] < 0 || r.to[edge] < 0 {
			r.report.Blanks.add(r.lines.of(edge))
			return false
		}
		return true
	})
}

// takeNodes replaces the nodes. Each new one has the attributes of its origin among the old.
func (r *reader) takeNodes(ids lex.Names, origin []int32) {
	for i, column := range r.attributes.columns {
		r.attributes.columns[i].Values = graph.Gather(padded(column.Values, len(r.names.List)), origin)
	}
	r.names = ids
}

// splitSides makes the two ends of the edges different kinds of node, even where they share an id.
func (r *reader) splitSides() {
	var split lex.Names
	var origin []int32
	var sideOf []string
	number := make([][2]int32, len(r.names.List)) // plus one
	shared := false
	place := func(old int32, side int) int32 {
		if number[old][side] == 0 {
			origin, sideOf = append(origin, old), append(sideOf, r.sides[side])
			number[old][side] = int32(len(origin))
			shared = shared || number[old][1-side] != 0
		}
		return number[old][side] - 1
	}
	for edge := range r.from {
		r.from[edge], r.to[edge] = place(r.from[edge], 0), place(r.to[edge], 1)
	}
	for old := range number {
		if number[old] == [2]int32{} {
			place(int32(old), 0)
		}
	}
	for node, old := range origin {
		name := r.names.List[old]
		if shared {
			name = sideOf[node] + " " + name
		}
		addDistinct(&split, name, "2")
	}
	r.takeNodes(split, origin)
	r.attributes.columns = append(r.attributes.columns, graph.Attribute{Name: "mode", Values: sideOf})
	r.report.TwoMode = true
}

// addDistinct adds name as a new entry, with a mark in brackets if it is taken.
func addDistinct(taken *lex.Names, name, mark string) {
	for taken.Has(name) {
		name += " (" + mark + ")"
	}
	taken.Number(name)
}

package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"spreadlab/core/read/internal/lex"
)

// saysDirection reports whether a row is a header such as source,target.
func (t *table) saysDirection(r lex.Row) bool {
	if countFunc(r.Cells, lex.IsNumber) > 0 && t.body.Separator == ' ' || r.Filled() < 2 {
		return false
	}
	width, _ := commonest(t.rows[len(t.rows)/2:], func(r lex.Row) int { return r.Width })
	if t.body.Separator == ' ' && r.Width > width && len(t.rows) > 1 {
		return false
	}
	return slices.ContainsFunc(namedPairs(r.Cells), func(p pair) bool {
		return p.directed && p.rest == "" && !t.isElsewhere(r.Cells[p.from], r) && !t.isElsewhere(r.Cells[p.to], r)
	})
}

// namesEnds reports whether a row names two ends, as person1,person2 does unless person3 is a node.
func (t *table) namesEnds(r lex.Row) bool {
	if t.body.Separator == ' ' && r.Width > t.rows[len(t.rows)-1].Width {
		return false
	}
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return isOneOf(infectorWords, fold(cell)) }) ||
		slices.ContainsFunc(namedPairs(r.Cells), func(p pair) bool {
			a, b := r.Cells[p.from], r.Cells[p.to]
			if lex.IsNumber(a) || t.isElsewhere(a, r) || t.isElsewhere(b, r) {
				return false
			}
			others := slices.DeleteFunc(slices.Clone(t.rows), func(o lex.Row) bool { return o.Line <= r.Line || slices.Equal(o.Cells, r.Cells) })
			return p.directed || len(others) > 0 && !slices.ContainsFunc(others, func(o lex.Row) bool { return isSibling(a, o.Cell(p.from)) || isSibling(a, o.Cell(p.to)) })
		})
}

// isSibling reports whether two names are of one series, as n1 and n12 are, or a and c.
func isSibling(a, b string) bool {
	const digits = "0123456789"
	if b == "" || lex.IsNumber(b) {
		return false
	}
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits) || len(a) == len(b) && a[:len(a)-1] == b[:len(b)-1]
}

// namesRows reports whether the rows below rows[at] have a name of their own first, as R writes them.
func (t *table) namesRows(at int) bool {
	return at+1 < len(t.rows) && all(t.rows[at+1:], func(r lex.Row) bool { return r.Width == t.rows[at].Width+1 }) &&
		strings.HasPrefix(t.text[t.rows[at+1].Start:], `"`)
}

// looksLikeHeader reports whether rows[at] plainly differs in kind from the rows below it.
func (t *table) looksLikeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) == 0 {
		return at == 0 && len(top.Cells) > 2 && !slices.ContainsFunc(top.Cells, lex.IsNumber) && countFunc(top.Cells, isHeaderWord) > 1
	}
	if all(top.Cells, func(cell string) bool { return cell == "" || lex.IsNumber(cell) }) {
		return isPandasHeader(top, below)
	}
	contrast := false
	for i, cell := range top.Cells[:min(len(top.Cells), previewColumns)] {
		filled := countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" && !lex.IsPlaceholder(r.Cell(i)) })
		figures := countFunc(below, func(r lex.Row) bool { return lex.IsNumber(r.Cell(i)) || lex.IsMoment(r.Cell(i)) })
		switch {
		case figures == 0 || figures*5 < filled*4:
		case lex.IsNumber(cell) || lex.IsMoment(cell):
			if i < 3 {
				return false
			}
		case cell == "" && i == 0, cell != "" && !lex.IsPlaceholder(cell) && !t.isElsewhere(cell, top):
			contrast = true
		}
	}
	if t.isElsewhere(top.Cell(0), top) && !lex.Has(keyWords, fold(top.Cell(0))) {
		return false
	}
	return contrast || t.namesEnds(top) || !t.recurs(top) && (usesHeaderWords(top) || differsInShape(top, below))
}

// isPandasHeader reports whether a row is the 0,1,2 that pandas puts above columns that have no name.
func isPandasHeader(top lex.Row, below []lex.Row) bool {
	cells := top.Cells
	indexed := cells[0] == ""
	if indexed {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != itoa(i) {
			return false
		}
	}
	return len(cells) > 1 && (indexed && below[0].Cell(0) != "" || all(below, func(r lex.Row) bool { return !lex.IsNumber(r.Cell(0)) && !lex.IsNumber(r.Cell(1)) }))
}

func isHeaderWord(cell string) bool {
	word := strings.TrimRight(fold(cell), "12")
	return len(word) > 1 && (withoutNodeWords(word) == "" || strings.HasSuffix(strings.ToLower(cell), "_id") ||
		lex.Has(traitWords+" "+weightWords+" "+timeWords+" "+contactWords, word))
}

// usesHeaderWords leaves out numbered words, since node1 may be a node.
func usesHeaderWords(top lex.Row) bool {
	return slices.ContainsFunc(top.Cells, func(cell string) bool { return isWordy(cell) && isHeaderWord(cell) || strings.EqualFold(cell, "id") })
}

// differsInShape reports whether, in two columns, all the names below have a feature that the top row lacks.
func differsInShape(top lex.Row, below []lex.Row) bool {
	features := []func(string) bool{
		func(name string) bool { return strings.ContainsAny(name, "0123456789") },
		func(name string) bool { return strings.ContainsAny(name, "@") },
		func(name string) bool { return strings.ContainsAny(name, " ") },
		func(name string) bool { first, _ := utf8.DecodeRuneInString(name); return unicode.IsUpper(first) },
		func(name string) bool { return name == strings.ToUpper(name) },
	}
	return len(below) >= 4 && slices.ContainsFunc(features, func(feature func(string) bool) bool {
		differing := 0
		for i, cell := range top.Cells[:min(len(top.Cells), previewColumns)] {
			filled := countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" })
			if filled > 1 && !feature(cell) && countFunc(below, func(r lex.Row) bool { return r.Cell(i) != "" && feature(r.Cell(i)) }) == filled {
				differing++
			}
		}
		return differing >= 2
	})
}

// mayBeHeader reports whether a row that is not plainly a header could still be one.
func (t *table) mayBeHeader(at int) bool {
	top, below := t.rows[at], t.rows[at+1:]
	if len(below) < 3 || top.Filled() < 2 || t.recurs(top) || top.Data != "" || t.body.Separator == ' ' && t.isListOfNames() {
		return false
	}
	a, b := top.Cell(0), top.Cell(1)
	numbersBelow := all(below, func(r lex.Row) bool { return lex.IsNumber(r.Cell(0)) && lex.IsNumber(r.Cell(1)) })
	if !numbersBelow && (!isWordy(a) || !isWordy(b) || slices.ContainsFunc(top.Cells, lex.IsNumber)) || lex.IsNumber(a) && lex.IsNumber(b) {
		return false
	}
	rest := t.text[below[0].Start:]
	return t.whole || !containsName(rest, a) && !containsName(rest, b)
}

// containsName reports whether name stands in text between two characters that could part cells.
func containsName(text, name string) bool {
	parts := func(c byte) bool { return strings.IndexByte(" \t\r\n,;|\"", c) >= 0 }
	for at := 0; name != ""; at++ {
		found := strings.Index(text[at:], name)
		if found < 0 {
			break
		}
		at += found
		if end := at + len(name); (at == 0 || parts(text[at-1])) && (end == len(text) || parts(text[end])) {
			return true
		}
	}
	return false
}

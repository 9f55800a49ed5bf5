package read

import (
	"slices"
	"strings"
)

// The separator is chosen on the top of the text.
const separatorRows = 60

// chooseSeparator sets the separator of a scanner that stands at the top of a table.
func (r *reader) chooseSeparator(s *scanner) {
	first := strings.Trim(trim(s.text[min(s.at, len(s.text)):s.lineEnd(min(s.at, len(s.text)))]), `"`)
	hinted := hasPrefixFold(first, "sep=") && (len(first) <= 5 || strings.Trim(first[4:], first[4:5]) == "")
	if hinted {
		s.skip(1)
	}
	switch {
	case r.preview.Sheet != "":
		s.separator = '\t'
	case r.options.Separator != "":
		s.separator = r.options.Separator[0]
	case hinted && len(first) > 4 && first[4] < 0x80:
		s.separator = first[4]
	default:
		s.separator = likeliestSeparator(*s)
	}
	r.preview.Separator = string(rune(s.separator))
}

// splitting is what one separator makes of the top of a table.
type splitting struct {
	separator byte
	rows      []row
	// split counts the rows that it parts, and even those of the commonest width.
	split, even int
}

func splitWith(s scanner, separator byte) splitting {
	s.separator = separator
	rows, _ := sample(&s, separatorRows)
	if plain := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.marked }); len(plain) >= 2 {
		rows = plain
	}
	result := splitting{separator: separator, rows: rows, split: countFunc(rows, func(r row) bool { return r.width > 1 })}
	if width, n := commonest(rows, func(r row) int { return r.width }); width > 1 {
		result.even = n
	}
	return result
}

// likeliestSeparator prefers any mark that parts most rows to spaces, which names often hold.
func likeliestSeparator(s scanner) byte {
	spaces := splitWith(s, ' ')
	var best splitting
	for _, mark := range []byte{'\t', ';', '|', ','} {
		if strings.IndexByte(s.text[min(s.at, len(s.text)):min(len(s.text), s.at+sampleBytes)], mark) < 0 {
			continue
		}
		next := splitWith(s, mark)
		// Titles above a short table may outnumber its rows.
		last := len(next.rows) - 1
		if next.split*2 <= len(next.rows) && (next.even < 2 || next.rows[last].width < 2 || spaces.even > next.even) || next.losesTo(spaces) {
			continue
		}
		if best.separator == 0 || next.beats(best) {
			best = next
		}
	}
	if best.separator == 0 {
		return ' '
	}
	return best.separator
}

// losesTo reports whether the mark is only found inside, or mixed with, cells that spaces part.
func (s splitting) losesTo(spaces splitting) bool {
	if len(s.rows) == 0 || len(spaces.rows) == 0 {
		return false
	}
	twoNumbers := func(cell string) bool {
		parts := strings.Fields(cell)
		return len(parts) > 1 && all(parts, isNumber)
	}
	switch last := s.rows[len(s.rows)-1]; {
	case last.data != "" && last.width < 2:
		return true
	case s.separator == '\t':
		return spaces.even == len(spaces.rows) && s.even < len(s.rows) && !spacedAlike(s.rows) ||
			all(spaces.rows[1:], func(r row) bool { return all(r.cells, isNumber) }) && (twoNumbers(last.cell(0)) || twoNumbers(last.cell(1)))
	case s.separator == ',':
		// "a b 0,5" has a decimal comma, and "(0, 1) (0, 2) {}" has commas in its names.
		return last.data != "" && strings.HasPrefix(last.cell(0), "(") || all(spaces.rows, func(r row) bool {
			for i, cell := range r.cells {
				if strings.Contains(cell, ",") && (i < 2 || !isNumber(cell)) {
					return false
				}
			}
			return true
		})
	}
	return false
}

// spacedAlike reports whether a cell with a space in it recurs, as a name would.
func spacedAlike(rows []row) bool {
	var seen names
	for _, r := range rows {
		for _, cell := range r.cells {
			if r.width > 1 && strings.Contains(cell, " ") && !isDigit(cell[0]) {
				if seen.has(cell) {
					return true
				}
				seen.number(cell)
			}
		}
	}
	return false
}

// beats reports whether s is a better reading than one with a mark that is rarer in names.
func (s splitting) beats(rarer splitting) bool {
	mine, theirs := s.sharesValues(), rarer.sharesValues()
	if mine != theirs {
		return mine
	}
	// A decimal comma makes even rows too, so a tie goes to the rarer mark.
	return s.even > rarer.even && s.split >= rarer.split
}

// sharesValues reports whether some value is found in two columns, as the names in an edge list are.
func (s splitting) sharesValues() bool {
	var seen names
	var columnOf []int
	for _, r := range s.rows {
		for i, cell := range r.cells {
			if s.separator == ',' && strings.ContainsAny(r.cell(0), "\t;|") && i > 0 && isNumber(cell) {
				continue
			}
			if at := int(seen.number(cell)); at == len(columnOf) {
				columnOf = append(columnOf, i)
			} else if columnOf[at] != i && cell != "" {
				return true
			}
		}
	}
	return false
}

// commonest returns the most frequent value of the rows, the larger in a tie, and how often it is found.
func commonest(rows []row, value func(row) int) (best, times int) {
	counts := map[int]int{}
	for _, r := range rows {
		v := value(r)
		if counts[v]++; counts[v] > times || counts[v] == times && v > best {
			best, times = v, counts[v]
		}
	}
	return best, times
}

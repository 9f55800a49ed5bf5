package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// pair is two columns that could be the ends of an edge.
type pair struct {
	from, to int
	// directed is set when the header says which way, as source and target do.
	directed bool
	// rest is what else the two headers say: "age" for age1 and age2, nothing for node1 and node2.
	rest string
	// alike is set when the headers differ only in the word that pairs them.
	alike bool
}

// namedPairs finds the columns whose headers pair them: source and target, FromNodeId and ToNodeId, gene A and gene B.
func namedPairs(header []string) []pair {
	header = header[:min(len(header), previewColumns)]
	folded, sources, targets := make([]string, len(header)), make([][]string, len(header)), make([][]string, len(header))
	for i, cell := range header {
		if cell != "" && !lex.IsDigit(cell[0]) {
			folded[i] = fold(cell)
			sources[i], targets[i] = rests(sourceWords, folded[i]), rests(targetWords, folded[i])
		}
	}
	var pairs []pair
	for i := range header {
		for j := range header {
			if p, found := directedPair(sources[i], targets[j]); found && i != j && !(p.rest == "" && folded[i] == "start") {
				p.from, p.to = i, j
				pairs = append(pairs, p)
			} else if rest, found := twinRest(folded[i], folded[j]); found {
				pairs = append(pairs, pair{from: i, to: j, rest: rest, alike: true})
			}
		}
	}
	return pairs
}

func directedPair(sources, targets []string) (p pair, found bool) {
	for _, a := range sources {
		for _, b := range targets {
			if rest := withoutNodeWords(a); rest == withoutNodeWords(b) && (!found || len(rest) < len(p.rest)) {
				p, found = pair{directed: true, rest: rest, alike: a == b}, true
			}
		}
	}
	return p, found
}

// twinRest reports whether two headers differ only by 1 and 2, A and B or the like.
func twinRest(a, b string) (rest string, found bool) {
	for _, words := range [][2]string{{"left", "right"}, {"first", "second"}, {"ego", "alter"}, {"row", "col"}, {"row", "column"}} {
		if strings.Contains(a, words[0]) && strings.Replace(a, words[0], words[1], 1) == b {
			return withoutNodeWords(strings.Replace(a, words[0], "", 1)), true
		}
	}
	if len(a) != len(b) || a == b {
		return "", false
	}
	at := 0
	for a[at] == b[at] {
		at++
	}
	marks := a[at:at+1] + b[at:at+1]
	if a[at+1:] != b[at+1:] || !lex.Has("12 01 ab ij uv xy", marks) || !lex.IsDigit(a[at]) && at+1 < len(a) && withoutNodeWords(a[at+1:]) != "" {
		return "", false
	}
	if rest = a[:at] + a[at+1:]; rest == "" && marks == "xy" {
		return "position", true
	}
	if rest == "v" {
		return "", true
	}
	return withoutNodeWords(rest), true
}

// column is what the sampled rows hold in one column.
type column struct {
	index int
	// word is its header, folded.
	word string
	// values are the distinct cells, with 28.0 as 28.
	values lex.Names
	// filled leaves out blanks and NA. Wholes are among the numbers.
	filled, numbers, wholes, moments int
	// unique is set when every row has a value of its own.
	unique bool
}

func (t *table) column(index int) *column {
	c := &column{index: index}
	if index < len(t.header) {
		c.word = fold(t.header[index])
	}
	for i := range t.rows {
		cell := t.rows[i].Cell(index)
		if cell == "" || lex.IsPlaceholder(cell) {
			continue
		}
		c.filled++
		if digits, whole := lex.WholeID(cell); whole {
			c.wholes, c.numbers, cell = c.wholes+1, c.numbers+1, digits
		} else if lex.IsRounded(cell) {
			c.wholes, c.numbers = c.wholes+1, c.numbers+1
		} else if lex.IsMoment(cell) {
			c.moments++
		} else if lex.IsNumber(cell) {
			c.numbers++
		}
		c.values.Number(cell)
	}
	c.unique = len(c.values.List) == len(t.rows)
	return c
}

// A few stray cells do not change the kind of a column.
func (c *column) numeric() bool    { return c.numbers > 0 && c.numbers*3 >= c.filled*2 }
func (c *column) whole() bool      { return c.numeric() && c.wholes == c.numbers }
func (c *column) fractional() bool { return c.numeric() && c.wholes < c.numbers }
func (c *column) dated() bool      { return c.moments*2 > c.filled }

// counts reports whether the column numbers its rows, from 0 or 1.
func (c *column) counts() bool {
	first := 0
	if c.values.Has("1") && !c.values.Has("0") {
		first = 1
	}
	for i, value := range c.values.List {
		if value != itoa(first+i) {
			return false
		}
	}
	return c.unique
}

func shared(a, b *column) int { return countFunc(a.values.List, b.values.Has) }

// likeness is the share of the values of two columns that both have.
func likeness(a, b *column) float64 {
	both := shared(a, b)
	return float64(both) / float64(max(1, len(a.values.List)+len(b.values.List)-both))
}

// determines reports whether each value in the columns of p goes with just one in those of q, as an id does with a name.
func (t *table) determines(p, q pair) bool {
	if p.from == q.from || p.from == q.to || p.to == q.from || p.to == q.to {
		return false
	}
	goesWith := map[string]string{}
	for i := range t.rows {
		r := &t.rows[i]
		for _, cells := range [][2]string{{r.Cell(p.from), r.Cell(q.from)}, {r.Cell(p.to), r.Cell(q.to)}} {
			if cells[0] == "" || cells[1] == "" {
				continue
			}
			if known, seen := goesWith[cells[0]]; seen && known != cells[1] {
				return false
			}
			goesWith[cells[0]] = cells[1]
		}
	}
	return true
}

// leading returns the first pair that all the others only describe.
func (t *table) leading(pairs []pair) (pair, bool) {
	if len(pairs) <= listed {
		for _, p := range pairs {
			if !slices.ContainsFunc(pairs, func(q pair) bool { return q != p && !t.determines(p, q) }) {
				return p, true
			}
		}
	}
	return pair{}, false
}

// loops counts the sampled rows whose two ends are equal.
func (t *table) loops(p pair) int {
	return countFunc(t.rows, func(r lex.Row) bool { return r.Cell(p.from) != "" && r.Cell(p.from) == r.Cell(p.to) })
}

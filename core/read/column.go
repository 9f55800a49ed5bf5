package read

import (
	"slices"

	"spreadlab/core/read/internal/lex"
)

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
		switch digits, whole := lex.WholeID(cell); {
		case whole:
			c.wholes, c.numbers, cell = c.wholes+1, c.numbers+1, digits
		case lex.IsRounded(cell):
			c.wholes, c.numbers = c.wholes+1, c.numbers+1
		case lex.IsMoment(cell):
			c.moments++
		case lex.IsNumber(cell):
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

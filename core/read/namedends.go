package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// endsByName goes by the header, and reports whether that told.
func (e *edgeTable) endsByName() (done bool, err error) {
	pairs := slices.DeleteFunc(namedPairs(e.header), func(p pair) bool { return e.columns[p.from].dated() })
	best := slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return p.rest != "" })
	if slices.ContainsFunc(best, func(p pair) bool { return p.alike }) {
		best = slices.DeleteFunc(best, func(p pair) bool { return !p.alike })
	}
	if len(best) == 0 {
		if e.findLineList() {
			return true, nil
		}
		// Twins such as mouse1 and mouse2 are the ends if they come first.
		first := e.candidates()
		best = slices.DeleteFunc(pairs, func(p pair) bool {
			return len(first) < 2 || p.rest == "position" || min(p.from, p.to) != first[0].index || max(p.from, p.to) != first[1].index
		})
	}
	if len(best) == 0 {
		return false, nil
	}
	// BioGRID gives each gene several ids, and its symbol is the one that people know.
	at := slices.IndexFunc(best, func(p pair) bool { return strings.Contains(e.columns[p.from].word, "symbol") })
	ends, found := best[max(at, 0)], at >= 0
	if !found {
		if ends, found = e.leading(best); !found {
			return true, e.askEnds(best)
		}
	}
	if !ends.directed && e.hasThirdEnd(ends) {
		return true, e.askEnds(e.sharingPairs(e.candidates()))
	}
	e.ends, e.named, e.lineList = ends, true, isOneOf(infectorWords, e.columns[ends.from].word)
	return true, nil
}

// hasThirdEnd reports whether another column holds the same nodes as p, as in name,friend1,friend2.
func (e *edgeTable) hasThirdEnd(p pair) bool {
	second := e.columns[p.to]
	return slices.ContainsFunc(e.candidates(), func(c *column) bool {
		return c.index != p.from && c.index != p.to && likeness(c, second) >= 0.3 &&
			(!c.numeric() || c.word == strings.Replace(second.word, "2", "3", 1)) &&
			countFunc(e.rows, func(r lex.Row) bool { return r.Cell(c.index) == r.Cell(p.from) || r.Cell(c.index) == r.Cell(p.to) }) < len(e.rows)*9/10
	})
}

// findLineList looks for a column of infectors beside one of cases.
func (e *edgeTable) findLineList() bool {
	for _, words := range []string{infectorWords, "source parent"} {
		at := slices.IndexFunc(e.columns, func(c *column) bool { return c.filled > 0 && isOneOf(words, c.word) })
		if at < 0 {
			continue
		}
		best, most := -1, 0.0
		for _, c := range e.candidates() {
			score := float64(shared(e.columns[at], c)) / float64(len(e.columns[at].values.List))
			if isOneOf(caseWords, c.word) && (score > 0 || words == infectorWords) {
				score += 0.5
			}
			if c.unique {
				score *= 1.5
			}
			if c.index != at && score > most && (words == infectorWords || c.unique) {
				best, most = c.index, score
			}
		}
		if best >= 0 {
			e.ends, e.named, e.lineList = pair{from: at, to: best, directed: true}, true, true
			return true
		}
	}
	return false
}

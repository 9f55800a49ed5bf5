package read

import (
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
			if p, found := directedPair(sources[i], targets[j]); found && i != j && folded[i] != "start" {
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

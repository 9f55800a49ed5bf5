package evaluate

import (
	"math"

	"spreadlab/core/random"
)

const tieBreaks = 100

// Jaccard is the overlap over the union of two rankings' top nodes. Where a cut falls inside
// a tie it averages 100 seeded tie-breaks. These draw how many nodes of each kind get
// in, never which, so they take no time to speak of and cannot depend on node order.
func Jaccard(a, b *Ranking, top int) float64 {
	cutA, cutB := a.cut(top), b.cut(top)
	candidates := a.Order[:cutA.end]
	if cutB.end < cutA.end {
		candidates = b.Order[:cutB.end]
	}
	var count [3][3]int // by standing in a, then in b
	for _, node := range candidates {
		count[cutA.standing(a.Rank[node])][cutB.standing(b.Rank[node])]++
	}
	draws := tieBreaks
	if cutA.end == top && cutB.end == top {
		draws = 1
	}
	stream := random.New(0, "tie-break", top)
	tiedA, freeA := cutA.end-cutA.sure, top-cutA.sure
	total := 0.0
	for range draws {
		// Of the tied nodes that a lets in, some are inside b's cut and some are on it.
		insideB := hypergeometric(&stream, tiedA, count[onCut][inside], freeA)
		onB := hypergeometric(&stream, tiedA-count[onCut][inside], count[onCut][onCut], freeA-insideB)
		letInByB := hypergeometric(&stream, cutB.end-cutB.sure, count[inside][onCut]+onB, top-cutB.sure)
		overlap := count[inside][inside] + insideB + letInByB
		total += float64(overlap) / float64(2*top-overlap)
	}
	return total / float64(draws)
}

// Where a node stands against a cut.
const (
	inside = iota
	onCut
	outside
)

func (c cut) standing(rank int32) int {
	switch {
	case int(rank) <= c.sure:
		return inside
	case int(rank) <= c.end:
		return onCut
	}
	return outside
}

// hypergeometric returns how many marked items are among those drawn without
// replacement. It inverts the distribution outwards from its mode.
func hypergeometric(stream *random.Stream, items, marked, drawn int) int {
	least, most := max(0, drawn+marked-items), min(drawn, marked)
	if least == most {
		return least
	}
	// step is P(k+1) / P(k).
	step := func(k int) float64 {
		return float64(marked-k) * float64(drawn-k) / (float64(k+1) * float64(items-marked-drawn+k+1))
	}
	mode := (drawn + 1) * (marked + 1) / (items + 2)
	up := math.Exp(logChoose(marked, mode) + logChoose(items-marked, drawn-mode) - logChoose(items, drawn))
	down := up
	left := stream.Float64() - up
	for high, low := mode, mode; left > 0 && (high < most || low > least); {
		if high < most {
			up *= step(high)
			high++
			if left -= up; left <= 0 {
				return high
			}
		}
		if low > least {
			low--
			down /= step(low)
			if left -= down; left <= 0 {
				return low
			}
		}
	}
	return mode
}

func logChoose(n, k int) float64 {
	logFactorial := func(x int) float64 {
		value, _ := math.Lgamma(float64(x + 1))
		return value
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}

package evaluate

import (
	"math"
	"slices"
)

const (
	digitBits = 11
	digitMask = 1<<digitBits - 1
	// Below this length, clearing the digit counts costs more than comparing.
	minRadixLength = 200
)

// sortDescending returns the nodes by falling score, NaN last and equal scores by node.
// It sorts words that hold half a key above a node: the high halves settle
// nearly everything, and only the runs they leave equal are sorted on the low halves.
func sortDescending(scores []float64) []int32 {
	n := len(scores)
	words, spare := make([]uint64, n), make([]uint64, n)
	for node, score := range scores {
		words[node] = sortKey(score)>>32<<32 | uint64(node)
	}
	sortWords(words, spare)
	for start, end := 0, 1; start < n; start, end = end, end+1 {
		for end < n && words[end]>>32 == words[start]>>32 {
			end++
		}
		if run := words[start:end]; len(run) > 1 {
			for i, word := range run {
				node := uint32(word)
				run[i] = sortKey(scores[node])<<32 | uint64(node)
			}
			sortWords(run, spare[:len(run)])
		}
	}
	order := make([]int32, n)
	for place, word := range words {
		order[place] = int32(word)
	}
	return order
}

// sortKey rises as score falls.
func sortKey(score float64) uint64 {
	switch {
	case score < 0:
		return math.Float64bits(score)
	case score >= 0:
		return ^math.Float64bits(score) &^ (1 << 63)
	}
	return math.MaxUint64
}

// sortWords sorts words whose low halves already rise, by radix on their high halves.
func sortWords(words, spare []uint64) {
	if slices.IsSorted(words) {
		return
	}
	if len(words) < minRadixLength {
		slices.Sort(words)
		return
	}
	from, to := words, spare
	for shift := uint(32); shift < 64; shift += digitBits {
		var next [digitMask + 1]int32
		for _, word := range from {
			next[word>>(shift&63)&digitMask]++
		}
		total := int32(0)
		for digit, count := range &next {
			next[digit] = total
			total += count
		}
		for _, word := range from {
			digit := word >> (shift & 63) & digitMask
			to[next[digit]] = word
			next[digit]++
		}
		from, to = to, from
	}
	copy(words, from)
}

package evaluate

import (
	"math"
	"math/bits"
)

// TauA is Kendall's (concordant − discordant pairs) / all pairs, in O(N log N).
func (m *Match) TauA() float64 { return m.TopTau(len(m.places)) }

// TauB divides instead by the geometric mean of each ranking's untied pairs.
// It is undefined if either ranking is constant.
func (m *Match) TauB() float64 {
	return float64(m.concordance()[len(m.places)]) / math.Sqrt(m.measure.untiedPairs()*m.truth.untiedPairs())
}

// TopTau is τ-a among the measure's top nodes, and undefined for fewer than two.
// Where the cut falls inside a tie it is the exact mean over every tie-break: pairs within
// the tie count 0, and each of its nodes brings its pairs with the nodes above it.
func (m *Match) TopTau(top int) float64 {
	balance, c := m.concordance(), m.measure.cut(top)
	tiedShare := float64(c.chance() * float64(balance[c.end]-balance[c.sure]))
	return (float64(balance[c.sure]) + tiedShare) / float64(pairs(top))
}

// concordance returns, for each i, concordant less discordant pairs among the first i of m.places.
func (m *Match) concordance() []int64 {
	if m.balance != nil {
		return m.balance
	}
	n := len(m.places)
	m.balance = make([]int64, n+1)
	met := newPlaceSet(n)
	metInGroup := make([]int32, n) // by the start of a tie group of the truth
	var start, lastGroup, tiedInBoth int32
	for i, place := range m.places {
		group := m.truth.start[place]
		if int(m.measure.start[i]) == i {
			start, lastGroup = int32(i), -1
		}
		if group != lastGroup {
			lastGroup, tiedInBoth = group, 0
		}
		// Tied nodes take their group's places in the order met, so none is after another.
		tiedInTruth := metInGroup[group]
		discordant := met.addAndCountAfter(uint(group + tiedInTruth))
		concordant := start - discordant - (tiedInTruth - tiedInBoth)
		m.balance[i+1] = m.balance[i] + int64(concordant-discordant)
		metInGroup[group]++
		tiedInBoth++
	}
	return m.balance
}

// placeSet is a bit for each place, under a binary tree of counts. The bits
// spare the tree its six lowest levels, so that it stays in cache.
type placeSet struct {
	words  []uint64
	counts []int32 // node i has children 2i and 2i+1, and word w is leaf len(words)+w
}

func newPlaceSet(n int) placeSet {
	leaves := 1 << bits.Len(uint(n/64))
	return placeSet{make([]uint64, leaves), make([]int32, 2*leaves)}
}

func (s placeSet) addAndCountAfter(place uint) int32 {
	word := place / 64
	after := int32(bits.OnesCount64(s.words[word] >> (place % 64)))
	s.words[word] |= 1 << (place % 64)
	for node := uint(len(s.words)) + word; node > 1; node /= 2 {
		after += s.counts[node|1] & (int32(node&1) - 1) // the right sibling, if this is a left child
		s.counts[node]++
	}
	return after
}

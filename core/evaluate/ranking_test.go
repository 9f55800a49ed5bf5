package evaluate

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestRankSharesTiesAndPutsMissingLast(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		scores []float64
		want   []int32
	}{
		{[]float64{}, []int32{}},
		{[]float64{5, 3, 3, 1}, []int32{1, 2, 2, 4}},
		{[]float64{1, 1 + 5e-13, 1 + 1e-11}, []int32{2, 2, 1}},
		{[]float64{-1, -1 - 5e-13, 1e-300, 0, math.Copysign(0, -1)}, []int32{4, 4, 1, 2, 2}},
		{[]float64{nan, -inf, inf, 2, nan, inf}, []int32{5, 4, 1, 3, 5, 1}},
		{[]float64{nan, nan}, []int32{1, 1}},
	} {
		if got := Rank(c.scores).Rank; !slices.Equal(got, c.want) {
			t.Errorf("Rank(%v) = %v, want %v", c.scores, got, c.want)
		}
	}
}

func TestSortMatchesAStableSort(t *testing.T) {
	// Values near 1 share the high half of their keys.
	kinds := []*rapid.Generator[float64]{rapid.Float64(), rapid.Float64Range(1, 1+1e-7), rapid.Just(math.NaN())}
	kinds = append(kinds, rapid.OneOf(kinds...))
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{1, 9, 150, 900}).Draw(t, "n")
		scores := rapid.SliceOfN(kinds[rapid.IntRange(0, 3).Draw(t, "kind")], n, n).Draw(t, "scores")
		want := upTo(n)
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
		if got := sortDescending(scores); !slices.EqualFunc(got, want, func(a int32, b int) bool { return int(a) == b }) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestCCDF(t *testing.T) {
	if got, want := Rank([]float64{3, 9, 3, 1}).CCDF(), []float64{0.75, 0.25, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

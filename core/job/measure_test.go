package job

import (
	"slices"
	"testing"
	"time"

	"spreadlab/core/internal/testnet"
	"spreadlab/core/measure"
)

func TestMeasuresSharePiecesButNotTheirTime(t *testing.T) {
	network := testnet.Parse("a b, b c, c a, c d, d e")
	open := func() *Session {
		var now time.Time
		return &Session{Network: network, Clock: func() time.Time { now = now.Add(time.Second); return now }}
	}
	shared := open()
	for _, info := range measure.Catalogue() {
		request := MeasureRequest{ID: info.ID}
		got, err := shared.Measure(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		alone, _ := open().Measure(t.Context(), request)
		direct, _ := measure.Compute(t.Context(), network.Graph, info.ID, nil)
		if got.Seconds != alone.Seconds || !slices.Equal(got.Values, direct.Values) {
			t.Errorf("%s after the others: %+v; alone: %+v", info.ID, got, alone)
		}
	}
}

func TestEqualMeasureRequestsShareAResult(t *testing.T) {
	s := NewSession(testnet.Parse("a b, b c"))
	first, _ := s.Measure(t.Context(), MeasureRequest{ID: "neighborhood"})
	same, _ := s.Measure(t.Context(), MeasureRequest{"neighborhood", measure.Params{"steps": 2.0, "base": "degree"}})
	other, _ := s.Measure(t.Context(), MeasureRequest{"neighborhood", measure.Params{"steps": 1}})
	if first == nil || first != same || first == other {
		t.Errorf("results %p, %p and %p: only the first two should be one", first, same, other)
	}
}

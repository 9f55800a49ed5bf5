package job

import (
	"context"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"spreadlab/core/graph"
)

func init() { expose("search", (*Session).Search) }

// SearchRequest is part of a name.
type SearchRequest struct {
	Text string `json:"text"`
}

type foldedNamesKey struct{}

// Search returns the nodes whose names contain the text, ignoring case and accents. Whole matches come first.
func (s *Session) Search(_ context.Context, r SearchRequest) ([]int32, error) {
	names := graph.Derive(s.Network.Graph, foldedNamesKey{}, func() []string {
		folded := make([]string, len(s.Network.Names))
		for i, name := range s.Network.Names {
			folded[i] = foldName(name)
		}
		return folded
	})
	text := foldName(strings.TrimSpace(r.Text))
	var whole, partial []int32
	for node, name := range names {
		if name == text {
			whole = append(whole, int32(node))
		} else if strings.Contains(name, text) {
			partial = append(partial, int32(node))
		}
	}
	return append(whole, partial...), nil
}

func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r < 0x370 { // the accents of Latin, Greek and Cyrillic
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

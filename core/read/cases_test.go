package read_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/read"
)

// expectation is an entry of expected.json.
type expectation struct {
	Nodes, Edges     int
	Degrees          map[string]int32
	Refuse, Ask, Why string
}

func contents(t testing.TB, parts ...string) []byte {
	data, err := os.ReadFile(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expectations(t testing.TB, folder string) map[string]expectation {
	var cases map[string]expectation
	if err := json.Unmarshal(contents(t, folder, "expected.json"), &cases); err != nil {
		t.Fatal(err)
	}
	// Workbooks need the JS library, whose tests read them.
	maps.DeleteFunc(cases, func(name string, _ expectation) bool { return strings.HasSuffix(name, ".xlsx") })
	return cases
}

func degreesOf(net *graph.Network) map[string]int32 {
	degrees := map[string]int32{}
	for node, name := range net.Names {
		degrees[name] = net.Degree(int32(node))
	}
	return degrees
}

func faultOf(t testing.TB, err error, kind fault.Kind) *fault.Error {
	t.Helper()
	known, ok := errors.AsType[*fault.Error](err)
	if !ok || known.Kind != kind {
		t.Fatalf("got %v (%s), want a fault of kind %s", err, fault.KindOf(err), kind)
	}
	return known
}

func checkFolder(t *testing.T, folder string) {
	for name, want := range expectations(t, folder) {
		t.Run(name, func(t *testing.T) {
			data := contents(t, folder, name)
			net, report, err := read.Network(context.Background(), data, read.Options{Name: name})
			switch {
			case want.Refuse != "":
				t.Log(faultOf(t, err, fault.Unreadable))
			case want.Ask != "":
				question := faultOf(t, err, fault.Ambiguous)
				t.Log(question, question.Choices)
				if len(question.Choices) == 0 {
					t.Error("no choices")
				}
				for _, choice := range question.Choices {
					if _, _, err := read.Network(context.Background(), data, choice.Options.(read.Options)); err != nil {
						t.Errorf("%s: %v", choice.Label, err)
					}
				}
			case err != nil:
				t.Fatal(err)
			case net.Nodes() != want.Nodes || net.Edges() != want.Edges:
				t.Errorf("%d nodes and %d edges, want %d and %d: %q", net.Nodes(), net.Edges(), want.Nodes, want.Edges, net.Names)
			case report.Rows != net.Edges()+report.Loops.Count+report.Repeats.Count:
				t.Errorf("the report does not add up: %+v", report)
			case strings.HasPrefix(want.Why, "NAMES FREE"):
				if got := slices.Sorted(maps.Values(degreesOf(net))); !slices.Equal(got, slices.Sorted(maps.Values(want.Degrees))) {
					t.Errorf("degrees are %v", got)
				}
			case want.Degrees != nil && !maps.Equal(degreesOf(net), want.Degrees):
				t.Errorf("degrees are %v, want %v", degreesOf(net), want.Degrees)
			}
		})
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) { checkFolder(t, "testdata") }

func TestPublicFiles(t *testing.T) { checkFolder(t, testnet.Path(t, "inputs", "public")) }

// TestNoPartOfACutFileLoads cuts, at every byte, the samples whose format shows where they end.
func TestNoPartOfACutFileLoads(t *testing.T) {
	for name, want := range expectations(t, "testdata") {
		if want.Refuse != "" || !slices.Contains([]string{".gml", ".graphml", ".gexf", ".json", ".cyjs", ".gz", ".zip", ".bz2"}, filepath.Ext(name)) {
			continue
		}
		data := bytes.TrimRight(contents(t, "testdata", name), "\n")
		for n := 100; n < len(data); n++ {
			if _, _, err := read.Network(context.Background(), data[:n], read.Options{}); fault.KindOf(err) != fault.Unreadable {
				t.Fatalf("%s cut to %d bytes gave %v", name, n, err)
			}
		}
	}
}

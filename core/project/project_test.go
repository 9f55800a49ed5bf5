package project_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
	"spreadlab/core/internal/testnet"
	"spreadlab/core/project"
)

func TestOpenGivesBackWhatWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := testnet.Draw(t, 12, 30)
		rows.Directed = rapid.Bool().Draw(t, "directed")
		if rapid.Bool().Draw(t, "weighted") {
			rows.Weight = rapid.SliceOfN(rapid.Float64Range(-1, 9), len(rows.From), len(rows.From)).Draw(t, "weights")
		}
		n := len(rows.Names)
		rows.Attributes = []graph.Attribute{{Name: "role\n", Values: rapid.SliceOfN(rapid.String(), n, n).Draw(t, "roles")}}
		saved := project.Project{
			Network:  graph.Build(rows),
			Scores:   []project.Score{{Name: "mine", LowIsBetter: true, Values: rapid.SliceOfN(rapid.Float64(), n, n).Draw(t, "scores")}},
			Settings: []byte(`{"seed":7}`),
		}
		file, err := project.Save(saved)
		if err != nil {
			t.Fatal(err)
		}
		opened, err := project.Open(file)
		if err != nil {
			t.Fatal(err)
		}
		parts := func(p *project.Project) []any {
			g := p.Network
			return []any{g.Names, g.Attributes, g.Start, g.Adjacent, g.Arrows, g.Weight, p.Scores, p.Settings}
		}
		if !reflect.DeepEqual(parts(opened), parts(&saved)) {
			t.Fatalf("opened %v, saved %v", parts(opened), parts(&saved))
		}
	})
}

func sample(t testing.TB) []byte {
	file, err := project.Save(project.Project{
		Network: testnet.Parse("a b 1, b c 2"),
		Scores:  []project.Score{{Name: "mine", Values: []float64{1, math.NaN(), 3}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnyCutOrChangedByteIsRefused(t *testing.T) {
	file := sample(t)
	for i := range file {
		changed := bytes.Clone(file)
		changed[i] ^= 4
		for _, bad := range [][]byte{file[:i], changed} {
			if _, err := project.Open(bad); fault.KindOf(err) != fault.Unreadable {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
}

func TestNewerFileSaysSo(t *testing.T) {
	_, err := project.Open([]byte("spreadlab-project 2\nanything"))
	if fault.KindOf(err) != fault.Unreadable || !strings.Contains(err.Error(), "newer") {
		t.Fatal(err)
	}
}

// The checksum is made right, so that the fuzzer reaches what lies behind it.
func FuzzOpen(f *testing.F) {
	file := sample(f)
	f.Add(file[:len(file)-4])
	f.Add(bytes.Replace(file[:len(file)-4], []byte(`"c"`), []byte(`"a"`), 1))
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := project.Open(binary.LittleEndian.AppendUint32(bytes.Clone(body), crc32.ChecksumIEEE(body)))
		if err != nil {
			if fault.KindOf(err) == "" {
				t.Fatalf("untyped error %v", err)
			}
		} else if _, err := project.Save(*p); err != nil {
			t.Fatalf("opened a project that cannot be saved: %v", err)
		}
	})
}

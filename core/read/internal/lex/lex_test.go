package lex_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "spreadlab/core/internal/testnet" // Seeds the property tests.
	"spreadlab/core/read/internal/lex"
)

func TestScannerReadsWhatEncodingCSVWrites(t *testing.T) {
	cell := rapid.StringMatching(`[aé"][a,;" \n]{0,4}[a"]|a`)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, 1, 4), 1, 6).Draw(t, "rows")
		var text bytes.Buffer
		if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		s, line := lex.Scanner{Text: text.String(), Separator: ','}, 1
		for _, want := range rows {
			if !s.Scan() || !slices.Equal(s.Cells, want) || s.Line != line {
				t.Fatalf("line %d of %q gave %q, want %q on line %d (%v)", s.Line, s.Text, s.Cells, want, line, s.Err)
			}
			line += 1 + strings.Count(strings.Join(want, ""), "\n")
		}
	})
}

func TestWholeRowsMatchesTheScanner(t *testing.T) {
	row := rapid.StringMatching(`[1-9]\d{0,6}[ \t]\d{1,7}(\r| )?\n|[\d:/é-]{0,10}[ ,]{1,2}[\d.]{0,10}\n`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(row, 1, 20).Draw(t, "rows"), "")
		quick, plain := lex.Scanner{Text: text, Separator: ' '}, lex.Scanner{Text: text, Separator: ' '}
		var ids lex.Names
		ids.Expect(1 << 20)
		var from, to [3]int32
		for more := true; more; more = quick.Scan() && plain.Scan() {
			for i := range quick.WholeRows(&ids, from[:], to[:]) {
				if got := []string{ids.List[from[i]], ids.List[to[i]]}; !plain.Scan() || !slices.Equal(got, plain.Cells) || ids.Find(got[1]) != to[i] {
					t.Fatalf("line %d of %q gave %q", plain.Line, text, got)
				}
			}
			if quick.At != plain.At || quick.Passed != plain.Passed {
				t.Fatalf("the two parted at line %d of %q", plain.Line, text)
			}
		}
	})
}

func TestNamesMatchesAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var names lex.Names
		names.Expect(0)
		want := map[string]int32{}
		for _, name := range rapid.SliceOfN(rapid.StringMatching(`[019]{0,5}|[ab]{1,7}`), 0, 300).Draw(t, "names") {
			if _, seen := want[name]; names.Has(name) != seen {
				t.Fatalf("Has(%q) is %v", name, !seen)
			} else if !seen {
				want[name] = int32(len(want))
			}
			if got := names.Number(name); got != want[name] || names.List[got] != name {
				t.Fatalf("%q got %d, want %d", name, got, want[name])
			}
		}
	})
}

func TestManyNamesKeepTheirNumbers(t *testing.T) {
	var names lex.Names
	for i := range 40_000 {
		if name := "n" + strconv.Itoa(i%20_000); int(names.Number(name)) != i%20_000 || names.List[i%20_000] != name {
			t.Fatalf("%s is lost", name)
		}
	}
}

func TestParseNumberMatchesStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?\d{1,10}(\.\d{1,10})?(e-?\d)?`).Draw(t, "number")
		want, _ := strconv.ParseFloat(text, 64)
		point, _ := lex.ParseNumber(text, '.')
		comma, _ := lex.ParseNumber(strings.Replace(text, ".", ",", 1), ',')
		if point != want || comma != want {
			t.Fatalf("%s gave %v and %v", text, point, comma)
		}
	})
	for _, text := range []string{"", "inf", "NaN", "0x10", "1_0", "1e999", "1 2", "1,2,3", "about 3", "-", "."} {
		if lex.IsNumber(text) {
			t.Errorf("%q is taken for a number", text)
		}
	}
}

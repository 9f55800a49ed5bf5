package read_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"spreadlab/core/internal/testnet"
	"spreadlab/core/read"
)

func benchmarkFile(b *testing.B, data []byte) {
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := read.Network(context.Background(), data, read.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkShared(b *testing.B) {
	for _, name := range []string{"email.txt", "astro.txt", "caida-routers.txt.gz"} {
		b.Run(name, func(b *testing.B) { benchmarkFile(b, contents(b, testnet.Path(b, "networks", name))) })
	}
}

// BenchmarkForms reads one random network of 120,000 edges in several forms.
func BenchmarkForms(b *testing.B) {
	for _, form := range []struct{ name, head, row, tail string }{
		{"numbers", "", "%d %d\n", ""},
		{"weights", "source,target,weight\n", "%d,%d,1.5\r\n", ""},
		{"names", "", "user_%d\tuser_%d\n", ""},
		{"quoted", "from,to\n", "\"Renn, %d\",\"Renn, %d\"\n", ""},
		{"mtx", "%%MatrixMarket matrix coordinate pattern general\n15000 15000 120000\n", "%d %d\n", ""},
		{"pajek", "*Vertices 15000\n*Edges\n", "%d %d\n", ""},
		{"gml", "graph [\n", "edge [ source %d target %d ]\n", "]"},
		{"graphml", "<graphml><graph>", "<edge source=\"n%d\" target=\"n%d\"/>\n", "</graph></graphml>"},
		{"json", `{"links":[`, `{"source":%d,"target":%d},`, `{"source":1,"target":2}]}`},
	} {
		r, data := rand.New(rand.NewPCG(1, 1)), []byte(form.head)
		for range 120_000 {
			data = fmt.Appendf(data, form.row, 1+r.IntN(15_000), 1+r.IntN(15_000))
		}
		b.Run(form.name, func(b *testing.B) { benchmarkFile(b, append(data, form.tail...)) })
	}
}

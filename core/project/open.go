package project

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"math"
	"slices"
	"strconv"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// Is reports whether file begins as a project file does.
func Is(file []byte) bool { return bytes.HasPrefix(file, []byte(signature)) }

// Open reads a project file whole, or not at all.
func Open(file []byte) (*Project, error) {
	if !Is(file) {
		return nil, fault.New(fault.Unreadable, "This is not a Spreadlab project file.")
	}
	damaged := fault.New(fault.Unreadable, "The project file is damaged or cut short, so none of it was opened.")
	first, rest, _ := bytes.Cut(file[len(signature):], []byte("\n"))
	version, _ := strconv.Atoi(string(first))
	if version > Version {
		return nil, fault.New(fault.Unreadable,
			"The project was saved by a newer Spreadlab, in format %d. This one reads up to format %d.", version, Version)
	}
	end := len(file) - crc32.Size
	if version < 1 || len(rest) < crc32.Size || crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return nil, damaged
	}
	text, arrays, _ := bytes.Cut(rest[:len(rest)-crc32.Size], []byte("\n"))
	var h header
	if json.Unmarshal(text, &h) != nil {
		return nil, damaged
	}
	if len(h.Nodes) > graph.MaxNodes || h.Rows > 2*graph.MaxEdges {
		return nil, fault.New(fault.Limit, "A network may have at most %d nodes and %d edges.", graph.MaxNodes, graph.MaxEdges)
	}
	if h.Rows < 0 || h.arrayBytes() != int64(len(arrays)) {
		return nil, damaged
	}
	rows := graph.Rows{Names: h.Nodes, Attributes: h.Attributes, Directed: h.Directed}
	rows.From, rows.To = take[int32](&arrays, h.Rows), take[int32](&arrays, h.Rows)
	if h.Weighted {
		rows.Weight = take[float64](&arrays, h.Rows)
	}
	for i := range h.Scores {
		h.Scores[i].Values = take[float64](&arrays, len(h.Nodes))
	}
	if !sound(rows) {
		return nil, damaged
	}
	return &Project{Network: graph.Build(rows), Scores: h.Scores, Settings: h.Settings}, nil
}

// take moves count values off the front of data, which is known to hold them.
func take[T any](data *[]byte, count int) []T {
	values := make([]T, count)
	used, _ := binary.Decode(*data, binary.LittleEndian, values)
	*data = (*data)[used:]
	return values
}

// sound checks what the builder takes on trust: a checksum does not show that Save wrote the file.
func sound(rows graph.Rows) bool {
	n := len(rows.Names)
	for i := 1; i < n; i++ {
		if graph.CompareNames(rows.Names[i-1], rows.Names[i]) >= 0 {
			return false
		}
	}
	outside := func(node int32) bool { return node < 0 || int(node) >= n }
	infinite := func(w float64) bool { return math.IsNaN(w) || math.IsInf(w, 0) }
	return n > 0 && graph.CheckAttributes(rows.Attributes, n) == nil &&
		!slices.ContainsFunc(rows.From, outside) && !slices.ContainsFunc(rows.To, outside) &&
		!slices.ContainsFunc(rows.Weight, infinite)
}

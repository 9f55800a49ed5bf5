package read

import (
	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// The limits on a file, beside graph.MaxNodes, graph.MaxEdges and lex.MaxLine.
const (
	// MaxBytes bounds a file, and all that it unpacks to.
	MaxBytes = 1 << 30
	// MaxName bounds the name of a node.
	MaxName = 4096
	// MaxNesting bounds the depth of JSON, XML and GML.
	MaxNesting = 64

	// Past freeBytes, a packed file may grow only maxRatio times. Edge lists grow about 3 to 20 times.
	freeBytes = 32 << 20
	maxRatio  = 200
	maxLayers = 4
	maxParts  = 10_000
	// maxCells bounds a sheet, and the attributes of all nodes together.
	maxCells      = 30_000_000
	maxAttributes = 100
)

func pastLimit(line int, format string, args ...any) *fault.Error {
	return fault.New(fault.Limit, format, args...).At(line)
}

func tooManyNodes(line int) *fault.Error {
	return pastLimit(line, "The network has more than %d million nodes, which is the limit.", graph.MaxNodes/1_000_000)
}

func tooManyEdges(line int) *fault.Error {
	return pastLimit(line, "The network has more than %d million edges, which is the limit.", graph.MaxEdges/1_000_000)
}

func tooDeep(line int) *fault.Error {
	return pastLimit(line, "Line %d is nested more than %d levels deep, which is the limit.", line, MaxNesting)
}

// budget counts the bytes unpacked from one file.
type budget struct{ packed, unpacked int }

// allow checks that size more bytes may be unpacked from the packed bytes of one part.
func (b *budget) allow(size, packed uint64) error {
	total := uint64(b.unpacked) + min(size, MaxBytes+1)
	switch {
	case total > MaxBytes:
		return pastLimit(0, "The file unpacks to more than 1 GiB, which is the limit.")
	case size > freeBytes && size/maxRatio > packed, total > freeBytes && total/maxRatio > uint64(b.packed):
		return pastLimit(0, "The file unpacks to more than %d MiB and %d times its own size, which is the limit. If that is right, unpack it yourself first.", freeBytes>>20, maxRatio)
	}
	return nil
}

package graph

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Network is a graph whose nodes have names.
type Network struct {
	*Graph
	// Names are distinct, and sorted by CompareNames.
	Names []string
	// Attributes are what the source said about each node.
	Attributes []Attribute
}

// Attribute is one column of text about the nodes, such as a role or a ward.
type Attribute struct {
	Name string `json:"name"`
	// Values are in node order; "" is a missing value.
	Values []string `json:"values"`
}

// CleanName returns name as networks store it: trimmed and in NFC.
func CleanName(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }

// CompareNames is the order of nodes: names made of digits come first, shortest
// first so that 2 precedes 10, and then all others by their bytes.
func CompareNames(a, b string) int {
	return cmp.Or(cmp.Compare(digitCount(a), digitCount(b)), strings.Compare(a, b))
}

// digitCount is the length of an all-digit name, and beyond any length for another.
func digitCount(name string) uint {
	for i := range len(name) {
		if name[i]-'0' > 9 {
			return ^uint(0)
		}
	}
	return uint(len(name))
}

// Find returns the node with the given name.
func (n *Network) Find(name string) (node int32, found bool) {
	i, found := slices.BinarySearchFunc(n.Names, CleanName(name), CompareNames)
	return int32(i), found
}

// Gather returns values[i] for each i in order.
func Gather[T any](values []T, order []int32) []T {
	out := make([]T, len(order))
	for i, from := range order {
		out[i] = values[from]
	}
	return out
}

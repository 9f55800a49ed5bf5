// Package pseudonym makes a copy of a network that holds none of its names.
package pseudonym

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"spreadlab/core/graph"
)

// Replace shuffles the nodes under a secret key and names them N01, N02 and so on, so that neither
// names nor order say anything of the originals. origin gives each new node's number in net.
func Replace(net *graph.Network, key [32]byte) (hidden *graph.Network, origin []int32) {
	origin = make([]int32, net.Nodes())
	for i := range origin {
		origin[i] = int32(i)
	}
	rand.New(rand.NewChaCha8(key)).Shuffle(len(origin), func(i, j int) { origin[i], origin[j] = origin[j], origin[i] })
	hidden = &graph.Network{Graph: net.Subgraph(origin), Names: make([]string, len(origin))}
	width := len(strconv.Itoa(len(origin)))
	for i := range hidden.Names {
		hidden.Names[i] = fmt.Sprintf("N%0*d", width, i+1)
	}
	for _, a := range groupings(net) {
		hidden.Attributes = append(hidden.Attributes, graph.Attribute{Name: a.Name, Values: graph.Gather(a.Values, origin)})
	}
	return hidden, origin
}

// An attribute is a grouping when its values are few and are shared.
const (
	maxGroups     = 50
	nodesPerGroup = 2
)

// groupings returns the attributes that sort nodes into groups, such as a role. It leaves out
// those that single nodes out, such as a full name, and those that quote a name, such as a manager.
func groupings(net *graph.Network) []graph.Attribute {
	names := map[string]bool{}
	note := func(values []string) {
		for _, value := range values {
			// A short number, as of a ward or a class, is no one's name.
			if _, err := strconv.Atoi(value); value != "" && (err != nil || len(value) > 2) {
				names[strings.ToLower(value)] = true
			}
		}
	}
	var kept []graph.Attribute
	for _, a := range net.Attributes {
		holders, filled := map[string]int{}, 0
		for _, value := range a.Values {
			if value != "" {
				holders[value]++
				filled++
			}
		}
		if len(holders) > min(maxGroups, filled/nodesPerGroup) {
			note(a.Values)
			continue
		}
		// A value that one node holds may well be its name.
		a.Values = slices.Clone(a.Values)
		for node, value := range a.Values {
			if holders[value] == 1 {
				a.Values[node] = ""
			}
		}
		kept = append(kept, a)
	}
	if len(kept) > 0 {
		note(net.Names)
	}
	return slices.DeleteFunc(kept, func(a graph.Attribute) bool {
		return slices.ContainsFunc(a.Values, func(value string) bool { return names[strings.ToLower(value)] })
	})
}

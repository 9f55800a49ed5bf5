package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

const (
	sourceKeys = "source from src"
	targetKeys = "target to dst"
)

// nodeLink is node-link JSON as it is read: that of NetworkX, d3, graphology, Cytoscape, vis.js and JGF.
type nodeLink struct {
	declarations
	json *jsonWalker
	// order has the node at each place in the list of nodes.
	order []int32
	// arrows is what the file says of all its edges, and own has what an edge says of itself.
	arrows  bool
	own     map[int]bool
	hasList bool
	graphs  int
	// places stays set while every end is a JSON number, and so could be a place in the list of nodes.
	places bool
	// unnamed is set when the nodes have no ids.
	unnamed bool
	// diagonal counts the zeros that would be the diagonal of a 3 by 3 matrix.
	diagonal int
	// ends numbers the ends apart from the nodes, until it is known what they refer to.
	ends   lex.Names
	fields []field
}

func (r *reader) readJSON() error {
	walker, err := r.newJSONWalker()
	if err != nil {
		return err
	}
	n := nodeLink{declarations: declarations{reader: r}, json: walker, own: map[int]bool{}, places: true}
	n.ends.Expect(len(r.text))
	if err := n.readValue("elements"); err != nil {
		return err
	}
	if first, line := walker.next(); first != 0 {
		return unreadable(line, "The JSON goes on after its end, on line %d. If each line is an edge, put them in a list.", line)
	}
	if !n.hasList {
		return unreadable(0, `This JSON is not a network: it has no list of "edges" or "links" with a source and a target.`)
	}
	if n.diagonal == 3 && len(r.from) == 3 {
		return unreadable(0, "This JSON looks like a matrix, not a list of edges. Save it as CSV.")
	}
	if err := n.resolveEnds(); err != nil {
		return err
	}
	for edge := range r.from {
		directed, says := n.own[edge]
		if directed || !says && n.arrows {
			r.directed = true
		} else {
			r.mutual = append(r.mutual, int32(edge))
		}
	}
	n.end("name", "label")
	return r.checkNetworks(max(n.graphs, 1))
}

// readValue reads the value of a key, in the top object or in one that wraps the network.
func (n *nodeLink) readValue(key string) error {
	first, _ := n.json.next()
	key = strings.ToLower(key)
	switch {
	case first == '{' && lex.Has("elements graph network data options", key):
		return n.json.each(n.readValue)
	case first == '[' && key == "graphs":
		return n.json.each(func(string) error {
			if n.graphs++; n.graphs == max(n.options.Network, 1) {
				return n.readValue("graph")
			}
			return n.readValue("")
		})
	case first == '[' && key == "adjacency":
		return n.readAdjacency()
	case (first == '[' || first == '{') && lex.Has("nodes vertices edges links elements", key):
		n.hasList = n.hasList || lex.Has("edges links", key)
		return n.json.each(func(id string) error { return n.readItem(key, id) })
	}
	value, err := n.json.value()
	n.arrows = n.arrows || key == "directed" && value == true || key == "type" && (value == "directed" || value == "mixed")
	return err
}

// readItem reads a node or an edge. In a list of elements, those with a source and a target are the edges.
func (n *nodeLink) readItem(list, id string) error {
	_, line := n.json.next()
	value, err := n.json.value()
	if err != nil {
		return err
	}
	n.fields = n.fields[:0]
	if id != "" {
		n.fields = append(n.fields, field{"id", id})
	}
	isNode := lex.Has("nodes vertices", list)
	switch value := value.(type) {
	case map[string]any:
		n.fields = fieldsOf(value, n.fields)
		isNode = isNode || list == "elements" && firstValue(n.fields, sourceKeys) == "" && firstValue(n.fields, targetKeys) == ""
		_, isNumber := value["source"].(interface{ Int64() (int64, error) })
		n.places = n.places && (isNode || isNumber || value["source"] == nil)
	case []any:
		if isNode || len(value) > 3 {
			return unreadable(line, "The list on line %d is neither a node nor an edge. If it is a row of a matrix, save that as CSV.", line)
		}
		if len(value) == 3 && len(n.from) < 3 && textOf(value[len(n.from)]) == "0" {
			n.diagonal++
		}
		for i, item := range value {
			if data, isData := item.(map[string]any); isData {
				n.fields = fieldsOf(data, n.fields)
			} else {
				n.fields = append(n.fields, field{[]string{"source", "target", "weight"}[i], textOf(item)})
			}
		}
	default:
		n.fields = append(n.fields, field{"id", textOf(value)})
	}
	if isNode {
		return n.addNode(line)
	}
	return n.addEdge(firstValue(n.fields, sourceKeys), firstValue(n.fields, targetKeys), line)
}

func (n *nodeLink) addNode(line int) error {
	id := firstValue(n.fields, "key id")
	if valueOf(n.fields, "id") != "" && n.fields[0].key != "key" {
		id = valueOf(n.fields, "id")
	}
	if len(n.order) == 0 {
		n.unnamed = id == ""
	}
	if n.unnamed {
		id = itoa(len(n.order))
	}
	node, err := n.node(id, line)
	n.order = append(n.order, node)
	for _, f := range n.fields {
		if err == nil && (f.value != id || lex.Has("name label", f.key)) && f.key != "group" || err == nil && f.key == "group" && f.value != "nodes" {
			n.describe(node, f.key, f.value)
		}
	}
	return err
}

func (n *nodeLink) addEdge(from, to string, line int) error {
	if lex.Trim(from) == "" || lex.Trim(to) == "" {
		return n.edge(from, to, line)
	}
	n.hasList = true
	err := n.link(n.ends.Number(from), n.ends.Number(to), line)
	for _, f := range n.fields {
		switch {
		case err != nil, lex.Has(sourceKeys+" "+targetKeys+" id key index", f.key):
		case f.key == "undirected" || f.key == "directed":
			n.own[len(n.from)-1] = f.value == "true" == (f.key == "directed")
		default:
			err = n.edgeAttribute(f.key, f.value, line)
		}
	}
	return err
}

// readAdjacency reads NetworkX's adjacency_data: a list of neighbours for each node, in the order of the nodes.
func (n *nodeLink) readAdjacency() error {
	n.hasList, n.places = true, false
	place := 0
	return n.json.each(func(string) error {
		_, line := n.json.next()
		value, err := n.json.value()
		neighbours, _ := value.([]any)
		if place++; err == nil && (place > len(n.order) || neighbours == nil) {
			return unreadable(line, `The "adjacency" list on line %d has no node before it.`, line)
		}
		for _, neighbour := range neighbours {
			object, _ := neighbour.(map[string]any)
			if n.fields = fieldsOf(object, n.fields[:0]); err == nil {
				err = n.addEdge(n.names.List[n.order[place-1]], valueOf(n.fields, "id"), line)
			}
		}
		return err
	})
}

// resolveEnds finds the node of each end: by its id, or else by its place in the list, or else by its name.
func (n *nodeLink) resolveEnds() error {
	byID := func(end string) (int32, bool) { return n.names.Find(end), n.names.Has(end) }
	byPlace := func(end string) (int32, bool) {
		if place, whole := lex.PlainWhole(end); whole && n.places && place < len(n.order) {
			return n.order[place], true
		}
		return 0, false
	}
	ways := []func(string) (int32, bool){byID, byPlace}
	for _, column := range n.attributes.columns {
		if lex.Has("name label", column.Name) {
			nodes := map[string]int32{}
			for node, name := range column.Values {
				nodes[name] = int32(node)
			}
			if delete(nodes, ""); len(nodes) == len(n.order) {
				byName := func(end string) (int32, bool) { node, found := nodes[end]; return node, found }
				if ways = append(ways, byName); n.unnamed && !n.places {
					ways = slices.Insert(ways, 0, byName)
				}
			}
		}
	}
	at := slices.IndexFunc(ways, func(way func(string) (int32, bool)) bool {
		return all(n.ends.List, func(end string) bool { _, found := way(end); return found })
	})
	if at < 0 && n.unnamed {
		return unreadable(0, "The nodes have no ids, and the ends of the links are neither their names nor their places in the list.")
	}
	nodes := make([]int32, len(n.ends.List))
	for i, end := range n.ends.List {
		if at < 0 {
			nodes[i] = n.names.Number(end)
		} else {
			nodes[i], _ = ways[at](end)
		}
	}
	for edge := range n.from {
		n.from[edge], n.to[edge] = nodes[n.from[edge]], nodes[n.to[edge]]
	}
	return nil
}

package read

import (
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/shard"
)

// finish turns what was collected into a network, and completes the report.
func (r *reader) finish() (*graph.Network, error) {
	if len(r.names.List) == 0 {
		return nil, unreadable(0, "The file has no nodes and no edges.")
	}
	if r.options.Weight != nil && r.options.Weight != false && r.weighed == 0 {
		return nil, optionFault("The option \"weight\" names %v, but no edge has a number there.", r.options.Weight)
	}
	if r.loose {
		if err := r.settleIDs(); err != nil {
			return nil, err
		}
	}
	if r.sides[0] != "" && !is(r.options.TwoMode, false) {
		r.splitSides()
	}
	if err := r.nameNodes(); err != nil {
		return nil, err
	}
	if err := shard.Checkpoint(r.ctx, parsingShare); err != nil {
		return nil, err
	}

	listedRows := len(r.from)
	rows := r.rows()
	network := graph.Build(rows)
	r.tallyMerges(network.Graph, rows.From[:listedRows], rows.To[:listedRows])
	r.report.Directed = rows.Directed
	detach(network.Names)
	for _, attribute := range network.Attributes {
		detach(attribute.Values)
	}
	return network, shard.Checkpoint(r.ctx, 1)
}

func (r *reader) rows() graph.Rows {
	if r.options.Directed != nil {
		if !r.directed {
			// Each edge of an undirected file points as it is listed, if the user says so.
			r.mutual = nil
			for edge := 0; r.symmetric && edge < len(r.from); edge++ {
				r.mutual = append(r.mutual, int32(edge))
			}
		}
		r.directed = *r.options.Directed
	}
	if r.weighed > 0 {
		r.padWeights()
		r.report.Weight = strings.Clone(r.weightName)
		if missing := len(r.from) - r.weighed; missing > 0 {
			r.note("Edges without a weight were given 1: %d of %d.", missing, len(r.from))
		}
	}
	if r.directed {
		for _, edge := range r.mutual {
			r.from, r.to = append(r.from, r.to[edge]), append(r.to, r.from[edge])
			if r.weights != nil {
				r.weights = append(r.weights, r.weights[edge])
			}
		}
	}
	columns := r.attributes.columns
	if most := maxCells / len(r.names.List); len(columns) > most || r.attributes.full {
		columns = columns[:min(most, len(columns))]
		r.note("The nodes have too many attributes, so only the first %d were kept.", len(columns))
	}
	for i := range columns {
		columns[i].Values = padded(columns[i].Values, len(r.names.List))
	}
	return graph.Rows{Names: r.names.List, Attributes: columns, From: r.from, To: r.to, Weight: r.weights, Directed: r.directed}
}

// tallyMerges counts the loops and repeats among rows whose ends are nodes of g.
func (r *reader) tallyMerges(g *graph.Graph, from, to []int32) {
	r.report.Rows = len(from)
	if len(from) == g.Edges() {
		return
	}
	// A row can be a repeat only if both of its ends are in more rows than they have neighbours.
	surplus := make([]int32, g.Nodes())
	for edge, u := range from {
		if v := to[edge]; u == v {
			r.report.Loops.add(r.lines.of(edge))
		} else {
			surplus[u]++
			surplus[v]++
		}
	}
	repeats := &r.report.Repeats
	total := len(from) - r.report.Loops.Count - g.Edges()
	seen := make([]uint64, len(g.Adjacent)/64+1)
	for edge := 0; repeats.Count < min(total, listed); edge++ {
		u, v := min(from[edge], to[edge]), max(from[edge], to[edge])
		if u == v || surplus[u] == g.Degree(u) || surplus[v] == g.Degree(v) {
			continue
		}
		at, _ := slices.BinarySearch(g.Neighbors(u), v)
		entry := int(g.Start[u]) + at
		if seen[entry/64]>>(entry%64)&1 != 0 {
			repeats.add(r.lines.of(edge))
		}
		seen[entry/64] |= 1 << (entry % 64)
	}
	repeats.Count = total
}

// detach moves texts into one new block, so that they no longer hold on to the file.
func detach(texts []string) {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	var joined strings.Builder
	joined.Grow(size)
	for _, text := range texts {
		joined.WriteString(text)
	}
	block := joined.String()
	for i, text := range texts {
		texts[i], block = block[:len(text)], block[len(text):]
	}
}

package read

import (
	"cmp"
	"context"
	"math"
	"slices"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// NodeTable is a table of nodes, matched to a network.
type NodeTable struct {
	Columns []NodeColumn `json:"columns"`
	// Matched counts the nodes that have a row.
	Matched int `json:"matched"`
	// Unmatched has the first 100 names that are not in the network, and UnmatchedCount counts them all.
	Unmatched      []string `json:"unmatched"`
	UnmatchedCount int      `json:"unmatchedCount"`
	// Missing counts the nodes that have no row.
	Missing int     `json:"missing"`
	Report  *Report `json:"report"`
}

// NodeColumn is one column of a node table, in node order.
type NodeColumn struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
	// Numbers is nil unless every value is a number or missing. A missing one is NaN.
	Numbers []float64 `json:"numbers,omitempty"`
}

const listedUnmatched = 100

// Nodes reads a table that has a row for each node of network, such as roles or a user's own scores.
func Nodes(ctx context.Context, data []byte, network *graph.Network, options Options) (*NodeTable, error) {
	err := options.check("format", "columns", "weight", "network", "directed", "twoMode", "keepZeros", "keepMissing", "spacedNames", "ignoreCounts", "verbatim")
	if err != nil {
		return nil, err
	}
	var result *NodeTable
	report, err := readWith(ctx, data, options, func(r *reader) (err error) {
		result, err = r.readNodes(network)
		return err
	})
	if err != nil {
		return nil, err
	}
	result.Report = report
	return result, nil
}

type nodeTable struct {
	*table
	network *graph.Network
	key     int
	// lineOf has the line of each node's row, or 0.
	lineOf []int32
}

func (r *reader) readNodes(network *graph.Network) (*NodeTable, error) {
	if id, err := r.recognise(); err != nil {
		return nil, err
	} else if id != "edges" {
		return nil, unreadable(0, "This is a network in %s form, not a table with a row for each node.", r.setFormat(id).name)
	}
	r.report.Format, r.report.FormatName, r.preview.Format = "nodes", "node table", "nodes"
	t, err := r.newTable()
	if err != nil {
		return nil, err
	}
	n := nodeTable{table: t, network: network}
	if err := n.findKey(); err != nil {
		return nil, err
	}
	r.report.Columns, r.preview.Ends = []string{t.columnName(n.key)}, []int{n.key + 1}
	return n.readRows()
}

func (n *nodeTable) readRows() (*NodeTable, error) {
	nodes := n.network.Nodes()
	if n.width > maxCells/max(nodes, 1) || n.width > maxParts {
		return nil, pastLimit(0, "The table has %d columns for %d nodes. The limit is %d columns and %d million cells.", n.width, nodes, maxParts, maxCells/1_000_000)
	}
	result := &NodeTable{}
	values := make([][]string, n.width)
	for i := range values {
		values[i] = make([]string, nodes)
	}
	n.lineOf = make([]int32, nodes)
	s := n.body
	err := n.eachRow(&s, func() error {
		name := s.Cell(n.key)
		node, found := n.find(name)
		switch {
		case s.Marked && (!found || is(n.options.Comments, true)) && (s.Width != n.width || n.key > 0 || !is(n.options.Comments, false) && s.Separator == ' '):
			n.tally(commentNote, s.Line)
			return nil
		case len(s.Cells) > n.width || n.header != nil && s.Width > max(n.headerWidth, len(n.header)) && len(s.Cells) > len(n.header):
			return tooManyCells(&s.Row, cmp.Or(len(n.header), n.width))
		case name == "":
			n.report.Blanks.add(s.Line)
			return nil
		}
		n.report.Rows++
		if !found {
			if result.UnmatchedCount++; len(result.Unmatched) < listedUnmatched {
				result.Unmatched = append(result.Unmatched, shorten(name, previewWidth))
			}
			return nil
		}
		if first := int(n.lineOf[node]); first == 0 {
			result.Matched++
		} else if replace, err := n.repeat(&s.Row, first, values, node); !replace {
			return err
		}
		n.lineOf[node] = int32(s.Line)
		for i := range values {
			values[i][node] = s.Cell(i)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if result.Matched == 0 {
		return nil, unreadable(0, "No name in the table is a node of the network, whose names are like %s.", quote(n.network.Names[0]))
	}
	result.Missing = nodes - result.Matched
	result.Columns, err = n.finishColumns(values)
	return result, err
}

// repeat deals with a second row for one node, and reports whether it replaces the first.
func (n *nodeTable) repeat(r *lex.Row, first int, values [][]string, node int32) (replace bool, err error) {
	n.report.Repeats.add(r.Line)
	same := true
	for i := range values {
		same = same && (i == n.key || values[i][node] == r.Cell(i))
	}
	if same || n.options.Keep != "" {
		return n.options.Keep == "last", nil
	}
	return false, offer(ambiguous(r.Line, "%s has two different rows, on lines %d and %d. A node table needs one row for each node.", quote(r.Cell(n.key)), first, r.Line),
		n.choice("Keep each node's first row", func(o *Options) { o.Keep = "first" }),
		n.choice("Keep each node's last row", func(o *Options) { o.Keep = "last" }))
}

func (n *nodeTable) finishColumns(values [][]string) ([]NodeColumn, error) {
	var columns []NodeColumn
	var taken lex.Names
	for i, cells := range values {
		rowNumbers := i == 0 && len(n.header) > 0 && n.header[0] == "" && n.column(0).whole()
		if i == n.key || rowNumbers || !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			continue
		}
		for node, cell := range cells {
			cells[node] = graph.CleanName(cell)
		}
		detach(cells)
		numbers, err := n.numbersOf(i, cells)
		if err != nil {
			return nil, err
		}
		addDistinct(&taken, oneLine(n.columnName(i)), itoa(i+1))
		columns = append(columns, NodeColumn{taken.List[len(taken.List)-1], cells, numbers})
	}
	return columns, nil
}

func (n *nodeTable) numbersOf(index int, cells []string) ([]float64, error) {
	odd := slices.IndexFunc(cells, func(cell string) bool { return cell != "" && !lex.IsNumber(cell) && !lex.IsPlaceholder(cell) })
	if odd >= 0 {
		if n.column(index).numeric() {
			n.note("%s was read as text, because %s is not a finite number.", quote(n.columnName(index)), quote(cells[odd]))
		}
		return nil, nil
	}
	if !slices.ContainsFunc(cells, lex.IsNumber) {
		return nil, nil
	}
	proven := n.provenDecimal(index)
	numbers := make([]float64, len(cells))
	for node, cell := range cells {
		decimal, err := n.decimalFor(cell, int(n.lineOf[node]), &proven)
		if err != nil {
			return nil, err
		}
		if value, ok := lex.ParseNumber(cell, decimal); ok {
			numbers[node] = value
		} else {
			numbers[node] = math.NaN()
		}
	}
	return numbers, nil
}

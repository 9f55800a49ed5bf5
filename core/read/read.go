// Package read turns the bytes of a network file into a network and a report of how it was read.
package read

import (
	"context"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/graph"
)

// Report says how a file was read.
type Report struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	Rows   int    `json:"rows"`
}

// Network reads a network file.
func Network(ctx context.Context, data []byte, options Options) (*graph.Network, *Report, error) {
	var rows graph.Rows
	numbers := map[string]int32{}
	number := func(name string) int32 {
		name = graph.CleanName(name)
		if _, seen := numbers[name]; !seen {
			numbers[name] = int32(len(rows.Names))
			rows.Names = append(rows.Names, name)
		}
		return numbers[name]
	}
	for i, line := range strings.Split(string(data), "\n") {
		cells := strings.Fields(line)
		if at := strings.IndexAny(line, "\t,;"); at >= 0 {
			cells = strings.Split(line, line[at:at+1])
		}
		if len(cells) == 0 || line[0] == '#' || line[0] == '%' || i == 0 && strings.EqualFold(cells[0], "source") {
			continue
		}
		if len(cells) < 2 {
			return nil, nil, fault.New(fault.Unreadable, "Line %d has only one column; an edge needs two.", i+1).At(i + 1)
		}
		rows.From, rows.To = append(rows.From, number(cells[0])), append(rows.To, number(cells[1]))
	}
	if len(rows.From) == 0 {
		return nil, nil, fault.New(fault.Unreadable, "The file is empty.")
	}
	return graph.Build(rows), &Report{Name: options.Name, Format: "edges", Rows: len(rows.From)}, ctx.Err()
}

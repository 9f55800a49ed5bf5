package main

import (
	"fmt"
	"maps"
	"slices"

	"spreadlab/core/table"
)

// result is what a command found: its tables in the order that it lists them, and the facts that JSON gives beside them.
type result struct {
	facts  map[string]any
	tables []table.Table
}

func tableOf(columns ...table.Column) table.Table { return table.Table{Columns: columns} }

func text(name string, values ...string) table.Column { return table.Column{Name: name, Text: values} }

func numbers[T int32 | float64](name string, values ...T) table.Column {
	column := table.Column{Name: name, Numbers: make([]float64, len(values))}
	for i, value := range values {
		column.Numbers[i] = float64(value)
	}
	return column
}

// counting is a column that counts its rows from first.
func counting(name string, first, rows int) table.Column {
	values := make([]float64, rows)
	for i := range values {
		values[i] = float64(first + i)
	}
	return numbers(name, values...)
}

// json writes one object, in which a table is a list of rows, one to a line.
func (r *result) json(tableNames []string) []byte {
	out := []byte("{")
	for _, key := range slices.Sorted(maps.Keys(r.facts)) {
		out = fmt.Appendf(out, "\n%s: %s,", asJSON(key), asJSON(r.facts[key]))
	}
	for i, t := range r.tables {
		out = append(appendRows(fmt.Appendf(out, "\n%s: [", asJSON(tableNames[i])), t), "\n],"...)
	}
	return append(out[:len(out)-1], "\n}\n"...)
}

func appendRows(out []byte, t table.Table) []byte {
	// A user's attribute may be called "rank", and must not hide ours.
	keys := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		keys[i] = asJSON(column.Name)
		for number := 2; slices.Contains(keys[:i], keys[i]); number++ {
			keys[i] = asJSON(fmt.Sprintf("%s (%d)", column.Name, number))
		}
	}
	for place := range max(len(t.Columns[0].Text), len(t.Columns[0].Numbers)) {
		row := place
		if t.Order != nil {
			row = int(t.Order[place])
		}
		if place > 0 {
			out = append(out, ',')
		}
		out = append(out, "\n{"...)
		for i, column := range t.Columns {
			if out = append(append(out, keys[i]...), ':'); column.Text != nil {
				out = append(out, asJSON(column.Text[row])...)
			} else {
				out = append(out, asJSON(column.Numbers[row])...)
			}
			out = append(out, ',')
		}
		out[len(out)-1] = '}'
	}
	return out
}

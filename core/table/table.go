// Package table writes columns as CSV or LaTeX, in which users' text stays text.
package table

import (
	"context"
	"math"
	"slices"
	"strconv"

	"spreadlab/core/fault"
	"spreadlab/core/shard"
)

// MaxDigits is the most decimals a column may ask for.
const MaxDigits = 17

// Column holds either Text or Numbers. A number that is missing is NaN.
type Column struct {
	Name    string    `json:"name"`
	Text    []string  `json:"text,omitempty"`
	Numbers []float64 `json:"numbers,omitempty"`
	// Digits is the number of decimals. Without it, a number gets as many as it takes to read back exactly.
	Digits *int `json:"digits,omitempty"`
}

// Table is columns of equal length.
type Table struct {
	// Caption appears in LaTeX only.
	Caption string   `json:"caption"`
	Columns []Column `json:"columns"`
	// Order picks the rows to write. While it is nil, all are written in turn.
	Order []int32 `json:"order,omitempty"`
}

// Format is a way to write a table.
type Format string

// The formats.
const (
	CSV   Format = "csv"
	LaTeX Format = "latex"
)

// dialect is what a format decides.
type dialect struct {
	before, afterHeader, after string
	separator, rowEnd          string
	text                       func(out []byte, text string) []byte
	number                     func(out []byte, value float64, digits *int) []byte
}

const cellsPerCheckpoint = 1 << 15

// Write returns the table as UTF-8.
func (t Table) Write(ctx context.Context, format Format) ([]byte, error) {
	rows, err := t.countRows()
	if err != nil {
		return nil, err
	}
	var d dialect
	switch format {
	case CSV:
		d = csvDialect
	case LaTeX:
		d = latexDialect(t, rows)
	default:
		return nil, fault.New(fault.Option, `The format must be "csv" or "latex", not %q.`, format)
	}
	out := []byte(d.before)
	for i, column := range t.Columns {
		out = d.endCell(d.text(out, column.Name), i == len(t.Columns)-1)
	}
	out = append(out, d.afterHeader...)
	batch := max(1, cellsPerCheckpoint/len(t.Columns))
	for i := range rows {
		if i%batch == batch-1 {
			if err := shard.Checkpoint(ctx, float64(i)/float64(rows)); err != nil {
				return nil, err
			}
			if cap(out)-len(out) < len(out)/(i+1)*batch {
				// Growing once to the likely size spares a large table many copies.
				out = slices.Grow(out, len(out)/(i+1)*(rows-i)*9/8)
			}
		}
		row := i
		if t.Order != nil {
			row = int(t.Order[i])
		}
		out = d.appendRow(out, t.Columns, row)
	}
	return append(out, d.after...), nil
}

func (d *dialect) appendRow(out []byte, columns []Column, row int) []byte {
	for i := range columns {
		if column := &columns[i]; len(column.Text) > 0 {
			out = d.text(out, column.Text[row])
		} else {
			out = d.number(out, column.Numbers[row], column.Digits)
		}
		out = d.endCell(out, i == len(columns)-1)
	}
	return out
}

func (d *dialect) endCell(out []byte, last bool) []byte {
	if last {
		return append(out, d.rowEnd...)
	}
	return append(out, d.separator...)
}

// countRows checks the table and returns the number of rows to write.
func (t Table) countRows() (int, error) {
	if len(t.Columns) == 0 {
		return 0, fault.New(fault.Option, "A table needs at least one column.")
	}
	rows := t.Columns[0].length()
	for _, c := range t.Columns {
		if c.length() != rows {
			return 0, fault.New(fault.Option, "Column %q has %d values, but the first column has %d.", c.Name, c.length(), rows)
		}
		if c.Digits != nil && (*c.Digits < 0 || *c.Digits > MaxDigits) {
			return 0, fault.New(fault.Option, "The digits of column %q must be from 0 to %d, not %d.", c.Name, MaxDigits, *c.Digits)
		}
	}
	if t.Order == nil {
		return rows, nil
	}
	for _, row := range t.Order {
		if row < 0 || int(row) >= rows {
			return 0, fault.New(fault.Option, "The order names row %d, but the table has %d rows, counted from 0.", row, rows)
		}
	}
	return len(t.Order), nil
}

func (c Column) length() int {
	if len(c.Text) > 0 {
		return len(c.Text)
	}
	return len(c.Numbers)
}

// appendNumber writes a number that is not NaN, with an exponent only if it is tiny or huge.
func appendNumber(out []byte, value float64, digits *int) []byte {
	size := math.Abs(value)
	switch {
	case size >= 1e15:
		return strconv.AppendFloat(out, value, 'e', -1, 64)
	case digits != nil:
		if size < 0.5/math.Pow10(*digits) {
			value = 0 // not "-0.00"
		}
		return strconv.AppendFloat(out, value, 'f', *digits, 64)
	case value == math.Trunc(value):
		return strconv.AppendInt(out, int64(value), 10)
	case size < 1e-5:
		return strconv.AppendFloat(out, value, 'e', -1, 64)
	}
	return strconv.AppendFloat(out, value, 'f', -1, 64)
}

package read

import (
	"math"
	"slices"
	"strings"
)

// Column names a column by its header (a string) or by its number, counted from 1.
type Column any

// Options say how to read a file. Whatever is left out is worked out from the file.
type Options struct {
	// Name is the file's name, whose ending is a hint at its format.
	Name string `json:"name,omitempty"`
	// Format is one of edges, adjacency, matrix, sif, mtx, pajek, gml, graphml, gexf and json.
	Format string `json:"format,omitempty"`
	// Member is the file to read inside an archive.
	Member string `json:"member,omitempty"`
	// Sheet is the sheet to read in a workbook.
	Sheet string `json:"sheet,omitempty"`
	// Encoding is utf-8, utf-16le, windows-1252 or another that a preview lists. A byte-order mark overrides it.
	Encoding string `json:"encoding,omitempty"`
	// Separator is one character; a space stands for any run of spaces and tabs.
	Separator string `json:"separator,omitempty"`
	// Skip is how many lines to leave out at the top.
	Skip *int `json:"skip,omitempty"`
	// Header says whether the first row names the columns.
	Header *bool `json:"header,omitempty"`
	// Columns are the two ends of an edge. It points from the first to the second.
	Columns []Column `json:"columns,omitempty"`
	// Weight is the column or edge attribute that holds weights, or false for none.
	Weight Column `json:"weight,omitempty"`
	// Directed says whether to keep the direction of the edges.
	Directed *bool `json:"directed,omitempty"`
	// TwoMode says whether the two ends are different kinds of node, even where they share an id.
	TwoMode *bool `json:"twoMode,omitempty"`
	// KeepZeros says whether a row of weight 0 is an edge.
	KeepZeros *bool `json:"keepZeros,omitempty"`
	// KeepMissing says whether an end such as NA or #N/A is the name of a node, and not a blank.
	KeepMissing *bool `json:"keepMissing,omitempty"`
	// Comments says whether a row that starts with # or % is a comment even though it fits the table.
	Comments *bool `json:"comments,omitempty"`
	// Decimal is the decimal mark of numbers: "." or ",".
	Decimal string `json:"decimal,omitempty"`
	// Network picks one of several networks in a Pajek, GML or GraphML file, counting from 1.
	Network int `json:"network,omitempty"`
	// SpacedNames splits each line into two names where the names recur most.
	SpacedNames bool `json:"spacedNames,omitempty"`
	// Verbatim takes every id as it is written, even one that looks like a rounded number.
	Verbatim bool `json:"verbatim,omitempty"`
	// IgnoreCounts reads a file that holds another number of edges than it declares.
	IgnoreCounts bool `json:"ignoreCounts,omitempty"`

	// Key is the column of a node table that names the nodes.
	Key Column `json:"key,omitempty"`
	// Keep says which row of a node table counts when a node has several: "first" or "last".
	Keep string `json:"keep,omitempty"`
}

// check refuses values that no file could make sense of, and the options named in foreign.
func (o *Options) check(foreign ...string) error {
	encodingIDs := make([]string, len(encodings))
	for i, e := range encodings {
		encodingIDs[i] = e.id
	}
	formatIDs := make([]string, len(formats))
	for i, f := range formats {
		formatIDs[i] = f.id
	}
	oneOf := func(allowed []string) string { return "one of " + strings.Join(allowed, ", ") }
	for _, rule := range []struct {
		name         string
		given, valid bool
		takes        string
	}{
		{"format", o.Format != "", slices.Contains(formatIDs, o.Format), oneOf(formatIDs)},
		{"encoding", o.Encoding != "", slices.Contains(encodingIDs, strings.ToLower(o.Encoding)), oneOf(encodingIDs)},
		{"separator", o.Separator != "", len(o.Separator) == 1 && !strings.ContainsAny(o.Separator, "\"\r\n\x00"), "one ASCII character, not a quote or a line end"},
		{"skip", o.Skip != nil, o.Skip != nil && *o.Skip >= 0, "a whole number, 0 or more"},
		{"columns", o.Columns != nil, len(o.Columns) == 2 && isColumn(o.Columns[0]) && isColumn(o.Columns[1]), "two columns, each a header or a number from 1"},
		{"weight", o.Weight != nil, o.Weight == false || isColumn(o.Weight), "a header, a column number from 1, or false"},
		{"decimal", o.Decimal != "", o.Decimal == "." || o.Decimal == ",", `"." or ","`},
		{"network", o.Network != 0, o.Network > 0, "a whole number from 1"},
		{"key", o.Key != nil, isColumn(o.Key), "a header or a column number from 1"},
		{"keep", o.Keep != "", o.Keep == "first" || o.Keep == "last", `"first" or "last"`},
		{"directed", o.Directed != nil, true, ""},
		{"twoMode", o.TwoMode != nil, true, ""},
		{"keepZeros", o.KeepZeros != nil, true, ""},
		{"keepMissing", o.KeepMissing != nil, true, ""},
		{"spacedNames", o.SpacedNames, true, ""},
		{"ignoreCounts", o.IgnoreCounts, true, ""},
		{"verbatim", o.Verbatim, true, ""},
	} {
		switch {
		case rule.given && slices.Contains(foreign, rule.name):
			return optionFault("There is no option %q for this kind of file.", rule.name)
		case rule.given && !rule.valid:
			return optionFault("The option %q takes %s.", rule.name, rule.takes)
		}
	}
	return nil
}

func isColumn(c Column) bool {
	name, _ := c.(string)
	return name != "" || columnNumber(c) > 0
}

// columnNumber returns the number that c gives, or 0 if it gives none.
func columnNumber(c Column) int {
	switch n := c.(type) {
	case int:
		return n
	case float64:
		if n == math.Trunc(n) && math.Abs(n) < math.MaxInt32 {
			return int(n)
		}
	}
	return 0
}

// is reports whether an option was given, and as value.
func is(option *bool, value bool) bool { return option != nil && *option == value }

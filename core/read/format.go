package read

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

type format struct {
	id, name string
	read     func(r *reader) error
}

// formats is filled by init, because the readers refer back to it.
var formats []format

func init() {
	formats = []format{
		{"edges", "edge list", (*reader).readTable},
		{"adjacency", "adjacency list", (*reader).readAdjacency},
		{"matrix", "adjacency matrix", (*reader).readTable},
		{"sif", "SIF", (*reader).readSIF},
		{"mtx", "Matrix Market", (*reader).readMatrixMarket},
		{"pajek", "Pajek", (*reader).readPajek},
		{"gml", "GML", (*reader).readGML},
		{"graphml", "GraphML", (*reader).readGraphML},
		{"gexf", "GEXF", (*reader).readGEXF},
		{"json", "node-link JSON", (*reader).readJSON},
	}
}

func (r *reader) network() (*graph.Network, error) {
	id := r.options.Format
	if id == "" {
		var err error
		if id, err = r.recognise(); err != nil {
			return nil, err
		}
	}
	r.names.Expect(len(r.text))
	if err := r.setFormat(id).read(r); err != nil {
		return nil, err
	}
	return r.finish()
}

func (r *reader) setFormat(id string) format {
	f := formats[slices.IndexFunc(formats, func(f format) bool { return f.id == id })]
	r.report.Format, r.report.FormatName, r.preview.Format = f.id, f.name, f.id
	return f
}

// recognise tells the format by how the text begins, and only where that cannot tell by the name.
// A table counts as an edge list until its cells are seen.
func (r *reader) recognise() (string, error) {
	if r.preview.Sheet != "" {
		return "edges", nil
	}
	head := strings.TrimSpace(r.text[:min(len(r.text), 16<<10)])
	if id := markupFormat(head); id != "" {
		return id, nil
	}
	if what := otherText(strings.ToLower(head), path.Ext(r.name)); what != "" {
		return "", unreadable(0, "%s", what)
	}
	switch extension := path.Ext(r.name); {
	case strings.HasPrefix(head, "%") && hasPrefixFold(strings.TrimLeft(head, "% "), "matrixmarket"):
		return "mtx", nil
	case isPajek(head):
		return "pajek", nil
	case isGML(head), extension == ".gml" && strings.Contains(head, "graph") && strings.Contains(head, "["):
		return "gml", nil
	case isJSON(head):
		return "json", nil
	case extension == ".tgf", isTGF(r.text):
		return "", unreadable(0, "This is a Trivial Graph Format (TGF) file, which cannot be read.%s", exportAdvice)
	case extension == ".sif":
		return "sif", nil
	case extension == ".adjlist", strings.Contains(head, "\n# GMT "):
		return "adjacency", nil
	}
	return "edges", nil
}

// isTGF reports whether lines of an id and a label lead to a lone #, and then to an edge between two of the ids.
func isTGF(text string) bool {
	var ids lex.Names
	s := lex.Scanner{Text: text, Separator: ' '}
	for s.Scan() && lex.AllDigits(s.Cell(0)) && !lex.IsNumber(s.Cell(1)) && !ids.Has(s.Cell(0)) {
		ids.Number(s.Cell(0))
	}
	return s.Comment == "#" && s.Scan() && ids.Has(s.Cell(0)) && ids.Has(s.Cell(1))
}

const exportAdvice = " Export it as an edge list, GraphML or GML."

// otherText says what a text is, if it is of a known kind that cannot be read.
func otherText(head, extension string) string {
	first, _, _ := strings.Cut(head, "\n")
	word, _, _ := strings.Cut(strings.TrimSpace(first), " ")
	// A name in a table may have a tag in it too.
	markup := strings.HasPrefix(head, "<!") || strings.HasPrefix(head, "<?") || strings.HasPrefix(head, "<") &&
		!strings.Contains(first, ">,") && !strings.Contains(first, ">;") && !strings.Contains(first, ">\t") &&
		(strings.HasSuffix(lex.Trim(first), ">") || !strings.Contains(first, ">") || strings.HasPrefix(head, "<html"))
	switch {
	case markup && (strings.Contains(head, "<html") || strings.Contains(head, "<!doctype html") || strings.Contains(head, "</body>")):
		return "This is a web page (HTML), not the data. Download the raw file instead of the page that shows it."
	case markup && strings.Contains(head, "<svg"):
		return "This is an SVG image, not the data of a network."
	case strings.HasPrefix(head, "<?xml"), markup && strings.Contains(head, "</"):
		return "This is XML, but neither GraphML nor GEXF." + exportAdvice
	case strings.HasPrefix(head, "version ") && strings.Contains(first, "git-lfs"):
		return "This is a Git LFS pointer, not the data. Download the file that it stands for."
	case strings.HasPrefix(head, `{\rtf`):
		return "This is a rich text (RTF) document. Save it as plain text."
	case lex.Has("graph digraph strict graph{ digraph{", word) && strings.Contains(head, "{") && !strings.Contains(first, "["), lex.Has(".dot .gv", extension):
		return "This is a Graphviz (DOT) file, which cannot be read." + exportAdvice
	case strings.HasPrefix(head, "nodedef>"):
		return "This is a GDF file, which cannot be read." + exportAdvice
	case word == "dl" && strings.Contains(head, "data:"):
		return "This is a UCINET (DL) file, which cannot be read." + exportAdvice
	case strings.HasPrefix(head, "(tlp "), strings.HasPrefix(head, "*node data"), strings.HasPrefix(head, "leda.graph"):
		return "This is a Tulip, VNA or LEDA file, which cannot be read." + exportAdvice
	case extension == ".metis", strings.Contains("\n"+head, "\np edge ") && strings.Contains(head, "\ne 1 "):
		return "This is a METIS or DIMACS file, which cannot be read." + exportAdvice
	}
	return ""
}

var binaryKinds = []struct{ magic, what string }{
	{"\x89PNG", "a PNG image, not the data of a network"},
	{"\xff\xd8\xff", "a JPEG image, not the data of a network"},
	{"GIF87a", "a GIF image, not the data of a network"},
	{"GIF89a", "a GIF image, not the data of a network"},
	{"%PDF-", "a PDF document, not the data of a network"},
	{"\xd0\xcf\x11\xe0", "an old or password-protected Office file. Save it as CSV or as a plain .xlsx workbook"},
	{"\xfd7zXZ", "an xz archive. Unpack it first"},
	{"\x28\xb5\x2f\xfd", "a Zstandard archive. Unpack it first"},
	{"7z\xbc\xaf", "a 7-Zip archive. Unpack it first"},
	{"Rar!\x1a", "a RAR archive. Unpack it first"},
	{"MATLAB 5.0 MAT", "a MATLAB file. Export the network as CSV"},
	{"MATLAB 7.3 MAT", "a MATLAB file. Export the network as CSV"},
	{"SQLite format 3\x00", "an SQLite database. Export the table as CSV"},
	{"PAR1\x15", "a Parquet file. Export the table as CSV"},
	{"\xff\xfe\x00\x00", "UTF-32 text. Save it as UTF-8"},
}

func refuseBinary(data []byte) error {
	for _, kind := range binaryKinds {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return unreadable(0, "This is %s.", kind.what)
		}
	}
	return nil
}

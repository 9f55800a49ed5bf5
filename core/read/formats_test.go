package read_test

import (
	"strings"
	"testing"

	"spreadlab/core/read"
)

func TestMatrixMarket(t *testing.T) {
	const banner = "%%MatrixMarket matrix "
	checkExamples(t, read.Options{}, []example{
		{"weights", banner + "coordinate real symmetric\n3 3 2\n2 1 0.5\n3 2 0\n", "1-2:0.5, 3"},
		{"general", banner + "coordinate integer general\n2 2 1\n2 1 4\n", "2>1:4"},
		{"general, both ways", banner + "coordinate pattern general\n2 2 2\n2 1\n1 2\n", "1-2"},
		{"rectangular", banner + "coordinate pattern general\n1 2 1\n1 1\n", "column 1-row 1, column 2"},
		{"array", banner + "array real general\n2 2\n0\n3\n0\n0\n", "2>1:3"},
		{"symmetric array", banner + "array integer symmetric\n3 3\n0\n1\n0\n0\n1\n0\n", "1-2, 2-3"},
		{"complex", banner + "coordinate complex hermitian\n2 2 1\n2 1 0 1\n", "unreadable@1 [1-2]"},
		{"out of range", banner + "coordinate pattern general\n2 2 1\n3 1\n", "unreadable@3"},
		{"too many", banner + "coordinate pattern general\n3 3 1\n2 1\n3 1\n", "unreadable@2…"},
		{"cut in an entry", banner + "coordinate real general\n3 3 2\n2 1 0.5\n3 1", "unreadable@4"},
		{"banner alone", banner + "coordinate real general\n", "unreadable@0"},
		{"a billion nodes", banner + "coordinate pattern general\n1000000000 1000000000 1\n1 2\n", "limit@2"},
		{"a billion edges", banner + "coordinate pattern general\n9 9 1000000000\n1 2\n", "limit@2"},
		{"too large for a number", banner + "array real general\n99999999999999999999999 2\n", "limit@2"},
		{"a billion nodes, no size line", banner + "coordinate pattern general\n1 1000000000\n", "1>1000000000"},
	})
}

func TestPajek(t *testing.T) {
	const vertices = "*Vertices 3\n1 \"a\"\n2 b 0.1 0.2\n3 \"c &#233;\"\n"
	checkExamples(t, read.Options{}, []example{
		{"arcs and edges", "% note\n*Network x\n" + vertices + "*Arcs\n1 2 2 c Red\n*Edges\n2 3 3\n", "a>b:2, b>c é:3, c é>b:3"},
		{"empty arcs", vertices + "*Arcs\n*Edges\n1 2\n", "a-b, c é"},
		{"relations", vertices + "*Arcs :1 \"likes\"\n1 2\n*Arcslist :2 \"knows\"\n2 -3 1\n", "a>b, b>a, b>c é"},
		{"symmetric matrix", "*Vertices 2\n*Matrix\n0 2\n2 0\n", "1-2:2"},
		{"asymmetric matrix", "*Vertices 2\n*Matrix\n0 1 0\n0\n", "1>2"},
		{"two-mode matrix", "*Vertices 3 1\n*Matrix\n1 1\n", "1-2, 1-3"},
		{"one label twice", "*Vertices 2\n1 a\n2 a\n*Edges\n1 2\n", "a (1)-a (2)"},
		{"partition", vertices + "*Edges\n1 2\n*Partition ward\n*Vertices 3\n1\n1\n2\n", "a-b, c é"},
		{"two networks", "*Network a\n*Vertices 2\n*Edges\n1 2\n*Network b\n*Vertices 3\n*Arcs\n3 1\n", "ambiguous@0 [1-2] [3>1, 2]"},
		{"out of range", vertices + "*Edges\n1 4\n", "unreadable@6"},
		{"cut in the vertices", "*Vertices 3\n1 a\n", "unreadable@2"},
		{"cut in a link", vertices + "*Edges\n1 2\n2", "unreadable@7"},
		{"cut in the matrix", "*Vertices 2\n*Matrix\n0 1\n", "unreadable@3"},
		{"a billion nodes", "*Vertices 1000000000\n*Edges\n1 2\n", "limit@1"},
	})
}

func TestGML(t *testing.T) {
	checkExamples(t, read.Options{}, []example{
		{"one line", `# note` + "\n" + `graph[directed 1 edge[source 1 target 2 value 3]node[id 1 label "&eacute;&amp;"]node[id 2]]`, "é&>2:3"},
		{"weight before value", `graph [ edge [ source 1 target 2 value 3 weight 4 ] edge [ source 2 target 3 value 5 ] ]`, "1-2:4, 2-3:1"},
		{"escaped quote", `graph [ node [ id 1 label "a \"b\"" ] ]`, `a "b"`},
		{"labels that are classes", `graph [ node [ id 1 label "x" ] node [ id 2 label "x" ] node [ id 3 label "x" ] node [ id 4 label "y" ] node [ id 5 label "y" ] node [ id 6 label "y" ] ]`, "1, 2, 3, 4, 5, 6"},
		{"label that is another's name", `graph [ node [ id 1 label "a" ] node [ id 2 label "a" ] node [ id 3 label "a (1)" ] ]`, "a (1), a (1) (3), a (2)"},
		{"one id twice", "graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", "unreadable@3"},
		{"no target", "graph [\nedge [ source 1 ] ]", "unreadable@2"},
		{"cut short", "graph [\nnode [ id 1 ]\nnode [", "unreadable@3"},
		{"cut between items", "graph [\nnode [ id 1 ]\n", "unreadable@3"},
		{"deep", "graph [" + strings.Repeat(" a [", 1e5), "limit@1"},
	})
}

func TestXML(t *testing.T) {
	graphML := func(keys, arrows, body string) string {
		return "<?xml version=\"1.0\"?>\n<graphml>" + keys + "<graph edgedefault=\"" + arrows + "\">\n" + body + "</graph></graphml>"
	}
	checkExamples(t, read.Options{}, []example{
		{"default weight", graphML(`<key id="w" for="edge" attr.name="weight"><default>2</default></key>`, "directed",
			`<edge source="a" target="b"/><edge source="b" target="c" directed="false"><data key="w">3</data></edge>`), "a>b:2, b>c:3, c>b:3"},
		{"nested", graphML("", "undirected", `<node id="g"><graph><node id="g::a"/></graph></node><node id="b"/><edge source="g::a" target="b"/>`), "b-g::a, g"},
		{"yEd label with children", graphML(`<key id="d" for="node" yfiles.type="nodegraphics"/>`, "undirected",
			`<node id="n0"><data key="d"><y:S><y:NodeLabel>Al`+"\n"+`Wu<y:LabelModel><y:M/></y:LabelModel></y:NodeLabel><y:NodeLabel>x</y:NodeLabel></y:S></data></node>`), "Al Wu"},
		{"declared encoding", "<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph><node id='Zo\xeb'/></graph></graphml>", "Zoë"},
		{"two graphs", `<graphml><graph><node id="a"/></graph><graph><node id="b"/></graph></graphml>`, "ambiguous@0 [a] [b]"},
		{"hyperedge", graphML("", "undirected", `<hyperedge/>`), "unreadable@3"},
		{"cut short", "<graphml>\n<graph>\n<node id='a'/>", "unreadable@3"},
		{"bare ampersand", graphML("", "undirected", `<node id="a & b"/>`), "unreadable@3"},
		{"entities are not expanded", `<!DOCTYPE graphml [<!ENTITY a "aaaa">]><graphml><graph><node id="&a;"/></graph></graphml>`, "unreadable@1"},
		{"deep", "<graphml>" + strings.Repeat("<a>", 1e5), "limit@1"},
		{"other XML", "<?xml version=\"1.0\"?>\n<feed>\n<a b=\"c\"/>\n</feed>", "unreadable@0"},
		{"GEXF", `<gexf><graph defaultedgetype="directed"><nodes><node id="0" label="a"/><node id="1" label="a"/></nodes>` +
			`<edges><edge source="0" target="1" weight="2.5"/></edges></graph></gexf>`, "a (0)>a (1):2.5"},
		{"GEXF weight as an attribute", `<gexf><graph><attributes class="edge"><attribute id="0" title="weight"/></attributes>` +
			`<edges><edge source="a" target="b"><attvalues><attvalue for="0" value="4"/></attvalues></edge></edges></graph></gexf>`, "a-b:4"},
	})
}

func TestJSON(t *testing.T) {
	checkExamples(t, read.Options{}, []example{
		{"links first", `{"links":[{"source":"a","target":"b","weight":2}],"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"directed":true}`, "a>b:2, c"},
		{"long ids", `{"links":[{"source":12345678901234567890,"target":12345678901234567891}]}`, "12345678901234567890-12345678901234567891"},
		{"places beside ids", `{"nodes":[{"id":"a"},{"id":"b"}],"links":[{"source":0,"target":1}]}`, "a-b"},
		{"names as ends", `{"nodes":[{"name":"a"},{"name":"b"}],"links":[{"source":"b","target":"a"}]}`, "a-b"},
		{"place out of range", `{"nodes":[{"name":"a"}],"links":[{"source":0,"target":1}]}`, "unreadable@0"},
		{"after a simulation", `{"nodes":[{"id":"a","index":0},{"id":"b"}],"links":[{"source":{"id":"a"},"target":{"id":"b"}}]}`, "a-b"},
		{"tuple ids", `{"nodes":[{"id":[0,0]},{"id":[0,1]}],"links":[{"source":[0,0],"target":[0,1]}]}`, "[0,0]-[0,1]"},
		{"NaN", `{"nodes":[{"id":"a","age":NaN}],"links":[{"source":"a","target":"NaN"}]}`, "NaN-a"},
		{"graphology", `{"options":{"type":"directed"},"nodes":[{"key":"a","attributes":{"id":7}},{"key":"b"}],"edges":[{"source":"a","target":"b","attributes":{"weight":2}}]}`, "a>b:2"},
		{"Cytoscape desktop", `{"data":{"name":"x"},"elements":{"nodes":[{"data":{"id":"61","name":"a"},"position":{"x":1}},{"data":{"id":"62","name":"b"}}],"edges":[{"data":{"id":"63","source":"61","target":"62"}}]}}`, "a-b"},
		{"vis.js", `{"nodes":[{"id":1,"label":"a"},{"id":2,"label":"b"}],"edges":[{"from":1,"to":2}]}`, "a-b"},
		{"JGF", `{"graph":{"directed":true,"nodes":{"1":{"label":"a"},"2":{"label":"b"}},"edges":[{"source":"1","target":"2"}]}}`, "a>b"},
		{"adjacency", `{"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"adjacency":[[{"id":"b","weight":2}],[{"id":"a","weight":2}],[]]}`, "a-b:2, c"},
		{"pairs", `[[1,2,0.5],[2,3,{"weight":2}]]`, "1-2:0.5, 2-3:2"},
		{"code fence", "```json\n[[1,2]]\n```\n", "1-2"},
		{"comment", "// made today\n{\"links\": [[1,2]]}", "unreadable@1"},
		{"records", `[{"Source":"a","Target":"b"}]`, "a-b"},
		{"matrix", `[[0,1,1],[1,0,0],[1,0,0]]`, "unreadable@…"},
		{"nodes alone", `{"nodes":[{"id":"a"}]}`, "unreadable@0"},
		{"not a network", `{"name":"x","version":1}`, "unreadable@0"},
		{"no target", "{\"links\":[\n{\"source\":\"a\"}]}", "unreadable@2"},
		{"cut short", "{\"links\":[\n{\"source\":\"a\",\"target\":\"b\"},\n", "unreadable@2"},
		{"cut before the last bracket", "{\"links\":[{\"source\":\"a\",\"target\":\"b\"}]", "unreadable@1"},
		{"trailing comma", "{\"links\":[\n{\"source\":\"a\",\"target\":\"b\"},\n]}", "unreadable@3"},
		{"two values", "{\"links\":[[1,2]]}\n{}", "unreadable@2"},
		{"deep", strings.Repeat("[", 1e5), "limit@1"},
	})
}

func TestLists(t *testing.T) {
	checkExamples(t, read.Options{}, []example{
		{"pasted SIF", "a pp b c\nd\n", "a-b, a-c, d"},
		{"pasted SIF of three columns", "a pd x\nb pd y\n", "a-x, b-y"},
		{"cut.sif", "a pp b\nb pp", "unreadable@2"},
		{"comment.sif", "# made by hand\na pp b\n", "a-b"},
		{"commas.adjlist", "a,b,c\nb,c\n", "a-b, a-c, b-c"},
		{"pasted adjlist", "#x.py\n# GMT Sat Jan  2 13:13:33 2027\n# \n1 2 3\n2 3\n3\n", "1-2, 1-3, 2-3"},
		{"accents.sif", "Zoe\u0308 pp a\nZoë pp b\n", "Zoë-a, Zoë-b"},
		{"DIMACS", "c x\np edge 3 2\ne 1 2\ne 2 3\n", "unreadable@0"},
		{"TGF", "1 Ann\n2 Bo\n3 Cy\n#\n1 2\n2 3\n", "unreadable@0"},
		{"DOT", "digraph G {\n a -> b;\n}\n", "unreadable@0"},
		{"UTF-16 without a mark", "a\x00,\x00b\x00\n\x00", "ambiguous@1 [a-b]…"},
		{"UTF-16, big-endian", "\xfe\xff\x00a\x00,\x00b", "a-b"},
		{"UTF-16, cut short", "\xff\xfea\x00,\x00b", "unreadable@0"},
		{"binary", "\x80\x04\x95\x01\x00\x00\x00\x00\x00\x00\x8c\x02 a,b", "unreadable@0"},
		{"long line", "a " + strings.Repeat("b", 5<<20), "limit@1"},
		{"long name", "a " + strings.Repeat("b", 5000), "limit@1"},
	})
}

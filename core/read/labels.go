package read

import (
	"cmp"
	"slices"
	"strings"

	"spreadlab/core/graph"
	"spreadlab/core/read/internal/lex"
)

// nameNodes gives each node a clean name of its own: its label if it has one, and else its id.
func (r *reader) nameNodes() error {
	if !r.loose {
		r.nameByLabels()
	}
	if r.names.ArePlainWholes() {
		return r.checkSize(0)
	}
	for node, name := range r.names.List {
		if len(name) > MaxName {
			return pastLimit(r.lineOfNode(node), "The name %s is longer than %d bytes, which is the limit.", quote(name), MaxName)
		}
	}
	r.noteLookAlikes()
	return r.checkSize(0)
}

func (r *reader) nameByLabels() {
	ids := r.names.List
	if len(r.labels) == 0 && !slices.ContainsFunc(ids, func(id string) bool { return id == "" || graph.CleanName(id) != id }) {
		return
	}
	labels := padded(r.labels, len(ids))
	var distinct lex.Names
	distinct.Expect(len(r.text))
	uses := make([]int32, len(ids))
	for i, label := range labels {
		labels[i] = cmp.Or(oneLine(label), oneLine(ids[i]), "unnamed")
		uses[distinct.Number(labels[i])]++
	}
	var named lex.Names
	named.Expect(len(r.text))
	shared, example := 0, ""
	for i, label := range labels {
		if uses[distinct.Find(label)] > 1 {
			label += " (" + oneLine(ids[i]) + ")"
			shared, example = shared+1, cmp.Or(example, label)
		}
		addDistinct(&named, label, oneLine(ids[i]))
	}
	if shared > 0 {
		r.note("%d nodes share a label with another, so their ids were added to tell them apart, as in %s.", shared, quote(example))
	}
	r.names = named
}

func oneLine(label string) string {
	if strings.ContainsAny(label, "\r\n") {
		label = strings.Join(strings.Fields(label), " ")
	}
	return graph.CleanName(label)
}

// chooseLabels takes the labels from the attribute, among keys, that tells most nodes apart.
// One that only sorts the nodes into a few classes stays an attribute.
func (r *reader) chooseLabels(keys ...string) {
	best, most := "", 0
	for _, key := range keys {
		for _, column := range r.attributes.columns {
			if !strings.EqualFold(column.Name, key) {
				continue
			}
			var distinct lex.Names
			filled := 0
			for _, value := range column.Values {
				if value != "" {
					distinct.Number(value)
					filled++
				}
			}
			if n := len(distinct.List); n > most && (filled < 6 || 2*n > filled) {
				best, most = column.Name, n
			}
		}
	}
	r.labels = r.attributes.take(best)
}

var lookAlikes = strings.NewReplacer("\u2019", "'", "\u2013", "-", "  ", " ")

// noteLookAlikes reports names that may be one name typed in two ways. They stay distinct.
func (r *reader) noteLookAlikes() {
	var folded lex.Names
	var first []string
	var examples []string
	pairs := 0
	for _, name := range r.names.List {
		if lex.AllDigits(name) {
			continue
		}
		key := strings.ToLower(name)
		if strings.Contains(key, "\xe2") || strings.Contains(key, "  ") {
			key = lookAlikes.Replace(key)
		}
		if at := int(folded.Number(key)); at == len(first) {
			first = append(first, name)
		} else if pairs++; pairs <= 5 {
			examples = append(examples, quote(first[at])+" and "+quote(name))
		}
	}
	if pairs > 0 {
		r.note("Names that differ only by case, spacing or the shape of a mark were kept as different nodes (%s): %s.", count(pairs, "pair"), strings.Join(examples, "; "))
	}
}

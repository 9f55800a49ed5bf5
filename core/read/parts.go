package read

import (
	"path"
	"slices"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/read/internal/lex"
	"spreadlab/core/shard"
)

// part is a member of an archive or a sheet of a workbook.
type part struct {
	name string
	size uint64
	open func(r *reader) error
}

// Parts are tried out only while that is quick. The others are offered untried.
const triedBytes, triedParts = 1 << 20, 50

func (r *reader) openMember(members []part) error {
	// The name of a member of an archive inside an archive follows that archive's name.
	outer := r.preview.Member
	members = slices.DeleteFunc(members, func(p part) bool { return isHidden(p.name) })
	for i := range members {
		members[i].name = strings.ToValidUTF8(path.Join(outer, members[i].name), "\ufffd")
	}
	r.preview.Members = namesOf(members)
	wanted := r.options.Member
	if wanted == outer {
		wanted = ""
	}
	if kept := slices.DeleteFunc(slices.Clone(members), isPaperwork); wanted == "" && len(kept) > 0 {
		members = kept
	}
	for i, member := range members {
		members[i].open = func(r *reader) error {
			r.preview.Member = member.name
			return member.open(r)
		}
		if strings.HasPrefix(wanted, member.name+"/") {
			wanted = member.name
		}
	}
	return r.openOne("archive", "file", members, wanted, func(o *Options, name string) { o.Member = name })
}

// openOne reads the part that is wanted, or else the only one that could be meant.
func (r *reader) openOne(whole, noun string, parts []part, wanted string, choose func(o *Options, name string)) error {
	if wanted != "" {
		at := slices.IndexFunc(parts, func(p part) bool { return p.name == wanted })
		if at < 0 {
			return optionFault("The %s has no %s named %s.", whole, noun, quote(wanted))
		}
		return parts[at].open(r)
	}
	if len(parts) == 0 {
		return unreadable(0, "The %s is empty.", whole)
	}
	likely, err := r.likelyParts(parts)
	if err != nil {
		return err
	}
	if len(likely) == 1 {
		if len(parts) > 1 {
			r.note("Of the %d %ss in the %s, %s was read.", len(parts), noun, whole, quote(likely[0].name))
		}
		return likely[0].open(r)
	}
	likely = likely[:min(len(likely), listed)]
	question := ambiguous(0, "The %s holds several %ss that could be meant: %s. Which one should be read?", whole, noun, strings.Join(namesOf(likely), ", "))
	for _, p := range likely {
		question = offer(question, r.choice(p.name, func(o *Options) { choose(o, p.name) }))
	}
	return question
}

// likelyParts tries each part, and keeps those that read or raise a question. A network that
// breaks off is kept too: damage must not make another part seem the only one.
// If none is left it gives the largest, whose fault is the most telling.
func (r *reader) likelyParts(parts []part) ([]part, error) {
	if len(parts) == 1 || len(parts) > triedParts {
		return parts, nil
	}
	var likely, sure []part
	largest := parts[0]
	for _, p := range parts {
		if p.size > largest.size {
			largest = p
		}
		if p.size > triedBytes {
			likely, sure = append(likely, p), append(sure, p)
			continue
		}
		trial := &reader{ctx: shard.Span(r.ctx, 0, 0), options: r.options, parse: r.parse, budget: r.budget}
		err := p.open(trial)
		kind := fault.KindOf(err)
		switch {
		case err != nil && kind == "", kind == fault.Limit:
			return nil, err
		case trial.isGlossary():
		case err == nil, trial.broken, len(trial.from) > 0, lex.Has("mtx pajek gml graphml gexf matrix", trial.report.Format):
			likely, sure = append(likely, p), append(sure, p)
		case kind == fault.Ambiguous:
			likely = append(likely, p)
		}
	}
	switch {
	case len(likely) == 0:
		return []part{largest}, nil
	case len(sure) == 1 && len(likely) == 2 && describes(likely, sure[0]):
		return sure, nil
	}
	return likely, nil
}

// isGlossary reports whether what was read as edges is only terms beside sentences.
func (r *reader) isGlossary() bool {
	return len(r.names.List) == 2*len(r.from) && slices.ContainsFunc(r.names.List, func(name string) bool {
		return strings.Count(name, " ") > 2 || strings.HasSuffix(name, ":")
	})
}

// describes reports whether one of parts is the .txt that goes with network, as in football.gml and football.txt.
func describes(parts []part, network part) bool {
	notes := strings.TrimSuffix(network.name, path.Ext(network.name)) + ".txt"
	return notes != network.name && slices.Contains(namesOf(parts), notes)
}

func namesOf(parts []part) []string {
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = p.name
	}
	return names
}

func isHidden(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") || strings.HasPrefix(name, "__MACOSX/")
}

// isPaperwork tells by name the files that come with a network, KONECT's among them.
func isPaperwork(p part) bool {
	name := strings.ToLower(path.Base(p.name))
	stem, _, _ := strings.Cut(name, ".")
	return stem != "out" && (lex.Has("readme read_me license licence copying citation changelog meta ent rel", stem) ||
		lex.Has(".md .html .htm .pdf .png .jpg .svg .bib .py .r .doc .docx", path.Ext(name)))
}

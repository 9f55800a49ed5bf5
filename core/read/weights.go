package read

import (
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// findWeight picks the column that plainly holds weights, unless the options have.
func (e *edgeTable) findWeight() (err error) {
	_, named := e.options.Weight.(string)
	switch {
	case e.options.Weight == false:
		e.timed = false
	case e.options.SpacedNames:
		if all(e.rows, func(r lex.Row) bool { return len(r.Cells) > 2 && lex.IsNumber(r.Cells[len(r.Cells)-1]) }) &&
			slices.ContainsFunc(e.rows, func(r lex.Row) bool { return !lex.IsNumber(r.Cells[len(r.Cells)-2]) && !lex.IsNumber(r.Cell(1)) }) {
			e.weight = e.width - 1
		}
	case named && e.rows[0].Data != "":
	case e.options.Weight != nil:
		if e.weight, err = e.findColumn("weight", e.options.Weight); err != nil {
			return err
		}
		if e.weight == e.ends.from || e.weight == e.ends.to {
			return optionFault("The weight cannot be one of the two ends of an edge.")
		}
	case !e.lineList:
		e.weight = e.plainWeight()
	}
	if e.weight < 0 {
		if e.timed {
			e.weightName = "the number of rows"
		}
		return nil
	}
	e.weightName, e.preview.Weight = e.columnName(e.weight), e.weight+1
	e.decimal = e.provenDecimal(e.weight)
	return nil
}

func (e *edgeTable) plainWeight() int {
	others := slices.DeleteFunc(slices.Clone(e.columns), func(c *column) bool {
		return c.numbers == 0 || 2*c.numbers < c.filled || c.index == e.ends.from || c.index == e.ends.to
	})
	for _, c := range e.columns {
		if c.filled > 0 && (lex.Has(weightWords, c.word) || lex.Has(amountWords, c.word)) && len(c.word) > 2 && !slices.Contains(others, c) && c.index != e.ends.from && c.index != e.ends.to {
			e.note("%s was not read as weights, because %s is not a number.", quote(e.columnName(c.index)), quote(c.values.List[max(0, slices.IndexFunc(c.values.List, func(v string) bool { return !lex.IsNumber(v) }))]))
		}
	}
	if len(others) == 0 {
		return -1
	}
	if e.header == nil {
		third := others[0]
		switch {
		case e.timed, third.index < min(e.ends.from, e.ends.to) && !third.fractional():
		case e.konect == "" && isEpoch(third):
			e.timed = true
		case third.index <= 2:
			return third.index
		}
		return -1
	}
	for _, isWeight := range []func(c *column) bool{
		func(c *column) bool { return lex.Has(weightWords, c.word) },
		func(c *column) bool {
			return strings.HasPrefix(c.word, "weight") || strings.HasSuffix(c.word, "weight")
		},
		func(c *column) bool {
			return lex.Has(amountWords, c.word) || slices.ContainsFunc(rests("duration minutes seconds count", c.word), func(rest string) bool {
				return lex.Has("s sec min h contact total contacts", rest)
			})
		},
		e.isFlag,
	} {
		if countFunc(others, isWeight) == 1 {
			return others[slices.IndexFunc(others, isWeight)].index
		}
	}
	return -1
}

// isFlag reports whether a column of 0 and 1 may say which rows are edges, since the table lists every pair.
func (e *edgeTable) isFlag(c *column) bool {
	if len(c.values.List) != 2 || !c.values.Has("0") || !c.values.Has("1") || max(e.ends.from, e.ends.to) >= len(e.columns) {
		return false
	}
	from, to := e.columns[e.ends.from], e.columns[e.ends.to]
	return e.width == 3 || 2*len(e.rows) >= len(from.values.List)*len(to.values.List)
}

// provenDecimal returns the decimal mark that the options give or the sampled cells of a column prove, or 0.
func (t *table) provenDecimal(index int) byte {
	if t.options.Decimal != "" {
		return t.options.Decimal[0]
	}
	for i := range t.rows {
		if mark := lex.DecimalOf(t.rows[i].Cell(index)); mark != 0 {
			return mark
		}
	}
	return 0
}

// decimalFor returns the decimal mark for a cell. While *proven is 0, the first number with a comma settles it.
func (t *table) decimalFor(cell string, line int, proven *byte) (byte, error) {
	if *proven == 0 && strings.IndexByte(cell, ',') >= 0 && lex.IsNumber(cell) {
		if *proven = lex.DecimalOf(cell); *proven == 0 && t.body.Separator == ';' {
			*proven = ','
		}
		if *proven == 0 {
			return 0, offer(ambiguous(line, "Is the comma in %s on line %d a decimal mark, or does it part the thousands?", quote(cell), line),
				t.choice("A decimal mark", func(o *Options) { o.Decimal = "," }),
				t.choice("It parts the thousands", func(o *Options) { o.Decimal = "." }))
		}
	}
	if *proven == 0 {
		return '.', nil
	}
	return *proven, nil
}

// weighRow gives the latest edge the weight in a cell. A weight of 0 may mean that there is no edge.
func (e *edgeTable) weighRow(r *lex.Row, cell string) error {
	decimal, err := e.decimalFor(cell, r.Line, &e.decimal)
	if err != nil {
		return err
	}
	weight, given, err := e.parseWeight(cell, decimal, r.Line)
	switch {
	case !given:
		return err
	case weight != 0 || is(e.options.KeepZeros, true) || e.konect != "" && e.options.KeepZeros == nil:
		e.weigh(weight)
		return nil
	case e.options.KeepZeros == nil:
		return offer(ambiguous(r.Line, "Some rows have 0 in %s, as on line %d. Are they edges, or pairs that are not linked?", e.weightName, r.Line),
			e.choice("Not linked: leave those rows out", func(o *Options) { o.KeepZeros = new(false) }),
			e.choice("Edges of weight 0", func(o *Options) { o.KeepZeros = new(true) }))
	}
	last := len(e.from) - 1
	e.from, e.to = e.from[:last], e.to[:last]
	if n := len(e.mutual); n > 0 && int(e.mutual[n-1]) == last {
		e.mutual = e.mutual[:n-1]
	}
	e.tally("Rows of weight 0 were left out, and their nodes kept.", r.Line)
	return nil
}

// parseWeight reads a weight, which may be missing.
func (r *reader) parseWeight(text string, decimal byte, line int) (weight float64, given bool, err error) {
	if weight, ok := lex.ParseNumber(text, decimal); ok {
		return weight, true, nil
	}
	if text == "" || lex.IsPlaceholder(text) && !lex.IsSpreadsheetError(text) {
		return 0, false, nil
	}
	problem := unreadable(line, "The weight %s on line %d is not a finite number.", quote(text), line)
	return 0, false, offer(problem, r.choice("Read the network without weights", func(o *Options) { o.Weight = false }))
}

// weighByData takes the weight from a Python dict such as {'weight': 0.5, 'kind': 'desk'}.
func (e *edgeTable) weighByData(r *lex.Row) error {
	for rest := r.Data; len(rest) > 2; {
		end := strings.Index(rest, `': `)
		if end < 0 {
			if end = strings.Index(rest, `": `); end < 0 {
				break
			}
		}
		key := rest[strings.LastIndexByte(rest[:end], rest[end])+1 : end]
		rest = rest[end+3:]
		value := rest[:max(0, strings.IndexAny(rest, ",}"))]
		if _, inner, wrapped := strings.Cut(value, "("); wrapped && strings.HasPrefix(value, "np.") {
			value = strings.TrimSuffix(inner, ")")
		}
		if err := e.edgeAttribute(key, strings.Trim(value, `'"`), r.Line); err != nil {
			return err
		}
	}
	return nil
}

// edgeAttribute hears of an attribute of the latest edge, and takes it if it is the weight:
// the one that the options name, or else "weight", or else a "value" that is a number.
func (r *reader) edgeAttribute(key, value string, line int) error {
	offered := &r.preview.EdgeAttributes
	if len(*offered) < listed && !slices.Contains(*offered, key) && lex.IsNumber(value) {
		*offered = append(*offered, key)
	}
	switch wanted, named := r.options.Weight.(string); {
	case r.options.Weight != nil:
		if !named || !strings.EqualFold(key, wanted) {
			return nil
		}
	case strings.EqualFold(key, "weight"):
		if strings.EqualFold(r.weightName, "value") {
			r.weights, r.weighed = nil, 0
		}
	case !strings.EqualFold(key, "value") || strings.EqualFold(r.weightName, "weight") || !lex.IsNumber(value):
		return nil
	}
	return r.weighText(key, value, line)
}

// weighText gives the latest edge the weight that a format has for it.
func (r *reader) weighText(name, text string, line int) error {
	if r.options.Weight == false {
		return nil
	}
	weight, given, err := r.parseWeight(lex.Trim(text), '.', line)
	if given {
		r.weightName = name
		r.weigh(weight)
	}
	return err
}

package read

import "strings"

// row is one row of a table. Its cells are trimmed, and point into the text.
type row struct {
	// line is where the row begins, and start is its offset in the text.
	line, start int
	// cells stops at the last one that is not empty.
	cells []string
	// width counts the empty cells at the end too.
	width int
	// data is the {…} that NetworkX writes after an edge.
	data string
	// comment is the text of a line that is plainly a comment; such a row has no cells.
	comment string
	// marked rows start with # or %, but may be data: a hashtag does too.
	marked bool
}

func (r *row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r *row) filled() int { return countFunc(r.cells, func(cell string) bool { return cell != "" }) }

// scanner splits text into rows. Unlike encoding/csv it takes runs of spaces as a
// separator, allocates nothing for a row, and can start again from any row.
type scanner struct {
	text string
	// separator is a space for any run of spaces and tabs.
	separator byte
	// margin is the number of empty columns to the left of the table.
	margin int
	// at is the offset of the next row, and passed counts the lines before it.
	at, passed int
	row
	err error
}

func (s *scanner) seek(r *row) { s.at, s.passed = r.start, r.line-1 }

// skip passes over whole lines.
func (s *scanner) skip(lines int) {
	for ; lines > 0 && s.at < len(s.text); lines-- {
		s.at, s.passed = s.lineEnd(s.at)+1, s.passed+1
	}
}

func (s *scanner) lineEnd(from int) int {
	if n := strings.IndexByte(s.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s.text)
}

// scan reads the next row, which is good until the next call. It returns false at the end or at a fault.
func (s *scanner) scan() bool {
	if s.at >= len(s.text) || s.err != nil {
		return false
	}
	s.passed++
	s.line, s.start, s.cells, s.width, s.data, s.comment, s.marked = s.passed, s.at, s.cells[:0], 0, "", "", false
	end := s.lineEnd(s.at)
	if end-s.at > MaxLine {
		s.err = pastLimit(s.line, "Line %d is longer than %d MiB, which is the limit.", s.line, MaxLine>>20)
		return false
	}
	s.at = end + 1
	line := trim(s.text[s.start:end])
	if line == "" {
		return true
	}
	if line[0] < '0' || line[0] == '=' || line[0] == '`' || line[0] == '|' {
		if isComment(line) {
			s.comment = line
			return true
		}
		s.marked = line[0] == '#' || line[0] == '%'
	}
	if line[len(line)-1] == '}' {
		end = s.cutData(end)
	}
	s.split(s.start, end)
	if s.err != nil && s.marked {
		s.err, s.marked, s.comment, s.cells = nil, false, line, s.cells[:0]
	}
	return s.err == nil
}

// isComment reports whether a trimmed line cannot be data: a mark and a space, a code fence or a rule.
func isComment(line string) bool {
	switch line[0] {
	case '#', '%':
		return len(line) == 1 || line[1] == ' ' || line[1] == '\t' || line[1] == line[0]
	case '/', '`':
		return strings.HasPrefix(line, "// ") || strings.HasPrefix(line, "```")
	}
	return strings.Trim(line, "-=|:+ \t") == "" && (strings.Contains(line, "---") || strings.Contains(line, "==="))
}

// cutData sets aside a Python dict at the end of the line, and returns where the rest ends.
func (s *scanner) cutData(end int) int {
	line := s.text[s.start:end]
	for at := 1; at+1 < len(line); at++ {
		if line[at] == '{' && strings.IndexByte(`'"}`, line[at+1]) >= 0 && (line[at-1] == s.separator || line[at-1] <= ' ') {
			s.data = trim(line[at:])
			return s.start + at - 1
		}
	}
	return end
}

func (s *scanner) split(at, end int) {
	text, separator, used := s.text, s.separator, 0
	for {
		for at < end && text[at] <= ' ' && (text[at] != separator || separator == ' ') {
			at++
		}
		if separator == ' ' && (at == end || used >= 2 && text[at] == '#' && (at+1 == end || text[at+1] <= ' ')) {
			break
		}
		cell, stop := "", -1
		if at < end && text[at] == '"' {
			cell, stop, end = s.quoted(at, end)
		}
		if stop < 0 {
			stop = cellEnd(text[:end], at, separator)
			cell = text[at:stop]
		}
		cell = trim(cell)
		if s.width++; cell != "" {
			s.cells = append(s.cells, cell)
			used = len(s.cells)
		} else if s.width > s.margin || used > 0 {
			s.cells = append(s.cells, "")
		}
		if stop >= end {
			break
		}
		at = stop + 1
	}
	s.cells = s.cells[:used]
}

func cellEnd(text string, at int, separator byte) int {
	if separator == ' ' {
		for at < len(text) && text[at] > ' ' {
			at++
		}
		return at
	}
	for at < len(text) && text[at] != separator {
		at++
	}
	return at
}

// quoted reads the cell whose quote is at open. It returns where the cell and its row end,
// or a stop of -1 if the quote turns out to be part of the text, as in "Bee" Holt.
func (s *scanner) quoted(open, end int) (cell string, stop, rowEnd int) {
	text := s.text[:min(len(s.text), open+MaxLine)]
	for at, escaped := open+1, false; ; {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			break
		}
		closing := at + next
		at = closing + 1
		after := at
		for after < len(text) && text[after] <= ' ' && text[after] != '\n' && text[after] != s.separator && s.separator != ' ' {
			after++
		}
		ends := after == len(text) || text[after] <= ' ' || text[after] == s.separator
		switch {
		case text[closing-1] == '\\' && !ends && (text[at] != '"' || at+1 == len(text) || text[at+1] <= ' ' || text[at+1] == s.separator):
			escaped = true // as R's write.table does it
			continue
		case at < len(text) && text[at] == '"':
			at, escaped = at+1, true
			continue
		case !ends && closing < end:
			return "", -1, end
		case !ends:
			return s.unclosed(end)
		}
		if cell = text[open+1 : closing]; escaped {
			cell = unescapeQuotes.Replace(cell)
		}
		if closing > end {
			s.passed += strings.Count(text[min(end, s.at-1):closing], "\n")
			end = s.lineEnd(closing)
			s.at = end + 1
		}
		return cell, after, end
	}
	return s.unclosed(end)
}

var unescapeQuotes = strings.NewReplacer(`""`, `"`, `\"`, `"`)

func (s *scanner) unclosed(end int) (cell string, stop, rowEnd int) {
	s.err = unreadable(s.passed, "A quote opened on line %d is never closed.", s.passed)
	return "", end, end
}

// trim cuts spaces and control characters off both ends.
func trim(text string) string {
	for text != "" && text[0] <= ' ' {
		text = text[1:]
	}
	for text != "" && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// eachRow calls visit for the rest of the rows that have cells, and counts the others.
func (r *reader) eachRow(s *scanner, visit func() error) error {
	for s.scan() {
		var err error
		switch {
		case s.comment != "":
			r.tally(commentNote, s.line)
		case len(s.cells) == 0:
			r.report.Blanks.add(s.line)
		default:
			err = visit()
		}
		if err == nil {
			err = r.checkpoint(min(s.at, len(s.text)))
		}
		if err != nil {
			return err
		}
	}
	return s.err
}

const commentNote = "Comment lines were left out."

package lex

// WholeRows is the quick way through rows of two plain whole numbers, which most large files are. It
// numbers their ends into from and to until those are full or a row has another form, and counts the rows.
func (s *Scanner) WholeRows(ids *Names, from, to []int32) int {
	text := s.Text
	separator, other := s.Separator, s.Separator
	if separator == ' ' {
		other = '\t'
	}
	rows, bound, at := 0, uint(ids.wholeBound), s.At
	for rows < len(from) && rows < len(to) {
		u, middle := digitsAt(text, at)
		if middle >= len(text) || text[middle] != separator && text[middle] != other {
			break
		}
		v, end := digitsAt(text, middle+1)
		next := end
		if next < len(text) && (text[next] == '\r' || text[next] == ' ') {
			next++
		}
		if next >= len(text) || text[next] != '\n' || u >= bound || v >= bound || !isPlain(text[at:middle]) || !isPlain(text[middle+1:end]) {
			break
		}
		from[rows], to[rows] = ids.knownWhole(u), ids.knownWhole(v)
		if from[rows]|to[rows] < 0 {
			from[rows], to[rows] = ids.numberWhole(int(u), text[at:middle]), ids.numberWhole(int(v), text[middle+1:end])
		}
		rows, at = rows+1, next+1
	}
	s.At, s.Passed = at, s.Passed+rows
	return rows
}

func digitsAt(text string, at int) (value uint, end int) {
	for ; at < len(text) && IsDigit(text[at]); at++ {
		value = value*10 + uint(text[at]-'0')
	}
	return value, at
}

// isPlain reports whether digits are few enough not to overflow, and have no leading zero.
func isPlain(digits string) bool {
	return len(digits) == 1 || uint(len(digits)-1) < 18 && digits[0] != '0'
}

// knownWhole returns the number of a whole id, or -1 if it is new.
func (n *Names) knownWhole(value uint) int32 {
	if value < uint(len(n.wholes)) {
		return n.wholes[value] - 1
	}
	return -1
}

package read

// addWholeRows is the quick way through rows of two plain whole numbers, which most large files are.
// It stops at the first row of another form, and in time for the next checkpoint.
func (c *collector) addWholeRows(s *scanner) {
	text := s.text[:min(len(s.text), s.at+checkpointBytes)]
	separator, other := s.separator, s.separator
	if separator == ' ' {
		other = '\t'
	}
	first := len(c.from)
	from, to := c.from[:cap(c.from)], c.to[:cap(c.to)]
	rows, bound, at := first, uint(c.names.wholeBound), s.at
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
		from[rows], to[rows] = c.names.knownWhole(u), c.names.knownWhole(v)
		if from[rows]|to[rows] < 0 {
			from[rows], to[rows] = c.names.numberWhole(int(u), text[at:middle]), c.names.numberWhole(int(v), text[middle+1:end])
		}
		rows, at = rows+1, next+1
	}
	if rows > first {
		c.lines.set(first, s.passed+1)
		c.from, c.to, s.at, s.passed = from[:rows], to[:rows], at, s.passed+rows-first
	}
}

func digitsAt(text string, at int) (value uint, end int) {
	for ; at < len(text) && isDigit(text[at]); at++ {
		value = value*10 + uint(text[at]-'0')
	}
	return value, at
}

// isPlain reports whether digits are few enough not to overflow, and have no leading zero.
func isPlain(digits string) bool {
	return len(digits) == 1 || uint(len(digits)-1) < 18 && digits[0] != '0'
}

// knownWhole returns the number of a whole id, or -1 if it is new.
func (n *names) knownWhole(value uint) int32 {
	if value < uint(len(n.wholes)) {
		return n.wholes[value] - 1
	}
	return -1
}

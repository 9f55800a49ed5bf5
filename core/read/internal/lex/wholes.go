package lex

import "math/bits"

// WholeRows is the quick way through rows of two plain whole numbers, which most large files are. It
// numbers their ends into from and to until those are full or a row has another form, and counts the rows.
func (s *Scanner) WholeRows(ids *Names, from, to []int32) int {
	// A row is at most two numbers of eight digits, a separator and a line end of two bytes.
	const longest = 19
	text, separator, other := s.Text, s.Separator, s.Separator
	if separator == ' ' {
		other = '\t'
	}
	rows, bound, at := 0, uint64(ids.wholeBound), s.At
	for ; rows < len(from) && rows < len(to) && at+longest <= len(text); rows++ {
		line := text[at : at+longest]
		first := word(line)
		middle := digitsIn(first)
		second := word(line[middle+1:])
		length := digitsIn(second)
		end := middle + 1 + length
		if line[end] == '\r' || line[end] == ' ' {
			end++
		}
		u, v := valueOf(first, middle), valueOf(second, length)
		if line[middle] != separator && line[middle] != other || line[end] != '\n' ||
			u >= bound || v >= bound || !isPlain(first, middle) || !isPlain(second, length) {
			break
		}
		from[rows], to[rows] = ids.knownWhole(u), ids.knownWhole(v)
		if from[rows]|to[rows] < 0 {
			from[rows], to[rows] = ids.numberWhole(int(u), line[:middle]), ids.numberWhole(int(v), line[middle+1:][:length])
		}
		at += end + 1
	}
	s.At, s.Passed = at, s.Passed+rows
	return rows
}

// The functions below work on eight characters at once, because numbers of mixed lengths defeat branch prediction.
const eachByte = 0x0101010101010101

// word returns eight characters, the first in the lowest byte, with each digit turned into its value.
func word(s string) uint64 {
	s = s[:8]
	return (uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56) ^ '0'*eachByte
}

// digitsIn counts the digits at the start of a word.
func digitsIn(word uint64) int {
	return bits.TrailingZeros64((word+0x76*eachByte|word)&(0x80*eachByte)) >> 3
}

// valueOf returns the number that the first digits of a word spell, by joining pairs, then fours, then eights.
func valueOf(word uint64, digits int) uint64 {
	word <<= (64 - 8*digits) & 63
	word = (word*10 + word>>8) & 0x00ff00ff00ff00ff
	word = (word*100 + word>>16) & 0x0000ffff0000ffff
	return (word*10000 + word>>32) & 0xffffffff
}

// isPlain reports whether a word starts with digits, and not with a leading zero.
func isPlain(word uint64, digits int) bool { return digits > 0 && word&0xff != 0 || digits == 1 }

// knownWhole returns the number of a whole id, or -1 if it is new.
func (n *Names) knownWhole(value uint64) int32 {
	if value < uint64(len(n.wholes)) {
		return n.wholes[value] - 1
	}
	return -1
}

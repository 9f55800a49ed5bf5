package read

import (
	"math"
	"strconv"
	"strings"
)

func isDigit(c byte) bool { return c-'0' <= 9 }
func isUpper(c byte) bool { return c-'A' <= 'Z'-'A' }

func allDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// plainWhole reads up to 18 digits with no sign and no leading zero.
func plainWhole(text string) (value int, ok bool) {
	if text == "" || len(text) > 18 || text[0] == '0' && len(text) > 1 {
		return 0, false
	}
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		value = value*10 + int(text[i]-'0')
	}
	return value, true
}

// wholeID returns the digits of an id that a program wrote as a real number, such as 28.0 or 1e+05.
func wholeID(id string) (digits string, ok bool) {
	unsigned := strings.TrimPrefix(id, "-")
	if allDigits(unsigned) {
		return id, true
	}
	// 007.0 is text, and 1,000 may be a thousand.
	if len(unsigned) < 3 || !isDigit(unsigned[0]) || unsigned[0] == '0' && isDigit(unsigned[1]) || isGrouped(unsigned, ',') {
		return "", false
	}
	value, err := strconv.ParseFloat(strings.Replace(id, ",", ".", 1), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > 1<<53 || strings.ContainsAny(id, "xX_") {
		return "", false
	}
	return strconv.FormatInt(int64(value), 10), true
}

// isRounded reports whether an id is a long number that has lost its last digits, such as 1.38E+18.
// Spreadsheets do that from 12 digits on, and a real number holds only 15 for certain.
func isRounded(id string) bool {
	if len(id) < 5 || !isDigit(id[0]) || allDigits(id) {
		return false
	}
	value, err := strconv.ParseFloat(strings.Replace(id, ",", ".", 1), 64)
	mantissa, _, scientific := strings.Cut(id, "E+")
	return err == nil && (scientific && value >= 1e11 && len(mantissa) < 13 || value > 1<<53 && strings.ContainsAny(id, ".,+"))
}

var numberMarks = strings.NewReplacer("\u2212", "-", " ", "", "\u00a0", "", "\u202f", "", "'", "", "\u2019", "")

// parseNumber reads a finite number whose decimal mark is given. The other mark may part the
// thousands, as may spaces. Where it cannot be doing that, it too is taken as the decimal mark.
func parseNumber(text string, decimal byte) (value float64, ok bool) {
	if value, ok := shortDecimal(text, decimal); ok {
		return value, true
	}
	if text == "" || !isDigit(text[len(text)-1]) && text[len(text)-1] != '.' || strings.ContainsAny(text, "xX_") {
		return 0, false
	}
	if strings.ContainsAny(text, " \u00a0\u202f'\u2019\u2212") {
		if first := strings.Fields(text); len(first) > 1 && len(first[1]) < 3 {
			return 0, false
		}
		text = numberMarks.Replace(text)
	}
	other := byte('.' + ',' - decimal)
	if strings.IndexByte(text, other) >= 0 {
		whole, _, _ := strings.Cut(strings.TrimLeft(text, "+-"), string(rune(decimal)))
		if isGrouped(whole, other) {
			text = strings.ReplaceAll(text, string(rune(other)), "")
		}
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil
}

// shortDecimal is the quick way to read up to 15 digits. The division rounds just as strconv does.
func shortDecimal(text string, decimal byte) (value float64, ok bool) {
	if text == "" || len(text) > 15 || !isDigit(text[0]) {
		return 0, false
	}
	digits, scale := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c):
			digits, scale = digits*10+int(c-'0'), scale*10
		case c == decimal && scale == 0:
			scale = 1
		default:
			return 0, false
		}
	}
	return float64(digits) / float64(max(scale, 1)), true
}

// isGrouped reports whether text is digits that mark parts into thousands, as in 1,234,567.
func isGrouped(text string, mark byte) bool {
	first := strings.IndexByte(text, mark)
	if first < 1 || first > 3 || text[0] == '0' || (len(text)-first)%4 != 0 {
		return false
	}
	for i := range len(text) {
		if (len(text)-i)%4 == 0 != (text[i] == mark) || text[i] != mark && !isDigit(text[i]) {
			return false
		}
	}
	return true
}

func isNumber(text string) bool {
	_, ok := parseNumber(text, '.')
	if !ok && strings.Contains(text, ",") {
		_, ok = parseNumber(text, ',')
	}
	return ok
}

// decimalOf returns the decimal mark that a number proves, or 0 if it proves none, as 12 and 1,234 do not.
func decimalOf(number string) byte {
	number = strings.TrimLeft(number, "+-")
	last := strings.LastIndexAny(number, ".,")
	switch {
	case last < 0 || !isNumber(number):
		return 0
	case !isGrouped(number, number[last]):
		return number[last]
	case strings.IndexByte(number, number[last]) < last:
		return '.' + ',' - number[last]
	}
	return 0
}

// isMoment reports whether text is a date or a time of day, such as 2024-03-01, 1/3/24 or 10:15.
func isMoment(text string) bool {
	if len(text) < 4 || !isDigit(text[0]) {
		return false
	}
	parts := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("-/.:T Z+", c) })
	if len(parts) < 2 || !allDigits(parts[0]) || !allDigits(parts[1]) || len(parts[1]) > 2 || len(parts[0]) > 4 {
		return false
	}
	mark := text[len(parts[0])]
	return mark == ':' || len(parts) >= 3 && allDigits(parts[2]) && len(parts[2]) >= 2 && (mark != '.' || len(parts) != 4 && len(parts[0])+len(parts[2]) >= 5)
}

// isPlaceholder reports whether a cell is a common way to write that there is no value.
func isPlaceholder(cell string) bool {
	return len(cell) <= 7 && cell != "" && !isDigit(cell[0]) &&
		(has(`na n/a n.a. nan null none nil <na> \n unknown missing - -- – — ? .`, strings.ToLower(cell)) || isSpreadsheetError(cell))
}

func isSpreadsheetError(cell string) bool {
	return strings.HasPrefix(cell, "#") && has("#N/A #REF! #NAME? #VALUE! #DIV/0! #NUM! #NULL! #NV", cell)
}

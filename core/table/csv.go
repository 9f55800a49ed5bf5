package table

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// RFC 4180, after the byte-order mark without which Excel garbles accents.
var csvDialect = dialect{before: "\uFEFF", separator: ",", rowEnd: "\r\n", text: appendCSVText, number: appendCSVNumber}

func appendCSVText(out []byte, text string) []byte {
	if readsAsFormula(text) {
		text = "'" + text
	}
	// Some spreadsheets split at semicolons and tabs too, and some readers take # for a comment.
	if !strings.ContainsAny(text, "\",;\t\r\n#") {
		return append(out, text...)
	}
	out = append(out, '"')
	out = append(out, strings.ReplaceAll(text, `"`, `""`)...)
	return append(out, '"')
}

// readsAsFormula reports whether a spreadsheet would compute text. A negative whole number is only itself.
func readsAsFormula(text string) bool {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	switch first, _ := utf8.DecodeRuneInString(text); first {
	case '=', '+', '@', '＝', '＋', '－', '＠':
		return true
	case '-':
		return strings.Trim(text[1:], "0123456789") != ""
	}
	return false
}

func appendCSVNumber(out []byte, value float64, digits *int) []byte {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return out
	}
	return appendNumber(out, value, digits)
}

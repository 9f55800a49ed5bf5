package table

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// A table with more rows than this would run off the page, and is a longtable.
const rowsPerPage = 45

func latexDialect(t Table, rows int) dialect {
	d := dialect{separator: " & ", rowEnd: " \\\\\n", text: appendLaTeXText, number: appendLaTeXNumber}
	alignment := bytes.Repeat([]byte("r"), len(t.Columns))
	for i, column := range t.Columns {
		if len(column.Text) > 0 {
			alignment[i] = 'l'
		}
	}
	caption := func(end string) string {
		if t.Caption == "" {
			return ""
		}
		return `\caption{` + EscapeLaTeX(t.Caption) + "}" + end
	}
	if rows > rowsPerPage {
		d.before = fmt.Sprintf("%% Needs \\usepackage{longtable}\n\\begin{longtable}{%s}\n%s\\hline\n", alignment, caption(d.rowEnd))
		d.afterHeader, d.after = "\\hline\n", "\\hline\n\\end{longtable}\n"
		return d
	}
	d.before = fmt.Sprintf("\\begin{table}\n\\centering\n%s\\begin{tabular}{%s}\n\\hline\n", caption("\n"), alignment)
	d.afterHeader, d.after = "\\hline\n", "\\hline\n\\end{tabular}\n\\end{table}\n"
	return d
}

// latexFor spells the characters that LaTeX would obey or misprint, and the symbols of
// our own headings that pdfLaTeX lacks. Braces keep [ and * from joining the \\ before them.
var latexFor = map[rune]string{
	'&': `\&`, '%': `\%`, '$': `\$`, '#': `\#`, '_': `\_`, '{': `\{`, '}': `\}`,
	'\\': `\textbackslash{}`, '~': `\textasciitilde{}`, '^': `\textasciicircum{}`,
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '`': `\textasciigrave{}`,
	'"': `\texttt{"}`, '[': `{[}`, '*': `{*}`,
	'α': `$\alpha$`, 'β': `$\beta$`, 'γ': `$\gamma$`, 'δ': `$\delta$`, 'ε': `$\varepsilon$`, 'η': `$\eta$`,
	'θ': `$\theta$`, 'κ': `$\kappa$`, 'λ': `$\lambda$`, 'μ': `$\mu$`, 'ρ': `$\rho$`, 'σ': `$\sigma$`, 'τ': `$\tau$`,
	'⟨': `$\langle$`, '⟩': `$\rangle$`, '±': `$\pm$`, '−': `$-$`, '≤': `$\le$`, '≥': `$\ge$`, '≈': `$\approx$`,
	'⁰': `$^0$`, '¹': `$^1$`, '²': `$^2$`, '³': `$^3$`, '⁴': `$^4$`,
}

// EscapeLaTeX returns text that LaTeX prints as it is.
func EscapeLaTeX(text string) string { return string(appendLaTeXText(nil, text)) }

func appendLaTeXText(out []byte, text string) []byte {
	var previous rune
	for _, r := range text {
		switch {
		case unicode.IsLetter(r) && r < utf8.RuneSelf, '0' <= r && r <= '9':
			out = append(out, byte(r))
		case latexFor[r] != "":
			out = append(out, latexFor[r]...)
		case unicode.IsControl(r):
			out = append(out, ' ')
		case r == previous && (r == '-' || r == '\'' || r == ','):
			out = append(out, '{', '}', byte(r)) // two in a row would fuse into a dash or a quote
		default:
			out = utf8.AppendRune(out, r)
		}
		previous = r
	}
	return out
}

func appendLaTeXNumber(out []byte, value float64, digits *int) []byte {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return append(out, "--"...)
	}
	start := len(out)
	out = appendNumber(out, value, digits)
	if mantissa, exponent, found := bytes.Cut(out[start:], []byte("e")); found {
		power, _ := strconv.Atoi(string(exponent))
		return fmt.Appendf(out[:start], `$%s\times10^{%d}$`, string(mantissa), power)
	}
	if out[start] == '-' {
		return fmt.Appendf(out[:start], "$%s$", string(out[start:]))
	}
	return out
}

package read

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"spreadlab/core/read/internal/lex"
)

// isJSON reports whether the text opens an object or a list as JSON does. A name in a table may start with a bracket too.
func isJSON(head string) bool {
	for strings.HasPrefix(head, "//") || strings.HasPrefix(head, "/*") || strings.HasPrefix(head, "# ") {
		head = lex.Trim(head[lex.CellEnd(head, 0, '\n'):])
	}
	if head == "" {
		return false
	}
	rest := lex.Trim(head[1:])
	return head[0] == '{' && (rest == "" || strings.Contains(`"}'`, rest[:1])) || head[0] == '[' && (rest == "" || strings.Contains("{[]", rest[:1]))
}

// jsonWalker reads JSON a piece at a time, so that a large file is never held as values.
type jsonWalker struct {
	*reader
	source  string
	decoder *json.Decoder
	counter lineCounter
}

func (r *reader) newJSONWalker() (*jsonWalker, error) {
	source, err := vetJSON(r.text)
	w := &jsonWalker{reader: r, source: source, decoder: json.NewDecoder(strings.NewReader(source))}
	w.decoder.UseNumber()
	return w, err
}

// vetJSON checks the nesting, and turns the NaN and Infinity that Python writes into strings.
func vetJSON(text string) (string, error) {
	var out strings.Builder
	copied, depth := 0, 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			for at++; at < len(text) && text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case '{', '[':
			if depth++; depth > MaxNesting {
				return "", tooDeep(1 + strings.Count(text[:at], "\n"))
			}
		case '}', ']':
			depth--
		case 'N', 'I', '-':
			for _, word := range []string{"NaN", "Infinity", "-Infinity"} {
				if strings.HasPrefix(text[at:], word) {
					out.WriteString(text[copied:at] + `"` + word + `"`)
					copied = at + len(word)
					at = copied - 1
					break
				}
			}
		}
	}
	if copied == 0 {
		return text, nil
	}
	return out.String() + text[copied:], nil
}

// next returns the first character of the next value, and its line.
func (w *jsonWalker) next() (first byte, line int) {
	at := int(w.decoder.InputOffset())
	for at < len(w.source) && (w.source[at] <= ' ' || w.source[at] == ',' || w.source[at] == ':') {
		at++
	}
	if at < len(w.source) {
		first = w.source[at]
	}
	return first, w.counter.lineAt(w.source, at)
}

// each steps into the next object or list, and calls visit to read each value. In a list the key is empty.
func (w *jsonWalker) each(visit func(key string) error) error {
	opening, err := w.decoder.Token()
	for err == nil && w.decoder.More() {
		var key json.Token
		if opening == json.Delim('{') {
			if key, err = w.decoder.Token(); err != nil {
				break
			}
		}
		name, _ := key.(string)
		if err := visit(name); err != nil {
			return err
		}
		if err := w.checkpoint(min(int(w.decoder.InputOffset()), len(w.text))); err != nil {
			return err
		}
	}
	if err == nil {
		_, err = w.decoder.Token()
	}
	return w.explain(err)
}

// value reads the next value whole.
func (w *jsonWalker) value() (value any, err error) {
	err = w.decoder.Decode(&value)
	return value, w.explain(err)
}

func (w *jsonWalker) explain(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		line := w.counter.lineAt(w.source, len(strings.TrimRight(w.source, " \t\r\n")))
		return unreadable(line, "The JSON file is cut short: it ends on line %d, before its last bracket.", line)
	}
	// Only a pass over the whole text gives the offset of a fault from its start.
	at := int(w.decoder.InputOffset())
	if syntax, found := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(w.source), new(struct{}))); found {
		at, err = max(0, int(syntax.Offset)-1), syntax
	}
	line := w.counter.lineAt(w.source, min(at, len(w.source)))
	return unreadable(line, "The JSON is damaged on line %d: %s.", line, err)
}

// fieldsOf lists an object's values as text, with those under "data", "attributes" and "metadata" among them.
func fieldsOf(object map[string]any, fields []field) []field {
	keys := slices.Sorted(maps.Keys(object))
	for _, key := range keys {
		inner, nested := object[key].(map[string]any)
		switch {
		case nested && lex.Has("source target", key):
			// A d3 simulation puts the node in place of its id.
			ends := fieldsOf(inner, nil)
			fields = append(fields, field{key, firstValue(ends, "id key name index")})
		case !nested && object[key] != nil:
			fields = append(fields, field{key, textOf(object[key])})
		}
	}
	for _, key := range keys {
		if inner, nested := object[key].(map[string]any); nested && lex.Has("data attributes metadata properties", key) {
			fields = fieldsOf(inner, fields)
		}
	}
	return fields
}

func textOf(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		if digits, whole := lex.WholeID(string(value)); whole {
			return digits
		}
		return string(value)
	case nil:
		return ""
	}
	text, _ := json.Marshal(value) // It has just been decoded.
	return string(text)
}

// firstValue returns the value under the first of the keys that has one.
func firstValue(fields []field, keys string) string {
	for key := range strings.FieldsSeq(keys) {
		if value := valueOf(fields, key); value != "" {
			return value
		}
	}
	return ""
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"spreadlab/core/fault"
	"spreadlab/core/read"
)

// reading is a flag that sets one of the library's load options each time: KEY=VALUE.
type reading struct {
	flag    string
	options read.Options
}

func (*reading) String() string { return "" }

// Set takes a value as JSON if it fits the option, and else as text. The key alone means true.
func (r *reading) Set(text string) error {
	key, value, hasValue := strings.Cut(text, "=")
	if !hasValue {
		value = "true"
	}
	if value == `\t` {
		value = "\t"
	}
	var keys []string
	for info, field := range reflect.ValueOf(&r.options).Elem().Fields() {
		name, _, _ := strings.Cut(info.Tag.Get("json"), ",")
		if keys = append(keys, name); name != key {
			continue
		}
		var items []any
		for item := range strings.SplitSeq(value, ",") {
			items = append(items, numberOrText(item))
		}
		for _, candidate := range []string{value, asJSON(value), asJSON(items)} {
			if parsed := reflect.New(info.Type); candidate != "null" && json.Unmarshal([]byte(candidate), parsed.Interface()) == nil {
				field.Set(parsed.Elem())
				return nil
			}
		}
		return fmt.Errorf("%s cannot be %q", key, value)
	}
	return fmt.Errorf("the keys are %s", strings.Join(keys, ", "))
}

// explain adds the file's name to a fault, and the flags that take each of its choices.
func (r *reading) explain(file string, err error) error {
	known, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	lines := []string{file + ": " + known.Message}
	if len(known.Choices) > 0 {
		lines = append(lines, "Run it again with one of these added:")
	}
	given := byKey(r.options)
	for _, choice := range known.Choices {
		var flags []string
		options := byKey(choice.Options)
		for _, key := range slices.Sorted(maps.Keys(options)) {
			if value := string(options[key]); value != string(given[key]) && key != "name" {
				flags = append(flags, "--"+r.flag+" "+shellWord(key+"="+plainest(key, value)))
			}
		}
		lines = append(lines, "", "  "+choice.Label, "    "+strings.Join(flags, " "))
	}
	return fault.New(known.Kind, "%s", strings.Join(lines, "\n"))
}

// plainest returns a JSON value without its quotes and brackets, if it means the same that way.
func plainest(key, value string) string {
	var tried reading
	bare := strings.ReplaceAll(strings.Trim(value, "[]"), `"`, "")
	if tried.Set(key+"="+bare) == nil && string(byKey(tried.options)[key]) == value {
		return bare
	}
	return value
}

func shellWord(word string) string {
	if strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789=,./_-") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func byKey(options any) (values map[string]json.RawMessage) {
	_ = json.Unmarshal([]byte(asJSON(options)), &values) // read.Options is always an object
	return values
}

// asJSON gives null for NaN and the infinities, which are all that fails in the values that it gets.
func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return "null"
	}
	return string(text)
}

package wire

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// Encode packs value. The buffers share its memory.
func Encode(value any) Packet {
	e := encoder{arrays: []array{}}
	tree := e.tree(reflect.ValueOf(value), nil)
	text, err := json.Marshal(envelope[any]{e.arrays, tree})
	if err != nil {
		panic(err)
	}
	return Packet{text, e.buffers}
}

type encoder struct {
	arrays  []array
	buffers [][]byte
}

// tree returns v as maps and lists, with nil in place of each slice that it sets aside.
func (e *encoder) tree(v reflect.Value, path []string) any {
	switch v.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Pointer, reflect.Interface:
		return e.tree(v.Elem(), path)
	case reflect.Float32, reflect.Float64:
		if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
			return nil
		}
	case reflect.Struct:
		object := map[string]any{}
		eachField(v, func(name, options string, field reflect.Value) {
			empty := field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0
			if options == "" || !empty {
				object[name] = e.tree(field, append(path, name))
			}
		})
		return object
	case reflect.Map:
		object := map[string]any{}
		for entries := v.MapRange(); entries.Next(); {
			name := entries.Key().String()
			object[name] = e.tree(entries.Value(), append(path, name))
		}
		return object
	case reflect.Slice, reflect.Array:
		return e.list(v, path)
	}
	return v.Interface()
}

func (e *encoder) list(v reflect.Value, path []string) any {
	element := v.Type().Elem()
	if text, ok := reflect.TypeAssert[json.RawMessage](v); ok {
		return text
	}
	if kind := element.Kind().String(); v.Kind() == reflect.Slice && bulk[kind] != nil {
		e.setAside(path, kind, unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(element.Size())))
		return nil
	}
	if texts, ok := reflect.TypeAssert[[]string](v); ok && len(texts) > manyTexts && e.join(path, texts) {
		return nil
	}
	if element.Kind() == reflect.String && v.Len() > 0 {
		return v.Interface()
	}
	list := make([]any, v.Len())
	for i := range list {
		list[i] = e.tree(v.Index(i), append(path, strconv.Itoa(i)))
	}
	return list
}

func (e *encoder) setAside(path []string, kind string, buffer []byte) {
	e.arrays = append(e.arrays, array{append([]string{}, path...), kind})
	e.buffers = append(e.buffers, buffer)
}

// join sets texts aside, unless one holds a NUL of its own.
func (e *encoder) join(path []string, texts []string) bool {
	var parts [][]byte
	for at := 0; at < len(texts); at += textsAtOnce {
		some := texts[at:min(at+textsAtOnce, len(texts))]
		part := []byte(strings.Join(some, "\x00"))
		if bytes.Count(part, []byte{0}) >= len(some) {
			return false
		}
		parts = append(parts, part)
	}
	for _, part := range parts {
		e.setAside(path, "string", part)
	}
	return true
}

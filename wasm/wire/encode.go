package wire

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"unsafe"
)

// Encode packs value. The buffers share its memory.
func Encode(value any) Packet {
	e := encoder{arrays: []array{}}
	tree := e.tree(reflect.ValueOf(value), nil)
	return Packet{marshal(envelope[any]{e.arrays, tree}), e.buffers}
}

func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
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
	if text, ok := v.Interface().(json.RawMessage); ok {
		return text
	}
	if kind := element.Kind().String(); v.Kind() == reflect.Slice && bulk[kind] != nil {
		e.setAside(path, kind, unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(element.Size())))
		return nil
	}
	if texts, ok := v.Interface().([]string); ok && len(texts) > textsAtOnce {
		for at := 0; at < len(texts); at += textsAtOnce {
			e.setAside(path, "string", marshal(texts[at:min(at+textsAtOnce, len(texts))]))
		}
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

package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unsafe"

	"spreadlab/core/fault"
)

// Decode unpacks into the value that target points at, which takes over the buffers.
// An unknown field, or one of the wrong type, is an option fault.
func Decode(packet Packet, target any) error {
	decoder := json.NewDecoder(bytes.NewReader(packet.JSON))
	decoder.DisallowUnknownFields()
	read := envelope[any]{Value: target}
	if err := decoder.Decode(&read); err != nil {
		return explain(err)
	}
	for i, a := range read.Arrays {
		place := follow(reflect.ValueOf(target), a.Path)
		if place.Kind() != reflect.Slice || !place.CanSet() || !attach(place, a.Type, packet.Buffers[i]) {
			return fault.New(fault.Option, "The option %q cannot be that kind of list.", strings.Join(a.Path, "."))
		}
	}
	return nil
}

// follow returns the part of v at path, or the zero Value.
func follow(v reflect.Value, path []string) reflect.Value {
	for _, step := range path {
		parent := reflect.Indirect(v)
		v = reflect.Value{}
		switch parent.Kind() {
		case reflect.Struct:
			eachField(parent, func(name, _ string, field reflect.Value) {
				if name == step {
					v = field
				}
			})
		case reflect.Slice, reflect.Array:
			if i, err := strconv.Atoi(step); err == nil && i < parent.Len() {
				v = parent.Index(i)
			}
		}
	}
	return reflect.Indirect(v)
}

// attach sets the slice at place to the elements in buffer, and reports whether it can hold them.
func attach(place reflect.Value, kind string, buffer []byte) bool {
	if kind == "string" {
		texts, ok := reflect.TypeAssert[*[]string](place.Addr())
		if ok {
			*texts = append(*texts, strings.Split(string(buffer), "\x00")...)
		}
		return ok
	}
	element := bulk[kind]
	given := reflect.SliceAt(element, unsafe.Pointer(unsafe.SliceData(buffer)), len(buffer)/int(element.Size()))
	if given.CanConvert(place.Type()) {
		place.Set(given.Convert(place.Type()))
		return true
	}
	wanted := place.Type().Elem()
	if wanted.Kind() != reflect.Float64 && (wanted.Kind() != reflect.Int || element.Kind() != reflect.Int32) {
		return false
	}
	place.Set(reflect.MakeSlice(place.Type(), given.Len(), given.Len()))
	for i := range given.Len() {
		place.Index(i).Set(given.Index(i).Convert(wanted))
	}
	return true
}

func explain(err error) error {
	if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return fault.New(fault.Option, "There is no option %s.", name)
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return fault.New(fault.Option, "The options cannot be read: %v.", err)
	}
	wanted := "an object"
	switch kind := wrong.Type.Kind(); {
	case kind == reflect.Bool:
		wanted = "true or false"
	case kind <= reflect.Int64:
		wanted = "a whole number"
	case kind <= reflect.Uint64:
		wanted = "a whole number, 0 or more"
	case kind <= reflect.Float64:
		wanted = "a number"
	case kind == reflect.String:
		wanted = "text"
	case kind == reflect.Slice || kind == reflect.Array:
		wanted = "a list"
	}
	name := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
	return fault.New(fault.Option, "The option %q takes %s, not this %s.", name, wanted, wrong.Value)
}

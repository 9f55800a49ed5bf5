package wire

import (
	"cmp"
	"reflect"
	"strings"
)

// eachField visits the fields of a struct as encoding/json names them, embedded ones included.
func eachField(v reflect.Value, visit func(name, options string, field reflect.Value)) {
	for i := range v.NumField() {
		info, field := v.Type().Field(i), v.Field(i)
		name, options, _ := strings.Cut(info.Tag.Get("json"), ",")
		switch {
		case name == "-":
		case info.Anonymous && name == "":
			if field = reflect.Indirect(field); field.Kind() == reflect.Struct {
				eachField(field, visit)
			}
		case info.IsExported():
			visit(cmp.Or(name, info.Name), options, field)
		}
	}
}

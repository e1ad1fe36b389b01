package config

import (
	"reflect"
	"strings"
)

// Key describes one setting.
type Key struct {
	// Name is the dotted name, such as temporal.port.
	Name string
	// Default is empty when there is none, or when it is worked out from other settings.
	Default string
	// Secret values never appear in a message.
	Secret bool

	hermes []string // Hermes's names for the setting.
	format string
	field  []int
}

// Variable returns the key's environment variable.
func (k Key) Variable() string {
	return "NGN_" + strings.ToUpper(strings.ReplaceAll(k.Name, ".", "_"))
}

// Keys returns every setting, in the order of Config's fields.
func Keys() []Key { return keysOf(reflect.TypeFor[Config](), "", nil) }

func keysOf(section reflect.Type, prefix string, index []int) []Key {
	var keys []Key
	for field := range section.Fields() {
		name, ok := field.Tag.Lookup("key")
		if !ok {
			continue
		}
		if prefix == "" && field.Type.Kind() == reflect.Struct {
			keys = append(keys, keysOf(field.Type, name+".", field.Index)...)
			continue
		}
		keys = append(keys, Key{
			Name:    prefix + name,
			Default: field.Tag.Get("default"),
			Secret:  field.Tag.Get("secret") != "",
			hermes:  splitList(field.Tag.Get("hermes")),
			format:  field.Tag.Get("as"),
			field:   append(append([]int{}, index...), field.Index...),
		})
	}
	return keys
}

// closest returns the name that a mistyped one most likely meant, or nothing.
func closest(typed string, names []string) string {
	best, least := "", 3
	for _, name := range names {
		if d := distance(strings.ToLower(typed), strings.ToLower(name)); d < least {
			best, least = name, d
		}
	}
	return best
}

// distance is the Levenshtein distance.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal, row[j+1] = row[j+1], min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

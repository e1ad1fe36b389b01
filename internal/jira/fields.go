package jira

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/markup"
)

// maxChoices bounds how many of a field's values an error lists.
const maxChoices = 30

// Field is a value for one field of a screen.
type Field struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Text is the value as a person reads it, and Value is the same as Jira takes it.
	Text  string          `json:"text"`
	Value json.RawMessage `json:"value"`
}

// screenField is Jira's description of a field on a create or transition screen.
type screenField struct {
	FieldID, Name   string
	Required        bool
	HasDefaultValue bool
	Schema          struct{ Type, Items, Custom, System string }
	AllowedValues   []struct{ ID, Name, Value string }
}

// fill matches the given values, by field name or id, to a screen. It names every required field
// that is left without one, apart from those that the caller sets itself.
func fill(screen []screenField, given map[string]string, own ...string) ([]Field, error) {
	screen = slices.DeleteFunc(slices.Clone(screen), func(field screenField) bool { return slices.Contains(own, field.FieldID) })
	var fields []Field
	var problems []string
	supplied := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field, err := findField(screen, strings.TrimSpace(name))
		if err == nil && supplied[field.FieldID] {
			err = fmt.Errorf("%s is given twice", field.Name)
		}
		if err == nil {
			supplied[field.FieldID] = true
			var filled Field
			filled, err = field.fill(markup.Body(given[name]))
			fields = append(fields, filled)
		}
		if err != nil {
			problems = append(problems, err.Error())
		}
	}
	for _, field := range screen {
		// Jira makes the caller the reporter, whatever the screen says.
		if field.Required && !field.HasDefaultValue && !supplied[field.FieldID] && field.FieldID != "reporter" {
			problems = append(problems, fmt.Sprintf("the field %q is required (%s)", field.Name, field.expects()))
		}
	}
	if len(problems) > 0 {
		return nil, fault.New(fault.Invalid, "jira: %s. Supply fields by name, and propose again", markup.Line(strings.Join(problems, "; ")))
	}
	return fields, nil
}

func findField(screen []screenField, name string) (screenField, error) {
	var ids, names []string
	var found screenField
	for _, field := range screen {
		names = append(names, field.Name)
		if field.FieldID == name {
			return field, nil
		}
		if strings.EqualFold(field.Name, name) {
			found, ids = field, append(ids, field.FieldID)
		}
	}
	switch len(ids) {
	case 0:
		return found, fmt.Errorf("there is no field %q to set here (there are: %s)", name, list(names))
	case 1:
		return found, nil
	default:
		return found, fmt.Errorf("several fields are called %q, so use one of %s", name, list(ids))
	}
}

func (f screenField) fill(text string) (Field, error) {
	kind, parts := f.Schema.Type, []string{text}
	if kind == "array" {
		kind = f.Schema.Items
		if _, _, whole := f.choice(text); !whole {
			parts = strings.Split(text, ",")
		}
	}
	values, shown := make([]any, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		var ok bool
		if values[i], shown[i], ok = f.value(kind, strings.TrimSpace(part)); !ok {
			return Field{}, fmt.Errorf("%q is not a value for %q (%s)", markup.Shorten(part, 60), f.Name, f.expects())
		}
	}
	value := values[0]
	if f.Schema.Type == "array" {
		value = values
	}
	encoded, err := json.Marshal(value)
	return Field{ID: f.FieldID, Name: markup.Line(f.Name), Text: markup.Clean(strings.Join(shown, ", ")), Value: encoded}, err
}

func (f screenField) value(kind, text string) (value any, shown string, ok bool) {
	switch {
	case text == "":
		return nil, "", false
	case len(f.AllowedValues) > 0:
		id, name, ok := f.choice(text)
		return map[string]string{"id": id}, name, ok
	case strings.HasSuffix(f.Schema.Custom, ":textarea"), f.Schema.System == "environment":
		return markup.FromMarkdown(text), text, true
	case kind == "string":
		text = markup.Line(text)
		return text, text, markup.Length(text) <= 255 && (f.Schema.Type != "array" || !strings.Contains(text, " "))
	case kind == "number":
		number, err := strconv.ParseFloat(text, 64)
		return number, text, err == nil && json.Valid([]byte(text))
	case kind == "date":
		_, err := time.Parse(time.DateOnly, text)
		return text, text, err == nil
	case kind == "datetime":
		at, err := time.Parse(time.RFC3339, text)
		return at.Format("2006-01-02T15:04:05.000-0700"), text, err == nil
	case kind == "user":
		return map[string]string{"accountId": text}, text, !strings.ContainsAny(text, " @\n")
	case json.Valid([]byte(text)):
		return json.RawMessage(text), text, true
	default:
		return text, text, true
	}
}

func (f screenField) choice(text string) (id, name string, ok bool) {
	for _, allowed := range f.AllowedValues {
		label := cmp.Or(allowed.Name, allowed.Value, allowed.ID)
		if strings.EqualFold(label, text) {
			return allowed.ID, label, true
		}
		if allowed.ID == text {
			id, name, ok = allowed.ID, label, true
		}
	}
	return id, name, ok
}

func (f screenField) expects() string {
	var choices []string
	for _, allowed := range f.AllowedValues {
		choices = append(choices, cmp.Or(allowed.Name, allowed.Value, allowed.ID))
	}
	if len(choices) > 0 {
		return "one of: " + list(choices)
	}
	return cmp.Or(map[string]string{
		"string": "text", "number": "a number", "date": "a date such as 2030-01-31", "datetime": "a time such as 2030-01-31T09:00:00Z",
		"user": "an Atlassian account id", "array": "values without spaces, separated by commas",
	}[f.Schema.Type], "JSON, as Jira's API takes it")
}

func list(names []string) string {
	if len(names) > maxChoices {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxChoices], ", "), len(names)-maxChoices)
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}

func fieldValues(fields []Field) map[string]any {
	values := map[string]any{}
	for _, field := range fields {
		values[field.ID] = field.Value
	}
	return values
}

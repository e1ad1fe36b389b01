package install

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ngn/internal/fault"
)

type operation string

const (
	setValue   operation = "set"
	addItem    operation = "add"
	removeItem operation = "remove"
)

// edit is one change to a settings file.
type edit struct {
	File string `json:"file"`
	// Key is dotted, as in plugins.enabled.
	Key string    `json:"key"`
	Op  operation `json:"op"`
	// Value is nil to unset the key.
	Value any `json:"value"`
	// Only, unless nil, is the value that the key must have for a set to happen.
	Only any `json:"only,omitempty"`
}

// apply returns the edited text, and the edit that would reverse it.
func (e edit) apply(text string) (string, edit, error) {
	editor := editYAML
	if filepath.Ext(e.File) == ".json" {
		editor = editJSON
	}
	after, previous, err := editor(text, e)
	if err != nil {
		return "", edit{}, fault.New(fault.Invalid, "%s was left as it is: %w. Mend it, or %s yourself, and try again", e.File, err, e)
	}
	undo := e
	switch e.Op {
	case addItem:
		undo.Op = removeItem
	case removeItem:
		undo.Op = addItem
	case setValue:
		undo.Value, undo.Only = previous, e.Value
	}
	return after, undo, nil
}

func (e edit) String() string {
	switch e.Op {
	case addItem:
		return fmt.Sprintf("add %v to the list %s", e.Value, e.Key)
	case removeItem:
		return fmt.Sprintf("remove %v from the list %s", e.Value, e.Key)
	default:
		if e.Value == nil {
			return "unset " + e.Key
		}
		return fmt.Sprintf("set %s to %s", e.Key, flow(e.Value))
	}
}

func (e edit) path() []string { return strings.Split(e.Key, ".") }

func (e edit) sameKey(other edit) bool { return e.File == other.File && e.Key == other.Key }

// change plans an edit, unless the file already says so.
func (p *Plan) change(e edit, format string, args ...any) error {
	before, err := readFile(e.File)
	if err != nil {
		return err
	}
	after, _, err := e.apply(before)
	if err == nil && after != before {
		p.add(e.run, format, args...)
	}
	return err
}

func (e edit) run(record *receipt) error {
	before, err := readFile(e.File)
	if err != nil {
		return err
	}
	after, undo, err := e.apply(before)
	if err != nil || after == before {
		return err
	}
	record.Undo = append(slices.DeleteFunc(record.Undo, e.sameKey), undo)
	return record.rewrite(e.File, before, after)
}

// rewrite replaces a settings file, having saved what it held.
func (r *receipt) rewrite(path, before, after string) error {
	switch kept, known := r.Originals[path]; {
	case !known:
		r.Originals[path] = original{Text: []byte(before), Edited: digest(after)}
	case kept.Edited == digest(before) || string(kept.Text) == before:
		r.Originals[path] = original{Text: kept.Text, Edited: digest(after)}
	default:
		r.Originals[path] = original{}
	}
	if err := r.save(); err != nil {
		return err
	}
	return writeFile(path, after, 0o600)
}

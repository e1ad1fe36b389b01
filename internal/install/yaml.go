package install

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const byteOrderMark = "\ufeff"

// editYAML changes as few bytes as it can, and returns the key's previous value. The text edits
// are only guesses: one counts when the result parses to exactly the settings that are wanted.
func editYAML(text string, e edit) (after string, previous any, err error) {
	body, marked := strings.CutPrefix(text, byteOrderMark)
	root, settings, err := parseYAML(body)
	if err != nil {
		return "", nil, err
	}
	previous = lookup(settings, e.path())
	value, err := e.outcome(previous)
	if err != nil || same(value, previous) {
		return text, previous, err
	}
	wanted, err := with(settings, e.path(), value)
	if err != nil {
		return "", nil, err
	}
	for _, guess := range newSource(body).guesses(root, wanted, e) {
		if _, got, err := parseYAML(guess); err == nil && same(got, wanted) {
			if marked {
				guess = byteOrderMark + guess
			}
			return guess, previous, nil
		}
	}
	return "", nil, fmt.Errorf("%s cannot be changed without changing other settings", e.Key)
}

// outcome returns what the key should hold after the edit.
func (e edit) outcome(previous any) (any, error) {
	if e.Op == setValue {
		if e.Only != nil && !same(previous, e.Only) {
			return previous, nil
		}
		return e.Value, nil
	}
	items, isList := previous.([]any)
	switch has := slices.Contains(items, e.Value); {
	case has == (e.Op == addItem):
		return previous, nil
	case has:
		return slices.DeleteFunc(slices.Clone(items), func(item any) bool { return item == e.Value }), nil
	case isList || empty(previous):
		return append(slices.Clone(items), e.Value), nil
	default:
		return nil, fmt.Errorf("%s is not a list", e.Key)
	}
}

// parseYAML returns a nil root for a file with no settings.
func parseYAML(text string) (root *yaml.Node, settings any, err error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return nil, nil, err
	}
	budget := maxNodes
	settings = plain(document.Content[0], &budget)
	if budget < 0 {
		return nil, nil, errors.New("its aliases refer to themselves")
	}
	return document.Content[0], settings, nil
}

// maxNodes is far above any real config, and stops an alias that contains itself.
const maxNodes = 200_000

// plain reads a node as Hermes's parser does. Decode would refuse a repeated key, where Hermes
// takes the last.
func plain(node *yaml.Node, budget *int) any {
	if *budget--; *budget < 0 {
		return nil
	}
	switch node.Kind {
	case yaml.AliasNode:
		return plain(node.Alias, budget)
	case yaml.SequenceNode:
		items := []any{}
		for _, item := range node.Content {
			items = append(items, plain(item, budget))
		}
		return items
	case yaml.MappingNode:
		inherited, own := map[string]any{}, map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			if value := plain(pair[1], budget); pair[0].Tag == "!!merge" {
				inherit(inherited, value)
			} else {
				own[pair[0].Value] = value
			}
		}
		maps.Copy(inherited, own)
		return inherited
	default:
		var value any
		if node.Decode(&value) != nil {
			return node.Value
		}
		return value
	}
}

func inherit(into map[string]any, from any) {
	switch from := from.(type) {
	case map[string]any:
		maps.Copy(into, from)
	case []any:
		for _, parent := range slices.Backward(from) {
			inherit(into, parent)
		}
	}
}

func lookup(settings any, path []string) any {
	for _, key := range path {
		section, _ := settings.(map[string]any)
		settings = section[key]
	}
	return settings
}

// with returns a copy of settings that has value at path.
func with(settings any, path []string, value any) (any, error) {
	if len(path) == 0 {
		return value, nil
	}
	section, isSection := settings.(map[string]any)
	if !isSection && !empty(settings) {
		return nil, fmt.Errorf("where %s belongs there is a list or a value, not a section of keys", path[0])
	}
	copied := map[string]any{}
	maps.Copy(copied, section)
	var err error
	copied[path[0]], err = with(section[path[0]], path[1:], value)
	return copied, err
}

func empty(value any) bool { return slices.Contains([]string{"null", "[]", "{}", `""`}, flow(value)) }

// same takes a missing key, null and an empty list or section for one thing, since removing a
// block's last line leaves null.
func same(a, b any) bool {
	left, leftIsSection := a.(map[string]any)
	right, rightIsSection := b.(map[string]any)
	if (leftIsSection || a == nil) && (rightIsSection || b == nil) {
		keys := slices.AppendSeq(slices.Collect(maps.Keys(left)), maps.Keys(right))
		slices.Sort(keys)
		return !slices.ContainsFunc(slices.Compact(keys), func(key string) bool { return !same(left[key], right[key]) })
	}
	return reflect.DeepEqual(a, b) || flow(a) == flow(b) || empty(a) && empty(b)
}

var foldedLine = regexp.MustCompile(`\n\s*`)

// flow renders a value on one line.
func flow(value any) string {
	var node yaml.Node
	if node.Encode(value) != nil {
		return ""
	}
	node.Style |= yaml.FlowStyle
	text, _ := yaml.Marshal(&node)
	return foldedLine.ReplaceAllString(strings.TrimSpace(string(text)), " ")
}

package config

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"go.yaml.in/yaml/v3"
)

// readYAML takes ngn's config.yaml, in which keys may be nested or dotted.
func (l *loader) readYAML(path string) {
	text, err := readText(path)
	if err != nil {
		l.problem("%v", err)
		return
	}
	seen := map[string]bool{}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			l.problem("%s is not valid YAML (%v); indent with spaces, and quote a value that starts with * or @ or holds a colon", path, err)
			return
		}
		l.readSection(document.Content[0], "", path, seen)
	}
}

func (l *loader) readSection(node *yaml.Node, prefix, path string, seen map[string]bool) {
	if node.Tag == "!!null" {
		return
	}
	if node.Kind != yaml.MappingNode {
		l.problem("%s, line %d: expected settings written as `name: value`", path, node.Line)
		return
	}
	var names []string
	for _, key := range l.keys {
		names = append(names, key.Name)
	}
	for entry := range slices.Chunk(node.Content, 2) {
		name, content := prefix+entry[0].Value, entry[1]
		if content.Alias != nil {
			content = content.Alias
		}
		origin := fmt.Sprintf("%s, line %d", path, entry[0].Line)
		switch {
		case slices.Contains(names, name) && seen[name]:
			l.problem("%s (in %s) is set twice; remove one", name, origin)
		case slices.Contains(names, name):
			seen[name] = true
			l.offer(name, flatten(name, content), origin)
		case content.Kind == yaml.MappingNode && len(content.Content) > 0,
			slices.ContainsFunc(names, func(n string) bool { return strings.HasPrefix(n, name+".") }):
			l.readSection(content, name+".", path, seen)
		default:
			l.unknown(name, origin, names)
		}
	}
}

// flatten writes a YAML value as it would be written in a variable.
func flatten(name string, node *yaml.Node) string {
	var items []string
	switch {
	case node.Tag == "!!null":
		return ""
	case node.Kind == yaml.MappingNode:
		for entry := range slices.Chunk(node.Content, 2) {
			items = append(items, entry[0].Value+"="+entry[1].Value)
		}
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			items = append(items, flatten("", item))
		}
	default:
		return node.Value
	}
	if name == "hermes.python" {
		return strings.TrimPrefix(shellquote.Join(items...), `\`)
	}
	return strings.Join(items, ", ")
}

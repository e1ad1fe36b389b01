package config

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// UnmarshalHermes decodes Hermes's config.yaml as Hermes does: of a key that is given twice, the
// last counts. yaml.Unmarshal would read nothing of a section that repeats one.
func UnmarshalHermes(text []byte, into any) error {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return err
	}
	dropOverridden(&document)
	return document.Decode(into)
}

func dropOverridden(node *yaml.Node) {
	for _, child := range node.Content {
		dropOverridden(child)
	}
	if node.Kind != yaml.MappingNode {
		return
	}
	seen := map[string]bool{}
	for at := len(node.Content) - 2; at >= 0; at -= 2 {
		key := node.Content[at].Value
		if seen[key] {
			node.Content = slices.Delete(node.Content, at, at+2)
		}
		seen[key] = true
	}
}

package fakeatlassian

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	maxTitle    = 255
	maxDocument = 32_767
)

func length(text string) int { return len(utf16.Encode([]rune(text))) }

type adfNode struct {
	Type    string
	Version int
	Text    string
	Attrs   object
	Content []adfNode
	Marks   []adfNode
}

var (
	inlineNodes = []string{"text", "hardBreak"}
	nestedNodes = []string{"paragraph", "bulletList", "orderedList", "codeBlock"}
	topNodes    = append([]string{"heading", "blockquote", "rule", "table"}, nestedNodes...)
	adfChildren = map[string][]string{
		"doc": topNodes, "paragraph": inlineNodes, "heading": inlineNodes, "codeBlock": {"text"},
		"blockquote": nestedNodes, "listItem": nestedNodes, "bulletList": {"listItem"}, "orderedList": {"listItem"},
		"table": {"tableRow"}, "tableRow": {"tableHeader", "tableCell"}, "tableHeader": nestedNodes, "tableCell": nestedNodes,
	}
)

// CheckADF returns why Jira would refuse a document, if it would.
func CheckADF(document []byte) error {
	var root adfNode
	if err := decodeStrictly(document, &root); err != nil || root.Type != "doc" || root.Version != 1 || root.Content == nil {
		return errors.New("the value must be an Atlassian Document")
	}
	if length(string(document)) > maxDocument {
		return errors.New("CONTENT_LIMIT_EXCEEDED")
	}
	if err := root.check(); err != nil {
		return err
	}
	loaded, err := readSpecs()
	if loaded == nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(document))
	if err != nil {
		return err
	}
	return loaded.adf.Validate(value)
}

func (n adfNode) check() error {
	mayBeEmpty := slices.Contains([]string{"doc", "paragraph", "heading", "codeBlock", "rule", "hardBreak"}, n.Type)
	if !mayBeEmpty && n.Text == "" && len(n.Content) == 0 {
		return fmt.Errorf("INVALID_INPUT: an empty %s", n.Type)
	}
	for _, child := range n.Content {
		if !slices.Contains(adfChildren[n.Type], child.Type) {
			return fmt.Errorf("INVALID_INPUT: a %s inside a %s", child.Type, n.Type)
		}
		if err := child.check(); err != nil {
			return err
		}
	}
	return nil
}

// CheckStorage returns why Confluence would refuse a page body, if it would.
func CheckStorage(storage string) error {
	decoder := xml.NewDecoder(strings.NewReader("<page>" + storage + "</page>"))
	decoder.Entity = xml.HTMLEntity
	for {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("error parsing xhtml: %w", err)
		}
	}
}

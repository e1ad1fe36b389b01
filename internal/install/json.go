package install

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

var firstIndent = regexp.MustCompile(`^\s*`)

// editJSON sets or unsets a key of the top-level object, and leaves every other byte.
func editJSON(text string, e edit) (after string, previous any, err error) {
	var settings map[string]any
	if err := json.Unmarshal([]byte(strings.TrimPrefix(text, byteOrderMark)), &settings); err != nil || settings == nil {
		return "", nil, errors.New("it is not a JSON object")
	}
	previous = settings[e.Key]
	value, err := e.outcome(previous)
	if err != nil || same(value, previous) {
		return text, previous, err
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return "", nil, err
	}
	open := strings.Index(text, "{") + 1
	member, start, end, err := findMember(text, open-1, e.Key)
	switch {
	case err != nil:
		return "", nil, err
	case end == 0:
		entry := firstIndent.FindString(text[open:]) + `"` + e.Key + `": ` + string(encoded)
		if len(settings) > 0 {
			entry += ","
		}
		return text[:open] + entry + text[open:], previous, nil
	case value != nil:
		return text[:start] + string(encoded) + text[end:], previous, nil
	case member == open:
		return text[:open] + nextComma.ReplaceAllString(text[end:], ""), previous, nil
	default:
		return text[:member] + text[end:], previous, nil
	}
}

// findMember returns where the last member of that name begins, counting the comma before it,
// and where its value starts and ends. All are zero if there is none.
func findMember(text string, brace int, name string) (member, start, end int, err error) {
	decoder := json.NewDecoder(strings.NewReader(text[brace:]))
	if _, err := decoder.Token(); err != nil {
		return 0, 0, 0, err
	}
	for at := brace + 1; decoder.More(); at = brace + int(decoder.InputOffset()) {
		key, err := decoder.Token()
		var value json.RawMessage
		if err = errors.Join(err, decoder.Decode(&value)); err != nil {
			return 0, 0, 0, err
		}
		if key == name {
			member, end = at, brace+int(decoder.InputOffset())
			start = end - len(value)
		}
	}
	return member, start, end, nil
}

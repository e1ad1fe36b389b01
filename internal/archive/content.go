package archive

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Message is an archived message, as text.
type Message struct {
	Role string
	// Text includes a line for each tool call.
	Text string
	At   time.Time
	// State is empty, "compacted" or "undone". Hermes no longer shows the last two to the model.
	State string
}

// content is what people can read in a file.
type content struct {
	messages map[string][]Message
	files    []transcriptFile
}

type transcriptFile struct {
	Name    string
	Content cell
}

func readContent(text []byte) (content, error) {
	d, err := parse(text)
	if err != nil {
		return content{}, err
	}
	var tables struct {
		Messages []struct {
			SessionID                    cell `json:"session_id"`
			ToolCalls                    cell `json:"tool_calls"`
			Role, Content                cell
			Timestamp, Active, Compacted any
		}
	}
	c := content{messages: map[string][]Message{}}
	if err := json.Unmarshal(d.Tables, &tables); err != nil {
		return content{}, err
	}
	for _, row := range tables.Messages {
		seconds, _ := row.Timestamp.(float64)
		m := Message{Role: string(row.Role), At: time.Unix(int64(seconds), 0)}
		m.Text = strings.TrimSpace(plainText(string(row.Content)) + "\n" + callsText(string(row.ToolCalls)))
		if row.Compacted == 1.0 {
			m.State = "compacted"
		} else if row.Active == 0.0 {
			m.State = "undone"
		}
		c.messages[string(row.SessionID)] = append(c.messages[string(row.SessionID)], m)
	}
	err = json.Unmarshal(d.Files, &c.files)
	return c, err
}

// cell is a stored value of any type, as text.
type cell string

func (c *cell) UnmarshalJSON(value []byte) error {
	switch value[0] {
	case '"', 'n':
		return json.Unmarshal(value, (*string)(c))
	case '{':
		var wrapped struct {
			Text []byte `json:"text_base64"`
			Blob []byte `json:"blob_base64"`
			Real string
		}
		err := json.Unmarshal(value, &wrapped)
		if *c = cell(strings.ToValidUTF8(string(wrapped.Text), "\ufffd") + wrapped.Real); wrapped.Blob != nil {
			*c = cell(fmt.Sprintf("[%d bytes of binary data]", len(wrapped.Blob)))
		}
		return err
	default:
		*c = cell(value)
		return nil
	}
}

// plainText undoes the encoding that Hermes gives to content made of several parts.
func plainText(stored string) string {
	var parts []struct{ Type, Text string }
	encoded, ok := strings.CutPrefix(stored, "\x00json:")
	if !ok || json.Unmarshal([]byte(encoded), &parts) != nil {
		return encoded
	}
	lines := make([]string, len(parts))
	for i, part := range parts {
		if lines[i] = part.Text; part.Text == "" {
			lines[i] = "[" + part.Type + "]"
		}
	}
	return strings.Join(lines, "\n")
}

func callsText(stored string) string {
	var calls []struct {
		Function struct{ Name, Arguments string }
	}
	if json.Unmarshal([]byte(stored), &calls) != nil {
		return stored
	}
	lines := make([]string, len(calls))
	for i, call := range calls {
		if call.Function.Name == "" {
			return stored
		}
		lines[i] = "→ " + call.Function.Name + " " + call.Function.Arguments
	}
	return strings.Join(lines, "\n")
}

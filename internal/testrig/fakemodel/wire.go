package fakemodel

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// Request is what the model was sent.
type Request struct {
	Messages []Message
	// Tools are the names of the tools on offer. Hermes's side calls, as for a title, have none.
	Tools []string
	// Body is the whole request.
	Body string

	stream bool
}

// Message is one message of a request, reduced to text.
type Message struct{ Role, Text string }

// User returns the newest user message, with the context that plugins added.
func (r Request) User() string {
	for _, message := range slices.Backward(r.Messages) {
		if message.Role == "user" {
			return message.Text
		}
	}
	return ""
}

// Typed returns User without ngn's context.
func (r Request) Typed() string {
	typed, _, _ := strings.Cut(r.User(), "[ngn")
	return typed
}

// ToolResults returns the results since the newest user message.
func (r Request) ToolResults() (results []string) {
	for _, message := range r.Messages {
		switch message.Role {
		case "user":
			results = nil
		case "tool":
			results = append(results, message.Text)
		}
	}
	return results
}

func parse(body io.Reader) (Request, error) {
	raw, err := io.ReadAll(body)
	var wire struct {
		Model    string
		Stream   bool
		Messages []struct {
			Role    string
			Content json.RawMessage
		}
		Tools []struct{ Function struct{ Name string } }
	}
	if err := errors.Join(err, json.Unmarshal(raw, &wire)); err != nil {
		return Request{}, err
	}
	if wire.Model == "" || len(wire.Messages) == 0 {
		return Request{}, errors.New("model and messages are required")
	}
	request := Request{Body: string(raw), stream: wire.Stream}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, tool.Function.Name)
	}
	for _, message := range wire.Messages {
		var text string
		var parts []struct{ Text string }
		if json.Unmarshal(message.Content, &text) != nil && json.Unmarshal(message.Content, &parts) == nil {
			for _, part := range parts {
				text += part.Text
			}
		}
		request.Messages = append(request.Messages, Message{message.Role, text})
	}
	return request, nil
}

func answer(w http.ResponseWriter, reply Reply, stream bool) {
	message, reason := object{"role": "assistant", "content": reply.Text}, "stop"
	if reply.Tool != "" {
		arguments, _ := json.Marshal(reply.Args)
		reason = "tool_calls"
		message[reason] = []object{{"index": 0, "id": "call_" + rand.Text(), "type": "function", "function": object{"name": reply.Tool, "arguments": string(arguments)}}}
	}
	body := func(kind, field string) object {
		return object{
			"id": "chatcmpl-" + rand.Text(), "object": kind, "created": 1, "model": Name,
			"choices": []object{{"index": 0, field: message, "finish_reason": reason}},
			"usage":   object{"prompt_tokens": 1200, "completion_tokens": 80, "total_tokens": 1280},
		}
	}
	if !stream {
		writeJSON(w, body("chat.completion", "message"))
		return
	}
	chunk, _ := json.Marshal(body("chat.completion.chunk", "delta"))
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprintf(w, "data: %s\n\ndata: [DONE]\n\n", chunk)
}

func refuse(w http.ResponseWriter, status int, why string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	writeJSON(w, object{"error": object{"message": why, "type": "invalid_request_error"}})
}

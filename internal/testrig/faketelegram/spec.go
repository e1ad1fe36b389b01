package faketelegram

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Telegram still honours these parameters, which its documentation has dropped and telebot sends.
var legacy = []string{"disable_web_page_preview", "reply_to_message_id"}

// spec is the community's description of the Bot API. An empty one accepts everything, and so does
// any for a method that it does not describe.
type spec struct {
	Methods map[string]shape `json:"methods"`
	Types   map[string]shape `json:"types"`
}

type shape struct {
	Returns  []string `json:"returns"`
	Subtypes []string `json:"subtypes"`
	Fields   []field  `json:"fields"`
}

type field struct {
	Name     string   `json:"name"`
	Types    []string `json:"types"`
	Required bool     `json:"required"`
}

func loadSpec(t testrig.T) *spec {
	t.Helper()
	var s spec
	if dir := os.Getenv("NGN_API_SPECS"); dir != "" {
		require.NoError(t, json.Unmarshal([]byte(testrig.ReadFile(t, filepath.Join(dir, "telegram-bot-api.json"))), &s))
	}
	return &s
}

func (s *spec) checkRequest(call Call) error {
	method, described := s.Methods[call.Method]
	if !described {
		return nil
	}
	values := object{}
	for name, text := range call.Params {
		if slices.Contains(legacy, name) {
			continue
		}
		var value any = text
		if !slices.ContainsFunc(method.Fields, func(f field) bool { return f.Name == name && slices.Contains(f.Types, "String") }) {
			// What does not parse stays a string, and so fails the check below.
			_ = json.Unmarshal([]byte(text), &value)
		}
		values[name] = value
	}
	return s.checkFields(values, method.Fields)
}

func (s *spec) checkResult(method string, result any) error {
	encoded, err := json.Marshal(result)
	if err != nil {
		return err
	}
	var value any
	if err := json.Unmarshal(encoded, &value); err != nil {
		return err
	}
	return s.checkAny(value, s.Methods[method].Returns)
}

func (s *spec) checkAny(value any, types []string) error {
	var failures []error
	for _, name := range types {
		err := s.check(value, name)
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func (s *spec) check(value any, name string) error {
	var ok bool
	switch v := value.(type) {
	case string:
		ok = name == "String"
	case bool:
		ok = name == "Boolean"
	case float64:
		ok = name == "Float" || name == "Integer" && v == float64(int64(v))
	case []any:
		var element string
		element, ok = strings.CutPrefix(name, "Array of ")
		for _, each := range v {
			if err := s.check(each, element); err != nil {
				return err
			}
		}
	case object:
		if t, known := s.Types[name]; len(t.Subtypes) > 0 {
			return s.checkAny(v, t.Subtypes)
		} else if known {
			return s.checkFields(v, t.Fields)
		}
	}
	if !ok {
		return fmt.Errorf("%v is not of type %s", value, name)
	}
	return nil
}

func (s *spec) checkFields(values object, fields []field) error {
	for name := range values {
		if !slices.ContainsFunc(fields, func(f field) bool { return f.Name == name }) {
			return fmt.Errorf("unknown field %s", name)
		}
	}
	for _, f := range fields {
		if value, present := values[f.Name]; present {
			if err := s.checkAny(value, f.Types); err != nil {
				return fmt.Errorf("%s: %w", f.Name, err)
			}
		} else if f.Required {
			return fmt.Errorf("%s is required", f.Name)
		}
	}
	return nil
}

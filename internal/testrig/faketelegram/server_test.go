package faketelegram_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/faketelegram"
)

// post returns the description of a refusal, and nothing for a success.
func post(address string, form url.Values) string {
	response, err := http.PostForm(address, form)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	var reply struct{ Description string }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err.Error()
	}
	return reply.Description
}

func TestItRefusesWhatTelegramRefuses(t *testing.T) {
	server := faketelegram.Start(t)
	address := server.URL + "/bot" + server.NewBot() + "/sendMessage"
	send := func(mode, text string) string {
		return post(address, url.Values{"chat_id": {"42"}, "parse_mode": {mode}, "text": {text}})
	}
	for _, c := range []struct{ mode, text, refusal string }{
		{"HTML", "List<String>", "unsupported start tag"},
		{"HTML", "<b>open", "can't find end tag"},
		{"HTML", "<b><i>crossed</b></i>", "unmatched end tag"},
		{"HTML", "<b> </b>", "text is empty"},
		{"HTML", strings.Repeat("<b>x</b>", 101), "ENTITIES_TOO_LONG"},
		{"HTML", strings.Repeat("😀", 2049), "too long"},
		{"MarkdownV2", "Done.", "'.' is reserved"},
		{"MarkdownV2", "*open", "can't find end"},
	} {
		require.Contains(t, send(c.mode, c.text), c.refusal)
	}
	require.Empty(t, server.Messages(42))

	require.Empty(t, send("MarkdownV2", "*Done*\\. [OPS\\-1](https://x.example/a_b) `a.b`\n```go\nx := 1\n```"))
	require.Equal(t, "Done. OPS-1 a.b\nx := 1", server.Messages(42)[0].Text)
}

func TestASecondPollerCutsOffTheFirst(t *testing.T) {
	server := faketelegram.Start(t)
	address := server.URL + "/bot" + server.NewBot() + "/getUpdates"
	first := make(chan string, 1)
	go func() { first <- post(address, url.Values{"timeout": {"300"}}) }()
	testrig.Await(t, "the first poll to end", func() bool {
		post(address, nil)
		return len(first) > 0
	})
	require.Contains(t, <-first, "Conflict")
}

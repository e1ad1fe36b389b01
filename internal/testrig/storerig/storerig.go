// Package storerig fills real Hermes stores through Hermes's own SessionDB.
package storerig

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/hermes"
	"ngn/internal/testrig"
)

//go:embed prelude.py
var prelude string

// Store is the session store of one Hermes home. Every method creates it if it is missing.
type Store struct {
	Home   string
	Python string
}

// New returns a store in a temporary home of the current Hermes.
func New(t testrig.T) Store {
	t.Helper()
	return Store{Home: t.TempDir(), Python: testrig.HermesPython(t)}
}

// Install returns the adapter that reads this store.
func (s Store) Install() hermes.Install {
	return hermes.Install{Home: s.Home, Python: []string{s.Python}}
}

// Session is a session to add. Only ID is required.
type Session struct {
	ID string
	// Source is "cli" by default.
	Source string
	UserID string
	Title  string
	// Age is how long ago the last message was written. Messages are one second apart, and the
	// session starts one second before the first.
	Age time.Duration
	// Parent must have been added before. Link is hermes.LinkDelegate by default; any other link
	// ends the parent as Hermes would.
	Parent string
	Link   hermes.Link
	// EndReason, if set, ends the session at its last message.
	EndReason string
	Messages  []Message

	InputTokens, OutputTokens int
	CostUSD                   float64
}

// Message is a message to add.
type Message struct {
	Role string
	Text string
	// Tool and Arguments (JSON) make an assistant's message call a tool.
	Tool, Arguments string
	// Age, if set, replaces the time that the session gives this message.
	Age time.Duration
}

// Chat makes messages that alternate between the user and the assistant.
func Chat(texts ...string) []Message {
	messages := make([]Message, len(texts))
	for i, text := range texts {
		messages[i] = Message{Role: [...]string{"user", "assistant"}[i%2], Text: text}
	}
	return messages
}

// Add adds sessions, or appends their messages to those that exist. Each call starts Python, so
// pass many sessions at once.
func (s Store) Add(t testrig.T, sessions ...Session) {
	t.Helper()
	s.Eval(t, "for session in given or []: add(session)", sessions, nil)
}

// Eval runs Python with the names of prelude.py: `db` is the SessionDB, `given` is the input, and
// the value left in `result` is decoded into result, unless that is nil.
func (s Store) Eval(t testrig.T, program string, given, result any) {
	t.Helper()
	input, err := json.Marshal(given)
	require.NoError(t, err)
	cmd := s.Command(t, program)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(append(input, '\n')), &stderr
	output, err := cmd.Output()
	require.NoError(t, err, "%s", &stderr)
	if result != nil {
		require.NoError(t, json.Unmarshal(output, result), "%s", output)
	}
}

// Command prepares a program as Eval runs it. It reads `given` from the first line of its input.
func (s Store) Command(t testrig.T, program string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), s.Python, "-c", prelude+"\n"+program+"\nfinish()")
	cmd.Env = append(os.Environ(), "HERMES_HOME="+s.Home)
	return cmd
}

package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig/stack"
	"ngn/starter"
)

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		for _, child := range command.Commands() {
			visit(child)
		}
		if !command.HasSubCommands() {
			assert.Contains(t, command.Example, command.CommandPath())
		}
		for _, example := range regexp.MustCompile(`(?m)\bngn ([^|<>#;&\n]*)`).FindAllStringSubmatch(command.Example, -1) {
			words, err := shellquote.Split(example[1])
			require.NoError(t, err, example[0])
			found, rest, err := new(app).root().Find(words)
			require.NoError(t, err, example[0])
			require.NoError(t, found.ParseFlags(rest), example[0])
			assert.NoError(t, found.ValidateArgs(found.Flags().Args()), example[0])
		}
	}
	visit(new(app).root())
}

func TestTheShellCompletesCommandsAndOpenWork(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	syntax := exec.Command("bash", "-n")
	syntax.Stdin = strings.NewReader(s.OK("completion", "bash"))
	require.NoError(t, syntax.Run())
	assert.Equal(t, "archive\n:4\n", s.OK("__complete", "schedule", "pause", "a"))
	assert.Equal(t, ":4\n", s.OK("__complete", "work", "finish", ""), "with ngn down")

	s.Up()
	work := stack.JSON[starter.Work](s, "work", "start", "Rotate the certificates")
	assert.Equal(t, work.ID+"\tRotate the certificates\n:4\n", s.OK("__complete", "work", "finish", ""))
}

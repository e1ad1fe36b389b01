package hermes

import (
	"context"
	"os"
	"slices"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// InternalSource is the source of the sessions that Complete leaves in the store. Hermes hides
// them from its own lists.
const InternalSource = "tool"

// The prompt goes by standard input, as any user of the machine can read a command line.
const queryFromStdin = `import sys
sys.argv.append("--query=" + sys.stdin.buffer.read().decode())
`

// Complete has Hermes's own model answer one prompt, with no tools and no memory. It returns the
// end of what Hermes printed, which may have warnings before the answer.
func (i Install) Complete(ctx context.Context, prompt string) (string, error) {
	// Hermes has no flag for "no tools", but an unknown toolset has none in it.
	cmd, err := i.Command(ctx, "chat", "--quiet", "--toolsets", "none", "--ignore-rules", "--source", InternalSource, "--max-turns", "1")
	if err != nil {
		return "", err
	}
	cmd.Args[slices.Index(cmd.Args, runCLI)] = queryFromStdin + runCLI
	// NGN_INTERNAL makes the plugin ignore this chat.
	cmd.Env = append(slices.DeleteFunc(cmd.Env, withheld), "NGN_INTERNAL=1")
	cmd.Dir = os.TempDir()
	var stdout ending
	cmd.Stdin, cmd.Stdout = strings.NewReader(prompt), &stdout
	if err := cmd.Run(); err != nil {
		// A provider's error can quote the model's key, which ngn does not know and so cannot mask.
		return "", fault.New(fault.Unavailable, "hermes: its model gave no answer (%w). Try `hermes chat -q hello`", err)
	}
	return string(stdout), nil
}

// withheld picks ngn's settings and credentials, and the variables that would add tools.
func withheld(variable string) bool {
	return strings.HasPrefix(variable, "NGN_") || strings.HasPrefix(variable, "HERMES_KANBAN_") || secret.Redact(variable) != variable
}

// ending keeps the last 64 KiB that were written to it.
type ending []byte

func (e *ending) Write(p []byte) (int, error) {
	*e = append(*e, p...)
	*e = (*e)[max(0, len(*e)-64<<10):]
	return len(p), nil
}

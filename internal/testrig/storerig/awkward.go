package storerig

import (
	"bufio"
	_ "embed"
	"io"
	"os"
	"sync"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

//go:embed awkward.py
var awkward string

// Expected is what an archive run with that cutoff must do.
type Expected struct {
	Cutoff time.Time
	Take   []string
	// Keep maps each idle session that must stay to the reason.
	Keep map[string]string
}

// AddAwkward adds about 40 sessions that are hard to archive correctly.
func (s Store) AddAwkward(t testrig.T) Expected {
	t.Helper()
	var result struct {
		Expected
		Cutoff int64
	}
	s.Eval(t, awkward, nil, &result)
	result.Expected.Cutoff = time.Unix(result.Cutoff, 0)
	return result.Expected
}

// Dump returns every row of every table, each value with its storage class and exact bytes. It
// fails if a search index or a reference is unsound.
func (s Store) Dump(t testrig.T) (tables map[string][]string) {
	t.Helper()
	s.Eval(t, "result = dump()", nil, &tables)
	return tables
}

// Hold runs a program as Eval does, but returns once the program has called hold(), which blocks
// it with the store open. Release lets it finish, and returns its result as JSON.
func (s Store) Hold(t testrig.T, program string) (release func() string) {
	t.Helper()
	cmd := s.Command(t, program)
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	output := bufio.NewReader(stdout)
	release = sync.OnceValue(func() string {
		_ = stdin.Close()
		result, _ := io.ReadAll(output)
		_ = cmd.Wait() // A program that failed leaves no result.
		return string(result)
	})
	t.Cleanup(func() { release() })
	_, err = io.WriteString(stdin, "null\n")
	require.NoError(t, err)
	_, err = output.ReadString('\n')
	require.NoError(t, err, "the program ended before it called hold()")
	return release
}

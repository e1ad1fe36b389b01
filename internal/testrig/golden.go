package testrig

import (
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"
)

// Golden compares text with testdata/name. NGN_TEST_UPDATE=1 rewrites the file instead.
func Golden(t T, name, text string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if os.Getenv("NGN_TEST_UPDATE") != "" {
		WriteFile(t, path, text)
	}
	require.Equal(t, ReadFile(t, path), text, "run with NGN_TEST_UPDATE=1 to accept the change to %s", path)
}

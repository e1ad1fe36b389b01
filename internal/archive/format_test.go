package archive

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func fixtureBytes(tb testing.TB) []byte {
	tb.Helper()
	paths, err := filepath.Glob("testdata/version1/*.json.gz")
	require.NoError(tb, err)
	packed, err := os.ReadFile(paths[0])
	require.NoError(tb, err)
	return packed
}

// FuzzReader requires that no input makes a reader panic, and that whatever is accepted can be
// written and read again unchanged. The input is tried as a file, as its JSON, and as its JSON
// with the checksum made right, without which the fuzzer would never reach the parsers.
func FuzzReader(f *testing.F) {
	packed := fixtureBytes(f)
	var text bytes.Buffer
	require.NoError(f, inflate(&text, bytes.NewReader(packed)))
	f.Add(packed)
	f.Add(text.Bytes())
	f.Fuzz(func(t *testing.T, input []byte) {
		_, _ = decodeHeader(bytes.NewReader(input))
		var inflated bytes.Buffer
		_ = inflate(&inflated, bytes.NewReader(input))
		_, body, _ := bytes.Cut(input, []byte("\n"))
		sealed := fmt.Appendf(nil, `{"format":"ngn-archive","version":1,"sha256":"%x",`+"\n%s", sha256.Sum256(body), body)

		for _, text := range [][]byte{input, inflated.Bytes(), sealed} {
			d, err := parse(text)
			if err != nil {
				continue
			}
			_, _ = searchFile(file{header: d.header}, text, []string{"e"})
			var written, again bytes.Buffer
			if d.encode(&written) != nil {
				continue // Some times can be parsed and not printed.
			}
			require.NoError(t, inflate(&again, &written))
			reread, err := parse(again.Bytes())
			require.NoError(t, err)
			require.Equal(t, d.Contents, reread.Contents)
			require.Equal(t, d.ids(), reread.ids())
		}
	})
}

func TestNoChangedByteOfTheContentGoesUnnoticed(t *testing.T) {
	t.Parallel()
	var buffer bytes.Buffer
	require.NoError(t, inflate(&buffer, bytes.NewReader(fixtureBytes(t))))
	text := buffer.Bytes()
	require.NoError(t, check(text))
	for i := range text {
		text[i] ^= 1
		require.Error(t, check(text), "byte %d", i)
		text[i] ^= 1
		require.Error(t, check(text[:i]), "cut at %d", i)
	}
	require.ErrorContains(t, check(bytes.Replace(text, []byte(`"version":1`), []byte(`"version":2`), 1)), "Upgrade ngn")
}

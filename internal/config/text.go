package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readText returns a file as clean UTF-8, however an editor saved it. A missing file is empty.
func readText(path string) (string, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", fmt.Errorf("%w; make it a file that you can read", err)
	}
	fallback := transform.Transformer(transform.Nop)
	if !utf8.Valid(content) {
		fallback = charmap.Windows1252.NewDecoder()
	}
	if content, _, err = transform.Bytes(unicode.BOMOverride(fallback), content); err != nil {
		return "", fmt.Errorf("%s is not text (%w); save it as UTF-8", path, err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\u200b", "", "\x1a", "").Replace(string(content)), nil
}

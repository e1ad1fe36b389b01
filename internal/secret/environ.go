package secret

import (
	"os"
	"slices"
	"strings"
)

// Environ returns the environment for a program that is not ngn: the process's own, without ngn's
// settings and without any variable that holds a registered credential.
func Environ() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "NGN_") || Redact(entry) != entry
	})
}

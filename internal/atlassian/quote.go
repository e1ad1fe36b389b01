package atlassian

import (
	"strings"

	"ngn/internal/markup"
)

var quoter = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// Quote makes text a JQL or CQL string. Even a project key needs it: IF and SET are reserved words.
func Quote(text string) string {
	return `"` + quoter.Replace(markup.Line(text)) + `"`
}

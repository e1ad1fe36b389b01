package config

import (
	"cmp"
	"regexp"
	"strings"
)

// The grammar is python-dotenv's, which Hermes uses. The Go ports differ from it: they expand a
// bare $ inside a password, and quote the rest of the file in their errors.
var (
	assignment = regexp.MustCompile(`^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*` +
		`(?:'((?:\\'|[^'])*)'[ \t]*(?:#.*)?|"((?:\\(?s:.)|[^"\\])*)"[ \t]*(?:#.*)?|([^'"\s].*|))(?:\n|$)`)
	trailingComment = regexp.MustCompile(`\s+#.*`)
	emptyThenNote   = regexp.MustCompile(`^[^=]*=[ \t]+#`)
	reference       = regexp.MustCompile(`\$\{([^}:]*)(?::-([^}]*))?\}`)
	singleEscapes   = strings.NewReplacer(`\\`, `\`, `\'`, `'`)
	doubleEscapes   = strings.NewReplacer(`\\`, `\`, `\'`, `'`, `\"`, `"`, `\n`, "\n", `\r`, "\r", `\t`, "\t")
)

// readDotenv returns a .env file's variables, and the numbers of the lines that it could not read.
func readDotenv(path string, env map[string]string) (variables map[string]string, skipped []int, err error) {
	text, err := readText(path)
	variables = map[string]string{}
	for number := 1; text != ""; {
		m := assignment.FindStringSubmatch(text)
		if m == nil {
			var line string
			line, text, _ = strings.Cut(text, "\n")
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				skipped = append(skipped, number)
			}
			number++
			continue
		}
		bare := strings.TrimSpace(trailingComment.ReplaceAllString(m[4], ""))
		if emptyThenNote.MatchString(m[0]) {
			bare = ""
		}
		variables[m[1]] = expand(cmp.Or(singleEscapes.Replace(m[2]), doubleEscapes.Replace(m[3]), bare), variables, env)
		text, number = text[len(m[0]):], number+strings.Count(m[0], "\n")
	}
	return variables, skipped, err
}

// expand replaces ${NAME} and ${NAME:-default}.
func expand(text string, variables, env map[string]string) string {
	return reference.ReplaceAllStringFunc(text, func(ref string) string {
		m := reference.FindStringSubmatch(ref)
		return cmp.Or(variables[m[1]], env[m[1]], m[2])
	})
}

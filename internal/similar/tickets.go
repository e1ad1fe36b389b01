package similar

import (
	"regexp"
	"strings"
)

// keyShape is in capitals, which no term is, so keys and terms share the index.
const keyShape = `[A-Z][A-Z0-9_]+-\d+(?:-\d+)?`

var (
	anyKey = regexp.MustCompile(keyShape)
	// plainKey leaves out the end of a longer name, such as "US-EAST-1".
	plainKey = regexp.MustCompile(`(?:^|[^\w-])(` + keyShape + `)`)
	standard = regexp.MustCompile(`^(?:UTF|UTC|GMT|SHA|AES|RSA|ISO|RFC|TLS|HTTP|DNS|SOC|GPT)-`)
)

// tickets returns the work's ticket, and any that its task plainly names.
func (d Doc) tickets() []string {
	var keys []string
	if d.Ticket != "" {
		keys = append(keys, d.Ticket)
	}
	for _, match := range plainKey.FindAllStringSubmatch(ends(d.Task), -1) {
		if !standard.MatchString(match[1]) {
			keys = append(keys, match[1])
		}
	}
	return keys
}

// possibleTickets returns all that could be a key in a message, where it may be in lower case or
// part of a branch's name.
func possibleTickets(message string) []string {
	return anyKey.FindAllString(strings.ToUpper(ends(message)), -1)
}

package similar

import (
	"regexp"
	"strings"
)

// Keys are in capitals, which no term is, so they share the index with terms.
var (
	// plainKey is written as a key, and is not the end of a longer name such as "US-EAST-1".
	plainKey = regexp.MustCompile(`(?:^|[^\w-])([A-Z][A-Z0-9_]+-\d+(?:-\d+)?)`)
	standard = regexp.MustCompile(`^(?:UTF|UTC|GMT|SHA|AES|RSA|ISO|RFC|TLS|HTTP|DNS|SOC|GPT)-`)
	// looseKey may be in lower case or inside a branch's name, and so may be a host's name too.
	looseKey = regexp.MustCompile(`(?i)[a-z][a-z0-9]+-\d+`)
)

// named sets a key that a task only names apart from that of the work's own ticket.
func named(key string) string { return "NAMED " + key }

func plainKeys(text string) []string {
	var keys []string
	for _, match := range plainKey.FindAllStringSubmatch(ends(text), -1) {
		if !standard.MatchString(match[1]) {
			keys = append(keys, match[1])
		}
	}
	return keys
}

// askedTickets returns what to look up for a message. A loose key can find only a work's own ticket.
func askedTickets(message string) []string {
	keys := looseKey.FindAllString(strings.ToUpper(ends(message)), -1)
	for _, key := range plainKeys(message) {
		keys = append(keys, key, named(key))
	}
	return keys
}

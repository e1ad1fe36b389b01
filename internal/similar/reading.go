package similar

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// reading is a part of a message that may be its request.
type reading struct {
	terms []term
	// worth is less for a small part of the message: the more parts, the likelier a chance match.
	worth float64
	// pasted marks a reading that includes a log, a manifest, a link or the like.
	pasted bool
}

const (
	// maxText is how much of a text is read, half from each end: people paste logs before or
	// after what they ask.
	maxText = 8 << 10
	// shortMessage is the number of terms up to which all that was typed is the request.
	shortMessage = 10
	// maxSentences is how many are tried alone, also half from each end.
	maxSentences = 8
	// A sentence that is a quarter of what was typed is worth 0.25 to this power.
	sentenceDiscount = 0.08
)

var (
	// output matches a line that a program wrote: indented, timestamped, a prompt, JSON, YAML or
	// in columns.
	output      = regexp.MustCompile(`^(?:\s+[^\s*•-]|.{0,16}\d\d:\d\d:\d\d|\$ |\s*[{}]|[\s-]*[\w.-]+:(?: \S+)?\s*$|.*\S(?: {3,}|\t)\S)`)
	sentenceEnd = regexp.MustCompile(`[.!?]\s+|[\n。！？]`)
)

func ends(text string) string {
	if len(text) <= maxText {
		return text
	}
	return text[:maxText/2] + "\n" + text[len(text)-maxText/2:]
}

// readings returns the ways to take a message: whole, without what was pasted into it, and by
// each sentence. A request stands among greetings, background and logs, in any order.
func readings(message string) []reading {
	message = ends(message)
	all := []reading{{terms: terms(message), worth: 1}}
	said := typed(message)
	saidTerms := terms(said)
	if len(saidTerms) > 0 && len(saidTerms) < len(all[0].terms) {
		all[0].pasted = true
		all = append(all, reading{terms: saidTerms, worth: 1})
	}
	if len(saidTerms) <= shortMessage {
		return all
	}
	var sentences []reading
	for _, sentence := range Sentences(said) {
		if found := terms(sentence); len(found) > 1 && len(found) < len(saidTerms) {
			worth := math.Pow(float64(len(found))/float64(len(saidTerms)), sentenceDiscount)
			sentences = append(sentences, reading{terms: found, worth: worth})
		}
	}
	if len(sentences) > maxSentences {
		sentences = slices.Delete(sentences, maxSentences/2, len(sentences)-maxSentences/2)
	}
	return append(all, sentences...)
}

// typed returns what looks like the person's own words in a message.
func typed(message string) string {
	var said strings.Builder
	fenced := false
	for line := range strings.Lines(message) {
		if strings.Count(line, "```") == 1 {
			if before, _, _ := strings.Cut(line, "```"); !fenced {
				said.WriteString(before + "\n")
			}
			fenced = !fenced
		} else if !fenced && !output.MatchString(line) {
			said.WriteString(line)
		}
	}
	return address.ReplaceAllString(said.String(), " ")
}

// Sentences splits text after each sentence and each line.
func Sentences(text string) []string {
	var found []string
	at := 0
	for _, end := range append(sentenceEnd.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		if sentence := strings.TrimSpace(text[at:end[1]]); sentence != "" {
			found = append(found, sentence)
		}
		at = end[1]
	}
	return found
}

package similar

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"github.com/kljensen/snowball/english"
)

// Each file opens by saying what it holds.
var (
	//go:embed vocabulary/filler.txt
	fillerFile string
	//go:embed vocabulary/everyday.txt
	everydayFile string
	//go:embed vocabulary/synonyms.txt
	synonymsFile string
	//go:embed vocabulary/topics.txt
	topicsFile string
)

// longestPhrase is the number of words in the vocabulary's longest entry.
const longestPhrase = 4

var (
	filler = wordSet(fillerFile, func(word string) string { return word })
	// unspacedFiller blanks filler where no spaces set it apart.
	unspacedFiller = func() *strings.Replacer {
		var blanked []string
		for _, word := range words(strings.Join(lines(fillerFile), " ")) {
			if strings.ContainsFunc(word, unspaced) {
				blanked = append(blanked, word, " ")
			}
		}
		return strings.NewReplacer(blanked...)
	}()
	everyday = wordSet(everydayFile, func(word string) string { return usual(stem(word)) })
	// synonyms maps each entry of a line to the line's first.
	synonyms = func() map[string]string {
		first := map[string]string{}
		for _, line := range entries(synonymsFile) {
			for _, entry := range line {
				first[entry] = line[0]
			}
		}
		return first
	}()
	// topics maps an entry to the lines that it is on, by names that no word can have.
	topics = func() map[string][]string {
		on := map[string][]string{}
		for i, line := range entries(topicsFile) {
			for _, entry := range line {
				on[usual(entry)] = append(on[usual(entry)], fmt.Sprint("#", i))
			}
		}
		return on
	}()
)

// stem evens out what the stemmer leaves: it keeps the last "e" of "size" but not of "rightsize",
// and finds no plural in "VMs", "GPUs" or "502s".
func stem(word string) string {
	if len(word) > 2 && len(word) < 5 && !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	return strings.TrimSuffix(english.Stem(word, true), "e")
}

// joined is the one spelling of "Fluent Bit", "fluent-bit" and "fluentbit".
func joined(words []string) string {
	var stems strings.Builder
	for _, word := range words {
		stems.WriteString(stem(word))
	}
	return stems.String()
}

// usual returns the name that a thing goes by, of those that it has.
func usual(stem string) string { return cmp.Or(synonyms[stem], stem) }

func known(stem string) bool { return synonyms[stem] != "" || topics[stem] != nil }

func lines(file string) []string {
	var kept []string
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			kept = append(kept, line)
		}
	}
	return kept
}

func wordSet(file string, spell func(string) string) map[string]bool {
	has := map[string]bool{}
	for _, word := range words(strings.Join(lines(file), " ")) {
		has[spell(word)] = true
	}
	return has
}

// entries reads lines of words and phrases that are parted by commas.
func entries(file string) [][]string {
	var all [][]string
	for _, line := range lines(file) {
		var stems []string
		for entry := range strings.SplitSeq(line, ",") {
			stems = append(stems, joined(words(entry)))
		}
		all = append(all, stems)
	}
	return all
}

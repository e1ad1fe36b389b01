package similar

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryEntryOfTheVocabularyIsReadAsOneTerm(t *testing.T) {
	for _, line := range slices.Concat(lines(synonymsFile), lines(topicsFile)) {
		for entry := range strings.SplitSeq(line, ",") {
			found := terms(entry)
			if assert.Len(t, found, 1, entry) {
				assert.True(t, known(found[0].text), entry)
			}
		}
	}
}

func TestNoNameStandsForTwoThings(t *testing.T) {
	for _, line := range entries(synonymsFile) {
		for _, entry := range line {
			assert.Equal(t, line[0], usual(entry), entry)
		}
	}
}

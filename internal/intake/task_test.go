package intake

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATaskIsThePersonsWordsAndNotHermess(t *testing.T) {
	for text, want := range map[string]string{
		"[IMPORTANT: Background process proc_1 completed (exit code 0).\nOutput: ok]": "",
		"[Owner] [ASYNC DELEGATION COMPLETE — d1]\nAll buckets are private":           "",
		"[CONTEXT COMPACTION — REFERENCE ONLY] Earlier turns":                         "",
		"[Replying to your previous message: \"Saved.\nAll done\"]\n\nthanks":         "thanks",
		"[Replying to: \"Saved.\"]\n\n[Owner] thanks":                                 "thanks",
		"[Replying to: \"Disk full on db-2\"]\n\nFix this":                            "Fix this\n\n[Replying to: \"Disk full on db-2\"]",
		"[Note: model was just switched from a to b.]\n\nSize the brokers":            "Size the brokers",
		"[prod] Drain the nodes":                                   "[prod] Drain the nodes",
		"[IMPORTANT: The user has invoked the \"x\" skill.] Body.": "",
	} {
		assert.Equal(t, want, taskOf(text))
	}
}

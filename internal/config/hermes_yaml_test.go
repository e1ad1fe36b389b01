package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOfAKeyThatHermessConfigRepeatsTheLastCounts(t *testing.T) {
	for text, zone := range map[string]string{
		"":                    "",
		"# Nothing is set.\n": "",
		"\ufefftimezone: UTC": "UTC",
		"model: a\ntimezone: UTC\nmodel: b\ntimezone: Asia/Tokyo":      "Asia/Tokyo",
		"base: &base {timezone: a, timezone: UTC}\nbase: 1\n<<: *base": "UTC",
	} {
		var settings HermesSettings
		require.NoError(t, UnmarshalHermes([]byte(text), &settings), text)
		assert.Equal(t, zone, settings.Timezone, text)
	}
}

package repos

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTokenIsForTheBaseURLsHostOverHTTPS(t *testing.T) {
	for _, c := range []struct {
		base, repo string
		sent       bool
	}{
		{"https://example.com/acme", "https://EXAMPLE.com/other/api", true},
		{"example.com", "https://example.com/acme/api", true},
		{"git@example.com:acme", "https://example.com/acme/api", true},
		{"https://example.com/acme", "https://example.com:8443/acme/api", false},
		{"https://example.com/acme", "https://sub.example.com/acme/api", false},
		{"https://example.com/acme", "https://example.com.example.net/acme/api", false},
		{"http://example.com/acme", "http://example.com/acme/api", false},
		{"", "https://github.com/acme/api", false},
	} {
		l := NewWorkspace(Options{BaseURL: c.base, Token: "me:pw"}).loginFor(Repo{URL: c.repo})
		require.Equal(t, c.sent, l != nil, c)
		if l != nil {
			require.Equal(t, "me pw", l.user+" "+l.password)
		}
	}
}

package repos_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/testrig/gitrig"
)

const token = "s3cret-$token"

func TestTokenOpensTheRepoAndIsSavedNowhere(t *testing.T) {
	bothWays(t, func(d *desk, url string) {
		d.server.RequirePassword(token)
		d.configure("credential.helper", "store")
		d.options.Token = token

		require.NoError(d, d.clone(url))

		d.requireCloned()
		require.NotContains(d, d.snapshot(d.options.Dir)+d.snapshot(d.home), "s3cret")
	})
}

func TestPasswordTypedInTheURLIsUsedAndSavedNowhere(t *testing.T) {
	bothWays(t, func(d *desk, url string) {
		d.server.RequirePassword(token)

		require.NoError(d, d.clone(strings.Replace(url, "://", "://me:"+token+"@", 1)))

		d.requireCloned()
		require.NotContains(d, d.snapshot(d.options.Dir), "s3cret")
	})
}

func TestTokenGoesToNoOtherServer(t *testing.T) {
	d := newDesk(t)
	d.options.Token = token
	other := gitrig.Start(t)
	other.RequirePassword(token)
	other.Add(t, "acme/api", apiFiles)
	d.server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		http.Redirect(w, r, other.URL+r.URL.RequestURI(), http.StatusFound)
		return true
	})

	require.Equal(t, fault.Unauthorized, fault.KindOf(d.clone(other.URL+"/acme/api")))
	require.Equal(t, fault.Unauthorized, fault.KindOf(d.clone("api")), "redirected")

	require.Len(t, other.Requests(), 4, "each was tried with go-git and with git")
	for _, request := range other.Requests() {
		require.Empty(t, request.Password)
	}
}

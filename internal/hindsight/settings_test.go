package hindsight_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hindsight"
	"ngn/internal/testrig"
)

type strs = map[string]string

func discover(t *testing.T, profile string, files, env strs) (hindsight.Settings, error) {
	t.Helper()
	home := t.TempDir()
	for name, content := range files {
		testrig.WriteFile(t, filepath.Join(home, name), content)
	}
	return hindsight.Discover(filepath.Join(home, ".hermes"), profile, func(name string) string {
		if name == "HOME" {
			return home
		}
		return env[name]
	})
}

func TestDiscoverFollowsHermes(t *testing.T) {
	const own, legacy = ".hermes/hindsight/config.json", ".hindsight/config.json"
	const cloud = "https://api.hindsight.vectorize.io"
	for name, c := range map[string]struct {
		profile                string
		files, env             strs
		url, key, bank, daemon string
	}{
		"cloud, with the key in .env": {
			files: strs{own: `{"mode": "cloud", "apiKey": null}`}, env: strs{"HINDSIGHT_API_KEY": "k1", "HINDSIGHT_BANK_ID": "ignored"},
			url: cloud, key: "k1", bank: "hermes",
		},
		"the environment alone": {
			env: strs{"HINDSIGHT_MODE": "local_external", "HINDSIGHT_BANK_ID": "ops"},
			url: "http://localhost:8888", bank: "ops",
		},
		"Hermes's file before the shared one, saved with a byte order mark": {
			files: strs{own: "\uFEFF{\r\n\"mode\": \"local_external\", \"api_url\": \"http://memory:1\", \"api_key\": \"k2\", \"bank_id\": \"b\"}\r\n", legacy: `{"apiKey": "old"}`},
			env:   strs{"HINDSIGHT_API_URL": "http://ignored"},
			url:   "http://memory:1", key: "k2", bank: "b",
		},
		"the shared file": {
			files: strs{legacy: `{"apiKey": "old", "banks": {"hermes": {"bankId": "legacy"}}}`},
			url:   cloud, key: "old", bank: "legacy",
		},
		"a bank for each profile": {
			profile: "on call", files: strs{own: `{"apiKey": "k", "bank_id": "b", "bank_id_template": "{workspace}-{user}-{profile}_{session}"}`},
			url: cloud, key: "k", bank: "hermes-on-call",
		},
		"a template that Hermes ignores": {
			files: strs{own: `{"apiKey": "k", "bank_id": "b", "bank_id_template": "x-{team}"}`},
			url:   cloud, key: "k", bank: "b",
		},
		"embedded ignores the URL and key": {
			files: strs{own: `{"mode": "local", "api_url": "http://ignored", "apiKey": "ignored"}`},
			url:   "http://127.0.0.1:9177", bank: "hermes", daemon: "hermes",
		},
		"embedded, with the port in the metadata": {
			files: strs{own: `{"mode": "local_embedded", "profile": "p"}`, ".hindsight/profiles/metadata.json": `{"profiles": {"p": {"port": 9001}}}`},
			url:   "http://127.0.0.1:9001", bank: "hermes", daemon: "p",
		},
		"embedded, with the port in the profile": {
			files: strs{
				own: `{"mode": "local_embedded"}`, ".hindsight/profiles/metadata.json": `{"profiles": {"hermes": {"port": 9001}}}`,
				".hindsight/profiles/hermes.env": "KEY=\"unclosed\r\nexport HINDSIGHT_API_PORT=\"9002\" # moved\r\n",
			},
			url: "http://127.0.0.1:9002", bank: "hermes", daemon: "hermes",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := discover(t, c.profile, c.files, c.env)
			require.NoError(t, err)
			require.Equal(t, []string{c.url, c.key, c.bank, c.daemon}, []string{s.URL, s.Key, s.Bank, s.Daemon.Profile})
		})
	}

	_, err := discover(t, "", nil, nil)
	require.Equal(t, fault.NotConfigured, fault.KindOf(err))
	_, err = discover(t, "", strs{own: `{"mode": "local",}`}, strs{"HINDSIGHT_API_KEY": "k"})
	require.Equal(t, fault.Invalid, fault.KindOf(err))
	require.ErrorContains(t, err, own)
}

func TestAnotherServerGetsNeitherHermessKeyNorItsDaemon(t *testing.T) {
	found := hindsight.Settings{URL: "http://a", Key: "key", Bank: "bank", Daemon: hindsight.Daemon{Profile: "hermes"}}

	require.Equal(t, found, found.Override("", "", ""))
	require.Equal(t, found, found.Override("http://a/", "", ""))
	require.Equal(t, hindsight.Settings{URL: "http://b", Bank: "bank"}, found.Override("http://b", "", ""))
	require.Equal(t, hindsight.Settings{URL: "http://b", Key: "k", Bank: "b"}, found.Override("http://b", "k", "b"))
}

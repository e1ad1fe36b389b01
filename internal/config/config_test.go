package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/secret"
	"ngn/internal/testrig"
)

type files map[string]string

func load(t *testing.T, home string, content files, sources config.Sources) (*config.Config, error) {
	t.Helper()
	for name, text := range content {
		testrig.WriteFile(t, filepath.Join(home, name), text)
	}
	sources.Environ = append(sources.Environ, "HOME="+home)
	return config.Load(sources)
}

func mustLoad(t *testing.T, content files, environ ...string) *config.Config {
	t.Helper()
	cfg, err := load(t, t.TempDir(), content, config.Sources{Environ: environ})
	require.NoError(t, err)
	return cfg
}

func TestDefaultsNeedNoFileAndWriteNone(t *testing.T) {
	home := t.TempDir()
	cfg, err := load(t, home, nil, config.Sources{})
	require.NoError(t, err)
	assert.Equal(t, home+"/.ngn/ledger.db", cfg.Ledger.URL)
	assert.Equal(t, home+"/.hermes/archive/sessions", cfg.Archive.Dir)
	assert.Equal(t, config.Session{IdleAfter: 4 * time.Hour, SimilarWithin: 14 * 24 * time.Hour, BriefTimeout: 3 * time.Second}, cfg.Session)
	assert.Equal(t, []string{"0 9 * * *", "0 6 * * 0"}, []string{cfg.Report.Schedule.Line, cfg.Archive.Schedule.Line})
	assert.False(t, cfg.Telegram.On() || cfg.Jira.On() || cfg.Confluence.On())
	assert.NoDirExists(t, cfg.Home)
}

func TestEachSourceOutranksTheNext(t *testing.T) {
	sources := []func(files, *config.Sources){
		func(f files, _ *config.Sources) { f[".hermes/.env"] = "JIRA_EMAIL=0" },
		func(f files, _ *config.Sources) { f[".ngn/config.yaml"] = "jira: {email: 1}" },
		func(f files, _ *config.Sources) { f[".ngn/.env"] = "NGN_JIRA_EMAIL=2" },
		func(_ files, s *config.Sources) { s.Environ = []string{"NGN_JIRA_EMAIL=3"} },
		func(_ files, s *config.Sources) { s.Flags = map[string]string{"jira.email": "4"} },
	}
	content, given := files{}, config.Sources{}
	for rank, add := range sources {
		add(content, &given)
		cfg, err := load(t, t.TempDir(), content, given)
		require.NoError(t, err)
		assert.Equal(t, string(rune('0'+rank)), cfg.Jira.Email)
	}
}

func TestAnExistingHermesNeedsNoSettings(t *testing.T) {
	cfg := mustLoad(t, files{
		".hermes/.env": "TELEGRAM_BOT_TOKEN=1:abc\nTELEGRAM_HOME_CHANNEL=-100123\nTELEGRAM_HOME_CHANNEL_THREAD_ID=7\nnot a line\n" +
			"TELEGRAM_ALLOWED_USERS=*, 11,22\nJIRA_URL=https://acme.example\nJIRA_EMAIL=a@example.com\nJIRA_API_TOKEN=t0ken\nDEFAULT_REPOS=a b\nSRC=/srv",
		".hermes/config.yaml": "timezone: Asia/Tokyo\nmemory: off\nterminal: {backend: docker, docker_volumes: ['${SRC}/a:/workspace/a']}\n" +
			"platforms: {telegram: {extra: {base_url: 'http://127.0.0.1:1/bot'}}}",
	}, "TELEGRAM_BOT_TOKEN=1:overridden")
	assert.Equal(t, config.Telegram{Token: "1:abc", Chat: config.Chat{ID: "-100123", Thread: 7}, APIURL: "http://127.0.0.1:1"}, cfg.Telegram)
	assert.Equal(t, config.Approvers{"telegram:11", "telegram:22"}, cfg.Approval.Approvers)
	assert.Equal(t, config.Confluence{URL: "https://acme.example", Email: "a@example.com", Token: "t0ken", Label: "ngn-agent"}, cfg.Confluence)
	assert.Equal(t, "Asia/Tokyo", cfg.Timezone.String())
	assert.Equal(t, "a b", cfg.Workspace.Repos)
	assert.Equal(t, []string{"/srv/a:/workspace/a"}, cfg.Hermes.Settings.Terminal.DockerVolumes)
	require.Len(t, cfg.Weaknesses(), 1)
	assert.Contains(t, cfg.Weaknesses()[0], "JIRA_API_TOKEN is in Hermes's .env")
}

func TestTheProfileIsChosenAsHermesChoosesIt(t *testing.T) {
	home := t.TempDir()
	content := files{".hermes/active_profile": "work\n", ".hermes/profiles/work/.env": "", ".hermes/profiles/lab/.env": ""}
	for name, c := range map[string]struct {
		sources     config.Sources
		hermes, ngn string
	}{
		"the active one":            {config.Sources{}, ".hermes/profiles/work", ".ngn/profiles/work"},
		"it overrides a root":       {config.Sources{Environ: []string{"HERMES_HOME=~/.hermes/"}}, ".hermes/profiles/work", ".ngn/profiles/work"},
		"a profile's path is kept":  {config.Sources{Environ: []string{"HERMES_HOME=~/.hermes/profiles/lab"}}, ".hermes/profiles/lab", ".ngn/profiles/lab"},
		"the flag overrides it all": {config.Sources{Profile: "default"}, ".hermes", ".ngn"},
	} {
		cfg, err := load(t, home, content, c.sources)
		require.NoError(t, err, name)
		assert.Equal(t, []string{filepath.Join(home, c.hermes), filepath.Join(home, c.ngn)}, []string{cfg.Hermes.Home, cfg.Home}, name)
	}
	_, err := load(t, home, nil, config.Sources{Profile: "../x"})
	assert.ErrorContains(t, err, `no profile "../x"`)
}

func utf16File(text string) string {
	saved := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(text)) {
		saved += string([]byte{byte(unit), byte(unit >> 8)})
	}
	return saved
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	const env = "NGN_JIRA_URL=https://acme.example\nNGN_JIRA_TOKEN=a$B#c=\nNGN_ARCHIVE_DIR=~/café\n"
	const yaml = "jira:\n  url: https://acme.example\n  token: a$B#c=\narchive:\n  dir: ~/café\n"
	variants := []files{
		{".ngn/.env": "# Jira\n\nexport NGN_JIRA_URL = \"https://acme.example/\" # site\n  NGN_JIRA_TOKEN='a$B#c='  \nNGN_JIRA_PROJECT= # none\nNGN_ARCHIVE_DIR=${HOME}/café/ # here"},
		{".ngn/config.yaml": "---\n# Jira\njira.url: 'https://acme.example//'\njira: {token: \"a$B#c= \"}\nreport:\n---\narchive:\n    dir: ~/café/\n"},
	}
	for name, clean := range (files{".ngn/.env": env, ".ngn/config.yaml": yaml}) {
		for _, saved := range []string{
			clean, "\ufeff" + clean, utf16File(clean), strings.TrimSpace(clean), strings.ReplaceAll(clean, "é", "\xe9"),
			strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", " \u00a0\n"),
		} {
			variants = append(variants, files{name: saved})
		}
	}
	for _, content := range variants {
		home := t.TempDir()
		cfg, err := load(t, home, content, config.Sources{})
		require.NoError(t, err, "%q", content)
		assert.Equal(t, config.Jira{URL: "https://acme.example", Token: "a$B#c="}, cfg.Jira, "%q", content)
		assert.Equal(t, home+"/café", cfg.Archive.Dir, "%q", content)
	}
}

func TestListsAndMapsAreTheSameInYAMLAndInVariables(t *testing.T) {
	for _, cfg := range []*config.Config{
		mustLoad(t, files{".ngn/config.yaml": "hermes: {python: [docker, exec, -i, my box, python]}\napproval: {approvers: [11, 'Slack:U1']}\n" +
			"archive:\n  stale_after_by_source:\n    cron: 7d\n    cli: 1d12h"}),
		mustLoad(t, nil, "NGN_HERMES_PYTHON=docker exec -i 'my box' python", "NGN_APPROVAL_APPROVERS=11; slack:U1", "NGN_ARCHIVE_STALE_AFTER_BY_SOURCE=cron = 7d, cli:36h"),
	} {
		assert.Equal(t, config.Argv{"docker", "exec", "-i", "my box", "python"}, cfg.Hermes.Python)
		assert.Equal(t, config.Approvers{"telegram:11", "slack:U1"}, cfg.Approval.Approvers)
		assert.Equal(t, map[string]time.Duration{"cron": 168 * time.Hour, "cli": 36 * time.Hour}, cfg.Archive.StaleAfterBySource)
	}
}

func TestSevenIsSundayToo(t *testing.T) {
	friday := time.Date(2026, time.January, 2, 12, 0, 0, 0, time.UTC)
	for line, want := range map[string][]int{"0 6 * * 7": {4, 11}, "0 6 * * 6-7": {3, 4}, "0  6 * * 1,7": {4, 5}, "0 6 * * SUN": {4, 11}} {
		times := mustLoad(t, nil, "NGN_ARCHIVE_SCHEDULE="+line).Archive.Schedule.Times
		first := times.Next(friday)
		assert.Equal(t, want, []int{first.Day(), times.Next(first).Day()}, line)
	}
}

func TestEveryProblemIsReportedAtOnceWithoutItsSecret(t *testing.T) {
	home := t.TempDir()
	_, err := load(t, home, files{
		".ngn/config.yaml": "timezone: Mars/Olympus\nreport:\n  shedule: x\n  schedule: 0 25 * * *\narchive:\n  schedule: 0 0 30 2 *\n  stale_after: 30\n" +
			"approval: {approvers: '*'}\ncolour: red\njira: oops\ntimezone: UTC\n",
		".ngn/.env": "NGN_JIRA_TOKEN=half a-secret-token\nNGN_TELEGRAM_TOKEN=\"never-closed-secret\nNGN_JIRA_URL=acme.example\nNGN_LEDGER_URL=mysql://u:hunter2@db\n",
	}, config.Sources{Environ: []string{"NGN_TEMPORAL_PORT=70000", "NGN_SESSION_IDLE=1h", "NGN_SOMEONE_ELSES=1", "NGN_TELEGRAM_CHAT=home"}})
	require.True(t, fault.Is(err, fault.Invalid), err)
	testrig.Golden(t, "problems.txt", strings.ReplaceAll(err.Error(), home, "~")+"\n")
	assert.NotContains(t, err.Error(), "secret")
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestReloadSeesAReplacedTokenAndSurvivesABrokenFile(t *testing.T) {
	cfg := mustLoad(t, files{".ngn/.env": "NGN_JIRA_TOKEN=old"})
	testrig.WriteFile(t, cfg.Home+"/.env", "NGN_JIRA_TOKEN=new")
	assert.Equal(t, "new", cfg.Reload().Jira.Token)
	testrig.WriteFile(t, cfg.Home+"/.env", "NGN_JIRA_TOKEN='half")
	assert.Equal(t, "old", cfg.Reload().Jira.Token)
}

func TestTheInstanceIsMadeOnceInAPrivateHome(t *testing.T) {
	cfg := mustLoad(t, nil)
	require.NoError(t, cfg.EnsureHome())
	require.NoError(t, cfg.EnsureInstance())
	assert.Regexp(t, `^[a-z0-9]+-[a-z0-9]{4}$`, cfg.Instance)
	assert.NotSame(t, cfg, cfg.Reload())
	assert.Equal(t, cfg.Instance, cfg.Reload().Instance)
	info, err := os.Stat(cfg.Home)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), info.Mode().Perm())
}

func TestTheManualListsEverySettingWithItsDefault(t *testing.T) {
	documented := map[string]string{}
	for line := range strings.Lines(testrig.ReadFile(t, "../../docs/configuration.md")) {
		if cells := strings.Split(line, "|"); len(cells) == 5 && strings.HasPrefix(cells[1], " `") {
			documented[strings.Trim(cells[1], " `")] = cells[2]
		}
	}
	for _, key := range config.Keys() {
		assert.Contains(t, documented, key.Name)
		if key.Default != "" {
			assert.Contains(t, documented[key.Name], "`"+key.Default+"`", key.Name)
		}
		delete(documented, key.Name)
	}
	assert.Empty(t, documented, "documented, but not a setting")
}

func TestMonthsAreNotReadAsMinutes(t *testing.T) {
	_, err := config.ParseDuration("3M")
	require.ErrorContains(t, err, "months or minutes")
	length, err := config.ParseDuration("1H30M")
	require.NoError(t, err)
	assert.Equal(t, 90*time.Minute, length)
}

func TestARefusedURLKeepsItsPassword(t *testing.T) {
	for _, setting := range []string{"NGN_LEDGER_URL=mysql://me:Planted/1@127.0.0.1/ngn", "NGN_JIRA_URL=me:Planted@example.com"} {
		_, err := load(t, t.TempDir(), nil, config.Sources{Environ: []string{setting}})
		require.ErrorContains(t, err, "the value is not a")
		assert.NotContains(t, err.Error(), "Planted")
	}
}

func TestARepeatedKeyLosesNoneOfHermessSettings(t *testing.T) {
	cfg := mustLoad(t, files{".hermes/config.yaml": "timezone: UTC\nterminal: {backend: docker}\ntimezone: Asia/Tokyo\n"})
	assert.Equal(t, []string{"Asia/Tokyo", "docker"}, []string{cfg.Timezone.String(), cfg.Hermes.Settings.Terminal.Backend})
}

func TestAPasswordThatIsAWordIsHiddenOnlyAsAPassword(t *testing.T) {
	mustLoad(t, nil, "NGN_LEDGER_URL=postgres://ngn:postgres@db/ngn")
	assert.Equal(t, "Upgrade postgres at postgres://ngn[masked]db/ngn", secret.Redact("Upgrade postgres at postgres://ngn:postgres@db/ngn"))
}

package doctor

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/config"
	"ngn/internal/hermes"
	"ngn/internal/install"
	"ngn/internal/testrig"
)

// subject is a home folder that holds the files. In their text, ~ stands for that folder.
func subject(t *testing.T, files map[string]string, environ ...string) Subject {
	home := t.TempDir()
	for name, text := range files {
		testrig.WriteFile(t, filepath.Join(home, name), strings.ReplaceAll(text, "~", home))
	}
	cfg, err := config.Load(config.Sources{Environ: append(environ, "HOME="+home)})
	require.NoError(t, err)
	return Subject{Config: cfg, Install: install.Options{
		HermesHome: cfg.Hermes.Home, Home: cfg.Home, UserHome: home, Skills: fstest.MapFS{},
		HermesEnv: cfg.Hermes.Env, WriteTokens: []string{cfg.Jira.Token},
	}}
}

func assertCheck(t *testing.T, check Check, status Status, detail string) {
	t.Helper()
	assert.Equal(t, status, check.Status, check.Detail)
	assert.Contains(t, check.Detail, detail)
	assert.Equal(t, status == OK, check.Fix == "", "a finding, and only a finding, has a fix")
}

func TestWaysOutOfTheSandboxAreFound(t *testing.T) {
	for terminal, want := range map[string]Check{
		`docker_volumes: ["~/src:/workspace", "~/.aws:/root/.aws:z,ro", "cache:/cache"]`: {},
		`docker_volumes: ["~/.ngn-other:/x", "~/.hermes/skills:/skills"]`:                {},

		`docker_volumes: ["~:/host:ro"]`:                              {"sandbox", Fail, "NGN_HOME within its reach", ""},
		`docker_volumes: ["${HOME}/.ngn/ngn.sock:/s"]`:                {"sandbox", Fail, "NGN_HOME within its reach", ""},
		`docker_extra_args: [--mount, "type=bind,src=~/.ngn,dst=/n"]`: {"sandbox", Fail, "NGN_HOME within its reach", ""},
		`docker_extra_args: [-v, "~/docker.sock:/run/docker.sock"]`:   {"sandbox", Fail, "mount any folder", ""},
		`docker_volumes: ["~/.hermes:/h"]`:                            {"sandbox", Fail, "change plugins", ""},
		`docker_mount_cwd_to_workspace: true`:                         {"sandbox", Warn, "starts in", ""},
		`docker_volumes: ["~/.kube/config:/k"]`:                       {"credential-mounts", Warn, ".kube/config", ""},
		`docker_volumes: ["~/work-login:/root/.aws:rw"]`:              {"credential-mounts", Warn, "work-login", ""},
		`docker_extra_args: [-e, WORK]`:                               {"write-token", Fail, "passes WORK", ""},
		`docker_extra_args: ["--env=T=${WORK}"]`:                      {"write-token", Fail, "passes T ", ""},
		`docker_forward_env: [WORK]`:                                  {"write-token", Fail, "passes WORK", ""},
		`docker_env: {T: "${WORK}", PORT: 80}`:                        {"write-token", Fail, "passes T ", ""},
	} {
		s := subject(t, map[string]string{".hermes/config.yaml": "terminal:\n  backend: docker\n  " + terminal},
			"NGN_JIRA_TOKEN=the-write-token", "WORK=the-write-token")
		t.Run(terminal, func(t *testing.T) {
			for _, check := range checkSecurity(t.Context(), s) {
				if check.Name == want.Name {
					assertCheck(t, check, want.Status, want.Detail)
				} else {
					assertCheck(t, check, OK, "")
				}
			}
		})
	}
}

func TestTheSandboxIsReadAsHermesReadsIt(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"variables":      {".hermes/.env": `TERMINAL_DOCKER_VOLUMES='["~:/host"]'`},
		"a repeated key": {".hermes/config.yaml": "terminal: {docker_volumes: []}\nterminal: {docker_volumes: ['~:/host']}"},
	} {
		t.Run(name, func(t *testing.T) {
			cfg := subject(t, files, "TERMINAL_ENV=docker").Config
			assertCheck(t, checkReach(cfg, readSandbox(cfg.Hermes)), Fail, "NGN_HOME within its reach")
		})
	}
}

func TestALocalTerminalOrAHomeInsideHermesIsWithinReach(t *testing.T) {
	s := subject(t, nil)
	assertCheck(t, checkReach(s.Config, sandbox{}), Warn, "runs on this host")
	s.Config.Home = filepath.Join(s.Config.Hermes.Home, "ngn")
	assertCheck(t, checkReach(s.Config, sandbox{}), Fail, "inside Hermes's home")
}

func TestATokenExportedInTheShellIsWithinReach(t *testing.T) {
	assertCheck(t, checkWriteToken(subject(t, nil, "JIRA_API_TOKEN=the-write-token"), sandbox{}), Warn, "shell's environment")
}

func TestCredentialsInTheWorkspaceAreNamedAndNeverShown(t *testing.T) {
	const settings = "terminal: {backend: docker, docker_volumes: ['~/src:/workspace', '~/src/a:/workspace/a']}"
	clean := map[string]string{
		".hermes/config.yaml":     settings,
		"src/a/.git/config":       "url = https://deploy@git.example/a.git\nurl = git@git.example:a.git",
		"src/a/main.tf":           `password = var.password # AKIAIOSFODNN7EXAMPLE`,
		"src/a/node_modules/x.js": "glpat-" + strings.Repeat("x", 20),
		"outside":                 "the-write-token",
	}
	s := subject(t, clean, "NGN_JIRA_TOKEN=the-write-token")
	require.NoError(t, os.Symlink("../outside", filepath.Join(s.Install.UserHome, "src/link")))
	require.NoError(t, syscall.Mkfifo(filepath.Join(s.Install.UserHome, "src/pipe"), 0o600))
	assertCheck(t, checkWorkspace(t.Context(), s.Config, readSandbox(s.Config.Hermes)), OK, "its 2 files")

	s = subject(t, map[string]string{
		".hermes/config.yaml": settings,
		"src/a/.git/config":   "url = https://me:hunter22@git.example/a.git",
		"src/a/\x1b[2Jnotes":  "token: the-write-token",
		"src/b/.env":          "GH=ghp_" + strings.Repeat("x", 36),
	}, "NGN_JIRA_TOKEN=the-write-token")
	check := checkWorkspace(t.Context(), s.Config, readSandbox(s.Config.Hermes))
	assertCheck(t, check, Warn, "")
	assert.Equal(t, "the agent can read credentials: one of ngn's own tokens in ~/src/a/ [2Jnotes; a git remote's password in ~/src/a/.git/config; a GitHub token in ~/src/b/.env",
		strings.ReplaceAll(check.Detail, resolve(s.Install.UserHome), "~"))
}

func TestAWorkspaceThatCannotBeReadIsNotCalledClean(t *testing.T) {
	s := subject(t, map[string]string{"file": ""}, "NGN_WORKSPACE_DIR=~/file/workspace")
	assertCheck(t, checkWorkspace(t.Context(), s.Config, sandbox{}), Unknown, "cannot be read")
}

func TestCronJobsThatWouldRunARoutineTwiceAreFound(t *testing.T) {
	for jobs, want := range map[string]Check{
		`{"jobs": [{"id": "a1", "name": "Morning", "skills": ["daily-report"], "script": null}]}`: {Status: Warn, Detail: `"Morning" also reports`, Fix: "hermes cron pause a1"},
		"\ufeff" + `[{"id": "b2", "name": "Tidy", "script": "archive_stale_sessions.py"}]`:        {Status: Warn, Detail: `"Tidy" also archives`, Fix: "hermes cron pause b2"},
		`{"jobs": [{"name": "Daily report", "enabled": false}, {"name": "Archive old logs"}]}`:    {Status: OK},
		`{"jobs": [`: {Status: Unknown, Detail: "cannot be read"},
	} {
		check := checkCronJobs(subject(t, map[string]string{".hermes/cron/jobs.json": jobs}).Config)
		assertCheck(t, check, want.Status, want.Detail)
		assert.Contains(t, check.Fix, want.Fix)
	}
}

func TestVersionsAndFileSystemsThatCorruptTheStoreAreKnown(t *testing.T) {
	judge := func(version, sqlite, journal, fileSystem string) Status {
		return judgeStore(hermes.Info{Version: version, SQLite: sqlite, JournalMode: journal}, fileSystem).Status
	}
	for sqlite, want := range map[string]Status{
		"3.40.1": Warn, "3.44.5": Warn, "3.44.6": OK, "3.45.0": Warn, "3.50.4": Warn, "3.50.7": OK, "3.51.2": Warn, "3.51.3": OK, "3.100.0": OK,
	} {
		assert.Equal(t, want, judge("0.19.0", sqlite, "wal", "ext4"), sqlite)
	}
	for version, want := range map[string]Status{"0.20.9": OK, "0.21.0": Fail, "0.21.2rc1": Fail, "0.21.3": OK, "0.21.10": OK} {
		assert.Equal(t, want, judge(version, "3.53.0", "wal", "apfs"), version)
	}
	assert.Equal(t, OK, judge("0.21.0", "3.40.1", "delete", "ext4"))
	for _, fileSystem := range []string{"virtiofs", "9p", "nfs4", "smbfs", "fuse.sshfs"} {
		assert.Equal(t, Fail, judge("0.19.0", "3.53.0", "wal", fileSystem), fileSystem)
	}
	assert.NotEmpty(t, fileSystem(t.TempDir()))
}

func TestAutoPruneFailsWhenItCanBeatTheNextArchive(t *testing.T) {
	archive := subject(t, nil, "TZ=UTC").Config.Archive
	assertCheck(t, checkAutoPrune(probed{RetentionDays: 1}, archive), OK, "off")
	assertCheck(t, checkAutoPrune(probed{AutoPrune: true, RetentionDays: 35}, archive), Fail, "may take 37")
	assertCheck(t, checkAutoPrune(probed{AutoPrune: true, RetentionDays: 90}, archive), Warn, "after 90 days")
}

func TestOffBrokenAndSilentServicesAreThreeAnswers(t *testing.T) {
	checks := Health(t.Context(), []Service{
		{Name: "jira", Settings: "jira.url"},
		{Name: "hindsight", Try: func(ctx context.Context) (string, error) { <-ctx.Done(); return "", ctx.Err() }},
	}, time.Millisecond)
	assertCheck(t, checks[0], Off, "not configured")
	assertCheck(t, checks[1], Fail, "no answer")

	refused := func(context.Context) (string, error) {
		return "", errors.New("jira: the token was refused. Make a new one")
	}
	assert.Equal(t, []Check{{"jira", Fail, "the token was refused", "Make a new one"}}, Health(t.Context(), []Service{{Name: "jira", Try: refused}}, time.Hour))
}

func TestFailedRunsAndRetryingStepsAreFindings(t *testing.T) {
	assertCheck(t, checkSchedules([]Schedule{{Name: "report", Paused: true}, {Name: "archive", LastFailed: true}}), Fail, "the last archive failed")
	assertCheck(t, checkWorkflows(Running{Stuck: []Stuck{{ID: "w", Cause: "Send has failed"}}}), Warn, "w: Send has failed")
	assertCheck(t, checkAlerts([]Alert{{Name: "jira", Cause: "503", Since: time.Now()}}), Warn, "jira began failing")
}

func TestTheOldestHermesCanBeProbed(t *testing.T) {
	s := subject(t, map[string]string{
		".hermes/config.yaml":                 "plugins: {enabled: [ngn]}\nsessions: {auto_prune: true}\n",
		".hermes/plugins/ngn/plugin.yaml":     "name: ngn\n",
		".hermes/plugins/ngn/__init__.py":     "raise RuntimeError('too old')\n",
		".hermes/skills/group/ngn-a/SKILL.md": "---\nname: ngn-a\ndescription: A\n---\nA\n",
	})
	s.Install.Skills = fstest.MapFS{"ngn-a/SKILL.md": {}, "ngn-b/SKILL.md": {}}
	answer, err := probe(t.Context(), []string{testrig.OldHermesPython(t)}, s.Install)
	require.NoError(t, err)
	assert.Equal(t, probed{
		Version: testrig.OldHermesVersion, Plugin: "too old", AutoPrune: true, RetentionDays: 90,
		Skills: map[string]string{"ngn-a": "", "ngn-b": "Skill 'ngn-b' not found."},
	}, answer)
}

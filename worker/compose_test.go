package worker_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/config"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/pgrig"
	"ngn/internal/testrig/temporalrig"
	"ngn/worker"
)

type composeFile struct {
	Services map[string]struct {
		Image               string
		Profiles            []string
		Entrypoint, Command []string
		Healthcheck         struct{ Test []string }
		Volumes             []struct{ Type, Source string }
		Ports               []struct {
			HostIP string `json:"host_ip"`
		}
	}
	Configs map[string]struct{ Content string }
}

func composeConfig(t *testing.T, env ...string) (file composeFile, err error) {
	t.Helper()
	compose := filepath.Join(testrig.Conda(t, "compose", "docker-compose=5.5.1"), "bin", "docker-compose")
	cmd := exec.Command(compose, "--file", "../docker-compose.yml", "--env-file", os.DevNull, "--profile", "hindsight", "config", "--format", "json")
	cmd.Env = append(env, "HOME="+t.TempDir())
	output, err := cmd.CombinedOutput()
	if err == nil {
		require.NoError(t, json.Unmarshal(output, &file), "%s", output)
	}
	return file, err
}

func TestComposeFile(t *testing.T) {
	t.Parallel()
	_, err := composeConfig(t)
	require.Error(t, err, "there is no default password")
	file, err := composeConfig(t, "POSTGRES_PASSWORD=example")
	require.NoError(t, err)

	t.Run("is pinned, checked, on loopback and on named volumes", func(t *testing.T) {
		for name, service := range file.Services {
			require.Regexp(t, `:\d+\.\d+\.\d+`, service.Image, name)
			require.Equal(t, name == "hindsight", len(service.Profiles) > 0, name)
			for _, port := range service.Ports {
				require.Equal(t, "127.0.0.1", port.HostIP, name)
				require.NotEmpty(t, service.Healthcheck.Test, name)
			}
			for _, volume := range service.Volumes {
				require.True(t, volume.Type == "volume" && volume.Source != "", name)
			}
		}
		for _, name := range []string{"postgres", "temporal", "temporal-ui", "hindsight"} {
			require.NotEmpty(t, file.Services[name].Ports, name)
		}
		require.NotEmpty(t, file.Services["postgres"].Volumes)
	})

	t.Run("its SQL and the manual's give an instance a ledger and nothing else", func(t *testing.T) {
		server := pgrig.Start(t)
		admin := server.NewDatabase(t)
		psql := func(url, script string) error {
			cmd := exec.Command(filepath.Join(server.Bin, "psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", url)
			cmd.Stdin = strings.NewReader(script)
			return cmd.Run()
		}
		manual := testrig.ReadFile(t, "../docs/teams.md")
		host := regexp.MustCompile(`127\.0\.0\.1:\d+`)
		own := host.ReplaceAllString(regexp.MustCompile(`NGN_LEDGER_URL=(\S+)`).FindStringSubmatch(manual)[1], host.FindString(admin))

		require.NoError(t, psql(admin, file.Configs["databases"].Content+"\\connect ngn\n"+regexp.MustCompile("(?s)```sql(.*?)```").FindStringSubmatch(manual)[1]))

		l, err := ledger.Open(t.Context(), own, "ops-1")
		require.NoError(t, err)
		require.NoError(t, l.Close())
		require.NoError(t, psql(own, "SELECT 1"))
		require.Error(t, psql(strings.TrimSuffix(own, "ngn")+"temporal", "SELECT 1"))
	})

	t.Run("its namespace step can be repeated", func(t *testing.T) {
		address, step := temporalrig.Start(t), file.Services["temporal-namespace"]
		// The development server has the default namespace from the start.
		script := strings.NewReplacer("default", "fresh", "$$", "$").Replace(step.Command[0])
		for range 2 {
			cmd := exec.Command(step.Entrypoint[0], append(step.Entrypoint[1:], script)...)
			cmd.Env = []string{"PATH=" + temporalrig.Bin(t) + ":" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "TEMPORAL_ADDRESS=" + address}
			output, err := cmd.CombinedOutput()
			require.NoError(t, err, "%s", output)
		}
		testrig.Await(t, "the namespace", func() bool {
			c, err := worker.Dial(t.Context(), &config.Config{Temporal: config.Temporal{Address: address, Namespace: "fresh"}})
			if err == nil {
				c.Close()
			}
			return err == nil
		})
	})
}

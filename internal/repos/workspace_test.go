package repos_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/repos"
)

func TestLocateFollowsHermessMounts(t *testing.T) {
	src := t.TempDir()
	t.Setenv("HOME", src)
	for _, name := range []string{"web", "api"} {
		require.NoError(t, os.MkdirAll(filepath.Join(src, name, ".git"), 0o700))
	}
	const sandbox, agent = "/h/sandboxes/docker/default/workspace/api", "/workspace/api"
	docker := func(volumes ...string) repos.Options {
		return repos.Options{Backend: "docker", Persistent: true, Volumes: volumes}
	}
	for name, c := range map[string]struct {
		options     repos.Options
		host, agent string
		unmounted   bool
	}{
		"local":                   {repos.Options{Cwd: "."}, "/h/workspace/api", "/h/workspace/api", false},
		"local with a cwd":        {repos.Options{Backend: "local", Cwd: "~/code"}, src + "/code/api", src + "/code/api", false},
		"local with a dir":        {repos.Options{Cwd: "/code", Dir: "/dir"}, "/dir/api", "/dir/api", false},
		"Hermes's own mount":      {docker("/keys/api:/root/.api:ro", "", "no-colon"), sandbox, agent, false},
		"moved sandboxes":         {repos.Options{Backend: "docker", Persistent: true, SandboxDir: "/s"}, "/s/docker/default/workspace/api", agent, false},
		"the cwd mounted":         {repos.Options{Backend: "docker", MountCwd: true, Cwd: "/code"}, "/code/api", agent, false},
		"one mount for all":       {docker(" /code/:/workspace/:rw "), "/code/api", agent, false},
		"its own mount wins":      {docker("/code:/workspace", "/other/x:/workspace/api"), "/other/x", agent, false},
		"under another name":      {docker("/code/api:/workspace/backend"), "/code/api", "/workspace/backend", false},
		"outside the workspace":   {docker(src + "/api:/repos/api"), src + "/api", "/repos/api", false},
		"a dir":                   {repos.Options{Backend: "docker", Dir: "/dir"}, "/dir/api", agent, false},
		"a remote backend's dir":  {repos.Options{Backend: "ssh", Dir: "/dir"}, "/dir/api", agent, false},
		"only others are mounted": {docker(src + "/web:/workspace/web"), src + "/api", agent, true},
		"a lookalike mount":       {docker("/data:/workspace-data"), sandbox, agent, true},
		"nothing persists":        {repos.Options{Backend: "docker"}, sandbox, agent, true},
	} {
		t.Run(name, func(t *testing.T) {
			c.options.HermesHome = "/h"
			workspace, api := repos.NewWorkspace(c.options), repos.Repo{Name: "api"}
			place, err := workspace.Locate(api)
			require.Equal(t, []string{c.host, c.agent}, []string{place.Host, place.Agent})
			if !c.unmounted {
				require.NoError(t, err)
				return
			}
			require.Equal(t, c.host+":"+agent, place.Volume)
			require.Equal(t, fault.NotConfigured, fault.KindOf(err))
			require.ErrorContains(t, err, `- "`+place.Volume+`"`)
			require.False(t, workspace.Ready(api))
			require.Equal(t, err, workspace.Clone(t.Context(), api))
		})
	}

	for _, options := range []repos.Options{docker("named:/workspace"), docker("~/api:/workspace/api"), {Backend: "modal"}} {
		_, err := repos.NewWorkspace(options).Locate(repos.Repo{Name: "api"})
		require.Equal(t, fault.NotConfigured, fault.KindOf(err))
	}
	_, err := repos.NewWorkspace(repos.Options{}).Locate(repos.Repo{Name: "../api"})
	require.Equal(t, fault.Invalid, fault.KindOf(err))
}

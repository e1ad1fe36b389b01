package repos

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"ngn/internal/secret"
)

// maxOutput is far above the status of a checkout with a hundred thousand changed files.
const maxOutput = 32 << 20

func cloneWithCommand(ctx context.Context, repo Repo, login *login, dir string) error {
	args := []string{"-c", "http.lowSpeedLimit=1", "-c", fmt.Sprintf("http.lowSpeedTime=%.0f", silenceLimit.Seconds())}
	var env []string
	switch {
	case login == nil:
	case login.password == "":
		args = append(args, "-c", "credential."+login.origin+".username="+login.user)
	default:
		// A helper for one origin is not asked after a redirect to another. The empty one drops the
		// user's own helpers, which would save the password. Arguments are public; variables are not.
		helper := "credential." + login.origin + ".helper="
		args = append(args, "-c", helper, "-c", helper+`!f() { printf 'username=%s\npassword=%s\n' "$NGN_GIT_USER" "$NGN_GIT_PASSWORD"; }; f`)
		env = []string{"NGN_GIT_USER=" + login.user, "NGN_GIT_PASSWORD=" + login.password}
	}
	_, err := userGit(ctx, env, append(args, "clone", "--quiet", "--", repo.URL, dir)...)
	return err
}

// userConfig returns a value from the user's own git config, or "".
func userConfig(ctx context.Context, args ...string) string {
	value, _ := userGit(ctx, nil, append([]string{"config"}, args...)...)
	return strings.TrimSpace(value)
}

// userGit runs git with the user's setup, outside any checkout, and with no way to prompt.
func userGit(ctx context.Context, env []string, args ...string) (string, error) {
	inherited := slices.DeleteFunc(secret.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"}, name)
	})
	silent := []string{"GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never"}
	return runGit(ctx, "/", slices.Concat(inherited, silent, env), args...)
}

func runGit(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var stdout, stderr capped
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, append(env, "LC_ALL=C"), &stdout, &stderr
	// In a session of its own, ssh has no terminal to ask on, and ends together with git.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	// A shared ssh connection outlives git and keeps its output open.
	cmd.WaitDelay = 5 * time.Second
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		complaint := stderr.text.String()
		// The reason comes last, after any banner.
		complaint = strings.Join(strings.Fields(complaint[max(0, len(complaint)-maxComplaint):]), " ")
		return "", fmt.Errorf("git: %w: %s", err, complaint)
	}
	return stdout.text.String(), nil
}

const maxComplaint = 600

type capped struct{ text strings.Builder }

func (c *capped) Write(p []byte) (int, error) {
	if c.text.Len()+len(p) > maxOutput {
		return 0, fmt.Errorf("git printed over %d MiB", maxOutput>>20)
	}
	return c.text.Write(p)
}

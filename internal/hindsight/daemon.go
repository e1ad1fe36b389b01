package hindsight

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/joho/godotenv"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// Daemon is the server that Hermes runs in embedded mode. It exits when idle, and no request
// can start it again.
type Daemon struct {
	// Profile is the daemon's own profile, which is not Hermes's.
	Profile string
	// Home is the user's home folder, which holds .hindsight.
	Home string
}

// wakeLimit is above the three minutes that the daemon's starter waits for it.
const wakeLimit = 5 * time.Minute

// url is worked out for each request, since a start may move the daemon to another port.
func (d Daemon) url() string {
	return fmt.Sprintf("http://127.0.0.1:%d", d.port())
}

func (d Daemon) port() int {
	profiles := filepath.Join(d.Home, ".hindsight", "profiles")
	if content, err := os.ReadFile(filepath.Join(profiles, d.Profile+".env")); err == nil {
		// Line by line, so that a line which cannot be parsed hides no other.
		for line := range strings.Lines(string(content)) {
			env, _ := godotenv.Unmarshal(line)
			if port, err := strconv.Atoi(env["HINDSIGHT_API_PORT"]); err == nil {
				return port
			}
		}
	}
	var metadata struct{ Profiles map[string]struct{ Port int } }
	content, err := os.ReadFile(filepath.Join(profiles, "metadata.json"))
	if err == nil && json.Unmarshal(content, &metadata) == nil && metadata.Profiles[d.Profile].Port != 0 {
		return metadata.Profiles[d.Profile].Port
	}
	const firstPort, ports = 8889, 1000
	digest := sha256.Sum256([]byte(d.Profile))
	return firstPort + int(new(big.Int).Mod(new(big.Int).SetBytes(digest[:]), big.NewInt(ports)).Int64())
}

// wake starts the daemon and waits for it. Callers share one start, which goes on when they give
// up: it takes far longer than a brief may wait.
func (c *Client) wake(ctx context.Context) error {
	started := c.waking.DoChan("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), wakeLimit)
		defer cancel()
		return nil, c.settings.Daemon.start(ctx, c.settings.Python)
	})
	select {
	case result := <-started:
		return result.Err
	case <-ctx.Done():
		return fault.New(fault.Unavailable, "hindsight: the embedded daemon was asleep and is starting: %w", ctx.Err())
	}
}

func (d Daemon) start(ctx context.Context, python []string) error {
	argv := []string{"hindsight-embed"}
	if len(python) > 0 {
		argv = slices.Concat(python, []string{"-c", "from hindsight_embed.cli import main; main()"})
	}
	argv = append(argv, "-p", d.Profile, "daemon", "start")
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	// Python imports from its working folder, and Hindsight reads any .env in or above it.
	cmd.Dir = "/"
	cmd.Env = append(secret.Environ(), "HOME="+d.Home)
	cmd.WaitDelay = time.Second
	if output, err := cmd.CombinedOutput(); cmd.ProcessState == nil || !cmd.ProcessState.Success() {
		return fault.New(fault.Unavailable, "hindsight: the embedded daemon did not start (%w%s). Run `hindsight-embed -p %s daemon start` to see why",
			err, lastWords(output), d.Profile)
	}
	return nil
}

// lastWords returns the last line that has a letter in it, since the starter draws boxes.
func lastWords(output []byte) string {
	for _, line := range slices.Backward(strings.Split(string(output), "\n")) {
		if hasWord(line) {
			return ": " + excerpt(strings.Trim(line, " │"))
		}
	}
	return ""
}

//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/gitrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

const chaosInstance = "chaos"

// chaos is a deployment that keeps being killed, and the person who goes on using it.
type chaos struct {
	*stack.Stack
	t    *testing.T
	disk chaosDisk
	site *fakeatlassian.Site
	// evidence is the folder of what the checker is told. Its disk is never full.
	evidence, socket, archive, workspace string
	// ticket takes the comments, and tree is the hash of a whole checkout.
	ticket, tree string
	hermes       io.WriteCloser
	writer       *stack.Process

	// life ends with the worker, and calls are the person's during it.
	life    context.Context
	endLife context.CancelFunc
	alive   bool
	calls   sync.WaitGroup

	asking           map[chaosKind]*atomic.Bool
	inFlight         map[chaosKind]*atomic.Int32
	serial, restorer atomic.Int64
	gitFault         atomic.Int32
	// Only the person's one call of that kind uses each of these.
	restoredUpTo, proposed int
	forged                 map[string]bool

	mu     sync.Mutex
	counts map[string]int
	notes  strings.Builder
}

func newChaos(t *testing.T, seed uint64) *chaos {
	c := &chaos{
		t: t, disk: newChaosDisk(t), site: fakeatlassian.Start(t), evidence: t.TempDir(), endLife: func() {},
		asking: map[chaosKind]*atomic.Bool{}, inFlight: map[chaosKind]*atomic.Int32{}, forged: map[string]bool{}, counts: map[string]int{},
	}
	for _, kind := range chaosKinds {
		c.asking[kind], c.inFlight[kind] = new(atomic.Bool), new(atomic.Int32)
	}
	c.Stack = stack.New(c.disk, stack.Options{Telegram: true})
	c.archive, c.workspace = filepath.Join(c.HermesHome, "archive/sessions"), filepath.Join(c.UserHome, "workspace")
	c.ticket, c.Env["TMPDIR"] = c.site.AddIssue(fakeatlassian.Issue{}), filepath.Join(c.UserHome, "tmp")
	for _, dir := range []string{"tmp", "clones"} {
		require.NoError(t, os.Mkdir(filepath.Join(c.UserHome, dir), 0o700))
	}
	for key, value := range map[string]string{
		"instance": chaosInstance, "session.idle_after": "10s", "approval.confirm_within": "5s", "approval.approvers": "1001",
		"jira.url": c.distant(c.site.URL, chaosWrite, chaosIsWrite), "jira.email": fakeatlassian.Email, "jira.token": fakeatlassian.Token,
		"confluence.space": fakeatlassian.Space, "telegram.api_url": c.distant(c.Telegram.URL, chaosDelivery, chaosIsReport),
		"workspace.dir": c.workspace, "workspace.repos": c.serveRepo(),
	} {
		c.Set(key, value)
	}
	c.socket = c.Socket()
	c.startHermes(seed)
	t.Cleanup(func() {
		c.endLife()
		c.calls.Wait()
	})
	return c
}

func (c *chaos) serveRepo() (url string) {
	git, files, copied := gitrig.Start(c.t), map[string]string{}, c.t.TempDir()
	for n := range 40 {
		files[fmt.Sprintf("hosts/%d.yaml", n)] = strings.Repeat(fmt.Sprintln("replicas:", n), 50)
	}
	git.Add(c.t, "acme/infra", files)
	url = git.URL + "/acme/infra"
	gitrig.Git(c.t, copied, "clone", url, ".")
	c.tree = gitrig.Git(c.t, copied, "rev-parse", "HEAD^{tree}")
	git.Intercept(c.serveGit)
	return url
}

func (c *chaos) startHermes(seed uint64) {
	cmd := c.Store.Command(c.t, testrig.ReadFile(c.t, "testdata/chaos/hermes.py"))
	var err error
	c.hermes, err = cmd.StdinPipe()
	require.NoError(c.t, err)
	c.writer = c.Start(cmd)
	require.NoError(c.t, json.NewEncoder(c.hermes).Encode(map[string]any{"seed": seed, "evidence": c.evidence}))
	testrig.Await(c.t, "Hermes to write", func() bool { return len(chaosGlob(c.evidence, "ready")) > 0 || !c.writer.Running() })
}

// ensureUp starts a worker if the last was killed. Nothing else may have ended it, or Hermes.
func (c *chaos) ensureUp() {
	if !c.alive {
		c.Up()
		c.life, c.endLife = context.WithCancel(c.t.Context())
		c.alive = true
		c.count("lives")
	}
	for _, p := range []*stack.Process{c.Sidecar, c.writer} {
		if !p.Running() {
			require.Fail(c.t, "a process ended by itself", p.Output())
		}
	}
}

func (c *chaos) bury() {
	c.Sidecar.Kill()
	c.endLife()
	c.alive = false
}

func (c *chaos) archiveFiles() int { return len(chaosGlob(c.archive, "*.json.gz")) }

func (c *chaos) count(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.counts[name]++
}

func (c *chaos) counted(name string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counts[name]
}

// note tells the checker of something that the person did or was told.
func (c *chaos) note(event, subject, detail string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = json.NewEncoder(&c.notes).Encode(map[string]string{"event": event, "subject": subject, "detail": detail})
	c.counts[event]++
}

func (c *chaos) progress() string {
	return fmt.Sprintf("%d archive files, %d sessions restored, %d writes sent, %d reports sent, %d summaries, %d clones",
		c.archiveFiles(), c.counted("restored"), len(c.site.Writes()), len(c.Telegram.Containing(stack.Owner, "Daily report")),
		c.counted("summary"), len(chaosGlob(c.UserHome, "clones/*")))
}

// settle mends the services and lets a new worker finish what was begun. Nothing more is asked of it.
func (c *chaos) settle() {
	c.heal()
	if c.alive {
		c.Sidecar.Stop()
		c.bury()
	}
	c.calls.Wait()
	c.ensureUp()
	var busy []string
	// The list of workflows lags, so it must be empty twice.
	for deadline, calm := time.Now().Add(3*testrig.Patience), 0; calm < 2 && time.Now().Before(deadline); time.Sleep(time.Second) {
		if busy, calm = c.unfinished(), calm+1; len(busy) > 0 {
			calm = 0
		}
	}
	assert.Empty(c.t, busy, "work that never came to an end")
	require.NoError(c.t, c.hermes.Close())
	written := c.writer.Wait()
	require.Zero(c.t, written.Code, written.Stderr)
	assert.Zero(c.t, c.Sidecar.Stop().Code)
}

func (c *chaos) unfinished() (ids []string) {
	for _, run := range c.Workflows(`ExecutionStatus = "Running" AND WorkflowType != "Change"`) {
		ids = append(ids, run.GetExecution().GetWorkflowId())
	}
	changes, err := starter.ListChanges.Call(c.t.Context(), c.socket, starter.ChangeQuery{Waiting: true})
	require.NoError(c.t, err)
	for _, waiting := range changes {
		if waiting.State == ledger.ChangeApproved || waiting.State == ledger.ChangeApplying {
			ids = append(ids, waiting.ID)
		}
	}
	return ids
}

func (c *chaos) check() (verdict []byte, err error) {
	services, err := json.Marshal(map[string]any{"issues": c.site.Issues(), "pages": c.site.Pages(), "telegram": c.Telegram.Messages(stack.Owner), "tree": c.tree})
	require.NoError(c.t, err)
	testrig.WriteFile(c.t, filepath.Join(c.evidence, "services.json"), string(services))
	testrig.WriteFile(c.t, filepath.Join(c.evidence, "person.jsonl"), c.notes.String())
	return exec.CommandContext(c.t.Context(), c.Store.Python, "-I", "testdata/chaos/check.py", c.UserHome, c.evidence).CombinedOutput()
}

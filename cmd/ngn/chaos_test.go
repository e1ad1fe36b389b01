//go:build linux

package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// chaosKind is a kind of work that a kill can interrupt.
type chaosKind string

const (
	chaosArchive  chaosKind = "archive run"
	chaosRestore  chaosKind = "restore"
	chaosWrite    chaosKind = "approved write"
	chaosDelivery chaosKind = "report delivery"
	chaosSummary  chaosKind = "summary"
	chaosClone    chaosKind = "clone"
	chaosStart    chaosKind = "start-up"
)

var chaosKinds = []chaosKind{chaosArchive, chaosRestore, chaosWrite, chaosDelivery, chaosSummary, chaosClone, chaosStart}

// chaosShot is one kill: it comes at a random time within spread of when the work is seen under way.
type chaosShot struct {
	during chaosKind
	spread time.Duration
	// bridge spares the worker or the restore command, and kills its Python.
	bridge bool
}

// chaosDeck is dealt again and again, each time in a new order.
var chaosDeck = []chaosShot{
	{chaosArchive, 600 * time.Millisecond, false},
	{chaosArchive, 600 * time.Millisecond, true},
	{chaosRestore, time.Second, false},
	{chaosRestore, time.Second, true},
	{chaosSummary, 400 * time.Millisecond, false},
	{chaosSummary, 100 * time.Millisecond, true},
	{chaosWrite, chaosLag, false},
	{chaosDelivery, chaosLag, false},
	{chaosClone, 400 * time.Millisecond, false},
	{chaosStart, time.Second, false},
}

// TestChaos is the campaign that docs/crashes.md describes.
func TestChaos(t *testing.T) {
	t.Parallel()
	kills, seed := chaosSetting(t, "KILLS", len(chaosDeck)), uint64(chaosSetting(t, "SEED", 1))
	c, began := newChaos(t, seed), time.Now()
	dealer, deck := rand.New(rand.NewPCG(seed, 0)), slices.Clone(chaosDeck)
	for n := range kills {
		if n%len(deck) == 0 {
			dealer.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		}
		// Each kill has dice of its own, so that a slow machine changes no later choice.
		c.shoot(deck[n%len(deck)], n%5 == 4, rand.New(rand.NewPCG(seed, uint64(n+1))))
		if done := n + 1; done%20 == 0 || done == kills {
			t.Logf("%d kills in %s; done so far: %s", done, time.Since(began).Round(time.Second), c.progress())
		}
	}
	c.settle()
	t.Logf("seed %d, %d kills, %s; a full disk was %s\n%s", seed, kills, time.Since(began).Round(time.Second), c.disk, c.tally())
	verdict, err := c.check()
	t.Logf("the checker found:\n%s", verdict)
	assert.NoError(t, err, "a promise is broken")
	// A pass means little if nothing happened. A short run on a slow machine may miss some of this.
	if kills >= 5*len(deck) {
		for _, seen := range []string{
			"messages in the archive", "messages written into a family", "sessions restored", "approved changes applied",
			"forged wake-ups", "summaries", "reports delivered", "whole clones",
		} {
			assert.Regexp(t, `[1-9]\d* `+seen, string(verdict))
		}
		assert.NotRegexp(t, `: 0;`, c.tally())
	}
}

func chaosSetting(t *testing.T, name string, fallback int) int {
	n, err := strconv.Atoi(cmp.Or(os.Getenv("NGN_TEST_CHAOS_"+name), strconv.Itoa(fallback)))
	require.NoError(t, err, "NGN_TEST_CHAOS_%s must be a number", name)
	return n
}

// shoot sets several kinds of work going, and kills once while the shot's own kind is under way.
func (c *chaos) shoot(shot chaosShot, fullDisk bool, dice *rand.Rand) {
	if shot.during == chaosStart {
		c.killStarting(time.Duration(dice.Int64N(int64(shot.spread))))
		return
	}
	c.ensureUp()
	c.breakServices(dice)
	for _, kind := range chaosKinds {
		if dice.IntN(2) == 0 || kind == chaosWrite {
			c.begin(kind, dice.Uint64())
		}
	}
	time.Sleep(time.Duration(dice.Int64N(int64(1500 * time.Millisecond))))
	delay, files := time.Duration(dice.Int64N(int64(shot.spread))), c.archiveFiles()
	for deadline := time.Now().Add(testrig.Patience); ; time.Sleep(5 * time.Millisecond) {
		require.True(c.t, time.Now().Before(deadline), "no %s got under way", shot.during)
		c.ensureUp()
		c.begin(shot.during, dice.Uint64())
		// The other shots find a run while it is getting ready. Its own wait until it moves sessions.
		if c.victim(shot) == 0 || shot.during == chaosArchive && c.archiveFiles() == files {
			continue
		}
		if fullDisk {
			c.disk.fill(c.Sidecar.PID())
			c.count("full disks")
			time.Sleep(delay + 300*time.Millisecond)
		}
		time.Sleep(delay)
		hit := c.kill(shot)
		if fullDisk {
			c.disk.free(c.Sidecar.PID())
		}
		if hit {
			return
		}
		// The work was over first.
		delay, fullDisk = delay/2, false
	}
}

// victim returns the process to kill, or zero unless the work is under way at this moment.
func (c *chaos) victim(shot chaosShot) int {
	owner := c.Sidecar.PID()
	if shot.during == chaosRestore {
		owner = int(c.restorer.Load())
	}
	switch {
	case !c.underWay(shot.during):
		return 0
	case shot.bridge:
		return chaosBridge(owner, shot.during != chaosSummary)
	}
	return owner
}

func (c *chaos) underWay(kind chaosKind) bool {
	switch kind {
	case chaosArchive:
		return chaosLocks(c.Sidecar.PID(), c.archive)
	case chaosRestore:
		return chaosLocks(int(c.restorer.Load()), c.archive)
	case chaosClone:
		return chaosLocks(c.Sidecar.PID(), c.workspace) && len(chaosGlob(c.workspace, ".ngn-*"))+len(chaosGlob(c.Home, "tmp/ngn-clone-*")) > 0
	}
	return c.inFlight[kind].Load() > 0
}

func (c *chaos) kill(shot chaosShot) (hit bool) {
	others := slices.DeleteFunc(slices.Clone(chaosKinds), func(kind chaosKind) bool {
		return kind == shot.during || kind == chaosRestore || !c.underWay(kind)
	})
	pid := c.victim(shot)
	if pid == 0 || syscall.Kill(pid, syscall.SIGKILL) != nil {
		return false
	}
	c.count(chaosColumn(shot.during, shot.bridge))
	if pid == c.Sidecar.PID() {
		for _, kind := range others {
			c.count(chaosColumn(kind, false))
		}
		c.bury()
	}
	return true
}

// killStarting first stops a worker that a shot at a bridge has spared.
func (c *chaos) killStarting(delay time.Duration) {
	for ; ; delay /= 2 {
		if c.alive {
			c.Sidecar.Stop()
			c.bury()
		}
		c.Sidecar, c.alive = c.Start(c.Command("up")), true
		time.Sleep(delay)
		require.True(c.t, c.Sidecar.Running(), c.Sidecar.Output())
		if !strings.Contains(c.Sidecar.Output(), "ngn is up") {
			c.count(chaosColumn(chaosStart, false))
			c.bury()
			return
		}
	}
}

func chaosColumn(kind chaosKind, bridge bool) string { return fmt.Sprint(kind, bridge) }

func (c *chaos) tally() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%-16s %8s %8s\n", "under way", "ngn", "bridge")
	for _, kind := range chaosKinds {
		fmt.Fprintf(&text, "%-16s %8d %8d\n", kind, c.counted(chaosColumn(kind, false)), c.counted(chaosColumn(kind, true)))
	}
	for _, name := range []string{"lives", "full disks", "dropped responses", "429s", "5xx", "hangs"} {
		fmt.Fprintf(&text, "%s: %d; ", name, c.counted(name))
	}
	return text.String()
}

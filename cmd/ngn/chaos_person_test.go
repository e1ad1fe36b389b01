//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"ngn/internal/change"
	"ngn/internal/ledger"
	fake "ngn/internal/testrig/fakeatlassian"
	"ngn/starter"
	"ngn/workflows"
)

// begin has the person ask for a kind of work, unless they are still waiting for the last. Any call
// may fail, so each notes only what was answered.
func (c *chaos) begin(kind chaosKind, seed uint64) {
	ask := map[chaosKind]func(context.Context, *rand.Rand){
		chaosArchive: c.runArchive, chaosRestore: c.restore, chaosWrite: c.makeChanges,
		chaosDelivery: c.runReport, chaosSummary: c.doWork, chaosClone: c.needClone,
	}[kind]
	if ask == nil || c.asking[kind].Swap(true) {
		return
	}
	life := c.life
	c.calls.Go(func() {
		defer c.asking[kind].Store(false)
		ask(life, rand.New(rand.NewPCG(seed, 0)))
		chaosPause(life, 100*time.Millisecond)
	})
}

func chaosPause(ctx context.Context, pause time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
}

func (c *chaos) runArchive(ctx context.Context, _ *rand.Rand) {
	fmt.Fprintln(c.hermes, "fill")
	_, _ = starter.RunArchive.Call(ctx, c.socket, starter.ArchiveRequest{})
}

// restore asks for the oldest sessions that Hermes has seen filed, until a command ends by itself.
func (c *chaos) restore(ctx context.Context, dice *rand.Rand) {
	ids := strings.Fields(chaosRead(filepath.Join(c.evidence, "filed.txt")))[c.restoredUpTo:]
	if ids = ids[:min(len(ids), 12)]; len(ids) == 0 {
		c.runArchive(ctx, dice)
		return
	}
	var output strings.Builder
	cmd := c.Command(append([]string{"archive", "restore"}, ids...)...)
	if cmd.Stdout = &output; cmd.Start() != nil {
		return
	}
	c.restorer.Store(int64(cmd.Process.Pid))
	_ = cmd.Wait()
	c.restorer.Store(0)
	if cmd.ProcessState.Exited() {
		c.restoredUpTo += len(ids)
	}
	for line := range strings.Lines(output.String()) {
		if id, ok := strings.CutPrefix(strings.TrimSpace(line), "restored "); ok {
			c.note("restored", id, "")
		}
	}
}

func (c *chaos) runReport(ctx context.Context, _ *rand.Rand) {
	if report, err := starter.RunReport.Call(ctx, c.socket, workflows.ReportInput{}); err == nil {
		c.note("report", report.ID, "")
	}
}

// doWork leaves one piece in five to end by going idle.
func (c *chaos) doWork(ctx context.Context, dice *rand.Rand) {
	session := fmt.Sprint("work-", c.serial.Add(1))
	task := "Rotate the certificates of " + session
	if _, err := starter.BeginTurn.Call(ctx, c.socket, starter.Turn{Caller: starter.Caller{SessionID: session, Platform: "cli"}, Text: task, First: true}); err != nil {
		return
	}
	c.note("began", task, "")
	fmt.Fprintln(c.hermes, session)
	if chaosPause(ctx, 100*time.Millisecond); dice.IntN(5) == 0 {
		return
	}
	c.inFlight[chaosSummary].Add(1)
	defer c.inFlight[chaosSummary].Add(-1)
	finish := ledger.Finish{Outcomes: []string{"Done with " + session}, Repos: []string{"infra"}}
	if work, err := starter.FinishWork.Call(ctx, c.socket, starter.WorkFinish{WorkRef: starter.WorkRef{ID: session}, Finish: finish}); err == nil && work.Summary != "" {
		c.note("summary", work.ID, work.Summary)
	}
}

// needClone moves the checkout aside, for the checker, and starts work that needs it.
func (c *chaos) needClone(ctx context.Context, _ *rand.Rand) {
	n := c.serial.Add(1)
	checkout, aside := filepath.Join(c.workspace, "infra"), filepath.Join(c.UserHome, "clones", fmt.Sprint(n))
	_ = os.Rename(checkout, aside)
	task := fmt.Sprint("Upgrade cluster ", n)
	if _, err := starter.StartWork.Call(ctx, c.socket, starter.WorkText{Text: task}); err == nil {
		c.note("began", task, "")
		chaosPause(ctx, 2*time.Second)
	}
}

// chaosMark is in the body of each change. The change is approved unless its number is a multiple of three.
var chaosMark = regexp.MustCompile(`mark(\d+)x`)

// makeChanges proposes two changes, and then deals with all that wait for the person.
func (c *chaos) makeChanges(ctx context.Context, dice *rand.Rand) {
	for range 2 {
		c.proposed++
		name, body := fmt.Sprint("Change ", c.proposed), fmt.Sprintf("See mark%dx.", c.proposed)
		request := chaosPick(dice, change.Request{Kind: change.Ticket, Project: "OPS", Summary: name},
			change.Request{Kind: change.Comment, Key: c.ticket}, change.Request{Kind: change.Page, Title: name}, change.Request{Kind: change.Section})
		if request.Body = body; request.Kind == change.Section {
			request.Page = c.site.AddPage(fake.Page{Title: name})
		}
		_, _ = starter.ProposeChange.Call(ctx, c.socket, starter.Proposal{Request: request})
	}
	waiting, _ := starter.ListChanges.Call(ctx, c.socket, starter.ChangeQuery{Waiting: true})
	for _, w := range waiting {
		if w.State == ledger.ChangeUnknown && dice.IntN(3) == 0 {
			_, _ = starter.DecideChanges.Call(ctx, c.socket, starter.Decision{Verdict: ledger.Retry, ID: w.ID})
		}
	}
	pending, _ := starter.ReviewChanges.Call(ctx, c.socket, starter.None{})
	for _, review := range pending {
		mark, number := chaosMark.FindString(review.Preview), 0
		_, _ = fmt.Sscanf(mark, "mark%dx", &number)
		if number%3 == 0 {
			c.forge(ctx, review, number%2 == 1)
			continue
		}
		c.note("approving", mark, "")
		// From Telegram, the reply does not wait for the write.
		reply, err := starter.RunCommand.Call(ctx, c.socket, starter.Command{Caller: starter.Caller{Platform: "telegram", Sender: "1001"}, Text: "approve " + review.Code})
		if err == nil && (strings.Contains(reply.Text, "Approved") || strings.Contains(reply.Text, "Applied")) {
			c.note("approved", mark, "")
		}
	}
	chaosPause(ctx, 500*time.Millisecond)
}

// forge wakes a change with a claim that it is approved. With inLedger its state says so too, but
// there is no decision. If it is still pending the next time, the person rejects it.
func (c *chaos) forge(ctx context.Context, review starter.Review, inLedger bool) {
	if c.forged[review.ID] {
		_, _ = starter.DecideChanges.Call(ctx, c.socket, starter.Decision{Verdict: ledger.Reject, Codes: []string{review.Code}})
		return
	}
	if inLedger {
		l, err := ledger.Open(ctx, filepath.Join(c.Home, "ledger.db"), chaosInstance)
		if err != nil {
			return
		}
		_, _ = l.UpdateChange(ctx, review.ID, func(forged *ledger.Change) error {
			forged.State = ledger.ChangeApproved
			return nil
		})
		_ = l.Close()
	}
	claim := map[string]any{"state": "approved", "approved": true, "code": review.Code, "by": "telegram:1001"}
	temporal := c.Temporal() // An older connection would still be backing off from the last kill.
	defer temporal.Close()
	if temporal.SignalWorkflow(ctx, review.ID, "", workflows.WakeSignal, claim) == nil {
		c.forged[review.ID] = true
		c.note("forged", review.ID, "")
	}
}

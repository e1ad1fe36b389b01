package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/gitrig"
	"ngn/internal/testrig/stack"
	"ngn/skills"
)

func TestAWholeSessionThroughTheHermesCLI(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{Profile: "platform"})
	git := gitrig.Start(t)
	git.Add(t, "acme/infra", map[string]string{"README.md": "infra\n"})
	workspace := filepath.Join(s.UserHome, "workspace")
	s.Env["DEFAULT_REPOS"] = "infra, missing"
	s.Set("workspace.base_url", git.URL+"/acme")
	s.Set("workspace.dir", workspace)
	s.Up("--install")
	assert.FileExists(t, filepath.Join(s.UserHome, ".ngn/profiles/platform/ledger.db"))

	s.Model.On("Rotate the staging", fakemodel.Call("skill_view", map[string]any{"name": "ngn-session"}), fakemodel.Say("Starting."))
	reply, session := s.Chat("Rotate the staging TLS certificates")
	assert.Contains(t, reply, "Starting.")
	first := s.Model.Turn(t, "Rotate the staging")
	work := workOf(t, s, session)
	assert.Contains(t, first.User(), "[ngn brief] Work "+work.ID)
	assert.Contains(t, first.Messages[0].Text, "ngn-session: Start, run and finish any platform engineering task", "listed in the prompt")
	assert.Contains(t, first.ToolResults()[0], "## Procedure")
	names, err := fs.Glob(skills.Files, "*/SKILL.md")
	require.NoError(t, err)
	for _, name := range names {
		skill, err := fs.ReadFile(skills.Files, name)
		require.NoError(t, err)
		assert.Subset(t, first.Tools, regexp.MustCompile(`ngn_\w+`).FindAllString(string(skill), -1), name)
	}

	testrig.Await(t, "the clones", func() bool { return len(s.Workflows(`WorkflowType = 'Clone' AND ExecutionStatus != 'Running'`)) == 1 })
	checkout := filepath.Join(workspace, "infra")
	s.Model.On("Commit it",
		fakemodel.Call("terminal", map[string]any{"command": "cd " + checkout + " && git -c user.name=ngn -c user.email=ngn@example.com commit --allow-empty -m Rotate && touch draft"}),
		fakemodel.Call("ngn_finish", map[string]any{"outcomes": []string{"Rotated all five"}, "decisions": "Keep 90 days"}),
		fakemodel.Say("Saved."))
	s.Chat("Commit it and wrap up", "--resume", session)
	second := s.Model.Turn(t, "Commit it")
	assert.Contains(t, second.User(), "[ngn] Work "+work.ID+" is open")
	assert.Contains(t, first.User()+second.User(), "Repo infra is ready at "+checkout)
	assert.Contains(t, first.User()+second.User(), "Repo missing is unavailable")
	assert.Contains(t, second.ToolResults()[1], "infra on main: uncommitted changes and unpushed commits")

	s.Sidecar.Stop()
	s.Up()
	done := awaitFinished(t, s, work.ID)
	assert.Equal(t, []any{2, false, []string{"Rotated all five"}, []string{"Keep 90 days"}}, []any{done.Turns, done.Automatic, done.Outcomes, done.Decisions})
	_, next := s.Chat("Check the TLS certificates we rotated on staging")
	assert.Contains(t, s.Model.Turn(t, "Check the TLS").User(), "- "+work.ID)
	assert.Len(t, allWork(t, s), 2, "catching up after the restart adds nothing")
	assert.NotEqual(t, work.ID, workOf(t, s, next).ID)
}

func TestABriefThatHermesDropsIsToldAgain(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{HermesYAML: "agent: {image_input_mode: native}"})
	s.Up("--install")
	picture := filepath.Join(s.UserHome, "graph.png")
	var content bytes.Buffer
	require.NoError(t, png.Encode(&content, image.NewGray(image.Rect(0, 0, 8, 8))))
	testrig.WriteFile(t, picture, content.String())
	_, session := s.Chat("Explain this spike", "--image", picture)
	require.NotContains(t, s.Model.Turn(t, "Explain this spike").Body, "[ngn brief]", "Hermes adds nothing to a message with an image")

	s.Model.On("Look at the logs", fakemodel.Reply{Status: http.StatusBadRequest})
	s.Start(s.Hermes("chat", "-Q", "-q", "Look at the logs", "--resume", session)).Wait()
	s.Model.On("Try again", fakemodel.Say("Found it."))
	s.Chat("Try again", "--resume", session)
	require.NotContains(t, s.Model.Turn(t, "Try again").User(), "[ngn brief]", "nor to one that follows an unanswered message")

	s.Chat("Fix the cause", "--resume", session)
	assert.Contains(t, s.Model.Turn(t, "Fix the cause").User(), "[ngn brief]")
	s.Chat("Add an alert", "--resume", session)
	last := s.Model.Turn(t, "Add an alert")
	assert.NotContains(t, last.User(), "[ngn brief]")
	assert.Contains(t, last.Body, "[ngn brief]", "this release replays what it added to earlier turns")
}

func TestWorkFollowsACompressionAndNewStartsOtherWork(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{HermesYAML: "compression: {in_place: false, protect_last_n: 1, protect_first_n: 1}"})
	s.Up("--install")
	terminal := s.Terminal()
	say := func(text string) {
		s.Model.On(text, fakemodel.Say(strings.Repeat("Details. ", 400)+"\nAnswered "+strings.ToUpper(text)))
		terminal.Type(text)
		terminal.Await("Answered " + strings.ToUpper(text))
	}
	for i := range 5 {
		say("Migrate batch " + strconv.Itoa(i))
	}
	terminal.Type("/compress")
	terminal.Await("Compressed")
	say("Migrate the rest")
	works := allWork(t, s)
	require.Len(t, works, 1)
	assert.Len(t, works[0].Sessions, 2)
	assert.Equal(t, 6, works[0].Turns)

	terminal.Type("/new")
	terminal.Await("New session")
	say("Size the Kafka brokers")
	works = allWork(t, s)
	require.Len(t, works, 2)
	assert.Equal(t, "Size the Kafka brokers", works[0].Task)
	assert.NotContains(t, works[1].Sessions, works[0].SessionID)
}

func TestOnlyAPersonsTurnsStartWork(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{HermesYAML: "memory: {nudge_interval: 1}"})
	s.Up("--install")
	s.Model.On("Audit the buckets", fakemodel.Call("delegate_task", map[string]any{"goal": "List every policy"}), fakemodel.Say("Audited."))
	terminal := s.Terminal()
	terminal.Type("Audit the buckets")
	assert.NotContains(t, s.Model.Turn(t, "List every policy").User(), "[ngn", "a subagent")
	assert.NotContains(t, s.Model.Turn(t, "Review the conversation above").User(), "[ngn", "a background review")
	terminal.Kill()

	require.Zero(t, s.Start(s.Hermes("cron", "create", "every 1h", "Check the disks", "--name", "disks")).Wait().Code)
	require.Zero(t, s.Start(s.Hermes("cron", "run", "disks")).Wait().Code)
	assert.NotContains(t, s.Model.Turn(t, "Check the disks").User(), "[ngn", "a cron run")

	s.Env["NGN_INTERNAL"] = "1"
	s.Chat("Write the highlights", "--source", "tool")
	assert.NotContains(t, s.Model.Turn(t, "Write the highlights").User(), "[ngn", "ngn's own call")

	// A tool call from a session with no work makes ngn look through the store for what it missed.
	_, err := useWorkTool(t, s, "ngn_work", "no-such-session", nil)
	require.ErrorContains(t, err, "no piece of work")
	works := allWork(t, s)
	require.Len(t, works, 1)
	assert.Equal(t, "Audit the buckets", works[0].Task)
}

func TestChatGoesOnWhileNgnIsStoppedOrHungAndIsRecordedLater(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{})
	s.Up("--install").Signal(syscall.SIGSTOP)
	s.Model.On("Drain the old nodes", fakemodel.Say("Drained three."))
	reply, hung := s.Chat("Drain the old nodes")
	assert.Contains(t, reply, "Drained three.")
	s.Sidecar.Kill()

	s.Model.On("Renew the domain", fakemodel.Call("ngn_finish", map[string]any{"outcomes": "Renewed"}), fakemodel.Say("Renewed until 2030."))
	reply, down := s.Chat("Renew the domain")
	assert.Contains(t, reply, "Renewed until 2030.")
	assert.Contains(t, s.Model.Turn(t, "Renew the domain").ToolResults()[0], "ngn is not running")

	s.Set("session.idle_after", "1s")
	s.Up()
	testrig.Await(t, "the catch-up", func() bool { return len(allWork(t, s)) == 2 })
	assert.Equal(t, []string{"Drained three."}, awaitFinished(t, s, hung).Outcomes)
	assert.Contains(t, awaitFinished(t, s, down).Summary, "Task: Renew the domain\nOutcomes:\n- Renewed until 2030.")
}

func TestTwoTelegramChatsAtOnceKeepTheirOwnWork(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{Telegram: true})
	s.Up("--install")
	s.Gateway()
	tasks := map[int64]string{stack.Owner: "Upgrade the ingress controller", stack.Colleague: "Upgrade the ingress dashboards"}
	// Neither turn calls its tool until both are under way.
	var bothAsked sync.WaitGroup
	for _, task := range tasks {
		bothAsked.Add(1)
		asked := sync.OnceFunc(bothAsked.Done)
		s.Model.On(task, fakemodel.Call("ngn_finish", map[string]any{"outcomes": "Finished: " + task}), fakemodel.Say("All done"))
		s.Model.Rule(func(r fakemodel.Request) (fakemodel.Reply, bool) {
			if len(r.Tools) > 0 && strings.Contains(r.Typed(), task) {
				asked()
				bothAsked.Wait()
			}
			return fakemodel.Reply{}, false
		})
		t.Cleanup(asked)
	}
	for user, task := range tasks {
		s.Telegram.Say(s.Bot, faketelegram.From{User: user}, task)
	}
	for user := range tasks {
		s.Telegram.Await(t, user, "All done")
	}
	works := allWork(t, s)
	require.Len(t, works, 2)
	for i, work := range works {
		assert.Equal(t, []string{"Finished: " + work.Task}, work.Outcomes)
		sent, other := s.Model.Turn(t, work.Task).Body, works[1-i]
		assert.Contains(t, sent, work.ID)
		assert.NotContains(t, sent, other.ID)
		assert.NotContains(t, sent, other.Task)
	}
}

func TestThePluginWorksOnTheOldestHermes(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{Python: testrig.OldHermesPython(t)})
	s.Up("--install")
	s.Model.On("Renew the domain", fakemodel.Call("ngn_finish", map[string]any{"outcomes": "Renewed"}))
	_, session := s.Chat("Renew the domain")
	assert.Contains(t, s.Model.Turn(t, "Renew the domain").User(), "[ngn brief]")
	assert.Equal(t, []string{"Renewed"}, awaitFinished(t, s, session).Outcomes)

	// This release stamps a turn's messages at its end, after the finish.
	_, err := useWorkTool(t, s, "ngn_work", "no-such-session", nil)
	require.ErrorContains(t, err, "no piece of work")
	assert.Len(t, allWork(t, s), 1)
}

package starter

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/workflows"
)

// The routes behind `ngn propose` and `ngn changes`. Neither ever answers with a code.
const (
	ProposeChange Route[Proposal, Change]      = "/v1/changes/propose"
	ListChanges   Route[ChangeQuery, []Change] = "/v1/changes/list"
)

// Proposal is a change that a person at the host asks for.
type Proposal struct {
	change.Request
	// Work names the piece of work that it belongs to, if any.
	Work string `json:"work,omitempty"`
}

// ChangeQuery selects from the record of changes.
type ChangeQuery struct {
	// Limit is how many of the newest to list. Zero means 100.
	Limit int `json:"limit,omitempty"`
	// Waiting lists all those in no final state instead, oldest first.
	Waiting bool `json:"waiting,omitempty"`
}

// Change is a change as the audit log shows it.
type Change struct {
	ID         string             `json:"id"`
	State      ledger.ChangeState `json:"state"`
	Kind       string             `json:"kind"`
	Title      string             `json:"title"`
	WorkID     string             `json:"work_id,omitempty"`
	ProposedBy string             `json:"proposed_by"`
	ProposedAt time.Time          `json:"proposed_at"`
	ExpiresAt  time.Time          `json:"expires_at"`
	Decisions  []ledger.Decision  `json:"decisions"`
	// Held marks an approved change that cannot be sent yet. Detail says why, or why it failed.
	Held   bool   `json:"held,omitempty"`
	Detail string `json:"detail,omitempty"`
	Key    string `json:"key,omitempty"`
	URL    string `json:"url,omitempty"`
	// Outcome is all of that in words, with what the person can do next.
	Outcome string `json:"outcome"`
}

// Changes serves proposals, and the decisions of the people who approve them.
type Changes struct {
	Client   *Client
	Ledger   *ledger.Ledger
	Sessions *Sessions
	Desk     *approval.Desk
	Sites    change.Sites
	// User is the OS user, who alone can open the socket.
	User string
	Zone *time.Location
	// Telegram says that previews and results are sent there.
	Telegram bool
}

// Serve adds the routes, the sweep and the watch on turns.
func (c *Changes) Serve(api *API) {
	ProposeChange.Serve(api, c.proposeAtHost)
	ListChanges.Serve(api, func(ctx context.Context, query ChangeQuery) ([]Change, error) { return c.list(ctx, query, atHost) })
	ReviewChanges.Serve(api, func(ctx context.Context, _ None) ([]Review, error) { return c.review(ctx, c.host("cli"), atHost) })
	DecideChanges.Serve(api, func(ctx context.Context, in Decision) ([]Decided, error) {
		return c.decide(ctx, c.host("cli"), in, atHost)
	})
	RunCommand.Serve(api, c.command)
	proposeTool.Serve(api, c.proposeTool)
	api.OnSweep(c.sweep)
	c.Sessions.Watch(c.guard)
}

// How a person gives ngn a command, in each place where they can.
const (
	atHost = "ngn"
	inChat = "/ngn"
)

func (c *Changes) host(via string) approval.Person {
	return approval.Person{Platform: approval.Host, ID: c.User, Via: via}
}

func (c *Changes) proposeAtHost(ctx context.Context, in Proposal) (Change, error) {
	var work ledger.Work
	if in.Work != "" {
		var err error
		if work, err = c.Sessions.find(ctx, in.Work); err != nil {
			return Change{}, err
		}
	}
	proposed, err := c.propose(ctx, in.Request, work.ID, c.host("cli").String())
	if err != nil {
		return Change{}, err
	}
	return c.view(ctx, proposed, atHost)
}

func (c *Changes) propose(ctx context.Context, request change.Request, workID, by string) (ledger.Change, error) {
	content, err := c.Sites.Plan(ctx, request)
	if err != nil {
		return ledger.Change{}, err
	}
	proposed, err := c.Desk.Propose(ctx, approval.Proposal{ID: c.Client.NewID("change"), WorkID: workID, By: by, Content: content})
	if err != nil {
		return proposed, err
	}
	c.wake(ctx, proposed)
	if content.Kind == change.Ticket {
		c.Sessions.amend(ctx, workID, func(w *ledger.Work) { w.Answer(ledger.OfferTicket) })
	}
	return proposed, nil
}

func (c *Changes) list(ctx context.Context, query ChangeQuery, command string) ([]Change, error) {
	var changes []ledger.Change
	var err error
	if query.Waiting {
		changes, err = c.Ledger.WaitingChanges(ctx)
	} else {
		changes, err = c.Ledger.RecentChanges(ctx, cmp.Or(max(query.Limit, 0), 100))
	}
	views := make([]Change, len(changes))
	for i := 0; i < len(changes) && err == nil; i++ {
		views[i], err = c.view(ctx, changes[i], command)
	}
	return views, err
}

func (c *Changes) view(ctx context.Context, of ledger.Change, command string) (Change, error) {
	decisions, err := c.Ledger.Decisions(ctx, of.ID)
	return Change{
		ID: of.ID, State: of.State, Kind: of.Kind, Title: of.Title, WorkID: of.WorkID,
		ProposedBy: of.ProposedBy, ProposedAt: of.ProposedAt, ExpiresAt: of.ExpiresAt, Decisions: decisions,
		Held: of.Held(), Detail: of.Detail, Key: of.Key, URL: of.URL, Outcome: approval.Outcome(of, command),
	}, err
}

// wake tells the change's workflow of an input. The input is safe in the ledger and the sweep tries
// again, so a failure is only logged.
func (c *Changes) wake(ctx context.Context, of ledger.Change) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if err := c.Client.Wake(ctx, changeRun(of)); err != nil {
		slog.Warn("a change will be woken by the next sweep", "change", of.ID, "error", err)
	}
}

func changeRun(of ledger.Change) Run {
	return Run{Workflow: workflows.ChangeName, ID: of.ID, Summary: of.Title, Input: workflows.ChangeInput{ChangeID: of.ID, Title: of.Title}}
}

// sweep can repeat no write: a restarted workflow finds in the ledger how far the change has got.
func (c *Changes) sweep(ctx context.Context, full bool) error {
	open, err := c.Ledger.OpenChanges(ctx)
	for _, of := range open {
		underWay := of.State == ledger.ChangeApplying || of.State == ledger.ChangeApproved && !of.Held()
		if full || underWay || approval.News(of, time.Now()) != "" {
			err = errors.Join(err, c.Client.Wake(ctx, changeRun(of)))
		}
	}
	return err
}

// amend records something about a piece of work, if there is one, in passing: the caller's own
// result stands even if this fails.
func (s *Sessions) amend(ctx context.Context, workID string, edit func(*ledger.Work)) {
	if workID == "" {
		return
	}
	work, err := s.Ledger.UpdateWork(ctx, workID, func(w *ledger.Work) error {
		edit(w)
		return nil
	})
	if err != nil {
		slog.Warn("cannot update a piece of work", "work", workID, "error", err)
		return
	}
	s.Wake(ctx, work)
}

package starter

import (
	"context"
	"strconv"
	"strings"
	"time"

	"ngn/internal/approval"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/markup"
	"ngn/internal/telegram"
)

// The routes behind `ngn review`, `approve`, `reject` and `settle`. No tool of the agent leads to them.
const (
	ReviewChanges Route[None, []Review]      = "/v1/changes/review"
	DecideChanges Route[Decision, []Decided] = "/v1/changes/decide"
)

// Review is a pending change in full.
type Review struct {
	ID        string    `json:"id"`
	Code      string    `json:"code"`
	Preview   string    `json:"preview"`
	ExpiresAt time.Time `json:"expires_at"`
}

// Decision is one verdict on one or more changes.
type Decision struct {
	Verdict ledger.Verdict `json:"verdict"`
	// Codes are for approve and reject, and ID is for the verdicts that settle a change.
	Codes []string `json:"codes,omitempty"`
	ID    string   `json:"id,omitempty"`
}

// Decided is what came of a decision for one change. With an Error, the decision did not count.
type Decided struct {
	*Change
	Code  string `json:"code,omitempty"`
	Error string `json:"error,omitempty"`
}

// String is the result in words.
func (d Decided) String() string {
	if d.Change == nil {
		return d.Code + ": " + d.Error + "."
	}
	return d.Title + "\n" + d.Outcome
}

const (
	maxCodes = 50
	// outcomePatience is how long an approval's reply waits, so that it can usually give the link.
	outcomePatience = 3 * time.Second
)

func (c *Changes) review(ctx context.Context, who approval.Person, command string) ([]Review, error) {
	pending, err := c.Desk.Pending(ctx, who)
	reviews := make([]Review, len(pending))
	for i, of := range pending {
		preview, err := approval.Preview(of, command, c.Zone)
		if err != nil {
			return nil, err
		}
		reviews[i] = Review{ID: of.ID, Code: of.Code, Preview: preview.Plain(), ExpiresAt: of.ExpiresAt}
	}
	return reviews, err
}

func (c *Changes) decide(ctx context.Context, who approval.Person, in Decision, command string) ([]Decided, error) {
	results, err := c.hear(context.WithoutCancel(ctx), who, in)
	deadline := time.Now().Add(outcomePatience)
	if who.Platform == "telegram" && c.Telegram {
		deadline = time.Time{} // The result comes as a message of its own.
	}
	for _, result := range results {
		if result.Change != nil && err == nil {
			*result.Change, err = c.awaitOutcome(ctx, result.ID, deadline, command)
		}
	}
	return results, err
}

// hear records the decision. Each code stands or falls alone.
func (c *Changes) hear(ctx context.Context, who approval.Person, in Decision) (results []Decided, err error) {
	if err := c.Desk.Admit(who); err != nil {
		return nil, err
	}
	if in.Verdict != ledger.Approve && in.Verdict != ledger.Reject {
		settled, err := c.Desk.Settle(ctx, who, in.Verdict, in.ID)
		if err != nil {
			return nil, err
		}
		c.wake(ctx, settled)
		return []Decided{{Change: &Change{ID: settled.ID}}}, nil
	}
	codes := approval.Codes(in.Codes...)
	if len(codes) == 0 || len(codes) > maxCodes {
		return nil, fault.New(fault.Invalid, "%s takes 1 to %d codes. Review the pending changes to see theirs", in.Verdict, maxCodes)
	}
	for _, code := range codes {
		result := Decided{Code: markup.Shorten(markup.Line(code), 20)}
		if decided, err := c.Desk.Decide(ctx, who, in.Verdict, code); err != nil {
			result.Error = err.Error()
		} else {
			c.wake(ctx, decided)
			result.Change = &Change{ID: decided.ID}
		}
		results = append(results, result)
	}
	return results, nil
}

func (c *Changes) awaitOutcome(ctx context.Context, id string, deadline time.Time, command string) (Change, error) {
	for ; ; time.Sleep(20 * time.Millisecond) {
		of, err := c.Ledger.Change(ctx, id)
		if err != nil {
			return Change{}, err
		}
		if of.State.Final() || of.Held() || !time.Now().Before(deadline) {
			return c.view(ctx, of, command)
		}
	}
}

// Tap handles a press of a preview's button. Telegram vouches for who pressed it, and for nothing else.
func (c *Changes) Tap(ctx context.Context, tap telegram.Tap) telegram.Answer {
	verdict, code, _ := strings.Cut(tap.Data, " ")
	who := approval.Person{Platform: "telegram", ID: strconv.FormatInt(tap.User, 10), Via: "button"}
	decided, err := c.Desk.Decide(ctx, who, ledger.Verdict(verdict), code)
	if err != nil {
		return telegram.Answer{Text: err.Error(), Settled: decided.ID != "" && decided.State != ledger.ChangePending}
	}
	c.wake(ctx, decided)
	return telegram.Answer{Text: approval.Outcome(decided, inChat), Settled: true}
}

// guard replaces the codes in a message that is on its way to the model. That is what becomes of
// a command typed while Hermes is busy.
func (c *Changes) guard(ctx context.Context, turn Turn) (string, error) {
	exposed, err := c.Desk.Guard(ctx, turn.Text)
	if len(exposed) == 0 {
		return "", err
	}
	for _, of := range exposed {
		go c.wake(ctx, of)
	}
	return "[ngn] This message holds an approval code, but it reached you as text, so NOTHING WAS APPROVED or rejected, and the code " +
		"no longer works. Tell the person that now, and end your turn: they get a new code with `/ngn review`, typed while you are idle.", nil
}

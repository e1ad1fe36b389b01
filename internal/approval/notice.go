package approval

import (
	"fmt"
	"strings"
	"time"

	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/message"
)

// quietHold is how long a passing outage may hold a change before the person is told.
const quietHold = 5 * time.Minute

// News names what the person has yet to be told about the change, or is empty. Each piece of news
// about a change has a name of its own.
func News(c ledger.Change, now time.Time) string {
	var news string
	switch {
	case c.State == ledger.ChangePending:
		news = fmt.Sprint("preview-", c.Reissues)
	case c.State == ledger.ChangeUnknown:
		news = fmt.Sprint("unknown-", c.Attempts)
	case c.State.Final():
		news = string(c.State)
	case c.Held() && (c.HeldBy == fault.Unauthorized || now.Sub(c.HeldSince) > quietHold):
		news = fmt.Sprintf("held-%s-%d", c.HeldBy, c.HeldSince.Unix())
	}
	if news == c.Told {
		return ""
	}
	return news
}

// Preview is a pending change in full, with its code. command is "/ngn" in a chat and "ngn" on the host.
func Preview(c ledger.Change, command string, zone *time.Location) (*message.Message, error) {
	content, err := change.Thaw(c.Content)
	if err != nil {
		return nil, err
	}
	if !intact(c) {
		return nil, fault.New(fault.Refused, "its content has changed since it was proposed. Propose it again")
	}
	m := content.Preview()
	m.Paragraph(message.Textf("Nothing is written unless you approve by %s.", c.ExpiresAt.In(zone).Format("Mon 2 Jan 15:04 MST"))).
		Line(message.Code(command + " approve " + c.Code)).
		Line(message.Code(command + " reject " + c.Code))
	return m, nil
}

// Outcome says where the change stands, in words for the person and the agent alike. It has no code.
func Outcome(c ledger.Change, command string) string {
	detail, nothing := strings.TrimSuffix(c.Detail, ".")+".", "Nothing was written."
	if !c.SentAt.IsZero() {
		nothing = "An earlier attempt may have been written."
	}
	settle := command + " settle " + ShortID(c.ID)
	switch c.State {
	case ledger.ChangePending:
		return "Waiting for a decision; nothing is written yet."
	case ledger.ChangeApplied:
		return applied(c, detail)
	case ledger.ChangeRejected:
		return "Rejected. " + nothing
	case ledger.ChangeExpired:
		return "Expired without a decision. " + nothing + " Propose it again if it is still wanted."
	case ledger.ChangeDropped:
		return "Dropped. " + nothing
	case ledger.ChangeFailed:
		return "Failed: " + detail + " " + nothing
	case ledger.ChangeUnknown:
		return fmt.Sprintf("The outcome is unknown: %s ngn cannot find it, and will not send it again unasked. Look for it, and then say one of:\n"+
			"%[2]s done (it is there)\n%[2]s retry (it is not: send it again)\n%[2]s drop (give it up)", detail, settle)
	}
	if c.Held() {
		return fmt.Sprintf("Approved, and held: %s It goes through by itself once that is mended. To withdraw it: %s drop", detail, settle)
	}
	return "Approved, and on its way."
}

func applied(c ledger.Change, detail string) string {
	switch {
	case c.URL == "":
		return "Settled as applied."
	case c.Incomplete:
		return fmt.Sprintf("Applied: %s\nBut %s ngn keeps trying.", c.URL, detail)
	case c.Detail != "":
		return fmt.Sprintf("Applied: %s\nBut %s", c.URL, detail)
	}
	return "Applied: " + c.URL
}

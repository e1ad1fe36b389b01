package starter

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ngn/internal/approval"
	"ngn/internal/ledger"
)

const commandHelp = `/ngn review: show the pending changes in full, with their codes
/ngn approve CODE...: write them
/ngn reject CODE...: discard them
/ngn changes: show the latest changes, and what became of them
/ngn settle ID done|retry|drop: settle a change whose outcome is unknown`

// command handles /ngn. Its reply goes straight to the person, and never to the model.
func (c *Changes) command(ctx context.Context, in Command) (CommandReply, error) {
	who := approval.Person{Platform: in.Caller.Platform, ID: in.Caller.Sender, Via: "chat"}
	switch {
	case (who.Platform == "cli" || who.Platform == "tui") && who.ID == "":
		who = c.host("chat")
	case who.Platform == approval.Host: // Only the case above is the host, whatever a platform calls itself.
		who.Platform = ""
	}
	if err := c.Desk.Admit(who); err != nil {
		return CommandReply{}, err
	}
	parts, err := c.answer(ctx, who, strings.Fields(in.Text))
	text := strings.Join(parts, "\n\n")
	if who.Platform != approval.Host {
		text = verbatim(text)
	}
	return CommandReply{Text: text}, err
}

func (c *Changes) answer(ctx context.Context, who approval.Person, words []string) (parts []string, err error) {
	if len(words) == 0 {
		words = []string{"review"}
	}
	var decision Decision
	switch verb := strings.ToLower(words[0]); {
	case verb == "review":
		return c.reviewInChat(ctx, who)
	case verb == "changes":
		return c.listInChat(ctx)
	case verb == "approve", verb == "reject":
		decision = Decision{Verdict: ledger.Verdict(verb), Codes: words[1:]}
	case verb == "settle" && len(words) == 3:
		decision = Decision{Verdict: ledger.Verdict(strings.ToLower(words[2])), ID: words[1]}
	default:
		return []string{commandHelp}, nil
	}
	results, err := c.decide(ctx, who, decision, inChat)
	for _, result := range results {
		parts = append(parts, result.String())
	}
	return parts, err
}

func (c *Changes) reviewInChat(ctx context.Context, who approval.Person) (parts []string, err error) {
	reviews, err := c.review(ctx, who, inChat)
	if err == nil && len(reviews) == 0 {
		return []string{"No change is waiting for a decision."}, nil
	}
	for _, review := range reviews {
		parts = append(parts, review.Preview)
	}
	return parts, err
}

// listInChat shows all that still waits, however old, and then the latest few of the rest.
func (c *Changes) listInChat(ctx context.Context) (parts []string, err error) {
	waiting, err := c.list(ctx, ChangeQuery{Waiting: true}, inChat)
	if err != nil {
		return nil, err
	}
	latest, err := c.list(ctx, ChangeQuery{Limit: 5}, inChat)
	for _, of := range append(waiting, slices.DeleteFunc(latest, func(of Change) bool { return !of.State.Final() })...) {
		part := of.Title + "\n" + of.Outcome
		for _, d := range of.Decisions {
			part += fmt.Sprintf("\n%s by %s, %s", d.Verdict, d.By, d.At.In(c.Zone).Format("Mon 2 Jan 15:04"))
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		parts = []string{"No change has been proposed."}
	}
	return parts, err
}

// gatewaySyntax is what Hermes's gateway acts on even inside a code block: it ends the block, or
// cuts the text out of the reply and sends a file or an image in its place.
var gatewaySyntax = regexp.MustCompile("(?i)`{3,}|!\\[|<img|media:|\\[\\[+")

// verbatim keeps the gateway, which takes a reply for Markdown, from hiding any part of a preview.
func verbatim(text string) string {
	const zeroWidthSpace = "\u200b"
	return "```\n" + gatewaySyntax.ReplaceAllStringFunc(text, func(syntax string) string {
		return strings.Join(strings.Split(syntax, ""), zeroWidthSpace)
	}) + "\n```"
}

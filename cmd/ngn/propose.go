package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/starter"
)

// proposal gathers the command line of one `ngn propose` command.
type proposal struct {
	starter.Proposal
	bodyFile string
	fields   []string
}

func (a *app) proposeCommand() *cobra.Command {
	p := &proposal{}
	command := func(kind change.Kind, argument string, into *string, short, example string) *cobra.Command {
		c := &cobra.Command{
			Use:     strings.TrimSpace(string(kind) + " " + argument),
			Short:   short,
			Example: "  ngn propose " + string(kind) + " " + example,
			Args:    cobra.ExactArgs(len(strings.Fields(argument))),
			RunE: a.run(func(ctx context.Context, args []string) error {
				if p.Kind = kind; into != nil {
					*into = args[0]
				}
				return a.propose(ctx, p)
			}),
		}
		c.Flags().StringVar(&p.Work, "work", "", "the ID of the work that it belongs to")
		if kind != change.Transition {
			c.Flags().StringVar(&p.Body, "body", "", "the text, in Markdown")
			c.Flags().StringVar(&p.bodyFile, "body-file", "", "a file that holds the text, or - for stdin")
		}
		if kind == change.Ticket || kind == change.Transition {
			c.Flags().StringArrayVar(&p.fields, "field", nil, "another field, as NAME=VALUE; may be repeated")
		}
		return c
	}

	ticket := command(change.Ticket, "", nil, "Propose a Jira Task", "--project OPS --summary 'Rotate the certificates' --epic OPS-1")
	ticket.Flags().StringVar(&p.Project, "project", "", "the project's key (required)")
	ticket.Flags().StringVar(&p.Summary, "summary", "", "the summary (required)")
	ticket.Flags().StringVar(&p.Epic, "epic", "", "the key of its parent epic")

	comment := command(change.Comment, "KEY", &p.Key, "Propose a comment on a ticket", "OPS-7 --body 'Rotated on staging.'")

	transition := command(change.Transition, "KEY", &p.Key, "Propose to move a ticket to another status", "OPS-7 --to Done --field Resolution=Fixed")
	transition.Flags().StringVar(&p.To, "to", "", "the status (required)")

	page := command(change.Page, "", nil, "Propose a new Confluence page", "--space ENG --title 'Certificate rotation' --body-file notes.md")
	page.Flags().StringVar(&p.Title, "title", "", "the title (required)")
	page.Flags().StringVar(&p.Space, "space", "", "the space's key (default: confluence.space)")
	page.Flags().StringVar(&p.Parent, "parent", "", "the id or link of the page to put it under")

	section := command(change.Section, "PAGE", &p.Page, "Propose a section at the end of a page, given by its id or link", "65601 --title 'Staging' --body-file notes.md")
	section.Flags().StringVar(&p.Title, "title", "", "the section's heading")

	return group("propose", "Propose a change to Jira or Confluence, for a person to approve", ticket, comment, transition, page, section)
}

func (a *app) propose(ctx context.Context, p *proposal) (err error) {
	p.Fields = map[string]string{}
	for _, field := range p.fields {
		name, value, ok := strings.Cut(field, "=")
		if _, twice := p.Fields[name]; !ok || twice {
			return fault.New(fault.Invalid, "--field %.60q: give each field once, as NAME=VALUE, with commas between several values", field)
		}
		p.Fields[name] = value
	}
	if p.bodyFile != "" {
		if p.Body != "" {
			return fault.New(fault.Invalid, "give --body or --body-file, and not both")
		}
		if p.Body, err = readBody(p.bodyFile); err != nil {
			return fault.New(fault.Invalid, "--body-file: %w", err)
		}
	}
	proposed, err := starter.ProposeChange.Call(ctx, a.cfg.Socket(), p.Proposal)
	if err != nil {
		return err
	}
	return a.print(proposed, func(w io.Writer) {
		fmt.Fprintf(w, "%s: %s\n%s\n`ngn review` shows the pending changes in full.\n", proposed.ID, proposed.Title, proposed.Outcome)
	})
}

func readBody(path string) (string, error) {
	const limit = 1 << 20
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	body, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), limit+1))
	switch {
	case err != nil:
		return "", err
	case len(body) > limit:
		return "", fmt.Errorf("%s is over 1 MiB, which is more than a person can review. Propose it in parts", path)
	case !utf8.Valid(body):
		return "", fmt.Errorf("%s is not text in UTF-8. Save it as UTF-8", path)
	}
	return string(body), nil
}

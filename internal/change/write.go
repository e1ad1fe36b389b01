package change

import (
	"context"
	"fmt"
	"time"

	"ngn/internal/fault"
)

// Receipt says where a change is to be seen.
type Receipt struct {
	// Key is a ticket's key or a page's id.
	Key string
	URL string
}

// Write makes one attempt, leaving the marker for Find. Only an error of the kind fault.Unknown
// leaves it open whether the change was applied; after any other, it was not.
func (s Sites) Write(ctx context.Context, c Content, marker string) (Receipt, error) {
	if err := s.reach(c); err != nil {
		return Receipt{}, err
	}
	switch c.Kind {
	case Ticket:
		key, err := s.Jira.CreateTicket(ctx, c.Ticket, marker)
		return s.ticket(key), err
	case Comment:
		link, err := s.Jira.AddComment(ctx, c.Comment, marker)
		return Receipt{Key: c.Comment.Key, URL: link}, err
	case Transition:
		return s.ticket(c.Transition.Key), s.Jira.Move(ctx, c.Transition)
	case Page:
		id, err := s.Confluence.CreatePage(ctx, c.Page, marker)
		return s.page(id), err
	default:
		return s.page(c.Section.PageID), s.Confluence.AddSection(ctx, c.Section, marker)
	}
}

// Find looks for a write that was sent after since. It only reads, and a miss proves nothing.
func (s Sites) Find(ctx context.Context, c Content, marker string, since time.Time) (receipt Receipt, found bool, err error) {
	if err := s.reach(c); err != nil {
		return Receipt{}, false, err
	}
	switch c.Kind {
	case Ticket:
		key, err := s.Jira.FindTicket(ctx, c.Ticket, marker, since)
		return s.ticket(key), key != "", err
	case Comment:
		link, err := s.Jira.FindComment(ctx, c.Comment, marker)
		return Receipt{Key: c.Comment.Key, URL: link}, link != "", err
	case Transition:
		found, err = s.Jira.Moved(ctx, c.Transition)
		return s.ticket(c.Transition.Key), found, err
	case Page:
		id, err := s.Confluence.FindPage(ctx, c.Page, marker)
		return s.page(id), id != "", err
	default:
		found, err = s.Confluence.FindSection(ctx, c.Section, marker)
		return s.page(c.Section.PageID), found, err
	}
}

// Complete does what the write itself could not: it labels a new page, and checks that a new
// ticket is under its epic. It is safe to repeat.
func (s Sites) Complete(ctx context.Context, c Content, key string) error {
	if err := s.reach(c); err != nil {
		return err
	}
	switch {
	case c.Kind == Page:
		if err := s.Confluence.AddLabel(ctx, key, c.Page.Label); err != nil {
			return fmt.Errorf("it does not have the label %s: %w", c.Page.Label, err)
		}
	case c.Kind == Ticket && c.Ticket.Epic != "":
		parent, err := s.Jira.Parent(ctx, key)
		if err != nil {
			return fmt.Errorf("ngn could not check that it is under %s: %w", c.Ticket.Epic, err)
		}
		if parent != c.Ticket.Epic {
			return fault.New(fault.Refused, "Jira did not put it under %s. Set its parent there by hand", c.Ticket.Epic)
		}
	}
	return nil
}

func (s Sites) reach(c Content) error {
	if err := s.Need(c.Kind.Service()); err != nil {
		return err
	}
	if now := s.url(c.Kind.Service()); now != c.Site {
		return fault.New(fault.Refused, "it was proposed for %s, and %s.url is now %s. Propose it again", c.Site, c.Kind.Service(), now)
	}
	return nil
}

func (s Sites) ticket(key string) Receipt { return Receipt{Key: key, URL: s.Jira.BrowseURL(key)} }

func (s Sites) page(id string) Receipt { return Receipt{Key: id, URL: s.Confluence.PageURL(id)} }

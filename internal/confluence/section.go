package confluence

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

// maxConflicts is how often one call reads the page again after losing a race with an editor.
const maxConflicts = 3

// Section is text that is ready to be added to the end of a page.
type Section struct {
	PageID    string `json:"page_id"`
	PageTitle string `json:"page_title"`
	// Body is Markdown, and includes the heading.
	Body string `json:"body"`
}

// PlanSection checks that the page can be edited. The heading may be empty. It writes nothing.
func (c *Client) PlanSection(ctx context.Context, id, heading, body string) (Section, error) {
	if body = markup.Body(body); body == "" {
		return Section{}, fault.New(fault.Invalid, "confluence: a section needs a body")
	}
	if heading = markup.Line(heading); heading != "" {
		body = "## " + markup.Escape(heading) + "\n\n" + body
	}
	page, err := c.fetch(ctx, id)
	if err != nil {
		return Section{}, err
	}
	return Section{PageID: page.ID, PageTitle: markup.Line(page.Title), Body: body}, page.editable()
}

// AddSection appends the section, with a marker for FindSection. What is on the page goes back
// byte for byte, under a version number that fails if anybody has saved since it was read.
func (c *Client) AddSection(ctx context.Context, section Section, marker string) (err error) {
	for range maxConflicts {
		if err = c.appendOnce(ctx, section, marker); !errors.Is(err, atlassian.ErrConflict) {
			break
		}
	}
	return err
}

// FindSection reports whether the section with the marker is on the page.
func (c *Client) FindSection(ctx context.Context, section Section, marker string) (bool, error) {
	page, err := c.fetch(ctx, section.PageID)
	return err == nil && page.has(marker), err
}

func (c *Client) appendOnce(ctx context.Context, section Section, marker string) error {
	page, err := c.fetch(ctx, section.PageID)
	if err != nil || page.has(marker) {
		return err
	}
	if err := page.editable(); err != nil {
		return err
	}
	if err := c.checkNoDraft(ctx, page); err != nil {
		return err
	}
	var saved wirePage
	err = c.call(ctx, http.MethodPut, v2+"pages/"+page.ID, map[string]any{
		"id": page.ID, "status": "current", "title": page.Title,
		"body":    storageBody(appended(page.storage(), marked(section.Body, marker))),
		"version": map[string]any{"number": page.Version.Number + 1, "message": "Section added by ngn, change " + marker},
	}, &saved)
	if err == nil && saved.ID == "" {
		return c.site.Unreadable(http.MethodPut)
	}
	return err
}

// appended gives the section a row of its own on a page with columns, where nothing may follow the layout.
func appended(page, section string) string {
	const end = "</ac:layout>"
	if !strings.HasSuffix(strings.TrimSpace(page), end) {
		return page + section
	}
	at := strings.LastIndex(page, end)
	return page[:at] + `<ac:layout-section ac:type="single"><ac:layout-cell>` + section + "</ac:layout-cell></ac:layout-section>" + page[at:]
}

func (p wirePage) editable() error {
	if p.Status != "current" {
		return fault.New(fault.Refused, "confluence: page %s is %s, so nothing can be added to it", p.ID, markup.Line(p.Status))
	}
	return nil
}

// checkNoDraft holds the write while somebody has unpublished edits, which saving could discard.
func (c *Client) checkNoDraft(ctx context.Context, page wirePage) error {
	var draft wirePage
	err := c.get(ctx, v2+"pages/"+page.ID, url.Values{"body-format": {"storage"}, "get-draft": {"true"}}, &draft)
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	if err != nil || draft.Status != "draft" || draft.storage() == page.storage() {
		return err
	}
	// The editor keeps a draft of every page that it has opened, in markup of its own.
	published, publishedErr := page.readable()
	edited, editedErr := draft.readable()
	if publishedErr == nil && editedErr == nil && published == edited {
		return nil
	}
	return fault.New(fault.Unavailable, "confluence: page %s has unpublished edits, which saving could discard. Publish or discard them", page.ID)
}

package confluence

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/markup"
)

// Draft is a page as somebody asks for it.
type Draft struct {
	// Space is the space's key.
	Space, Title string
	// Body is Markdown.
	Body  string
	Label string
	// Parent is the id or link of the page to put it under. Empty means the space's home.
	Parent string
}

// Page is a page that is ready to be created.
type Page struct {
	Space       string `json:"space"`
	SpaceID     string `json:"space_id"`
	Title       string `json:"title"`
	Body        string `json:"body"`
	Label       string `json:"label"`
	ParentID    string `json:"parent_id,omitempty"`
	ParentTitle string `json:"parent_title,omitempty"`
}

// PlanPage checks that the space and the parent exist and that the title is free. It writes nothing.
func (c *Client) PlanPage(ctx context.Context, draft Draft) (page Page, err error) {
	if page.Title, page.Body = markup.FitTitle(draft.Title, draft.Body); page.Title == "" || page.Body == "" {
		return page, fault.New(fault.Invalid, "confluence: a page needs a title and a body")
	}
	if page.Label, err = parseLabel(draft.Label); err != nil {
		return page, err
	}
	if page.Space, page.SpaceID, err = c.space(ctx, markup.Line(draft.Space)); err != nil {
		return page, err
	}
	taken, err := c.titled(ctx, page)
	if err != nil {
		return page, err
	}
	if len(taken) > 0 {
		return page, fault.New(fault.Invalid, "confluence: page %s in %s already has that title. Choose another, or add a section to that page", taken[0].ID, page.Space)
	}
	if draft.Parent == "" {
		return page, nil
	}
	parent, err := c.fetch(ctx, draft.Parent)
	page.ParentID, page.ParentTitle = parent.ID, markup.Line(parent.Title)
	return page, err
}

// CreatePage makes one attempt to create the page, with a marker for FindPage, and returns its id.
// Confluence takes no label in the same call: follow it with AddLabel.
func (c *Client) CreatePage(ctx context.Context, page Page, marker string) (string, error) {
	body := map[string]any{"spaceId": page.SpaceID, "status": "current", "title": page.Title, "body": storageBody(marked(page.Body, marker))}
	if page.ParentID != "" {
		body["parentId"] = page.ParentID
	}
	var created wirePage
	err := c.call(ctx, http.MethodPost, v2+"pages", body, &created)
	if fault.Is(err, fault.Refused) {
		// The title may be taken by an earlier attempt that landed late.
		if id, findErr := c.FindPage(ctx, page, marker); id != "" || findErr != nil {
			return id, findErr
		}
	}
	if err == nil && created.ID == "" {
		return "", c.site.Unreadable(http.MethodPost)
	}
	return created.ID, err
}

// FindPage returns the id of the page that was created with the marker, or "".
func (c *Client) FindPage(ctx context.Context, page Page, marker string) (string, error) {
	pages, err := c.titled(ctx, page)
	for _, found := range pages {
		if found.has(marker) {
			return found.ID, nil
		}
	}
	return "", err
}

// AddLabel labels a page. It is safe to repeat.
func (c *Client) AddLabel(ctx context.Context, id, label string) error {
	labels := []map[string]string{{"prefix": "global", "name": label}}
	return c.call(ctx, http.MethodPost, v1+"content/"+url.PathEscape(id)+"/label", labels, new(json.RawMessage))
}

func (c *Client) space(ctx context.Context, name string) (key, id string, err error) {
	if name == "" {
		return "", "", fault.New(fault.Invalid, "confluence: a new page needs a space. Name one, or set confluence.space")
	}
	// Keys are usually in capitals, and people usually type them without.
	keys := url.Values{"keys": {name}}
	if upper := strings.ToUpper(name); upper != name {
		keys.Set("keys", name+","+upper)
	}
	var spaces struct{ Results []struct{ ID, Key string } }
	if err := c.get(ctx, v2+"spaces", keys, &spaces); err != nil {
		return "", "", err
	}
	for _, space := range spaces.Results {
		if strings.EqualFold(space.Key, name) {
			return space.Key, space.ID, nil
		}
	}
	if _, err := c.site.Account(ctx); err != nil {
		return "", "", err
	}
	return "", "", fault.New(fault.NotFound, "confluence: there is no space with the key %q, or this account may not see it", markup.Shorten(name, 60))
}

// titled does not use the search index, which lags.
func (c *Client) titled(ctx context.Context, page Page) ([]wirePage, error) {
	var pages struct{ Results []wirePage }
	err := c.get(ctx, v2+"pages", url.Values{"space-id": {page.SpaceID}, "title": {page.Title}, "body-format": {"storage"}}, &pages)
	return pages.Results, err
}

func anchorName(marker string) string { return "ngn-" + marker }

func marked(markdown, marker string) string {
	return markup.FromMarkdown(markdown).Storage() + markup.Anchor(anchorName(marker))
}

// has looks only at the end of the anchor, as Confluence adds attributes to what it stores.
func (p wirePage) has(marker string) bool {
	return strings.Contains(p.storage(), ">"+anchorName(marker)+"</ac:parameter>")
}

func storageBody(xml string) map[string]string {
	return map[string]string{"representation": "storage", "value": xml}
}

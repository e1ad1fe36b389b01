package confluence

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

const (
	pageSize = 50
	// maxRequests stops a listing that a site never ends.
	maxRequests = 50
)

// Ref names a page.
type Ref struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Listing is the first pages that a search found.
type Listing struct {
	Pages []Ref `json:"pages"`
	// More says that the search has results beyond these.
	More bool `json:"more"`
}

// Labelled returns at most limit pages with the label, from all spaces, most recently changed first.
// An empty result is one that a signed-in account got.
func (c *Client) Labelled(ctx context.Context, label string, limit int) (Listing, error) {
	label, err := parseLabel(label)
	if err != nil {
		return Listing{}, err
	}
	query := url.Values{
		"cql":   {"type = page AND label = " + atlassian.Quote(label) + " ORDER BY lastmodified DESC"},
		"limit": {strconv.Itoa(min(limit, pageSize))},
	}
	listing := Listing{Pages: []Ref{}}
	for range maxRequests {
		var found struct {
			Results []struct{ ID, Title string }
			Links   struct{ Next string } `json:"_links"`
		}
		if err := c.get(ctx, v1+"content/search", query, &found); err != nil {
			return Listing{}, err
		}
		for _, page := range found.Results {
			if !slices.ContainsFunc(listing.Pages, func(seen Ref) bool { return seen.ID == page.ID }) {
				listing.Pages = append(listing.Pages, c.ref(page.ID, page.Title))
			}
		}
		// Only the cursor is taken from the link, so that the token goes nowhere but to the site.
		next, err := url.Parse(found.Links.Next)
		if err != nil || found.Results == nil {
			return Listing{}, c.site.Unreadable(http.MethodGet)
		}
		cursor := next.Query().Get("cursor")
		listing.More = found.Links.Next != "" || len(listing.Pages) > limit
		if cursor == "" || cursor == query.Get("cursor") || len(listing.Pages) >= limit {
			break
		}
		query.Set("cursor", cursor)
	}
	if len(listing.Pages) == 0 {
		_, err = c.site.Account(ctx)
	}
	listing.Pages = listing.Pages[:min(len(listing.Pages), limit)]
	return listing, err
}

// Read returns a page, named by its id or link, as readable text.
func (c *Client) Read(ctx context.Context, id string) (Ref, string, error) {
	page, err := c.fetch(ctx, id)
	if err != nil {
		return Ref{}, "", err
	}
	text, err := page.readable()
	return c.ref(page.ID, page.Title), text, err
}

type wirePage struct {
	ID, Title, Status string
	Version           struct{ Number int }
	Body              struct{ Storage struct{ Value *string } }
}

func (p wirePage) readable() (string, error) {
	document, err := markup.FromStorage(p.storage())
	if err != nil {
		return "", fault.New(fault.Refused, "confluence: page %s: %w", p.ID, err)
	}
	return document.Readable(), nil
}

func (p wirePage) storage() string {
	if p.Body.Storage.Value == nil {
		return ""
	}
	return *p.Body.Storage.Value
}

func (c *Client) fetch(ctx context.Context, id string) (wirePage, error) {
	var page wirePage
	id, err := ParseID(id)
	if err != nil {
		return page, err
	}
	switch err := c.get(ctx, v2+"pages/"+id, url.Values{"body-format": {"storage"}}, &page); {
	case fault.Is(err, fault.NotFound):
		return page, fault.New(fault.NotFound, "confluence: there is no page %s, or this account may not see it", id)
	// A missing body must never pass for an empty one: a section would then replace the page.
	case err == nil && (page.ID != id || page.Body.Storage.Value == nil || page.Version.Number == 0):
		return page, c.site.Unreadable(http.MethodGet)
	default:
		return page, err
	}
}

func (c *Client) ref(id, title string) Ref {
	return Ref{ID: id, Title: markup.Line(title), URL: c.PageURL(id)}
}

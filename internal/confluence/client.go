// Package confluence reads and writes Confluence Cloud: pages through REST v2, and search and
// labels through v1, which alone has them.
//
// Each write comes in three calls. Plan checks it against the site and returns exactly what would
// be sent. The write itself is never repeated after a doubt. Find looks for a write whose answer
// was lost; a miss proves nothing, as the request may still be on its way.
package confluence

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

const (
	v1 = "/wiki/rest/api/"
	v2 = "/wiki/api/v2/"
)

// Client talks to one Confluence site. It is safe for concurrent use.
type Client struct{ site *atlassian.Site }

// New checks the options and makes no request. Without a URL it fails with fault.NotConfigured.
func New(options atlassian.Options) (*Client, error) {
	site, err := atlassian.New(atlassian.Confluence, options)
	if err != nil {
		return nil, err
	}
	return &Client{site: site}, nil
}

// Check returns the name of the account that the credentials belong to. It writes nothing.
func (c *Client) Check(ctx context.Context) (string, error) { return c.site.Account(ctx) }

// URL is the site's address.
func (c *Client) URL() string { return c.site.URL() }

// PageURL is where a person opens a page, whatever its title and space are by then.
func (c *Client) PageURL(id string) string {
	return c.site.URL() + "/wiki/pages/viewpage.action?pageId=" + url.QueryEscape(id)
}

func (c *Client) get(ctx context.Context, path string, query url.Values, into any) error {
	return c.call(ctx, http.MethodGet, path+"?"+query.Encode(), nil, into)
}

func (c *Client) call(ctx context.Context, method, path string, body, into any) error {
	var content bytes.Buffer
	if body != nil {
		encoder := json.NewEncoder(&content)
		encoder.SetEscapeHTML(false) // Escaped, a large page would pass the limit on a request's size.
		if err := encoder.Encode(body); err != nil {
			return fault.New(fault.Invalid, "confluence: %w", err)
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.site.URL()+path, &content)
	if err != nil {
		return fault.New(fault.Invalid, "confluence: %w", err)
	}
	response, err := c.site.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if json.NewDecoder(response.Body).Decode(into) != nil {
		return c.site.Unreadable(method)
	}
	return nil
}

var pageID = regexp.MustCompile(`^(?:https?://\S*?(?:/pages/(?:edit-v2/)?|[?&]pageId=))?([0-9]{1,18})(?:[/?&#]\S*)?$`)

// ParseID returns the page id in an id or a pasted link.
func ParseID(text string) (string, error) {
	match := pageID.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return "", fault.New(fault.Invalid, "confluence: %q is not a page. Give its number or its full link", markup.Shorten(text, 60))
	}
	return match[1], nil
}

func parseLabel(text string) (string, error) {
	label := strings.ToLower(markup.Line(text))
	if label == "" || markup.Length(label) > 255 || strings.ContainsAny(label, " !#&()*,.:;<>?@[]^") {
		return "", fault.New(fault.Invalid, "confluence: %q cannot be a label. Set confluence.label to one word of letters, digits and hyphens", markup.Shorten(text, 60))
	}
	return label, nil
}

// Package jira reads and writes Jira Cloud through REST v3.
//
// Each write comes in three calls. Plan checks it against the site and returns exactly what would
// be sent. The write itself makes one attempt. Find looks for a write whose answer was lost; a
// miss proves nothing, as the request may still be on its way and the search index lags.
package jira

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	gojira "github.com/andygrunwald/go-jira"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

// Client talks to one Jira site. It is safe for concurrent use.
type Client struct {
	site *atlassian.Site
	// api builds and decodes requests. Its typed calls are of no use, as they speak REST v2.
	api *gojira.Client
}

// New checks the options and makes no request. Without a URL it fails with fault.NotConfigured.
func New(options atlassian.Options) (*Client, error) {
	site, err := atlassian.New(atlassian.Jira, options)
	if err != nil {
		return nil, err
	}
	api, err := gojira.NewClient(site, site.URL()+"/rest/api/3/")
	if err != nil {
		return nil, fault.New(fault.Invalid, "jira.url: %w", err)
	}
	return &Client{site: site, api: api}, nil
}

// Check returns the name of the account that the credentials belong to. It writes nothing.
func (c *Client) Check(ctx context.Context) (string, error) { return c.site.Account(ctx) }

// URL is the site's address.
func (c *Client) URL() string { return c.site.URL() }

// BrowseURL is where a person opens a ticket.
func (c *Client) BrowseURL(key string) string { return c.site.URL() + "/browse/" + url.PathEscape(key) }

func (c *Client) get(ctx context.Context, path string, query url.Values, into any) error {
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	return c.call(ctx, http.MethodGet, path, nil, into)
}

func (c *Client) call(ctx context.Context, method, path string, body, into any) error {
	request, err := c.api.NewRequestWithContext(ctx, method, path, body)
	if err != nil {
		return fault.New(fault.Invalid, "jira: %w", err)
	}
	_, err = c.api.Do(request, into)
	if _, judged := errors.AsType[*fault.Error](err); err != nil && !judged {
		return c.site.Unreadable(method)
	}
	return err
}

var (
	projectKey = regexp.MustCompile(`^[A-Z][A-Z0-9_]{0,254}$`)
	ticketKey  = regexp.MustCompile(`^[A-Z][A-Z0-9_]{0,254}-[0-9]{1,18}$`)
	ticketLink = regexp.MustCompile(`^https?://\S*(?:/browse/|[?&]selectedIssue=)([\w-]+)`)
)

// ParseProject returns a project key as Jira spells it.
func ParseProject(text string) (string, error) {
	key := strings.ToUpper(strings.TrimSpace(text))
	if !projectKey.MatchString(key) {
		return "", fault.New(fault.Invalid, "jira: %q is not a project key. A key looks like OPS", markup.Shorten(text, 60))
	}
	return key, nil
}

// ParseKey returns the ticket key in a key or a pasted link, as Jira spells it.
func ParseKey(text string) (string, error) {
	key := strings.TrimSpace(text)
	if match := ticketLink.FindStringSubmatch(key); match != nil {
		key = match[1]
	}
	if key = strings.ToUpper(key); !ticketKey.MatchString(key) {
		return "", fault.New(fault.Invalid, "jira: %q is not a ticket key. A key looks like OPS-123", markup.Shorten(text, 60))
	}
	return key, nil
}

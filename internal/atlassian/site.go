// Package atlassian is the HTTP transport that Jira Cloud and Confluence Cloud share. It signs
// requests, finds where a token is accepted, and gives every failure a fault.Kind. It never
// retries: only the caller knows whether that is safe.
package atlassian

import (
	"bytes"
	"cmp"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"ngn/internal/fault"
)

// DefaultTimeout bounds one request unless Options says otherwise.
const DefaultTimeout = 30 * time.Second

// Credentials are an account's address and one of its API tokens, classic or scoped.
type Credentials struct {
	Email string
	Token string
}

// Options say which site to talk to, and as whom.
type Options struct {
	// URL is the address that people open in a browser, such as https://example.atlassian.net.
	URL string
	// Credentials is called for each request, so that a replaced token needs no restart.
	Credentials func() Credentials
	// TokenFix is the sentence that tells a person where to put a new token. It may be empty.
	TokenFix string
	// Timeout bounds one request. Zero means DefaultTimeout.
	Timeout time.Duration
}

// Product is one of the services on a site.
type Product struct {
	name string
	// identity is the cheapest call that tells a signed-in account from an anonymous visitor.
	identity string
}

// The products that ngn talks to.
var (
	Jira       = Product{name: "jira", identity: "/rest/api/3/myself"}
	Confluence = Product{name: "confluence", identity: "/wiki/rest/api/user/current"}
)

// Site sends requests to one product. It is safe for concurrent use.
type Site struct {
	product Product
	options Options
	url     string
	gateway string
	http    *http.Client
	route   atomic.Pointer[route]
}

// New checks the options and makes no request.
func New(product Product, options Options) (*Site, error) {
	if strings.TrimSpace(options.URL) == "" {
		return nil, fault.New(fault.NotConfigured, "%[1]s is not configured. Set %[1]s.url to your site's address", product.name)
	}
	address, err := parseAddress(product, options.URL)
	if err != nil {
		return nil, err
	}
	site := &Site{product: product, options: options, url: address.String(), gateway: "https://" + gatewayHost}
	if isLoopback(address) {
		// A token meant for something on this machine never leaves it.
		site.gateway = site.url
	}
	site.http = &http.Client{
		Timeout: cmp.Or(options.Timeout, DefaultTimeout),
		// A redirect would turn a write into a read that looks like success.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return site, nil
}

// URL is the site's address for people, with no trailing slash. Requests are addressed below it.
func (s *Site) URL() string { return s.url }

// Do sends a request that is addressed below URL, and returns only a 2xx response, already read
// and known to be JSON or empty. Any method but GET counts as a write, whose failure is
// fault.Unknown unless it is certain that nothing was applied.
func (s *Site) Do(request *http.Request) (*http.Response, error) {
	route, err := s.currentRoute(request.Context())
	if err != nil {
		return nil, err
	}
	reply, err := s.send(request.Context(), route, request.Method, strings.TrimPrefix(request.URL.String(), s.url), request.Body)
	if err != nil {
		return nil, err
	}
	if err := s.judge(reply); err != nil {
		return nil, s.unlessSignedOut(request.Context(), reply, err)
	}
	return &http.Response{StatusCode: reply.status, Header: reply.header, Body: io.NopCloser(bytes.NewReader(reply.body))}, nil
}

// Unreadable is the error for a 2xx answer that lacks what the caller needs.
func (s *Site) Unreadable(method string) error {
	return fault.New(doubt(method), "%s: %s sent an answer that ngn cannot read", s.product.name, s.url)
}

func parseAddress(product Product, text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	switch {
	case err != nil || address.Hostname() == "" || address.User != nil || address.Hostname() == gatewayHost:
		return nil, fault.New(fault.Invalid, "%s.url must be the address that you open in a browser, such as https://example.atlassian.net", product.name)
	case address.Scheme != "https" && (address.Scheme != "http" || !isLoopback(address)):
		return nil, fault.New(fault.Invalid, "%s.url must start with https://, as the API token is sent to it", product.name)
	}
	// People paste whatever page they have open.
	path, _, _ := strings.Cut(address.Path+"/", "/wiki/")
	if strings.HasSuffix(strings.ToLower(address.Hostname()), ".atlassian.net") {
		path = ""
	}
	return &url.URL{Scheme: address.Scheme, Host: strings.ToLower(address.Host), Path: strings.TrimRight(path, "/")}, nil
}

func isLoopback(address *url.URL) bool {
	return address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
}

// Package hindsight reads and writes Hermes's long-term memory on a Hindsight server.
//
// It speaks plain HTTP and ignores fields that it does not know, because the server's version is
// whatever Hermes's setup installed. It never retries: callers decide that from the fault's kind.
package hindsight

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/singleflight"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

const (
	maxReply = 16 << 20
	// requestLimit is for callers without a deadline. A retain waits for a language model.
	requestLimit = 5 * time.Minute
)

// Client talks to one bank. It is safe for concurrent use, and every call wakes a sleeping daemon.
type Client struct {
	settings Settings
	http     *http.Client
	waking   singleflight.Group
	broken   error
}

// New returns a client. With no URL in the settings, every call fails as fault.NotConfigured.
func New(settings Settings) *Client {
	secret.Register(settings.Key)
	settings.Bank = cmp.Or(settings.Bank, defaultName)
	return &Client{settings: settings, http: &http.Client{
		Timeout: requestLimit,
		// A followed redirect would turn a write into a read, or take the key elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Broken returns a client whose every call fails with the cause. Settings that cannot be read are
// not the same as none: summaries must wait for them to be mended.
func Broken(cause error) *Client {
	client := New(Settings{})
	client.broken = fault.New(fault.Refused, "%w. Then restart `ngn up`", cause)
	return client
}

// Health checks that the server and its database are up and that the key is accepted. It cannot
// tell whether the server's models are.
func (c *Client) Health(ctx context.Context) error {
	var health struct{ Status string }
	if err := c.call(ctx, http.MethodGet, "/health", nil, &health); err != nil {
		return err
	}
	// /health takes any key.
	err := c.call(ctx, http.MethodGet, bankPath(c.settings.Bank)+"/documents?limit=1", nil, &struct{}{})
	return ignoreMissing(err)
}

func bankPath(bank string) string { return "/v1/default/banks/" + url.PathEscape(bank) }

// ignoreMissing is for reads of a bank, which does not exist until its first write.
func ignoreMissing(err error) error {
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

func (c *Client) call(ctx context.Context, method, path string, body, reply any) error {
	if c.broken != nil {
		return c.broken
	}
	if c.settings.URL == "" {
		return fault.New(fault.NotConfigured, "hindsight is not configured")
	}
	err := c.send(ctx, method, path, body, reply)
	if c.settings.Daemon == (Daemon{}) || !errors.Is(err, syscall.ECONNREFUSED) {
		return err
	}
	if err := c.wake(ctx); err != nil {
		return err
	}
	return c.send(ctx, method, path, body, reply)
}

func (c *Client) send(ctx context.Context, method, path string, body, reply any) error {
	request, err := c.newRequest(ctx, method, path, body)
	if err != nil {
		return err
	}
	host := request.URL.Host
	response, err := c.http.Do(request)
	if err != nil {
		return fault.New(fault.Unavailable, "hindsight: no answer from %s: %w", host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch {
	case err != nil:
		return fault.New(fault.Unavailable, "hindsight: the answer from %s broke off: %w", host, err)
	case len(content) > maxReply:
		return fault.New(fault.Unavailable, "hindsight: the answer from %s is over %d MiB", host, maxReply>>20)
	case response.StatusCode/100 != 2:
		return refusal(response, content)
	case json.Unmarshal(content, reply) != nil:
		return notHindsight(host)
	}
	return nil
}

func (c *Client) newRequest(ctx context.Context, method, path string, body any) (*http.Request, error) {
	var content []byte
	if body != nil {
		var err error
		if content, err = json.Marshal(body); err != nil {
			return nil, fault.New(fault.Invalid, "hindsight: %w", err)
		}
	}
	base := strings.TrimRight(c.settings.URL, "/")
	if c.settings.Daemon != (Daemon{}) {
		base = c.settings.Daemon.url()
	}
	request, err := http.NewRequestWithContext(ctx, method, base+path, bytes.NewReader(content))
	if err != nil || request.URL.Host == "" || request.URL.Scheme != "http" && request.URL.Scheme != "https" {
		return nil, fault.New(fault.Invalid, "hindsight: %q is not an http or https address. Correct hindsight.url, or api_url in Hermes's Hindsight config", secret.Mask(base))
	}
	request.Header.Set("Content-Type", "application/json")
	if c.settings.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.settings.Key)
	}
	return request, nil
}

func notHindsight(host string) error {
	return fault.New(fault.Unavailable, "hindsight: %s does not answer as Hindsight does. Check hindsight.url, or api_url in Hermes's Hindsight config", host)
}

func refusal(response *http.Response, content []byte) error {
	host, status := response.Request.URL.Host, response.StatusCode
	// A validation error's detail is a list that quotes the input, and is left out.
	var problem struct{ Detail string }
	_ = json.Unmarshal(content, &problem)
	detail := cmp.Or(excerpt(problem.Detail), http.StatusText(status))

	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return fault.New(fault.Unauthorized, "hindsight: %s refused the API key. Put a valid one in Hermes's .env as HINDSIGHT_API_KEY, or set hindsight.key", host)
	// An unknown route has no detail of its own, and must not pass for an empty bank.
	case status == http.StatusNotFound && detail == http.StatusText(status), status/100 == 3:
		return notHindsight(host)
	case status == http.StatusNotFound:
		return fault.New(fault.NotFound, "hindsight: %s", detail)
	case status == http.StatusBadRequest, status == http.StatusRequestEntityTooLarge, status == http.StatusUnprocessableEntity:
		return fault.New(fault.Refused, "hindsight: %s refused the request (%d: %s)", host, status, detail)
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	return fault.New(fault.Unavailable, "hindsight: %s answered %d: %s", host, status, detail).After(time.Duration(max(seconds, 0)) * time.Second)
}

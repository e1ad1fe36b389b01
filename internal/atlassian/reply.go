package atlassian

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"ngn/internal/fault"
	"ngn/internal/markup"
	"ngn/internal/secret"
)

const (
	// maxReply is well above Confluence's largest page, which is 5 MB before JSON escaping.
	maxReply = 32 << 20
	// maxReason bounds how much of a service's own explanation goes into an error.
	maxReason = 600
	// defaultPause follows a 429 that names no wait.
	defaultPause = 5 * time.Second
	loginReason  = "X-Seraph-LoginReason"
)

// ErrConflict is in the chain of a write that lost a race with another. Nothing was applied.
var ErrConflict = errors.New("somebody changed it at the same moment")

type reply struct {
	via    route
	method string
	status int
	header http.Header
	body   []byte
}

func (s *Site) send(ctx context.Context, via route, method, path string, body io.Reader) (reply, error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := newRequest(ctx, method, via.base+path, body)
	if err != nil {
		return reply{}, fault.New(fault.Invalid, "%s: %w", s.product.name, err)
	}
	if via.credentials != (Credentials{}) {
		request.Header.Set("Authorization", "Basic "+via.basic())
	}
	response, err := s.http.Do(request)
	if err != nil {
		if inner, ok := errors.AsType[*url.Error](err); ok {
			err = inner.Err // The address would repeat the whole query.
		}
		if !connected.Load() {
			return reply{}, fault.New(fault.Unavailable, "%s: cannot reach %s: %w", s.product.name, request.URL.Host, err)
		}
		return reply{}, fault.New(doubt(method), "%s: no answer from %s: %w", s.product.name, request.URL.Host, err)
	}
	defer response.Body.Close()
	content, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxReply))
	if err != nil {
		return reply{}, fault.New(doubt(method), "%s: the answer from %s was cut off or too large: %w", s.product.name, request.URL.Host, err)
	}
	return reply{via: via, method: method, status: response.StatusCode, header: response.Header, body: content}, nil
}

// newRequest buffers the body so that the request states its length.
func newRequest(ctx context.Context, method, address string, body io.Reader) (*http.Request, error) {
	var content strings.Builder
	if body != nil {
		if _, err := io.Copy(&content, body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(content.String()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "ngn")
	if content.Len() > 0 {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}

// doubt is the kind of a failure that says nothing about what the service did.
func doubt(method string) fault.Kind {
	if method == http.MethodGet {
		return fault.Unavailable
	}
	return fault.Unknown
}

func (s *Site) judge(r reply) error {
	name := s.product.name
	succeeded := r.status/100 == 2
	signedOut := strings.Contains(r.header.Get(loginReason), "AUTHENTICATED_FAILED") || strings.Contains(r.header.Get(loginReason), "AUTHENTICATION_DENIED")
	switch {
	case r.status >= http.StatusInternalServerError || r.status == http.StatusRequestTimeout:
		return fault.New(doubt(r.method), "%s: the service failed: %s", name, r.reason()).After(r.retryAfter())
	case r.status == http.StatusTooManyRequests:
		wait := cmp.Or(r.retryAfter(), defaultPause)
		return fault.New(fault.Unavailable, "%s: the service asks for no more requests for %s", name, wait.Round(time.Second)).After(wait)
	// A site that lets visitors write may have applied a write that it did not sign in.
	case r.status == http.StatusUnauthorized, signedOut && (!succeeded || r.method == http.MethodGet):
		return s.tokenRefused(r)
	case r.status == http.StatusNoContent, succeeded && json.Valid(r.body):
		return nil
	case succeeded:
		return s.Unreadable(r.method)
	case r.status == http.StatusConflict:
		return fault.New(fault.Unavailable, "%s: %w", name, ErrConflict)
	case r.status == http.StatusNotFound:
		return fault.New(fault.NotFound, "%s: %s", name, r.reason())
	case r.status >= http.StatusBadRequest:
		return fault.New(fault.Refused, "%s refused: %s", name, r.reason())
	case r.method == http.MethodGet:
		return fault.New(fault.Refused, "%[1]s: %[2]s redirects elsewhere. Set %[1]s.url to the site's current address", name, s.url)
	default:
		return fault.New(fault.Unknown, "%s: %s answered a write with a redirect", name, s.url)
	}
}

func (r reply) retryAfter() time.Duration {
	value := strings.TrimSpace(r.header.Get("Retry-After"))
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(value); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}

// reason is the service's own explanation, from any of the three shapes that its APIs use.
func (r reply) reason() string {
	var body struct {
		Message       string
		ErrorMessages []string
		Errors        json.RawMessage
	}
	var byField map[string]string
	var listed []struct{ Title, Detail string }
	// Whatever does not decode is left out, and the status stands in for it.
	_ = json.Unmarshal(r.body, &body)
	_ = json.Unmarshal(body.Errors, &byField)
	_ = json.Unmarshal(body.Errors, &listed)

	reasons := append([]string{body.Message}, body.ErrorMessages...)
	for _, field := range slices.Sorted(maps.Keys(byField)) {
		reasons = append(reasons, field+": "+byField[field])
	}
	for _, item := range listed {
		reasons = append(reasons, item.Title, item.Detail)
	}
	text := strings.Join(slices.DeleteFunc(reasons, func(reason string) bool { return reason == "" }), "; ")
	if text == "" {
		text = http.StatusText(r.status)
	}
	return fmt.Sprintf("%s (HTTP %d)", markup.Shorten(markup.Line(secret.Redact(text)), maxReason), r.status)
}

//go:build linux

package main

import (
	"bytes"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	fake "ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/faketelegram"
)

// chaosLag is the round trip of a write or a report, so that a kill can fall on either leg of it.
const chaosLag = 200 * time.Millisecond

// distant puts a slow network before a stand-in, and counts the requests of a kind that are on it.
func (c *chaos) distant(address string, kind chaosKind, matches func(r *http.Request, body string) bool) string {
	target, err := url.Parse(address)
	require.NoError(c.t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var leg time.Duration
		if matches(r, string(body)) {
			leg = chaosLag / 2
			c.inFlight[kind].Add(1)
			defer c.inFlight[kind].Add(-1)
		}
		time.Sleep(leg)
		proxy := httputil.NewSingleHostReverseProxy(target)
		proxy.ErrorLog = log.New(io.Discard, "", 0)
		proxy.ModifyResponse = func(response *http.Response) error {
			if response.StatusCode == http.StatusTooManyRequests {
				c.count("429s")
			} else if response.StatusCode >= http.StatusInternalServerError {
				c.count("5xx")
			}
			time.Sleep(leg)
			return nil
		}
		sent := time.Now()
		proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {
			if r.Context().Err() == nil {
				c.count("dropped responses")
			} else if time.Since(sent) > time.Second {
				c.count("hangs")
			}
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	c.t.Cleanup(server.Close)
	return server.URL
}

func chaosIsWrite(r *http.Request, _ string) bool {
	return r.Method != http.MethodGet && !strings.HasSuffix(r.URL.Path, "/label")
}

func chaosIsReport(_ *http.Request, body string) bool { return strings.Contains(body, "Daily report") }

var (
	chaosSiteFaults = []fake.Fault{
		{Applied: true, Drop: true}, {Applied: true, Status: 502}, {Applied: true, Hang: true},
		{Drop: true}, {Status: 503}, {Hang: true}, {Status: 429, Header: map[string]string{"Retry-After": "1"}},
	}
	chaosChatFaults = []faketelegram.Failure{faketelegram.BadGateway, faketelegram.Flood, faketelegram.Reset, faketelegram.LostReply, faketelegram.Hang}
)

func chaosPick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

// breakServices replaces the faults that the stand-ins have in store.
func (c *chaos) breakServices(dice *rand.Rand) {
	c.heal()
	for _, op := range []fake.Op{fake.CreateIssue, fake.AddComment, fake.CreatePage, fake.UpdatePage, fake.AddLabel, fake.Search, fake.GetComments} {
		if fault := chaosPick(dice, chaosSiteFaults...); dice.IntN(2) == 0 {
			fault.Op = op
			c.site.Fail(fault)
		}
	}
	c.Telegram.Fail(faketelegram.Fault{With: chaosPick(dice, chaosChatFaults...), Containing: chaosPick(dice, "", "", "Daily report"), Times: 1, RetryAfter: 1})
	c.gitFault.Store(chaosPick[int32](dice, 0, 0, 0, http.StatusTooManyRequests, http.StatusBadGateway))
}

func (c *chaos) heal() {
	c.site.Heal()
	c.Telegram.Heal()
	c.gitFault.Store(0)
}

// serveGit fails one request if a fault is in store, which hands the clone to the git command.
func (c *chaos) serveGit(w http.ResponseWriter, _ *http.Request) (answered bool) {
	time.Sleep(chaosLag / 2)
	status := int(c.gitFault.Swap(0))
	if status != 0 {
		w.WriteHeader(status)
	}
	return status != 0
}

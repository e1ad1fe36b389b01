package atlassian_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/testrig"
	fake "ngn/internal/testrig/fakeatlassian"
)

var products = map[string]atlassian.Product{"jira": atlassian.Jira, "confluence": atlassian.Confluence}

func open(t *testing.T, product atlassian.Product, options atlassian.Options) *atlassian.Site {
	t.Helper()
	site, err := atlassian.New(product, options)
	require.NoError(t, err)
	return site
}

func do(t *testing.T, site *atlassian.Site, op fake.Op) error {
	t.Helper()
	method, path, _ := strings.Cut(string(op), " ")
	request, err := http.NewRequestWithContext(t.Context(), method, site.URL()+path, strings.NewReader(map[string]string{"POST": "{}"}[method]))
	require.NoError(t, err)
	response, err := site.Do(request)
	if err == nil {
		require.NoError(t, response.Body.Close())
	}
	return err
}

func TestAddressesAreTakenAsPeoplePasteThem(t *testing.T) {
	for given, want := range map[string]string{
		"example.atlassian.net":                                 "https://example.atlassian.net",
		" https://Example.atlassian.net/ ":                      "https://example.atlassian.net",
		"https://example.atlassian.net/jira/your-work?tab=mine": "https://example.atlassian.net",
		"https://docs.example.com/wiki":                         "https://docs.example.com",
		"https://docs.example.com/wiki/spaces/ENG":              "https://docs.example.com",
		"http://127.0.0.1:8080/jira/":                           "http://127.0.0.1:8080/jira",
	} {
		require.Equal(t, want, open(t, atlassian.Jira, atlassian.Options{URL: given}).URL())
	}
	for given, want := range map[string]fault.Kind{
		"":                                       fault.NotConfigured,
		"http://example.atlassian.net":           fault.Invalid,
		"https://me:hunter22@example.com":        fault.Invalid,
		"https://api.atlassian.com/ex/jira/1234": fault.Invalid,
		"https://":                               fault.Invalid,
	} {
		_, err := atlassian.New(atlassian.Jira, atlassian.Options{URL: given})
		require.Equal(t, want, fault.KindOf(err), given)
		require.NotContains(t, err.Error(), "hunter22")
	}
}

func TestAReplacedTokenOfEitherKindNeedsNoRestart(t *testing.T) {
	for name, product := range products {
		t.Run(name, func(t *testing.T) {
			server, token := fake.Start(t), fake.Token
			site := open(t, product, atlassian.Options{URL: server.URL, TokenFix: "Put a new one here", Credentials: func() atlassian.Credentials {
				return atlassian.Credentials{Email: fake.Email, Token: token + "\n"}
			}})
			for i, replace := range []func(string){server.SetScopedToken, server.SetToken, server.SetToken} {
				next := fmt.Sprint("replacement-token-", i)
				replace(next)
				_, err := site.Account(t.Context())
				require.Equal(t, fault.Unauthorized, fault.KindOf(err))
				require.EqualError(t, err, name+": the API token for engineer@example.com was refused. Put a new one here")

				token = next
				account, err := site.Account(t.Context())
				require.NoError(t, err)
				require.Equal(t, fake.Account, account)
				require.Equal(t, server.URL, site.URL(), "links for people never lead to the gateway")
			}
		})
	}
}

func TestDataCenterIsNotSupported(t *testing.T) {
	server := fake.Start(t)
	server.BecomeDataCenter()
	for _, product := range products {
		_, err := open(t, product, server.Options()).Account(t.Context())
		require.Equal(t, fault.Refused, fault.KindOf(err))
		require.ErrorContains(t, err, "Data Center or Server site, which is not supported")
	}
}

func TestOnlyAWriteThatMayHaveLandedIsUnknown(t *testing.T) {
	for name, c := range map[string]struct {
		fault       fake.Fault
		read, write fault.Kind
		says        string
		wait        time.Duration
	}{
		"lost answer":   {fault: fake.Fault{Drop: true}, read: fault.Unavailable, write: fault.Unknown},
		"bad gateway":   {fault: fake.Fault{Status: 502, Body: "<html>nginx</html>"}, read: fault.Unavailable, write: fault.Unknown, says: "Bad Gateway (HTTP 502)"},
		"maintenance":   {fault: fake.Fault{Status: 503, Header: map[string]string{"Retry-After": "90"}}, read: fault.Unavailable, write: fault.Unknown, wait: 90 * time.Second},
		"rate limit":    {fault: fake.Fault{Status: 429, Header: map[string]string{"Retry-After": "7"}}, read: fault.Unavailable, write: fault.Unavailable, wait: 7 * time.Second},
		"proxy's page":  {fault: fake.Fault{Status: 200, Body: "<html>Sign in</html>"}, read: fault.Unavailable, write: fault.Unknown},
		"redirect":      {fault: fake.Fault{Status: 302, Header: map[string]string{"Location": "/rest/api/3/myself"}}, read: fault.Refused, write: fault.Unknown},
		"conflict":      {fault: fake.Fault{Status: 409}, read: fault.Unavailable, write: fault.Unavailable},
		"missing scope": {fault: fake.Fault{Status: 401, Body: `{"message":"Unauthorized; scope does not match"}`}, read: fault.Unauthorized, write: fault.Unauthorized, says: "lacks a scope"},
		"captcha":       {fault: fake.Fault{Status: 403, Header: map[string]string{"X-Seraph-LoginReason": "AUTHENTICATION_DENIED"}}, read: fault.Unauthorized, write: fault.Unauthorized, says: "signs in with a browser"},
		"refusal": {
			fault: fake.Fault{Status: 400, Body: `{"errorMessages":["No.\u001b[2J"],"errors":{"b":"second","a":"` + fake.Token + `"}}`},
			read:  fault.Refused, write: fault.Refused, says: "jira refused: No.; a: [masked]; b: second (HTTP 400)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := fake.Start(t)
			site := open(t, atlassian.Jira, server.Options())
			for op, want := range map[fake.Op]fault.Kind{fake.Search: c.read, fake.CreateIssue: c.write} {
				c.fault.Op, c.fault.Times = op, -1
				server.Fail(c.fault)
				err := do(t, site, op)
				require.Equal(t, want, fault.KindOf(err), "%s: %v", op, err)
				require.ErrorContains(t, err, c.says)
				require.Equal(t, c.wait, fault.RetryAfter(err))
			}
			require.Len(t, server.Writes(), 1, "the transport never repeats a write")
		})
	}
}

func TestAWriteThatCouldNotBeSentIsNotInDoubt(t *testing.T) {
	options := fake.Start(t).Options()
	options.URL = fmt.Sprint("http://127.0.0.1:", testrig.FreePort(t))
	err := do(t, open(t, atlassian.Jira, options), fake.CreateIssue)
	require.Equal(t, fault.Unavailable, fault.KindOf(err))
	require.ErrorContains(t, err, "cannot reach")
}

func TestAnEndlessAnswerIsCutOff(t *testing.T) {
	server := fake.Start(t)
	server.Fail(fake.Fault{Op: fake.Search, Status: 200, Body: strings.Repeat(" ", 33<<20) + "{}"})
	require.ErrorContains(t, do(t, open(t, atlassian.Jira, server.Options()), fake.Search), "too large")
}

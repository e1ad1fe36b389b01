package atlassian

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// gatewayHost is the only place where scoped tokens are accepted.
const gatewayHost = "api.atlassian.com"

// route is a base address and the credentials to present there. Without credentials it is anonymous.
type route struct {
	base        string
	credentials Credentials
}

func (r route) basic() string {
	return base64.StdEncoding.EncodeToString([]byte(r.credentials.Email + ":" + r.credentials.Token))
}

// Account asks the site whom the current credentials belong to, and writes nothing. A site serves
// a refused token as an anonymous visitor, so call this before believing an empty answer.
func (s *Site) Account(ctx context.Context) (string, error) {
	credentials, err := s.credentials()
	if err != nil {
		return "", err
	}
	if known := s.route.Load(); known != nil && known.credentials == credentials {
		return s.identify(ctx, *known)
	}
	_, account, err := s.discover(ctx, credentials)
	return account, err
}

func (s *Site) credentials() (Credentials, error) {
	credentials := s.options.Credentials()
	credentials = Credentials{Email: strings.TrimSpace(credentials.Email), Token: strings.TrimSpace(credentials.Token)}
	if credentials.Email == "" || credentials.Token == "" {
		return credentials, fault.New(fault.Unauthorized, "%s: the account's email or API token is not set. %s", s.product.name, s.tokenFix())
	}
	return credentials, nil
}

func (s *Site) currentRoute(ctx context.Context) (route, error) {
	credentials, err := s.credentials()
	if err != nil {
		return route{}, err
	}
	if known := s.route.Load(); known != nil && known.credentials == credentials {
		return *known, nil
	}
	found, _, err := s.discover(ctx, credentials)
	return found, err
}

// discover tries the site and then the gateway, as a token does not show which kind it is.
func (s *Site) discover(ctx context.Context, credentials Credentials) (route, string, error) {
	found := route{base: s.url, credentials: credentials}
	secret.Register(credentials.Token, found.basic())
	account, err := s.identify(ctx, found)
	if err != nil && !fault.Is(err, fault.Unavailable) {
		var tenant struct{ CloudID string }
		if err := s.askAnonymously(ctx, "/_edge/tenant_info", &tenant); err != nil {
			return route{}, "", err
		}
		if tenant.CloudID == "" {
			return route{}, "", s.explainNoTenant(ctx, err)
		}
		found.base = s.gateway + "/ex/" + s.product.name + "/" + url.PathEscape(tenant.CloudID)
		account, err = s.identify(ctx, found)
	}
	if err != nil {
		return route{}, "", err
	}
	s.route.Store(&found)
	return found, account, nil
}

func (s *Site) identify(ctx context.Context, via route) (string, error) {
	reply, err := s.send(ctx, via, http.MethodGet, s.product.identity, nil)
	if err != nil {
		return "", err
	}
	if reply.status == http.StatusUnauthorized || reply.status == http.StatusForbidden {
		return "", s.tokenRefused(reply)
	}
	if err := s.judge(reply); err != nil {
		return "", err
	}
	var user struct{ AccountID, DisplayName string }
	if json.Unmarshal(reply.body, &user) != nil || user.AccountID == "" {
		return "", s.tokenRefused(reply)
	}
	return cmp.Or(user.DisplayName, via.credentials.Email), nil
}

// askAnonymously fails only when the site is unavailable. Any other refusal leaves into empty.
func (s *Site) askAnonymously(ctx context.Context, path string, into any) error {
	reply, err := s.send(ctx, route{base: s.url}, http.MethodGet, path, nil)
	if err != nil {
		return err
	}
	if reply.status == http.StatusTooManyRequests || reply.status >= http.StatusInternalServerError {
		return s.judge(reply)
	}
	_ = json.Unmarshal(reply.body, into) // A sign-in page says no more than a 404 does.
	return nil
}

func (s *Site) explainNoTenant(ctx context.Context, cause error) error {
	var server struct{ DeploymentType string }
	if err := s.askAnonymously(ctx, "/rest/api/2/serverInfo", &server); err != nil {
		return err
	}
	switch {
	case server.DeploymentType != "" && server.DeploymentType != "Cloud":
		return fault.New(fault.Refused, "%s: %s is a Data Center or Server site, which is not supported. ngn works with Atlassian Cloud only", s.product.name, s.url)
	case fault.Is(cause, fault.Unauthorized):
		return cause
	default:
		return fault.New(fault.Refused, "%[1]s: %[2]s is not an Atlassian Cloud site, and Data Center is not supported. Check %[1]s.url", s.product.name, s.url)
	}
}

// unlessSignedOut looks behind the refusals that an anonymous visitor would get too.
func (s *Site) unlessSignedOut(ctx context.Context, reply reply, refusal error) error {
	switch reply.status {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound:
		if _, err := s.identify(ctx, reply.via); err != nil {
			return err
		}
	}
	return refusal
}

func (s *Site) tokenRefused(reply reply) error {
	why := "was refused"
	switch {
	case strings.Contains(reply.header.Get(loginReason), "AUTHENTICATION_DENIED"):
		why = "is locked out until that person signs in with a browser"
	case strings.Contains(string(reply.body), "scope does not match"):
		why = "lacks a scope that ngn needs"
	}
	return fault.New(fault.Unauthorized, "%s: the API token for %s %s. %s", s.product.name, reply.via.credentials.Email, why, s.tokenFix())
}

func (s *Site) tokenFix() string {
	return cmp.Or(s.options.TokenFix, "Set "+s.product.name+".email and a new "+s.product.name+".token")
}

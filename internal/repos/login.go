package repos

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/transport"
)

// login is a name and password for HTTP. It is sent with requests, and never saved in a clone.
type login struct {
	user, password string
	// origin is the only scheme, host and port that may be sent it.
	origin string
}

// loginFor returns what was typed in the repo's URL, else the token if the repo is on the base
// URL's host, else nil. Nothing is sent in the clear beyond this machine.
func (w *Workspace) loginFor(repo Repo) *login {
	u, err := url.Parse(repo.URL)
	if err != nil || u.Scheme != "https" && (u.Scheme != "http" || !loopback(u.Hostname())) {
		return nil
	}
	l := &login{origin: u.Scheme + "://" + u.Host}
	var typed bool
	l.user = repo.login.Username()
	switch l.password, typed = repo.login.Password(); {
	case typed:
	case w.options.Token != "" && onHostOf(w.options.BaseURL, u):
		l.user, l.password = splitToken(w.options.Token)
	case l.user == "":
		return nil
	}
	return l
}

// splitToken gives a bare token the user name that GitHub asks for and GitLab ignores.
func splitToken(token string) (user, password string) {
	if user, password, ok := strings.Cut(token, ":"); ok {
		return user, password
	}
	return "x-access-token", token
}

func onHostOf(baseURL string, u *url.URL) bool {
	base, err := transport.NewEndpoint(join(withScheme(baseURL), "repo"))
	if err != nil || !strings.EqualFold(strings.Trim(base.Host, "[]"), u.Hostname()) {
		return false
	}
	if base.Protocol == "ssh" {
		return u.Port() == ""
	}
	return strings.EqualFold(hostOf(withoutLogin(withScheme(baseURL))), u.Scheme+"://"+u.Host)
}

func loopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

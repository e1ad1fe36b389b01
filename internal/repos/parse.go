// Package repos puts the engineer's repositories where the agent's terminal finds them, and reads
// their state.
//
// The agent can write anywhere in the workspace. So an existing checkout is never changed, no
// credential is written there, and no program that obeys a checkout's config or hooks runs in it.
package repos

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// Repo is a repository that belongs in the workspace.
type Repo struct {
	// Name is its folder.
	Name string
	// URL holds no credential. It is empty for a bare name without a base URL, which can be found
	// in the workspace but not cloned.
	URL string

	// login is what was typed in the URL. Being unexported, it stays out of JSON.
	login *url.Userinfo
}

const defaultHost = "https://github.com"

var (
	scpLike  = regexp.MustCompile(`^((?:\w[\w.-]*@)?\w[\w.-]*):([^:]*)$`)
	hostName = regexp.MustCompile(`^(\w[\w.-]*|[\da-fA-F:]+)$`)
	// pageOfRepo is the address of a page that was open in a browser, on GitLab or GitHub.
	pageOfRepo = regexp.MustCompile(`^(/.+?)/-/.*|^(/[^/]+/[^/]+)/(?:tree|blob|pull)/.+`)
	folderName = regexp.MustCompile(`^\.?[\pL\pN_][\pL\pN_.+ -]{0,99}$`)
)

// Parse reads a list of names, org/repo pairs and HTTPS or SSH URLs, separated by commas,
// semicolons or white space. A name lies under baseURL, and a pair on its host, or on GitHub if
// baseURL is empty. The error names every bad entry; the good ones are returned beside it.
func Parse(list, baseURL string) ([]Repo, error) {
	var repos []Repo
	var problems []error
	for _, entry := range strings.FieldsFunc(list, separator) {
		if entry = strings.Trim(entry, "\"'`“”‘’[]()"); entry == "" || entry == "-" {
			continue
		}
		repo, err := parseURL(expand(entry, baseURL))
		same := slices.IndexFunc(repos, func(r Repo) bool { return strings.EqualFold(r.Name, repo.Name) })
		switch {
		case err != nil:
			problems = append(problems, fmt.Errorf("%q %w", withoutLogin(entry), err))
		case same < 0:
			repos = append(repos, repo)
		case strings.TrimSuffix(repos[same].URL, ".git") != strings.TrimSuffix(repo.URL, ".git"):
			problems = append(problems, fmt.Errorf("%q needs the folder %s, which an earlier entry has", withoutLogin(entry), repo.Name))
		}
	}
	if len(problems) > 0 {
		return repos, fault.New(fault.Invalid, "repos: correct workspace.repos or DEFAULT_REPOS: %w", errors.Join(problems...))
	}
	return repos, nil
}

func separator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、\uFEFF", r) }

func withoutLogin(entry string) string {
	if at := strings.LastIndex(entry, "@"); at >= 0 && strings.Contains(entry[:at], "://") {
		return entry[:strings.Index(entry, "://")+len("://")] + entry[at+1:]
	}
	return entry
}

// expand turns an entry into a URL, except for a bare name without a base.
func expand(entry, baseURL string) string {
	entry = strings.TrimRight(entry, "/")
	first, _, nested := strings.Cut(entry, "/")
	base := withScheme(baseURL)
	switch {
	case strings.Contains(first, ":"), first == "", first[0] == '~', nested && first[0] == '.':
		return entry
	case nested && strings.Contains(first, ".") && strings.Count(entry, "/") > 1:
		return "https://" + entry
	case nested && base == "":
		return defaultHost + "/" + entry
	case nested:
		return join(hostOf(base), entry)
	case base == "":
		return entry
	}
	return join(base, entry)
}

func withScheme(base string) string {
	base = strings.TrimRight(strings.TrimSpace(base), "/")
	if base == "" || strings.Contains(base, ":") {
		return base
	}
	return "https://" + base
}

// hostOf cuts the path off a URL.
func hostOf(address string) string {
	if scheme, rest, ok := strings.Cut(address, "://"); ok {
		host, _, _ := strings.Cut(rest, "/")
		return scheme + "://" + host
	}
	host, _, _ := strings.Cut(address, ":")
	return host + ":"
}

func join(base, name string) string {
	if strings.HasSuffix(base, ":") {
		return base + name
	}
	return base + "/" + name
}

var errNotRepo = errors.New("is not a name, an org/repo pair, or an HTTPS or SSH URL")

func parseURL(address string) (Repo, error) {
	var repo Repo
	var where string
	switch scp := scpLike.FindStringSubmatch(address); {
	case strings.Contains(address, "://"):
		u, err := url.Parse(address)
		if err != nil || !hostName.MatchString(u.Hostname()) || !slices.Contains([]string{"https", "http", "ssh"}, u.Scheme) {
			return Repo{}, errNotRepo
		}
		repo.login = takeLogin(u)
		u.RawQuery, u.Fragment = "", ""
		u.Path = pageOfRepo.ReplaceAllString(u.Path, "$1$2")
		repo.URL, where = u.String(), u.Path
	case scp != nil:
		repo.URL, where = address, scp[2]
	case strings.Contains(address, "/"):
		return Repo{}, errNotRepo
	default:
		where = address
	}
	repo.Name = strings.TrimSuffix(path.Base(where), ".git")
	if !folderName.MatchString(repo.Name) || strings.HasPrefix(repo.Name, scratchPrefix) || strings.HasPrefix(where, "-") {
		return Repo{}, errNotRepo
	}
	return repo, nil
}

// takeLogin removes from u whatever may be secret. Over HTTP a user name alone can be a token.
func takeLogin(u *url.URL) *url.Userinfo {
	login := u.User
	password, hasPassword := login.Password()
	secret.Register(password)
	if u.Scheme == "ssh" {
		if hasPassword {
			u.User = url.User(login.Username())
		}
		return nil
	}
	u.User = nil
	return login
}

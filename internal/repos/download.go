package repos

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/transport"
	githttp "github.com/go-git/go-git/v5/plumbing/transport/http"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// download clones into dir with go-git, and with the git command wherever go-git fails or would
// ignore the user's setup. private is an unused path out of the agent's reach.
func (w *Workspace) download(ctx context.Context, repo Repo, dir, private string) error {
	login := w.loginFor(repo)
	if _, err := exec.LookPath("git"); err != nil {
		return explain(ctx, repo, cloneWithLibrary(ctx, repo, login, dir))
	}
	if !rerouted(ctx, repo) && cloneWithLibrary(ctx, repo, login, dir) == nil && !needsFilters(ctx, dir) {
		return nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	// git obeys the config and hooks of the clone that it is making, so it makes it elsewhere.
	if err := os.MkdirAll(private, 0o700); err != nil {
		return err
	}
	clone := filepath.Join(private, "clone")
	if err := cloneWithCommand(ctx, repo, login, clone); err != nil {
		return explain(ctx, repo, err)
	}
	if os.Rename(clone, dir) == nil {
		return nil
	}
	return os.CopyFS(dir, os.DirFS(clone))
}

func cloneWithLibrary(ctx context.Context, repo Repo, login *login, dir string) error {
	endpoint, err := transport.NewEndpoint(repo.URL)
	if err != nil {
		return err
	}
	installTransports()
	options := &git.CloneOptions{URL: repo.URL}
	switch {
	case endpoint.Protocol == "ssh":
		auth, closeAgent := sshKeys(ctx, endpoint.User)
		defer closeAgent()
		dialer, release := sshDialer(ctx)
		defer release()
		options.Auth, options.ProxyOptions = auth, dialer
	case endpoint.Protocol != "https" && endpoint.Protocol != "http":
		return fault.New(fault.Invalid, "its URL is neither HTTPS nor SSH")
	case login != nil:
		options.Auth = &githttp.BasicAuth{Username: login.user, Password: login.password}
	}
	_, err = git.PlainCloneContext(ctx, dir, false, options)
	return err
}

// rerouted reports whether git would reach the repo by another way than its URL says.
func rerouted(ctx context.Context, repo Repo) bool {
	if actual, _ := userGit(ctx, nil, "ls-remote", "--get-url", "--", repo.URL); strings.TrimSpace(actual) != repo.URL {
		return true
	}
	if strings.HasPrefix(repo.URL, "http") {
		return userConfig(ctx, "--get-urlmatch", "http.proxy", repo.URL) != ""
	}
	return cmp.Or(os.Getenv("GIT_SSH_COMMAND"), os.Getenv("GIT_SSH"), userConfig(ctx, "core.sshCommand")) != ""
}

var filterAttribute = regexp.MustCompile(`\bfilter=(\w[\w-]*)`)

// needsFilters reports whether the user's git would have checked files out through a filter, such
// as Git LFS, of which go-git knows nothing.
func needsFilters(ctx context.Context, dir string) bool {
	attributes, _ := readSmall(filepath.Join(dir, ".gitattributes"))
	seen := map[string]bool{}
	for _, match := range filterAttribute.FindAllStringSubmatch(attributes, -1) {
		if name := match[1]; !seen[name] && userConfig(ctx, "--get-regexp", `^filter\.`+name+`\.`) != "" {
			return true
		}
		seen[match[1]] = true
	}
	return false
}

var (
	unknownHost = regexp.MustCompile(`(?i)host key verification failed|knownhosts:|known_hosts`)
	refused     = regexp.MustCompile(`(?i)authentication (failed|required)|authorization failed|could not read (username|password)|permission denied \(|unable to authenticate|returned error: 40[13]`)
	missing     = regexp.MustCompile(`(?i)repository (.* )?not found|does not appear to be a git repository`)
)

// explain gives a failed clone its kind and its fix. Neither git nor SSH has error codes.
func explain(ctx context.Context, repo Repo, err error) error {
	if err == nil || fault.Is(err, fault.Invalid) {
		return err
	}
	if ctx.Err() != nil {
		return fault.New(fault.Unavailable, "stopped before %s had sent it all: %w", hostOf(repo.URL), ctx.Err())
	}
	// The library's errors quote whole response bodies.
	why, _, _ := strings.Cut(secret.Mask(err.Error()), "\n")
	why = strings.ToValidUTF8(why[:min(len(why), 2*maxComplaint)], "")
	switch {
	case unknownHost.MatchString(why):
		return fault.New(fault.Refused, "the server's SSH key is unknown or has changed. Run `git ls-remote %s` once to check and accept it", repo.URL)
	case refused.MatchString(why):
		return fault.New(fault.Unauthorized, "access to %s was refused. Give ngn a token for that host, or make `git ls-remote` work on it without a prompt", repo.URL)
	case missing.MatchString(why), errors.Is(err, transport.ErrRepositoryNotFound):
		return fault.New(fault.NotFound, "there is no repository at %s, or none that you may read. Check workspace.repos or DEFAULT_REPOS", repo.URL)
	}
	return fault.New(fault.Unavailable, "%s: %s", repo.URL, why)
}

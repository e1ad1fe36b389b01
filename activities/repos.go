package activities

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"ngn/internal/brief"
	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/ledger"
	"ngn/internal/repos"
	"ngn/internal/summary"
)

const (
	cloneTimeout   = 30 * time.Minute
	inspectTimeout = time.Minute
)

// RepoNames lists repos.
type RepoNames struct {
	Names []string `json:"names"`
}

// RepoRef names a repo that a piece of work waits for.
type RepoRef struct {
	WorkID string `json:"work_id"`
	Name   string `json:"name"`
}

// ListRepos names every repo that the agent's terminal could see.
func (a *Work) ListRepos(context.Context, WorkRef) (RepoNames, error) {
	var list RepoNames
	for _, repo := range a.Repos {
		if _, err := a.Workspace.Locate(repo); err == nil {
			list.Names = append(list.Names, repo.Name)
		}
	}
	return list, nil
}

func (a *Work) missingRepos() []repos.Repo {
	return slices.DeleteFunc(slices.Clone(a.Repos), func(repo repos.Repo) bool {
		_, err := a.Workspace.Locate(repo)
		return err != nil || a.Workspace.Ready(repo)
	})
}

// CloneRepo puts a repo in place unless it is, and leaves the agent a note of how that went.
func (a *Work) CloneRepo(ctx context.Context, in RepoRef) error {
	defer keepAlive(ctx)()
	repo, found := a.repo(in.Name)
	if !found {
		return fault.New(fault.NotFound, "%s is no longer in workspace.repos", in.Name)
	}
	place, err := a.Workspace.Locate(repo)
	if err == nil {
		cloning, cancel := context.WithTimeout(ctx, cloneTimeout)
		defer cancel()
		err = a.Workspace.Clone(cloning, repo)
	}
	state := brief.Repo{Name: repo.Name, Path: place.Agent, Ready: err == nil}
	if err != nil {
		state.Problem = summary.Line(err.Error(), 400)
	}
	if noted := a.Ledger.SetNote(ctx, in.WorkID, ledger.BriefTopic+"repo:"+repo.Name, brief.RepoLine(state)); noted != nil {
		return noted
	}
	return err
}

func (a *Work) repo(name string) (repos.Repo, bool) {
	at := slices.IndexFunc(a.Repos, func(r repos.Repo) bool { return r.Name == name })
	if at < 0 {
		return repos.Repo{Name: name}, false
	}
	return a.Repos[at], true
}

// inspectRepos reads the state of the repos that the agent named or that its tool calls touched.
func (a *Work) inspectRepos(ctx context.Context, w ledger.Work, transcript []hermes.Message) []ledger.RepoState {
	var names []string
	if w.Finish != nil {
		for _, given := range w.Finish.Repos {
			names = append(names, strings.TrimSuffix(path.Base(given), ".git"))
		}
	}
	for _, repo := range a.Repos {
		if summary.Touched(transcript, repo.Name) {
			names = append(names, repo.Name)
		}
	}
	slices.Sort(names)
	ctx, cancel := context.WithTimeout(ctx, inspectTimeout)
	defer cancel()
	var states []ledger.RepoState
	for _, name := range slices.Compact(names) {
		states = append(states, a.inspectRepo(ctx, name))
	}
	return states
}

func (a *Work) inspectRepo(ctx context.Context, name string) ledger.RepoState {
	repo, found := a.repo(name)
	if !found {
		// The name is the model's, so it must pass as a bare name before it becomes a folder.
		parsed, err := repos.Parse(name, "")
		if err != nil || len(parsed) != 1 {
			return ledger.RepoState{Name: name, Unchecked: "not a repo in the workspace"}
		}
		repo = parsed[0]
	}
	status, err := a.Workspace.Inspect(ctx, repo)
	if err != nil {
		return ledger.RepoState{Name: name, Unchecked: summary.Line(err.Error(), 160)}
	}
	return ledger.RepoState{Name: name, Branch: summary.Line(status.Branch, 100), Uncommitted: status.Uncommitted > 0, Unpushed: status.Unpushed > 0}
}

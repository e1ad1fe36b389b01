package worker

import (
	"cmp"
	"context"
	"log/slog"
	"path/filepath"

	"ngn/activities"
	"ngn/internal/brief"
	"ngn/internal/config"
	"ngn/internal/intake"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/internal/repos"
	"ngn/starter"
)

// Workspace returns the agent's workspace and the repos that belong in it. The error names the
// entries that cannot be read; the others are returned beside it.
func Workspace(cfg *config.Config) (*repos.Workspace, []repos.Repo, error) {
	terminal := cfg.Hermes.Settings.Terminal
	list, err := repos.Parse(cfg.Workspace.Repos, cfg.Workspace.BaseURL)
	return repos.NewWorkspace(repos.Options{
		HermesHome: cfg.Hermes.Home,
		Backend:    terminal.Backend,
		Cwd:        terminal.Cwd,
		Volumes:    terminal.DockerVolumes,
		Persistent: terminal.Persistent,
		MountCwd:   terminal.MountCwd,
		SandboxDir: cfg.Hermes.Getenv("TERMINAL_SANDBOX_DIR"),
		Dir:        cfg.Workspace.Dir,
		BaseURL:    cfg.Workspace.BaseURL,
		Token:      cfg.Workspace.Token,
		TempDir:    filepath.Join(cfg.Home, "tmp"),
	}), list, err
}

func (s *Sidecar) wireSession(context.Context) error {
	cfg := s.cfg
	workspace, list, unlisted := Workspace(cfg)
	if unlisted != nil {
		slog.Warn("some of workspace.repos will not be cloned", "error", unlisted)
	}
	workspace.Tidy(list)
	finder := recall.New(s.ledger, s.memory, cfg.Session.SimilarWithin)
	s.worker.RegisterActivity(&activities.Work{
		Ledger: s.ledger, Hermes: s.hermes, Finder: finder, Memory: s.memory,
		Workspace: workspace, Repos: list, IdleAfter: cfg.Session.IdleAfter, Zone: cfg.Timezone,
	})

	turns := &intake.Intake{Ledger: s.ledger, Hermes: s.hermes, NewID: func() string { return s.client.NewID("work") }}
	if cfg.Jira.On() {
		turns.Offers = append(turns.Offers, ledger.OfferTicket)
	}
	if cfg.Confluence.On() {
		turns.Offers = append(turns.Offers, ledger.OfferDocs)
	}
	s.sessions = &starter.Sessions{
		Client: s.client, Ledger: s.ledger, Intake: turns, Finder: finder, BriefTimeout: cfg.Session.BriefTimeout, Retains: s.memory != nil,
		Setup: func(ctx context.Context) brief.Setup {
			// A suggestion is not worth failing a turn for.
			project, _ := s.ledger.LastProject(ctx)
			return brief.Setup{
				Jira: cfg.Jira.On(), Confluence: cfg.Confluence.On(), Project: cmp.Or(project, cfg.Jira.Project),
				Repos: repoStates(workspace, list), Unlisted: unlisted,
			}
		},
	}
	s.sessions.Serve(s.api)
	return nil
}

func repoStates(workspace *repos.Workspace, list []repos.Repo) []brief.Repo {
	states := make([]brief.Repo, len(list))
	for i, repo := range list {
		place, err := workspace.Locate(repo)
		states[i] = brief.Repo{Name: repo.Name, Path: place.Agent, Ready: workspace.Ready(repo)}
		if err != nil {
			states[i].Problem = err.Error()
		}
	}
	return states
}

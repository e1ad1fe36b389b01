package worker

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/user"
	"path/filepath"
	"strconv"

	"ngn/activities"
	"ngn/internal/approval"
	"ngn/internal/atlassian"
	"ngn/internal/change"
	"ngn/internal/config"
	"ngn/internal/confluence"
	"ngn/internal/epics"
	"ngn/internal/jira"
	"ngn/internal/telegram"
	"ngn/starter"
)

// Sites returns the clients for Jira and Confluence, each nil unless configured. They read the
// settings again for each request, so that a replaced token needs no restart.
func Sites(cfg *config.Config) (sites change.Sites, err error) {
	sites = change.Sites{Space: cfg.Confluence.Space, Label: cfg.Confluence.Label}
	if cfg.Jira.On() {
		sites.Jira, err = jira.New(siteOptions(cfg, "jira", func(c *config.Config) (url, email, token string) {
			return c.Jira.URL, c.Jira.Email, c.Jira.Token
		}))
	}
	if cfg.Confluence.On() && err == nil {
		owner := "confluence"
		if cfg.Confluence.Token == cfg.Jira.Token {
			owner = "jira"
		}
		sites.Confluence, err = confluence.New(siteOptions(cfg, owner, func(c *config.Config) (url, email, token string) {
			return c.Confluence.URL, c.Confluence.Email, c.Confluence.Token
		}))
	}
	return sites, err
}

// siteOptions takes the section whose token is in use, and a way to read the site's settings.
func siteOptions(cfg *config.Config, section string, read func(*config.Config) (url, email, token string)) atlassian.Options {
	url, email, token := read(cfg)
	variable := config.Key{Name: section + ".token"}.Variable()
	fix := fmt.Sprintf("Put a new one in %s as %s", filepath.Join(cfg.Home, ".env"), variable)
	if os.Getenv(variable) != "" { // The environment outranks the file.
		fix = fmt.Sprintf("Start `ngn up` again with a new %s in its environment", variable)
	}
	return atlassian.Options{
		URL:      url,
		TokenFix: fix,
		Credentials: func() atlassian.Credentials {
			// Credentials that were entered for another site are not sent to this one.
			if nowURL, email, token := read(cfg.Reload()); nowURL == url {
				return atlassian.Credentials{Email: email, Token: token}
			}
			return atlassian.Credentials{Email: email, Token: token}
		},
	}
}

func (s *Sidecar) wireChanges(context.Context) error {
	cfg := s.cfg
	sites, err := Sites(cfg)
	if err != nil {
		return err
	}
	s.worker.RegisterActivity(&activities.Changes{
		Ledger: s.ledger, Sites: sites, ConfirmWithin: cfg.Approval.ConfirmWithin, Telegram: cfg.Telegram.On(), Alerts: s.alerts(), Zone: cfg.Timezone,
	})

	desk := &approval.Desk{Ledger: s.ledger, ExpiresAfter: cfg.Approval.ExpiresAfter, Approvers: func() []string { return cfg.Reload().Approval.Approvers }}
	changes := &starter.Changes{
		Client: s.client, Ledger: s.ledger, Sessions: s.sessions, Desk: desk, Sites: sites, User: osUser(), Zone: cfg.Timezone, Telegram: cfg.Telegram.On(),
	}
	changes.Serve(s.api)
	tools := &starter.AtlassianTools{Sessions: s.sessions, Sites: sites, Epics: epics.Cache{Ledger: s.ledger, Jira: sites.Jira, Memory: s.memory}}
	tools.Serve(s.api)
	if cfg.Telegram.On() && cfg.Telegram.ApprovalToken != "" {
		return s.listenForTaps(changes)
	}
	return nil
}

func (s *Sidecar) listenForTaps(changes *starter.Changes) error {
	_, approvalBot, _ := Telegram(s.cfg)
	listener, err := telegram.NewListener(approvalBot, s.cfg.Telegram.Token)
	if err != nil {
		return err
	}
	failing := false
	listener.Health = func(err error) {
		if err != nil && !failing {
			slog.Warn("the Approve and Reject buttons do not work for now; /ngn approve does", "error", err)
		}
		failing = err != nil
	}
	s.loop(func(ctx context.Context) { listener.Listen(ctx, changes.Tap) })
	return nil
}

func osUser() string {
	if current, err := user.Current(); err == nil {
		return current.Username
	}
	return strconv.Itoa(os.Getuid())
}

// Package config reads ngn's settings. Each comes from the first of: a flag, NGN_<SECTION>_<KEY>,
// $NGN_HOME/.env, $NGN_HOME/config.yaml, Hermes's own settings, and the default.
package config

import (
	"log/slog"
	"time"
)

// Config is every setting. A field's key tag, below its section's, is its name in config.yaml.
// docs/configuration.md describes each one.
type Config struct {
	// Home holds ngn's state and settings.
	Home string
	// Instance is empty until EnsureInstance has made one.
	Instance string         `key:"instance"`
	Timezone *time.Location `key:"timezone"`

	Log        Log        `key:"log"`
	Hermes     Hermes     `key:"hermes"`
	Temporal   Temporal   `key:"temporal"`
	Ledger     Ledger     `key:"ledger"`
	Session    Session    `key:"session"`
	Workspace  Workspace  `key:"workspace"`
	Report     Report     `key:"report"`
	Archive    Archive    `key:"archive"`
	Approval   Approval   `key:"approval"`
	Telegram   Telegram   `key:"telegram"`
	Jira       Jira       `key:"jira"`
	Confluence Confluence `key:"confluence"`
	Hindsight  Hindsight  `key:"hindsight"`

	sources Sources
}

// Log controls what goes to stderr.
type Log struct {
	Level slog.Level `key:"level" default:"info"`
}

// Hermes is the one profile that this process serves.
type Hermes struct {
	// Home is the profile's folder.
	Home string `key:"home" as:"path"`
	// Python is the argv of an interpreter that imports Hermes; nil means discover it.
	Python Argv `key:"python"`
	// Profile is "default" or a name under Hermes's profiles folder.
	Profile string
	// Settings is what ngn reads of Hermes's config.yaml.
	Settings HermesSettings
	// Env is Hermes's .env file.
	Env map[string]string

	processEnv map[string]string
}

// Temporal selects the embedded engine, or an outside cluster when Address is set.
type Temporal struct {
	Port          int    `key:"port" default:"7233" as:"port"`
	UIPort        int    `key:"ui_port" default:"8233" as:"port"`
	Address       string `key:"address" as:"address"`
	Namespace     string `key:"namespace" default:"default"`
	APIKey        string `key:"api_key" secret:"true"`
	TLS           bool   `key:"tls"`
	TLSCert       string `key:"tls_cert" as:"path"`
	TLSKey        string `key:"tls_key" as:"path"`
	TLSCA         string `key:"tls_ca" as:"path"`
	TLSServerName string `key:"tls_server_name"`
	// UIURL is where links to the Web UI point. It is empty for an outside cluster unless set.
	UIURL string `key:"ui_url" as:"url"`
}

// Ledger locates the record.
type Ledger struct {
	// URL is a postgres:// URL or the path of a SQLite file.
	URL string `key:"url" as:"database"`
}

// Session tunes the session routine.
type Session struct {
	IdleAfter     time.Duration `key:"idle_after" default:"4h"`
	SimilarWithin time.Duration `key:"similar_within" default:"14d"`
	BriefTimeout  time.Duration `key:"brief_timeout" default:"3s"`
}

// Workspace lists the repos that the agent should find in place.
type Workspace struct {
	// Dir overrides the host folder behind the sandbox's /workspace.
	Dir     string `key:"dir" as:"path"`
	Repos   string `key:"repos" hermes:"DEFAULT_REPOS" as:"list"`
	BaseURL string `key:"base_url"`
	// Token is sent only to BaseURL's host.
	Token string `key:"token" secret:"true"`
}

// Report tunes the daily report.
type Report struct {
	Schedule   Schedule `key:"schedule" default:"0 9 * * *"`
	Highlights bool     `key:"highlights"`
	// JQL selects the person's tickets; empty means the report's own query.
	JQL          string `key:"jql"`
	HeartbeatURL string `key:"heartbeat_url" as:"url" secret:"true"`
}

// Archive tunes the archive.
type Archive struct {
	Schedule   Schedule      `key:"schedule" default:"0 6 * * 0"`
	StaleAfter time.Duration `key:"stale_after" default:"30d"`
	// StaleAfterBySource overrides StaleAfter for sessions of a source, such as cron.
	StaleAfterBySource map[string]time.Duration `key:"stale_after_by_source"`
	Dir                string                   `key:"dir" as:"path"`
}

// Approval says who may approve a change from a chat, and how long a change waits.
type Approval struct {
	// Approvers are platform:id pairs.
	Approvers    Approvers     `key:"approvers"`
	ExpiresAfter time.Duration `key:"expires_after" default:"72h"`
	// ConfirmWithin is how long ngn looks for a write whose answer was lost before it calls the outcome unknown.
	ConfirmWithin time.Duration `key:"confirm_within" default:"2m"`
}

// Telegram is where messages go.
type Telegram struct {
	// Token is Hermes's bot, on which ngn only sends.
	Token  string `key:"token" hermes:"TELEGRAM_BOT_TOKEN" as:"token" secret:"true"`
	Chat   Chat   `key:"chat"`
	APIURL string `key:"api_url" default:"https://api.telegram.org" as:"url"`
	Proxy  string `key:"proxy" hermes:"TELEGRAM_PROXY"`
	// ApprovalToken is an optional second bot, which ngn polls for button taps.
	ApprovalToken string `key:"approval_token" as:"token" secret:"true"`
}

// On reports whether messages can be sent.
func (t Telegram) On() bool { return t.Token != "" && t.Chat.ID != "" }

// Jira is an Atlassian Cloud site.
type Jira struct {
	URL   string `key:"url" hermes:"JIRA_URL,JIRA_BASE_URL" as:"url"`
	Email string `key:"email" hermes:"JIRA_EMAIL"`
	Token string `key:"token" hermes:"JIRA_API_TOKEN" as:"token" secret:"true"`
	// Project is only ever a suggestion.
	Project string `key:"project"`
}

// On reports whether Jira is configured.
func (j Jira) On() bool { return j.URL != "" && j.Email != "" && j.Token != "" }

// Confluence defaults to Jira's site and credentials.
type Confluence struct {
	// URL is the site, without /wiki.
	URL   string `key:"url" as:"url"`
	Email string `key:"email"`
	Token string `key:"token" as:"token" secret:"true"`
	Space string `key:"space"`
	Label string `key:"label" default:"ngn-agent"`
}

// On reports whether Confluence is configured.
func (c Confluence) On() bool { return c.URL != "" && c.Email != "" && c.Token != "" }

// Hindsight overrides what Hermes's Hindsight config says.
type Hindsight struct {
	URL  string `key:"url" as:"url"`
	Key  string `key:"key" as:"token" secret:"true"`
	Bank string `key:"bank"`
}

package worker

import (
	"context"
	"log/slog"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/internal/secret"
	"ngn/starter"
)

// Hermes returns the Hermes profile that the settings name.
func Hermes(cfg *config.Config) hermes.Install {
	return hermes.Install{Home: cfg.Hermes.Home, Python: cfg.Hermes.Python}
}

// OpenLedger opens the ledger, making the home folder and the instance's name on first use.
func OpenLedger(ctx context.Context, cfg *config.Config) (*ledger.Ledger, error) {
	if err := cfg.EnsureHome(); err != nil {
		return nil, err
	}
	if err := cfg.EnsureInstance(); err != nil {
		return nil, err
	}
	return ledger.Open(ctx, cfg.Ledger.URL, cfg.Instance)
}

// Hindsight returns where Hermes's memory is. The URL is empty when there is none.
func Hindsight(ctx context.Context, cfg *config.Config) (settings hindsight.Settings, err error) {
	h := cfg.Hermes
	if h.Settings.Memory.Provider == "hindsight" {
		settings, err = hindsight.Discover(h.Home, h.Profile, h.Getenv)
	}
	settings = settings.Override(cfg.Hindsight.URL, cfg.Hindsight.Key, cfg.Hindsight.Bank)
	secret.Register(settings.Key)
	if settings.Daemon != (hindsight.Daemon{}) {
		// Without the interpreter, the daemon is looked for on PATH.
		settings.Python, _ = Hermes(cfg).Interpreter(ctx)
	}
	return settings, err
}

func (s *Sidecar) wireHindsight(ctx context.Context) error {
	settings, err := Hindsight(ctx, s.cfg)
	state := starter.Integration{Name: "hindsight", Detail: "set memory.provider to hindsight in Hermes, or hindsight.url"}
	if err != nil {
		slog.Warn("Hermes's Hindsight config cannot be used", "error", err)
		state.Detail = err.Error()
	}
	if settings.URL != "" {
		s.memory = hindsight.New(settings)
		state.On, state.Detail = true, secret.Mask(settings.URL)
	} else if err != nil && !fault.Is(err, fault.NotConfigured) {
		s.memory = hindsight.Broken(err)
	}
	s.integrations = append(s.integrations, state)
	return nil
}

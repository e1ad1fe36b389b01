package worker

import (
	"context"
	"errors"
	"fmt"
	"syscall"

	"ngn/internal/config"
	"ngn/internal/doctor"
	"ngn/internal/fault"
	"ngn/internal/hindsight"
	"ngn/internal/secret"
	"ngn/internal/telegram"
)

// Services returns the integrations, each with a call that proves its credentials and changes nothing.
func Services(cfg *config.Config) []doctor.Service {
	service := func(name string, on bool, settings string, try func(context.Context, *config.Config) (string, error)) doctor.Service {
		if !on {
			return doctor.Service{Name: name, Settings: settings}
		}
		return doctor.Service{Name: name, Settings: settings, Try: func(ctx context.Context) (string, error) { return try(ctx, cfg) }}
	}
	remembers := cfg.Hermes.Settings.Memory.Provider == "hindsight" || cfg.Hindsight.URL != ""
	services := []doctor.Service{
		service("hindsight", remembers, "memory.provider in Hermes, or hindsight.url", tryHindsight),
		service("telegram", cfg.Telegram.On(), "telegram.token and telegram.chat", tryTelegram),
		service("jira", cfg.Jira.On(), "jira.url, jira.email and jira.token", tryJira),
		service("confluence", cfg.Confluence.On(), "Jira's settings, or confluence.url, confluence.email and confluence.token", tryConfluence),
	}
	if cfg.Telegram.ApprovalToken != "" {
		services = append(services, service("approval-bot", cfg.Telegram.Chat.ID != "", "telegram.approval_token and telegram.chat", tryApprovalBot))
	}
	return services
}

func hermesService(cfg *config.Config) doctor.Service {
	return doctor.Service{Name: "hermes", Settings: "hermes.home and hermes.python", Try: func(ctx context.Context) (string, error) {
		info, err := Hermes(cfg).Info(ctx)
		if fault.Is(err, fault.NotConfigured) {
			_, err = Hermes(cfg).Interpreter(ctx)
			return "no sessions yet in " + cfg.Hermes.Home, err
		}
		return info.Version + " in " + cfg.Hermes.Home, err
	}}
}

// tryHindsight lets a sleeping daemon lie.
func tryHindsight(ctx context.Context, cfg *config.Config) (string, error) {
	settings, err := Hindsight(ctx, cfg)
	if err != nil {
		return "", err
	}
	embedded := settings.Daemon != hindsight.Daemon{}
	settings.Daemon = hindsight.Daemon{}
	err = hindsight.New(settings).Health(ctx)
	if embedded && errors.Is(err, syscall.ECONNREFUSED) {
		return "the embedded daemon is asleep, and is woken when needed", nil
	}
	return fmt.Sprintf("%s, bank %s", secret.Mask(settings.URL), settings.Bank), err
}

func tryTelegram(ctx context.Context, cfg *config.Config) (string, error) {
	bot, _, to := Telegram(cfg)
	return "the bot knows chat " + to.String(), telegram.New(bot).Check(ctx, to)
}

func tryApprovalBot(ctx context.Context, cfg *config.Config) (string, error) {
	_, bot, to := Telegram(cfg)
	return "it knows chat " + to.String(), telegram.New(bot).Check(ctx, to)
}

func tryJira(ctx context.Context, cfg *config.Config) (string, error) {
	sites, err := Sites(cfg)
	if sites.Jira == nil {
		return "", err
	}
	account, err := sites.Jira.Check(ctx)
	return cfg.Jira.URL + " as " + account, err
}

func tryConfluence(ctx context.Context, cfg *config.Config) (string, error) {
	sites, err := Sites(cfg)
	if err != nil {
		return "", err
	}
	account, err := sites.Confluence.Check(ctx)
	return cfg.Confluence.URL + " as " + account, err
}

package doctor

import (
	"context"
	"time"
)

// Service is an outside system that ngn may use.
type Service struct {
	Name string
	// Try makes a harmless call, and says what answered. It is nil when the service is not configured.
	Try func(context.Context) (string, error)
	// Settings names those that turn the service on.
	Settings string
}

// Health tries every service at once, and gives each the same time to answer.
func Health(ctx context.Context, services []Service, patience time.Duration) []Check {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var groups []func() []Check
	for _, service := range services {
		groups = append(groups, func() []Check { return []Check{service.check(ctx, patience)} })
	}
	return together(groups...)
}

func (s Service) check(ctx context.Context, patience time.Duration) Check {
	if s.Try == nil {
		return found(s.Name, Off, "not configured").fix("To turn it on, set %s", s.Settings)
	}
	detail, err := s.Try(ctx)
	switch {
	case err == nil:
		return found(s.Name, OK, "%s", detail)
	case ctx.Err() != nil:
		return found(s.Name, Fail, "no answer in %s", patience).fix("Check the network, and %s", s.Settings)
	}
	return failed(s.Name, err, "Check "+s.Settings)
}

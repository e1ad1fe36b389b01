package worker

import (
	"context"
	"fmt"

	"go.temporal.io/sdk/client"

	"ngn/internal/config"
)

// Dial connects to the embedded engine.
func Dial(ctx context.Context, cfg *config.Config) (client.Client, error) {
	address := fmt.Sprintf("127.0.0.1:%d", cfg.Temporal.Port)
	c, err := client.DialContext(ctx, client.Options{HostPort: address, Namespace: cfg.Temporal.Namespace, Logger: sdkLogger{}})
	if err != nil {
		return nil, fmt.Errorf("temporal: cannot connect to %s: %w", address, err)
	}
	return c, nil
}

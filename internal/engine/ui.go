package engine

import (
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"github.com/temporalio/ui-server/v2/server/config"
	"github.com/temporalio/ui-server/v2/server/csrf"
	"github.com/temporalio/ui-server/v2/server/route"
	"github.com/temporalio/ui-server/v2/ui"
)

// serveUI mounts the Web UI's own routes. Its ready-made server has no place for a Host check, and
// behind a proxy it would still answer on its own port.
func serveUI(o Options) (*http.Server, error) {
	settings, err := config.NewConfigProviderWithRefresh(&config.Config{
		TemporalGRPCAddress: o.Address(),
		EnableUI:            true,
		DefaultNamespace:    o.Namespace,
		DisableNewsFetch:    true,
		CORS:                config.CORS{CookieInsecure: true},
	})
	if err != nil {
		return nil, err
	}
	assets, err := ui.Assets()
	if err == nil {
		assets, err = fs.Sub(assets, "local")
	}
	if err != nil {
		return nil, err
	}
	router := echo.New()
	router.Pre(localOnly)
	router.Use(middleware.Recover(), middleware.Secure(), csrf.EnsureTokenCookie(false), middleware.CSRFWithConfig(csrf.MiddlewareConfig(settings, false)))
	route.SetHealthRoute(router)
	route.SetRenderRoute(router, "/")
	if err := errors.Join(route.SetAPIRoutes(router, settings, nil), route.SetUIRoutes(router, "", assets, settings)); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address(o.UIPort))
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: router, ReadHeaderTimeout: 10 * time.Second}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("the Web UI stopped", "error", err)
		}
	}()
	return server, nil
}

// localOnly stops a web page from reaching the UI by pointing its own name at 127.0.0.1.
func localOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch (&url.URL{Host: c.Request().Host}).Hostname() {
		case loopback, "localhost", "::1":
			return next(c)
		}
		return c.String(http.StatusForbidden, "The Web UI answers only as 127.0.0.1 or localhost.\n")
	}
}

// Package heartbeat tells a monitoring service that this machine is alive.
package heartbeat

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"ngn/internal/fault"
)

const timeout = 15 * time.Second

// Ping requests the address, which is itself a credential and so appears in no error.
func Ping(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return fault.New(fault.Invalid, "heartbeat: report.heartbeat_url is not a URL")
	}
	request.Close = true
	// A redirect would hand the address to another site, as the referrer.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if err != nil {
		return fault.New(fault.Unavailable, "heartbeat: the ping got no answer (%w). Check report.heartbeat_url", err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status < http.StatusMultipleChoices:
		return nil
	case status >= http.StatusInternalServerError, status == http.StatusTooManyRequests:
		return fault.New(fault.Unavailable, "heartbeat: the monitor is down (HTTP %d)", status)
	default:
		return fault.New(fault.Refused, "heartbeat: the ping was not accepted (HTTP %d). Check report.heartbeat_url", status)
	}
}

// Package activities holds the steps of ngn's workflows that touch the outside: one file for each
// system. Inputs and results carry IDs, counts and short titles, because history is plain text.
package activities

import (
	"context"
	"errors"
	"strings"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/temporal"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// Interceptor turns every activity's plain error into a Temporal error whose type is the
// fault.Kind. Only "unavailable" and "unauthorized" are retried.
func Interceptor() interceptor.WorkerInterceptor { return &converter{} }

type converter struct {
	interceptor.WorkerInterceptorBase
}

func (*converter) InterceptActivity(_ context.Context, next interceptor.ActivityInboundInterceptor) interceptor.ActivityInboundInterceptor {
	return &inbound{interceptor.ActivityInboundInterceptorBase{Next: next}}
}

type inbound struct {
	interceptor.ActivityInboundInterceptorBase
}

func (i *inbound) ExecuteActivity(ctx context.Context, in *interceptor.ExecuteActivityInput) (any, error) {
	result, err := i.Next.ExecuteActivity(ctx, in)
	if err == nil {
		return result, nil
	}
	if errors.Is(err, context.Canceled) && ctx.Err() != nil && !activity.GetInfo(ctx).IsLocalActivity {
		return nil, context.Canceled
	}
	// The cause is left behind, as its text would reach history unmasked.
	kind := fault.KindOf(err)
	return nil, temporal.NewApplicationErrorWithOptions(shortened(err), string(kind), temporal.ApplicationErrorOptions{
		NonRetryable:   kind != fault.Unavailable && kind != fault.Unauthorized,
		NextRetryDelay: fault.RetryAfter(err),
	})
}

func shortened(err error) string {
	const limit = 2000
	text := secret.Mask(err.Error())
	if len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "…"
	}
	return text
}

// Fault undoes the conversion: it finds the kind and the words in an error from an activity or a workflow.
func Fault(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*temporal.ApplicationError](err); ok {
		switch kind := fault.Kind(failure.Type()); kind {
		case fault.NotConfigured, fault.Unauthorized, fault.Invalid, fault.NotFound, fault.Refused, fault.Unknown, fault.Unavailable:
			return fault.New(kind, "%s", failure.Message()).After(failure.NextRetryDelay())
		}
		return fault.New(fault.Unavailable, "%s", failure.Message())
	}
	if temporal.IsTimeoutError(err) {
		return fault.New(fault.Unavailable, "no answer in time")
	}
	return err
}

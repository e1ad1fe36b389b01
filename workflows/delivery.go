package workflows

import (
	"errors"
	"fmt"

	"go.temporal.io/sdk/workflow"

	"ngn/activities"
	"ngn/internal/ledger"
)

// DeliveryInput names a message that is queued in the ledger. Its ID is also the workflow's.
type DeliveryInput = activities.DeliveryRef

// These are nil: their methods only name the activities.
var (
	courier *activities.Courier
	alerts  *activities.Alerts
)

// Delivery sends one message to Telegram, part by part, waiting out an outage.
func Delivery(ctx workflow.Context, in DeliveryInput) error {
	status, err := local(ctx, "Read the message", courier.ReadDelivery, in)
	if err != nil {
		return err
	}
	for status.State == ledger.DeliveryPending {
		step := fmt.Sprintf("Send part %d of %d", status.Confirmed+1, status.Parts)
		workflow.SetCurrentDetails(ctx, step)
		status, err = call(ctx, deliver, step, courier.SendPart, activities.DeliveryPart{DeliveryID: in.DeliveryID, Part: status.Confirmed})
		if err != nil {
			return giveUp(ctx, in, err)
		}
	}
	if status.HeartbeatDue {
		if err := alert(ctx, activities.HeartbeatAlert, do(ctx, read, "Ping the heartbeat URL", courier.PingHeartbeat, in)); err != nil {
			return err
		}
	}
	return show(ctx, string(status.State), "", fmt.Sprintf("Telegram confirmed %d of %d parts.", status.Confirmed, status.Parts))
}

// giveUp records the failure even if the workflow was cancelled, or the sweep would start it again.
func giveUp(ctx workflow.Context, in DeliveryInput, cause error) error {
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	failure := activities.DeliveryFailure{DeliveryID: in.DeliveryID, Cause: activities.Fault(cause).Error()}
	if _, err := local(ctx, "Give up", courier.FailDelivery, failure); err != nil {
		return errors.Join(cause, err)
	}
	return cause
}

// startDelivery sends a message that an activity has queued, without waiting for it to arrive.
func startDelivery(ctx workflow.Context, id string) error {
	return detach(ctx, DeliveryName, id, "Send a message to Telegram", DeliveryInput{DeliveryID: id})
}

// alert records that the thing named is failing, or for a nil failure that it works. The person
// is told only of a change.
func alert(ctx workflow.Context, name string, failure error) error {
	return do(ctx, record, "Record the health of "+name, alerts.RecordHealth, activities.HealthOf(name, failure))
}

// Package workflows holds ngn's routines. They own every transition, timer and retry. A signal
// only wakes a workflow, which then reads its inputs from the ledger.
//
// Running workflows must replay on a later release: guard a change to their steps with
// workflow.GetVersion, and keep the names below and those of the activities' methods.
package workflows

import "go.temporal.io/sdk/temporal"

// The workflows' names in Temporal.
const (
	SessionName  = "Session"
	CloneName    = "Clone"
	RetainName   = "Retain"
	ChangeName   = "Change"
	ReportName   = "DailyReport"
	ArchiveName  = "Archive"
	DeliveryName = "Delivery"
)

// Definitions returns every workflow by its name.
func Definitions() map[string]any {
	return map[string]any{
		SessionName: Session, CloneName: Clone, RetainName: Retain, ChangeName: Change,
		ReportName: DailyReport, ArchiveName: Archive, DeliveryName: Delivery,
	}
}

// WakeSignal tells a workflow that the ledger holds something new for it. It has no payload.
const WakeSignal = "wake"

// The search attributes by which the Web UI can filter.
var (
	phaseKey  = temporal.NewSearchAttributeKeyKeyword("NgnPhase")
	ticketKey = temporal.NewSearchAttributeKeyKeyword("NgnTicket")
)

// Keywords returns the search attributes that the namespace must have.
func Keywords() []string { return []string{phaseKey.GetName(), ticketKey.GetName()} }

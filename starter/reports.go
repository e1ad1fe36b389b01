package starter

import (
	"context"
	"time"

	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/report"
	"ngn/workflows"
)

// The report's routes.
const (
	// RunReport makes a report now, and waits a little for its delivery.
	RunReport   Route[workflows.ReportInput, Report] = "/v1/report/run"
	ListReports Route[ReportQuery, []Report]         = "/v1/report/list"
	// ShowReports answers one report or more, oldest first.
	ShowReports Route[ReportRef, []Report] = "/v1/report/show"
)

const (
	// deliveryPatience is how long a caller waits to see the report arrive, which it does either way.
	deliveryPatience = 15 * time.Second
	listedReports    = 30
)

// ReportQuery limits a list; zero means 30.
type ReportQuery struct {
	Limit int `json:"limit"`
}

// ReportRef is a report's ID, a date, "today" or "yesterday". Empty means the latest report.
type ReportRef struct {
	Which string `json:"which"`
}

// Report is a stored report and the state of its delivery.
type Report struct {
	ID   string            `json:"id"`
	Kind ledger.ReportKind `json:"kind"`
	From time.Time         `json:"from"`
	To   time.Time         `json:"to"`
	Late bool              `json:"late"`
	// Text is what is sent, and FullText has the entries that it leaves out. A list has neither.
	Text     string `json:"text,omitempty"`
	FullText string `json:"full_text,omitempty"`
	// Unread are the sources that failed.
	Unread       []report.Failure `json:"unread"`
	NoHighlights string           `json:"no_highlights,omitempty"`
	// Delivery is absent for a dry run.
	Delivery ReportDelivery `json:"delivery,omitzero"`
}

// ReportDelivery is how far a report has got.
type ReportDelivery struct {
	State ledger.DeliveryState `json:"state"`
	Parts int                  `json:"parts"`
	// MessageIDs are Telegram's, one for each confirmed part.
	MessageIDs  []int     `json:"message_ids"`
	DeliveredAt time.Time `json:"delivered_at,omitzero"`
	Problem     string    `json:"problem,omitempty"`
}

// Reports serves the report's routes.
type Reports struct {
	Client *Client
	Ledger *ledger.Ledger
	Zone   *time.Location
}

// Serve adds the routes to the API.
func (s *Reports) Serve(api *API) {
	RunReport.Serve(api, s.run)
	ListReports.Serve(api, s.list)
	ShowReports.Serve(api, s.show)
	reportTool.Serve(api, s.tool)
}

func (s *Reports) run(ctx context.Context, in workflows.ReportInput) (Report, error) {
	if in.Since.After(time.Now()) {
		return Report{}, fault.New(fault.Invalid, "--since is in the future. Give a time that has passed, or a span such as 3d")
	}
	id := s.Client.NewID("report")
	if err := s.Client.Start(ctx, Run{Workflow: workflows.ReportName, ID: id, Summary: "A report asked for by hand", Input: in}); err != nil {
		return Report{}, err
	}
	if err := s.Client.Result(ctx, id, nil); err != nil {
		return Report{}, err
	}
	stored, _, err := s.Ledger.Report(ctx, id)
	if err != nil {
		return Report{}, err
	}
	if in.DryRun {
		return s.describe(stored).withText(stored), s.Ledger.DropDryRun(ctx, id)
	}
	for deadline := time.Now().Add(deliveryPatience); ; time.Sleep(20 * time.Millisecond) {
		view, err := s.view(ctx, stored)
		if err != nil || view.Delivery.State != ledger.DeliveryPending || time.Now().After(deadline) {
			return view.withText(stored), err
		}
	}
}

func (s *Reports) list(ctx context.Context, query ReportQuery) ([]Report, error) {
	if query.Limit < 0 {
		return nil, fault.New(fault.Invalid, "the limit is %d, and must not be negative", query.Limit)
	}
	if query.Limit == 0 {
		query.Limit = listedReports
	}
	stored, err := s.Ledger.RecentReports(ctx, query.Limit)
	views := make([]Report, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		views[i], err = s.view(ctx, stored[i])
	}
	return views, err
}

func (s *Reports) show(ctx context.Context, ref ReportRef) ([]Report, error) {
	stored, err := s.find(ctx, ref.Which)
	views := make([]Report, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		views[i], err = s.view(ctx, stored[i])
		views[i] = views[i].withText(stored[i])
	}
	return views, err
}

func (s *Reports) view(ctx context.Context, r ledger.Report) (Report, error) {
	d, err := s.Ledger.Delivery(ctx, r.DeliveryID())
	view := s.describe(r)
	view.Delivery = ReportDelivery{
		State: d.State, Parts: len(d.Parts), MessageIDs: append([]int{}, d.MessageIDs...), DeliveredAt: d.DeliveredAt, Problem: d.Problem,
	}
	return view, err
}

func (s *Reports) describe(r ledger.Report) Report {
	return Report{
		ID: r.ID, Kind: r.Kind, From: r.From.In(s.Zone), To: r.To.In(s.Zone), Late: r.Late,
		Unread: append([]report.Failure{}, r.Unread...), NoHighlights: r.NoHighlights,
	}
}

func (r Report) withText(stored ledger.Report) Report {
	r.Text, r.FullText = stored.Short.Plain(), stored.Full.Plain()
	return r
}

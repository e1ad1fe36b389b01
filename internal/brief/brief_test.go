package brief_test

import (
	"strings"
	"testing"
	"time"

	"ngn/internal/brief"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/internal/testrig"
)

func TestTheBriefReadsAsOnePiece(t *testing.T) {
	work := ledger.Work{ID: "team-work-now", Searched: true, Offers: map[ledger.Offer]bool{ledger.OfferDocs: false, ledger.OfferTicket: false, ledger.OfferResume: false}}
	earlier := ledger.Work{
		ID: "team-work-then", Task: "Rotate the\n\"staging\" certificates", Ticket: "OPS-7", LastTurnAt: time.Date(2026, time.March, 2, 23, 0, 0, 0, time.UTC),
		Summary: &ledger.Summary{Outcomes: []string{"Rotated 4 of 5."}, Decisions: []string{"Keep 90 days."}},
	}
	setup := brief.Setup{Jira: true, Confluence: true, Project: "OPS", Repos: []brief.Repo{
		{Name: "infra", Path: "/workspace/infra", Ready: true}, {Name: "charts", Path: "/workspace/charts"}, {Name: "docs", Problem: "it is not mounted"},
	}}
	zone := time.FixedZone("", 2*60*60)
	first := brief.Opening(work, setup) + "\n" + brief.Similar(recall.Result{Matches: []ledger.Work{earlier}, Memory: recall.MemorySearched}, nil, zone)
	work.SetTicket("OPS-9", "")
	testrig.Golden(t, "brief.txt", strings.Join([]string{
		first,
		brief.State(work),
		brief.Opening(ledger.Work{ID: "team-work-bare"}, brief.Setup{}),
		brief.Similar(recall.Result{Matches: []ledger.Work{earlier}, Memory: recall.MemoryUnavailable, Problem: "connection refused"}, &earlier, zone),
	}, "\n\n")+"\n")
}

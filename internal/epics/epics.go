// Package epics keeps each project's open epics at hand: in Hindsight, where other machines on the
// same memory find them, and in the ledger, so that neither Jira nor Hindsight need be up.
package epics

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"time"

	"ngn/internal/hindsight"
	"ngn/internal/jira"
	"ngn/internal/ledger"
)

const (
	// maxAge is how long a list is used before Jira is asked again.
	maxAge = 24 * time.Hour
	// memoryPatience is how long the agent is kept waiting for Hindsight, which may be asleep.
	memoryPatience = 3 * time.Second
)

// Cache answers from the nearest fresh copy.
type Cache struct {
	Ledger *ledger.Ledger
	Jira   *jira.Client
	// Memory is nil without Hindsight.
	Memory *hindsight.Client
}

// Result is a list of epics and how far it can be trusted.
type Result struct {
	ledger.EpicList
	// Stale is why the list could not be refreshed when it should have been, or nil.
	Stale error
}

// Get returns a project's open epics. It asks Jira if refresh is set or no copy is under a day old,
// and falls back on an older copy if Jira cannot answer.
func (c Cache) Get(ctx context.Context, project string, refresh bool) (Result, error) {
	project, err := jira.ParseProject(project)
	if err != nil {
		return Result{}, err
	}
	kept, _, err := c.Ledger.Epics(ctx, c.Jira.URL(), project)
	if err != nil {
		return Result{}, err
	}
	if !refresh && !fresh(kept) {
		if remembered := c.recall(ctx, project); remembered.FetchedAt.After(kept.FetchedAt) {
			kept, err = remembered, c.Ledger.SetEpics(ctx, remembered, false)
		}
	}
	if err != nil || !refresh && fresh(kept) {
		return Result{EpicList: kept}, err
	}
	fetched, err := c.fetch(ctx, project)
	if err != nil && !kept.FetchedAt.IsZero() {
		return Result{EpicList: kept, Stale: err}, nil
	}
	return Result{EpicList: fetched}, err
}

// Retain gives Hindsight the lists that it missed while it was away.
func (c Cache) Retain(ctx context.Context) error {
	lists, err := c.Ledger.UnretainedEpics(ctx)
	for _, list := range lists {
		if err := c.retain(ctx, list); err != nil {
			return err
		}
	}
	return err
}

// fresh does not trust a list from the future, which another machine's clock could date.
func fresh(list ledger.EpicList) bool {
	age := time.Since(list.FetchedAt)
	return -time.Hour < age && age < maxAge
}

func (c Cache) fetch(ctx context.Context, project string) (ledger.EpicList, error) {
	results, err := c.Jira.Epics(ctx, project)
	if err != nil {
		return ledger.EpicList{}, err
	}
	list := ledger.EpicList{Site: c.Jira.URL(), Project: project, FetchedAt: time.Now().UTC(), Epics: []ledger.Epic{}, More: results.More}
	for _, epic := range results.Issues {
		list.Epics = append(list.Epics, ledger.Epic{Key: epic.Key, Summary: epic.Summary, Status: epic.Status})
	}
	if err := c.Ledger.SetEpics(ctx, list, true); err != nil {
		return list, err
	}
	ctx, cancel := context.WithTimeout(ctx, memoryPatience)
	defer cancel()
	if err := c.retain(ctx, list); err != nil {
		slog.Info("Hindsight will get the list of epics later", "project", project, "error", err)
	}
	return list, nil
}

func (c Cache) retain(ctx context.Context, list ledger.EpicList) error {
	if c.Memory == nil {
		return nil
	}
	text, err := json.Marshal(list)
	if err != nil {
		return err
	}
	if err := c.Memory.PutDocument(ctx, documentName(list.Site, list.Project), string(text)); err != nil {
		return err
	}
	return c.Ledger.EpicsRetained(ctx, list)
}

// recall returns an empty list unless Hindsight has a sound one, as Jira can always be asked instead.
func (c Cache) recall(ctx context.Context, project string) (list ledger.EpicList) {
	if c.Memory == nil {
		return list
	}
	ctx, cancel := context.WithTimeout(ctx, memoryPatience)
	defer cancel()
	document, err := c.Memory.GetDocument(ctx, documentName(c.Jira.URL(), project))
	if err != nil || json.Unmarshal([]byte(document.Text), &list) != nil || list.Site != c.Jira.URL() || list.Project != project || list.Epics == nil {
		return ledger.EpicList{}
	}
	return list
}

func documentName(site, project string) string {
	_, host, _ := strings.Cut(site, "://")
	return "epics-" + strings.NewReplacer(":", "-", "/", "-").Replace(host) + "-" + project
}

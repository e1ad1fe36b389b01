package starter

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ngn/internal/archive"
	"ngn/internal/ledger"
	"ngn/internal/secret"
	"ngn/workflows"
)

// The archive's routes.
const (
	// RunArchive answers when the run has ended.
	RunArchive Route[ArchiveRequest, ArchiveReply] = "/v1/archive/run"
	// WatchArchive tells how far the run under way has got.
	WatchArchive Route[None, ArchiveProgress] = "/v1/archive/progress"

	archiveTool Route[ToolCall[archiveQuery], archiveFindings] = "/v1/tools/ngn_archive_search"
)

// ArchiveRequest asks for a run now.
type ArchiveRequest struct {
	// Before can only make the cutoff older.
	Before time.Time `json:"before,omitzero"`
}

// ArchiveReply is what a run did, and why it stopped if it stopped after moving something.
type ArchiveReply struct {
	archive.Result
	Error string `json:"error,omitempty"`
}

// ArchiveProgress counts sessions. Total is zero between runs.
type ArchiveProgress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

type archiveQuery struct {
	Query string `json:"query"`
}

type archiveFindings struct {
	Matches []archiveMatch `json:"matches"`
	More    bool           `json:"more"`
	Note    string         `json:"note,omitempty"`
}

type archiveMatch struct {
	ID           string    `json:"id"`
	Title        string    `json:"title"`
	LastActiveAt time.Time `json:"last_active_at"`
	Snippet      string    `json:"snippet"`
}

// Archives answers the archive's routes.
type Archives struct {
	Client  *Client
	Ledger  *ledger.Ledger
	Archive archive.Archive

	mu       sync.Mutex
	progress ArchiveProgress
}

// Serve adds the routes.
func (a *Archives) Serve(api *API) {
	RunArchive.Serve(api, a.run)
	WatchArchive.Serve(api, a.watch)
	archiveTool.Serve(api, a.search)
}

// SetProgress is for the activity that moves sessions to call.
func (a *Archives) SetProgress(done, total int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.progress = ArchiveProgress{Done: done, Total: total}
}

func (a *Archives) watch(context.Context, None) (ArchiveProgress, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.progress, nil
}

func (a *Archives) run(ctx context.Context, in ArchiveRequest) (reply ArchiveReply, err error) {
	id := a.Client.NewID("archive")
	run := Run{Workflow: workflows.ArchiveName, ID: id, Summary: "Archive idle sessions now", Input: workflows.ArchiveInput{Before: in.Before}}
	if err := a.Client.Start(ctx, run); err != nil {
		return reply, err
	}
	failure := a.Client.Result(ctx, id, nil)
	if ctx.Err() != nil {
		return reply, fmt.Errorf("ngn is stopping; run %s goes on when it next starts", id)
	}
	if err := a.Ledger.LoadArchiveRun(ctx, id, &reply.Result); err != nil {
		return reply, err
	}
	if failure != nil && len(reply.Archived) > 0 {
		reply.Error, failure = failure.Error(), nil
	}
	return reply, failure
}

func (a *Archives) search(ctx context.Context, call ToolCall[archiveQuery]) (archiveFindings, error) {
	const limit = 10
	found, err := a.Archive.Search(ctx, call.Args.Query, limit)
	reply := archiveFindings{Matches: []archiveMatch{}, More: found.More}
	for _, m := range found.Matches {
		m.Title, m.Preview = secret.Mask(m.Title), secret.Mask(m.Preview)
		reply.Matches = append(reply.Matches, archiveMatch{ID: m.ID, Title: m.Name(), LastActiveAt: m.LastActiveAt, Snippet: m.Snippet})
		reply.Note = "The person can read one with `ngn archive show ID`, or bring it back with `ngn archive restore ID`."
	}
	if len(found.Unreadable) > 0 {
		reply.Note = fmt.Sprintf("Not searched, being damaged: %d of the files. Tell the person to run `ngn archive verify`. %s", len(found.Unreadable), reply.Note)
	}
	return reply, err
}

package archive

import (
	"context"
	"time"
)

// Ledger is what the archive remembers outside its files. An empty one is enough to restore.
type Ledger interface {
	Mark(ctx context.Context, name string) (string, error)
	SetMark(ctx context.Context, name, value string) error
	OpenWorkSessions(ctx context.Context) ([]string, error)
	RestoredSessions(ctx context.Context) (map[string]time.Time, error)
	RecordRestore(ctx context.Context, sessions []string, at time.Time) error
	// ArchiveIndex maps the name of each file that should exist to its sessions.
	ArchiveIndex(ctx context.Context) (map[string][]string, error)
	IndexArchiveFiles(ctx context.Context, files map[string][]string) error
}

// NoLedger remembers nothing. It lets Verify and Restore work when the real one cannot be opened.
type NoLedger struct{}

func (NoLedger) Mark(context.Context, string) (string, error) { return "", nil }

func (NoLedger) SetMark(context.Context, string, string) error { return nil }

func (NoLedger) OpenWorkSessions(context.Context) ([]string, error) { return nil, nil }

func (NoLedger) RestoredSessions(context.Context) (map[string]time.Time, error) { return nil, nil }

func (NoLedger) RecordRestore(context.Context, []string, time.Time) error { return nil }

func (NoLedger) ArchiveIndex(context.Context) (map[string][]string, error) { return nil, nil }

func (NoLedger) IndexArchiveFiles(context.Context, map[string][]string) error { return nil }

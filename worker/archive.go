package worker

import (
	"context"

	"ngn/activities"
	"ngn/internal/archive"
	"ngn/internal/config"
	"ngn/starter"
	"ngn/workflows"
)

// Archive returns the archive that the settings name.
func Archive(cfg *config.Config, ledger archive.Ledger) archive.Archive {
	return archive.Archive{
		Dir: cfg.Archive.Dir, Hermes: Hermes(cfg), Ledger: ledger,
		Policy: archive.Policy{StaleAfter: cfg.Archive.StaleAfter, BySource: cfg.Archive.StaleAfterBySource},
	}
}

func (s *Sidecar) wireArchive(context.Context) error {
	routes := &starter.Archives{Client: s.client, Ledger: s.ledger, Archive: Archive(s.cfg, s.ledger)}
	routes.Archive.Progress = routes.SetProgress
	routes.Serve(s.api)
	s.api.OnSweep(func(_ context.Context, full bool) error {
		if full {
			routes.Archive.Tidy()
		}
		return nil
	})
	s.worker.RegisterActivity(&activities.Archive{Archive: routes.Archive, Ledger: s.ledger, Zone: s.cfg.Timezone})
	s.schedules = append(s.schedules, starter.Schedule{
		Name: "archive", When: s.cfg.Archive.Schedule, Workflow: workflows.ArchiveName,
		Summary: "Archive idle sessions", Input: workflows.ArchiveInput{Scheduled: true},
	})
	return nil
}

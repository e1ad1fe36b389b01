package worker

import (
	"context"

	"ngn/activities"
	"ngn/skills"
	"ngn/starter"
	"ngn/workflows"
)

func (s *Sidecar) wireReport(context.Context) error {
	cfg := s.cfg
	sites, err := Sites(cfg)
	if err != nil {
		return err
	}
	reporter := &activities.Reporter{Ledger: s.ledger, Hermes: s.hermes, Jira: sites.Jira, Memory: s.memory, JQL: cfg.Report.JQL, Zone: cfg.Timezone}
	if cfg.Report.Highlights {
		// The model can edit the copy in Hermes's home, so this is the one built in.
		skill, err := skills.Files.ReadFile("ngn-daily-report/SKILL.md")
		if err != nil {
			return err
		}
		reporter.Skill = string(skill)
	}
	s.worker.RegisterActivity(reporter)
	s.schedules = append(s.schedules, starter.Schedule{
		Name: activities.ReportAlert, When: cfg.Report.Schedule, Workflow: workflows.ReportName, Summary: "The daily report", Input: workflows.ReportInput{},
	})
	(&starter.Reports{Client: s.client, Ledger: s.ledger, Zone: cfg.Timezone}).Serve(s.api)
	return nil
}

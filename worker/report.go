package worker

import "context"

func (s *Sidecar) wireReport(context.Context) error { return nil }

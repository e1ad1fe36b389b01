package worker

import "context"

func (s *Sidecar) wireChanges(context.Context) error { return nil }

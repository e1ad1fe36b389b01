package worker

import "context"

func (s *Sidecar) wireArchive(context.Context) error { return nil }

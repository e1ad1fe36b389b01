package worker

import "context"

func (s *Sidecar) wireDelivery(context.Context) error { return nil }

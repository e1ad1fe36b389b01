package starter

import (
	"context"
	"errors"
	"sync"
	"time"

	"ngn/internal/ledger"
)

const (
	heardCLIMark     = "heard.cli"
	heardGatewayMark = "heard.gateway"
)

// Hooks keeps when the plugin last told of a person's turn, which is the only proof that a running
// Hermes has loaded it.
type Hooks struct {
	Ledger *ledger.Ledger

	written sync.Map // mark to time.Time
}

// Hear is for Sessions.Watch. It writes at most once a minute, since a chat is waiting.
func (h *Hooks) Hear(ctx context.Context, turn Turn) (string, error) {
	mark := heardCLIMark
	if turn.Caller.Sender != "" {
		mark = heardGatewayMark
	}
	last, _ := h.written.Load(mark)
	if at, _ := last.(time.Time); !turn.byPerson() || time.Since(at) < time.Minute {
		return "", nil
	}
	h.written.Store(mark, time.Now())
	return "", h.Ledger.SetMark(ctx, mark, time.Now().Format(time.RFC3339))
}

// Heard returns the last turn's time from each side, or zero if none has come.
func (h *Hooks) Heard(ctx context.Context) (cli, gateway time.Time, err error) {
	read := func(mark string) time.Time {
		text, unread := h.Ledger.Mark(ctx, mark)
		err = errors.Join(err, unread)
		at, _ := time.Parse(time.RFC3339, text) // A mark that was never set is empty.
		return at
	}
	cli, gateway = read(heardCLIMark), read(heardGatewayMark)
	return cli, gateway, err
}

package starter

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
)

const proposeTool Route[ToolCall[proposeArgs], proposeReply] = "/v1/tools/ngn_propose"

// proposeArgs is a request in the forms that models really send.
type proposeArgs struct {
	change.Request
	Description string           `json:"description"`
	Page        loose            `json:"page"`
	Parent      loose            `json:"parent"`
	Fields      map[string]loose `json:"fields"`
}

type proposeReply struct {
	ID    string             `json:"id"`
	State ledger.ChangeState `json:"state"`
	Next  string             `json:"next"`
}

func (c *Changes) proposeTool(ctx context.Context, call ToolCall[proposeArgs]) (proposeReply, error) {
	args := call.Args
	request := args.Request
	request.Body, request.Page, request.Parent = cmp.Or(args.Body, args.Description), string(args.Page), string(args.Parent)
	request.Fields = map[string]string{}
	for name, value := range args.Fields {
		request.Fields[name] = string(value)
	}
	workID, err := c.Sessions.workIDOf(ctx, call.Caller)
	if err != nil {
		return proposeReply{}, err
	}
	proposed, err := c.propose(ctx, request, workID, "agent:"+cmp.Or(call.Caller.Platform, "unknown"))
	next := "Nothing is written until the person approves it, and you cannot do that for them. Ask them to read it with `/ngn review` " +
		"and to answer `/ngn approve CODE` or `/ngn reject CODE`. Then end your turn, as those commands work only while you are idle. " +
		"You are told the result on a later turn."
	if proposed.State != ledger.ChangePending {
		next = "The same change was proposed before. " + approval.Outcome(proposed, inChat)
	}
	return proposeReply{ID: proposed.ID, State: proposed.State, Next: next}, err
}

// workIDOf is empty for a session that has no work, such as a cron run's.
func (s *Sessions) workIDOf(ctx context.Context, caller Caller) (string, error) {
	work, err := s.WorkOf(ctx, caller)
	if fault.Is(err, fault.NotFound) {
		return "", nil
	}
	return work.ID, err
}

// loose is text that a model may have sent as a number, a list or an object.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var text string
	var list []string
	switch {
	case json.Unmarshal(data, &text) == nil:
	case json.Unmarshal(data, &list) == nil:
		text = strings.Join(list, ", ")
	default:
		text = string(data)
	}
	*l = loose(text)
	return nil
}

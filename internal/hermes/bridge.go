package hermes

import (
	"bufio"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"

	"ngn/internal/fault"
)

//go:embed bridge/*.py
var bridgeFiles embed.FS

//go:embed bridge/boot.py
var boot string

// bridgeModules maps the name of each Python module to its source.
var bridgeModules = sync.OnceValue(func() map[string]string {
	modules := map[string]string{}
	entries, _ := bridgeFiles.ReadDir("bridge") // Embedded files cannot be missing.
	for _, entry := range entries {
		source, _ := bridgeFiles.ReadFile("bridge/" + entry.Name())
		name := "ngn_bridge." + strings.TrimSuffix(entry.Name(), ".py")
		modules[strings.TrimSuffix(name, ".__init__")] = string(source)
	}
	return modules
})

const (
	greeting    = "ngn-bridge\n"
	maxPreamble = 1 << 20
	maxReply    = 256 << 20
	// MaxPayload bounds the rows and files of one family.
	MaxPayload = 2 << 30
)

type args map[string]any

// bridge is one Python process, used by one goroutine at a time. It ends when its standard input
// closes, so it cannot outlive this process.
type bridge struct {
	python []string

	ctx    context.Context // The process's lifetime.
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr lastWords
	ended  error
}

// ask runs one read in a bridge of its own.
func ask[T any](ctx context.Context, i Install, function string, in args) (T, error) {
	var result T
	b, err := i.connect(ctx, false)
	if err != nil {
		return result, err
	}
	defer b.close()
	err = b.call(function, in, &result)
	return result, err
}

func (i Install) start(ctx context.Context, python []string, load bool) (*bridge, error) {
	b := &bridge{python: python, ctx: ctx, cmd: i.command(ctx, python, boot)}
	b.cmd.Stderr = &b.stderr
	stdout, err := b.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	b.stdout = bufio.NewReaderSize(stdout, 64<<10)
	if b.stdin, err = b.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	// A wrapper's child would survive the kill, and keep the pipes open.
	b.cmd.Cancel = func() error { return errors.Join(b.stdin.Close(), stdout.Close(), b.cmd.Process.Kill()) }
	if err := b.cmd.Start(); err != nil {
		return nil, err
	}
	if err := b.greet(); err != nil {
		return nil, b.abort(err)
	}
	if _, err := b.exchange("store.attach", args{"home": i.Home, "load": load, "scratch": i.scratch}, nil, nil); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

// greet sends the bridge its source and skips whatever a wrapper prints before it runs.
func (b *bridge) greet() error {
	if err := json.NewEncoder(b.stdin).Encode(bridgeModules()); err != nil {
		return err
	}
	for left := maxPreamble; ; {
		line, err := b.readLine(left)
		if err != nil || string(line) == greeting {
			return err
		}
		left -= len(line)
	}
}

func (b *bridge) call(function string, in args, result any) error {
	_, err := b.transfer(function, in, nil, result)
	return err
}

// transfer is call for functions that take or return bytes.
func (b *bridge) transfer(function string, in args, payload []byte, result any) ([]byte, error) {
	payload, err := b.exchange(function, in, payload, result)
	if err != nil {
		return nil, fmt.Errorf("hermes: %w", err)
	}
	return payload, nil
}

func (b *bridge) exchange(function string, in args, payload []byte, result any) ([]byte, error) {
	if b.ended != nil {
		return nil, b.ended
	}
	if err := b.send(function, in, payload); err != nil {
		return nil, b.abort(err)
	}
	line, err := b.readLine(maxReply)
	if err != nil {
		return nil, b.abort(err)
	}
	reply := struct {
		Result any
		Size   uint64
		Error  *struct {
			Kind    fault.Kind
			Message string
		}
	}{Result: result}
	if err := json.Unmarshal(line, &reply); err != nil {
		return nil, b.abort(err)
	}
	if reply.Error != nil {
		return nil, fault.New(reply.Error.Kind, "%s", reply.Error.Message)
	}
	if reply.Size > MaxPayload {
		return nil, b.abort(errTooLong)
	}
	payload = make([]byte, reply.Size)
	if _, err := io.ReadFull(b.stdout, payload); err != nil {
		return nil, b.abort(err)
	}
	return payload, nil
}

func (b *bridge) send(function string, in args, payload []byte) error {
	if err := json.NewEncoder(b.stdin).Encode(args{"call": function, "args": in, "size": len(payload)}); err != nil || len(payload) == 0 {
		return err
	}
	_, err := b.stdin.Write(payload)
	return err
}

var errTooLong = errors.New("its reply is too long")

func (b *bridge) readLine(limit int) ([]byte, error) {
	var line []byte
	for {
		part, err := b.stdout.ReadSlice('\n')
		if line = append(line, part...); len(line) > limit {
			return nil, errTooLong
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

// abort ends a bridge that cannot be talked to any more, and explains why.
func (b *bridge) abort(cause error) error {
	_ = b.cmd.Cancel()
	_ = b.cmd.Wait()
	switch said := b.stderr.String(); {
	case b.ctx.Err() != nil:
		b.ended = context.Cause(b.ctx)
	case said != "":
		b.ended = fault.New(fault.Unavailable, "the interpreter stopped: %s", said)
	default:
		b.ended = fault.New(fault.Unavailable, "the interpreter stopped: %w", cause)
	}
	return b.ended
}

// close lets the bridge close the store in good order.
func (b *bridge) close() {
	if b.ended == nil {
		b.ended = errors.New("the bridge is closed")
		_ = b.send("stop", nil, nil)
		_ = b.cmd.Wait()
	}
}

// lastWords keeps the end of a process's output.
type lastWords struct{ tail []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const keep = 8 << 10
	w.tail = append(w.tail, p...)
	w.tail = w.tail[max(0, len(w.tail)-keep):]
	return len(p), nil
}

// String returns the last line, where Python names the exception.
func (w *lastWords) String() string {
	text := strings.TrimSpace(strings.ToValidUTF8(string(w.tail), ""))
	return text[strings.LastIndexByte(text, '\n')+1:]
}

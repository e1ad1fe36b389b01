package archive

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Missing is the error of a file that the ledger expects and the folder lacks.
const Missing = "is missing"

// Verification is the state of the archive's files.
type Verification struct {
	// Files, Sessions and Bytes count the sound files.
	Files    int       `json:"files"`
	Sessions int       `json:"sessions"`
	Bytes    int64     `json:"bytes"`
	Problems []Problem `json:"problems"`
}

// Verify reads every file to its end, and names each that is damaged or that the ledger misses.
func (a Archive) Verify(ctx context.Context) (Verification, error) {
	// The index is read first, so that a run which is adding files makes none look missing.
	index, err := a.Ledger.ArchiveIndex(ctx)
	if err != nil {
		return Verification{}, err
	}
	c, err := a.catalogue()
	if err != nil {
		return Verification{}, err
	}
	failures := make([]error, len(c.files))
	a.scan(ctx, c.files, func(n int, text []byte, err error) bool {
		if err == nil {
			err = check(text)
		}
		failures[n] = err
		return true
	})
	v := Verification{Problems: c.lost(index)}
	for n, f := range c.files {
		if failures[n] != nil {
			v.Problems = append(v.Problems, Problem{File: f.name, Sessions: f.ids(), Error: damaged(failures[n])})
		} else {
			v.Files, v.Sessions, v.Bytes = v.Files+1, v.Sessions+len(f.Sessions), v.Bytes+f.size
		}
	}
	slices.SortFunc(v.Problems, byFile)
	return v, context.Cause(ctx)
}

func check(text []byte) error {
	d, err := parse(text)
	if err == nil && (!json.Valid(d.Tables) || !json.Valid(d.Files)) {
		return errors.New("it is not valid JSON")
	}
	return err
}

// lost lists the files that cannot even be listed, with their sessions if the index has them.
func (c catalogue) lost(index map[string][]string) []Problem {
	problems, present := []Problem{}, map[string]bool{}
	for _, f := range c.files {
		present[f.name] = true
	}
	for _, problem := range c.unreadable {
		problem.Sessions, present[problem.File] = index[problem.File], true
		problems = append(problems, problem)
	}
	for name, sessions := range index {
		if !present[name] {
			problems = append(problems, Problem{File: name, Sessions: sessions, Error: Missing})
		}
	}
	slices.SortFunc(problems, byFile)
	return problems
}

func byFile(a, b Problem) int { return cmp.Compare(a.File, b.File) }

// scan reads files on every core, starting them in order, and starts no more once visit returns
// false. The text is valid only during the call.
func (a Archive) scan(ctx context.Context, files []file, visit func(n int, text []byte, err error) bool) {
	var (
		next    atomic.Int64
		stopped atomic.Bool
		readers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			var text bytes.Buffer
			for !stopped.Load() && ctx.Err() == nil {
				n := int(next.Add(1)) - 1
				if n >= len(files) {
					return
				}
				if err := a.readText(files[n].name, &text); !visit(n, text.Bytes(), err) {
					stopped.Store(true)
				}
			}
		})
	}
	readers.Wait()
}

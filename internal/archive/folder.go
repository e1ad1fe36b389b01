package archive

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ngn/internal/fault"
)

const (
	fileSuffix   = ".json.gz"
	draftPattern = ".draft-*"
)

// file is an archive file whose header could be read.
type file struct {
	header
	name string
	size int64
}

// catalogue is the folder's files, newest first, and those whose header cannot be read.
type catalogue struct {
	files      []file
	unreadable []Problem
}

func (a Archive) catalogue() (c catalogue, err error) {
	entries, err := os.ReadDir(a.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c, fault.New(fault.Refused, "archive: cannot read the folder: %w. Check archive.dir", err)
	}
	for _, entry := range entries {
		// macOS leaves a hidden "._" twin of each file on some disks.
		if name := entry.Name(); strings.HasSuffix(name, fileSuffix) && !strings.HasPrefix(name, ".") {
			if f, err := readHeader(a.path(name)); err == nil {
				c.files = append(c.files, f)
			} else {
				c.unreadable = append(c.unreadable, Problem{File: name, Error: damaged(err)})
			}
		}
	}
	slices.SortFunc(c.files, func(x, y file) int {
		return cmp.Or(y.ArchivedAt.Compare(x.ArchivedAt), cmp.Compare(y.name, x.name))
	})
	return c, nil
}

func damaged(err error) string { return "cannot be read: " + err.Error() }

// newest maps each session to the last file that was made of it.
func (c catalogue) newest() map[string]file {
	newest := map[string]file{}
	for _, f := range slices.Backward(c.files) {
		for _, s := range f.Sessions {
			newest[s.ID] = f
		}
	}
	return newest
}

func readHeader(path string) (file, error) {
	f, err := os.Open(path)
	if err != nil {
		return file{}, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return file{}, err
	}
	h, err := decodeHeader(f)
	return file{header: h, name: info.Name(), size: info.Size()}, err
}

// readText replaces text with a file's JSON.
func (a Archive) readText(name string, text *bytes.Buffer) error {
	f, err := os.Open(a.path(name))
	if err != nil {
		return err
	}
	defer f.Close()
	text.Reset()
	return inflate(text, f)
}

func (a Archive) read(name string) (document, error) {
	var text bytes.Buffer
	if err := a.readText(name, &text); err != nil {
		return document{}, err
	}
	return parse(text.Bytes())
}

// holds reports whether a file is sound and has all that d has.
func (a Archive) holds(name string, d document) bool {
	saved, err := a.read(name)
	return err == nil && bytes.Equal(saved.Tables, d.Tables) && bytes.Equal(saved.Files, d.Files) && slices.Equal(saved.Links, d.Links)
}

// write gives d a new file, and names it only once it is synced and has been read back. The name
// is durable once the folder is synced too.
func (a Archive) write(d document) (file, error) {
	draft, err := os.CreateTemp(a.Dir, draftPattern)
	if err != nil {
		return file{}, err
	}
	defer os.Remove(draft.Name())
	if err = d.encode(draft); err == nil {
		err = draft.Sync()
	}
	if err := cmp.Or(err, draft.Close()); err != nil {
		return file{}, err
	}
	if !a.holds(filepath.Base(draft.Name()), d) {
		return file{}, errors.New("the disk did not return what was written to it")
	}
	// With 80 random bits no name comes twice, so the rename replaces nothing.
	name := d.ArchivedAt.Format("20060102T150405.000000Z-") + strings.ToLower(rand.Text()[:16]) + fileSuffix
	path := a.path(name)
	if err := os.Rename(draft.Name(), path); err != nil {
		return file{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return file{}, err
	}
	return file{header: d.header, name: name, size: info.Size()}, nil
}

func syncPath(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// makeFolder creates a private folder that will still be there after a power cut.
func makeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	} else if err == nil {
		return fmt.Errorf("%s is a file", dir)
	}
	parent := filepath.Dir(dir)
	if parent != dir {
		if err := makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncPath(parent)
}

func (a Archive) path(name string) string { return filepath.Join(a.Dir, name) }

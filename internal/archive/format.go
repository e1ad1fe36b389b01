package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"ngn/internal/hermes"
)

// A file is one JSON object on four lines, so that the start alone lists it and the rows are
// hashed without being parsed. docs/archive.md describes it.
const (
	formatName    = "ngn-archive"
	formatVersion = 1

	maxHeaderSize = 64 << 20
	maxFileSize   = hermes.MaxPayload + maxHeaderSize
)

// The lines after the first: what comes before and after the value on each.
var frames = [...]struct{ before, after string }{
	{`"header":`, ",\n"}, {`"tables":`, ",\n"}, {`"files":`, "}\n"},
}

type preamble struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// SHA256 covers everything after the first line.
	SHA256 string `json:"sha256"`
}

type header struct {
	ArchivedAt    time.Time `json:"archived_at"`
	Run           string    `json:"run,omitempty"`
	HermesVersion string    `json:"hermes_version"`
	HermesSchema  int       `json:"hermes_schema"`
	CrossChecked  bool      `json:"cross_checked"`
	Sessions      []Session `json:"sessions"`
	// Links are those of the sessions outside the family whose parent is in it.
	Links []hermes.ParentLink `json:"links,omitempty"`
}

// Session describes an archived session.
type Session struct {
	ID           string    `json:"id"`
	Source       string    `json:"source"`
	Title        string    `json:"title"`
	Preview      string    `json:"preview"`
	ParentID     string    `json:"parent_id,omitempty"`
	StartedAt    time.Time `json:"started_at"`
	LastActiveAt time.Time `json:"last_active_at"`
	Messages     int       `json:"messages"`
}

func (h header) ids() []string {
	ids := make([]string, len(h.Sessions))
	for i, s := range h.Sessions {
		ids[i] = s.ID
	}
	return ids
}

// document is a whole file.
type document struct {
	header
	hermes.Contents
}

var (
	compressors   = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}
	decompressors = sync.Pool{New: func() any { return new(gzip.Reader) }}
)

func (d document) encode(w io.Writer) error {
	head, err := json.Marshal(d.header)
	if err != nil {
		return err
	}
	values := [...][]byte{head, d.Tables, d.Files}
	writeLine := func(w io.Writer, n int) {
		// A hash cannot fail, and gzip reports its first error again when it is closed.
		_, _ = io.WriteString(w, frames[n].before)
		_, _ = w.Write(values[n])
		_, _ = io.WriteString(w, frames[n].after)
	}
	sum := sha256.New()
	for n := range values {
		writeLine(sum, n)
	}

	buffered := bufio.NewWriterSize(w, 64<<10)
	z := compressors.Get().(*gzip.Writer)
	defer compressors.Put(z)
	z.Reset(buffered)
	_, _ = fmt.Fprintf(z, `{"format":%q,"version":%d,"sha256":"%x",`+"\n", formatName, formatVersion, sum.Sum(nil))
	writeLine(z, 0)
	_ = z.Flush() // Lets a reader stop after the header.
	writeLine(z, 1)
	writeLine(z, 2)
	if err := z.Close(); err != nil {
		return err
	}
	return buffered.Flush()
}

var errNotOurs = errors.New("it is not laid out as an archive file")

// decodeHeader reads only the start of a file, and so does not check its sum.
func decodeHeader(r io.Reader) (header, error) {
	z := decompressors.Get().(*gzip.Reader)
	defer decompressors.Put(z)
	if err := z.Reset(r); err != nil {
		return header{}, err
	}
	lines := bufio.NewReader(io.LimitReader(z, maxHeaderSize))
	first, err := lines.ReadBytes('\n')
	if err != nil {
		return header{}, fmt.Errorf("%w (%w)", errNotOurs, err)
	}
	if _, err := parsePreamble(first); err != nil {
		return header{}, err
	}
	second, err := lines.ReadBytes('\n')
	if err != nil {
		return header{}, fmt.Errorf("%w (%w)", errNotOurs, err)
	}
	h, _, err := parseHeader(second)
	return h, err
}

// inflate appends a file's JSON to text.
func inflate(text *bytes.Buffer, r io.Reader) error {
	z := decompressors.Get().(*gzip.Reader)
	defer decompressors.Put(z)
	if err := z.Reset(r); err != nil {
		return err
	}
	size, err := text.ReadFrom(io.LimitReader(z, maxFileSize+1))
	if size > maxFileSize {
		return errors.New("it is larger than any that ngn writes")
	}
	return err
}

// parse checks a file's JSON and splits it. The document shares text's memory.
func parse(text []byte) (d document, err error) {
	rest := text[bytes.IndexByte(text, '\n')+1:]
	p, err := parsePreamble(text[:len(text)-len(rest)])
	if err != nil {
		return document{}, err
	}
	if fmt.Sprintf("%x", sha256.Sum256(rest)) != p.SHA256 {
		return document{}, errors.New("its content does not match its checksum")
	}
	if d.header, rest, err = parseHeader(rest); err != nil {
		return document{}, err
	}
	d.Tables, rest = unframe(rest, 1)
	d.Files, rest = unframe(rest, 2)
	if d.Tables == nil || d.Files == nil || len(rest) > 0 {
		return document{}, errNotOurs
	}
	return d, nil
}

func parsePreamble(line []byte) (p preamble, err error) {
	fields, _ := bytes.CutSuffix(line, []byte(",\n"))
	if json.Unmarshal([]byte(string(fields)+"}"), &p) != nil || p.Format != formatName {
		return p, errNotOurs
	}
	if p.Version != formatVersion {
		return p, fmt.Errorf("it has format version %d, and this ngn reads %d. Upgrade ngn", p.Version, formatVersion)
	}
	return p, nil
}

func parseHeader(text []byte) (h header, rest []byte, err error) {
	value, rest := unframe(text, 0)
	if json.Unmarshal(value, &h) != nil || len(h.Sessions) == 0 {
		return header{}, nil, errNotOurs
	}
	return h, rest, nil
}

// unframe returns the value on the first line of text, or nil if that line is not frame n.
func unframe(text []byte, n int) (value, rest []byte) {
	end := bytes.IndexByte(text, '\n') + 1
	value, starts := bytes.CutPrefix(text[:end], []byte(frames[n].before))
	value, ends := bytes.CutSuffix(value, []byte(frames[n].after))
	if !starts || !ends {
		return nil, nil
	}
	return value, text[end:]
}

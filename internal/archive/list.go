package archive

import (
	"bytes"
	"slices"
	"time"

	"ngn/internal/fault"
)

// Entry is one archived copy of a session.
type Entry struct {
	Session
	File       string    `json:"file"`
	ArchivedAt time.Time `json:"archived_at"`
}

// Name is the title, or else the first words.
func (s Session) Name() string {
	if s.Title != "" {
		return oneLine(s.Title, 70)
	}
	return oneLine(s.Preview, 70)
}

func (f file) entry(s Session) Entry {
	return Entry{Session: s, File: f.name, ArchivedAt: f.ArchivedAt}
}

// List returns the newest copy of each session, or with all every copy, the last active first. It
// also returns the files that could not be listed.
func (a Archive) List(all bool) ([]Entry, []Problem, error) {
	c, err := a.catalogue()
	entries, listed := []Entry{}, map[string]bool{}
	for _, f := range c.files {
		for _, s := range f.Sessions {
			if all || !listed[s.ID] {
				entries, listed[s.ID] = append(entries, f.entry(s)), true
			}
		}
	}
	slices.SortStableFunc(entries, func(x, y Entry) int { return y.LastActiveAt.Compare(x.LastActiveAt) })
	return entries, c.unreadable, err
}

// Copy is an archived session in full.
type Copy struct {
	Entry
	// Family names the other sessions in the file.
	Family   []string
	Messages []Message
	// Files names the family's transcript files.
	Files []string
	// JSON is the whole file.
	JSON []byte
}

// Show reads a session from the named file, or from its newest if that is empty.
func (a Archive) Show(id, name string) (Copy, error) {
	c, err := a.catalogue()
	if err != nil {
		return Copy{}, err
	}
	f, found := c.newest()[id]
	if name != "" {
		if f, err = c.named(name); err != nil {
			return Copy{}, err
		}
	} else if !found {
		return Copy{}, c.notFound(id)
	}
	n := slices.Index(f.ids(), id)
	if n < 0 {
		return Copy{}, fault.New(fault.NotFound, "archive: %s has no session %q. See `ngn archive list --all`", f.name, id)
	}

	var (
		text    bytes.Buffer
		content content
	)
	if err = a.readText(f.name, &text); err == nil {
		content, err = readContent(text.Bytes())
	}
	if err != nil {
		return Copy{}, fault.New(fault.Refused, "archive: %s %s", f.name, damaged(err))
	}
	shown := Copy{Entry: f.entry(f.Sessions[n]), Family: slices.Delete(f.ids(), n, n+1), Messages: content.messages[id], JSON: text.Bytes()}
	for _, file := range content.files {
		shown.Files = append(shown.Files, file.Name)
	}
	return shown, nil
}

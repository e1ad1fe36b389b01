package hermes

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// Store is a bridge that stays open for moving sessions out of the store and back. One goroutine
// may use it at a time, and it ends with the context that opened it.
type Store struct {
	install Install
	bridge  *bridge
}

// Open starts a bridge. Nothing is written until a method says so.
func (i Install) Open(ctx context.Context) (*Store, error) {
	b, err := i.connect(ctx, true)
	if err != nil {
		return nil, err
	}
	i.Python = b.python
	return &Store{install: i, bridge: b}, nil
}

// Install returns this Hermes, with the interpreter that was found.
func (s *Store) Install() Install { return s.install }

// Ended reports that the bridge has died, so that every call would fail.
func (s *Store) Ended() bool { return s.bridge.ended != nil }

// Close ends the bridge.
func (s *Store) Close() { s.bridge.close() }

// Info describes Hermes and its store.
func (s *Store) Info() (info Info, err error) {
	err = s.bridge.call("store.info", nil, &info)
	return info, err
}

// Fingerprint changes whenever Hermes's version, its store code or the store's schema does. It opens
// the store as Hermes would, so it migrates an older one if Hermes is stopped.
func (s *Store) Fingerprint() (fingerprint string, err error) {
	err = s.bridge.call("export.fingerprint", nil, &fingerprint)
	return fingerprint, err
}

// Facts is what decides whether a session may be archived.
type Facts struct {
	ID     string `json:"id"`
	Source string `json:"source"`
	Title  string `json:"title"`
	// Preview is the start of the first user message. Only Export sets it.
	Preview  string `json:"preview"`
	ParentID string `json:"parent_id"`
	Link     Link   `json:"link"`
	// DelegateOf names the session whose delete would take this one along, parent or not.
	DelegateOf string    `json:"delegate_of"`
	StartedAt  time.Time `json:"started_at"`
	// LastActiveAt is the latest of its start, its end and its messages.
	LastActiveAt time.Time `json:"last_active_at"`
	Messages     int       `json:"messages"`
	// Hold is empty, or says what in Hermes depends on the session: pinned, routed, bound or
	// leased. It is unreadable if the id is not text. Only Survey sets it.
	Hold string `json:"hold"`
}

type wireFacts struct {
	Facts
	StartedAt    epoch `json:"started_at"`
	LastActiveAt epoch `json:"last_active_at"`
}

func factsOf(rows []wireFacts) []Facts {
	facts := make([]Facts, len(rows))
	for n, row := range rows {
		facts[n] = row.Facts
		facts[n].StartedAt, facts[n].LastActiveAt = row.StartedAt.time(), row.LastActiveAt.time()
	}
	return facts
}

// Survey describes every session. It only reads.
func (i Install) Survey(ctx context.Context) ([]Facts, error) {
	rows, err := ask[[]wireFacts](ctx, i, "survey.everything", nil)
	return factsOf(rows), err
}

// Survey is Install.Survey without the start of another interpreter.
func (s *Store) Survey() ([]Facts, error) {
	var rows []wireFacts
	err := s.bridge.call("survey.everything", nil, &rows)
	return factsOf(rows), err
}

// Contents is all that a family consists of. Each part is one line of JSON.
type Contents struct {
	// Tables maps the name of each table to the family's rows in it.
	Tables []byte
	// Files lists the name and content of each transcript file.
	Files []byte
}

// Snapshot is a family at one instant.
type Snapshot struct {
	Contents
	Members []Facts
	// Children are the sessions outside the family whose parent is in it.
	Children []Facts
	// CrossChecked is false if Hermes's own export failed, leaving nothing to compare with.
	CrossChecked bool
}

// Export copies those of these sessions that exist. It fails if the copy lacks anything that
// Hermes's own export has.
func (s *Store) Export(ids []string) (Snapshot, error) {
	var reply struct {
		Members, Children []wireFacts
		CrossChecked      bool `json:"cross_checked"`
	}
	payload, err := s.bridge.transfer("export.family", args{"ids": ids}, nil, &reply)
	snapshot := Snapshot{Members: factsOf(reply.Members), Children: factsOf(reply.Children), CrossChecked: reply.CrossChecked}
	snapshot.Tables, snapshot.Files, _ = bytes.Cut(payload, []byte("\n"))
	return snapshot, err
}

// Receipt states what an archive file holds. Nothing else may be deleted.
type Receipt struct {
	IDs []string `json:"ids"`
	// Children maps each outside session whose link is saved to its parent.
	Children map[string]string `json:"children"`
	Digest   string            `json:"digest"`
	Size     int               `json:"size"`
}

// NewReceipt is for contents that were read back from disk.
func NewReceipt(saved Contents, ids []string, links []ParentLink) Receipt {
	digest := sha256.Sum256(saved.Tables)
	receipt := Receipt{IDs: ids, Children: map[string]string{}, Digest: hex.EncodeToString(digest[:]), Size: len(saved.Tables)}
	for _, link := range links {
		receipt.Children[link.Child] = link.Parent
	}
	return receipt
}

// The outcomes of a delete, besides the values of Facts.Hold. All but Deleted leave the family as it is.
const (
	Deleted = "deleted"
	// Changed means that the family no longer matches its receipt.
	Changed = "changed"
	// TooSlow means that the batch needed the write lock for too long. A single family is given
	// all the time that it needs while Hermes is stopped.
	TooSlow = "too_slow"
	// Overreach means that Hermes's delete of the batch touched rows that no receipt covers.
	Overreach = "overreach"
)

// Deletion is the result of one transaction.
type Deletion struct {
	// Outcomes has an entry for each receipt.
	Outcomes []string `json:"outcomes"`
	// Detail says what an overreach touched.
	Detail      string  `json:"detail"`
	LockSeconds float64 `json:"lock_seconds"`
}

// Delete removes, in one transaction, those families that still match their receipts.
func (s *Store) Delete(receipts []Receipt) (deletion Deletion, err error) {
	err = s.bridge.call("delete.families", args{"receipts": receipts}, &deletion)
	return deletion, err
}

// ParentLink is a parent link between two families.
type ParentLink struct {
	Child  string `json:"child"`
	Parent string `json:"parent"`
}

// Present returns the start time of each of these sessions that the store has.
func (s *Store) Present(ids []string) (map[string]time.Time, error) {
	var seconds map[string]epoch
	err := s.bridge.call("restore.present", args{"ids": ids}, &seconds)
	started := make(map[string]time.Time, len(seconds))
	for id, at := range seconds {
		started[id] = at.time()
	}
	return started, err
}

// Restore puts a family back in one transaction, along with the links whose both ends then exist.
// It refuses if any of the sessions is present. The notes say what could not be put back as it was.
func (s *Store) Restore(contents Contents, links []ParentLink) (notes []string, err error) {
	payload := bytes.Join([][]byte{contents.Tables, contents.Files}, []byte("\n"))
	_, err = s.bridge.transfer("restore.family", args{"links": list(links)}, payload, &notes)
	return notes, err
}

// Compaction gives the store's size around a compact.
type Compaction struct {
	BytesBefore int64 `json:"bytes_before"`
	BytesAfter  int64 `json:"bytes_after"`
}

// Compact shrinks the store's file. It fails with fault.Refused while Hermes has the store open.
func (s *Store) Compact() (compaction Compaction, err error) {
	err = s.bridge.call("compact.vacuum", nil, &compaction)
	return compaction, err
}

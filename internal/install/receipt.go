package install

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"ngn/internal/fault"
)

const receiptVersion = 1

// receipt is $NGN_HOME/install.json. An entry is saved before its change is made, so undoing
// must allow for a change that never happened.
type receipt struct {
	Version int `json:"version"`
	// Files maps each file that ngn wrote to the digests of its versions. Any other content is a person's.
	Files map[string][]string `json:"files"`
	// Originals lets a settings file that only ngn has changed be put back byte for byte.
	Originals map[string]original `json:"originals"`
	// Undo reverses each edit in a settings file that someone else has changed too.
	Undo []edit `json:"undo,omitempty"`
	// Folders did not exist before ngn wrote to them.
	Folders []string `json:"folders,omitempty"`
	// Retired maps where an older skill or script is kept to where it was.
	Retired map[string]string `json:"retired"`
	// Moved counts, by variable, the lines that went from Hermes's .env to the top of ngn's.
	Moved map[string]int `json:"moved"`
	// Service is the path of the unit or agent.
	Service string `json:"service,omitempty"`

	path string
}

type original struct {
	// Text is empty when there was no file.
	Text []byte `json:"text"`
	// Edited is the digest of the file as ngn left it, or empty once Text is out of date.
	Edited string `json:"edited"`
}

func readReceipt(home string) (*receipt, error) {
	r := &receipt{
		Version: receiptVersion, path: filepath.Join(home, "install.json"),
		Files: map[string][]string{}, Originals: map[string]original{},
		Retired: map[string]string{}, Moved: map[string]int{},
	}
	text, err := readFile(r.path)
	if err != nil || text == "" {
		return r, err
	}
	if err := json.Unmarshal([]byte(text), r); err != nil || r.Files == nil || r.Originals == nil || r.Retired == nil || r.Moved == nil {
		return nil, fault.New(fault.Invalid, "%s, the record of what was installed, is damaged. Restore it, or move it away and run `ngn install` again", r.path)
	}
	if r.Version > receiptVersion {
		return nil, fault.New(fault.Invalid, "%s was written by a newer ngn. Use that release", r.path)
	}
	return r, nil
}

func (r *receipt) save() error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(r.path, string(text)+"\n", 0o600)
}

func lock(home string) (unlock func(), err error) {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return nil, err
	}
	guard := flock.New(filepath.Join(home, "install.lock"))
	if err := guard.Lock(); err != nil {
		return nil, err
	}
	return func() { _ = guard.Unlock() }, nil
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

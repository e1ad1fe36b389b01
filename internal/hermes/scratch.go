package hermes

import "context"

// Bystander is the session of a scratch store that belongs to no family.
const Bystander = "bystander"

// Scratch opens a throwaway store with the same schema, which holds Bystander and one family. The
// real store is only read. Close the scratch store, and then call ClearScratch.
func (s *Store) Scratch(ctx context.Context) (*Store, error) {
	install := s.install
	if err := s.bridge.call("scratch.create", nil, &install.scratch); err != nil {
		return nil, err
	}
	scratch, err := install.Open(ctx)
	if err != nil {
		return nil, err
	}
	if err := scratch.bridge.call("scratch.fill", nil, nil); err != nil {
		scratch.Close()
		return nil, err
	}
	return scratch, nil
}

// ClearScratch removes the scratch stores that s made, and any that a killed process left.
func (s *Store) ClearScratch() error { return s.bridge.call("scratch.clear", nil, nil) }

// Examination sums up a scratch store.
type Examination struct {
	// Tables maps each table to a digest of its rows.
	Tables map[string]string `json:"tables"`
	// Found lists the sessions that Hermes's own search finds.
	Found []string `json:"found"`
}

// Examine sums up a scratch store, and fails if a search index is unsound.
func (s *Store) Examine() (examination Examination, err error) {
	err = s.bridge.call("scratch.examine", nil, &examination)
	return examination, err
}

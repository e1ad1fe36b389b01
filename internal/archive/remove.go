package archive

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ngn/internal/fault"
	"ngn/internal/hermes"
)

// Deleting many families in one transaction is much quicker than one at a time. A batch is sized
// from the speed seen so far to take half of the time after which the bridge gives it up.
const (
	batchTime        = 350 * time.Millisecond
	minBatchBytes    = 256 << 10
	maxBatchBytes    = 6 << 20
	maxBatchFamilies = 200
	// A family under minBatchBytes is slow only while the machine is busy, which passes.
	smallFamilyTries = 5
)

// remover deletes saved families from the store.
type remover struct {
	*run
	store      *hermes.Store
	batchBytes int
}

func (r *run) remove(ctx context.Context, store *hermes.Store, files <-chan saved) error {
	remover := remover{run: r, store: store, batchBytes: minBatchBytes}
	var batch []saved
	size := 0
	for f := range files {
		if len(batch) == maxBatchFamilies || size+f.receipt.Size > remover.batchBytes {
			if err := remover.commit(ctx, batch); err != nil {
				return err
			}
			batch, size = nil, 0
		}
		batch, size = append(batch, f), size+f.receipt.Size
	}
	return remover.commit(ctx, batch)
}

// commit makes a batch's files durable and known, and then deletes what may still be deleted.
func (r *remover) commit(ctx context.Context, batch []saved) error {
	if len(batch) == 0 {
		return nil
	}
	if err := syncPath(r.Dir); err != nil {
		return fmt.Errorf("archive: cannot sync the folder, so no more was deleted: %w", err)
	}
	index := map[string][]string{}
	for _, f := range batch {
		index[f.name] = f.ids()
	}
	if err := r.Ledger.IndexArchiveFiles(ctx, index); err != nil {
		return err
	}
	working, err := r.Ledger.OpenWorkSessions(ctx)
	if err != nil {
		return err
	}
	var deletable []saved
	for _, f := range batch {
		switch {
		case r.unproven != nil:
			r.keep(f.ids(), Unsafe, r.unproven.Error())
		case slices.ContainsFunc(f.ids(), func(id string) bool { return slices.Contains(working, id) }):
			r.keep(f.ids(), OpenWork, "")
		default:
			deletable = append(deletable, f)
		}
	}
	return r.delete(deletable, smallFamilyTries)
}

// delete halves a batch that fails as a whole, until the family at fault stands alone.
func (r *remover) delete(batch []saved, tries int) error {
	if len(batch) == 0 {
		return nil
	}
	deletion, size, err := r.transact(batch)
	if err != nil && !fault.Is(err, fault.Refused) {
		return err
	}
	failed := err != nil || slices.Contains(deletion.Outcomes, hermes.Overreach)
	slow := slices.Contains(deletion.Outcomes, hermes.TooSlow)
	switch {
	case (failed || slow) && len(batch) > 1:
		if err := r.delete(batch[:len(batch)/2], tries); err != nil {
			return err
		}
		return r.delete(batch[len(batch)/2:], tries)
	case slow && size < minBatchBytes && tries > 1:
		return r.delete(batch, tries-1)
	case err != nil:
		r.keep(batch[0].ids(), Failed, err.Error())
		return nil
	}
	for n, outcome := range deletion.Outcomes {
		switch outcome {
		case hermes.Deleted:
			r.archived(batch[n].file)
		case hermes.Overreach:
			r.keep(batch[n].ids(), Unsafe, "Hermes's delete was undone, because "+deletion.Detail)
		default:
			r.keep(batch[n].ids(), bridgeReasons[outcome], "")
		}
	}
	return nil
}

// transact makes one attempt, and learns from the time that it took.
func (r *remover) transact(batch []saved) (deletion hermes.Deletion, size int, err error) {
	receipts := make([]hermes.Receipt, len(batch))
	for n, f := range batch {
		receipts[n], size = f.receipt, size+f.receipt.Size
	}
	if deletion, err = r.store.Delete(receipts); err != nil {
		return deletion, size, err
	}
	r.mu.Lock()
	r.result.LongestLockSeconds = max(r.result.LongestLockSeconds, deletion.LockSeconds)
	r.mu.Unlock()
	if slices.Contains(deletion.Outcomes, hermes.TooSlow) {
		r.batchBytes = max(r.batchBytes/2, minBatchBytes)
	} else if slices.Contains(deletion.Outcomes, hermes.Deleted) {
		fitting := int(min(float64(size)*batchTime.Seconds()/deletion.LockSeconds, maxBatchBytes))
		r.batchBytes = max((r.batchBytes+min(fitting, 3*r.batchBytes))/2, minBatchBytes)
	}
	return deletion, size, nil
}

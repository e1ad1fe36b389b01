package install

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// undoEssentials works without a receipt too, for a person who deleted NGN_HOME first.
func undoEssentials(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	record, err := readReceipt(o.Home)
	if err != nil || o.foreignPlugin(record) {
		return plan, err
	}
	edits := slices.DeleteFunc(slices.Clone(record.Undo), func(e edit) bool { return !aboutPlugins(e) })
	disable := edit{File: o.configFile(), Key: "plugins.enabled", Op: removeItem, Value: PluginName}
	if !slices.ContainsFunc(edits, disable.sameKey) {
		edits = append(edits, disable)
	}
	if err := plan.revert(edits); err != nil {
		return plan, err
	}
	if dir := o.pluginDir(); exists(dir) {
		plan.add(func(record *receipt) error {
			if err := os.RemoveAll(dir); err != nil {
				return err
			}
			return bundle{dir: dir}.remove(record)
		}, "Remove %s", dir)
	}
	entries, _ := os.ReadDir(o.skillsDir())
	for _, entry := range entries {
		dir := filepath.Join(o.skillsDir(), entry.Name())
		// A folder that this release lacks reads as an empty bundle.
		skill, _ := readBundle(o.Skills, entry.Name(), dir)
		if err := plan.removeUnlessEdited(skill, record); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

func undoMemory(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	record, err := readReceipt(o.Home)
	if err == nil {
		err = plan.revert(slices.DeleteFunc(record.Undo, aboutPlugins))
	}
	return plan, err
}

func aboutPlugins(e edit) bool { return strings.HasPrefix(e.Key, "plugins.") }

// revert plans the undo edits that still apply: a setting that the person has changed since stays.
func (p *Plan) revert(edits []edit) error {
	for _, e := range slices.Backward(edits) {
		before, err := readFile(e.File)
		if err != nil {
			return err
		}
		if before == "" {
			continue
		}
		after, _, err := e.apply(before)
		if err != nil {
			return err
		}
		if after != before {
			p.add(e.revert, "In %s, %s", e.File, e)
		}
	}
	return nil
}

func (e edit) revert(record *receipt) error {
	before, err := readFile(e.File)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(record.Undo), e.sameKey)
	last := !slices.ContainsFunc(others, func(other edit) bool { return other.File == e.File })
	after, _, err := e.apply(before)
	if err != nil {
		return err
	}
	if kept := record.Originals[e.File]; last && kept.Edited == digest(before) {
		err = restore(e.File, string(kept.Text))
	} else {
		err = record.rewrite(e.File, before, after)
	}
	if record.Undo = others; last {
		delete(record.Originals, e.File)
	}
	return err
}

func restore(path, text string) error {
	if text == "" {
		return removeFile(follow(path))
	}
	return writeFile(path, text, 0o600)
}

func (p *Plan) removeUnlessEdited(b bundle, record *receipt) error {
	switch state, err := b.compare(record); {
	case err != nil:
		return err
	case state == edited:
		p.note("%s has been edited, so it stays", b.dir)
	case slices.ContainsFunc(b.paths(record), exists):
		p.add(b.remove, "Remove %s", b.dir)
	}
	return nil
}

// remove deletes the bundle's files, and then the folders that were made for ngn and are now empty.
func (b bundle) remove(record *receipt) error {
	if state, err := b.compare(record); err != nil || state == edited {
		return err
	}
	for _, path := range b.paths(record) {
		if err := removeFile(path); err != nil {
			return err
		}
		delete(record.Files, path)
	}
	_ = os.Remove(b.dir) // It stays if the person keeps other files there.
	slices.SortFunc(record.Folders, func(a, b string) int { return len(b) - len(a) })
	record.Folders = slices.DeleteFunc(record.Folders, func(dir string) bool { return removeFile(dir) == nil })
	return nil
}

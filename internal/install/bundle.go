package install

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// bundle is a folder of ngn's own files: the plugin, or one skill.
type bundle struct {
	dir   string
	files map[string]string // by absolute path
}

// bundleState is ordered so that a folder's state is the greatest of its files'.
type bundleState int

const (
	current bundleState = iota
	missing
	outdated
	edited
)

func (s bundleState) verb() string {
	if s == missing {
		return "Install"
	}
	return "Update"
}

func readBundle(source fs.FS, root, dir string) (bundle, error) {
	b := bundle{dir: dir, files: map[string]string{}}
	err := fs.WalkDir(source, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(source, name)
		b.files[filepath.Join(dir, strings.TrimPrefix(name, root+"/"))] = string(content)
		return err
	})
	return b, err
}

// paths lists the bundle's files, and those that earlier releases put in its folder.
func (b bundle) paths(record *receipt) []string {
	paths := slices.Collect(maps.Keys(b.files))
	for path := range record.Files {
		if _, kept := b.files[path]; !kept && within(b.dir, path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

func (b bundle) compare(record *receipt) (bundleState, error) {
	state := current
	for _, path := range b.paths(record) {
		switch text, err := readFile(path); {
		case err != nil:
			return state, err
		case text == b.files[path]:
		case text == "":
			state = max(state, missing)
		case record.wrote(path, text):
			state = max(state, outdated)
		default:
			state = edited
		}
	}
	return state, nil
}

func (b bundle) write(record *receipt) error {
	for path, text := range b.files {
		if !record.wrote(path, text) {
			record.Files[path] = append(record.Files[path], digest(text))
		}
		for dir := filepath.Dir(path); !exists(dir) && !slices.Contains(record.Folders, dir); dir = filepath.Dir(dir) {
			record.Folders = append(record.Folders, dir)
		}
	}
	if err := record.save(); err != nil {
		return err
	}
	for _, path := range b.paths(record) {
		if text, kept := b.files[path]; kept {
			if err := writeFile(path, text, 0o644); err != nil {
				return err
			}
			continue
		}
		if err := removeFile(path); err != nil {
			return err
		}
		delete(record.Files, path)
	}
	return nil
}

func (b bundle) writeUnlessEdited(record *receipt) error {
	if state, err := b.compare(record); err != nil || state == edited {
		return err
	}
	return b.write(record)
}

func (r *receipt) wrote(path, text string) bool { return slices.Contains(r.Files[path], digest(text)) }

func within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

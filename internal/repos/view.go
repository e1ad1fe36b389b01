package repos

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
)

// view is a private git folder that borrows a checkout's data and has none of its config or hooks.
// git has too many settings that name a command for them to be switched off one by one.
type view struct{ dir, checkout string }

const viewPrefix = "ngn-view-"

// inert matches the settings, as `git config --list` prints them, that say how to read the data
// and can run nothing.
var inert = regexp.MustCompile(`^(core|extensions)\.(filemode|autocrlf|eol|ignorecase|symlinks|precomposeunicode|sparsecheckout|sparsecheckoutcone|objectformat|refstorage)=(\w+)$`)

func newView(ctx context.Context, checkout, tempDir string) (view, error) {
	own, common, err := gitFolders(checkout)
	if err != nil {
		return view{}, err
	}
	if err := os.MkdirAll(tempDir, 0o700); err != nil {
		return view{}, err
	}
	dir, err := os.MkdirTemp(tempDir, viewPrefix)
	if err != nil {
		return view{}, err
	}
	v := view{dir, checkout}
	if err := errors.Join(v.borrow(own, common), v.configure(ctx, common)); err != nil {
		return view{}, errors.Join(err, os.RemoveAll(dir))
	}
	return v, nil
}

// gitFolders returns where the checkout keeps its HEAD and index, and where the rest. The two
// differ for a linked worktree.
func gitFolders(checkout string) (own, common string, err error) {
	own = filepath.Join(checkout, ".git")
	if info, err := os.Stat(own); err != nil || info.IsDir() {
		return own, own, err
	}
	if own, err = follow(own, "gitdir: "); err != nil {
		return "", "", err
	}
	if common, err = follow(filepath.Join(own, "commondir"), ""); errors.Is(err, fs.ErrNotExist) {
		return own, own, nil
	}
	return own, common, err
}

// follow returns the path that a file holds.
func follow(file, prefix string) (string, error) {
	content, err := readSmall(file)
	path := strings.TrimPrefix(strings.TrimSpace(content), prefix)
	if filepath.IsAbs(path) {
		return path, err
	}
	return filepath.Join(filepath.Dir(file), path), err
}

func (v view) borrow(own, common string) error {
	head, err := readSmall(filepath.Join(own, "HEAD"))
	if err != nil {
		return err
	}
	problems := []error{os.WriteFile(filepath.Join(v.dir, "HEAD"), []byte(head), 0o600)}
	borrowed := []string{filepath.Join(own, "index")}
	for _, name := range []string{"objects", "refs", "packed-refs", "reftable", "shallow", "info"} {
		borrowed = append(borrowed, filepath.Join(common, name))
	}
	entries, _ := os.ReadDir(own)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "sharedindex.") {
			borrowed = append(borrowed, filepath.Join(own, entry.Name()))
		}
	}
	for _, path := range borrowed {
		problems = append(problems, os.Symlink(path, filepath.Join(v.dir, filepath.Base(path))))
	}
	return errors.Join(problems...)
}

func (v view) configure(ctx context.Context, common string) error {
	settings, err := userGit(ctx, nil, "config", "--no-includes", "--list", "--file", filepath.Join(common, "config"))
	if err != nil {
		return err
	}
	config := "[core]\nrepositoryformatversion = 1\n"
	for setting := range strings.SplitSeq(settings, "\n") {
		if match := inert.FindStringSubmatch(setting); match != nil {
			config += fmt.Sprintf("[%s]\n%s = %s\n", match[1], match[2], match[3])
		}
	}
	return os.WriteFile(filepath.Join(v.dir, "config"), []byte(config), 0o600)
}

// git leaves out the user's config too, as the checkout's attributes could call on its filters.
// Only the user's list of ignored files is kept.
func (v view) git(ctx context.Context, args ...string) (string, error) {
	if ignored := userConfig(ctx, "--type=path", "core.excludesFile"); ignored != "" {
		args = append([]string{"-c", "core.excludesFile=" + ignored}, args...)
	}
	return runGit(ctx, v.dir, []string{
		"GIT_DIR=" + v.dir, "GIT_WORK_TREE=" + v.checkout,
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_OPTIONAL_LOCKS=0",
		"HOME=" + os.Getenv("HOME"), "XDG_CONFIG_HOME=" + os.Getenv("XDG_CONFIG_HOME"),
	}, args...)
}

// readSmall reads the start of a file that the agent may have swapped for a pipe or a device.
func readSmall(path string) (string, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	content, err := io.ReadAll(io.LimitReader(file, 64<<10))
	return string(content), err
}

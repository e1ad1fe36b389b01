//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"ngn/internal/testrig"
)

// chaosDisk is a test whose temporary folders are on a disk that can be made full.
type chaosDisk struct {
	*testing.T
	root    string
	mounted bool
}

const chaosDiskSize = "size=2g"

func newChaosDisk(t *testing.T) chaosDisk {
	root := t.TempDir()
	mounted := unix.Mount("tmpfs", root, "tmpfs", 0, chaosDiskSize) == nil
	if mounted {
		t.Cleanup(func() { require.NoError(t, unix.Unmount(root, unix.MNT_DETACH)) })
	}
	return chaosDisk{t, root, mounted}
}

func (d chaosDisk) TempDir() string {
	dir, err := os.MkdirTemp(d.root, "")
	require.NoError(d, err)
	return dir
}

func (d chaosDisk) String() string {
	if d.mounted {
		return "a tmpfs with no room, under Hermes and ngn alike"
	}
	return "a file size limit on the worker, as no tmpfs could be mounted"
}

func (d chaosDisk) fill(worker int) {
	if !d.mounted {
		d.limit(worker, 512)
		return
	}
	// A tmpfs refuses to shrink below what it holds, which may have grown since it was measured.
	testrig.Await(d, "the disk to shrink", func() bool {
		var disk unix.Statfs_t
		require.NoError(d, unix.Statfs(d.root, &disk))
		return unix.Mount("", d.root, "", unix.MS_REMOUNT, fmt.Sprint("nr_blocks=", disk.Blocks-disk.Bfree)) == nil
	})
}

func (d chaosDisk) free(worker int) {
	if !d.mounted {
		d.limit(worker, unix.RLIM_INFINITY)
		return
	}
	require.NoError(d, unix.Mount("", d.root, "", unix.MS_REMOUNT, chaosDiskSize))
}

func (d chaosDisk) limit(worker int, bytes uint64) {
	// Any of them may have ended.
	for _, pid := range append([]int{worker}, chaosChildren(worker)...) {
		_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil)
	}
}

func chaosGlob(dir, pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(dir, pattern))
	return paths
}

// chaosRead returns nothing for a file that has gone, as those of processes do.
func chaosRead(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

// chaosOpen describes each descriptor by which a process has a file open.
func chaosOpen(pid int, suffix string) (descriptors []string) {
	for _, link := range chaosGlob(fmt.Sprint("/proc/", pid), "fd/*") {
		if target, _ := os.Readlink(link); strings.HasSuffix(target, suffix) {
			descriptors = append(descriptors, chaosRead(strings.Replace(link, "/fd/", "/fdinfo/", 1)))
		}
	}
	return descriptors
}

// chaosLocks reports whether a process holds the lock on a folder, as it does while it works there.
func chaosLocks(pid int, dir string) bool {
	var folder unix.Stat_t
	if unix.Stat(dir, &folder) != nil {
		return false
	}
	for line := range strings.Lines(chaosRead("/proc/locks")) {
		if f := strings.Fields(line); len(f) > 5 && f[1] == "FLOCK" && f[4] == strconv.Itoa(pid) && strings.HasSuffix(f[5], fmt.Sprint(":", folder.Ino)) {
			return true
		}
	}
	return false
}

func chaosChildren(parent int) (pids []int) {
	for _, list := range chaosGlob(fmt.Sprint("/proc/", parent), "task/*/children") {
		for field := range strings.FieldsSeq(chaosRead(list)) {
			pid, _ := strconv.Atoi(field)
			pids = append(pids, pid)
		}
	}
	return pids
}

var chaosReadWrite = regexp.MustCompile(`flags:\s+\d*2\n`)

// chaosBridge returns a child that is a bridge, or zero. Only the archive's open the store to write.
func chaosBridge(parent int, writing bool) int {
	for _, pid := range chaosChildren(parent) {
		if strings.Contains(chaosRead(fmt.Sprintf("/proc/%d/cmdline", pid)), "ngn_bridge") &&
			writing == chaosReadWrite.MatchString(strings.Join(chaosOpen(pid, "/state.db"), "")) {
			return pid
		}
	}
	return 0
}

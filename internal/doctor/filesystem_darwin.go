package doctor

import "golang.org/x/sys/unix"

// fileSystem names the kind of file system that holds path, or nothing if it cannot tell.
func fileSystem(path string) string {
	var stat unix.Statfs_t
	if unix.Statfs(path, &stat) != nil {
		return ""
	}
	return unix.ByteSliceToString(stat.Fstypename[:])
}

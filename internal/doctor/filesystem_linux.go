package doctor

import (
	"os"
	"strings"
)

// fileSystem names the kind of file system that holds path, or nothing if it cannot tell. The
// mount table is used because statfs reports virtiofs as any other FUSE.
func fileSystem(path string) (kind string) {
	table, _ := os.ReadFile("/proc/self/mounts")
	path, deepest := resolve(path)+"/", ""
	for line := range strings.Lines(string(table)) {
		fields := strings.Fields(line)
		if len(fields) < 3 {
			continue
		}
		point := strings.TrimSuffix(strings.ReplaceAll(fields[1], `\040`, " "), "/") + "/"
		if len(point) >= len(deepest) && strings.HasPrefix(path, point) {
			deepest, kind = point, fields[2]
		}
	}
	return kind
}

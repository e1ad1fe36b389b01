package starter

import (
	"embed"
	"io/fs"
)

//go:embed plugin/*.py plugin/plugin.yaml plugin/tools/*.json
var plugin embed.FS

// Plugin returns the files of the Hermes plugin.
func Plugin() fs.FS {
	files, err := fs.Sub(plugin, "plugin")
	if err != nil {
		panic(err)
	}
	return files
}

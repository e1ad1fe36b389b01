package engine

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.temporal.io/api/enums/v1"
	server "go.temporal.io/server/common/config"
	"go.temporal.io/server/common/headers"
	sqliteplugin "go.temporal.io/server/common/persistence/sql/sqlplugin/sqlite"
	"go.temporal.io/server/schema/sqlite"
	"google.golang.org/protobuf/types/known/durationpb"

	"ngn/internal/config"
	"ngn/internal/fault"
)

const retention = 30 * 24 * time.Hour

// File returns the path of the engine's SQLite file.
func File(dir string) string { return filepath.Join(dir, "engine.db") }

func versionFile(dir string) string { return filepath.Join(dir, "engine.version") }

// checkVersion stands in for the server's own check, which passes any SQLite file. The schema
// changes between minor versions only.
func checkVersion(dir string) error {
	stamp, err := os.ReadFile(versionFile(dir))
	if _, missing := os.Stat(File(dir)); err != nil || missing != nil {
		return nil //nolint:nilerr // With no file or no stamp there is nothing to compare.
	}
	minor := func(version string) string { return version[:strings.LastIndex(version, ".")+1] }
	if written := strings.TrimSpace(string(stamp)); minor(written) != minor(headers.ServerVersion) {
		return fault.New(fault.Refused, "engine: %s was written by Temporal %s, and this ngn has %s. Run the newer ngn that wrote it, "+
			"or delete the file: ngn restarts open work and waiting changes from the ledger", File(dir), written, headers.ServerVersion)
	}
	return nil
}

// ensureFile builds a new file under another name, because setting up the schema is not atomic.
func ensureFile(o Options) error {
	path := File(o.Dir)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return err
		}
		return createNamespace(store(path), o)
	}
	draft := path + ".new"
	// A deleted file's write-ahead log would be replayed into the new one.
	if err := errors.Join(os.RemoveAll(path+"-wal"), os.RemoveAll(path+"-shm"), os.WriteFile(draft, nil, 0o600)); err != nil {
		return err
	}
	// The server never closes its connection to the draft, so the draft must have no log to flush.
	unlogged := store(draft)
	unlogged.ConnectAttributes = map[string]string{"journal_mode": "memory", "synchronous": "0"}
	if err := sqlite.SetupSchema(unlogged); err != nil {
		return err
	}
	content, err := os.ReadFile(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(os.Remove(draft), config.WriteFile(versionFile(o.Dir), []byte(headers.ServerVersion+"\n"))); err != nil {
		return err
	}
	if err := config.WriteFile(path, content); err != nil {
		return err
	}
	return createNamespace(store(path), o)
}

// createNamespace leaves an existing namespace as it is.
func createNamespace(file *server.SQL, o Options) error {
	attributes := map[string]enums.IndexedValueType{}
	for _, name := range o.Keywords {
		attributes[name] = enums.INDEXED_VALUE_TYPE_KEYWORD
	}
	namespace, err := sqlite.NewNamespaceConfig(clusterName, o.Namespace, false, attributes)
	if err != nil {
		return err
	}
	namespace.Detail.Config.Retention = durationpb.New(retention)
	return sqlite.CreateNamespaces(file, namespace)
}

func store(path string) *server.SQL {
	return &server.SQL{
		PluginName: sqliteplugin.PluginName,
		// The server puts the name in a file: URL as it is.
		DatabaseName:      (&url.URL{Path: path}).EscapedPath(),
		ConnectAttributes: map[string]string{"journal_mode": "wal", "synchronous": "2", "busy_timeout": "10000"},
	}
}

package doctor

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"ngn/internal/archive"
	"ngn/internal/fault"
	"ngn/internal/hermes"
)

const hermesTimeout = 2 * time.Minute

func checkHermes(ctx context.Context, s Subject) []Check {
	ctx, cancel := context.WithTimeout(ctx, hermesTimeout)
	defer cancel()
	h := s.Config.Hermes
	install := hermes.Install{Home: h.Home, Python: h.Python}
	python, err := install.Interpreter(ctx)
	if err != nil {
		const fix = "Install Hermes, or set hermes.python to its interpreter"
		missing := failed("hermes", err, fix)
		missing.Status = Fail
		return append([]Check{missing}, unknown("Hermes was not found", fix, "store", "self-test", "plugin", "skills", "auto-prune")...)
	}
	install.Python = python
	loaded, version := checkLoaded(ctx, python, s)
	about := found("hermes", OK, "%s, profile %s in %s, run by %s", version, h.Profile, h.Home, strings.Join(python, " "))
	return slices.Concat([]Check{about}, checkStore(ctx, install), loaded)
}

func checkStore(ctx context.Context, install hermes.Install) []Check {
	info, err := install.Info(ctx)
	switch {
	case fault.Is(err, fault.NotConfigured):
		return unknown("Hermes has no session store yet", "Chat with Hermes once", "store", "self-test")
	case err != nil:
		return append([]Check{failed("store", err, "Run `hermes doctor`")}, unknown("the store cannot be read", "Mend the store first", "self-test")...)
	}
	selfTest := found("self-test", OK, "a scratch store was archived and came back the same")
	if err := archive.SelfTest(ctx, install); err != nil {
		selfTest = found("self-test", Fail, "%v", err).fix("Upgrade ngn. Until the test passes, the archive copies sessions and deletes none")
	}
	return []Check{judgeStore(info, fileSystem(install.Home)), selfTest}
}

// sharedFileSystem matches those on which SQLite's locks or shared memory do not hold.
var sharedFileSystem = regexp.MustCompile(`virtiofs|9p|nfs|cifs|smb|afpfs|webdav|vboxsf|hgfs|prl_fs|drvfs|sshfs|grpcfuse|osxfs|fakeowner`)

func judgeStore(info hermes.Info, fileSystem string) Check {
	const name = "store"
	wal := strings.EqualFold(info.JournalMode, "wal")
	switch {
	case sharedFileSystem.MatchString(fileSystem):
		return found(name, Fail, "it is on %s, a shared file system that corrupts SQLite", fileSystem).
			fix("Move Hermes's home to a local disk, and run ngn on the same machine as Hermes")
	case wal && between(info.Version, "0.21.0", "0.21.3"):
		return found(name, Fail, "Hermes %s drops its own locks, so any other reader can destroy recent writes", info.Version).
			fix("Run `hermes update`")
	case wal && resetsLog(info.SQLite):
		return found(name, Warn, "Hermes runs on SQLite %s, in which a rare race between writers corrupts a store", info.SQLite).
			fix("Give Hermes a Python with SQLite 3.51.3 or later")
	}
	return found(name, OK, "schema %d, SQLite %s", info.Schema, info.SQLite)
}

// resetsLog reports whether a version has the WAL-reset bug, whose fix went back to two older lines.
func resetsLog(sqlite string) bool {
	return between(sqlite, "3.7.0", "3.44.6") || between(sqlite, "3.45.0", "3.50.7") || between(sqlite, "3.51.0", "3.51.3")
}

// between reports whether first <= version < fixed.
func between(version, first, fixed string) bool {
	numbers := func(text string) []int {
		n := make([]int, 3)
		_, _ = fmt.Sscanf(text, "%d.%d.%d", &n[0], &n[1], &n[2]) // A missing part stays zero.
		return n
	}
	return slices.Compare(numbers(first), numbers(version)) <= 0 && slices.Compare(numbers(version), numbers(fixed)) < 0
}

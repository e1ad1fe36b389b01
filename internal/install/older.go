package install

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	olderSkillName  = regexp.MustCompile(`^(?:session|(?:ngn-)?(?:jira|confluence))$`)
	frontmatterName = regexp.MustCompile(`(?m)^name:\s*["']?([\w-]+)`)
	atlassian       = regexp.MustCompile(`(?i)jira|confluence|atlassian`)
	writes          = regexp.MustCompile(`(?i:\b(?:POST|PUT|PATCH|DELETE)\b)|\s(?:-[a-zA-Z]*X|--request)\s*["']?\$|\s(?:--data|--json\s|-d\s)`)
)

const (
	// maxDepth also ends a loop of symlinks.
	maxDepth      = 5
	maxScriptSize = 1 << 20
)

// Older lists the skills and scripts that write to Jira or Confluence with nobody's approval.
func Older(o Options) []string {
	found := findOlder(filepath.Join(o.HermesHome, "skills"), maxDepth)
	for _, dir := range []string{
		filepath.Join(o.HermesHome, "scripts"),
		filepath.Join(o.HermesHome, "bin"),
		filepath.Join(o.HermesHome, "sandboxes", "docker", "default", "home", ".local", "bin"),
		filepath.Join(o.UserHome, ".local", "bin"),
		filepath.Join(o.UserHome, "bin"),
	} {
		found = append(found, findOlder(dir, 0)...)
	}
	seen := map[string]bool{}
	own, _ := fs.ReadDir(o.Skills, ".")
	for _, skill := range own {
		seen[filepath.Join(follow(o.skillsDir()), skill.Name())] = true
	}
	return slices.DeleteFunc(found, func(path string) bool {
		entry := filepath.Join(follow(filepath.Dir(path)), filepath.Base(path))
		defer func() { seen[entry] = true }()
		return seen[entry]
	})
}

// findOlder follows symlinks and passes over hidden folders, as Hermes does.
func findOlder(dir string, depth int) (found []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."), entry.Name() == "node_modules":
		case isOlderScript(path), depth > 0 && isOlderSkill(path):
			found = append(found, path)
		case depth > 0:
			found = append(found, findOlder(path, depth-1)...)
		}
	}
	return found
}

func isOlderSkill(dir string) bool {
	text := readScript(filepath.Join(dir, "SKILL.md"))
	name := frontmatterName.FindStringSubmatch(text)
	named := olderSkillName.MatchString(filepath.Base(dir)) || name != nil && olderSkillName.MatchString(name[1])
	return named && text != "" && atlassian.MatchString(filepath.Base(dir)+text)
}

func isOlderScript(path string) bool {
	if !strings.HasPrefix(filepath.Base(path), "ngn-") {
		return false
	}
	text := readScript(path)
	return atlassian.MatchString(filepath.Base(path)+text) && writes.MatchString(text)
}

// readScript returns nothing for what cannot be a script, such as a release of ngn itself.
func readScript(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxScriptSize {
		return ""
	}
	text, _ := readFile(path)
	return text
}

func retireOlder(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	shelf := filepath.Join(o.Home, "retired")
	for _, path := range Older(o) {
		plan.add(func(record *receipt) error {
			kept := filepath.Join(shelf, filepath.Base(path))
			for n := 2; exists(kept); n++ {
				kept = filepath.Join(shelf, fmt.Sprintf("%s.%d", filepath.Base(path), n))
			}
			record.Retired[kept] = path
			if err := record.save(); err != nil {
				return err
			}
			return move(path, kept)
		}, "Move %s to %s", path, shelf)
	}
	return plan, nil
}

func undoRetire(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	record, err := readReceipt(o.Home)
	if err != nil {
		return plan, err
	}
	taken := map[string]bool{}
	for _, kept := range slices.Backward(slices.Sorted(maps.Keys(record.Retired))) {
		switch path := record.Retired[kept]; {
		case !exists(kept):
		case exists(path) || taken[path]:
			plan.note("%s stays where it is, because something else is at %s", kept, path)
		default:
			taken[path] = true
			plan.add(func(record *receipt) error {
				delete(record.Retired, kept)
				return move(kept, path)
			}, "Put %s back", path)
		}
	}
	return plan, nil
}

// move uses mv, which keeps modes and links when it has to cross file systems.
func move(from, to string) error {
	if exists(to) {
		return fmt.Errorf("%s is in the way; move it and try again", to)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	if output, err := exec.Command("mv", "--", from, to).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, strings.TrimSpace(string(output)))
	}
	return nil
}

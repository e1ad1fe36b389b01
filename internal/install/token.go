package install

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ngn/internal/fault"
)

var tokenName = regexp.MustCompile(`^(?:JIRA|CONFLUENCE|ATLASSIAN)_(?:API_|PERSONAL_)?(?:TOKEN|KEY|PAT)$`)

func (o Options) hermesEnvFile() string { return filepath.Join(o.HermesHome, ".env") }
func (o Options) ownEnvFile() string    { return filepath.Join(o.Home, ".env") }

// ExposedTokens names the variables of Hermes's .env that can write to Jira or Confluence.
func ExposedTokens(o Options) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o.HermesEnv)), func(name string) bool {
		value := o.HermesEnv[name]
		return value == "" || !tokenName.MatchString(name) && !slices.Contains(o.WriteTokens, value)
	})
}

func moveTokens(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	for _, name := range ExposedTokens(o) {
		plan.add(func(record *receipt) error { return moveToken(o, name, record) },
			"Move %s from %s to %s", name, o.hermesEnvFile(), o.ownEnvFile())
	}
	if len(plan.Steps) == 0 {
		return plan, nil
	}
	plan.note("Whatever else in Hermes uses a moved token, such as an MCP server, will lose it")
	_, _, err := readEnvFiles(o)
	return plan, err
}

// moveToken writes the new place before it clears the old, so the token is always in one of them.
// The last line of a name wins, so it goes below those moved earlier and above the person's own.
func moveToken(o Options, name string, record *receipt) error {
	hermes, own, err := readEnvFiles(o)
	if err != nil {
		return err
	}
	standIn := placeholder(name)
	if strings.Contains(hermes.text, standIn) {
		standIn = ""
	}
	rest, lines := hermes.cut(name, -1, standIn)
	if len(lines) == 0 {
		return nil
	}
	if last := len(lines) - 1; strings.Contains(lines[last], "${") {
		// What it refers to stays behind.
		lines[last] = name + "='" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(o.HermesEnv[name]) + "'"
	}
	// An interrupted move may have left these very lines, counted or not.
	others, moved := own.cut(name, record.Moved[name], "")
	if !slices.Equal(moved[max(0, len(moved)-len(lines)):], lines) {
		moved, others = append(moved, lines...), strings.TrimPrefix(others, strings.Join(lines, "\n")+"\n")
	}
	if err := own.write(strings.Join(moved, "\n") + "\n" + others); err != nil {
		return err
	}
	record.Moved[name] = len(moved)
	if err := record.save(); err != nil {
		return err
	}
	return hermes.write(rest)
}

func undoMoveTokens(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	record, err := readReceipt(o.Home)
	if err != nil {
		return plan, err
	}
	for _, name := range slices.Sorted(maps.Keys(record.Moved)) {
		plan.add(func(record *receipt) error { return returnToken(o, name, record) },
			"Move %s back to %s", name, o.hermesEnvFile())
	}
	return plan, nil
}

// returnToken takes the line as it is now, since the token may have been replaced meanwhile.
func returnToken(o Options, name string, record *receipt) error {
	hermes, own, err := readEnvFiles(o)
	if err != nil {
		return err
	}
	rest, lines := own.cut(name, record.Moved[name], "")
	delete(record.Moved, name)
	if _, present := hermes.cut(name, -1, ""); len(present) > 0 || len(lines) == 0 {
		return nil
	}
	newline := newSource(hermes.text).newline
	text := hermes.text
	if !strings.Contains(text, placeholder(name)) {
		text = placeholder(name) + newline + text
	}
	if err := hermes.write(strings.Replace(text, placeholder(name), strings.Join(lines, newline), 1)); err != nil {
		return err
	}
	return own.write(rest)
}

// placeholder has no equals sign, which Hermes could take for a variable run into a comment.
func placeholder(name string) string {
	return "# ngn install moved " + name + " out of the model's reach."
}

type envFile struct{ path, mark, text string }

func readEnvFiles(o Options) (hermes, own envFile, err error) {
	if follow(o.hermesEnvFile()) == follow(o.ownEnvFile()) {
		return hermes, own, fault.New(fault.Invalid, "%s and %s are one file, so a token cannot move between them. Give ngn a .env of its own, outside Hermes's home",
			o.hermesEnvFile(), o.ownEnvFile())
	}
	if hermes, err = readEnvFile(o.hermesEnvFile()); err == nil {
		own, err = readEnvFile(o.ownEnvFile())
	}
	return hermes, own, err
}

func readEnvFile(path string) (envFile, error) {
	text, err := readFile(path)
	if strings.ContainsRune(text, 0) {
		return envFile{}, fault.New(fault.Invalid, "%s is not UTF-8 text. Save it as UTF-8 and try again", path)
	}
	body := strings.TrimPrefix(text, byteOrderMark)
	return envFile{path: path, mark: text[:len(text)-len(body)], text: body}, err
}

func (f envFile) write(text string) error { return writeFile(f.path, f.mark+text, 0o600) }

// cut takes out up to limit lines that set the variable, or all for -1. A stand-in, if given,
// takes the place of the first.
func (f envFile) cut(name string, limit int, standIn string) (rest string, lines []string) {
	assigns := regexp.MustCompile(`^[\s\x{a0}]*(?:export\s+)?` + regexp.QuoteMeta(name) + `[\s\x{a0}]*=`)
	var kept strings.Builder
	for line := range strings.Lines(f.text) {
		if len(lines) == limit || !assigns.MatchString(line) {
			kept.WriteString(line)
			continue
		}
		bare := strings.TrimRight(line, "\r\n")
		if len(lines) == 0 && standIn != "" {
			kept.WriteString(standIn + line[len(bare):])
		}
		lines = append(lines, bare)
	}
	return kept.String(), lines
}

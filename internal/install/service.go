package install

import (
	"embed"
	"html"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"ngn/internal/fault"
)

// Service is the command that the system should keep running.
type Service struct {
	// OS is darwin for a launchd agent. Anything else gets a systemd user unit.
	OS string
	// Name is ngn, with a suffix for a Hermes profile.
	Name string
	// Command starts with an absolute path.
	Command []string
	Env     map[string]string
	// ConfigHome is XDG_CONFIG_HOME, or empty for ~/.config.
	ConfigHome string
}

//go:embed systemd.tmpl launchd.tmpl
var serviceTemplates embed.FS

var unitEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "%", "%%", "\n", `\n`)

func (s Service) render(name, log string) (string, error) {
	page, err := template.New(name).Funcs(template.FuncMap{
		"xml":     html.EscapeString,
		"setting": unitEscapes.Replace,
		// systemd expands variables in a command's arguments, and nowhere else.
		"argument": func(word string) string { return strings.ReplaceAll(unitEscapes.Replace(word), "$", "$$") },
	}).ParseFS(serviceTemplates, name)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, struct {
		Service
		Log string
	}{s, log})
	return text.String(), err
}

// manager says where a service's file goes, and how a person starts and stops it.
type manager struct{ path, template, start, stop string }

func (o Options) manager() manager {
	s := o.Service
	if s.OS == "darwin" {
		file := "Library/LaunchAgents/" + s.Name + ".plist"
		return manager{filepath.Join(o.UserHome, file), "launchd.tmpl",
			"launchctl bootstrap gui/$(id -u) ~/" + file, "launchctl bootout gui/$(id -u)/" + s.Name}
	}
	if s.ConfigHome == "" {
		s.ConfigHome = filepath.Join(o.UserHome, ".config")
	}
	return manager{filepath.Join(s.ConfigHome, "systemd", "user", s.Name+".service"), "systemd.tmpl",
		"systemctl --user daemon-reload && systemctl --user enable --now " + s.Name + " && loginctl enable-linger",
		"systemctl --user disable --now " + s.Name}
}

func installService(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	if strings.Contains(o.Service.Command[0], string(os.PathSeparator)+"go-build") {
		return plan, fault.New(fault.Invalid, "a service cannot use the temporary binary of `go run`. Run `go install ./cmd/ngn`, then `ngn install --service`")
	}
	record, err := readReceipt(o.Home)
	if err != nil {
		return plan, err
	}
	m := o.manager()
	text, err := o.Service.render(m.template, filepath.Join(o.Home, "ngn.log"))
	if err != nil {
		return plan, err
	}
	// The bundle's folder is the file itself, since other profiles' services lie beside it.
	unit := bundle{dir: m.path, files: map[string]string{m.path: text}}
	state, err := unit.compare(record)
	switch {
	case err != nil:
		return plan, err
	case state == edited:
		plan.note("%s has been edited, so it stays as it is. For ngn's version, delete it and install again", m.path)
	case state != current:
		plan.add(func(record *receipt) error {
			record.Service = m.path
			return unit.writeUnlessEdited(record)
		}, "Write %s", m.path)
		plan.note("Then start it with: %s", m.start)
	}
	return plan, nil
}

func undoService(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	record, err := readReceipt(o.Home)
	if err != nil || record.Service == "" || !exists(record.Service) {
		return plan, err
	}
	plan.note("If the service is running, stop it first with: %s", o.manager().stop)
	err = plan.removeUnlessEdited(bundle{dir: record.Service}, record)
	return plan, err
}

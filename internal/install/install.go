// Package install puts ngn into a Hermes home and takes it out again. Every change is planned in
// words first, and noted in a receipt before it is made, so that it can be undone even after a crash.
package install

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ngn/internal/fault"
)

// PluginName is what Hermes calls the plugin.
const PluginName = "ngn"

// Options says what to install, and where.
type Options struct {
	// HermesHome is the folder of the Hermes profile.
	HermesHome string
	// Home is NGN_HOME, which keeps what is needed to undo.
	Home string
	// Socket is where the plugin finds ngn.
	Socket string
	// Plugin has plugin.yaml at its root.
	Plugin fs.FS
	// Skills has a folder for each skill.
	Skills fs.FS

	// Essentials needs none of the fields below.

	// UserHome is the person's home folder.
	UserHome string
	// HermesEnv is Hermes's .env file.
	HermesEnv map[string]string
	// WriteTokens are the Jira and Confluence tokens that ngn uses.
	WriteTokens []string
	// Service describes how to run ngn at login.
	Service Service
}

// Part is a piece of the installation that can be made or undone by itself.
type Part struct {
	// Name selects it on the command line.
	Name string
	// Title says what it is for.
	Title   string
	Install func(Options) (Plan, error)
	// Uninstall plans putting things back as they were before Install.
	Uninstall func(Options) (Plan, error)
}

// Parts lists the pieces in the order that they are installed.
func Parts() []Part {
	return []Part{
		{"plugin", "The plugin and skills", Essentials, undoEssentials},
		{"memory", "Recommended memory settings", Memory, undoMemory},
		{"older", "Older skills and scripts that write without approval", retireOlder, undoRetire},
		{"token", "Write tokens that the model can reach", moveTokens, undoMoveTokens},
		{"service", "Running ngn at login", installService, undoService},
	}
}

func (o Options) pluginDir() string  { return filepath.Join(o.HermesHome, "plugins", PluginName) }
func (o Options) skillsDir() string  { return filepath.Join(o.HermesHome, "skills", "ngn-agent") }
func (o Options) configFile() string { return filepath.Join(o.HermesHome, "config.yaml") }

// Plan is a list of changes that have not been made yet.
type Plan struct {
	// Steps says what Apply will do. It is empty when all is in place.
	Steps []string
	// Notes says what Apply will leave alone, and why.
	Notes []string

	home    string
	actions []action
}

// An action reads its file again when it runs, because a person may take long to say yes.
type action func(*receipt) error

func (p *Plan) add(do action, format string, args ...any) {
	p.Steps = append(p.Steps, fmt.Sprintf(format, args...))
	p.actions = append(p.actions, do)
}

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// Apply makes the changes. After a failure, planning again gives the steps that remain.
func (p Plan) Apply() error {
	if len(p.actions) == 0 {
		return nil
	}
	unlock, err := lock(p.home)
	if err != nil {
		return err
	}
	defer unlock()
	record, err := readReceipt(p.home)
	if err != nil {
		return err
	}
	for i, do := range p.actions {
		if err := do(record); err != nil {
			return fmt.Errorf("%s: %w", p.Steps[i], err)
		}
	}
	return record.save()
}

// Essentials plans what ngn cannot work without: the plugin, the skills, and enabling the plugin.
func Essentials(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	if info, err := os.Stat(o.HermesHome); err != nil || !info.IsDir() {
		return plan, fault.New(fault.Invalid, "there is no Hermes home at %s. Run `hermes setup` first, or set HERMES_HOME to the right folder", o.HermesHome)
	}
	record, err := readReceipt(o.Home)
	if err != nil {
		return plan, err
	}
	if err := plan.installPlugin(o, record); err != nil {
		return plan, err
	}
	if err := plan.installSkills(o, record); err != nil {
		return plan, err
	}
	err = plan.enablePlugin(o)
	return plan, err
}

// foreignPlugin reports whether the plugin's folder holds someone else's plugin of the same name.
func (o Options) foreignPlugin(record *receipt) bool {
	manifest := filepath.Join(o.pluginDir(), "plugin.yaml")
	settings, _ := readFile(filepath.Join(o.pluginDir(), "settings.json"))
	return exists(manifest) && len(record.Files[manifest]) == 0 && !strings.Contains(settings, `"socket"`)
}

// installPlugin overwrites edits, because the plugin and the binary speak one protocol.
func (p *Plan) installPlugin(o Options, record *receipt) error {
	if o.foreignPlugin(record) {
		return fault.New(fault.Refused, "%s holds a plugin that ngn did not install. Rename it, then install again", o.pluginDir())
	}
	plugin, err := readBundle(o.Plugin, ".", o.pluginDir())
	if err != nil {
		return err
	}
	settings, err := json.Marshal(map[string]string{"socket": o.Socket})
	if err != nil {
		return err
	}
	plugin.files[filepath.Join(plugin.dir, "settings.json")] = string(settings) + "\n"
	state, err := plugin.compare(record)
	if err == nil && state != current {
		p.add(plugin.write, "%s the plugin in %s", state.verb(), plugin.dir)
	}
	return err
}

func (p *Plan) installSkills(o Options, record *receipt) error {
	manifests, err := fs.Glob(o.Skills, "*/SKILL.md")
	if err != nil {
		return err
	}
	for _, manifest := range manifests {
		name := filepath.Dir(manifest)
		skill, err := readBundle(o.Skills, name, filepath.Join(o.skillsDir(), name))
		if err != nil {
			return err
		}
		switch state, err := skill.compare(record); {
		case err != nil:
			return err
		case state == edited:
			p.note("The skill %s has been edited, so it stays as it is. For ngn's version, delete %s and install again", name, skill.dir)
		case state != current:
			p.add(skill.writeUnlessEdited, "%s the skill %s in %s", state.verb(), name, o.skillsDir())
		}
	}
	return nil
}

func (p *Plan) enablePlugin(o Options) error {
	config := o.configFile()
	if err := p.change(edit{File: config, Key: "plugins.enabled", Op: addItem, Value: PluginName},
		"Add %s to plugins.enabled in %s", PluginName, config); err != nil {
		return err
	}
	return p.change(edit{File: config, Key: "plugins.disabled", Op: removeItem, Value: PluginName},
		"Remove %s from plugins.disabled in %s", PluginName, config)
}

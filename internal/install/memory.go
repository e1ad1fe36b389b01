package install

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"
)

// Memory plans the memory settings that suit ngn. It leaves out a key whose default is already right.
func Memory(o Options) (Plan, error) {
	plan := Plan{home: o.Home}
	config, hindsight := o.configFile(), o.hindsightFile()
	edits := []edit{
		// The built-in files are what the agent has left when Hindsight is down.
		{File: config, Key: "memory.memory_enabled", Value: true, Only: false},
		{File: config, Key: "memory.user_profile_enabled", Value: true, Only: false},
	}
	provider := edit{File: config, Key: "memory.provider", Value: "hindsight"}
	switch env := o.HermesEnv; {
	case hindsight != "":
		tuning, err := hindsightEdits(hindsight, env)
		if err != nil {
			return plan, err
		}
		edits = append(append(edits, provider), tuning...)
	case cmp.Or(env["HINDSIGHT_API_KEY"], env["HINDSIGHT_API_URL"], env["HINDSIGHT_MODE"]) != "":
		// Making a config file would silently turn HINDSIGHT_MODE and HINDSIGHT_BANK_ID off.
		edits = append(edits, provider)
		if embedded(env["HINDSIGHT_MODE"]) && env["HINDSIGHT_IDLE_TIMEOUT"] != "0" {
			plan.note("Hindsight's daemon exits when idle. Add HINDSIGHT_IDLE_TIMEOUT=0 to %s", o.hermesEnvFile())
		}
	default:
		plan.note("Hindsight is not set up, and ngn works without it. For long-term memory, run `hermes memory setup`, choose hindsight, and install again")
	}
	for _, e := range edits {
		e.Op = setValue
		if err := plan.change(e, "In %s, %s", e.File, e); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

// hindsightFile returns the config that Hermes's provider reads, or nothing.
func (o Options) hindsightFile() string {
	for _, dir := range []string{filepath.Join(o.HermesHome, "hindsight"), filepath.Join(o.UserHome, ".hindsight")} {
		if path := filepath.Join(dir, "config.json"); exists(path) {
			return path
		}
	}
	return ""
}

func hindsightEdits(file string, env map[string]string) ([]edit, error) {
	text, err := readFile(file)
	if err != nil {
		return nil, err
	}
	edits := []edit{
		{File: file, Key: "auto_retain", Value: true, Only: false},
		{File: file, Key: "auto_recall", Value: true, Only: false},
		{File: file, Key: "memory_mode", Value: "hybrid", Only: "context"},
		{File: file, Key: "memory_mode", Value: "hybrid", Only: "tools"},
	}
	// The edits report a file that does not parse.
	var settings map[string]any
	_ = json.Unmarshal([]byte(strings.TrimPrefix(text, byteOrderMark)), &settings)
	mode, _ := settings["mode"].(string)
	if embedded(mode) && (settings["idle_timeout"] != nil || env["HINDSIGHT_IDLE_TIMEOUT"] != "0") {
		edits = append(edits, edit{File: file, Key: "idle_timeout", Value: 0})
	}
	return edits, nil
}

func embedded(mode string) bool { return mode == "local" || mode == "local_embedded" }

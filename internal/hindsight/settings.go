package hindsight

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"ngn/internal/fault"
)

// Hermes's defaults.
const (
	cloudURL    = "https://api.hindsight.vectorize.io"
	externalURL = "http://localhost:8888"
	defaultName = "hermes"
)

// Settings say where Hermes's memory is.
type Settings struct {
	// URL is the server's base address. Empty means that Hindsight is off.
	URL string
	// Key is sent as a bearer token, unless it is empty.
	Key string
	// Bank is the bank that Hermes reads and writes. Default: hermes.
	Bank string
	// Daemon is set when the server is Hermes's embedded daemon, and is the zero value otherwise.
	Daemon Daemon
	// Python is the argv of Hermes's interpreter, beside which the daemon is installed. Without
	// it, hindsight-embed is looked for on PATH.
	Python []string
}

// Override returns s with each argument that is not empty in place of its field. Another URL is
// another server, which gets neither Hermes's key nor its daemon.
func (s Settings) Override(url, key, bank string) Settings {
	if url != "" && strings.TrimRight(url, "/") != strings.TrimRight(s.URL, "/") {
		s.URL, s.Key, s.Daemon = url, "", Daemon{}
	}
	s.Key, s.Bank = cmp.Or(key, s.Key), cmp.Or(bank, s.Bank)
	return s
}

// hermesConfig is the part of the settings of Hermes's Hindsight provider that locates the bank.
type hermesConfig struct {
	Mode         string `json:"mode"`
	URL          string `json:"api_url"`
	Key          string `json:"apiKey"`
	SnakeKey     string `json:"api_key"`
	Bank         string `json:"bank_id"`
	BankTemplate string `json:"bank_id_template"`
	Profile      string `json:"profile"`
	Banks        struct {
		Hermes struct {
			ID string `json:"bankId"`
		} `json:"hermes"`
	} `json:"banks"`
}

// Discover finds the server and bank as Hermes does. profile is Hermes's profile, empty for the
// default one, and getenv is the environment as Hermes sees it: its .env over the process's.
func Discover(hermesHome, profile string, getenv func(string) string) (Settings, error) {
	home := cmp.Or(getenv("HOME"), os.Getenv("HOME"))
	config, err := readConfig(getenv, filepath.Join(hermesHome, "hindsight", "config.json"), filepath.Join(home, ".hindsight", "config.json"))
	if err != nil {
		return Settings{}, err
	}
	s := Settings{
		Key:  cmp.Or(config.Key, config.SnakeKey, getenv("HINDSIGHT_API_KEY")),
		URL:  cmp.Or(config.URL, getenv("HINDSIGHT_API_URL")),
		Bank: cmp.Or(renderBank(config.BankTemplate, cmp.Or(profile, "default")), config.Bank, config.Banks.Hermes.ID, defaultName),
	}
	switch config.Mode {
	case "local", "local_embedded":
		s.Daemon = Daemon{Profile: cmp.Or(config.Profile, defaultName), Home: home}
		s.URL, s.Key = s.Daemon.url(), ""
	case "local_external":
		s.URL = cmp.Or(s.URL, externalURL)
	default:
		if s.URL == "" && s.Key == "" {
			return Settings{}, fault.New(fault.NotConfigured, "hindsight: Hermes has neither a key nor a URL for it. Run `hermes memory setup`")
		}
		s.URL = cmp.Or(s.URL, cloudURL)
	}
	return s, nil
}

// readConfig reads the first file that exists. Hermes passes over one that it cannot parse; here
// that is an error, because the next source could send summaries to a server nobody chose.
func readConfig(getenv func(string) string, paths ...string) (hermesConfig, error) {
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var config hermesConfig
		if err == nil {
			err = json.Unmarshal(bytes.TrimPrefix(content, []byte("\uFEFF")), &config)
		}
		if err != nil {
			return config, fault.New(fault.Invalid, "hindsight: cannot read %s: %w. Repair it, or run `hermes memory setup`", path, err)
		}
		return config, nil
	}
	return hermesConfig{Mode: getenv("HINDSIGHT_MODE"), Bank: getenv("HINDSIGHT_BANK_ID")}, nil
}

var (
	unsafeInBank = regexp.MustCompile(`[^\pL\pN_-]+`)
	dashes       = regexp.MustCompile(`-+`)
	underscores  = regexp.MustCompile(`_+`)
)

// renderBank gives the bank that a template names for a session in the CLI, or "" for a template
// that Hermes would ignore. Summaries need one bank, so user and session are left empty.
func renderBank(template, profile string) string {
	bank := strings.NewReplacer(
		"{profile}", strings.Trim(unsafeInBank.ReplaceAllString(profile, "-"), "-_"),
		"{workspace}", defaultName, "{platform}", "cli", "{user}", "", "{session}", "",
	).Replace(template)
	if strings.ContainsAny(bank, "{}") {
		return ""
	}
	return strings.Trim(underscores.ReplaceAllString(dashes.ReplaceAllString(bank, "-"), "_"), "-_")
}

package config

import (
	"encoding"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Zones must load on a machine without a zone database.
	"unicode"
)

// parse stores text in the field. Its errors complete a sentence that begins with the value.
func (l *loader) parse(field any, format, text string) (err error) {
	switch field := field.(type) {
	case *string:
		*field, err = l.parseString(format, text)
	case *int:
		if *field, err = strconv.Atoi(text); err != nil || *field < 1 || *field > 65535 {
			return errors.New("is not a port; use a number from 1 to 65535")
		}
	case *bool:
		*field, err = parseBool(text)
	case *time.Duration:
		*field, err = ParseDuration(text)
	case *map[string]time.Duration:
		*field, err = parseDurations(text)
	case **time.Location:
		*field, err = parseZone(text)
	case *slog.Level:
		if field.UnmarshalText([]byte(text)) != nil {
			return errors.New("is not a level; use debug, info, warn or error")
		}
	case *Argv:
		*field, err = l.parseArgv(text)
	case encoding.TextUnmarshaler:
		err = field.UnmarshalText([]byte(text))
	default:
		panic(fmt.Sprintf("config: no parser for %T", field))
	}
	return err
}

func (l *loader) parseString(format, text string) (string, error) {
	switch format {
	case "path":
		return l.path(text), nil
	case "url":
		u, err := url.Parse(text)
		if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
			return "", errors.New("is not a URL; write it as https://host")
		}
		return strings.TrimRight(text, "/"), nil
	case "address":
		if host, port, err := net.SplitHostPort(text); err != nil || host == "" || port == "" || strings.Contains(text, "/") {
			return "", errors.New("is not an address; write it as host:7233")
		}
	case "token":
		if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return "", errors.New("has a space or a character that no token has; paste it again")
		}
	case "database":
		if strings.HasPrefix(text, "postgres://") || strings.HasPrefix(text, "postgresql://") {
			return text, nil
		}
		if text = strings.TrimPrefix(text, "sqlite://"); strings.Contains(text, "://") {
			return "", errors.New("is not a ledger; use a file's path or a postgres:// URL")
		}
		return l.path(text), nil
	}
	return text, nil
}

// path expands a leading ~ and makes the path absolute.
func (l *loader) path(text string) string {
	if text == "~" || strings.HasPrefix(text, "~/") {
		text = l.userHome() + text[1:]
	}
	if absolute, err := filepath.Abs(text); err == nil {
		return absolute
	}
	return text
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, errors.New("is neither true nor false")
}

var (
	days   = regexp.MustCompile(`^(\d+(?:\.\d+)?)d(.*)$`)
	months = regexp.MustCompile(`^[\d. ]+M$`)
)

// ParseDuration reads a positive Go duration that may begin with days, such as 30d or 1d12h.
func ParseDuration(text string) (time.Duration, error) {
	if months.MatchString(text) {
		return 0, errors.New("could be months or minutes; write days, as in 90d, or minutes, as in 3m")
	}
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if m := days.FindStringSubmatch(text); m != nil {
		n, _ := strconv.ParseFloat(m[1], 64)
		text = strconv.FormatFloat(n*24, 'f', -1, 64) + "h" + m[2]
	}
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errors.New("is not a length of time above zero; write it as 3s, 4h or 30d")
	}
	return d, nil
}

var pair = regexp.MustCompile(`\s*[=:]\s*`)

func parseDurations(text string) (map[string]time.Duration, error) {
	durations := map[string]time.Duration{}
	for _, item := range splitList(pair.ReplaceAllString(text, "=")) {
		name, length, _ := strings.Cut(item, "=")
		d, err := ParseDuration(length)
		if err != nil || name == "" {
			return nil, errors.New("is not a list of sources and ages; write it as cron=7d, cli=60d")
		}
		durations[name] = d
	}
	return durations, nil
}

func parseZone(text string) (*time.Location, error) {
	zone, err := time.LoadLocation(text)
	if err != nil || text == "" || text == "Local" {
		return nil, errors.New("is not a time zone; use a name such as Europe/Berlin or UTC")
	}
	return zone, nil
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

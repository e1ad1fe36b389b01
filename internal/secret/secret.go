// Package secret keeps credentials out of text that leaves the worker.
package secret

import (
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Masked stands where a credential was.
const Masked = "[masked]"

// Shorter values would match ordinary words.
const minKnownLength = 8

// known is process-wide because a credential must stay masked in every log and error, even after
// the settings that held it have been replaced.
var known struct {
	sync.RWMutex
	values []string
}

// Register makes Redact and Mask hide these exact values from now on.
func Register(values ...string) {
	known.Lock()
	defer known.Unlock()
	for _, value := range values {
		for _, form := range []string{value, url.QueryEscape(value)} {
			if len(value) >= minKnownLength && !slices.Contains(known.values, form) {
				known.values = append(known.values, form)
			}
		}
	}
	// Longest first, so that a value which contains another is hidden whole.
	slices.SortFunc(known.values, func(a, b string) int { return len(b) - len(a) })
}

// Redact hides the registered credentials.
func Redact(text string) string {
	known.RLock()
	defer known.RUnlock()
	for _, value := range known.values {
		text = strings.ReplaceAll(text, value, Masked)
	}
	return text
}

var tokens = regexp.MustCompile(strings.Join([]string{
	`(?s:-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*PRIVATE KEY-----|$))`,
	// An AWS key's secret has no mark of its own, but is often written next to its id.
	`\b(?:AKIA|ASIA)[A-Z0-9]{16}\b(?:[\s,:]+[A-Za-z0-9+/]{40}[^\s"']*)?`,
	`\bAIza[\w-]{35}`,
	`\bAT[AC]TT[\w=-]{20,}`,
	`\b(?:gh[pousr]|github_pat|hsk|hf|npm|[sr]k_live|whsec|glsa|do[opr]_v1|sntry[su])_\w{20,}`,
	`\b(?:dckr_pat_|glc_|ya29\.|GOCSPX-|AGE-SECRET-KEY-|SG\.[\w-]{16,}\.)[\w.=+/-]{20,}`,
	`\b(?:sk|gl(?:pat|rt|dt|ptt)|tskey|xox[a-z]|xapp|pypi)-[\w-]{20,}`,
	`\bhv[sb]\.[\w-]{20,}`,
	`\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}`,
	`\d{6,12}:[\w-]{30,}`,
}, "|"))

const label = `(?:password|passwd|passphrase|secret|token|(?:api|access|account|private|secret)[_-]?key)`

// labelled patterns keep their first group and hide their second.
var labelled = []*regexp.Regexp{
	regexp.MustCompile(`(://[^/\s:@]*:)([^/\s@]+)(@)`),
	regexp.MustCompile(`(?i)(\bauthorization["']?\s*[:=]\s*["']?(?:bearer|basic)\s+)([\w.+/=~-]{8,})()`),
	regexp.MustCompile(`(\bBearer\s+)([\w.+/=~-]{20,})()`),
	regexp.MustCompile(`(?i)(` + label + `["']?\s*=\s*["']?)([^\s"']{6,})()`),
	regexp.MustCompile(`(\bcurl\b(?:[^\n|;&"']|\\\n|&[^&\s]|"[^"\n]*"|'[^'\n]*')*?\s(?:-[a-zA-Z]*u ?|--user[ =])["']?[^\s:"']+:)([^\s"']+)()`),
	regexp.MustCompile(`(://hooks\.slack\.com/services/)([\w/]{20,})()`),
	// After a colon or a flag, prose is as likely as a value, so only a word with a digit in it counts.
	regexp.MustCompile(`(?i)((?:` + label + `["']?\s*:\s*|--[\w-]*` + label + ` +)["']?)([^\s"']{3,}\d[^\s"']{2,}|[^\s"']{5,}\d)()`),
}

// otherKey is a long value of any other kind of key, which may as well be a name or a path.
var otherKey = regexp.MustCompile(`(?i)([_-]key(?:-data)?["']?\s*[:=]\s*["']?)([a-z0-9+/]{32}[^\s"']*)`)

// random tells hexadecimal and base64 from words: they change between letters and digits often.
var random = regexp.MustCompile(`(?:\d[A-Za-z].*){3}`)

// Mask hides the registered credentials and anything shaped like a token or a key.
func Mask(text string) string {
	text = tokens.ReplaceAllString(Redact(text), Masked)
	for _, pattern := range labelled {
		text = pattern.ReplaceAllString(text, "${1}"+Masked+"${3}")
	}
	return otherKey.ReplaceAllStringFunc(text, func(found string) string {
		if parts := otherKey.FindStringSubmatch(found); random.MatchString(parts[2]) {
			return parts[1] + Masked
		}
		return found
	})
}

// Writer redacts each write to w. A credential must not straddle two writes, which holds for log lines.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ to io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.to, Redact(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

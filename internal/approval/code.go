package approval

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"strings"

	"ngn/internal/ledger"
)

const (
	// alphabet has no vowels, so that no word is a code, and nothing that is read as something else.
	alphabet   = "23456789BCDFGHJKMNPQRSTVWXZ"
	codeLength = 6
)

// derive makes the code depend on the content, so that a code which a person has seen is good for
// nothing but the content that was shown with it.
func derive(c ledger.Change) string {
	mac := hmac.New(sha256.New, []byte(c.CodeSeed))
	mac.Write([]byte(c.Content))
	code := mac.Sum(nil)[:codeLength]
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(code)
}

// intact reports whether the content is still what its code was issued for.
func intact(c ledger.Change) bool { return derive(c) == c.Code }

// issueCode gives the change a code that no other has.
func (d *Desk) issueCode(ctx context.Context, c *ledger.Change) error {
	for {
		c.CodeSeed = rand.Text()
		c.Code = derive(*c)
		if _, taken, err := d.Ledger.ChangeByCode(ctx, c.Code); err != nil || !taken {
			return err
		}
	}
}

// Codes returns the codes in what a person typed or pasted, whatever their case and separators.
func Codes(typed ...string) []string {
	var codes []string
	seen := map[string]bool{}
	for code := range strings.FieldsSeq(strings.ReplaceAll(strings.ToUpper(strings.Join(typed, " ")), ",", " ")) {
		if code = strings.Trim(code, "`'\".;"); code != "" && !seen[code] {
			seen[code], codes = true, append(codes, code)
		}
	}
	return codes
}

package secret_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"ngn/internal/secret"
)

func TestTokenShapedTextIsMasked(t *testing.T) {
	long := strings.Repeat("aB3", 12)
	for text, want := range map[string]string{
		"use ghp_" + long + " now":                                  "use [masked] now",
		"https://example.com/bot123456789:" + long + "/":            "https://example.com/bot[masked]/",
		"key AKIA" + strings.Repeat("A", 16):                        "key [masked]",
		"SECRET_KEY=opensesame":                                     "SECRET_KEY=[masked]",
		"AccountKey=" + long:                                        "AccountKey=[masked]",
		"login --client-secret abc123def now":                       "login --client-secret [masked] now",
		"https://hooks.slack.com/services/T0/B0/" + long:            "https://hooks.slack.com/services/[masked]",
		"AKIA" + strings.Repeat("A", 16) + ", " + long + "/+aB":     "[masked]",
		"DD_APP_KEY=" + long:                                        "DD_APP_KEY=[masked]",
		"client-key-data: " + long + "==":                           "client-key-data: [masked]",
		"curl -s -u admin:opensesame localhost":                     "curl -s -u admin:[masked] localhost",
		"glsa_" + long + " dckr_pat_" + long + " glrt-" + long:      "[masked] [masked] [masked]",
		"ya29." + long + " AGE-SECRET-KEY-1" + long:                 "[masked] [masked]",
		"api_key: " + long + ".QwErTy-1":                            "api_key: [masked]",
		"curl -H 'Accept: a; b' 'h?a&b' \\\n  -su admin:opensesame": "curl -H 'Accept: a; b' 'h?a&b' \\\n  -su admin:[masked]",
		"ATATT" + long:                                  "[masked]",
		"postgres://ngn:hunter2@db/ngn":                 "postgres://ngn:[masked]@db/ngn",
		"DB_PASSWORD=opensesame psql":                   "DB_PASSWORD=[masked] psql",
		`{"api_key": "abc123def"}`:                      `{"api_key": "[masked]"}`,
		"Authorization: Basic dXNlcjpwYXNz":             "Authorization: Basic [masked]",
		"-----BEGIN RSA PRIVATE KEY-----\nMII\ncut sho": "[masked]",
	} {
		assert.Equal(t, want, secret.Mask(text))
	}
}

func TestOrdinaryTextIsNotMasked(t *testing.T) {
	for _, text := range []string{
		"Rotate the token: everything else stays",
		"PARTITION_KEY=customer_id SSH_KEY=/home/deployer/keys/production/bastion docker run -u 1000:1000",
		`state_key = "environments/production/networking/eu1/terraform.tfstate"`,
		"routing_key: PaymentAuthorizationCompletedEventV2",
		"curl -o i.sh localhost && docker run -u 1000:1000 alpine",
		"Pass --token instead of --password-file 2024.txt",
		"commit 4b825dc642cb6eb9a060e54bf8d69288fbee4904 on task-runner-for-the-staging-cluster",
		"ssh://git@example.com:2222/org/repo.git at 09:00",
	} {
		assert.Equal(t, text, secret.Mask(text))
	}
}

func TestRegisteredValuesAreHiddenInLogsAndURLs(t *testing.T) {
	secret.Register("plain words/here", "the", "")
	var log strings.Builder
	_, err := secret.Writer(&log).Write([]byte("the plain words/here ?k=plain+words%2Fhere"))
	assert.NoError(t, err)
	assert.Equal(t, "the [masked] ?k=[masked]", log.String())
}

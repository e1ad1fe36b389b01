package worker_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"
	"golang.org/x/sync/errgroup"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/testrig"
	"ngn/internal/testrig/temporalrig"
	"ngn/worker"
)

func TestDialingAnOutsideCluster(t *testing.T) {
	address := temporalrig.Start(t, "team", "bare")
	gate := temporalrig.StartGate(t, address)
	hosted := config.Temporal{
		Address: gate.Address, Namespace: "team", APIKey: gate.APIKey,
		TLSCert: gate.Cert, TLSKey: gate.Key, TLSCA: gate.Cert, TLSServerName: gate.ServerName,
	}
	// filter is what the Web UI does, and fails unless both search attributes exist.
	filter := func(settings config.Temporal) error {
		c, err := worker.Dial(t.Context(), &config.Config{Temporal: settings})
		if err != nil {
			return err
		}
		defer c.Close()
		_, err = c.ListWorkflow(t.Context(), &workflowservice.ListWorkflowExecutionsRequest{Query: "NgnPhase = 'working' AND NgnTicket = 'OPS-1'"})
		return err
	}

	t.Run("instances that start at once add the search attributes", func(t *testing.T) {
		var instances errgroup.Group
		for range 5 {
			instances.Go(func() error { return filter(config.Temporal{Address: address, Namespace: "team"}) })
		}
		require.NoError(t, instances.Wait())
	})
	t.Run("TLS and an API key, without an operator's rights", func(t *testing.T) {
		require.NoError(t, filter(hosted))
	})

	closed := fmt.Sprint("127.0.0.1:", testrig.FreePort(t))
	for name, c := range map[string]struct {
		edit func(*config.Temporal)
		kind fault.Kind
		says string
	}{
		"a wrong API key":          {func(s *config.Temporal) { s.APIKey = "expired" }, fault.Unauthorized, "temporal.api_key"},
		"an unknown namespace":     {func(s *config.Temporal) { s.Namespace = "typo" }, fault.Invalid, "namespace create --namespace typo"},
		"no right to add":          {func(s *config.Temporal) { s.Namespace = "bare" }, fault.Refused, "create --namespace bare --name NgnPhase --type Keyword --name NgnTicket"},
		"no client certificate":    {func(s *config.Temporal) { s.TLSCert = "" }, fault.Unavailable, "temporal.tls"},
		"an untrusted server":      {func(s *config.Temporal) { s.TLSCA = "" }, fault.Unavailable, "certificate"},
		"another server name":      {func(s *config.Temporal) { s.TLSServerName = "other.test" }, fault.Unavailable, "other.test"},
		"a key file that is none":  {func(s *config.Temporal) { s.TLSKey = gate.Cert }, fault.Invalid, "temporal.tls_key"},
		"an authority that is not": {func(s *config.Temporal) { s.TLSCA = gate.Key }, fault.Invalid, "temporal.tls_ca"},
		"a cluster that is down":   {func(s *config.Temporal) { s.Address = closed }, fault.Unavailable, "Check that it is up"},
		"an API key in the clear":  {func(s *config.Temporal) { *s = config.Temporal{Address: address, APIKey: "key"} }, fault.Unavailable, "TLS handshake"},
	} {
		t.Run(name, func(t *testing.T) {
			settings := hosted
			c.edit(&settings)
			err := filter(settings)
			require.Equal(t, c.kind, fault.KindOf(err), err)
			require.ErrorContains(t, err, c.says)
			require.NotContains(t, err.Error(), gate.APIKey)
		})
	}
}

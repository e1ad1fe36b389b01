// Package temporalrig runs Temporal's own development server as a team's outside cluster.
package temporalrig

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"strconv"

	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"

	"ngn/internal/testrig"
	"ngn/internal/testrig/service"
)

// Bin returns the folder of the temporal command.
func Bin(t testrig.T) string {
	t.Helper()
	return filepath.Join(testrig.Conda(t, "temporal", "temporalio-cli=1.7.0"), "bin")
}

// Start runs a cluster with these namespaces until the test ends, and returns its address. The
// namespaces have no search attributes of ngn's.
func Start(t testrig.T, namespaces ...string) (address string) {
	t.Helper()
	port, dir := testrig.FreePort(t), t.TempDir()
	address = fmt.Sprintf("127.0.0.1:%d", port)
	argv := []string{
		filepath.Join(Bin(t), "temporal"),
		"server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", strconv.Itoa(port),
		"--dynamic-config-value", "frontend.enableServerVersionCheck=false",
	}
	for _, namespace := range namespaces {
		argv = append(argv, "--namespace", namespace)
	}
	service.Start(t, service.Command{Argv: argv, Env: []string{"HOME=" + dir}, Dir: dir, Ready: func() bool {
		c, err := client.DialContext(t.Context(), client.Options{HostPort: address, Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))})
		if err != nil {
			return false
		}
		defer c.Close()
		_, err = c.CountWorkflow(t.Context(), &workflowservice.CountWorkflowExecutionsRequest{})
		return err == nil
	}})
	return address
}

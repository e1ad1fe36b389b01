// Package temporalrig runs Temporal's own development server as a team's outside cluster.
package temporalrig

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"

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
	env := []string{"HOME=" + dir}
	service.Start(t, service.Command{Argv: argv, Env: env, Dir: dir, Ready: func() bool {
		count := exec.Command(argv[0], "workflow", "count", "--address", address)
		count.Env = env
		return count.Run() == nil
	}})
	return address
}

package worker

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"ngn/internal/config"
	"ngn/internal/fault"
)

// Dial connects to the cluster at temporal.address, or to the embedded engine when that is empty.
// It adds ngn's search attributes to a cluster's namespace that lacks them.
func Dial(ctx context.Context, cfg *config.Config) (client.Client, error) {
	t := cfg.Temporal
	options := client.Options{
		HostPort:  cmp.Or(t.Address, fmt.Sprintf("127.0.0.1:%d", t.Port)),
		Namespace: t.Namespace,
		Logger:    sdkLogger{},
	}
	if t.Address == "" {
		c, err := client.DialContext(ctx, options)
		if err != nil {
			return nil, fmt.Errorf("temporal: cannot connect to %s: %w", options.HostPort, err)
		}
		return c, nil
	}

	var err error
	if options.ConnectionOptions.TLS, err = tlsConfig(t); err != nil {
		return nil, err
	}
	if t.APIKey != "" {
		options.Credentials = client.NewAPIKeyStaticCredentials(t.APIKey)
	}
	c, err := client.DialContext(ctx, options)
	if err != nil {
		return nil, clusterFault(t, err)
	}
	if err := ensureKeywords(ctx, c, t); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// tlsConfig is nil unless a setting calls for TLS. An API key does: it is never sent in the clear.
func tlsConfig(t config.Temporal) (*tls.Config, error) {
	if !t.TLS && t.APIKey+t.TLSCert+t.TLSCA+t.TLSServerName == "" {
		return nil, nil //nolint:nilnil // Nil is how the SDK is told to use no TLS.
	}
	secure := &tls.Config{ServerName: t.TLSServerName, MinVersion: tls.VersionTLS12}
	if t.TLSCert != "" {
		pair, err := tls.LoadX509KeyPair(t.TLSCert, t.TLSKey)
		if err != nil {
			return nil, fault.New(fault.Invalid, "temporal: %w. Set temporal.tls_cert and temporal.tls_key to a PEM certificate and its unencrypted key", err)
		}
		secure.Certificates = []tls.Certificate{pair}
	}
	if t.TLSCA != "" {
		secure.RootCAs = x509.NewCertPool()
		if content, err := os.ReadFile(t.TLSCA); err != nil || !secure.RootCAs.AppendCertsFromPEM(content) {
			return nil, fault.New(fault.Invalid, "temporal: no certificate can be read from %s. Set temporal.tls_ca to a PEM file", t.TLSCA)
		}
	}
	return secure, nil
}

func clusterFault(t config.Temporal, err error) error {
	switch codeOf(err) {
	case codes.Unauthenticated, codes.PermissionDenied:
		return fault.New(fault.Unauthorized, "temporal: %s refused the credentials for the namespace %s. Check temporal.api_key, or temporal.tls_cert", t.Address, t.Namespace)
	case codes.NotFound:
		return fault.New(fault.Invalid, "temporal: %s has no namespace %s. Correct temporal.namespace, or run `temporal operator namespace create --namespace %[2]s`", t.Address, t.Namespace)
	default:
		return fmt.Errorf("temporal: cannot use %s: %w. Check that it is up, and temporal.address and the temporal.tls settings", t.Address, err)
	}
}

// codeOf finds the gRPC code in an error's chain.
func codeOf(err error) codes.Code {
	if known, ok := errors.AsType[serviceerror.ServiceError](err); ok {
		return known.Status().Code()
	}
	return status.Code(err)
}

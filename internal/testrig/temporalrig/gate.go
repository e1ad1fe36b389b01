package temporalrig

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"

	"ngn/internal/testrig"
)

// Gate stands in for the front of a hosted cluster, as the development server has no security. It
// wants TLS, a client certificate and an API key, and lets nobody act as an operator.
type Gate struct {
	Address, APIKey string
	// ServerName is the only name in the certificate.
	ServerName string
	// Cert and Key are PEM files. The one certificate is the authority, the server and the client.
	Cert, Key string
}

// StartGate puts a gate before the cluster at the address until the test ends.
func StartGate(t testrig.T, address string) Gate {
	t.Helper()
	dir := t.TempDir()
	g := Gate{APIKey: rand.Text(), ServerName: "temporal.test", Cert: filepath.Join(dir, "cert.pem"), Key: filepath.Join(dir, "key.pem")}
	pair := g.issue(t)
	trusted := x509.NewCertPool()
	trusted.AddCert(pair.Leaf)

	transport := &http.Transport{Protocols: new(http.Protocols)}
	transport.Protocols.SetUnencryptedHTTP2(true)
	quiet := log.New(io.Discard, "", 0)
	cluster := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	cluster.Transport, cluster.ErrorLog = transport, quiet
	// A gRPC failure is all headers, which must go out as the stream's last frame.
	cluster.ModifyResponse = func(r *http.Response) error {
		if r.Header.Get("Grpc-Status") != "" {
			r.ContentLength = 0
		}
		return nil
	}

	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer "+g.APIKey:
			refuse(w, codes.Unauthenticated)
		case strings.Contains(r.URL.Path, "OperatorService"):
			refuse(w, codes.PermissionDenied)
		default:
			cluster.ServeHTTP(w, r)
		}
	}))
	server.EnableHTTP2, server.Config.ErrorLog = true, quiet
	server.TLS = &tls.Config{Certificates: []tls.Certificate{pair}, ClientCAs: trusted, ClientAuth: tls.RequireAndVerifyClientCert}
	server.StartTLS()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		transport.CloseIdleConnections()
	})
	g.Address = server.Listener.Addr().String()
	return g
}

func refuse(w http.ResponseWriter, code codes.Code) {
	w.Header().Set("Content-Type", "application/grpc")
	w.Header().Set("Grpc-Status", strconv.Itoa(int(code)))
	w.Header().Set("Grpc-Message", "Request unauthorized.")
}

func (g Gate) issue(t testrig.T) tls.Certificate {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	template := &x509.Certificate{DNSNames: []string{g.ServerName}, NotAfter: time.Now().AddDate(0, 0, 1), IsCA: true, BasicConstraintsValid: true}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	require.NoError(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	require.NoError(t, err)
	testrig.WriteFile(t, g.Cert, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})))
	testrig.WriteFile(t, g.Key, string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	pair, err := tls.LoadX509KeyPair(g.Cert, g.Key)
	require.NoError(t, err)
	return pair
}

package fakeatlassian

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/gorillamux"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// specs are the vendor's. A nil *specs checks nothing.
type specs struct {
	routers []routers.Router
	adf     *jsonschema.Schema
}

var readSpecs = sync.OnceValues(func() (*specs, error) {
	dir := os.Getenv("NGN_API_SPECS")
	if dir == "" {
		return nil, nil
	}
	adf, err := jsonschema.NewCompiler().Compile(filepath.Join(dir, "adf-full.schema.json"))
	if err != nil {
		return nil, err
	}
	loaded := &specs{adf: adf}
	for _, name := range []string{"jira-cloud-v3.json", "confluence-cloud-v1.json", "confluence-cloud-v2.json"} {
		document, err := openapi3.NewLoader().LoadFromFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		router, err := gorillamux.NewRouter(document)
		if err != nil {
			return nil, err
		}
		loaded.routers = append(loaded.routers, router)
	}
	return loaded, nil
})

func loadSpecs(t testrig.T) *specs {
	t.Helper()
	loaded, err := readSpecs()
	require.NoError(t, err, "NGN_API_SPECS must be the absolute path of a folder with the vendor's specs")
	return loaded
}

func (s *specs) check(original *http.Request, body []byte, reply answer) error {
	if s == nil {
		return nil
	}
	request := original.Clone(original.Context())
	request.Body = io.NopCloser(bytes.NewReader(body))
	for _, router := range s.routers {
		route, parameters, err := router.FindRoute(request)
		if err != nil {
			continue
		}
		options := &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, SkipSettingDefaults: true}
		input := &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route, Options: options}
		// The gateway and the sign-in filter answer before the API does, in shapes of their own.
		if err := openapi3filter.ValidateRequest(request.Context(), input); err != nil || reply.status == http.StatusUnauthorized || reply.status == http.StatusNoContent {
			return err
		}
		contentType, content := reply.encode()
		return openapi3filter.ValidateResponse(request.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: input, Status: reply.status, Options: options,
			Header: http.Header{"Content-Type": {contentType}}, Body: io.NopCloser(bytes.NewReader(content)),
		})
	}
	return errors.New("no spec has this operation")
}

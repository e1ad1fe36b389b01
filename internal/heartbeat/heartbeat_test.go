package heartbeat_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/heartbeat"
	"ngn/internal/testrig"
)

func TestOnlyASuccessCountsAndNoErrorHoldsTheAddress(t *testing.T) {
	monitor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.URL.RawQuery)
		w.Header().Set("Location", "/?200")
		w.WriteHeader(status)
	}))
	defer monitor.Close()
	for address, kind := range map[string]fault.Kind{
		monitor.URL + "/planted?200":                                    "",
		monitor.URL + "/planted?302":                                    fault.Refused,
		monitor.URL + "/planted?404":                                    fault.Refused,
		monitor.URL + "/planted?503":                                    fault.Unavailable,
		monitor.URL + "/planted%zz":                                     fault.Invalid,
		fmt.Sprintf("http://127.0.0.1:%d/planted", testrig.FreePort(t)): fault.Unavailable,
	} {
		err := heartbeat.Ping(t.Context(), address)
		require.Equal(t, kind, fault.KindOf(err), address)
		require.NotContains(t, fmt.Sprint(err), "planted")
	}
}

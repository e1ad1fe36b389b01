package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"
)

// print writes a command's result to stdout: the value under --json, else what text writes.
func (a *app) print(value any, text func(w io.Writer)) error {
	if a.json {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	var out strings.Builder
	text(&out)
	_, err := io.WriteString(os.Stdout, out.String())
	return err
}

// table writes rows in aligned columns.
func table(w io.Writer, rows ...[]string) {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush()
}

// when writes a time in the configured zone.
func (a *app) when(t time.Time) string {
	return t.In(a.cfg.Timezone).Format("Mon 2006-01-02 15:04 MST")
}

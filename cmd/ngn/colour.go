package main

import (
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A style is a terminal attribute. All have two digits, so that painted cells of a table line up.
type style string

const (
	bold   style = "01"
	faint  style = "02"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
)

// paint styles text for stdout, if that is a terminal whose user wants colour.
func paint(s style, text string) string {
	if os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(os.Stdout.Fd())) {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// plainText keeps someone else's words from moving the cursor or changing colours.
func plainText(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

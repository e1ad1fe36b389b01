package main

import (
	"os"
	"testing"

	"ngn/internal/testrig/stack"
)

func TestMain(m *testing.M) {
	stack.Main(main)
	os.Exit(m.Run())
}

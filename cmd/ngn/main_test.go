package main

import (
	"testing"

	"ngn/internal/testrig/service"
	"ngn/internal/testrig/stack"
)

func TestMain(m *testing.M) {
	stack.Main(main)
	defer service.StopShared()
	m.Run()
}

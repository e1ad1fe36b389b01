version: "2"

run:
  timeout: 30m

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [ngn/]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
  settings:
    staticcheck:
      # Errors are whole sentences that tell a person what to do.
      checks: [all, -ST1005, -ST1000, -ST1003]
    revive:
      rules:
        - name: exported
          arguments: [disableChecksOnMethods, disableStutteringCheck]
        - name: package-comments
        - name: early-return
        - name: indent-error-flow
        - name: unused-parameter
        - name: var-naming
    # Imports run one way: cmd → starter, worker → workflows → activities → internal.
    depguard:
      rules:
        server:
          files: [$all, "!**/internal/engine/**"]
          deny:
            - {pkg: go.temporal.io/server, desc: only internal/engine links the server}
            - {pkg: github.com/temporalio/ui-server, desc: only internal/engine links the server}
        engine:
          files: [$all, "!**/cmd/ngn/**"]
          deny:
            - {pkg: ngn/internal/engine, desc: it would link the server into this package's tests}
        adapters:
          files: ["**/internal/**", "!**/internal/engine/**", "!**/internal/testrig/stack/**"]
          deny:
            - {pkg: go.temporal.io, desc: adapters and pure packages never import Temporal}
        internal:
          files: ["**/internal/**"]
          deny:
            - {pkg: ngn/activities, desc: imports run one way}
            - {pkg: ngn/workflows, desc: imports run one way}
            - {pkg: ngn/starter, desc: imports run one way}
            - {pkg: ngn/worker, desc: imports run one way}
        activities:
          files: ["**/activities/**"]
          deny:
            - {pkg: ngn/workflows, desc: imports run one way}
            - {pkg: ngn/starter, desc: imports run one way}
            - {pkg: ngn/worker, desc: imports run one way}
        workflows:
          files: ["**/workflows/**"]
          deny:
            - {pkg: ngn/starter, desc: imports run one way}
            - {pkg: ngn/worker, desc: imports run one way}
        starter:
          files: ["**/starter/**"]
          deny:
            - {pkg: ngn/worker, desc: imports run one way}
        rig:
          files: [$all, "!$test", "!**/internal/testrig/**", "!**/cmd/demo/**"]
          deny:
            - {pkg: ngn/internal/testrig, desc: stand-ins stay out of the shipped binary}

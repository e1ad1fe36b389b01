version: "3"

# The flags of .ci/env: each other set compiles the Temporal server again.
env:
  CGO_ENABLED: "0"
  GOFLAGS: -trimpath

tasks:
  default:
    silent: true
    cmd: task --list

  up:
    desc: Run ngn beside your Hermes
    cmd: go run ./cmd/ngn up {{.CLI_ARGS}}

  demo:
    desc: Take the tour, in a temporary home
    cmd: go run ./cmd/demo

  build:
    desc: Build ./ngn
    cmd: go build -o ngn ./cmd/ngn

  test:
    desc: Run the tests
    cmd: go test -timeout 45m {{.CLI_ARGS | default "./..."}}

  lint:
    desc: Lint and type-check the Go and the Python
    cmd: .ci/lint

  ci:
    desc: Run all that must pass before a change lands
    cmd: .ci/run

  bench:
    desc: Run the benchmarks, or those that match, as in task bench -- Session
    cmd: go test -p 1 -timeout 3h -run '^$' -bench {{.CLI_ARGS | default "."}} -benchtime 1x ./...

  chaos:
    desc: Kill ngn 200 times in the midst of its work, then check the promises
    env:
      NGN_TEST_CHAOS_KILLS: "200"
    cmd: go test -count 1 -timeout 2h -v -run Chaos ./cmd/ngn

  release:
    desc: Build stripped binaries and their checksums in dist/
    cmd: .ci/release {{.CLI_ARGS}}

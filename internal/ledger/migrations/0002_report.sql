-- +goose Up
CREATE TABLE deliveries (
    id        TEXT PRIMARY KEY,
    queued_at BIGINT NOT NULL,
    state     TEXT NOT NULL,
    record    TEXT NOT NULL -- the whole of ledger.Delivery, as JSON
);
CREATE INDEX deliveries_by_state ON deliveries (state, queued_at);

-- A row is an alert that is open.
CREATE TABLE alerts (
    name        TEXT PRIMARY KEY,
    cause       TEXT NOT NULL,
    since       BIGINT NOT NULL,
    delivery_id TEXT NOT NULL
);

CREATE TABLE reports (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    starts_at  BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL,
    record     TEXT NOT NULL -- the whole of ledger.Report, as JSON
);
CREATE INDEX reports_by_end ON reports (ends_at);

-- What each source gave for a report that is being made, so that no text passes through history.
CREATE TABLE report_facts (
    report_id TEXT NOT NULL,
    source    TEXT NOT NULL,
    read_at   BIGINT NOT NULL,
    facts     TEXT NOT NULL,
    PRIMARY KEY (report_id, source)
);

-- Each session's running totals when a report last saw it.
CREATE TABLE report_usage (
    session_id TEXT PRIMARY KEY,
    tokens     BIGINT NOT NULL,
    cost       DOUBLE PRECISION NOT NULL,
    seen_at    BIGINT NOT NULL
);

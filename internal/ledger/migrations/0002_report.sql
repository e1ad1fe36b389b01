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

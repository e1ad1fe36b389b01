-- +goose Up
CREATE TABLE marks (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE work (
    id          TEXT PRIMARY KEY,
    started_at  BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,  -- 0 while open
    wake_due    BOOLEAN NOT NULL, -- holds an input that its workflow has not read
    retain_due  BOOLEAN NOT NULL, -- holds a summary that Hindsight lacks
    record      TEXT NOT NULL     -- the whole of ledger.Work, as JSON
);
CREATE INDEX work_by_finish ON work (finished_at);
CREATE INDEX work_by_start ON work (started_at);

CREATE TABLE work_sessions (
    session_id TEXT NOT NULL,
    work_id    TEXT NOT NULL REFERENCES work (id),
    PRIMARY KEY (session_id, work_id)
);

CREATE TABLE work_notes (
    work_id    TEXT NOT NULL REFERENCES work (id),
    topic      TEXT NOT NULL,
    id         TEXT NOT NULL UNIQUE,
    body       TEXT NOT NULL,
    written_at BIGINT NOT NULL,
    seen       BOOLEAN NOT NULL,
    PRIMARY KEY (work_id, topic)
);

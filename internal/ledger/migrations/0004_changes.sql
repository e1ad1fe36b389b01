-- +goose Up
CREATE TABLE changes (
    id          TEXT PRIMARY KEY,
    state       TEXT NOT NULL,
    revision    BIGINT NOT NULL,  -- every update compares and raises it
    proposed_at BIGINT NOT NULL,
    closed      BOOLEAN NOT NULL, -- nothing is left to do or to tell
    code        TEXT NOT NULL UNIQUE,
    code_seed   TEXT NOT NULL,
    content     TEXT NOT NULL,    -- frozen: no query updates it
    record      TEXT NOT NULL     -- the rest of ledger.Change, as JSON
);
CREATE INDEX changes_by_closed ON changes (closed);
CREATE INDEX changes_by_proposal ON changes (proposed_at);

-- Rows are only ever added.
CREATE TABLE decisions (
    change_id    TEXT NOT NULL REFERENCES changes (id),
    position     BIGINT NOT NULL,
    verdict      TEXT NOT NULL,
    person       TEXT NOT NULL,
    via          TEXT NOT NULL,
    content_hash TEXT NOT NULL,
    decided_at   BIGINT NOT NULL,
    PRIMARY KEY (change_id, position)
);

CREATE TABLE wrong_codes (
    person   TEXT NOT NULL,
    tried_at BIGINT NOT NULL
);

CREATE TABLE epics (
    site       TEXT NOT NULL,
    project    TEXT NOT NULL,
    list       TEXT NOT NULL,    -- JSON, as Hindsight holds it
    retain_due BOOLEAN NOT NULL, -- Hindsight lacks this version
    PRIMARY KEY (site, project)
);

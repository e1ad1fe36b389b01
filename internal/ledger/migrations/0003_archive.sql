-- +goose Up
CREATE TABLE archive_files (
    name     TEXT PRIMARY KEY,
    sessions TEXT NOT NULL -- their ids, as JSON
);

CREATE TABLE archive_restores (
    session_id  TEXT PRIMARY KEY,
    restored_at BIGINT NOT NULL
);

CREATE TABLE archive_runs (
    id       TEXT PRIMARY KEY, -- its workflow's
    ended_at BIGINT NOT NULL,
    result   TEXT NOT NULL     -- archive.Result, as JSON
);

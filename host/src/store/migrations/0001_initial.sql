-- One text for SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- Every spec that has judged a document, as JSON with its x- keywords.
CREATE TABLE specs (
    version    TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    json       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- Every reply that was paid for. A job is a hash of all that its first request sends.
CREATE TABLE calls (
    job        TEXT NOT NULL,
    attempt    BIGINT NOT NULL,
    part       BIGINT NOT NULL,  -- of a schema that was split
    content    TEXT NOT NULL,    -- hash of the document, and its path: for purging
    origin     TEXT NOT NULL,
    ask        TEXT NOT NULL,    -- JSON: max_tokens and the correction, if any
    reply      TEXT NOT NULL,    -- JSON: the model's message
    created_at BIGINT NOT NULL,
    PRIMARY KEY (job, attempt, part)
);

-- The present outcome of each document under each spec name. Rows are narrow, so that scans are quick.
CREATE TABLE documents (
    id               TEXT PRIMARY KEY,
    path             TEXT NOT NULL,    -- as the user gave it
    origin           TEXT NOT NULL,    -- the absolute path of a file, else the same
    content          TEXT NOT NULL,
    job              TEXT NOT NULL,
    question         TEXT NOT NULL,    -- hash of the schema and attachments: a decision holds while it stays
    spec_name        TEXT NOT NULL,
    spec_version     TEXT NOT NULL,
    model            TEXT NOT NULL,
    locale           TEXT,
    country          TEXT,
    verified_against TEXT NOT NULL,    -- text, transcription or ocr
    status           TEXT NOT NULL,    -- accepted, review, failed or rejected
    loop_status      TEXT NOT NULL,    -- the status before any person's decision
    reason           TEXT,             -- why the loop did not accept it
    decided          BIGINT NOT NULL,  -- the status is a person's
    attempts         BIGINT NOT NULL,
    corrections      BIGINT NOT NULL,
    max_retries      BIGINT NOT NULL,
    input_tokens     BIGINT NOT NULL,
    output_tokens    BIGINT NOT NULL,
    cache_creation_input_tokens BIGINT NOT NULL,
    cache_read_input_tokens     BIGINT NOT NULL,
    unique_key       TEXT,             -- only on the first document with that key
    digest           TEXT NOT NULL,    -- of the whole outcome, so that an unchanged one is not written again
    version          BIGINT NOT NULL,  -- grows with each change; a writer names the one that it read
    sequence         BIGINT NOT NULL,  -- the export cursor; moves when the status or record changes
    published        BIGINT NOT NULL,  -- has been final, so that export must also tell of its withdrawal
    created_at       BIGINT NOT NULL,
    updated_at       BIGINT NOT NULL
);
CREATE UNIQUE INDEX documents_by_sequence ON documents (sequence);
CREATE UNIQUE INDEX documents_by_key ON documents (unique_key) WHERE unique_key IS NOT NULL;
CREATE INDEX documents_by_status ON documents (status, sequence);

CREATE TABLE details (
    document  TEXT PRIMARY KEY REFERENCES documents (id) ON DELETE CASCADE,
    message   TEXT,
    record    TEXT NOT NULL,  -- JSON, as are the next three
    findings  TEXT NOT NULL,
    grounding TEXT NOT NULL,
    history   TEXT NOT NULL,  -- every attempt, with its record and findings
    text      TEXT NOT NULL,  -- what the spans index: the document, then its attachments
    input     TEXT            -- JSON: the scan and the attachments apart, where there are any
);

-- The findings of every attempt, for statistics. Their documents' traits are repeated to spare a join.
CREATE TABLE findings (
    document     TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    attempt      BIGINT NOT NULL,  -- from 0
    code         TEXT NOT NULL,
    rule         TEXT NOT NULL,
    field        TEXT NOT NULL,    -- with * for each list index
    severity     TEXT NOT NULL,
    retryable    BIGINT NOT NULL,
    mended       BIGINT,           -- whether the next record was free of it; null if there was none
    spec_name    TEXT NOT NULL,
    spec_version TEXT NOT NULL,
    locale       TEXT,
    country      TEXT,
    firsts       BIGINT NOT NULL   -- bits: in which respects it is its document's first (store/counts.rs)
);
CREATE INDEX findings_by_document ON findings (document);

CREATE TABLE decisions (
    document   TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    version    BIGINT NOT NULL,  -- of the document, as the person saw it
    action     TEXT NOT NULL,    -- correct, approve, reject or attach
    decided_by TEXT NOT NULL,
    reason     TEXT,
    replaced   TEXT NOT NULL,    -- JSON: the record before, and after
    record     TEXT NOT NULL,
    decided_at BIGINT NOT NULL,
    PRIMARY KEY (document, version)
);

-- Documents that wait for a call, whole, so that any worker can make it.
CREATE TABLE queue (
    document   TEXT PRIMARY KEY,
    settings   TEXT NOT NULL,  -- hash of the spec, model and options: who may take it
    content    TEXT NOT NULL,
    origin     TEXT NOT NULL,
    input      TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- A batch is written down before it is submitted, and deleted once its results are stored.
CREATE TABLE batches (
    id         TEXT PRIMARY KEY,
    template   TEXT NOT NULL,  -- hash of the model, prompt and schema
    remote_id  TEXT,
    size       BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE batched_calls (
    custom_id TEXT PRIMARY KEY,
    batch     TEXT NOT NULL REFERENCES batches (id) ON DELETE CASCADE,
    document  TEXT NOT NULL REFERENCES queue (document) ON DELETE CASCADE,
    call      TEXT NOT NULL  -- JSON: a row of calls, but for its reply
);
CREATE INDEX batched_calls_by_batch ON batched_calls (batch);
CREATE INDEX batched_calls_by_document ON batched_calls (document);

-- The last sequence number given out. Its row lock makes commits appear in that order.
CREATE TABLE export_cursor (sequence BIGINT NOT NULL);
INSERT INTO export_cursor VALUES (0);

-- Statistics read these two from end to end, in the order in which they group.
CREATE INDEX documents_for_stats ON documents (spec_name, spec_version, locale, country, loop_status, status, reason,
    corrections, max_retries, attempts, input_tokens, output_tokens, cache_creation_input_tokens, cache_read_input_tokens);
CREATE INDEX findings_for_stats ON findings (spec_name, rule, code, field, severity, spec_version, locale, country,
    firsts, retryable, mended);

-- What the model found in a diff. A row outlives a rerun that drops it, since people may still answer it.
CREATE TABLE remarks (
    id       TEXT NOT NULL,  -- the same in every diff that has this finding
    document TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    pattern  TEXT NOT NULL,
    file     TEXT NOT NULL,
    line     BIGINT NOT NULL,
    message  TEXT NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (id, document)
);
CREATE INDEX remarks_by_document ON remarks (document);

-- People's last word on each of those.
CREATE TABLE feedback (
    remark   TEXT PRIMARY KEY,
    document TEXT REFERENCES documents (id) ON DELETE CASCADE,  -- null for a finding that was made elsewhere
    pattern  TEXT NOT NULL,
    verdict  TEXT NOT NULL,  -- accepted or dismissed
    given_by TEXT,
    reason   TEXT,
    given_at BIGINT NOT NULL
);
CREATE INDEX feedback_by_pattern ON feedback (pattern, verdict, given_at);
CREATE INDEX feedback_by_document ON feedback (document);

-- The share of accepted records that people audit, in millionths.
CREATE TABLE audit_share (millionths BIGINT NOT NULL);
INSERT INTO audit_share VALUES (0);

-- Marks the decision on this version of a document as an audit: the escape rate counts no others.
CREATE TABLE audits (
    document TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    version  BIGINT NOT NULL,
    PRIMARY KEY (document, version)
);

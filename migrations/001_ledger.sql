-- A table with a `salt` column is sealed, and its columns stand in this order:
--   id, the columns kept for good, digest, salt, the erasable columns.
-- Erasing a row empties `salt` and all that follows it, and leaves their salted hash in `digest`.
-- A column named for a table (`visit`, `record`, `run`) holds that table's id; `visit_id`, `record_id` and
-- `patient_id` are the clinic's own ids.

CREATE TABLE seals (
    id INTEGER PRIMARY KEY,
    format INTEGER NOT NULL,
    sealed_at TEXT NOT NULL,
    table_name TEXT NOT NULL,
    kept_columns TEXT NOT NULL,
    erasable_columns TEXT NOT NULL,
    first_row INTEGER NOT NULL,
    last_row INTEGER NOT NULL,
    rows_hash BLOB NOT NULL,
    hash BLOB NOT NULL,
    row_hashes BLOB
) STRICT;

CREATE TABLE registers (
    id INTEGER PRIMARY KEY,
    form TEXT NOT NULL,
    definition TEXT NOT NULL,
    source TEXT NOT NULL,
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    reason TEXT
) STRICT;

CREATE TABLE threshold_changes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    old REAL,
    new REAL NOT NULL,
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    reason TEXT
) STRICT;

CREATE TABLE setting_changes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    old TEXT,
    new TEXT NOT NULL,
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    reason TEXT
) STRICT;

CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    replaces INTEGER REFERENCES records (id),
    received_at TEXT NOT NULL,
    void INTEGER NOT NULL,
    status TEXT,
    service_line TEXT,
    text_offset INTEGER NOT NULL,
    digest BLOB, salt BLOB,
    record_id TEXT,
    patient_id TEXT,
    visit_id TEXT,
    source TEXT,
    withdrawn_at TEXT,
    valid_from TEXT,
    valid_until TEXT,
    file_sha256 TEXT,
    place TEXT,
    text TEXT
) STRICT;
CREATE INDEX records_by_key ON records (record_id) WHERE record_id IS NOT NULL;
CREATE INDEX records_by_patient ON records (patient_id) WHERE patient_id IS NOT NULL;
CREATE INDEX records_replaced ON records (replaces) WHERE replaces IS NOT NULL;

CREATE TABLE packets (
    id INTEGER PRIMARY KEY,
    record INTEGER NOT NULL REFERENCES records (id),
    digest BLOB, salt BLOB,
    visit_id TEXT,
    prior_flags TEXT,
    intake_notes TEXT,
    text TEXT
) STRICT;

CREATE TABLE visits (
    id INTEGER PRIMARY KEY,
    replaces INTEGER REFERENCES visits (id),
    packet INTEGER REFERENCES packets (id),
    record INTEGER REFERENCES records (id),
    received_at TEXT NOT NULL,
    month TEXT,
    state TEXT NOT NULL,
    service_line TEXT,
    modality TEXT,
    age_class TEXT,
    interpreted TEXT,
    assumed TEXT,
    digest BLOB, salt BLOB,
    visit_id TEXT,
    patient_id TEXT,
    patient_name TEXT,
    start TEXT,
    timezone TEXT,
    birth_date TEXT,
    clinician TEXT,
    coordinator TEXT,
    logged_edition TEXT,
    extra TEXT,
    place TEXT
) STRICT;
CREATE INDEX visits_by_key ON visits (visit_id);
CREATE INDEX visits_by_patient ON visits (patient_id) WHERE patient_id IS NOT NULL;
CREATE INDEX visits_by_record ON visits (record) WHERE record IS NOT NULL;
CREATE INDEX visits_replaced ON visits (replaces) WHERE replaces IS NOT NULL;

CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    received_at TEXT NOT NULL,
    kind TEXT NOT NULL,
    cause TEXT NOT NULL,
    digest BLOB, salt BLOB,
    key TEXT,
    patient_id TEXT,
    detail TEXT,
    place TEXT
) STRICT;
CREATE INDEX set_aside_by_key ON set_aside (key);

CREATE TABLE retractions (
    id INTEGER PRIMARY KEY,
    visit INTEGER REFERENCES visits (id),
    record INTEGER REFERENCES records (id),
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    reason TEXT
) STRICT;
CREATE INDEX retractions_by_visit ON retractions (visit) WHERE visit IS NOT NULL;
CREATE INDEX retractions_by_record ON retractions (record) WHERE record IS NOT NULL;

CREATE TABLE readers (
    id INTEGER PRIMARY KEY,
    arm TEXT NOT NULL,
    version TEXT NOT NULL,
    settings TEXT NOT NULL,
    per_visit INTEGER NOT NULL,
    vocabulary TEXT NOT NULL,
    digest BLOB, salt BLOB
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    arm TEXT NOT NULL,
    reader INTEGER NOT NULL REFERENCES readers (id),
    register INTEGER NOT NULL REFERENCES registers (id),
    station INTEGER NOT NULL,
    review_below REAL NOT NULL,
    series INTEGER NOT NULL REFERENCES runs (id),
    base INTEGER REFERENCES runs (id),
    visit_limit INTEGER,
    last_visit INTEGER NOT NULL,
    last_record INTEGER NOT NULL,
    last_retraction INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB
) STRICT;

CREATE TABLE run_ends (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs (id),
    finished_at TEXT NOT NULL,
    last_verdict INTEGER NOT NULL,
    visits INTEGER NOT NULL,
    membership TEXT NOT NULL,
    packet_set TEXT NOT NULL,
    outcomes TEXT NOT NULL,
    verdicts TEXT NOT NULL,
    records_read INTEGER NOT NULL,
    visits_judged INTEGER NOT NULL,
    reading_seconds REAL NOT NULL,
    digest BLOB, salt BLOB
) STRICT;
CREATE INDEX run_ends_by_run ON run_ends (run);

CREATE TABLE readings (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs (id),
    reader INTEGER NOT NULL REFERENCES readers (id),
    record INTEGER NOT NULL REFERENCES records (id),
    visit INTEGER REFERENCES visits (id),
    failed INTEGER NOT NULL,
    edition TEXT,
    confidence REAL NOT NULL,
    digest BLOB, salt BLOB,
    signed TEXT,
    reading TEXT
) STRICT;
CREATE INDEX readings_by_record ON readings (record, reader, visit);

CREATE TABLE verdicts (
    id INTEGER PRIMARY KEY,
    run INTEGER REFERENCES runs (id),
    series INTEGER NOT NULL REFERENCES runs (id),
    station INTEGER NOT NULL,
    visit INTEGER NOT NULL REFERENCES visits (id),
    basis TEXT NOT NULL,
    readings TEXT NOT NULL,
    provisional INTEGER NOT NULL,
    record INTEGER REFERENCES records (id),
    reading INTEGER REFERENCES readings (id),
    verdict TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reasons TEXT NOT NULL,
    signed_version TEXT,
    in_force TEXT,
    superseded_by TEXT,
    items TEXT NOT NULL,
    first_missing TEXT,
    confidence REAL,
    logged_version TEXT,
    intake_mismatch INTEGER NOT NULL,
    digest BLOB, salt BLOB,
    visit_day TEXT,
    signed_at TEXT,
    signed_time TEXT,
    expires TEXT
) STRICT;
CREATE INDEX verdicts_by_visit ON verdicts (visit, series);

CREATE TABLE citation_spans (
    id INTEGER PRIMARY KEY,
    verdict INTEGER NOT NULL REFERENCES verdicts (id),
    record INTEGER NOT NULL REFERENCES records (id),
    role TEXT NOT NULL,
    start_char INTEGER NOT NULL,
    end_char INTEGER NOT NULL,
    digest BLOB, salt BLOB,
    text TEXT
) STRICT;
CREATE INDEX citation_spans_by_verdict ON citation_spans (verdict, role);

CREATE TRIGGER citation_spans_equal_the_text BEFORE INSERT ON citation_spans
WHEN NEW.salt IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM records
    WHERE id = NEW.record AND NEW.start_char >= text_offset AND NEW.end_char > NEW.start_char
        AND length(NEW.text) = NEW.end_char - NEW.start_char
        AND substr(text, NEW.start_char - text_offset + 1, NEW.end_char - NEW.start_char) = NEW.text
)
BEGIN SELECT raise(ROLLBACK, 'a span must equal the stored text'); END;

CREATE TABLE overrides (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    verdict INTEGER REFERENCES verdicts (id),
    record INTEGER NOT NULL REFERENCES records (id),
    field TEXT NOT NULL,
    undo INTEGER NOT NULL,
    acted_at TEXT,
    acted_by TEXT,
    system_user TEXT,
    digest BLOB, salt BLOB,
    old TEXT,
    new TEXT,
    reason TEXT
) STRICT;
CREATE INDEX overrides_by_verdict ON overrides (verdict) WHERE verdict IS NOT NULL;
CREATE INDEX overrides_by_record ON overrides (record) WHERE kind = 'reviewer';

CREATE TABLE confirmations (
    id INTEGER PRIMARY KEY,
    record INTEGER NOT NULL REFERENCES records (id),
    reading INTEGER NOT NULL REFERENCES readings (id),
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    confirmed_values TEXT,
    reason TEXT
) STRICT;
CREATE INDEX confirmations_by_record ON confirmations (record);

CREATE TABLE closures (
    id INTEGER PRIMARY KEY,
    visit INTEGER NOT NULL REFERENCES visits (id),
    verdict INTEGER NOT NULL REFERENCES verdicts (id),
    reopens INTEGER REFERENCES closures (id),
    acted_at TEXT NOT NULL,
    acted_by TEXT NOT NULL,
    system_user TEXT NOT NULL,
    digest BLOB, salt BLOB,
    ticket TEXT,
    reason TEXT
) STRICT;
CREATE INDEX closures_by_visit ON closures (visit);

-- Views and derived tables. None is sealed: each follows from the sealed rows, and `ledger verify` checks that it does.

CREATE VIEW live_records AS
SELECT * FROM records
WHERE NOT void
    AND NOT EXISTS (SELECT 1 FROM records AS newer WHERE newer.replaces = records.id)
    AND NOT EXISTS (SELECT 1 FROM retractions WHERE retractions.record = records.id);

-- A record with its latest correction and confirmation: when any of the three changes, so does the evidence.
CREATE VIEW record_states AS
SELECT id, patient_id, visit_id, status IN ('withdrawn', 'refused') OR withdrawn_at IS NOT NULL AS ends, json_array(
    id,
    (SELECT max(id) FROM overrides WHERE record = live_records.id AND kind = 'reviewer'),
    (SELECT max(id) FROM confirmations WHERE record = live_records.id)
) AS state
FROM live_records;

-- `basis` lists the states of the records that may bear on the visit: those that it can be judged on, and each
-- withdrawal or refusal of its patient. A verdict is stale once its own differs.
CREATE VIEW live_visits AS
SELECT visits.*, '[' || coalesce(
    CASE WHEN visits.patient_id IS NULL THEN (SELECT state FROM record_states WHERE id = visits.record)
    ELSE (
        SELECT group_concat(state) FROM (
            SELECT state FROM record_states AS r
            WHERE r.patient_id = visits.patient_id
                AND (r.ends OR coalesce(r.id = visits.record, r.visit_id = visits.visit_id, TRUE))
            ORDER BY r.id
        )
    ) END, '') || ']' AS basis
FROM visits
WHERE NOT EXISTS (SELECT 1 FROM visits AS newer WHERE newer.replaces = visits.id)
    AND NOT EXISTS (SELECT 1 FROM retractions WHERE retractions.visit = visits.id);

-- Runs with one reader, register, station and threshold form a series, and share the verdicts that have not changed.
CREATE VIEW run_members AS
SELECT runs.id AS run, visits.id AS visit, verdicts.id AS verdict
FROM runs
LEFT JOIN run_ends ON run_ends.run = runs.id
CROSS JOIN visits ON visits.id <= runs.last_visit
CROSS JOIN verdicts ON verdicts.id = (
    SELECT max(id) FROM verdicts AS v
    WHERE v.visit = visits.id AND v.series = runs.series AND v.id <= coalesce(run_ends.last_verdict, v.id)
)
WHERE NOT EXISTS (SELECT 1 FROM visits AS newer WHERE newer.replaces = visits.id AND newer.id <= runs.last_visit)
    AND NOT EXISTS (SELECT 1 FROM retractions AS r WHERE r.visit = visits.id AND r.id <= runs.last_retraction);

CREATE VIEW current_run AS
SELECT runs.id, runs.arm, runs.reader, runs.register, runs.series, run_ends.last_verdict, run_ends.finished_at,
    runs.register = (SELECT max(id) FROM registers) AS register_is_current
FROM runs JOIN run_ends ON run_ends.run = runs.id
WHERE runs.kind = 'full' AND runs.arm != 'modal'
ORDER BY runs.arm = coalesce(
    (SELECT new FROM setting_changes WHERE name = 'arm_of_record' ORDER BY id DESC LIMIT 1), 'local'
) DESC, runs.id DESC
LIMIT 1;

CREATE VIEW run_findings AS
SELECT run_members.run, v.id AS visit, v.visit_id, v.patient_id, j.visit_day,
    coalesce(substr(j.visit_day, 1, 7), v.month) AS month, v.service_line, v.coordinator,
    j.verdict, j.outcome, j.reasons, j.signed_version, j.signed_at, j.signed_time, j.items, j.first_missing,
    j.confidence, v.logged_edition, j.intake_mismatch, j.record, j.id AS verdict_row
FROM run_members
CROSS JOIN visits AS v ON v.id = run_members.visit
CROSS JOIN verdicts AS j ON j.id = run_members.verdict;

-- What `findings` must hold. A verdict with no run was derived again after a reviewer's act.
CREATE VIEW findings_due AS
SELECT v.id AS visit, v.visit_id, v.patient_id, coalesce(j.visit_day, substr(v.start, 1, 10)) AS visit_day,
    coalesce(substr(j.visit_day, 1, 7), v.month) AS month, v.service_line, v.coordinator,
    j.verdict, coalesce(j.outcome, 'review') AS outcome, coalesce(j.reasons, '["stale"]') AS reasons,
    j.signed_version, j.signed_at, j.signed_time, coalesce(j.items, '{}') AS items, j.first_missing,
    j.confidence, v.logged_edition, coalesce(j.intake_mismatch, 0) AS intake_mismatch, j.record, j.id AS verdict_row,
    EXISTS (
        SELECT 1 FROM closures JOIN verdicts AS k ON k.id = closures.verdict
        WHERE closures.id = (SELECT max(id) FROM closures WHERE visit = v.id) AND closures.reopens IS NULL
            AND k.basis = j.basis AND k.verdict = j.verdict AND k.reasons = j.reasons
            AND k.items = j.items AND k.signed_version IS j.signed_version AND k.signed_at IS j.signed_at
    ) AS closed,
    (SELECT text FROM citation_spans WHERE verdict = j.id) AS quote
FROM live_visits AS v
LEFT JOIN verdicts AS j ON j.id = (
    SELECT max(id) FROM verdicts
    WHERE visit = v.id AND series = (SELECT series FROM current_run WHERE register_is_current)
        AND (id <= (SELECT last_verdict FROM current_run) OR run IS NULL)
) AND j.basis = v.basis
WHERE v.state = 'completed';

CREATE TABLE findings (
    visit INTEGER PRIMARY KEY REFERENCES visits (id),
    visit_id TEXT,
    patient_id TEXT,
    visit_day TEXT,
    month TEXT,
    service_line TEXT,
    coordinator TEXT,
    verdict TEXT,
    outcome TEXT NOT NULL,
    reasons TEXT NOT NULL,
    signed_version TEXT,
    signed_at TEXT,
    signed_time TEXT,
    items TEXT NOT NULL,
    first_missing TEXT,
    confidence REAL,
    logged_edition TEXT,
    intake_mismatch INTEGER NOT NULL,
    record INTEGER REFERENCES records (id),
    verdict_row INTEGER REFERENCES verdicts (id),
    closed INTEGER NOT NULL,
    quote TEXT
) STRICT;

-- Counts of `findings` by each value of a column, so that no summary has to scan it. A null is held as ''.
CREATE TABLE finding_counts (
    dimension TEXT NOT NULL,
    value TEXT NOT NULL,
    verdict TEXT NOT NULL,
    outcome TEXT NOT NULL,
    closed INTEGER NOT NULL,
    visits INTEGER NOT NULL,
    PRIMARY KEY (dimension, value, verdict, outcome, closed)
) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE records_fts USING fts5 (text, content="records", content_rowid="id");
INSERT INTO records_fts (records_fts, rank) VALUES ('automerge', 16);

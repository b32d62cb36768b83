-- Each request as it stands, for lists and for analysts. No decision reads these tables.
--
-- Most events change only the state, so that has a narrow table of its own, with few indexes to update.
-- In both, `position` is that of the request's first event.

CREATE TABLE IF NOT EXISTS countersign.request_states (
    position         bigint      NOT NULL,
    version          bigint      NOT NULL,
    controls_version bigint      NOT NULL,
    updated_at       timestamptz NOT NULL,
    -- Its deadline, or the end of its lease.
    due_at           timestamptz,
    request          uuid        NOT NULL,
    ledger           integer     NOT NULL,
    state            text        NOT NULL,
    rule             text,
    resolved_by      text,
    -- Who may see it besides admins and auditors, one to a line, such as 'made:ana' or 'seat:manager'.
    audience         text        NOT NULL,
    PRIMARY KEY (ledger, position)
);
CREATE INDEX IF NOT EXISTS request_states_by_state ON countersign.request_states (ledger, state, position);
CREATE INDEX IF NOT EXISTS request_states_by_due ON countersign.request_states (ledger, due_at)
    WHERE due_at IS NOT NULL;

CREATE TABLE IF NOT EXISTS countersign.request_terms (
    position      bigint      NOT NULL,
    created_at    timestamptz NOT NULL,
    request       uuid        NOT NULL,
    -- Pseudonyms of the payee and the reference, which ignore case and spacing.
    payee_key     uuid,
    reference_key uuid,
    ledger        integer     NOT NULL,
    requested_by  text        NOT NULL,
    action        text        NOT NULL,
    amount        numeric,
    currency      text,
    payee         text,
    reference     text,
    subject       text,
    run           text,
    -- Of the agent that asked.
    session       text,
    PRIMARY KEY (ledger, position)
);
CREATE INDEX IF NOT EXISTS request_terms_by_payee ON countersign.request_terms (ledger, payee_key, position)
    WHERE payee_key IS NOT NULL;
-- Finds a payee by the first words of its name.
CREATE INDEX IF NOT EXISTS request_terms_by_words ON countersign.request_terms
    (ledger, (left(lower(btrim(regexp_replace(payee, '[\s,]+', ' ', 'g'))), 200)) COLLATE "C")
    WHERE payee IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_reference ON countersign.request_terms (ledger, reference_key, position)
    WHERE reference_key IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_subject ON countersign.request_terms (ledger, subject, position)
    WHERE subject IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_run ON countersign.request_terms (ledger, run, position)
    WHERE run IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_in_runs ON countersign.request_terms (ledger, position)
    WHERE run IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_session ON countersign.request_terms (ledger, session, position)
    WHERE session IS NOT NULL;

-- The last runs to begin before a position, the latest first.
--
-- It walks back through the requests that are in runs, and stops when it has enough. Wherever the run changes, one
-- look-up tells whether that is its first request. The SET clauses keep it to that plan, whatever the statistics.
CREATE OR REPLACE FUNCTION countersign.runs_before(the_ledger integer, the_position bigint, wanted bigint)
RETURNS TABLE (name text, began bigint) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET enable_incremental_sort = off SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT run, position FROM (
        SELECT run, position, lead(run) OVER (ORDER BY position DESC) AS earlier_run
        FROM countersign.request_terms WHERE ledger = the_ledger AND run IS NOT NULL AND position < the_position
    ) AS walked
    WHERE CASE WHEN run IS DISTINCT FROM earlier_run THEN position = (
        SELECT position FROM countersign.request_terms
        WHERE ledger = the_ledger AND run >= walked.run ORDER BY run, position LIMIT 1
    ) END
    ORDER BY position DESC LIMIT wanted;
END $$;

CREATE OR REPLACE VIEW countersign.requests AS
SELECT ledgers.name AS ledger, states.request AS id, state, version, action, amount, currency, payee, reference,
       subject, run, requested_by, rule, controls_version, resolved_by, created_at, updated_at, due_at
FROM countersign.request_states AS states
JOIN countersign.request_terms USING (ledger, position)
JOIN countersign.ledgers USING (ledger);

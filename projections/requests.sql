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
CREATE INDEX IF NOT EXISTS request_terms_by_reference ON countersign.request_terms (ledger, reference_key, position)
    WHERE reference_key IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_subject ON countersign.request_terms (ledger, subject, position)
    WHERE subject IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_run ON countersign.request_terms (ledger, run, position)
    WHERE run IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_terms_by_session ON countersign.request_terms (ledger, session, position)
    WHERE session IS NOT NULL;

CREATE OR REPLACE VIEW countersign.requests AS
SELECT ledgers.name AS ledger, states.request AS id, state, version, action, amount, currency, payee, reference,
       subject, run, requested_by, rule, controls_version, resolved_by, created_at, updated_at, due_at
FROM countersign.request_states AS states
JOIN countersign.request_terms USING (ledger, position)
JOIN countersign.ledgers USING (ledger);

-- Both functions replace a row whole, so a row that a writer has written is right, whatever stood there.

CREATE OR REPLACE FUNCTION countersign.put_request_states(
    the_ledger integer, positions bigint[], requests uuid[], versions bigint[], controls_versions bigint[],
    updated_ats timestamptz[], due_ats timestamptz[], states text[], rules text[], resolved_bys text[],
    audiences text[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO countersign.request_states
        (ledger, position, request, version, controls_version, updated_at, due_at, state, rule, resolved_by, audience)
    SELECT the_ledger, positions[n], requests[n], versions[n], controls_versions[n], updated_ats[n], due_ats[n],
           states[n], rules[n], resolved_bys[n], audiences[n]
    FROM generate_subscripts(positions, 1) AS n
    ON CONFLICT (ledger, position) DO UPDATE
    SET (request, version, controls_version, updated_at, due_at, state, rule, resolved_by, audience) =
        (excluded.request, excluded.version, excluded.controls_version, excluded.updated_at, excluded.due_at,
         excluded.state, excluded.rule, excluded.resolved_by, excluded.audience);
END $$;

CREATE OR REPLACE FUNCTION countersign.put_request_terms(
    the_ledger integer, positions bigint[], requests uuid[], created_ats timestamptz[], requested_bys text[],
    actions text[], amounts numeric[], currencies text[], payees text[], payee_keys uuid[], refs text[],
    reference_keys uuid[], subjects text[], runs text[], sessions text[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO countersign.request_terms
        (ledger, position, request, created_at, requested_by, action, amount, currency, payee, payee_key,
         reference, reference_key, subject, run, session)
    SELECT the_ledger, positions[n], requests[n], created_ats[n], requested_bys[n], actions[n], amounts[n],
           currencies[n], payees[n], payee_keys[n], refs[n], reference_keys[n], subjects[n], runs[n], sessions[n]
    FROM generate_subscripts(positions, 1) AS n
    ON CONFLICT (ledger, position) DO UPDATE
    SET (request, created_at, requested_by, action, amount, currency, payee, payee_key,
         reference, reference_key, subject, run, session) =
        (excluded.request, excluded.created_at, excluded.requested_by, excluded.action, excluded.amount,
         excluded.currency, excluded.payee, excluded.payee_key, excluded.reference, excluded.reference_key,
         excluded.subject, excluded.run, excluded.session);
END $$;

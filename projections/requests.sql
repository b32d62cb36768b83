-- Each request as it stands, for lists and for analysts. No decision reads these tables.
--
-- Most events change only the state, so that has a narrow table of its own, with few indexes to update. Each change
-- leaves a dead row there, so it is vacuumed early and without pauses.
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
    -- Set while the books should show a debit or a credit for it, and do not.
    unbooked_at      timestamptz,
    PRIMARY KEY (ledger, position)
) WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0);
CREATE INDEX IF NOT EXISTS request_states_by_state ON countersign.request_states (ledger, state, position);
CREATE INDEX IF NOT EXISTS request_states_by_due ON countersign.request_states (ledger, due_at)
    WHERE due_at IS NOT NULL;
CREATE INDEX IF NOT EXISTS request_states_unbooked ON countersign.request_states (ledger, unbooked_at, position)
    WHERE unbooked_at IS NOT NULL;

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
-- Finds a payee's pseudonym by the first words of its name. PostgreSQL stores equal entries once, so it is small.
CREATE INDEX IF NOT EXISTS request_terms_by_words ON countersign.request_terms
    (ledger, (left(lower(btrim(regexp_replace(payee, '[\s,]+', ' ', 'g'))), 200)) COLLATE "C", payee_key)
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
-- The ledger's own proposals, which are few among many payments.
CREATE INDEX IF NOT EXISTS request_terms_by_own_action ON countersign.request_terms (ledger, action, position)
    WHERE action LIKE 'countersign.%';

-- The first requests that pass all the filters that are not null.
--
-- The caller says which column leads the list, and for which values. For each value it walks that column's index in
-- order, looks each request up in the other table, and stops when it has enough. The shape of the statement and the SET
-- clauses keep it to that plan, so it needs no statistics.
CREATE OR REPLACE FUNCTION countersign.list_requests(
    the_ledger integer, led_by text, leads text[], newest_first boolean, wanted bigint,
    above_position bigint, below_position bigint,
    in_states text[], the_action text, the_subject text, the_run text, the_session text,
    the_payee uuid, payee_words text, the_reference uuid, outside_runs text[], standings text[],
    due_by timestamptz,
    -- A request that has moved since this time is listed whatever its state and its terms are now.
    as_of timestamptz,
    id_start text)
RETURNS TABLE (listed uuid, made_at bigint, at_version bigint) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET enable_incremental_sort = off
SET jit = off AS $$
DECLARE
    -- The expression of `request_terms_by_words`. The index is used only while the two are the same.
    words constant text := $words$left(lower(btrim(regexp_replace(payee, '[\s,]+', ' ', 'g'))), 200) COLLATE "C"$words$;
    -- The names that start with the payee's words. `!` is the character after the space.
    has_the_words constant text := format('%s >= lower($13) AND %1$s < lower(rtrim($13)) || %L', words, '!');
    lead_column constant text := quote_ident(led_by);
    lead_value constant text := CASE WHEN led_by LIKE '%\_key' THEN 'lead::uuid' ELSE 'lead' END;
    states_lead constant boolean := led_by IN ('nothing', 'position', 'due_at', 'state');
    direction constant text := CASE WHEN newest_first THEN 'DESC' ELSE 'ASC' END;
    sort_key constant text := CASE led_by WHEN 'due_at' THEN 'due_at' ELSE 'position ' || direction END;
    condition text;
    walk_order text := sort_key;
BEGIN
    IF led_by = 'payee_key' AND payee_words IS NOT NULL THEN
        -- The payees with those words lead too. It goes from one to the next, past all the requests of each.
        EXECUTE format($payees$
            WITH RECURSIVE payees (name, key) AS (
                (SELECT %1$s, payee_key FROM countersign.request_terms
                 WHERE ledger = $1 AND payee IS NOT NULL AND %1$s >= lower($2) ORDER BY 1, 2 LIMIT 1)
                UNION ALL
                SELECT following.* FROM payees, LATERAL (
                    SELECT %1$s, payee_key FROM countersign.request_terms
                    WHERE ledger = $1 AND payee IS NOT NULL AND (%1$s, payee_key) > (name, key) ORDER BY 1, 2 LIMIT 1
                ) AS following WHERE name < lower(rtrim($2)) || '!'
            ) SELECT ARRAY(SELECT key::text FROM payees WHERE name < lower(rtrim($2)) || '!' UNION SELECT unnest($3))
        $payees$, words) INTO leads USING the_ledger, payee_words, leads;
    END IF;
    CASE led_by
        WHEN 'nothing' THEN condition := 'position > $5 AND position < $6';
        WHEN 'position' THEN condition := 'position = lead::bigint AND position > $5 AND position < $6';
        WHEN 'due_at' THEN condition := 'due_at <= $17';
        ELSE
            -- Only that column's own index has this order. Most are partial, so the CASE repeats their WHERE.
            walk_order := format('%s %s, %s', lead_column, direction, sort_key);
            condition := format('(%s, position) > (%s, $5) AND (%1$s, position) < (%2$s, $6) AND %s',
                lead_column, lead_value, CASE led_by
                    WHEN 'state' THEN 'true'
                    WHEN 'action' THEN format('action LIKE %L', 'countersign.%')
                    ELSE lead_column || ' IS NOT NULL' END);
    END CASE;

    -- The statement is planned with its values, so the conditions on null ones fold away.
    RETURN QUERY EXECUTE format($list$
        SELECT request, position, version FROM unnest($2) AS leads (lead), LATERAL (
            SELECT led.request, led.position, version, due_at
            FROM (SELECT * FROM countersign.%I WHERE ledger = $1 AND %s ORDER BY %s OFFSET 0) AS led,
            LATERAL (SELECT %s FROM countersign.%I WHERE ledger = $1 AND position = led.position LIMIT 1) AS other
            WHERE ($18 IS NULL OR created_at <= $18)
              AND (($18 IS NOT NULL AND updated_at > $18) OR (
                      ($7 IS NULL OR state = ANY ($7)) AND ($8 IS NULL OR action = $8)
                  AND ($9 IS NULL OR subject = $9) AND ($10 IS NULL OR run = $10)
                  AND ($12 IS NULL OR payee_key = $12 OR (%s)) AND ($14 IS NULL OR reference_key = $14)))
              AND ($11 IS NULL OR session = $11) AND ($15 IS NULL OR (run = ANY ($15)) IS NOT TRUE)
              AND ($19 IS NULL OR starts_with(led.request::text, $19))
              AND ($16 IS NULL OR string_to_array(audience, E'\n') && $16)
            LIMIT $4
        ) AS found ORDER BY %s LIMIT $4 $list$,
        CASE WHEN states_lead THEN 'request_states' ELSE 'request_terms' END, condition, walk_order,
        CASE WHEN states_lead
            THEN 'created_at, action, subject, run, session, payee, payee_key, reference_key'
            ELSE 'version, updated_at, due_at, state, audience' END,
        CASE WHEN states_lead THEN 'request_terms' ELSE 'request_states' END, has_the_words, sort_key)
    USING the_ledger, leads, newest_first, wanted, above_position, below_position, in_states, the_action, the_subject,
        the_run, the_session, the_payee, payee_words, the_reference, outside_runs, standings, due_by, as_of, id_start;
END $$;

-- The first payees after one, each once. It goes from one to the next, past all the requests of each.
CREATE OR REPLACE FUNCTION countersign.payees_after(the_ledger integer, the_key uuid, wanted bigint)
RETURNS TABLE (key uuid, name text) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET jit = off AS $$
BEGIN
    key := the_key;
    WHILE wanted > 0 LOOP
        SELECT payee_key, payee INTO key, name FROM countersign.request_terms
        WHERE ledger = the_ledger AND payee_key > key ORDER BY payee_key, position LIMIT 1;
        EXIT WHEN NOT FOUND;
        CONTINUE WHEN name IS NULL;
        RETURN NEXT;
        wanted := wanted - 1;
    END LOOP;
END $$;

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

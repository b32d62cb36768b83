-- The whole write path: `commit`, and for a writer that must look before it decides, `lock_head` and `missed_leaves`.
--
-- This is no migration: it runs again after each one.

-- Commits a batch, if the log still ends where the writer thinks it does: its events, their projection and the
-- new head.
--
-- Returns false, having written nothing, when the head has moved or another transaction holds the ledger. It does
-- not wait, because the events would then carry a time from before the wait.
--
-- Rows come as one array for each column. Where a batch has no rows of a kind, those arrays are null.
--
-- The function keeps its plans, which may date from when the tables were empty. The SET clauses make each plan a
-- look-up by key all the same.
CREATE OR REPLACE FUNCTION countersign.commit(
    the_ledger integer,
    -- What the writer decided against.
    old_size bigint, old_frontier bytea, old_rebuilds bigint,
    -- The new head.
    new_frontier bytea, new_at timestamptz,
    writer_clock timestamptz,
    -- See `lock_head`.
    idle_timeout_ms integer,
    -- Events. One with no free text has a null content.
    streams text[], versions bigint[], leaves text[], subtrees bytea[], contents text[],
    -- The tokens that they issue, and the requests and entries that they erase.
    token_credentials text[], token_hashes text[],
    erased uuid[], erased_by bigint[],
    -- The uploads that they give to requests.
    attached_to uuid[], attached_uploads uuid[], attached_hashes text[],
    -- Marks that no longer hold.
    old_keys uuid[], old_positions bigint[],
    -- What it adds to running totals.
    total_keys uuid[], total_hours timestamptz[], total_ats timestamptz[], total_amounts numeric[],
    -- Rows of request_states.
    state_positions bigint[], state_requests uuid[], state_versions bigint[], controls_versions bigint[],
    updated_ats timestamptz[], due_ats timestamptz[], states text[], rules text[], resolved_bys text[],
    audiences text[], unbooked_ats timestamptz[],
    -- Rows of request_terms.
    terms_positions bigint[], terms_requests uuid[], created_ats timestamptz[], requested_bys text[], actions text[],
    terms_amounts numeric[], currencies text[], payees text[], payee_keys uuid[], refs text[], reference_keys uuid[],
    subjects text[], runs text[], sessions text[],
    -- Rows of marks.
    mark_keys uuid[], mark_ats timestamptz[], mark_positions bigint[], mark_requests uuid[], mark_runs text[],
    -- Rows of idempotency_keys.
    key_actors text[], keys text[], fingerprints uuid[], key_positions bigint[], key_requests uuid[]
) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    has_supplied_clock boolean;
    -- A statement in a loop reads these, and no array. Citus would send its workers the whole array each time.
    the_key uuid;
    the_position bigint;
    the_request uuid;
    the_upload uuid;
    loose_uploads uuid[];
    loose_hashes text[];
BEGIN
    -- 1. The guard.

    SELECT supplied_clock INTO has_supplied_clock FROM countersign.locks
    WHERE ledger = the_ledger AND rebuilds = old_rebuilds FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    IF idle_timeout_ms IS NOT NULL THEN
        PERFORM set_config('idle_in_transaction_session_timeout', idle_timeout_ms::text, true);
    END IF;

    DELETE FROM countersign.heads WHERE ledger = the_ledger AND size = old_size AND frontier = old_frontier;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    -- One host's wrong clock must neither expire everything nor keep a deadline open.
    IF NOT has_supplied_clock AND abs(extract(epoch FROM writer_clock - clock_timestamp())) > 30 THEN
        RAISE EXCEPTION USING ERRCODE = 'CS001', MESSAGE = format(
            'this host''s clock says %s and the database''s says %s; set the wrong one right',
            writer_clock, clock_timestamp());
    END IF;

    -- With keys or marks missing, a command could run twice or slip under a limit.
    PERFORM FROM countersign.projected WHERE ledger = the_ledger;
    IF NOT FOUND THEN
        RAISE EXCEPTION USING ERRCODE = 'CS002', MESSAGE = 'the projection is behind the log';
    END IF;

    -- A database that is shared with an application may have traded durability for speed.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;

    -- 2. The log. Subscripts are faster than unnest, which copies each array.

    INSERT INTO countersign.heads (ledger, size, frontier, at)
    VALUES (the_ledger, old_size + cardinality(leaves), new_frontier, new_at);

    INSERT INTO countersign.events (ledger, position, stream, version, leaf, subtrees)
    SELECT the_ledger, old_size + n - 1, streams[n], versions[n], leaves[n], subtrees[n]
    FROM generate_subscripts(leaves, 1) AS n;

    IF contents IS NOT NULL THEN
        INSERT INTO countersign.contents (ledger, position, content)
        SELECT the_ledger, old_size + n - 1, contents[n]
        FROM generate_subscripts(contents, 1) AS n WHERE contents[n] IS NOT NULL;
    END IF;

    IF token_hashes IS NOT NULL THEN
        INSERT INTO countersign.tokens (ledger, credential, sha256)
        SELECT the_ledger, * FROM unnest(token_credentials, token_hashes);
    END IF;

    IF attached_to IS NOT NULL THEN
        FOREACH the_upload IN ARRAY attached_uploads LOOP
            UPDATE countersign.uploads SET expires_at = NULL WHERE ledger = the_ledger AND id = the_upload;
            IF NOT FOUND THEN
                RAISE EXCEPTION 'an upload was swept or erased just as it was being attached';
            END IF;
        END LOOP;
        INSERT INTO countersign.attachments (ledger, request, upload, sha256)
        SELECT the_ledger, * FROM unnest(attached_to, attached_uploads, attached_hashes);
    END IF;

    -- The content of an erased request's or entry's earlier events, refusals and comments gives way to a
    -- tombstone, which names the event that erased it.
    FOR nth IN 1 .. coalesce(cardinality(erased), 0) LOOP
        the_request := erased[nth];
        the_position := erased_by[nth];
        UPDATE countersign.contents SET content = format('{"erased":%s}', the_position)
        WHERE ledger = the_ledger AND position < the_position AND position = ANY (ARRAY(
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream = 'request:' || the_request
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'refusal:' || the_request || ':' AND 'refusal:' || the_request || ':~'
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'comment:' || the_request || ':' AND 'comment:' || the_request || ':~'
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'bank:' || the_request || ':' AND 'bank:' || the_request || ':~'));

        -- Its files go too, and so does every other upload of them that no request has.
        SELECT array_agg(sha256) INTO loose_hashes FROM countersign.attachments
        WHERE ledger = the_ledger AND request = the_request;
        CONTINUE WHEN loose_hashes IS NULL;
        DELETE FROM countersign.attachments WHERE ledger = the_ledger AND request = the_request;
        SELECT array_agg(id) INTO loose_uploads FROM countersign.uploads
        WHERE ledger = the_ledger AND sha256 = ANY (loose_hashes) AND NOT EXISTS (
            SELECT FROM countersign.attachments WHERE ledger = the_ledger AND upload = uploads.id);
        DELETE FROM countersign.uploads WHERE ledger = the_ledger AND id = ANY (loose_uploads);
        DELETE FROM countersign.upload_chunks WHERE ledger = the_ledger AND upload = ANY (loose_uploads);
    END LOOP;

    -- 3. The projection. A request's rows are replaced whole, so they are then right, whatever stood there.

    IF states IS NOT NULL THEN
        INSERT INTO countersign.request_states
            (ledger, position, request, version, controls_version, updated_at, due_at, state, rule, resolved_by,
             audience, unbooked_at)
        SELECT the_ledger, state_positions[n], state_requests[n], state_versions[n], controls_versions[n],
               updated_ats[n], due_ats[n], states[n], rules[n], resolved_bys[n], audiences[n], unbooked_ats[n]
        FROM generate_subscripts(states, 1) AS n
        ON CONFLICT (ledger, position) DO UPDATE
        SET (request, version, controls_version, updated_at, due_at, state, rule, resolved_by, audience, unbooked_at) =
            (excluded.request, excluded.version, excluded.controls_version, excluded.updated_at, excluded.due_at,
             excluded.state, excluded.rule, excluded.resolved_by, excluded.audience, excluded.unbooked_at);
    END IF;

    IF actions IS NOT NULL THEN
        INSERT INTO countersign.request_terms
            (ledger, position, request, created_at, requested_by, action, amount, currency, payee, payee_key,
             reference, reference_key, subject, run, session)
        SELECT the_ledger, terms_positions[n], terms_requests[n], created_ats[n], requested_bys[n], actions[n],
               terms_amounts[n], currencies[n], payees[n], payee_keys[n], refs[n], reference_keys[n], subjects[n],
               runs[n], sessions[n]
        FROM generate_subscripts(actions, 1) AS n
        ON CONFLICT (ledger, position) DO UPDATE
        SET (request, created_at, requested_by, action, amount, currency, payee, payee_key,
             reference, reference_key, subject, run, session) =
            (excluded.request, excluded.created_at, excluded.requested_by, excluded.action, excluded.amount,
             excluded.currency, excluded.payee, excluded.payee_key, excluded.reference, excluded.reference_key,
             excluded.subject, excluded.run, excluded.session);
    END IF;

    -- Old marks go first, because a new one may have the same primary key.
    FOR nth IN 1 .. coalesce(cardinality(old_keys), 0) LOOP
        the_key := old_keys[nth];
        the_position := old_positions[nth];
        DELETE FROM countersign.marks WHERE ledger = the_ledger AND key = the_key AND position = the_position;
    END LOOP;

    IF mark_keys IS NOT NULL THEN
        INSERT INTO countersign.marks (ledger, key, at, position, request, run)
        SELECT the_ledger, mark_keys[n], mark_ats[n], mark_positions[n], mark_requests[n], mark_runs[n]
        FROM generate_subscripts(mark_keys, 1) AS n;
    END IF;

    -- The amounts go to the last part of their hour, or to a new one if that is full.
    IF total_keys IS NOT NULL THEN
        INSERT INTO countersign.hourly_totals AS totals (ledger, key, hour, part, total, ats, amounts)
        SELECT the_ledger, key, hour, coalesce((
            SELECT part + (cardinality(ats) >= countersign.amounts_in_a_part())::integer FROM countersign.hourly_totals
            WHERE ledger = the_ledger AND key = added.key AND hour = added.hour ORDER BY part DESC LIMIT 1
        ), 0), sum(amount), array_agg(at), array_agg(amount)
        FROM (
            SELECT total_keys[n], total_hours[n], total_ats[n], sum(total_amounts[n])
            FROM generate_subscripts(total_keys, 1) AS n GROUP BY 1, 2, 3
        ) AS added (key, hour, at, amount) GROUP BY key, hour
        ON CONFLICT (ledger, key, hour, part) DO UPDATE
        SET (total, ats, amounts) =
            (totals.total + excluded.total, totals.ats || excluded.ats, totals.amounts || excluded.amounts);
    END IF;

    IF keys IS NOT NULL THEN
        INSERT INTO countersign.idempotency_keys (ledger, actor, key, fingerprint, position, request)
        SELECT the_ledger, key_actors[n], keys[n], fingerprints[n], key_positions[n], key_requests[n]
        FROM generate_subscripts(keys, 1) AS n;
    END IF;

    RETURN true;
END $$;

-- Makes the transaction the ledger's one writer, after a bounded wait, and returns the head.
--
-- If the writer then falls silent for `idle_timeout_ms`, PostgreSQL ends its transaction. That is null in an
-- application's own transaction, whose settings are not ours to change. The SET clause likewise gives the
-- application its own lock_timeout back.
CREATE OR REPLACE FUNCTION countersign.lock_head(the_ledger integer, lock_timeout_ms integer, idle_timeout_ms integer)
RETURNS TABLE (size bigint, frontier bytea, at timestamptz, rebuilds bigint) LANGUAGE plpgsql
SET lock_timeout = 0 SET enable_seqscan = off SET jit = off AS $$
BEGIN
    -- As a statement, which Citus can pass on to its workers.
    EXECUTE format('SET LOCAL lock_timeout = %s', lock_timeout_ms);
    IF idle_timeout_ms IS NOT NULL THEN
        PERFORM set_config('idle_in_transaction_session_timeout', idle_timeout_ms::text, true);
    END IF;
    -- The writer may answer from events that it finds, so even a commit that adds none must wait for them.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;

    SELECT locks.rebuilds INTO rebuilds FROM countersign.locks WHERE ledger = the_ledger FOR UPDATE;
    IF FOUND THEN
        -- A statement of its own, so that it sees what was committed during the wait. FOR UPDATE makes it fail in a
        -- transaction whose snapshot is older than the head.
        RETURN QUERY SELECT heads.size, heads.frontier, heads.at, rebuilds FROM countersign.heads
        WHERE ledger = the_ledger ORDER BY heads.size DESC LIMIT 1 FOR UPDATE;
    END IF;
END $$;

-- The leaves that a writer has missed, in order, up to the one that brings them to `most_bytes`. If it has missed more
-- than `most_events`, it gets none.
--
-- It is volatile, so that it sees what was committed while `lock_head` waited in the same statement. Other writers wait
-- for it, which is why it is a function: that keeps its plan.
CREATE OR REPLACE FUNCTION countersign.missed_leaves(
    the_ledger integer, known_size bigint, the_size bigint, most_events integer, most_bytes integer)
RETURNS text[] LANGUAGE plpgsql VOLATILE
SET enable_seqscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    missed text[] := '{}';
    the_leaf text;
BEGIN
    IF the_size - known_size BETWEEN 1 AND most_events THEN
        FOR the_leaf IN
            SELECT leaf FROM countersign.events
            WHERE ledger = the_ledger AND position >= known_size AND position < the_size ORDER BY position
        LOOP
            missed := array_append(missed, the_leaf);
            most_bytes := most_bytes - octet_length(the_leaf);
            EXIT WHEN most_bytes <= 0;
        END LOOP;
    END IF;
    RETURN missed;
END $$;

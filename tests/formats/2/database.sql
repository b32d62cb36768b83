--
-- PostgreSQL database dump
--


-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: countersign; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA countersign;


--
-- Name: commit(integer, bigint, bytea, bigint, bytea, timestamp with time zone, timestamp with time zone, integer, text[], bigint[], text[], bytea[], text[], text[], text[], uuid[], bigint[], uuid[], uuid[], text[], uuid[], timestamp with time zone[], bigint[], uuid[], text[], numeric[], bigint[], uuid[], bigint[], bigint[], timestamp with time zone[], timestamp with time zone[], text[], text[], text[], text[], bigint[], uuid[], timestamp with time zone[], text[], text[], numeric[], text[], text[], uuid[], text[], uuid[], text[], text[], text[], uuid[], timestamp with time zone[], bigint[], uuid[], text[], numeric[], text[], text[], uuid[], bigint[], uuid[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.commit(the_ledger integer, old_size bigint, old_frontier bytea, old_rebuilds bigint, new_frontier bytea, new_at timestamp with time zone, writer_clock timestamp with time zone, idle_timeout_ms integer, streams text[], versions bigint[], leaves text[], subtrees bytea[], contents text[], token_credentials text[], token_hashes text[], erased uuid[], erased_by bigint[], attached_to uuid[], attached_uploads uuid[], attached_hashes text[], old_keys uuid[], old_ats timestamp with time zone[], old_positions bigint[], old_requests uuid[], old_runs text[], old_amounts numeric[], state_positions bigint[], state_requests uuid[], state_versions bigint[], controls_versions bigint[], updated_ats timestamp with time zone[], due_ats timestamp with time zone[], states text[], rules text[], resolved_bys text[], audiences text[], terms_positions bigint[], terms_requests uuid[], created_ats timestamp with time zone[], requested_bys text[], actions text[], amounts numeric[], currencies text[], payees text[], payee_keys uuid[], refs text[], reference_keys uuid[], subjects text[], runs text[], sessions text[], mark_keys uuid[], mark_ats timestamp with time zone[], mark_positions bigint[], mark_requests uuid[], mark_runs text[], mark_amounts numeric[], key_actors text[], keys text[], fingerprints uuid[], key_positions bigint[], key_requests uuid[]) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    has_supplied_clock boolean;
    -- A statement in a loop reads these, and no array. Citus would send its workers the whole array each time.
    the_key uuid;
    the_at timestamptz;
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
             audience)
        SELECT the_ledger, state_positions[n], state_requests[n], state_versions[n], controls_versions[n],
               updated_ats[n], due_ats[n], states[n], rules[n], resolved_bys[n], audiences[n]
        FROM generate_subscripts(states, 1) AS n
        ON CONFLICT (ledger, position) DO UPDATE
        SET (request, version, controls_version, updated_at, due_at, state, rule, resolved_by, audience) =
            (excluded.request, excluded.version, excluded.controls_version, excluded.updated_at, excluded.due_at,
             excluded.state, excluded.rule, excluded.resolved_by, excluded.audience);
    END IF;

    IF actions IS NOT NULL THEN
        INSERT INTO countersign.request_terms
            (ledger, position, request, created_at, requested_by, action, amount, currency, payee, payee_key,
             reference, reference_key, subject, run, session)
        SELECT the_ledger, terms_positions[n], terms_requests[n], created_ats[n], requested_bys[n], actions[n],
               amounts[n], currencies[n], payees[n], payee_keys[n], refs[n], reference_keys[n], subjects[n], runs[n],
               sessions[n]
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
        the_at := old_ats[nth];
        the_position := old_positions[nth];
        DELETE FROM countersign.marks
        WHERE ledger = the_ledger AND key = the_key AND at = the_at AND position = the_position;
    END LOOP;

    IF mark_keys IS NOT NULL THEN
        INSERT INTO countersign.marks (ledger, key, at, position, request, run, amount)
        SELECT the_ledger, mark_keys[n], mark_ats[n], mark_positions[n], mark_requests[n], mark_runs[n], mark_amounts[n]
        FROM generate_subscripts(mark_keys, 1) AS n;
    END IF;

    IF array_remove(mark_amounts || old_amounts, NULL) <> '{}' THEN
        INSERT INTO countersign.hourly_totals AS totals (ledger, key, hour, part, amount)
        SELECT the_ledger, key, date_bin('1 hour', at, 'epoch'), old_size / 1024, sum(amount) FROM (
            SELECT mark_keys[n], mark_ats[n], mark_amounts[n] FROM generate_subscripts(mark_keys, 1) AS n
            UNION ALL
            SELECT old_keys[n], old_ats[n], -old_amounts[n] FROM generate_subscripts(old_keys, 1) AS n
        ) AS changes (key, at, amount) WHERE amount IS NOT NULL GROUP BY 2, 3
        ON CONFLICT (ledger, key, hour, part) DO UPDATE SET amount = totals.amount + excluded.amount;
    END IF;

    IF keys IS NOT NULL THEN
        INSERT INTO countersign.idempotency_keys (ledger, actor, key, fingerprint, position, request)
        SELECT the_ledger, key_actors[n], keys[n], fingerprints[n], key_positions[n], key_requests[n]
        FROM generate_subscripts(keys, 1) AS n;
    END IF;

    RETURN true;
END $$;


--
-- Name: grant_analyst(regrole); Type: PROCEDURE; Schema: countersign; Owner: -
--

CREATE PROCEDURE countersign.grant_analyst(IN analyst regrole)
    LANGUAGE plpgsql
    AS $$
DECLARE
    name regclass;
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', analyst);
    FOR name IN SELECT oid FROM pg_class WHERE relnamespace = 'countersign'::regnamespace AND relkind = 'v' LOOP
        EXECUTE format('GRANT SELECT ON %s TO %s', name, analyst);
    END LOOP;
    -- Citus's workers check the reader's own right to the tables behind a view.
    IF EXISTS (SELECT FROM pg_extension WHERE extname = 'citus') THEN
        EXECUTE format('GRANT SELECT ON countersign.events, countersign.contents, countersign.request_states,
            countersign.request_terms TO %s', analyst);
        EXECUTE format('GRANT SELECT (ledger, name) ON countersign.ledgers TO %s', analyst);
    END IF;
END $$;


--
-- Name: grant_server(regrole); Type: PROCEDURE; Schema: countersign; Owner: -
--

CREATE PROCEDURE countersign.grant_server(IN server regrole)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT INSERT ON countersign.events, countersign.contents, countersign.tokens TO %s', server);
    EXECUTE format('GRANT UPDATE (content) ON countersign.contents TO %s', server);
    EXECUTE format('GRANT UPDATE (rebuilds) ON countersign.locks TO %s', server);
    EXECUTE format('GRANT INSERT, DELETE ON countersign.attachments, countersign.upload_chunks TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE ON countersign.cosigned TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.heads, countersign.sign_ins, countersign.followers, countersign.outbox, countersign.uploads,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
    -- A rebuild replays the log into temporary tables. Only the database's owner can grant this.
    IF NOT has_database_privilege(server, current_database(), 'TEMPORARY') THEN
        EXECUTE format('GRANT TEMPORARY ON DATABASE %I TO %s', current_database(), server);
    END IF;
END $$;


--
-- Name: latest_marks(integer, uuid[], uuid[], text[], uuid[], integer[], integer[], uuid[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.latest_marks(the_ledger integer, first_keys uuid[], last_keys uuid[], runs text[], excepted uuid[], starts integer[], ends integer[], tops uuid[]) RETURNS TABLE(nth bigint, latest bigint, latest_at timestamp with time zone, latest_request uuid)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted::bigint, mark.position, mark.at, mark.request
    FROM generate_subscripts(starts, 1) AS n
    CROSS JOIN LATERAL (
        SELECT ends[n] AS last_wanted FROM countersign.marks
        WHERE ledger = the_ledger AND key BETWEEN first_keys[starts[n]] AND tops[n] ORDER BY key LIMIT 1
    ) AS inhabited
    CROSS JOIN LATERAL generate_series(starts[n], last_wanted) AS wanted
    LEFT JOIN LATERAL (
        SELECT position, at, request FROM countersign.marks
        WHERE ledger = the_ledger AND key BETWEEN first_keys[wanted] AND last_keys[wanted]
          AND (run = runs[wanted]) IS NOT TRUE AND request <> ALL (excepted)
        ORDER BY key DESC, at DESC, position DESC LIMIT 1
    ) AS mark ON true;
END $$;


--
-- Name: list_requests(integer, text, text[], boolean, bigint, bigint, bigint, text[], text, text, text, text, uuid, text, uuid, text[], text[], timestamp with time zone, timestamp with time zone, text); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.list_requests(the_ledger integer, led_by text, leads text[], newest_first boolean, wanted bigint, above_position bigint, below_position bigint, in_states text[], the_action text, the_subject text, the_run text, the_session text, the_payee uuid, payee_words text, the_reference uuid, outside_runs text[], standings text[], due_by timestamp with time zone, as_of timestamp with time zone, id_start text) RETURNS TABLE(listed uuid, made_at bigint, at_version bigint)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET jit TO 'off'
    AS $_$
DECLARE
    -- The expression of `request_terms_by_words`. The index is used only while the two are the same.
    words constant text := $words$left(lower(btrim(regexp_replace(payee, '[\s,]+', ' ', 'g'))), 200) COLLATE "C"$words$;
    -- The names that start with the payee's words. `!` is the character after the space.
    has_the_words constant text := format('%s >= lower($13) AND %1$s < lower(rtrim($13)) || %L', words, '!');
    lead_column constant text := CASE led_by WHEN 'words' THEN words ELSE quote_ident(led_by) END;
    lead_value constant text := CASE WHEN led_by LIKE '%\_key' THEN 'lead::uuid' ELSE 'lead' END;
    states_lead constant boolean := led_by IN ('nothing', 'position', 'due_at', 'state');
    direction constant text := CASE WHEN newest_first THEN 'DESC' ELSE 'ASC' END;
    sort_key constant text := CASE led_by WHEN 'due_at' THEN 'due_at' ELSE 'position ' || direction END;
    condition text;
    walk_order text := sort_key;
BEGIN
    IF led_by = 'words' THEN
        -- From one name to the next, past all the requests of each.
        EXECUTE format($names$
            WITH RECURSIVE names (name) AS (
                (SELECT %1$s FROM countersign.request_terms
                 WHERE ledger = $1 AND payee IS NOT NULL AND %1$s >= lower($2) ORDER BY 1 LIMIT 1)
                UNION ALL
                SELECT (SELECT %1$s FROM countersign.request_terms
                        WHERE ledger = $1 AND payee IS NOT NULL AND %1$s > name ORDER BY 1 LIMIT 1)
                FROM names WHERE name < lower(rtrim($2)) || '!'
            ) SELECT array_agg(name) FROM names WHERE name < lower(rtrim($2)) || '!' $names$, words)
        INTO leads USING the_ledger, payee_words;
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
                    WHEN 'words' THEN 'payee IS NOT NULL'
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
END $_$;


--
-- Name: lock_head(integer, integer, integer); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.lock_head(the_ledger integer, lock_timeout_ms integer, idle_timeout_ms integer) RETURNS TABLE(size bigint, frontier bytea, at timestamp with time zone, rebuilds bigint)
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: missed_leaves(integer, bigint, bigint, integer, integer); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.missed_leaves(the_ledger integer, known_size bigint, the_size bigint, most_events integer, most_bytes integer) RETURNS text[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: payees_after(integer, uuid, bigint); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.payees_after(the_ledger integer, the_key uuid, wanted bigint) RETURNS TABLE(key uuid, name text)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: readable_json(text); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.readable_json(stored text) RETURNS json
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
    SELECT regexp_replace(replace(stored, E'\\\\', E'\\u005c'), E'\\\\u(0000|d[89a-f]..)', E'\\\\ufffd', 'gi')::json
$$;


--
-- Name: refuse(); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% on countersign.% is refused: the log is append-only', TG_OP, TG_TABLE_NAME;
END $$;


--
-- Name: runs_before(integer, bigint, bigint); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.runs_before(the_ledger integer, the_position bigint, wanted bigint) RETURNS TABLE(name text, began bigint)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: total_marks(integer, uuid[], timestamp with time zone[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.total_marks(the_ledger integer, keys uuid[], afters timestamp with time zone[]) RETURNS TABLE(nth bigint, total numeric)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.nth,
        (SELECT coalesce(sum(amount), 0) FROM countersign.hourly_totals
         WHERE ledger = the_ledger AND key = wanted.key AND hour > after)
      + (SELECT coalesce(sum(amount), 0) FROM countersign.marks
         WHERE ledger = the_ledger AND key = wanted.key
           AND at > after AND at < date_bin('1 hour', after, 'epoch') + interval '1 hour')
    FROM unnest(keys, afters) WITH ORDINALITY AS wanted (key, after, nth);
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attachments; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.attachments (
    request uuid NOT NULL,
    upload uuid NOT NULL,
    ledger integer NOT NULL,
    sha256 text NOT NULL
);


--
-- Name: contents; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.contents (
    "position" bigint NOT NULL,
    ledger integer NOT NULL,
    content text NOT NULL
);


--
-- Name: cosigned; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.cosigned (
    period timestamp with time zone NOT NULL,
    size bigint NOT NULL,
    ledger integer NOT NULL,
    note text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.events (
    "position" bigint NOT NULL,
    version bigint NOT NULL,
    ledger integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    leaf text NOT NULL,
    subtrees bytea
);


--
-- Name: ledgers; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.ledgers (
    ledger integer NOT NULL,
    name text NOT NULL,
    pepper bytea NOT NULL
);


--
-- Name: event_log; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.event_log AS
 SELECT ledgers.name AS ledger,
    events."position",
    events.stream,
    events.version,
    ("substring"(events.stream, '^(?:request|refusal|comment):([0-9a-f-]{36})'::text))::uuid AS request,
    event.type,
    event.at,
    event.actor,
    event.credential,
    event.sign_in,
    event.state,
    event.data,
    (countersign.readable_json(contents.content) ->> 'reason'::text) AS reason
   FROM (((countersign.events
     JOIN countersign.ledgers USING (ledger))
     LEFT JOIN countersign.contents USING (ledger, "position"))
     CROSS JOIN LATERAL json_to_record(countersign.readable_json(events.leaf)) event(type text, at timestamp with time zone, actor text, credential text, sign_in text, state text, data jsonb));


--
-- Name: entries; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.entries AS
 WITH books AS (
         SELECT event_log.ledger,
            event_log."position",
            event_log.at,
            event_log.actor,
            event_log.type,
            event_log.data,
            SUBSTRING(event_log.stream FROM 6 FOR 36) AS entry
           FROM countersign.event_log
          WHERE (event_log.stream ~~ 'bank:%'::text)
        ), outcomes AS (
         SELECT books_1.ledger,
            books_1.entry,
            bool_or((books_1.type = 'entry_disputed'::text)) AS disputed,
                CASE
                    WHEN bool_or((books_1.type = 'entry_struck'::text)) THEN 'struck'::text
                    WHEN bool_or((books_1.type = ANY (ARRAY['entry_matched'::text, 'entry_matched_by_hand'::text]))) THEN 'matched'::text
                    WHEN bool_or((books_1.type = ANY (ARRAY['entry_reverses'::text, 'entry_reversed'::text]))) THEN 'reversed'::text
                    ELSE (array_agg("substring"(books_1.type, '_(.*)'::text) ORDER BY books_1."position") FILTER (WHERE (books_1.type = ANY (ARRAY['entry_excluded'::text, 'finding_cleared'::text]))))[1]
                END AS disposition
           FROM books books_1
          GROUP BY books_1.ledger, books_1.entry
        )
 SELECT books.ledger,
    books."position",
    (books.entry)::uuid AS entry,
    books.at AS loaded_at,
    books.actor AS loaded_by,
    (books.data #>> '{booking,book,account}'::text[]) AS account,
    (books.data #>> '{booking,book,currency}'::text[]) AS currency,
    ((books.data #>> '{booking,date}'::text[]))::date AS booked_on,
    (((books.data #>> '{booking,amount}'::text[]))::numeric * (
        CASE (books.data #>> '{booking,side}'::text[])
            WHEN 'debit'::text THEN '-1'::integer
            ELSE 1
        END)::numeric) AS change,
    ((books.data -> 'booking'::text) ? 'is_return'::text) AS is_return,
    outcomes.disposition,
    outcomes.disputed
   FROM (books
     JOIN outcomes USING (ledger, entry))
  WHERE (books.type = 'entry_booked'::text);


--
-- Name: executions; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.executions AS
 SELECT event_log.ledger,
    event_log."position",
    event_log.request,
    event_log.at,
    event_log.actor,
    event_log.type,
    ((event_log.data ->> 'attempt'::text))::uuid AS attempt,
    (event_log.data ->> 'outcome'::text) AS outcome,
    (event_log.data ->> 'code'::text) AS error_code,
    event_log.reason,
    event_log.state,
    (event_log.data ->> 'release'::text) AS release,
    (event_log.data ->> 'from'::text) AS paid_from,
    ((event_log.data ->> 'entry'::text))::uuid AS entry,
    ((event_log.data ->> 'date'::text))::date AS booked_on
   FROM countersign.event_log
  WHERE ((event_log.stream ~~ 'request:%'::text) AND (event_log.type = ANY (ARRAY['claimed'::text, 'completed'::text, 'failed'::text, 'lease_lapsed'::text, 'doubted'::text, 'unsettled'::text, 'reconciled'::text, 'sent_back'::text, 'booked'::text, 'returned'::text, 'return_booked'::text, 'unmatched'::text])));


--
-- Name: followers; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.followers (
    next bigint NOT NULL,
    ledger integer NOT NULL,
    name text NOT NULL
)
WITH (fillfactor='10');


--
-- Name: heads; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.heads (
    size bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    ledger integer NOT NULL,
    frontier bytea NOT NULL
)
WITH (vacuum_truncate='false');


--
-- Name: hourly_totals; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.hourly_totals (
    hour timestamp with time zone NOT NULL,
    part bigint DEFAULT 0 NOT NULL,
    key uuid NOT NULL,
    ledger integer NOT NULL,
    amount numeric NOT NULL
)
WITH (fillfactor='70');


--
-- Name: idempotency_keys; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.idempotency_keys (
    "position" bigint NOT NULL,
    fingerprint uuid NOT NULL,
    request uuid,
    ledger integer NOT NULL,
    actor text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: ledgers_ledger_seq; Type: SEQUENCE; Schema: countersign; Owner: -
--

ALTER TABLE countersign.ledgers ALTER COLUMN ledger ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countersign.ledgers_ledger_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: locks; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.locks (
    rebuilds bigint DEFAULT 0 NOT NULL,
    ledger integer NOT NULL,
    supplied_clock boolean NOT NULL
);


--
-- Name: marks; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.marks (
    at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    key uuid NOT NULL,
    request uuid NOT NULL,
    ledger integer NOT NULL,
    run text,
    amount numeric
);


--
-- Name: migrations; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.migrations (
    number integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.outbox (
    due_at timestamp with time zone,
    gathering_since timestamp with time zone,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    lease uuid,
    ledger integer NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    target text NOT NULL,
    about text NOT NULL,
    recipient text NOT NULL,
    news text NOT NULL,
    error text,
    positions bigint[] NOT NULL,
    stops_target boolean DEFAULT false NOT NULL
);


--
-- Name: projected; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.projected (
    ledger integer NOT NULL
);


--
-- Name: refusals; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.refusals AS
 SELECT event_log.ledger,
    event_log."position",
    event_log.request,
    event_log.at,
    event_log.actor,
    (event_log.data ->> 'code'::text) AS code,
    (event_log.data -> 'command'::text) AS command,
    event_log.credential,
    event_log.sign_in,
    event_log.reason
   FROM countersign.event_log
  WHERE (event_log.stream ~~ 'refusal:%'::text);


--
-- Name: request_states; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.request_states (
    "position" bigint NOT NULL,
    version bigint NOT NULL,
    controls_version bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    request uuid NOT NULL,
    ledger integer NOT NULL,
    state text NOT NULL,
    rule text,
    resolved_by text,
    audience text NOT NULL
);


--
-- Name: request_terms; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.request_terms (
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    request uuid NOT NULL,
    payee_key uuid,
    reference_key uuid,
    ledger integer NOT NULL,
    requested_by text NOT NULL,
    action text NOT NULL,
    amount numeric,
    currency text,
    payee text,
    reference text,
    subject text,
    run text,
    session text
);


--
-- Name: requests; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.requests AS
 SELECT ledgers.name AS ledger,
    states.request AS id,
    states.state,
    states.version,
    request_terms.action,
    request_terms.amount,
    request_terms.currency,
    request_terms.payee,
    request_terms.reference,
    request_terms.subject,
    request_terms.run,
    request_terms.requested_by,
    states.rule,
    states.controls_version,
    states.resolved_by,
    request_terms.created_at,
    states.updated_at,
    states.due_at
   FROM ((countersign.request_states states
     JOIN countersign.request_terms USING (ledger, "position"))
     JOIN countersign.ledgers USING (ledger));


--
-- Name: roles; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.roles AS
 SELECT controls.ledger,
    controls.controls_version,
    controls.valid_from,
    controls.valid_to,
    principal.key AS principal,
    (principal.value ->> 'kind'::text) AS kind,
    (principal.value ->> 'owner'::text) AS owner,
    held.role
   FROM ((( SELECT event_log.ledger,
            row_number() OVER versions AS controls_version,
            event_log.at AS valid_from,
            lead(event_log.at) OVER versions AS valid_to,
            ((event_log.data -> 'controls'::text) -> 'principals'::text) AS principals
           FROM countersign.event_log
          WHERE ((event_log.stream = 'ledger'::text) AND (event_log.type = ANY (ARRAY['ledger_created'::text, 'controls_changed'::text])))
          WINDOW versions AS (PARTITION BY event_log.ledger ORDER BY event_log."position")) controls
     CROSS JOIN LATERAL jsonb_each(controls.principals) principal(key, value))
     LEFT JOIN LATERAL jsonb_array_elements_text((principal.value -> 'roles'::text)) held(role) ON (true));


--
-- Name: sign_ins; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.sign_ins (
    ledger integer NOT NULL,
    sha256 text NOT NULL,
    is_link boolean NOT NULL,
    principal text NOT NULL,
    by_oidc boolean NOT NULL,
    credential text,
    version bigint NOT NULL,
    contact text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.tokens (
    ledger integer NOT NULL,
    sha256 text NOT NULL,
    credential text NOT NULL
);


--
-- Name: upgrading; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.upgrading (
    ledger integer NOT NULL
);


--
-- Name: upload_chunks; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.upload_chunks (
    upload uuid NOT NULL,
    ledger integer NOT NULL,
    number integer NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: uploads; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.uploads (
    id uuid NOT NULL,
    size bigint NOT NULL,
    expires_at timestamp with time zone,
    ledger integer NOT NULL,
    principal text NOT NULL,
    sha256 text,
    media_type text
);


--
-- Name: votes; Type: VIEW; Schema: countersign; Owner: -
--

CREATE VIEW countersign.votes AS
 SELECT event_log.ledger,
    event_log."position",
    event_log.request,
    event_log.at,
    event_log.actor AS voter,
        CASE event_log.type
            WHEN 'voted'::text THEN 'approve'::text
            ELSE 'reject'::text
        END AS vote,
    (event_log.data ->> 'seat'::text) AS seat,
    (event_log.data ->> 'digest'::text) AS digest,
    event_log.credential,
    event_log.sign_in,
    event_log.reason,
    event_log.state,
    (event_log.data ->> 'for'::text) AS on_behalf_of,
    (event_log.data ? 'fallback_in'::text) AS as_fallback
   FROM countersign.event_log
  WHERE ((event_log.stream ~~ 'request:%'::text) AND (event_log.type = ANY (ARRAY['voted'::text, 'rejected'::text])));


--
-- Data for Name: attachments; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.attachments VALUES ('aa9fe900-2836-4e53-9423-a7287f46cd38', '08d80dd8-cd50-407a-a3c7-7ddbc7039ee7', 1, 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e');


--
-- Data for Name: contents; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"5d016f23d01f389f97cf31dc1abd830b","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"fbde518ebc4c6646770380b41c5eda31","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"fa1acbe2b168fbc743a45eae9431e5c3","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"cebf6d6a7a8c1ed6aa7b574762e76f55","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"03dbfa604c5251e2b948a3e3a1ec5357","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"8d41969387815718b15085120ba84ad7","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"7ff3e1585a30363c2e50b52b7f10f632","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"7d31cf299cdc643911962c2b696c1198","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"dda505c3d1f96ff40706e0317b908c96","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"a3026ffdbd272f73060bbcf98ef48706","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (25, 1, '{"salt":"be2d462d8dcd09ede149d55af7b6f96d","reason":"lost"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"f121f4a813a943e3ca1485c774f3baf2","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (29, 1, '{"salt":"cc60740f2528acb1afd449674977dfc3","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (30, 1, '{"salt":"a899c42ae48e43d78e6b4d93c127387c","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"640bce3c5ab08e5fac72ffebbcdd40fb","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (35, 1, '{"salt":"2f319b7fd8e9ddc729552c59efa8d236","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (37, 1, '{"salt":"ebcf5911cb03c33c189476e443c6110d","payload":{"backtest":{"compared_with":1,"events":37,"fewer":0,"gains":{"count":1,"items":[{"others":0,"principals":["dev"],"what":"a seat as cfo under \"travel\": a request for book_flight or book_hotel needs approval by cfo"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ana","ben","cho","dev","zed"],"what":"a seat as subject under \"travel\": a request for book_flight or book_hotel needs approval by subject"}]},"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2027-01-02T12:08:03.462661Z","id":"ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n","diff":"--- in force\n+++ proposed\n@@ -47,7 +47,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"07876cb7d662dc7dabe8882d26d04154","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"79af4fae9a730d8f0112a060f984b196","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (46, 1, '{"salt":"8f38be378a8b35fcb23e8b4077acbe66","payee":"Großmann Ｓtahl","payee_salt":"a5cbaed4b3556567bb86d79e3c927761","account":"20-00-00 5577","account_salt":"c04f7d28d1b3c13a949227c22b25b80a","reference":"INV-1","reference_salt":"bb8065da5e018f3153e24f24c5634fc8","salts":["c45f664b3604f942072311dfd6f17dc3"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"9ee4e55f4ad6e77592b78440dad2d815","payee":"Großmann Ｓtahl","payee_salt":"a5cbaed4b3556567bb86d79e3c927761","account":"20-00-00 5577","account_salt":"c04f7d28d1b3c13a949227c22b25b80a","reference":"INV-1","reference_salt":"bb8065da5e018f3153e24f24c5634fc8","salts":["c45f664b3604f942072311dfd6f17dc3"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"803f03fa1872fb90903982fc525c46ba","reason":"ok"}');
INSERT INTO countersign.contents VALUES (50, 1, '{"salt":"74f7abeb0b7149bcc1e0a3a756abcb5d","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (51, 1, '{"salt":"9a45f7f9f28534e525a27e03b5d5f10c","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"020f689c6c99ac08699d69c6a84f4be2","payload":{}}');
INSERT INTO countersign.contents VALUES (56, 1, '{"salt":"df1eb26df71e751c306be377d12fc004","payload":{"request":"a48908fa-5d74-4ebf-b42b-fc975ed36c02"}}');
INSERT INTO countersign.contents VALUES (53, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (54, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (55, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (59, 1, '{"salt":"2ddc09b3d88c3879747ffd6f7d1a5772","payee":"Großmann Ｓtahl","payee_salt":"a5cbaed4b3556567bb86d79e3c927761","reference":"INV-1","reference_salt":"bb8065da5e018f3153e24f24c5634fc8","salts":["c45f664b3604f942072311dfd6f17dc3"]}');
INSERT INTO countersign.contents VALUES (61, 1, '{"salt":"57c9f0f7225d017e0fdfdfc85f4c1b6a","payee":"Großmann Ｓtahl","payee_salt":"a5cbaed4b3556567bb86d79e3c927761","account":"30-00-00 6688","account_salt":"a41f2c0dcf7d2f2e670f0a3eda75a258"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"962cc3d4573365955a39943c5bb13d4d","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (70, 1, '{"salt":"d86e16704e183d2d4e635e87846f0e0a","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"ca50c1a38361b8d34f71add993545843","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (73, 1, '{"salt":"c60103f658683ccac6ccdab4f0f4606a","payee":"eva","payee_salt":"2edc1bef67a921c419d3f36d45082af9"}');
INSERT INTO countersign.contents VALUES (75, 1, '{"salt":"f058c17c7ee26d4f611c0747c60e5ee8","payee":"Kobe Steelworks","payee_salt":"077a04f28f8ab95bea1f6681383db642"}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"ceaa70814e438dc9534ab3277283d310","pattern_keys":["pytest"],"pattern_salts":["193c548ee08d1f8628d2533e7502cb0e"],"similar":["pytest …"],"similar_salts":["fa1eae2b920e621a900cc63b4bf03c10"],"payload":{"command":"pytest"}}');
INSERT INTO countersign.contents VALUES (115, 1, '{"salt":"bac55278a5abb49d9824dcda10198718","payee":"Quince Tools Ltd","payee_salt":"e28abe5df97824bc2710ce34cb31fcab","salts":["609bd1868bc8aa22969abcae430776ee","e28abe5df97824bc2710ce34cb31fcab","609bd1868bc8aa22969abcae430776ee","f13f2d3b90a48a95a93c4be144bb46ee","333dab5de6517900a04c85d0a8c80c8d","3183c476255cbddd9f2f58514e7bee41","d3b0f61506ceb2d5c992659ec34cdd92"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}');
INSERT INTO countersign.contents VALUES (117, 1, '{"salt":"e2c7b2e96a98ae2459ba4165b1d0547d","payee":"Quince Tools","payee_salt":"609bd1868bc8aa22969abcae430776ee","account":"04-00-04 1234","account_salt":"333dab5de6517900a04c85d0a8c80c8d","salts":["3183c476255cbddd9f2f58514e7bee41"]}');
INSERT INTO countersign.contents VALUES (119, 1, '{"salt":"4939b46b03fb093c891f7a81b30784fd","payee":"Quince Tools","payee_salt":"609bd1868bc8aa22969abcae430776ee","account":"GB00 BUKB 2020 1555 5555 55","account_salt":"78dac3d392ba2ef208b838b31b51b9e8"}');
INSERT INTO countersign.contents VALUES (121, 1, '{"salt":"a629cfc80f704abf6a2c7c7a94ea2665","reason":"Which site?"}');
INSERT INTO countersign.contents VALUES (122, 1, '{"salt":"1b47468d40ad25472e1dce1fc2c79c13","reason":"No order number"}');
INSERT INTO countersign.contents VALUES (124, 1, '{"salt":"d4e3300e29d02fb740476a9ad9bd9d6e","reason":"Mine"}');
INSERT INTO countersign.contents VALUES (126, 1, '{"salt":"48c5930a24fb1443fe1a90f4186703e6","payee":"Quince Tools Ltd","payee_salt":"e28abe5df97824bc2710ce34cb31fcab","salts":["609bd1868bc8aa22969abcae430776ee","e28abe5df97824bc2710ce34cb31fcab","609bd1868bc8aa22969abcae430776ee","f13f2d3b90a48a95a93c4be144bb46ee","333dab5de6517900a04c85d0a8c80c8d","3183c476255cbddd9f2f58514e7bee41","d3b0f61506ceb2d5c992659ec34cdd92"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true,"replaces":"c130bc5a-286a-4337-9765-1c4f073ea880","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}}');
INSERT INTO countersign.contents VALUES (130, 1, '{"salt":"9084bcf8a8f55c52e9bdfc3083bd1fe6","payee":"Quince Tools Ltd","payee_salt":"e28abe5df97824bc2710ce34cb31fcab","salts":["609bd1868bc8aa22969abcae430776ee","e28abe5df97824bc2710ce34cb31fcab","609bd1868bc8aa22969abcae430776ee","f13f2d3b90a48a95a93c4be144bb46ee","5a0fc35b5ebe1e6e8abc6729530f256b","68e6cbfdbc754de9bb8fa96026792662","d3b0f61506ceb2d5c992659ec34cdd92"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 5678"],"address":"Leeds","blocked":false,"replaces":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true}}}');
INSERT INTO countersign.contents VALUES (135, 1, '{"salt":"ce5922df428fa05622420f17669a4b52","payload":{"backtest":{"compared_with":2,"events":135,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account main: 11111111 of Us, in GBP, by csv files"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"refunds\": a request for refund"},{"others":0,"principals":["ana","ben","bot","cho","dev","payer","zed"],"what":"passing with no approval under \"refunds\": a request for refund"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":22,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n","diff":"--- in force\n+++ proposed\n@@ -71,3 +71,12 @@\n per       = \"account\"\n approvals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\n fallback  = { role = \"cfo\", after = \"3d\" }\n+[[rules]]\n+name = ''refunds''\n+action = ''refund''\n+decision = ''allow''\n+release_again = ''approve''\n+[accounts.main]\n+currency = ''GBP''\n+holder = ''Us''\n+account = ''11111111''\n","replaces":2}}');
INSERT INTO countersign.contents VALUES (138, 1, '{"salt":"701d401be1c62cff6ad7b18a1f4e09d6","payee":"A Customer","payee_salt":"875b969c0cb3f545f68b33c813bdef6c"}');
INSERT INTO countersign.contents VALUES (139, 1, '{"salt":"07cf71fd01913405b989760938eea1b4","payee":"A Customer","payee_salt":"875b969c0cb3f545f68b33c813bdef6c"}');
INSERT INTO countersign.contents VALUES (140, 1, '{"erased":180}');
INSERT INTO countersign.contents VALUES (196, 1, '{"salt":"ab54d36f9c57b681f656527c35e059d4","payee":"Müller & Söhne USD","payee_salt":"89893d3744d12fb57c8655183f3fc394","account":"011000015 87654321","account_salt":"c5f6e1ccced0be2162a2fcdfacfc8380","reference":"ach","reference_salt":"ba2a97705c4a53263e1b49422b97549a","salts":["304a91f5e3e7cc70aa20e30beacaea04","937295b4a2006ffdebcd005efeb51537"]}');
INSERT INTO countersign.contents VALUES (199, 1, '{"salt":"f187a4c9cdf3d0a0c05098311426a30a","payload":{"backtest":{"compared_with":4,"events":199,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["ben"],"what":"signing with the key SHA256:sjSiDk8LWLeIBFe9yFLTHbeOoRKJt2xXOtjpaXynlas"},{"others":0,"principals":["ben","cho"],"what":"a seat as manager under \"wires\": a request for wire needs signed approval by manager"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"wires\": a request for wire"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ben","cho"],"what":"changing the ledger with no signature"}]},"more":0,"other":2,"requests":[{"action":"countersign.payee","amount":null,"at":"2027-01-02T12:08:06.065240Z","id":"c130bc5a-286a-4337-9765-1c4f073ea880","requested_by":"ben","shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}},{"action":"countersign.payee","amount":null,"at":"2027-01-02T12:08:06.574176Z","id":"0363db15-a66d-4a58-9497-c81f6830b20e","requested_by":"ben","shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}}],"shifts":[{"count":2,"shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}}],"tested":29,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"office supplies\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"routine payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"large payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIL/6/mmpSid5OEtgHbQdC+FKhfCVSCQIfqTbyjEKCwfF root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n[[rules]]\nname = ''wires''\naction = ''wire''\napprovals = [{ role = ''manager'' }]\nsigned = true\n","diff":"--- in force\n+++ proposed\n@@ -1,6 +1,6 @@\n [principals]\n ana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\n-ben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n+ben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIL/6/mmpSid5OEtgHbQdC+FKhfCVSCQIfqTbyjEKCwfF root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n cho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\n dev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\n eva   = { kind = \"person\", roles = [\"auditor\"] }\n@@ -95,3 +95,8 @@\n holder = ''Us''\n account = ''021000021 12345678''\n format = ''nacha''\n+[[rules]]\n+name = ''wires''\n+action = ''wire''\n+approvals = [{ role = ''manager'' }]\n+signed = true\n","replaces":4}}');
INSERT INTO countersign.contents VALUES (202, 1, '{"salt":"3beea4e1ba9ef60baf7a583310cb5326","payee":"The Foundry","payee_salt":"01ee3ac6b79d30a708459ef66f09bcd9","salts":["a2712949d768f5eaf5728c332d036e99"],"attachments":[{"name":"invoice.pdf","media_type":"application/pdf","size":14,"sha256":"d5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e"}]}');
INSERT INTO countersign.contents VALUES (82, 1, '{"salt":"0a1d5ada0425ff936c72c770c666f9ae","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"5c138cc180e642f93b8dbc035880c5fd","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (88, 1, '{"salt":"7b7d1ca251d4e356ac7b7fef762cb680","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (90, 1, '{"salt":"7d1732e0647751b16dbf2e9feb0d37d0","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (91, 1, '{"salt":"e646b10e02cf360f479021734a0ea376","pattern_keys":["make"],"pattern_salts":["5bca1ccc9b3f6359111a5a35365da74c"],"similar":["make …"],"similar_salts":["608772b7d2fa23ca7e6ce1670f7b6d2d"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (94, 1, '{"salt":"fffe3378074ef0c992d5f8d424bf087b","pattern_keys":["git status"],"pattern_salts":["bd3054e8dc3fe14d04fda27f41376181"],"similar":["git status …"],"similar_salts":["8c61234efa17994c6194993d7696515f"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (97, 1, '{"salt":"0ef8c03f8645e9b98caec4af05083817","pattern_keys":["ls"],"pattern_salts":["a551e3617c81d4c794b6800d1022670f"],"similar":["ls …"],"similar_salts":["09a8032541cb96ae50bd831a58339700"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (103, 1, '{"salt":"cd5d83d3068e39b61989da241bb0999b","pattern_keys":["make"],"pattern_salts":["5bca1ccc9b3f6359111a5a35365da74c"],"similar":["make …"],"similar_salts":["608772b7d2fa23ca7e6ce1670f7b6d2d"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"cb81342bc09a64fd930cd7632b820e5a","payee":"Brindlewick Paper Ltd","payee_salt":"ef2563e02deb55a49816d802eff0c079","account":"00-00-01 10000101","account_salt":"29a1e0bbd31b7656d2c2e508b4363a2d","reference":"BP-20417","reference_salt":"144d2884d19a494881a12b17a1692ff8","salts":["d03542b2bbd1a7711dd04d98f35378c9","319f149265c320c91a48d24474b15ab3","22c7f22a5e209b80debdd0d49337dd44"],"payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (108, 1, '{"salt":"9e675400ef4d2e93f13ec4fe9e66a9e6","payee":"Tarnmoor Energy plc","payee_salt":"f85eeb5ce2a7378fb13ffbef295eeb42","account":"00-00-03 10000303","account_salt":"e9d2d41f35a5c61320958d36e27536d9","reference":"TE-551902","reference_salt":"e0c99ddfffa703377611807a23fa5082","salts":["ee4ef0124c4e64a266a1be0e27540acf","92cd0c7f7c1720449074bf4e68c35b2c","3a888cededbdb4d6ee4d2a45c42bdf29"],"payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"ec5cc9621428396d87da2016dd1f0f1c","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (149, 1, '{"salt":"729baff82928ef6cb1a017d986b21ff2","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (150, 1, '{"salt":"6c63b5a805d7c2ae41d8ab90e4ab174f","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (151, 1, '{"salt":"aac53e8a3a88745816b87aca682d2b1c","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (152, 1, '{"salt":"c55c83532b50dd8e2d20956d3b7e3839","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (153, 1, '{"salt":"a6ddaf2aa4fd679af37376c3ad3f9d87","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (166, 1, '{"salt":"47259c7473a55815f7c0c18599c8c0a3","payload":{"booking":{"amount":"13.13","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","nth":0,"side":"debit"},"entry":"20270106-c61f-4155-106a-dc99bc409d70","requests":[{"amount":"13.00 GBP","id":"4dcdfd7f-927e-41b4-a15c-710d7f3d74f7"}]}}');
INSERT INTO countersign.contents VALUES (170, 1, '{"salt":"9603c1eae43e8385344f38bf08360e70","payload":{"findings":[{"booking":{"amount":"99.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","nth":0,"side":"debit"},"id":"20270107-7b4f-b559-6df6-47f64255a4e0"}],"strike":[{"booking":{"amount":"12.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","nth":0,"side":"debit"},"id":"20270101-2dfe-4856-bf98-ce03bf8940ba"}]},"reason":"the bank''s error"}');
INSERT INTO countersign.contents VALUES (175, 1, '{"salt":"5d651594809633c1e8be95bdfa71818a","payload":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}');
INSERT INTO countersign.contents VALUES (155, 1, '{"erased":177}');
INSERT INTO countersign.contents VALUES (178, 1, '{"salt":"21c9ad7664c9a13a30abd0fef5f36473","payload":{"request":"4dcdfd7f-927e-41b4-a15c-710d7f3d74f7"}}');
INSERT INTO countersign.contents VALUES (154, 1, '{"erased":181}');
INSERT INTO countersign.contents VALUES (183, 1, '{"salt":"977ca2c637eebd98d00309af366be093","payee":"The Choir","payee_salt":"261073ce8bd8bf7d82187e90ba30bd6e","account":"5555","account_salt":"c780784c6cd0d1a2a7e77dde05c156ae","salts":["3bbc47a4d1258696b102396939a2af35"]}');
INSERT INTO countersign.contents VALUES (187, 1, '{"salt":"70e1ee858f7f663984498cde6c736a2f","payload":{"backtest":{"compared_with":3,"events":187,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account ach: 021000021 12345678 of Us, in USD, by nacha files"},{"others":0,"principals":["payer"],"what":"paying from the account new_sepa: DE89370400440532013000 of Us, in EUR, by pain.001.001.09 files"},{"others":0,"principals":["payer"],"what":"paying from the account old_sepa: NL91ABNA0417164300 of Us, in EUR, by pain.001.001.03 files"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":26,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n","diff":"--- in force\n+++ proposed\n@@ -80,3 +80,18 @@\n currency = ''GBP''\n holder = ''Us''\n account = ''11111111''\n+[accounts.new_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''DE89370400440532013000''\n+format = ''pain.001.001.09''\n+[accounts.old_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''NL91ABNA0417164300''\n+format = ''pain.001.001.03''\n+[accounts.ach]\n+currency = ''USD''\n+holder = ''Us''\n+account = ''021000021 12345678''\n+format = ''nacha''\n","replaces":3}}');
INSERT INTO countersign.contents VALUES (206, 1, '{"salt":"f5fd2a505cd124d4025422bb16bb1dbf","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (208, 1, '{"salt":"71fb2d81628f3628e1c81b8615f2d2da","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');
INSERT INTO countersign.contents VALUES (190, 1, '{"salt":"b0cc564fe66310279da8ca3e9e8206e7","payee":"Müller & Söhne EUR","payee_salt":"d60efda9e7d83624c38da0ab813348f6","account":"FR1420041010050500013M02606","account_salt":"450aad6e4362f0b2707d11445ab5e35d","reference":"new_sepa","reference_salt":"63822162540cb2381209b3ad6a87130d","salts":["76699da52b3be789426613e60403d126","7b8b5e34eeffafb9ca3faf65ae6f5563"]}');
INSERT INTO countersign.contents VALUES (193, 1, '{"salt":"a0e63f064a5359ea8f06e47dc8b8c7db","payee":"Müller & Söhne EUR","payee_salt":"d60efda9e7d83624c38da0ab813348f6","account":"FR1420041010050500013M02606","account_salt":"450aad6e4362f0b2707d11445ab5e35d","reference":"old_sepa","reference_salt":"cb4375582e6d4f347be7f48a0bf6b33d","salts":["76699da52b3be789426613e60403d126","3c235c5b32c42723f49a29f1d2e0b755"]}');
INSERT INTO countersign.contents VALUES (205, 1, '{"salt":"9cafc2b0a85143dd5a9b335cd8ad79b8","payee":"ACME Ltd","payee_salt":"61347291a1b46f988128ecaac681ff6b","salts":["df6be4f4d5c95ed138760b0e75227b7b"]}');


--
-- Data for Name: cosigned; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.cosigned VALUES ('2027-01-02 12:00:00+00', 211, 1, 'countersign/main/14b540fae007477fa0512d078c67a156
211
AauPpkYvkykt7Vnb+AVDHM9plzWbmREs+vyZ2eruPmo=

— countersign/main/14b540fae007477fa0512d078c67a156 xNnHCYt0QndG1WCX9e7mD6/KI+a1OMEDR/QccqLBjUvZ54pGgpiSoGeE2eVXor5h5Qhj64y92htXSjlg64Ripfn1yQ8=
— countersign/witness/775400ce0a3e41b8 Zr1gdQAAAABrOOinCx5ugmtbUQDcpoNJ/gf7LacjAx2DboxjI+zZdOaKE1vl3vEN3kUAzu4FxINg3HH+R3KEDn61fPiDQ9s4rk8dCA==
');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":2,"rules":2,"position":0,"stream":"ledger","version":1,"at":"2027-01-02T12:08:02.367364Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/14b540fae007477fa0512d078c67a156","verifier_key":"countersign/main/14b540fae007477fa0512d078c67a156+20d3b13b+AfqtU0q30zDCfUTUaDLSbtegx4ibFiv0zYtrCeJwqTX1","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}},"credentials":{"04a7157736920757":"ana","1f1d1b60c1cb2c36":"cho","40d884d14efe0687":"eva","4826c626d42a5edd":"ben","4e49549160eece4d":"zed","9bdeb48bbf8bff3a":"payer","c4ed50fa8509694d":"dev","d9c0c221df519874":"bot"}},"content":"7ba17115b0a7fd3252ae213abe1d7e078e13688052ee04c65117d5c2ac476b0c"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:4f9857a6-f145-494b-a5b4-78b42eedc60b', '{"format":2,"rules":2,"position":1,"stream":"request:4f9857a6-f145-494b-a5b4-78b42eedc60b","version":1,"at":"2027-01-02T12:08:02.653368Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"180592b86d49420b86a0356bdbd87583921ef31655c80002f5c318c3f0118273","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"30191b191a6093bb5a2ba4f715740ce340dd2a47c8d9632dbf18e0be45b065d0"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:4f9857a6-f145-494b-a5b4-78b42eedc60b', '{"format":2,"rules":2,"position":2,"stream":"request:4f9857a6-f145-494b-a5b4-78b42eedc60b","version":2,"at":"2027-01-02T12:08:02.667493Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"180592b86d49420b86a0356bdbd87583921ef31655c80002f5c318c3f0118273","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":2,"rules":2,"position":3,"stream":"ledger","version":2,"at":"2027-01-02T12:08:02.689114Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/14b540fae007477fa0512d078c67a156+20d3b13b+AfqtU0q30zDCfUTUaDLSbtegx4ibFiv0zYtrCeJwqTX1","verifier_key":"countersign/main/14b540fae007477fa0512d078c67a156+c4d9c709+AduG6lrIGBnMSJJnEUP5NJaaxjMqjIPUxqnXRoBZwTvc","signature":"INOxO/Gsxp9M1z7gZu0RC8waJfqdmWxI13MSsGXeSCNwzkpehOvHWeDmYn4cDJWuMWENqi6jaZTeqV3AnfKYPkW8XQY="},"content":"dec813aacf11ae8ed0a257afe6710f50284ec8e61a815b08de2a6e71e1ea98f0"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":2,"rules":2,"position":4,"stream":"ledger","version":3,"at":"2027-01-02T12:08:02.714117Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"ffb10ec84a367fc73605537fc0ee68cc0c12ede181b65d15304a63f4160e622e"}},"content":"6d5472625815d606ab21f519527954abc5d6e225eb7e4b045b810d93715042f3"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:4f9857a6-f145-494b-a5b4-78b42eedc60b', '{"format":2,"rules":2,"position":5,"stream":"request:4f9857a6-f145-494b-a5b4-78b42eedc60b","version":3,"at":"2027-01-02T12:08:02.725266Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":2,"rules":2,"position":6,"stream":"ledger","version":4,"at":"2027-01-02T12:08:02.744162Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"6a8d3791e6310db7c62a7fc385a3462360c92acbfdf87392c9733eb23a671d23"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:4f9857a6-f145-494b-a5b4-78b42eedc60b', '{"format":2,"rules":2,"position":7,"stream":"request:4f9857a6-f145-494b-a5b4-78b42eedc60b","version":4,"at":"2027-01-02T12:08:02.950261Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"d18def5ac8baeb3cd5a7ab12a5592d1ccf05c18df9870dadad93f411474dd4e4","idempotency":{"key":"call-0","fingerprint":"039cf4c35ea218c68c67bec0b9ac63d3"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:7312d51a-49c0-41ab-8ef1-253ebb001976', '{"format":2,"rules":2,"position":8,"stream":"request:7312d51a-49c0-41ab-8ef1-253ebb001976","version":1,"at":"2027-01-02T12:08:02.970628Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"2d8c46596a6621524bef993f97f505afede0c0d7ee322a5e011738cfe5810306","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"b7c2d49b00d1bb1fe91b4cb0ed9d443b0f242151eafa1fe7efd211a81941497e","idempotency":{"key":"call-1","fingerprint":"d3a2dce579eca08735131c29503397e2"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:7312d51a-49c0-41ab-8ef1-253ebb001976', '{"format":2,"rules":2,"position":9,"stream":"request:7312d51a-49c0-41ab-8ef1-253ebb001976","version":2,"at":"2027-01-02T12:08:02.983925Z","actor":"cho","credential":"1f1d1b60c1cb2c36","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"2d8c46596a6621524bef993f97f505afede0c0d7ee322a5e011738cfe5810306","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"746604b0de4c308ff29b2dc3a70cce20"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":2,"rules":2,"position":10,"stream":"ledger","version":5,"at":"2027-01-02T12:08:02.983925Z","actor":null,"type":"unfrozen","data":{"request":"7312d51a-49c0-41ab-8ef1-253ebb001976"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":2,"rules":2,"position":11,"stream":"ledger","version":6,"at":"2027-01-02T12:08:03.000333Z","actor":"ben","credential":"4826c626d42a5edd","type":"frozen","data":{},"content":"ae8cb50c2f27af1bc4534088d622da899c51366af9fa57444a2ed22c1076ad03","idempotency":{"key":"call-3","fingerprint":"6f937b294414b4fdd8fce45400c3b48d"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":2,"rules":2,"position":12,"stream":"ledger","version":7,"at":"2027-01-02T12:08:03.015138Z","actor":"ben","credential":"4826c626d42a5edd","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"7fa8ab2fb63657790d03e23cfe2fd1dc"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:879aa027-4d08-462d-9a91-c0dbea6bd5d1', '{"format":2,"rules":2,"position":13,"stream":"request:879aa027-4d08-462d-9a91-c0dbea6bd5d1","version":1,"at":"2027-01-02T12:08:03.032456Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"e1b10c2a20d40d18d1861a64986e3c57931587147053cfeab21e9569d7d7a60e","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"98737da875115640b86e349fee6812253f067f76c335a8302af683745d165c49","idempotency":{"key":"call-5","fingerprint":"37b93a40ab524ae3916c58f2bdb7e670"}}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:879aa027-4d08-462d-9a91-c0dbea6bd5d1', '{"format":2,"rules":2,"position":14,"stream":"request:879aa027-4d08-462d-9a91-c0dbea6bd5d1","version":2,"at":"2027-01-02T12:08:03.045860Z","actor":"cho","credential":"1f1d1b60c1cb2c36","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e1b10c2a20d40d18d1861a64986e3c57931587147053cfeab21e9569d7d7a60e","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"46e56834efbb1cf75c247e660ca0c758"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":2,"rules":2,"position":15,"stream":"ledger","version":8,"at":"2027-01-02T12:08:03.045860Z","actor":null,"type":"reinstated","data":{"request":"879aa027-4d08-462d-9a91-c0dbea6bd5d1","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":2,"rules":2,"position":16,"stream":"ledger","version":9,"at":"2027-01-02T12:08:03.070905Z","actor":"ben","credential":"4826c626d42a5edd","type":"token_revoked","data":{"credential":"c4ed50fa8509694d"},"idempotency":{"key":"call-7","fingerprint":"c51eeb3c869ee72dcc87857d5834bb82"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:cc903015-3ba5-459c-93a6-8316fef10d75', '{"format":2,"rules":2,"position":17,"stream":"request:cc903015-3ba5-459c-93a6-8316fef10d75","version":1,"at":"2027-01-02T12:08:03.084898Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"160733088ccdfc9b0cbdba76d8a547f8b18430a46c25097616d1dc33f4beb6b0","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"a16cd6abf3a8cc8889cd26abe5b3dfe27bdaec534603d850c0ec0609974cf9fd","idempotency":{"key":"call-8","fingerprint":"e016608b6b91827e4993fdc290b2347a"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:cc903015-3ba5-459c-93a6-8316fef10d75', '{"format":2,"rules":2,"position":18,"stream":"request:cc903015-3ba5-459c-93a6-8316fef10d75","version":2,"at":"2027-01-02T12:08:03.095722Z","actor":"cho","credential":"1f1d1b60c1cb2c36","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"160733088ccdfc9b0cbdba76d8a547f8b18430a46c25097616d1dc33f4beb6b0","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"112fb3ae01a23f4b64012a6e7c91ef03"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":2,"rules":2,"position":19,"stream":"ledger","version":10,"at":"2027-01-02T12:08:03.095722Z","actor":null,"type":"enrolment_granted","data":{"request":"cc903015-3ba5-459c-93a6-8316fef10d75","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":2,"rules":2,"position":20,"stream":"ledger","version":11,"at":"2027-01-02T12:08:03.104003Z","actor":"ben","credential":"4826c626d42a5edd","type":"enrolment_collected","data":{"request":"cc903015-3ba5-459c-93a6-8316fef10d75","credential":"675c6261375ca197"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":2,"rules":2,"position":21,"stream":"ledger","version":12,"at":"2027-01-02T12:08:03.115649Z","actor":"dev","credential":"675c6261375ca197","type":"token_rotated","data":{"credential":"621ae03919990360"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":2,"rules":2,"position":22,"stream":"ledger","version":13,"at":"2027-01-02T12:08:03.121798Z","actor":"ben","credential":"4826c626d42a5edd","type":"invited","data":{"principal":"dev","credential":"233dbbbea3eb7c7a"}}', NULL);
INSERT INTO countersign.events VALUES (23, 14, 1, 'ledger', '{"format":2,"rules":2,"position":23,"stream":"ledger","version":14,"at":"2027-01-02T12:08:03.128505Z","actor":"cho","credential":"1f1d1b60c1cb2c36","type":"invited","data":{"principal":"dev","credential":"6bbe0ed092bf1c5b"}}', NULL);
INSERT INTO countersign.events VALUES (24, 15, 1, 'ledger', '{"format":2,"rules":2,"position":24,"stream":"ledger","version":15,"at":"2027-01-02T12:08:03.141329Z","actor":"dev","credential":"233dbbbea3eb7c7a","type":"joined","data":{"other_half":"6bbe0ed092bf1c5b","credential":"50fedb1d019c3339"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:eaada5f6-a93e-4d95-a123-443e72cca766', '{"format":2,"rules":2,"position":26,"stream":"request:eaada5f6-a93e-4d95-a123-443e72cca766","version":1,"at":"2027-01-02T12:08:03.188039Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"3fd62a191e469b4f9aec25a40e3d68d3c52169ecedeefdee359afe568cdaabec","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"2d693f5e1affbc789881d25514015f715231911294cbf6b2bd525962ecf8748b","idempotency":{"key":"call-10","fingerprint":"09a4f9c2695308ec8fb0b009584ad2ca"}}', NULL);
INSERT INTO countersign.events VALUES (27, 2, 1, 'request:eaada5f6-a93e-4d95-a123-443e72cca766', '{"format":2,"rules":2,"position":27,"stream":"request:eaada5f6-a93e-4d95-a123-443e72cca766","version":2,"at":"2027-01-02T12:08:03.213952Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"3fd62a191e469b4f9aec25a40e3d68d3c52169ecedeefdee359afe568cdaabec","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"f0a47a540ca4c7f2665cd819e203049f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (28, 17, 1, 'ledger', '{"format":2,"rules":2,"position":28,"stream":"ledger","version":17,"at":"2027-01-02T12:08:03.213952Z","actor":null,"type":"unfrozen","data":{"request":"eaada5f6-a93e-4d95-a123-443e72cca766"}}', NULL);
INSERT INTO countersign.events VALUES (29, 1, 1, 'request:90ee3f13-8d89-495c-9e6c-4d70c5147c3c', '{"format":2,"rules":2,"position":29,"stream":"request:90ee3f13-8d89-495c-9e6c-4d70c5147c3c","version":1,"at":"2027-01-02T12:08:03.233134Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","labels":{"cost_centre":"gifts"},"alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"37fef55f21dc14a19441480e641a817d598b735092212430f773af36c9f04c19","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["unregistered"]}},"state":"rejected","content":"788f5c84a199a1b0a6592990bf711eda5046255d031cde2368a89507e3455b31","idempotency":{"key":"call-12","fingerprint":"84e22976db28fbcd147984237d2b427a"}}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:c2d64c82-1015-48f4-83fb-00f612e70948', '{"format":2,"rules":2,"position":30,"stream":"request:c2d64c82-1015-48f4-83fb-00f612e70948","version":1,"at":"2027-01-02T12:08:03.253259Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","labels":{"cost_centre":"it"},"alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"15617081c57468728a672ef0004313bb7fe37c513eff5a72556bd9190869acbf","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105","currency":"GBP"},{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["rejected_before","unregistered"],"rejected_before":"90ee3f13-8d89-495c-9e6c-4d70c5147c3c"}},"state":"approved","content":"a50e9d6deba2e7f60c8acde572124a576bbb0bcc7fb8b701084a08657eb0b05f","idempotency":{"key":"call-13","fingerprint":"8b0bfa37305964ce0b78071673217ee8"}}', NULL);
INSERT INTO countersign.events VALUES (25, 16, 1, 'ledger', '{"format":2,"rules":2,"position":25,"stream":"ledger","version":16,"at":"2027-01-02T12:08:03.159721Z","actor":null,"type":"recovered","data":{"credentials":{"c7733dda197e56cc":"cho"},"signature":"xNnHCcT6TZO6lAOZXOtzQCvmAAUIt8jQ/wZSIM/l5LEuF6Bc2Khd0VkxXcZG3j3fD/9BRxSY5+WI6MyTm/dFZZnO/gU="},"content":"d5cd8f737e55c4aabbdb55c0409b3b0fda0533ce9af3539ccab40e146f7709e2"}', NULL);
INSERT INTO countersign.events VALUES (40, 2, 1, 'request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', '{"format":2,"rules":2,"position":40,"stream":"request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2","version":2,"at":"2027-01-02T12:08:03.614029Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:e70f5430-bb89-46dd-8a98-d96428151d67', '{"format":2,"rules":2,"position":31,"stream":"request:e70f5430-bb89-46dd-8a98-d96428151d67","version":1,"at":"2027-01-02T12:08:03.272791Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"324828924fc6cc89fb5beaab03aa1b98221db72f5123b981e36643323c5fe4ef","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"72c2a001c161d876608f9e8a9266c74d"}}', '\xa426340d1fadd9aa12ae68f1cdd27d3dc474076e4069e96c1ba7c42c39a3b452');
INSERT INTO countersign.events VALUES (32, 2, 1, 'request:e70f5430-bb89-46dd-8a98-d96428151d67', '{"format":2,"rules":2,"position":32,"stream":"request:e70f5430-bb89-46dd-8a98-d96428151d67","version":2,"at":"2027-01-02T12:08:03.446953Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (33, 1, 1, 'request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', '{"format":2,"rules":2,"position":33,"stream":"request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2","version":1,"at":"2027-01-02T12:08:03.462661Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"5aba671dcc75901264d3e39c2e839e7262bf6a8ed9df67f3a0544a4ed5446908","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"0a124342257c8fe38cd9abf143db9c02"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a', '{"format":2,"rules":2,"position":34,"stream":"request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a","version":1,"at":"2027-01-02T12:08:03.474655Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"dcae7c151a0f8fc0364971436461860e517d745a48734d7aa0ebcce70f7f50a6","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"cb3aade8e9443d08007167fc91213208d5187ff0724f5338926e4b337a20020d","idempotency":{"key":"call-16","fingerprint":"8faa50cf900196426775cb54ef1c0aed"}}', NULL);
INSERT INTO countersign.events VALUES (35, 1, 1, 'request:3cd179a5-bd07-4ecc-a371-46308b46ec87', '{"format":2,"rules":2,"position":35,"stream":"request:3cd179a5-bd07-4ecc-a371-46308b46ec87","version":1,"at":"2027-01-02T12:08:03.490180Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"b713755f7d45c3408ffdcb5e33e94f29e32f7109a3f263f4127c192a16079635","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"9e5658639ad97deb47fe8fc99e0243ba12474349484a0eade4a8d1f10e1662c2","idempotency":{"key":"call-17","fingerprint":"457a4a65dcc32e8852d3455b66f95b74"}}', NULL);
INSERT INTO countersign.events VALUES (36, 2, 1, 'request:3cd179a5-bd07-4ecc-a371-46308b46ec87', '{"format":2,"rules":2,"position":36,"stream":"request:3cd179a5-bd07-4ecc-a371-46308b46ec87","version":2,"at":"2027-01-02T12:08:03.505638Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"b713755f7d45c3408ffdcb5e33e94f29e32f7109a3f263f4127c192a16079635","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"ad1448481f28452853b6edd48ea93790"}}', NULL);
INSERT INTO countersign.events VALUES (37, 1, 1, 'request:6c5b1646-b9be-4552-9b93-e1abbd69307d', '{"format":2,"rules":2,"position":37,"stream":"request:6c5b1646-b9be-4552-9b93-e1abbd69307d","version":1,"at":"2027-01-02T12:08:03.560386Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}},"digest":"ccf1c0af9e6239c00e5fc9d3c8e3e53da1ae882fe81b39f0a1f89f221adde951","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"baadc62a4fd0ba47059f919cec5d6592141a2962b76e31a031f82013699bac33","idempotency":{"key":"call-19","fingerprint":"15f0a7f689271ac79f67643975515201"}}', NULL);
INSERT INTO countersign.events VALUES (38, 2, 1, 'request:6c5b1646-b9be-4552-9b93-e1abbd69307d', '{"format":2,"rules":2,"position":38,"stream":"request:6c5b1646-b9be-4552-9b93-e1abbd69307d","version":2,"at":"2027-01-02T12:08:03.576647Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ccf1c0af9e6239c00e5fc9d3c8e3e53da1ae882fe81b39f0a1f89f221adde951","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"bef96d5623817f625c4b7d0a41b5ca9b"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (39, 18, 1, 'ledger', '{"format":2,"rules":2,"position":39,"stream":"ledger","version":18,"at":"2027-01-02T12:08:03.576647Z","actor":null,"type":"controls_changed","data":{"request":"6c5b1646-b9be-4552-9b93-e1abbd69307d","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}', NULL);
INSERT INTO countersign.events VALUES (41, 3, 1, 'request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', '{"format":2,"rules":2,"position":41,"stream":"request:ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2","version":3,"at":"2027-01-02T12:08:03.640197Z","actor":"dev","credential":"50fedb1d019c3339","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"2094a5059885ef2b7de7b160a10058420a9113a7cc7efbe42ecae27b15a5a731","idempotency":{"key":"call-21","fingerprint":"c65c04cd654da0c6f89bf310578046ee"}}', NULL);
INSERT INTO countersign.events VALUES (172, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:172', '{"format":2,"rules":2,"position":172,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:172","version":1,"at":"2027-01-02T12:08:06.918609Z","actor":null,"type":"finding_cleared","data":{"request":"4b2a59e2-99af-4377-bd32-402275c4f204"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (42, 2, 1, 'request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a', '{"format":2,"rules":2,"position":42,"stream":"request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a","version":2,"at":"2027-01-02T12:08:03.657446Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"dcae7c151a0f8fc0364971436461860e517d745a48734d7aa0ebcce70f7f50a6","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"a170de057014ce07c62c60b822717ff7"}}', NULL);
INSERT INTO countersign.events VALUES (43, 3, 1, 'request:3cd179a5-bd07-4ecc-a371-46308b46ec87', '{"format":2,"rules":2,"position":43,"stream":"request:3cd179a5-bd07-4ecc-a371-46308b46ec87","version":3,"at":"2027-01-02T12:08:03.672837Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":2},"type":"claimed","data":{"attempt":"d08720e0-bab0-40aa-bb7a-06e7db12e5e2","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"e8f7c313d9098964011e51b0d7db20fc"}}', NULL);
INSERT INTO countersign.events VALUES (44, 4, 1, 'request:3cd179a5-bd07-4ecc-a371-46308b46ec87', '{"format":2,"rules":2,"position":44,"stream":"request:3cd179a5-bd07-4ecc-a371-46308b46ec87","version":4,"at":"2027-01-02T12:08:03.692903Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":3},"type":"failed","data":{"attempt":"d08720e0-bab0-40aa-bb7a-06e7db12e5e2","outcome":"terminal","code":"bank_down"},"state":"failed","content":"ce7a0e977a88857ba7f7e9c6cc667e6d81ace6de708dfe4723cf06fd51157692","idempotency":{"key":"call-24","fingerprint":"fce31335a6044a2cd7feb81b490f7a4d"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a', '{"format":2,"rules":2,"position":45,"stream":"request:8b987674-35be-4e5d-a7ec-c1ecaf27f28a","version":3,"at":"2027-01-02T12:08:03.707498Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"0cab0c391624bdc020c07ef5c3e9c4cd"}}', NULL);
INSERT INTO countersign.events VALUES (46, 1, 1, 'request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '{"format":2,"rules":2,"position":46,"stream":"request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","version":1,"at":"2027-01-02T12:08:03.719072Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"993ea8c45958d7e91ed3bf0c27bafc95","account":"bde0c19a5e8da6565c5c3f68664107fd","reference":"990ae6b35d4457cdd85a5890207a09e1","row":"5e2fef83421efce9bc027a4918fe1809","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"ad3b13d5c2be6a752c57c24871be6a69"}},"digest":"5ce34ffc7155147853366a0f2e498318609c21d1b681121f22dbf51671200062","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"acb5f323a47eb1e17ca1e3a0168440b75224f405b297aae3734a9730c8d62fc0","idempotency":{"key":"call-26","fingerprint":"29d8329b3b65b2cd29fc101b12f41ed0"}}', NULL);
INSERT INTO countersign.events VALUES (47, 2, 1, 'request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '{"format":2,"rules":2,"position":47,"stream":"request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","version":2,"at":"2027-01-02T12:08:03.738193Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"993ea8c45958d7e91ed3bf0c27bafc95","account":"bde0c19a5e8da6565c5c3f68664107fd","reference":"990ae6b35d4457cdd85a5890207a09e1","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"ad3b13d5c2be6a752c57c24871be6a69"}},"digest":"dfdebe417d30db87fbcf3f27b370a756133f530207e9b920a9b0c30f8a7183ce","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"f42e8b2ed2848ba44ed2d8e80a487ca6d484b3fbd7f1f611e79975773d906444","idempotency":{"key":"call-27","fingerprint":"5b786fb88d722a1130ba069e211be9fa"}}', NULL);
INSERT INTO countersign.events VALUES (48, 3, 1, 'request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '{"format":2,"rules":2,"position":48,"stream":"request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","version":3,"at":"2027-01-02T12:08:03.757382Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"dfdebe417d30db87fbcf3f27b370a756133f530207e9b920a9b0c30f8a7183ce","reasoned":true},"state":"approved","content":"add0eccd475aec8221a961c4c9d683ae09ecc52befd58a333912c850ed8e1efd","idempotency":{"key":"call-28","fingerprint":"45eae4c6c7622c012e54d3d8c8590b94"}}', NULL);
INSERT INTO countersign.events VALUES (49, 4, 1, 'request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '{"format":2,"rules":2,"position":49,"stream":"request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","version":4,"at":"2027-01-02T12:08:03.767320Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":3},"type":"claimed","data":{"attempt":"7621f841-6c97-4d8e-af01-b9873a94948f","digest":"dfdebe417d30db87fbcf3f27b370a756133f530207e9b920a9b0c30f8a7183ce","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"d38308a6e0c11fd4af9eb48cb9d73e16"}}', NULL);
INSERT INTO countersign.events VALUES (50, 5, 1, 'request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '{"format":2,"rules":2,"position":50,"stream":"request:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","version":5,"at":"2027-01-02T12:08:03.778553Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":4},"type":"completed","data":{"attempt":"7621f841-6c97-4d8e-af01-b9873a94948f"},"state":"done","content":"877dcb8b5b6d2767386fc1aa018f21276f38cd6c4d0d34e2f6da5bb0663ac5dd","idempotency":{"key":"call-30","fingerprint":"e864fd4d75175484a7edbbde2035c062"}}', NULL);
INSERT INTO countersign.events VALUES (51, 1, 1, 'record:51', '{"format":2,"rules":2,"position":51,"stream":"record:51","version":1,"at":"2027-01-02T12:08:03.792605Z","actor":"ben","credential":"4826c626d42a5edd","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"d065bd8afd810d8e5d4b9f0c8d264036410f85d55d3eb73222617e7b9df97f24","idempotency":{"key":"call-31","fingerprint":"cba5ee988d7cfb5db6d55b36e6eab56a"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'record:52', '{"format":2,"rules":2,"position":52,"stream":"record:52","version":1,"at":"2027-01-02T12:08:03.804219Z","actor":"ana","credential":"04a7157736920757","type":"recorded","data":{"profile":{"kind":"list","name":"books"}},"content":"7d3799747c25ebd5cef4f9d41418bd96caa3fdf65fcee2c55a49c83567eb8d01","idempotency":{"key":"call-32","fingerprint":"bd6d8a9fd0c62e92d2317be80ddd7b8b"}}', NULL);
INSERT INTO countersign.events VALUES (173, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173', '{"format":2,"rules":2,"position":173,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173","version":1,"at":"2027-01-02T12:08:06.918609Z","actor":null,"type":"entry_struck","data":{"request":"4b2a59e2-99af-4377-bd32-402275c4f204"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (53, 1, 1, 'request:a48908fa-5d74-4ebf-b42b-fc975ed36c02', '{"format":2,"rules":2,"position":53,"stream":"request:a48908fa-5d74-4ebf-b42b-fc975ed36c02","version":1,"at":"2027-01-02T12:08:03.819552Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"993ea8c45958d7e91ed3bf0c27bafc95","reference":"990ae6b35d4457cdd85a5890207a09e1","alike":{"reference":"ad3b13d5c2be6a752c57c24871be6a69"}},"digest":"73c43f655e34b4a234c3c385cf4d074c78ea9b25bc0f69dfe95252c7b5a60e06","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000","currency":"GBP"}],"warnings":[{"kind":"duplicate","request_id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a"}],"flags":["unregistered"]}},"state":"pending","content":"2ebdf8777a21cebb07b7bab8b7abce1628b366cd4bc31012e52ee3197fc99aed","idempotency":{"key":"call-33","fingerprint":"e5b8b4d51eaa3cd3e9a3de3c91189e80"}}', NULL);
INSERT INTO countersign.events VALUES (54, 1, 1, 'refusal:a48908fa-5d74-4ebf-b42b-fc975ed36c02:54', '{"format":2,"rules":2,"position":54,"stream":"refusal:a48908fa-5d74-4ebf-b42b-fc975ed36c02:54","version":1,"at":"2027-01-02T12:08:03.844943Z","actor":"ana","credential":"04a7157736920757","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"a48908fa-5d74-4ebf-b42b-fc975ed36c02","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"3a7772ffc4b74e451762f99e2b1dc57da5456ea0c0562a6924af8fe44697f030"}', NULL);
INSERT INTO countersign.events VALUES (55, 2, 1, 'request:a48908fa-5d74-4ebf-b42b-fc975ed36c02', '{"format":2,"rules":2,"position":55,"stream":"request:a48908fa-5d74-4ebf-b42b-fc975ed36c02","version":2,"at":"2027-01-02T12:08:03.860172Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"294d25718a05893b05696a014cb43f3f922a69cc8abbea581c47ce1638b32af1","idempotency":{"key":"call-34","fingerprint":"89632d19bcbc44089b75992575c4b6bf"}}', NULL);
INSERT INTO countersign.events VALUES (56, 1, 1, 'request:3fb47a23-db21-4f89-a9dc-ab27727e290c', '{"format":2,"rules":2,"position":56,"stream":"request:3fb47a23-db21-4f89-a9dc-ab27727e290c","version":1,"at":"2027-01-02T12:08:03.886276Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"a48908fa-5d74-4ebf-b42b-fc975ed36c02"}}},"digest":"0e0ac9e16c920e685eee47fc42624316b03cd0402c348a043b47d6ef0bc14eb4","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"d84eb9700375157f1f96b8c7c3a5408afe7536661df891c1db2a1a634898b52d","idempotency":{"key":"call-35","fingerprint":"64878f95e1eb979349b0913707cd332d"}}', NULL);
INSERT INTO countersign.events VALUES (57, 2, 1, 'request:3fb47a23-db21-4f89-a9dc-ab27727e290c', '{"format":2,"rules":2,"position":57,"stream":"request:3fb47a23-db21-4f89-a9dc-ab27727e290c","version":2,"at":"2027-01-02T12:08:03.900423Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"0e0ac9e16c920e685eee47fc42624316b03cd0402c348a043b47d6ef0bc14eb4","reasoned":false},"state":"done","idempotency":{"key":"call-36","fingerprint":"33196c0175f0f1a36cc78057676c1abc"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (58, 3, 1, 'request:a48908fa-5d74-4ebf-b42b-fc975ed36c02', '{"format":2,"rules":2,"position":58,"stream":"request:a48908fa-5d74-4ebf-b42b-fc975ed36c02","version":3,"at":"2027-01-02T12:08:03.900423Z","actor":null,"type":"erased","data":{"request":"3fb47a23-db21-4f89-a9dc-ab27727e290c"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:65', '{"format":2,"rules":2,"position":65,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:65","version":1,"at":"2027-01-02T12:08:03.989169Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:66', '{"format":2,"rules":2,"position":66,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:66","version":1,"at":"2027-01-02T12:08:04.000133Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:67', '{"format":2,"rules":2,"position":67,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:67","version":1,"at":"2027-01-02T12:08:04.009948Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"a1458f47af809e122ad9063403f772a78f7c2965936e097e48310750789584e7"}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:68', '{"format":2,"rules":2,"position":68,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:68","version":1,"at":"2027-01-02T12:08:04.020260Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"claim":{"attempt":"dfc11108-7147-402d-a404-3fd94c91a70d","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:69', '{"format":2,"rules":2,"position":69,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:69","version":1,"at":"2027-01-02T12:08:04.032542Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"complete":{"attempt":"7621f841-6c97-4d8e-af01-b9873a94948f"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:70', '{"format":2,"rules":2,"position":70,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:70","version":1,"at":"2027-01-02T12:08:04.042744Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"fail":{"attempt":"7621f841-6c97-4d8e-af01-b9873a94948f","outcome":"unknown","code":"bank_down"}}}}},"content":"42a388041ee1d454a29d2b6dba574bb8023f4d9b94246af5ebcae502a34bf85d"}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:71', '{"format":2,"rules":2,"position":71,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:71","version":1,"at":"2027-01-02T12:08:04.052473Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"644634989e9d2ccd18b0a5ee69310f717048cb498aba331ae38d865976695e6b"}', NULL);
INSERT INTO countersign.events VALUES (72, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:72', '{"format":2,"rules":2,"position":72,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:72","version":1,"at":"2027-01-02T12:08:04.061311Z","actor":"cho","credential":"c7733dda197e56cc","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'request:8df83dda-477a-4683-ad29-6d4fbab73f74', '{"format":2,"rules":2,"position":59,"stream":"request:8df83dda-477a-4683-ad29-6d4fbab73f74","version":1,"at":"2027-01-02T12:08:03.915475Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"993ea8c45958d7e91ed3bf0c27bafc95","reference":"990ae6b35d4457cdd85a5890207a09e1","follows":"a48908fa-5d74-4ebf-b42b-fc975ed36c02","alike":{"reference":"ad3b13d5c2be6a752c57c24871be6a69"}},"digest":"cc3c21a72daa474c5f9ba3b11e0ecbbea2b20659375417201de5ad2eada45c0f","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001","currency":"GBP"}],"warnings":[{"kind":"amount_changed","request_id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a"}],"flags":["rejected_before","unregistered"],"rejected_before":"a48908fa-5d74-4ebf-b42b-fc975ed36c02"}},"state":"pending","content":"815800af320f90d41b72c76e963b0c15ce6b2198c9cabb7a3c75cb423827880f","idempotency":{"key":"call-37","fingerprint":"34586037d5430d63e611649efc2e181b"}}', NULL);
INSERT INTO countersign.events VALUES (60, 2, 1, 'request:8df83dda-477a-4683-ad29-6d4fbab73f74', '{"format":2,"rules":2,"position":60,"stream":"request:8df83dda-477a-4683-ad29-6d4fbab73f74","version":2,"at":"2027-01-02T12:08:03.933691Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-38","fingerprint":"5de941dfab73e273b3fee70be45e9df5"}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'request:ede5f604-db57-436a-81d0-0ae24c45ca82', '{"format":2,"rules":2,"position":61,"stream":"request:ede5f604-db57-436a-81d0-0ae24c45ca82","version":1,"at":"2027-01-02T12:08:03.947034Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"993ea8c45958d7e91ed3bf0c27bafc95","account":"b014f2804c118c2cef08dd0940150983"},"digest":"2fad01b70d6d9993b02c0958ffc2839541f7cdd5a422f3365636ce654a524f70","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a"}],"flags":["unregistered"]}},"state":"pending","content":"ef30d51167be82545ba8ce402310e4a8fe32d8b8745735c7f4531302410166c1","idempotency":{"key":"call-39","fingerprint":"13a0ad0ea2858b158dfe82c29868ffca"}}', NULL);
INSERT INTO countersign.events VALUES (62, 2, 1, 'request:ede5f604-db57-436a-81d0-0ae24c45ca82', '{"format":2,"rules":2,"position":62,"stream":"request:ede5f604-db57-436a-81d0-0ae24c45ca82","version":2,"at":"2027-01-02T12:08:03.958808Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-40","fingerprint":"69eeea857683064774cb1ac5d5f01ee7"}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:63', '{"format":2,"rules":2,"position":63,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:63","version":1,"at":"2027-01-02T12:08:03.968097Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', '\xc3e8a9bc00592b428071877208e5a83dd9c5104a8755aa1744c6d79e026d4810737b61abb79c7c4ce702c6cf718acbf4b37bc785250c159a0b390c8a22c54402');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:64', '{"format":2,"rules":2,"position":64,"stream":"refusal:91846da9-9fa5-4a0d-8dc4-d2ac3685d72a:64","version":1,"at":"2027-01-02T12:08:03.976067Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"91846da9-9fa5-4a0d-8dc4-d2ac3685d72a","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (76, 2, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":76,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":2,"at":"2027-01-02T12:08:04.214618Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"03dd38197996f1f59aafb99ca905148f6f8129d1476bdb14928017793f637dbf","reasoned":false},"state":"pending","idempotency":{"key":"web:1c5bb737-d985-43bf-85f4-9c7a13d7527d.1","fingerprint":"bedd90b7000a34cfdbfa06676e88c645"}}', NULL);
INSERT INTO countersign.events VALUES (77, 1, 1, 'record:77', '{"format":2,"rules":2,"position":77,"stream":"record:77","version":1,"at":"2027-01-02T12:08:04.257493Z","actor":"ben","sign_in":"link","type":"recorded","data":{"key":{"key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAANZNYqW5cxkaJ+WK1DAaSJYBx+emu91de3n++QFWfF"}}}', NULL);
INSERT INTO countersign.events VALUES (78, 3, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":78,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":3,"at":"2027-01-02T12:08:04.267879Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"03dd38197996f1f59aafb99ca905148f6f8129d1476bdb14928017793f637dbf","reasoned":false},"state":"pending","idempotency":{"key":"call-42","fingerprint":"d8d3af7f7b987a2696ac9043e9f121b5"}}', NULL);
INSERT INTO countersign.events VALUES (79, 4, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":79,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":4,"at":"2027-01-02T12:08:04.279209Z","actor":"dev","credential":"50fedb1d019c3339","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"03dd38197996f1f59aafb99ca905148f6f8129d1476bdb14928017793f637dbf","reasoned":false},"state":"approved","idempotency":{"key":"call-43","fingerprint":"619ec8573da6484f918c243757ab83a9"}}', NULL);
INSERT INTO countersign.events VALUES (80, 5, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":80,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":5,"at":"2027-01-02T12:08:04.290151Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":4},"type":"claimed","data":{"attempt":"19549819-d229-4632-a5b6-1304eff5e325","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-44","fingerprint":"a71363ca6b8ffa3267fe97c9650cbdda"}}', NULL);
INSERT INTO countersign.events VALUES (81, 6, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":81,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":6,"at":"2027-01-02T12:08:05.483771Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (82, 7, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":82,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":7,"at":"2027-01-02T12:08:05.504780Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"9104979f42b8759008572354598219f1899601a2372e8422b319b7a9b732dc12","idempotency":{"key":"call-45","fingerprint":"eee0d7080fd63e7b00bd2940479e851d"}}', NULL);
INSERT INTO countersign.events VALUES (83, 8, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":83,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":8,"at":"2027-01-02T12:08:05.518314Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":7},"type":"claimed","data":{"attempt":"9610979f-42b6-49bb-b5bd-d30516d7e805","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-46","fingerprint":"83565453973f8e6a016c5ca92ef81192"}}', NULL);
INSERT INTO countersign.events VALUES (73, 1, 1, 'refusal:ledger:73', '{"format":2,"rules":2,"position":73,"stream":"refusal:ledger:73","version":1,"at":"2027-01-02T12:08:04.070363Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"7d117445-7238-47bd-9607-1e73b9f803f5","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"dddfdadd9f05077f5a092d5910036493"}}}},"content":"21b52da610ca022b3c46df4b54e45d762d59d24b95121d50c4ce7a9fa8ffb3cb"}', NULL);
INSERT INTO countersign.events VALUES (74, 1, 1, 'refusal:ledger:74', '{"format":2,"rules":2,"position":74,"stream":"refusal:ledger:74","version":1,"at":"2027-01-02T12:08:04.083416Z","actor":"eva","credential":"40d884d14efe0687","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (75, 1, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":75,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":1,"at":"2027-01-02T12:08:04.093610Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"52891bd771235714468ee1f909fd0777"},"digest":"03dd38197996f1f59aafb99ca905148f6f8129d1476bdb14928017793f637dbf","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","flags":["new_payee","unregistered"]}},"state":"pending","content":"127f4246ffb819869085a6525fdb04ac8e5ed6f3baba70f2cb4f225fd3dcb72a","idempotency":{"key":"call-41","fingerprint":"50424868a6f92c5e47903634235ff113"}}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:b5ef535b-486d-4757-8004-65c736c5d9cf', '{"format":2,"rules":2,"position":100,"stream":"request:b5ef535b-486d-4757-8004-65c736c5d9cf","version":1,"at":"2027-01-02T12:08:05.734564Z","actor":"bot","credential":"d9c0c221df519874","type":"submitted","data":{"terms":{"action":"run_command","session":"similar","patterns":["4b8a919b464b4ca32f975da01849c57f"],"call":{"controls":2,"parts":[{"of":"commands","similar":"7a41a5046ee5dba715dab3235b6beab1"}]}},"owner":"ana","digest":"0523b5acc1eb403eed8bab6445df3740a403ba910bd60bc95d05f230be17fe65","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"c0ef3601b2ad2104be95b73b6752b784ec806d758cae1b7f4722aa8b87dd5abb","idempotency":{"key":"call-57","fingerprint":"08af921adc2211589ca2a73004aafd89"}}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:81f1697c-3625-44e9-9f90-75b69b86f4f8', '{"format":2,"rules":2,"position":110,"stream":"request:81f1697c-3625-44e9-9f90-75b69b86f4f8","version":2,"at":"2027-01-02T12:08:05.934563Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"8aa7bb12201db438a0efd8c48c5b73a5a191c01f41213006c6157587275d73c2","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"10819e4d11f663a3ee86bdec8b6b8ddb"}}', NULL);
INSERT INTO countersign.events VALUES (111, 2, 1, 'request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65', '{"format":2,"rules":2,"position":111,"stream":"request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65","version":2,"at":"2027-01-02T12:08:05.934563Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"f15ed607333dce46036a77ac8e4db06a3c8275f2ca63e04c0b577db72848da8e","reasoned":false},"state":"approved","idempotency":{"key":"batch:39fb840fae1038772a900387c4bc023a:1","fingerprint":"bac15d4163dbac5a29f41ded8e32d55b"}}', NULL);
INSERT INTO countersign.events VALUES (112, 3, 1, 'request:81f1697c-3625-44e9-9f90-75b69b86f4f8', '{"format":2,"rules":2,"position":112,"stream":"request:81f1697c-3625-44e9-9f90-75b69b86f4f8","version":3,"at":"2027-01-02T12:08:06.032210Z","actor":"payer","type":"claimed","data":{"attempt":"90f9146c-237d-45da-880e-1676cf8d7b20","digest":null,"lease":null,"release":"R2701021F7BF3262"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (113, 3, 1, 'request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65', '{"format":2,"rules":2,"position":113,"stream":"request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65","version":3,"at":"2027-01-02T12:08:06.032210Z","actor":"payer","type":"claimed","data":{"attempt":"1fc78eda-ccfb-4849-b264-ddffe6f8d9c2","digest":null,"lease":null,"release":"R2701021F7BF3262"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (114, 1, 1, 'release:R2701021F7BF3262', '{"format":2,"rules":2,"position":114,"stream":"release:R2701021F7BF3262","version":1,"at":"2027-01-02T12:08:06.032210Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"released","data":{"id":"R2701021F7BF3262","columns":"bank_reference,payee,account,amount,currency,reference","run":"run-6aba834d04","dated":"2027-01-02T12:08:06.021596Z","serial":112,"payments":[["81f1697c-3625-44e9-9f90-75b69b86f4f8",2],["fc3acad3-2564-4761-8a84-a2cf4b1b0d65",2]],"totals":{"GBP":"4502.97"},"digests":"cb281a832cbb6084ed04ffda23e21c60d05c8beaccc6b314a5e6eefd3f86a8f8","sha256":"b941c65801387132f90f9a6e2e43aa0b4234210bdc76fac8fee4876e273224fd"},"idempotency":{"key":"release:7f8a1f16-94bdc95184a14a5dab3503a8ff9a11f2:0","fingerprint":"0b85c51802123880691854922097893b"}}', NULL);
INSERT INTO countersign.events VALUES (115, 1, 1, 'request:c130bc5a-286a-4337-9765-1c4f073ea880', '{"format":2,"rules":2,"position":115,"stream":"request:c130bc5a-286a-4337-9765-1c4f073ea880","version":1,"at":"2027-01-02T12:08:06.065240Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"ebf5f16fabae4119acd31669c98851ea","proposal":{"payee":{"names":[{"exact":"ebf5f16fabae4119acd31669c98851ea","alike":"7b813c1413cca7386c36f270d095cd9b"},{"exact":"88ea71d835651eaf532503eaa247b200"}],"accounts":[{"exact":"888ad7cce106438634058651eb325113","alike":"a8aa74246bf955588df5377293845c16"}],"address":"db2cd9c97e68dbe024f9986be325f1a3"}},"alike":{"payee":"7b813c1413cca7386c36f270d095cd9b"}},"digest":"285925b80c15e168cc5349fb51553a1f6b6251cf8d5537e48c61d55b24d9a325","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["new_payee"]}},"state":"pending","content":"a1687bdee992ab3da7ebe24670abb22bf77764fc1f22c6ff117d4551da0141c3","idempotency":{"key":"call-64","fingerprint":"d970aaec609028bf09c7e0bf2d1e6544"}}', NULL);
INSERT INTO countersign.events VALUES (116, 2, 1, 'request:c130bc5a-286a-4337-9765-1c4f073ea880', '{"format":2,"rules":2,"position":116,"stream":"request:c130bc5a-286a-4337-9765-1c4f073ea880","version":2,"at":"2027-01-02T12:08:06.081309Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"285925b80c15e168cc5349fb51553a1f6b6251cf8d5537e48c61d55b24d9a325","reasoned":false},"state":"done","idempotency":{"key":"call-65","fingerprint":"3033a50718eb4da54ab5caaee1d9e07c"}}', NULL);
INSERT INTO countersign.events VALUES (140, 1, 1, 'request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', '{"format":2,"rules":2,"position":140,"stream":"request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7","version":1,"at":"2027-01-02T12:08:06.723864Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"13.00 GBP","payee":"fb71d968ca7a58c81f490390aebc69e4","pay_from":"main","pay_on":"2020-01-01"},"digest":"1e19a30070bd33df738194c6fed9463be88da84298e8cc1796324f623fce5c85","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"b28157c472004380e5afb1428c2c8f8c79b5e164fe2472106619772055505c52","idempotency":{"key":"call-78","fingerprint":"b7ce70126f1cf30bf2cf2eea36122c3f"}}', NULL);
INSERT INTO countersign.events VALUES (84, 1, 1, 'refusal:1c5bb737-d985-43bf-85f4-9c7a13d7527d:84', '{"format":2,"rules":2,"position":84,"stream":"refusal:1c5bb737-d985-43bf-85f4-9c7a13d7527d:84","version":1,"at":"2027-01-02T12:08:05.533757Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"1c5bb737-d985-43bf-85f4-9c7a13d7527d","expected":{"read":8},"step":{"complete":{"attempt":"19549819-d229-4632-a5b6-1304eff5e325"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (85, 9, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":85,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":9,"at":"2027-01-02T12:08:05.546627Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":8},"type":"failed","data":{"attempt":"9610979f-42b6-49bb-b5bd-d30516d7e805","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"3bf56ff484740522cc1f035cb8c351f93ce74e5e5cc543e0b4b37caf56cfac2a","idempotency":{"key":"call-47","fingerprint":"5d8d66f4b18338b35ea35a5f061ee6a2"}}', NULL);
INSERT INTO countersign.events VALUES (86, 10, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":86,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":10,"at":"2027-01-02T12:08:05.558473Z","actor":null,"type":"doubted","data":{"report":84},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (87, 1, 1, 'refusal:1c5bb737-d985-43bf-85f4-9c7a13d7527d:87', '{"format":2,"rules":2,"position":87,"stream":"refusal:1c5bb737-d985-43bf-85f4-9c7a13d7527d:87","version":1,"at":"2027-01-02T12:08:05.558473Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"1c5bb737-d985-43bf-85f4-9c7a13d7527d","expected":{"read":9},"step":{"claim":{"attempt":"c89c9e19-0a3e-408e-a2c8-cdf3254d9b87","digest":null,"lease":"10m"}}}},"transition":{"request_id":"1c5bb737-d985-43bf-85f4-9c7a13d7527d","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (88, 11, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":88,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":11,"at":"2027-01-02T12:08:05.573039Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"e68966a085a9f7ba726e13e7ca730d9b9eeaeb48464955a96096caf09e7e0ae5","idempotency":{"key":"call-48","fingerprint":"df76ea07938da58a0abdaaf08a173b3a"}}', NULL);
INSERT INTO countersign.events VALUES (89, 12, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":89,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":12,"at":"2027-01-02T12:08:05.585321Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":11},"type":"claimed","data":{"attempt":"aaeae54a-ae58-41f0-aaa1-fb9e32a4eab8","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-49","fingerprint":"3f8a0dd973ec654866272d8f919e23d1"}}', NULL);
INSERT INTO countersign.events VALUES (90, 13, 1, 'request:1c5bb737-d985-43bf-85f4-9c7a13d7527d', '{"format":2,"rules":2,"position":90,"stream":"request:1c5bb737-d985-43bf-85f4-9c7a13d7527d","version":13,"at":"2027-01-02T12:08:05.601659Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":12},"type":"failed","data":{"attempt":"aaeae54a-ae58-41f0-aaa1-fb9e32a4eab8","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"af0cf3ec2feff63736b0f4637ccdaa4ab4386014fd23bb16dd3b8484ca6f2709","idempotency":{"key":"call-50","fingerprint":"adbee7124e03fe2119ef4aedae60e79e"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'request:2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', '{"format":2,"rules":2,"position":91,"stream":"request:2f7c536e-6e5f-4072-8ce6-e804e0ba2b45","version":1,"at":"2027-01-02T12:08:05.616996Z","actor":"bot","credential":"d9c0c221df519874","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["883717c640a609ea84335c5ad9d93e73"],"call":{"controls":2,"parts":[{"of":"commands","similar":"1da68f7d1aed2262b22b80bbe84575fb"}]}},"owner":"ana","digest":"d81f7846d5ac220e102466779e20e057682ea7f49b755041e2dda311ceaaaf17","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"4a645f0ce99c39ad3a8d8a5bf9848ae20dcfc5e2fe2470e601c01ec945e660c6","idempotency":{"key":"call-51","fingerprint":"4dddb11720b305417fce577f215259e0"}}', NULL);
INSERT INTO countersign.events VALUES (92, 2, 1, 'request:2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', '{"format":2,"rules":2,"position":92,"stream":"request:2f7c536e-6e5f-4072-8ce6-e804e0ba2b45","version":2,"at":"2027-01-02T12:08:05.636428Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"d81f7846d5ac220e102466779e20e057682ea7f49b755041e2dda311ceaaaf17","reasoned":false},"state":"approved","idempotency":{"key":"call-52","fingerprint":"ae88f6af827dbb70bc5668077a798b27"}}', NULL);
INSERT INTO countersign.events VALUES (93, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:93', '{"format":2,"rules":2,"position":93,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:93","version":1,"at":"2027-01-02T12:08:05.643863Z","actor":"ana","credential":"04a7157736920757","type":"granted","data":{"cover":{"session":{"request":"2f7c536e-6e5f-4072-8ce6-e804e0ba2b45"}},"keys":["e8d40a1db8ed1e6b7967fbfd1b7205a0"]},"idempotency":{"key":"grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3","fingerprint":"af861f7f8596d096ea89ae7657e171be"}}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'request:67ef6b89-00a9-4a96-9306-bb18ee72093f', '{"format":2,"rules":2,"position":94,"stream":"request:67ef6b89-00a9-4a96-9306-bb18ee72093f","version":1,"at":"2027-01-02T12:08:05.654264Z","actor":"bot","credential":"d9c0c221df519874","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["d038a587d899b23f39e6f6188fc24859"],"call":{"controls":2,"parts":[{"of":"commands","similar":"c28846817f12cfce3b70ef9e7ca10138"}]}},"owner":"ana","digest":"ad142e794e334f96358330be615921b664e8c2b25eee4926d04d3f8ad7b91866","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"06f0e88d789a5dfeb547ccb86588692e64d21e82532d1537a8d15af466f083be","idempotency":{"key":"call-53","fingerprint":"3baf9617eba7c343248ff2a25cf9bad2"}}', NULL);
INSERT INTO countersign.events VALUES (95, 2, 1, 'request:67ef6b89-00a9-4a96-9306-bb18ee72093f', '{"format":2,"rules":2,"position":95,"stream":"request:67ef6b89-00a9-4a96-9306-bb18ee72093f","version":2,"at":"2027-01-02T12:08:05.674126Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"ad142e794e334f96358330be615921b664e8c2b25eee4926d04d3f8ad7b91866","reasoned":false},"state":"approved","idempotency":{"key":"call-54","fingerprint":"4fd11237686b91ff3d9adba428c387d7"}}', '\x3b60e92bb6d58ddc7d0b86490c8594a659fced3014c8330e88fd6671fae2c2e6');
INSERT INTO countersign.events VALUES (96, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:96', '{"format":2,"rules":2,"position":96,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:96","version":1,"at":"2027-01-02T12:08:05.681568Z","actor":"ana","credential":"04a7157736920757","type":"granted","data":{"cover":{"always":{"request":"67ef6b89-00a9-4a96-9306-bb18ee72093f"}},"keys":["c27a01a4904d3640f1fa36f80a47add7"]},"idempotency":{"key":"grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3","fingerprint":"54a951b88cfb5cae144498142a40c1cd"}}', NULL);
INSERT INTO countersign.events VALUES (97, 1, 1, 'request:53d45006-fe57-4610-bf63-055fc1a4a565', '{"format":2,"rules":2,"position":97,"stream":"request:53d45006-fe57-4610-bf63-055fc1a4a565","version":1,"at":"2027-01-02T12:08:05.691838Z","actor":"bot","credential":"d9c0c221df519874","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["29dfbe31924f42ded6a7514361ede02d"],"call":{"controls":2,"parts":[{"of":"commands","similar":"8292729f74cea9680304136794bf3ab7"}]}},"owner":"ana","digest":"7e9402cbc3b5ac466172a23bcf9acd8d75940749372945012ab4f0279e4c651e","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"5a4c4a1f1bc94fa8e3c609e3260aeab86aed87e999818d4e0dc991daaa2c84d0","idempotency":{"key":"call-55","fingerprint":"3caf6b138ecbb222b058f74ed98f4867"}}', NULL);
INSERT INTO countersign.events VALUES (98, 2, 1, 'request:53d45006-fe57-4610-bf63-055fc1a4a565', '{"format":2,"rules":2,"position":98,"stream":"request:53d45006-fe57-4610-bf63-055fc1a4a565","version":2,"at":"2027-01-02T12:08:05.711181Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"7e9402cbc3b5ac466172a23bcf9acd8d75940749372945012ab4f0279e4c651e","reasoned":false},"state":"approved","idempotency":{"key":"call-56","fingerprint":"c030cce2db83718ecaa55b839b6870a9"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:99', '{"format":2,"rules":2,"position":99,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:99","version":1,"at":"2027-01-02T12:08:05.718370Z","actor":"ana","credential":"04a7157736920757","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7","fingerprint":"543156d37bcc4f8e4a388efc6d403d92"}}', NULL);
INSERT INTO countersign.events VALUES (101, 2, 1, 'request:b5ef535b-486d-4757-8004-65c736c5d9cf', '{"format":2,"rules":2,"position":101,"stream":"request:b5ef535b-486d-4757-8004-65c736c5d9cf","version":2,"at":"2027-01-02T12:08:05.753906Z","actor":"ana","credential":"04a7157736920757","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"0523b5acc1eb403eed8bab6445df3740a403ba910bd60bc95d05f230be17fe65","reasoned":false},"state":"approved","idempotency":{"key":"call-58","fingerprint":"ea2172f8d7e65399115536cfab337fa8"}}', NULL);
INSERT INTO countersign.events VALUES (102, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:102', '{"format":2,"rules":2,"position":102,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:102","version":1,"at":"2027-01-02T12:08:05.761036Z","actor":"ana","credential":"04a7157736920757","type":"granted","data":{"cover":{"similar":{"request":"b5ef535b-486d-4757-8004-65c736c5d9cf"}},"keys":["0751c422e666980363dd61437584db2c"]},"idempotency":{"key":"grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46","fingerprint":"d60074a4d8c294b1c24a58dbf5accafe"}}', NULL);
INSERT INTO countersign.events VALUES (103, 1, 1, 'request:541016a0-14c5-40ea-9275-dacef14f0f9b', '{"format":2,"rules":2,"position":103,"stream":"request:541016a0-14c5-40ea-9275-dacef14f0f9b","version":1,"at":"2027-01-02T12:08:05.772522Z","actor":"bot","credential":"d9c0c221df519874","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["883717c640a609ea84335c5ad9d93e73"],"call":{"controls":2,"parts":[{"of":"commands","similar":"1da68f7d1aed2262b22b80bbe84575fb"}]}},"owner":"ana","digest":"3e9e64ac109b5a2c0cea398c47aa0e7eeb5933870d171584c0c6065f69321308","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[93],"explicit":true}},"state":"approved","content":"5264cd7d82ab5bf650167c31d7d94146dd12253085a7bab94a59adb6c8cb4a4e","idempotency":{"key":"call-59","fingerprint":"71873a8ccddf48572e901846ad86ba67"}}', NULL);
INSERT INTO countersign.events VALUES (104, 2, 1, 'request:541016a0-14c5-40ea-9275-dacef14f0f9b', '{"format":2,"rules":2,"position":104,"stream":"request:541016a0-14c5-40ea-9275-dacef14f0f9b","version":2,"at":"2027-01-02T12:08:05.788067Z","actor":"bot","credential":"d9c0c221df519874","expected":{"read":1},"type":"claimed","data":{"attempt":"40a01abd-f2d0-4cd7-9038-330a24fd500f","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-60","fingerprint":"93f44659acb464c595825634daec187d"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:541016a0-14c5-40ea-9275-dacef14f0f9b', '{"format":2,"rules":2,"position":105,"stream":"request:541016a0-14c5-40ea-9275-dacef14f0f9b","version":3,"at":"2027-01-02T12:08:05.804190Z","actor":"bot","credential":"d9c0c221df519874","expected":{"read":2},"type":"completed","data":{"attempt":"40a01abd-f2d0-4cd7-9038-330a24fd500f"},"state":"done","idempotency":{"key":"call-61","fingerprint":"b4794cd80a18fe816567d15bedb03122"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:106', '{"format":2,"rules":2,"position":106,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:106","version":1,"at":"2027-01-02T12:08:05.817199Z","actor":"ana","credential":"04a7157736920757","type":"grant_revoked","data":{"cover":{"session":{"request":"2f7c536e-6e5f-4072-8ce6-e804e0ba2b45"}},"keys":["e8d40a1db8ed1e6b7967fbfd1b7205a0"]},"idempotency":{"key":"call-62","fingerprint":"9f403c4113daf1fcca1c8d4d790a2262"}}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:81f1697c-3625-44e9-9f90-75b69b86f4f8', '{"format":2,"rules":2,"position":107,"stream":"request:81f1697c-3625-44e9-9f90-75b69b86f4f8","version":1,"at":"2027-01-02T12:08:05.870017Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"4d2dc6348d08efb752205f054b849bea","account":"ed8db789a4b2aef3e66a616fa21034b6","reference":"9ded20433c4b4421205a88511a65c072","row":"e201947066dc0965a1ebd44e75e3ddfd","channel":"import","run":"run-6aba834d04","alike":{"payee":"30349c6694bd5b8d254c2340dbee2756","account":"c727b4e9c699a27ef5ffa5829c25b47c","reference":"c2c3911935d19156c71b2429d1f383b8"}},"digest":"8aa7bb12201db438a0efd8c48c5b73a5a191c01f41213006c6157587275d73c2","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"a188342c2558c2eb43fb5de4c0157353ff925aeab77c4a9221339a26e0389a26"}', NULL);
INSERT INTO countersign.events VALUES (108, 1, 1, 'request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65', '{"format":2,"rules":2,"position":108,"stream":"request:fc3acad3-2564-4761-8a84-a2cf4b1b0d65","version":1,"at":"2027-01-02T12:08:05.886553Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"d204466969366bacf2cb3573bcbd2f5c","account":"68e5ae75b7d4f2b1d4071285cf77dc84","reference":"3bf984f0401a39b320382521335c0916","row":"aa5103a43053d5a99673862c847602c9","channel":"import","run":"run-6aba834d04","alike":{"payee":"a82870bc965436eaec04ca0e73b135c8","account":"b6837e134887e7bb5a9141b33c56dee3","reference":"243c298831e7275bc9a97ba6070452ea"}},"digest":"f15ed607333dce46036a77ac8e4db06a3c8275f2ca63e04c0b577db72848da8e","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"597fd5d1204e5eb380be7ea94fd4889601332396779f8099bf6e8647f3e88264"}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'record:109', '{"format":2,"rules":2,"position":109,"stream":"record:109","version":1,"at":"2027-01-02T12:08:05.905080Z","actor":"ana","credential":"04a7157736920757","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"b945dd66ee1ab7ef5565cf010c2d585cac5fdc4bd4f6dce6dd574ff7ee9d49e5","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"a1508d6463174f99af785835b9fc87ac"}}', NULL);
INSERT INTO countersign.events VALUES (185, 3, 1, 'request:fcbda912-9771-4426-b99c-a97aa7bfb0c7', '{"format":2,"rules":2,"position":185,"stream":"request:fcbda912-9771-4426-b99c-a97aa7bfb0c7","version":3,"at":"2027-01-02T12:08:07.055924Z","actor":"dev","credential":"50fedb1d019c3339","expected":{"read":2},"type":"voted","data":{"seat":"cfo","digest":"42cf19d76798cb9eeaf58f212ab4e4345a447a9057a46b3ed2bd578b088f4c12","reasoned":false,"fallback_in":"fund:arts"},"state":"approved","idempotency":{"key":"call-91","fingerprint":"ea722ef2f4aa19e068b7747596ae3ad6"}}', NULL);
INSERT INTO countersign.events VALUES (186, 24, 1, 'ledger', '{"format":2,"rules":2,"position":186,"stream":"ledger","version":24,"at":"2027-01-02T12:08:07.069303Z","actor":"ben","credential":"4826c626d42a5edd","type":"delegation_ended","data":{"principal":"ben"},"idempotency":{"key":"call-92","fingerprint":"b63fa6e06254e82e48581377bb12c023"}}', NULL);
INSERT INTO countersign.events VALUES (187, 1, 1, 'request:33eea458-9619-43f6-b990-0f0ad8eaab83', '{"format":2,"rules":2,"position":187,"stream":"request:33eea458-9619-43f6-b990-0f0ad8eaab83","version":1,"at":"2027-01-02T12:08:07.157123Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":3,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"ad4b6d0e4cf394daaaf7b6324f5a838b4051c48fe841711402cf2f38c474749c","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"c7b7f38f90458ab6397c1baf21eb424cda3ea31e6ddfc015c5720ff4c6011998","idempotency":{"key":"call-93","fingerprint":"f89b135fa182e9cd9def2d1b71c475b1"}}', NULL);
INSERT INTO countersign.events VALUES (188, 2, 1, 'request:33eea458-9619-43f6-b990-0f0ad8eaab83', '{"format":2,"rules":2,"position":188,"stream":"request:33eea458-9619-43f6-b990-0f0ad8eaab83","version":2,"at":"2027-01-02T12:08:07.168064Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ad4b6d0e4cf394daaaf7b6324f5a838b4051c48fe841711402cf2f38c474749c","reasoned":false},"state":"done","idempotency":{"key":"call-94","fingerprint":"371ae2f9ba1f256ea6898c6a28cf6e0b"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (189, 25, 1, 'ledger', '{"format":2,"rules":2,"position":189,"stream":"ledger","version":25,"at":"2027-01-02T12:08:07.168064Z","actor":null,"type":"controls_changed","data":{"request":"33eea458-9619-43f6-b990-0f0ad8eaab83","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (190, 1, 1, 'request:b0017960-402a-40e3-8912-869a84f3874f', '{"format":2,"rules":2,"position":190,"stream":"request:b0017960-402a-40e3-8912-869a84f3874f","version":1,"at":"2027-01-02T12:08:07.178125Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"bc893ddd5782a2ed0a17082dd9d92739","account":"a1265931102af1c254fa0178f033ec6a","reference":"907f18bb89f18b59832ea06c76b678d6","alike":{"payee":"23aaa09270b1fa15ea388d4809b41b81","reference":"c03a81ed6ca52da66b274608943734be"},"pay_from":"new_sepa"},"digest":"3dc872e0c233ead62a586751155343c70b0c10d271f412c7d5f76f5f03b7284d","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"2548d9d6d2dde343dc2a0f2ac76b4511a5f42f67581974f34db013393b846726","idempotency":{"key":"call-95","fingerprint":"9b424194c482707a9aaf144052186430"}}', NULL);
INSERT INTO countersign.events VALUES (191, 2, 1, 'request:b0017960-402a-40e3-8912-869a84f3874f', '{"format":2,"rules":2,"position":191,"stream":"request:b0017960-402a-40e3-8912-869a84f3874f","version":2,"at":"2027-01-02T12:08:07.212010Z","actor":"payer","type":"claimed","data":{"attempt":"f5e25355-3c06-460f-8105-d351b1b1aa26","digest":null,"lease":null,"release":"R2701026BF4D692C","from":"de89370400440532013000"},"state":"executing","continued":true}', '\xea23abfba8de51310210dc4ccb1f0260f040258807a9dc497ee7dae1975fe56774e5f0622ce98aed60890a19849b4314188d8d1e67fc00850c943888b81fa252');
INSERT INTO countersign.events VALUES (192, 1, 1, 'release:R2701026BF4D692C', '{"format":2,"rules":2,"position":192,"stream":"release:R2701026BF4D692C","version":1,"at":"2027-01-02T12:08:07.212010Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"released","data":{"id":"R2701026BF4D692C","from":["new_sepa",{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"}],"dated":"2027-01-02T12:08:07.205634Z","serial":191,"payments":[["b0017960-402a-40e3-8912-869a84f3874f",1]],"totals":{"EUR":"14.50"},"digests":"06c9048e47936abbebea47a2c4d384a82d8e0cf640a9e1bd58609a0d44d1260b","sha256":"bd0cea8f3036e0dde267b4eccb6c8e99457009bb5f891fc96b1880685668298d"}}', NULL);
INSERT INTO countersign.events VALUES (204, 27, 1, 'ledger', '{"format":2,"rules":2,"position":204,"stream":"ledger","version":27,"at":"2027-01-02T12:08:07.551856Z","actor":"ben","credential":"4826c626d42a5edd","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-02T00:00:00.000000Z","signature":{"at":"2027-01-02T12:08:07.538948Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgv/r+aalKJ3k4S2AdtB0L4UqF8JVIJAh+pNvKMQoLB8UAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAzwqa6bfIQAKDXLq4vSPWSGa9xeFH18Z7Je9GNYa2uX1YetJXg+ITdxIunm8fINCqYUcCzM2YNNQDPFqT4o6MAw=="}}}', NULL);
INSERT INTO countersign.events VALUES (117, 1, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":117,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":1,"at":"2027-01-02T12:08:06.095206Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"700.00 EUR","payee":"7b813c1413cca7386c36f270d095cd9b","account":"888ad7cce106438634058651eb325113","row":"403e2ed7e643079905e7abf4446bf652","run":"june","alike":{"account":"a8aa74246bf955588df5377293845c16"},"account_from_register":true},"digest":"5da8b5d193eb14d93a2868275a442dad29d7196935353e1b7d6479bc41be4729","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"aliases":["88ea71d835651eaf532503eaa247b200"]}},"state":"pending","content":"47fbc8eab83951949a519c920b71b793292caf3841d4ea13af099928de45d4c0","idempotency":{"key":"call-66","fingerprint":"a83cff3f93af60e6d28535ed8901be49"}}', NULL);
INSERT INTO countersign.events VALUES (118, 2, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":118,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":2,"at":"2027-01-02T12:08:06.120399Z","actor":null,"type":"contested","data":{"account":"23709981c9653bce111d22283e84ac90","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"51ebc499-2e44-43da-aa35-2136ce4f6af5"}],"aliases":["88ea71d835651eaf532503eaa247b200"]}},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (119, 1, 1, 'refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:119', '{"format":2,"rules":2,"position":119,"stream":"refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:119","version":1,"at":"2027-01-02T12:08:06.120399Z","actor":"ana","credential":"04a7157736920757","type":"refused","data":{"code":"already_imported","command":{"submit":{"id":"03660290-6aa1-4e3e-ac8a-eff1b5503ab6","terms":{"action":"spend_money","amount":"700.00 EUR","payee":"7b813c1413cca7386c36f270d095cd9b","account":"23709981c9653bce111d22283e84ac90","row":"403e2ed7e643079905e7abf4446bf652","run":"june","invalid_account":true}}}},"content":"46fef08e864592ebfb04d78e1c48c1fcfad621931c0c606d44674544d4b19d34"}', NULL);
INSERT INTO countersign.events VALUES (120, 3, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":120,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":3,"at":"2027-01-02T12:08:06.140891Z","actor":"ben","credential":"4826c626d42a5edd","type":"handed_over","data":{"to":"zed"},"state":"pending","idempotency":{"key":"call-67","fingerprint":"f77667b5771476d7287f85caab811d67"}}', NULL);
INSERT INTO countersign.events VALUES (121, 1, 1, 'comment:51ebc499-2e44-43da-aa35-2136ce4f6af5:121', '{"format":2,"rules":2,"position":121,"stream":"comment:51ebc499-2e44-43da-aa35-2136ce4f6af5:121","version":1,"at":"2027-01-02T12:08:06.155424Z","actor":"ben","credential":"4826c626d42a5edd","type":"commented","data":{"clerk":"zed"},"content":"83c691514a538d880b523b4c198193669c7e788d3337451f63510f0902134a4a","idempotency":{"key":"call-68","fingerprint":"1a28b942c5a27f000b28c1d556452090"}}', NULL);
INSERT INTO countersign.events VALUES (122, 4, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":122,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":4,"at":"2027-01-02T12:08:06.167605Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":3},"type":"held","data":{},"state":"pending","content":"227f151f5f6d213326da3d4cd43dbff52e11153267a6cf909aca8496232c25f7","idempotency":{"key":"call-69","fingerprint":"720fb8c465cbcdca1a08e5bcd366f298"}}', NULL);
INSERT INTO countersign.events VALUES (123, 5, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":123,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":5,"at":"2027-01-02T12:08:06.179251Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":4},"type":"unheld","data":{"holders":["ben"]},"state":"pending","idempotency":{"key":"call-70","fingerprint":"176148c7c7408340841a897c4a100b43"}}', NULL);
INSERT INTO countersign.events VALUES (124, 1, 1, 'refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:124', '{"format":2,"rules":2,"position":124,"stream":"refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:124","version":1,"at":"2027-01-02T12:08:06.192268Z","actor":"ana","credential":"04a7157736920757","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"51ebc499-2e44-43da-aa35-2136ce4f6af5","expected":{"read":5},"step":"hold"}}},"content":"518dca250fa94e81744d7c813a563de6901a5369ac2ede907f78f60957f0a159"}', NULL);
INSERT INTO countersign.events VALUES (125, 1, 1, 'refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:125', '{"format":2,"rules":2,"position":125,"stream":"refusal:51ebc499-2e44-43da-aa35-2136ce4f6af5:125","version":1,"at":"2027-01-02T12:08:06.204740Z","actor":"cho","credential":"c7733dda197e56cc","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"51ebc499-2e44-43da-aa35-2136ce4f6af5","expected":{"read":5},"step":"unhold"}}}}', NULL);
INSERT INTO countersign.events VALUES (126, 1, 1, 'request:0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b', '{"format":2,"rules":2,"position":126,"stream":"request:0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b","version":1,"at":"2027-01-02T12:08:06.224968Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"ebf5f16fabae4119acd31669c98851ea","proposal":{"payee":{"replaces":"c130bc5a-286a-4337-9765-1c4f073ea880","names":[{"exact":"ebf5f16fabae4119acd31669c98851ea","alike":"7b813c1413cca7386c36f270d095cd9b"},{"exact":"88ea71d835651eaf532503eaa247b200"}],"accounts":[{"exact":"888ad7cce106438634058651eb325113","alike":"a8aa74246bf955588df5377293845c16"}],"address":"db2cd9c97e68dbe024f9986be325f1a3","blocked":true}},"alike":{"payee":"7b813c1413cca7386c36f270d095cd9b"}},"digest":"bdd8e0056ed7d2250e095d825e16e7c1f926810fb70c583fe2ec12ed4d48cf79","routing":{"controls":2,"rule":null,"verdict":"allow","claimed_by":null}},"state":"done","content":"c4c2c486125cb93d489c613c37ebbed8d48cf80c63b5651c0b2e38f075d188ac","idempotency":{"key":"call-71","fingerprint":"3162bf38d3e45ef961e33280343c78c1"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (127, 3, 1, 'request:c130bc5a-286a-4337-9765-1c4f073ea880', '{"format":2,"rules":2,"position":127,"stream":"request:c130bc5a-286a-4337-9765-1c4f073ea880","version":3,"at":"2027-01-02T12:08:06.224968Z","actor":null,"type":"superseded","data":{"request":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b"},"state":"done","continued":true}', '\xfcaff7c5762e9d4fc45b02f4b5bf9246fed0a687808fed677b07586785cc5c8d1c0c8e9c70116b29949b64d58fda2d0a50d3dbbb44709cc0ec736a1e10a4bfc9828360b6e8f846c0593bf04fda1328e46dc6d6b90e1b1c1c3ed29cdc95068618');
INSERT INTO countersign.events VALUES (128, 19, 1, 'ledger', '{"format":2,"rules":2,"position":128,"stream":"ledger","version":19,"at":"2027-01-02T12:08:06.224968Z","actor":null,"type":"payee_blocked","data":{"request":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b","replaces":null,"keys":["7b813c1413cca7386c36f270d095cd9b","ebf5f16fabae4119acd31669c98851ea","88ea71d835651eaf532503eaa247b200","a8aa74246bf955588df5377293845c16","888ad7cce106438634058651eb325113"]}}', NULL);
INSERT INTO countersign.events VALUES (129, 6, 1, 'request:51ebc499-2e44-43da-aa35-2136ce4f6af5', '{"format":2,"rules":2,"position":129,"stream":"request:51ebc499-2e44-43da-aa35-2136ce4f6af5","version":6,"at":"2027-01-02T12:08:06.526435Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":null,"verdict":"deny","claimed_by":null,"warnings":[{"kind":"account_changed","request_id":"51ebc499-2e44-43da-aa35-2136ce4f6af5"}],"aliases":["88ea71d835651eaf532503eaa247b200"],"denial":{"blocked":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b"}},"dropped":[]},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (130, 1, 1, 'request:0363db15-a66d-4a58-9497-c81f6830b20e', '{"format":2,"rules":2,"position":130,"stream":"request:0363db15-a66d-4a58-9497-c81f6830b20e","version":1,"at":"2027-01-02T12:08:06.574176Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"ebf5f16fabae4119acd31669c98851ea","proposal":{"payee":{"replaces":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b","names":[{"exact":"ebf5f16fabae4119acd31669c98851ea","alike":"7b813c1413cca7386c36f270d095cd9b"},{"exact":"88ea71d835651eaf532503eaa247b200"}],"accounts":[{"exact":"a4645eb26693ded90beebf0fc796d310","alike":"a07a6f23a056eebbb46ba534213e239a"}],"address":"db2cd9c97e68dbe024f9986be325f1a3"}},"alike":{"payee":"7b813c1413cca7386c36f270d095cd9b"}},"digest":"a253bfa410146c5964e12f4d35e93d7524df8900bb7e14bec711794164913a53","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["account_changed"]}},"state":"pending","content":"e19c9cf980b6ccd25a6855e067b0494bbe6eaac454d56fe7a87ddb956027dda1","idempotency":{"key":"call-72","fingerprint":"677740eae7d956735b26b4acb5f9f01b"}}', NULL);
INSERT INTO countersign.events VALUES (131, 2, 1, 'request:0363db15-a66d-4a58-9497-c81f6830b20e', '{"format":2,"rules":2,"position":131,"stream":"request:0363db15-a66d-4a58-9497-c81f6830b20e","version":2,"at":"2027-01-02T12:08:06.589535Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"a253bfa410146c5964e12f4d35e93d7524df8900bb7e14bec711794164913a53","reasoned":false},"state":"done","idempotency":{"key":"call-73","fingerprint":"ed9a7574ff04543f0305d188ceeb1efb"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (132, 2, 1, 'request:0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b', '{"format":2,"rules":2,"position":132,"stream":"request:0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b","version":2,"at":"2027-01-02T12:08:06.589535Z","actor":null,"type":"superseded","data":{"request":"0363db15-a66d-4a58-9497-c81f6830b20e"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (133, 20, 1, 'ledger', '{"format":2,"rules":2,"position":133,"stream":"ledger","version":20,"at":"2027-01-02T12:08:06.589535Z","actor":null,"type":"payee_unblocked","data":{"request":"0363db15-a66d-4a58-9497-c81f6830b20e","replaces":"0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (134, 21, 1, 'ledger', '{"format":2,"rules":2,"position":134,"stream":"ledger","version":21,"at":"2027-01-02T12:08:06.589535Z","actor":null,"type":"accounts_dropped","data":{"request":"0363db15-a66d-4a58-9497-c81f6830b20e","keys":["a8aa74246bf955588df5377293845c16"]}}', NULL);
INSERT INTO countersign.events VALUES (135, 1, 1, 'request:43493462-26cd-4c16-8e59-d96a24d0fc40', '{"format":2,"rules":2,"position":135,"stream":"request:43493462-26cd-4c16-8e59-d96a24d0fc40","version":1,"at":"2027-01-02T12:08:06.684329Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":2,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}},"digest":"1f3ea22d83e22bbeff8627b56ce59ee80af47cd732da1be0fdf3872ea6113690","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"7e5797dd871ff283d14f023f78c9510e24dab3daf204011f2290d3fe1d5b1ee9","idempotency":{"key":"call-74","fingerprint":"bdad23af98f8b754f25ef9394f772900"}}', NULL);
INSERT INTO countersign.events VALUES (136, 2, 1, 'request:43493462-26cd-4c16-8e59-d96a24d0fc40', '{"format":2,"rules":2,"position":136,"stream":"request:43493462-26cd-4c16-8e59-d96a24d0fc40","version":2,"at":"2027-01-02T12:08:06.695182Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"1f3ea22d83e22bbeff8627b56ce59ee80af47cd732da1be0fdf3872ea6113690","reasoned":false},"state":"done","idempotency":{"key":"call-75","fingerprint":"4d087560911ce679ffe0aafa40ec0290"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (137, 22, 1, 'ledger', '{"format":2,"rules":2,"position":137,"stream":"ledger","version":22,"at":"2027-01-02T12:08:06.695182Z","actor":null,"type":"controls_changed","data":{"request":"43493462-26cd-4c16-8e59-d96a24d0fc40","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}', NULL);
INSERT INTO countersign.events VALUES (138, 1, 1, 'request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', '{"format":2,"rules":2,"position":138,"stream":"request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","version":1,"at":"2027-01-02T12:08:06.704369Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"11.00 GBP","payee":"fb71d968ca7a58c81f490390aebc69e4","pay_from":"main","pay_on":"2020-01-01"},"digest":"ffd6589d77c278a3a21b776c7f8399dbdcbc7f187b5147849b2104ee220bfe69","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"c6ca1eaffa9693d669c135c3e2960d9209a208278dd912e71e0eb0bd84b04029","idempotency":{"key":"call-76","fingerprint":"c7b4fb5b4d881d971877d393147f7d8f"}}', NULL);
INSERT INTO countersign.events VALUES (139, 1, 1, 'request:624ea099-6c1b-41eb-8e26-3a15248fad60', '{"format":2,"rules":2,"position":139,"stream":"request:624ea099-6c1b-41eb-8e26-3a15248fad60","version":1,"at":"2027-01-02T12:08:06.713921Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"12.00 GBP","payee":"fb71d968ca7a58c81f490390aebc69e4","pay_from":"main","pay_on":"2020-01-01"},"digest":"7ccd915a194ecfe0736ef6d0f1614234741143eab43c45eb7aaaefd208bf7bd8","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"e00406c4a645d8b65b502def4cc01984a98ab1250a6793456df5c9ae85d7e458","idempotency":{"key":"call-77","fingerprint":"a51fe5432e79ad09b29d23402ca7cdac"}}', NULL);
INSERT INTO countersign.events VALUES (141, 2, 1, 'request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', '{"format":2,"rules":2,"position":141,"stream":"request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","version":2,"at":"2027-01-02T12:08:06.751324Z","actor":"payer","type":"claimed","data":{"attempt":"04f5d1f3-2cd8-430f-8e28-4d2f26c97a7b","digest":null,"lease":null,"release":"R2701026045BB549","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (142, 2, 1, 'request:624ea099-6c1b-41eb-8e26-3a15248fad60', '{"format":2,"rules":2,"position":142,"stream":"request:624ea099-6c1b-41eb-8e26-3a15248fad60","version":2,"at":"2027-01-02T12:08:06.751324Z","actor":"payer","type":"claimed","data":{"attempt":"31590147-7831-474f-b3a3-21f93842518b","digest":null,"lease":null,"release":"R2701026045BB549","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (143, 2, 1, 'request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', '{"format":2,"rules":2,"position":143,"stream":"request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7","version":2,"at":"2027-01-02T12:08:06.751324Z","actor":"payer","type":"claimed","data":{"attempt":"f4e5d00b-42f7-4f51-801b-55da29aa1be6","digest":null,"lease":null,"release":"R2701026045BB549","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (144, 1, 1, 'release:R2701026045BB549', '{"format":2,"rules":2,"position":144,"stream":"release:R2701026045BB549","version":1,"at":"2027-01-02T12:08:06.751324Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"released","data":{"id":"R2701026045BB549","from":["main",{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}],"dated":"2027-01-02T12:08:06.746404Z","serial":141,"payments":[["1b7e85e3-8faf-4c93-a5ae-0b23bb499de6",1],["624ea099-6c1b-41eb-8e26-3a15248fad60",1],["4dcdfd7f-927e-41b4-a15c-710d7f3d74f7",1]],"totals":{"GBP":"36.00"},"digests":"95834716c0f516bc2edf1c8da6ce031b27409fa70eba2035e2f11cc2613aef00","sha256":"a83e0fbb84197515e68348753186005a2ac673c22331c542cc3e0885f19ac1f5"}}', NULL);
INSERT INTO countersign.events VALUES (145, 1, 1, 'record:145', '{"format":2,"rules":2,"position":145,"stream":"record:145","version":1,"at":"2027-01-02T12:08:06.764109Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"downloaded","data":{"release":"R2701026045BB549"}}', NULL);
INSERT INTO countersign.events VALUES (146, 3, 1, 'request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', '{"format":2,"rules":2,"position":146,"stream":"request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","version":3,"at":"2027-01-02T12:08:06.792793Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":2},"type":"returned","data":{"attempt":"04f5d1f3-2cd8-430f-8e28-4d2f26c97a7b","code":"R02"},"state":"retryable","idempotency":{"key":"call-79","fingerprint":"89cf06b214acfee36390db14e087672a"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (147, 4, 1, 'request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', '{"format":2,"rules":2,"position":147,"stream":"request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","version":4,"at":"2027-01-02T12:08:06.792793Z","actor":null,"type":"sent_back","data":{"routing":{"controls":3,"rule":"refunds","verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (148, 1, 1, 'refusal:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6:148', '{"format":2,"rules":2,"position":148,"stream":"refusal:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6:148","version":1,"at":"2027-01-02T12:08:06.808528Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","expected":{"read":4},"step":{"return":{"attempt":"04f5d1f3-2cd8-430f-8e28-4d2f26c97a7b","code":"R02"}}}},"transition":{"request_id":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","from":"pending","to":"failed"}}}', NULL);
INSERT INTO countersign.events VALUES (149, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149', '{"format":2,"rules":2,"position":149,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"94f82794e8169762202fa262b9125c59ffdc6c2db84f6e20786147fc24d65160"}', NULL);
INSERT INTO countersign.events VALUES (150, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:150', '{"format":2,"rules":2,"position":150,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:150","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"d38ddc19000767d0d791a83dd2a470005347a61f3e5ef4322b40eba00fbee52f"}', NULL);
INSERT INTO countersign.events VALUES (151, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:151', '{"format":2,"rules":2,"position":151,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:151","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"4e079d282d7a19691cb34f062681da65e71a2ad96e44fa99bb5d6d7d50523d16"}', NULL);
INSERT INTO countersign.events VALUES (152, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:152', '{"format":2,"rules":2,"position":152,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:152","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"89cfc62712d1869c135fb1281ea77e9dc297030f6c665107be9052d715751d9b"}', NULL);
INSERT INTO countersign.events VALUES (153, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153', '{"format":2,"rules":2,"position":153,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-05","side":"debit","amount":"1.50","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"d359882795089e27c7a40e514f32e21d54d31cbd78e47c0f2ae6324f67513650"}', NULL);
INSERT INTO countersign.events VALUES (154, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:154', '{"format":2,"rules":2,"position":154,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:154","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"c89753a19a240b8edaaa333f53d963cc24458ffb6e19993ec995bedb10ff530f"}', NULL);
INSERT INTO countersign.events VALUES (155, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:155', '{"format":2,"rules":2,"position":155,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:155","version":1,"at":"2027-01-02T12:08:06.821519Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","side":"debit","amount":"99.00","nth":0},"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"},"content":"6c414a0c499556bb6b28b7194f812c00750d3abe4de65918211b8290b23c483a"}', NULL);
INSERT INTO countersign.events VALUES (156, 3, 1, 'request:624ea099-6c1b-41eb-8e26-3a15248fad60', '{"format":2,"rules":2,"position":156,"stream":"request:624ea099-6c1b-41eb-8e26-3a15248fad60","version":3,"at":"2027-01-02T12:08:06.848299Z","actor":null,"type":"booked","data":{"attempt":"31590147-7831-474f-b3a3-21f93842518b","entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","date":"2027-01-01","by":"reference"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (157, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157', '{"format":2,"rules":2,"position":157,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"attempts":[["624ea099-6c1b-41eb-8e26-3a15248fad60","31590147-7831-474f-b3a3-21f93842518b"]],"by":"reference"}}', NULL);
INSERT INTO countersign.events VALUES (158, 5, 1, 'request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', '{"format":2,"rules":2,"position":158,"stream":"request:1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","version":5,"at":"2027-01-02T12:08:06.848299Z","actor":null,"type":"return_booked","data":{"attempt":"04f5d1f3-2cd8-430f-8e28-4d2f26c97a7b","entry":"20270102-00e0-a6fd-f855-48af4809829c","date":"2027-01-02"},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (159, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:159', '{"format":2,"rules":2,"position":159,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:159","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"attempts":[["1b7e85e3-8faf-4c93-a5ae-0b23bb499de6","04f5d1f3-2cd8-430f-8e28-4d2f26c97a7b"]],"by":"reference"}}', '\xa6dc9513cfb174f9dea73ff12f6e8d5688f4c0a369a2e2d7e985a2e7889fdb36');
INSERT INTO countersign.events VALUES (160, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:160', '{"format":2,"rules":2,"position":160,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:160","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":null,"type":"entry_reversed","data":{"by":"20270104-790e-d698-1d6e-54a2f7787311"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (161, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:161', '{"format":2,"rules":2,"position":161,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:161","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_reverses","data":{"debit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"credit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0}}}', NULL);
INSERT INTO countersign.events VALUES (162, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162', '{"format":2,"rules":2,"position":162,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_excluded","data":{}}', NULL);
INSERT INTO countersign.events VALUES (163, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:163', '{"format":2,"rules":2,"position":163,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:163","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"finding_raised","data":{"kind":"paid_another_amount","requests":["4dcdfd7f-927e-41b4-a15c-710d7f3d74f7"]}}', NULL);
INSERT INTO countersign.events VALUES (164, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164', '{"format":2,"rules":2,"position":164,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"entry_disputed","data":{"statement":"1b7e85e3-8faf-4c93-a5ae-0b23bb499de6"}}', NULL);
INSERT INTO countersign.events VALUES (165, 1, 1, 'bank:20270101-b15d-ecfc-2268-437bc483a50c:165', '{"format":2,"rules":2,"position":165,"stream":"bank:20270101-b15d-ecfc-2268-437bc483a50c:165","version":1,"at":"2027-01-02T12:08:06.848299Z","actor":"ben","credential":"4826c626d42a5edd","type":"statement_loaded","data":{"book":{"account":"11111111","currency":"GBP"},"from":"2027-01-01","to":"2027-01-07","opening":"200.00","closing":"85.37","change":"-114.63","states_its_period":true,"is_whole":true,"sha256":"ffd6589d77c278a3a21b776c7f8399dbdcbc7f187b5147849b2104ee220bfe69"}}', NULL);
INSERT INTO countersign.events VALUES (166, 1, 1, 'request:aaf70925-4250-43ca-9ebc-066ad7e3be6b', '{"format":2,"rules":2,"position":166,"stream":"request:aaf70925-4250-43ca-9ebc-066ad7e3be6b","version":1,"at":"2027-01-02T12:08:06.877011Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.match","proposal":{"match":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"attempts":[["4dcdfd7f-927e-41b4-a15c-710d7f3d74f7","f4e5d00b-42f7-4f51-801b-55da29aa1be6"]],"by":"hand"}}},"digest":"0953dfde46f7567da6756699679687907bc16336021a043b99061d59a39440fb","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"2e6d881ebb4ddbeeb19693c3cc602d7e030274af257ec49b6f6ef9435d8f004f","idempotency":{"key":"call-80","fingerprint":"8f8fc0c4b0f784e3ecb54a5fd4ffa370"}}', NULL);
INSERT INTO countersign.events VALUES (167, 2, 1, 'request:aaf70925-4250-43ca-9ebc-066ad7e3be6b', '{"format":2,"rules":2,"position":167,"stream":"request:aaf70925-4250-43ca-9ebc-066ad7e3be6b","version":2,"at":"2027-01-02T12:08:06.889343Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"0953dfde46f7567da6756699679687907bc16336021a043b99061d59a39440fb","reasoned":false},"state":"done","idempotency":{"key":"call-81","fingerprint":"634b7422ec6ee8e2ccf31395fe8e314a"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (168, 3, 1, 'request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', '{"format":2,"rules":2,"position":168,"stream":"request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7","version":3,"at":"2027-01-02T12:08:06.889343Z","actor":null,"type":"booked","data":{"attempt":"f4e5d00b-42f7-4f51-801b-55da29aa1be6","entry":"20270106-c61f-4155-106a-dc99bc409d70","date":"2027-01-06","by":"hand"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (169, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:169', '{"format":2,"rules":2,"position":169,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:169","version":1,"at":"2027-01-02T12:08:06.889343Z","actor":null,"type":"entry_matched_by_hand","data":{"request":"aaf70925-4250-43ca-9ebc-066ad7e3be6b","requests":["4dcdfd7f-927e-41b4-a15c-710d7f3d74f7"]}}', NULL);
INSERT INTO countersign.events VALUES (170, 1, 1, 'request:4b2a59e2-99af-4377-bd32-402275c4f204', '{"format":2,"rules":2,"position":170,"stream":"request:4b2a59e2-99af-4377-bd32-402275c4f204","version":1,"at":"2027-01-02T12:08:06.908692Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.clear","proposal":{"clear":{"cleared":["20270107-7b4f-b559-6df6-47f64255a4e0"],"struck":["20270101-2dfe-4856-bf98-ce03bf8940ba"],"unmatched":["624ea099-6c1b-41eb-8e26-3a15248fad60"]}}},"digest":"425051721f12210013a592ec33f1b2a523edba55ac6e4ab75be6c862e0b1f323","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"cf7387116955e8b16b93916567415616e575e85adbb65bba2272c0a6a4aeff32","idempotency":{"key":"call-82","fingerprint":"1515d2fc112e1111cea403477c881b9b"}}', NULL);
INSERT INTO countersign.events VALUES (171, 2, 1, 'request:4b2a59e2-99af-4377-bd32-402275c4f204', '{"format":2,"rules":2,"position":171,"stream":"request:4b2a59e2-99af-4377-bd32-402275c4f204","version":2,"at":"2027-01-02T12:08:06.918609Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"425051721f12210013a592ec33f1b2a523edba55ac6e4ab75be6c862e0b1f323","reasoned":false},"state":"done","idempotency":{"key":"call-83","fingerprint":"4a66d242f2c9239c3da4740f7f6609d8"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (174, 4, 1, 'request:624ea099-6c1b-41eb-8e26-3a15248fad60', '{"format":2,"rules":2,"position":174,"stream":"request:624ea099-6c1b-41eb-8e26-3a15248fad60","version":4,"at":"2027-01-02T12:08:06.918609Z","actor":null,"type":"unmatched","data":{"entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","request":"4b2a59e2-99af-4377-bd32-402275c4f204"},"state":"executing"}', NULL);
INSERT INTO countersign.events VALUES (175, 1, 1, 'request:bb44e985-523d-4816-afa5-af8623e9ce63', '{"format":2,"rules":2,"position":175,"stream":"request:bb44e985-523d-4816-afa5-af8623e9ce63","version":1,"at":"2027-01-02T12:08:06.932416Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase_entry":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}},"digest":"9a9c1939ae26350d1216fccbd634604ff56aab5acd2a5deeae574b3922801a0c","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"1f3585d1a069f4832c5f9f5c16cf9bb2e537af1b8c0ecfe3f7a38855d911d141","idempotency":{"key":"call-84","fingerprint":"92107f1fe2fb12592e60a8f30778d560"}}', NULL);
INSERT INTO countersign.events VALUES (176, 2, 1, 'request:bb44e985-523d-4816-afa5-af8623e9ce63', '{"format":2,"rules":2,"position":176,"stream":"request:bb44e985-523d-4816-afa5-af8623e9ce63","version":2,"at":"2027-01-02T12:08:06.943103Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"9a9c1939ae26350d1216fccbd634604ff56aab5acd2a5deeae574b3922801a0c","reasoned":false},"state":"done","idempotency":{"key":"call-85","fingerprint":"176218bcd5a894ff8860cbe5c63e844f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (177, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:177', '{"format":2,"rules":2,"position":177,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:177","version":1,"at":"2027-01-02T12:08:06.943103Z","actor":null,"type":"erased","data":{"request":"bb44e985-523d-4816-afa5-af8623e9ce63"}}', NULL);
INSERT INTO countersign.events VALUES (178, 1, 1, 'request:b1d5d420-79c9-4be1-945b-b9873767ed41', '{"format":2,"rules":2,"position":178,"stream":"request:b1d5d420-79c9-4be1-945b-b9873767ed41","version":1,"at":"2027-01-02T12:08:06.957921Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"4dcdfd7f-927e-41b4-a15c-710d7f3d74f7"}}},"digest":"dcac73cefc8cfc096ad78efee59c638ec6426e1b644c8523f6018974cbc06f7d","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"cc2f09cbb6070cc742e33d8ae9a81ba2055f13b1cb0e3afec87ff34e412e9287","idempotency":{"key":"call-86","fingerprint":"20670ce4691c7fe384e6f92da2ab51d8"}}', NULL);
INSERT INTO countersign.events VALUES (179, 2, 1, 'request:b1d5d420-79c9-4be1-945b-b9873767ed41', '{"format":2,"rules":2,"position":179,"stream":"request:b1d5d420-79c9-4be1-945b-b9873767ed41","version":2,"at":"2027-01-02T12:08:06.966789Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"dcac73cefc8cfc096ad78efee59c638ec6426e1b644c8523f6018974cbc06f7d","reasoned":false},"state":"done","idempotency":{"key":"call-87","fingerprint":"dfa42c3ea190e652e572ecd803943f60"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (180, 4, 1, 'request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', '{"format":2,"rules":2,"position":180,"stream":"request:4dcdfd7f-927e-41b4-a15c-710d7f3d74f7","version":4,"at":"2027-01-02T12:08:06.966789Z","actor":null,"type":"erased","data":{"request":"b1d5d420-79c9-4be1-945b-b9873767ed41"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (181, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:181', '{"format":2,"rules":2,"position":181,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:181","version":1,"at":"2027-01-02T12:08:06.966789Z","actor":null,"type":"erased","data":{"request":"b1d5d420-79c9-4be1-945b-b9873767ed41"}}', NULL);
INSERT INTO countersign.events VALUES (182, 23, 1, 'ledger', '{"format":2,"rules":2,"position":182,"stream":"ledger","version":23,"at":"2027-01-02T12:08:06.988678Z","actor":"ben","credential":"4826c626d42a5edd","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-01T00:00:00.000000Z"},"idempotency":{"key":"call-88","fingerprint":"eade75471655ca8d6a7c6eb3c0d3da6f"}}', NULL);
INSERT INTO countersign.events VALUES (183, 1, 1, 'request:fcbda912-9771-4426-b99c-a97aa7bfb0c7', '{"format":2,"rules":2,"position":183,"stream":"request:fcbda912-9771-4426-b99c-a97aa7bfb0c7","version":1,"at":"2027-01-02T12:08:06.997268Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"make_grant","amount":"100.00 GBP","payee":"b5728fd0fb3098caaf5218e6b7045d3e","account":"0f6b60f0f43261336c529c970f0d3bf7","labels":{"fund":"arts"},"alike":{"payee":"d07f5c3d36015297dca8ee7f5c96e27b"}},"digest":"42cf19d76798cb9eeaf58f212ab4e4345a447a9057a46b3ed2bd578b088f4c12","routing":{"controls":3,"rule":"first grant","verdict":{"vote":{"seats":["fund:arts",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"account"},"total":"100","currency":"GBP"}],"flags":["new_payee","unregistered"],"fallback":{"role":"cfo","after":"3d"}}},"state":"pending","content":"2feba31cb236bdd2abf54f616874f8adc4aa5ae6b4bd3b0e35c6234b2f71ff33","idempotency":{"key":"call-89","fingerprint":"cf393f88e2a2f761ef0b684fef06777a"}}', NULL);
INSERT INTO countersign.events VALUES (184, 2, 1, 'request:fcbda912-9771-4426-b99c-a97aa7bfb0c7', '{"format":2,"rules":2,"position":184,"stream":"request:fcbda912-9771-4426-b99c-a97aa7bfb0c7","version":2,"at":"2027-01-02T12:08:07.033256Z","actor":"zed","credential":"4e49549160eece4d","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"42cf19d76798cb9eeaf58f212ab4e4345a447a9057a46b3ed2bd578b088f4c12","reasoned":false,"for":"ben"},"state":"pending","idempotency":{"key":"call-90","fingerprint":"eb133caed8013a151987a0df4f843804"}}', NULL);
INSERT INTO countersign.events VALUES (206, 1, 1, 'request:1e95aa0f-c445-4dc1-b33e-762980769bc8', '{"format":2,"rules":2,"position":206,"stream":"request:1e95aa0f-c445-4dc1-b33e-762980769bc8","version":1,"at":"2027-01-02T12:08:07.585659Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"ced0796c721e6140047c1dd38b90829939815479bd77f972dcaf3739a98d8721","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"d55f96d674ec110e1ce9ae102be1c60ee3b38cdba50f2f69d471444adc447d21","idempotency":{"key":"call-102","fingerprint":"385733a4a934928a798ad63aacd902ed"}}', NULL);
INSERT INTO countersign.events VALUES (207, 2, 1, 'request:1e95aa0f-c445-4dc1-b33e-762980769bc8', '{"format":2,"rules":2,"position":207,"stream":"request:1e95aa0f-c445-4dc1-b33e-762980769bc8","version":2,"at":"2027-01-02T12:08:07.601102Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"ced0796c721e6140047c1dd38b90829939815479bd77f972dcaf3739a98d8721","reasoned":false},"state":"approved","idempotency":{"key":"call-103","fingerprint":"9e2712e5d0fee3a572edf72697fcd09c"}}', NULL);
INSERT INTO countersign.events VALUES (193, 1, 1, 'request:111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', '{"format":2,"rules":2,"position":193,"stream":"request:111dacb5-559f-4e7e-b7f8-d5cf06b83b3b","version":1,"at":"2027-01-02T12:08:07.231348Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"bc893ddd5782a2ed0a17082dd9d92739","account":"a1265931102af1c254fa0178f033ec6a","reference":"e1f65b8b3136e58a7caa9d9c3b8829d0","alike":{"payee":"23aaa09270b1fa15ea388d4809b41b81","reference":"d81587244c58ac81234d5c784a9f4b9b"},"pay_from":"old_sepa"},"digest":"5868ec4624f1ee1dfe986531d270a329d8a9dcb10aa1344c4878732dadcf652c","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"3766c2ca519c5b936f047d289fd36648ad123d3053fd2a76a067844ee83e5897","idempotency":{"key":"call-96","fingerprint":"7125a03bcace169cf3bfbaad04531581"}}', NULL);
INSERT INTO countersign.events VALUES (194, 2, 1, 'request:111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', '{"format":2,"rules":2,"position":194,"stream":"request:111dacb5-559f-4e7e-b7f8-d5cf06b83b3b","version":2,"at":"2027-01-02T12:08:07.257088Z","actor":"payer","type":"claimed","data":{"attempt":"7eb1b9f7-35b8-4db6-9ffd-caceeedf2214","digest":null,"lease":null,"release":"R270102C9E1C70AA","from":"nl91abna0417164300"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (195, 1, 1, 'release:R270102C9E1C70AA', '{"format":2,"rules":2,"position":195,"stream":"release:R270102C9E1C70AA","version":1,"at":"2027-01-02T12:08:07.257088Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"released","data":{"id":"R270102C9E1C70AA","from":["old_sepa",{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}],"dated":"2027-01-02T12:08:07.248833Z","serial":194,"payments":[["111dacb5-559f-4e7e-b7f8-d5cf06b83b3b",1]],"totals":{"EUR":"14.50"},"digests":"e49139cf65c139db0fc543e7353528deb1c31016a5aaf75672e1966535211f76","sha256":"50ef37973b762cc8afc1e11c6af5a76ef983f314ac8f74094697ee07c0df188f"}}', NULL);
INSERT INTO countersign.events VALUES (205, 1, 1, 'request:3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', '{"format":2,"rules":2,"position":205,"stream":"request:3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7","version":1,"at":"2027-01-02T12:08:07.571719Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"c501efcec84da63928f23ae06f63ca4fdcf9c89613d17e60e05bf774cca220dd","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"b9c72077afe29196def5198964873d1473a8b4225ed60a0a44eaa3f9b376364a","idempotency":{"key":"call-101","fingerprint":"f043a6cebcfd1f48658e6ae88b291111"}}', NULL);
INSERT INTO countersign.events VALUES (196, 1, 1, 'request:c4ff3858-daae-496d-824f-ee2134835219', '{"format":2,"rules":2,"position":196,"stream":"request:c4ff3858-daae-496d-824f-ee2134835219","version":1,"at":"2027-01-02T12:08:07.270254Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 USD","payee":"d8b077a76cfa6e2c3b8947dd0436ee39","account":"65443f741af99231ad303a4bf8b6a8ff","reference":"92efab9cabcc56cfc88ef6c75a7093c6","alike":{"payee":"f5643d340d84b37d59fd0d4bd44fc758","account":"719092926fdc06ac0d4f82189b3dffb4"},"pay_from":"ach"},"digest":"52685efe76996ac1b6f3de53483ca7f9f2614661dad6b0cacaa3670b1c4b4e78","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"510d1ebf335c68770364d206734c534e7b1b259d2622695bc9e92b05c0ed95a1","idempotency":{"key":"call-97","fingerprint":"2d4aca7bbfff81310f0977466d16029f"}}', NULL);
INSERT INTO countersign.events VALUES (197, 2, 1, 'request:c4ff3858-daae-496d-824f-ee2134835219', '{"format":2,"rules":2,"position":197,"stream":"request:c4ff3858-daae-496d-824f-ee2134835219","version":2,"at":"2027-01-02T12:08:07.288737Z","actor":"payer","type":"claimed","data":{"attempt":"bb696849-e35c-4de5-8ea2-ab0afb3e9d3b","digest":null,"lease":null,"release":"R270102B76AC70AA","from":"2100002112345678"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (198, 1, 1, 'release:R270102B76AC70AA', '{"format":2,"rules":2,"position":198,"stream":"release:R270102B76AC70AA","version":1,"at":"2027-01-02T12:08:07.288737Z","actor":"payer","credential":"9bdeb48bbf8bff3a","type":"released","data":{"id":"R270102B76AC70AA","from":["ach",{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"}],"dated":"2027-01-02T12:08:07.283666Z","serial":197,"payments":[["c4ff3858-daae-496d-824f-ee2134835219",1]],"totals":{"USD":"14.50"},"digests":"388d492c050ea4dcadad89ff3dd4829a4ccf08cc595fc467f1bb32162c23c3a4","sha256":"821abfbee7e04cfd412dcd870ebd8f832d9094f547da33052bae28f3d5c5b26f"}}', NULL);
INSERT INTO countersign.events VALUES (199, 1, 1, 'request:08f6a379-9fe8-48c3-b5b6-b1ac79af8826', '{"format":2,"rules":2,"position":199,"stream":"request:08f6a379-9fe8-48c3-b5b6-b1ac79af8826","version":1,"at":"2027-01-02T12:08:07.395869Z","actor":"ben","credential":"4826c626d42a5edd","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":4,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIL/6/mmpSid5OEtgHbQdC+FKhfCVSCQIfqTbyjEKCwfF"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"3e29c6c70d32e7e8bb4fc9d84c18b65d3dda60bab120108adf39602f20150226","routing":{"controls":4,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"7831009496278332dd3c372eb76dbd565f4419e95072df97d07fada2b7270773","idempotency":{"key":"call-98","fingerprint":"cb4aea63d6bdb4a362d2c58ce5d7bbef"}}', NULL);
INSERT INTO countersign.events VALUES (200, 2, 1, 'request:08f6a379-9fe8-48c3-b5b6-b1ac79af8826', '{"format":2,"rules":2,"position":200,"stream":"request:08f6a379-9fe8-48c3-b5b6-b1ac79af8826","version":2,"at":"2027-01-02T12:08:07.408558Z","actor":"cho","credential":"c7733dda197e56cc","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"3e29c6c70d32e7e8bb4fc9d84c18b65d3dda60bab120108adf39602f20150226","reasoned":false},"state":"done","idempotency":{"key":"call-99","fingerprint":"baeaa14297faf2a285e0afc7e1f3ee90"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (201, 26, 1, 'ledger', '{"format":2,"rules":2,"position":201,"stream":"ledger","version":26,"at":"2027-01-02T12:08:07.408558Z","actor":null,"type":"controls_changed","data":{"request":"08f6a379-9fe8-48c3-b5b6-b1ac79af8826","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIL/6/mmpSid5OEtgHbQdC+FKhfCVSCQIfqTbyjEKCwfF"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (202, 1, 1, 'request:aa9fe900-2836-4e53-9423-a7287f46cd38', '{"format":2,"rules":2,"position":202,"stream":"request:aa9fe900-2836-4e53-9423-a7287f46cd38","version":1,"at":"2027-01-02T12:08:07.437171Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"wire","amount":"900.00 GBP","payee":"f72e53306f230e0ea06caaebba598d6b","alike":{"payee":"aa0537a215916f99d6170f8676ff8566"}},"digest":"d2f705fa6a322a0341c3b1b60153fd32d52242766b1ce89c53aa2bd2ebae1301","routing":{"controls":5,"rule":"wires","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"signed":true}},"state":"pending","content":"4d2f3050dd28d87202d182be36e880916be0e4e52b7c6cbd9a53a23a0740a691","idempotency":{"key":"call-100","fingerprint":"ad4491fd63375d59420d091e59c8fed8"}}', NULL);
INSERT INTO countersign.events VALUES (203, 2, 1, 'request:aa9fe900-2836-4e53-9423-a7287f46cd38', '{"format":2,"rules":2,"position":203,"stream":"request:aa9fe900-2836-4e53-9423-a7287f46cd38","version":2,"at":"2027-01-02T12:08:07.501439Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"d2f705fa6a322a0341c3b1b60153fd32d52242766b1ce89c53aa2bd2ebae1301","reasoned":false,"signature":{"at":"2027-01-02T12:08:07.489763Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgv/r+aalKJ3k4S2AdtB0L4UqF8JVIJAh+pNvKMQoLB8UAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABA+JJLQHVxuyxfJN/CrhqtqKotXJe+YzeuYEdIAxWAXDEcyAifmlayJ1bcwfFpy/thBaRoeunKVQt4nDGfWA1TCg=="}},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (208, 1, 1, 'request:ff7b322a-c241-4782-9962-d500145c28a2', '{"format":2,"rules":2,"position":208,"stream":"request:ff7b322a-c241-4782-9962-d500145c28a2","version":1,"at":"2027-01-02T12:08:07.609810Z","actor":"ana","credential":"04a7157736920757","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"527a6802bcdf42480b1d725346ecb503","alike":{"payee":"82bb396fed5c725130b18dbaf2889203"}},"digest":"3913ab6ee8d0bde84f2a1d30826064a199d3bfa19c705f99c55bdc16a146f257","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"3372c1ae1fe1838b402ca10900a956b111627ef476e78005d7ae7247401eb0bc","idempotency":{"key":"call-104","fingerprint":"bea298df16ede7e7e3f829500432091f"}}', NULL);
INSERT INTO countersign.events VALUES (209, 2, 1, 'request:ff7b322a-c241-4782-9962-d500145c28a2', '{"format":2,"rules":2,"position":209,"stream":"request:ff7b322a-c241-4782-9962-d500145c28a2","version":2,"at":"2027-01-02T12:08:07.623053Z","actor":"ben","credential":"4826c626d42a5edd","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"3913ab6ee8d0bde84f2a1d30826064a199d3bfa19c705f99c55bdc16a146f257","reasoned":false},"state":"approved","idempotency":{"key":"call-105","fingerprint":"954d4138a81a8ab04775a3788b9801c3"}}', NULL);
INSERT INTO countersign.events VALUES (210, 3, 1, 'request:ff7b322a-c241-4782-9962-d500145c28a2', '{"format":2,"rules":2,"position":210,"stream":"request:ff7b322a-c241-4782-9962-d500145c28a2","version":3,"at":"2027-01-02T12:08:07.632365Z","actor":"payer","credential":"9bdeb48bbf8bff3a","expected":{"read":2},"type":"claimed","data":{"attempt":"7bf63251-242b-4060-a2c3-38e27a89fef2","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-106","fingerprint":"8d5beb965b3d734e372c6473c70058e9"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (211, 1, 'outbox:webhook:books');
INSERT INTO countersign.followers VALUES (211, 1, 'books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (211, '2027-01-02 12:08:07.632365+00', 1, '\x828360b6e8f846c0593bf04fda1328e46dc6d6b90e1b1c1c3ed29cdc9506861874e5f0622ce98aed60890a19849b4314188d8d1e67fc00850c943888b81fa2525286699e57bf3b19763bf5f8d1156170db14b63eeb19be0ad44d79ca928fce11709c17818fc8f76fa35b0a58f332d29552960eff01f318c30a104e137c5f8c613ed3d44aaa53eb97df4847861bace4eff645135a94280110e68630975eedbc7c');


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '1af25925-f04b-e14e-a5ae-f3e9b4024418', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '25d2c9e1-e6d7-2ec7-99b8-397d067cdc19', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '2d16927b-e665-cd68-92e6-e5d8cb02008c', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '7e4a8982-983b-257e-ba4d-3bf8fbc8e16a', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '1c1856bc-8532-a298-8643-a14704be66e0', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '7fc8cbdb-9d35-7d1e-40dc-614262e2dc68', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '1a1a745b-ec20-a38e-1989-3e9ae5c673b7', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '5c4956fc-e9ec-5e33-d445-335bf60f2f6a', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'd4cf25cb-a68d-9487-deb2-4a67505f1575', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '4e5bde79-a572-824b-2c93-7561b151d3c9', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '111ee129-aeed-c750-368f-8e808b500da7', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '940291e5-57fc-005e-5831-09bcc57a81ce', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '9ba6ee98-cb51-5c25-4313-8d0d4770970b', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'cf73c931-cd89-e74b-14f4-af3788f657e8', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '488ac42b-3ded-5860-72be-dd5e30e2e9d1', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'a68e404f-eb07-8a3f-f7fa-4aba147cf98d', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'd7da6d79-6682-f845-c085-b9ee24d4b2d3', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '2a168f78-eeef-c921-a219-8fadb134f7eb', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, '04928611-6947-7122-613a-141dbbede196', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'da36b4d7-5a19-529e-d18e-64b67bb575cc', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 1, 45207.97);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 12:00:00+00', 0, 'feadf885-94e0-fe64-80a1-64653302431f', 1, 705.00);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, '039cf4c3-5ea2-18c6-8c67-bec0b9ac63d3', '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, 'd3a2dce5-79ec-a087-3513-1c29503397e2', '7312d51a-49c0-41ab-8ef1-253ebb001976', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, '746604b0-de4c-308f-f29b-2dc3a70cce20', '7312d51a-49c0-41ab-8ef1-253ebb001976', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, '6f937b29-4414-b4fd-d8fc-e45400c3b48d', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, '7fa8ab2f-b636-5779-0d03-e23cfe2fd1dc', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, '37b93a40-ab52-4ae3-916c-58f2bdb7e670', '879aa027-4d08-462d-9a91-c0dbea6bd5d1', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, '46e56834-efbb-1cf7-5c24-7e660ca0c758', '879aa027-4d08-462d-9a91-c0dbea6bd5d1', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, 'c51eeb3c-869e-e72d-cc87-857d5834bb82', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, 'e016608b-6b91-827e-4993-fdc290b2347a', 'cc903015-3ba5-459c-93a6-8316fef10d75', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, '112fb3ae-01a2-3f4b-6401-2a6e7c91ef03', 'cc903015-3ba5-459c-93a6-8316fef10d75', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (26, '09a4f9c2-6953-08ec-8fb0-b009584ad2ca', 'eaada5f6-a93e-4d95-a123-443e72cca766', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (27, 'f0a47a54-0ca4-c7f2-665c-d819e203049f', 'eaada5f6-a93e-4d95-a123-443e72cca766', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (29, '84e22976-db28-fbcd-1479-84237d2b427a', '90ee3f13-8d89-495c-9e6c-4d70c5147c3c', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (30, '8b0bfa37-3059-64ce-0b78-071673217ee8', 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (31, '72c2a001-c161-d876-608f-9e8a9266c74d', 'e70f5430-bb89-46dd-8a98-d96428151d67', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (33, '0a124342-257c-8fe3-8cd9-abf143db9c02', 'ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (34, '8faa50cf-9001-9642-6775-cb54ef1c0aed', '8b987674-35be-4e5d-a7ec-c1ecaf27f28a', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (35, '457a4a65-dcc3-2e88-52d3-455b66f95b74', '3cd179a5-bd07-4ecc-a371-46308b46ec87', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (36, 'ad144848-1f28-4528-53b6-edd48ea93790', '3cd179a5-bd07-4ecc-a371-46308b46ec87', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (37, '15f0a7f6-8927-1ac7-9f67-643975515201', '6c5b1646-b9be-4552-9b93-e1abbd69307d', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (38, 'bef96d56-2381-7f62-5c4b-7d0a41b5ca9b', '6c5b1646-b9be-4552-9b93-e1abbd69307d', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (41, 'c65c04cd-654d-a0c6-f89b-f310578046ee', 'ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (42, 'a170de05-7014-ce07-c62c-60b822717ff7', '8b987674-35be-4e5d-a7ec-c1ecaf27f28a', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (43, 'e8f7c313-d909-8964-011e-51b0d7db20fc', '3cd179a5-bd07-4ecc-a371-46308b46ec87', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (44, 'fce31335-a604-4a2c-d7fe-b81b490f7a4d', '3cd179a5-bd07-4ecc-a371-46308b46ec87', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (45, '0cab0c39-1624-bdc0-20c0-7ef5c3e9c4cd', '8b987674-35be-4e5d-a7ec-c1ecaf27f28a', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (46, '29d8329b-3b65-b2cd-29fc-101b12f41ed0', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (47, '5b786fb8-8d72-2a11-30ba-069e211be9fa', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (48, '45eae4c6-c762-2c01-2e54-d3d8c8590b94', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (49, 'd38308a6-e0c1-1fd4-af9e-b48cb9d73e16', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (50, 'e864fd4d-7517-5484-a7ed-bbde2035c062', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (51, 'cba5ee98-8d7c-fb5d-b6d5-5b36e6eab56a', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (52, 'bd6d8a9f-d0c6-2e92-d231-7be80ddd7b8b', NULL, 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (53, 'e5b8b4d5-1eaa-3cd3-e9a3-de3c91189e80', 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', 1, 'ana', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (55, '89632d19-bcbc-4408-9b75-992575c4b6bf', 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (56, '64878f95-e1eb-9793-49b0-913707cd332d', '3fb47a23-db21-4f89-a9dc-ab27727e290c', 1, 'ben', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (57, '33196c01-75f0-f1a3-6cc7-8057676c1abc', '3fb47a23-db21-4f89-a9dc-ab27727e290c', 1, 'cho', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (59, '34586037-d543-0d63-e611-649efc2e181b', '8df83dda-477a-4683-ad29-6d4fbab73f74', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (60, '5de941df-ab73-e273-b3fe-e70be45e9df5', '8df83dda-477a-4683-ad29-6d4fbab73f74', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (61, '13a0ad0e-a285-8b15-8dfe-82c29868ffca', 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, 'ana', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (62, '69eeea85-7683-0647-74cb-1ac5d5f01ee7', 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, 'ben', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (75, '50424868-a6f9-2c5e-4790-3634235ff113', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'ana', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (76, 'bedd90b7-000a-34cf-dbfa-06676e88c645', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'ben', 'web:1c5bb737-d985-43bf-85f4-9c7a13d7527d.1');
INSERT INTO countersign.idempotency_keys VALUES (78, 'd8d3af7f-7b98-7a26-96ac-9043e9f121b5', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'cho', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (79, '619ec857-3da6-484f-918c-243757ab83a9', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'dev', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (80, 'a71363ca-6b8f-fa32-67fe-97c9650cbdda', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'payer', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (82, 'eee0d708-0fd6-3e7b-00bd-2940479e851d', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'ben', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (83, '83565453-973f-8e6a-016c-5ca92ef81192', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (85, '5d8d66f4-b183-38b3-5ea3-5a5f061ee6a2', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'payer', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (88, 'df76ea07-938d-a58a-0abd-aaf08a173b3a', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'ben', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (89, '3f8a0dd9-73ec-6548-6627-2d8f919e23d1', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (90, 'adbee712-4e03-fe21-19ef-4aedae60e79e', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'payer', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (91, '4dddb117-20b3-0541-7fce-577f215259e0', '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', 1, 'bot', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (92, 'ae88f6af-827d-bb70-bc56-68077a798b27', '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', 1, 'ana', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (93, 'af861f7f-8596-d096-ea89-ae7657e171be', NULL, 1, 'ana', 'grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3');
INSERT INTO countersign.idempotency_keys VALUES (94, '3baf9617-eba7-c343-248f-f2a25cf9bad2', '67ef6b89-00a9-4a96-9306-bb18ee72093f', 1, 'bot', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (95, '4fd11237-686b-91ff-3d9a-dba428c387d7', '67ef6b89-00a9-4a96-9306-bb18ee72093f', 1, 'ana', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (96, '54a951b8-8cfb-5cae-1444-98142a40c1cd', NULL, 1, 'ana', 'grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3');
INSERT INTO countersign.idempotency_keys VALUES (97, '3caf6b13-8ecb-b222-b058-f74ed98f4867', '53d45006-fe57-4610-bf63-055fc1a4a565', 1, 'bot', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (98, 'c030cce2-db83-718e-caa5-5b839b6870a9', '53d45006-fe57-4610-bf63-055fc1a4a565', 1, 'ana', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (99, '543156d3-7bcc-4f8e-4a38-8efc6d403d92', NULL, 1, 'ana', 'grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7');
INSERT INTO countersign.idempotency_keys VALUES (100, '08af921a-dc22-1158-9ca2-a73004aafd89', 'b5ef535b-486d-4757-8004-65c736c5d9cf', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (101, 'ea2172f8-d7e6-5399-1155-36cfab337fa8', 'b5ef535b-486d-4757-8004-65c736c5d9cf', 1, 'ana', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (102, 'd60074a4-d8c2-94b1-c24a-58dbf5accafe', NULL, 1, 'ana', 'grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46');
INSERT INTO countersign.idempotency_keys VALUES (103, '71873a8c-cddf-4857-2e90-1846ad86ba67', '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, 'bot', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (104, '93f44659-acb4-64c5-9582-5634daec187d', '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, 'bot', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (105, 'b4794cd8-0a18-fe81-6567-d15bedb03122', '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, 'bot', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (106, '9f403c41-13da-f1fc-ca1c-8d4d790a2262', NULL, 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (109, 'a1508d64-6317-4f99-af78-5835b9fc87ac', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (110, '10819e4d-11f6-63a3-ee86-bdec8b6b8ddb', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (111, 'bac15d41-63db-ac5a-29f4-1ded8e32d55b', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'ben', 'batch:39fb840fae1038772a900387c4bc023a:1');
INSERT INTO countersign.idempotency_keys VALUES (114, '0b85c518-0212-3880-6918-54922097893b', NULL, 1, 'payer', 'release:7f8a1f16-94bdc95184a14a5dab3503a8ff9a11f2:0');
INSERT INTO countersign.idempotency_keys VALUES (115, 'd970aaec-6090-28bf-09c7-e0bf2d1e6544', 'c130bc5a-286a-4337-9765-1c4f073ea880', 1, 'ben', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (116, '3033a507-18eb-4da5-4ab5-caaee1d9e07c', 'c130bc5a-286a-4337-9765-1c4f073ea880', 1, 'cho', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (117, 'a83cff3f-93af-60e6-d285-35ed8901be49', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'ana', 'call-66');
INSERT INTO countersign.idempotency_keys VALUES (120, 'f77667b5-7714-76d7-287f-85caab811d67', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'ben', 'call-67');
INSERT INTO countersign.idempotency_keys VALUES (121, '1a28b942-c5a2-7f00-0b28-c1d556452090', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'ben', 'call-68');
INSERT INTO countersign.idempotency_keys VALUES (122, '720fb8c4-65cb-cdca-1a08-e5bcd366f298', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'ben', 'call-69');
INSERT INTO countersign.idempotency_keys VALUES (123, '176148c7-c740-8340-841a-897c4a100b43', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'cho', 'call-70');
INSERT INTO countersign.idempotency_keys VALUES (126, '3162bf38-d3e4-5ef9-61e3-3280343c78c1', '0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b', 1, 'ben', 'call-71');
INSERT INTO countersign.idempotency_keys VALUES (130, '677740ea-e7d9-5673-5b26-b4acb5f9f01b', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, 'ben', 'call-72');
INSERT INTO countersign.idempotency_keys VALUES (131, 'ed9a7574-ff04-543f-0305-d188ceeb1efb', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, 'cho', 'call-73');
INSERT INTO countersign.idempotency_keys VALUES (135, 'bdad23af-98f8-b754-f25e-f9394f772900', '43493462-26cd-4c16-8e59-d96a24d0fc40', 1, 'ben', 'call-74');
INSERT INTO countersign.idempotency_keys VALUES (136, '4d087560-911c-e679-ffe0-aafa40ec0290', '43493462-26cd-4c16-8e59-d96a24d0fc40', 1, 'cho', 'call-75');
INSERT INTO countersign.idempotency_keys VALUES (138, 'c7b4fb5b-4d88-1d97-1877-d393147f7d8f', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, 'ana', 'call-76');
INSERT INTO countersign.idempotency_keys VALUES (139, 'a51fe543-2e79-ad09-b29d-23402ca7cdac', '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, 'ana', 'call-77');
INSERT INTO countersign.idempotency_keys VALUES (140, 'b7ce7012-6f1c-f30b-f2cf-2eea36122c3f', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, 'ana', 'call-78');
INSERT INTO countersign.idempotency_keys VALUES (146, '89cf06b2-14ac-fee3-6390-db14e087672a', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, 'payer', 'call-79');
INSERT INTO countersign.idempotency_keys VALUES (166, '8f8fc0c4-b0f7-84e3-ecb5-4a5fd4ffa370', 'aaf70925-4250-43ca-9ebc-066ad7e3be6b', 1, 'ben', 'call-80');
INSERT INTO countersign.idempotency_keys VALUES (167, '634b7422-ec6e-e8e2-ccf3-1395fe8e314a', 'aaf70925-4250-43ca-9ebc-066ad7e3be6b', 1, 'cho', 'call-81');
INSERT INTO countersign.idempotency_keys VALUES (170, '1515d2fc-112e-1111-cea4-03477c881b9b', '4b2a59e2-99af-4377-bd32-402275c4f204', 1, 'ben', 'call-82');
INSERT INTO countersign.idempotency_keys VALUES (171, '4a66d242-f2c9-239c-3da4-740f7f6609d8', '4b2a59e2-99af-4377-bd32-402275c4f204', 1, 'cho', 'call-83');
INSERT INTO countersign.idempotency_keys VALUES (175, '92107f1f-e2fb-1259-2e60-a8f30778d560', 'bb44e985-523d-4816-afa5-af8623e9ce63', 1, 'ben', 'call-84');
INSERT INTO countersign.idempotency_keys VALUES (176, '176218bc-d5a8-94ff-8860-cbe5c63e844f', 'bb44e985-523d-4816-afa5-af8623e9ce63', 1, 'cho', 'call-85');
INSERT INTO countersign.idempotency_keys VALUES (178, '20670ce4-691c-7fe3-84e6-f92da2ab51d8', 'b1d5d420-79c9-4be1-945b-b9873767ed41', 1, 'ben', 'call-86');
INSERT INTO countersign.idempotency_keys VALUES (179, 'dfa42c3e-a190-e652-e572-ecd803943f60', 'b1d5d420-79c9-4be1-945b-b9873767ed41', 1, 'cho', 'call-87');
INSERT INTO countersign.idempotency_keys VALUES (182, 'eade7547-1655-ca8d-6a7c-6eb3c0d3da6f', NULL, 1, 'ben', 'call-88');
INSERT INTO countersign.idempotency_keys VALUES (183, 'cf393f88-e2a2-f761-ef0b-684fef06777a', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, 'ana', 'call-89');
INSERT INTO countersign.idempotency_keys VALUES (184, 'eb133cae-d801-3a15-1987-a0df4f843804', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, 'zed', 'call-90');
INSERT INTO countersign.idempotency_keys VALUES (206, '385733a4-a934-928a-798a-d63aacd902ed', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, 'ana', 'call-102');
INSERT INTO countersign.idempotency_keys VALUES (207, '9e2712e5-d0fe-e3a5-72ed-f72697fcd09c', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, 'ben', 'call-103');
INSERT INTO countersign.idempotency_keys VALUES (208, 'bea298df-16ed-e7e7-e3f8-29500432091f', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, 'ana', 'call-104');
INSERT INTO countersign.idempotency_keys VALUES (209, '954d4138-a81a-8ab0-4775-a3788b9801c3', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, 'ben', 'call-105');
INSERT INTO countersign.idempotency_keys VALUES (210, '8d5beb96-5b3d-734e-372c-6473c70058e9', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, 'payer', 'call-106');
INSERT INTO countersign.idempotency_keys VALUES (185, 'ea722ef2-f4aa-19e0-68b7-747596ae3ad6', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, 'dev', 'call-91');
INSERT INTO countersign.idempotency_keys VALUES (186, 'b63fa6e0-6254-e82e-4858-1377bb12c023', NULL, 1, 'ben', 'call-92');
INSERT INTO countersign.idempotency_keys VALUES (187, 'f89b135f-a182-e9cd-9def-2d1b71c475b1', '33eea458-9619-43f6-b990-0f0ad8eaab83', 1, 'ben', 'call-93');
INSERT INTO countersign.idempotency_keys VALUES (188, '371ae2f9-ba1f-256e-a689-8c6a28cf6e0b', '33eea458-9619-43f6-b990-0f0ad8eaab83', 1, 'cho', 'call-94');
INSERT INTO countersign.idempotency_keys VALUES (190, '9b424194-c482-707a-9aaf-144052186430', 'b0017960-402a-40e3-8912-869a84f3874f', 1, 'ana', 'call-95');
INSERT INTO countersign.idempotency_keys VALUES (193, '7125a03b-cace-169c-f3bf-baad04531581', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, 'ana', 'call-96');
INSERT INTO countersign.idempotency_keys VALUES (205, 'f043a6ce-bcfd-1f48-658e-6ae88b291111', '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', 1, 'ana', 'call-101');
INSERT INTO countersign.idempotency_keys VALUES (196, '2d4aca7b-bfff-8131-0f09-77466d16029f', 'c4ff3858-daae-496d-824f-ee2134835219', 1, 'ana', 'call-97');
INSERT INTO countersign.idempotency_keys VALUES (199, 'cb4aea63-d6bd-b4a3-62d2-c58ce5d7bbef', '08f6a379-9fe8-48c3-b5b6-b1ac79af8826', 1, 'ben', 'call-98');
INSERT INTO countersign.idempotency_keys VALUES (200, 'baeaa142-97fa-f2a2-85e0-afc7e1f3ee90', '08f6a379-9fe8-48c3-b5b6-b1ac79af8826', 1, 'cho', 'call-99');
INSERT INTO countersign.idempotency_keys VALUES (202, 'ad4491fd-6337-5d59-420d-091e59c8fed8', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, 'ana', 'call-100');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\xaa21113ec0f80648946cb26dfa86509c1c77cd87f5ecd43c94bd490ce63d9e9a');


--
-- Data for Name: locks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.locks VALUES (0, 1, false);


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:02.653368+00', 1, '82bb396f-dec1-9e79-aee3-83d51017de94', '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:02.653368+00', 1, 'feadf885-94e0-fe64-80a1-64653302431f', '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:02.653368+00', 1, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:02.653368+00', 1, '82bb396f-51ab-5330-0000-000000000000', '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.233134+00', 29, '82bb396f-c774-1001-b298-7b9a8b840ac7', '90ee3f13-8d89-495c-9e6c-4d70c5147c3c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.253259+00', 30, '82bb396f-dec1-9e79-aee3-83d51017de94', 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.253259+00', 30, 'feadf885-94e0-fe64-80a1-64653302431f', 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.253259+00', 30, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.253259+00', 30, '82bb396f-51ab-5330-0000-000000000000', 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '5e2fef83-421e-fce9-bc02-7a4918fe1809', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, 'ec5e2d21-5fc1-cc51-4e42-ed6e90d1fb3e', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '697feb92-f92b-11e1-0a2d-f2b7216bb744', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '993ea8c4-0ce5-a70e-d280-3421a205fd46', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, 'bde0c19a-5e8d-a656-993e-a8c45958d701', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, 'ec5e2d21-0353-4bc5-dd5d-df8def503dcc', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '697feb92-e423-4746-1204-720eb3cc11d0', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.738193+00', 47, '2d16927b-e665-cd68-92e6-e5d8cb02008c', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.738193+00', 47, '1af25925-f04b-e14e-a5ae-f3e9b4024418', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.738193+00', 47, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '993ea8c4-3354-90f0-bde0-c19a5e8da656', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, 'ec5e2d21-e97e-70e4-a9b1-8b5b0a00c1cf', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, 'ec5e2d21-c820-67a4-66ae-48980a673deb', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '697feb92-fafb-b40f-9b68-99aa05baf915', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.719072+00', 46, '697feb92-80d9-c4d2-60e4-d9f2ac1022ae', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.778553+00', 46, '6e6f7420-696e-2074-6865-20626f6f6b73', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.819552+00', 53, 'ec5e2d21-b7c8-9933-9241-6d2871fa861b', 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.819552+00', 53, '993ea8c4-79c3-ced6-383a-3e04b5df4f9d', 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.947034+00', 61, '993ea8c4-5e9c-890f-0cf3-75007ec0a0dd', 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, 'b014f2804c118c2cef08dd0940150983', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.947034+00', 61, '993ea8c4-af2e-0d09-2635-953159843cc8', 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:03.947034+00', 61, 'b014f280-4910-efb4-cf95-1d98376cf849', 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:04.09361+00', 75, '52891bd7-d6e0-fa7d-9205-16d001bb4012', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:04.09361+00', 75, '7e4a8982-983b-257e-ba4d-3bf8fbc8e16a', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:04.09361+00', 75, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:04.09361+00', 75, '52891bd7-8e70-9c8b-0000-000000000000', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.533757+00', 84, '47438f9b-c43b-2914-7050-bca863287df7', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.616996+00', 91, '1f311a60-2b07-335a-b3fb-3028fe847063', '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.616996+00', 91, 'c51979d9-6342-939c-8f74-ad4d9f092732', '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.643863+00', 93, 'e8d40a1d-b8ed-1e6b-7967-fbfd1b7205a0', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.654264+00', 94, 'b15ad503-1954-ec93-f530-ba90fd58eea6', '67ef6b89-00a9-4a96-9306-bb18ee72093f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.654264+00', 94, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', '67ef6b89-00a9-4a96-9306-bb18ee72093f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.681568+00', 96, 'c27a01a4-904d-3640-f1fa-36f80a47add7', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.691838+00', 97, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '53d45006-fe57-4610-bf63-055fc1a4a565', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.691838+00', 97, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '53d45006-fe57-4610-bf63-055fc1a4a565', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.71837+00', 99, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.734564+00', 100, '58b9f9f0-7528-3501-90ac-440d62375605', 'b5ef535b-486d-4757-8004-65c736c5d9cf', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.734564+00', 100, '423e9d19-5ba7-c554-faf7-4eb9f1298a34', 'b5ef535b-486d-4757-8004-65c736c5d9cf', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.761036+00', 102, '0751c422-e666-9803-63dd-61437584db2c', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.772522+00', 103, '1f311a60-2b07-335a-b3fb-3028fe847063', '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.772522+00', 103, 'c51979d9-6342-939c-8f74-ad4d9f092732', '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.817199+00', 106, '1d44fe01-48bf-9d36-7916-8f81cb912998', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, 'e2019470-66dc-0965-a1eb-d44e75e3ddfd', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '5e00e4da-e96c-2757-bca5-b55ea77e10cc', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '5e00e4da-8a69-6351-d5df-da7e07c64e07', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '77db0c0e-f8b4-0b47-48b6-9f4329128fc4', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '77db0c0e-3899-d5b1-e055-121b71910c98', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '30349c66-09e6-8150-b906-ac1cfddd9383', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '7fc8cbdb-9d35-7d1e-40dc-614262e2dc68', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '1c1856bc-8532-a298-8643-a14704be66e0', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, 'c727b4e9-c699-a27e-3034-9c6694bd5b01', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'aa5103a4-3053-d5a9-9673-862c847602c9', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '71684d43-2685-8c08-aadf-b22a5c1a5595', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '71684d43-e995-3286-d926-76b90d82b9fb', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'cf1b4c80-3b62-cb4f-5a72-2c291373a909', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'cf1b4c80-e599-6530-42c0-0bef3d172e4c', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'a82870bc-9c3b-74f3-62c7-472661c39f2d', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '5c4956fc-e9ec-5e33-d445-335bf60f2f6a', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '1a1a745b-ec20-a38e-1989-3e9ae5c673b7', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'b6837e13-4887-e7bb-a828-70bc96543601', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, 'd07f5c3d-745b-c99a-0f6b-60f0f4326133', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'c4943a8d-9c88-ddbc-15d8-792dfa12c8ac', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'c4943a8d-e1be-d64b-c633-677472c7a1ec', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'c55fc9b0-a9f8-93e4-fd56-3829fda43b28', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'c55fc9b0-f924-33a7-090e-9fd85bd4e2ec', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, '23aaa092-f2bc-3207-663e-79254c43ff19', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'd7da6d79-6682-f845-c085-b9ee24d4b2d3', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'a68e404f-eb07-8a3f-f7fa-4aba147cf98d', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, '23aaa092-8315-1bb5-a126-5931102af1c2', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.178125+00', 190, 'a1265931-102a-f1c2-23aa-a09270b1fa01', 'b0017960-402a-40e3-8912-869a84f3874f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.21201+00', 192, '44f807eb-98bb-2998-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '73ee077c-c306-cecd-2987-6fb3c001d76d', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '73ee077c-1408-8e3d-298f-c83dc5831771', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '62e17bd2-5841-fe7b-54a3-49b2dbf016e6', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '62e17bd2-2713-3ec5-e1a1-f89d27e64209', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '23aaa092-f2bc-3207-663e-79254c43ff19', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, 'd7da6d79-6682-f845-c085-b9ee24d4b2d3', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, 'a68e404f-eb07-8a3f-f7fa-4aba147cf98d', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, '23aaa092-8315-1bb5-a126-5931102af1c2', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.231348+00', 193, 'a1265931-102a-f1c2-23aa-a09270b1fa01', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.257088+00', 195, 'd554b919-62d4-bdd1-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.571719+00', 205, '82bb396f-dec1-9e79-aee3-83d51017de94', '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.571719+00', 205, 'feadf885-94e0-fe64-80a1-64653302431f', '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.571719+00', 205, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '30349c66-da41-8c3d-c727-b4e9c699a27e', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'a82870bc-aa57-c99f-b683-7e134887e7bb', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.03221+00', 114, 'b41fda28-b428-960b-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '71684d43-c16c-5d47-c49a-a9a06d91d248', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, '71684d43-ecea-37de-a154-14c2a7d3f671', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'cf1b4c80-14f5-e568-c0a9-e9ddcbeaeb85', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.886553+00', 108, 'cf1b4c80-8d31-4935-43ad-f5d0f5e88ef2', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '5e00e4da-19c1-320d-8f52-c47c3a8c3d30', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '5e00e4da-0176-9176-0c9a-5292a87f0d36', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '77db0c0e-3de3-ca67-aad6-538d498c29a7', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:05.870017+00', 107, '77db0c0e-d618-26ab-307a-ef438dc97a9a', '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.095206+00', 117, '403e2ed7-e643-0799-05e7-abf4446bf652', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.155424+00', 121, '766effa8-ae48-5f41-866c-0ef15b29d020', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.155424+00', 121, '415a7384-0573-54e1-ac85-4c4fb10a8349', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.095206+00', 117, '7b813c14-5e84-fd63-a823-816aa5a53360', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.095206+00', 117, '7b813c14-0023-cd6e-f3d3-4de4fded0ca9', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.095206+00', 117, 'a8aa7424-e585-2126-079b-e83624628ec5', '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.574176+00', 130, '64b01e39-b173-f32c-c492-ba6543e5ce0d', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.574176+00', 130, '7b813c14-b968-2376-7a33-17c2d9e499b7', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.574176+00', 130, '88ea71d8-63bd-8884-ad21-89dc50d2d3c5', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.574176+00', 130, 'a07a6f23-a056-eebb-7b81-3c1413cca701', '0363db15-a66d-4a58-9497-c81f6830b20e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.704369+00', 138, 'fb71d968-311c-ba3a-b06a-c9c1e3095964', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.704369+00', 138, '9ba6ee98-cb51-5c25-4313-8d0d4770970b', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.704369+00', 138, '940291e5-57fc-005e-5831-09bcc57a81ce', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.713921+00', 139, 'fb71d968-311c-ba3a-b06a-c9c1e3095964', '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.713921+00', 139, '9ba6ee98-cb51-5c25-4313-8d0d4770970b', '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.713921+00', 139, '940291e5-57fc-005e-5831-09bcc57a81ce', '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.713921+00', 139, 'fb71d968-e2c7-41c0-0000-000000000000', '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.723864+00', 140, 'fb71d968-311c-ba3a-b06a-c9c1e3095964', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.723864+00', 140, '9ba6ee98-cb51-5c25-4313-8d0d4770970b', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.723864+00', 140, '940291e5-57fc-005e-5831-09bcc57a81ce', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.723864+00', 140, 'fb71d968-e2c7-41c0-0000-000000000000', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.751324+00', 144, '1a1fabc1-690f-f445-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.704369+00', 138, 'e776cbac-115f-e033-a5d2-a0434b81c302', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 149, '5f555c03-c4eb-27f8-e5c4-74e41188a744', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 150, '7549a991-849d-9947-9e57-8ea66b6aadd6', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 151, '72810145-f2f5-18ff-8ca9-435a2a0cef7e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 152, '5a01b366-6721-d4b1-7f13-ed0e3bef0084', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 153, '03356233-3e07-fd11-638b-10ec9e8ae498', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 154, 'fa641895-518f-9c40-2e63-1744d18e14ae', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.821519+00', 155, 'ba188926-f580-25e0-9b5e-808e1a70093d', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 157, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 159, '7549a991-e3fa-becc-381f-419b2021c3cf', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 160, '72810145-bb51-b606-4ab4-6d763fbf60be', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 161, '5a01b366-a50b-a94a-3573-9e4ab86ddcd8', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 163, 'b3d957eb-f2f4-b37d-a4d8-7b2bbd1f1625', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 163, '6e6f7465-776f-7274-6879-206974656d73', '20270106-c61f-4155-106a-dc99bc409d70', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 164, '6e6f7465-776f-7274-6879-206974656d73', '20270101-2dfe-4856-bf98-ce03bf8940ba', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 165, '1ff16e9f-d107-304f-0000-000000000000', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.848299+00', 165, '6e6f7465-776f-7274-6879-206974656d73', '20270101-b15d-ecfc-2268-437bc483a50c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.889343+00', 169, 'fa641895-7c24-ee7e-4d9c-81d612112827', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.918609+00', 172, '6e6f7465-776f-7274-6879-206974656d73', '20270107-7b4f-b559-6df6-47f64255a4e0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.918609+00', 173, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.723864+00', 140, 'e776cbac-115f-e033-a5d2-a0434b81c302', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, 'd07f5c3d-5a9b-2084-3178-27f6485baedd', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, 'cf73c931-cd89-e74b-14f4-af3788f657e8', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, '488ac42b-3ded-5860-72be-dd5e30e2e9d1', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:06.997268+00', 183, '0f6b60f0-f432-6133-d07f-5c3d36015201', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '8f4f6b48-d028-de47-9697-fe7fdb7976da', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '8f4f6b48-874e-3a50-e296-4f1b49a8888e', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '447371e5-d0f0-f677-fcde-c6e1c4bad9a2', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '447371e5-00e2-b611-2143-380d6101fd13', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, 'f5643d34-4367-1991-bb6a-d5c48e0b0035', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '04928611-6947-7122-613a-141dbbede196', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '2a168f78-eeef-c921-a219-8fadb134f7eb', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, 'f5643d34-e2ad-dc70-7190-92926fdc06ac', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.270254+00', 196, '71909292-6fdc-06ac-f564-3d340d84b301', 'c4ff3858-daae-496d-824f-ee2134835219', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.288737+00', 198, '80397b2f-c9ac-5c3f-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.437171+00', 202, 'aa0537a2-5ed5-432c-2cc6-30051e1071ff', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.437171+00', 202, 'da36b4d7-5a19-529e-d18e-64b67bb575cc', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.437171+00', 202, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.437171+00', 202, 'aa0537a2-88a5-adb3-0000-000000000000', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.585659+00', 206, '82bb396f-dec1-9e79-aee3-83d51017de94', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.585659+00', 206, 'feadf885-94e0-fe64-80a1-64653302431f', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.585659+00', 206, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.585659+00', 206, '82bb396f-51ab-5330-0000-000000000000', '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.60981+00', 208, '82bb396f-dec1-9e79-aee3-83d51017de94', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.60981+00', 208, 'feadf885-94e0-fe64-80a1-64653302431f', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.60981+00', 208, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 12:08:07.60981+00', 208, '82bb396f-51ab-5330-0000-000000000000', 'ff7b322a-c241-4782-9962-d500145c28a2', 1, NULL, NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (2, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (3, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (4, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (5, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (6, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (7, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (8, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (9, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (10, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (11, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (12, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (13, '2027-01-02 12:08:02.229415+00');
INSERT INTO countersign.migrations VALUES (14, '2027-01-02 12:08:02.229415+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:8df83dda-477a-4683-ad29-6d4fbab73f74', '', '', 'the receiver answered 410, so its other events wait too', '{60}', true);


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2027-01-02 12:08:02.950261+00', NULL, '4f9857a6-f145-494b-a5b4-78b42eedc60b', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2027-01-02 12:08:02.983925+00', NULL, '7312d51a-49c0-41ab-8ef1-253ebb001976', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2027-01-02 12:08:03.04586+00', NULL, '879aa027-4d08-462d-9a91-c0dbea6bd5d1', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2027-01-02 12:08:03.095722+00', NULL, 'cc903015-3ba5-459c-93a6-8316fef10d75', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 2, 1, '2027-01-02 12:08:03.213952+00', NULL, 'eaada5f6-a93e-4d95-a123-443e72cca766', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (29, 1, 1, '2027-01-02 12:08:03.233134+00', NULL, '90ee3f13-8d89-495c-9e6c-4d70c5147c3c', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (30, 1, 1, '2027-01-02 12:08:03.253259+00', NULL, 'c2d64c82-1015-48f4-83fb-00f612e70948', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (31, 2, 1, '2027-01-02 12:08:03.446953+00', NULL, 'e70f5430-bb89-46dd-8a98-d96428151d67', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (37, 2, 1, '2027-01-02 12:08:03.576647+00', NULL, '6c5b1646-b9be-4552-9b93-e1abbd69307d', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (33, 3, 2, '2027-01-02 12:08:03.640197+00', NULL, 'ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (35, 4, 2, '2027-01-02 12:08:03.692903+00', NULL, '3cd179a5-bd07-4ecc-a371-46308b46ec87', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (34, 3, 2, '2027-01-02 12:08:03.707498+00', NULL, '8b987674-35be-4e5d-a7ec-c1ecaf27f28a', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (46, 5, 2, '2027-01-02 12:08:03.778553+00', NULL, '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (56, 2, 2, '2027-01-02 12:08:03.900423+00', NULL, '3fb47a23-db21-4f89-a9dc-ab27727e290c', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (53, 3, 2, '2027-01-02 12:08:03.900423+00', NULL, 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (59, 2, 2, '2027-01-02 12:08:03.933691+00', NULL, '8df83dda-477a-4683-ad29-6d4fbab73f74', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (61, 2, 2, '2027-01-02 12:08:03.958808+00', NULL, 'ede5f604-db57-436a-81d0-0ae24c45ca82', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (75, 13, 2, '2027-01-02 12:08:05.601659+00', NULL, '1c5bb737-d985-43bf-85f4-9c7a13d7527d', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (91, 2, 2, '2027-01-02 12:08:05.636428+00', NULL, '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (94, 2, 2, '2027-01-02 12:08:05.674126+00', NULL, '67ef6b89-00a9-4a96-9306-bb18ee72093f', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (97, 2, 2, '2027-01-02 12:08:05.711181+00', NULL, '53d45006-fe57-4610-bf63-055fc1a4a565', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (100, 2, 2, '2027-01-02 12:08:05.753906+00', NULL, 'b5ef535b-486d-4757-8004-65c736c5d9cf', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (103, 3, 2, '2027-01-02 12:08:05.80419+00', NULL, '541016a0-14c5-40ea-9275-dacef14f0f9b', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (108, 3, 2, '2027-01-02 12:08:06.03221+00', NULL, 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (107, 3, 2, '2027-01-02 12:08:06.03221+00', NULL, '81f1697c-3625-44e9-9f90-75b69b86f4f8', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (175, 2, 3, '2027-01-02 12:08:06.943103+00', NULL, 'bb44e985-523d-4816-afa5-af8623e9ce63', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (115, 3, 2, '2027-01-02 12:08:06.224968+00', NULL, 'c130bc5a-286a-4337-9765-1c4f073ea880', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (117, 6, 2, '2027-01-02 12:08:06.526435+00', NULL, '51ebc499-2e44-43da-aa35-2136ce4f6af5', 1, 'rejected', NULL, NULL, 'made:ana
made:zed');
INSERT INTO countersign.request_states VALUES (126, 2, 2, '2027-01-02 12:08:06.589535+00', NULL, '0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b', 1, 'done', NULL, NULL, 'made:ben');
INSERT INTO countersign.request_states VALUES (130, 2, 2, '2027-01-02 12:08:06.589535+00', NULL, '0363db15-a66d-4a58-9497-c81f6830b20e', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (135, 2, 2, '2027-01-02 12:08:06.695182+00', NULL, '43493462-26cd-4c16-8e59-d96a24d0fc40', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (138, 5, 3, '2027-01-02 12:08:06.848299+00', NULL, '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 1, 'pending', 'refunds', NULL, 'claim:executor
is:payer
made:ana
seat:admin');
INSERT INTO countersign.request_states VALUES (178, 2, 3, '2027-01-02 12:08:06.966789+00', NULL, 'b1d5d420-79c9-4be1-945b-b9873767ed41', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (166, 2, 3, '2027-01-02 12:08:06.889343+00', NULL, 'aaf70925-4250-43ca-9ebc-066ad7e3be6b', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (170, 2, 3, '2027-01-02 12:08:06.918609+00', NULL, '4b2a59e2-99af-4377-bd32-402275c4f204', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (139, 4, 3, '2027-01-02 12:08:06.918609+00', NULL, '624ea099-6c1b-41eb-8e26-3a15248fad60', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (140, 4, 3, '2027-01-02 12:08:06.966789+00', NULL, '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', 1, 'done', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (196, 2, 4, '2027-01-02 12:08:07.288737+00', NULL, 'c4ff3858-daae-496d-824f-ee2134835219', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (183, 3, 3, '2027-01-02 12:08:07.055924+00', NULL, 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 1, 'approved', 'first grant', 'dev', 'claim:executor
is:dev
is:zed
made:ana
seat:cfo
seat:fund:arts
seat:manager
seat:trustee');
INSERT INTO countersign.request_states VALUES (187, 2, 3, '2027-01-02 12:08:07.168064+00', NULL, '33eea458-9619-43f6-b990-0f0ad8eaab83', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (190, 2, 4, '2027-01-02 12:08:07.21201+00', NULL, 'b0017960-402a-40e3-8912-869a84f3874f', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (193, 2, 4, '2027-01-02 12:08:07.257088+00', NULL, '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (199, 2, 4, '2027-01-02 12:08:07.408558+00', NULL, '08f6a379-9fe8-48c3-b5b6-b1ac79af8826', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (202, 2, 5, '2027-01-02 12:08:07.501439+00', NULL, 'aa9fe900-2836-4e53-9423-a7287f46cd38', 1, 'approved', 'wires', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (205, 1, 5, '2027-01-02 12:08:07.571719+00', NULL, '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (206, 2, 5, '2027-01-02 12:08:07.601102+00', NULL, '1e95aa0f-c445-4dc1-b33e-762980769bc8', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (208, 3, 5, '2027-01-02 12:08:07.632365+00', NULL, 'ff7b322a-c241-4782-9962-d500145c28a2', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2027-01-02 12:08:02.653368+00', '4f9857a6-f145-494b-a5b4-78b42eedc60b', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2027-01-02 12:08:02.970628+00', '7312d51a-49c0-41ab-8ef1-253ebb001976', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2027-01-02 12:08:03.032456+00', '879aa027-4d08-462d-9a91-c0dbea6bd5d1', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2027-01-02 12:08:03.084898+00', 'cc903015-3ba5-459c-93a6-8316fef10d75', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2027-01-02 12:08:03.188039+00', 'eaada5f6-a93e-4d95-a123-443e72cca766', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (29, '2027-01-02 12:08:03.233134+00', '90ee3f13-8d89-495c-9e6c-4d70c5147c3c', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2027-01-02 12:08:03.253259+00', 'c2d64c82-1015-48f4-83fb-00f612e70948', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2027-01-02 12:08:03.272791+00', 'e70f5430-bb89-46dd-8a98-d96428151d67', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (33, '2027-01-02 12:08:03.462661+00', 'ac3d2eaf-2492-4d1d-81e8-03491f2ee5e2', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2027-01-02 12:08:03.474655+00', '8b987674-35be-4e5d-a7ec-c1ecaf27f28a', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (35, '2027-01-02 12:08:03.49018+00', '3cd179a5-bd07-4ecc-a371-46308b46ec87', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (37, '2027-01-02 12:08:03.560386+00', '6c5b1646-b9be-4552-9b93-e1abbd69307d', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (46, '2027-01-02 12:08:03.719072+00', '91846da9-9fa5-4a0d-8dc4-d2ac3685d72a', '993ea8c4-5958-d7e9-1ed3-bf0c27bafc95', '990ae6b3-5d44-57cd-d85a-5890207a09e1', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (56, '2027-01-02 12:08:03.886276+00', '3fb47a23-db21-4f89-a9dc-ab27727e290c', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (53, '2027-01-02 12:08:03.819552+00', 'a48908fa-5d74-4ebf-b42b-fc975ed36c02', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (59, '2027-01-02 12:08:03.915475+00', '8df83dda-477a-4683-ad29-6d4fbab73f74', '993ea8c4-5958-d7e9-1ed3-bf0c27bafc95', '990ae6b3-5d44-57cd-d85a-5890207a09e1', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (61, '2027-01-02 12:08:03.947034+00', 'ede5f604-db57-436a-81d0-0ae24c45ca82', '993ea8c4-5958-d7e9-1ed3-bf0c27bafc95', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (75, '2027-01-02 12:08:04.09361+00', '1c5bb737-d985-43bf-85f4-9c7a13d7527d', '52891bd7-7123-5714-468e-e1f909fd0777', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (91, '2027-01-02 12:08:05.616996+00', '2f7c536e-6e5f-4072-8ce6-e804e0ba2b45', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (94, '2027-01-02 12:08:05.654264+00', '67ef6b89-00a9-4a96-9306-bb18ee72093f', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (97, '2027-01-02 12:08:05.691838+00', '53d45006-fe57-4610-bf63-055fc1a4a565', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (100, '2027-01-02 12:08:05.734564+00', 'b5ef535b-486d-4757-8004-65c736c5d9cf', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'similar');
INSERT INTO countersign.request_terms VALUES (103, '2027-01-02 12:08:05.772522+00', '541016a0-14c5-40ea-9275-dacef14f0f9b', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (107, '2027-01-02 12:08:05.870017+00', '81f1697c-3625-44e9-9f90-75b69b86f4f8', '4d2dc634-8d08-efb7-5220-5f054b849bea', '9ded2043-3c4b-4421-205a-88511a65c072', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (108, '2027-01-02 12:08:05.886553+00', 'fc3acad3-2564-4761-8a84-a2cf4b1b0d65', 'd2044669-6936-6bac-f2cb-3573bcbd2f5c', '3bf984f0-401a-39b3-2038-2521335c0916', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (115, '2027-01-02 12:08:06.06524+00', 'c130bc5a-286a-4337-9765-1c4f073ea880', 'ebf5f16f-abae-4119-acd3-1669c98851ea', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (117, '2027-01-02 12:08:06.095206+00', '51ebc499-2e44-43da-aa35-2136ce4f6af5', '7b813c14-13cc-a738-6c36-f270d095cd9b', NULL, 1, 'ana', 'spend_money', 700.00, 'EUR', 'Quince Tools', NULL, NULL, 'june', NULL);
INSERT INTO countersign.request_terms VALUES (126, '2027-01-02 12:08:06.224968+00', '0a0064b7-330c-4f7d-9f94-1c6fa3eaee4b', 'ebf5f16f-abae-4119-acd3-1669c98851ea', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (130, '2027-01-02 12:08:06.574176+00', '0363db15-a66d-4a58-9497-c81f6830b20e', 'ebf5f16f-abae-4119-acd3-1669c98851ea', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (135, '2027-01-02 12:08:06.684329+00', '43493462-26cd-4c16-8e59-d96a24d0fc40', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (138, '2027-01-02 12:08:06.704369+00', '1b7e85e3-8faf-4c93-a5ae-0b23bb499de6', 'fb71d968-ca7a-58c8-1f49-0390aebc69e4', NULL, 1, 'ana', 'refund', 11.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (139, '2027-01-02 12:08:06.713921+00', '624ea099-6c1b-41eb-8e26-3a15248fad60', 'fb71d968-ca7a-58c8-1f49-0390aebc69e4', NULL, 1, 'ana', 'refund', 12.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (166, '2027-01-02 12:08:06.877011+00', 'aaf70925-4250-43ca-9ebc-066ad7e3be6b', NULL, NULL, 1, 'ben', 'countersign.match', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (170, '2027-01-02 12:08:06.908692+00', '4b2a59e2-99af-4377-bd32-402275c4f204', NULL, NULL, 1, 'ben', 'countersign.clear', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (175, '2027-01-02 12:08:06.932416+00', 'bb44e985-523d-4816-afa5-af8623e9ce63', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (178, '2027-01-02 12:08:06.957921+00', 'b1d5d420-79c9-4be1-945b-b9873767ed41', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (140, '2027-01-02 12:08:06.723864+00', '4dcdfd7f-927e-41b4-a15c-710d7f3d74f7', NULL, NULL, 1, 'ana', 'refund', 13.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (183, '2027-01-02 12:08:06.997268+00', 'fcbda912-9771-4426-b99c-a97aa7bfb0c7', 'b5728fd0-fb30-98ca-af52-18e6b7045d3e', NULL, 1, 'ana', 'make_grant', 100.00, 'GBP', 'The Choir', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (187, '2027-01-02 12:08:07.157123+00', '33eea458-9619-43f6-b990-0f0ad8eaab83', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (190, '2027-01-02 12:08:07.178125+00', 'b0017960-402a-40e3-8912-869a84f3874f', 'bc893ddd-5782-a2ed-0a17-082dd9d92739', '907f18bb-89f1-8b59-832e-a06c76b678d6', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'new_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (193, '2027-01-02 12:08:07.231348+00', '111dacb5-559f-4e7e-b7f8-d5cf06b83b3b', 'bc893ddd-5782-a2ed-0a17-082dd9d92739', 'e1f65b8b-3136-e58a-7caa-9d9c3b8829d0', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'old_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (196, '2027-01-02 12:08:07.270254+00', 'c4ff3858-daae-496d-824f-ee2134835219', 'd8b077a7-6cfa-6e2c-3b89-47dd0436ee39', '92efab9c-abcc-56cf-c88e-f6c75a7093c6', 1, 'ana', 'refund', 14.50, 'USD', 'Müller & Söhne USD', 'ach', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (199, '2027-01-02 12:08:07.395869+00', '08f6a379-9fe8-48c3-b5b6-b1ac79af8826', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (202, '2027-01-02 12:08:07.437171+00', 'aa9fe900-2836-4e53-9423-a7287f46cd38', 'f72e5330-6f23-0e0e-a06c-aaebba598d6b', NULL, 1, 'ana', 'wire', 900.00, 'GBP', 'The Foundry', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (205, '2027-01-02 12:08:07.571719+00', '3e1fef0d-ed1b-4a83-b211-b8a3c9c685e7', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (206, '2027-01-02 12:08:07.585659+00', '1e95aa0f-c445-4dc1-b33e-762980769bc8', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (208, '2027-01-02 12:08:07.60981+00', 'ff7b322a-c241-4782-9962-d500145c28a2', '527a6802-bcdf-4248-0b1d-725346ecb503', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, 'eec2a4e8890986d36466a12706076c9d13e7d276599e824369fe510531184917', false, 'ben', false, '4826c626d42a5edd', 18, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2027-01-03 00:08:04.13091+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, '3e48d3d81494dba8055dc5578a6d969aecfb597b5ae7e4c7962c113782031ce4', '04a7157736920757');
INSERT INTO countersign.tokens VALUES (1, '59872d2fdd25547e2daad58ae235d2e77b47cfa971a91de4e30cda4714c9532b', '4826c626d42a5edd');
INSERT INTO countersign.tokens VALUES (1, 'd4cc852db24ccf491d8e7e41dfe0f19831b0a5502ede22f44e7be165d5009424', 'd9c0c221df519874');
INSERT INTO countersign.tokens VALUES (1, '199bad775513c721d67d0e1ee30962cbe4f1cb9fb167bb4572b143cb786bbc63', '1f1d1b60c1cb2c36');
INSERT INTO countersign.tokens VALUES (1, '87d862660ac358a522fd9b81d0c960fb749feeed84129e3f0d2ceb5094006134', 'c4ed50fa8509694d');
INSERT INTO countersign.tokens VALUES (1, '696e17740890af8417a3989117c0ac76522e81b5d4589149b3b0a18070ce8657', '40d884d14efe0687');
INSERT INTO countersign.tokens VALUES (1, 'dbde886c75ad49a07b114e619026932117a649281085e071bbd0e9c50a8091a8', '9bdeb48bbf8bff3a');
INSERT INTO countersign.tokens VALUES (1, '209b3426c6293749cfd9cccf9316e368636f43422a733e906f204ef484caf46f', '4e49549160eece4d');
INSERT INTO countersign.tokens VALUES (1, '52967617d200a473aca06b96cc3999b615e38badf93eb2bc1dd747163fef437b', '675c6261375ca197');
INSERT INTO countersign.tokens VALUES (1, '6e31f1f17efdc07e401a614da8d6a6a74d08656019682db30ac7ada9e52e83a8', '621ae03919990360');
INSERT INTO countersign.tokens VALUES (1, '5916cb188a080d90109ef7920a856a1d3cec2ca1b2d97afb7919b4eb6f28beb0', '233dbbbea3eb7c7a');
INSERT INTO countersign.tokens VALUES (1, 'c449009e6b9b046cf3dccffd16f7347135c6dfe25b749d759ace3a224d26b9f9', '6bbe0ed092bf1c5b');
INSERT INTO countersign.tokens VALUES (1, '2d08b24296d2f85dce9fea00ff215514b75dde252b3fd9dd6f27f86f6900da25', '50fedb1d019c3339');
INSERT INTO countersign.tokens VALUES (1, 'b17ad852f25be5411bc7716a88e54e56dfb461d731f83686aaa20a4bc08c9008', 'c7733dda197e56cc');


--
-- Data for Name: upgrading; Type: TABLE DATA; Schema: countersign; Owner: -
--



--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.upload_chunks VALUES ('08d80dd8-cd50-407a-a3c7-7ddbc7039ee7', 1, 0, '\x255044462d312e370a2525454f46');


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.uploads VALUES ('08d80dd8-cd50-407a-a3c7-7ddbc7039ee7', 14, NULL, 1, 'ana', 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e', 'application/pdf');


--
-- Name: ledgers_ledger_seq; Type: SEQUENCE SET; Schema: countersign; Owner: -
--

SELECT pg_catalog.setval('countersign.ledgers_ledger_seq', 1, true);


--
-- Name: attachments attachments_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (ledger, request, sha256);


--
-- Name: contents contents_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (ledger, "position");


--
-- Name: cosigned cosigned_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.cosigned
    ADD CONSTRAINT cosigned_pkey PRIMARY KEY (ledger, period);


--
-- Name: events events_ledger_stream_version_key; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.events
    ADD CONSTRAINT events_ledger_stream_version_key UNIQUE (ledger, stream, version);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (ledger, "position");


--
-- Name: followers followers_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.followers
    ADD CONSTRAINT followers_pkey PRIMARY KEY (ledger, name);


--
-- Name: heads heads_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (ledger, size);


--
-- Name: hourly_totals hourly_totals_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.hourly_totals
    ADD CONSTRAINT hourly_totals_pkey PRIMARY KEY (ledger, key, hour, part);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (ledger, actor, key);


--
-- Name: ledgers ledgers_name_key; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.ledgers
    ADD CONSTRAINT ledgers_name_key UNIQUE (name);


--
-- Name: ledgers ledgers_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.ledgers
    ADD CONSTRAINT ledgers_pkey PRIMARY KEY (ledger);


--
-- Name: locks locks_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.locks
    ADD CONSTRAINT locks_pkey PRIMARY KEY (ledger);


--
-- Name: marks marks_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (ledger, key, at, "position");


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (ledger, target, about, recipient, news);


--
-- Name: projected projected_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.projected
    ADD CONSTRAINT projected_pkey PRIMARY KEY (ledger);


--
-- Name: request_states request_states_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.request_states
    ADD CONSTRAINT request_states_pkey PRIMARY KEY (ledger, "position");


--
-- Name: request_terms request_terms_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.request_terms
    ADD CONSTRAINT request_terms_pkey PRIMARY KEY (ledger, "position");


--
-- Name: sign_ins sign_ins_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (ledger, sha256);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (ledger, sha256);


--
-- Name: upgrading upgrading_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.upgrading
    ADD CONSTRAINT upgrading_pkey PRIMARY KEY (ledger);


--
-- Name: upload_chunks upload_chunks_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.upload_chunks
    ADD CONSTRAINT upload_chunks_pkey PRIMARY KEY (ledger, upload, number);


--
-- Name: uploads uploads_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (ledger, id);


--
-- Name: attachments_ledger_upload_idx; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX attachments_ledger_upload_idx ON countersign.attachments USING btree (ledger, upload);


--
-- Name: outbox_by_due; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX outbox_by_due ON countersign.outbox USING btree (ledger, target, due_at);


--
-- Name: outbox_stops; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX outbox_stops ON countersign.outbox USING btree (ledger, target) WHERE stops_target;


--
-- Name: request_states_by_due; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_states_by_due ON countersign.request_states USING btree (ledger, due_at) WHERE (due_at IS NOT NULL);


--
-- Name: request_states_by_state; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_states_by_state ON countersign.request_states USING btree (ledger, state, "position");


--
-- Name: request_terms_by_own_action; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_own_action ON countersign.request_terms USING btree (ledger, action, "position") WHERE (action ~~ 'countersign.%'::text);


--
-- Name: request_terms_by_payee; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_payee ON countersign.request_terms USING btree (ledger, payee_key, "position") WHERE (payee_key IS NOT NULL);


--
-- Name: request_terms_by_reference; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_reference ON countersign.request_terms USING btree (ledger, reference_key, "position") WHERE (reference_key IS NOT NULL);


--
-- Name: request_terms_by_run; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_run ON countersign.request_terms USING btree (ledger, run, "position") WHERE (run IS NOT NULL);


--
-- Name: request_terms_by_session; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_session ON countersign.request_terms USING btree (ledger, session, "position") WHERE (session IS NOT NULL);


--
-- Name: request_terms_by_subject; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_subject ON countersign.request_terms USING btree (ledger, subject, "position") WHERE (subject IS NOT NULL);


--
-- Name: request_terms_by_words; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_by_words ON countersign.request_terms USING btree (ledger, "left"(lower(btrim(regexp_replace(payee, '[\s,]+'::text, ' '::text, 'g'::text))), 200) COLLATE "C", "position") WHERE (payee IS NOT NULL);


--
-- Name: request_terms_in_runs; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_terms_in_runs ON countersign.request_terms USING btree (ledger, "position") WHERE (run IS NOT NULL);


--
-- Name: sign_ins_ledger_principal_idx; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX sign_ins_ledger_principal_idx ON countersign.sign_ins USING btree (ledger, principal);


--
-- Name: uploads_ledger_principal_idx; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX uploads_ledger_principal_idx ON countersign.uploads USING btree (ledger, principal) WHERE (expires_at IS NOT NULL);


--
-- Name: uploads_ledger_sha256_idx; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX uploads_ledger_sha256_idx ON countersign.uploads USING btree (ledger, sha256);


--
-- Name: contents append_only; Type: TRIGGER; Schema: countersign; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON countersign.contents FOR EACH STATEMENT EXECUTE FUNCTION countersign.refuse();

ALTER TABLE countersign.contents ENABLE ALWAYS TRIGGER append_only;


--
-- Name: events append_only; Type: TRIGGER; Schema: countersign; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON countersign.events FOR EACH STATEMENT EXECUTE FUNCTION countersign.refuse();

ALTER TABLE countersign.events ENABLE ALWAYS TRIGGER append_only;


--
-- Name: contents erase_only; Type: TRIGGER; Schema: countersign; Owner: -
--

CREATE TRIGGER erase_only BEFORE UPDATE ON countersign.contents FOR EACH ROW WHEN (((new.content !~ '^[{]"erased":[0-9]+[}]$'::text) OR ((new.ledger <> old.ledger) OR (new."position" <> old."position")))) EXECUTE FUNCTION countersign.refuse();

ALTER TABLE countersign.contents ENABLE ALWAYS TRIGGER erase_only;


--
-- PostgreSQL database dump complete
--



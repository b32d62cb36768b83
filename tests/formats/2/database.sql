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

INSERT INTO countersign.attachments VALUES ('f3c44a8a-2866-4897-9e15-2a63a8f88751', 'b37e50a7-7a57-45ef-a4c5-828e0b0a9ebd', 1, 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e');


--
-- Data for Name: contents; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"1f5b3124af86f7ecadf7ad05cbcde734","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"70bfaa186e81b97fab2e9cd9efd5d494","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"d66345aebeadeaa346b1d950b672c227","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"3143feb4273165d34d27ee3d3e4dafa6","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"4c23cc33d82ba399fade6172e992672c","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"f0ac9682f992b81f8ab8dcd189d87d6a","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"b0257e8752e117699817b4e9ab7e22bd","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"62352a5c75dbac51edb98820d9685746","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"ea8872ba65f38ac7170d5560cec34988","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"fee51fd3b22808aac80eb4d2c07057ef","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (25, 1, '{"salt":"83dcad390b4abe8f6fd9d3392b8912ec","reason":"lost"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"9a9d956569a25424b4db2900247dfe9f","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (29, 1, '{"salt":"7dc3a8e18eef8403a31bd461f5b4a557","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (30, 1, '{"salt":"3864a96cc5a4dada65c32c0b50aac08b","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"c40775ecb90d9eb3ef8f1e80eb39760b","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (35, 1, '{"salt":"05a6f6990ff4d32bb753f3c84606746d","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (37, 1, '{"salt":"f384c1e34a646abf8ba927a2f9e44995","payload":{"backtest":{"compared_with":1,"events":37,"fewer":0,"gains":{"count":1,"items":[{"others":0,"principals":["dev"],"what":"a seat as cfo under \"travel\": a request for book_flight or book_hotel needs approval by cfo"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ana","ben","cho","dev","zed"],"what":"a seat as subject under \"travel\": a request for book_flight or book_hotel needs approval by subject"}]},"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2027-01-02T06:13:24.664312Z","id":"d2cd0fe9-e282-4062-8c58-8169bfd7d59c","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n","diff":"--- in force\n+++ proposed\n@@ -47,7 +47,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"b6c2590ba022a897619605bbca01f304","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"8b0f9c18a9067ca18909c926794fb6e2","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (46, 1, '{"salt":"e8c88a3913f645f64483972b612011bc","payee":"Großmann Ｓtahl","payee_salt":"d890d8b4dc4d94fb92d2dc6fee50d75f","account":"20-00-00 5577","account_salt":"f82a6357c0763492b7faffd406242cf3","reference":"INV-1","reference_salt":"7a88eb47e58b0f0ca227a683bc2b91f4","salts":["63e799828c42a877d367c613636e1604"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"41b9bf4dcd9ae80bd2739a305c6ff757","payee":"Großmann Ｓtahl","payee_salt":"d890d8b4dc4d94fb92d2dc6fee50d75f","account":"20-00-00 5577","account_salt":"f82a6357c0763492b7faffd406242cf3","reference":"INV-1","reference_salt":"7a88eb47e58b0f0ca227a683bc2b91f4","salts":["63e799828c42a877d367c613636e1604"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"32a84b866475d72ab6a1480d3af1c7bc","reason":"ok"}');
INSERT INTO countersign.contents VALUES (50, 1, '{"salt":"6173bd76c0df6a91be4e00b379290d03","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (51, 1, '{"salt":"d04b9645fa54f6abc58d4589b7611fac","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"461acd17e23d36a6023a0032e016c81f","payload":{}}');
INSERT INTO countersign.contents VALUES (56, 1, '{"salt":"3d3f7840eb8a2186e104a110cff920b9","payload":{"request":"45493ed5-dbd1-498c-b1fc-75b151ad4f4b"}}');
INSERT INTO countersign.contents VALUES (53, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (54, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (55, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (59, 1, '{"salt":"7ede37c1e96682ef6146944a3edaae03","payee":"Großmann Ｓtahl","payee_salt":"d890d8b4dc4d94fb92d2dc6fee50d75f","reference":"INV-1","reference_salt":"7a88eb47e58b0f0ca227a683bc2b91f4","salts":["63e799828c42a877d367c613636e1604"]}');
INSERT INTO countersign.contents VALUES (61, 1, '{"salt":"a840122cbbc9f6129985fda726453e28","payee":"Großmann Ｓtahl","payee_salt":"d890d8b4dc4d94fb92d2dc6fee50d75f","account":"30-00-00 6688","account_salt":"0dc8d5afe6529373e0bd79a33b40d9fc"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"b4ad514f8134a2619af7ab8affaf561f","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (70, 1, '{"salt":"a0d274a29aa56696c1c16d685a77296f","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"5b01fb546b4c3db6a73b990956290bbe","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (73, 1, '{"salt":"d7e21ac56bb7cd374443b5aa1f5926d8","payee":"eva","payee_salt":"11191e5665d6a2e2e059c8421dcd52ed"}');
INSERT INTO countersign.contents VALUES (75, 1, '{"salt":"59057bfca6645b735b297060fd6052de","payee":"Kobe Steelworks","payee_salt":"030ff8704d6ed4498a29e207e776a0ae"}');
INSERT INTO countersign.contents VALUES (115, 1, '{"salt":"9feab1cbad314ba0ea4ccc40af99a06d","payee":"Quince Tools Ltd","payee_salt":"3203ea0e26865d7ad86e46dce3f2ae80","salts":["17122935306170d6a2d793a567a4b6a2","3203ea0e26865d7ad86e46dce3f2ae80","17122935306170d6a2d793a567a4b6a2","06c12746dbafb76a206829283d00f726","be9e51e3c9507d56338b852ba273a25a","9a284e6d07598bb528540bd33dd89445","317c627dae65bd9edd84ff5cc6e2c2fe"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}');
INSERT INTO countersign.contents VALUES (117, 1, '{"salt":"3bd96a3b59f9adca6da12052949c2b3a","payee":"Quince Tools","payee_salt":"17122935306170d6a2d793a567a4b6a2","account":"04-00-04 1234","account_salt":"be9e51e3c9507d56338b852ba273a25a","salts":["9a284e6d07598bb528540bd33dd89445"]}');
INSERT INTO countersign.contents VALUES (119, 1, '{"salt":"4bb36aca83dbb5010499a7f5b768b369","payee":"Quince Tools","payee_salt":"17122935306170d6a2d793a567a4b6a2","account":"GB00 BUKB 2020 1555 5555 55","account_salt":"b42d6134d95e39936e2419d9ae91a6d3"}');
INSERT INTO countersign.contents VALUES (121, 1, '{"salt":"a65dfdfb61f690ebb5171b22f2b72e7d","reason":"Which site?"}');
INSERT INTO countersign.contents VALUES (122, 1, '{"salt":"a447bff623c0a7534ed29437b16ed7ea","reason":"No order number"}');
INSERT INTO countersign.contents VALUES (124, 1, '{"salt":"adec8a176aed8e84cf9e6403f3a1e305","reason":"Mine"}');
INSERT INTO countersign.contents VALUES (126, 1, '{"salt":"f7a0219d4727acb11a9a6b2a84da791b","payee":"Quince Tools Ltd","payee_salt":"3203ea0e26865d7ad86e46dce3f2ae80","salts":["17122935306170d6a2d793a567a4b6a2","3203ea0e26865d7ad86e46dce3f2ae80","17122935306170d6a2d793a567a4b6a2","06c12746dbafb76a206829283d00f726","be9e51e3c9507d56338b852ba273a25a","9a284e6d07598bb528540bd33dd89445","317c627dae65bd9edd84ff5cc6e2c2fe"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true,"replaces":"9c314b1a-35bc-4831-9a1f-f7ae21d30458","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}}');
INSERT INTO countersign.contents VALUES (190, 1, '{"salt":"8c53a1de56cc345a80c24c1fff175802","payee":"Müller & Söhne EUR","payee_salt":"bc5be8cc46fb46f06b21eb414eedd142","account":"FR1420041010050500013M02606","account_salt":"32fa129031efe4628efaa74b6e7ff41d","reference":"new_sepa","reference_salt":"a6d45d93c1331791ab654d734fbfa74b","salts":["0593999eb428e49b7dd2780c9c466e24","e581337be334c9ff73af1f7fd28bd462"]}');
INSERT INTO countersign.contents VALUES (193, 1, '{"salt":"37c48d01d89f583e7a95f9ee0c55012b","payee":"Müller & Söhne EUR","payee_salt":"bc5be8cc46fb46f06b21eb414eedd142","account":"FR1420041010050500013M02606","account_salt":"32fa129031efe4628efaa74b6e7ff41d","reference":"old_sepa","reference_salt":"e5688feacdd86d36bedeab2e6080834c","salts":["0593999eb428e49b7dd2780c9c466e24","a2b2b93cad39fbd4b83d3c24c64a86b7"]}');
INSERT INTO countersign.contents VALUES (82, 1, '{"salt":"da5a44e1cb810a2d0e4c8a3e5a3e7e14","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"655b5c905324f646ae5ac70f35a87063","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (88, 1, '{"salt":"36ce709bb2045d44453990c6d35280ad","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (90, 1, '{"salt":"223193c00ad427e2b1ba64a660c494e9","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (91, 1, '{"salt":"03c646d7b3f6a27699f715d27c68ac0f","pattern_keys":["make"],"pattern_salts":["169f284c1b5613b1d2a32bb084470f92"],"similar":["make …"],"similar_salts":["061fc8daa929f467dd867331f0c18460"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (94, 1, '{"salt":"01ce3505bb6ac7b7f6f984e868b0943b","pattern_keys":["git status"],"pattern_salts":["0b673277f781cb5d6375a0e8ddba3085"],"similar":["git status …"],"similar_salts":["eaa020066bf34db95ad65e59de721699"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (97, 1, '{"salt":"039811fe19839cf5ccd9f4bc31b8b8f7","pattern_keys":["ls"],"pattern_salts":["1072956b1c61c5416e982fa929b6cca9"],"similar":["ls …"],"similar_salts":["29fc83a9055aeabc192364fb94071d68"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"0ef34cc47af5b0b55f0485b42f0ed7be","pattern_keys":["pytest"],"pattern_salts":["c6bf3dc120157b59c8d5c2689a22c6c2"],"similar":["pytest …"],"similar_salts":["f9db6bc65a3729e8cdbeabfb4931ac8d"],"payload":{"command":"pytest"}}');
INSERT INTO countersign.contents VALUES (103, 1, '{"salt":"56671856eca5709c64b9203623664cea","pattern_keys":["make"],"pattern_salts":["169f284c1b5613b1d2a32bb084470f92"],"similar":["make …"],"similar_salts":["061fc8daa929f467dd867331f0c18460"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"7f0d9aeb11ecd779ea304ac1165514d8","payee":"Brindlewick Paper Ltd","payee_salt":"2d0d740dc07ded36cee78147ac49736e","account":"00-00-01 10000101","account_salt":"0eac8e180ebcab754add6c6a455aeb00","reference":"BP-20417","reference_salt":"61fe3b854fd031aac5fd403d8e66a75b","salts":["531aa0542e21cc626bc49e9b82b0cae9","e588d48c911f727b51eede3d1ef0df7a","6abbb7115a9cd5f0a1dbadb0fd9b263f"],"payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (108, 1, '{"salt":"2709360c2179af8033d34ecdf1585e1e","payee":"Tarnmoor Energy plc","payee_salt":"d5903a6d2f62b02820486ef3decd5fe1","account":"00-00-03 10000303","account_salt":"36aa397c873a6f12d9f82d931c94df75","reference":"TE-551902","reference_salt":"d35d7c63a6d84c4ee0b946cd2c414f29","salts":["8100cea639979bcedee5c6a469218e64","c81d36e2ffd1763691f027e86d4e8ad0","d16757a481bd26363d2cc4e0053d4ab5"],"payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"7559695609253283c5336c5f2be95b3f","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (149, 1, '{"salt":"6fad73903093c6152e5f08b08cce1206","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (150, 1, '{"salt":"6314624f8a4f7e4e0f13609291d8da6c","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (151, 1, '{"salt":"972fbc239666c86a8901caba322b6aca","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (152, 1, '{"salt":"0c77662be1f5a2bd0e5ec9600924b6a1","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (153, 1, '{"salt":"dfb9c07edd6fb39ccc502603af9092e1","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (166, 1, '{"salt":"f5134b432f3c5e09a9e0c0b463fe2c05","payload":{"booking":{"amount":"13.13","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","nth":0,"side":"debit"},"entry":"20270106-c61f-4155-106a-dc99bc409d70","requests":[{"amount":"13.00 GBP","id":"b1a8f536-82dd-4abf-8208-a54f91c77227"}]}}');
INSERT INTO countersign.contents VALUES (170, 1, '{"salt":"bc3647d97420e477e1ae1605d5ff02d9","payload":{"findings":[{"booking":{"amount":"99.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","nth":0,"side":"debit"},"id":"20270107-7b4f-b559-6df6-47f64255a4e0"}],"strike":[{"booking":{"amount":"12.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","nth":0,"side":"debit"},"id":"20270101-2dfe-4856-bf98-ce03bf8940ba"}]},"reason":"the bank''s error"}');
INSERT INTO countersign.contents VALUES (175, 1, '{"salt":"c0b5bed92430bb6070c2614d63842244","payload":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}');
INSERT INTO countersign.contents VALUES (155, 1, '{"erased":177}');
INSERT INTO countersign.contents VALUES (178, 1, '{"salt":"4b5ae9470978d3dd84225babe1c990f0","payload":{"request":"b1a8f536-82dd-4abf-8208-a54f91c77227"}}');
INSERT INTO countersign.contents VALUES (154, 1, '{"erased":181}');
INSERT INTO countersign.contents VALUES (183, 1, '{"salt":"85e18b311cbf77643a6d43e5ca19bb24","payee":"The Choir","payee_salt":"5e9b902283109274e37f5c930a7d8141","account":"5555","account_salt":"a7ccb4577e99e65491fd3a90628d1fa9","salts":["893b4d01693f7db249fd740df58e2478"]}');
INSERT INTO countersign.contents VALUES (130, 1, '{"salt":"596778b3853b793ea1554f0ef2d5152c","payee":"Quince Tools Ltd","payee_salt":"3203ea0e26865d7ad86e46dce3f2ae80","salts":["17122935306170d6a2d793a567a4b6a2","3203ea0e26865d7ad86e46dce3f2ae80","17122935306170d6a2d793a567a4b6a2","06c12746dbafb76a206829283d00f726","65ba3a0aa6cfd41238a04f65b6f8c66f","6ccd23f3711a123a45f7fda189b05cca","317c627dae65bd9edd84ff5cc6e2c2fe"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 5678"],"address":"Leeds","blocked":false,"replaces":"91815cfd-7476-4f71-889b-dd73e9c6d21f","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true}}}');
INSERT INTO countersign.contents VALUES (135, 1, '{"salt":"1de1a0819e56585c5708f6de590932a4","payload":{"backtest":{"compared_with":2,"events":135,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account main: 11111111 of Us, in GBP, by csv files"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"refunds\": a request for refund"},{"others":0,"principals":["ana","ben","bot","cho","dev","payer","zed"],"what":"passing with no approval under \"refunds\": a request for refund"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":22,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n","diff":"--- in force\n+++ proposed\n@@ -71,3 +71,12 @@\n per       = \"account\"\n approvals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\n fallback  = { role = \"cfo\", after = \"3d\" }\n+[[rules]]\n+name = ''refunds''\n+action = ''refund''\n+decision = ''allow''\n+release_again = ''approve''\n+[accounts.main]\n+currency = ''GBP''\n+holder = ''Us''\n+account = ''11111111''\n","replaces":2}}');
INSERT INTO countersign.contents VALUES (138, 1, '{"salt":"72e1e687ca10e1bee7954c943ae27bf4","payee":"A Customer","payee_salt":"054e83edbbac183c8a12bce70ce6b156"}');
INSERT INTO countersign.contents VALUES (139, 1, '{"salt":"b40517c7d104d1fcf5ee0e66ce5583e4","payee":"A Customer","payee_salt":"054e83edbbac183c8a12bce70ce6b156"}');
INSERT INTO countersign.contents VALUES (140, 1, '{"erased":180}');
INSERT INTO countersign.contents VALUES (187, 1, '{"salt":"1b3ed9c9143d765a030eb2f955a76799","payload":{"backtest":{"compared_with":3,"events":187,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account ach: 021000021 12345678 of Us, in USD, by nacha files"},{"others":0,"principals":["payer"],"what":"paying from the account new_sepa: DE89370400440532013000 of Us, in EUR, by pain.001.001.09 files"},{"others":0,"principals":["payer"],"what":"paying from the account old_sepa: NL91ABNA0417164300 of Us, in EUR, by pain.001.001.03 files"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":26,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n","diff":"--- in force\n+++ proposed\n@@ -80,3 +80,18 @@\n currency = ''GBP''\n holder = ''Us''\n account = ''11111111''\n+[accounts.new_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''DE89370400440532013000''\n+format = ''pain.001.001.09''\n+[accounts.old_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''NL91ABNA0417164300''\n+format = ''pain.001.001.03''\n+[accounts.ach]\n+currency = ''USD''\n+holder = ''Us''\n+account = ''021000021 12345678''\n+format = ''nacha''\n","replaces":3}}');
INSERT INTO countersign.contents VALUES (196, 1, '{"salt":"549f3610044be2d5feae5dfe9b73130f","payee":"Müller & Söhne USD","payee_salt":"7dc5193f0f15d659b0f90ad36245ba6b","account":"011000015 87654321","account_salt":"de31276b87c5c1b11de034529a854ce7","reference":"ach","reference_salt":"3fe31ca6401631850330595bd1183364","salts":["9e95353fe7677234f031138fb7ee6fc3","99bf06030938d9c12171dafbc1127563"]}');
INSERT INTO countersign.contents VALUES (199, 1, '{"salt":"79b7920d513e52232570adae9fda2cfb","payload":{"backtest":{"compared_with":4,"events":199,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["ben"],"what":"signing with the key SHA256:AtZoUE1vO1TlO2OY4tLRR8YKDCpb0tjE0BCbMOqkGEo"},{"others":0,"principals":["ben","cho"],"what":"a seat as manager under \"wires\": a request for wire needs signed approval by manager"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"wires\": a request for wire"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ben","cho"],"what":"changing the ledger with no signature"}]},"more":0,"other":2,"requests":[{"action":"countersign.payee","amount":null,"at":"2027-01-02T06:13:26.986553Z","id":"9c314b1a-35bc-4831-9a1f-f7ae21d30458","requested_by":"ben","shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}},{"action":"countersign.payee","amount":null,"at":"2027-01-02T06:13:27.505301Z","id":"8cee392a-cf9f-4a6b-872f-41723ac266a0","requested_by":"ben","shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}}],"shifts":[{"count":2,"shift":{"effect":"other","was":{"approvals":"approval by admin","denied":false,"rule":null},"would_be":{"approvals":"signed approval by admin","denied":false,"rule":null}}}],"tested":29,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"office supplies\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"routine payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"large payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDdSDT9TWcCddd8uMShA9gwQ87n2xWSGjZuD677monjE root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n[[rules]]\nname = ''wires''\naction = ''wire''\napprovals = [{ role = ''manager'' }]\nsigned = true\n","diff":"--- in force\n+++ proposed\n@@ -1,6 +1,6 @@\n [principals]\n ana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\n-ben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n+ben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDdSDT9TWcCddd8uMShA9gwQ87n2xWSGjZuD677monjE root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n cho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\n dev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\n eva   = { kind = \"person\", roles = [\"auditor\"] }\n@@ -95,3 +95,8 @@\n holder = ''Us''\n account = ''021000021 12345678''\n format = ''nacha''\n+[[rules]]\n+name = ''wires''\n+action = ''wire''\n+approvals = [{ role = ''manager'' }]\n+signed = true\n","replaces":4}}');
INSERT INTO countersign.contents VALUES (202, 1, '{"salt":"47d38d53d550d77496ba0dc0108d0e08","payee":"The Foundry","payee_salt":"1407cef48e2828573c08f969633ad715","salts":["d9ab7b56cc46911b1e2a0e7f82af519c"],"attachments":[{"name":"invoice.pdf","media_type":"application/pdf","size":14,"sha256":"d5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e"}]}');
INSERT INTO countersign.contents VALUES (205, 1, '{"salt":"d460d0db72552b44855febbd55faf280","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (206, 1, '{"salt":"2bbdd649ffa1c2f3410c530988d39851","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');
INSERT INTO countersign.contents VALUES (208, 1, '{"salt":"30bd4f095e907baa6bad6d6de239e8c6","payee":"ACME Ltd","payee_salt":"26f05e5674f4f0dd66579661b30d5cca","salts":["505a9eb54f0b95e38165c9810b104390"]}');


--
-- Data for Name: cosigned; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.cosigned VALUES ('2027-01-02 06:10:00+00', 211, 1, 'countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9
211
NMY1x48qDMZSOZTLEStRCskWyjGd2drj9cOnuCn/QYs=

— countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9 UexTFIFcZ0535xsqzgxGzVzTLtawHU/mU4Wh2brGauCFplXIX/fZz+q7GHtsinh/dX4qn3S+9T+9KwovaasPW3KJaAo=
— countersign/witness/c1111f8920fa2667 c9X5CgAAAABrOJWI7CntlJB+9ApVgU+TgIQiBbXPmb249aK1Pf3vfNAUmPN7CztUAsly21ENwoRg1UEeriaiW4zr5yVX7T1gTbAiDQ==
');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":2,"rules":2,"position":0,"stream":"ledger","version":1,"at":"2027-01-02T06:13:23.547315Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9","verifier_key":"countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9+c2a6a771+ARQbQ06pz0G/sEdBZBC3psqk1bO3XDdxYQ3GoTP/2ygO","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}},"credentials":{"021f056d2b2aa7fa":"bot","06ed6f900fd06aca":"payer","1bf4532abad0c401":"ana","734964866c438da6":"zed","763f5f30c334b4e0":"cho","af803e9badfca2d4":"dev","c499032f14f1de0d":"eva","d85c9cacd796a58f":"ben"}},"content":"a7745b6c4290f016601725e877941d9c0e7e5091f253ee9c43df37213e49f05a"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', '{"format":2,"rules":2,"position":1,"stream":"request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b","version":1,"at":"2027-01-02T06:13:23.850635Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"01ee5691db971d3fe887e3906f62d06d285ef3414573c8920a2212fc8bb787bc","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"bb32e4b0d22aaea352b38a47e6bd3b9549577693bf7a7d98cae06b481fb65a7e"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', '{"format":2,"rules":2,"position":2,"stream":"request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b","version":2,"at":"2027-01-02T06:13:23.866587Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"01ee5691db971d3fe887e3906f62d06d285ef3414573c8920a2212fc8bb787bc","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":2,"rules":2,"position":3,"stream":"ledger","version":2,"at":"2027-01-02T06:13:23.883094Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9+c2a6a771+ARQbQ06pz0G/sEdBZBC3psqk1bO3XDdxYQ3GoTP/2ygO","verifier_key":"countersign/main/4b0b393d36aa4f7eaa233b3bb8aaa0b9+51ec5314+AVpFw9hr51t+L4H2FgBxu9wWFQNDELoAu8dU6y4dp/9B","signature":"wqancQbuQbrvLziKY9OMuMZOG+767wNp8EyKqGjCE5EuQzL2TdKEqlqMOsYhwWBOPp4kjCKWs+sAM8aRshjo8W3lZAM="},"content":"1ccd1f54a59c5ee9d99994a1e7c26ebca82a60e02bcf6b16167bc75d11659e28"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":2,"rules":2,"position":4,"stream":"ledger","version":3,"at":"2027-01-02T06:13:23.899486Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"b4cca52ccfa8ac59a461d15132d0f5c1bc688db26adaa25aaf681358fade1827"}},"content":"c73ea73ab274ccc97e8ba1137d9900cf57de04a15809f7db7c625991be5f4dd8"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', '{"format":2,"rules":2,"position":5,"stream":"request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b","version":3,"at":"2027-01-02T06:13:23.910230Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":2,"rules":2,"position":6,"stream":"ledger","version":4,"at":"2027-01-02T06:13:23.927434Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"05b3af07c2e216a80ea8d7d055f4aca6e5299bc2980b779601c8a2a2babedaf9"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', '{"format":2,"rules":2,"position":7,"stream":"request:d1fc9f12-499b-43f0-8dbd-b3be3fe7d51b","version":4,"at":"2027-01-02T06:13:24.161620Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"64c0106981341a9bf59fa42ee59fb27fd8ee9f7f35579145c840fe3ebea20651","idempotency":{"key":"call-0","fingerprint":"f46096008b0e70ba42e3b13c686db33e"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:58897108-9cf2-402b-a638-e42aa0c87a53', '{"format":2,"rules":2,"position":8,"stream":"request:58897108-9cf2-402b-a638-e42aa0c87a53","version":1,"at":"2027-01-02T06:13:24.185384Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"7db21b55e8d01c796c291b7ffb177fc0010f7ca33dc6d262156ba4816b202a86","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"2ac78e9250f156616297aedf813fbb19046033c237543650afe7ec596b0602d4","idempotency":{"key":"call-1","fingerprint":"af6cfe6068f9a170febf2a4f4698acb7"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:58897108-9cf2-402b-a638-e42aa0c87a53', '{"format":2,"rules":2,"position":9,"stream":"request:58897108-9cf2-402b-a638-e42aa0c87a53","version":2,"at":"2027-01-02T06:13:24.202145Z","actor":"cho","credential":"763f5f30c334b4e0","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"7db21b55e8d01c796c291b7ffb177fc0010f7ca33dc6d262156ba4816b202a86","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"12f92515fe64790efe91dde8269067ed"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":2,"rules":2,"position":10,"stream":"ledger","version":5,"at":"2027-01-02T06:13:24.202145Z","actor":null,"type":"unfrozen","data":{"request":"58897108-9cf2-402b-a638-e42aa0c87a53"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":2,"rules":2,"position":11,"stream":"ledger","version":6,"at":"2027-01-02T06:13:24.225872Z","actor":"ben","credential":"d85c9cacd796a58f","type":"frozen","data":{},"content":"6d49738dc5694c10d5598cb2631ce45a7f9e314f2a2a5a5639d156b7674335e9","idempotency":{"key":"call-3","fingerprint":"b0543b0de1ddf7f7c10f9c87988a54b3"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":2,"rules":2,"position":12,"stream":"ledger","version":7,"at":"2027-01-02T06:13:24.239763Z","actor":"ben","credential":"d85c9cacd796a58f","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"31e1c09bec85d2f5a47a62041bf6a5e2"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:f379440c-c441-49a7-b1fe-8d311562798f', '{"format":2,"rules":2,"position":13,"stream":"request:f379440c-c441-49a7-b1fe-8d311562798f","version":1,"at":"2027-01-02T06:13:24.255880Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"401123db3557f25c3c210a46936813dfcd9a44f908d5c6ebc22806b13b6abf38","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"197e5a283b2bd7cd8a29e227d3688287aecf702266be958826fdbd1ca0f8d66c","idempotency":{"key":"call-5","fingerprint":"34602f4273e545b71da536cfd93a3912"}}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:f379440c-c441-49a7-b1fe-8d311562798f', '{"format":2,"rules":2,"position":14,"stream":"request:f379440c-c441-49a7-b1fe-8d311562798f","version":2,"at":"2027-01-02T06:13:24.266961Z","actor":"cho","credential":"763f5f30c334b4e0","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"401123db3557f25c3c210a46936813dfcd9a44f908d5c6ebc22806b13b6abf38","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"f36d82644d33a913d35c7b3b993a34e3"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":2,"rules":2,"position":15,"stream":"ledger","version":8,"at":"2027-01-02T06:13:24.266961Z","actor":null,"type":"reinstated","data":{"request":"f379440c-c441-49a7-b1fe-8d311562798f","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":2,"rules":2,"position":16,"stream":"ledger","version":9,"at":"2027-01-02T06:13:24.291948Z","actor":"ben","credential":"d85c9cacd796a58f","type":"token_revoked","data":{"credential":"af803e9badfca2d4"},"idempotency":{"key":"call-7","fingerprint":"77261c78a91ef03ab76425156b09251e"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:1def4e9a-8efb-4db5-940a-fb6331836c69', '{"format":2,"rules":2,"position":17,"stream":"request:1def4e9a-8efb-4db5-940a-fb6331836c69","version":1,"at":"2027-01-02T06:13:24.307102Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"c085bd04373ab095b0f3116f95bbf47bfe47fbf5a4c81a85c475a0d42c0c4efd","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"6ff8fce96f02fade44b0d3cd3d32665788b2e7e302b340aa09dbb58f705a2de2","idempotency":{"key":"call-8","fingerprint":"19f8f38dccac7cdffe79cae662c32b68"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:1def4e9a-8efb-4db5-940a-fb6331836c69', '{"format":2,"rules":2,"position":18,"stream":"request:1def4e9a-8efb-4db5-940a-fb6331836c69","version":2,"at":"2027-01-02T06:13:24.317799Z","actor":"cho","credential":"763f5f30c334b4e0","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"c085bd04373ab095b0f3116f95bbf47bfe47fbf5a4c81a85c475a0d42c0c4efd","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"62c705851521294683719960984872fb"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":2,"rules":2,"position":19,"stream":"ledger","version":10,"at":"2027-01-02T06:13:24.317799Z","actor":null,"type":"enrolment_granted","data":{"request":"1def4e9a-8efb-4db5-940a-fb6331836c69","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":2,"rules":2,"position":20,"stream":"ledger","version":11,"at":"2027-01-02T06:13:24.325784Z","actor":"ben","credential":"d85c9cacd796a58f","type":"enrolment_collected","data":{"request":"1def4e9a-8efb-4db5-940a-fb6331836c69","credential":"ee847297243fe0d3"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":2,"rules":2,"position":21,"stream":"ledger","version":12,"at":"2027-01-02T06:13:24.345412Z","actor":"dev","credential":"ee847297243fe0d3","type":"token_rotated","data":{"credential":"f49f4f5fdc23ac2c"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":2,"rules":2,"position":22,"stream":"ledger","version":13,"at":"2027-01-02T06:13:24.353162Z","actor":"ben","credential":"d85c9cacd796a58f","type":"invited","data":{"principal":"dev","credential":"920d9f51671b727b"}}', NULL);
INSERT INTO countersign.events VALUES (23, 14, 1, 'ledger', '{"format":2,"rules":2,"position":23,"stream":"ledger","version":14,"at":"2027-01-02T06:13:24.360307Z","actor":"cho","credential":"763f5f30c334b4e0","type":"invited","data":{"principal":"dev","credential":"0a7070ad98ae0ceb"}}', NULL);
INSERT INTO countersign.events VALUES (24, 15, 1, 'ledger', '{"format":2,"rules":2,"position":24,"stream":"ledger","version":15,"at":"2027-01-02T06:13:24.375975Z","actor":"dev","credential":"920d9f51671b727b","type":"joined","data":{"other_half":"0a7070ad98ae0ceb","credential":"cc5afac615fff212"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:5dbea6ab-cf32-4076-8930-276563fc4929', '{"format":2,"rules":2,"position":26,"stream":"request:5dbea6ab-cf32-4076-8930-276563fc4929","version":1,"at":"2027-01-02T06:13:24.414944Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"412c3e69c3d919f99e784af0a4e0ed4f0f698e670ccd93a7764933432363b518","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"48c5931c97004fa27c69fd384aa6667eec595b56e5a78f43a10e0d6b53371d9f","idempotency":{"key":"call-10","fingerprint":"e7916e373b9c01acc9110cd8bb47efb3"}}', NULL);
INSERT INTO countersign.events VALUES (27, 2, 1, 'request:5dbea6ab-cf32-4076-8930-276563fc4929', '{"format":2,"rules":2,"position":27,"stream":"request:5dbea6ab-cf32-4076-8930-276563fc4929","version":2,"at":"2027-01-02T06:13:24.434086Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"412c3e69c3d919f99e784af0a4e0ed4f0f698e670ccd93a7764933432363b518","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"02554fbc4b565f092f49e7887fd4b731"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (28, 17, 1, 'ledger', '{"format":2,"rules":2,"position":28,"stream":"ledger","version":17,"at":"2027-01-02T06:13:24.434086Z","actor":null,"type":"unfrozen","data":{"request":"5dbea6ab-cf32-4076-8930-276563fc4929"}}', NULL);
INSERT INTO countersign.events VALUES (29, 1, 1, 'request:79c34bf7-c75d-4910-bb6f-4a3611f4f665', '{"format":2,"rules":2,"position":29,"stream":"request:79c34bf7-c75d-4910-bb6f-4a3611f4f665","version":1,"at":"2027-01-02T06:13:24.451528Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","labels":{"cost_centre":"gifts"},"alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"278210f4b266fcd47b11275c50749dda9f61be43d8f10b5b241227a300c003f1","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["unregistered"]}},"state":"rejected","content":"1baee501afc795af838980e9e16f2de4fb52b86c42046ec07b607c7d60324f74","idempotency":{"key":"call-12","fingerprint":"90871a9cb74d974ed50a7b2a52a9e787"}}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:d0794c95-8b08-4994-88e4-4edb00998095', '{"format":2,"rules":2,"position":30,"stream":"request:d0794c95-8b08-4994-88e4-4edb00998095","version":1,"at":"2027-01-02T06:13:24.470443Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","labels":{"cost_centre":"it"},"alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"fcc820495e785fe981398321fc15e0c838364d2bee2f6fa092456abe60b5d9a9","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105","currency":"GBP"},{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["rejected_before","unregistered"],"rejected_before":"79c34bf7-c75d-4910-bb6f-4a3611f4f665"}},"state":"approved","content":"af6bfe5aaddc3da9ff67c98c8414a4a7e0a9f49bf2a28c22b4bfc41f620d8d8e","idempotency":{"key":"call-13","fingerprint":"81aabd663dfd0ea9897f39150ff8dcc8"}}', NULL);
INSERT INTO countersign.events VALUES (25, 16, 1, 'ledger', '{"format":2,"rules":2,"position":25,"stream":"ledger","version":16,"at":"2027-01-02T06:13:24.393490Z","actor":null,"type":"recovered","data":{"credentials":{"9259533ac56d676b":"cho"},"signature":"UexTFKu1GxmHCEVoxKLevVWuU/v+EWuCbkGvk6NbOttzxzKbeKXgPn1kyacmwbTCMIEy5o9LJrx8DqFJ8mBWnT4Ffgo="},"content":"c6fe6f2ee5ff61abecf151b977282356e6a08ea12a4aa274c9306d802c591971"}', NULL);
INSERT INTO countersign.events VALUES (40, 2, 1, 'request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c', '{"format":2,"rules":2,"position":40,"stream":"request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c","version":2,"at":"2027-01-02T06:13:24.808434Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:c92b8d7c-3f8a-405e-aabb-9e91b81b2af3', '{"format":2,"rules":2,"position":31,"stream":"request:c92b8d7c-3f8a-405e-aabb-9e91b81b2af3","version":1,"at":"2027-01-02T06:13:24.487211Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"0e31ae7ca2c81a19ac23ebfc366cf062bfb4dc268fe6f0ab72a58a8d12210f50","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"361813353312bbc8f4c6f253c678804a"}}', '\x84d0cf3b0a2e1b2fc4cbdbc1fb6496259f19a21119cf37f5cf709c62bdd7d750');
INSERT INTO countersign.events VALUES (32, 2, 1, 'request:c92b8d7c-3f8a-405e-aabb-9e91b81b2af3', '{"format":2,"rules":2,"position":32,"stream":"request:c92b8d7c-3f8a-405e-aabb-9e91b81b2af3","version":2,"at":"2027-01-02T06:13:24.650148Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (33, 1, 1, 'request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c', '{"format":2,"rules":2,"position":33,"stream":"request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c","version":1,"at":"2027-01-02T06:13:24.664312Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"ae82dc7d9beebda9e40714b37ff851db1e37741a87f8ed597eda1275b0a4d2d4","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"07ce4ff485dcc4fc230c553ff2155a0d"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:5d3078fb-aa78-467e-a30f-27090f9297af', '{"format":2,"rules":2,"position":34,"stream":"request:5d3078fb-aa78-467e-a30f-27090f9297af","version":1,"at":"2027-01-02T06:13:24.676128Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"1b7f0b278712884043ed3ca71248fd18753690362004b8f89e215604feabc9bd","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"e598f78c37d13dc6f7555e4553d1f4cb4df71fd00127916d3d40a2a7de67e31e","idempotency":{"key":"call-16","fingerprint":"5b9ad55b28f179e763c4834fdd2346f9"}}', NULL);
INSERT INTO countersign.events VALUES (35, 1, 1, 'request:130e0ba1-a321-426b-b3db-ea732d508dcd', '{"format":2,"rules":2,"position":35,"stream":"request:130e0ba1-a321-426b-b3db-ea732d508dcd","version":1,"at":"2027-01-02T06:13:24.691361Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"e54f78371ebfca3cbc4506c07dacf9e969773e68f35f08647e210bcd72f357b2","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"6c708b932d9985335341b938d78f9956356c25ba30799dd026f7c8c42e41d24e","idempotency":{"key":"call-17","fingerprint":"136deb7cdc10b8203b7d085ddb0d21e3"}}', NULL);
INSERT INTO countersign.events VALUES (36, 2, 1, 'request:130e0ba1-a321-426b-b3db-ea732d508dcd', '{"format":2,"rules":2,"position":36,"stream":"request:130e0ba1-a321-426b-b3db-ea732d508dcd","version":2,"at":"2027-01-02T06:13:24.706014Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"e54f78371ebfca3cbc4506c07dacf9e969773e68f35f08647e210bcd72f357b2","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"68ce6a9e26fbb930e59f47cdb7acb25b"}}', NULL);
INSERT INTO countersign.events VALUES (37, 1, 1, 'request:e80284e9-e143-4c3d-ae53-23a62d2f352b', '{"format":2,"rules":2,"position":37,"stream":"request:e80284e9-e143-4c3d-ae53-23a62d2f352b","version":1,"at":"2027-01-02T06:13:24.759235Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}},"digest":"418d875a9b930d5f03fff355ade295f97fe75ba35f3c768bda60948730637d93","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"81df03ed1f6ec24a138387b927e79f9046469e0f00243478976f4ae817d54b82","idempotency":{"key":"call-19","fingerprint":"5419938d24caac63025f7e9a08919d07"}}', NULL);
INSERT INTO countersign.events VALUES (38, 2, 1, 'request:e80284e9-e143-4c3d-ae53-23a62d2f352b', '{"format":2,"rules":2,"position":38,"stream":"request:e80284e9-e143-4c3d-ae53-23a62d2f352b","version":2,"at":"2027-01-02T06:13:24.772718Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"418d875a9b930d5f03fff355ade295f97fe75ba35f3c768bda60948730637d93","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"f8bf5992b7ece35a9937434df86fd93c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (39, 18, 1, 'ledger', '{"format":2,"rules":2,"position":39,"stream":"ledger","version":18,"at":"2027-01-02T06:13:24.772718Z","actor":null,"type":"controls_changed","data":{"request":"e80284e9-e143-4c3d-ae53-23a62d2f352b","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}', NULL);
INSERT INTO countersign.events VALUES (41, 3, 1, 'request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c', '{"format":2,"rules":2,"position":41,"stream":"request:d2cd0fe9-e282-4062-8c58-8169bfd7d59c","version":3,"at":"2027-01-02T06:13:24.835429Z","actor":"dev","credential":"cc5afac615fff212","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"aabe826f04678fdc7f1998eb3f72c6bfd76eb5c303b2cef4b90c50bb8b8a9920","idempotency":{"key":"call-21","fingerprint":"6eef21415d23848a83073f02854e0739"}}', NULL);
INSERT INTO countersign.events VALUES (42, 2, 1, 'request:5d3078fb-aa78-467e-a30f-27090f9297af', '{"format":2,"rules":2,"position":42,"stream":"request:5d3078fb-aa78-467e-a30f-27090f9297af","version":2,"at":"2027-01-02T06:13:24.847713Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"1b7f0b278712884043ed3ca71248fd18753690362004b8f89e215604feabc9bd","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"87cd313902acffe275563a238e7ee790"}}', NULL);
INSERT INTO countersign.events VALUES (43, 3, 1, 'request:130e0ba1-a321-426b-b3db-ea732d508dcd', '{"format":2,"rules":2,"position":43,"stream":"request:130e0ba1-a321-426b-b3db-ea732d508dcd","version":3,"at":"2027-01-02T06:13:24.863171Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":2},"type":"claimed","data":{"attempt":"74f3162e-94ab-41b9-9954-00bf2c14a690","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"1955360f7e7916cc409c5223dde8e872"}}', NULL);
INSERT INTO countersign.events VALUES (44, 4, 1, 'request:130e0ba1-a321-426b-b3db-ea732d508dcd', '{"format":2,"rules":2,"position":44,"stream":"request:130e0ba1-a321-426b-b3db-ea732d508dcd","version":4,"at":"2027-01-02T06:13:24.877256Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":3},"type":"failed","data":{"attempt":"74f3162e-94ab-41b9-9954-00bf2c14a690","outcome":"terminal","code":"bank_down"},"state":"failed","content":"3f30ea36400bae909d4b9e5218c9937a58f002c5129b825ebb759dcf7994d985","idempotency":{"key":"call-24","fingerprint":"85f3d7f16fb46853e2ac3141feae1206"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:5d3078fb-aa78-467e-a30f-27090f9297af', '{"format":2,"rules":2,"position":45,"stream":"request:5d3078fb-aa78-467e-a30f-27090f9297af","version":3,"at":"2027-01-02T06:13:24.890122Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"80cb821eec703c791d4647cc1d1545db"}}', NULL);
INSERT INTO countersign.events VALUES (46, 1, 1, 'request:d7e713a8-a3b5-4271-a435-3a23a4eac254', '{"format":2,"rules":2,"position":46,"stream":"request:d7e713a8-a3b5-4271-a435-3a23a4eac254","version":1,"at":"2027-01-02T06:13:24.904088Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"fbc0db2895772e70885f52c5e0b4513f","account":"943b378341fafc1023a9336bd75eb083","reference":"f34ea40cdf81eb20bfe174a783a14f96","row":"f831d1255e330ec7a4bf1d3e61f82f1e","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"c478d851bf627f87ea2ff51ad5391dd9"}},"digest":"263a305b747529e0064e61c541b9e5a5e6be69350077fbac31b06a26915a1c92","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"5631e4aba7e6bb94b9cd1972782924b8fe930be1d95701a3ad7751eb0cf70fe2","idempotency":{"key":"call-26","fingerprint":"05d3286b2c2b6e9bf15367926b8d64bc"}}', NULL);
INSERT INTO countersign.events VALUES (47, 2, 1, 'request:d7e713a8-a3b5-4271-a435-3a23a4eac254', '{"format":2,"rules":2,"position":47,"stream":"request:d7e713a8-a3b5-4271-a435-3a23a4eac254","version":2,"at":"2027-01-02T06:13:24.918137Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"fbc0db2895772e70885f52c5e0b4513f","account":"943b378341fafc1023a9336bd75eb083","reference":"f34ea40cdf81eb20bfe174a783a14f96","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"c478d851bf627f87ea2ff51ad5391dd9"}},"digest":"519adb45f7599fcfe645c5d217a12be236d4fd023cbcfbaf63daac14034bd7ab","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"e4ff8ff7d54742000fc56db501c28ea2b1b3b3888198e7212b39b5e061e01914","idempotency":{"key":"call-27","fingerprint":"abc33855f0b9c7144802ed07344e2c40"}}', NULL);
INSERT INTO countersign.events VALUES (48, 3, 1, 'request:d7e713a8-a3b5-4271-a435-3a23a4eac254', '{"format":2,"rules":2,"position":48,"stream":"request:d7e713a8-a3b5-4271-a435-3a23a4eac254","version":3,"at":"2027-01-02T06:13:24.933703Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"519adb45f7599fcfe645c5d217a12be236d4fd023cbcfbaf63daac14034bd7ab","reasoned":true},"state":"approved","content":"eff2b4df24b7de61945e12372146d3c9ecbabd8dbf02fe75bbde59c95b2f8646","idempotency":{"key":"call-28","fingerprint":"1fc475e04a008cfef683c6467d9f9d86"}}', NULL);
INSERT INTO countersign.events VALUES (49, 4, 1, 'request:d7e713a8-a3b5-4271-a435-3a23a4eac254', '{"format":2,"rules":2,"position":49,"stream":"request:d7e713a8-a3b5-4271-a435-3a23a4eac254","version":4,"at":"2027-01-02T06:13:24.944532Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":3},"type":"claimed","data":{"attempt":"c4696fc1-a109-4a31-bd13-9a7aac41a50d","digest":"519adb45f7599fcfe645c5d217a12be236d4fd023cbcfbaf63daac14034bd7ab","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"0df8463c6d97323b28fe6c6232a187da"}}', NULL);
INSERT INTO countersign.events VALUES (50, 5, 1, 'request:d7e713a8-a3b5-4271-a435-3a23a4eac254', '{"format":2,"rules":2,"position":50,"stream":"request:d7e713a8-a3b5-4271-a435-3a23a4eac254","version":5,"at":"2027-01-02T06:13:24.958794Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":4},"type":"completed","data":{"attempt":"c4696fc1-a109-4a31-bd13-9a7aac41a50d"},"state":"done","content":"0e9673cce62754ea680203e9eda2b33287b09e772d2b3ed247af4e18da9224e7","idempotency":{"key":"call-30","fingerprint":"e785731703d2a441974aa45e09cbfab9"}}', NULL);
INSERT INTO countersign.events VALUES (51, 1, 1, 'record:51', '{"format":2,"rules":2,"position":51,"stream":"record:51","version":1,"at":"2027-01-02T06:13:24.970453Z","actor":"ben","credential":"d85c9cacd796a58f","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"c4499af84b5e35f805f9bf2b9d957b9d46b2aa07ccc7875e9e7beceb4c099718","idempotency":{"key":"call-31","fingerprint":"b8e676a2b5d8e1d46ddee137b765f48e"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'record:52', '{"format":2,"rules":2,"position":52,"stream":"record:52","version":1,"at":"2027-01-02T06:13:24.980582Z","actor":"ana","credential":"1bf4532abad0c401","type":"recorded","data":{"profile":{"kind":"list","name":"books"}},"content":"d067ac34d6cad1728effe7555b4e23a91364a1c3c2d3a32272927627088c5c66","idempotency":{"key":"call-32","fingerprint":"dc3c25fd4169c00ced0982e3f147ed7b"}}', NULL);
INSERT INTO countersign.events VALUES (53, 1, 1, 'request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b', '{"format":2,"rules":2,"position":53,"stream":"request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b","version":1,"at":"2027-01-02T06:13:24.990980Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"fbc0db2895772e70885f52c5e0b4513f","reference":"f34ea40cdf81eb20bfe174a783a14f96","alike":{"reference":"c478d851bf627f87ea2ff51ad5391dd9"}},"digest":"f0ae6ab8f25793e109054acefbf17e43d60f88108fc89d06777c5c00bf232fb6","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000","currency":"GBP"}],"warnings":[{"kind":"duplicate","request_id":"d7e713a8-a3b5-4271-a435-3a23a4eac254"}],"flags":["unregistered"]}},"state":"pending","content":"b7979a0fb6ffb3b7dc67c863e35b82987477e4be5afb846725a731dc5769e6e6","idempotency":{"key":"call-33","fingerprint":"162e24474b13308bb558581f9d85b7dd"}}', NULL);
INSERT INTO countersign.events VALUES (54, 1, 1, 'refusal:45493ed5-dbd1-498c-b1fc-75b151ad4f4b:54', '{"format":2,"rules":2,"position":54,"stream":"refusal:45493ed5-dbd1-498c-b1fc-75b151ad4f4b:54","version":1,"at":"2027-01-02T06:13:25.007624Z","actor":"ana","credential":"1bf4532abad0c401","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"45493ed5-dbd1-498c-b1fc-75b151ad4f4b","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"520323afe1174e775dd7d69e708a2e3b9f1d697ff8e123cb463d60e6d57023f4"}', NULL);
INSERT INTO countersign.events VALUES (55, 2, 1, 'request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b', '{"format":2,"rules":2,"position":55,"stream":"request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b","version":2,"at":"2027-01-02T06:13:25.018727Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"4e47d4a663f68b5c3ef95a372ab38f9db29d920456f4dcdaa7521e51d0fa744b","idempotency":{"key":"call-34","fingerprint":"c4529a6ad06773485426dd66476eefee"}}', NULL);
INSERT INTO countersign.events VALUES (56, 1, 1, 'request:c8094b8d-34f8-4e49-82d2-550f96b7f296', '{"format":2,"rules":2,"position":56,"stream":"request:c8094b8d-34f8-4e49-82d2-550f96b7f296","version":1,"at":"2027-01-02T06:13:25.040015Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"45493ed5-dbd1-498c-b1fc-75b151ad4f4b"}}},"digest":"ceb005a2ecaf88dc61e4b76a37d75c2cb30f2e5db21b0f0d2436ceef6f60f296","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"64c3aef0366ef597bc32e32a6809f7a360e91e4498946febf5819f0560dd842d","idempotency":{"key":"call-35","fingerprint":"da46ebbb1410e261958c2fc7a1e53490"}}', NULL);
INSERT INTO countersign.events VALUES (57, 2, 1, 'request:c8094b8d-34f8-4e49-82d2-550f96b7f296', '{"format":2,"rules":2,"position":57,"stream":"request:c8094b8d-34f8-4e49-82d2-550f96b7f296","version":2,"at":"2027-01-02T06:13:25.052349Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ceb005a2ecaf88dc61e4b76a37d75c2cb30f2e5db21b0f0d2436ceef6f60f296","reasoned":false},"state":"done","idempotency":{"key":"call-36","fingerprint":"c0072d340c564cc2069e20c2da5084c8"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (58, 3, 1, 'request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b', '{"format":2,"rules":2,"position":58,"stream":"request:45493ed5-dbd1-498c-b1fc-75b151ad4f4b","version":3,"at":"2027-01-02T06:13:25.052349Z","actor":null,"type":"erased","data":{"request":"c8094b8d-34f8-4e49-82d2-550f96b7f296"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'request:8b22dd77-5a1f-4984-9da9-4736a52145c8', '{"format":2,"rules":2,"position":59,"stream":"request:8b22dd77-5a1f-4984-9da9-4736a52145c8","version":1,"at":"2027-01-02T06:13:25.063428Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"fbc0db2895772e70885f52c5e0b4513f","reference":"f34ea40cdf81eb20bfe174a783a14f96","follows":"45493ed5-dbd1-498c-b1fc-75b151ad4f4b","alike":{"reference":"c478d851bf627f87ea2ff51ad5391dd9"}},"digest":"a5d9afc0413dcca86487f9846aaee6cfa453d381e82af32a8395b50b111c73b7","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001","currency":"GBP"}],"warnings":[{"kind":"amount_changed","request_id":"d7e713a8-a3b5-4271-a435-3a23a4eac254"}],"flags":["rejected_before","unregistered"],"rejected_before":"45493ed5-dbd1-498c-b1fc-75b151ad4f4b"}},"state":"pending","content":"72aa6ff14d45ea4eceee2855d1eeb31be3253c47bb26bbe70376efbfe09f719f","idempotency":{"key":"call-37","fingerprint":"379ec6c84c08395bb3b499a6f265f4c6"}}', NULL);
INSERT INTO countersign.events VALUES (60, 2, 1, 'request:8b22dd77-5a1f-4984-9da9-4736a52145c8', '{"format":2,"rules":2,"position":60,"stream":"request:8b22dd77-5a1f-4984-9da9-4736a52145c8","version":2,"at":"2027-01-02T06:13:25.080034Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-38","fingerprint":"a086c3527ba661ccd65d85aea7ecbbdb"}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'request:cb6e1519-395a-4100-8f91-bdfc30a68dcd', '{"format":2,"rules":2,"position":61,"stream":"request:cb6e1519-395a-4100-8f91-bdfc30a68dcd","version":1,"at":"2027-01-02T06:13:25.091194Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"fbc0db2895772e70885f52c5e0b4513f","account":"941a1f6c5d872f948d99b7b432d222dc"},"digest":"1fb45ccb88e496dbecb79031fadb133225dd973ed0bc276110680abd69a4eef2","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"d7e713a8-a3b5-4271-a435-3a23a4eac254"}],"flags":["unregistered"]}},"state":"pending","content":"3872e115609bcbbefb9878fa8654805166d73a26c7a9264d3cf9babcda0c04c8","idempotency":{"key":"call-39","fingerprint":"637d05aec7e111877a1508099c80ab22"}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:63', '{"format":2,"rules":2,"position":63,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:63","version":1,"at":"2027-01-02T06:13:25.117525Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', '\x87bad612130e5301b18172089dda8e94d9759a7c576314dec17d665ec75a49c3fd51eef63d8077cd8917bcdb748523d67b8c426a047b21c48c0306403c918d60');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:64', '{"format":2,"rules":2,"position":64,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:64","version":1,"at":"2027-01-02T06:13:25.124422Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:65', '{"format":2,"rules":2,"position":65,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:65","version":1,"at":"2027-01-02T06:13:25.129862Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (62, 2, 1, 'request:cb6e1519-395a-4100-8f91-bdfc30a68dcd', '{"format":2,"rules":2,"position":62,"stream":"request:cb6e1519-395a-4100-8f91-bdfc30a68dcd","version":2,"at":"2027-01-02T06:13:25.107100Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-40","fingerprint":"42be46dcf2d621071bb31562054980b3"}}', NULL);
INSERT INTO countersign.events VALUES (72, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:72', '{"format":2,"rules":2,"position":72,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:72","version":1,"at":"2027-01-02T06:13:25.181457Z","actor":"cho","credential":"9259533ac56d676b","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (73, 1, 1, 'refusal:ledger:73', '{"format":2,"rules":2,"position":73,"stream":"refusal:ledger:73","version":1,"at":"2027-01-02T06:13:25.186123Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"52942a0d-3d7f-43de-9265-38dbf09243ff","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"5367dabb2a3a618c1e2669d267f94b58"}}}},"content":"a2a145066a9a5e5f52e510fb7b8c2039911738e8730c6122640df30101c89449"}', NULL);
INSERT INTO countersign.events VALUES (74, 1, 1, 'refusal:ledger:74', '{"format":2,"rules":2,"position":74,"stream":"refusal:ledger:74","version":1,"at":"2027-01-02T06:13:25.197411Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (75, 1, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":75,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":1,"at":"2027-01-02T06:13:25.204430Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"bf37c6b9b91e325141ae6ae5fd0b102e"},"digest":"a8b4591ffe11966237306c00f62b2f25053a3d0b0bac426190fea8080b5d6ab1","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","flags":["new_payee","unregistered"]}},"state":"pending","content":"dd982fd30268e6484e3f354753b02dfaf519a9a15a2551b65b3d119b16e366e3","idempotency":{"key":"call-41","fingerprint":"acc3017e7c1099b544f41816b8362c24"}}', NULL);
INSERT INTO countersign.events VALUES (76, 2, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":76,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":2,"at":"2027-01-02T06:13:25.294776Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"a8b4591ffe11966237306c00f62b2f25053a3d0b0bac426190fea8080b5d6ab1","reasoned":false},"state":"pending","idempotency":{"key":"web:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd.1","fingerprint":"ae5fc2799a05f7bf13d195b84078ab23"}}', NULL);
INSERT INTO countersign.events VALUES (77, 1, 1, 'record:77', '{"format":2,"rules":2,"position":77,"stream":"record:77","version":1,"at":"2027-01-02T06:13:25.338811Z","actor":"ben","sign_in":"link","type":"recorded","data":{"key":{"key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJ14wPtqy8B1iizZVd291ZTUXafOu9E2aavdxuhwoWmO"}}}', NULL);
INSERT INTO countersign.events VALUES (78, 3, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":78,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":3,"at":"2027-01-02T06:13:25.349449Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"a8b4591ffe11966237306c00f62b2f25053a3d0b0bac426190fea8080b5d6ab1","reasoned":false},"state":"pending","idempotency":{"key":"call-42","fingerprint":"f2694dc8ad34a0e7bd48ca093ef41312"}}', NULL);
INSERT INTO countersign.events VALUES (79, 4, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":79,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":4,"at":"2027-01-02T06:13:25.362036Z","actor":"dev","credential":"cc5afac615fff212","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"a8b4591ffe11966237306c00f62b2f25053a3d0b0bac426190fea8080b5d6ab1","reasoned":false},"state":"approved","idempotency":{"key":"call-43","fingerprint":"47780f3ed874746921562bb5dee9284e"}}', NULL);
INSERT INTO countersign.events VALUES (80, 5, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":80,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":5,"at":"2027-01-02T06:13:25.376072Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":4},"type":"claimed","data":{"attempt":"0fe76342-a40a-4f0f-b1c8-5a1e9f012768","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-44","fingerprint":"15866f0e8bf2407b1bd9055456034089"}}', NULL);
INSERT INTO countersign.events VALUES (112, 3, 1, 'request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40', '{"format":2,"rules":2,"position":112,"stream":"request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40","version":3,"at":"2027-01-02T06:13:26.957932Z","actor":"payer","type":"claimed","data":{"attempt":"33b9aae7-bfcf-4900-af72-09d2a4e8a930","digest":null,"lease":null,"release":"R2701020068D7BCF"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (113, 3, 1, 'request:9aa28edc-2af5-4659-8ae5-05bfaced5043', '{"format":2,"rules":2,"position":113,"stream":"request:9aa28edc-2af5-4659-8ae5-05bfaced5043","version":3,"at":"2027-01-02T06:13:26.957932Z","actor":"payer","type":"claimed","data":{"attempt":"6b7b67f3-5785-4099-ae86-3fa629863628","digest":null,"lease":null,"release":"R2701020068D7BCF"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (114, 1, 1, 'release:R2701020068D7BCF', '{"format":2,"rules":2,"position":114,"stream":"release:R2701020068D7BCF","version":1,"at":"2027-01-02T06:13:26.957932Z","actor":"payer","credential":"06ed6f900fd06aca","type":"released","data":{"id":"R2701020068D7BCF","columns":"bank_reference,payee,account,amount,currency,reference","run":"run-6aba834d04","dated":"2027-01-02T06:13:26.947909Z","serial":112,"payments":[["70679111-f0e5-4ea9-b42e-0c7dbb3aee40",2],["9aa28edc-2af5-4659-8ae5-05bfaced5043",2]],"totals":{"GBP":"4502.97"},"digests":"ca7263b281530c6ca64f9ab77a1300b4fbaee9cb368e74829e075cd2dd233480","sha256":"bfab3e962704190889200724dce12746d8bad2a1141ae5a221cbbf84a2cf7a77"},"idempotency":{"key":"release:22be32fc-0acb536a18354d0593695daf237881f6:0","fingerprint":"dfed950d49f40916433263155f0228b6"}}', NULL);
INSERT INTO countersign.events VALUES (115, 1, 1, 'request:9c314b1a-35bc-4831-9a1f-f7ae21d30458', '{"format":2,"rules":2,"position":115,"stream":"request:9c314b1a-35bc-4831-9a1f-f7ae21d30458","version":1,"at":"2027-01-02T06:13:26.986553Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"b0c9a89956f1f0c0530d53dc9caf1ec7","proposal":{"payee":{"names":[{"exact":"b0c9a89956f1f0c0530d53dc9caf1ec7","alike":"0f3c9d0dbc41bba0c717db2f1f027c88"},{"exact":"f51648a6ec6d4ed1b456fc88201e5a36"}],"accounts":[{"exact":"6e2b76ec9bf8bf9d04d0ad86d2dd68ef","alike":"d2f0130da643d9c648dd6ddfd439702d"}],"address":"04d62fef6418b3847e84d6a5ae1957ed"}},"alike":{"payee":"0f3c9d0dbc41bba0c717db2f1f027c88"}},"digest":"ba5d99b7f5b4f751c1b87e560dc344e7a0d8d69ba47ccbf5785d3cdb8ed1b107","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["new_payee"]}},"state":"pending","content":"00df78c649279e2d926979f9439b583dcf797827645b57f9dfa558fe240a36b0","idempotency":{"key":"call-64","fingerprint":"33182a2ac83dd794ba5a119650be0250"}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:66', '{"format":2,"rules":2,"position":66,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:66","version":1,"at":"2027-01-02T06:13:25.135350Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:67', '{"format":2,"rules":2,"position":67,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:67","version":1,"at":"2027-01-02T06:13:25.141544Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"fc25c2bfba6d3f27aa955772a02d9b01d42085b54a591c0740b1842010b5c1bb"}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:68', '{"format":2,"rules":2,"position":68,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:68","version":1,"at":"2027-01-02T06:13:25.146338Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"claim":{"attempt":"48043261-d9d1-4e0b-ac5e-6986cdb05254","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:69', '{"format":2,"rules":2,"position":69,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:69","version":1,"at":"2027-01-02T06:13:25.154386Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"complete":{"attempt":"c4696fc1-a109-4a31-bd13-9a7aac41a50d"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:70', '{"format":2,"rules":2,"position":70,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:70","version":1,"at":"2027-01-02T06:13:25.160696Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"fail":{"attempt":"c4696fc1-a109-4a31-bd13-9a7aac41a50d","outcome":"unknown","code":"bank_down"}}}}},"content":"7045247e6090ea1eb8aac6166a8c788c50e49caf8aecb64dd38b6ffe8b298a7d"}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:71', '{"format":2,"rules":2,"position":71,"stream":"refusal:d7e713a8-a3b5-4271-a435-3a23a4eac254:71","version":1,"at":"2027-01-02T06:13:25.170289Z","actor":"eva","credential":"c499032f14f1de0d","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"d7e713a8-a3b5-4271-a435-3a23a4eac254","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"da84dca4f9fa64021c8e94fc8e70d2f8120e7e5ab9187e2f28f811d16b7e0540"}', NULL);
INSERT INTO countersign.events VALUES (81, 6, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":81,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":6,"at":"2027-01-02T06:13:26.435841Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (82, 7, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":82,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":7,"at":"2027-01-02T06:13:26.455315Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"8056c9b05b2c4ea442d90c336f11702998fcba9c765b5a589da45455c80dda36","idempotency":{"key":"call-45","fingerprint":"b8870c397146cf11ebed2dc8dab890f9"}}', NULL);
INSERT INTO countersign.events VALUES (83, 8, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":83,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":8,"at":"2027-01-02T06:13:26.467927Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":7},"type":"claimed","data":{"attempt":"1dc39d18-6bb5-4d39-9c47-1f3808e82539","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-46","fingerprint":"f404e61f386e34e81a811b2b78c6b121"}}', NULL);
INSERT INTO countersign.events VALUES (84, 1, 1, 'refusal:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd:84', '{"format":2,"rules":2,"position":84,"stream":"refusal:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd:84","version":1,"at":"2027-01-02T06:13:26.482760Z","actor":"payer","credential":"06ed6f900fd06aca","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","expected":{"read":8},"step":{"complete":{"attempt":"0fe76342-a40a-4f0f-b1c8-5a1e9f012768"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (85, 9, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":85,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":9,"at":"2027-01-02T06:13:26.493501Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":8},"type":"failed","data":{"attempt":"1dc39d18-6bb5-4d39-9c47-1f3808e82539","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"59d00bd728c2d312d7c6ef5025aa347b31da83df6fe755705337eafeac20d92b","idempotency":{"key":"call-47","fingerprint":"b4c883badef569fca93cef68ddd9409d"}}', NULL);
INSERT INTO countersign.events VALUES (86, 10, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":86,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":10,"at":"2027-01-02T06:13:26.503815Z","actor":null,"type":"doubted","data":{"report":84},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (87, 1, 1, 'refusal:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd:87', '{"format":2,"rules":2,"position":87,"stream":"refusal:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd:87","version":1,"at":"2027-01-02T06:13:26.503815Z","actor":"payer","credential":"06ed6f900fd06aca","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","expected":{"read":9},"step":{"claim":{"attempt":"a2a3675d-1961-4efc-8bb2-c0c982a0c050","digest":null,"lease":"10m"}}}},"transition":{"request_id":"57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (88, 11, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":88,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":11,"at":"2027-01-02T06:13:26.517557Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"a790ff57a71d255ac075c903472a162ef9bb9676b3a60fccdfde157af098108e","idempotency":{"key":"call-48","fingerprint":"488ed678c198a8d501d1e8ae42bf6ef5"}}', NULL);
INSERT INTO countersign.events VALUES (89, 12, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":89,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":12,"at":"2027-01-02T06:13:26.528735Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":11},"type":"claimed","data":{"attempt":"5b58f19b-949a-48e7-98ce-48975aebd0a5","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-49","fingerprint":"0c2fb7d7318599b4b40c97b4b0e3e4a4"}}', NULL);
INSERT INTO countersign.events VALUES (147, 4, 1, 'request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '{"format":2,"rules":2,"position":147,"stream":"request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","version":4,"at":"2027-01-02T06:13:27.754092Z","actor":null,"type":"sent_back","data":{"routing":{"controls":3,"rule":"refunds","verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (90, 13, 1, 'request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', '{"format":2,"rules":2,"position":90,"stream":"request:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd","version":13,"at":"2027-01-02T06:13:26.541695Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":12},"type":"failed","data":{"attempt":"5b58f19b-949a-48e7-98ce-48975aebd0a5","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"f5e7ee40b29e06cbca37f688646211945c8fe339f44ed3e7d826002ec45055fd","idempotency":{"key":"call-50","fingerprint":"6138e865e450e10d17dc99455fe99f01"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'request:ef57e8a8-25d4-4351-8001-5a21338a457a', '{"format":2,"rules":2,"position":91,"stream":"request:ef57e8a8-25d4-4351-8001-5a21338a457a","version":1,"at":"2027-01-02T06:13:26.555096Z","actor":"bot","credential":"021f056d2b2aa7fa","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["d099f0e79ca0ba7885e7ba216cb9199f"],"call":{"controls":2,"parts":[{"of":"commands","similar":"a041a3bba15db697a687931c830e0373"}]}},"owner":"ana","digest":"f302f811b3d6e212a4e3a6eb501b6e3790f2d9d7df91aa256cfd2075f186dacc","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"6fc3e13f91d1acb8b37bea3134b73f2336c1cca92c831653fc83746c68e2b6e6","idempotency":{"key":"call-51","fingerprint":"fb1c4e6175a56a9e789fdf899edd682b"}}', NULL);
INSERT INTO countersign.events VALUES (92, 2, 1, 'request:ef57e8a8-25d4-4351-8001-5a21338a457a', '{"format":2,"rules":2,"position":92,"stream":"request:ef57e8a8-25d4-4351-8001-5a21338a457a","version":2,"at":"2027-01-02T06:13:26.573084Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"f302f811b3d6e212a4e3a6eb501b6e3790f2d9d7df91aa256cfd2075f186dacc","reasoned":false},"state":"approved","idempotency":{"key":"call-52","fingerprint":"d75478c0410052d9440953049cd0ae07"}}', NULL);
INSERT INTO countersign.events VALUES (93, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:93', '{"format":2,"rules":2,"position":93,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:93","version":1,"at":"2027-01-02T06:13:26.578885Z","actor":"ana","credential":"1bf4532abad0c401","type":"granted","data":{"cover":{"session":{"request":"ef57e8a8-25d4-4351-8001-5a21338a457a"}},"keys":["e4e08295a8d29cb8c409ca762be2450f"]},"idempotency":{"key":"grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3","fingerprint":"77370c06f481414c8169a3991325cd4e"}}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'request:84311a51-f261-4c55-9a6b-9d8d3285e5c8', '{"format":2,"rules":2,"position":94,"stream":"request:84311a51-f261-4c55-9a6b-9d8d3285e5c8","version":1,"at":"2027-01-02T06:13:26.589507Z","actor":"bot","credential":"021f056d2b2aa7fa","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["c553fdfe406e317c521200594759f672"],"call":{"controls":2,"parts":[{"of":"commands","similar":"502b469162c2da425a59138ff90b7a91"}]}},"owner":"ana","digest":"4bce61c62e6735fe63c67366be9479b33fed23e55d99817df7d4b8bbb1270ec6","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"c255f4e6ddc09c09ed923ddaef41a08ffb6484673a7fbac7703b12a221424287","idempotency":{"key":"call-53","fingerprint":"627371b76b6a35db63afc71709c1a124"}}', NULL);
INSERT INTO countersign.events VALUES (95, 2, 1, 'request:84311a51-f261-4c55-9a6b-9d8d3285e5c8', '{"format":2,"rules":2,"position":95,"stream":"request:84311a51-f261-4c55-9a6b-9d8d3285e5c8","version":2,"at":"2027-01-02T06:13:26.609422Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"4bce61c62e6735fe63c67366be9479b33fed23e55d99817df7d4b8bbb1270ec6","reasoned":false},"state":"approved","idempotency":{"key":"call-54","fingerprint":"623b71be6ce1d9c998feee3d5df32093"}}', '\xc001d51d36a43838f4c481d52a594668cf9be30c4c525db071ead3e39503ec69');
INSERT INTO countersign.events VALUES (96, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:96', '{"format":2,"rules":2,"position":96,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:96","version":1,"at":"2027-01-02T06:13:26.614899Z","actor":"ana","credential":"1bf4532abad0c401","type":"granted","data":{"cover":{"always":{"request":"84311a51-f261-4c55-9a6b-9d8d3285e5c8"}},"keys":["35b39c67a7d9a5d81313f3005a01b111"]},"idempotency":{"key":"grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3","fingerprint":"fa9d816fa2e7b651ab1e9ce76e2481a4"}}', NULL);
INSERT INTO countersign.events VALUES (97, 1, 1, 'request:5f429b64-3432-4d0a-959e-7ab6e11fc392', '{"format":2,"rules":2,"position":97,"stream":"request:5f429b64-3432-4d0a-959e-7ab6e11fc392","version":1,"at":"2027-01-02T06:13:26.626919Z","actor":"bot","credential":"021f056d2b2aa7fa","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["0a5c245f1d2b09a0da505c30f9d9d43f"],"call":{"controls":2,"parts":[{"of":"commands","similar":"d7b880dd5e850dc8a463e1e38e9af176"}]}},"owner":"ana","digest":"47381a5333075ac46ecd4d53cf165a071f831dd14ebf0ea178156d5896749078","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"f71bba0ae8571899090a5b83eaa1ccc5aa3bc96a5ff578b3beecbdb58418b9db","idempotency":{"key":"call-55","fingerprint":"97c31929e02721fc8cc320c61a7f176f"}}', NULL);
INSERT INTO countersign.events VALUES (98, 2, 1, 'request:5f429b64-3432-4d0a-959e-7ab6e11fc392', '{"format":2,"rules":2,"position":98,"stream":"request:5f429b64-3432-4d0a-959e-7ab6e11fc392","version":2,"at":"2027-01-02T06:13:26.647332Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"47381a5333075ac46ecd4d53cf165a071f831dd14ebf0ea178156d5896749078","reasoned":false},"state":"approved","idempotency":{"key":"call-56","fingerprint":"08aec3fa1dde0e9c92924a189a2ceec8"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:99', '{"format":2,"rules":2,"position":99,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:99","version":1,"at":"2027-01-02T06:13:26.653617Z","actor":"ana","credential":"1bf4532abad0c401","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7","fingerprint":"237a406fa9d190b3bdfdff976fefe11b"}}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', '{"format":2,"rules":2,"position":100,"stream":"request:b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af","version":1,"at":"2027-01-02T06:13:26.668618Z","actor":"bot","credential":"021f056d2b2aa7fa","type":"submitted","data":{"terms":{"action":"run_command","session":"similar","patterns":["e4cc731424590836e59eb4a617393a66"],"call":{"controls":2,"parts":[{"of":"commands","similar":"2ed5fd2de8f45e5d02b53a994adef839"}]}},"owner":"ana","digest":"937430edf1bb3b49d96283844d235d0ee3cfc4a44932c84a289d097ba4dba378","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"0c5a15ef8a7f68cb190c30e6bc8623a5a476b5ca99a88d1ccaf3981276dcbb26","idempotency":{"key":"call-57","fingerprint":"d1b75e8148d60f14b889cbc7930c211d"}}', NULL);
INSERT INTO countersign.events VALUES (101, 2, 1, 'request:b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', '{"format":2,"rules":2,"position":101,"stream":"request:b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af","version":2,"at":"2027-01-02T06:13:26.689019Z","actor":"ana","credential":"1bf4532abad0c401","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"937430edf1bb3b49d96283844d235d0ee3cfc4a44932c84a289d097ba4dba378","reasoned":false},"state":"approved","idempotency":{"key":"call-58","fingerprint":"0efc772cfaf48a642f0034d601f57b39"}}', NULL);
INSERT INTO countersign.events VALUES (102, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:102', '{"format":2,"rules":2,"position":102,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:102","version":1,"at":"2027-01-02T06:13:26.693587Z","actor":"ana","credential":"1bf4532abad0c401","type":"granted","data":{"cover":{"similar":{"request":"b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af"}},"keys":["44a40fa317c4810f8d7e2d2131a1e938"]},"idempotency":{"key":"grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46","fingerprint":"e3703f782c90d07cafbd90150d27c81e"}}', NULL);
INSERT INTO countersign.events VALUES (103, 1, 1, 'request:2bcede69-05ec-4214-b861-4c6376ff1fee', '{"format":2,"rules":2,"position":103,"stream":"request:2bcede69-05ec-4214-b861-4c6376ff1fee","version":1,"at":"2027-01-02T06:13:26.704222Z","actor":"bot","credential":"021f056d2b2aa7fa","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["d099f0e79ca0ba7885e7ba216cb9199f"],"call":{"controls":2,"parts":[{"of":"commands","similar":"a041a3bba15db697a687931c830e0373"}]}},"owner":"ana","digest":"2b3b13f8e70902233daba28ec6e9b87cbc597357829b6e38c6d9f122d047ef6c","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[93],"explicit":true}},"state":"approved","content":"134c98bdd35c3d11ff1c22301a5583229496db4b6f75e62eb0c2bb2b81fc0076","idempotency":{"key":"call-59","fingerprint":"5ec3bfc4693af32219ab24bd87b250bc"}}', NULL);
INSERT INTO countersign.events VALUES (104, 2, 1, 'request:2bcede69-05ec-4214-b861-4c6376ff1fee', '{"format":2,"rules":2,"position":104,"stream":"request:2bcede69-05ec-4214-b861-4c6376ff1fee","version":2,"at":"2027-01-02T06:13:26.718860Z","actor":"bot","credential":"021f056d2b2aa7fa","expected":{"read":1},"type":"claimed","data":{"attempt":"c8064f1e-7373-4754-a54b-5a26d656e5f8","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-60","fingerprint":"c52137a7520ffbec9afa54b5599dd9c4"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:2bcede69-05ec-4214-b861-4c6376ff1fee', '{"format":2,"rules":2,"position":105,"stream":"request:2bcede69-05ec-4214-b861-4c6376ff1fee","version":3,"at":"2027-01-02T06:13:26.734593Z","actor":"bot","credential":"021f056d2b2aa7fa","expected":{"read":2},"type":"completed","data":{"attempt":"c8064f1e-7373-4754-a54b-5a26d656e5f8"},"state":"done","idempotency":{"key":"call-61","fingerprint":"4669b79f775398b739418b3282e9972e"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:106', '{"format":2,"rules":2,"position":106,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:106","version":1,"at":"2027-01-02T06:13:26.747538Z","actor":"ana","credential":"1bf4532abad0c401","type":"grant_revoked","data":{"cover":{"session":{"request":"ef57e8a8-25d4-4351-8001-5a21338a457a"}},"keys":["e4e08295a8d29cb8c409ca762be2450f"]},"idempotency":{"key":"call-62","fingerprint":"6a2aaff2d6fd3f374933a4dd031f4d86"}}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40', '{"format":2,"rules":2,"position":107,"stream":"request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40","version":1,"at":"2027-01-02T06:13:26.803837Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"1f461986367a2d7902159dafcb048634","account":"f6683371b337fa196396720a8e5eafd6","reference":"1bc99f93face864af07de3fade451f43","row":"53cec6a4b4f0dc970c9babe45a7debf3","channel":"import","run":"run-6aba834d04","alike":{"payee":"1ac27dced10804d5510ed2e7b89329b7","account":"898929a63c7acfcbfaf98d964ec926eb","reference":"43d7b73f3fb8187adf27201160a38fb4"}},"digest":"1eebd6aa338c4eda46eabad9a14f29616e0fe8b46e0827944c51193e90f6af7c","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"cd428d281cd8325f354645c198f49aac714bd6470613731977971bfa93500da6"}', NULL);
INSERT INTO countersign.events VALUES (108, 1, 1, 'request:9aa28edc-2af5-4659-8ae5-05bfaced5043', '{"format":2,"rules":2,"position":108,"stream":"request:9aa28edc-2af5-4659-8ae5-05bfaced5043","version":1,"at":"2027-01-02T06:13:26.823299Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"83f6c1d62920513abe33ad4635882ddc","account":"c1ff4f4bfa143220df449f4806bfcc66","reference":"6a5535851850a93853af364495f87d01","row":"a9d4e28c96a3411bd5675621d0cc1fed","channel":"import","run":"run-6aba834d04","alike":{"payee":"841744b7f13a07fa52e8c4fb3c19838a","account":"b607df72c3d838b721c3120838b3dda8","reference":"ee64db6f35a55731e0f4644a80aeb44a"}},"digest":"afc748a633acd59fd5bde23dbbaab143c9150c06622caa4bd7e5cd5edcbd3b13","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"d31ef974e991e1844602201d5260556e96ce1b0a6aae1f82a6c7b2bae2fd9a12"}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'record:109', '{"format":2,"rules":2,"position":109,"stream":"record:109","version":1,"at":"2027-01-02T06:13:26.841791Z","actor":"ana","credential":"1bf4532abad0c401","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"cae751d35263acb001b834125301a23a5bfac8e931bfa980345a4f92df785d2e","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"dd3d2355e0584021efb3a9107c98353c"}}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40', '{"format":2,"rules":2,"position":110,"stream":"request:70679111-f0e5-4ea9-b42e-0c7dbb3aee40","version":2,"at":"2027-01-02T06:13:26.874716Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"1eebd6aa338c4eda46eabad9a14f29616e0fe8b46e0827944c51193e90f6af7c","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"421a2f9ba711eb7a76430e5a0b4a7828"}}', NULL);
INSERT INTO countersign.events VALUES (111, 2, 1, 'request:9aa28edc-2af5-4659-8ae5-05bfaced5043', '{"format":2,"rules":2,"position":111,"stream":"request:9aa28edc-2af5-4659-8ae5-05bfaced5043","version":2,"at":"2027-01-02T06:13:26.874716Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"afc748a633acd59fd5bde23dbbaab143c9150c06622caa4bd7e5cd5edcbd3b13","reasoned":false},"state":"approved","idempotency":{"key":"batch:39fb840fae1038772a900387c4bc023a:1","fingerprint":"2eab7aef4c5247141d3e370295661392"}}', NULL);
INSERT INTO countersign.events VALUES (145, 1, 1, 'record:145', '{"format":2,"rules":2,"position":145,"stream":"record:145","version":1,"at":"2027-01-02T06:13:27.720373Z","actor":"payer","credential":"06ed6f900fd06aca","type":"downloaded","data":{"release":"R2701020A3722E42"}}', NULL);
INSERT INTO countersign.events VALUES (146, 3, 1, 'request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '{"format":2,"rules":2,"position":146,"stream":"request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","version":3,"at":"2027-01-02T06:13:27.754092Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":2},"type":"returned","data":{"attempt":"ab15204b-30cc-4732-be87-15b62b1c3c6f","code":"R02"},"state":"retryable","idempotency":{"key":"call-79","fingerprint":"935ec78a95e12255b70d3f6aef574271"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (116, 2, 1, 'request:9c314b1a-35bc-4831-9a1f-f7ae21d30458', '{"format":2,"rules":2,"position":116,"stream":"request:9c314b1a-35bc-4831-9a1f-f7ae21d30458","version":2,"at":"2027-01-02T06:13:27.001070Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ba5d99b7f5b4f751c1b87e560dc344e7a0d8d69ba47ccbf5785d3cdb8ed1b107","reasoned":false},"state":"done","idempotency":{"key":"call-65","fingerprint":"91031226d931108d004ccab63a3cfb15"}}', NULL);
INSERT INTO countersign.events VALUES (117, 1, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":117,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":1,"at":"2027-01-02T06:13:27.013969Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"700.00 EUR","payee":"0f3c9d0dbc41bba0c717db2f1f027c88","account":"6e2b76ec9bf8bf9d04d0ad86d2dd68ef","row":"c412330b3fb3c2a84a31115fc8f06329","run":"june","alike":{"account":"d2f0130da643d9c648dd6ddfd439702d"},"account_from_register":true},"digest":"9fd6f61faab09fbf87d4b35d12a3c70007c4615212a6a8b0f118ed1936984c1a","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"aliases":["f51648a6ec6d4ed1b456fc88201e5a36"]}},"state":"pending","content":"b0cf772d0ff36582dfd101db71bcb5bcc8e9766b7b0f415cf4b901d8f16f3547","idempotency":{"key":"call-66","fingerprint":"b58a007ca328ad81aa1751d40d0f8c0b"}}', NULL);
INSERT INTO countersign.events VALUES (118, 2, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":118,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":2,"at":"2027-01-02T06:13:27.034442Z","actor":null,"type":"contested","data":{"account":"9df79c65dc4bf3102496bb26d785e283","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"f45fc9ae-f300-4661-87e9-d0a6e659abe0"}],"aliases":["f51648a6ec6d4ed1b456fc88201e5a36"]}},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (119, 1, 1, 'refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:119', '{"format":2,"rules":2,"position":119,"stream":"refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:119","version":1,"at":"2027-01-02T06:13:27.034442Z","actor":"ana","credential":"1bf4532abad0c401","type":"refused","data":{"code":"already_imported","command":{"submit":{"id":"cd1d1209-926b-4f83-9208-eb7fd6cabc60","terms":{"action":"spend_money","amount":"700.00 EUR","payee":"0f3c9d0dbc41bba0c717db2f1f027c88","account":"9df79c65dc4bf3102496bb26d785e283","row":"c412330b3fb3c2a84a31115fc8f06329","run":"june","invalid_account":true}}}},"content":"3ff27799433316c05d0b7f8b9120f3b5116efe2f55009e56d9be6317598bfb73"}', NULL);
INSERT INTO countersign.events VALUES (120, 3, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":120,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":3,"at":"2027-01-02T06:13:27.052606Z","actor":"ben","credential":"d85c9cacd796a58f","type":"handed_over","data":{"to":"zed"},"state":"pending","idempotency":{"key":"call-67","fingerprint":"e51c11f285d6ec495c02ad6bc1037c79"}}', NULL);
INSERT INTO countersign.events VALUES (121, 1, 1, 'comment:f45fc9ae-f300-4661-87e9-d0a6e659abe0:121', '{"format":2,"rules":2,"position":121,"stream":"comment:f45fc9ae-f300-4661-87e9-d0a6e659abe0:121","version":1,"at":"2027-01-02T06:13:27.062471Z","actor":"ben","credential":"d85c9cacd796a58f","type":"commented","data":{"clerk":"zed"},"content":"87727d2103be783f69edaa40be793b97224a3869339ca6cffe49e6b5428de220","idempotency":{"key":"call-68","fingerprint":"5f8a4080a6e91f953c95cf580354a27f"}}', NULL);
INSERT INTO countersign.events VALUES (122, 4, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":122,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":4,"at":"2027-01-02T06:13:27.073700Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":3},"type":"held","data":{},"state":"pending","content":"77f882e10ccbbb5e5af3ea3418612139d9c03b543a738725975cd43b63d35a89","idempotency":{"key":"call-69","fingerprint":"2525b94ca557983df57062a2e623922c"}}', NULL);
INSERT INTO countersign.events VALUES (123, 5, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":123,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":5,"at":"2027-01-02T06:13:27.084729Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":4},"type":"unheld","data":{"holders":["ben"]},"state":"pending","idempotency":{"key":"call-70","fingerprint":"43b1dafbea17158e0aa4acaaa089dc3b"}}', NULL);
INSERT INTO countersign.events VALUES (124, 1, 1, 'refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:124', '{"format":2,"rules":2,"position":124,"stream":"refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:124","version":1,"at":"2027-01-02T06:13:27.093392Z","actor":"ana","credential":"1bf4532abad0c401","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"f45fc9ae-f300-4661-87e9-d0a6e659abe0","expected":{"read":5},"step":"hold"}}},"content":"70a48111004ba7f9390299a11dce71c17879a00980a99a23bab6036485e7b7c2"}', NULL);
INSERT INTO countersign.events VALUES (125, 1, 1, 'refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:125', '{"format":2,"rules":2,"position":125,"stream":"refusal:f45fc9ae-f300-4661-87e9-d0a6e659abe0:125","version":1,"at":"2027-01-02T06:13:27.101872Z","actor":"cho","credential":"9259533ac56d676b","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"f45fc9ae-f300-4661-87e9-d0a6e659abe0","expected":{"read":5},"step":"unhold"}}}}', NULL);
INSERT INTO countersign.events VALUES (126, 1, 1, 'request:91815cfd-7476-4f71-889b-dd73e9c6d21f', '{"format":2,"rules":2,"position":126,"stream":"request:91815cfd-7476-4f71-889b-dd73e9c6d21f","version":1,"at":"2027-01-02T06:13:27.118235Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"b0c9a89956f1f0c0530d53dc9caf1ec7","proposal":{"payee":{"replaces":"9c314b1a-35bc-4831-9a1f-f7ae21d30458","names":[{"exact":"b0c9a89956f1f0c0530d53dc9caf1ec7","alike":"0f3c9d0dbc41bba0c717db2f1f027c88"},{"exact":"f51648a6ec6d4ed1b456fc88201e5a36"}],"accounts":[{"exact":"6e2b76ec9bf8bf9d04d0ad86d2dd68ef","alike":"d2f0130da643d9c648dd6ddfd439702d"}],"address":"04d62fef6418b3847e84d6a5ae1957ed","blocked":true}},"alike":{"payee":"0f3c9d0dbc41bba0c717db2f1f027c88"}},"digest":"9781819188b70ebbb21b413713390ad9e2372fdfcb45ab0350ab640bcb76c831","routing":{"controls":2,"rule":null,"verdict":"allow","claimed_by":null}},"state":"done","content":"a0d812688b5794c8e305a638a59b6a224a331ebbff5587f675a49dc012096650","idempotency":{"key":"call-71","fingerprint":"fd05736dac8fb24f076e7f12f8a04bbd"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (127, 3, 1, 'request:9c314b1a-35bc-4831-9a1f-f7ae21d30458', '{"format":2,"rules":2,"position":127,"stream":"request:9c314b1a-35bc-4831-9a1f-f7ae21d30458","version":3,"at":"2027-01-02T06:13:27.118235Z","actor":null,"type":"superseded","data":{"request":"91815cfd-7476-4f71-889b-dd73e9c6d21f"},"state":"done","continued":true}', '\x7b51aa82e8e52a321361c76366cf467314f09e89fa3c58dfe5efb8c8f86f36b404b232a5a455111c720d8cc02761004570167d437ad551b7b3b9fd45f9100202e2f0dec7a813510217b69dfd7f0dabb828bd2b12e6c38a8381823944445cd0d8');
INSERT INTO countersign.events VALUES (128, 19, 1, 'ledger', '{"format":2,"rules":2,"position":128,"stream":"ledger","version":19,"at":"2027-01-02T06:13:27.118235Z","actor":null,"type":"payee_blocked","data":{"request":"91815cfd-7476-4f71-889b-dd73e9c6d21f","replaces":null,"keys":["0f3c9d0dbc41bba0c717db2f1f027c88","b0c9a89956f1f0c0530d53dc9caf1ec7","f51648a6ec6d4ed1b456fc88201e5a36","d2f0130da643d9c648dd6ddfd439702d","6e2b76ec9bf8bf9d04d0ad86d2dd68ef"]}}', NULL);
INSERT INTO countersign.events VALUES (129, 6, 1, 'request:f45fc9ae-f300-4661-87e9-d0a6e659abe0', '{"format":2,"rules":2,"position":129,"stream":"request:f45fc9ae-f300-4661-87e9-d0a6e659abe0","version":6,"at":"2027-01-02T06:13:27.462115Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":null,"verdict":"deny","claimed_by":null,"warnings":[{"kind":"account_changed","request_id":"f45fc9ae-f300-4661-87e9-d0a6e659abe0"}],"aliases":["f51648a6ec6d4ed1b456fc88201e5a36"],"denial":{"blocked":"91815cfd-7476-4f71-889b-dd73e9c6d21f"}},"dropped":[]},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (130, 1, 1, 'request:8cee392a-cf9f-4a6b-872f-41723ac266a0', '{"format":2,"rules":2,"position":130,"stream":"request:8cee392a-cf9f-4a6b-872f-41723ac266a0","version":1,"at":"2027-01-02T06:13:27.505301Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"b0c9a89956f1f0c0530d53dc9caf1ec7","proposal":{"payee":{"replaces":"91815cfd-7476-4f71-889b-dd73e9c6d21f","names":[{"exact":"b0c9a89956f1f0c0530d53dc9caf1ec7","alike":"0f3c9d0dbc41bba0c717db2f1f027c88"},{"exact":"f51648a6ec6d4ed1b456fc88201e5a36"}],"accounts":[{"exact":"5e4c838a32e7b2121a3ac76baa7c14d0","alike":"182e13e7016d45fd06f82b7e645c8849"}],"address":"04d62fef6418b3847e84d6a5ae1957ed"}},"alike":{"payee":"0f3c9d0dbc41bba0c717db2f1f027c88"}},"digest":"09b08549ebd0003f037151398e0fcb02a544aefe0e234f44daa17f09e0bf9ffa","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["account_changed"]}},"state":"pending","content":"d99588a24f266913a1cb7487dd330538e1264463c5c5f2224e8a2c1a5317942a","idempotency":{"key":"call-72","fingerprint":"4d6e0eebc4726f54956b7fbcc8adba65"}}', NULL);
INSERT INTO countersign.events VALUES (131, 2, 1, 'request:8cee392a-cf9f-4a6b-872f-41723ac266a0', '{"format":2,"rules":2,"position":131,"stream":"request:8cee392a-cf9f-4a6b-872f-41723ac266a0","version":2,"at":"2027-01-02T06:13:27.518206Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"09b08549ebd0003f037151398e0fcb02a544aefe0e234f44daa17f09e0bf9ffa","reasoned":false},"state":"done","idempotency":{"key":"call-73","fingerprint":"19df4f92bc29639e848388ae27acdeaa"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (132, 2, 1, 'request:91815cfd-7476-4f71-889b-dd73e9c6d21f', '{"format":2,"rules":2,"position":132,"stream":"request:91815cfd-7476-4f71-889b-dd73e9c6d21f","version":2,"at":"2027-01-02T06:13:27.518206Z","actor":null,"type":"superseded","data":{"request":"8cee392a-cf9f-4a6b-872f-41723ac266a0"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (133, 20, 1, 'ledger', '{"format":2,"rules":2,"position":133,"stream":"ledger","version":20,"at":"2027-01-02T06:13:27.518206Z","actor":null,"type":"payee_unblocked","data":{"request":"8cee392a-cf9f-4a6b-872f-41723ac266a0","replaces":"91815cfd-7476-4f71-889b-dd73e9c6d21f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (134, 21, 1, 'ledger', '{"format":2,"rules":2,"position":134,"stream":"ledger","version":21,"at":"2027-01-02T06:13:27.518206Z","actor":null,"type":"accounts_dropped","data":{"request":"8cee392a-cf9f-4a6b-872f-41723ac266a0","keys":["d2f0130da643d9c648dd6ddfd439702d"]}}', NULL);
INSERT INTO countersign.events VALUES (135, 1, 1, 'request:2367de14-f5ed-41e5-b42a-9b18037a1692', '{"format":2,"rules":2,"position":135,"stream":"request:2367de14-f5ed-41e5-b42a-9b18037a1692","version":1,"at":"2027-01-02T06:13:27.603826Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":2,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}},"digest":"4617d74602734898fdb28fc376eb019f397202c59beb6b6b9d245d57ad5b1b2b","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"37a1e734808a50c557ef037d0315876060b7b1c8f7ee503251c92898f4049637","idempotency":{"key":"call-74","fingerprint":"cb43735f38288936dde746cd2d8073ee"}}', NULL);
INSERT INTO countersign.events VALUES (136, 2, 1, 'request:2367de14-f5ed-41e5-b42a-9b18037a1692', '{"format":2,"rules":2,"position":136,"stream":"request:2367de14-f5ed-41e5-b42a-9b18037a1692","version":2,"at":"2027-01-02T06:13:27.618922Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"4617d74602734898fdb28fc376eb019f397202c59beb6b6b9d245d57ad5b1b2b","reasoned":false},"state":"done","idempotency":{"key":"call-75","fingerprint":"0c86701dba7c1f4db19e737db994b302"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (137, 22, 1, 'ledger', '{"format":2,"rules":2,"position":137,"stream":"ledger","version":22,"at":"2027-01-02T06:13:27.618922Z","actor":null,"type":"controls_changed","data":{"request":"2367de14-f5ed-41e5-b42a-9b18037a1692","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}', NULL);
INSERT INTO countersign.events VALUES (138, 1, 1, 'request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '{"format":2,"rules":2,"position":138,"stream":"request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","version":1,"at":"2027-01-02T06:13:27.629095Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"11.00 GBP","payee":"1c6f6b892483154aab788dd9199419c2","pay_from":"main","pay_on":"2020-01-01"},"digest":"4cb6c51853d4719deea577824ce70f14c46c06838f2d2c46cdb5b2606b71a3d4","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"eed0739afee21244f8f460f886f5b5903b6065c9824315547c730b820d4cf3e7","idempotency":{"key":"call-76","fingerprint":"9b83fc0b2d99b8c97f06894bb7df003d"}}', NULL);
INSERT INTO countersign.events VALUES (148, 1, 1, 'refusal:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948:148', '{"format":2,"rules":2,"position":148,"stream":"refusal:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948:148","version":1,"at":"2027-01-02T06:13:27.771665Z","actor":"payer","credential":"06ed6f900fd06aca","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","expected":{"read":4},"step":{"return":{"attempt":"ab15204b-30cc-4732-be87-15b62b1c3c6f","code":"R02"}}}},"transition":{"request_id":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","from":"pending","to":"failed"}}}', NULL);
INSERT INTO countersign.events VALUES (139, 1, 1, 'request:dc8113e0-e88b-40ad-882b-c645cb7bba84', '{"format":2,"rules":2,"position":139,"stream":"request:dc8113e0-e88b-40ad-882b-c645cb7bba84","version":1,"at":"2027-01-02T06:13:27.640807Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"12.00 GBP","payee":"1c6f6b892483154aab788dd9199419c2","pay_from":"main","pay_on":"2020-01-01"},"digest":"cdeff5770aa70bcb8c990cb4fa138f9089685ac20d9117c9425fed27ddc38ad2","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"61366602ffa209b2151f98d4fbdee3a1e125a4f65da021d45553fd2e8c5b1a13","idempotency":{"key":"call-77","fingerprint":"7278b7a3327460d520908749cbe75e8a"}}', NULL);
INSERT INTO countersign.events VALUES (140, 1, 1, 'request:b1a8f536-82dd-4abf-8208-a54f91c77227', '{"format":2,"rules":2,"position":140,"stream":"request:b1a8f536-82dd-4abf-8208-a54f91c77227","version":1,"at":"2027-01-02T06:13:27.654368Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"13.00 GBP","payee":"1c6f6b892483154aab788dd9199419c2","pay_from":"main","pay_on":"2020-01-01"},"digest":"78d8209b8ce0b8b768d7f90996c360f255bd2feb47ff83b5c3549ba2ca2424d9","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"f6ce44e846c4b66edab06de73bbcac2f3a9a2ed4a090c0c8581507b88b8d5c34","idempotency":{"key":"call-78","fingerprint":"d21450266bcd2ae0429ca5df0107e5b2"}}', NULL);
INSERT INTO countersign.events VALUES (141, 2, 1, 'request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '{"format":2,"rules":2,"position":141,"stream":"request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","version":2,"at":"2027-01-02T06:13:27.698356Z","actor":"payer","type":"claimed","data":{"attempt":"ab15204b-30cc-4732-be87-15b62b1c3c6f","digest":null,"lease":null,"release":"R2701020A3722E42","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (142, 2, 1, 'request:dc8113e0-e88b-40ad-882b-c645cb7bba84', '{"format":2,"rules":2,"position":142,"stream":"request:dc8113e0-e88b-40ad-882b-c645cb7bba84","version":2,"at":"2027-01-02T06:13:27.698356Z","actor":"payer","type":"claimed","data":{"attempt":"ed4751c9-af8b-4736-ad85-01be2b868894","digest":null,"lease":null,"release":"R2701020A3722E42","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (143, 2, 1, 'request:b1a8f536-82dd-4abf-8208-a54f91c77227', '{"format":2,"rules":2,"position":143,"stream":"request:b1a8f536-82dd-4abf-8208-a54f91c77227","version":2,"at":"2027-01-02T06:13:27.698356Z","actor":"payer","type":"claimed","data":{"attempt":"93d02839-8c77-49e8-85e3-bf532ba22e0e","digest":null,"lease":null,"release":"R2701020A3722E42","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (144, 1, 1, 'release:R2701020A3722E42', '{"format":2,"rules":2,"position":144,"stream":"release:R2701020A3722E42","version":1,"at":"2027-01-02T06:13:27.698356Z","actor":"payer","credential":"06ed6f900fd06aca","type":"released","data":{"id":"R2701020A3722E42","from":["main",{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}],"dated":"2027-01-02T06:13:27.690669Z","serial":141,"payments":[["c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948",1],["dc8113e0-e88b-40ad-882b-c645cb7bba84",1],["b1a8f536-82dd-4abf-8208-a54f91c77227",1]],"totals":{"GBP":"36.00"},"digests":"17a1bf533f5e0da1d5b1c9e9b08a30972dfc71812f47d591d0d1a079e475e226","sha256":"d039d167b16e6bccea28e7c27d6d0ed7dbe83b98ae4af33ce78781d2e3f4a2b1"}}', NULL);
INSERT INTO countersign.events VALUES (184, 2, 1, 'request:feda1fa2-e51c-40d2-a219-1affc5adc0d6', '{"format":2,"rules":2,"position":184,"stream":"request:feda1fa2-e51c-40d2-a219-1affc5adc0d6","version":2,"at":"2027-01-02T06:13:27.987703Z","actor":"zed","credential":"734964866c438da6","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"8d057a6e7fd4884776f0d3f65e66a9c4875500cae8fe6e5065e4c2e591ba230d","reasoned":false,"for":"ben"},"state":"pending","idempotency":{"key":"call-90","fingerprint":"f50fb94a2c3b83fc76c3b8251712499f"}}', NULL);
INSERT INTO countersign.events VALUES (185, 3, 1, 'request:feda1fa2-e51c-40d2-a219-1affc5adc0d6', '{"format":2,"rules":2,"position":185,"stream":"request:feda1fa2-e51c-40d2-a219-1affc5adc0d6","version":3,"at":"2027-01-02T06:13:27.998603Z","actor":"dev","credential":"cc5afac615fff212","expected":{"read":2},"type":"voted","data":{"seat":"cfo","digest":"8d057a6e7fd4884776f0d3f65e66a9c4875500cae8fe6e5065e4c2e591ba230d","reasoned":false,"fallback_in":"fund:arts"},"state":"approved","idempotency":{"key":"call-91","fingerprint":"5651f77ba3fd76186970fa017baab452"}}', NULL);
INSERT INTO countersign.events VALUES (186, 24, 1, 'ledger', '{"format":2,"rules":2,"position":186,"stream":"ledger","version":24,"at":"2027-01-02T06:13:28.010047Z","actor":"ben","credential":"d85c9cacd796a58f","type":"delegation_ended","data":{"principal":"ben"},"idempotency":{"key":"call-92","fingerprint":"fc664f4bb81a23f3e5cfc26ffc047400"}}', NULL);
INSERT INTO countersign.events VALUES (187, 1, 1, 'request:c815c063-e8c6-4e81-8474-c407d3af5902', '{"format":2,"rules":2,"position":187,"stream":"request:c815c063-e8c6-4e81-8474-c407d3af5902","version":1,"at":"2027-01-02T06:13:28.103432Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":3,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"5e4ab60c6f39154d0348e9cadf31ae8d62b3a3c5581224da9441c6d670a8810d","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"a966b8715fb75fb312e2e597d92d5d4218957d6e2ddf71439a2a072b5ad046fb","idempotency":{"key":"call-93","fingerprint":"3000797cc98947357c12e0b1a6ff0d7a"}}', NULL);
INSERT INTO countersign.events VALUES (188, 2, 1, 'request:c815c063-e8c6-4e81-8474-c407d3af5902', '{"format":2,"rules":2,"position":188,"stream":"request:c815c063-e8c6-4e81-8474-c407d3af5902","version":2,"at":"2027-01-02T06:13:28.116075Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"5e4ab60c6f39154d0348e9cadf31ae8d62b3a3c5581224da9441c6d670a8810d","reasoned":false},"state":"done","idempotency":{"key":"call-94","fingerprint":"976bb23590c43110bb4d5cf5957ce1c2"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (149, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149', '{"format":2,"rules":2,"position":149,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"f4495334f33d86a1a1d4a18e82c66c9bba36a3a10829a5c9c0fae22e2447a03e"}', NULL);
INSERT INTO countersign.events VALUES (150, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:150', '{"format":2,"rules":2,"position":150,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:150","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"e4dfea22cee36f33b2ccf12e6406c3f0f58c9f84f1bcb476907e1efffb432d94"}', NULL);
INSERT INTO countersign.events VALUES (151, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:151', '{"format":2,"rules":2,"position":151,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:151","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"82e93f33ec1b40a4f0952cda14b7330b85d7f46fd22a2d420194ce59eb82f5a2"}', NULL);
INSERT INTO countersign.events VALUES (152, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:152', '{"format":2,"rules":2,"position":152,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:152","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"4398ec2fe8ad7f83b72b1bff9eaea569179136b727c766dc0c5a858edcc8eca8"}', NULL);
INSERT INTO countersign.events VALUES (153, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153', '{"format":2,"rules":2,"position":153,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-05","side":"debit","amount":"1.50","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"3ea5defd99a18106535aaccbe1e564d1e85c44f7963478114b47ea277a9c04fd"}', NULL);
INSERT INTO countersign.events VALUES (154, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:154', '{"format":2,"rules":2,"position":154,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:154","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"1bda5e77463075370b5209d86b0438bcb00d7e052816ab2d99b9114d1bc887fb"}', NULL);
INSERT INTO countersign.events VALUES (155, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:155', '{"format":2,"rules":2,"position":155,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:155","version":1,"at":"2027-01-02T06:13:27.783335Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","side":"debit","amount":"99.00","nth":0},"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"},"content":"6b12a709f045761be1bf65397d31a13988dd429fc49bb399c05dac00be504add"}', NULL);
INSERT INTO countersign.events VALUES (156, 3, 1, 'request:dc8113e0-e88b-40ad-882b-c645cb7bba84', '{"format":2,"rules":2,"position":156,"stream":"request:dc8113e0-e88b-40ad-882b-c645cb7bba84","version":3,"at":"2027-01-02T06:13:27.805752Z","actor":null,"type":"booked","data":{"attempt":"ed4751c9-af8b-4736-ad85-01be2b868894","entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","date":"2027-01-01","by":"reference"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (157, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157', '{"format":2,"rules":2,"position":157,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"attempts":[["dc8113e0-e88b-40ad-882b-c645cb7bba84","ed4751c9-af8b-4736-ad85-01be2b868894"]],"by":"reference"}}', NULL);
INSERT INTO countersign.events VALUES (158, 5, 1, 'request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '{"format":2,"rules":2,"position":158,"stream":"request:c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","version":5,"at":"2027-01-02T06:13:27.805752Z","actor":null,"type":"return_booked","data":{"attempt":"ab15204b-30cc-4732-be87-15b62b1c3c6f","entry":"20270102-00e0-a6fd-f855-48af4809829c","date":"2027-01-02"},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (159, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:159', '{"format":2,"rules":2,"position":159,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:159","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"attempts":[["c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948","ab15204b-30cc-4732-be87-15b62b1c3c6f"]],"by":"reference"}}', '\x21a1e7bda9037484f635b383539fb87f928c4227a53079af441eb7a80cee67a4');
INSERT INTO countersign.events VALUES (160, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:160', '{"format":2,"rules":2,"position":160,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:160","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":null,"type":"entry_reversed","data":{"by":"20270104-790e-d698-1d6e-54a2f7787311"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (161, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:161', '{"format":2,"rules":2,"position":161,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:161","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_reverses","data":{"debit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"credit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0}}}', NULL);
INSERT INTO countersign.events VALUES (162, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162', '{"format":2,"rules":2,"position":162,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_excluded","data":{}}', NULL);
INSERT INTO countersign.events VALUES (163, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:163', '{"format":2,"rules":2,"position":163,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:163","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"finding_raised","data":{"kind":"paid_another_amount","requests":["b1a8f536-82dd-4abf-8208-a54f91c77227"]}}', NULL);
INSERT INTO countersign.events VALUES (164, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164', '{"format":2,"rules":2,"position":164,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"entry_disputed","data":{"statement":"c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948"}}', NULL);
INSERT INTO countersign.events VALUES (165, 1, 1, 'bank:20270101-e18d-70b3-6b46-0d6eb9a1ffa4:165', '{"format":2,"rules":2,"position":165,"stream":"bank:20270101-e18d-70b3-6b46-0d6eb9a1ffa4:165","version":1,"at":"2027-01-02T06:13:27.805752Z","actor":"ben","credential":"d85c9cacd796a58f","type":"statement_loaded","data":{"book":{"account":"11111111","currency":"GBP"},"from":"2027-01-01","to":"2027-01-07","opening":"200.00","closing":"85.37","change":"-114.63","states_its_period":true,"is_whole":true,"sha256":"4cb6c51853d4719deea577824ce70f14c46c06838f2d2c46cdb5b2606b71a3d4"}}', NULL);
INSERT INTO countersign.events VALUES (166, 1, 1, 'request:7cc9868e-5764-4969-8837-978c6baa6974', '{"format":2,"rules":2,"position":166,"stream":"request:7cc9868e-5764-4969-8837-978c6baa6974","version":1,"at":"2027-01-02T06:13:27.836712Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.match","proposal":{"match":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"attempts":[["b1a8f536-82dd-4abf-8208-a54f91c77227","93d02839-8c77-49e8-85e3-bf532ba22e0e"]],"by":"hand"}}},"digest":"2a832b8c9e7b83bad9ae1d818f4720f3aa20556be4e32c2542b5d3037522645e","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"3e68ce755128cc8c3491b06832d29728250246a0e8328f2f45eac1318698fd00","idempotency":{"key":"call-80","fingerprint":"9e6b88c0bbd249419b26606cd68aee8f"}}', NULL);
INSERT INTO countersign.events VALUES (167, 2, 1, 'request:7cc9868e-5764-4969-8837-978c6baa6974', '{"format":2,"rules":2,"position":167,"stream":"request:7cc9868e-5764-4969-8837-978c6baa6974","version":2,"at":"2027-01-02T06:13:27.851336Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"2a832b8c9e7b83bad9ae1d818f4720f3aa20556be4e32c2542b5d3037522645e","reasoned":false},"state":"done","idempotency":{"key":"call-81","fingerprint":"e85e6de5033d0df8841094425ce1c185"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (168, 3, 1, 'request:b1a8f536-82dd-4abf-8208-a54f91c77227', '{"format":2,"rules":2,"position":168,"stream":"request:b1a8f536-82dd-4abf-8208-a54f91c77227","version":3,"at":"2027-01-02T06:13:27.851336Z","actor":null,"type":"booked","data":{"attempt":"93d02839-8c77-49e8-85e3-bf532ba22e0e","entry":"20270106-c61f-4155-106a-dc99bc409d70","date":"2027-01-06","by":"hand"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (169, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:169', '{"format":2,"rules":2,"position":169,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:169","version":1,"at":"2027-01-02T06:13:27.851336Z","actor":null,"type":"entry_matched_by_hand","data":{"request":"7cc9868e-5764-4969-8837-978c6baa6974","requests":["b1a8f536-82dd-4abf-8208-a54f91c77227"]}}', NULL);
INSERT INTO countersign.events VALUES (170, 1, 1, 'request:7186e291-8b3c-47c9-ace9-1d6b10623f6c', '{"format":2,"rules":2,"position":170,"stream":"request:7186e291-8b3c-47c9-ace9-1d6b10623f6c","version":1,"at":"2027-01-02T06:13:27.873334Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.clear","proposal":{"clear":{"cleared":["20270107-7b4f-b559-6df6-47f64255a4e0"],"struck":["20270101-2dfe-4856-bf98-ce03bf8940ba"],"unmatched":["dc8113e0-e88b-40ad-882b-c645cb7bba84"]}}},"digest":"9b5e4c5ba4f874343624cced43d01a74c50ea7f93631cb074e7eaa89f51ebe0d","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"bb6b30ad9463cde49768c724f4c141f73b9ba9f537b09ed32ce44deae716f14e","idempotency":{"key":"call-82","fingerprint":"e396f3253fa4c61019e68f29c79269ee"}}', NULL);
INSERT INTO countersign.events VALUES (171, 2, 1, 'request:7186e291-8b3c-47c9-ace9-1d6b10623f6c', '{"format":2,"rules":2,"position":171,"stream":"request:7186e291-8b3c-47c9-ace9-1d6b10623f6c","version":2,"at":"2027-01-02T06:13:27.883794Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"9b5e4c5ba4f874343624cced43d01a74c50ea7f93631cb074e7eaa89f51ebe0d","reasoned":false},"state":"done","idempotency":{"key":"call-83","fingerprint":"135f32ad80fbeb30d3d19957886bf84f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (172, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:172', '{"format":2,"rules":2,"position":172,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:172","version":1,"at":"2027-01-02T06:13:27.883794Z","actor":null,"type":"finding_cleared","data":{"request":"7186e291-8b3c-47c9-ace9-1d6b10623f6c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (173, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173', '{"format":2,"rules":2,"position":173,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173","version":1,"at":"2027-01-02T06:13:27.883794Z","actor":null,"type":"entry_struck","data":{"request":"7186e291-8b3c-47c9-ace9-1d6b10623f6c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (174, 4, 1, 'request:dc8113e0-e88b-40ad-882b-c645cb7bba84', '{"format":2,"rules":2,"position":174,"stream":"request:dc8113e0-e88b-40ad-882b-c645cb7bba84","version":4,"at":"2027-01-02T06:13:27.883794Z","actor":null,"type":"unmatched","data":{"entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","request":"7186e291-8b3c-47c9-ace9-1d6b10623f6c"},"state":"executing"}', NULL);
INSERT INTO countersign.events VALUES (175, 1, 1, 'request:fb5a5e85-3628-4d78-9995-65bf179eb434', '{"format":2,"rules":2,"position":175,"stream":"request:fb5a5e85-3628-4d78-9995-65bf179eb434","version":1,"at":"2027-01-02T06:13:27.898311Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase_entry":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}},"digest":"f23aab5f0a8fcbf5c4313cf6c6ed9c21acbd932b8e16671115376228acaf3d10","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"aa57e286e9b0129122ad2371cce6ea1dff39c488c20ea8a5f32112c8e2f3e00d","idempotency":{"key":"call-84","fingerprint":"9a3b1b0b7c1b8cdb412b5723380d11b2"}}', NULL);
INSERT INTO countersign.events VALUES (176, 2, 1, 'request:fb5a5e85-3628-4d78-9995-65bf179eb434', '{"format":2,"rules":2,"position":176,"stream":"request:fb5a5e85-3628-4d78-9995-65bf179eb434","version":2,"at":"2027-01-02T06:13:27.909785Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"f23aab5f0a8fcbf5c4313cf6c6ed9c21acbd932b8e16671115376228acaf3d10","reasoned":false},"state":"done","idempotency":{"key":"call-85","fingerprint":"83dd2e53294209104409f2da2ef50600"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (177, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:177', '{"format":2,"rules":2,"position":177,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:177","version":1,"at":"2027-01-02T06:13:27.909785Z","actor":null,"type":"erased","data":{"request":"fb5a5e85-3628-4d78-9995-65bf179eb434"}}', NULL);
INSERT INTO countersign.events VALUES (178, 1, 1, 'request:d1c433bf-d3d8-4947-9da4-e7317055fc0c', '{"format":2,"rules":2,"position":178,"stream":"request:d1c433bf-d3d8-4947-9da4-e7317055fc0c","version":1,"at":"2027-01-02T06:13:27.926157Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"b1a8f536-82dd-4abf-8208-a54f91c77227"}}},"digest":"3228aab112f12d13cc98602edbc858faa1c6f9e3d327f866d16c2ab2f14d943a","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"64917d54c6ec56a2cb97f55d3e936f56b8c1760e4879c9b46a9b6b42f3dd6a7a","idempotency":{"key":"call-86","fingerprint":"77efc5414b9b18c4908eadb78772f8ef"}}', NULL);
INSERT INTO countersign.events VALUES (179, 2, 1, 'request:d1c433bf-d3d8-4947-9da4-e7317055fc0c', '{"format":2,"rules":2,"position":179,"stream":"request:d1c433bf-d3d8-4947-9da4-e7317055fc0c","version":2,"at":"2027-01-02T06:13:27.936513Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"3228aab112f12d13cc98602edbc858faa1c6f9e3d327f866d16c2ab2f14d943a","reasoned":false},"state":"done","idempotency":{"key":"call-87","fingerprint":"77d6df40c9a67a4646044c6c58f4a3e7"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (180, 4, 1, 'request:b1a8f536-82dd-4abf-8208-a54f91c77227', '{"format":2,"rules":2,"position":180,"stream":"request:b1a8f536-82dd-4abf-8208-a54f91c77227","version":4,"at":"2027-01-02T06:13:27.936513Z","actor":null,"type":"erased","data":{"request":"d1c433bf-d3d8-4947-9da4-e7317055fc0c"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (181, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:181', '{"format":2,"rules":2,"position":181,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:181","version":1,"at":"2027-01-02T06:13:27.936513Z","actor":null,"type":"erased","data":{"request":"d1c433bf-d3d8-4947-9da4-e7317055fc0c"}}', NULL);
INSERT INTO countersign.events VALUES (182, 23, 1, 'ledger', '{"format":2,"rules":2,"position":182,"stream":"ledger","version":23,"at":"2027-01-02T06:13:27.960464Z","actor":"ben","credential":"d85c9cacd796a58f","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-01T00:00:00.000000Z"},"idempotency":{"key":"call-88","fingerprint":"b847e2f3f4f34b30b08e4b505ec6e4cf"}}', NULL);
INSERT INTO countersign.events VALUES (183, 1, 1, 'request:feda1fa2-e51c-40d2-a219-1affc5adc0d6', '{"format":2,"rules":2,"position":183,"stream":"request:feda1fa2-e51c-40d2-a219-1affc5adc0d6","version":1,"at":"2027-01-02T06:13:27.969048Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"make_grant","amount":"100.00 GBP","payee":"fe281ea1239be274c4c81bbc3db79b7b","account":"3666fe871466ea9fc19010f22ce5095d","labels":{"fund":"arts"},"alike":{"payee":"05a827e85990d39e5694dbfa596124c9"}},"digest":"8d057a6e7fd4884776f0d3f65e66a9c4875500cae8fe6e5065e4c2e591ba230d","routing":{"controls":3,"rule":"first grant","verdict":{"vote":{"seats":["fund:arts",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"account"},"total":"100","currency":"GBP"}],"flags":["new_payee","unregistered"],"fallback":{"role":"cfo","after":"3d"}}},"state":"pending","content":"5e753899e683d33d257848f4155a5ded9b84c80369c2d72d100e23162e4d6db3","idempotency":{"key":"call-89","fingerprint":"75b41a0a9b40a58ce31327ae05398196"}}', NULL);
INSERT INTO countersign.events VALUES (189, 25, 1, 'ledger', '{"format":2,"rules":2,"position":189,"stream":"ledger","version":25,"at":"2027-01-02T06:13:28.116075Z","actor":null,"type":"controls_changed","data":{"request":"c815c063-e8c6-4e81-8474-c407d3af5902","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (196, 1, 1, 'request:3f09702d-53f6-4ac4-909d-31087918f9b1', '{"format":2,"rules":2,"position":196,"stream":"request:3f09702d-53f6-4ac4-909d-31087918f9b1","version":1,"at":"2027-01-02T06:13:28.220282Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 USD","payee":"9c90fdf4524053e8f3efe381babf2c13","account":"2f1d18cc85918d6a976a22a993b28f1e","reference":"c46dbb22101470a849ec0b62139d2ba9","alike":{"payee":"590e72893f949f8eda902c32f22d11b1","account":"9f8b8c67a493eb6d41e7664cba14bd4c"},"pay_from":"ach"},"digest":"677f5c7f36efd666c33e11118df5a6940f0cc159236782650a45d31561fdda8a","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"23ed74e64fe691a72a636996217a6de4f0f0a88fd867e78f89800e6b1f594377","idempotency":{"key":"call-97","fingerprint":"1d251da9ae1938704858771873efba8e"}}', NULL);
INSERT INTO countersign.events VALUES (197, 2, 1, 'request:3f09702d-53f6-4ac4-909d-31087918f9b1', '{"format":2,"rules":2,"position":197,"stream":"request:3f09702d-53f6-4ac4-909d-31087918f9b1","version":2,"at":"2027-01-02T06:13:28.256542Z","actor":"payer","type":"claimed","data":{"attempt":"375ef1fa-24a9-4c14-8a47-bf4ddc58d736","digest":null,"lease":null,"release":"R270102C27CE34CB","from":"2100002112345678"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (198, 1, 1, 'release:R270102C27CE34CB', '{"format":2,"rules":2,"position":198,"stream":"release:R270102C27CE34CB","version":1,"at":"2027-01-02T06:13:28.256542Z","actor":"payer","credential":"06ed6f900fd06aca","type":"released","data":{"id":"R270102C27CE34CB","from":["ach",{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"}],"dated":"2027-01-02T06:13:28.245452Z","serial":197,"payments":[["3f09702d-53f6-4ac4-909d-31087918f9b1",1]],"totals":{"USD":"14.50"},"digests":"f7ad0085f66ce8e324e48db394b8bf16f414d05656d52804b88e474ec38eb4ae","sha256":"6c8e39a80eb363b8ae32b78f4b85ac4f54816a105efe57b8692b9a416ef5ffee"}}', NULL);
INSERT INTO countersign.events VALUES (199, 1, 1, 'request:9e66600a-f383-4597-bbba-80f0f579ea64', '{"format":2,"rules":2,"position":199,"stream":"request:9e66600a-f383-4597-bbba-80f0f579ea64","version":1,"at":"2027-01-02T06:13:28.385808Z","actor":"ben","credential":"d85c9cacd796a58f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":4,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDdSDT9TWcCddd8uMShA9gwQ87n2xWSGjZuD677monjE"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"8ec4f1a3927a5ec64ab129c4f5bfcfe9cba5bee3b6612965e5ad73a2f378bbd5","routing":{"controls":4,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"94e9620979f3e30c7b2be8c8ec5cb6f8ec870bab102dc450246d3f6bf10b9e72","idempotency":{"key":"call-98","fingerprint":"edbff7e581e69464a4bbc919d29fbef4"}}', NULL);
INSERT INTO countersign.events VALUES (200, 2, 1, 'request:9e66600a-f383-4597-bbba-80f0f579ea64', '{"format":2,"rules":2,"position":200,"stream":"request:9e66600a-f383-4597-bbba-80f0f579ea64","version":2,"at":"2027-01-02T06:13:28.400371Z","actor":"cho","credential":"9259533ac56d676b","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"8ec4f1a3927a5ec64ab129c4f5bfcfe9cba5bee3b6612965e5ad73a2f378bbd5","reasoned":false},"state":"done","idempotency":{"key":"call-99","fingerprint":"2cd43ff204e4a5bbec968770f28ef49b"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (201, 26, 1, 'ledger', '{"format":2,"rules":2,"position":201,"stream":"ledger","version":26,"at":"2027-01-02T06:13:28.400371Z","actor":null,"type":"controls_changed","data":{"request":"9e66600a-f383-4597-bbba-80f0f579ea64","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDdSDT9TWcCddd8uMShA9gwQ87n2xWSGjZuD677monjE"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (202, 1, 1, 'request:f3c44a8a-2866-4897-9e15-2a63a8f88751', '{"format":2,"rules":2,"position":202,"stream":"request:f3c44a8a-2866-4897-9e15-2a63a8f88751","version":1,"at":"2027-01-02T06:13:28.434527Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"wire","amount":"900.00 GBP","payee":"ea03feff705d1ed62e0f4da7c9a8b879","alike":{"payee":"47045839dbbb67d34d42dcbed18fd381"}},"digest":"c07112966868573aafefad3944b83f91cfc9c66b4b005240bce06ec42721e727","routing":{"controls":5,"rule":"wires","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"signed":true}},"state":"pending","content":"f6d51d0b3dc3f3a54eef94cafc3d1aebccc4dd21b20627828d2685942cd0a01d","idempotency":{"key":"call-100","fingerprint":"3da8dc8a3b4e2271f192bb1335c1aff2"}}', NULL);
INSERT INTO countersign.events VALUES (190, 1, 1, 'request:9b320a2f-e039-468d-818f-c037706082b3', '{"format":2,"rules":2,"position":190,"stream":"request:9b320a2f-e039-468d-818f-c037706082b3","version":1,"at":"2027-01-02T06:13:28.127369Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"b841792586560a2794ce33c18fdaec3a","account":"a6eed1f980285c631b0d0387af49223b","reference":"4c6fd26fbee269a8fbd6d2c94632faaa","alike":{"payee":"5e803473151b611d9a3823e64b84117a","reference":"0c84381798e46a72c889ac6fd1a9477d"},"pay_from":"new_sepa"},"digest":"272c0d8d79ffb1ca7f2c21b3ab92654418e4213c7f542f4f01df3d77bcabda27","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"f98682a0f34d798a754b75183ba4bdd3651e641c3e7b0fefb63b453c2271d9ba","idempotency":{"key":"call-95","fingerprint":"c0fe6d605b62a53021d4b24efd37d27a"}}', NULL);
INSERT INTO countersign.events VALUES (191, 2, 1, 'request:9b320a2f-e039-468d-818f-c037706082b3', '{"format":2,"rules":2,"position":191,"stream":"request:9b320a2f-e039-468d-818f-c037706082b3","version":2,"at":"2027-01-02T06:13:28.169629Z","actor":"payer","type":"claimed","data":{"attempt":"5588bc12-e29d-48ab-8edb-46dedbbe9b94","digest":null,"lease":null,"release":"R27010253D3739A3","from":"de89370400440532013000"},"state":"executing","continued":true}', '\x1061147a273a46f719044e8c37c70e87855061a83c003906106b76094dd7412d5a344e5bc4777fe6b317d44303d20cfbea079fe6b7d23168a189050ff05773a8');
INSERT INTO countersign.events VALUES (192, 1, 1, 'release:R27010253D3739A3', '{"format":2,"rules":2,"position":192,"stream":"release:R27010253D3739A3","version":1,"at":"2027-01-02T06:13:28.169629Z","actor":"payer","credential":"06ed6f900fd06aca","type":"released","data":{"id":"R27010253D3739A3","from":["new_sepa",{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"}],"dated":"2027-01-02T06:13:28.160647Z","serial":191,"payments":[["9b320a2f-e039-468d-818f-c037706082b3",1]],"totals":{"EUR":"14.50"},"digests":"ccf003dfcd423ad363fece8f44962787149481c37c54869e48b6a1df6b58a800","sha256":"86638115fd4873edf7099757f2a3da48f3549f82cd5992436548e399655d559d"}}', NULL);
INSERT INTO countersign.events VALUES (193, 1, 1, 'request:d86767dd-bd8b-417f-943f-d3deb4634533', '{"format":2,"rules":2,"position":193,"stream":"request:d86767dd-bd8b-417f-943f-d3deb4634533","version":1,"at":"2027-01-02T06:13:28.183500Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"b841792586560a2794ce33c18fdaec3a","account":"a6eed1f980285c631b0d0387af49223b","reference":"a31a1b53142382af7d478c4d01f897fd","alike":{"payee":"5e803473151b611d9a3823e64b84117a","reference":"b6475c62c676fab85d89e2e27b9e2d85"},"pay_from":"old_sepa"},"digest":"0c3505a5674a39fd9699b16b87503570bc983585e76cfa07b35f1e8d7fe670e6","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"82e41220cf5a7c387fabf677dddafeeec697545310df9f5432c64e558667edb6","idempotency":{"key":"call-96","fingerprint":"dc1670dbf78429920b9805ee80416cf9"}}', NULL);
INSERT INTO countersign.events VALUES (194, 2, 1, 'request:d86767dd-bd8b-417f-943f-d3deb4634533', '{"format":2,"rules":2,"position":194,"stream":"request:d86767dd-bd8b-417f-943f-d3deb4634533","version":2,"at":"2027-01-02T06:13:28.204980Z","actor":"payer","type":"claimed","data":{"attempt":"be3d0731-a053-44a3-857a-507ffd4670cd","digest":null,"lease":null,"release":"R270102D4FBAC0B8","from":"nl91abna0417164300"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (195, 1, 1, 'release:R270102D4FBAC0B8', '{"format":2,"rules":2,"position":195,"stream":"release:R270102D4FBAC0B8","version":1,"at":"2027-01-02T06:13:28.204980Z","actor":"payer","credential":"06ed6f900fd06aca","type":"released","data":{"id":"R270102D4FBAC0B8","from":["old_sepa",{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}],"dated":"2027-01-02T06:13:28.198023Z","serial":194,"payments":[["d86767dd-bd8b-417f-943f-d3deb4634533",1]],"totals":{"EUR":"14.50"},"digests":"b2327c9b8d17840c20a374e6d5888f155b13b1a7fa6ae8e97f139a59350ae3cb","sha256":"8981ec0a387a8885b65a54d5ac140d950ce77737e71570b19a1bf8bb91435837"}}', NULL);
INSERT INTO countersign.events VALUES (203, 2, 1, 'request:f3c44a8a-2866-4897-9e15-2a63a8f88751', '{"format":2,"rules":2,"position":203,"stream":"request:f3c44a8a-2866-4897-9e15-2a63a8f88751","version":2,"at":"2027-01-02T06:13:28.521616Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"c07112966868573aafefad3944b83f91cfc9c66b4b005240bce06ec42721e727","reasoned":false,"signature":{"at":"2027-01-02T06:13:28.504023Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgN1INP1NZwJ113y4xKED2DBDzufbFZIaNm4PrvuaieMQAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAZJdnVdn31FenHEw60YnkFJ5AkUjVLt/HefOdhu+pLKwmNI8kOp74T/OsQj8MELxnfxpuJtExiTmJAzilz+NhCA=="}},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (204, 27, 1, 'ledger', '{"format":2,"rules":2,"position":204,"stream":"ledger","version":27,"at":"2027-01-02T06:13:28.585158Z","actor":"ben","credential":"d85c9cacd796a58f","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-02T00:00:00.000000Z","signature":{"at":"2027-01-02T06:13:28.569096Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgN1INP1NZwJ113y4xKED2DBDzufbFZIaNm4PrvuaieMQAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABA+PLUREheIhN/AxwtNijCt5aLiYQMETmjYTiLuWhVTsCviXGp0YB+K7K2Dx8nJvHE9TGfURLDaD9YIq9fD6JWCg=="}}}', NULL);
INSERT INTO countersign.events VALUES (205, 1, 1, 'request:05bb928a-c460-424c-9bc3-7231ac2ca226', '{"format":2,"rules":2,"position":205,"stream":"request:05bb928a-c460-424c-9bc3-7231ac2ca226","version":1,"at":"2027-01-02T06:13:28.611405Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"b51c05b024d73517a8aeb75ebc578d4047a0ff84621798887602d5b0b2c11670","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"69b4a0544ddd56fb63c61d96c55c9cdb6a2474e852a051232a5cf30b4244507b","idempotency":{"key":"call-101","fingerprint":"a2b23bddfe7a6e235c1831027c7516de"}}', NULL);
INSERT INTO countersign.events VALUES (206, 1, 1, 'request:71503825-8e56-40a8-be37-672dd83171dc', '{"format":2,"rules":2,"position":206,"stream":"request:71503825-8e56-40a8-be37-672dd83171dc","version":1,"at":"2027-01-02T06:13:28.627429Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"eae7ca64d2c1e1425879ad2167e7a0a3024168cef46717e3787fe9d165423943","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"f0eb2da2c001e3237d462a4adb18ca14ad20b7bcf37db59bff0175ebab221211","idempotency":{"key":"call-102","fingerprint":"b79fa0e6c845630086c9922a40b1b60a"}}', NULL);
INSERT INTO countersign.events VALUES (207, 2, 1, 'request:71503825-8e56-40a8-be37-672dd83171dc', '{"format":2,"rules":2,"position":207,"stream":"request:71503825-8e56-40a8-be37-672dd83171dc","version":2,"at":"2027-01-02T06:13:28.643837Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"eae7ca64d2c1e1425879ad2167e7a0a3024168cef46717e3787fe9d165423943","reasoned":false},"state":"approved","idempotency":{"key":"call-103","fingerprint":"d0617dea9d7766af8d940e63d6eb65ae"}}', NULL);
INSERT INTO countersign.events VALUES (208, 1, 1, 'request:dad73f0d-509a-4bdb-b7fb-5be18a540028', '{"format":2,"rules":2,"position":208,"stream":"request:dad73f0d-509a-4bdb-b7fb-5be18a540028","version":1,"at":"2027-01-02T06:13:28.654209Z","actor":"ana","credential":"1bf4532abad0c401","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"3e26bb8cddd437f0015e28f4b9576230","alike":{"payee":"a3af6ae0856961a2138f155978c18915"}},"digest":"13c891eada766411ba25175e5d76056ccc5b33f2bd28683770d4d0d8c7b8c497","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"967a3b2694d0cdca063910d3f04b4beef50ad406ddc67789de98748ca831edde","idempotency":{"key":"call-104","fingerprint":"aef938eae63c6224cbd04642a3d4d696"}}', NULL);
INSERT INTO countersign.events VALUES (209, 2, 1, 'request:dad73f0d-509a-4bdb-b7fb-5be18a540028', '{"format":2,"rules":2,"position":209,"stream":"request:dad73f0d-509a-4bdb-b7fb-5be18a540028","version":2,"at":"2027-01-02T06:13:28.669757Z","actor":"ben","credential":"d85c9cacd796a58f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"13c891eada766411ba25175e5d76056ccc5b33f2bd28683770d4d0d8c7b8c497","reasoned":false},"state":"approved","idempotency":{"key":"call-105","fingerprint":"4d88e37742528a32ff6513646eef13f5"}}', NULL);
INSERT INTO countersign.events VALUES (210, 3, 1, 'request:dad73f0d-509a-4bdb-b7fb-5be18a540028', '{"format":2,"rules":2,"position":210,"stream":"request:dad73f0d-509a-4bdb-b7fb-5be18a540028","version":3,"at":"2027-01-02T06:13:28.681160Z","actor":"payer","credential":"06ed6f900fd06aca","expected":{"read":2},"type":"claimed","data":{"attempt":"535dec58-fb04-471e-9620-6e41e939ebca","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-106","fingerprint":"6ac5a76f651137e3f6ea05eb361e8cce"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (211, 1, 'outbox:webhook:books');
INSERT INTO countersign.followers VALUES (211, 1, 'books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (211, '2027-01-02 06:13:28.68116+00', 1, '\xe2f0dec7a813510217b69dfd7f0dabb828bd2b12e6c38a8381823944445cd0d85a344e5bc4777fe6b317d44303d20cfbea079fe6b7d23168a189050ff05773a80f8db0655feaad980592b3cba1f4409d80b13302bc3d9827b9201b50a7a5027500bff4fa9bb0597e8da28b681c3e3256fb6ee727e6f49fc9d6285161d0b99ebe9e35b18b2f74165ab3de92e65ac0e72c4bfb8d25be0a8fdc6a1babb7d9510f98');


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '97960119-5773-46be-f57d-9b24255da1fe', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '894c3c48-af6d-d7ba-3864-72f3277de697', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'd3decac8-b76e-62b9-7f53-e408d38c153f', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '35c06125-15a9-ad02-9867-6df0fd192359', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'e7120cb0-4224-e466-7313-4846702aa7c3', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '101a8f5c-44e9-2a1d-9f67-bf46f94641c6', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'c3a895cc-5849-8710-04ab-0e2c275e4d66', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'dd151bb9-6dcf-62a7-5950-5b9f4b2a41cb', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '3a42b6f8-30d8-3534-4e58-fad0beb99e03', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '4e5bde79-a572-824b-2c93-7561b151d3c9', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'd031682d-2a27-b150-ec1c-790383931007', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'effa3dbd-fb7e-727d-2927-044059307b61', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '940291e5-57fc-005e-5831-09bcc57a81ce', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '888934cd-8683-6b23-6965-cfe316daf6a4', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '7ca700b5-7f6a-083d-0037-754f79771491', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '15f1e270-654d-7da5-f817-70ec831356a1', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '12d07de8-c063-516b-d114-fba25f9f7130', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '4f58ebf7-7216-e773-ff6a-16836cd9df9d', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'bc0b8e3d-f258-d869-786f-52083e68e902', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '5d94c243-1a4e-8f34-92e2-1370416568c6', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, '51eedccb-6600-1927-29fd-76156305c17f', 1, 705.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 06:00:00+00', 0, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 1, 45207.97);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, 'f4609600-8b0e-70ba-42e3-b13c686db33e', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, 'af6cfe60-68f9-a170-febf-2a4f4698acb7', '58897108-9cf2-402b-a638-e42aa0c87a53', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, '12f92515-fe64-790e-fe91-dde8269067ed', '58897108-9cf2-402b-a638-e42aa0c87a53', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, 'b0543b0d-e1dd-f7f7-c10f-9c87988a54b3', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, '31e1c09b-ec85-d2f5-a47a-62041bf6a5e2', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, '34602f42-73e5-45b7-1da5-36cfd93a3912', 'f379440c-c441-49a7-b1fe-8d311562798f', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, 'f36d8264-4d33-a913-d35c-7b3b993a34e3', 'f379440c-c441-49a7-b1fe-8d311562798f', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, '77261c78-a91e-f03a-b764-25156b09251e', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, '19f8f38d-ccac-7cdf-fe79-cae662c32b68', '1def4e9a-8efb-4db5-940a-fb6331836c69', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, '62c70585-1521-2946-8371-9960984872fb', '1def4e9a-8efb-4db5-940a-fb6331836c69', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (26, 'e7916e37-3b9c-01ac-c911-0cd8bb47efb3', '5dbea6ab-cf32-4076-8930-276563fc4929', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (27, '02554fbc-4b56-5f09-2f49-e7887fd4b731', '5dbea6ab-cf32-4076-8930-276563fc4929', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (29, '90871a9c-b74d-974e-d50a-7b2a52a9e787', '79c34bf7-c75d-4910-bb6f-4a3611f4f665', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (30, '81aabd66-3dfd-0ea9-897f-39150ff8dcc8', 'd0794c95-8b08-4994-88e4-4edb00998095', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (31, '36181335-3312-bbc8-f4c6-f253c678804a', 'c92b8d7c-3f8a-405e-aabb-9e91b81b2af3', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (33, '07ce4ff4-85dc-c4fc-230c-553ff2155a0d', 'd2cd0fe9-e282-4062-8c58-8169bfd7d59c', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (34, '5b9ad55b-28f1-79e7-63c4-834fdd2346f9', '5d3078fb-aa78-467e-a30f-27090f9297af', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (35, '136deb7c-dc10-b820-3b7d-085ddb0d21e3', '130e0ba1-a321-426b-b3db-ea732d508dcd', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (36, '68ce6a9e-26fb-b930-e59f-47cdb7acb25b', '130e0ba1-a321-426b-b3db-ea732d508dcd', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (37, '5419938d-24ca-ac63-025f-7e9a08919d07', 'e80284e9-e143-4c3d-ae53-23a62d2f352b', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (38, 'f8bf5992-b7ec-e35a-9937-434df86fd93c', 'e80284e9-e143-4c3d-ae53-23a62d2f352b', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (41, '6eef2141-5d23-848a-8307-3f02854e0739', 'd2cd0fe9-e282-4062-8c58-8169bfd7d59c', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (42, '87cd3139-02ac-ffe2-7556-3a238e7ee790', '5d3078fb-aa78-467e-a30f-27090f9297af', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (43, '1955360f-7e79-16cc-409c-5223dde8e872', '130e0ba1-a321-426b-b3db-ea732d508dcd', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (44, '85f3d7f1-6fb4-6853-e2ac-3141feae1206', '130e0ba1-a321-426b-b3db-ea732d508dcd', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (45, '80cb821e-ec70-3c79-1d46-47cc1d1545db', '5d3078fb-aa78-467e-a30f-27090f9297af', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (46, '05d3286b-2c2b-6e9b-f153-67926b8d64bc', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (47, 'abc33855-f0b9-c714-4802-ed07344e2c40', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (48, '1fc475e0-4a00-8cfe-f683-c6467d9f9d86', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (49, '0df8463c-6d97-323b-28fe-6c6232a187da', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (50, 'e7857317-03d2-a441-974a-a45e09cbfab9', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (51, 'b8e676a2-b5d8-e1d4-6dde-e137b765f48e', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (52, 'dc3c25fd-4169-c00c-ed09-82e3f147ed7b', NULL, 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (53, '162e2447-4b13-308b-b558-581f9d85b7dd', '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', 1, 'ana', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (55, 'c4529a6a-d067-7348-5426-dd66476eefee', '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (56, 'da46ebbb-1410-e261-958c-2fc7a1e53490', 'c8094b8d-34f8-4e49-82d2-550f96b7f296', 1, 'ben', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (57, 'c0072d34-0c56-4cc2-069e-20c2da5084c8', 'c8094b8d-34f8-4e49-82d2-550f96b7f296', 1, 'cho', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (59, '379ec6c8-4c08-395b-b3b4-99a6f265f4c6', '8b22dd77-5a1f-4984-9da9-4736a52145c8', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (60, 'a086c352-7ba6-61cc-d65d-85aea7ecbbdb', '8b22dd77-5a1f-4984-9da9-4736a52145c8', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (61, '637d05ae-c7e1-1187-7a15-08099c80ab22', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, 'ana', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (62, '42be46dc-f2d6-2107-1bb3-1562054980b3', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, 'ben', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (75, 'acc3017e-7c10-99b5-44f4-1816b8362c24', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'ana', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (76, 'ae5fc279-9a05-f7bf-13d1-95b84078ab23', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'ben', 'web:57a22aaa-001f-4f86-9d3c-2be6cdc62ecd.1');
INSERT INTO countersign.idempotency_keys VALUES (78, 'f2694dc8-ad34-a0e7-bd48-ca093ef41312', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'cho', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (79, '47780f3e-d874-7469-2156-2bb5dee9284e', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'dev', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (80, '15866f0e-8bf2-407b-1bd9-055456034089', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'payer', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (82, 'b8870c39-7146-cf11-ebed-2dc8dab890f9', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'ben', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (83, 'f404e61f-386e-34e8-1a81-1b2b78c6b121', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (85, 'b4c883ba-def5-69fc-a93c-ef68ddd9409d', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'payer', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (88, '488ed678-c198-a8d5-01d1-e8ae42bf6ef5', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'ben', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (89, '0c2fb7d7-3185-99b4-b40c-97b4b0e3e4a4', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (90, '6138e865-e450-e10d-17dc-99455fe99f01', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'payer', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (91, 'fb1c4e61-75a5-6a9e-789f-df899edd682b', 'ef57e8a8-25d4-4351-8001-5a21338a457a', 1, 'bot', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (92, 'd75478c0-4100-52d9-4409-53049cd0ae07', 'ef57e8a8-25d4-4351-8001-5a21338a457a', 1, 'ana', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (93, '77370c06-f481-414c-8169-a3991325cd4e', NULL, 1, 'ana', 'grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3');
INSERT INTO countersign.idempotency_keys VALUES (94, '627371b7-6b6a-35db-63af-c71709c1a124', '84311a51-f261-4c55-9a6b-9d8d3285e5c8', 1, 'bot', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (95, '623b71be-6ce1-d9c9-98fe-ee3d5df32093', '84311a51-f261-4c55-9a6b-9d8d3285e5c8', 1, 'ana', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (96, 'fa9d816f-a2e7-b651-ab1e-9ce76e2481a4', NULL, 1, 'ana', 'grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3');
INSERT INTO countersign.idempotency_keys VALUES (97, '97c31929-e027-21fc-8cc3-20c61a7f176f', '5f429b64-3432-4d0a-959e-7ab6e11fc392', 1, 'bot', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (98, '08aec3fa-1dde-0e9c-9292-4a189a2ceec8', '5f429b64-3432-4d0a-959e-7ab6e11fc392', 1, 'ana', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (99, '237a406f-a9d1-90b3-bdfd-ff976fefe11b', NULL, 1, 'ana', 'grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7');
INSERT INTO countersign.idempotency_keys VALUES (100, 'd1b75e81-48d6-0f14-b889-cbc7930c211d', 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (101, '0efc772c-faf4-8a64-2f00-34d601f57b39', 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', 1, 'ana', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (102, 'e3703f78-2c90-d07c-afbd-90150d27c81e', NULL, 1, 'ana', 'grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46');
INSERT INTO countersign.idempotency_keys VALUES (103, '5ec3bfc4-693a-f322-19ab-24bd87b250bc', '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, 'bot', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (104, 'c52137a7-520f-fbec-9afa-54b5599dd9c4', '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, 'bot', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (105, '4669b79f-7753-98b7-3941-8b3282e9972e', '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, 'bot', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (106, '6a2aaff2-d6fd-3f37-4933-a4dd031f4d86', NULL, 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (109, 'dd3d2355-e058-4021-efb3-a9107c98353c', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (110, '421a2f9b-a711-eb7a-7643-0e5a0b4a7828', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (111, '2eab7aef-4c52-4714-1d3e-370295661392', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'ben', 'batch:39fb840fae1038772a900387c4bc023a:1');
INSERT INTO countersign.idempotency_keys VALUES (114, 'dfed950d-49f4-0916-4332-63155f0228b6', NULL, 1, 'payer', 'release:22be32fc-0acb536a18354d0593695daf237881f6:0');
INSERT INTO countersign.idempotency_keys VALUES (115, '33182a2a-c83d-d794-ba5a-119650be0250', '9c314b1a-35bc-4831-9a1f-f7ae21d30458', 1, 'ben', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (116, '91031226-d931-108d-004c-cab63a3cfb15', '9c314b1a-35bc-4831-9a1f-f7ae21d30458', 1, 'cho', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (117, 'b58a007c-a328-ad81-aa17-51d40d0f8c0b', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'ana', 'call-66');
INSERT INTO countersign.idempotency_keys VALUES (120, 'e51c11f2-85d6-ec49-5c02-ad6bc1037c79', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'ben', 'call-67');
INSERT INTO countersign.idempotency_keys VALUES (121, '5f8a4080-a6e9-1f95-3c95-cf580354a27f', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'ben', 'call-68');
INSERT INTO countersign.idempotency_keys VALUES (122, '2525b94c-a557-983d-f570-62a2e623922c', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'ben', 'call-69');
INSERT INTO countersign.idempotency_keys VALUES (123, '43b1dafb-ea17-158e-0aa4-acaaa089dc3b', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'cho', 'call-70');
INSERT INTO countersign.idempotency_keys VALUES (126, 'fd05736d-ac8f-b24f-076e-7f12f8a04bbd', '91815cfd-7476-4f71-889b-dd73e9c6d21f', 1, 'ben', 'call-71');
INSERT INTO countersign.idempotency_keys VALUES (130, '4d6e0eeb-c472-6f54-956b-7fbcc8adba65', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, 'ben', 'call-72');
INSERT INTO countersign.idempotency_keys VALUES (131, '19df4f92-bc29-639e-8483-88ae27acdeaa', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, 'cho', 'call-73');
INSERT INTO countersign.idempotency_keys VALUES (135, 'cb43735f-3828-8936-dde7-46cd2d8073ee', '2367de14-f5ed-41e5-b42a-9b18037a1692', 1, 'ben', 'call-74');
INSERT INTO countersign.idempotency_keys VALUES (136, '0c86701d-ba7c-1f4d-b19e-737db994b302', '2367de14-f5ed-41e5-b42a-9b18037a1692', 1, 'cho', 'call-75');
INSERT INTO countersign.idempotency_keys VALUES (138, '9b83fc0b-2d99-b8c9-7f06-894bb7df003d', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, 'ana', 'call-76');
INSERT INTO countersign.idempotency_keys VALUES (139, '7278b7a3-3274-60d5-2090-8749cbe75e8a', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, 'ana', 'call-77');
INSERT INTO countersign.idempotency_keys VALUES (140, 'd2145026-6bcd-2ae0-429c-a5df0107e5b2', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, 'ana', 'call-78');
INSERT INTO countersign.idempotency_keys VALUES (146, '935ec78a-95e1-2255-b70d-3f6aef574271', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, 'payer', 'call-79');
INSERT INTO countersign.idempotency_keys VALUES (166, '9e6b88c0-bbd2-4941-9b26-606cd68aee8f', '7cc9868e-5764-4969-8837-978c6baa6974', 1, 'ben', 'call-80');
INSERT INTO countersign.idempotency_keys VALUES (167, 'e85e6de5-033d-0df8-8410-94425ce1c185', '7cc9868e-5764-4969-8837-978c6baa6974', 1, 'cho', 'call-81');
INSERT INTO countersign.idempotency_keys VALUES (170, 'e396f325-3fa4-c610-19e6-8f29c79269ee', '7186e291-8b3c-47c9-ace9-1d6b10623f6c', 1, 'ben', 'call-82');
INSERT INTO countersign.idempotency_keys VALUES (171, '135f32ad-80fb-eb30-d3d1-9957886bf84f', '7186e291-8b3c-47c9-ace9-1d6b10623f6c', 1, 'cho', 'call-83');
INSERT INTO countersign.idempotency_keys VALUES (175, '9a3b1b0b-7c1b-8cdb-412b-5723380d11b2', 'fb5a5e85-3628-4d78-9995-65bf179eb434', 1, 'ben', 'call-84');
INSERT INTO countersign.idempotency_keys VALUES (176, '83dd2e53-2942-0910-4409-f2da2ef50600', 'fb5a5e85-3628-4d78-9995-65bf179eb434', 1, 'cho', 'call-85');
INSERT INTO countersign.idempotency_keys VALUES (178, '77efc541-4b9b-18c4-908e-adb78772f8ef', 'd1c433bf-d3d8-4947-9da4-e7317055fc0c', 1, 'ben', 'call-86');
INSERT INTO countersign.idempotency_keys VALUES (179, '77d6df40-c9a6-7a46-4604-4c6c58f4a3e7', 'd1c433bf-d3d8-4947-9da4-e7317055fc0c', 1, 'cho', 'call-87');
INSERT INTO countersign.idempotency_keys VALUES (182, 'b847e2f3-f4f3-4b30-b08e-4b505ec6e4cf', NULL, 1, 'ben', 'call-88');
INSERT INTO countersign.idempotency_keys VALUES (183, '75b41a0a-9b40-a58c-e313-27ae05398196', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, 'ana', 'call-89');
INSERT INTO countersign.idempotency_keys VALUES (184, 'f50fb94a-2c3b-83fc-76c3-b8251712499f', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, 'zed', 'call-90');
INSERT INTO countersign.idempotency_keys VALUES (185, '5651f77b-a3fd-7618-6970-fa017baab452', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, 'dev', 'call-91');
INSERT INTO countersign.idempotency_keys VALUES (186, 'fc664f4b-b81a-23f3-e5cf-c26ffc047400', NULL, 1, 'ben', 'call-92');
INSERT INTO countersign.idempotency_keys VALUES (187, '3000797c-c989-4735-7c12-e0b1a6ff0d7a', 'c815c063-e8c6-4e81-8474-c407d3af5902', 1, 'ben', 'call-93');
INSERT INTO countersign.idempotency_keys VALUES (188, '976bb235-90c4-3110-bb4d-5cf5957ce1c2', 'c815c063-e8c6-4e81-8474-c407d3af5902', 1, 'cho', 'call-94');
INSERT INTO countersign.idempotency_keys VALUES (196, '1d251da9-ae19-3870-4858-771873efba8e', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, 'ana', 'call-97');
INSERT INTO countersign.idempotency_keys VALUES (199, 'edbff7e5-81e6-9464-a4bb-c919d29fbef4', '9e66600a-f383-4597-bbba-80f0f579ea64', 1, 'ben', 'call-98');
INSERT INTO countersign.idempotency_keys VALUES (200, '2cd43ff2-04e4-a5bb-ec96-8770f28ef49b', '9e66600a-f383-4597-bbba-80f0f579ea64', 1, 'cho', 'call-99');
INSERT INTO countersign.idempotency_keys VALUES (202, '3da8dc8a-3b4e-2271-f192-bb1335c1aff2', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, 'ana', 'call-100');
INSERT INTO countersign.idempotency_keys VALUES (205, 'a2b23bdd-fe7a-6e23-5c18-31027c7516de', '05bb928a-c460-424c-9bc3-7231ac2ca226', 1, 'ana', 'call-101');
INSERT INTO countersign.idempotency_keys VALUES (206, 'b79fa0e6-c845-6300-86c9-922a40b1b60a', '71503825-8e56-40a8-be37-672dd83171dc', 1, 'ana', 'call-102');
INSERT INTO countersign.idempotency_keys VALUES (207, 'd0617dea-9d77-66af-8d94-0e63d6eb65ae', '71503825-8e56-40a8-be37-672dd83171dc', 1, 'ben', 'call-103');
INSERT INTO countersign.idempotency_keys VALUES (208, 'aef938ea-e63c-6224-cbd0-4642a3d4d696', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, 'ana', 'call-104');
INSERT INTO countersign.idempotency_keys VALUES (209, '4d88e377-4252-8a32-ff65-13646eef13f5', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, 'ben', 'call-105');
INSERT INTO countersign.idempotency_keys VALUES (210, '6ac5a76f-6511-37e3-f6ea-05eb361e8cce', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, 'payer', 'call-106');
INSERT INTO countersign.idempotency_keys VALUES (190, 'c0fe6d60-5b62-a530-21d4-b24efd37d27a', '9b320a2f-e039-468d-818f-c037706082b3', 1, 'ana', 'call-95');
INSERT INTO countersign.idempotency_keys VALUES (193, 'dc1670db-f784-2992-0b98-05ee80416cf9', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, 'ana', 'call-96');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\x4f4997e49b16f3997cf0660244d3f6481e80f37378f34dcb01a53b6f2e834e3e');


--
-- Data for Name: locks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.locks VALUES (0, 1, false);


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:23.850635+00', 1, 'a3af6ae0-1dd0-feba-db47-80a3512b16d7', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:23.850635+00', 1, '51eedccb-6600-1927-29fd-76156305c17f', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:23.850635+00', 1, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:23.850635+00', 1, 'a3af6ae0-7b39-457c-0000-000000000000', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.451528+00', 29, 'a3af6ae0-ddc4-211f-cb42-18eed1b60745', '79c34bf7-c75d-4910-bb6f-4a3611f4f665', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.470443+00', 30, 'a3af6ae0-1dd0-feba-db47-80a3512b16d7', 'd0794c95-8b08-4994-88e4-4edb00998095', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.470443+00', 30, '51eedccb-6600-1927-29fd-76156305c17f', 'd0794c95-8b08-4994-88e4-4edb00998095', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.470443+00', 30, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'd0794c95-8b08-4994-88e4-4edb00998095', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.470443+00', 30, 'a3af6ae0-7b39-457c-0000-000000000000', 'd0794c95-8b08-4994-88e4-4edb00998095', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, 'f831d125-5e33-0ec7-a4bf-1d3e61f82f1e', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '2181617d-f371-1ab4-5dd8-ad2d410f7bf8', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '9b2a67cb-8113-e3c9-332b-7024c573ab9b', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, 'fbc0db28-7e11-c321-b134-72431e607d41', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '943b3783-41fa-fc10-fbc0-db2895772e01', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '2181617d-e209-24f3-dce6-b2616af7404f', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '9b2a67cb-1fba-3102-0994-523eb678c46e', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.918137+00', 47, 'd3decac8-b76e-62b9-7f53-e408d38c153f', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.918137+00', 47, '97960119-5773-46be-f57d-9b24255da1fe', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.918137+00', 47, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, 'fbc0db28-baf8-a37f-943b-378341fafc10', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '2181617d-6dc3-33be-90d9-2935498c583a', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '2181617d-b39c-dbb9-e7d5-38a5541e068f', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '9b2a67cb-714a-e225-c6ae-e401c02f8f41', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.904088+00', 46, '9b2a67cb-d155-1276-4114-f47c52fd9d87', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.958794+00', 46, '6e6f7420-696e-2074-6865-20626f6f6b73', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.99098+00', 53, '2181617d-8982-6350-02f2-ee0f3b969080', '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:24.99098+00', 53, 'fbc0db28-e08b-7d35-d4af-360cbe839acb', '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.091194+00', 61, 'fbc0db28-210c-7522-99cd-f2a6ddfc8739', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, '941a1f6c5d872f948d99b7b432d222dc', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.091194+00', 61, 'fbc0db28-3f28-d5f3-709d-0ba2779ce6da', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.091194+00', 61, '941a1f6c-318c-7824-cb28-1a6a6e0465e2', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.20443+00', 75, 'bf37c6b9-a4c0-b4cd-738f-7dc1461da95a', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.20443+00', 75, '35c06125-15a9-ad02-9867-6df0fd192359', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.20443+00', 75, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:25.20443+00', 75, 'bf37c6b9-80f2-0ea4-0000-000000000000', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.48276+00', 84, 'd3d9fee2-4b5c-d0c2-20c4-94ff7d67d1fc', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.555096+00', 91, '1f311a60-2b07-335a-b3fb-3028fe847063', 'ef57e8a8-25d4-4351-8001-5a21338a457a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.555096+00', 91, 'c51979d9-6342-939c-8f74-ad4d9f092732', 'ef57e8a8-25d4-4351-8001-5a21338a457a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.578885+00', 93, 'e4e08295-a8d2-9cb8-c409-ca762be2450f', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.589507+00', 94, 'b15ad503-1954-ec93-f530-ba90fd58eea6', '84311a51-f261-4c55-9a6b-9d8d3285e5c8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.589507+00', 94, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', '84311a51-f261-4c55-9a6b-9d8d3285e5c8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.614899+00', 96, '35b39c67-a7d9-a5d8-1313-f3005a01b111', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.626919+00', 97, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '5f429b64-3432-4d0a-959e-7ab6e11fc392', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.626919+00', 97, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '5f429b64-3432-4d0a-959e-7ab6e11fc392', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.653617+00', 99, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.668618+00', 100, '58b9f9f0-7528-3501-90ac-440d62375605', 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.668618+00', 100, '423e9d19-5ba7-c554-faf7-4eb9f1298a34', 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.693587+00', 102, '44a40fa3-17c4-810f-8d7e-2d2131a1e938', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.704222+00', 103, '1f311a60-2b07-335a-b3fb-3028fe847063', '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.704222+00', 103, 'c51979d9-6342-939c-8f74-ad4d9f092732', '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.747538+00', 106, 'f75e9899-0df6-0e91-39a6-9645641a4cf6', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, '53cec6a4-b4f0-dc97-0c9b-abe45a7debf3', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'd21119a4-0002-7161-7c12-93e1c519f0aa', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'd21119a4-8b3b-2816-388e-4772477ca24e', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'e983fade-60ed-1456-458a-7c5a258cc624', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'e983fade-5120-34c6-646c-9730a1857174', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, '1ac27dce-b95d-7c9f-747b-d8c24e782145', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'e7120cb0-4224-e466-7313-4846702aa7c3', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, '101a8f5c-44e9-2a1d-9f67-bf46f94641c6', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, '898929a6-3c7a-cfcb-1ac2-7dced1080401', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, 'a9d4e28c-96a3-411b-d567-5621d0cc1fed', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '9ec27baa-fdfb-f5e3-30cc-c781446c4ed8', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '9ec27baa-299c-8faf-fee2-d2bad5d4a22e', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '10c8c7d1-0c4a-e216-8843-5cf5f6b225ce', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '10c8c7d1-99c5-12d8-5dad-b93d8001a65f', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '841744b7-c769-8e5c-801b-1227a7f0c98a', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, 'dd151bb9-6dcf-62a7-5950-5b9f4b2a41cb', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, 'c3a895cc-5849-8710-04ab-0e2c275e4d66', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, 'b607df72-c3d8-38b7-8417-44b7f13a0701', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '841744b7-a4d8-d8da-b607-df72c3d838b7', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, '1ac27dce-599b-bdbd-8989-29a63c7acfcb', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.629095+00', 138, '2f36526b-d4cb-2739-4dd5-6701fe8a8a83', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 149, '5f555c03-c4eb-27f8-e5c4-74e41188a744', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 150, '7549a991-849d-9947-9e57-8ea66b6aadd6', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 151, '72810145-f2f5-18ff-8ca9-435a2a0cef7e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 152, '5a01b366-6721-d4b1-7f13-ed0e3bef0084', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 153, '03356233-3e07-fd11-638b-10ec9e8ae498', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 154, 'fa641895-518f-9c40-2e63-1744d18e14ae', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.783335+00', 155, 'ba188926-f580-25e0-9b5e-808e1a70093d', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 157, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 159, '7549a991-e3fa-becc-381f-419b2021c3cf', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 160, '72810145-bb51-b606-4ab4-6d763fbf60be', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 161, '5a01b366-a50b-a94a-3573-9e4ab86ddcd8', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 163, '0ab58e28-149d-ead1-73df-2a3a7743c46e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 163, '6e6f7465-776f-7274-6879-206974656d73', '20270106-c61f-4155-106a-dc99bc409d70', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 164, '6e6f7465-776f-7274-6879-206974656d73', '20270101-2dfe-4856-bf98-ce03bf8940ba', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 165, '03284e31-912d-986a-0000-000000000000', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.805752+00', 165, '6e6f7465-776f-7274-6879-206974656d73', '20270101-e18d-70b3-6b46-0d6eb9a1ffa4', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.851336+00', 169, 'fa641895-7c24-ee7e-4d9c-81d612112827', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.883794+00', 172, '6e6f7465-776f-7274-6879-206974656d73', '20270107-7b4f-b559-6df6-47f64255a4e0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.883794+00', 173, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.654368+00', 140, '2f36526b-d4cb-2739-4dd5-6701fe8a8a83', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '05a827e8-4287-270e-d9a6-318b138363c5', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '888934cd-8683-6b23-6965-cfe316daf6a4', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '7ca700b5-7f6a-083d-0037-754f79771491', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '3666fe87-1466-ea9f-05a8-27e85990d301', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.957932+00', 114, 'a845c644-a38c-07b2-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '9ec27baa-4527-c9d5-ffab-80d2f047767d', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '9ec27baa-606b-bed8-19ee-bdbc8cf0ca6e', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '10c8c7d1-8519-b0ab-8915-2b819026e635', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.823299+00', 108, '10c8c7d1-d1d2-5115-e827-a8d619a257ba', '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'd21119a4-d4b8-b8d5-5229-37718fe33365', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'd21119a4-53ca-5c08-b4f4-4a8cb6aa41b7', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'e983fade-7d6b-4ac2-4793-1fcff238e327', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:26.803837+00', 107, 'e983fade-3786-61da-fbbe-a1f1573a33d5', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.013969+00', 117, 'c412330b-3fb3-c2a8-4a31-115fc8f06329', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.062471+00', 121, '766effa8-ae48-5f41-866c-0ef15b29d020', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.062471+00', 121, '415a7384-0573-54e1-ac85-4c4fb10a8349', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '8117365e-1d58-2f96-588f-954173f69c98', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '8117365e-f504-aeb7-5e1b-832e7c22c24c', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '1886cb19-ad32-d12a-da6f-2cc97f4dd14d', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '1886cb19-9541-229c-dbff-095190390328', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '5e803473-7898-2829-dcd6-fe89165f2b76', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '12d07de8-c063-516b-d114-fba25f9f7130', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '15f1e270-654d-7da5-f817-70ec831356a1', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, '5e803473-cd7e-1d2d-a6ee-d1f980285c63', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.127369+00', 190, 'a6eed1f9-8028-5c63-5e80-3473151b6101', '9b320a2f-e039-468d-818f-c037706082b3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.169629+00', 192, 'd9e52cbe-31e8-9d80-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '8bdb4f1e-af94-5d57-663b-684ac5dbf80a', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '8bdb4f1e-cb73-d5f5-7cf6-b184c0f15713', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '254ba35a-b171-f8dd-4978-b10b350a4ca5', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '254ba35a-3089-701a-352e-951807aa42a8', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '5e803473-7898-2829-dcd6-fe89165f2b76', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '12d07de8-c063-516b-d114-fba25f9f7130', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '15f1e270-654d-7da5-f817-70ec831356a1', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, '5e803473-cd7e-1d2d-a6ee-d1f980285c63', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.1835+00', 193, 'a6eed1f9-8028-5c63-5e80-3473151b6101', 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.20498+00', 195, '772e25bb-8656-d638-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.013969+00', 117, '0f3c9d0d-4027-9328-4a06-7f43e149046e', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.013969+00', 117, '0f3c9d0d-7835-35ef-2d60-5c41e49bb55c', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.013969+00', 117, 'd2f0130d-35e9-94c4-0285-9a1170ee4aaa', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.505301+00', 130, '0f3c9d0d-3624-0145-24e8-8cc0d455596f', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.505301+00', 130, '182e13e7-016d-45fd-0f3c-9d0dbc41bb01', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.505301+00', 130, '64b01e39-b173-f32c-c492-ba6543e5ce0d', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.505301+00', 130, 'f51648a6-df22-c09d-0c02-63b1213b7bac', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.629095+00', 138, '1c6f6b89-c1ce-4040-e1fe-a768fc98e502', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.629095+00', 138, 'effa3dbd-fb7e-727d-2927-044059307b61', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.629095+00', 138, '940291e5-57fc-005e-5831-09bcc57a81ce', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.640807+00', 139, '1c6f6b89-c1ce-4040-e1fe-a768fc98e502', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.640807+00', 139, 'effa3dbd-fb7e-727d-2927-044059307b61', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.640807+00', 139, '940291e5-57fc-005e-5831-09bcc57a81ce', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.640807+00', 139, '1c6f6b89-9691-1807-0000-000000000000', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.654368+00', 140, '1c6f6b89-c1ce-4040-e1fe-a768fc98e502', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.654368+00', 140, 'effa3dbd-fb7e-727d-2927-044059307b61', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.654368+00', 140, '940291e5-57fc-005e-5831-09bcc57a81ce', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.654368+00', 140, '1c6f6b89-9691-1807-0000-000000000000', 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.698356+00', 144, 'be9fd7cf-6553-503c-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:27.969048+00', 183, '05a827e8-acb4-03c2-3666-fe871466ea9f', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '4d93fa73-f4d7-f471-71ee-627744ac0ac3', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '4d93fa73-e85b-be5d-8d27-64abe8437516', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '9c3700f2-96b8-79a7-7a21-01041819975f', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '9c3700f2-59ba-0624-79c2-6d95caa2c90f', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '590e7289-aadb-7411-28fc-43ba96b7ff5b', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, 'bc0b8e3d-f258-d869-786f-52083e68e902', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '4f58ebf7-7216-e773-ff6a-16836cd9df9d', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '590e7289-4af1-f21d-9f8b-8c67a493eb6d', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.220282+00', 196, '9f8b8c67-a493-eb6d-590e-72893f949f01', '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.256542+00', 198, '1c4ea1e4-d8d0-0a2f-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.434527+00', 202, '47045839-6205-73d1-5c22-5ab26a5a92a1', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.434527+00', 202, '5d94c243-1a4e-8f34-92e2-1370416568c6', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.434527+00', 202, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.434527+00', 202, '47045839-11b8-be39-0000-000000000000', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.611405+00', 205, 'a3af6ae0-1dd0-feba-db47-80a3512b16d7', '05bb928a-c460-424c-9bc3-7231ac2ca226', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.611405+00', 205, '51eedccb-6600-1927-29fd-76156305c17f', '05bb928a-c460-424c-9bc3-7231ac2ca226', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.611405+00', 205, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '05bb928a-c460-424c-9bc3-7231ac2ca226', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.627429+00', 206, 'a3af6ae0-1dd0-feba-db47-80a3512b16d7', '71503825-8e56-40a8-be37-672dd83171dc', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.627429+00', 206, '51eedccb-6600-1927-29fd-76156305c17f', '71503825-8e56-40a8-be37-672dd83171dc', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.627429+00', 206, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '71503825-8e56-40a8-be37-672dd83171dc', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.627429+00', 206, 'a3af6ae0-7b39-457c-0000-000000000000', '71503825-8e56-40a8-be37-672dd83171dc', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.654209+00', 208, 'a3af6ae0-1dd0-feba-db47-80a3512b16d7', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.654209+00', 208, '51eedccb-6600-1927-29fd-76156305c17f', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.654209+00', 208, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 06:13:28.654209+00', 208, 'a3af6ae0-7b39-457c-0000-000000000000', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, NULL, NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (2, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (3, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (4, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (5, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (6, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (7, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (8, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (9, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (10, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (11, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (12, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (13, '2027-01-02 06:13:23.387305+00');
INSERT INTO countersign.migrations VALUES (14, '2027-01-02 06:13:23.387305+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:8b22dd77-5a1f-4984-9da9-4736a52145c8', '', '', 'the receiver answered 410, so its other events wait too', '{60}', true);


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2027-01-02 06:13:24.16162+00', NULL, 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2027-01-02 06:13:24.202145+00', NULL, '58897108-9cf2-402b-a638-e42aa0c87a53', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2027-01-02 06:13:24.266961+00', NULL, 'f379440c-c441-49a7-b1fe-8d311562798f', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2027-01-02 06:13:24.317799+00', NULL, '1def4e9a-8efb-4db5-940a-fb6331836c69', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 2, 1, '2027-01-02 06:13:24.434086+00', NULL, '5dbea6ab-cf32-4076-8930-276563fc4929', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (29, 1, 1, '2027-01-02 06:13:24.451528+00', NULL, '79c34bf7-c75d-4910-bb6f-4a3611f4f665', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (30, 1, 1, '2027-01-02 06:13:24.470443+00', NULL, 'd0794c95-8b08-4994-88e4-4edb00998095', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (31, 2, 1, '2027-01-02 06:13:24.650148+00', NULL, 'c92b8d7c-3f8a-405e-aabb-9e91b81b2af3', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (37, 2, 1, '2027-01-02 06:13:24.772718+00', NULL, 'e80284e9-e143-4c3d-ae53-23a62d2f352b', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (33, 3, 2, '2027-01-02 06:13:24.835429+00', NULL, 'd2cd0fe9-e282-4062-8c58-8169bfd7d59c', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (35, 4, 2, '2027-01-02 06:13:24.877256+00', NULL, '130e0ba1-a321-426b-b3db-ea732d508dcd', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (34, 3, 2, '2027-01-02 06:13:24.890122+00', NULL, '5d3078fb-aa78-467e-a30f-27090f9297af', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (46, 5, 2, '2027-01-02 06:13:24.958794+00', NULL, 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (53, 3, 2, '2027-01-02 06:13:25.052349+00', NULL, '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (56, 2, 2, '2027-01-02 06:13:25.052349+00', NULL, 'c8094b8d-34f8-4e49-82d2-550f96b7f296', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (59, 2, 2, '2027-01-02 06:13:25.080034+00', NULL, '8b22dd77-5a1f-4984-9da9-4736a52145c8', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (61, 2, 2, '2027-01-02 06:13:25.1071+00', NULL, 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (75, 13, 2, '2027-01-02 06:13:26.541695+00', NULL, '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (91, 2, 2, '2027-01-02 06:13:26.573084+00', NULL, 'ef57e8a8-25d4-4351-8001-5a21338a457a', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (94, 2, 2, '2027-01-02 06:13:26.609422+00', NULL, '84311a51-f261-4c55-9a6b-9d8d3285e5c8', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (97, 2, 2, '2027-01-02 06:13:26.647332+00', NULL, '5f429b64-3432-4d0a-959e-7ab6e11fc392', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (100, 2, 2, '2027-01-02 06:13:26.689019+00', NULL, 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (103, 3, 2, '2027-01-02 06:13:26.734593+00', NULL, '2bcede69-05ec-4214-b861-4c6376ff1fee', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (108, 3, 2, '2027-01-02 06:13:26.957932+00', NULL, '9aa28edc-2af5-4659-8ae5-05bfaced5043', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (107, 3, 2, '2027-01-02 06:13:26.957932+00', NULL, '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (175, 2, 3, '2027-01-02 06:13:27.909785+00', NULL, 'fb5a5e85-3628-4d78-9995-65bf179eb434', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (115, 3, 2, '2027-01-02 06:13:27.118235+00', NULL, '9c314b1a-35bc-4831-9a1f-f7ae21d30458', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (117, 6, 2, '2027-01-02 06:13:27.462115+00', NULL, 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', 1, 'rejected', NULL, NULL, 'made:ana
made:zed');
INSERT INTO countersign.request_states VALUES (126, 2, 2, '2027-01-02 06:13:27.518206+00', NULL, '91815cfd-7476-4f71-889b-dd73e9c6d21f', 1, 'done', NULL, NULL, 'made:ben');
INSERT INTO countersign.request_states VALUES (130, 2, 2, '2027-01-02 06:13:27.518206+00', NULL, '8cee392a-cf9f-4a6b-872f-41723ac266a0', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (135, 2, 2, '2027-01-02 06:13:27.618922+00', NULL, '2367de14-f5ed-41e5-b42a-9b18037a1692', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (140, 4, 3, '2027-01-02 06:13:27.936513+00', NULL, 'b1a8f536-82dd-4abf-8208-a54f91c77227', 1, 'done', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (138, 5, 3, '2027-01-02 06:13:27.805752+00', NULL, 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', 1, 'pending', 'refunds', NULL, 'claim:executor
is:payer
made:ana
seat:admin');
INSERT INTO countersign.request_states VALUES (166, 2, 3, '2027-01-02 06:13:27.851336+00', NULL, '7cc9868e-5764-4969-8837-978c6baa6974', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (139, 4, 3, '2027-01-02 06:13:27.883794+00', NULL, 'dc8113e0-e88b-40ad-882b-c645cb7bba84', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (170, 2, 3, '2027-01-02 06:13:27.883794+00', NULL, '7186e291-8b3c-47c9-ace9-1d6b10623f6c', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (178, 2, 3, '2027-01-02 06:13:27.936513+00', NULL, 'd1c433bf-d3d8-4947-9da4-e7317055fc0c', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (196, 2, 4, '2027-01-02 06:13:28.256542+00', NULL, '3f09702d-53f6-4ac4-909d-31087918f9b1', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (183, 3, 3, '2027-01-02 06:13:27.998603+00', NULL, 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 1, 'approved', 'first grant', 'dev', 'claim:executor
is:dev
is:zed
made:ana
seat:cfo
seat:fund:arts
seat:manager
seat:trustee');
INSERT INTO countersign.request_states VALUES (187, 2, 3, '2027-01-02 06:13:28.116075+00', NULL, 'c815c063-e8c6-4e81-8474-c407d3af5902', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (190, 2, 4, '2027-01-02 06:13:28.169629+00', NULL, '9b320a2f-e039-468d-818f-c037706082b3', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (193, 2, 4, '2027-01-02 06:13:28.20498+00', NULL, 'd86767dd-bd8b-417f-943f-d3deb4634533', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (199, 2, 4, '2027-01-02 06:13:28.400371+00', NULL, '9e66600a-f383-4597-bbba-80f0f579ea64', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (202, 2, 5, '2027-01-02 06:13:28.521616+00', NULL, 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 1, 'approved', 'wires', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (205, 1, 5, '2027-01-02 06:13:28.611405+00', NULL, '05bb928a-c460-424c-9bc3-7231ac2ca226', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (206, 2, 5, '2027-01-02 06:13:28.643837+00', NULL, '71503825-8e56-40a8-be37-672dd83171dc', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (208, 3, 5, '2027-01-02 06:13:28.68116+00', NULL, 'dad73f0d-509a-4bdb-b7fb-5be18a540028', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2027-01-02 06:13:23.850635+00', 'd1fc9f12-499b-43f0-8dbd-b3be3fe7d51b', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2027-01-02 06:13:24.185384+00', '58897108-9cf2-402b-a638-e42aa0c87a53', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2027-01-02 06:13:24.25588+00', 'f379440c-c441-49a7-b1fe-8d311562798f', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2027-01-02 06:13:24.307102+00', '1def4e9a-8efb-4db5-940a-fb6331836c69', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2027-01-02 06:13:24.414944+00', '5dbea6ab-cf32-4076-8930-276563fc4929', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (29, '2027-01-02 06:13:24.451528+00', '79c34bf7-c75d-4910-bb6f-4a3611f4f665', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2027-01-02 06:13:24.470443+00', 'd0794c95-8b08-4994-88e4-4edb00998095', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2027-01-02 06:13:24.487211+00', 'c92b8d7c-3f8a-405e-aabb-9e91b81b2af3', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (33, '2027-01-02 06:13:24.664312+00', 'd2cd0fe9-e282-4062-8c58-8169bfd7d59c', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2027-01-02 06:13:24.676128+00', '5d3078fb-aa78-467e-a30f-27090f9297af', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (35, '2027-01-02 06:13:24.691361+00', '130e0ba1-a321-426b-b3db-ea732d508dcd', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (37, '2027-01-02 06:13:24.759235+00', 'e80284e9-e143-4c3d-ae53-23a62d2f352b', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (46, '2027-01-02 06:13:24.904088+00', 'd7e713a8-a3b5-4271-a435-3a23a4eac254', 'fbc0db28-9577-2e70-885f-52c5e0b4513f', 'f34ea40c-df81-eb20-bfe1-74a783a14f96', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (56, '2027-01-02 06:13:25.040015+00', 'c8094b8d-34f8-4e49-82d2-550f96b7f296', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (53, '2027-01-02 06:13:24.99098+00', '45493ed5-dbd1-498c-b1fc-75b151ad4f4b', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (59, '2027-01-02 06:13:25.063428+00', '8b22dd77-5a1f-4984-9da9-4736a52145c8', 'fbc0db28-9577-2e70-885f-52c5e0b4513f', 'f34ea40c-df81-eb20-bfe1-74a783a14f96', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (61, '2027-01-02 06:13:25.091194+00', 'cb6e1519-395a-4100-8f91-bdfc30a68dcd', 'fbc0db28-9577-2e70-885f-52c5e0b4513f', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (75, '2027-01-02 06:13:25.20443+00', '57a22aaa-001f-4f86-9d3c-2be6cdc62ecd', 'bf37c6b9-b91e-3251-41ae-6ae5fd0b102e', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (91, '2027-01-02 06:13:26.555096+00', 'ef57e8a8-25d4-4351-8001-5a21338a457a', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (94, '2027-01-02 06:13:26.589507+00', '84311a51-f261-4c55-9a6b-9d8d3285e5c8', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (97, '2027-01-02 06:13:26.626919+00', '5f429b64-3432-4d0a-959e-7ab6e11fc392', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (100, '2027-01-02 06:13:26.668618+00', 'b8dc3e91-a4e0-4dbe-8b35-045fd19ba7af', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'similar');
INSERT INTO countersign.request_terms VALUES (103, '2027-01-02 06:13:26.704222+00', '2bcede69-05ec-4214-b861-4c6376ff1fee', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (107, '2027-01-02 06:13:26.803837+00', '70679111-f0e5-4ea9-b42e-0c7dbb3aee40', '1f461986-367a-2d79-0215-9dafcb048634', '1bc99f93-face-864a-f07d-e3fade451f43', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (108, '2027-01-02 06:13:26.823299+00', '9aa28edc-2af5-4659-8ae5-05bfaced5043', '83f6c1d6-2920-513a-be33-ad4635882ddc', '6a553585-1850-a938-53af-364495f87d01', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (115, '2027-01-02 06:13:26.986553+00', '9c314b1a-35bc-4831-9a1f-f7ae21d30458', 'b0c9a899-56f1-f0c0-530d-53dc9caf1ec7', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (117, '2027-01-02 06:13:27.013969+00', 'f45fc9ae-f300-4661-87e9-d0a6e659abe0', '0f3c9d0d-bc41-bba0-c717-db2f1f027c88', NULL, 1, 'ana', 'spend_money', 700.00, 'EUR', 'Quince Tools', NULL, NULL, 'june', NULL);
INSERT INTO countersign.request_terms VALUES (126, '2027-01-02 06:13:27.118235+00', '91815cfd-7476-4f71-889b-dd73e9c6d21f', 'b0c9a899-56f1-f0c0-530d-53dc9caf1ec7', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (130, '2027-01-02 06:13:27.505301+00', '8cee392a-cf9f-4a6b-872f-41723ac266a0', 'b0c9a899-56f1-f0c0-530d-53dc9caf1ec7', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (135, '2027-01-02 06:13:27.603826+00', '2367de14-f5ed-41e5-b42a-9b18037a1692', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (138, '2027-01-02 06:13:27.629095+00', 'c77bf3c9-1c4b-42ef-8d8d-3ae7d44fe948', '1c6f6b89-2483-154a-ab78-8dd9199419c2', NULL, 1, 'ana', 'refund', 11.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (139, '2027-01-02 06:13:27.640807+00', 'dc8113e0-e88b-40ad-882b-c645cb7bba84', '1c6f6b89-2483-154a-ab78-8dd9199419c2', NULL, 1, 'ana', 'refund', 12.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (166, '2027-01-02 06:13:27.836712+00', '7cc9868e-5764-4969-8837-978c6baa6974', NULL, NULL, 1, 'ben', 'countersign.match', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (170, '2027-01-02 06:13:27.873334+00', '7186e291-8b3c-47c9-ace9-1d6b10623f6c', NULL, NULL, 1, 'ben', 'countersign.clear', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (175, '2027-01-02 06:13:27.898311+00', 'fb5a5e85-3628-4d78-9995-65bf179eb434', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (178, '2027-01-02 06:13:27.926157+00', 'd1c433bf-d3d8-4947-9da4-e7317055fc0c', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (140, '2027-01-02 06:13:27.654368+00', 'b1a8f536-82dd-4abf-8208-a54f91c77227', NULL, NULL, 1, 'ana', 'refund', 13.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (183, '2027-01-02 06:13:27.969048+00', 'feda1fa2-e51c-40d2-a219-1affc5adc0d6', 'fe281ea1-239b-e274-c4c8-1bbc3db79b7b', NULL, 1, 'ana', 'make_grant', 100.00, 'GBP', 'The Choir', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (187, '2027-01-02 06:13:28.103432+00', 'c815c063-e8c6-4e81-8474-c407d3af5902', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (190, '2027-01-02 06:13:28.127369+00', '9b320a2f-e039-468d-818f-c037706082b3', 'b8417925-8656-0a27-94ce-33c18fdaec3a', '4c6fd26f-bee2-69a8-fbd6-d2c94632faaa', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'new_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (193, '2027-01-02 06:13:28.1835+00', 'd86767dd-bd8b-417f-943f-d3deb4634533', 'b8417925-8656-0a27-94ce-33c18fdaec3a', 'a31a1b53-1423-82af-7d47-8c4d01f897fd', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'old_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (196, '2027-01-02 06:13:28.220282+00', '3f09702d-53f6-4ac4-909d-31087918f9b1', '9c90fdf4-5240-53e8-f3ef-e381babf2c13', 'c46dbb22-1014-70a8-49ec-0b62139d2ba9', 1, 'ana', 'refund', 14.50, 'USD', 'Müller & Söhne USD', 'ach', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (199, '2027-01-02 06:13:28.385808+00', '9e66600a-f383-4597-bbba-80f0f579ea64', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (202, '2027-01-02 06:13:28.434527+00', 'f3c44a8a-2866-4897-9e15-2a63a8f88751', 'ea03feff-705d-1ed6-2e0f-4da7c9a8b879', NULL, 1, 'ana', 'wire', 900.00, 'GBP', 'The Foundry', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (205, '2027-01-02 06:13:28.611405+00', '05bb928a-c460-424c-9bc3-7231ac2ca226', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (206, '2027-01-02 06:13:28.627429+00', '71503825-8e56-40a8-be37-672dd83171dc', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (208, '2027-01-02 06:13:28.654209+00', 'dad73f0d-509a-4bdb-b7fb-5be18a540028', '3e26bb8c-ddd4-37f0-015e-28f4b9576230', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, '1e72e752a0831e63fd9c604b27ab4008fb41e8c6ac45952f5660fd99cc6e3f81', false, 'ben', false, 'd85c9cacd796a58f', 18, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2027-01-02 18:13:25.23132+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, '022b98e672afb43b7c842dcaf5abf75eb033cb59201c1442f6097b33cce6b709', '1bf4532abad0c401');
INSERT INTO countersign.tokens VALUES (1, 'b2e5b4c46be8683fc4952a8621b9cdb84d5baed8d3fe0d002c4f8bc6a4a4e31b', 'd85c9cacd796a58f');
INSERT INTO countersign.tokens VALUES (1, '9518eab16c56b498afe77b57930fa3fc42b8b1727b8bdc2eafed9e1f296e852b', '021f056d2b2aa7fa');
INSERT INTO countersign.tokens VALUES (1, 'd14a034d902345f5991597194f3652ae4be4a8393d23bed77c9d4dfc3f0951d0', '763f5f30c334b4e0');
INSERT INTO countersign.tokens VALUES (1, '8f076611167120f1f6d3ef54dc02e58e857605fecbc9e0b89ab681c00e8ca04e', 'af803e9badfca2d4');
INSERT INTO countersign.tokens VALUES (1, 'dcdde3653c7d1c93b2c3b89102f6d706f5326b03125e8133d8d9fe8a38e9d0f8', 'c499032f14f1de0d');
INSERT INTO countersign.tokens VALUES (1, '462433f48035184aab36ee380cfcfa1ea43dcff73928033410a7c9898fe7bb40', '06ed6f900fd06aca');
INSERT INTO countersign.tokens VALUES (1, '6f24f9dcc1960166e33d5da2feb85261a09f9796b707cdbefb80f82c7753cf89', '734964866c438da6');
INSERT INTO countersign.tokens VALUES (1, '0c17b6a695b09a4fb82c508cf37c5b746449690d0d17401c285576ad9335bd31', 'ee847297243fe0d3');
INSERT INTO countersign.tokens VALUES (1, 'af975b4e08faccbcab4e6f9c76ee7c21f0c73ccaf8d70231b1d6ce06aae644f8', 'f49f4f5fdc23ac2c');
INSERT INTO countersign.tokens VALUES (1, '048c08fba1a62e7dd1f4f4067ebb1b8eebca3bcf79a962c383c3a86cf024c617', '920d9f51671b727b');
INSERT INTO countersign.tokens VALUES (1, '7ccab040a8c1438100f6a3529a434a01eb8753a3efbecf626bc5d31bb45e2b6a', '0a7070ad98ae0ceb');
INSERT INTO countersign.tokens VALUES (1, '09e24426a758f5e7d4a852b0bedf5636ecfb07c3a0681e3d18c4a8ce36150925', 'cc5afac615fff212');
INSERT INTO countersign.tokens VALUES (1, 'd8ccc2bc30b72f85fa8df3152ae842cceb3b850e7979f9b0292eebeca4dcfbe6', '9259533ac56d676b');


--
-- Data for Name: upgrading; Type: TABLE DATA; Schema: countersign; Owner: -
--



--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.upload_chunks VALUES ('b37e50a7-7a57-45ef-a4c5-828e0b0a9ebd', 1, 0, '\x255044462d312e370a2525454f46');


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.uploads VALUES ('b37e50a7-7a57-45ef-a4c5-828e0b0a9ebd', 14, NULL, 1, 'ana', 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e', 'application/pdf');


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



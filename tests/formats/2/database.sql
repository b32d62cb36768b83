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

INSERT INTO countersign.attachments VALUES ('ca038416-1df6-49b4-9617-01ff61b8622a', 'c088a508-0f55-4019-a88c-f93ceee92f2b', 1, 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e');


--
-- Data for Name: contents; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"ae52207786fdc4f374ca13fc0ccb5e5b","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"bf9b8291fdd9e8ecd1f0c1688f8b9bb5","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"416c36dc2db442fae525f2000b2fdca8","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"aa33b6f48c15085c53da26f69adf6033","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"9d64ba544804f5639a00386183278091","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"86edac006708195030ecf4c4c76466b1","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"78a4a55dc36f8940a68764467d53c9c1","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"93cec64fa295aa2421e02fc70d50ed22","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"7d84dce90c3efd0dd88c7ff34af934e7","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"8efd509cec7e6b89db42a8ac19064d95","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (25, 1, '{"salt":"40cba274bd953c692cdb87948628cd98","reason":"lost"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"a83ec2de51d78a8f89b87502945a2b85","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (29, 1, '{"salt":"4f96f4da29c5af441f1bb55babd58cd2","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (30, 1, '{"salt":"4b65978d07a88fad026918f7bb248b81","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"afa3e9dfc309b9ce7151a3fdb74850dc","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (35, 1, '{"salt":"3ac13e066f049f590ee6ca986d7b1b80","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (37, 1, '{"salt":"784b1990fc9a3e7dd8537aa380dc15fb","payload":{"backtest":{"compared_with":1,"events":37,"fewer":0,"gains":{"count":1,"items":[{"others":0,"principals":["dev"],"what":"a seat as cfo under \"travel\": a request for book_flight or book_hotel needs approval by cfo"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ana","ben","cho","dev","zed"],"what":"a seat as subject under \"travel\": a request for book_flight or book_hotel needs approval by subject"}]},"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2027-01-02T04:47:03.319993Z","id":"a9841705-901e-41dd-a651-9818e61d8c0f","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n","diff":"--- in force\n+++ proposed\n@@ -47,7 +47,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"df942d4692f13a551670e9ea41acdec4","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"a9f02c7b82c289895917e62f147eb651","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (46, 1, '{"salt":"56770962c2f3d21299cc0f94191e52ba","payee":"Großmann Ｓtahl","payee_salt":"7735a5cc0f87261ed9f3367ecebfccb5","account":"20-00-00 5577","account_salt":"85bdf6c48dcdf05b13eb3d8655eeadf7","reference":"INV-1","reference_salt":"e334d45f4860886e4fbc53b5504318d2","salts":["986c94fea2fc1cc1ed74627c0b62909a"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"f078ab80dfdbc524a9807d770a950f75","payee":"Großmann Ｓtahl","payee_salt":"7735a5cc0f87261ed9f3367ecebfccb5","account":"20-00-00 5577","account_salt":"85bdf6c48dcdf05b13eb3d8655eeadf7","reference":"INV-1","reference_salt":"e334d45f4860886e4fbc53b5504318d2","salts":["986c94fea2fc1cc1ed74627c0b62909a"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"c6fb0c43f5df21cfc775e7737c123bb1","reason":"ok"}');
INSERT INTO countersign.contents VALUES (50, 1, '{"salt":"03c0e73f183f89588b8e52cbc2714f58","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (51, 1, '{"salt":"aa780e6d63a9e4f10e7b84fd6a7c2293","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"0714161e775fa7db7362240e5b97a57c","payload":{}}');
INSERT INTO countersign.contents VALUES (56, 1, '{"salt":"5c6c636ef01e047584c1a3b44f709265","payload":{"request":"a2e803c7-4dc6-4ee7-885d-f04c36ffc1db"}}');
INSERT INTO countersign.contents VALUES (53, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (54, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (55, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (59, 1, '{"salt":"e7419f3e20842fbd1cf07ec6e4a55339","payee":"Großmann Ｓtahl","payee_salt":"7735a5cc0f87261ed9f3367ecebfccb5","reference":"INV-1","reference_salt":"e334d45f4860886e4fbc53b5504318d2","salts":["986c94fea2fc1cc1ed74627c0b62909a"]}');
INSERT INTO countersign.contents VALUES (61, 1, '{"salt":"d2b092801f823d39231ff272f1b71a14","payee":"Großmann Ｓtahl","payee_salt":"7735a5cc0f87261ed9f3367ecebfccb5","account":"30-00-00 6688","account_salt":"8cbe985544ff12657abd7abc6607edfe"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"75e9251fcfad9a60d0ee17e2ff1078d7","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (70, 1, '{"salt":"19a60721860a10ad227962a560d149ff","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"3aac8a859a4d11e2d634a2bf909afa4f","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (73, 1, '{"salt":"a2379dfcb2344e447f4ce44ab8139529","payee":"eva","payee_salt":"62ef38999b62d228a16eaea379a1d181"}');
INSERT INTO countersign.contents VALUES (75, 1, '{"salt":"c26e501ee9c27e3e2a640c65c5da6a0f","payee":"Kobe Steelworks","payee_salt":"385f36fac62bea290f67aff8961d93eb"}');
INSERT INTO countersign.contents VALUES (108, 1, '{"salt":"0ad3b7f2d4b6399132f7b2b31b7cf594","payee":"Tarnmoor Energy plc","payee_salt":"48e18471523fecee61f7a83de41f8dc4","account":"00-00-03 10000303","account_salt":"20576e04f28111e53d0fcf6156af1d71","reference":"TE-551902","reference_salt":"c826edfdcef0d65177ed29dce8152745","salts":["2ca1c77130ccbdd870f6d701932a34c4","3427e0f6956831e079a3758864eac30c","bf086fb0bf3a4aabc10520ee301b7c6c"],"payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"b98b8a068006cf744f73cae6e8569629","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (115, 1, '{"salt":"4a3c9cb3c54f5ace71840110233ff300","payee":"Quince Tools Ltd","payee_salt":"0f6e543aa97c82139aab29e82ae38194","salts":["8757a85e3089af327c965ae463da0d0d","0f6e543aa97c82139aab29e82ae38194","8757a85e3089af327c965ae463da0d0d","61383afa2894976549020bf7946e6749","e99059aa1214e2a52f59099ddb31e623","126ab14f03137496c53e61fdc72a2768","0bf5bd83733064bb93e022a27fb9c96a"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}');
INSERT INTO countersign.contents VALUES (82, 1, '{"salt":"5991ab3a3139efcc856885c90647bdb8","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"c90dde4738b131ed2f4305a206313527","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (88, 1, '{"salt":"3f4ebb6467bf243bb86251955529cdb8","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (90, 1, '{"salt":"38f8db72cdbb1ccb77fb2c25f39b87ab","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (91, 1, '{"salt":"705ccef958c75ae8f929af393ee46ee9","pattern_keys":["make"],"pattern_salts":["0d971f82167a16d5ee3920326686a1fd"],"similar":["make …"],"similar_salts":["0fb0501dbd07020aea3dc458b7faedd9"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (94, 1, '{"salt":"6b1e01afd29de938fe1ae8e2b682d076","pattern_keys":["git status"],"pattern_salts":["111268eb2fc7841e16d840131b02f5d4"],"similar":["git status …"],"similar_salts":["1ba631c3b3a70cc5c61ac2c352ab124a"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (97, 1, '{"salt":"7bf5dac6b63d860a23b774bb5906a79d","pattern_keys":["ls"],"pattern_salts":["d81d7f42a29cd0e4cd17465c4347b9fe"],"similar":["ls …"],"similar_salts":["4ef06f6f9b28e9a06a1ea4505acf1ed1"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"b721fa2557b33ea9e73fc07c47795fe2","pattern_keys":["pytest"],"pattern_salts":["9a9a51ed352fc86ed5ead4980b66ebb8"],"similar":["pytest …"],"similar_salts":["1af25fb7108fa82149116024a332adf1"],"payload":{"command":"pytest"}}');
INSERT INTO countersign.contents VALUES (103, 1, '{"salt":"08fa85113b9a6ac02517f10e0d56f20b","pattern_keys":["make"],"pattern_salts":["0d971f82167a16d5ee3920326686a1fd"],"similar":["make …"],"similar_salts":["0fb0501dbd07020aea3dc458b7faedd9"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"385f29bd1f86210339e1d7eb53622ff7","payee":"Brindlewick Paper Ltd","payee_salt":"7d6d9bbf6b4d714981f748beefbd25f1","account":"00-00-01 10000101","account_salt":"b7e76b36a79e17a8c5f6527fa28bf15c","reference":"BP-20417","reference_salt":"3d9979677fef5fd9b1fa8d6d5e2fc529","salts":["5046c1e0c64069b78bfcb72e5e4b0973","685212c4724013a4f74e35a07a7bccf2","71b02bb1f16cfa4da6102c8f2aae7420"],"payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (117, 1, '{"salt":"cd3a0fbdde4a2a67e94b4c3103959570","payee":"Quince Tools","payee_salt":"8757a85e3089af327c965ae463da0d0d","account":"04-00-04 1234","account_salt":"e99059aa1214e2a52f59099ddb31e623","salts":["126ab14f03137496c53e61fdc72a2768"]}');
INSERT INTO countersign.contents VALUES (119, 1, '{"salt":"4fd3d5a1b18232d036eae547c0faee8c","payee":"Quince Tools","payee_salt":"8757a85e3089af327c965ae463da0d0d","account":"GB00 BUKB 2020 1555 5555 55","account_salt":"15878c9d8cf8c687496fae2f45186e89"}');
INSERT INTO countersign.contents VALUES (121, 1, '{"salt":"0d19c6485d56de27559b10251fa9a935","reason":"Which site?"}');
INSERT INTO countersign.contents VALUES (122, 1, '{"salt":"eb4342e583f06eb970f11ea54ff24474","reason":"No order number"}');
INSERT INTO countersign.contents VALUES (124, 1, '{"salt":"5783d2a2e519fd6283c26172c62c73fe","reason":"Mine"}');
INSERT INTO countersign.contents VALUES (126, 1, '{"salt":"510943f24b2295be68b242c8d4cd566a","payee":"Quince Tools Ltd","payee_salt":"0f6e543aa97c82139aab29e82ae38194","salts":["8757a85e3089af327c965ae463da0d0d","0f6e543aa97c82139aab29e82ae38194","8757a85e3089af327c965ae463da0d0d","61383afa2894976549020bf7946e6749","e99059aa1214e2a52f59099ddb31e623","126ab14f03137496c53e61fdc72a2768","0bf5bd83733064bb93e022a27fb9c96a"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true,"replaces":"7194e7d9-8ee6-4a71-acc9-8e95279a21e0","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}}');
INSERT INTO countersign.contents VALUES (130, 1, '{"salt":"bb35b4cac3ec2c659db8688d62a8e18a","payee":"Quince Tools Ltd","payee_salt":"0f6e543aa97c82139aab29e82ae38194","salts":["8757a85e3089af327c965ae463da0d0d","0f6e543aa97c82139aab29e82ae38194","8757a85e3089af327c965ae463da0d0d","61383afa2894976549020bf7946e6749","fb7b66448dd702bdaab70481d0bdaf6f","90b18370cc722a6ab2e4dd60a939a1bf","0bf5bd83733064bb93e022a27fb9c96a"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 5678"],"address":"Leeds","blocked":false,"replaces":"1db559b3-2266-49d1-9e8e-a88606665830","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true}}}');
INSERT INTO countersign.contents VALUES (135, 1, '{"salt":"4e0a8eed27debc087eab5b1b20060c50","payload":{"backtest":{"compared_with":2,"events":135,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account main: 11111111 of Us, in GBP, by csv files"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"refunds\": a request for refund"},{"others":0,"principals":["ana","ben","bot","cho","dev","payer","zed"],"what":"passing with no approval under \"refunds\": a request for refund"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":22,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n","diff":"--- in force\n+++ proposed\n@@ -71,3 +71,12 @@\n per       = \"account\"\n approvals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\n fallback  = { role = \"cfo\", after = \"3d\" }\n+[[rules]]\n+name = ''refunds''\n+action = ''refund''\n+decision = ''allow''\n+release_again = ''approve''\n+[accounts.main]\n+currency = ''GBP''\n+holder = ''Us''\n+account = ''11111111''\n","replaces":2}}');
INSERT INTO countersign.contents VALUES (138, 1, '{"salt":"8f77df8bd64101fcc08c2418a91f2213","payee":"A Customer","payee_salt":"323d04cbc18b02dfa0a14468aaedd4d4"}');
INSERT INTO countersign.contents VALUES (139, 1, '{"salt":"7648b681991d470297f42fc2e09a58c6","payee":"A Customer","payee_salt":"323d04cbc18b02dfa0a14468aaedd4d4"}');
INSERT INTO countersign.contents VALUES (149, 1, '{"salt":"fb055ab46b0e66c508734782aba4c10a","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (150, 1, '{"salt":"6f19c72f273f92a37118b227bb9e2106","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (151, 1, '{"salt":"72b43c0ed4d47828418d0c06a95d2625","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (152, 1, '{"salt":"57ba0a2f2c075a64498d321e0c33670d","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (153, 1, '{"salt":"fb0db20cc84c01aa04114dd6b7ca6db0","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (140, 1, '{"erased":180}');
INSERT INTO countersign.contents VALUES (155, 1, '{"erased":177}');
INSERT INTO countersign.contents VALUES (154, 1, '{"erased":181}');
INSERT INTO countersign.contents VALUES (183, 1, '{"salt":"692247acc6dc469891686d553851cf2d","payee":"The Choir","payee_salt":"6be05790d8e85e9ce9f750c4a8df6a81","account":"5555","account_salt":"3df47d9294700bed15b98e4a66c61109","salts":["f9ff8f425569d02535df51fa50f68d40"]}');
INSERT INTO countersign.contents VALUES (187, 1, '{"salt":"6fa4a22415a8219d588c1b34ae951d58","payload":{"backtest":{"compared_with":3,"events":187,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account ach: 021000021 12345678 of Us, in USD, by nacha files"},{"others":0,"principals":["payer"],"what":"paying from the account new_sepa: DE89370400440532013000 of Us, in EUR, by pain.001.001.09 files"},{"others":0,"principals":["payer"],"what":"paying from the account old_sepa: NL91ABNA0417164300 of Us, in EUR, by pain.001.001.03 files"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":26,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n","diff":"--- in force\n+++ proposed\n@@ -80,3 +80,18 @@\n currency = ''GBP''\n holder = ''Us''\n account = ''11111111''\n+[accounts.new_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''DE89370400440532013000''\n+format = ''pain.001.001.09''\n+[accounts.old_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''NL91ABNA0417164300''\n+format = ''pain.001.001.03''\n+[accounts.ach]\n+currency = ''USD''\n+holder = ''Us''\n+account = ''021000021 12345678''\n+format = ''nacha''\n","replaces":3}}');
INSERT INTO countersign.contents VALUES (206, 1, '{"salt":"b9d48970c24b0022e720af138d5b3c79","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (208, 1, '{"salt":"39ce56c149108c256750a3c26dc85bd4","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');
INSERT INTO countersign.contents VALUES (166, 1, '{"salt":"e736ab2a14f14b5fed14346525bdc7c9","payload":{"booking":{"amount":"13.13","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","nth":0,"side":"debit"},"entry":"20270106-c61f-4155-106a-dc99bc409d70","requests":[{"amount":"13.00 GBP","id":"9c3dd244-cc64-490d-a513-8ac139fcb99b"}]}}');
INSERT INTO countersign.contents VALUES (170, 1, '{"salt":"3f56e5cb90c434a014784377cd05ae4d","payload":{"findings":[{"booking":{"amount":"99.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","nth":0,"side":"debit"},"id":"20270107-7b4f-b559-6df6-47f64255a4e0"}],"strike":[{"booking":{"amount":"12.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","nth":0,"side":"debit"},"id":"20270101-2dfe-4856-bf98-ce03bf8940ba"}]},"reason":"the bank''s error"}');
INSERT INTO countersign.contents VALUES (175, 1, '{"salt":"2766bc0ac1966d1842dc668764e62850","payload":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}');
INSERT INTO countersign.contents VALUES (178, 1, '{"salt":"fba88c02ef048abe755c02a776b943fd","payload":{"request":"9c3dd244-cc64-490d-a513-8ac139fcb99b"}}');
INSERT INTO countersign.contents VALUES (190, 1, '{"salt":"e18a831912542fda99917702c2c2cd93","payee":"Müller & Söhne EUR","payee_salt":"780b55494802c80a52436b8427370f2e","account":"FR1420041010050500013M02606","account_salt":"f05451233268acf122c58d16c6efef62","reference":"new_sepa","reference_salt":"7cc67e0d7edac6d89e0441ddc2963c44","salts":["77ec7e76cbd07e285c208d8f6f75f966","79ebcd441f71827ab5f17d058d6f79d6"]}');
INSERT INTO countersign.contents VALUES (193, 1, '{"salt":"bc542c12cc4ddc65630dca6a92b78410","payee":"Müller & Söhne EUR","payee_salt":"780b55494802c80a52436b8427370f2e","account":"FR1420041010050500013M02606","account_salt":"f05451233268acf122c58d16c6efef62","reference":"old_sepa","reference_salt":"9ffeb4360893645d1da93b1e174c881f","salts":["77ec7e76cbd07e285c208d8f6f75f966","71a41043b0d38f6a6630be98e02bff57"]}');
INSERT INTO countersign.contents VALUES (196, 1, '{"salt":"805c135fe6c50f5683a0b35d2e88a558","payee":"Müller & Söhne USD","payee_salt":"71209b2b784a6935ed24962a130f3003","account":"011000015 87654321","account_salt":"19539d01073902fc84111195e28896b6","reference":"ach","reference_salt":"59a68c7d3fce7976ad2a1668cbe21d9b","salts":["cc79d20b13b61e316b83559d41491c39","e56b791d3d8bae66aa8a8744c3308e45"]}');
INSERT INTO countersign.contents VALUES (199, 1, '{"salt":"d73fb81de365c0c347fb7162f911be6c","payload":{"backtest":{"compared_with":4,"events":199,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["ben"],"what":"signing with the key SHA256:Qblnsp0gAMM5kKSk8SL8PO63PNGr1TxTo8fp+UQ8F4Q"},{"others":0,"principals":["ben","cho"],"what":"a seat as manager under \"wires\": a request for wire needs signed approval by manager"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"wires\": a request for wire"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ben","cho"],"what":"changing the ledger with no signature"}]},"more":0,"other":0,"requests":[],"shifts":[],"tested":29,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"office supplies\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"routine payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"large payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDF3+qsYfH6/OftpmZn7DeJW1hCuK/OnV7fKUBtqT4VP root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n[[rules]]\nname = ''wires''\naction = ''wire''\napprovals = [{ role = ''manager'' }]\nsigned = true\n","diff":"--- in force\n+++ proposed\n@@ -1,6 +1,6 @@\n [principals]\n ana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\n-ben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n+ben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDF3+qsYfH6/OftpmZn7DeJW1hCuK/OnV7fKUBtqT4VP root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n cho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\n dev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\n eva   = { kind = \"person\", roles = [\"auditor\"] }\n@@ -95,3 +95,8 @@\n holder = ''Us''\n account = ''021000021 12345678''\n format = ''nacha''\n+[[rules]]\n+name = ''wires''\n+action = ''wire''\n+approvals = [{ role = ''manager'' }]\n+signed = true\n","replaces":4}}');
INSERT INTO countersign.contents VALUES (202, 1, '{"salt":"89c3a6f1e6da9be8e5f829af91059193","payee":"The Foundry","payee_salt":"035c68c7bb51fbd2a46054a58806da71","salts":["41e6374f097abacb86224e0c3384b4f0"],"attachments":[{"name":"invoice.pdf","media_type":"application/pdf","size":14,"sha256":"d5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e"}]}');
INSERT INTO countersign.contents VALUES (205, 1, '{"salt":"5fc5b3de6bad2f3583ca457542b8e1e2","payee":"ACME Ltd","payee_salt":"2d5476ff41e0bf42d2d01fc2a87fc269","salts":["7c3846a4270d6b6ab26e5ee8be08524f"]}');


--
-- Data for Name: cosigned; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.cosigned VALUES ('2027-01-02 04:40:00+00', 211, 1, 'countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167
211
WerbeLFplosB0J1925eRxDYpafPo8s8yfOYo9InMMBQ=

— countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167 WyIo2lU4WeGl1PZv+NDAORZ+gFQFnMAZnp/J0i7xAcQD1NPj0iTg3ROHgo7UqVwg+BRJiO2xBimCs1d8OArVMkMryAc=
— countersign/witness/eed65baf93a28e64 EbFnOwAAAABrOIFM1IghdJJa8oSfKitCu9KzaTGXDrNRP7MxU1IPyx6Ll9XecpZPvShyVDKUhGCCkQkrQCj0qSDYbbntq/8bUc8HAw==
');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":2,"rules":2,"position":0,"stream":"ledger","version":1,"at":"2027-01-02T04:47:02.142873Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167","verifier_key":"countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167+e4250411+AVqZ8oGcyGQ4tp4URBMl8z5FFMnbeSMQe1wuXnyOqcm6","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}},"credentials":{"18b69943daa12c90":"eva","1f16c5c4ecb0ec3a":"bot","2ca9e23f91f59cb0":"dev","41da7fe76e97f366":"payer","a63f33008b4f745b":"ana","a926411f0e90944b":"zed","ad74f8850e9d2c13":"ben","b7003729ca92e4e2":"cho"}},"content":"f398e9fcb7eed992e909357dffaef0a1b1d79d77543f91743b821ac1aec1593c"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:de27bd48-1e08-4162-a13d-08318337f03c', '{"format":2,"rules":2,"position":1,"stream":"request:de27bd48-1e08-4162-a13d-08318337f03c","version":1,"at":"2027-01-02T04:47:02.405668Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"c79b4fd6b7146da8cc0857ce92868fd389c75d4d4297a06c4aa738441e34dce4","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"5df35574cd62f5beaa4a6ff4dd306a35d16bea42fc4111fe28d3a64055f98b09"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:de27bd48-1e08-4162-a13d-08318337f03c', '{"format":2,"rules":2,"position":2,"stream":"request:de27bd48-1e08-4162-a13d-08318337f03c","version":2,"at":"2027-01-02T04:47:02.417767Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"c79b4fd6b7146da8cc0857ce92868fd389c75d4d4297a06c4aa738441e34dce4","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":2,"rules":2,"position":3,"stream":"ledger","version":2,"at":"2027-01-02T04:47:02.431905Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167+e4250411+AVqZ8oGcyGQ4tp4URBMl8z5FFMnbeSMQe1wuXnyOqcm6","verifier_key":"countersign/main/34ab0d5b2f0a48fcaf36937ec1dc2167+5b2228da+AXSaBfI8KmZDLtgGecdtCFLglYw40AsFLgIwapBaD2T+","signature":"5CUEET8gnx3WHrMY5FCbKX/iWSwawCZWaoeDa8QD9JekwLvRFKFAl+5jtDncahHIQMWvyd6F8v4eEhM4Qo0yqzR03Qc="},"content":"eb6279eb1e88c861c6597ce44409cc09ff62ec4099f749f099d2cc776442bb58"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":2,"rules":2,"position":4,"stream":"ledger","version":3,"at":"2027-01-02T04:47:02.462525Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"86ce7b8583bdd704358b6632e5abfd1f6b4e49cda5cb4f4fb0b275191dcc6712"}},"content":"5ac2490c4966e6edc478448e1cc7cf876ae924c844faa0c4f6f3448707535a9d"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:de27bd48-1e08-4162-a13d-08318337f03c', '{"format":2,"rules":2,"position":5,"stream":"request:de27bd48-1e08-4162-a13d-08318337f03c","version":3,"at":"2027-01-02T04:47:02.476505Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":2,"rules":2,"position":6,"stream":"ledger","version":4,"at":"2027-01-02T04:47:02.499470Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"de1ffcf9f9f5c0fd33d6822fae027af6c02c5522c8302d1d2df19a5f77ec2557"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:de27bd48-1e08-4162-a13d-08318337f03c', '{"format":2,"rules":2,"position":7,"stream":"request:de27bd48-1e08-4162-a13d-08318337f03c","version":4,"at":"2027-01-02T04:47:02.818087Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"f968fc18c136d1e3652718e1524769df7061a30059789c13c31f2f775a5126f0","idempotency":{"key":"call-0","fingerprint":"c40d3d3961e3e0ee2f37e20921b84337"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:1717cee6-a325-47d7-94fe-c67d75f8baa1', '{"format":2,"rules":2,"position":8,"stream":"request:1717cee6-a325-47d7-94fe-c67d75f8baa1","version":1,"at":"2027-01-02T04:47:02.844284Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"ac4c3f613ad7f17e0cf6fd9ef92efda5e6e1a6a75d221763781ad1c60b1e0243","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"b4532dd1ef27836d90b010604dcdcb516adee502487ca1c10a12538759d1d7ed","idempotency":{"key":"call-1","fingerprint":"d55e2f8a60d826f676291aba2e6bd0d8"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:1717cee6-a325-47d7-94fe-c67d75f8baa1', '{"format":2,"rules":2,"position":9,"stream":"request:1717cee6-a325-47d7-94fe-c67d75f8baa1","version":2,"at":"2027-01-02T04:47:02.858755Z","actor":"cho","credential":"b7003729ca92e4e2","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ac4c3f613ad7f17e0cf6fd9ef92efda5e6e1a6a75d221763781ad1c60b1e0243","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"da978c8bf618b8b009062a240059cf99"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":2,"rules":2,"position":10,"stream":"ledger","version":5,"at":"2027-01-02T04:47:02.858755Z","actor":null,"type":"unfrozen","data":{"request":"1717cee6-a325-47d7-94fe-c67d75f8baa1"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":2,"rules":2,"position":11,"stream":"ledger","version":6,"at":"2027-01-02T04:47:02.878316Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"frozen","data":{},"content":"e7683c6203f28a93c2a45e1363ffccf6d3ba1479fe606da7ad1329fc26f6bfb2","idempotency":{"key":"call-3","fingerprint":"2711fc2ad8f0b99f8794a0b1f3446a83"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":2,"rules":2,"position":12,"stream":"ledger","version":7,"at":"2027-01-02T04:47:02.888534Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"fecd93cbe29e00d6e0a551ef2ec938ac"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', '{"format":2,"rules":2,"position":13,"stream":"request:cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51","version":1,"at":"2027-01-02T04:47:02.905967Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"185f3da63a8352b9e203b3d0403fc97b7f6fa6df569e445f91484de8119c1ec1","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"d98fd4c12d27be637a80a9d28697d8e94789b960e0a13113c822ac1913c22ad9","idempotency":{"key":"call-5","fingerprint":"3c4f2df6765e4ad30a39dbc72992c2ef"}}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', '{"format":2,"rules":2,"position":14,"stream":"request:cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51","version":2,"at":"2027-01-02T04:47:02.918310Z","actor":"cho","credential":"b7003729ca92e4e2","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"185f3da63a8352b9e203b3d0403fc97b7f6fa6df569e445f91484de8119c1ec1","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"bcda32c27bf79cb55c3fd88a67d0c0d5"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":2,"rules":2,"position":15,"stream":"ledger","version":8,"at":"2027-01-02T04:47:02.918310Z","actor":null,"type":"reinstated","data":{"request":"cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":2,"rules":2,"position":16,"stream":"ledger","version":9,"at":"2027-01-02T04:47:02.936280Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"token_revoked","data":{"credential":"2ca9e23f91f59cb0"},"idempotency":{"key":"call-7","fingerprint":"a9e2ccffdc2679fd56ec538eaa5eefcb"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:286014e8-188b-4576-96fd-ea8b6f806e0c', '{"format":2,"rules":2,"position":17,"stream":"request:286014e8-188b-4576-96fd-ea8b6f806e0c","version":1,"at":"2027-01-02T04:47:02.949385Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"2daf9d7cc2d08bd95f0eb3544bccd858667fb33acb311a7427a28bc450d57176","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"b110cf7306b1999b7e90d0a2f5006c062249d9154641b9faf8f619cb469ea374","idempotency":{"key":"call-8","fingerprint":"b35633444cc749e038a0603c75089053"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:286014e8-188b-4576-96fd-ea8b6f806e0c', '{"format":2,"rules":2,"position":18,"stream":"request:286014e8-188b-4576-96fd-ea8b6f806e0c","version":2,"at":"2027-01-02T04:47:02.958780Z","actor":"cho","credential":"b7003729ca92e4e2","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"2daf9d7cc2d08bd95f0eb3544bccd858667fb33acb311a7427a28bc450d57176","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"d897d7254942b491282c803e46154ab5"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":2,"rules":2,"position":19,"stream":"ledger","version":10,"at":"2027-01-02T04:47:02.958780Z","actor":null,"type":"enrolment_granted","data":{"request":"286014e8-188b-4576-96fd-ea8b6f806e0c","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":2,"rules":2,"position":20,"stream":"ledger","version":11,"at":"2027-01-02T04:47:02.966467Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"enrolment_collected","data":{"request":"286014e8-188b-4576-96fd-ea8b6f806e0c","credential":"c557204f10eaf797"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":2,"rules":2,"position":21,"stream":"ledger","version":12,"at":"2027-01-02T04:47:02.985641Z","actor":"dev","credential":"c557204f10eaf797","type":"token_rotated","data":{"credential":"a279a899136e0a98"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":2,"rules":2,"position":22,"stream":"ledger","version":13,"at":"2027-01-02T04:47:02.992525Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"invited","data":{"principal":"dev","credential":"8e033bb24efb34a0"}}', NULL);
INSERT INTO countersign.events VALUES (23, 14, 1, 'ledger', '{"format":2,"rules":2,"position":23,"stream":"ledger","version":14,"at":"2027-01-02T04:47:02.997924Z","actor":"cho","credential":"b7003729ca92e4e2","type":"invited","data":{"principal":"dev","credential":"21ec4bdc1e3c4a96"}}', NULL);
INSERT INTO countersign.events VALUES (24, 15, 1, 'ledger', '{"format":2,"rules":2,"position":24,"stream":"ledger","version":15,"at":"2027-01-02T04:47:03.011911Z","actor":"dev","credential":"8e033bb24efb34a0","type":"joined","data":{"other_half":"21ec4bdc1e3c4a96","credential":"145935c763611cef"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:cb627991-91c7-47fc-89a3-581fc1b6fec3', '{"format":2,"rules":2,"position":26,"stream":"request:cb627991-91c7-47fc-89a3-581fc1b6fec3","version":1,"at":"2027-01-02T04:47:03.057229Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"7da4410a2eb20f13e171103402cb54e653d803690e66f50bf46b648f349dd82e","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"3651695f592a2fb78911f50ba77967d825bcdcb29e59a71915a3b7a8eceddca1","idempotency":{"key":"call-10","fingerprint":"c2b6ef1a3241ea9c3c148beebee4bb0a"}}', NULL);
INSERT INTO countersign.events VALUES (27, 2, 1, 'request:cb627991-91c7-47fc-89a3-581fc1b6fec3', '{"format":2,"rules":2,"position":27,"stream":"request:cb627991-91c7-47fc-89a3-581fc1b6fec3","version":2,"at":"2027-01-02T04:47:03.076565Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"7da4410a2eb20f13e171103402cb54e653d803690e66f50bf46b648f349dd82e","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"4fd268d265f0e31534d0d39e06ee84c2"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (28, 17, 1, 'ledger', '{"format":2,"rules":2,"position":28,"stream":"ledger","version":17,"at":"2027-01-02T04:47:03.076565Z","actor":null,"type":"unfrozen","data":{"request":"cb627991-91c7-47fc-89a3-581fc1b6fec3"}}', NULL);
INSERT INTO countersign.events VALUES (29, 1, 1, 'request:a27c253d-7962-4554-885f-3c9cfed1d1d3', '{"format":2,"rules":2,"position":29,"stream":"request:a27c253d-7962-4554-885f-3c9cfed1d1d3","version":1,"at":"2027-01-02T04:47:03.093963Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","labels":{"cost_centre":"gifts"},"alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"de439536f05ecf8d922692123351a5cbd754e7c3659ffc305f3be027e7c1354d","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["unregistered"]}},"state":"rejected","content":"eabb02d92e4db40ed78777b6e483a376f032c3faad0d569c1ce9e37f24a6a56a","idempotency":{"key":"call-12","fingerprint":"23bc60669826156b94dc4e7551039947"}}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:509380cc-d49f-4099-9d30-cd05999df694', '{"format":2,"rules":2,"position":30,"stream":"request:509380cc-d49f-4099-9d30-cd05999df694","version":1,"at":"2027-01-02T04:47:03.112373Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","labels":{"cost_centre":"it"},"alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"2c1a5276742e066b2c5151e26964be8bf54ecc767d39f955956d8952cb7a2a77","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105","currency":"GBP"},{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["rejected_before","unregistered"],"rejected_before":"a27c253d-7962-4554-885f-3c9cfed1d1d3"}},"state":"approved","content":"7243289010aaa4a204490a48247db175b72f45dc83155146c244ccc2f6a77e10","idempotency":{"key":"call-13","fingerprint":"1984ae81785abb423524e515b53d1522"}}', NULL);
INSERT INTO countersign.events VALUES (25, 16, 1, 'ledger', '{"format":2,"rules":2,"position":25,"stream":"ledger","version":16,"at":"2027-01-02T04:47:03.029293Z","actor":null,"type":"recovered","data":{"credentials":{"f97f8ee11afada4f":"cho"},"signature":"WyIo2kXme5Ih1mdbXpyX5hP9BKvI8F9SJqAoFMsllr91RV6iyiazetyeLMm+5WAe6PSZ6LeoSekPaEfrvsvXgRV3rQ4="},"content":"cde5d8bd7b279409d303214b16884ae28bc67a36e8d612b8e3172771bb27b75c"}', NULL);
INSERT INTO countersign.events VALUES (40, 2, 1, 'request:a9841705-901e-41dd-a651-9818e61d8c0f', '{"format":2,"rules":2,"position":40,"stream":"request:a9841705-901e-41dd-a651-9818e61d8c0f","version":2,"at":"2027-01-02T04:47:03.473030Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:eb3bfe41-0cab-48b2-8761-3979b346b085', '{"format":2,"rules":2,"position":31,"stream":"request:eb3bfe41-0cab-48b2-8761-3979b346b085","version":1,"at":"2027-01-02T04:47:03.128877Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"a7038ef155924896bfdde041101b20bb9b17b2d06104e15613422757c71d3bdb","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"89d29cbaadfbe2057381dbd82e17523e"}}', '\x269b2d873808701ef2f347da8d02a3dec8854d4f735a9cfbeedcd11428183d0d');
INSERT INTO countersign.events VALUES (32, 2, 1, 'request:eb3bfe41-0cab-48b2-8761-3979b346b085', '{"format":2,"rules":2,"position":32,"stream":"request:eb3bfe41-0cab-48b2-8761-3979b346b085","version":2,"at":"2027-01-02T04:47:03.308883Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (33, 1, 1, 'request:a9841705-901e-41dd-a651-9818e61d8c0f', '{"format":2,"rules":2,"position":33,"stream":"request:a9841705-901e-41dd-a651-9818e61d8c0f","version":1,"at":"2027-01-02T04:47:03.319993Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"f276bb8f1262d8caab1b5e2de45bcba500d17a8a6b4015a9471caaff73e30310","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"1ed94717d270d5b9864f0a626785c2f6"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:faf7bed1-2eac-4227-8343-c66b1d49045e', '{"format":2,"rules":2,"position":34,"stream":"request:faf7bed1-2eac-4227-8343-c66b1d49045e","version":1,"at":"2027-01-02T04:47:03.331885Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"a834ec290028a0073c2474f19cab7044305d831729a22baaec07e601172c9633","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"01e8cf9d78f4f86d28c5bea44f84e2b3840b21e2964ad8e277ba4f05e1b28612","idempotency":{"key":"call-16","fingerprint":"e0f1f7f2eac8ce0321480058ad44951f"}}', NULL);
INSERT INTO countersign.events VALUES (35, 1, 1, 'request:fe77d9e2-3579-4dea-9d00-a40e8fddae47', '{"format":2,"rules":2,"position":35,"stream":"request:fe77d9e2-3579-4dea-9d00-a40e8fddae47","version":1,"at":"2027-01-02T04:47:03.345193Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"8c242bb0c02f688d6e7a37573adc1c7fdbfd75e1e3277c3b20ddcd03da736a76","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"964a1d9733e6b3d53b056096bfb032602bed2b7ca85221b2dffa20edac993050","idempotency":{"key":"call-17","fingerprint":"9b8684f788b5955b118eee4cad5eee5a"}}', NULL);
INSERT INTO countersign.events VALUES (36, 2, 1, 'request:fe77d9e2-3579-4dea-9d00-a40e8fddae47', '{"format":2,"rules":2,"position":36,"stream":"request:fe77d9e2-3579-4dea-9d00-a40e8fddae47","version":2,"at":"2027-01-02T04:47:03.359947Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"8c242bb0c02f688d6e7a37573adc1c7fdbfd75e1e3277c3b20ddcd03da736a76","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"aa5c27d4afb71a8a51c5f7c8739b4fe5"}}', NULL);
INSERT INTO countersign.events VALUES (37, 1, 1, 'request:591915c3-beb0-4dae-b4f3-31adbd5f8ccc', '{"format":2,"rules":2,"position":37,"stream":"request:591915c3-beb0-4dae-b4f3-31adbd5f8ccc","version":1,"at":"2027-01-02T04:47:03.417825Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}},"digest":"9c34ad1ad79fe2c1e407f371329ad79cb087f231cf94e6637692e3f9b0822dec","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"a657bf3cb0451b6b1767e416d1ccad5cdc21cf2df38ce422925ba241fd939c7a","idempotency":{"key":"call-19","fingerprint":"b7827db13fea5f068b43bf5154445b9e"}}', NULL);
INSERT INTO countersign.events VALUES (38, 2, 1, 'request:591915c3-beb0-4dae-b4f3-31adbd5f8ccc', '{"format":2,"rules":2,"position":38,"stream":"request:591915c3-beb0-4dae-b4f3-31adbd5f8ccc","version":2,"at":"2027-01-02T04:47:03.431844Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"9c34ad1ad79fe2c1e407f371329ad79cb087f231cf94e6637692e3f9b0822dec","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"cfeb8f04d0bd33ada2ad7ea5d9cd2b64"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (39, 18, 1, 'ledger', '{"format":2,"rules":2,"position":39,"stream":"ledger","version":18,"at":"2027-01-02T04:47:03.431844Z","actor":null,"type":"controls_changed","data":{"request":"591915c3-beb0-4dae-b4f3-31adbd5f8ccc","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}', NULL);
INSERT INTO countersign.events VALUES (41, 3, 1, 'request:a9841705-901e-41dd-a651-9818e61d8c0f', '{"format":2,"rules":2,"position":41,"stream":"request:a9841705-901e-41dd-a651-9818e61d8c0f","version":3,"at":"2027-01-02T04:47:03.504235Z","actor":"dev","credential":"145935c763611cef","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"7ad43960aecb3b3849c9ecfe3a4c474ad2cef2b63683a535bf0049fcb8f2c086","idempotency":{"key":"call-21","fingerprint":"862ba2251bfda315a1bc25df6474813b"}}', NULL);
INSERT INTO countersign.events VALUES (174, 4, 1, 'request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433', '{"format":2,"rules":2,"position":174,"stream":"request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433","version":4,"at":"2027-01-02T04:47:06.877288Z","actor":null,"type":"unmatched","data":{"entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","request":"48636801-4f4c-4daa-b517-379999621bbc"},"state":"executing"}', NULL);
INSERT INTO countersign.events VALUES (42, 2, 1, 'request:faf7bed1-2eac-4227-8343-c66b1d49045e', '{"format":2,"rules":2,"position":42,"stream":"request:faf7bed1-2eac-4227-8343-c66b1d49045e","version":2,"at":"2027-01-02T04:47:03.516027Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"a834ec290028a0073c2474f19cab7044305d831729a22baaec07e601172c9633","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"9e8ca47ef0f36708b4e0ef4c26a90afd"}}', NULL);
INSERT INTO countersign.events VALUES (43, 3, 1, 'request:fe77d9e2-3579-4dea-9d00-a40e8fddae47', '{"format":2,"rules":2,"position":43,"stream":"request:fe77d9e2-3579-4dea-9d00-a40e8fddae47","version":3,"at":"2027-01-02T04:47:03.529430Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":2},"type":"claimed","data":{"attempt":"34867df2-cef1-4998-be88-8f1f4db70d71","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"bddc0f75e07ef8c095bba1b8168ce7a6"}}', NULL);
INSERT INTO countersign.events VALUES (44, 4, 1, 'request:fe77d9e2-3579-4dea-9d00-a40e8fddae47', '{"format":2,"rules":2,"position":44,"stream":"request:fe77d9e2-3579-4dea-9d00-a40e8fddae47","version":4,"at":"2027-01-02T04:47:03.541422Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":3},"type":"failed","data":{"attempt":"34867df2-cef1-4998-be88-8f1f4db70d71","outcome":"terminal","code":"bank_down"},"state":"failed","content":"94bfa74ae4760f0e69e862cc41d65a4a864b7f9071842091efc26167df70f992","idempotency":{"key":"call-24","fingerprint":"3b80069a416df2cc5c746200d4db3f0d"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:faf7bed1-2eac-4227-8343-c66b1d49045e', '{"format":2,"rules":2,"position":45,"stream":"request:faf7bed1-2eac-4227-8343-c66b1d49045e","version":3,"at":"2027-01-02T04:47:03.552916Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"4a30e880fd6e829b284557445d623ac4"}}', NULL);
INSERT INTO countersign.events VALUES (46, 1, 1, 'request:bba63cbd-5a48-4e67-ab4f-67d914a8494d', '{"format":2,"rules":2,"position":46,"stream":"request:bba63cbd-5a48-4e67-ab4f-67d914a8494d","version":1,"at":"2027-01-02T04:47:03.563296Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"dbacbb30960f207c914861ba1d3e6e71","account":"ef192865912c8ddd6425b9f92db30802","reference":"277a0721c6a73f28b744ee792bcaa01d","row":"dc5aaa9e3025b53108b17a3996e77dd6","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"8dba47d34755e0ff3f018fc5169c6cb4"}},"digest":"bfa36710c9160366f8c3d18390e62d15b089191d1db0b5b9f2e83d4d16ad3120","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"33119eab628f00ed9152cc336d221d003350760dc728a8968bb29c3c99529fff","idempotency":{"key":"call-26","fingerprint":"44d720977739b67e9dc5673220029fce"}}', NULL);
INSERT INTO countersign.events VALUES (47, 2, 1, 'request:bba63cbd-5a48-4e67-ab4f-67d914a8494d', '{"format":2,"rules":2,"position":47,"stream":"request:bba63cbd-5a48-4e67-ab4f-67d914a8494d","version":2,"at":"2027-01-02T04:47:03.576935Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"dbacbb30960f207c914861ba1d3e6e71","account":"ef192865912c8ddd6425b9f92db30802","reference":"277a0721c6a73f28b744ee792bcaa01d","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"8dba47d34755e0ff3f018fc5169c6cb4"}},"digest":"3cc375ce20385ea4a665d0592c362e8f93bbc0c4abcb1fa0632f222429d3b652","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"9c783132f5ab7f7ced32b2a87ebbea556a74ba17f37eb21360380e2a5fd27fb7","idempotency":{"key":"call-27","fingerprint":"fe248d7baf5dcad1e81e917d8ba3edfb"}}', NULL);
INSERT INTO countersign.events VALUES (48, 3, 1, 'request:bba63cbd-5a48-4e67-ab4f-67d914a8494d', '{"format":2,"rules":2,"position":48,"stream":"request:bba63cbd-5a48-4e67-ab4f-67d914a8494d","version":3,"at":"2027-01-02T04:47:03.591703Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"3cc375ce20385ea4a665d0592c362e8f93bbc0c4abcb1fa0632f222429d3b652","reasoned":true},"state":"approved","content":"ad45ce127efad7b94984c576a0430659d0dd2eb27f74dc6e1ae6878fd3e777dd","idempotency":{"key":"call-28","fingerprint":"ad2af4b0d1db2e0a5a072ea80e7d2ff9"}}', NULL);
INSERT INTO countersign.events VALUES (49, 4, 1, 'request:bba63cbd-5a48-4e67-ab4f-67d914a8494d', '{"format":2,"rules":2,"position":49,"stream":"request:bba63cbd-5a48-4e67-ab4f-67d914a8494d","version":4,"at":"2027-01-02T04:47:03.601722Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":3},"type":"claimed","data":{"attempt":"e055b818-e6f1-4cf3-ba06-7f5c1d4e388f","digest":"3cc375ce20385ea4a665d0592c362e8f93bbc0c4abcb1fa0632f222429d3b652","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"dd0e3949f9344c6d3f178889ef4a9d22"}}', NULL);
INSERT INTO countersign.events VALUES (50, 5, 1, 'request:bba63cbd-5a48-4e67-ab4f-67d914a8494d', '{"format":2,"rules":2,"position":50,"stream":"request:bba63cbd-5a48-4e67-ab4f-67d914a8494d","version":5,"at":"2027-01-02T04:47:03.613070Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":4},"type":"completed","data":{"attempt":"e055b818-e6f1-4cf3-ba06-7f5c1d4e388f"},"state":"done","content":"a84295e86f2d8e263e11458003f525155ef0e589540eec4ba18046e3f6c64b66","idempotency":{"key":"call-30","fingerprint":"06b7748f3c9be8634a7af42be5cf677d"}}', NULL);
INSERT INTO countersign.events VALUES (51, 1, 1, 'record:51', '{"format":2,"rules":2,"position":51,"stream":"record:51","version":1,"at":"2027-01-02T04:47:03.624082Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"86d9e4c7f01b46e82fadc18db1fa51836a58b097aa645303217cd467523a6de5","idempotency":{"key":"call-31","fingerprint":"5aa60d13e9f08fa5d9e04d17a4df1d35"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'record:52', '{"format":2,"rules":2,"position":52,"stream":"record:52","version":1,"at":"2027-01-02T04:47:03.632706Z","actor":"ana","credential":"a63f33008b4f745b","type":"recorded","data":{"profile":{"kind":"list","name":"books"}},"content":"19b7e6a0394162389577c15f0d5b5fe8432d1be04758d15df561e9e54ac6e477","idempotency":{"key":"call-32","fingerprint":"d7fac190ae4734ff49fbb11b379f2581"}}', NULL);
INSERT INTO countersign.events VALUES (53, 1, 1, 'request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', '{"format":2,"rules":2,"position":53,"stream":"request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db","version":1,"at":"2027-01-02T04:47:03.640834Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"dbacbb30960f207c914861ba1d3e6e71","reference":"277a0721c6a73f28b744ee792bcaa01d","alike":{"reference":"8dba47d34755e0ff3f018fc5169c6cb4"}},"digest":"0bc66432ec9be00c752b6cc3d9893b8cb2b7c6da23a5afa4a8fdd2c223f37b75","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000","currency":"GBP"}],"warnings":[{"kind":"duplicate","request_id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d"}],"flags":["unregistered"]}},"state":"pending","content":"181973704b789f5fc4d0df8decc034a9add055447e12d0b8d2322f5c270c9767","idempotency":{"key":"call-33","fingerprint":"922928ed366c8768c46bd68100f0f2cf"}}', NULL);
INSERT INTO countersign.events VALUES (54, 1, 1, 'refusal:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db:54', '{"format":2,"rules":2,"position":54,"stream":"refusal:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db:54","version":1,"at":"2027-01-02T04:47:03.657601Z","actor":"ana","credential":"a63f33008b4f745b","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"a2e803c7-4dc6-4ee7-885d-f04c36ffc1db","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"a0fcfd6da8e32a233d9e39a4d1364ba235618610129f2910c30908a8b9d90011"}', NULL);
INSERT INTO countersign.events VALUES (55, 2, 1, 'request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', '{"format":2,"rules":2,"position":55,"stream":"request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db","version":2,"at":"2027-01-02T04:47:03.668407Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"7ed8ef4064117ed17d9e833c9c4f23d3bd863b506124a56af8a6731bea7c7036","idempotency":{"key":"call-34","fingerprint":"04114b385d76a1bfabb89505b3a52711"}}', NULL);
INSERT INTO countersign.events VALUES (56, 1, 1, 'request:d82bb2f2-e399-459f-9f34-35700cbe30c2', '{"format":2,"rules":2,"position":56,"stream":"request:d82bb2f2-e399-459f-9f34-35700cbe30c2","version":1,"at":"2027-01-02T04:47:03.691466Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"a2e803c7-4dc6-4ee7-885d-f04c36ffc1db"}}},"digest":"8148ffe0b0e9a5bd276183bfe39e274e9359e6950eeca688abef20c2fcbb24fe","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"2a49ad7d785f435dbcc88c505eae30d9ab4e18688779ed06a59a5ea8826cd2ee","idempotency":{"key":"call-35","fingerprint":"4b18222421bcb939709d49499628fbf2"}}', NULL);
INSERT INTO countersign.events VALUES (57, 2, 1, 'request:d82bb2f2-e399-459f-9f34-35700cbe30c2', '{"format":2,"rules":2,"position":57,"stream":"request:d82bb2f2-e399-459f-9f34-35700cbe30c2","version":2,"at":"2027-01-02T04:47:03.708087Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"8148ffe0b0e9a5bd276183bfe39e274e9359e6950eeca688abef20c2fcbb24fe","reasoned":false},"state":"done","idempotency":{"key":"call-36","fingerprint":"c50c8a82c4106bb916091ae7a38be5ec"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (58, 3, 1, 'request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', '{"format":2,"rules":2,"position":58,"stream":"request:a2e803c7-4dc6-4ee7-885d-f04c36ffc1db","version":3,"at":"2027-01-02T04:47:03.708087Z","actor":null,"type":"erased","data":{"request":"d82bb2f2-e399-459f-9f34-35700cbe30c2"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'request:b26de42a-addb-4108-b053-ce3878e2b5de', '{"format":2,"rules":2,"position":59,"stream":"request:b26de42a-addb-4108-b053-ce3878e2b5de","version":1,"at":"2027-01-02T04:47:03.728372Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"dbacbb30960f207c914861ba1d3e6e71","reference":"277a0721c6a73f28b744ee792bcaa01d","follows":"a2e803c7-4dc6-4ee7-885d-f04c36ffc1db","alike":{"reference":"8dba47d34755e0ff3f018fc5169c6cb4"}},"digest":"758740005c54c508aff2e4db68cdff7976a8e140a87099d1bdae9fd08c292d9b","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001","currency":"GBP"}],"warnings":[{"kind":"amount_changed","request_id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d"}],"flags":["rejected_before","unregistered"],"rejected_before":"a2e803c7-4dc6-4ee7-885d-f04c36ffc1db"}},"state":"pending","content":"8c3f3ed1003b5385f3f3b255513b744378e2d477c4ab66ffcd3836b0bf519adb","idempotency":{"key":"call-37","fingerprint":"688d9f415eca936630f3e67474c261ce"}}', NULL);
INSERT INTO countersign.events VALUES (60, 2, 1, 'request:b26de42a-addb-4108-b053-ce3878e2b5de', '{"format":2,"rules":2,"position":60,"stream":"request:b26de42a-addb-4108-b053-ce3878e2b5de","version":2,"at":"2027-01-02T04:47:03.750152Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-38","fingerprint":"0e223e74f6e529e5af9ffc31b32bdc51"}}', NULL);
INSERT INTO countersign.events VALUES (62, 2, 1, 'request:1ce7ff20-0702-44aa-95f0-11372fc72c65', '{"format":2,"rules":2,"position":62,"stream":"request:1ce7ff20-0702-44aa-95f0-11372fc72c65","version":2,"at":"2027-01-02T04:47:03.783992Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-40","fingerprint":"08b2bddb62e065dc3fb24cdaa2ffe966"}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:63', '{"format":2,"rules":2,"position":63,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:63","version":1,"at":"2027-01-02T04:47:03.792360Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', '\x05c8283a198cfaf05a08a43e0b9c56f464a22b99ed7fff936e4ab98e0b6c2b47ca8abd0ddc757fa5053c789bb4a5df0c9eb3d55d5b7ca96ea96301a07f578b6c');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:64', '{"format":2,"rules":2,"position":64,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:64","version":1,"at":"2027-01-02T04:47:03.800021Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:65', '{"format":2,"rules":2,"position":65,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:65","version":1,"at":"2027-01-02T04:47:03.807391Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:66', '{"format":2,"rules":2,"position":66,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:66","version":1,"at":"2027-01-02T04:47:03.819514Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'request:1ce7ff20-0702-44aa-95f0-11372fc72c65', '{"format":2,"rules":2,"position":61,"stream":"request:1ce7ff20-0702-44aa-95f0-11372fc72c65","version":1,"at":"2027-01-02T04:47:03.764085Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"dbacbb30960f207c914861ba1d3e6e71","account":"9ffed75f0211cf125628da341e1bc2d9"},"digest":"e4ede553a4eed8caff420c3d9a64f5d6bec8d518b9601d679bd7f3518919d79c","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d"}],"flags":["unregistered"]}},"state":"pending","content":"8bb80903b5e93815e5db7ece60a423ab2bd86ce8b993f1c4389828cdf41fdb19","idempotency":{"key":"call-39","fingerprint":"9f15968e40b164ce3f5cd45c6ae47709"}}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:68', '{"format":2,"rules":2,"position":68,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:68","version":1,"at":"2027-01-02T04:47:03.843466Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"claim":{"attempt":"b7f9b7b9-71b6-4c4d-a244-4b46ecc7ec08","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:69', '{"format":2,"rules":2,"position":69,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:69","version":1,"at":"2027-01-02T04:47:03.852906Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"complete":{"attempt":"e055b818-e6f1-4cf3-ba06-7f5c1d4e388f"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:70', '{"format":2,"rules":2,"position":70,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:70","version":1,"at":"2027-01-02T04:47:03.861598Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"fail":{"attempt":"e055b818-e6f1-4cf3-ba06-7f5c1d4e388f","outcome":"unknown","code":"bank_down"}}}}},"content":"41225f5918f6262fa884f7cac69ca33ab8d49c0ee8885cf562129d337f628c61"}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:71', '{"format":2,"rules":2,"position":71,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:71","version":1,"at":"2027-01-02T04:47:03.870245Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"2370a8ef311a55355f4022df1f1b12d5e9f2c8407f7a2eb39fad12bb62335223"}', NULL);
INSERT INTO countersign.events VALUES (72, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:72', '{"format":2,"rules":2,"position":72,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:72","version":1,"at":"2027-01-02T04:47:03.881146Z","actor":"cho","credential":"f97f8ee11afada4f","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (73, 1, 1, 'refusal:ledger:73', '{"format":2,"rules":2,"position":73,"stream":"refusal:ledger:73","version":1,"at":"2027-01-02T04:47:03.892700Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"1f00b557-dc75-4655-b0ff-389de6ad88b1","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"25e9fc9df136b31add1468047f145833"}}}},"content":"00893465c79f666528118af4325e11ecae3c50411bf9df3eb675fcbfc31e9921"}', NULL);
INSERT INTO countersign.events VALUES (74, 1, 1, 'refusal:ledger:74', '{"format":2,"rules":2,"position":74,"stream":"refusal:ledger:74","version":1,"at":"2027-01-02T04:47:03.906505Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (75, 1, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":75,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":1,"at":"2027-01-02T04:47:03.915307Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"dc09ce49dd7aa25fc26ca2c19c7c2195"},"digest":"e539295fc7dc32fab245d47f7d64bcf3c28d1663e479bbbdaced78c4de109444","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","flags":["new_payee","unregistered"]}},"state":"pending","content":"c1418d4d26df36882e92bc407e1f98ed1339b05942f76aa1c9341fb67c1f8590","idempotency":{"key":"call-41","fingerprint":"738d9e217bf446fca4dd9d27670f108e"}}', NULL);
INSERT INTO countersign.events VALUES (76, 2, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":76,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":2,"at":"2027-01-02T04:47:04.052677Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"e539295fc7dc32fab245d47f7d64bcf3c28d1663e479bbbdaced78c4de109444","reasoned":false},"state":"pending","idempotency":{"key":"web:e36f631a-3c49-4b77-988c-63f6c7f2cc63.1","fingerprint":"b005ee0a252ded87955c65dc2d3b3fa5"}}', NULL);
INSERT INTO countersign.events VALUES (77, 1, 1, 'record:77', '{"format":2,"rules":2,"position":77,"stream":"record:77","version":1,"at":"2027-01-02T04:47:04.102843Z","actor":"ben","sign_in":"link","type":"recorded","data":{"key":{"key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIMbyb5CyxiYyhNENUBNOpl/PVC/uZzIEy3y0rj8zWc8B"}}}', NULL);
INSERT INTO countersign.events VALUES (78, 3, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":78,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":3,"at":"2027-01-02T04:47:04.116556Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"e539295fc7dc32fab245d47f7d64bcf3c28d1663e479bbbdaced78c4de109444","reasoned":false},"state":"pending","idempotency":{"key":"call-42","fingerprint":"f6b84f82d432d36162be2fa344c62768"}}', NULL);
INSERT INTO countersign.events VALUES (79, 4, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":79,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":4,"at":"2027-01-02T04:47:04.128422Z","actor":"dev","credential":"145935c763611cef","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"e539295fc7dc32fab245d47f7d64bcf3c28d1663e479bbbdaced78c4de109444","reasoned":false},"state":"approved","idempotency":{"key":"call-43","fingerprint":"661c5fefa1e5e2f191fd16e54bf48414"}}', NULL);
INSERT INTO countersign.events VALUES (80, 5, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":80,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":5,"at":"2027-01-02T04:47:04.137655Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":4},"type":"claimed","data":{"attempt":"f83570f1-f0b6-424d-98d3-4e1f980c56f2","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-44","fingerprint":"c8f4716bdef1c2c24f20784f7dfd7821"}}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:67', '{"format":2,"rules":2,"position":67,"stream":"refusal:bba63cbd-5a48-4e67-ab4f-67d914a8494d:67","version":1,"at":"2027-01-02T04:47:03.835409Z","actor":"eva","credential":"18b69943daa12c90","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"bba63cbd-5a48-4e67-ab4f-67d914a8494d","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"623e24505fb89c7c0edde6b687032c614cd3d8e84957a241261cf73030817c6d"}', NULL);
INSERT INTO countersign.events VALUES (81, 6, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":81,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":6,"at":"2027-01-02T04:47:05.342075Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (82, 7, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":82,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":7,"at":"2027-01-02T04:47:05.364768Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"5c07e76981a97ccb8b72e04c93efd364bd7d7e2feb0b79e5755c28833d153108","idempotency":{"key":"call-45","fingerprint":"c4d25ae48a26df25a1e7fad6cd247f3e"}}', NULL);
INSERT INTO countersign.events VALUES (83, 8, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":83,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":8,"at":"2027-01-02T04:47:05.382191Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":7},"type":"claimed","data":{"attempt":"1b925918-247f-47af-a4ea-8c8ee233a8a7","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-46","fingerprint":"3bca626e60f88e2d6228a5827c93658a"}}', NULL);
INSERT INTO countersign.events VALUES (84, 1, 1, 'refusal:e36f631a-3c49-4b77-988c-63f6c7f2cc63:84', '{"format":2,"rules":2,"position":84,"stream":"refusal:e36f631a-3c49-4b77-988c-63f6c7f2cc63:84","version":1,"at":"2027-01-02T04:47:05.397906Z","actor":"payer","credential":"41da7fe76e97f366","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"e36f631a-3c49-4b77-988c-63f6c7f2cc63","expected":{"read":8},"step":{"complete":{"attempt":"f83570f1-f0b6-424d-98d3-4e1f980c56f2"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (85, 9, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":85,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":9,"at":"2027-01-02T04:47:05.408112Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":8},"type":"failed","data":{"attempt":"1b925918-247f-47af-a4ea-8c8ee233a8a7","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"ee429507ecd40cbe0729337634ed4ff6e91b5b44cc9213c389962325d8b718f3","idempotency":{"key":"call-47","fingerprint":"7ba05b76984ba05ce3192cb95aaf8780"}}', NULL);
INSERT INTO countersign.events VALUES (86, 10, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":86,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":10,"at":"2027-01-02T04:47:05.421662Z","actor":null,"type":"doubted","data":{"report":84},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (87, 1, 1, 'refusal:e36f631a-3c49-4b77-988c-63f6c7f2cc63:87', '{"format":2,"rules":2,"position":87,"stream":"refusal:e36f631a-3c49-4b77-988c-63f6c7f2cc63:87","version":1,"at":"2027-01-02T04:47:05.421662Z","actor":"payer","credential":"41da7fe76e97f366","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"e36f631a-3c49-4b77-988c-63f6c7f2cc63","expected":{"read":9},"step":{"claim":{"attempt":"f41abc18-9a1c-4bbb-8033-96a92e2f3e38","digest":null,"lease":"10m"}}}},"transition":{"request_id":"e36f631a-3c49-4b77-988c-63f6c7f2cc63","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (88, 11, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":88,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":11,"at":"2027-01-02T04:47:05.438888Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"c1c8ebdc5c3fd5b933d33f088d31e09816d06e384db7a189752374ef4364d315","idempotency":{"key":"call-48","fingerprint":"9accd54e513723976606e29714fc3324"}}', NULL);
INSERT INTO countersign.events VALUES (89, 12, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":89,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":12,"at":"2027-01-02T04:47:05.451532Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":11},"type":"claimed","data":{"attempt":"71f76c5a-ef1c-4cb4-bef3-4b41e1f3de68","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-49","fingerprint":"c49ff590465d22eb412ced74028cad8d"}}', NULL);
INSERT INTO countersign.events VALUES (90, 13, 1, 'request:e36f631a-3c49-4b77-988c-63f6c7f2cc63', '{"format":2,"rules":2,"position":90,"stream":"request:e36f631a-3c49-4b77-988c-63f6c7f2cc63","version":13,"at":"2027-01-02T04:47:05.470504Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":12},"type":"failed","data":{"attempt":"71f76c5a-ef1c-4cb4-bef3-4b41e1f3de68","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"a7ef7d7c33f60ed6df7b7209844d86d385373f5d67499ab54e36389ba524e0fe","idempotency":{"key":"call-50","fingerprint":"35561ad6eece96063f43308bccd0de8c"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'request:9b111328-464d-4e86-80e3-e02f193d138f', '{"format":2,"rules":2,"position":91,"stream":"request:9b111328-464d-4e86-80e3-e02f193d138f","version":1,"at":"2027-01-02T04:47:05.494162Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["5c170570b2e3b09b45a4f2eb62b8fadd"],"call":{"controls":2,"parts":[{"of":"commands","similar":"79395054919319234118ac7c26c576e0"}]}},"owner":"ana","digest":"97d6700054be84f817d2200f2e7eeeeeec1f9dd1807de163aba601c0f6994a0f","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"2a973c85f2fef45b1972fb4582e5780c2b66c8d997bffbdad544ca9e1448eca0","idempotency":{"key":"call-51","fingerprint":"5169e6f3eca3500b75e70a705b949b07"}}', NULL);
INSERT INTO countersign.events VALUES (92, 2, 1, 'request:9b111328-464d-4e86-80e3-e02f193d138f', '{"format":2,"rules":2,"position":92,"stream":"request:9b111328-464d-4e86-80e3-e02f193d138f","version":2,"at":"2027-01-02T04:47:05.521531Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"97d6700054be84f817d2200f2e7eeeeeec1f9dd1807de163aba601c0f6994a0f","reasoned":false},"state":"approved","idempotency":{"key":"call-52","fingerprint":"ff65d716df1381d4fcf5075fe4546ca6"}}', NULL);
INSERT INTO countersign.events VALUES (93, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:93', '{"format":2,"rules":2,"position":93,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:93","version":1,"at":"2027-01-02T04:47:05.529940Z","actor":"ana","credential":"a63f33008b4f745b","type":"granted","data":{"cover":{"session":{"request":"9b111328-464d-4e86-80e3-e02f193d138f"}},"keys":["5cd643397057d58f082436e3505f225b"]},"idempotency":{"key":"grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3","fingerprint":"d99c1062e598899c8d3d41c7a56c332a"}}', NULL);
INSERT INTO countersign.events VALUES (156, 3, 1, 'request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433', '{"format":2,"rules":2,"position":156,"stream":"request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433","version":3,"at":"2027-01-02T04:47:06.784300Z","actor":null,"type":"booked","data":{"attempt":"3c299d3b-e5d4-43d9-a9a5-b67cfdc9301a","entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","date":"2027-01-01","by":"reference"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'request:3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', '{"format":2,"rules":2,"position":94,"stream":"request:3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d","version":1,"at":"2027-01-02T04:47:05.545823Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["a0965dc3cf12fcb46393a336570df7d8"],"call":{"controls":2,"parts":[{"of":"commands","similar":"4ba526ebd2b4c3d466d820b7625b5e80"}]}},"owner":"ana","digest":"cc82f615e77047192ee534938895098ba451dc7559a7936b78b50d510630bc4e","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"d6dc565aae8b0256648e2425e19445c48ab78af8d0253fd0ccd89243e2081f06","idempotency":{"key":"call-53","fingerprint":"0aea2fd5baeb4f65cdb2bb75bca0e2ee"}}', NULL);
INSERT INTO countersign.events VALUES (95, 2, 1, 'request:3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', '{"format":2,"rules":2,"position":95,"stream":"request:3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d","version":2,"at":"2027-01-02T04:47:05.577380Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"cc82f615e77047192ee534938895098ba451dc7559a7936b78b50d510630bc4e","reasoned":false},"state":"approved","idempotency":{"key":"call-54","fingerprint":"5087a38b9f1f640d10a990c2f014881f"}}', '\xcb25954503096e29f2869bfc6dd8577a9540445cbb803abd0e3d2d2fc2c2874c');
INSERT INTO countersign.events VALUES (96, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:96', '{"format":2,"rules":2,"position":96,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:96","version":1,"at":"2027-01-02T04:47:05.594772Z","actor":"ana","credential":"a63f33008b4f745b","type":"granted","data":{"cover":{"always":{"request":"3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d"}},"keys":["193d268deec6366e97e3a244e75b113e"]},"idempotency":{"key":"grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3","fingerprint":"438b1c8b3f7d9cb092a17dfc6f5cc724"}}', NULL);
INSERT INTO countersign.events VALUES (97, 1, 1, 'request:2583657e-dc17-486e-aae2-9b4c7d1cac6d', '{"format":2,"rules":2,"position":97,"stream":"request:2583657e-dc17-486e-aae2-9b4c7d1cac6d","version":1,"at":"2027-01-02T04:47:05.611205Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["ff553cf14febac27c2e2000888f8291e"],"call":{"controls":2,"parts":[{"of":"commands","similar":"21f200a1560eb9515c954550e17b5144"}]}},"owner":"ana","digest":"3d4f43f427c82bcff9acc8684a35be98874495756fb1195f6a819c1ea2d701cc","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"8217624624bfec0227d06d5b69ad3015ab956038870d75ab138d25b5a967d679","idempotency":{"key":"call-55","fingerprint":"856658bfe466fa674dab6e990a64ca11"}}', NULL);
INSERT INTO countersign.events VALUES (98, 2, 1, 'request:2583657e-dc17-486e-aae2-9b4c7d1cac6d', '{"format":2,"rules":2,"position":98,"stream":"request:2583657e-dc17-486e-aae2-9b4c7d1cac6d","version":2,"at":"2027-01-02T04:47:05.646120Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"3d4f43f427c82bcff9acc8684a35be98874495756fb1195f6a819c1ea2d701cc","reasoned":false},"state":"approved","idempotency":{"key":"call-56","fingerprint":"89fc7a6acd84733f088f7a83d0647756"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:99', '{"format":2,"rules":2,"position":99,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:99","version":1,"at":"2027-01-02T04:47:05.655306Z","actor":"ana","credential":"a63f33008b4f745b","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7","fingerprint":"7fce06f218d9d82300e5b5434b689ce7"}}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:0aab4699-4a8e-431d-af78-57990f1613bb', '{"format":2,"rules":2,"position":100,"stream":"request:0aab4699-4a8e-431d-af78-57990f1613bb","version":1,"at":"2027-01-02T04:47:05.676631Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","type":"submitted","data":{"terms":{"action":"run_command","session":"similar","patterns":["2d10b1ec8a0c4f0d583968ac397c0fdd"],"call":{"controls":2,"parts":[{"of":"commands","similar":"f1b132aaa507e64aba082a44855112d8"}]}},"owner":"ana","digest":"44094368470e32cf86a64d8592a107f928a7185cb4a9e565215399f7d258470a","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"f5ada3ca2b099b5603135453d8d1655e1aa2c44abfd0560fcb804501fb0b177c","idempotency":{"key":"call-57","fingerprint":"a55d5473ec9bd483074b6171f0aa0602"}}', NULL);
INSERT INTO countersign.events VALUES (101, 2, 1, 'request:0aab4699-4a8e-431d-af78-57990f1613bb', '{"format":2,"rules":2,"position":101,"stream":"request:0aab4699-4a8e-431d-af78-57990f1613bb","version":2,"at":"2027-01-02T04:47:05.709946Z","actor":"ana","credential":"a63f33008b4f745b","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"44094368470e32cf86a64d8592a107f928a7185cb4a9e565215399f7d258470a","reasoned":false},"state":"approved","idempotency":{"key":"call-58","fingerprint":"f902c553dac376856fc232929c85d853"}}', NULL);
INSERT INTO countersign.events VALUES (102, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:102', '{"format":2,"rules":2,"position":102,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:102","version":1,"at":"2027-01-02T04:47:05.719909Z","actor":"ana","credential":"a63f33008b4f745b","type":"granted","data":{"cover":{"similar":{"request":"0aab4699-4a8e-431d-af78-57990f1613bb"}},"keys":["0202e5b1a3694b75ba5175f069ff6208"]},"idempotency":{"key":"grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46","fingerprint":"fe1f964c5b5fc6209cc48840ad4acaa2"}}', NULL);
INSERT INTO countersign.events VALUES (103, 1, 1, 'request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', '{"format":2,"rules":2,"position":103,"stream":"request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7","version":1,"at":"2027-01-02T04:47:05.734749Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["5c170570b2e3b09b45a4f2eb62b8fadd"],"call":{"controls":2,"parts":[{"of":"commands","similar":"79395054919319234118ac7c26c576e0"}]}},"owner":"ana","digest":"69803138b70cb22132393d3b3ddd7258ae24cc3bc7be92dbe831a2d61581ce84","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[93],"explicit":true}},"state":"approved","content":"b1da6b472317ba00eb7e4db87827b429b68f450ed16932e51dd4a0a30fd84503","idempotency":{"key":"call-59","fingerprint":"8b0d03bf216b2261134e0bd6d3a73e00"}}', NULL);
INSERT INTO countersign.events VALUES (104, 2, 1, 'request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', '{"format":2,"rules":2,"position":104,"stream":"request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7","version":2,"at":"2027-01-02T04:47:05.752599Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","expected":{"read":1},"type":"claimed","data":{"attempt":"7fdc3238-b694-4b78-9d72-e9b7c7a884e8","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-60","fingerprint":"110cd32e45f14b4498625cce050d7196"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', '{"format":2,"rules":2,"position":105,"stream":"request:7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7","version":3,"at":"2027-01-02T04:47:05.770072Z","actor":"bot","credential":"1f16c5c4ecb0ec3a","expected":{"read":2},"type":"completed","data":{"attempt":"7fdc3238-b694-4b78-9d72-e9b7c7a884e8"},"state":"done","idempotency":{"key":"call-61","fingerprint":"41b6e91ba4c32a877f075c25d9e19fd2"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:106', '{"format":2,"rules":2,"position":106,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:106","version":1,"at":"2027-01-02T04:47:05.784789Z","actor":"ana","credential":"a63f33008b4f745b","type":"grant_revoked","data":{"cover":{"session":{"request":"9b111328-464d-4e86-80e3-e02f193d138f"}},"keys":["5cd643397057d58f082436e3505f225b"]},"idempotency":{"key":"call-62","fingerprint":"080f2cd24a4901bc2849dec2b952ec57"}}', NULL);
INSERT INTO countersign.events VALUES (108, 1, 1, 'request:75d22e83-73a0-4a48-be4f-da9a58d856fd', '{"format":2,"rules":2,"position":108,"stream":"request:75d22e83-73a0-4a48-be4f-da9a58d856fd","version":1,"at":"2027-01-02T04:47:05.871808Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"37df467bcc1f40442db674ba5dc15f5a","account":"11c8f980e850901106f8bff595e30e34","reference":"09d558ae2b64eac1751e36c7dbbffc97","row":"229372de9ef5e1c0739410534099359e","channel":"import","run":"run-6aba834d04","alike":{"payee":"f1a976661722b26f3c794a03a0254144","account":"1686daf08e5838a7a8fa666fe47afb9f","reference":"2297366fe5b312fa9d2250208137a23b"}},"digest":"7b8db59b16aca04c6da831a01ad2968ec12de615976a3b15236833473afb10bd","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"0972a32ecefc50e2f06822fe21aab1fc6f760bed9023dda409cb9b4109243e9f"}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'record:109', '{"format":2,"rules":2,"position":109,"stream":"record:109","version":1,"at":"2027-01-02T04:47:05.893155Z","actor":"ana","credential":"a63f33008b4f745b","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"02f29b343d49d09de1f52970ed07c17f7859cdd17096887ae56a9ee7ce1f5041","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"b6282dbe18539fa2dac120bc085c5303"}}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6', '{"format":2,"rules":2,"position":110,"stream":"request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6","version":2,"at":"2027-01-02T04:47:05.929808Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"b9f99f801f61e46ef01c3b02e30799f99847f4826c543b1556b83fff655c2f76","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"60626b669a96f58384ae4a4649c986a9"}}', NULL);
INSERT INTO countersign.events VALUES (111, 2, 1, 'request:75d22e83-73a0-4a48-be4f-da9a58d856fd', '{"format":2,"rules":2,"position":111,"stream":"request:75d22e83-73a0-4a48-be4f-da9a58d856fd","version":2,"at":"2027-01-02T04:47:05.929808Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"7b8db59b16aca04c6da831a01ad2968ec12de615976a3b15236833473afb10bd","reasoned":false},"state":"approved","idempotency":{"key":"batch:39fb840fae1038772a900387c4bc023a:1","fingerprint":"a86a194326c69a2e96da9e28893d2f83"}}', NULL);
INSERT INTO countersign.events VALUES (112, 3, 1, 'request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6', '{"format":2,"rules":2,"position":112,"stream":"request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6","version":3,"at":"2027-01-02T04:47:06.054458Z","actor":"payer","type":"claimed","data":{"attempt":"aa162729-dcdb-4590-8ef2-9c00f71ef7fc","digest":null,"lease":null,"release":"R270102387B9B9F8"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (113, 3, 1, 'request:75d22e83-73a0-4a48-be4f-da9a58d856fd', '{"format":2,"rules":2,"position":113,"stream":"request:75d22e83-73a0-4a48-be4f-da9a58d856fd","version":3,"at":"2027-01-02T04:47:06.054458Z","actor":"payer","type":"claimed","data":{"attempt":"0474f18e-b110-4af3-8d5e-bf7b25b3fb0b","digest":null,"lease":null,"release":"R270102387B9B9F8"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (114, 1, 1, 'release:R270102387B9B9F8', '{"format":2,"rules":2,"position":114,"stream":"release:R270102387B9B9F8","version":1,"at":"2027-01-02T04:47:06.054458Z","actor":"payer","credential":"41da7fe76e97f366","type":"released","data":{"id":"R270102387B9B9F8","columns":"bank_reference,payee,account,amount,currency,reference","run":"run-6aba834d04","dated":"2027-01-02T04:47:06.039172Z","serial":112,"payments":[["dca9149a-82bf-4a5a-b378-f8e3d564b8e6",2],["75d22e83-73a0-4a48-be4f-da9a58d856fd",2]],"totals":{"GBP":"4502.97"},"digests":"151e5fc42a15cb79a2e00525fd8a5e4969cde4e74a543aaa0ffc99244cd7b72d","sha256":"3955fbfd177ee9a6952b6462f7c9776b89d77c32c1cdeb2fd06d4b2370b4ad59"},"idempotency":{"key":"release:863d2f8d-ffcaf979403e40138eeacfc29cf86dbf:0","fingerprint":"f825e30e9ed8c05a617af3d805fb8dbf"}}', NULL);
INSERT INTO countersign.events VALUES (115, 1, 1, 'request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0', '{"format":2,"rules":2,"position":115,"stream":"request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0","version":1,"at":"2027-01-02T04:47:06.095699Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"afd95305368e6d8f78f2a5d4e14aea02","proposal":{"payee":{"names":[{"exact":"afd95305368e6d8f78f2a5d4e14aea02","alike":"41e98ce56dc7e848ec7afaf629786e96"},{"exact":"476931b1305d83c512d72bce0daf4752"}],"accounts":[{"exact":"87222cc36990db443b62ff3d3795bd42","alike":"335a387eceec1d6c2c084922ad36c2fb"}],"address":"760b81007775725d75697b74151033e4"}},"alike":{"payee":"41e98ce56dc7e848ec7afaf629786e96"}},"digest":"e95d440226c64811641f8514272d127275797c3629e5b34097d4ac44d652c9c0","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["new_payee"]}},"state":"pending","content":"3f1b55dab4c9e2c15defedc7eafbbafe8e4c8efbf1718c90528015da6b598dcd","idempotency":{"key":"call-64","fingerprint":"540e6b555ddc6f26297f2ed8b1e1482d"}}', NULL);
INSERT INTO countersign.events VALUES (116, 2, 1, 'request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0', '{"format":2,"rules":2,"position":116,"stream":"request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0","version":2,"at":"2027-01-02T04:47:06.115498Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e95d440226c64811641f8514272d127275797c3629e5b34097d4ac44d652c9c0","reasoned":false},"state":"done","idempotency":{"key":"call-65","fingerprint":"7dc7ed230f5776a8bc422b41c19444c5"}}', NULL);
INSERT INTO countersign.events VALUES (129, 6, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":129,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":6,"at":"2027-01-02T04:47:06.385520Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":null,"verdict":"deny","claimed_by":null,"warnings":[{"kind":"account_changed","request_id":"f459bff1-3377-4da3-b062-31e6f4f22841"}],"aliases":["476931b1305d83c512d72bce0daf4752"],"denial":{"blocked":"1db559b3-2266-49d1-9e8e-a88606665830"}},"dropped":[]},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6', '{"format":2,"rules":2,"position":107,"stream":"request:dca9149a-82bf-4a5a-b378-f8e3d564b8e6","version":1,"at":"2027-01-02T04:47:05.849503Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"dd49e8ac829364341be52a761eedf0d9","account":"284359407a02ea424c2a8af14d71efa4","reference":"9d9d60aed6496b544e4a50e3432ccc0d","row":"cc54c6d5352757525c45e4f0cfceffa9","channel":"import","run":"run-6aba834d04","alike":{"payee":"9b9b2e0fa8afd990a1f146d9e2be0418","account":"910892001320e0436b29b06332bed6d7","reference":"8487f9f6fc4f2b44514973ea61c762ef"}},"digest":"b9f99f801f61e46ef01c3b02e30799f99847f4826c543b1556b83fff655c2f76","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"590306ca1390083fdf397bfdf7275dc3f61beccf0fa26beb8afd578274f864a0"}', NULL);
INSERT INTO countersign.events VALUES (117, 1, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":117,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":1,"at":"2027-01-02T04:47:06.130508Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"700.00 EUR","payee":"41e98ce56dc7e848ec7afaf629786e96","account":"87222cc36990db443b62ff3d3795bd42","row":"a04424dd1bb5df71b5fc4f67a1868277","run":"june","alike":{"account":"335a387eceec1d6c2c084922ad36c2fb"},"account_from_register":true},"digest":"1c8d99179c19dc1560ff2e8489a79226f2ee89393639b0c37285db0083fb0a3c","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"aliases":["476931b1305d83c512d72bce0daf4752"]}},"state":"pending","content":"776b82ea1969c19782e0a760501f276bfc227588f44226a04ddf56c24faf4f98","idempotency":{"key":"call-66","fingerprint":"16717378233161677b4701f43c4358b7"}}', NULL);
INSERT INTO countersign.events VALUES (118, 2, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":118,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":2,"at":"2027-01-02T04:47:06.157851Z","actor":null,"type":"contested","data":{"account":"49ce26f1f22bccbae05905df62b04481","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"f459bff1-3377-4da3-b062-31e6f4f22841"}],"aliases":["476931b1305d83c512d72bce0daf4752"]}},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (119, 1, 1, 'refusal:f459bff1-3377-4da3-b062-31e6f4f22841:119', '{"format":2,"rules":2,"position":119,"stream":"refusal:f459bff1-3377-4da3-b062-31e6f4f22841:119","version":1,"at":"2027-01-02T04:47:06.157851Z","actor":"ana","credential":"a63f33008b4f745b","type":"refused","data":{"code":"already_imported","command":{"submit":{"id":"e3582f00-89ad-4ef0-ada4-433b24d9d88c","terms":{"action":"spend_money","amount":"700.00 EUR","payee":"41e98ce56dc7e848ec7afaf629786e96","account":"49ce26f1f22bccbae05905df62b04481","row":"a04424dd1bb5df71b5fc4f67a1868277","run":"june","invalid_account":true}}}},"content":"9773503caffe69a4db80cc31ad658dcb7a6970fdd6d11e5ebf26afd857f89189"}', NULL);
INSERT INTO countersign.events VALUES (120, 3, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":120,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":3,"at":"2027-01-02T04:47:06.187223Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"handed_over","data":{"to":"zed"},"state":"pending","idempotency":{"key":"call-67","fingerprint":"0006b1b0e8aba10992bd624cc4e31d8b"}}', NULL);
INSERT INTO countersign.events VALUES (121, 1, 1, 'comment:f459bff1-3377-4da3-b062-31e6f4f22841:121', '{"format":2,"rules":2,"position":121,"stream":"comment:f459bff1-3377-4da3-b062-31e6f4f22841:121","version":1,"at":"2027-01-02T04:47:06.200161Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"commented","data":{"clerk":"zed"},"content":"ea24e701568ed7737b7df42f42a802dd2f21783f82c7927517a2c5a205e42a48","idempotency":{"key":"call-68","fingerprint":"2727b7b95417b5ce545f9fa71de60db8"}}', NULL);
INSERT INTO countersign.events VALUES (122, 4, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":122,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":4,"at":"2027-01-02T04:47:06.213660Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":3},"type":"held","data":{},"state":"pending","content":"a672832ecc315f0f8745e88b41004379c546a43370c69667ec798b055b224b68","idempotency":{"key":"call-69","fingerprint":"829aa267ebf2453067af2f05280bfdc9"}}', NULL);
INSERT INTO countersign.events VALUES (123, 5, 1, 'request:f459bff1-3377-4da3-b062-31e6f4f22841', '{"format":2,"rules":2,"position":123,"stream":"request:f459bff1-3377-4da3-b062-31e6f4f22841","version":5,"at":"2027-01-02T04:47:06.226803Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":4},"type":"unheld","data":{"holders":["ben"]},"state":"pending","idempotency":{"key":"call-70","fingerprint":"0d44a7639cec3374a1ce8d2ed2a977df"}}', NULL);
INSERT INTO countersign.events VALUES (124, 1, 1, 'refusal:f459bff1-3377-4da3-b062-31e6f4f22841:124', '{"format":2,"rules":2,"position":124,"stream":"refusal:f459bff1-3377-4da3-b062-31e6f4f22841:124","version":1,"at":"2027-01-02T04:47:06.240700Z","actor":"ana","credential":"a63f33008b4f745b","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"f459bff1-3377-4da3-b062-31e6f4f22841","expected":{"read":5},"step":"hold"}}},"content":"99947ba3f4376a3a61293c0da7e4f688e1ba25a068e04ff81901907c3708bb5d"}', NULL);
INSERT INTO countersign.events VALUES (125, 1, 1, 'refusal:f459bff1-3377-4da3-b062-31e6f4f22841:125', '{"format":2,"rules":2,"position":125,"stream":"refusal:f459bff1-3377-4da3-b062-31e6f4f22841:125","version":1,"at":"2027-01-02T04:47:06.253125Z","actor":"cho","credential":"f97f8ee11afada4f","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"f459bff1-3377-4da3-b062-31e6f4f22841","expected":{"read":5},"step":"unhold"}}}}', NULL);
INSERT INTO countersign.events VALUES (126, 1, 1, 'request:1db559b3-2266-49d1-9e8e-a88606665830', '{"format":2,"rules":2,"position":126,"stream":"request:1db559b3-2266-49d1-9e8e-a88606665830","version":1,"at":"2027-01-02T04:47:06.276943Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"afd95305368e6d8f78f2a5d4e14aea02","proposal":{"payee":{"replaces":"7194e7d9-8ee6-4a71-acc9-8e95279a21e0","names":[{"exact":"afd95305368e6d8f78f2a5d4e14aea02","alike":"41e98ce56dc7e848ec7afaf629786e96"},{"exact":"476931b1305d83c512d72bce0daf4752"}],"accounts":[{"exact":"87222cc36990db443b62ff3d3795bd42","alike":"335a387eceec1d6c2c084922ad36c2fb"}],"address":"760b81007775725d75697b74151033e4","blocked":true}},"alike":{"payee":"41e98ce56dc7e848ec7afaf629786e96"}},"digest":"c60c0e7e905a193dbdd79c63d2abc9647a16cca4aa96aec1396170a8e0a7626e","routing":{"controls":2,"rule":null,"verdict":"allow","claimed_by":null}},"state":"done","content":"7df437284b14a3ccfb2dac7ae4be051ed284535e877465153ffa5a80109d026c","idempotency":{"key":"call-71","fingerprint":"2585656e58a34414548aed6c9fd2fb36"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (172, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:172', '{"format":2,"rules":2,"position":172,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:172","version":1,"at":"2027-01-02T04:47:06.877288Z","actor":null,"type":"finding_cleared","data":{"request":"48636801-4f4c-4daa-b517-379999621bbc"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (127, 3, 1, 'request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0', '{"format":2,"rules":2,"position":127,"stream":"request:7194e7d9-8ee6-4a71-acc9-8e95279a21e0","version":3,"at":"2027-01-02T04:47:06.276943Z","actor":null,"type":"superseded","data":{"request":"1db559b3-2266-49d1-9e8e-a88606665830"},"state":"done","continued":true}', '\xf5a5c9e3d6bdc954d0f532fa3b70a07335ac9c073064ff7c8d8c0899a86a525f932c168543448f3002bcaf5e162206f98a7c275f25232e70b54cd53709a99553afb2736ac4a3b8ffe28e976f30d614ab90909fe08a99e61805bea66c0ea50b23');
INSERT INTO countersign.events VALUES (128, 19, 1, 'ledger', '{"format":2,"rules":2,"position":128,"stream":"ledger","version":19,"at":"2027-01-02T04:47:06.276943Z","actor":null,"type":"payee_blocked","data":{"request":"1db559b3-2266-49d1-9e8e-a88606665830","replaces":null,"keys":["41e98ce56dc7e848ec7afaf629786e96","afd95305368e6d8f78f2a5d4e14aea02","476931b1305d83c512d72bce0daf4752","335a387eceec1d6c2c084922ad36c2fb","87222cc36990db443b62ff3d3795bd42"]}}', NULL);
INSERT INTO countersign.events VALUES (130, 1, 1, 'request:342e4ab9-f0d1-473c-8995-d4bc44614593', '{"format":2,"rules":2,"position":130,"stream":"request:342e4ab9-f0d1-473c-8995-d4bc44614593","version":1,"at":"2027-01-02T04:47:06.427979Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"afd95305368e6d8f78f2a5d4e14aea02","proposal":{"payee":{"replaces":"1db559b3-2266-49d1-9e8e-a88606665830","names":[{"exact":"afd95305368e6d8f78f2a5d4e14aea02","alike":"41e98ce56dc7e848ec7afaf629786e96"},{"exact":"476931b1305d83c512d72bce0daf4752"}],"accounts":[{"exact":"4cee7916ad24bafe3f0429096852b0fa","alike":"1de52bd016e8b3c9bc72b48ddf806f00"}],"address":"760b81007775725d75697b74151033e4"}},"alike":{"payee":"41e98ce56dc7e848ec7afaf629786e96"}},"digest":"e64cd4bbda345fae0568aa3a05aa8e4beb20f81a00922f0c5415efcd6d0ef5c3","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["account_changed"]}},"state":"pending","content":"9c08d6ce496162b67891cd2c6d18ee031ad2ab691a2f28aac33292e30e71a54d","idempotency":{"key":"call-72","fingerprint":"6339c0bcc96921e1ef613293b81cbdcd"}}', NULL);
INSERT INTO countersign.events VALUES (131, 2, 1, 'request:342e4ab9-f0d1-473c-8995-d4bc44614593', '{"format":2,"rules":2,"position":131,"stream":"request:342e4ab9-f0d1-473c-8995-d4bc44614593","version":2,"at":"2027-01-02T04:47:06.449804Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e64cd4bbda345fae0568aa3a05aa8e4beb20f81a00922f0c5415efcd6d0ef5c3","reasoned":false},"state":"done","idempotency":{"key":"call-73","fingerprint":"9596b02a969204c4079e5e8304fb3261"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (132, 2, 1, 'request:1db559b3-2266-49d1-9e8e-a88606665830', '{"format":2,"rules":2,"position":132,"stream":"request:1db559b3-2266-49d1-9e8e-a88606665830","version":2,"at":"2027-01-02T04:47:06.449804Z","actor":null,"type":"superseded","data":{"request":"342e4ab9-f0d1-473c-8995-d4bc44614593"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (133, 20, 1, 'ledger', '{"format":2,"rules":2,"position":133,"stream":"ledger","version":20,"at":"2027-01-02T04:47:06.449804Z","actor":null,"type":"payee_unblocked","data":{"request":"342e4ab9-f0d1-473c-8995-d4bc44614593","replaces":"1db559b3-2266-49d1-9e8e-a88606665830"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (134, 21, 1, 'ledger', '{"format":2,"rules":2,"position":134,"stream":"ledger","version":21,"at":"2027-01-02T04:47:06.449804Z","actor":null,"type":"accounts_dropped","data":{"request":"342e4ab9-f0d1-473c-8995-d4bc44614593","keys":["335a387eceec1d6c2c084922ad36c2fb"]}}', NULL);
INSERT INTO countersign.events VALUES (135, 1, 1, 'request:24c3d290-e086-499b-82eb-7b8a288fb484', '{"format":2,"rules":2,"position":135,"stream":"request:24c3d290-e086-499b-82eb-7b8a288fb484","version":1,"at":"2027-01-02T04:47:06.556630Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":2,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}},"digest":"c6e3b0663fe10d0c353a7ac8d4baa66f3e64798681b63124c25d9c701eba8f99","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"83b042678dfd7e442d636a4e260af088280ae359044b12054cffa0a38e0d34e5","idempotency":{"key":"call-74","fingerprint":"0ad2f97aad1406bf0560aa8640ac50f0"}}', NULL);
INSERT INTO countersign.events VALUES (136, 2, 1, 'request:24c3d290-e086-499b-82eb-7b8a288fb484', '{"format":2,"rules":2,"position":136,"stream":"request:24c3d290-e086-499b-82eb-7b8a288fb484","version":2,"at":"2027-01-02T04:47:06.573330Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"c6e3b0663fe10d0c353a7ac8d4baa66f3e64798681b63124c25d9c701eba8f99","reasoned":false},"state":"done","idempotency":{"key":"call-75","fingerprint":"75a6e45aa5c1e3427427ac1626619de4"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (137, 22, 1, 'ledger', '{"format":2,"rules":2,"position":137,"stream":"ledger","version":22,"at":"2027-01-02T04:47:06.573330Z","actor":null,"type":"controls_changed","data":{"request":"24c3d290-e086-499b-82eb-7b8a288fb484","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}', NULL);
INSERT INTO countersign.events VALUES (138, 1, 1, 'request:e8a81728-300b-4f57-b516-5a0bcd5e4933', '{"format":2,"rules":2,"position":138,"stream":"request:e8a81728-300b-4f57-b516-5a0bcd5e4933","version":1,"at":"2027-01-02T04:47:06.589350Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"11.00 GBP","payee":"ab18e36c63b41ca53799d81b04000aa5","pay_from":"main","pay_on":"2020-01-01"},"digest":"b59363c6756b4e2d7803c605cedd2143e675d85a16d0c7fc61490bba6843f588","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"6611e32c5c90d1b98bbcbf67a89df7e323ef9d5129747a5f2d2d104902f88e7b","idempotency":{"key":"call-76","fingerprint":"ada1629b7f6afd835316db3a0ef8bb48"}}', NULL);
INSERT INTO countersign.events VALUES (173, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173', '{"format":2,"rules":2,"position":173,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173","version":1,"at":"2027-01-02T04:47:06.877288Z","actor":null,"type":"entry_struck","data":{"request":"48636801-4f4c-4daa-b517-379999621bbc"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (139, 1, 1, 'request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433', '{"format":2,"rules":2,"position":139,"stream":"request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433","version":1,"at":"2027-01-02T04:47:06.608765Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"12.00 GBP","payee":"ab18e36c63b41ca53799d81b04000aa5","pay_from":"main","pay_on":"2020-01-01"},"digest":"7db5ae8b8d0e57590b11ac4e1299d9ec2e2ece5d601dbdac0eb7f178cd8dc612","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"d797f73b348234544c061485ba9b523454c36d2d7d3e33146342bfbe2dba9735","idempotency":{"key":"call-77","fingerprint":"4dfbf23da3301c2df82dae894ddcb390"}}', NULL);
INSERT INTO countersign.events VALUES (140, 1, 1, 'request:9c3dd244-cc64-490d-a513-8ac139fcb99b', '{"format":2,"rules":2,"position":140,"stream":"request:9c3dd244-cc64-490d-a513-8ac139fcb99b","version":1,"at":"2027-01-02T04:47:06.629260Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"13.00 GBP","payee":"ab18e36c63b41ca53799d81b04000aa5","pay_from":"main","pay_on":"2020-01-01"},"digest":"8dce260d403192e6c264c3e4bb98c60a9931b3b1132c9ee6e862b085937e75bd","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"02460482b0e7cd24b3aa7a02a7703ce5382fa5822b925d10e28211e4a27938ee","idempotency":{"key":"call-78","fingerprint":"37c85243ab42963b8b2bf5bbd219779c"}}', NULL);
INSERT INTO countersign.events VALUES (141, 2, 1, 'request:e8a81728-300b-4f57-b516-5a0bcd5e4933', '{"format":2,"rules":2,"position":141,"stream":"request:e8a81728-300b-4f57-b516-5a0bcd5e4933","version":2,"at":"2027-01-02T04:47:06.673488Z","actor":"payer","type":"claimed","data":{"attempt":"b2afbaab-d0d3-4f29-89d6-fa1e4592d42f","digest":null,"lease":null,"release":"R270102E57D302D0","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (142, 2, 1, 'request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433', '{"format":2,"rules":2,"position":142,"stream":"request:1618d8a7-56fb-4cb2-b14a-14df8eb4b433","version":2,"at":"2027-01-02T04:47:06.673488Z","actor":"payer","type":"claimed","data":{"attempt":"3c299d3b-e5d4-43d9-a9a5-b67cfdc9301a","digest":null,"lease":null,"release":"R270102E57D302D0","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (143, 2, 1, 'request:9c3dd244-cc64-490d-a513-8ac139fcb99b', '{"format":2,"rules":2,"position":143,"stream":"request:9c3dd244-cc64-490d-a513-8ac139fcb99b","version":2,"at":"2027-01-02T04:47:06.673488Z","actor":"payer","type":"claimed","data":{"attempt":"a9e97e1f-323f-416e-99a4-57d0b42df387","digest":null,"lease":null,"release":"R270102E57D302D0","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (144, 1, 1, 'release:R270102E57D302D0', '{"format":2,"rules":2,"position":144,"stream":"release:R270102E57D302D0","version":1,"at":"2027-01-02T04:47:06.673488Z","actor":"payer","credential":"41da7fe76e97f366","type":"released","data":{"id":"R270102E57D302D0","from":["main",{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}],"dated":"2027-01-02T04:47:06.662978Z","serial":141,"payments":[["e8a81728-300b-4f57-b516-5a0bcd5e4933",1],["1618d8a7-56fb-4cb2-b14a-14df8eb4b433",1],["9c3dd244-cc64-490d-a513-8ac139fcb99b",1]],"totals":{"GBP":"36.00"},"digests":"805b5c1327146b3aa8e512975f75192598728ce769a75e051a0c58bb5c1949b3","sha256":"1d89eb10cb14e87f64dea845aba04d1a9b513a6db61dae3c1a383acd9aaa6317"}}', NULL);
INSERT INTO countersign.events VALUES (145, 1, 1, 'record:145', '{"format":2,"rules":2,"position":145,"stream":"record:145","version":1,"at":"2027-01-02T04:47:06.697213Z","actor":"payer","credential":"41da7fe76e97f366","type":"downloaded","data":{"release":"R270102E57D302D0"}}', NULL);
INSERT INTO countersign.events VALUES (146, 3, 1, 'request:e8a81728-300b-4f57-b516-5a0bcd5e4933', '{"format":2,"rules":2,"position":146,"stream":"request:e8a81728-300b-4f57-b516-5a0bcd5e4933","version":3,"at":"2027-01-02T04:47:06.735553Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":2},"type":"returned","data":{"attempt":"b2afbaab-d0d3-4f29-89d6-fa1e4592d42f","code":"R02"},"state":"retryable","idempotency":{"key":"call-79","fingerprint":"14c1831d2833e87fd5edc6eeeb88d85f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (147, 4, 1, 'request:e8a81728-300b-4f57-b516-5a0bcd5e4933', '{"format":2,"rules":2,"position":147,"stream":"request:e8a81728-300b-4f57-b516-5a0bcd5e4933","version":4,"at":"2027-01-02T04:47:06.735553Z","actor":null,"type":"sent_back","data":{"routing":{"controls":3,"rule":"refunds","verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (148, 1, 1, 'refusal:e8a81728-300b-4f57-b516-5a0bcd5e4933:148', '{"format":2,"rules":2,"position":148,"stream":"refusal:e8a81728-300b-4f57-b516-5a0bcd5e4933:148","version":1,"at":"2027-01-02T04:47:06.746629Z","actor":"payer","credential":"41da7fe76e97f366","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"e8a81728-300b-4f57-b516-5a0bcd5e4933","expected":{"read":4},"step":{"return":{"attempt":"b2afbaab-d0d3-4f29-89d6-fa1e4592d42f","code":"R02"}}}},"transition":{"request_id":"e8a81728-300b-4f57-b516-5a0bcd5e4933","from":"pending","to":"failed"}}}', NULL);
INSERT INTO countersign.events VALUES (149, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149', '{"format":2,"rules":2,"position":149,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"404aecfc2108eb6e8a8b1dd8a6d0a0d22fa9cd198469704c5929d613c251f0d2"}', NULL);
INSERT INTO countersign.events VALUES (150, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:150', '{"format":2,"rules":2,"position":150,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:150","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"8b57024b74b6f9d9b4da8ac71c88b2d9bd023865bf471b67190d3e0a54918cb6"}', NULL);
INSERT INTO countersign.events VALUES (151, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:151', '{"format":2,"rules":2,"position":151,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:151","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"d5ba041bd58a3897332b3dffe12cee4e65b62c8e7f4376577c5577c441a11d30"}', NULL);
INSERT INTO countersign.events VALUES (152, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:152', '{"format":2,"rules":2,"position":152,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:152","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"7e67ff7654978c54c264190b4e3854faebbe058fed9bd0c40237d173ebd56d0b"}', NULL);
INSERT INTO countersign.events VALUES (153, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153', '{"format":2,"rules":2,"position":153,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-05","side":"debit","amount":"1.50","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"df2b9509aef1b6f5c66e943ae85acd05adea88566f883d98945e2c2bab779557"}', NULL);
INSERT INTO countersign.events VALUES (154, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:154', '{"format":2,"rules":2,"position":154,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:154","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"3f170f758cfdd8d7602d66f5c6cacd70a4671677085a6a652988150f4d35b15f"}', NULL);
INSERT INTO countersign.events VALUES (155, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:155', '{"format":2,"rules":2,"position":155,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:155","version":1,"at":"2027-01-02T04:47:06.757970Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","side":"debit","amount":"99.00","nth":0},"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"},"content":"de253828ca254fe865f87b7c90aaf5aadf966ce5a9ee551184463e25ee14faca"}', NULL);
INSERT INTO countersign.events VALUES (179, 2, 1, 'request:3155f6dc-617c-4341-a7ae-bd4846766b91', '{"format":2,"rules":2,"position":179,"stream":"request:3155f6dc-617c-4341-a7ae-bd4846766b91","version":2,"at":"2027-01-02T04:47:06.936270Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"2bdf2fb673929b983f6df44dd3f9a37ebb2513ebbc5fae2d6319ebe09abd6869","reasoned":false},"state":"done","idempotency":{"key":"call-87","fingerprint":"236d2707679ab3f37be0cd2dd2bc5dd7"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (180, 4, 1, 'request:9c3dd244-cc64-490d-a513-8ac139fcb99b', '{"format":2,"rules":2,"position":180,"stream":"request:9c3dd244-cc64-490d-a513-8ac139fcb99b","version":4,"at":"2027-01-02T04:47:06.936270Z","actor":null,"type":"erased","data":{"request":"3155f6dc-617c-4341-a7ae-bd4846766b91"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (181, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:181', '{"format":2,"rules":2,"position":181,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:181","version":1,"at":"2027-01-02T04:47:06.936270Z","actor":null,"type":"erased","data":{"request":"3155f6dc-617c-4341-a7ae-bd4846766b91"}}', NULL);
INSERT INTO countersign.events VALUES (182, 23, 1, 'ledger', '{"format":2,"rules":2,"position":182,"stream":"ledger","version":23,"at":"2027-01-02T04:47:06.969449Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-01T00:00:00.000000Z"},"idempotency":{"key":"call-88","fingerprint":"0e10ed39a018162cda43e75f4db9d662"}}', NULL);
INSERT INTO countersign.events VALUES (183, 1, 1, 'request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114', '{"format":2,"rules":2,"position":183,"stream":"request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114","version":1,"at":"2027-01-02T04:47:06.981327Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"make_grant","amount":"100.00 GBP","payee":"080c449df24b8006ac3b6c5a0c9d5512","account":"b0e8b4e6ab9b97f0eaf83cc4edcacbd3","labels":{"fund":"arts"},"alike":{"payee":"c08cd2c54ebfa44b4ec8f3bced1f054d"}},"digest":"77b086770dc0f209257b6566707bb0842b2d8ffcc58082ce2b2518327545ad5b","routing":{"controls":3,"rule":"first grant","verdict":{"vote":{"seats":["fund:arts",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"account"},"total":"100","currency":"GBP"}],"flags":["new_payee","unregistered"],"fallback":{"role":"cfo","after":"3d"}}},"state":"pending","content":"86770682689a5f6deb4ee09bcf0cad7842fc1eed996bcd5522161684588e1923","idempotency":{"key":"call-89","fingerprint":"56f088e1f4134d3ab686217830e73c71"}}', NULL);
INSERT INTO countersign.events VALUES (184, 2, 1, 'request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114', '{"format":2,"rules":2,"position":184,"stream":"request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114","version":2,"at":"2027-01-02T04:47:07.012458Z","actor":"zed","credential":"a926411f0e90944b","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"77b086770dc0f209257b6566707bb0842b2d8ffcc58082ce2b2518327545ad5b","reasoned":false,"for":"ben"},"state":"pending","idempotency":{"key":"call-90","fingerprint":"943bc99bbf2bb1f8094f6308ad191b1a"}}', NULL);
INSERT INTO countersign.events VALUES (185, 3, 1, 'request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114', '{"format":2,"rules":2,"position":185,"stream":"request:d2e6c00d-eb12-4dca-bb2f-b8a41e58f114","version":3,"at":"2027-01-02T04:47:07.027837Z","actor":"dev","credential":"145935c763611cef","expected":{"read":2},"type":"voted","data":{"seat":"cfo","digest":"77b086770dc0f209257b6566707bb0842b2d8ffcc58082ce2b2518327545ad5b","reasoned":false,"fallback_in":"fund:arts"},"state":"approved","idempotency":{"key":"call-91","fingerprint":"f6d075fd1d8be8d6ead25f61263ec151"}}', NULL);
INSERT INTO countersign.events VALUES (186, 24, 1, 'ledger', '{"format":2,"rules":2,"position":186,"stream":"ledger","version":24,"at":"2027-01-02T04:47:07.045938Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"delegation_ended","data":{"principal":"ben"},"idempotency":{"key":"call-92","fingerprint":"b3969ae45b0187ff29214e3560424294"}}', NULL);
INSERT INTO countersign.events VALUES (187, 1, 1, 'request:a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', '{"format":2,"rules":2,"position":187,"stream":"request:a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4","version":1,"at":"2027-01-02T04:47:07.153213Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":3,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"5c3a6bfe6729d6cba8fe66f409265f46a2127e8c56cb145d2faf0b449e9cdb4a","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"9acdf47027728b4fddfe77b161f2e4c549ad2f3aeb47dad4625eedccb3f72bbb","idempotency":{"key":"call-93","fingerprint":"e6aa86e46edfed71107e8f2756e4c081"}}', NULL);
INSERT INTO countersign.events VALUES (188, 2, 1, 'request:a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', '{"format":2,"rules":2,"position":188,"stream":"request:a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4","version":2,"at":"2027-01-02T04:47:07.169529Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"5c3a6bfe6729d6cba8fe66f409265f46a2127e8c56cb145d2faf0b449e9cdb4a","reasoned":false},"state":"done","idempotency":{"key":"call-94","fingerprint":"1452fb0d54740884725234777e161abe"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (157, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157', '{"format":2,"rules":2,"position":157,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"attempts":[["1618d8a7-56fb-4cb2-b14a-14df8eb4b433","3c299d3b-e5d4-43d9-a9a5-b67cfdc9301a"]],"by":"reference"}}', NULL);
INSERT INTO countersign.events VALUES (158, 5, 1, 'request:e8a81728-300b-4f57-b516-5a0bcd5e4933', '{"format":2,"rules":2,"position":158,"stream":"request:e8a81728-300b-4f57-b516-5a0bcd5e4933","version":5,"at":"2027-01-02T04:47:06.784300Z","actor":null,"type":"return_booked","data":{"attempt":"b2afbaab-d0d3-4f29-89d6-fa1e4592d42f","entry":"20270102-00e0-a6fd-f855-48af4809829c","date":"2027-01-02"},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (159, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:159', '{"format":2,"rules":2,"position":159,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:159","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"attempts":[["e8a81728-300b-4f57-b516-5a0bcd5e4933","b2afbaab-d0d3-4f29-89d6-fa1e4592d42f"]],"by":"reference"}}', '\x63770df471ff6b5f374577d352cd53f24eac1c13471641b155f82fc267432434');
INSERT INTO countersign.events VALUES (160, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:160', '{"format":2,"rules":2,"position":160,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:160","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":null,"type":"entry_reversed","data":{"by":"20270104-790e-d698-1d6e-54a2f7787311"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (161, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:161', '{"format":2,"rules":2,"position":161,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:161","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_reverses","data":{"debit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"credit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0}}}', NULL);
INSERT INTO countersign.events VALUES (162, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162', '{"format":2,"rules":2,"position":162,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_excluded","data":{}}', NULL);
INSERT INTO countersign.events VALUES (163, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:163', '{"format":2,"rules":2,"position":163,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:163","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"finding_raised","data":{"kind":"paid_another_amount","requests":["9c3dd244-cc64-490d-a513-8ac139fcb99b"]}}', NULL);
INSERT INTO countersign.events VALUES (164, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164', '{"format":2,"rules":2,"position":164,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"entry_disputed","data":{"statement":"e8a81728-300b-4f57-b516-5a0bcd5e4933"}}', NULL);
INSERT INTO countersign.events VALUES (165, 1, 1, 'bank:20270101-22d2-09fe-a41b-4bed4d941aa4:165', '{"format":2,"rules":2,"position":165,"stream":"bank:20270101-22d2-09fe-a41b-4bed4d941aa4:165","version":1,"at":"2027-01-02T04:47:06.784300Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"statement_loaded","data":{"book":{"account":"11111111","currency":"GBP"},"from":"2027-01-01","to":"2027-01-07","opening":"200.00","closing":"85.37","change":"-114.63","states_its_period":true,"is_whole":true,"sha256":"b59363c6756b4e2d7803c605cedd2143e675d85a16d0c7fc61490bba6843f588"}}', NULL);
INSERT INTO countersign.events VALUES (166, 1, 1, 'request:6300b6c7-74d8-4b46-b3a6-c5046cb963a5', '{"format":2,"rules":2,"position":166,"stream":"request:6300b6c7-74d8-4b46-b3a6-c5046cb963a5","version":1,"at":"2027-01-02T04:47:06.818388Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.match","proposal":{"match":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"attempts":[["9c3dd244-cc64-490d-a513-8ac139fcb99b","a9e97e1f-323f-416e-99a4-57d0b42df387"]],"by":"hand"}}},"digest":"173562f1b9545336bff61dfa2edc3749047d80a36361b94e70f2865dc1ad09f4","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"375218950644d039f545f7b513b8610e5e1089e44f15637c107cdc148cf18e52","idempotency":{"key":"call-80","fingerprint":"05125a80f40898154a680179b4918407"}}', NULL);
INSERT INTO countersign.events VALUES (167, 2, 1, 'request:6300b6c7-74d8-4b46-b3a6-c5046cb963a5', '{"format":2,"rules":2,"position":167,"stream":"request:6300b6c7-74d8-4b46-b3a6-c5046cb963a5","version":2,"at":"2027-01-02T04:47:06.834344Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"173562f1b9545336bff61dfa2edc3749047d80a36361b94e70f2865dc1ad09f4","reasoned":false},"state":"done","idempotency":{"key":"call-81","fingerprint":"1a4833eacfbafa0e0fc33b1ab7c36e30"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (168, 3, 1, 'request:9c3dd244-cc64-490d-a513-8ac139fcb99b', '{"format":2,"rules":2,"position":168,"stream":"request:9c3dd244-cc64-490d-a513-8ac139fcb99b","version":3,"at":"2027-01-02T04:47:06.834344Z","actor":null,"type":"booked","data":{"attempt":"a9e97e1f-323f-416e-99a4-57d0b42df387","entry":"20270106-c61f-4155-106a-dc99bc409d70","date":"2027-01-06","by":"hand"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (169, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:169', '{"format":2,"rules":2,"position":169,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:169","version":1,"at":"2027-01-02T04:47:06.834344Z","actor":null,"type":"entry_matched_by_hand","data":{"request":"6300b6c7-74d8-4b46-b3a6-c5046cb963a5","requests":["9c3dd244-cc64-490d-a513-8ac139fcb99b"]}}', NULL);
INSERT INTO countersign.events VALUES (170, 1, 1, 'request:48636801-4f4c-4daa-b517-379999621bbc', '{"format":2,"rules":2,"position":170,"stream":"request:48636801-4f4c-4daa-b517-379999621bbc","version":1,"at":"2027-01-02T04:47:06.862798Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.clear","proposal":{"clear":{"cleared":["20270107-7b4f-b559-6df6-47f64255a4e0"],"struck":["20270101-2dfe-4856-bf98-ce03bf8940ba"],"unmatched":["1618d8a7-56fb-4cb2-b14a-14df8eb4b433"]}}},"digest":"ca1abe66294a2b6194c32149702c7e10a635cf5a67b752246d9b7cb9d20c4c16","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"396fe1abf24c1783128418035e7798c5c466f6c7d330b086fec6e2d05a9e8c80","idempotency":{"key":"call-82","fingerprint":"13b783c476187c24f716441f9e09e9b4"}}', NULL);
INSERT INTO countersign.events VALUES (171, 2, 1, 'request:48636801-4f4c-4daa-b517-379999621bbc', '{"format":2,"rules":2,"position":171,"stream":"request:48636801-4f4c-4daa-b517-379999621bbc","version":2,"at":"2027-01-02T04:47:06.877288Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"ca1abe66294a2b6194c32149702c7e10a635cf5a67b752246d9b7cb9d20c4c16","reasoned":false},"state":"done","idempotency":{"key":"call-83","fingerprint":"5b4aed60465972b9e88bf1d896ba301a"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (175, 1, 1, 'request:d7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', '{"format":2,"rules":2,"position":175,"stream":"request:d7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26","version":1,"at":"2027-01-02T04:47:06.894223Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase_entry":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}},"digest":"bddc9c066a33462995981b5da7d0bf3c8d21ab287119df8eefb21ff463c70669","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"e1fd94c28448ecb60ec64e5885d1fa0dae60d9b120ec71f7cfba6102db8f3f31","idempotency":{"key":"call-84","fingerprint":"c07c791d0e934a58bbd1a0d137c75d7d"}}', NULL);
INSERT INTO countersign.events VALUES (176, 2, 1, 'request:d7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', '{"format":2,"rules":2,"position":176,"stream":"request:d7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26","version":2,"at":"2027-01-02T04:47:06.906857Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"bddc9c066a33462995981b5da7d0bf3c8d21ab287119df8eefb21ff463c70669","reasoned":false},"state":"done","idempotency":{"key":"call-85","fingerprint":"44e41fa912f120a60bcfa856ed335c09"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (177, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:177', '{"format":2,"rules":2,"position":177,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:177","version":1,"at":"2027-01-02T04:47:06.906857Z","actor":null,"type":"erased","data":{"request":"d7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26"}}', NULL);
INSERT INTO countersign.events VALUES (178, 1, 1, 'request:3155f6dc-617c-4341-a7ae-bd4846766b91', '{"format":2,"rules":2,"position":178,"stream":"request:3155f6dc-617c-4341-a7ae-bd4846766b91","version":1,"at":"2027-01-02T04:47:06.924693Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"9c3dd244-cc64-490d-a513-8ac139fcb99b"}}},"digest":"2bdf2fb673929b983f6df44dd3f9a37ebb2513ebbc5fae2d6319ebe09abd6869","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"897d3728f707695152a319204f1b91fc178efa91f3be56e8dae83adb4c0d8cfc","idempotency":{"key":"call-86","fingerprint":"f91b7c0f8dfc5322ea27414a12873f2b"}}', NULL);
INSERT INTO countersign.events VALUES (190, 1, 1, 'request:81a3771f-4ee7-444a-aa23-acb28c6763b0', '{"format":2,"rules":2,"position":190,"stream":"request:81a3771f-4ee7-444a-aa23-acb28c6763b0","version":1,"at":"2027-01-02T04:47:07.188571Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"44c00438b5d0a719d4e974dd67c70a4d","account":"0a3dc78e8a58d7cdb879d56e9f01bb33","reference":"7d8f262d465105ca78adbbb8099385be","alike":{"payee":"73dd48cc8621d0a4b6067758a57adf28","reference":"bca012133d314ec8f78e7d16306c3322"},"pay_from":"new_sepa"},"digest":"696471f0d1fe35ae7b74054b5902714a2a335bf77cdacf14d54d15e6c87e9bb8","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"e159485c6354a376512908db881d55c2f16a6d918790361ec7b589ab3ab91e32","idempotency":{"key":"call-95","fingerprint":"1df1e6ae78203f8eb3d12ec4d973a720"}}', NULL);
INSERT INTO countersign.events VALUES (191, 2, 1, 'request:81a3771f-4ee7-444a-aa23-acb28c6763b0', '{"format":2,"rules":2,"position":191,"stream":"request:81a3771f-4ee7-444a-aa23-acb28c6763b0","version":2,"at":"2027-01-02T04:47:07.244958Z","actor":"payer","type":"claimed","data":{"attempt":"ae225bf2-e407-4a3d-b4e8-a6f966defc54","digest":null,"lease":null,"release":"R2701023534CD356","from":"de89370400440532013000"},"state":"executing","continued":true}', '\xd0b48a0647952a72e7dbf6a98d199ec1bfdc9ddd964f8a7cb4cc608d42b4b41c0d91f0c375b4316d3c1293488ac18f1ea4d42783feaf00adca8140410cbf9cba');
INSERT INTO countersign.events VALUES (192, 1, 1, 'release:R2701023534CD356', '{"format":2,"rules":2,"position":192,"stream":"release:R2701023534CD356","version":1,"at":"2027-01-02T04:47:07.244958Z","actor":"payer","credential":"41da7fe76e97f366","type":"released","data":{"id":"R2701023534CD356","from":["new_sepa",{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"}],"dated":"2027-01-02T04:47:07.237408Z","serial":191,"payments":[["81a3771f-4ee7-444a-aa23-acb28c6763b0",1]],"totals":{"EUR":"14.50"},"digests":"2a48aa889694f7eaeec410ed4863334cc922ae47c814570130a7b9597825c777","sha256":"13b396286f67b94ba505dc60e48e52f625bbe842cac85ad2a057d8adb006640f"}}', NULL);
INSERT INTO countersign.events VALUES (193, 1, 1, 'request:61f532d4-4097-435a-907a-f99e5b00a1c2', '{"format":2,"rules":2,"position":193,"stream":"request:61f532d4-4097-435a-907a-f99e5b00a1c2","version":1,"at":"2027-01-02T04:47:07.262445Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"44c00438b5d0a719d4e974dd67c70a4d","account":"0a3dc78e8a58d7cdb879d56e9f01bb33","reference":"ae48dee1e8bfa46ca520da0d079361a8","alike":{"payee":"73dd48cc8621d0a4b6067758a57adf28","reference":"567baae8a1063e2a9dbfd542e0e80b2c"},"pay_from":"old_sepa"},"digest":"703fec86257bddda2576655586d5ae633bb5c977abb76e814c6d09c52eca24ed","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"a845c049352eff5719ebf7a1413bdb5711511954c6d107edeeabb29446afce61","idempotency":{"key":"call-96","fingerprint":"f27e2529035bd5d2be9276c04717b3e2"}}', NULL);
INSERT INTO countersign.events VALUES (194, 2, 1, 'request:61f532d4-4097-435a-907a-f99e5b00a1c2', '{"format":2,"rules":2,"position":194,"stream":"request:61f532d4-4097-435a-907a-f99e5b00a1c2","version":2,"at":"2027-01-02T04:47:07.302908Z","actor":"payer","type":"claimed","data":{"attempt":"24a69407-734b-4a6b-b2cf-461936dad7be","digest":null,"lease":null,"release":"R270102EB1C03AB8","from":"nl91abna0417164300"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (195, 1, 1, 'release:R270102EB1C03AB8', '{"format":2,"rules":2,"position":195,"stream":"release:R270102EB1C03AB8","version":1,"at":"2027-01-02T04:47:07.302908Z","actor":"payer","credential":"41da7fe76e97f366","type":"released","data":{"id":"R270102EB1C03AB8","from":["old_sepa",{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}],"dated":"2027-01-02T04:47:07.288849Z","serial":194,"payments":[["61f532d4-4097-435a-907a-f99e5b00a1c2",1]],"totals":{"EUR":"14.50"},"digests":"d031e2c5bb9287c2ea375f4ed99474cebeb3354f04df34cb2d7bc065376bfb72","sha256":"0198ac373e90810bcc4cc5759b59c70297267c0cd1cc2f4d6e8c30a8c1be39e7"}}', NULL);
INSERT INTO countersign.events VALUES (196, 1, 1, 'request:6dbfb45c-6092-49a3-b77f-64516a71ea51', '{"format":2,"rules":2,"position":196,"stream":"request:6dbfb45c-6092-49a3-b77f-64516a71ea51","version":1,"at":"2027-01-02T04:47:07.321299Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 USD","payee":"89fc7d86b28c8fc037b069958a02817b","account":"2d92f5f7c7fe98f233075f4d80a16887","reference":"2a836e78858362632b1f079e9e476baa","alike":{"payee":"e37dc7eb980084392697f77725231655","account":"6f240bba528004989a37cba2150f1cc2"},"pay_from":"ach"},"digest":"8a747ba6352cf006e0b0b168ad0d5c404c89570fc978f08c8bcc4d7d3de513b0","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"2749ff1dd7a1af3dbc0f9c985f2e2d9e75376c32bf4e7391f6b0d93af556c61f","idempotency":{"key":"call-97","fingerprint":"770e9b372d17c451be4a83cd8393da7a"}}', NULL);
INSERT INTO countersign.events VALUES (189, 25, 1, 'ledger', '{"format":2,"rules":2,"position":189,"stream":"ledger","version":25,"at":"2027-01-02T04:47:07.169529Z","actor":null,"type":"controls_changed","data":{"request":"a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (206, 1, 1, 'request:46eaab0f-a64d-470c-80c3-3cd64f23f6cd', '{"format":2,"rules":2,"position":206,"stream":"request:46eaab0f-a64d-470c-80c3-3cd64f23f6cd","version":1,"at":"2027-01-02T04:47:07.730889Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"6f13080634828b9b86fcd6eba803399726c43a0e1debcc829384c7c40ca8ca7e","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"598695ca7a93c32ca5b6178605d444a92ff822e9211ebbc29dbf3dc988cf263f","idempotency":{"key":"call-102","fingerprint":"8b016782a07b85a3726953e7a08628a4"}}', NULL);
INSERT INTO countersign.events VALUES (207, 2, 1, 'request:46eaab0f-a64d-470c-80c3-3cd64f23f6cd', '{"format":2,"rules":2,"position":207,"stream":"request:46eaab0f-a64d-470c-80c3-3cd64f23f6cd","version":2,"at":"2027-01-02T04:47:07.749854Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"6f13080634828b9b86fcd6eba803399726c43a0e1debcc829384c7c40ca8ca7e","reasoned":false},"state":"approved","idempotency":{"key":"call-103","fingerprint":"cb60c25bbb38f47eb4ddcd3d1761874d"}}', NULL);
INSERT INTO countersign.events VALUES (208, 1, 1, 'request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d', '{"format":2,"rules":2,"position":208,"stream":"request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d","version":1,"at":"2027-01-02T04:47:07.760969Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"077f43e1e5318133c26d4e05f760a04029909f9d381c822b51ea241378b2f6ff","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"52494c0943d6d354309f4c043f661bac2b5d99f9f0b4c85a2eb9842fd6b692d5","idempotency":{"key":"call-104","fingerprint":"76998f029f510d0c33e6fb342617400f"}}', NULL);
INSERT INTO countersign.events VALUES (209, 2, 1, 'request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d', '{"format":2,"rules":2,"position":209,"stream":"request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d","version":2,"at":"2027-01-02T04:47:07.777547Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"077f43e1e5318133c26d4e05f760a04029909f9d381c822b51ea241378b2f6ff","reasoned":false},"state":"approved","idempotency":{"key":"call-105","fingerprint":"a8a78d248f2b427eacde8338ab6bc4ff"}}', NULL);
INSERT INTO countersign.events VALUES (210, 3, 1, 'request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d', '{"format":2,"rules":2,"position":210,"stream":"request:4657e049-9bcd-4e57-8e94-1f16ed6bef7d","version":3,"at":"2027-01-02T04:47:07.789921Z","actor":"payer","credential":"41da7fe76e97f366","expected":{"read":2},"type":"claimed","data":{"attempt":"fa4c287c-e18e-4482-89bf-ee114ee127c2","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-106","fingerprint":"4033b2b10f7dc333ad723d74e6a04721"}}', NULL);
INSERT INTO countersign.events VALUES (197, 2, 1, 'request:6dbfb45c-6092-49a3-b77f-64516a71ea51', '{"format":2,"rules":2,"position":197,"stream":"request:6dbfb45c-6092-49a3-b77f-64516a71ea51","version":2,"at":"2027-01-02T04:47:07.346517Z","actor":"payer","type":"claimed","data":{"attempt":"f978d607-d26c-4849-aae3-9ed157732c3f","digest":null,"lease":null,"release":"R27010207BA7FBE6","from":"2100002112345678"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (198, 1, 1, 'release:R27010207BA7FBE6', '{"format":2,"rules":2,"position":198,"stream":"release:R27010207BA7FBE6","version":1,"at":"2027-01-02T04:47:07.346517Z","actor":"payer","credential":"41da7fe76e97f366","type":"released","data":{"id":"R27010207BA7FBE6","from":["ach",{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"}],"dated":"2027-01-02T04:47:07.338360Z","serial":197,"payments":[["6dbfb45c-6092-49a3-b77f-64516a71ea51",1]],"totals":{"USD":"14.50"},"digests":"ef4ce6e1847f7b1af58a65dc065f8a453de26f5a0bf2b9abf859214b865b3697","sha256":"5878d0c5144b54d1a7c182c1b357b370fc77d9ed603dbd6e83babec234e7a01a"}}', NULL);
INSERT INTO countersign.events VALUES (199, 1, 1, 'request:beba148a-b8d5-479a-b32f-0ce0ea423028', '{"format":2,"rules":2,"position":199,"stream":"request:beba148a-b8d5-479a-b32f-0ce0ea423028","version":1,"at":"2027-01-02T04:47:07.483288Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":4,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDF3+qsYfH6/OftpmZn7DeJW1hCuK/OnV7fKUBtqT4VP"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"9a42609b85d2a711906d65d3804131471cb7dd4eb056b14b95cf7f47f733a61c","routing":{"controls":4,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"b4c283faae1fb2fc5ad2b4aeb79132b3c4cf28fe7b6969acbcb80a8d2f288395","idempotency":{"key":"call-98","fingerprint":"7f5c79043a270da7190e05f772b4015a"}}', NULL);
INSERT INTO countersign.events VALUES (200, 2, 1, 'request:beba148a-b8d5-479a-b32f-0ce0ea423028', '{"format":2,"rules":2,"position":200,"stream":"request:beba148a-b8d5-479a-b32f-0ce0ea423028","version":2,"at":"2027-01-02T04:47:07.496910Z","actor":"cho","credential":"f97f8ee11afada4f","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"9a42609b85d2a711906d65d3804131471cb7dd4eb056b14b95cf7f47f733a61c","reasoned":false},"state":"done","idempotency":{"key":"call-99","fingerprint":"e0ce3e192facd1f9931ffd06a932ef29"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (201, 26, 1, 'ledger', '{"format":2,"rules":2,"position":201,"stream":"ledger","version":26,"at":"2027-01-02T04:47:07.496910Z","actor":null,"type":"controls_changed","data":{"request":"beba148a-b8d5-479a-b32f-0ce0ea423028","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDF3+qsYfH6/OftpmZn7DeJW1hCuK/OnV7fKUBtqT4VP"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (202, 1, 1, 'request:ca038416-1df6-49b4-9617-01ff61b8622a', '{"format":2,"rules":2,"position":202,"stream":"request:ca038416-1df6-49b4-9617-01ff61b8622a","version":1,"at":"2027-01-02T04:47:07.531843Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"wire","amount":"900.00 GBP","payee":"b9ba2a1b53fbf2fc223eebbf2bb5552b","alike":{"payee":"c3d19867f5ddbebbfb1f6474952daf27"}},"digest":"0f0d9a26e5c09477f8752222679aba6f5aba58af8ba35dd70efc67559339dd5d","routing":{"controls":5,"rule":"wires","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"signed":true}},"state":"pending","content":"1c2c8d9f9751b8993dd3c0e347335ef3b85ced4bc4e844f153a9f890045e1148","idempotency":{"key":"call-100","fingerprint":"ccf97ac4efac90d3c8b5cb0faa78358b"}}', NULL);
INSERT INTO countersign.events VALUES (203, 2, 1, 'request:ca038416-1df6-49b4-9617-01ff61b8622a', '{"format":2,"rules":2,"position":203,"stream":"request:ca038416-1df6-49b4-9617-01ff61b8622a","version":2,"at":"2027-01-02T04:47:07.615566Z","actor":"ben","credential":"ad74f8850e9d2c13","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"0f0d9a26e5c09477f8752222679aba6f5aba58af8ba35dd70efc67559339dd5d","reasoned":false,"signature":{"at":"2027-01-02T04:47:07.601536Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgMXf6qxh8fr85+2mZmfsN4lbWEK4r86dXt8pQG2pPhU8AAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAv9WRsY807jigbG/J2ILdjsXJzqeRBlg1GJf+AOE/jqzQ1o8/d7pln6cn3/i1eJJoJQgjhBUBESfHZNnEA51qCw=="}},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (204, 27, 1, 'ledger', '{"format":2,"rules":2,"position":204,"stream":"ledger","version":27,"at":"2027-01-02T04:47:07.682277Z","actor":"ben","credential":"ad74f8850e9d2c13","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-02T00:00:00.000000Z","signature":{"at":"2027-01-02T04:47:07.666980Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgMXf6qxh8fr85+2mZmfsN4lbWEK4r86dXt8pQG2pPhU8AAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAokO9iunaY038OHsOh58Nbnv0SsEv3Ke4eZlqRPWXjNUvjdVvJGf5r+Vx9ONVV+3g/+kRaXI+Vnz8/9dxpo7KDQ=="}}}', NULL);
INSERT INTO countersign.events VALUES (205, 1, 1, 'request:ee36c36d-1f01-46a2-a385-7f38723bcb8e', '{"format":2,"rules":2,"position":205,"stream":"request:ee36c36d-1f01-46a2-a385-7f38723bcb8e","version":1,"at":"2027-01-02T04:47:07.713108Z","actor":"ana","credential":"a63f33008b4f745b","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"690d9969d5e0c9d1600a90a7974a89cb","alike":{"payee":"d01b032ac66bd7f71b0e48763d664ae0"}},"digest":"e8e10a51a5ec49bde313af15d288a066c251762c8558fbd12e5503783512a0f0","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"03c4058a0d7efd72312c63911949c46f0189317d4efdf556957476d218b5d203","idempotency":{"key":"call-101","fingerprint":"a2879fe02630c6e1c1bf33a7d437cd2c"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (211, 1, 'outbox:webhook:books');
INSERT INTO countersign.followers VALUES (211, 1, 'books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (211, '2027-01-02 04:47:07.789921+00', 1, '\xafb2736ac4a3b8ffe28e976f30d614ab90909fe08a99e61805bea66c0ea50b230d91f0c375b4316d3c1293488ac18f1ea4d42783feaf00adca8140410cbf9cba7c359bdbbb8856041465c6af927cf9447a33a974294081622462544758a639eefa1df7340a72379fb52d19ba0aa28df382d423ab100d78fe6ced07bfad31bb5bff420019d7721ea521d1fa9b6ec61949ca2ea6a4e375a0c896e6c9557e1fd014');


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '0392dea6-1a1d-6c71-0415-3254d681079f', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '36fd8354-f9fa-1805-db33-9105c58cc369', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'cd0a6023-2ef3-cbf4-7c5e-aae9485bf81f', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '887f6b81-3775-1b11-a6d1-1bd83cc4dcc6', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '7f066f9c-5b90-2282-2bda-4e026520d621', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '48e94028-11f8-97a7-bc87-12d18d7a0d59', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'b2857d5e-be95-7722-d4b3-0eb185cedcdb', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '06770d3f-badb-3541-6591-49e6cba0fb2c', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '2d50144b-719e-e3c8-c35e-44fe3689e1af', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'a2f5ac42-048a-a444-5fc9-4a09a0f0a292', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '4e5bde79-a572-824b-2c93-7561b151d3c9', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '940291e5-57fc-005e-5831-09bcc57a81ce', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '1388d26e-a73e-9a6d-692f-c204c8d2d56e', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '73f0175a-2006-edb0-8ce2-9ae937a083fd', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'f208f14f-efd1-43f6-9727-103d4f95a5d4', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'f77c4ce6-674e-c895-66a6-1fe22e92f11f', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'bce2bf64-9a56-7bd9-4233-fa54ce5079f7', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'f2dcf129-0a41-5011-a6a0-9fa7f7f6795d', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '64df3a0d-eba0-8414-e263-0fdeb548f6ec', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'cd642859-471f-aecc-4552-85c2d50c2cfb', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 1, 45207.97);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-02 04:00:00+00', 0, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', 1, 705.00);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, 'c40d3d39-61e3-e0ee-2f37-e20921b84337', 'de27bd48-1e08-4162-a13d-08318337f03c', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, 'd55e2f8a-60d8-26f6-7629-1aba2e6bd0d8', '1717cee6-a325-47d7-94fe-c67d75f8baa1', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, 'da978c8b-f618-b8b0-0906-2a240059cf99', '1717cee6-a325-47d7-94fe-c67d75f8baa1', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, '2711fc2a-d8f0-b99f-8794-a0b1f3446a83', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, 'fecd93cb-e29e-00d6-e0a5-51ef2ec938ac', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, '3c4f2df6-765e-4ad3-0a39-dbc72992c2ef', 'cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, 'bcda32c2-7bf7-9cb5-5c3f-d88a67d0c0d5', 'cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, 'a9e2ccff-dc26-79fd-56ec-538eaa5eefcb', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, 'b3563344-4cc7-49e0-38a0-603c75089053', '286014e8-188b-4576-96fd-ea8b6f806e0c', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, 'd897d725-4942-b491-282c-803e46154ab5', '286014e8-188b-4576-96fd-ea8b6f806e0c', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (26, 'c2b6ef1a-3241-ea9c-3c14-8beebee4bb0a', 'cb627991-91c7-47fc-89a3-581fc1b6fec3', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (27, '4fd268d2-65f0-e315-34d0-d39e06ee84c2', 'cb627991-91c7-47fc-89a3-581fc1b6fec3', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (29, '23bc6066-9826-156b-94dc-4e7551039947', 'a27c253d-7962-4554-885f-3c9cfed1d1d3', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (30, '1984ae81-785a-bb42-3524-e515b53d1522', '509380cc-d49f-4099-9d30-cd05999df694', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (31, '89d29cba-adfb-e205-7381-dbd82e17523e', 'eb3bfe41-0cab-48b2-8761-3979b346b085', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (33, '1ed94717-d270-d5b9-864f-0a626785c2f6', 'a9841705-901e-41dd-a651-9818e61d8c0f', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (34, 'e0f1f7f2-eac8-ce03-2148-0058ad44951f', 'faf7bed1-2eac-4227-8343-c66b1d49045e', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (35, '9b8684f7-88b5-955b-118e-ee4cad5eee5a', 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (36, 'aa5c27d4-afb7-1a8a-51c5-f7c8739b4fe5', 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (37, 'b7827db1-3fea-5f06-8b43-bf5154445b9e', '591915c3-beb0-4dae-b4f3-31adbd5f8ccc', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (38, 'cfeb8f04-d0bd-33ad-a2ad-7ea5d9cd2b64', '591915c3-beb0-4dae-b4f3-31adbd5f8ccc', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (41, '862ba225-1bfd-a315-a1bc-25df6474813b', 'a9841705-901e-41dd-a651-9818e61d8c0f', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (42, '9e8ca47e-f0f3-6708-b4e0-ef4c26a90afd', 'faf7bed1-2eac-4227-8343-c66b1d49045e', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (43, 'bddc0f75-e07e-f8c0-95bb-a1b8168ce7a6', 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (44, '3b80069a-416d-f2cc-5c74-6200d4db3f0d', 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (45, '4a30e880-fd6e-829b-2845-57445d623ac4', 'faf7bed1-2eac-4227-8343-c66b1d49045e', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (46, '44d72097-7739-b67e-9dc5-673220029fce', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (47, 'fe248d7b-af5d-cad1-e81e-917d8ba3edfb', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (48, 'ad2af4b0-d1db-2e0a-5a07-2ea80e7d2ff9', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (49, 'dd0e3949-f934-4c6d-3f17-8889ef4a9d22', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (50, '06b7748f-3c9b-e863-4a7a-f42be5cf677d', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (51, '5aa60d13-e9f0-8fa5-d9e0-4d17a4df1d35', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (52, 'd7fac190-ae47-34ff-49fb-b11b379f2581', NULL, 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (53, '922928ed-366c-8768-c46b-d68100f0f2cf', 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', 1, 'ana', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (55, '04114b38-5d76-a1bf-abb8-9505b3a52711', 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (56, '4b182224-21bc-b939-709d-49499628fbf2', 'd82bb2f2-e399-459f-9f34-35700cbe30c2', 1, 'ben', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (57, 'c50c8a82-c410-6bb9-1609-1ae7a38be5ec', 'd82bb2f2-e399-459f-9f34-35700cbe30c2', 1, 'cho', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (59, '688d9f41-5eca-9366-30f3-e67474c261ce', 'b26de42a-addb-4108-b053-ce3878e2b5de', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (60, '0e223e74-f6e5-29e5-af9f-fc31b32bdc51', 'b26de42a-addb-4108-b053-ce3878e2b5de', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (61, '9f15968e-40b1-64ce-3f5c-d45c6ae47709', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, 'ana', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (62, '08b2bddb-62e0-65dc-3fb2-4cdaa2ffe966', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, 'ben', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (75, '738d9e21-7bf4-46fc-a4dd-9d27670f108e', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'ana', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (76, 'b005ee0a-252d-ed87-955c-65dc2d3b3fa5', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'ben', 'web:e36f631a-3c49-4b77-988c-63f6c7f2cc63.1');
INSERT INTO countersign.idempotency_keys VALUES (78, 'f6b84f82-d432-d361-62be-2fa344c62768', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'cho', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (79, '661c5fef-a1e5-e2f1-91fd-16e54bf48414', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'dev', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (80, 'c8f4716b-def1-c2c2-4f20-784f7dfd7821', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'payer', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (82, 'c4d25ae4-8a26-df25-a1e7-fad6cd247f3e', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'ben', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (83, '3bca626e-60f8-8e2d-6228-a5827c93658a', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (85, '7ba05b76-984b-a05c-e319-2cb95aaf8780', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'payer', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (88, '9accd54e-5137-2397-6606-e29714fc3324', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'ben', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (89, 'c49ff590-465d-22eb-412c-ed74028cad8d', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (90, '35561ad6-eece-9606-3f43-308bccd0de8c', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'payer', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (91, '5169e6f3-eca3-500b-75e7-0a705b949b07', '9b111328-464d-4e86-80e3-e02f193d138f', 1, 'bot', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (92, 'ff65d716-df13-81d4-fcf5-075fe4546ca6', '9b111328-464d-4e86-80e3-e02f193d138f', 1, 'ana', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (93, 'd99c1062-e598-899c-8d3d-41c7a56c332a', NULL, 1, 'ana', 'grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3');
INSERT INTO countersign.idempotency_keys VALUES (94, '0aea2fd5-baeb-4f65-cdb2-bb75bca0e2ee', '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', 1, 'bot', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (95, '5087a38b-9f1f-640d-10a9-90c2f014881f', '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', 1, 'ana', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (96, '438b1c8b-3f7d-9cb0-92a1-7dfc6f5cc724', NULL, 1, 'ana', 'grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3');
INSERT INTO countersign.idempotency_keys VALUES (97, '856658bf-e466-fa67-4dab-6e990a64ca11', '2583657e-dc17-486e-aae2-9b4c7d1cac6d', 1, 'bot', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (98, '89fc7a6a-cd84-733f-088f-7a83d0647756', '2583657e-dc17-486e-aae2-9b4c7d1cac6d', 1, 'ana', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (99, '7fce06f2-18d9-d823-00e5-b5434b689ce7', NULL, 1, 'ana', 'grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7');
INSERT INTO countersign.idempotency_keys VALUES (100, 'a55d5473-ec9b-d483-074b-6171f0aa0602', '0aab4699-4a8e-431d-af78-57990f1613bb', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (101, 'f902c553-dac3-7685-6fc2-32929c85d853', '0aab4699-4a8e-431d-af78-57990f1613bb', 1, 'ana', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (102, 'fe1f964c-5b5f-c620-9cc4-8840ad4acaa2', NULL, 1, 'ana', 'grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46');
INSERT INTO countersign.idempotency_keys VALUES (103, '8b0d03bf-216b-2261-134e-0bd6d3a73e00', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, 'bot', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (104, '110cd32e-45f1-4b44-9862-5cce050d7196', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, 'bot', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (105, '41b6e91b-a4c3-2a87-7f07-5c25d9e19fd2', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, 'bot', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (106, '080f2cd2-4a49-01bc-2849-dec2b952ec57', NULL, 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (109, 'b6282dbe-1853-9fa2-dac1-20bc085c5303', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (110, '60626b66-9a96-f583-84ae-4a4649c986a9', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (111, 'a86a1943-26c6-9a2e-96da-9e28893d2f83', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'ben', 'batch:39fb840fae1038772a900387c4bc023a:1');
INSERT INTO countersign.idempotency_keys VALUES (114, 'f825e30e-9ed8-c05a-617a-f3d805fb8dbf', NULL, 1, 'payer', 'release:863d2f8d-ffcaf979403e40138eeacfc29cf86dbf:0');
INSERT INTO countersign.idempotency_keys VALUES (115, '540e6b55-5ddc-6f26-297f-2ed8b1e1482d', '7194e7d9-8ee6-4a71-acc9-8e95279a21e0', 1, 'ben', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (116, '7dc7ed23-0f57-76a8-bc42-2b41c19444c5', '7194e7d9-8ee6-4a71-acc9-8e95279a21e0', 1, 'cho', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (117, '16717378-2331-6167-7b47-01f43c4358b7', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'ana', 'call-66');
INSERT INTO countersign.idempotency_keys VALUES (120, '0006b1b0-e8ab-a109-92bd-624cc4e31d8b', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'ben', 'call-67');
INSERT INTO countersign.idempotency_keys VALUES (121, '2727b7b9-5417-b5ce-545f-9fa71de60db8', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'ben', 'call-68');
INSERT INTO countersign.idempotency_keys VALUES (122, '829aa267-ebf2-4530-67af-2f05280bfdc9', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'ben', 'call-69');
INSERT INTO countersign.idempotency_keys VALUES (123, '0d44a763-9cec-3374-a1ce-8d2ed2a977df', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'cho', 'call-70');
INSERT INTO countersign.idempotency_keys VALUES (126, '2585656e-58a3-4414-548a-ed6c9fd2fb36', '1db559b3-2266-49d1-9e8e-a88606665830', 1, 'ben', 'call-71');
INSERT INTO countersign.idempotency_keys VALUES (130, '6339c0bc-c969-21e1-ef61-3293b81cbdcd', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, 'ben', 'call-72');
INSERT INTO countersign.idempotency_keys VALUES (131, '9596b02a-9692-04c4-079e-5e8304fb3261', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, 'cho', 'call-73');
INSERT INTO countersign.idempotency_keys VALUES (135, '0ad2f97a-ad14-06bf-0560-aa8640ac50f0', '24c3d290-e086-499b-82eb-7b8a288fb484', 1, 'ben', 'call-74');
INSERT INTO countersign.idempotency_keys VALUES (136, '75a6e45a-a5c1-e342-7427-ac1626619de4', '24c3d290-e086-499b-82eb-7b8a288fb484', 1, 'cho', 'call-75');
INSERT INTO countersign.idempotency_keys VALUES (138, 'ada1629b-7f6a-fd83-5316-db3a0ef8bb48', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, 'ana', 'call-76');
INSERT INTO countersign.idempotency_keys VALUES (139, '4dfbf23d-a330-1c2d-f82d-ae894ddcb390', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, 'ana', 'call-77');
INSERT INTO countersign.idempotency_keys VALUES (140, '37c85243-ab42-963b-8b2b-f5bbd219779c', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, 'ana', 'call-78');
INSERT INTO countersign.idempotency_keys VALUES (146, '14c1831d-2833-e87f-d5ed-c6eeeb88d85f', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, 'payer', 'call-79');
INSERT INTO countersign.idempotency_keys VALUES (166, '05125a80-f408-9815-4a68-0179b4918407', '6300b6c7-74d8-4b46-b3a6-c5046cb963a5', 1, 'ben', 'call-80');
INSERT INTO countersign.idempotency_keys VALUES (167, '1a4833ea-cfba-fa0e-0fc3-3b1ab7c36e30', '6300b6c7-74d8-4b46-b3a6-c5046cb963a5', 1, 'cho', 'call-81');
INSERT INTO countersign.idempotency_keys VALUES (170, '13b783c4-7618-7c24-f716-441f9e09e9b4', '48636801-4f4c-4daa-b517-379999621bbc', 1, 'ben', 'call-82');
INSERT INTO countersign.idempotency_keys VALUES (171, '5b4aed60-4659-72b9-e88b-f1d896ba301a', '48636801-4f4c-4daa-b517-379999621bbc', 1, 'cho', 'call-83');
INSERT INTO countersign.idempotency_keys VALUES (175, 'c07c791d-0e93-4a58-bbd1-a0d137c75d7d', 'd7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', 1, 'ben', 'call-84');
INSERT INTO countersign.idempotency_keys VALUES (176, '44e41fa9-12f1-20a6-0bcf-a856ed335c09', 'd7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', 1, 'cho', 'call-85');
INSERT INTO countersign.idempotency_keys VALUES (178, 'f91b7c0f-8dfc-5322-ea27-414a12873f2b', '3155f6dc-617c-4341-a7ae-bd4846766b91', 1, 'ben', 'call-86');
INSERT INTO countersign.idempotency_keys VALUES (190, '1df1e6ae-7820-3f8e-b3d1-2ec4d973a720', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, 'ana', 'call-95');
INSERT INTO countersign.idempotency_keys VALUES (193, 'f27e2529-035b-d5d2-be92-76c04717b3e2', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, 'ana', 'call-96');
INSERT INTO countersign.idempotency_keys VALUES (196, '770e9b37-2d17-c451-be4a-83cd8393da7a', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, 'ana', 'call-97');
INSERT INTO countersign.idempotency_keys VALUES (199, '7f5c7904-3a27-0da7-190e-05f772b4015a', 'beba148a-b8d5-479a-b32f-0ce0ea423028', 1, 'ben', 'call-98');
INSERT INTO countersign.idempotency_keys VALUES (200, 'e0ce3e19-2fac-d1f9-931f-fd06a932ef29', 'beba148a-b8d5-479a-b32f-0ce0ea423028', 1, 'cho', 'call-99');
INSERT INTO countersign.idempotency_keys VALUES (202, 'ccf97ac4-efac-90d3-c8b5-cb0faa78358b', 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, 'ana', 'call-100');
INSERT INTO countersign.idempotency_keys VALUES (205, 'a2879fe0-2630-c6e1-c1bf-33a7d437cd2c', 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', 1, 'ana', 'call-101');
INSERT INTO countersign.idempotency_keys VALUES (179, '236d2707-679a-b3f3-7be0-cd2dd2bc5dd7', '3155f6dc-617c-4341-a7ae-bd4846766b91', 1, 'cho', 'call-87');
INSERT INTO countersign.idempotency_keys VALUES (182, '0e10ed39-a018-162c-da43-e75f4db9d662', NULL, 1, 'ben', 'call-88');
INSERT INTO countersign.idempotency_keys VALUES (183, '56f088e1-f413-4d3a-b686-217830e73c71', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, 'ana', 'call-89');
INSERT INTO countersign.idempotency_keys VALUES (184, '943bc99b-bf2b-b1f8-094f-6308ad191b1a', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, 'zed', 'call-90');
INSERT INTO countersign.idempotency_keys VALUES (185, 'f6d075fd-1d8b-e8d6-ead2-5f61263ec151', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, 'dev', 'call-91');
INSERT INTO countersign.idempotency_keys VALUES (186, 'b3969ae4-5b01-87ff-2921-4e3560424294', NULL, 1, 'ben', 'call-92');
INSERT INTO countersign.idempotency_keys VALUES (187, 'e6aa86e4-6edf-ed71-107e-8f2756e4c081', 'a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', 1, 'ben', 'call-93');
INSERT INTO countersign.idempotency_keys VALUES (188, '1452fb0d-5474-0884-7252-34777e161abe', 'a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', 1, 'cho', 'call-94');
INSERT INTO countersign.idempotency_keys VALUES (206, '8b016782-a07b-85a3-7269-53e7a08628a4', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, 'ana', 'call-102');
INSERT INTO countersign.idempotency_keys VALUES (207, 'cb60c25b-bb38-f47e-b4dd-cd3d1761874d', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, 'ben', 'call-103');
INSERT INTO countersign.idempotency_keys VALUES (208, '76998f02-9f51-0d0c-33e6-fb342617400f', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, 'ana', 'call-104');
INSERT INTO countersign.idempotency_keys VALUES (209, 'a8a78d24-8f2b-427e-acde-8338ab6bc4ff', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, 'ben', 'call-105');
INSERT INTO countersign.idempotency_keys VALUES (210, '4033b2b1-0f7d-c333-ad72-3d74e6a04721', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, 'payer', 'call-106');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\x5d99d2bc3013db5ff4ada908d90c6c97b48f8a9858687213dc587f585c912242');


--
-- Data for Name: locks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.locks VALUES (0, 1, false);


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:02.405668+00', 1, 'd01b032a-76bb-3f08-f9e1-5048a49edf56', 'de27bd48-1e08-4162-a13d-08318337f03c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:02.405668+00', 1, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', 'de27bd48-1e08-4162-a13d-08318337f03c', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:02.405668+00', 1, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'de27bd48-1e08-4162-a13d-08318337f03c', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:02.405668+00', 1, 'd01b032a-4986-1c47-0000-000000000000', 'de27bd48-1e08-4162-a13d-08318337f03c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.093963+00', 29, 'd01b032a-50ee-fc93-58f8-39a9856967ee', 'a27c253d-7962-4554-885f-3c9cfed1d1d3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.112373+00', 30, 'd01b032a-76bb-3f08-f9e1-5048a49edf56', '509380cc-d49f-4099-9d30-cd05999df694', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.112373+00', 30, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', '509380cc-d49f-4099-9d30-cd05999df694', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.112373+00', 30, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '509380cc-d49f-4099-9d30-cd05999df694', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.112373+00', 30, 'd01b032a-4986-1c47-0000-000000000000', '509380cc-d49f-4099-9d30-cd05999df694', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'dc5aaa9e-3025-b531-08b1-7a3996e77dd6', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'fffa3607-5f71-6ec7-4265-0af50984ba8e', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, '7e9bf83d-d722-6aa5-8e37-1d211ef0249f', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'dbacbb30-c01c-9e7a-e6a2-ae276b30f45c', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'ef192865-912c-8ddd-dbac-bb30960f2001', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'fffa3607-bfda-0fa1-8093-1cc349e1c5e0', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, '7e9bf83d-0931-4c28-655b-e5c17206b722', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.576935+00', 47, 'cd0a6023-2ef3-cbf4-7c5e-aae9485bf81f', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.576935+00', 47, '0392dea6-1a1d-6c71-0415-3254d681079f', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.576935+00', 47, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'dbacbb30-0a2e-b16f-ef19-2865912c8ddd', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'fffa3607-cedc-24c1-dd7a-946275d6ead0', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, 'fffa3607-bab2-c837-db50-95af0c907acd', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, '7e9bf83d-8286-312a-e214-87d9c8f4e879', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.563296+00', 46, '7e9bf83d-bd4b-0b43-ab02-97c4e56d6439', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.61307+00', 46, '6e6f7420-696e-2074-6865-20626f6f6b73', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.640834+00', 53, 'fffa3607-dd78-51f7-c4bc-bfad9cbff742', 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.640834+00', 53, 'dbacbb30-5224-23da-ab0d-389f116263c6', 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.764085+00', 61, 'dbacbb30-f01a-4214-3d89-b36370066bcf', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, '9ffed75f0211cf125628da341e1bc2d9', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.764085+00', 61, 'dbacbb30-5879-2d4a-02d5-00a126f2da13', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.764085+00', 61, '9ffed75f-7325-5b86-1942-9ad8110b5e18', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.915307+00', 75, 'dc09ce49-f115-68de-97d4-cd86857f6774', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.915307+00', 75, '887f6b81-3775-1b11-a6d1-1bd83cc4dcc6', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.915307+00', 75, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:03.915307+00', 75, 'dc09ce49-3a39-946e-0000-000000000000', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.397906+00', 84, 'b30bc6b0-f9b6-69ef-820b-e2d8c6fb5908', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.494162+00', 91, '1f311a60-2b07-335a-b3fb-3028fe847063', '9b111328-464d-4e86-80e3-e02f193d138f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.494162+00', 91, 'c51979d9-6342-939c-8f74-ad4d9f092732', '9b111328-464d-4e86-80e3-e02f193d138f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.52994+00', 93, '5cd64339-7057-d58f-0824-36e3505f225b', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.545823+00', 94, 'b15ad503-1954-ec93-f530-ba90fd58eea6', '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.545823+00', 94, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.594772+00', 96, '193d268d-eec6-366e-97e3-a244e75b113e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.611205+00', 97, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '2583657e-dc17-486e-aae2-9b4c7d1cac6d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.611205+00', 97, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '2583657e-dc17-486e-aae2-9b4c7d1cac6d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.655306+00', 99, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.676631+00', 100, '58b9f9f0-7528-3501-90ac-440d62375605', '0aab4699-4a8e-431d-af78-57990f1613bb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.676631+00', 100, '423e9d19-5ba7-c554-faf7-4eb9f1298a34', '0aab4699-4a8e-431d-af78-57990f1613bb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.719909+00', 102, '0202e5b1-a369-4b75-ba51-75f069ff6208', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.734749+00', 103, '1f311a60-2b07-335a-b3fb-3028fe847063', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.734749+00', 103, 'c51979d9-6342-939c-8f74-ad4d9f092732', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.784789+00', 106, '95284e77-0b80-52f4-acd2-889be947287a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'cc54c6d5-3527-5752-5c45-e4f0cfceffa9', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'bd83f130-7641-d593-ad0a-dfb18abdafb0', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'bd83f130-a3a8-1bd6-895e-26f601b8e359', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '0ffd52d6-03b5-28b8-5205-dcfbcc6d790b', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '0ffd52d6-8b19-850f-9be6-9ee4929a51f3', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '9b9b2e0f-36ce-5bc0-6c44-fcfab44e6564', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '7f066f9c-5b90-2282-2bda-4e026520d621', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '48e94028-11f8-97a7-bc87-12d18d7a0d59', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '91089200-1320-e043-9b9b-2e0fa8afd901', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '229372de-9ef5-e1c0-7394-10534099359e', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '92963523-7cb3-d405-71a8-ccffef4f1bec', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '92963523-3136-fec6-0ab7-627e0471d08a', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '66963452-4ad9-1adf-024e-a105312964e8', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '66963452-2f44-ea41-0ad5-ef307f988588', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, 'f1a97666-5d15-9cd5-aed2-eca4fbef06ce', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, 'b2857d5e-be95-7722-d4b3-0eb185cedcdb', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '06770d3f-badb-3541-6591-49e6cba0fb2c', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '1686daf0-8e58-38a7-f1a9-76661722b201', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, 'f1a97666-1e9c-ea00-1686-daf08e5838a7', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '9b9b2e0f-b4f4-eacb-9108-92001320e043', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.054458+00', 114, '93e5837d-706c-5c7a-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '92963523-f34b-3c74-4ed7-7381a5b0f429', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '92963523-c641-10db-b783-199bebf48268', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '66963452-8ea8-c1cd-2cbf-6ae902b15d04', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.871808+00', 108, '66963452-48e2-2708-8e62-8816bcbea88e', '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'bd83f130-e060-a9fc-bcc8-1df6ce0a356f', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, 'bd83f130-74ef-463d-3aec-31d5e5ab3b11', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '0ffd52d6-14b2-ef37-af7d-0fb3fc8b5ae6', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:05.849503+00', 107, '0ffd52d6-40df-a387-73ad-bb5547409be4', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.130508+00', 117, '41e98ce5-bc24-fcef-7357-57f737afd08d', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.130508+00', 117, '41e98ce5-7ae3-dd50-940e-9db6f975c9c5', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.130508+00', 117, '335a387e-5e65-6eff-4257-afc88a47668a', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.130508+00', 117, 'a04424dd-1bb5-df71-b5fc-4f67a1868277', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.200161+00', 121, '766effa8-ae48-5f41-866c-0ef15b29d020', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.200161+00', 121, '415a7384-0573-54e1-ac85-4c4fb10a8349', 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.427979+00', 130, '1de52bd0-16e8-b3c9-41e9-8ce56dc7e801', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.427979+00', 130, '41e98ce5-b6eb-3e6b-5167-9ed4d7885578', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.427979+00', 130, '476931b1-90f6-0374-f73d-238cf54a3ed3', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.427979+00', 130, '64b01e39-b173-f32c-c492-ba6543e5ce0d', '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.58935+00', 138, 'ab18e36c-6dd2-de30-acf3-2f5afa3b22fa', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.58935+00', 138, '1388d26e-a73e-9a6d-692f-c204c8d2d56e', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.58935+00', 138, '940291e5-57fc-005e-5831-09bcc57a81ce', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.608765+00', 139, 'ab18e36c-6dd2-de30-acf3-2f5afa3b22fa', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.608765+00', 139, '1388d26e-a73e-9a6d-692f-c204c8d2d56e', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.608765+00', 139, '940291e5-57fc-005e-5831-09bcc57a81ce', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.608765+00', 139, 'ab18e36c-7b29-6662-0000-000000000000', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.62926+00', 140, 'ab18e36c-6dd2-de30-acf3-2f5afa3b22fa', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.62926+00', 140, '1388d26e-a73e-9a6d-692f-c204c8d2d56e', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.62926+00', 140, '940291e5-57fc-005e-5831-09bcc57a81ce', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.62926+00', 140, 'ab18e36c-7b29-6662-0000-000000000000', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.673488+00', 144, '07a306be-6e5a-5d94-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 149, '5f555c03-c4eb-27f8-e5c4-74e41188a744', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 150, '7549a991-849d-9947-9e57-8ea66b6aadd6', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 151, '72810145-f2f5-18ff-8ca9-435a2a0cef7e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 152, '5a01b366-6721-d4b1-7f13-ed0e3bef0084', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 153, '03356233-3e07-fd11-638b-10ec9e8ae498', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 154, 'fa641895-518f-9c40-2e63-1744d18e14ae', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.75797+00', 155, 'ba188926-f580-25e0-9b5e-808e1a70093d', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 157, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 159, '7549a991-e3fa-becc-381f-419b2021c3cf', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 160, '72810145-bb51-b606-4ab4-6d763fbf60be', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 161, '5a01b366-a50b-a94a-3573-9e4ab86ddcd8', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 163, '7942af41-999b-8338-dc7f-71c2f9d5ef98', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 163, '6e6f7465-776f-7274-6879-206974656d73', '20270106-c61f-4155-106a-dc99bc409d70', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 164, '6e6f7465-776f-7274-6879-206974656d73', '20270101-2dfe-4856-bf98-ce03bf8940ba', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 165, 'ba5c39b2-4b20-0112-0000-000000000000', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.7843+00', 165, '6e6f7465-776f-7274-6879-206974656d73', '20270101-22d2-09fe-a41b-4bed4d941aa4', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.834344+00', 169, 'fa641895-7c24-ee7e-4d9c-81d612112827', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.877288+00', 172, '6e6f7465-776f-7274-6879-206974656d73', '20270107-7b4f-b559-6df6-47f64255a4e0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.877288+00', 173, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.62926+00', 140, 'd0d794ca-d578-3f24-1dbf-0b677a0e0cc0', '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, 'c08cd2c5-d0bc-5e74-89a4-7be34db87be2', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, 'f208f14f-efd1-43f6-9727-103d4f95a5d4', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, '73f0175a-2006-edb0-8ce2-9ae937a083fd', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, 'b0e8b4e6-ab9b-97f0-c08c-d2c54ebfa401', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:06.981327+00', 183, 'c08cd2c5-b7a8-70d0-b0e8-b4e6ab9b97f0', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'cf8befb7-e788-33e2-aeaf-e9babcacaaa6', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'cf8befb7-dc55-898f-d70c-37226bde12d7', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'f1c6b3f4-9d88-9af6-8ea7-47c4ec2c5968', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'f1c6b3f4-416a-a654-3fa9-503c953779de', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, '73dd48cc-1e1c-4082-14e2-3f59d3d4ca76', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'bce2bf64-9a56-7bd9-4233-fa54ce5079f7', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, 'f77c4ce6-674e-c895-66a6-1fe22e92f11f', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, '73dd48cc-52b1-33dc-0a3d-c78e8a58d7cd', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.188571+00', 190, '0a3dc78e-8a58-d7cd-73dd-48cc8621d001', '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.244958+00', 192, 'fdc0e381-80f4-4297-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '87411794-d323-4732-25cb-949b74f5cae5', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '87411794-10ac-009f-ce66-3e6583c98019', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, 'd1b196b9-a694-6129-58c5-6a9986353dd2', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, 'd1b196b9-fdf6-4e8b-df96-9cb82f3d0f48', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '73dd48cc-1e1c-4082-14e2-3f59d3d4ca76', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, 'bce2bf64-9a56-7bd9-4233-fa54ce5079f7', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, 'f77c4ce6-674e-c895-66a6-1fe22e92f11f', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '73dd48cc-52b1-33dc-0a3d-c78e8a58d7cd', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.262445+00', 193, '0a3dc78e-8a58-d7cd-73dd-48cc8621d001', '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.302908+00', 195, '6b2a045f-4fb2-f9cf-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, '368c93ef-47b1-b33b-2c09-013d6b71f6e3', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, '368c93ef-8fbc-9ff9-693c-c7b92c8a3156', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, 'b62ce2e8-8a32-8547-c50c-1485333c745d', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, 'b62ce2e8-3fbb-d1f5-c6c3-278e27ad6177', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, 'e37dc7eb-603e-5b80-a512-03dc1e196afa', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, 'f2dcf129-0a41-5011-a6a0-9fa7f7f6795d', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, '64df3a0d-eba0-8414-e263-0fdeb548f6ec', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, 'e37dc7eb-95e5-8133-6f24-0bba52800498', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.321299+00', 196, '6f240bba-5280-0498-e37d-c7eb98008401', '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.346517+00', 198, '055e3aec-0a17-189d-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.531843+00', 202, 'c3d19867-fa6f-3f4e-e2af-7a01296856f7', 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.531843+00', 202, 'cd642859-471f-aecc-4552-85c2d50c2cfb', 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.531843+00', 202, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.531843+00', 202, 'c3d19867-23c7-2793-0000-000000000000', 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.713108+00', 205, 'd01b032a-76bb-3f08-f9e1-5048a49edf56', 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.713108+00', 205, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.713108+00', 205, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.730889+00', 206, 'd01b032a-76bb-3f08-f9e1-5048a49edf56', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.730889+00', 206, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.730889+00', 206, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.730889+00', 206, 'd01b032a-4986-1c47-0000-000000000000', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.760969+00', 208, 'd01b032a-76bb-3f08-f9e1-5048a49edf56', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.760969+00', 208, '9bbaf193-e9db-e38d-1b95-65696d0d7ee9', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.760969+00', 208, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-02 04:47:07.760969+00', 208, 'd01b032a-4986-1c47-0000-000000000000', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, NULL, NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (2, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (3, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (4, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (5, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (6, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (7, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (8, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (9, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (10, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (11, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (12, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (13, '2027-01-02 04:47:01.992918+00');
INSERT INTO countersign.migrations VALUES (14, '2027-01-02 04:47:01.992918+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:b26de42a-addb-4108-b053-ce3878e2b5de', '', '', 'the receiver answered 410, so its other events wait too', '{60}', true);


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2027-01-02 04:47:02.818087+00', NULL, 'de27bd48-1e08-4162-a13d-08318337f03c', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2027-01-02 04:47:02.858755+00', NULL, '1717cee6-a325-47d7-94fe-c67d75f8baa1', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2027-01-02 04:47:02.91831+00', NULL, 'cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2027-01-02 04:47:02.95878+00', NULL, '286014e8-188b-4576-96fd-ea8b6f806e0c', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 2, 1, '2027-01-02 04:47:03.076565+00', NULL, 'cb627991-91c7-47fc-89a3-581fc1b6fec3', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (29, 1, 1, '2027-01-02 04:47:03.093963+00', NULL, 'a27c253d-7962-4554-885f-3c9cfed1d1d3', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (30, 1, 1, '2027-01-02 04:47:03.112373+00', NULL, '509380cc-d49f-4099-9d30-cd05999df694', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (31, 2, 1, '2027-01-02 04:47:03.308883+00', NULL, 'eb3bfe41-0cab-48b2-8761-3979b346b085', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (37, 2, 1, '2027-01-02 04:47:03.431844+00', NULL, '591915c3-beb0-4dae-b4f3-31adbd5f8ccc', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (33, 3, 2, '2027-01-02 04:47:03.504235+00', NULL, 'a9841705-901e-41dd-a651-9818e61d8c0f', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (35, 4, 2, '2027-01-02 04:47:03.541422+00', NULL, 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (34, 3, 2, '2027-01-02 04:47:03.552916+00', NULL, 'faf7bed1-2eac-4227-8343-c66b1d49045e', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (46, 5, 2, '2027-01-02 04:47:03.61307+00', NULL, 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (53, 3, 2, '2027-01-02 04:47:03.708087+00', NULL, 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (56, 2, 2, '2027-01-02 04:47:03.708087+00', NULL, 'd82bb2f2-e399-459f-9f34-35700cbe30c2', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (59, 2, 2, '2027-01-02 04:47:03.750152+00', NULL, 'b26de42a-addb-4108-b053-ce3878e2b5de', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (61, 2, 2, '2027-01-02 04:47:03.783992+00', NULL, '1ce7ff20-0702-44aa-95f0-11372fc72c65', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (75, 13, 2, '2027-01-02 04:47:05.470504+00', NULL, 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (91, 2, 2, '2027-01-02 04:47:05.521531+00', NULL, '9b111328-464d-4e86-80e3-e02f193d138f', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (94, 2, 2, '2027-01-02 04:47:05.57738+00', NULL, '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (97, 2, 2, '2027-01-02 04:47:05.64612+00', NULL, '2583657e-dc17-486e-aae2-9b4c7d1cac6d', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (100, 2, 2, '2027-01-02 04:47:05.709946+00', NULL, '0aab4699-4a8e-431d-af78-57990f1613bb', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (103, 3, 2, '2027-01-02 04:47:05.770072+00', NULL, '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (108, 3, 2, '2027-01-02 04:47:06.054458+00', NULL, '75d22e83-73a0-4a48-be4f-da9a58d856fd', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (107, 3, 2, '2027-01-02 04:47:06.054458+00', NULL, 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (175, 2, 3, '2027-01-02 04:47:06.906857+00', NULL, 'd7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (115, 3, 2, '2027-01-02 04:47:06.276943+00', NULL, '7194e7d9-8ee6-4a71-acc9-8e95279a21e0', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (117, 6, 2, '2027-01-02 04:47:06.38552+00', NULL, 'f459bff1-3377-4da3-b062-31e6f4f22841', 1, 'rejected', NULL, NULL, 'made:ana
made:zed');
INSERT INTO countersign.request_states VALUES (126, 2, 2, '2027-01-02 04:47:06.449804+00', NULL, '1db559b3-2266-49d1-9e8e-a88606665830', 1, 'done', NULL, NULL, 'made:ben');
INSERT INTO countersign.request_states VALUES (130, 2, 2, '2027-01-02 04:47:06.449804+00', NULL, '342e4ab9-f0d1-473c-8995-d4bc44614593', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (135, 2, 2, '2027-01-02 04:47:06.57333+00', NULL, '24c3d290-e086-499b-82eb-7b8a288fb484', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (138, 5, 3, '2027-01-02 04:47:06.7843+00', NULL, 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 1, 'pending', 'refunds', NULL, 'claim:executor
is:payer
made:ana
seat:admin');
INSERT INTO countersign.request_states VALUES (140, 4, 3, '2027-01-02 04:47:06.93627+00', NULL, '9c3dd244-cc64-490d-a513-8ac139fcb99b', 1, 'done', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (166, 2, 3, '2027-01-02 04:47:06.834344+00', NULL, '6300b6c7-74d8-4b46-b3a6-c5046cb963a5', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (170, 2, 3, '2027-01-02 04:47:06.877288+00', NULL, '48636801-4f4c-4daa-b517-379999621bbc', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (139, 4, 3, '2027-01-02 04:47:06.877288+00', NULL, '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (178, 2, 3, '2027-01-02 04:47:06.93627+00', NULL, '3155f6dc-617c-4341-a7ae-bd4846766b91', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (196, 2, 4, '2027-01-02 04:47:07.346517+00', NULL, '6dbfb45c-6092-49a3-b77f-64516a71ea51', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (183, 3, 3, '2027-01-02 04:47:07.027837+00', NULL, 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', 1, 'approved', 'first grant', 'dev', 'claim:executor
is:dev
is:zed
made:ana
seat:cfo
seat:fund:arts
seat:manager
seat:trustee');
INSERT INTO countersign.request_states VALUES (187, 2, 3, '2027-01-02 04:47:07.169529+00', NULL, 'a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (190, 2, 4, '2027-01-02 04:47:07.244958+00', NULL, '81a3771f-4ee7-444a-aa23-acb28c6763b0', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (193, 2, 4, '2027-01-02 04:47:07.302908+00', NULL, '61f532d4-4097-435a-907a-f99e5b00a1c2', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (199, 2, 4, '2027-01-02 04:47:07.49691+00', NULL, 'beba148a-b8d5-479a-b32f-0ce0ea423028', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (202, 2, 5, '2027-01-02 04:47:07.615566+00', NULL, 'ca038416-1df6-49b4-9617-01ff61b8622a', 1, 'approved', 'wires', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (205, 1, 5, '2027-01-02 04:47:07.713108+00', NULL, 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (206, 2, 5, '2027-01-02 04:47:07.749854+00', NULL, '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (208, 3, 5, '2027-01-02 04:47:07.789921+00', NULL, '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2027-01-02 04:47:02.405668+00', 'de27bd48-1e08-4162-a13d-08318337f03c', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2027-01-02 04:47:02.844284+00', '1717cee6-a325-47d7-94fe-c67d75f8baa1', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2027-01-02 04:47:02.905967+00', 'cd97ff92-a3d0-4cb7-a7f8-4f7e90fddc51', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2027-01-02 04:47:02.949385+00', '286014e8-188b-4576-96fd-ea8b6f806e0c', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2027-01-02 04:47:03.057229+00', 'cb627991-91c7-47fc-89a3-581fc1b6fec3', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (29, '2027-01-02 04:47:03.093963+00', 'a27c253d-7962-4554-885f-3c9cfed1d1d3', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2027-01-02 04:47:03.112373+00', '509380cc-d49f-4099-9d30-cd05999df694', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2027-01-02 04:47:03.128877+00', 'eb3bfe41-0cab-48b2-8761-3979b346b085', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (33, '2027-01-02 04:47:03.319993+00', 'a9841705-901e-41dd-a651-9818e61d8c0f', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2027-01-02 04:47:03.331885+00', 'faf7bed1-2eac-4227-8343-c66b1d49045e', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (35, '2027-01-02 04:47:03.345193+00', 'fe77d9e2-3579-4dea-9d00-a40e8fddae47', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (37, '2027-01-02 04:47:03.417825+00', '591915c3-beb0-4dae-b4f3-31adbd5f8ccc', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (46, '2027-01-02 04:47:03.563296+00', 'bba63cbd-5a48-4e67-ab4f-67d914a8494d', 'dbacbb30-960f-207c-9148-61ba1d3e6e71', '277a0721-c6a7-3f28-b744-ee792bcaa01d', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (56, '2027-01-02 04:47:03.691466+00', 'd82bb2f2-e399-459f-9f34-35700cbe30c2', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (53, '2027-01-02 04:47:03.640834+00', 'a2e803c7-4dc6-4ee7-885d-f04c36ffc1db', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (59, '2027-01-02 04:47:03.728372+00', 'b26de42a-addb-4108-b053-ce3878e2b5de', 'dbacbb30-960f-207c-9148-61ba1d3e6e71', '277a0721-c6a7-3f28-b744-ee792bcaa01d', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (61, '2027-01-02 04:47:03.764085+00', '1ce7ff20-0702-44aa-95f0-11372fc72c65', 'dbacbb30-960f-207c-9148-61ba1d3e6e71', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (75, '2027-01-02 04:47:03.915307+00', 'e36f631a-3c49-4b77-988c-63f6c7f2cc63', 'dc09ce49-dd7a-a25f-c26c-a2c19c7c2195', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (91, '2027-01-02 04:47:05.494162+00', '9b111328-464d-4e86-80e3-e02f193d138f', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (94, '2027-01-02 04:47:05.545823+00', '3fddd1d3-b3c0-4bb4-8ee0-d6e8555e387d', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (97, '2027-01-02 04:47:05.611205+00', '2583657e-dc17-486e-aae2-9b4c7d1cac6d', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (100, '2027-01-02 04:47:05.676631+00', '0aab4699-4a8e-431d-af78-57990f1613bb', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'similar');
INSERT INTO countersign.request_terms VALUES (103, '2027-01-02 04:47:05.734749+00', '7b03f4e1-1c8e-4987-9711-0dd0dcfc58e7', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (107, '2027-01-02 04:47:05.849503+00', 'dca9149a-82bf-4a5a-b378-f8e3d564b8e6', 'dd49e8ac-8293-6434-1be5-2a761eedf0d9', '9d9d60ae-d649-6b54-4e4a-50e3432ccc0d', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (108, '2027-01-02 04:47:05.871808+00', '75d22e83-73a0-4a48-be4f-da9a58d856fd', '37df467b-cc1f-4044-2db6-74ba5dc15f5a', '09d558ae-2b64-eac1-751e-36c7dbbffc97', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (115, '2027-01-02 04:47:06.095699+00', '7194e7d9-8ee6-4a71-acc9-8e95279a21e0', 'afd95305-368e-6d8f-78f2-a5d4e14aea02', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (117, '2027-01-02 04:47:06.130508+00', 'f459bff1-3377-4da3-b062-31e6f4f22841', '41e98ce5-6dc7-e848-ec7a-faf629786e96', NULL, 1, 'ana', 'spend_money', 700.00, 'EUR', 'Quince Tools', NULL, NULL, 'june', NULL);
INSERT INTO countersign.request_terms VALUES (126, '2027-01-02 04:47:06.276943+00', '1db559b3-2266-49d1-9e8e-a88606665830', 'afd95305-368e-6d8f-78f2-a5d4e14aea02', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (130, '2027-01-02 04:47:06.427979+00', '342e4ab9-f0d1-473c-8995-d4bc44614593', 'afd95305-368e-6d8f-78f2-a5d4e14aea02', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (135, '2027-01-02 04:47:06.55663+00', '24c3d290-e086-499b-82eb-7b8a288fb484', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (138, '2027-01-02 04:47:06.58935+00', 'e8a81728-300b-4f57-b516-5a0bcd5e4933', 'ab18e36c-63b4-1ca5-3799-d81b04000aa5', NULL, 1, 'ana', 'refund', 11.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (139, '2027-01-02 04:47:06.608765+00', '1618d8a7-56fb-4cb2-b14a-14df8eb4b433', 'ab18e36c-63b4-1ca5-3799-d81b04000aa5', NULL, 1, 'ana', 'refund', 12.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (166, '2027-01-02 04:47:06.818388+00', '6300b6c7-74d8-4b46-b3a6-c5046cb963a5', NULL, NULL, 1, 'ben', 'countersign.match', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (170, '2027-01-02 04:47:06.862798+00', '48636801-4f4c-4daa-b517-379999621bbc', NULL, NULL, 1, 'ben', 'countersign.clear', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (175, '2027-01-02 04:47:06.894223+00', 'd7a2a81c-e88c-4ff4-ba3c-b7a96e91fa26', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (178, '2027-01-02 04:47:06.924693+00', '3155f6dc-617c-4341-a7ae-bd4846766b91', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (140, '2027-01-02 04:47:06.62926+00', '9c3dd244-cc64-490d-a513-8ac139fcb99b', NULL, NULL, 1, 'ana', 'refund', 13.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (183, '2027-01-02 04:47:06.981327+00', 'd2e6c00d-eb12-4dca-bb2f-b8a41e58f114', '080c449d-f24b-8006-ac3b-6c5a0c9d5512', NULL, 1, 'ana', 'make_grant', 100.00, 'GBP', 'The Choir', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (187, '2027-01-02 04:47:07.153213+00', 'a7bad226-a796-4dd6-8f1b-d8a3e1a39ad4', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (190, '2027-01-02 04:47:07.188571+00', '81a3771f-4ee7-444a-aa23-acb28c6763b0', '44c00438-b5d0-a719-d4e9-74dd67c70a4d', '7d8f262d-4651-05ca-78ad-bbb8099385be', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'new_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (193, '2027-01-02 04:47:07.262445+00', '61f532d4-4097-435a-907a-f99e5b00a1c2', '44c00438-b5d0-a719-d4e9-74dd67c70a4d', 'ae48dee1-e8bf-a46c-a520-da0d079361a8', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'old_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (196, '2027-01-02 04:47:07.321299+00', '6dbfb45c-6092-49a3-b77f-64516a71ea51', '89fc7d86-b28c-8fc0-37b0-69958a02817b', '2a836e78-8583-6263-2b1f-079e9e476baa', 1, 'ana', 'refund', 14.50, 'USD', 'Müller & Söhne USD', 'ach', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (199, '2027-01-02 04:47:07.483288+00', 'beba148a-b8d5-479a-b32f-0ce0ea423028', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (202, '2027-01-02 04:47:07.531843+00', 'ca038416-1df6-49b4-9617-01ff61b8622a', 'b9ba2a1b-53fb-f2fc-223e-ebbf2bb5552b', NULL, 1, 'ana', 'wire', 900.00, 'GBP', 'The Foundry', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (205, '2027-01-02 04:47:07.713108+00', 'ee36c36d-1f01-46a2-a385-7f38723bcb8e', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (206, '2027-01-02 04:47:07.730889+00', '46eaab0f-a64d-470c-80c3-3cd64f23f6cd', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (208, '2027-01-02 04:47:07.760969+00', '4657e049-9bcd-4e57-8e94-1f16ed6bef7d', '690d9969-d5e0-c9d1-600a-90a7974a89cb', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, '1cb70729c997da51029019fe47611c8bd81440a6e79530586c1ca5fd1ead1eb0', false, 'ben', false, 'ad74f8850e9d2c13', 18, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2027-01-02 16:47:03.94942+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, 'a1dff3caae5b91bbff3f24ed8365d1e78e4f8ccffcbc866076499f8a1b079563', 'a63f33008b4f745b');
INSERT INTO countersign.tokens VALUES (1, 'a2cccebe6cef757f9cdc7d25676d432622a45fd8f5b7efd699327200a4d95b08', 'ad74f8850e9d2c13');
INSERT INTO countersign.tokens VALUES (1, '7e96ba03d1abd5693d2023b8ef0e975c11419c5dc734565387164afe43b4548e', '1f16c5c4ecb0ec3a');
INSERT INTO countersign.tokens VALUES (1, '45f423c0efc4afde346875eeafe5abca7b510db3e53958befb32ca4898546c86', 'b7003729ca92e4e2');
INSERT INTO countersign.tokens VALUES (1, 'd643ec18f937a8f67202a14d3fa28572a4675874f9e079de32d5ac04f5ec551e', '2ca9e23f91f59cb0');
INSERT INTO countersign.tokens VALUES (1, 'cb7d442cfd170de2895b64fa6cfa6bbab98c13d4b1aa1c1591fec9c2df946c45', '18b69943daa12c90');
INSERT INTO countersign.tokens VALUES (1, '686d61a5c8de4f4c6a0226a72f7cd00bd9101dae3f7a1a00a284d57cc9fa7c84', '41da7fe76e97f366');
INSERT INTO countersign.tokens VALUES (1, '4480837149e3d63fd105c64e2ec5afcbdf4a1b719b6043a53368af64979b65ba', 'a926411f0e90944b');
INSERT INTO countersign.tokens VALUES (1, '68efd602e76d572b6b9b87a8c61ce010f725d297132c0ac88cb44dda76d73ccb', 'c557204f10eaf797');
INSERT INTO countersign.tokens VALUES (1, '6ca7c94f0db7087ea074c9c36dea18e31d2ddf16054342775adcf399edf1af61', 'a279a899136e0a98');
INSERT INTO countersign.tokens VALUES (1, 'fbcc3555f78703c6c14760fbf451bcef6c6aa0d5ab72bb31d5b44946670730bc', '8e033bb24efb34a0');
INSERT INTO countersign.tokens VALUES (1, 'dc3c8f665e9910eb9a2d16a9035d9012d126dfa78a66e9dfd8fcfab235ae7459', '21ec4bdc1e3c4a96');
INSERT INTO countersign.tokens VALUES (1, '9518f223f02d2e4d42ff7705ea176fbc45e8a006d810f10a6c5623a079bda718', '145935c763611cef');
INSERT INTO countersign.tokens VALUES (1, '1dd47b795f702a83557820a1d45f38723efa549e3d9e70cc4522e8c9fadde329', 'f97f8ee11afada4f');


--
-- Data for Name: upgrading; Type: TABLE DATA; Schema: countersign; Owner: -
--



--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.upload_chunks VALUES ('c088a508-0f55-4019-a88c-f93ceee92f2b', 1, 0, '\x255044462d312e370a2525454f46');


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.uploads VALUES ('c088a508-0f55-4019-a88c-f93ceee92f2b', 14, NULL, 1, 'ana', 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e', 'application/pdf');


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



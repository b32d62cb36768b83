--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

    FOR nth IN 1 .. coalesce(cardinality(attached_to), 0) LOOP
        UPDATE countersign.uploads SET expires_at = NULL WHERE ledger = the_ledger AND id = attached_uploads[nth];
        IF NOT FOUND THEN
            RAISE EXCEPTION 'an upload was swept or erased just as it was being attached';
        END IF;
        INSERT INTO countersign.attachments (ledger, request, upload, sha256)
        VALUES (the_ledger, attached_to[nth], attached_uploads[nth], attached_hashes[nth]);
    END LOOP;

    -- The content of an erased request's or entry's earlier events, refusals and comments gives way to a
    -- tombstone, which names the event that erased it.
    FOR nth IN 1 .. coalesce(cardinality(erased), 0) LOOP
        UPDATE countersign.contents SET content = format('{"erased":%s}', erased_by[nth])
        WHERE ledger = the_ledger AND position < erased_by[nth] AND position = ANY (ARRAY(
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream = 'request:' || erased[nth]
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'refusal:' || erased[nth] || ':' AND 'refusal:' || erased[nth] || ':~'
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'comment:' || erased[nth] || ':' AND 'comment:' || erased[nth] || ':~'
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream
                BETWEEN 'bank:' || erased[nth] || ':' AND 'bank:' || erased[nth] || ':~'));

        -- Its files go too, and so does every other upload of them that no request has.
        SELECT array_agg(sha256) INTO loose_hashes FROM countersign.attachments
        WHERE ledger = the_ledger AND request = erased[nth];
        CONTINUE WHEN loose_hashes IS NULL;
        DELETE FROM countersign.attachments WHERE ledger = the_ledger AND request = erased[nth];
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
        DELETE FROM countersign.marks
        WHERE ledger = the_ledger AND key = old_keys[nth] AND at = old_ats[nth] AND position = old_positions[nth];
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

INSERT INTO countersign.attachments VALUES ('80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', '64f0e5e6-d092-4fa8-aab6-df27e8fa18a4', 1, 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e');


--
-- Data for Name: contents; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"b141cb92199387e005356eef14e92300","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"50c380b7014f92e692bad09679762ba0","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"81bbfeee84ff3f790a6e11be3c1ad21b","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"91f6eaee359e5b19b7b50a70b8ec1795","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"5675d9f4b5aea97c1ad520cae9948ca4","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"432116552c27c286d07872a9256b1bcd","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"a0cd836faa9ee82289611886d025af55","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"cb26ec13fb12592b61ebbb1caf28d544","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"cfa74ced8550506b876ab6459ffdd126","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"6e36098864f5360438524a459e865ea4","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (25, 1, '{"salt":"ff521f1f019d720ccea896184bdbb4a2","reason":"lost"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"43d799a0700811dad877f0de797cdb7e","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (29, 1, '{"salt":"bce389293d1d19282543b286dfaa0529","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (30, 1, '{"salt":"ed935492ffe2a4b105e85570845208a4","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"88f2889776ad5ca23b3adc29a2f877ca","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (35, 1, '{"salt":"73f8308eeaf2558bdda6b2415c8716b7","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (37, 1, '{"salt":"42a7d3efda5a42b7e7fe9c1940f8c008","payload":{"backtest":{"compared_with":1,"events":37,"fewer":0,"gains":{"count":1,"items":[{"others":0,"principals":["dev"],"what":"a seat as cfo under \"travel\": a request for book_flight or book_hotel needs approval by cfo"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ana","ben","cho","dev","zed"],"what":"a seat as subject under \"travel\": a request for book_flight or book_hotel needs approval by subject"}]},"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2027-01-01T02:25:54.385450Z","id":"91c025fc-8ac0-41d4-b6c7-36cfaf1ab174","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n","diff":"--- in force\n+++ proposed\n@@ -47,7 +47,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"32f54f9afe76fbad7ed21f40c3ea915b","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"2b53445752bb073bdf3b1eda02061c0b","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (46, 1, '{"salt":"d0c9045fafe0a1ad3a707503e1276875","payee":"Großmann Ｓtahl","payee_salt":"c98a5066c684f27b0a31dca25fe4a15b","account":"20-00-00 5577","account_salt":"ff7bd23601509325b157f7b586d3c47a","reference":"INV-1","reference_salt":"4f4247209da23233f645e49695b25696","salts":["ccb4916f2d848fac4ad73ee364ce7c06"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"213bad33c00951560b8b36be7166773b","payee":"Großmann Ｓtahl","payee_salt":"c98a5066c684f27b0a31dca25fe4a15b","account":"20-00-00 5577","account_salt":"ff7bd23601509325b157f7b586d3c47a","reference":"INV-1","reference_salt":"4f4247209da23233f645e49695b25696","salts":["ccb4916f2d848fac4ad73ee364ce7c06"],"payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"4c4cbd32efa9495596eb3b33af413be1","reason":"ok"}');
INSERT INTO countersign.contents VALUES (50, 1, '{"salt":"b12e93b98de9adcbcf0a67f18624b5aa","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (51, 1, '{"salt":"c7c455df307d5b735514037dd0e22052","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"a242f8d17b59d11c0f66716dc8e70aea","payload":{}}');
INSERT INTO countersign.contents VALUES (56, 1, '{"salt":"8aa78424be080f2db38781c59b45c8bd","payload":{"request":"ddce19a3-3720-4cfd-a6f5-e8da25ddd963"}}');
INSERT INTO countersign.contents VALUES (53, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (54, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (55, 1, '{"erased":58}');
INSERT INTO countersign.contents VALUES (59, 1, '{"salt":"c6ba25651d6961cfac0a17f1566fe662","payee":"Großmann Ｓtahl","payee_salt":"c98a5066c684f27b0a31dca25fe4a15b","reference":"INV-1","reference_salt":"4f4247209da23233f645e49695b25696","salts":["ccb4916f2d848fac4ad73ee364ce7c06"]}');
INSERT INTO countersign.contents VALUES (61, 1, '{"salt":"aa62a07fbf070bf8b491946df7fbd705","payee":"Großmann Ｓtahl","payee_salt":"c98a5066c684f27b0a31dca25fe4a15b","account":"30-00-00 6688","account_salt":"0cd94c3ad17baa5ce6184e0e048f9c65"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"f605fe13f3f6730ca57ecd162a0c1a42","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (70, 1, '{"salt":"b0e0b95b1783c75b1a18ab8e4564894a","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"affb1674b06b7e7b76d43cd9935e14ea","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (73, 1, '{"salt":"ca11e3c12eebc34c02a567715017cc19","payee":"eva","payee_salt":"2cdc5b2cdeddd438794bc7e142829697"}');
INSERT INTO countersign.contents VALUES (75, 1, '{"salt":"c8f044244b38ca7dff0be5dc8ca4c2d9","payee":"Kobe Steelworks","payee_salt":"1162ed26004896ff4bc3d820a7a6f455"}');
INSERT INTO countersign.contents VALUES (82, 1, '{"salt":"79d22b64cfb236321907d5348fa83a4f","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"ffe3c3705b0026f753376ca62e75f3c1","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (88, 1, '{"salt":"e36e2696fde9ed24a9866689e779c967","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (90, 1, '{"salt":"7f2410c4c96cbe6088866c6f6123d3b3","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (91, 1, '{"salt":"ba96b7579c94f7c8aa9a52348ba1242e","pattern_keys":["make"],"pattern_salts":["6985d1eeafd3714a450233686920fc7d"],"similar":["make …"],"similar_salts":["99196dabed7fdc2b9038a61c65c95bdc"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (94, 1, '{"salt":"f0bc5a76203ef79713df28f057a8e6bf","pattern_keys":["git status"],"pattern_salts":["88e8f893be2786d51ffcb92fa29435f5"],"similar":["git status …"],"similar_salts":["38bea89674d52c0c37c7759bc3182092"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (97, 1, '{"salt":"978ac8124a80d021bf3a8dd28845576f","pattern_keys":["ls"],"pattern_salts":["587e8aad7ed21416ee3b8eceda123b17"],"similar":["ls …"],"similar_salts":["b77384f31012950aec1616efc7588d87"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"424de00dd776b69978bbe7f30733c17b","pattern_keys":["pytest"],"pattern_salts":["168cb1e9071c44c581f76079bc83868e"],"similar":["pytest …"],"similar_salts":["f7b10f69899d3875db4b9d37ff5dfa15"],"payload":{"command":"pytest"}}');
INSERT INTO countersign.contents VALUES (103, 1, '{"salt":"3365ad7f3a0f9491d153f07d5758f965","pattern_keys":["make"],"pattern_salts":["6985d1eeafd3714a450233686920fc7d"],"similar":["make …"],"similar_salts":["99196dabed7fdc2b9038a61c65c95bdc"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (205, 1, '{"salt":"c620cd4421fa37aeb60dc6660cebab42","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (206, 1, '{"salt":"aca8799d19118f093e1ec7bb04f1fd20","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"fa52fefee7b59dc4008410d1fb195e17","payee":"Brindlewick Paper Ltd","payee_salt":"00406e32b52342beed52cd42aefa9f90","account":"00-00-01 10000101","account_salt":"5ae9e67439ee95c4b8758154540bf4a8","reference":"BP-20417","reference_salt":"122e48baef6e29024f8d1fbf1de171e1","salts":["2a7c95d7e8a70f5c2649b516bdbb3bb6","5d14d3b3b4597b7f1d53ab63da10dd4d","201f17422fccbf6f7909ec39fee96d3c"],"payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (108, 1, '{"salt":"b6ffb0c6c6787a6d681d081ad6d8a986","payee":"Tarnmoor Energy plc","payee_salt":"c41e742714b4c4d94478438a67429660","account":"00-00-03 10000303","account_salt":"ac2b27d0d0a2670c60622558b7b350e7","reference":"TE-551902","reference_salt":"429280eb09fe17365704dfd40782c6d4","salts":["a69cf31de0e41f5245296667b1ee276f","eea526e1eb982f78fb5c91138f0a9196","2ba070717cc15857aa22f684005ddb5f"],"payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (115, 1, '{"salt":"f69e0cd18874a14d5e3faf0d2c96e7ce","payee":"Quince Tools Ltd","payee_salt":"ff91b201556cd67abe35c8830a1a53ec","salts":["a0124b5aa651d1ec91387d0d1b2f51cc","ff91b201556cd67abe35c8830a1a53ec","a0124b5aa651d1ec91387d0d1b2f51cc","b2868a607362f603d00550261992bd42","5ed7b86e452f0e34ef959da6582afa6f","eab9d9f26022dd9fd27c0a5e0706d8a4","046d3a30d7692d18d10c46b6bac79b66"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}');
INSERT INTO countersign.contents VALUES (117, 1, '{"salt":"39732225bc09520c9190afe6d1ab4170","payee":"Quince Tools","payee_salt":"a0124b5aa651d1ec91387d0d1b2f51cc","account":"04-00-04 1234","account_salt":"5ed7b86e452f0e34ef959da6582afa6f","salts":["eab9d9f26022dd9fd27c0a5e0706d8a4"]}');
INSERT INTO countersign.contents VALUES (119, 1, '{"salt":"01892888f95d950ecc217cf642cec7d8","payee":"Quince Tools","payee_salt":"a0124b5aa651d1ec91387d0d1b2f51cc","account":"GB00 BUKB 2020 1555 5555 55","account_salt":"783710429f30219ca1b2b1cf005f184e"}');
INSERT INTO countersign.contents VALUES (121, 1, '{"salt":"737ad760a2620c73a619c667a7a008e2","reason":"Which site?"}');
INSERT INTO countersign.contents VALUES (122, 1, '{"salt":"b561c8b2075b1e0a47084418d6a936aa","reason":"No order number"}');
INSERT INTO countersign.contents VALUES (124, 1, '{"salt":"2ef56b21df6670b4d4b9c68f635d37e8","reason":"Mine"}');
INSERT INTO countersign.contents VALUES (126, 1, '{"salt":"b1d6cbb6f89f88a398c44d92e5f3decf","payee":"Quince Tools Ltd","payee_salt":"ff91b201556cd67abe35c8830a1a53ec","salts":["a0124b5aa651d1ec91387d0d1b2f51cc","ff91b201556cd67abe35c8830a1a53ec","a0124b5aa651d1ec91387d0d1b2f51cc","b2868a607362f603d00550261992bd42","5ed7b86e452f0e34ef959da6582afa6f","eab9d9f26022dd9fd27c0a5e0706d8a4","046d3a30d7692d18d10c46b6bac79b66"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true,"replaces":"0923a273-9f13-4f3e-a8ad-b0b1398b4503","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":false}}}');
INSERT INTO countersign.contents VALUES (130, 1, '{"salt":"789c38a6bd71b2a7705d58ffd7f60669","payee":"Quince Tools Ltd","payee_salt":"ff91b201556cd67abe35c8830a1a53ec","salts":["a0124b5aa651d1ec91387d0d1b2f51cc","ff91b201556cd67abe35c8830a1a53ec","a0124b5aa651d1ec91387d0d1b2f51cc","b2868a607362f603d00550261992bd42","08b6155a7b0e05edef6aa65ed2f42965","d56be2dada07db8d76a5ed84f823539e","046d3a30d7692d18d10c46b6bac79b66"],"payload":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 5678"],"address":"Leeds","blocked":false,"replaces":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff","was":{"name":"Quince Tools Ltd","aliases":["QT"],"accounts":["04-00-04 1234"],"address":"Leeds","blocked":true}}}');
INSERT INTO countersign.contents VALUES (135, 1, '{"salt":"ac12805ad79746533d925f33aa7b3bf2","payload":{"backtest":{"compared_with":2,"events":135,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account main: 11111111 of Us, in GBP, by csv files"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"refunds\": a request for refund"},{"others":0,"principals":["ana","ben","bot","cho","dev","payer","zed"],"what":"passing with no approval under \"refunds\": a request for refund"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":22,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n","diff":"--- in force\n+++ proposed\n@@ -71,3 +71,12 @@\n per       = \"account\"\n approvals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\n fallback  = { role = \"cfo\", after = \"3d\" }\n+[[rules]]\n+name = ''refunds''\n+action = ''refund''\n+decision = ''allow''\n+release_again = ''approve''\n+[accounts.main]\n+currency = ''GBP''\n+holder = ''Us''\n+account = ''11111111''\n","replaces":2}}');
INSERT INTO countersign.contents VALUES (138, 1, '{"salt":"71a51aca2658c6115f25ba0870e46428","payee":"A Customer","payee_salt":"e2a5297edfb4ac360fdb72daff8eb808"}');
INSERT INTO countersign.contents VALUES (139, 1, '{"salt":"d86ef2f38acdbc15734109afd43a6d68","payee":"A Customer","payee_salt":"e2a5297edfb4ac360fdb72daff8eb808"}');
INSERT INTO countersign.contents VALUES (178, 1, '{"salt":"de7564aef2b5b49126810555cc911616","payload":{"request":"1e7fd864-6e6e-4e4a-9ae5-240af434d21c"}}');
INSERT INTO countersign.contents VALUES (140, 1, '{"erased":180}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"4804c4412247c81ca4809dd9a26652f2","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (149, 1, '{"salt":"d1dfc511d5cf37f41e83a4fd1c603c80","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (150, 1, '{"salt":"8d3680a07566d3975f8ed93188e34fa5","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (151, 1, '{"salt":"757aebeee52b4464328b2aaa36929bd9","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (152, 1, '{"salt":"d32d98529d830af590e07d51e6d2ea3d","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (153, 1, '{"salt":"524b85f9a363ea6ef1d40e21a1c59828","payload":{"format":"","line":0,"text":"Paid out"}}');
INSERT INTO countersign.contents VALUES (166, 1, '{"salt":"a456e5fd82188e4d499bd83a80ff8938","payload":{"booking":{"amount":"13.13","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","nth":0,"side":"debit"},"entry":"20270106-c61f-4155-106a-dc99bc409d70","requests":[{"amount":"13.00 GBP","id":"1e7fd864-6e6e-4e4a-9ae5-240af434d21c"}]}}');
INSERT INTO countersign.contents VALUES (170, 1, '{"salt":"da78753f50b91637b568cc6dddddb514","payload":{"findings":[{"booking":{"amount":"99.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","nth":0,"side":"debit"},"id":"20270107-7b4f-b559-6df6-47f64255a4e0"}],"strike":[{"booking":{"amount":"12.00","book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","nth":0,"side":"debit"},"id":"20270101-2dfe-4856-bf98-ce03bf8940ba"}]},"reason":"the bank''s error"}');
INSERT INTO countersign.contents VALUES (175, 1, '{"salt":"fa59d50af83ad314a2fe6be1a9d64d86","payload":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}');
INSERT INTO countersign.contents VALUES (155, 1, '{"erased":177}');
INSERT INTO countersign.contents VALUES (154, 1, '{"erased":181}');
INSERT INTO countersign.contents VALUES (183, 1, '{"salt":"295fe1a3e8de2d8b943c4501ee49da8e","payee":"The Choir","payee_salt":"0a86fc85681d8af057ed1f0ccd3797bf","account":"5555","account_salt":"7681120c76017f0d86e329e604dd35c9","salts":["f9510253899cf9c351bf7f010d46cb56"]}');
INSERT INTO countersign.contents VALUES (187, 1, '{"salt":"af0621f70ac43f1a82942e906f7f51a7","payload":{"backtest":{"compared_with":3,"events":187,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["payer"],"what":"paying from the account ach: 021000021 12345678 of Us, in USD, by nacha files"},{"others":0,"principals":["payer"],"what":"paying from the account new_sepa: DE89370400440532013000 of Us, in EUR, by pain.001.001.09 files"},{"others":0,"principals":["payer"],"what":"paying from the account old_sepa: NL91ABNA0417164300 of Us, in EUR, by pain.001.001.03 files"}]},"losses":{"count":0,"items":[]},"more":0,"other":0,"requests":[],"shifts":[],"tested":26,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n","diff":"--- in force\n+++ proposed\n@@ -80,3 +80,18 @@\n currency = ''GBP''\n holder = ''Us''\n account = ''11111111''\n+[accounts.new_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''DE89370400440532013000''\n+format = ''pain.001.001.09''\n+[accounts.old_sepa]\n+currency = ''EUR''\n+holder = ''Us''\n+account = ''NL91ABNA0417164300''\n+format = ''pain.001.001.03''\n+[accounts.ach]\n+currency = ''USD''\n+holder = ''Us''\n+account = ''021000021 12345678''\n+format = ''nacha''\n","replaces":3}}');
INSERT INTO countersign.contents VALUES (190, 1, '{"salt":"6856d6831803f0e4e13210b9320cc7b0","payee":"Müller & Söhne EUR","payee_salt":"5b9e3df3066502cd04dade720a62cc9c","account":"FR1420041010050500013M02606","account_salt":"f2b66dd405b636d2be6d2feb1e8c7b6e","reference":"new_sepa","reference_salt":"b6e5a1b00a74e220cda8ff19226ca6f1","salts":["ca2efcccaa8b3b7226acf32053fee8c6","94cd108f47e47a961a7e77dce977b586"]}');
INSERT INTO countersign.contents VALUES (193, 1, '{"salt":"4cb1c301688407643dfcb73d91dfa1d3","payee":"Müller & Söhne EUR","payee_salt":"5b9e3df3066502cd04dade720a62cc9c","account":"FR1420041010050500013M02606","account_salt":"f2b66dd405b636d2be6d2feb1e8c7b6e","reference":"old_sepa","reference_salt":"648bc35ab51ac1c8472192f0c6ba349c","salts":["ca2efcccaa8b3b7226acf32053fee8c6","45ac1f5a221ec2177e1fbcbb8e3db9c1"]}');
INSERT INTO countersign.contents VALUES (196, 1, '{"salt":"4de6eab21b0884a9543aad924644d35a","payee":"Müller & Söhne USD","payee_salt":"a7629b2bc99662aeb6e9ead57382d06e","account":"011000015 87654321","account_salt":"3513f734551429128a3f906ce9e4ea0b","reference":"ach","reference_salt":"83034c04d64e5b6aba8cfd0078db7baf","salts":["f6643a3b16506ee76a30a9c64decb1c0","8c1389a02ecaacfc39fa8ca8e4a8a290"]}');
INSERT INTO countersign.contents VALUES (199, 1, '{"salt":"c5ed15f3739a4c566d3b5a7bf46b86b7","payload":{"backtest":{"compared_with":4,"events":199,"fewer":0,"gains":{"count":3,"items":[{"others":0,"principals":["ben"],"what":"signing with the key SHA256:Q5E4XADlHi2g6JGe4E1YLR1pmqMvN3+wAMOwRXLkX+U"},{"others":0,"principals":["ben","cho"],"what":"a seat as manager under \"wires\": a request for wire needs signed approval by manager"},{"others":0,"principals":["payer"],"what":"the claim as executor under \"wires\": a request for wire"}]},"losses":{"count":1,"items":[{"others":0,"principals":["ben","cho"],"what":"changing the ledger with no signature"}]},"more":0,"other":0,"requests":[],"shifts":[],"tested":29,"unscreened":0,"voided":{"count":0,"requests":[],"totals":{}},"warnings":["The rule \"office supplies\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"routine payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"large payment\" lets payments pass with no signed vote, so whoever runs the server could make any number of them.","The rule \"first grant\" names the role \"fund:{fund}\", and no person who can vote holds one that its requests could make of that; give each holder the role with their label''s value in place of the braces."]},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKw3WY66ZLktWMksMw3o+qBRv7B6vXJ8vTCZ0EG9KKD2 root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\nzed   = { kind = \"person\", roles = [\"clerk\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[rates.GBP]\nEUR = \"0.87\"\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n\n[[rules]]\nname      = \"first grant\"\naction    = \"make_grant\"\nflagged   = [\"new_payee\"]\ncurrency  = \"GBP\"\nbelow     = \"1000\"\nwindow    = \"36500d\"\nper       = \"account\"\napprovals = [{ role = \"fund:{fund}\" }, { role = [\"manager\", \"trustee\"] }]\nfallback  = { role = \"cfo\", after = \"3d\" }\n[[rules]]\nname = ''refunds''\naction = ''refund''\ndecision = ''allow''\nrelease_again = ''approve''\n[accounts.main]\ncurrency = ''GBP''\nholder = ''Us''\naccount = ''11111111''\n[accounts.new_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''DE89370400440532013000''\nformat = ''pain.001.001.09''\n[accounts.old_sepa]\ncurrency = ''EUR''\nholder = ''Us''\naccount = ''NL91ABNA0417164300''\nformat = ''pain.001.001.03''\n[accounts.ach]\ncurrency = ''USD''\nholder = ''Us''\naccount = ''021000021 12345678''\nformat = ''nacha''\n[[rules]]\nname = ''wires''\naction = ''wire''\napprovals = [{ role = ''manager'' }]\nsigned = true\n","diff":"--- in force\n+++ proposed\n@@ -1,6 +1,6 @@\n [principals]\n ana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\n-ben   = { kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n+ben   = { keys = [\"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKw3WY66ZLktWMksMw3o+qBRv7B6vXJ8vTCZ0EG9KKD2 root@vm\"], kind = \"person\", roles = [\"manager\", \"admin\"], deputy = \"zed\" }\n cho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\n dev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\n eva   = { kind = \"person\", roles = [\"auditor\"] }\n@@ -95,3 +95,8 @@\n holder = ''Us''\n account = ''021000021 12345678''\n format = ''nacha''\n+[[rules]]\n+name = ''wires''\n+action = ''wire''\n+approvals = [{ role = ''manager'' }]\n+signed = true\n","replaces":4}}');
INSERT INTO countersign.contents VALUES (202, 1, '{"salt":"425ed5c08878378a81419f011d6ff0a8","payee":"The Foundry","payee_salt":"f770da4c2ab71fd070e3681d53c22bff","salts":["bb8638ab64bbdc1295dfa9623d65a5b9"],"attachments":[{"name":"invoice.pdf","media_type":"application/pdf","size":14,"sha256":"d5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e"}]}');
INSERT INTO countersign.contents VALUES (208, 1, '{"salt":"6963aeccf1ac6af3f9b9df84bc7b51d4","payee":"ACME Ltd","payee_salt":"05208c45023b3a131b5f449e62998934","salts":["2d9fd9348e465a4d0a96b1821b7c8728"]}');


--
-- Data for Name: cosigned; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.cosigned VALUES ('2027-01-01 02:20:00+00', 211, 1, 'countersign/main/3930d5c8e5274ee6b4485ee60e07d053
211
Oam34Ene3tCUi9dRnGMaf7JvgvloabTl8N2vuCPCGvY=

— countersign/main/3930d5c8e5274ee6b4485ee60e07d053 mZc1EmImWNUGP8Frq3Tc6bXh4gLp9w6muIjl9vcXAZDu5X3bYXC8rjXugW6q7BFkok46avZ+4Wex5T9cBMGFHGqVsAY=
— countersign/witness/08553d12fa6dc54b 0WJUHAAAAABrNw63kLWgALOFdwzuGAK/4n0oO6FO7uueoQbyACc2kypX30oVoS/j5R0VupKRDOVQp2zHI8M8yhGH0J/x2PZfMkm6DQ==
');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":2,"rules":2,"position":0,"stream":"ledger","version":1,"at":"2027-01-01T02:25:52.923346Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/3930d5c8e5274ee6b4485ee60e07d053","verifier_key":"countersign/main/3930d5c8e5274ee6b4485ee60e07d053+98b0cb0c+AXP3uIKo+w9j7AZGB3zjbCf3R4hGYn44HDVFUCDoIde9","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}},"credentials":{"15e72b0ae0d97c00":"cho","37eb280d490272c6":"ana","3f3c15eece436c5f":"bot","4579668a9e66837e":"zed","51b2ae78dec41bb2":"eva","71c283af2ad72f1e":"payer","77eabadbd0d971c3":"dev","8f787ada35b0260f":"ben"}},"content":"a6f34cf2d3cb1844120e64c97476b2da2556a601d6f9085553d325317fcf0395"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:7470238c-09c9-4d9f-9b69-53ecc32d781c', '{"format":2,"rules":2,"position":1,"stream":"request:7470238c-09c9-4d9f-9b69-53ecc32d781c","version":1,"at":"2027-01-01T02:25:53.548327Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"b4ad539fbe8a7c3fc172e5e88b155578b41732f9ead12c49e3ca19ed26ca012f","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"229ddd7a3fcac1687ac424a3ab477787ba46dee5eaebe43c875496ccab763f07"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:7470238c-09c9-4d9f-9b69-53ecc32d781c', '{"format":2,"rules":2,"position":2,"stream":"request:7470238c-09c9-4d9f-9b69-53ecc32d781c","version":2,"at":"2027-01-01T02:25:53.571865Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"b4ad539fbe8a7c3fc172e5e88b155578b41732f9ead12c49e3ca19ed26ca012f","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":2,"rules":2,"position":3,"stream":"ledger","version":2,"at":"2027-01-01T02:25:53.591257Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/3930d5c8e5274ee6b4485ee60e07d053+98b0cb0c+AXP3uIKo+w9j7AZGB3zjbCf3R4hGYn44HDVFUCDoIde9","verifier_key":"countersign/main/3930d5c8e5274ee6b4485ee60e07d053+99973512+AWtxm5IK5woNlL2vKnq0LjUsaAKs2bbsVG1/48ZycuwN","signature":"mLDLDBnj97AaYEhWg4F/iFUkhwd+yz4vYRIQy4Nz9fIpG9qn3Umh667KUERrKXskyGalc/qoK2no/D5GUhOpSAuSVgA="},"content":"5ceb6f2e77f49deb9445122d0a64b5225497ae4ac815d6c952ed8a6f8983fda0"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":2,"rules":2,"position":4,"stream":"ledger","version":3,"at":"2027-01-01T02:25:53.610557Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"b275ae3d25b41349a3fb6c2de8b907e168100ca4e76c00204c460c48b123862c"}},"content":"d5a8004055d61130a9c4445c89e8bd4aaf23df846ff050679f11cdc50135300f"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:7470238c-09c9-4d9f-9b69-53ecc32d781c', '{"format":2,"rules":2,"position":5,"stream":"request:7470238c-09c9-4d9f-9b69-53ecc32d781c","version":3,"at":"2027-01-01T02:25:53.626746Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":2,"rules":2,"position":6,"stream":"ledger","version":4,"at":"2027-01-01T02:25:53.642568Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"66aeb38828ec90838be37b4bc24e9e8ec68e16d0be198feaad2e7ec3a538064f"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:7470238c-09c9-4d9f-9b69-53ecc32d781c', '{"format":2,"rules":2,"position":7,"stream":"request:7470238c-09c9-4d9f-9b69-53ecc32d781c","version":4,"at":"2027-01-01T02:25:53.862634Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"f08c8b0255807ac3e56c2e825ea0375140f6b2cf60d957ff7851ff2e1911751a","idempotency":{"key":"call-0","fingerprint":"90c4953fede7e3f4747ff11b22f3e105"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', '{"format":2,"rules":2,"position":8,"stream":"request:f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8","version":1,"at":"2027-01-01T02:25:53.879521Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"e129691e47cd4f079a81b2de30c08637073f49e0a0e6a455b6a119d4f56df9f4","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"e9ab603e36928f80d442c28f96c509751ca4b19c7a5ca53905aea5114f8310b9","idempotency":{"key":"call-1","fingerprint":"a80ca57eab5f14fb6032d64e30438c65"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', '{"format":2,"rules":2,"position":9,"stream":"request:f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8","version":2,"at":"2027-01-01T02:25:53.892976Z","actor":"cho","credential":"15e72b0ae0d97c00","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e129691e47cd4f079a81b2de30c08637073f49e0a0e6a455b6a119d4f56df9f4","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"608bd7abb2aa25cba0b7381922254bd2"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":2,"rules":2,"position":10,"stream":"ledger","version":5,"at":"2027-01-01T02:25:53.892976Z","actor":null,"type":"unfrozen","data":{"request":"f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":2,"rules":2,"position":11,"stream":"ledger","version":6,"at":"2027-01-01T02:25:53.921571Z","actor":"ben","credential":"8f787ada35b0260f","type":"frozen","data":{},"content":"96e56ff139796b542e0abb95f4068ed5360f5425eed0a595c462c5bfd72d1b08","idempotency":{"key":"call-3","fingerprint":"0d5fc12a0d31a291d1d356f36049ae35"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":2,"rules":2,"position":12,"stream":"ledger","version":7,"at":"2027-01-01T02:25:53.929236Z","actor":"ben","credential":"8f787ada35b0260f","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"b9601b525df2153044f9920defe7e023"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', '{"format":2,"rules":2,"position":13,"stream":"request:3925a2fa-236f-4cb7-9c40-2e6b7d61ce59","version":1,"at":"2027-01-01T02:25:53.946773Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"2a64632b0815d0b4116f55941dcaf4c5144b19d2a3ba08d1db281de65b67e5d4","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"8b9b252a63d599718474f68267949b58bc149088a81135cf2ac8776a0600083d","idempotency":{"key":"call-5","fingerprint":"dd492498a9660938cd07638246c41524"}}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', '{"format":2,"rules":2,"position":14,"stream":"request:3925a2fa-236f-4cb7-9c40-2e6b7d61ce59","version":2,"at":"2027-01-01T02:25:53.959736Z","actor":"cho","credential":"15e72b0ae0d97c00","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"2a64632b0815d0b4116f55941dcaf4c5144b19d2a3ba08d1db281de65b67e5d4","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"40b0cd4054a6fb0f726d5dc19035006a"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":2,"rules":2,"position":15,"stream":"ledger","version":8,"at":"2027-01-01T02:25:53.959736Z","actor":null,"type":"reinstated","data":{"request":"3925a2fa-236f-4cb7-9c40-2e6b7d61ce59","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":2,"rules":2,"position":16,"stream":"ledger","version":9,"at":"2027-01-01T02:25:53.982440Z","actor":"ben","credential":"8f787ada35b0260f","type":"token_revoked","data":{"credential":"77eabadbd0d971c3"},"idempotency":{"key":"call-7","fingerprint":"4c7635351fc19b3f47ddb52e20073dbf"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:2c188e21-837f-486f-8a26-59fa78d44408', '{"format":2,"rules":2,"position":17,"stream":"request:2c188e21-837f-486f-8a26-59fa78d44408","version":1,"at":"2027-01-01T02:25:54.002863Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"51575452e06ce5f75263438fb1c223eea94c2d2dc5fdf786ceae534f75da2450","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"855045ac8996e44ce189666cfdc3f706ef44f8c82667ce4a7f3b636605f6b981","idempotency":{"key":"call-8","fingerprint":"ea8fe6a52d4a7a242b00d62c9cb05724"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:2c188e21-837f-486f-8a26-59fa78d44408', '{"format":2,"rules":2,"position":18,"stream":"request:2c188e21-837f-486f-8a26-59fa78d44408","version":2,"at":"2027-01-01T02:25:54.016437Z","actor":"cho","credential":"15e72b0ae0d97c00","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"51575452e06ce5f75263438fb1c223eea94c2d2dc5fdf786ceae534f75da2450","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"0cf463c94cabdb1199083e4e726bc829"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":2,"rules":2,"position":19,"stream":"ledger","version":10,"at":"2027-01-01T02:25:54.016437Z","actor":null,"type":"enrolment_granted","data":{"request":"2c188e21-837f-486f-8a26-59fa78d44408","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":2,"rules":2,"position":20,"stream":"ledger","version":11,"at":"2027-01-01T02:25:54.022394Z","actor":"ben","credential":"8f787ada35b0260f","type":"enrolment_collected","data":{"request":"2c188e21-837f-486f-8a26-59fa78d44408","credential":"cb84de4c4255c825"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":2,"rules":2,"position":21,"stream":"ledger","version":12,"at":"2027-01-01T02:25:54.034002Z","actor":"dev","credential":"cb84de4c4255c825","type":"token_rotated","data":{"credential":"991076ee1b3544b2"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":2,"rules":2,"position":22,"stream":"ledger","version":13,"at":"2027-01-01T02:25:54.041941Z","actor":"ben","credential":"8f787ada35b0260f","type":"invited","data":{"principal":"dev","credential":"98f9bcb4f1f3f688"}}', NULL);
INSERT INTO countersign.events VALUES (23, 14, 1, 'ledger', '{"format":2,"rules":2,"position":23,"stream":"ledger","version":14,"at":"2027-01-01T02:25:54.046521Z","actor":"cho","credential":"15e72b0ae0d97c00","type":"invited","data":{"principal":"dev","credential":"db1aa83c4db2cbc6"}}', NULL);
INSERT INTO countersign.events VALUES (24, 15, 1, 'ledger', '{"format":2,"rules":2,"position":24,"stream":"ledger","version":15,"at":"2027-01-01T02:25:54.060321Z","actor":"dev","credential":"98f9bcb4f1f3f688","type":"joined","data":{"other_half":"db1aa83c4db2cbc6","credential":"61a4afb725d2491b"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:25448607-cfae-43fa-a8c4-41716ec128dc', '{"format":2,"rules":2,"position":26,"stream":"request:25448607-cfae-43fa-a8c4-41716ec128dc","version":1,"at":"2027-01-01T02:25:54.096657Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"b2ec0d5f8b23244e3e7f3cab064b7b7bb581fed7ef868bf96744264859ca9d95","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"157597fae17d22f0076e75fa982808c3b631f758693e11b5166eb83fb564f36b","idempotency":{"key":"call-10","fingerprint":"69a795e9e28db5bb73a6fe637a754069"}}', NULL);
INSERT INTO countersign.events VALUES (27, 2, 1, 'request:25448607-cfae-43fa-a8c4-41716ec128dc', '{"format":2,"rules":2,"position":27,"stream":"request:25448607-cfae-43fa-a8c4-41716ec128dc","version":2,"at":"2027-01-01T02:25:54.120459Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"b2ec0d5f8b23244e3e7f3cab064b7b7bb581fed7ef868bf96744264859ca9d95","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"78a99478238cb7313d282a21e9b7d29e"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (28, 17, 1, 'ledger', '{"format":2,"rules":2,"position":28,"stream":"ledger","version":17,"at":"2027-01-01T02:25:54.120459Z","actor":null,"type":"unfrozen","data":{"request":"25448607-cfae-43fa-a8c4-41716ec128dc"}}', NULL);
INSERT INTO countersign.events VALUES (29, 1, 1, 'request:f0fe16c5-b857-40a3-a849-8520ed0ee572', '{"format":2,"rules":2,"position":29,"stream":"request:f0fe16c5-b857-40a3-a849-8520ed0ee572","version":1,"at":"2027-01-01T02:25:54.140140Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","labels":{"cost_centre":"gifts"},"alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"ad9d9c1eb994b66ee77992169533ce2414550428b21225d7757652d425affd10","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["unregistered"]}},"state":"rejected","content":"1045bd052c1d48582bf142d44c754da1c61671abd4e290d2227630e58ec63040","idempotency":{"key":"call-12","fingerprint":"781c15cae29822885318e2b45dc07d34"}}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:b495c45b-ae68-4d4e-ae12-528daed9e184', '{"format":2,"rules":2,"position":30,"stream":"request:b495c45b-ae68-4d4e-ae12-528daed9e184","version":1,"at":"2027-01-01T02:25:54.158769Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","labels":{"cost_centre":"it"},"alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"82cfc2eef87848174f7d7822f7e1d5a6c750e3366aebfbf5deea5e0c3831ce9f","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105","currency":"GBP"},{"window":{"span":"36500d","per":"payee"},"total":"105","currency":"GBP"}],"flags":["rejected_before","unregistered"],"rejected_before":"f0fe16c5-b857-40a3-a849-8520ed0ee572"}},"state":"approved","content":"86ae84da5f429bd1a4f5be0f05dbcbccf548a11bd55ca32aa88b5fb480ddc71b","idempotency":{"key":"call-13","fingerprint":"704fe24303e8773f71648223d2f5efa1"}}', NULL);
INSERT INTO countersign.events VALUES (25, 16, 1, 'ledger', '{"format":2,"rules":2,"position":25,"stream":"ledger","version":16,"at":"2027-01-01T02:25:54.079045Z","actor":null,"type":"recovered","data":{"credentials":{"b91635602e2c0d8a":"cho"},"signature":"mZc1EuJeHfKwFbs8qDlap/MHRCco9lOwbEADVDEIflGtEMhd2Pls/QsTZnAMX0cF9JBRQTAYlACiPBVAzKEyJerRwwc="},"content":"1bbf94be3c4f1474dea19cb6898c34ee1d3f402f2912317a0aa81ab1c2bb4330"}', NULL);
INSERT INTO countersign.events VALUES (40, 2, 1, 'request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', '{"format":2,"rules":2,"position":40,"stream":"request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174","version":2,"at":"2027-01-01T02:25:54.533542Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:fdbd0534-80e3-483c-b4d9-12288cdcd5a6', '{"format":2,"rules":2,"position":31,"stream":"request:fdbd0534-80e3-483c-b4d9-12288cdcd5a6","version":1,"at":"2027-01-01T02:25:54.178890Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"5a14a28a1d003c9ca107519d56ab7b71d45bf7b5e56c9534e5fe409b016f69e8","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"594902b79fc8327aa4b621c2bbe53be9"}}', '\x0813f32b8d2d12d928885cec9e4c43c969a105321e89d9f51cea862da7b00dd1');
INSERT INTO countersign.events VALUES (32, 2, 1, 'request:fdbd0534-80e3-483c-b4d9-12288cdcd5a6', '{"format":2,"rules":2,"position":32,"stream":"request:fdbd0534-80e3-483c-b4d9-12288cdcd5a6","version":2,"at":"2027-01-01T02:25:54.363108Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (33, 1, 1, 'request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', '{"format":2,"rules":2,"position":33,"stream":"request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174","version":1,"at":"2027-01-01T02:25:54.385450Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"cc731b56c7fa498e8b0c5219392e1696b1c147ce495e5f96cb9eb0f40c9303a1","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"6baeda60759ac1581bdb52285c7cc490"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:a1de1b99-049f-4bf6-8f16-1081928903fb', '{"format":2,"rules":2,"position":34,"stream":"request:a1de1b99-049f-4bf6-8f16-1081928903fb","version":1,"at":"2027-01-01T02:25:54.398591Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"f2eeab8344c68fcb90611f596e2c2255abb7e77bbf3aa951ad112bf7301d96a2","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"33c823c8798c40ecef2e4ca839ab012728b12c0840c2e45c69f5fe5f58133f7a","idempotency":{"key":"call-16","fingerprint":"344b160e8e48b31af4394487a0804370"}}', NULL);
INSERT INTO countersign.events VALUES (35, 1, 1, 'request:b0a65976-8219-4ecd-999d-36283c7627bd', '{"format":2,"rules":2,"position":35,"stream":"request:b0a65976-8219-4ecd-999d-36283c7627bd","version":1,"at":"2027-01-01T02:25:54.410750Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"40dd0803a23b36ad225b3b2ffc3ca88007846ec5ca78dd8e1b3e02b85bb7b6de","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"d9019438df6ce170676d2fd01063e602cbcc8b94730f5c03f6c3f03c25323414","idempotency":{"key":"call-17","fingerprint":"775b432856a09f7fecaf093db8907d7c"}}', NULL);
INSERT INTO countersign.events VALUES (36, 2, 1, 'request:b0a65976-8219-4ecd-999d-36283c7627bd', '{"format":2,"rules":2,"position":36,"stream":"request:b0a65976-8219-4ecd-999d-36283c7627bd","version":2,"at":"2027-01-01T02:25:54.425097Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"40dd0803a23b36ad225b3b2ffc3ca88007846ec5ca78dd8e1b3e02b85bb7b6de","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"d273a412ce3e03b8c8ccf8579725a181"}}', NULL);
INSERT INTO countersign.events VALUES (37, 1, 1, 'request:317bdcbd-aa42-442d-836d-48f8f0d4be65', '{"format":2,"rules":2,"position":37,"stream":"request:317bdcbd-aa42-442d-836d-48f8f0d4be65","version":1,"at":"2027-01-01T02:25:54.479092Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}},"digest":"f28e525f0131a153330083bab89acafeaafb1ad4c5413ac45e96ac3c4794d398","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"5a67e88f02e5a12f0b1f0222bf64432dc4e3cf5bace67422c4597bac3ed8ebf3","idempotency":{"key":"call-19","fingerprint":"bba6a6eba2190a8ca3bf81230f072c53"}}', NULL);
INSERT INTO countersign.events VALUES (38, 2, 1, 'request:317bdcbd-aa42-442d-836d-48f8f0d4be65', '{"format":2,"rules":2,"position":38,"stream":"request:317bdcbd-aa42-442d-836d-48f8f0d4be65","version":2,"at":"2027-01-01T02:25:54.494984Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"f28e525f0131a153330083bab89acafeaafb1ad4c5413ac45e96ac3c4794d398","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"bd114d252200b5d8a3e7faeff6ef896c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (39, 18, 1, 'ledger', '{"format":2,"rules":2,"position":39,"stream":"ledger","version":18,"at":"2027-01-01T02:25:54.494984Z","actor":null,"type":"controls_changed","data":{"request":"317bdcbd-aa42-442d-836d-48f8f0d4be65","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}}],"rates":{"GBP":{"EUR":"0.87"}}}}}', NULL);
INSERT INTO countersign.events VALUES (41, 3, 1, 'request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', '{"format":2,"rules":2,"position":41,"stream":"request:91c025fc-8ac0-41d4-b6c7-36cfaf1ab174","version":3,"at":"2027-01-01T02:25:54.567145Z","actor":"dev","credential":"61a4afb725d2491b","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"7a9a1510e428d85d6d36cbaa2f97e2106ce04acc3e6318a53d8172c25f7579f3","idempotency":{"key":"call-21","fingerprint":"008fe04891472c58048a5f81510fae99"}}', NULL);
INSERT INTO countersign.events VALUES (42, 2, 1, 'request:a1de1b99-049f-4bf6-8f16-1081928903fb', '{"format":2,"rules":2,"position":42,"stream":"request:a1de1b99-049f-4bf6-8f16-1081928903fb","version":2,"at":"2027-01-01T02:25:54.589346Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"f2eeab8344c68fcb90611f596e2c2255abb7e77bbf3aa951ad112bf7301d96a2","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"69d14c8c0541a76b44deaede56ed11c1"}}', NULL);
INSERT INTO countersign.events VALUES (43, 3, 1, 'request:b0a65976-8219-4ecd-999d-36283c7627bd', '{"format":2,"rules":2,"position":43,"stream":"request:b0a65976-8219-4ecd-999d-36283c7627bd","version":3,"at":"2027-01-01T02:25:54.603257Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":2},"type":"claimed","data":{"attempt":"3f8816f7-5311-44af-99de-a54f11394aef","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135","currency":"GBP"}],"flags":["unregistered"]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"0b83ff75f2bc7d84854ae02559fb235a"}}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'record:109', '{"format":2,"rules":2,"position":109,"stream":"record:109","version":1,"at":"2027-01-01T02:25:56.913245Z","actor":"ana","credential":"37eb280d490272c6","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"81fd8871ca0c1661efe1cc3dbcb9b27683e2d33f20c63b6964a3adf520063a37","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"a9afcb56df09da3d66ab3caa041d2729"}}', NULL);
INSERT INTO countersign.events VALUES (146, 3, 1, 'request:5a8ae951-a264-4b34-9f68-b71c10c9c33a', '{"format":2,"rules":2,"position":146,"stream":"request:5a8ae951-a264-4b34-9f68-b71c10c9c33a","version":3,"at":"2027-01-01T02:25:57.744271Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":2},"type":"returned","data":{"attempt":"5449e170-e4e8-44ee-80d3-1dee4e0e9479","code":"R02"},"state":"retryable","idempotency":{"key":"call-79","fingerprint":"a4d20f6bb63218f1a3741894d2c27292"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (147, 4, 1, 'request:5a8ae951-a264-4b34-9f68-b71c10c9c33a', '{"format":2,"rules":2,"position":147,"stream":"request:5a8ae951-a264-4b34-9f68-b71c10c9c33a","version":4,"at":"2027-01-01T02:25:57.744271Z","actor":null,"type":"sent_back","data":{"routing":{"controls":3,"rule":"refunds","verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (148, 1, 1, 'refusal:5a8ae951-a264-4b34-9f68-b71c10c9c33a:148', '{"format":2,"rules":2,"position":148,"stream":"refusal:5a8ae951-a264-4b34-9f68-b71c10c9c33a:148","version":1,"at":"2027-01-01T02:25:57.763223Z","actor":"payer","credential":"71c283af2ad72f1e","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"5a8ae951-a264-4b34-9f68-b71c10c9c33a","expected":{"read":4},"step":{"return":{"attempt":"5449e170-e4e8-44ee-80d3-1dee4e0e9479","code":"R02"}}}},"transition":{"request_id":"5a8ae951-a264-4b34-9f68-b71c10c9c33a","from":"pending","to":"failed"}}}', NULL);
INSERT INTO countersign.events VALUES (149, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149', '{"format":2,"rules":2,"position":149,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:149","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"3b1807366bcc701a0b6b6a27e2229020029f857c9de49ac761458d95ad431748"}', NULL);
INSERT INTO countersign.events VALUES (150, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:150', '{"format":2,"rules":2,"position":150,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:150","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"45bbfe7f7755a9d1a78b46bf7e157b70fb34dfbcf4e3196f020f6faa52a2e3d2"}', NULL);
INSERT INTO countersign.events VALUES (151, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:151', '{"format":2,"rules":2,"position":151,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:151","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"c6c50bf7be0ad74fa29935674d12ab6914080f7dd0d40aff4310680255ef013b"}', NULL);
INSERT INTO countersign.events VALUES (152, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:152', '{"format":2,"rules":2,"position":152,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:152","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"3d8ebcb8f1fd2c0fe2edc217519d4911b48d74f8f64576e6db6a15835ee083ad"}', NULL);
INSERT INTO countersign.events VALUES (153, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153', '{"format":2,"rules":2,"position":153,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:153","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-05","side":"debit","amount":"1.50","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"9df3d5f6003725d27913800a3f6c7c7797b34e02101edb57eedc096a94fc26c9"}', NULL);
INSERT INTO countersign.events VALUES (154, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:154', '{"format":2,"rules":2,"position":154,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:154","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"58e54bdbecfc257d915876c244a9de57153c6aa7cc99f74b591e47b246429b6f"}', NULL);
INSERT INTO countersign.events VALUES (155, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:155', '{"format":2,"rules":2,"position":155,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:155","version":1,"at":"2027-01-01T02:25:57.775153Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_booked","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-07","side":"debit","amount":"99.00","nth":0},"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"},"content":"36edbd459e13252f1bf3e3e5b297d9e36bb5e5f3f73c2a576d0e00c4e6dfd84a"}', NULL);
INSERT INTO countersign.events VALUES (44, 4, 1, 'request:b0a65976-8219-4ecd-999d-36283c7627bd', '{"format":2,"rules":2,"position":44,"stream":"request:b0a65976-8219-4ecd-999d-36283c7627bd","version":4,"at":"2027-01-01T02:25:54.626139Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":3},"type":"failed","data":{"attempt":"3f8816f7-5311-44af-99de-a54f11394aef","outcome":"terminal","code":"bank_down"},"state":"failed","content":"5c41fcb1211a791ef9d789557bb8536b3a8a799b03cd8fbb94fcfa50cb660bc1","idempotency":{"key":"call-24","fingerprint":"687b8c6115cbeb0a9f7fb54a151ad611"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:a1de1b99-049f-4bf6-8f16-1081928903fb', '{"format":2,"rules":2,"position":45,"stream":"request:a1de1b99-049f-4bf6-8f16-1081928903fb","version":3,"at":"2027-01-01T02:25:54.641751Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"c3867bcda50dcf1e33f075621eda19dd"}}', NULL);
INSERT INTO countersign.events VALUES (46, 1, 1, 'request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '{"format":2,"rules":2,"position":46,"stream":"request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94","version":1,"at":"2027-01-01T02:25:54.652664Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"738fa0cde0b8ab08e859338c14c1f0d0","account":"f48ae92084f0b84eeb3d4c1051f8c281","reference":"74d429070d0ff807ab56048d56d741b2","row":"cc0239deccf91fad4c240e97f15768e1","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"feb8a6bf087563c12436de7c0ee37ad3"}},"digest":"56ffc78238447a980b160bbf6a484d442096a25b81415dbf5153b1aa011d85a4","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"415ef9d6cf75d6a02a24f2a1bd5a206ea0d377eaadefa8060ec8af6961511fd8","idempotency":{"key":"call-26","fingerprint":"175fb39ca9020674df1d32c9ac384351"}}', NULL);
INSERT INTO countersign.events VALUES (47, 2, 1, 'request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '{"format":2,"rules":2,"position":47,"stream":"request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94","version":2,"at":"2027-01-01T02:25:54.670564Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"738fa0cde0b8ab08e859338c14c1f0d0","account":"f48ae92084f0b84eeb3d4c1051f8c281","reference":"74d429070d0ff807ab56048d56d741b2","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may","alike":{"reference":"feb8a6bf087563c12436de7c0ee37ad3"}},"digest":"770a86d8b26646b1d34677e00f2a61de88dbaa258611d1140624b47210fbba39","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"90c58e774f3dfbeccfb6c64d3c0f24993d55c298d51674bf5d80bebcf193a33f","idempotency":{"key":"call-27","fingerprint":"f7d807c870470b3a885758fc198e136e"}}', NULL);
INSERT INTO countersign.events VALUES (48, 3, 1, 'request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '{"format":2,"rules":2,"position":48,"stream":"request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94","version":3,"at":"2027-01-01T02:25:54.690450Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"770a86d8b26646b1d34677e00f2a61de88dbaa258611d1140624b47210fbba39","reasoned":true},"state":"approved","content":"a49bbc112c99c78cfa5eef8c1b6a4705170b1c7343d827fe8ecef9a9453d9d0c","idempotency":{"key":"call-28","fingerprint":"09e8e8ee0296fcb59ffd823140643518"}}', NULL);
INSERT INTO countersign.events VALUES (49, 4, 1, 'request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '{"format":2,"rules":2,"position":49,"stream":"request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94","version":4,"at":"2027-01-01T02:25:54.727058Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":3},"type":"claimed","data":{"attempt":"6f239ba7-ef05-43af-8f48-5f5519b2e1ec","digest":"770a86d8b26646b1d34677e00f2a61de88dbaa258611d1140624b47210fbba39","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"f0cd421ab807c4521810d42dee41d941"}}', NULL);
INSERT INTO countersign.events VALUES (50, 5, 1, 'request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '{"format":2,"rules":2,"position":50,"stream":"request:1a1c5bba-87ec-411d-89f6-2b9525d6ee94","version":5,"at":"2027-01-01T02:25:54.743340Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":4},"type":"completed","data":{"attempt":"6f239ba7-ef05-43af-8f48-5f5519b2e1ec"},"state":"done","content":"0cb64eaa849b0861bcfb56493fb53780e5a334c42fcb78c0fd02b14a85d1e445","idempotency":{"key":"call-30","fingerprint":"4ee74230c8388162f2497990e19373cc"}}', NULL);
INSERT INTO countersign.events VALUES (51, 1, 1, 'record:51', '{"format":2,"rules":2,"position":51,"stream":"record:51","version":1,"at":"2027-01-01T02:25:54.756241Z","actor":"ben","credential":"8f787ada35b0260f","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"678daa1d94cd33a34b1bfd368e8cd8bc45e6d4501525ee8ce42b4ff35355e2b5","idempotency":{"key":"call-31","fingerprint":"f3b6961bea0822b735125a0fd1ba3aad"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'record:52', '{"format":2,"rules":2,"position":52,"stream":"record:52","version":1,"at":"2027-01-01T02:25:54.763664Z","actor":"ana","credential":"37eb280d490272c6","type":"recorded","data":{"profile":{"kind":"list","name":"books"}},"content":"f016ce5ca7112745208ac9265fdb45753349ca4906d69f4ef10952c375fcc76f","idempotency":{"key":"call-32","fingerprint":"f678592e691dc675d60e2b73b4325d99"}}', NULL);
INSERT INTO countersign.events VALUES (53, 1, 1, 'request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963', '{"format":2,"rules":2,"position":53,"stream":"request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963","version":1,"at":"2027-01-01T02:25:54.773666Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"738fa0cde0b8ab08e859338c14c1f0d0","reference":"74d429070d0ff807ab56048d56d741b2","alike":{"reference":"feb8a6bf087563c12436de7c0ee37ad3"}},"digest":"e2ddeb29b6467fda94caf5ff065a0c0b2d266797479c24588c44bbde71626210","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000","currency":"GBP"}],"warnings":[{"kind":"duplicate","request_id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94"}],"flags":["unregistered"]}},"state":"pending","content":"b4910547e9289b7552328c0057d4c773aed21e2053bdd5520edff883a7c6d076","idempotency":{"key":"call-33","fingerprint":"c33200537f680962fd7a396f8df3089a"}}', NULL);
INSERT INTO countersign.events VALUES (54, 1, 1, 'refusal:ddce19a3-3720-4cfd-a6f5-e8da25ddd963:54', '{"format":2,"rules":2,"position":54,"stream":"refusal:ddce19a3-3720-4cfd-a6f5-e8da25ddd963:54","version":1,"at":"2027-01-01T02:25:54.787846Z","actor":"ana","credential":"37eb280d490272c6","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"ddce19a3-3720-4cfd-a6f5-e8da25ddd963","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"379085be1db05e4413f786fa1e9afccab16a83524b966247337d3da305c94ca1"}', NULL);
INSERT INTO countersign.events VALUES (55, 2, 1, 'request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963', '{"format":2,"rules":2,"position":55,"stream":"request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963","version":2,"at":"2027-01-01T02:25:54.800599Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"dde1c9ac652b2a1ea83ad34846baf9974adb8d24fef68305ad2a31f9ca40050f","idempotency":{"key":"call-34","fingerprint":"ea9729aacad5801846e8750cadbbf1f1"}}', NULL);
INSERT INTO countersign.events VALUES (56, 1, 1, 'request:5c25296f-96bb-40f1-984e-d205927af909', '{"format":2,"rules":2,"position":56,"stream":"request:5c25296f-96bb-40f1-984e-d205927af909","version":1,"at":"2027-01-01T02:25:54.827400Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"ddce19a3-3720-4cfd-a6f5-e8da25ddd963"}}},"digest":"a8d4f7d770933b7535afbbcab9d243a7ee59a1f9c27f4c86f8d76fcaa85f672b","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"e3a9ccf003dfd0ded26cf3abe529e7d3804afff4ff3a617f95dba42d87da8b59","idempotency":{"key":"call-35","fingerprint":"75d2ed25de876bb0af3313fe85ba944e"}}', NULL);
INSERT INTO countersign.events VALUES (57, 2, 1, 'request:5c25296f-96bb-40f1-984e-d205927af909', '{"format":2,"rules":2,"position":57,"stream":"request:5c25296f-96bb-40f1-984e-d205927af909","version":2,"at":"2027-01-01T02:25:54.840698Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"a8d4f7d770933b7535afbbcab9d243a7ee59a1f9c27f4c86f8d76fcaa85f672b","reasoned":false},"state":"done","idempotency":{"key":"call-36","fingerprint":"6c030f5277e77bb7176da558cbde23f2"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (58, 3, 1, 'request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963', '{"format":2,"rules":2,"position":58,"stream":"request:ddce19a3-3720-4cfd-a6f5-e8da25ddd963","version":3,"at":"2027-01-01T02:25:54.840698Z","actor":null,"type":"erased","data":{"request":"5c25296f-96bb-40f1-984e-d205927af909"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'request:83269c4b-c442-4ee4-99b7-db9507b93da2', '{"format":2,"rules":2,"position":59,"stream":"request:83269c4b-c442-4ee4-99b7-db9507b93da2","version":1,"at":"2027-01-01T02:25:54.862644Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"738fa0cde0b8ab08e859338c14c1f0d0","reference":"74d429070d0ff807ab56048d56d741b2","follows":"ddce19a3-3720-4cfd-a6f5-e8da25ddd963","alike":{"reference":"feb8a6bf087563c12436de7c0ee37ad3"}},"digest":"aa61032cd93ff3cd8ff03ce5cc25a2c47d6312dbf29e76500e81118e89b05d96","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001","currency":"GBP"}],"warnings":[{"kind":"amount_changed","request_id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94"}],"flags":["rejected_before","unregistered"],"rejected_before":"ddce19a3-3720-4cfd-a6f5-e8da25ddd963"}},"state":"pending","content":"016cc03578f64a1f70b0abc5ad179f36f6f894c89d65f32e59c755b30e0bbf0b","idempotency":{"key":"call-37","fingerprint":"8b6477af398f52950b727b9bcf12cf30"}}', NULL);
INSERT INTO countersign.events VALUES (60, 2, 1, 'request:83269c4b-c442-4ee4-99b7-db9507b93da2', '{"format":2,"rules":2,"position":60,"stream":"request:83269c4b-c442-4ee4-99b7-db9507b93da2","version":2,"at":"2027-01-01T02:25:54.882801Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-38","fingerprint":"3f6a784ddfb7425b753d7b30262de9b9"}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'request:5395e706-f0df-454b-b409-43a2b4701bd7', '{"format":2,"rules":2,"position":61,"stream":"request:5395e706-f0df-454b-b409-43a2b4701bd7","version":1,"at":"2027-01-01T02:25:54.897807Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"738fa0cde0b8ab08e859338c14c1f0d0","account":"a1ce4a09ddbd8432214296ebfc165a4b"},"digest":"ca34adb1debba233b51f3137d528b8fb36f538e70732504630512427051096cd","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94"}],"flags":["unregistered"]}},"state":"pending","content":"c6dab0de07925032d4385dff286fe91ad9bcf9cc0059e33a084f7c8bbccbc930","idempotency":{"key":"call-39","fingerprint":"8c93f7860a064cd8e16092f3a7c14c3a"}}', NULL);
INSERT INTO countersign.events VALUES (62, 2, 1, 'request:5395e706-f0df-454b-b409-43a2b4701bd7', '{"format":2,"rules":2,"position":62,"stream":"request:5395e706-f0df-454b-b409-43a2b4701bd7","version":2,"at":"2027-01-01T02:25:54.918351Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-40","fingerprint":"f804398e778c464e73ac5e55eb3232a8"}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:63', '{"format":2,"rules":2,"position":63,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:63","version":1,"at":"2027-01-01T02:25:54.932612Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', '\x870f7662fa1bc6a85811ab1e28b1775ac9c3c8de08d69689f1f2341ce6f9d0e9c8f4f61e3a02cd93089939f434b287652642a0866f5f31a297cdadd014e12a58');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:64', '{"format":2,"rules":2,"position":64,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:64","version":1,"at":"2027-01-01T02:25:54.937741Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:65', '{"format":2,"rules":2,"position":65,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:65","version":1,"at":"2027-01-01T02:25:54.949988Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:66', '{"format":2,"rules":2,"position":66,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:66","version":1,"at":"2027-01-01T02:25:54.958535Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:67', '{"format":2,"rules":2,"position":67,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:67","version":1,"at":"2027-01-01T02:25:54.967691Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"049e0b01520c562c462ace4ed863788cad8955f5e8940ddfbbb7557137bb396f"}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:68', '{"format":2,"rules":2,"position":68,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:68","version":1,"at":"2027-01-01T02:25:54.978236Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"claim":{"attempt":"94bdce3d-fde5-4da6-84af-7637e5a12308","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:69', '{"format":2,"rules":2,"position":69,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:69","version":1,"at":"2027-01-01T02:25:54.990981Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"complete":{"attempt":"6f239ba7-ef05-43af-8f48-5f5519b2e1ec"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:70', '{"format":2,"rules":2,"position":70,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:70","version":1,"at":"2027-01-01T02:25:54.998784Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"fail":{"attempt":"6f239ba7-ef05-43af-8f48-5f5519b2e1ec","outcome":"unknown","code":"bank_down"}}}}},"content":"04e267b2646fb7139c5777b73e80582d56819c2f17e969c7b4ad3f1cec7c76c3"}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:71', '{"format":2,"rules":2,"position":71,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:71","version":1,"at":"2027-01-01T02:25:55.013398Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"b40d93fc98373e1e2e51a4f5a7c603d86156acb08c19fa5d27ecba51c33bf79b"}', NULL);
INSERT INTO countersign.events VALUES (72, 1, 1, 'refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:72', '{"format":2,"rules":2,"position":72,"stream":"refusal:1a1c5bba-87ec-411d-89f6-2b9525d6ee94:72","version":1,"at":"2027-01-01T02:25:55.027278Z","actor":"cho","credential":"b91635602e2c0d8a","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"1a1c5bba-87ec-411d-89f6-2b9525d6ee94","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (73, 1, 1, 'refusal:ledger:73', '{"format":2,"rules":2,"position":73,"stream":"refusal:ledger:73","version":1,"at":"2027-01-01T02:25:55.034229Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"9e499d21-3326-42f0-b258-9a4d002f5f29","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"b02302464642ffd799724f61670b297d"}}}},"content":"7ad9a39285ffd0d176fc5cbed9ed5e63b90f9484826fb7af5c64819269902b12"}', NULL);
INSERT INTO countersign.events VALUES (74, 1, 1, 'refusal:ledger:74', '{"format":2,"rules":2,"position":74,"stream":"refusal:ledger:74","version":1,"at":"2027-01-01T02:25:55.049894Z","actor":"eva","credential":"51b2ae78dec41bb2","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (75, 1, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":75,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":1,"at":"2027-01-01T02:25:55.059158Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"638107b2fbdff29d26ec16ffdfd9c829"},"digest":"0d188eeddebf95b4d3308d52e0ddc09c8b308d03752f89db7000201d63dd2e3f","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","flags":["new_payee","unregistered"]}},"state":"pending","content":"faa4da20059cfab3d941cbb758e46683ced342075b7355e49d35dc8a4db137b3","idempotency":{"key":"call-41","fingerprint":"5c35cc9d6be9c9528d41b46d6e8f8181"}}', NULL);
INSERT INTO countersign.events VALUES (76, 2, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":76,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":2,"at":"2027-01-01T02:25:55.162017Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"0d188eeddebf95b4d3308d52e0ddc09c8b308d03752f89db7000201d63dd2e3f","reasoned":false},"state":"pending","idempotency":{"key":"web:40765f5b-128f-47fc-885e-d88e05674ec5.1","fingerprint":"88469e5ef9fb1b3591fd7b16012993aa"}}', NULL);
INSERT INTO countersign.events VALUES (77, 1, 1, 'record:77', '{"format":2,"rules":2,"position":77,"stream":"record:77","version":1,"at":"2027-01-01T02:25:55.199089Z","actor":"ben","sign_in":"link","type":"recorded","data":{"key":{"key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIN/Ccabq1FLTQzEozJZglYBtJAPOiKx5vzY6rDktcEMV"}}}', NULL);
INSERT INTO countersign.events VALUES (78, 3, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":78,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":3,"at":"2027-01-01T02:25:55.212122Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"0d188eeddebf95b4d3308d52e0ddc09c8b308d03752f89db7000201d63dd2e3f","reasoned":false},"state":"pending","idempotency":{"key":"call-42","fingerprint":"56a8c19d925730eecf1b07fe3a999241"}}', NULL);
INSERT INTO countersign.events VALUES (79, 4, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":79,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":4,"at":"2027-01-01T02:25:55.221181Z","actor":"dev","credential":"61a4afb725d2491b","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"0d188eeddebf95b4d3308d52e0ddc09c8b308d03752f89db7000201d63dd2e3f","reasoned":false},"state":"approved","idempotency":{"key":"call-43","fingerprint":"e7b478a289e021178867ede3a5389774"}}', NULL);
INSERT INTO countersign.events VALUES (80, 5, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":80,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":5,"at":"2027-01-01T02:25:55.242888Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":4},"type":"claimed","data":{"attempt":"dd908ed1-766f-4b2b-90ba-5eec4927e224","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-44","fingerprint":"502fb558caffdf6210c59bbb70af1659"}}', NULL);
INSERT INTO countersign.events VALUES (81, 6, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":81,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":6,"at":"2027-01-01T02:25:56.391195Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (82, 7, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":82,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":7,"at":"2027-01-01T02:25:56.416425Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"9de283454c232ec8b6410b1827d44664a3c6314c6e85c7dc74148fb1f9df53ec","idempotency":{"key":"call-45","fingerprint":"a0415c8f6451bab97a92d2e4eae03ec8"}}', NULL);
INSERT INTO countersign.events VALUES (83, 8, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":83,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":8,"at":"2027-01-01T02:25:56.432490Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":7},"type":"claimed","data":{"attempt":"72c23850-dd18-46e1-9a18-ee8c296efee2","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-46","fingerprint":"62df36ebe829f3f3e5168e2119b4c4ed"}}', NULL);
INSERT INTO countersign.events VALUES (84, 1, 1, 'refusal:40765f5b-128f-47fc-885e-d88e05674ec5:84', '{"format":2,"rules":2,"position":84,"stream":"refusal:40765f5b-128f-47fc-885e-d88e05674ec5:84","version":1,"at":"2027-01-01T02:25:56.451231Z","actor":"payer","credential":"71c283af2ad72f1e","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"40765f5b-128f-47fc-885e-d88e05674ec5","expected":{"read":8},"step":{"complete":{"attempt":"dd908ed1-766f-4b2b-90ba-5eec4927e224"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (85, 9, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":85,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":9,"at":"2027-01-01T02:25:56.468108Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":8},"type":"failed","data":{"attempt":"72c23850-dd18-46e1-9a18-ee8c296efee2","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"135c41f7671a8603e6237c4e14de11f791e408d3b055a698c7d6aad904563ec7","idempotency":{"key":"call-47","fingerprint":"666dab97187a4fb41d4841d04be8eefd"}}', NULL);
INSERT INTO countersign.events VALUES (86, 10, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":86,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":10,"at":"2027-01-01T02:25:56.477450Z","actor":null,"type":"doubted","data":{"report":84},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (87, 1, 1, 'refusal:40765f5b-128f-47fc-885e-d88e05674ec5:87', '{"format":2,"rules":2,"position":87,"stream":"refusal:40765f5b-128f-47fc-885e-d88e05674ec5:87","version":1,"at":"2027-01-01T02:25:56.477450Z","actor":"payer","credential":"71c283af2ad72f1e","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"40765f5b-128f-47fc-885e-d88e05674ec5","expected":{"read":9},"step":{"claim":{"attempt":"dd6c2bc9-6eb9-4790-9ee0-1b17144122a6","digest":null,"lease":"10m"}}}},"transition":{"request_id":"40765f5b-128f-47fc-885e-d88e05674ec5","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (88, 11, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":88,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":11,"at":"2027-01-01T02:25:56.499632Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"3b90421a6243db7007913a8188a15a0ced5f7c20a37b1658fe71b84705cd514d","idempotency":{"key":"call-48","fingerprint":"eb13cf15681c3a2e80140e7254aa84ad"}}', NULL);
INSERT INTO countersign.events VALUES (89, 12, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":89,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":12,"at":"2027-01-01T02:25:56.517535Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":11},"type":"claimed","data":{"attempt":"291e4e32-1e41-4e48-9d3a-86116d6b6621","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-49","fingerprint":"737a51f1279838e8dd82e2959368abca"}}', NULL);
INSERT INTO countersign.events VALUES (90, 13, 1, 'request:40765f5b-128f-47fc-885e-d88e05674ec5', '{"format":2,"rules":2,"position":90,"stream":"request:40765f5b-128f-47fc-885e-d88e05674ec5","version":13,"at":"2027-01-01T02:25:56.532495Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":12},"type":"failed","data":{"attempt":"291e4e32-1e41-4e48-9d3a-86116d6b6621","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"5aeb64d138a56a062bb25c4f6bd5f421e351cec130a21f0da5f4bd98ab9addf4","idempotency":{"key":"call-50","fingerprint":"cb419cde9e500d8529e417409cc8cbd4"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'request:8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', '{"format":2,"rules":2,"position":91,"stream":"request:8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c","version":1,"at":"2027-01-01T02:25:56.547232Z","actor":"bot","credential":"3f3c15eece436c5f","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["340089692254112490c4241a693de2a8"],"call":{"controls":2,"parts":[{"of":"commands","similar":"d616bd5014b5ed60fb508d22c27de020"}]}},"owner":"ana","digest":"19fe5a2b699b8667b5cd3ffa5161beda73be9e085703823eb7c652aed95cfca5","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"b57fcd00efa90abd19ff47532e5481a765748538de2835d7532c88496880ed59","idempotency":{"key":"call-51","fingerprint":"a170ea363427255f1b7a001d9eeeb0c0"}}', NULL);
INSERT INTO countersign.events VALUES (92, 2, 1, 'request:8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', '{"format":2,"rules":2,"position":92,"stream":"request:8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c","version":2,"at":"2027-01-01T02:25:56.563193Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"19fe5a2b699b8667b5cd3ffa5161beda73be9e085703823eb7c652aed95cfca5","reasoned":false},"state":"approved","idempotency":{"key":"call-52","fingerprint":"c6156a99be4ed4a6613b9680883cdcf1"}}', NULL);
INSERT INTO countersign.events VALUES (93, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:93', '{"format":2,"rules":2,"position":93,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:93","version":1,"at":"2027-01-01T02:25:56.571758Z","actor":"ana","credential":"37eb280d490272c6","type":"granted","data":{"cover":{"session":{"request":"8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c"}},"keys":["b59264bfdfe718cc2b80feccbb299e0b"]},"idempotency":{"key":"grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3","fingerprint":"5b675835c980cf9117d9bcf09f73c628"}}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'request:aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', '{"format":2,"rules":2,"position":94,"stream":"request:aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3","version":1,"at":"2027-01-01T02:25:56.582953Z","actor":"bot","credential":"3f3c15eece436c5f","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["f8c32e1798ea4c17da17051103ea8d03"],"call":{"controls":2,"parts":[{"of":"commands","similar":"caa6631bbb2d97b6f09b03582b6d957b"}]}},"owner":"ana","digest":"eae039f2d0c46c23746cc0e77f91277bb0e591eeb0eda0ae4fba21486bc8fb77","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"a5fa6c55b4b6a4903d2665da9f84eb15a5aa34855c247d07fae2515fa7405afc","idempotency":{"key":"call-53","fingerprint":"f86731306ea9f3add7e21bdcd72bcc58"}}', NULL);
INSERT INTO countersign.events VALUES (95, 2, 1, 'request:aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', '{"format":2,"rules":2,"position":95,"stream":"request:aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3","version":2,"at":"2027-01-01T02:25:56.599469Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"eae039f2d0c46c23746cc0e77f91277bb0e591eeb0eda0ae4fba21486bc8fb77","reasoned":false},"state":"approved","idempotency":{"key":"call-54","fingerprint":"60d86257e2116aa0fd96a8a4889825e1"}}', '\x8fda4d8b9621704e59c1c3615ae50f69951f9893dc31af8715b84d971db1cd36');
INSERT INTO countersign.events VALUES (96, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:96', '{"format":2,"rules":2,"position":96,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:96","version":1,"at":"2027-01-01T02:25:56.607866Z","actor":"ana","credential":"37eb280d490272c6","type":"granted","data":{"cover":{"always":{"request":"aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3"}},"keys":["6fbe68ecd18b41c678a3aeee669ee3bc"]},"idempotency":{"key":"grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3","fingerprint":"9cdd3029e46b45384b699cced3ca2aa9"}}', NULL);
INSERT INTO countersign.events VALUES (97, 1, 1, 'request:7771f6d1-2d42-466c-9bc3-86173093f0e7', '{"format":2,"rules":2,"position":97,"stream":"request:7771f6d1-2d42-466c-9bc3-86173093f0e7","version":1,"at":"2027-01-01T02:25:56.624090Z","actor":"bot","credential":"3f3c15eece436c5f","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["c5db609c1176969ff48c3f7fabceff22"],"call":{"controls":2,"parts":[{"of":"commands","similar":"04511c34900a98360ee0c07c8af5cbf7"}]}},"owner":"ana","digest":"b0f22e0266936818d866a5368cdae1caa14c747b0248c1b3e3da9768324e86dd","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"7061c225c69c94c2dcc0cbce2d5d6a2f848366a5bcdecd895f68d0a238c06edf","idempotency":{"key":"call-55","fingerprint":"7639c6d19f886eb69e45104d5f2485c2"}}', NULL);
INSERT INTO countersign.events VALUES (98, 2, 1, 'request:7771f6d1-2d42-466c-9bc3-86173093f0e7', '{"format":2,"rules":2,"position":98,"stream":"request:7771f6d1-2d42-466c-9bc3-86173093f0e7","version":2,"at":"2027-01-01T02:25:56.645083Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"b0f22e0266936818d866a5368cdae1caa14c747b0248c1b3e3da9768324e86dd","reasoned":false},"state":"approved","idempotency":{"key":"call-56","fingerprint":"e28772255b7fd92f7f5c5817437d257d"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:99', '{"format":2,"rules":2,"position":99,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:99","version":1,"at":"2027-01-01T02:25:56.650845Z","actor":"ana","credential":"37eb280d490272c6","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7","fingerprint":"8b3ed362f3e7b55ef903eef7d8802a95"}}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:4cb3348a-b140-4f69-b9c9-d845a8ddc66b', '{"format":2,"rules":2,"position":100,"stream":"request:4cb3348a-b140-4f69-b9c9-d845a8ddc66b","version":1,"at":"2027-01-01T02:25:56.671884Z","actor":"bot","credential":"3f3c15eece436c5f","type":"submitted","data":{"terms":{"action":"run_command","session":"similar","patterns":["23c752dc8067e511d8db003534cb2c6d"],"call":{"controls":2,"parts":[{"of":"commands","similar":"9f21ce3d53d403f63b934dd373bda1f1"}]}},"owner":"ana","digest":"1b42042ab4a9fdc46b395365724a284a452760ef9dd168449975ca43bed19064","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"2c2fd7ec93183e78c49dd363dca9791b7220ed206f5f3df5d8ae996c474a141b","idempotency":{"key":"call-57","fingerprint":"4c72470cdb5184bae4ea34c3fc52ec88"}}', NULL);
INSERT INTO countersign.events VALUES (101, 2, 1, 'request:4cb3348a-b140-4f69-b9c9-d845a8ddc66b', '{"format":2,"rules":2,"position":101,"stream":"request:4cb3348a-b140-4f69-b9c9-d845a8ddc66b","version":2,"at":"2027-01-01T02:25:56.694844Z","actor":"ana","credential":"37eb280d490272c6","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"1b42042ab4a9fdc46b395365724a284a452760ef9dd168449975ca43bed19064","reasoned":false},"state":"approved","idempotency":{"key":"call-58","fingerprint":"7b4b41973ec487ae923b611ea0a41c93"}}', NULL);
INSERT INTO countersign.events VALUES (102, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:102', '{"format":2,"rules":2,"position":102,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:102","version":1,"at":"2027-01-01T02:25:56.701094Z","actor":"ana","credential":"37eb280d490272c6","type":"granted","data":{"cover":{"similar":{"request":"4cb3348a-b140-4f69-b9c9-d845a8ddc66b"}},"keys":["c868e89ff5bc5a105709c3391082e4de"]},"idempotency":{"key":"grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46","fingerprint":"307e5a993dcfab20acb38daf1e2f7d13"}}', NULL);
INSERT INTO countersign.events VALUES (103, 1, 1, 'request:73709ac9-7d67-48bd-912a-92ca0e32cc21', '{"format":2,"rules":2,"position":103,"stream":"request:73709ac9-7d67-48bd-912a-92ca0e32cc21","version":1,"at":"2027-01-01T02:25:56.728104Z","actor":"bot","credential":"3f3c15eece436c5f","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["340089692254112490c4241a693de2a8"],"call":{"controls":2,"parts":[{"of":"commands","similar":"d616bd5014b5ed60fb508d22c27de020"}]}},"owner":"ana","digest":"f1cad3d6bfdec2c0f6c52a54d495e5aa9e319c8efaaba326f03ba51a86614479","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[93],"explicit":true}},"state":"approved","content":"83ef8291f6e38a1f0af2d114558ee8c27e25ed47931c60cea1243dab58c82452","idempotency":{"key":"call-59","fingerprint":"b970d3db78e703b43150427070e9840b"}}', NULL);
INSERT INTO countersign.events VALUES (104, 2, 1, 'request:73709ac9-7d67-48bd-912a-92ca0e32cc21', '{"format":2,"rules":2,"position":104,"stream":"request:73709ac9-7d67-48bd-912a-92ca0e32cc21","version":2,"at":"2027-01-01T02:25:56.743917Z","actor":"bot","credential":"3f3c15eece436c5f","expected":{"read":1},"type":"claimed","data":{"attempt":"028f3e05-2f58-4970-b53b-56ff332b4d76","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-60","fingerprint":"250f2d3e0f5a3a77a7160e51485589e0"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:73709ac9-7d67-48bd-912a-92ca0e32cc21', '{"format":2,"rules":2,"position":105,"stream":"request:73709ac9-7d67-48bd-912a-92ca0e32cc21","version":3,"at":"2027-01-01T02:25:56.763561Z","actor":"bot","credential":"3f3c15eece436c5f","expected":{"read":2},"type":"completed","data":{"attempt":"028f3e05-2f58-4970-b53b-56ff332b4d76"},"state":"done","idempotency":{"key":"call-61","fingerprint":"0604d66e94ca267ee377a1f8db4472be"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:106', '{"format":2,"rules":2,"position":106,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:106","version":1,"at":"2027-01-01T02:25:56.778382Z","actor":"ana","credential":"37eb280d490272c6","type":"grant_revoked","data":{"cover":{"session":{"request":"8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c"}},"keys":["b59264bfdfe718cc2b80feccbb299e0b"]},"idempotency":{"key":"call-62","fingerprint":"5ccc8821c396d33ae263b9b7862e2da2"}}', NULL);
INSERT INTO countersign.events VALUES (205, 1, 1, 'request:e4d070b7-2b6c-4f8d-857f-ee4884c0502e', '{"format":2,"rules":2,"position":205,"stream":"request:e4d070b7-2b6c-4f8d-857f-ee4884c0502e","version":1,"at":"2027-01-01T02:25:58.895207Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"48e28327330b1e694214e9d7ce97a09f353cb4e1e39a33a95ba213202248cd05","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"a2ba2fbbee719f22f0c11fc2bf15d96e995804e3ae08f40f35a37289028d07ee","idempotency":{"key":"call-101","fingerprint":"6400401cb93f5aa646acd22756d47db2"}}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357', '{"format":2,"rules":2,"position":107,"stream":"request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357","version":1,"at":"2027-01-01T02:25:56.861068Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"ca2f29a972d4055b08c15f195319693e","account":"46959de86fdd6ce89bc362526994df8d","reference":"12ec4afd2212fb7544027e4ebeee02de","row":"99a8876c9add3195f02fc913213c3be0","channel":"import","run":"run-6aba834d04","alike":{"payee":"d90f38999b9fae1d3c9617a73a48ff55","account":"9a3fb79ba2793e3092670703cd4d15d7","reference":"c59e12961a1c76e562ceead433efd59e"}},"digest":"6b5240dac260dff06f7fca7f419a6a40b0c9cb6c60ad2a452e4b9790aa8bf576","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"033feea42b56d323385f638196ae28ed880948722443193cb6b58230de9964f3"}', NULL);
INSERT INTO countersign.events VALUES (108, 1, 1, 'request:60889d5e-efc7-4419-a0f0-599b1c391a25', '{"format":2,"rules":2,"position":108,"stream":"request:60889d5e-efc7-4419-a0f0-599b1c391a25","version":1,"at":"2027-01-01T02:25:56.887195Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"9a3e10c85654013b2af186031ff1e1cb","account":"b47d44cb2a4cfed925b143417ce50259","reference":"929b01c176b2b29bbae1bcd0c6bf1b51","row":"eabc1e8c439fa14375b10a3a99f02ff4","channel":"import","run":"run-6aba834d04","alike":{"payee":"167b14fc65e13d062cc4154269a96b78","account":"e8b425e7dfe46ffd75dc9e95f4f5f4f0","reference":"02874330932dae147d56234a03e13e6e"}},"digest":"0e6377692e8986eb9f1a6ff7269659954d959240f69d6d656a83ea6b627b90c7","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77","currency":"GBP"}],"flags":["new_payee","unregistered"]}},"state":"pending","content":"1afaeab9334b3976a11adbd80413a826465de023d224f0ee53e8f178e3d84ce1"}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357', '{"format":2,"rules":2,"position":110,"stream":"request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357","version":2,"at":"2027-01-01T02:25:56.959078Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"6b5240dac260dff06f7fca7f419a6a40b0c9cb6c60ad2a452e4b9790aa8bf576","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"a9256bd6da6eee9fb16e87dea4102464"}}', NULL);
INSERT INTO countersign.events VALUES (111, 2, 1, 'request:60889d5e-efc7-4419-a0f0-599b1c391a25', '{"format":2,"rules":2,"position":111,"stream":"request:60889d5e-efc7-4419-a0f0-599b1c391a25","version":2,"at":"2027-01-01T02:25:56.959078Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"0e6377692e8986eb9f1a6ff7269659954d959240f69d6d656a83ea6b627b90c7","reasoned":false},"state":"approved","idempotency":{"key":"batch:39fb840fae1038772a900387c4bc023a:1","fingerprint":"cf29d73ccaa3738f330434728ab282e1"}}', NULL);
INSERT INTO countersign.events VALUES (112, 3, 1, 'request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357', '{"format":2,"rules":2,"position":112,"stream":"request:a193bbb6-1adb-4e99-b759-8f3b1e9f4357","version":3,"at":"2027-01-01T02:25:57.058929Z","actor":"payer","type":"claimed","data":{"attempt":"dad7fe6e-7309-436b-80fc-2b5f9b132648","digest":null,"lease":null,"release":"R2701011B962242D"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (113, 3, 1, 'request:60889d5e-efc7-4419-a0f0-599b1c391a25', '{"format":2,"rules":2,"position":113,"stream":"request:60889d5e-efc7-4419-a0f0-599b1c391a25","version":3,"at":"2027-01-01T02:25:57.058929Z","actor":"payer","type":"claimed","data":{"attempt":"f3ae822a-a411-49e8-8745-28c830e2cb9e","digest":null,"lease":null,"release":"R2701011B962242D"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (114, 1, 1, 'release:R2701011B962242D', '{"format":2,"rules":2,"position":114,"stream":"release:R2701011B962242D","version":1,"at":"2027-01-01T02:25:57.058929Z","actor":"payer","credential":"71c283af2ad72f1e","type":"released","data":{"id":"R2701011B962242D","columns":"bank_reference,payee,account,amount,currency,reference","run":"run-6aba834d04","dated":"2027-01-01T02:25:57.049578Z","serial":112,"payments":[["a193bbb6-1adb-4e99-b759-8f3b1e9f4357",2],["60889d5e-efc7-4419-a0f0-599b1c391a25",2]],"totals":{"GBP":"4502.97"},"digests":"55c9e14e078020d226b61f9ed1ea53e8dcb4cea764877df072540a313d23fc51","sha256":"805724660a74214c38718613ac0a76008a3bc1dae886fea0da52a3030c6749a7"},"idempotency":{"key":"release:865d2262-9f48f454ff1b45e498888faa4f51b6a5:0","fingerprint":"709792b43db646671c3a85c6cd867545"}}', NULL);
INSERT INTO countersign.events VALUES (115, 1, 1, 'request:0923a273-9f13-4f3e-a8ad-b0b1398b4503', '{"format":2,"rules":2,"position":115,"stream":"request:0923a273-9f13-4f3e-a8ad-b0b1398b4503","version":1,"at":"2027-01-01T02:25:57.102863Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"e2232280d1aac9d04f8939f6112cb3eb","proposal":{"payee":{"names":[{"exact":"e2232280d1aac9d04f8939f6112cb3eb","alike":"f6cd7950113c64bdd4f33f9ad794aea6"},{"exact":"ded41a40835bea3c5273f565615f9687"}],"accounts":[{"exact":"98659f136d1400ff7700ba2325b57581","alike":"5281a27305a95d91e424ada3eb4cf202"}],"address":"930c76c656d1aa2e6e6439da0f124a15"}},"alike":{"payee":"f6cd7950113c64bdd4f33f9ad794aea6"}},"digest":"8aa9e238f923f7b6845046a58d874d9a0f18edba97ecccdee0b4d9236132964b","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["new_payee"]}},"state":"pending","content":"1acd241680488fed1c4e996aa4981778ef6a20500013112913999ced7e8697cc","idempotency":{"key":"call-64","fingerprint":"bb614c4371e1ad2f592b8fec9fcde081"}}', NULL);
INSERT INTO countersign.events VALUES (116, 2, 1, 'request:0923a273-9f13-4f3e-a8ad-b0b1398b4503', '{"format":2,"rules":2,"position":116,"stream":"request:0923a273-9f13-4f3e-a8ad-b0b1398b4503","version":2,"at":"2027-01-01T02:25:57.124477Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"8aa9e238f923f7b6845046a58d874d9a0f18edba97ecccdee0b4d9236132964b","reasoned":false},"state":"done","idempotency":{"key":"call-65","fingerprint":"b2853a23f478edb393248b4d0909f3ad"}}', NULL);
INSERT INTO countersign.events VALUES (117, 1, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":117,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":1,"at":"2027-01-01T02:25:57.142958Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"700.00 EUR","payee":"f6cd7950113c64bdd4f33f9ad794aea6","account":"98659f136d1400ff7700ba2325b57581","row":"f17317b6cf28502910366c976636e5d9","run":"june","alike":{"account":"5281a27305a95d91e424ada3eb4cf202"},"account_from_register":true},"digest":"7e00570011579643a7067479ba28d37d71799f8871aadbecce37f583b7f07efc","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"aliases":["ded41a40835bea3c5273f565615f9687"]}},"state":"pending","content":"46dffecb4c565e539f38c1e2453d56877eafef42d307e57f2358b7adc79d4067","idempotency":{"key":"call-66","fingerprint":"094b258126257ad95418a79f451f0f82"}}', NULL);
INSERT INTO countersign.events VALUES (118, 2, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":118,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":2,"at":"2027-01-01T02:25:57.162455Z","actor":null,"type":"contested","data":{"account":"ff4f51b38dfe140e8950152b2a6652c2","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"609","currency":"GBP"}],"warnings":[{"kind":"account_changed","request_id":"9e4e95e4-c84b-4840-ad6c-73a6953aadee"}],"aliases":["ded41a40835bea3c5273f565615f9687"]}},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (119, 1, 1, 'refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:119', '{"format":2,"rules":2,"position":119,"stream":"refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:119","version":1,"at":"2027-01-01T02:25:57.162455Z","actor":"ana","credential":"37eb280d490272c6","type":"refused","data":{"code":"already_imported","command":{"submit":{"id":"a7bf03b1-dd33-4d0e-927a-3b798422bc8e","terms":{"action":"spend_money","amount":"700.00 EUR","payee":"f6cd7950113c64bdd4f33f9ad794aea6","account":"ff4f51b38dfe140e8950152b2a6652c2","row":"f17317b6cf28502910366c976636e5d9","run":"june","invalid_account":true}}}},"content":"30140edb0a2657d641d7ebf78f5a400ed15e1b3ed9aad4ddcb82a3e82254dec2"}', NULL);
INSERT INTO countersign.events VALUES (120, 3, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":120,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":3,"at":"2027-01-01T02:25:57.191602Z","actor":"ben","credential":"8f787ada35b0260f","type":"handed_over","data":{"to":"zed"},"state":"pending","idempotency":{"key":"call-67","fingerprint":"60ee35c3dc80b01370c0623340925543"}}', NULL);
INSERT INTO countersign.events VALUES (121, 1, 1, 'comment:9e4e95e4-c84b-4840-ad6c-73a6953aadee:121', '{"format":2,"rules":2,"position":121,"stream":"comment:9e4e95e4-c84b-4840-ad6c-73a6953aadee:121","version":1,"at":"2027-01-01T02:25:57.204832Z","actor":"ben","credential":"8f787ada35b0260f","type":"commented","data":{"clerk":"zed"},"content":"68bba2a85773137308492fa9e3b5af893d8b798e79a5a9c157bea967d0dceaab","idempotency":{"key":"call-68","fingerprint":"d58b3e08d1070558a62d6d6a71ef952d"}}', NULL);
INSERT INTO countersign.events VALUES (122, 4, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":122,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":4,"at":"2027-01-01T02:25:57.215776Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":3},"type":"held","data":{},"state":"pending","content":"58cddef888c1c906746c78665a4c0758fcd476c928e67d8c1e76b691716ccc35","idempotency":{"key":"call-69","fingerprint":"7c6dbf882e5da1f8d68a8d0356ef08fa"}}', NULL);
INSERT INTO countersign.events VALUES (123, 5, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":123,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":5,"at":"2027-01-01T02:25:57.236499Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":4},"type":"unheld","data":{"holders":["ben"]},"state":"pending","idempotency":{"key":"call-70","fingerprint":"5b6cfd42e2392cc8802a988a7808b29d"}}', NULL);
INSERT INTO countersign.events VALUES (124, 1, 1, 'refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:124', '{"format":2,"rules":2,"position":124,"stream":"refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:124","version":1,"at":"2027-01-01T02:25:57.252424Z","actor":"ana","credential":"37eb280d490272c6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"9e4e95e4-c84b-4840-ad6c-73a6953aadee","expected":{"read":5},"step":"hold"}}},"content":"bf68006875d6b47bd1c5f9d1cf3291a848eb8b9507162351179c594a0020335e"}', NULL);
INSERT INTO countersign.events VALUES (125, 1, 1, 'refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:125', '{"format":2,"rules":2,"position":125,"stream":"refusal:9e4e95e4-c84b-4840-ad6c-73a6953aadee:125","version":1,"at":"2027-01-01T02:25:57.263426Z","actor":"cho","credential":"b91635602e2c0d8a","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"9e4e95e4-c84b-4840-ad6c-73a6953aadee","expected":{"read":5},"step":"unhold"}}}}', NULL);
INSERT INTO countersign.events VALUES (126, 1, 1, 'request:8d1693a9-9e9f-43bd-acaf-a3821d3991ff', '{"format":2,"rules":2,"position":126,"stream":"request:8d1693a9-9e9f-43bd-acaf-a3821d3991ff","version":1,"at":"2027-01-01T02:25:57.278881Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"e2232280d1aac9d04f8939f6112cb3eb","proposal":{"payee":{"replaces":"0923a273-9f13-4f3e-a8ad-b0b1398b4503","names":[{"exact":"e2232280d1aac9d04f8939f6112cb3eb","alike":"f6cd7950113c64bdd4f33f9ad794aea6"},{"exact":"ded41a40835bea3c5273f565615f9687"}],"accounts":[{"exact":"98659f136d1400ff7700ba2325b57581","alike":"5281a27305a95d91e424ada3eb4cf202"}],"address":"930c76c656d1aa2e6e6439da0f124a15","blocked":true}},"alike":{"payee":"f6cd7950113c64bdd4f33f9ad794aea6"}},"digest":"de16e5c64edf1471418e4a17e87050b74d669311116620a9e5b6d51ccc7b743b","routing":{"controls":2,"rule":null,"verdict":"allow","claimed_by":null}},"state":"done","content":"9dad30d022ce1a201a0dacfcf42212e80e63c953b5ba16bec874f0a4a068318f","idempotency":{"key":"call-71","fingerprint":"dc860b0a5af6712076b15ad097579176"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (127, 3, 1, 'request:0923a273-9f13-4f3e-a8ad-b0b1398b4503', '{"format":2,"rules":2,"position":127,"stream":"request:0923a273-9f13-4f3e-a8ad-b0b1398b4503","version":3,"at":"2027-01-01T02:25:57.278881Z","actor":null,"type":"superseded","data":{"request":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff"},"state":"done","continued":true}', '\x31d622cc300bd411760256f6106a562d30f3d8ba4e31f5d3d75243eec021cc6cc0f4a04e749514d295fa3b60d374595b29f1ad1bfed93823e1dcc127402ac5ce10cadefcf7c8a2649390208510b099ca0a4a19ecdde2efce0b22cea3920f69fa');
INSERT INTO countersign.events VALUES (128, 19, 1, 'ledger', '{"format":2,"rules":2,"position":128,"stream":"ledger","version":19,"at":"2027-01-01T02:25:57.278881Z","actor":null,"type":"payee_blocked","data":{"request":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff","replaces":null,"keys":["f6cd7950113c64bdd4f33f9ad794aea6","e2232280d1aac9d04f8939f6112cb3eb","ded41a40835bea3c5273f565615f9687","5281a27305a95d91e424ada3eb4cf202","98659f136d1400ff7700ba2325b57581"]}}', NULL);
INSERT INTO countersign.events VALUES (129, 6, 1, 'request:9e4e95e4-c84b-4840-ad6c-73a6953aadee', '{"format":2,"rules":2,"position":129,"stream":"request:9e4e95e4-c84b-4840-ad6c-73a6953aadee","version":6,"at":"2027-01-01T02:25:57.428560Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":null,"verdict":"deny","claimed_by":null,"warnings":[{"kind":"account_changed","request_id":"9e4e95e4-c84b-4840-ad6c-73a6953aadee"}],"aliases":["ded41a40835bea3c5273f565615f9687"],"denial":{"blocked":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff"}},"dropped":[]},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (140, 1, 1, 'request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c', '{"format":2,"rules":2,"position":140,"stream":"request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c","version":1,"at":"2027-01-01T02:25:57.642781Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"13.00 GBP","payee":"f1ad717c38ff2be65489f64b68eee802","pay_from":"main","pay_on":"2020-01-01"},"digest":"eb31f2df174c1eba36f9f1a0bb2817de198adf7ad01aac46d638521a5ec05432","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"9cbf23042ddb7647665e032589ddb3baab6500fba84d4ae598be46d799817728","idempotency":{"key":"call-78","fingerprint":"a2803afbebc542c5823c2842e7fd03a1"}}', NULL);
INSERT INTO countersign.events VALUES (130, 1, 1, 'request:f69862a7-b16f-4ca5-99a7-dec720865af6', '{"format":2,"rules":2,"position":130,"stream":"request:f69862a7-b16f-4ca5-99a7-dec720865af6","version":1,"at":"2027-01-01T02:25:57.474874Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.payee","payee":"e2232280d1aac9d04f8939f6112cb3eb","proposal":{"payee":{"replaces":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff","names":[{"exact":"e2232280d1aac9d04f8939f6112cb3eb","alike":"f6cd7950113c64bdd4f33f9ad794aea6"},{"exact":"ded41a40835bea3c5273f565615f9687"}],"accounts":[{"exact":"0311fc303ee8cc9612bb05b2bfd9bd01","alike":"ffac1e8ff60f6d76bea12bfa026d0c2f"}],"address":"930c76c656d1aa2e6e6439da0f124a15"}},"alike":{"payee":"f6cd7950113c64bdd4f33f9ad794aea6"}},"digest":"c3c5c2fe549b86dacd9d1b6af3754c92d5375150799c874755b61ade233cd664","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null,"flags":["account_changed"]}},"state":"pending","content":"5cec7e45b60beffe58942f57c33f1266eeed89d83a04fa75ed6aa965ef3dd052","idempotency":{"key":"call-72","fingerprint":"44b021d320ad89e6adfaa5cc29c8e29c"}}', NULL);
INSERT INTO countersign.events VALUES (131, 2, 1, 'request:f69862a7-b16f-4ca5-99a7-dec720865af6', '{"format":2,"rules":2,"position":131,"stream":"request:f69862a7-b16f-4ca5-99a7-dec720865af6","version":2,"at":"2027-01-01T02:25:57.489525Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"c3c5c2fe549b86dacd9d1b6af3754c92d5375150799c874755b61ade233cd664","reasoned":false},"state":"done","idempotency":{"key":"call-73","fingerprint":"e964ead7874a9b7b2260d9eb49995cf7"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (132, 2, 1, 'request:8d1693a9-9e9f-43bd-acaf-a3821d3991ff', '{"format":2,"rules":2,"position":132,"stream":"request:8d1693a9-9e9f-43bd-acaf-a3821d3991ff","version":2,"at":"2027-01-01T02:25:57.489525Z","actor":null,"type":"superseded","data":{"request":"f69862a7-b16f-4ca5-99a7-dec720865af6"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (133, 20, 1, 'ledger', '{"format":2,"rules":2,"position":133,"stream":"ledger","version":20,"at":"2027-01-01T02:25:57.489525Z","actor":null,"type":"payee_unblocked","data":{"request":"f69862a7-b16f-4ca5-99a7-dec720865af6","replaces":"8d1693a9-9e9f-43bd-acaf-a3821d3991ff"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (134, 21, 1, 'ledger', '{"format":2,"rules":2,"position":134,"stream":"ledger","version":21,"at":"2027-01-01T02:25:57.489525Z","actor":null,"type":"accounts_dropped","data":{"request":"f69862a7-b16f-4ca5-99a7-dec720865af6","keys":["5281a27305a95d91e424ada3eb4cf202"]}}', NULL);
INSERT INTO countersign.events VALUES (135, 1, 1, 'request:7d9710a6-1d31-4c1d-943d-664c996e56fc', '{"format":2,"rules":2,"position":135,"stream":"request:7d9710a6-1d31-4c1d-943d-664c996e56fc","version":1,"at":"2027-01-01T02:25:57.587500Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":2,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}},"digest":"11362e1bcb33008c97f667823e68c9a26e3b7cb472d473197d3f257018b18049","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"fc8bb21d409dbb63e398a5b83bf88ae097c47fdcd585bdee536dce0c06eafca7","idempotency":{"key":"call-74","fingerprint":"e7963558ea799e22f931f3d65c15f248"}}', NULL);
INSERT INTO countersign.events VALUES (136, 2, 1, 'request:7d9710a6-1d31-4c1d-943d-664c996e56fc', '{"format":2,"rules":2,"position":136,"stream":"request:7d9710a6-1d31-4c1d-943d-664c996e56fc","version":2,"at":"2027-01-01T02:25:57.605825Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"11362e1bcb33008c97f667823e68c9a26e3b7cb472d473197d3f257018b18049","reasoned":false},"state":"done","idempotency":{"key":"call-75","fingerprint":"98f36b71d15949a72d908fe6a73982d3"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (137, 22, 1, 'ledger', '{"format":2,"rules":2,"position":137,"stream":"ledger","version":22,"at":"2027-01-01T02:25:57.605825Z","actor":null,"type":"controls_changed","data":{"request":"7d9710a6-1d31-4c1d-943d-664c996e56fc","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}}}}}', NULL);
INSERT INTO countersign.events VALUES (138, 1, 1, 'request:5a8ae951-a264-4b34-9f68-b71c10c9c33a', '{"format":2,"rules":2,"position":138,"stream":"request:5a8ae951-a264-4b34-9f68-b71c10c9c33a","version":1,"at":"2027-01-01T02:25:57.618922Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"11.00 GBP","payee":"f1ad717c38ff2be65489f64b68eee802","pay_from":"main","pay_on":"2020-01-01"},"digest":"741a5e81cbffc39391d849180ef613a18036910126b66840a4c5cfa25c0aa563","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"97dfbb3aa94df7e32cdfbf3c9d890e92d4f79b1e37b2b00bf005f06e9a60ed27","idempotency":{"key":"call-76","fingerprint":"54327c85948b6a3658b42a9cb0dc838e"}}', NULL);
INSERT INTO countersign.events VALUES (139, 1, 1, 'request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', '{"format":2,"rules":2,"position":139,"stream":"request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d","version":1,"at":"2027-01-01T02:25:57.628919Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"12.00 GBP","payee":"f1ad717c38ff2be65489f64b68eee802","pay_from":"main","pay_on":"2020-01-01"},"digest":"7006966babbb9d05d4f1a94726bd21636a7345e10f509821b9bd77b0f352580c","routing":{"controls":3,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"57f93d3b6c3fc2fa990daa2d01686836f951e41f5e3860d33ea946bda4aec506","idempotency":{"key":"call-77","fingerprint":"0f49d763b9fdc61528648b795a812bc9"}}', NULL);
INSERT INTO countersign.events VALUES (141, 2, 1, 'request:5a8ae951-a264-4b34-9f68-b71c10c9c33a', '{"format":2,"rules":2,"position":141,"stream":"request:5a8ae951-a264-4b34-9f68-b71c10c9c33a","version":2,"at":"2027-01-01T02:25:57.687710Z","actor":"payer","type":"claimed","data":{"attempt":"5449e170-e4e8-44ee-80d3-1dee4e0e9479","digest":null,"lease":null,"release":"R27010192B00BF60","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (142, 2, 1, 'request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', '{"format":2,"rules":2,"position":142,"stream":"request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d","version":2,"at":"2027-01-01T02:25:57.687710Z","actor":"payer","type":"claimed","data":{"attempt":"2371ea12-5bdd-43fc-995c-0fe5b403a3e9","digest":null,"lease":null,"release":"R27010192B00BF60","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (143, 2, 1, 'request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c', '{"format":2,"rules":2,"position":143,"stream":"request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c","version":2,"at":"2027-01-01T02:25:57.687710Z","actor":"payer","type":"claimed","data":{"attempt":"b78da8a7-d9af-4a79-9def-ef6274b8d7bb","digest":null,"lease":null,"release":"R27010192B00BF60","from":"11111111"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (144, 1, 1, 'release:R27010192B00BF60', '{"format":2,"rules":2,"position":144,"stream":"release:R27010192B00BF60","version":1,"at":"2027-01-01T02:25:57.687710Z","actor":"payer","credential":"71c283af2ad72f1e","type":"released","data":{"id":"R27010192B00BF60","from":["main",{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"}],"dated":"2027-01-01T02:25:57.677658Z","serial":141,"payments":[["5a8ae951-a264-4b34-9f68-b71c10c9c33a",1],["7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d",1],["1e7fd864-6e6e-4e4a-9ae5-240af434d21c",1]],"totals":{"GBP":"36.00"},"digests":"8788e48541e2355146a31fbd029670f99f17e20293ad15e25110749e313877f2","sha256":"e64162d46f4a6b1cfbcc4b311f7274eaf569d3347d2da2086dd0c3bf036cef08"}}', NULL);
INSERT INTO countersign.events VALUES (145, 1, 1, 'record:145', '{"format":2,"rules":2,"position":145,"stream":"record:145","version":1,"at":"2027-01-01T02:25:57.707518Z","actor":"payer","credential":"71c283af2ad72f1e","type":"downloaded","data":{"release":"R27010192B00BF60"}}', NULL);
INSERT INTO countersign.events VALUES (167, 2, 1, 'request:0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', '{"format":2,"rules":2,"position":167,"stream":"request:0e46a35e-d2ec-4a65-a043-d3bd9d0e569e","version":2,"at":"2027-01-01T02:25:57.848177Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e2b9f2f43505634dce55e94876a5ce2d017d5582163c9a94d637cad1de8bf18f","reasoned":false},"state":"done","idempotency":{"key":"call-81","fingerprint":"7b67600ac087abbf86aae2d663223e2a"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (168, 3, 1, 'request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c', '{"format":2,"rules":2,"position":168,"stream":"request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c","version":3,"at":"2027-01-01T02:25:57.848177Z","actor":null,"type":"booked","data":{"attempt":"b78da8a7-d9af-4a79-9def-ef6274b8d7bb","entry":"20270106-c61f-4155-106a-dc99bc409d70","date":"2027-01-06","by":"hand"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (169, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:169', '{"format":2,"rules":2,"position":169,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:169","version":1,"at":"2027-01-01T02:25:57.848177Z","actor":null,"type":"entry_matched_by_hand","data":{"request":"0e46a35e-d2ec-4a65-a043-d3bd9d0e569e","requests":["1e7fd864-6e6e-4e4a-9ae5-240af434d21c"]}}', NULL);
INSERT INTO countersign.events VALUES (176, 2, 1, 'request:1ae0dfe7-533f-4980-b327-155395ee6c11', '{"format":2,"rules":2,"position":176,"stream":"request:1ae0dfe7-533f-4980-b327-155395ee6c11","version":2,"at":"2027-01-01T02:25:57.914778Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"fc9ee8dd77138b2b2b1d495bd3eef43719333ad6b88a5d5b8e03f01c1aad7eb7","reasoned":false},"state":"done","idempotency":{"key":"call-85","fingerprint":"85c4ce9f5591fcdc51617942631331c6"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (177, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:177', '{"format":2,"rules":2,"position":177,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:177","version":1,"at":"2027-01-01T02:25:57.914778Z","actor":null,"type":"erased","data":{"request":"1ae0dfe7-533f-4980-b327-155395ee6c11"}}', NULL);
INSERT INTO countersign.events VALUES (178, 1, 1, 'request:eeeda51d-4aca-49df-852c-722f3e71dcda', '{"format":2,"rules":2,"position":178,"stream":"request:eeeda51d-4aca-49df-852c-722f3e71dcda","version":1,"at":"2027-01-01T02:25:57.937875Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"1e7fd864-6e6e-4e4a-9ae5-240af434d21c"}}},"digest":"21ab598e648b81a427a4f18de90d27b5c9469b3e17d2c6b7f90f2447317e7b04","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"2ade7da623d32be469c2d20b8be6001ade7efc293390ef5cb5bf780f1b9af3be","idempotency":{"key":"call-86","fingerprint":"59524a0eeb42d77fb6db7e47b60edee6"}}', NULL);
INSERT INTO countersign.events VALUES (179, 2, 1, 'request:eeeda51d-4aca-49df-852c-722f3e71dcda', '{"format":2,"rules":2,"position":179,"stream":"request:eeeda51d-4aca-49df-852c-722f3e71dcda","version":2,"at":"2027-01-01T02:25:57.951741Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"21ab598e648b81a427a4f18de90d27b5c9469b3e17d2c6b7f90f2447317e7b04","reasoned":false},"state":"done","idempotency":{"key":"call-87","fingerprint":"e1846609c5d612be29355fe0f096468b"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (180, 4, 1, 'request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c', '{"format":2,"rules":2,"position":180,"stream":"request:1e7fd864-6e6e-4e4a-9ae5-240af434d21c","version":4,"at":"2027-01-01T02:25:57.951741Z","actor":null,"type":"erased","data":{"request":"eeeda51d-4aca-49df-852c-722f3e71dcda"},"state":"done","continued":true}', NULL);
INSERT INTO countersign.events VALUES (181, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:181', '{"format":2,"rules":2,"position":181,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:181","version":1,"at":"2027-01-01T02:25:57.951741Z","actor":null,"type":"erased","data":{"request":"eeeda51d-4aca-49df-852c-722f3e71dcda"}}', NULL);
INSERT INTO countersign.events VALUES (182, 23, 1, 'ledger', '{"format":2,"rules":2,"position":182,"stream":"ledger","version":23,"at":"2027-01-01T02:25:57.978221Z","actor":"ben","credential":"8f787ada35b0260f","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-01T00:00:00.000000Z"},"idempotency":{"key":"call-88","fingerprint":"01ac2686e4512cd4c2e7691db924db82"}}', NULL);
INSERT INTO countersign.events VALUES (204, 27, 1, 'ledger', '{"format":2,"rules":2,"position":204,"stream":"ledger","version":27,"at":"2027-01-01T02:25:58.796719Z","actor":"ben","credential":"8f787ada35b0260f","type":"delegated","data":{"principal":"ben","deputy":"zed","from":"2020-01-01T00:00:00.000000Z","until":"9000-01-02T00:00:00.000000Z","signature":{"at":"2027-01-01T02:25:58.764280Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrDdZjrpkuS1YySwzDej6oFG/sHq9cny9MJnQQb0ooPYAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAszIqhuCm0dRUP9w3lVjRAfa1sH7eXhYQMdMG4jLdS7VEAU0QDk/4DWH4ATio5y6qJAexlvf6BveqSDWo+TRlAw=="}}}', NULL);
INSERT INTO countersign.events VALUES (156, 3, 1, 'request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', '{"format":2,"rules":2,"position":156,"stream":"request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d","version":3,"at":"2027-01-01T02:25:57.801832Z","actor":null,"type":"booked","data":{"attempt":"2371ea12-5bdd-43fc-995c-0fe5b403a3e9","entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","date":"2027-01-01","by":"reference"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (157, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157', '{"format":2,"rules":2,"position":157,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:157","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-01","side":"debit","amount":"12.00","nth":0},"attempts":[["7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d","2371ea12-5bdd-43fc-995c-0fe5b403a3e9"]],"by":"reference"}}', NULL);
INSERT INTO countersign.events VALUES (158, 5, 1, 'request:5a8ae951-a264-4b34-9f68-b71c10c9c33a', '{"format":2,"rules":2,"position":158,"stream":"request:5a8ae951-a264-4b34-9f68-b71c10c9c33a","version":5,"at":"2027-01-01T02:25:57.801832Z","actor":null,"type":"return_booked","data":{"attempt":"5449e170-e4e8-44ee-80d3-1dee4e0e9479","entry":"20270102-00e0-a6fd-f855-48af4809829c","date":"2027-01-02"},"state":"pending","continued":true}', NULL);
INSERT INTO countersign.events VALUES (159, 1, 1, 'bank:20270102-00e0-a6fd-f855-48af4809829c:159', '{"format":2,"rules":2,"position":159,"stream":"bank:20270102-00e0-a6fd-f855-48af4809829c:159","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_matched","data":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-02","side":"credit","amount":"11.00","nth":0},"attempts":[["5a8ae951-a264-4b34-9f68-b71c10c9c33a","5449e170-e4e8-44ee-80d3-1dee4e0e9479"]],"by":"reference"}}', '\xcb50994126bac0a2b7cbabc624db1bf84a421cf19a87194987e1b5bf9bf58f96');
INSERT INTO countersign.events VALUES (160, 1, 1, 'bank:20270103-34e7-ea3f-e10b-46e63096c349:160', '{"format":2,"rules":2,"position":160,"stream":"bank:20270103-34e7-ea3f-e10b-46e63096c349:160","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":null,"type":"entry_reversed","data":{"by":"20270104-790e-d698-1d6e-54a2f7787311"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (161, 1, 1, 'bank:20270104-790e-d698-1d6e-54a2f7787311:161', '{"format":2,"rules":2,"position":161,"stream":"bank:20270104-790e-d698-1d6e-54a2f7787311:161","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_reverses","data":{"debit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-03","side":"debit","amount":"9.00","nth":0},"credit":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-04","side":"credit","amount":"9.00","nth":0}}}', NULL);
INSERT INTO countersign.events VALUES (162, 1, 1, 'bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162', '{"format":2,"rules":2,"position":162,"stream":"bank:20270105-f9db-5fcc-f2c0-2a8658acdc58:162","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_excluded","data":{}}', NULL);
INSERT INTO countersign.events VALUES (163, 1, 1, 'bank:20270106-c61f-4155-106a-dc99bc409d70:163', '{"format":2,"rules":2,"position":163,"stream":"bank:20270106-c61f-4155-106a-dc99bc409d70:163","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"finding_raised","data":{"kind":"paid_another_amount","requests":["1e7fd864-6e6e-4e4a-9ae5-240af434d21c"]}}', NULL);
INSERT INTO countersign.events VALUES (164, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164', '{"format":2,"rules":2,"position":164,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:164","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"entry_disputed","data":{"statement":"5a8ae951-a264-4b34-9f68-b71c10c9c33a"}}', NULL);
INSERT INTO countersign.events VALUES (165, 1, 1, 'bank:20270101-14af-0ffc-aae8-c398ee8cda36:165', '{"format":2,"rules":2,"position":165,"stream":"bank:20270101-14af-0ffc-aae8-c398ee8cda36:165","version":1,"at":"2027-01-01T02:25:57.801832Z","actor":"ben","credential":"8f787ada35b0260f","type":"statement_loaded","data":{"book":{"account":"11111111","currency":"GBP"},"from":"2027-01-01","to":"2027-01-07","opening":"200.00","closing":"85.37","change":"-114.63","states_its_period":true,"is_whole":true,"sha256":"741a5e81cbffc39391d849180ef613a18036910126b66840a4c5cfa25c0aa563"}}', NULL);
INSERT INTO countersign.events VALUES (166, 1, 1, 'request:0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', '{"format":2,"rules":2,"position":166,"stream":"request:0e46a35e-d2ec-4a65-a043-d3bd9d0e569e","version":1,"at":"2027-01-01T02:25:57.836280Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.match","proposal":{"match":{"booking":{"book":{"account":"11111111","currency":"GBP"},"date":"2027-01-06","side":"debit","amount":"13.13","nth":0},"attempts":[["1e7fd864-6e6e-4e4a-9ae5-240af434d21c","b78da8a7-d9af-4a79-9def-ef6274b8d7bb"]],"by":"hand"}}},"digest":"e2b9f2f43505634dce55e94876a5ce2d017d5582163c9a94d637cad1de8bf18f","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"ba7f1393eb1dce6d8ebe6d6cd50f09eb22c3250c2c886e4ab299b4a74572e668","idempotency":{"key":"call-80","fingerprint":"58bba49300826b053fbf5c90bf5d7692"}}', NULL);
INSERT INTO countersign.events VALUES (170, 1, 1, 'request:837b3617-6fab-4ec0-813d-327cba24067c', '{"format":2,"rules":2,"position":170,"stream":"request:837b3617-6fab-4ec0-813d-327cba24067c","version":1,"at":"2027-01-01T02:25:57.868548Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.clear","proposal":{"clear":{"cleared":["20270107-7b4f-b559-6df6-47f64255a4e0"],"struck":["20270101-2dfe-4856-bf98-ce03bf8940ba"],"unmatched":["7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d"]}}},"digest":"538b58edc98bcc68df0f80c4e4fe30a01d197590d4a1798d0abc3b62fe75610c","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"4a84bfe85bf3d0c0f7e948911b70f33de54e64506fc45e718be070cf24d2e824","idempotency":{"key":"call-82","fingerprint":"7b4883ee190da5540efbae5430622450"}}', NULL);
INSERT INTO countersign.events VALUES (171, 2, 1, 'request:837b3617-6fab-4ec0-813d-327cba24067c', '{"format":2,"rules":2,"position":171,"stream":"request:837b3617-6fab-4ec0-813d-327cba24067c","version":2,"at":"2027-01-01T02:25:57.884997Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"538b58edc98bcc68df0f80c4e4fe30a01d197590d4a1798d0abc3b62fe75610c","reasoned":false},"state":"done","idempotency":{"key":"call-83","fingerprint":"5aeb6428eec5a16c2106b0aedc8e3177"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (172, 1, 1, 'bank:20270107-7b4f-b559-6df6-47f64255a4e0:172', '{"format":2,"rules":2,"position":172,"stream":"bank:20270107-7b4f-b559-6df6-47f64255a4e0:172","version":1,"at":"2027-01-01T02:25:57.884997Z","actor":null,"type":"finding_cleared","data":{"request":"837b3617-6fab-4ec0-813d-327cba24067c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (173, 1, 1, 'bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173', '{"format":2,"rules":2,"position":173,"stream":"bank:20270101-2dfe-4856-bf98-ce03bf8940ba:173","version":1,"at":"2027-01-01T02:25:57.884997Z","actor":null,"type":"entry_struck","data":{"request":"837b3617-6fab-4ec0-813d-327cba24067c"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (174, 4, 1, 'request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', '{"format":2,"rules":2,"position":174,"stream":"request:7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d","version":4,"at":"2027-01-01T02:25:57.884997Z","actor":null,"type":"unmatched","data":{"entry":"20270101-2dfe-4856-bf98-ce03bf8940ba","request":"837b3617-6fab-4ec0-813d-327cba24067c"},"state":"executing"}', NULL);
INSERT INTO countersign.events VALUES (175, 1, 1, 'request:1ae0dfe7-533f-4980-b327-155395ee6c11', '{"format":2,"rules":2,"position":175,"stream":"request:1ae0dfe7-533f-4980-b327-155395ee6c11","version":1,"at":"2027-01-01T02:25:57.898374Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase_entry":{"entry":"20270107-7b4f-b559-6df6-47f64255a4e0"}}},"digest":"fc9ee8dd77138b2b2b1d495bd3eef43719333ad6b88a5d5b8e03f01c1aad7eb7","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"729cb56fae3b8581c58dde8c27668217b4213156bc860c5ceffc9231e37d407a","idempotency":{"key":"call-84","fingerprint":"03eaba3c5ec852e244fb2bdf4f87a876"}}', NULL);
INSERT INTO countersign.events VALUES (183, 1, 1, 'request:8cd603f2-608b-4514-8ed2-08f1b6d48c37', '{"format":2,"rules":2,"position":183,"stream":"request:8cd603f2-608b-4514-8ed2-08f1b6d48c37","version":1,"at":"2027-01-01T02:25:57.997249Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"make_grant","amount":"100.00 GBP","payee":"4ad3d8ef428e870f637db7c296d64ede","account":"540b2985f28cfa720c52e955cc7bbd63","labels":{"fund":"arts"},"alike":{"payee":"eaea947456f175806191001891422bf0"}},"digest":"40c2bda4e33bd1ed2bcc7cc048a2ecce78feb6ece7842dbc71dec0c427badd74","routing":{"controls":3,"rule":"first grant","verdict":{"vote":{"seats":["fund:arts",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"account"},"total":"100","currency":"GBP"}],"flags":["new_payee","unregistered"],"fallback":{"role":"cfo","after":"3d"}}},"state":"pending","content":"033711c5b5927499d9922cfb09949101ea3c07cec15bd5cdad4366323fe1766d","idempotency":{"key":"call-89","fingerprint":"06af7c2efb32dac35f3d41a271bf185a"}}', NULL);
INSERT INTO countersign.events VALUES (184, 2, 1, 'request:8cd603f2-608b-4514-8ed2-08f1b6d48c37', '{"format":2,"rules":2,"position":184,"stream":"request:8cd603f2-608b-4514-8ed2-08f1b6d48c37","version":2,"at":"2027-01-01T02:25:58.027185Z","actor":"zed","credential":"4579668a9e66837e","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"40c2bda4e33bd1ed2bcc7cc048a2ecce78feb6ece7842dbc71dec0c427badd74","reasoned":false,"for":"ben"},"state":"pending","idempotency":{"key":"call-90","fingerprint":"786a0f46ded0531308a43edc77b9e56a"}}', NULL);
INSERT INTO countersign.events VALUES (185, 3, 1, 'request:8cd603f2-608b-4514-8ed2-08f1b6d48c37', '{"format":2,"rules":2,"position":185,"stream":"request:8cd603f2-608b-4514-8ed2-08f1b6d48c37","version":3,"at":"2027-01-01T02:25:58.041262Z","actor":"dev","credential":"61a4afb725d2491b","expected":{"read":2},"type":"voted","data":{"seat":"cfo","digest":"40c2bda4e33bd1ed2bcc7cc048a2ecce78feb6ece7842dbc71dec0c427badd74","reasoned":false,"fallback_in":"fund:arts"},"state":"approved","idempotency":{"key":"call-91","fingerprint":"04a099f6919c7bd09208b16a86103f36"}}', NULL);
INSERT INTO countersign.events VALUES (186, 24, 1, 'ledger', '{"format":2,"rules":2,"position":186,"stream":"ledger","version":24,"at":"2027-01-01T02:25:58.056638Z","actor":"ben","credential":"8f787ada35b0260f","type":"delegation_ended","data":{"principal":"ben"},"idempotency":{"key":"call-92","fingerprint":"adbf0a651cca61c680dccbeb1e145463"}}', NULL);
INSERT INTO countersign.events VALUES (187, 1, 1, 'request:58910d0a-2254-4379-badb-72f076666464', '{"format":2,"rules":2,"position":187,"stream":"request:58910d0a-2254-4379-badb-72f076666464","version":1,"at":"2027-01-01T02:25:58.180601Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":3,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"03f37e3e8b1504708353355e5ccc476dae0a44d7d0ff6b38305f671aa6b2355e","routing":{"controls":3,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"a1e92a3a5e1b4093e5ae403a495f81573ed8c09ffbbc78fa039f5a671cfeeeea","idempotency":{"key":"call-93","fingerprint":"11c11391836c96645c22b4e27e4ea068"}}', NULL);
INSERT INTO countersign.events VALUES (188, 2, 1, 'request:58910d0a-2254-4379-badb-72f076666464', '{"format":2,"rules":2,"position":188,"stream":"request:58910d0a-2254-4379-badb-72f076666464","version":2,"at":"2027-01-01T02:25:58.193059Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"03f37e3e8b1504708353355e5ccc476dae0a44d7d0ff6b38305f671aa6b2355e","reasoned":false},"state":"done","idempotency":{"key":"call-94","fingerprint":"5f5024410b64ed37e5062a2469b98ff4"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (189, 25, 1, 'ledger', '{"format":2,"rules":2,"position":189,"stream":"ledger","version":25,"at":"2027-01-01T02:25:58.193059Z","actor":null,"type":"controls_changed","data":{"request":"58910d0a-2254-4379-badb-72f076666464","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed"},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (190, 1, 1, 'request:ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', '{"format":2,"rules":2,"position":190,"stream":"request:ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f","version":1,"at":"2027-01-01T02:25:58.206948Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"5407e457518e0ea8f2e02bd53718b341","account":"7ea6a8751078d80f36db7a05cb61c84a","reference":"50391ef16972445489b6bcf7b3c5a063","alike":{"payee":"32b218070d93ace6000ae68982fb3b25","reference":"f2e11b869d55c63948d4cc02db310af0"},"pay_from":"new_sepa"},"digest":"10d7b08e4bd1b9a9dbdc9920fb70e6467335f54450ba41bfbc9fa55c5034814a","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"45ae07419ce561e36547ebd0f3767fa8973a817a06deb85eca53310be12c7942","idempotency":{"key":"call-95","fingerprint":"27f6da8fb42d54ceaae2b6fd5fb5a350"}}', NULL);
INSERT INTO countersign.events VALUES (191, 2, 1, 'request:ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', '{"format":2,"rules":2,"position":191,"stream":"request:ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f","version":2,"at":"2027-01-01T02:25:58.252266Z","actor":"payer","type":"claimed","data":{"attempt":"68630879-e757-4453-a869-bf4fc76ff292","digest":null,"lease":null,"release":"R270101C0F3574B5","from":"de89370400440532013000"},"state":"executing","continued":true}', '\xe504dce5c2c836f102455df30805c572be73ae7c2fd487de46e869681f94d1981757d2a12ef3253bcc3ba4b8601459b41992c9344d7f9fc100220ffb7a560024');
INSERT INTO countersign.events VALUES (192, 1, 1, 'release:R270101C0F3574B5', '{"format":2,"rules":2,"position":192,"stream":"release:R270101C0F3574B5","version":1,"at":"2027-01-01T02:25:58.252266Z","actor":"payer","credential":"71c283af2ad72f1e","type":"released","data":{"id":"R270101C0F3574B5","from":["new_sepa",{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"}],"dated":"2027-01-01T02:25:58.244967Z","serial":191,"payments":[["ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f",1]],"totals":{"EUR":"14.50"},"digests":"c0fa6c2f65f39ff406d3232d644920ed8f29007c462c82f420973571add06f2e","sha256":"ea814a7ca8253cb5ecfd77c0cedaa3692c1a3ebdb5656ba7085eccdc8a810a88"}}', NULL);
INSERT INTO countersign.events VALUES (193, 1, 1, 'request:88e2a719-93ef-4375-97fb-40ce2fbbb9b2', '{"format":2,"rules":2,"position":193,"stream":"request:88e2a719-93ef-4375-97fb-40ce2fbbb9b2","version":1,"at":"2027-01-01T02:25:58.268591Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 EUR","payee":"5407e457518e0ea8f2e02bd53718b341","account":"7ea6a8751078d80f36db7a05cb61c84a","reference":"756ef7e1e946468889df837fcedf91eb","alike":{"payee":"32b218070d93ace6000ae68982fb3b25","reference":"84419cebfef6fb6ecdf54b481f5ce46b"},"pay_from":"old_sepa"},"digest":"eb2103b835f375b3e4585be2ab0bfb13b13d01513f49e70d9b180d78fa434417","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["unregistered"],"approves_again":true}},"state":"approved","content":"c0f881b0b90055ae6eaf183120eb87c6f7d888e4efee2d52881687882792ef8e","idempotency":{"key":"call-96","fingerprint":"a26b3bac3429bb60850600b2b718cd0f"}}', NULL);
INSERT INTO countersign.events VALUES (194, 2, 1, 'request:88e2a719-93ef-4375-97fb-40ce2fbbb9b2', '{"format":2,"rules":2,"position":194,"stream":"request:88e2a719-93ef-4375-97fb-40ce2fbbb9b2","version":2,"at":"2027-01-01T02:25:58.291889Z","actor":"payer","type":"claimed","data":{"attempt":"50bd399f-ab5d-4353-a9ab-e119c74ab8e0","digest":null,"lease":null,"release":"R27010139E77162C","from":"nl91abna0417164300"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (195, 1, 1, 'release:R27010139E77162C', '{"format":2,"rules":2,"position":195,"stream":"release:R27010139E77162C","version":1,"at":"2027-01-01T02:25:58.291889Z","actor":"payer","credential":"71c283af2ad72f1e","type":"released","data":{"id":"R27010139E77162C","from":["old_sepa",{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}],"dated":"2027-01-01T02:25:58.283461Z","serial":194,"payments":[["88e2a719-93ef-4375-97fb-40ce2fbbb9b2",1]],"totals":{"EUR":"14.50"},"digests":"5c3d21a905936bab8a9e4949cfcd03f2ff471620f7c019094650c4d6aad5f1a9","sha256":"686b347423f8af8625d8d181cfce283d54ce619c27357d302ffe38b48ff84160"}}', NULL);
INSERT INTO countersign.events VALUES (196, 1, 1, 'request:845a191f-2841-4e91-87e7-94853cb6a88e', '{"format":2,"rules":2,"position":196,"stream":"request:845a191f-2841-4e91-87e7-94853cb6a88e","version":1,"at":"2027-01-01T02:25:58.309074Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"refund","amount":"14.50 USD","payee":"653aab9195ebbd46d5045af25b1a366e","account":"5d8ff0feac37ba52c1c6172be82ebd69","reference":"011b4328d7544d88a4f556741e70e183","alike":{"payee":"2c3efac5ea4042f20689b9e33e132867","account":"d09eb9877599492e86d949136cffa1ee"},"pay_from":"ach"},"digest":"39f51cf9bb6ea5a92ca7e0c129fa45437fdb145888438f7a821025f5d7547740","routing":{"controls":4,"rule":"refunds","verdict":"allow","claimed_by":"executor","flags":["new_payee","unregistered"],"approves_again":true}},"state":"approved","content":"0e1165ed2258e5f7041ffa6bd5a1dcd50efea9e47b652edeb58c9991f6b3152f","idempotency":{"key":"call-97","fingerprint":"9f21835cdb35b8b91eff46b489ec4637"}}', NULL);
INSERT INTO countersign.events VALUES (197, 2, 1, 'request:845a191f-2841-4e91-87e7-94853cb6a88e', '{"format":2,"rules":2,"position":197,"stream":"request:845a191f-2841-4e91-87e7-94853cb6a88e","version":2,"at":"2027-01-01T02:25:58.332040Z","actor":"payer","type":"claimed","data":{"attempt":"38c6c77a-0595-4171-8c64-bf7ddcce585b","digest":null,"lease":null,"release":"R270101FCE871C76","from":"2100002112345678"},"state":"executing","continued":true}', NULL);
INSERT INTO countersign.events VALUES (198, 1, 1, 'release:R270101FCE871C76', '{"format":2,"rules":2,"position":198,"stream":"release:R270101FCE871C76","version":1,"at":"2027-01-01T02:25:58.332040Z","actor":"payer","credential":"71c283af2ad72f1e","type":"released","data":{"id":"R270101FCE871C76","from":["ach",{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"}],"dated":"2027-01-01T02:25:58.327570Z","serial":197,"payments":[["845a191f-2841-4e91-87e7-94853cb6a88e",1]],"totals":{"USD":"14.50"},"digests":"21b7f148f1b22e707fb2e7d4410e5088bad13c0106cdcde4a0815b231ad9f8ca","sha256":"40c2aa22356829b9be753d3b26bb122a638af349bd68043bfa0f15cff252ef57"}}', NULL);
INSERT INTO countersign.events VALUES (199, 1, 1, 'request:b6b3ac16-5e37-47a1-88b4-4c0723eb3800', '{"format":2,"rules":2,"position":199,"stream":"request:b6b3ac16-5e37-47a1-88b4-4c0723eb3800","version":1,"at":"2027-01-01T02:25:58.473308Z","actor":"ben","credential":"8f787ada35b0260f","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":4,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKw3WY66ZLktWMksMw3o+qBRv7B6vXJ8vTCZ0EG9KKD2"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}},"digest":"1286c61769d64080fb613550aba6a0fd8edf06551b28145759f0784b986135c7","routing":{"controls":4,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"e2dc2ecc71436e6a80a0bb8c97c2a502968d64e9bad4617ef9f75b6832b6207a","idempotency":{"key":"call-98","fingerprint":"c7340a5b7c3dae129a7701cbb8c7bd11"}}', NULL);
INSERT INTO countersign.events VALUES (200, 2, 1, 'request:b6b3ac16-5e37-47a1-88b4-4c0723eb3800', '{"format":2,"rules":2,"position":200,"stream":"request:b6b3ac16-5e37-47a1-88b4-4c0723eb3800","version":2,"at":"2027-01-01T02:25:58.492589Z","actor":"cho","credential":"b91635602e2c0d8a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"1286c61769d64080fb613550aba6a0fd8edf06551b28145759f0784b986135c7","reasoned":false},"state":"done","idempotency":{"key":"call-99","fingerprint":"1e9dbf56701c545fcd9b4f7da145589e"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (201, 26, 1, 'ledger', '{"format":2,"rules":2,"position":201,"stream":"ledger","version":26,"at":"2027-01-01T02:25:58.492589Z","actor":null,"type":"controls_changed","data":{"request":"b6b3ac16-5e37-47a1-88b4-4c0723eb3800","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"],"deputy":"zed","keys":["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKw3WY66ZLktWMksMw3o+qBRv7B6vXJ8vTCZ0EG9KKD2"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]},"zed":{"kind":"person","roles":["clerk"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"},{"name":"first grant","actions":["make_grant"],"currency":"GBP","below":"1000.00 GBP","window":{"span":"36500d","per":"account"},"verdict":{"vote":{"seats":["fund:{fund}",["manager","trustee"]],"ordered":false}},"claimed_by":"executor","flagged":["new_payee"],"fallback":{"role":"cfo","after":"3d"}},{"name":"refunds","actions":["refund"],"verdict":"allow","claimed_by":"executor","approves_again":true},{"name":"wires","actions":["wire"],"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","signed":true}],"rates":{"GBP":{"EUR":"0.87"}},"accounts":{"ach":{"currency":"USD","holder":"Us","account":"021000021 12345678","format":"nacha"},"main":{"currency":"GBP","holder":"Us","account":"11111111","format":"csv"},"new_sepa":{"currency":"EUR","holder":"Us","account":"DE89370400440532013000","format":"pain.001.001.09"},"old_sepa":{"currency":"EUR","holder":"Us","account":"NL91ABNA0417164300","format":"pain.001.001.03"}}}}}', NULL);
INSERT INTO countersign.events VALUES (202, 1, 1, 'request:80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', '{"format":2,"rules":2,"position":202,"stream":"request:80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8","version":1,"at":"2027-01-01T02:25:58.538962Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"wire","amount":"900.00 GBP","payee":"525f88b5cdd33f1c84d3df03184feb10","alike":{"payee":"18707d5fed0e9a8785b2bec099e05854"}},"digest":"ad0114711f693c231e4e4790bc0e998168b28695b2eca09563a67c59096d9689","routing":{"controls":5,"rule":"wires","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","flags":["new_payee","unregistered"],"signed":true}},"state":"pending","content":"bd681648a027736707b3b0388bdddcfb6076fab63f59e20890b4bb79a9cc8e44","idempotency":{"key":"call-100","fingerprint":"fb58e4876a421cdce6a8e4675ed28e57"}}', NULL);
INSERT INTO countersign.events VALUES (203, 2, 1, 'request:80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', '{"format":2,"rules":2,"position":203,"stream":"request:80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8","version":2,"at":"2027-01-01T02:25:58.672519Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"ad0114711f693c231e4e4790bc0e998168b28695b2eca09563a67c59096d9689","reasoned":false,"signature":{"at":"2027-01-01T02:25:58.640602Z","index":0,"count":1,"path":[],"sshsig":"U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrDdZjrpkuS1YySwzDej6oFG/sHq9cny9MJnQQb0ooPYAAAALY291bnRlcnNpZ24AAAAAAAAABnNoYTUxMgAAAFMAAAALc3NoLWVkMjU1MTkAAABAE6BSFSZ0YTuRw9ITOe+gIqxwyiRxDVL0N3Tej9zrGJmzJMBxuXTU4LIck60eXe2yAnIb7peIm0mJsWgKPeSxCw=="}},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (208, 1, 1, 'request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', '{"format":2,"rules":2,"position":208,"stream":"request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4","version":1,"at":"2027-01-01T02:25:58.941800Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"e0b15a371839c57c16bebcf5cc77c8c8b7ce9b09298b56aa49f540177caf7051","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"e1ebd99c5978fd901a5fc830675fe2f1a2e4e211efcccb4f8a273b140be6e017","idempotency":{"key":"call-104","fingerprint":"0e1b611228b83669b3b8dcfb633ac7e1"}}', NULL);
INSERT INTO countersign.events VALUES (209, 2, 1, 'request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', '{"format":2,"rules":2,"position":209,"stream":"request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4","version":2,"at":"2027-01-01T02:25:58.965215Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"e0b15a371839c57c16bebcf5cc77c8c8b7ce9b09298b56aa49f540177caf7051","reasoned":false},"state":"approved","idempotency":{"key":"call-105","fingerprint":"3a7be5a13716d1fa5577aedf2e3cee7b"}}', NULL);
INSERT INTO countersign.events VALUES (206, 1, 1, 'request:7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', '{"format":2,"rules":2,"position":206,"stream":"request:7564b3d7-3bd2-4c85-83b0-2cd26e6734eb","version":1,"at":"2027-01-01T02:25:58.912230Z","actor":"ana","credential":"37eb280d490272c6","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"7aa88261e7d1821a4d1f1863b49ec90b","alike":{"payee":"c9356dddbdacb8e3095348c99e4597d0"}},"digest":"f974f85839bbb8935159131226664fc46af71405f427ca3c9cbef9d938ebc1fc","routing":{"controls":5,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405","currency":"GBP"}],"flags":["unregistered"]}},"state":"pending","content":"8244a12879c450b18cdff9528746edc697b8f9add0a873ff783e955fd38bb72e","idempotency":{"key":"call-102","fingerprint":"88cbbfd4b941b96f6902ee4c89100e3f"}}', NULL);
INSERT INTO countersign.events VALUES (207, 2, 1, 'request:7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', '{"format":2,"rules":2,"position":207,"stream":"request:7564b3d7-3bd2-4c85-83b0-2cd26e6734eb","version":2,"at":"2027-01-01T02:25:58.925046Z","actor":"ben","credential":"8f787ada35b0260f","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"f974f85839bbb8935159131226664fc46af71405f427ca3c9cbef9d938ebc1fc","reasoned":false},"state":"approved","idempotency":{"key":"call-103","fingerprint":"67d811fd4864f31bbed3f48eddd0b4f6"}}', NULL);
INSERT INTO countersign.events VALUES (210, 3, 1, 'request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', '{"format":2,"rules":2,"position":210,"stream":"request:f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4","version":3,"at":"2027-01-01T02:25:58.997356Z","actor":"payer","credential":"71c283af2ad72f1e","expected":{"read":2},"type":"claimed","data":{"attempt":"7e2465c2-e354-47aa-b779-e0f430df9388","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-106","fingerprint":"9dd7d35a74ccbf287b9fda3f243aeded"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (211, 1, 'outbox:webhook:books');
INSERT INTO countersign.followers VALUES (211, 1, 'books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (211, '2027-01-01 02:25:58.997356+00', 1, '\x10cadefcf7c8a2649390208510b099ca0a4a19ecdde2efce0b22cea3920f69fa1757d2a12ef3253bcc3ba4b8601459b41992c9344d7f9fc100220ffb7a560024d69dc0a93a9989e21306e18fb25e9434532151f9d96c7d3520d87937f6ab4f29a5bbc27f66fb5215b5b8522cb2b9e6355bf8fba7179aa5cb0e2df6f6d6901aa543f905a2754dab5ba681b2e85c4b50e28cb0e629084ba1b55253319f13e642ba');


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '4a0a5e17-d17f-4d5d-488f-57d58b682322', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'b7f202dc-e9b6-9311-2e4d-1b5800102c8d', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '46a8cdb0-86e2-4c91-5dd4-9bcac86cb7ed', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '6f1a507c-4d39-b66d-df05-11132cf86afb', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '643b6582-bcb6-4718-46be-e7a9d3997ced', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'd81dfa08-7e4c-a3a4-3776-dbcafa96b11e', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '42314da4-a1d6-8321-e1f9-24907ab40b0a', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '38401bd1-d742-7179-563e-323bd6ecd0f5', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '4e5bde79-a572-824b-2c93-7561b151d3c9', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '9aefdaa0-487c-f6dd-322c-8a593ac61d9f', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '3cffaf75-07d5-e1d7-46a7-8dde1b0c2b7d', 1, 0.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'a470d41b-9b36-efdd-1b02-0a25a4927487', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '940291e5-57fc-005e-5831-09bcc57a81ce', 1, 36.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '6c358966-aaa8-bede-58fa-859dd97a93b7', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '3626f584-123d-c3a3-c3aa-ef15a139f04a', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', 1, 100.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'be077d28-3b76-8c5b-cf8c-236376ba5870', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'f052e354-bfc9-d1f0-d524-ce10a8b2a7e9', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 1, 29.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'cd4262d2-203a-4e2e-7cbe-098d3ef35d92', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '801486f4-5899-45dd-40d4-70e2d36e565b', 1, 14.50);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, '1851f79b-c08d-56be-5123-a2b59d603a59', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', 1, 900.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', 1, 705.00);
INSERT INTO countersign.hourly_totals VALUES ('2027-01-01 02:00:00+00', 0, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 1, 45207.97);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, '90c4953f-ede7-e3f4-747f-f11b22f3e105', '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, 'a80ca57e-ab5f-14fb-6032-d64e30438c65', 'f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, '608bd7ab-b2aa-25cb-a0b7-381922254bd2', 'f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, '0d5fc12a-0d31-a291-d1d3-56f36049ae35', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, 'b9601b52-5df2-1530-44f9-920defe7e023', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, 'dd492498-a966-0938-cd07-638246c41524', '3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, '40b0cd40-54a6-fb0f-726d-5dc19035006a', '3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, '4c763535-1fc1-9b3f-47dd-b52e20073dbf', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, 'ea8fe6a5-2d4a-7a24-2b00-d62c9cb05724', '2c188e21-837f-486f-8a26-59fa78d44408', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, '0cf463c9-4cab-db11-9908-3e4e726bc829', '2c188e21-837f-486f-8a26-59fa78d44408', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (26, '69a795e9-e28d-b5bb-73a6-fe637a754069', '25448607-cfae-43fa-a8c4-41716ec128dc', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (27, '78a99478-238c-b731-3d28-2a21e9b7d29e', '25448607-cfae-43fa-a8c4-41716ec128dc', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (29, '781c15ca-e298-2288-5318-e2b45dc07d34', 'f0fe16c5-b857-40a3-a849-8520ed0ee572', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (30, '704fe243-03e8-773f-7164-8223d2f5efa1', 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (31, '594902b7-9fc8-327a-a4b6-21c2bbe53be9', 'fdbd0534-80e3-483c-b4d9-12288cdcd5a6', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (33, '6baeda60-759a-c158-1bdb-52285c7cc490', '91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (34, '344b160e-8e48-b31a-f439-4487a0804370', 'a1de1b99-049f-4bf6-8f16-1081928903fb', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (35, '775b4328-56a0-9f7f-ecaf-093db8907d7c', 'b0a65976-8219-4ecd-999d-36283c7627bd', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (36, 'd273a412-ce3e-03b8-c8cc-f8579725a181', 'b0a65976-8219-4ecd-999d-36283c7627bd', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (37, 'bba6a6eb-a219-0a8c-a3bf-81230f072c53', '317bdcbd-aa42-442d-836d-48f8f0d4be65', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (38, 'bd114d25-2200-b5d8-a3e7-faeff6ef896c', '317bdcbd-aa42-442d-836d-48f8f0d4be65', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (41, '008fe048-9147-2c58-048a-5f81510fae99', '91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (42, '69d14c8c-0541-a76b-44de-aede56ed11c1', 'a1de1b99-049f-4bf6-8f16-1081928903fb', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (43, '0b83ff75-f2bc-7d84-854a-e02559fb235a', 'b0a65976-8219-4ecd-999d-36283c7627bd', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (44, '687b8c61-15cb-eb0a-9f7f-b54a151ad611', 'b0a65976-8219-4ecd-999d-36283c7627bd', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (45, 'c3867bcd-a50d-cf1e-33f0-75621eda19dd', 'a1de1b99-049f-4bf6-8f16-1081928903fb', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (46, '175fb39c-a902-0674-df1d-32c9ac384351', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (47, 'f7d807c8-7047-0b3a-8857-58fc198e136e', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (48, '09e8e8ee-0296-fcb5-9ffd-823140643518', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (49, 'f0cd421a-b807-c452-1810-d42dee41d941', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (50, '4ee74230-c838-8162-f249-7990e19373cc', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (51, 'f3b6961b-ea08-22b7-3512-5a0fd1ba3aad', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (52, 'f678592e-691d-c675-d60e-2b73b4325d99', NULL, 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (53, 'c3320053-7f68-0962-fd7a-396f8df3089a', 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', 1, 'ana', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (55, 'ea9729aa-cad5-8018-46e8-750cadbbf1f1', 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (56, '75d2ed25-de87-6bb0-af33-13fe85ba944e', '5c25296f-96bb-40f1-984e-d205927af909', 1, 'ben', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (57, '6c030f52-77e7-7bb7-176d-a558cbde23f2', '5c25296f-96bb-40f1-984e-d205927af909', 1, 'cho', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (59, '8b6477af-398f-5295-0b72-7b9bcf12cf30', '83269c4b-c442-4ee4-99b7-db9507b93da2', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (60, '3f6a784d-dfb7-425b-753d-7b30262de9b9', '83269c4b-c442-4ee4-99b7-db9507b93da2', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (61, '8c93f786-0a06-4cd8-e160-92f3a7c14c3a', '5395e706-f0df-454b-b409-43a2b4701bd7', 1, 'ana', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (62, 'f804398e-778c-464e-73ac-5e55eb3232a8', '5395e706-f0df-454b-b409-43a2b4701bd7', 1, 'ben', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (75, '5c35cc9d-6be9-c952-8d41-b46d6e8f8181', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'ana', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (76, '88469e5e-f9fb-1b35-91fd-7b16012993aa', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'ben', 'web:40765f5b-128f-47fc-885e-d88e05674ec5.1');
INSERT INTO countersign.idempotency_keys VALUES (78, '56a8c19d-9257-30ee-cf1b-07fe3a999241', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'cho', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (79, 'e7b478a2-89e0-2117-8867-ede3a5389774', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'dev', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (80, '502fb558-caff-df62-10c5-9bbb70af1659', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'payer', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (82, 'a0415c8f-6451-bab9-7a92-d2e4eae03ec8', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'ben', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (83, '62df36eb-e829-f3f3-e516-8e2119b4c4ed', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (85, '666dab97-187a-4fb4-1d48-41d04be8eefd', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'payer', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (88, 'eb13cf15-681c-3a2e-8014-0e7254aa84ad', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'ben', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (89, '737a51f1-2798-38e8-dd82-e2959368abca', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (90, 'cb419cde-9e50-0d85-29e4-17409cc8cbd4', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'payer', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (91, 'a170ea36-3427-255f-1b7a-001d9eeeb0c0', '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', 1, 'bot', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (92, 'c6156a99-be4e-d4a6-613b-9680883cdcf1', '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', 1, 'ana', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (93, '5b675835-c980-cf91-17d9-bcf09f73c628', NULL, 1, 'ana', 'grant:3d3e1233edcd3f844b9f0d89eaa661a4a83ae11be39ee55e43e1eebdefbd65c3');
INSERT INTO countersign.idempotency_keys VALUES (94, 'f8673130-6ea9-f3ad-d7e2-1bdcd72bcc58', 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', 1, 'bot', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (95, '60d86257-e211-6aa0-fd96-a8a4889825e1', 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', 1, 'ana', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (96, '9cdd3029-e46b-4538-4b69-9cced3ca2aa9', NULL, 1, 'ana', 'grant:c55f64b7dc0e4793964fa0e5d54f06ecdaf61681eb936ba2f0a289b72acb05c3');
INSERT INTO countersign.idempotency_keys VALUES (97, '7639c6d1-9f88-6eb6-9e45-104d5f2485c2', '7771f6d1-2d42-466c-9bc3-86173093f0e7', 1, 'bot', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (98, 'e2877225-5b7f-d92f-7f5c-5817437d257d', '7771f6d1-2d42-466c-9bc3-86173093f0e7', 1, 'ana', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (99, '8b3ed362-f3e7-b55e-f903-eef7d8802a95', NULL, 1, 'ana', 'grant:e89ecda8a2db52ec4005aa907ce52c36b696cb299587237ca4c126126613a0b7');
INSERT INTO countersign.idempotency_keys VALUES (100, '4c72470c-db51-84ba-e4ea-34c3fc52ec88', '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (101, '7b4b4197-3ec4-87ae-923b-611ea0a41c93', '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', 1, 'ana', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (102, '307e5a99-3dcf-ab20-acb3-8daf1e2f7d13', NULL, 1, 'ana', 'grant:84ee07e26258c280f8a1555d7695f83bd5681df4e1fea2ac618bafe76fcbcb46');
INSERT INTO countersign.idempotency_keys VALUES (103, 'b970d3db-78e7-03b4-3150-427070e9840b', '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, 'bot', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (104, '250f2d3e-0f5a-3a77-a716-0e51485589e0', '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, 'bot', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (105, '0604d66e-94ca-267e-e377-a1f8db4472be', '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, 'bot', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (106, '5ccc8821-c396-d33a-e263-b9b7862e2da2', NULL, 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (109, 'a9afcb56-df09-da3d-66ab-3caa041d2729', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (110, 'a9256bd6-da6e-ee9f-b16e-87dea4102464', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (111, 'cf29d73c-caa3-738f-3304-34728ab282e1', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'ben', 'batch:39fb840fae1038772a900387c4bc023a:1');
INSERT INTO countersign.idempotency_keys VALUES (114, '709792b4-3db6-4667-1c3a-85c6cd867545', NULL, 1, 'payer', 'release:865d2262-9f48f454ff1b45e498888faa4f51b6a5:0');
INSERT INTO countersign.idempotency_keys VALUES (115, 'bb614c43-71e1-ad2f-592b-8fec9fcde081', '0923a273-9f13-4f3e-a8ad-b0b1398b4503', 1, 'ben', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (116, 'b2853a23-f478-edb3-9324-8b4d0909f3ad', '0923a273-9f13-4f3e-a8ad-b0b1398b4503', 1, 'cho', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (117, '094b2581-2625-7ad9-5418-a79f451f0f82', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'ana', 'call-66');
INSERT INTO countersign.idempotency_keys VALUES (120, '60ee35c3-dc80-b013-70c0-623340925543', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'ben', 'call-67');
INSERT INTO countersign.idempotency_keys VALUES (121, 'd58b3e08-d107-0558-a62d-6d6a71ef952d', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'ben', 'call-68');
INSERT INTO countersign.idempotency_keys VALUES (122, '7c6dbf88-2e5d-a1f8-d68a-8d0356ef08fa', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'ben', 'call-69');
INSERT INTO countersign.idempotency_keys VALUES (123, '5b6cfd42-e239-2cc8-802a-988a7808b29d', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'cho', 'call-70');
INSERT INTO countersign.idempotency_keys VALUES (126, 'dc860b0a-5af6-7120-76b1-5ad097579176', '8d1693a9-9e9f-43bd-acaf-a3821d3991ff', 1, 'ben', 'call-71');
INSERT INTO countersign.idempotency_keys VALUES (130, '44b021d3-20ad-89e6-adfa-a5cc29c8e29c', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, 'ben', 'call-72');
INSERT INTO countersign.idempotency_keys VALUES (131, 'e964ead7-874a-9b7b-2260-d9eb49995cf7', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, 'cho', 'call-73');
INSERT INTO countersign.idempotency_keys VALUES (135, 'e7963558-ea79-9e22-f931-f3d65c15f248', '7d9710a6-1d31-4c1d-943d-664c996e56fc', 1, 'ben', 'call-74');
INSERT INTO countersign.idempotency_keys VALUES (136, '98f36b71-d159-49a7-2d90-8fe6a73982d3', '7d9710a6-1d31-4c1d-943d-664c996e56fc', 1, 'cho', 'call-75');
INSERT INTO countersign.idempotency_keys VALUES (138, '54327c85-948b-6a36-58b4-2a9cb0dc838e', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, 'ana', 'call-76');
INSERT INTO countersign.idempotency_keys VALUES (139, '0f49d763-b9fd-c615-2864-8b795a812bc9', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, 'ana', 'call-77');
INSERT INTO countersign.idempotency_keys VALUES (140, 'a2803afb-ebc5-42c5-823c-2842e7fd03a1', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, 'ana', 'call-78');
INSERT INTO countersign.idempotency_keys VALUES (146, 'a4d20f6b-b632-18f1-a374-1894d2c27292', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, 'payer', 'call-79');
INSERT INTO countersign.idempotency_keys VALUES (166, '58bba493-0082-6b05-3fbf-5c90bf5d7692', '0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', 1, 'ben', 'call-80');
INSERT INTO countersign.idempotency_keys VALUES (167, '7b67600a-c087-abbf-86aa-e2d663223e2a', '0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', 1, 'cho', 'call-81');
INSERT INTO countersign.idempotency_keys VALUES (170, '7b4883ee-190d-a554-0efb-ae5430622450', '837b3617-6fab-4ec0-813d-327cba24067c', 1, 'ben', 'call-82');
INSERT INTO countersign.idempotency_keys VALUES (171, '5aeb6428-eec5-a16c-2106-b0aedc8e3177', '837b3617-6fab-4ec0-813d-327cba24067c', 1, 'cho', 'call-83');
INSERT INTO countersign.idempotency_keys VALUES (175, '03eaba3c-5ec8-52e2-44fb-2bdf4f87a876', '1ae0dfe7-533f-4980-b327-155395ee6c11', 1, 'ben', 'call-84');
INSERT INTO countersign.idempotency_keys VALUES (176, '85c4ce9f-5591-fcdc-5161-7942631331c6', '1ae0dfe7-533f-4980-b327-155395ee6c11', 1, 'cho', 'call-85');
INSERT INTO countersign.idempotency_keys VALUES (178, '59524a0e-eb42-d77f-b6db-7e47b60edee6', 'eeeda51d-4aca-49df-852c-722f3e71dcda', 1, 'ben', 'call-86');
INSERT INTO countersign.idempotency_keys VALUES (179, 'e1846609-c5d6-12be-2935-5fe0f096468b', 'eeeda51d-4aca-49df-852c-722f3e71dcda', 1, 'cho', 'call-87');
INSERT INTO countersign.idempotency_keys VALUES (182, '01ac2686-e451-2cd4-c2e7-691db924db82', NULL, 1, 'ben', 'call-88');
INSERT INTO countersign.idempotency_keys VALUES (183, '06af7c2e-fb32-dac3-5f3d-41a271bf185a', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, 'ana', 'call-89');
INSERT INTO countersign.idempotency_keys VALUES (184, '786a0f46-ded0-5313-08a4-3edc77b9e56a', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, 'zed', 'call-90');
INSERT INTO countersign.idempotency_keys VALUES (185, '04a099f6-919c-7bd0-9208-b16a86103f36', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, 'dev', 'call-91');
INSERT INTO countersign.idempotency_keys VALUES (186, 'adbf0a65-1cca-61c6-80dc-cbeb1e145463', NULL, 1, 'ben', 'call-92');
INSERT INTO countersign.idempotency_keys VALUES (187, '11c11391-836c-9664-5c22-b4e27e4ea068', '58910d0a-2254-4379-badb-72f076666464', 1, 'ben', 'call-93');
INSERT INTO countersign.idempotency_keys VALUES (188, '5f502441-0b64-ed37-e506-2a2469b98ff4', '58910d0a-2254-4379-badb-72f076666464', 1, 'cho', 'call-94');
INSERT INTO countersign.idempotency_keys VALUES (190, '27f6da8f-b42d-54ce-aae2-b6fd5fb5a350', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, 'ana', 'call-95');
INSERT INTO countersign.idempotency_keys VALUES (193, 'a26b3bac-3429-bb60-8506-00b2b718cd0f', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, 'ana', 'call-96');
INSERT INTO countersign.idempotency_keys VALUES (196, '9f21835c-db35-b8b9-1eff-46b489ec4637', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, 'ana', 'call-97');
INSERT INTO countersign.idempotency_keys VALUES (199, 'c7340a5b-7c3d-ae12-9a77-01cbb8c7bd11', 'b6b3ac16-5e37-47a1-88b4-4c0723eb3800', 1, 'ben', 'call-98');
INSERT INTO countersign.idempotency_keys VALUES (200, '1e9dbf56-701c-545f-cd9b-4f7da145589e', 'b6b3ac16-5e37-47a1-88b4-4c0723eb3800', 1, 'cho', 'call-99');
INSERT INTO countersign.idempotency_keys VALUES (202, 'fb58e487-6a42-1cdc-e6a8-e4675ed28e57', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, 'ana', 'call-100');
INSERT INTO countersign.idempotency_keys VALUES (208, '0e1b6112-28b8-3669-b3b8-dcfb633ac7e1', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, 'ana', 'call-104');
INSERT INTO countersign.idempotency_keys VALUES (209, '3a7be5a1-3716-d1fa-5577-aedf2e3cee7b', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, 'ben', 'call-105');
INSERT INTO countersign.idempotency_keys VALUES (205, '6400401c-b93f-5aa6-46ac-d22756d47db2', 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', 1, 'ana', 'call-101');
INSERT INTO countersign.idempotency_keys VALUES (206, '88cbbfd4-b941-b96f-6902-ee4c89100e3f', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, 'ana', 'call-102');
INSERT INTO countersign.idempotency_keys VALUES (207, '67d811fd-4864-f31b-bed3-f48eddd0b4f6', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, 'ben', 'call-103');
INSERT INTO countersign.idempotency_keys VALUES (210, '9dd7d35a-74cc-bf28-7b9f-da3f243aeded', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, 'payer', 'call-106');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\x9e0739c86ba7ad930a5811b769690b498fb23478304af4bd18e2b0b05d61f288');


--
-- Data for Name: locks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.locks VALUES (0, 1, false);


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:53.548327+00', 1, 'c9356ddd-7d02-4419-2c01-75e5ee532ffe', '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:53.548327+00', 1, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:53.548327+00', 1, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:53.548327+00', 1, 'c9356ddd-dc04-e542-0000-000000000000', '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.14014+00', 29, 'c9356ddd-6d09-a221-c19b-014eb94660ee', 'f0fe16c5-b857-40a3-a849-8520ed0ee572', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.158769+00', 30, 'c9356ddd-7d02-4419-2c01-75e5ee532ffe', 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.158769+00', 30, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.158769+00', 30, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.158769+00', 30, 'c9356ddd-dc04-e542-0000-000000000000', 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, 'cc0239de-ccf9-1fad-4c24-0e97f15768e1', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5da946a7-13bd-67f8-c6ca-1bacbe5df8db', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5c98eee0-a48b-4f53-56d6-72db33d18a38', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '738fa0cd-21da-ed4a-ef3c-369023523aa7', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, 'f48ae920-84f0-b84e-738f-a0cde0b8ab01', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5da946a7-b2b8-520d-56b6-6fc15f7fe07c', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5c98eee0-6572-5221-5285-aded597f817d', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.670564+00', 47, '46a8cdb0-86e2-4c91-5dd4-9bcac86cb7ed', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.670564+00', 47, '4a0a5e17-d17f-4d5d-488f-57d58b682322', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.670564+00', 47, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '738fa0cd-c37f-cf6b-f48a-e92084f0b84e', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5da946a7-60ad-fb3f-7cdd-756e72bb3c5a', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5da946a7-42be-1669-f962-abe8ab8740ce', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5c98eee0-c47c-4260-1dca-f4a7fffa854f', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.652664+00', 46, '5c98eee0-9b7f-7a5b-0cd7-71da317a3c21', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.74334+00', 46, '6e6f7420-696e-2074-6865-20626f6f6b73', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.773666+00', 53, '5da946a7-8fbb-8090-639b-053aa6e955de', 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.773666+00', 53, '738fa0cd-d797-e01a-5457-72c5f2897505', 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.897807+00', 61, '738fa0cd-26ce-22ae-562b-b4c6a8212ac2', '5395e706-f0df-454b-b409-43a2b4701bd7', 1, 'a1ce4a09ddbd8432214296ebfc165a4b', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.897807+00', 61, '738fa0cd-3b11-8015-a424-5ef7f7cc4414', '5395e706-f0df-454b-b409-43a2b4701bd7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:54.897807+00', 61, 'a1ce4a09-153c-4b44-2b30-a31b7a16b765', '5395e706-f0df-454b-b409-43a2b4701bd7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:55.059158+00', 75, '638107b2-e4d7-63f8-dad0-dc12a031221c', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:55.059158+00', 75, '6f1a507c-4d39-b66d-df05-11132cf86afb', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:55.059158+00', 75, 'a3d3bfc6-2547-83a8-d6d3-265313c62097', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:55.059158+00', 75, '638107b2-e2fd-b012-0000-000000000000', '40765f5b-128f-47fc-885e-d88e05674ec5', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.451231+00', 84, '1db55b5b-c663-8367-e6cb-db1d426a96f5', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.547232+00', 91, '1f311a60-2b07-335a-b3fb-3028fe847063', '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.547232+00', 91, 'c51979d9-6342-939c-8f74-ad4d9f092732', '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.571758+00', 93, 'b59264bf-dfe7-18cc-2b80-feccbb299e0b', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.582953+00', 94, 'b15ad503-1954-ec93-f530-ba90fd58eea6', 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.582953+00', 94, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.607866+00', 96, '6fbe68ec-d18b-41c6-78a3-aeee669ee3bc', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.62409+00', 97, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '7771f6d1-2d42-466c-9bc3-86173093f0e7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.62409+00', 97, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '7771f6d1-2d42-466c-9bc3-86173093f0e7', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.650845+00', 99, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.671884+00', 100, '58b9f9f0-7528-3501-90ac-440d62375605', '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.671884+00', 100, '423e9d19-5ba7-c554-faf7-4eb9f1298a34', '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.701094+00', 102, 'c868e89f-f5bc-5a10-5709-c3391082e4de', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.728104+00', 103, '1f311a60-2b07-335a-b3fb-3028fe847063', '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.728104+00', 103, 'c51979d9-6342-939c-8f74-ad4d9f092732', '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.778382+00', 106, '52b484a1-8aaf-7ec3-7549-2226a9933240', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '99a8876c-9add-3195-f02f-c913213c3be0', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'a73f7519-c550-22aa-d260-7b9574e3959b', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'a73f7519-94dc-da15-67b0-829c64c89fee', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '4e82fc57-2bf5-981e-7729-5c1383c2c4d0', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '4e82fc57-1079-1b5c-3f7c-56be54cc7c4b', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'd90f3899-b7cb-efe3-a3c8-70c6b0f68bf5', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'd81dfa08-7e4c-a3a4-3776-dbcafa96b11e', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '643b6582-bcb6-4718-46be-e7a9d3997ced', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '9a3fb79b-a279-3e30-d90f-38999b9fae01', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'eabc1e8c-439f-a143-75b1-0a3a99f02ff4', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'dc7f657c-4c16-80d6-027f-e6d9c0ffb188', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'dc7f657c-a75c-d86e-5668-1a14c1a65453', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'ad4f7f0e-7712-da2e-8660-e78da9481a21', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.895207+00', 205, 'c9356ddd-7d02-4419-2c01-75e5ee532ffe', 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.895207+00', 205, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.895207+00', 205, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.91223+00', 206, 'c9356ddd-7d02-4419-2c01-75e5ee532ffe', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.91223+00', 206, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.91223+00', 206, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.91223+00', 206, 'c9356ddd-dc04-e542-0000-000000000000', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'ad4f7f0e-a072-f219-f6e7-f3f6a067c9d3', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, '167b14fc-0011-69ad-0655-194dbe9e0bff', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, '42314da4-a1d6-8321-e1f9-24907ab40b0a', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, '38401bd1-d742-7179-563e-323bd6ecd0f5', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'e8b425e7-dfe4-6ffd-167b-14fc65e13d01', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'd90f3899-eec9-96cb-9a3f-b79ba2793e30', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, '167b14fc-8848-b260-e8b4-25e7dfe46ffd', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.058929+00', 114, 'c1085f01-af2b-7d61-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'a73f7519-b153-93e8-aa91-dede03e4a8b9', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, 'a73f7519-cc05-0a01-c7bc-443aadd283e7', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '4e82fc57-45a1-19b7-97e1-d6d7a7107d3f', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.861068+00', 107, '4e82fc57-9cfd-0b87-cc72-e52e5230e292', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'dc7f657c-6bf6-684c-e4bc-f0e2aa18b538', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'dc7f657c-6ce1-d044-1d20-3918556ca434', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'ad4f7f0e-3289-9a73-f639-537e080447cc', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:56.887195+00', 108, 'ad4f7f0e-5705-1869-b632-e8e574ad50e0', '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.142958+00', 117, 'f17317b6-cf28-5029-1036-6c976636e5d9', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.204832+00', 121, '766effa8-ae48-5f41-866c-0ef15b29d020', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.204832+00', 121, '415a7384-0573-54e1-ac85-4c4fb10a8349', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.142958+00', 117, 'f6cd7950-8198-42a8-64d2-4eb8491fef0a', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.142958+00', 117, 'f6cd7950-6424-d3b9-1c95-980fbf322cab', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.142958+00', 117, '5281a273-952e-7284-edc7-2300911f556a', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.474874+00', 130, '64b01e39-b173-f32c-c492-ba6543e5ce0d', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.474874+00', 130, 'ded41a40-e8d3-bf7d-881d-500502cdd4ce', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.474874+00', 130, 'f6cd7950-c456-9c66-d548-dc1940077cff', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.474874+00', 130, 'ffac1e8f-f60f-6d76-f6cd-7950113c6401', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.618922+00', 138, 'f1ad717c-516e-6036-8949-f471942c8757', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.618922+00', 138, 'a470d41b-9b36-efdd-1b02-0a25a4927487', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.618922+00', 138, '940291e5-57fc-005e-5831-09bcc57a81ce', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, NULL, 11.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.628919+00', 139, 'f1ad717c-516e-6036-8949-f471942c8757', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.628919+00', 139, 'a470d41b-9b36-efdd-1b02-0a25a4927487', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.628919+00', 139, '940291e5-57fc-005e-5831-09bcc57a81ce', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, NULL, 12.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.628919+00', 139, 'f1ad717c-b434-3134-0000-000000000000', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.642781+00', 140, 'f1ad717c-516e-6036-8949-f471942c8757', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.642781+00', 140, 'a470d41b-9b36-efdd-1b02-0a25a4927487', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.642781+00', 140, '940291e5-57fc-005e-5831-09bcc57a81ce', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, NULL, 13.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.642781+00', 140, 'f1ad717c-b434-3134-0000-000000000000', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.68771+00', 144, '27c8a509-032a-c65c-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.848177+00', 169, 'fa641895-7c24-ee7e-4d9c-81d612112827', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.642781+00', 140, '4299ad30-0c73-4e77-39d5-853d8102c491', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 149, '5f555c03-c4eb-27f8-e5c4-74e41188a744', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 150, '7549a991-849d-9947-9e57-8ea66b6aadd6', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 151, '72810145-f2f5-18ff-8ca9-435a2a0cef7e', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 152, '5a01b366-6721-d4b1-7f13-ed0e3bef0084', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 153, '03356233-3e07-fd11-638b-10ec9e8ae498', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 154, 'fa641895-518f-9c40-2e63-1744d18e14ae', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.775153+00', 155, 'ba188926-f580-25e0-9b5e-808e1a70093d', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 157, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 159, '7549a991-e3fa-becc-381f-419b2021c3cf', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 160, '72810145-bb51-b606-4ab4-6d763fbf60be', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 161, '5a01b366-a50b-a94a-3573-9e4ab86ddcd8', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 163, 'bb37fbeb-767a-2033-3a60-12b7203d6243', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 163, '6e6f7465-776f-7274-6879-206974656d73', '20270106-c61f-4155-106a-dc99bc409d70', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 164, '6e6f7465-776f-7274-6879-206974656d73', '20270101-2dfe-4856-bf98-ce03bf8940ba', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 165, 'aea97431-4200-8fa2-0000-000000000000', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.801832+00', 165, '6e6f7465-776f-7274-6879-206974656d73', '20270101-14af-0ffc-aae8-c398ee8cda36', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.884997+00', 172, '6e6f7465-776f-7274-6879-206974656d73', '20270107-7b4f-b559-6df6-47f64255a4e0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.884997+00', 173, '5f555c03-ae5f-8567-dd7d-848e36cb2906', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, 'eaea9474-3413-71b8-cb72-0c38f99249f9', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, '3626f584-123d-c3a3-c3aa-ef15a139f04a', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, '6c358966-aaa8-bede-58fa-859dd97a93b7', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, '81e4a6fa-6f16-b9bc-c289-547fb08671aa', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, '540b2985-f28c-fa72-eaea-947456f17501', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:57.997249+00', 183, 'eaea9474-5ea9-621e-540b-2985f28cfa72', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'ac37f818-9f1e-1ace-7946-0e3ce831271d', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'ac37f818-1636-985c-e1cb-55df0623b1d3', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'ad5ca168-786d-3331-e946-33243ed93c66', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'ad5ca168-51fd-81e9-ebbf-5b5390750631', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, '32b21807-0a20-ddd4-e0e3-28f638e1d562', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'be077d28-3b76-8c5b-cf8c-236376ba5870', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, 'f052e354-bfc9-d1f0-d524-ce10a8b2a7e9', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, '32b21807-ffba-b37c-7ea6-a8751078d80f', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.206948+00', 190, '7ea6a875-1078-d80f-32b2-18070d93ac01', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.252266+00', 192, 'cb9e69cb-143b-6f37-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '96823fbc-b908-8a2b-8850-aa564e3734bd', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '96823fbc-b7d1-a7de-bfe5-d416c56438a5', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '5340b96b-3a0e-4026-f524-09302db9ee87', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '5340b96b-4759-9b26-9a1e-383b8bd6f979', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '32b21807-0a20-ddd4-e0e3-28f638e1d562', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, 'be077d28-3b76-8c5b-cf8c-236376ba5870', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, 'f052e354-bfc9-d1f0-d524-ce10a8b2a7e9', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '239d9d6b-bfdf-b5ca-6fef-4227ae099ace', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '32b21807-ffba-b37c-7ea6-a8751078d80f', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.268591+00', 193, '7ea6a875-1078-d80f-32b2-18070d93ac01', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.291889+00', 195, '2f6b7a96-1e3e-f264-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '1aacf1e7-5dc1-de07-4fb4-3f9abd0eb536', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '1aacf1e7-752f-54d9-4c63-056fcfdd56fc', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, 'c251fe71-5032-1140-5447-7bd0f3ae4b8f', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, 'c251fe71-ba4d-ffb0-3855-9c778e05ee00', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '2c3efac5-97c7-301f-013a-f7d64db17a99', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, 'cd4262d2-203a-4e2e-7cbe-098d3ef35d92', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '801486f4-5899-45dd-40d4-70e2d36e565b', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '41a56c92-5f13-c194-2bc4-1deb5ea8854f', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, 14.50);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, '2c3efac5-2e9b-e9d2-d09e-b9877599492e', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.309074+00', 196, 'd09eb987-7599-492e-2c3e-fac5ea404201', '845a191f-2841-4e91-87e7-94853cb6a88e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.33204+00', 198, '89ea0c57-101b-5ba9-e6c7-574cfeb62c5a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.538962+00', 202, '18707d5f-a310-f533-7f59-0978aa9ee43f', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.538962+00', 202, '1851f79b-c08d-56be-5123-a2b59d603a59', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.538962+00', 202, 'b7f3a285-2c21-6089-e4ab-602c0e670cc5', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, NULL, 900.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.538962+00', 202, '18707d5f-042f-2ce9-0000-000000000000', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.9418+00', 208, 'c9356ddd-7d02-4419-2c01-75e5ee532ffe', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.9418+00', 208, 'ce4b8096-0c1b-316b-1b26-3b71dd104325', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.9418+00', 208, 'b06b0286-90bf-ed43-c0ef-e62753598e7b', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2027-01-01 02:25:58.9418+00', 208, 'c9356ddd-dc04-e542-0000-000000000000', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, NULL, NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (2, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (3, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (4, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (5, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (6, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (7, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (8, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (9, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (10, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (11, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (12, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (13, '2027-01-01 02:25:52.643095+00');
INSERT INTO countersign.migrations VALUES (14, '2027-01-01 02:25:52.643095+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:83269c4b-c442-4ee4-99b7-db9507b93da2', '', '', 'the receiver answered 410, so its other events wait too', '{60}', true);


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2027-01-01 02:25:53.862634+00', NULL, '7470238c-09c9-4d9f-9b69-53ecc32d781c', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2027-01-01 02:25:53.892976+00', NULL, 'f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2027-01-01 02:25:53.959736+00', NULL, '3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2027-01-01 02:25:54.016437+00', NULL, '2c188e21-837f-486f-8a26-59fa78d44408', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 2, 1, '2027-01-01 02:25:54.120459+00', NULL, '25448607-cfae-43fa-a8c4-41716ec128dc', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (29, 1, 1, '2027-01-01 02:25:54.14014+00', NULL, 'f0fe16c5-b857-40a3-a849-8520ed0ee572', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (30, 1, 1, '2027-01-01 02:25:54.158769+00', NULL, 'b495c45b-ae68-4d4e-ae12-528daed9e184', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (31, 2, 1, '2027-01-01 02:25:54.363108+00', NULL, 'fdbd0534-80e3-483c-b4d9-12288cdcd5a6', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (37, 2, 1, '2027-01-01 02:25:54.494984+00', NULL, '317bdcbd-aa42-442d-836d-48f8f0d4be65', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (33, 3, 2, '2027-01-01 02:25:54.567145+00', NULL, '91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (35, 4, 2, '2027-01-01 02:25:54.626139+00', NULL, 'b0a65976-8219-4ecd-999d-36283c7627bd', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (34, 3, 2, '2027-01-01 02:25:54.641751+00', NULL, 'a1de1b99-049f-4bf6-8f16-1081928903fb', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (46, 5, 2, '2027-01-01 02:25:54.74334+00', NULL, '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (56, 2, 2, '2027-01-01 02:25:54.840698+00', NULL, '5c25296f-96bb-40f1-984e-d205927af909', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (53, 3, 2, '2027-01-01 02:25:54.840698+00', NULL, 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (59, 2, 2, '2027-01-01 02:25:54.882801+00', NULL, '83269c4b-c442-4ee4-99b7-db9507b93da2', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (61, 2, 2, '2027-01-01 02:25:54.918351+00', NULL, '5395e706-f0df-454b-b409-43a2b4701bd7', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (75, 13, 2, '2027-01-01 02:25:56.532495+00', NULL, '40765f5b-128f-47fc-885e-d88e05674ec5', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (91, 2, 2, '2027-01-01 02:25:56.563193+00', NULL, '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (94, 2, 2, '2027-01-01 02:25:56.599469+00', NULL, 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (97, 2, 2, '2027-01-01 02:25:56.645083+00', NULL, '7771f6d1-2d42-466c-9bc3-86173093f0e7', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (100, 2, 2, '2027-01-01 02:25:56.694844+00', NULL, '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', 1, 'approved', 'agent commands', 'ana', 'covers owner of:bot
is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (103, 3, 2, '2027-01-01 02:25:56.763561+00', NULL, '73709ac9-7d67-48bd-912a-92ca0e32cc21', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (107, 3, 2, '2027-01-01 02:25:57.058929+00', NULL, 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (108, 3, 2, '2027-01-01 02:25:57.058929+00', NULL, '60889d5e-efc7-4419-a0f0-599b1c391a25', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (175, 2, 3, '2027-01-01 02:25:57.914778+00', NULL, '1ae0dfe7-533f-4980-b327-155395ee6c11', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (115, 3, 2, '2027-01-01 02:25:57.278881+00', NULL, '0923a273-9f13-4f3e-a8ad-b0b1398b4503', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (117, 6, 2, '2027-01-01 02:25:57.42856+00', NULL, '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 1, 'rejected', NULL, NULL, 'made:ana
made:zed');
INSERT INTO countersign.request_states VALUES (126, 2, 2, '2027-01-01 02:25:57.489525+00', NULL, '8d1693a9-9e9f-43bd-acaf-a3821d3991ff', 1, 'done', NULL, NULL, 'made:ben');
INSERT INTO countersign.request_states VALUES (130, 2, 2, '2027-01-01 02:25:57.489525+00', NULL, 'f69862a7-b16f-4ca5-99a7-dec720865af6', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (135, 2, 2, '2027-01-01 02:25:57.605825+00', NULL, '7d9710a6-1d31-4c1d-943d-664c996e56fc', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (140, 4, 3, '2027-01-01 02:25:57.951741+00', NULL, '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', 1, 'done', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (138, 5, 3, '2027-01-01 02:25:57.801832+00', NULL, '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 1, 'pending', 'refunds', NULL, 'claim:executor
is:payer
made:ana
seat:admin');
INSERT INTO countersign.request_states VALUES (166, 2, 3, '2027-01-01 02:25:57.848177+00', NULL, '0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (139, 4, 3, '2027-01-01 02:25:57.884997+00', NULL, '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (170, 2, 3, '2027-01-01 02:25:57.884997+00', NULL, '837b3617-6fab-4ec0-813d-327cba24067c', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (178, 2, 3, '2027-01-01 02:25:57.951741+00', NULL, 'eeeda51d-4aca-49df-852c-722f3e71dcda', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (196, 2, 4, '2027-01-01 02:25:58.33204+00', NULL, '845a191f-2841-4e91-87e7-94853cb6a88e', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (183, 3, 3, '2027-01-01 02:25:58.041262+00', NULL, '8cd603f2-608b-4514-8ed2-08f1b6d48c37', 1, 'approved', 'first grant', 'dev', 'claim:executor
is:dev
is:zed
made:ana
seat:cfo
seat:fund:arts
seat:manager
seat:trustee');
INSERT INTO countersign.request_states VALUES (187, 2, 3, '2027-01-01 02:25:58.193059+00', NULL, '58910d0a-2254-4379-badb-72f076666464', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (190, 2, 4, '2027-01-01 02:25:58.252266+00', NULL, 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (193, 2, 4, '2027-01-01 02:25:58.291889+00', NULL, '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', 1, 'executing', 'refunds', NULL, 'claim:executor
is:payer
made:ana');
INSERT INTO countersign.request_states VALUES (199, 2, 4, '2027-01-01 02:25:58.492589+00', NULL, 'b6b3ac16-5e37-47a1-88b4-4c0723eb3800', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (202, 2, 5, '2027-01-01 02:25:58.672519+00', NULL, '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', 1, 'approved', 'wires', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (205, 1, 5, '2027-01-01 02:25:58.895207+00', NULL, 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (206, 2, 5, '2027-01-01 02:25:58.925046+00', NULL, '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (208, 3, 5, '2027-01-01 02:25:58.997356+00', NULL, 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2027-01-01 02:25:53.548327+00', '7470238c-09c9-4d9f-9b69-53ecc32d781c', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2027-01-01 02:25:53.879521+00', 'f3b61601-b022-4dbe-a7bd-64f1b1d1e8b8', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2027-01-01 02:25:53.946773+00', '3925a2fa-236f-4cb7-9c40-2e6b7d61ce59', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2027-01-01 02:25:54.002863+00', '2c188e21-837f-486f-8a26-59fa78d44408', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2027-01-01 02:25:54.096657+00', '25448607-cfae-43fa-a8c4-41716ec128dc', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (29, '2027-01-01 02:25:54.14014+00', 'f0fe16c5-b857-40a3-a849-8520ed0ee572', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2027-01-01 02:25:54.158769+00', 'b495c45b-ae68-4d4e-ae12-528daed9e184', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2027-01-01 02:25:54.17889+00', 'fdbd0534-80e3-483c-b4d9-12288cdcd5a6', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (33, '2027-01-01 02:25:54.38545+00', '91c025fc-8ac0-41d4-b6c7-36cfaf1ab174', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2027-01-01 02:25:54.398591+00', 'a1de1b99-049f-4bf6-8f16-1081928903fb', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (35, '2027-01-01 02:25:54.41075+00', 'b0a65976-8219-4ecd-999d-36283c7627bd', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (37, '2027-01-01 02:25:54.479092+00', '317bdcbd-aa42-442d-836d-48f8f0d4be65', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (46, '2027-01-01 02:25:54.652664+00', '1a1c5bba-87ec-411d-89f6-2b9525d6ee94', '738fa0cd-e0b8-ab08-e859-338c14c1f0d0', '74d42907-0d0f-f807-ab56-048d56d741b2', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (56, '2027-01-01 02:25:54.8274+00', '5c25296f-96bb-40f1-984e-d205927af909', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (53, '2027-01-01 02:25:54.773666+00', 'ddce19a3-3720-4cfd-a6f5-e8da25ddd963', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (59, '2027-01-01 02:25:54.862644+00', '83269c4b-c442-4ee4-99b7-db9507b93da2', '738fa0cd-e0b8-ab08-e859-338c14c1f0d0', '74d42907-0d0f-f807-ab56-048d56d741b2', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (61, '2027-01-01 02:25:54.897807+00', '5395e706-f0df-454b-b409-43a2b4701bd7', '738fa0cd-e0b8-ab08-e859-338c14c1f0d0', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (75, '2027-01-01 02:25:55.059158+00', '40765f5b-128f-47fc-885e-d88e05674ec5', '638107b2-fbdf-f29d-26ec-16ffdfd9c829', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (91, '2027-01-01 02:25:56.547232+00', '8a71f8cf-e0c6-4c98-a526-4c2e0bb8115c', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (94, '2027-01-01 02:25:56.582953+00', 'aae9a1e2-78e9-4f0d-ae4d-a12c09b1f5a3', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (97, '2027-01-01 02:25:56.62409+00', '7771f6d1-2d42-466c-9bc3-86173093f0e7', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (100, '2027-01-01 02:25:56.671884+00', '4cb3348a-b140-4f69-b9c9-d845a8ddc66b', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'similar');
INSERT INTO countersign.request_terms VALUES (103, '2027-01-01 02:25:56.728104+00', '73709ac9-7d67-48bd-912a-92ca0e32cc21', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (107, '2027-01-01 02:25:56.861068+00', 'a193bbb6-1adb-4e99-b759-8f3b1e9f4357', 'ca2f29a9-72d4-055b-08c1-5f195319693e', '12ec4afd-2212-fb75-4402-7e4ebeee02de', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (108, '2027-01-01 02:25:56.887195+00', '60889d5e-efc7-4419-a0f0-599b1c391a25', '9a3e10c8-5654-013b-2af1-86031ff1e1cb', '929b01c1-76b2-b29b-bae1-bcd0c6bf1b51', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (115, '2027-01-01 02:25:57.102863+00', '0923a273-9f13-4f3e-a8ad-b0b1398b4503', 'e2232280-d1aa-c9d0-4f89-39f6112cb3eb', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (117, '2027-01-01 02:25:57.142958+00', '9e4e95e4-c84b-4840-ad6c-73a6953aadee', 'f6cd7950-113c-64bd-d4f3-3f9ad794aea6', NULL, 1, 'ana', 'spend_money', 700.00, 'EUR', 'Quince Tools', NULL, NULL, 'june', NULL);
INSERT INTO countersign.request_terms VALUES (126, '2027-01-01 02:25:57.278881+00', '8d1693a9-9e9f-43bd-acaf-a3821d3991ff', 'e2232280-d1aa-c9d0-4f89-39f6112cb3eb', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (130, '2027-01-01 02:25:57.474874+00', 'f69862a7-b16f-4ca5-99a7-dec720865af6', 'e2232280-d1aa-c9d0-4f89-39f6112cb3eb', NULL, 1, 'ben', 'countersign.payee', NULL, NULL, 'Quince Tools Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (135, '2027-01-01 02:25:57.5875+00', '7d9710a6-1d31-4c1d-943d-664c996e56fc', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (138, '2027-01-01 02:25:57.618922+00', '5a8ae951-a264-4b34-9f68-b71c10c9c33a', 'f1ad717c-38ff-2be6-5489-f64b68eee802', NULL, 1, 'ana', 'refund', 11.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (139, '2027-01-01 02:25:57.628919+00', '7a3d57be-ab5e-44c1-a1d6-b9adbbfafc1d', 'f1ad717c-38ff-2be6-5489-f64b68eee802', NULL, 1, 'ana', 'refund', 12.00, 'GBP', 'A Customer', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (166, '2027-01-01 02:25:57.83628+00', '0e46a35e-d2ec-4a65-a043-d3bd9d0e569e', NULL, NULL, 1, 'ben', 'countersign.match', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (170, '2027-01-01 02:25:57.868548+00', '837b3617-6fab-4ec0-813d-327cba24067c', NULL, NULL, 1, 'ben', 'countersign.clear', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (175, '2027-01-01 02:25:57.898374+00', '1ae0dfe7-533f-4980-b327-155395ee6c11', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (178, '2027-01-01 02:25:57.937875+00', 'eeeda51d-4aca-49df-852c-722f3e71dcda', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (140, '2027-01-01 02:25:57.642781+00', '1e7fd864-6e6e-4e4a-9ae5-240af434d21c', NULL, NULL, 1, 'ana', 'refund', 13.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (183, '2027-01-01 02:25:57.997249+00', '8cd603f2-608b-4514-8ed2-08f1b6d48c37', '4ad3d8ef-428e-870f-637d-b7c296d64ede', NULL, 1, 'ana', 'make_grant', 100.00, 'GBP', 'The Choir', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (187, '2027-01-01 02:25:58.180601+00', '58910d0a-2254-4379-badb-72f076666464', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (190, '2027-01-01 02:25:58.206948+00', 'ccdae337-5d9b-45b1-a365-f0b5aa9f2c0f', '5407e457-518e-0ea8-f2e0-2bd53718b341', '50391ef1-6972-4454-89b6-bcf7b3c5a063', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'new_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (193, '2027-01-01 02:25:58.268591+00', '88e2a719-93ef-4375-97fb-40ce2fbbb9b2', '5407e457-518e-0ea8-f2e0-2bd53718b341', '756ef7e1-e946-4688-89df-837fcedf91eb', 1, 'ana', 'refund', 14.50, 'EUR', 'Müller & Söhne EUR', 'old_sepa', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (196, '2027-01-01 02:25:58.309074+00', '845a191f-2841-4e91-87e7-94853cb6a88e', '653aab91-95eb-bd46-d504-5af25b1a366e', '011b4328-d754-4d88-a4f5-56741e70e183', 1, 'ana', 'refund', 14.50, 'USD', 'Müller & Söhne USD', 'ach', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (199, '2027-01-01 02:25:58.473308+00', 'b6b3ac16-5e37-47a1-88b4-4c0723eb3800', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (202, '2027-01-01 02:25:58.538962+00', '80fbe2cd-e01a-4b88-bdb0-18f838a4bfe8', '525f88b5-cdd3-3f1c-84d3-df03184feb10', NULL, 1, 'ana', 'wire', 900.00, 'GBP', 'The Foundry', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (205, '2027-01-01 02:25:58.895207+00', 'e4d070b7-2b6c-4f8d-857f-ee4884c0502e', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (206, '2027-01-01 02:25:58.91223+00', '7564b3d7-3bd2-4c85-83b0-2cd26e6734eb', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (208, '2027-01-01 02:25:58.9418+00', 'f4a8e7e9-d00e-4847-86cb-7549ef3a6cb4', '7aa88261-e7d1-821a-4d1f-1863b49ec90b', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, '5fc29ca5dfad5a57d7c3b8f15d652b625bdbb6fc45ff614baa9c39b08dca7fa3', false, 'ben', false, '8f787ada35b0260f', 18, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2027-01-01 14:25:55.097111+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, '2e9f3b40417c6d63954dd3c595fdf44c0e10a494daace4dcee81f789075a5a0e', '37eb280d490272c6');
INSERT INTO countersign.tokens VALUES (1, '13c4bd6115b4822ffe7d6c90173791ef30a4f5c88148637d0a2e60acaf8e4196', '8f787ada35b0260f');
INSERT INTO countersign.tokens VALUES (1, '18d25ff0362bb2625f254851b0801ba355f9183e17a13fc86669a06e2f691b80', '3f3c15eece436c5f');
INSERT INTO countersign.tokens VALUES (1, 'f3e5c7fe5e6c02fd4f95d2fb31fe82a143521b22235cf91ef8190a0ed2785b49', '15e72b0ae0d97c00');
INSERT INTO countersign.tokens VALUES (1, '37c25f666965385b3878047608d4093556738ec82ae12d382ce5269682b338a3', '77eabadbd0d971c3');
INSERT INTO countersign.tokens VALUES (1, '4d9dae15080f32488f3418612d0bb8162917b4ff2585e511b774643ced73b9cd', '51b2ae78dec41bb2');
INSERT INTO countersign.tokens VALUES (1, '9bf8de6f307c6af73bf52d6f1f489907dc26b077a7202801a9558195e1a76218', '71c283af2ad72f1e');
INSERT INTO countersign.tokens VALUES (1, '644dc100a1f70db50b1cd8b22e3bda5f2f4318d9dd38d578863b564fc8e90d2d', '4579668a9e66837e');
INSERT INTO countersign.tokens VALUES (1, 'c70aa96a96e9205a698780e3f8aa899169e63940e6c6e5e9fc3dff904d40c85e', 'cb84de4c4255c825');
INSERT INTO countersign.tokens VALUES (1, '52fd3009b2c45e51ec099f8526288c0624e413f1c06633dcd670335cd2b86315', '991076ee1b3544b2');
INSERT INTO countersign.tokens VALUES (1, 'd6ad0ee789ef23ba56924fdc6d06223c5468ad8e5d385ff0203aa46dec52204a', '98f9bcb4f1f3f688');
INSERT INTO countersign.tokens VALUES (1, 'a1c98962847aca3782e0c5f35367efcd08d5c589aad41bbc72326dad9b7adf5b', 'db1aa83c4db2cbc6');
INSERT INTO countersign.tokens VALUES (1, '9f0dc836443518008f815f9dc9e3cd74544b81c09b822d97150cc5cc4be61529', '61a4afb725d2491b');
INSERT INTO countersign.tokens VALUES (1, '65d0de6b5aceb4d1302eadc50729fa9bdb71efa6e2642dfeeb102cc334d05ea6', 'b91635602e2c0d8a');


--
-- Data for Name: upgrading; Type: TABLE DATA; Schema: countersign; Owner: -
--



--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.upload_chunks VALUES ('64f0e5e6-d092-4fa8-aab6-df27e8fa18a4', 1, 0, '\x255044462d312e370a2525454f46');


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.uploads VALUES ('64f0e5e6-d092-4fa8-aab6-df27e8fa18a4', 14, NULL, 1, 'ana', 'd5db70fbccdd8ccc6a553604b79a09cd33083b401340d546efa08a52142c972e', 'application/pdf');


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



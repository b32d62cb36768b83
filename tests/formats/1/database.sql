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
-- Name: add_tokens(integer, text[], text[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.add_tokens(the_ledger integer, credentials text[], hashes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO countersign.tokens (ledger, credential, sha256) SELECT the_ledger, * FROM unnest(credentials, hashes);
END $$;


--
-- Name: advance_projection(integer, bigint, bigint); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.advance_projection(the_ledger integer, old_size bigint, new_size bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE countersign.projected SET size = new_size WHERE ledger = the_ledger AND size = old_size;
    -- With keys or marks missing, a command could run twice or slip under a limit.
    IF NOT FOUND THEN
        RAISE EXCEPTION USING ERRCODE = 'CS002', MESSAGE = 'the projection is behind the log';
    END IF;
END $$;


--
-- Name: append(integer, bigint, bytea, bytea, timestamp with time zone, timestamp with time zone, text[], bigint[], text[], text[], bytea[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.append(the_ledger integer, old_size bigint, old_frontier bytea, new_frontier bytea, new_at timestamp with time zone, writer_clock timestamp with time zone, streams text[], versions bigint[], leaves text[], contents text[], subtrees bytea[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    is_supplied boolean;
BEGIN
    SELECT supplied_clock INTO is_supplied FROM countersign.heads
    WHERE ledger = the_ledger AND size = old_size AND frontier = old_frontier
    FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    -- One host's wrong clock must neither expire everything nor keep a deadline open.
    IF NOT is_supplied AND abs(extract(epoch FROM writer_clock - clock_timestamp())) > 30 THEN
        RAISE EXCEPTION USING ERRCODE = 'CS001', MESSAGE = format(
            'this host''s clock says %s and the database''s says %s; set the wrong one right',
            writer_clock, clock_timestamp());
    END IF;

    -- A database that is shared with an application may have traded durability for speed.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;

    UPDATE countersign.heads SET size = old_size + cardinality(leaves), frontier = new_frontier, at = new_at
    WHERE ledger = the_ledger;

    -- Subscripts are faster than unnest, which copies each array.
    INSERT INTO countersign.events (ledger, position, stream, version, leaf, subtrees)
    SELECT the_ledger, old_size + n - 1, streams[n], versions[n], leaves[n], subtrees[n]
    FROM generate_subscripts(leaves, 1) AS n;

    INSERT INTO countersign.contents (ledger, position, content)
    SELECT the_ledger, old_size + n - 1, contents[n]
    FROM generate_subscripts(contents, 1) AS n WHERE contents[n] IS NOT NULL;

    RETURN true;
END $$;


--
-- Name: erase(integer, uuid[], bigint[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.erase(the_ledger integer, requests uuid[], erasures bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    FOR nth IN 1 .. cardinality(requests) LOOP
        UPDATE countersign.contents SET content = format('{"erased":%s}', erasures[nth])
        WHERE ledger = the_ledger AND position < erasures[nth] AND position = ANY (ARRAY(
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream = 'request:' || requests[nth]
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger
              AND stream BETWEEN 'refusal:' || requests[nth] || ':' AND 'refusal:' || requests[nth] || ':~'));
    END LOOP;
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
    EXECUTE format('GRANT UPDATE (size, frontier, at) ON countersign.heads TO %s', server);
    EXECUTE format('GRANT UPDATE (content) ON countersign.contents TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.sign_ins, countersign.followers, countersign.outbox,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
END $$;


--
-- Name: latest_marks(integer, uuid[], text[], uuid[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.latest_marks(the_ledger integer, keys uuid[], runs text[], excepted uuid[]) RETURNS TABLE(nth bigint, latest bigint, latest_at timestamp with time zone, latest_request uuid)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.nth, mark.position, mark.at, mark.request
    FROM unnest(keys, runs) WITH ORDINALITY AS wanted (key, outside, nth), LATERAL (
        SELECT position, at, request FROM countersign.marks
        WHERE ledger = the_ledger AND key = wanted.key AND (run = outside) IS NOT TRUE AND request <> ALL (excepted)
        ORDER BY at DESC, position DESC LIMIT 1
    ) AS mark;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: heads; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.heads (
    ledger integer NOT NULL,
    size bigint NOT NULL,
    frontier bytea NOT NULL,
    at timestamp with time zone NOT NULL,
    supplied_clock boolean NOT NULL
)
WITH (fillfactor='10');


--
-- Name: lock_head(integer, integer); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.lock_head(the_ledger integer, patience_ms integer) RETURNS SETOF countersign.heads
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    AS $$
BEGIN
    -- As a statement, which Citus can pass on to its workers.
    EXECUTE format('SET LOCAL lock_timeout = %s', patience_ms);
    -- Its holder may answer from events that it finds, so even a commit that adds none must wait for them.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    RETURN QUERY SELECT * FROM countersign.heads WHERE ledger = the_ledger FOR UPDATE;
END $$;


--
-- Name: put_idempotency_keys(integer, text[], text[], uuid[], bigint[], uuid[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.put_idempotency_keys(the_ledger integer, actors text[], keys text[], fingerprints uuid[], positions bigint[], requests uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO countersign.idempotency_keys (ledger, actor, key, fingerprint, position, request)
    SELECT the_ledger, actors[n], keys[n], fingerprints[n], positions[n], requests[n]
    FROM generate_subscripts(keys, 1) AS n;
END $$;


--
-- Name: put_marks(integer, uuid[], timestamp with time zone[], bigint[], uuid[], text[], numeric[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.put_marks(the_ledger integer, keys uuid[], ats timestamp with time zone[], positions bigint[], requests uuid[], runs text[], amounts numeric[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO countersign.marks (ledger, key, at, position, request, run, amount)
    SELECT the_ledger, keys[n], ats[n], positions[n], requests[n], runs[n], amounts[n]
    FROM generate_subscripts(keys, 1) AS n;

    INSERT INTO countersign.hourly_totals AS totals (ledger, key, hour, amount)
    SELECT the_ledger, keys[n], date_bin('1 hour', ats[n], 'epoch'), sum(amounts[n])
    FROM generate_subscripts(keys, 1) AS n WHERE amounts[n] IS NOT NULL GROUP BY 2, 3
    ON CONFLICT (ledger, key, hour) DO UPDATE SET amount = totals.amount + excluded.amount;
END $$;


--
-- Name: put_request_states(integer, bigint[], uuid[], bigint[], bigint[], timestamp with time zone[], timestamp with time zone[], text[], text[], text[], text[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.put_request_states(the_ledger integer, positions bigint[], requests uuid[], versions bigint[], controls_versions bigint[], updated_ats timestamp with time zone[], due_ats timestamp with time zone[], states text[], rules text[], resolved_bys text[], audiences text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: put_request_terms(integer, bigint[], uuid[], timestamp with time zone[], text[], text[], numeric[], text[], text[], uuid[], text[], uuid[], text[], text[], text[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.put_request_terms(the_ledger integer, positions bigint[], requests uuid[], created_ats timestamp with time zone[], requested_bys text[], actions text[], amounts numeric[], currencies text[], payees text[], payee_keys uuid[], refs text[], reference_keys uuid[], subjects text[], runs text[], sessions text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
-- Name: remove_marks(integer, uuid[], timestamp with time zone[], bigint[], uuid[], text[], numeric[]); Type: FUNCTION; Schema: countersign; Owner: -
--

CREATE FUNCTION countersign.remove_marks(the_ledger integer, keys uuid[], ats timestamp with time zone[], positions bigint[], requests uuid[], runs text[], amounts numeric[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    FOR nth IN 1 .. cardinality(keys) LOOP
        DELETE FROM countersign.marks
        WHERE ledger = the_ledger AND key = keys[nth] AND at = ats[nth] AND position = positions[nth];
        CONTINUE WHEN amounts[nth] IS NULL;
        UPDATE countersign.hourly_totals SET amount = amount - amounts[nth]
        WHERE ledger = the_ledger AND key = keys[nth] AND hour = date_bin('1 hour', ats[nth], 'epoch');
    END LOOP;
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


--
-- Name: contents; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.contents (
    "position" bigint NOT NULL,
    ledger integer NOT NULL,
    content text NOT NULL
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
    ("substring"(events.stream, '^(?:request|refusal):([0-9a-f-]{36})'::text))::uuid AS request,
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
    event_log.state
   FROM countersign.event_log
  WHERE ((event_log.stream ~~ 'request:%'::text) AND (event_log.type = ANY (ARRAY['claimed'::text, 'completed'::text, 'failed'::text, 'lease_lapsed'::text, 'doubted'::text, 'unsettled'::text, 'reconciled'::text])));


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
-- Name: hourly_totals; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.hourly_totals (
    hour timestamp with time zone NOT NULL,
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
    positions bigint[] NOT NULL
);


--
-- Name: projected; Type: TABLE; Schema: countersign; Owner: -
--

CREATE TABLE countersign.projected (
    ledger integer NOT NULL,
    size bigint NOT NULL
)
WITH (fillfactor='10');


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
    event_log.state
   FROM countersign.event_log
  WHERE ((event_log.stream ~~ 'request:%'::text) AND (event_log.type = ANY (ARRAY['voted'::text, 'rejected'::text])));


--
-- Data for Name: contents; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"3176496796f8129378e29aa23e4c191f","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"db9565112fb0fa588cf353bf3887cf06","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"c6f20846aa96c6f12433f5ab19934e8b","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"64e11e1dbe1c31b8c7d5fa6e36e608bc","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"2ca09ca50b0621fa5d0d7fcb853e29f2","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"5ab5efdcedc9bcb0d4efeb3f45432f3c","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"3a248031140702dfe5535e65062f8b4e","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"17d8ec6eccf24d29670656b96972ffd3","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"09674fc0602bed134155081c07236338","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"4a626d457029e4b8b8af35eb2978feb6","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (22, 1, '{"salt":"27b79642a53f05404c7ebd7367dc51a4","reason":"lost"}');
INSERT INTO countersign.contents VALUES (23, 1, '{"salt":"c245125ed1ebe121b8d561c36d17b2eb","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"35ef6186ff2e8a35550bdfe123b0199e","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (27, 1, '{"salt":"4ee1acb3bf88483b6ee56ecf58655acb","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (31, 1, '{"salt":"331b992c1505bfb5eede492cd6b2f495","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (32, 1, '{"salt":"41ad58e3405b906620ce66a9d458c9ff","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"153e7dce6a0714ada36c7f42e46be343","payload":{"backtest":{"events":34,"fewer":0,"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2026-12-25T20:01:32.550470Z","id":"66ad3e61-49bc-4452-ab46-1e14eb664e64","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n","diff":"--- in force\n+++ proposed\n@@ -43,7 +43,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (38, 1, '{"salt":"4adcda48efc598ad92fec6f48c9c889b","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"151ae55278b5f76536a9d786703677fb","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (43, 1, '{"salt":"b9383dc52f12c166c80f3935cbc810f4","payee":"Großmann Ｓtahl","payee_salt":"0578377eaf2c365e9c50532a36d187c5","account":"20-00-00 5577","account_salt":"81df13099d7836faf7213bec52ff2aa0","reference":"INV-1","reference_salt":"405537cb3aa61a814bd1082e958ce1b3","payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"30bd11fa65c29c3743dbf843be28c8e6","payee":"Großmann Ｓtahl","payee_salt":"0578377eaf2c365e9c50532a36d187c5","account":"20-00-00 5577","account_salt":"81df13099d7836faf7213bec52ff2aa0","reference":"INV-1","reference_salt":"405537cb3aa61a814bd1082e958ce1b3","payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (45, 1, '{"salt":"ba8c9037a52a546a67e83eaa9006cdf5","reason":"ok"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"7a6ffb3bfc2b8c977e1cefc6ac5e0a46","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"f331d604e16cae548c5acfe293d40a7d","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"e658f51e892bb8fd49f5e0d21bb50d79","payload":{"request":"05e3b937-135f-477b-8ef0-cdd51607665f"}}');
INSERT INTO countersign.contents VALUES (49, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (50, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (51, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (55, 1, '{"salt":"10663550160f47e3d9ed385a2454841b","payee":"Großmann Ｓtahl","payee_salt":"0578377eaf2c365e9c50532a36d187c5","reference":"INV-1","reference_salt":"405537cb3aa61a814bd1082e958ce1b3"}');
INSERT INTO countersign.contents VALUES (57, 1, '{"salt":"558c19a7f58642d017e03915c2cd9496","payee":"Großmann Ｓtahl","payee_salt":"0578377eaf2c365e9c50532a36d187c5","account":"30-00-00 6688","account_salt":"30e4b24222deecce5b74b8127554d951"}');
INSERT INTO countersign.contents VALUES (63, 1, '{"salt":"bd73d8d522e1e7964905978b12b0f856","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (66, 1, '{"salt":"0c6c849073847aae64d0c60b4cdbdbbe","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"3492111561b383b4ed6bc001c6b1427b","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (69, 1, '{"salt":"86c6e837e1e81518a5a1e02ee076107b","payee":"eva","payee_salt":"3168ae13dcff17d3024d215056e6593a"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"f5a680f6439816bcdacb54a77f96b5c3","payee":"Kobe Steelworks","payee_salt":"54599e3ca67c584b7b88522e2373e7e6"}');
INSERT INTO countersign.contents VALUES (77, 1, '{"salt":"a55ccac5ce2ed5b7b30e43bdf7ac3520","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (80, 1, '{"salt":"7c497a3aea7954fc0534825f73e8c844","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (83, 1, '{"salt":"c68951872b90ad43d05de65208e1791a","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"56865e8afb3b2e8a2f40f4de0f2c29b6","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (86, 1, '{"salt":"00dd650b766a999c672d24cf577a77f7","pattern_keys":["make"],"pattern_salts":["eb5b28ed44220716013fa1c939f67c7f"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (89, 1, '{"salt":"0134efc63d6c777fbf9cbc2dca46de43","pattern_keys":["git status"],"pattern_salts":["176cb46144378616bd74989815cd5320"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (92, 1, '{"salt":"41b9159e30af825a4d0584d2f0f2548d","pattern_keys":["ls"],"pattern_salts":["38d1d0acebb8c2124e45247d36b94025"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (95, 1, '{"salt":"8913901dfde739ff077da89c81bf0d72","pattern_keys":["make"],"pattern_salts":["eb5b28ed44220716013fa1c939f67c7f"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (99, 1, '{"salt":"7efea9469d2061b22bf39f67be5234a5","payee":"Brindlewick Paper Ltd","payee_salt":"9e8cc83c14afa1ccdf85d2bb79249789","account":"00-00-01 10000101","account_salt":"5f046e636d8640a8a70b2f2c9e0b3952","reference":"BP-20417","reference_salt":"8d84456bfa302ae0621a03fbfc5daa06","payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"83bbed6559a85ac157308b6e9f383c3b","payee":"Tarnmoor Energy plc","payee_salt":"34dcb50df67dd0422f63e5eebe21c3a1","account":"00-00-03 10000303","account_salt":"7319279e5f66f125eb810743c0f6732b","reference":"TE-551902","reference_salt":"a616268e28cc22c170c76d0be6ea54c4","payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (101, 1, '{"salt":"375957c8f0ee925ec8db09b714c36cff","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (106, 1, '{"salt":"3934356664ee6e487007dae6bf10edfa","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"ae0287e2e170ce4ba3e938466d544491","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"30fd96dfe2da0416b694ac8081a2372a","payee":"ACME Ltd","payee_salt":"6373af7e44d76494c6f3a7d56957f47b"}');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":1,"rules":1,"position":0,"stream":"ledger","version":1,"at":"2026-12-25T20:01:31.554455Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/afebadf649464de9a20590b56a46f18e","verifier_key":"countersign/main/afebadf649464de9a20590b56a46f18e+8fc725da+AflDRvAKEjs5nwklNkfLLilUC2CuYq9/LgyfyosWJDkY","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]},"credentials":{"113a99f966713db8":"eva","203408cce3d22c33":"ana","2ccf76e4f55fb1c2":"dev","498eba9a66f2caa4":"bot","73e441a466cadc35":"ben","ba924414cff36bbd":"cho","de045091fe13c418":"payer"}},"content":"669f16eb12cbd27ab9e28653e2dc0ae4e0272b37f1067572c86e21ec6523ac03"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0', '{"format":1,"rules":1,"position":1,"stream":"request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0","version":1,"at":"2026-12-25T20:01:31.849751Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"852ad51be56a6b342f1a9d3f01e169bc4f8833d17ad4c62160980686cb8cee2f","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75"}]}},"state":"pending","content":"90b3a9962d4f6e3c68d588ad3e642085c4dac085a7a4c4db7c3f86414b2c23be"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0', '{"format":1,"rules":1,"position":2,"stream":"request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0","version":2,"at":"2026-12-25T20:01:31.859788Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"852ad51be56a6b342f1a9d3f01e169bc4f8833d17ad4c62160980686cb8cee2f","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":1,"rules":1,"position":3,"stream":"ledger","version":2,"at":"2026-12-25T20:01:31.871526Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/afebadf649464de9a20590b56a46f18e+8fc725da+AflDRvAKEjs5nwklNkfLLilUC2CuYq9/LgyfyosWJDkY","verifier_key":"countersign/main/afebadf649464de9a20590b56a46f18e+31c76727+AbhQo1JAHcEyqvZUbi3fdDzLWpKQSE6BHdg+AzRFH7Mi","signature":"j8cl2iHMvJwwuNuGNNlX21fmAdg+CNWGpHSkJOivcHPXyH2uAnAD0J9AiNCUqTM0Uvmw6k6k5I4c9ZLCZ0Orm5qfTAo="},"content":"5521751f089bb70ceda74dceeaec2de5cf174cbd193be7cd2176a0f4690b124f"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":1,"rules":1,"position":4,"stream":"ledger","version":3,"at":"2026-12-25T20:01:31.881183Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"734cfe8d79be8998e9c2eb9e0a8d7a8595eda5e7ce62fc662a2d5a3a7be99e51"}},"content":"967794f6a89049b8e078bb7b34f911d7b26adb6e7fc9518369eddbf621571a96"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0', '{"format":1,"rules":1,"position":5,"stream":"request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0","version":3,"at":"2026-12-25T20:01:31.889410Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":1,"rules":1,"position":6,"stream":"ledger","version":4,"at":"2026-12-25T20:01:31.899550Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"f04897065cc66bbeac469e7fd96d0d4406375500e66dc92910279f376b2e54aa"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0', '{"format":1,"rules":1,"position":7,"stream":"request:9ce1abf5-4d71-453f-9caf-0f6bb853bba0","version":4,"at":"2026-12-25T20:01:32.027738Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"08a1e9287eeb1a7dbe2926358c2e0b5c4cc7b0a0f69525cd629071f28b63a2a4","idempotency":{"key":"call-0","fingerprint":"729231b9ff12b59ece676c05f93fa010"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:62de242a-d8b8-46b3-8d02-36df0a4a356b', '{"format":1,"rules":1,"position":8,"stream":"request:62de242a-d8b8-46b3-8d02-36df0a4a356b","version":1,"at":"2026-12-25T20:01:32.048860Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"970f1dc33062ae9cced88959692aa9d064434beac87515222efa6b364de6a8a5","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"0962538b5f16c638f524442253801a5a4d4b00094f1812691466425cc182c162","idempotency":{"key":"call-1","fingerprint":"9b3a538343ddee4fe220e0ce03232c55"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:62de242a-d8b8-46b3-8d02-36df0a4a356b', '{"format":1,"rules":1,"position":9,"stream":"request:62de242a-d8b8-46b3-8d02-36df0a4a356b","version":2,"at":"2026-12-25T20:01:32.062517Z","actor":"cho","credential":"ba924414cff36bbd","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"970f1dc33062ae9cced88959692aa9d064434beac87515222efa6b364de6a8a5","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"d518f4de7ace81f665fed3c91c2182bc"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":1,"rules":1,"position":10,"stream":"ledger","version":5,"at":"2026-12-25T20:01:32.062517Z","actor":null,"type":"unfrozen","data":{"request":"62de242a-d8b8-46b3-8d02-36df0a4a356b"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":1,"rules":1,"position":11,"stream":"ledger","version":6,"at":"2026-12-25T20:01:32.082200Z","actor":"ben","credential":"73e441a466cadc35","type":"frozen","data":{},"content":"7a854f9215fabc4e4e1af051b393fc8c0b65d6a6707fd5ceea28ecdb8fe21d44","idempotency":{"key":"call-3","fingerprint":"b1ee32cd805b0ae932f4d1b68c46b24e"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":1,"rules":1,"position":12,"stream":"ledger","version":7,"at":"2026-12-25T20:01:32.114363Z","actor":"ben","credential":"73e441a466cadc35","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"c0722b8079a2c07db2e77a5353bb171b"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:c4d10c04-2c07-4d03-93ed-f78e54907e67', '{"format":1,"rules":1,"position":13,"stream":"request:c4d10c04-2c07-4d03-93ed-f78e54907e67","version":1,"at":"2026-12-25T20:01:32.127387Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"78fc0ec7adb340428a583933659f911ff1590d352dd5a9c887beaa793a8d2455","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"d521b3fbd8b25c18e4bb07814c8977c5b777a1d79504276a429990bb99477403","idempotency":{"key":"call-5","fingerprint":"d80dff5ca96904ccea650eb2be586155"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":1,"rules":1,"position":22,"stream":"ledger","version":13,"at":"2026-12-25T20:01:32.202179Z","actor":null,"type":"recovered","data":{"credentials":{"821d2ef08e9aaf99":"cho"},"signature":"McdnJ4bTvmmmig0zJojfsjfQ22Nr7PiJK/RjiNfuZ1a/m4iyW4aMs+xWMr7H648pVHokh3F3vzNyDgqEjBf+6bjP5Qw="},"content":"0319b1153ef465e4cc9cfc02fbd6a4409f7ed8fa6dfbe461bb1866b0763f51f7"}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:c4d10c04-2c07-4d03-93ed-f78e54907e67', '{"format":1,"rules":1,"position":14,"stream":"request:c4d10c04-2c07-4d03-93ed-f78e54907e67","version":2,"at":"2026-12-25T20:01:32.140217Z","actor":"cho","credential":"ba924414cff36bbd","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"78fc0ec7adb340428a583933659f911ff1590d352dd5a9c887beaa793a8d2455","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"3634a30f653ff4d3e923d36c3d093b64"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":1,"rules":1,"position":15,"stream":"ledger","version":8,"at":"2026-12-25T20:01:32.140217Z","actor":null,"type":"reinstated","data":{"request":"c4d10c04-2c07-4d03-93ed-f78e54907e67","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":1,"rules":1,"position":16,"stream":"ledger","version":9,"at":"2026-12-25T20:01:32.154865Z","actor":"ben","credential":"73e441a466cadc35","type":"token_revoked","data":{"credential":"2ccf76e4f55fb1c2"},"idempotency":{"key":"call-7","fingerprint":"12f6d9e7ab403c8bff58f12a37a78308"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', '{"format":1,"rules":1,"position":17,"stream":"request:8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4","version":1,"at":"2026-12-25T20:01:32.164968Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"217115ffcec29cb4d89761de59c121069e95ebbd47a31924c8399d6b92c6660c","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"6abb0c39c58085ccddfe9153b6a26e0362bf9c255c297b6e69af1034b0fdb647","idempotency":{"key":"call-8","fingerprint":"c7f8ab1a8abbd844e65a0e463e629c8f"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', '{"format":1,"rules":1,"position":18,"stream":"request:8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4","version":2,"at":"2026-12-25T20:01:32.172923Z","actor":"cho","credential":"ba924414cff36bbd","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"217115ffcec29cb4d89761de59c121069e95ebbd47a31924c8399d6b92c6660c","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"763243bf38e23443fe49f2a8ea839cc6"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":1,"rules":1,"position":19,"stream":"ledger","version":10,"at":"2026-12-25T20:01:32.172923Z","actor":null,"type":"enrolment_granted","data":{"request":"8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":1,"rules":1,"position":20,"stream":"ledger","version":11,"at":"2026-12-25T20:01:32.179214Z","actor":"ben","credential":"73e441a466cadc35","type":"enrolment_collected","data":{"request":"8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4","credential":"07eae8718be2ccbc"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":1,"rules":1,"position":21,"stream":"ledger","version":12,"at":"2026-12-25T20:01:32.190438Z","actor":"dev","credential":"07eae8718be2ccbc","type":"token_rotated","data":{"credential":"799d72ca96850b8b"}}', NULL);
INSERT INTO countersign.events VALUES (23, 1, 1, 'request:824ff53d-bb75-4acd-81e6-6f3fdd3216a7', '{"format":1,"rules":1,"position":23,"stream":"request:824ff53d-bb75-4acd-81e6-6f3fdd3216a7","version":1,"at":"2026-12-25T20:01:32.217274Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"025de732bd1e8f68d3c1d8594676bf66e6fbea3d467f3aeb22ce82ebb88d65ef","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"1fc168444a223b469386c5e8715c1a99e9bd2b9331ad2c26ca1e873dab0de30c","idempotency":{"key":"call-10","fingerprint":"773d91f323be4218232eb182f1f6786b"}}', NULL);
INSERT INTO countersign.events VALUES (24, 2, 1, 'request:824ff53d-bb75-4acd-81e6-6f3fdd3216a7', '{"format":1,"rules":1,"position":24,"stream":"request:824ff53d-bb75-4acd-81e6-6f3fdd3216a7","version":2,"at":"2026-12-25T20:01:32.234347Z","actor":"cho","credential":"821d2ef08e9aaf99","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"025de732bd1e8f68d3c1d8594676bf66e6fbea3d467f3aeb22ce82ebb88d65ef","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"e117b984dfaa7749c8059d5c6f3e62cc"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (25, 14, 1, 'ledger', '{"format":1,"rules":1,"position":25,"stream":"ledger","version":14,"at":"2026-12-25T20:01:32.234347Z","actor":null,"type":"unfrozen","data":{"request":"824ff53d-bb75-4acd-81e6-6f3fdd3216a7"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:cebe4dfc-0320-478b-ac8c-4275808bb930', '{"format":1,"rules":1,"position":26,"stream":"request:cebe4dfc-0320-478b-ac8c-4275808bb930","version":1,"at":"2026-12-25T20:01:32.247738Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41","labels":{"cost_centre":"gifts"}},"digest":"c34fd746daa17a86263bec8537cb0d2a2cccbfb85d80c890329e4386a9ad63dd","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105"}]}},"state":"rejected","content":"6b4f84b32ebecd16bf8ccf54aef6b774aa5a7041be381dfce4f05fd8a32b694b","idempotency":{"key":"call-12","fingerprint":"ab2dbf7fffdcaed5ef9d567ac11d9b3c"}}', NULL);
INSERT INTO countersign.events VALUES (27, 1, 1, 'request:b481df8c-f843-4216-9fb3-3d954b39cd36', '{"format":1,"rules":1,"position":27,"stream":"request:b481df8c-f843-4216-9fb3-3d954b39cd36","version":1,"at":"2026-12-25T20:01:32.259483Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41","labels":{"cost_centre":"it"}},"digest":"fe1fa3c0c82e3b58f87ba2405cb8f5c3cbe79664eae7be48360b380533721eee","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105"},{"window":{"span":"36500d","per":"payee"},"total":"105"}]}},"state":"approved","content":"422c65af6a9c41cd04c79424d6f4684e9c365d4dd0dfb7ddd9338d69aef47afd","idempotency":{"key":"call-13","fingerprint":"1f77ffdceee45ab86c32b264fa4d5c72"}}', NULL);
INSERT INTO countersign.events VALUES (28, 1, 1, 'request:4662fcd8-5d95-4b31-ad5c-1928632f388c', '{"format":1,"rules":1,"position":28,"stream":"request:4662fcd8-5d95-4b31-ad5c-1928632f388c","version":1,"at":"2026-12-25T20:01:32.270410Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"ff504d6985bc09dbcef9310e9a6237ea758433dcda5f09cae2f612be4f34f9ba","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"9b131fe467313b6a62afad67deb141f5"}}', NULL);
INSERT INTO countersign.events VALUES (29, 2, 1, 'request:4662fcd8-5d95-4b31-ad5c-1928632f388c', '{"format":1,"rules":1,"position":29,"stream":"request:4662fcd8-5d95-4b31-ad5c-1928632f388c","version":2,"at":"2026-12-25T20:01:32.537884Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:66ad3e61-49bc-4452-ab46-1e14eb664e64', '{"format":1,"rules":1,"position":30,"stream":"request:66ad3e61-49bc-4452-ab46-1e14eb664e64","version":1,"at":"2026-12-25T20:01:32.550470Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"de7d52f2e8e33af6339e5e7716087c8443048305e5fcb700ff9aee0a37d830da","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"232691fbf52f8553f359d7033e9b9054"}}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', '{"format":1,"rules":1,"position":31,"stream":"request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961","version":1,"at":"2026-12-25T20:01:32.558987Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"3df85543828ab5cdd53860120d82a693257ab08acc1df8e219be9df8e92eb3cb","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115"}]}},"state":"pending","content":"cf297355cb1633959528b9366c347ab0b752cc91c896d093b806791ba6acd458","idempotency":{"key":"call-16","fingerprint":"f0a3619a1d6025a0c517d47b4dc44997"}}', '\x4fb99879b1270154311d930741bbb65c695af1e5c1fbd6b65f90a7e2bcf4e802');
INSERT INTO countersign.events VALUES (32, 1, 1, 'request:0d48acad-07c4-4171-b77d-a453ef5ec7fd', '{"format":1,"rules":1,"position":32,"stream":"request:0d48acad-07c4-4171-b77d-a453ef5ec7fd","version":1,"at":"2026-12-25T20:01:32.568005Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"54010649574db3230147da00df01264bfcc6690bfa3dd7a0f5f92ea712c09b4f","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135"}]}},"state":"pending","content":"6b319f9f7c89468b078f4044f01f3083798e722871f3f307bbc9eaa52c9f55f9","idempotency":{"key":"call-17","fingerprint":"70a3d6f6162ee924b5ff701b1a508ca1"}}', NULL);
INSERT INTO countersign.events VALUES (33, 2, 1, 'request:0d48acad-07c4-4171-b77d-a453ef5ec7fd', '{"format":1,"rules":1,"position":33,"stream":"request:0d48acad-07c4-4171-b77d-a453ef5ec7fd","version":2,"at":"2026-12-25T20:01:32.581476Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"54010649574db3230147da00df01264bfcc6690bfa3dd7a0f5f92ea712c09b4f","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"9a28bd3b46b6153a16e2e4078b813f5b"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:308d94ea-0239-47e2-87fe-9a4f0ef3ede9', '{"format":1,"rules":1,"position":34,"stream":"request:308d94ea-0239-47e2-87fe-9a4f0ef3ede9","version":1,"at":"2026-12-25T20:01:32.625624Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]}}}},"digest":"6f629fc4ba262863342d6ba2e02abfcbfd0c62a6f22e22eec1bb8bc28a6b2928","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"61755b6c3d409f82a3fccc8c9ca543da7d5630f36bbeb2c4889ae11c38eb234d","idempotency":{"key":"call-19","fingerprint":"773f2118c2975985884219633d7a5c16"}}', NULL);
INSERT INTO countersign.events VALUES (35, 2, 1, 'request:308d94ea-0239-47e2-87fe-9a4f0ef3ede9', '{"format":1,"rules":1,"position":35,"stream":"request:308d94ea-0239-47e2-87fe-9a4f0ef3ede9","version":2,"at":"2026-12-25T20:01:32.661012Z","actor":"cho","credential":"821d2ef08e9aaf99","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"6f629fc4ba262863342d6ba2e02abfcbfd0c62a6f22e22eec1bb8bc28a6b2928","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"f580385a2c88b57c19ae5e041472c04d"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (36, 15, 1, 'ledger', '{"format":1,"rules":1,"position":36,"stream":"ledger","version":15,"at":"2026-12-25T20:01:32.661012Z","actor":null,"type":"controls_changed","data":{"request":"308d94ea-0239-47e2-87fe-9a4f0ef3ede9","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]}}}', NULL);
INSERT INTO countersign.events VALUES (38, 3, 1, 'request:66ad3e61-49bc-4452-ab46-1e14eb664e64', '{"format":1,"rules":1,"position":38,"stream":"request:66ad3e61-49bc-4452-ab46-1e14eb664e64","version":3,"at":"2026-12-25T20:01:32.705748Z","actor":"dev","credential":"799d72ca96850b8b","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"1d47b70555fe2130105fbaa98e634a07986a535a84fe44fe3ee0c7824be72254","idempotency":{"key":"call-21","fingerprint":"e051b71378a689bb5fc46f54d6858019"}}', NULL);
INSERT INTO countersign.events VALUES (39, 2, 1, 'request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', '{"format":1,"rules":1,"position":39,"stream":"request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961","version":2,"at":"2026-12-25T20:01:32.715050Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"3df85543828ab5cdd53860120d82a693257ab08acc1df8e219be9df8e92eb3cb","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115"}]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"7e97865b0a07c51ad98544407519c1f1"}}', NULL);
INSERT INTO countersign.events VALUES (37, 2, 1, 'request:66ad3e61-49bc-4452-ab46-1e14eb664e64', '{"format":1,"rules":1,"position":37,"stream":"request:66ad3e61-49bc-4452-ab46-1e14eb664e64","version":2,"at":"2026-12-25T20:01:32.685977Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (40, 3, 1, 'request:0d48acad-07c4-4171-b77d-a453ef5ec7fd', '{"format":1,"rules":1,"position":40,"stream":"request:0d48acad-07c4-4171-b77d-a453ef5ec7fd","version":3,"at":"2026-12-25T20:01:32.726942Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":2},"type":"claimed","data":{"attempt":"d8dea5b3-88bc-41f0-8f8f-3716e13f4229","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135"}]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"3438b50c8cc954fffa3d1db8d3ed1680"}}', NULL);
INSERT INTO countersign.events VALUES (41, 4, 1, 'request:0d48acad-07c4-4171-b77d-a453ef5ec7fd', '{"format":1,"rules":1,"position":41,"stream":"request:0d48acad-07c4-4171-b77d-a453ef5ec7fd","version":4,"at":"2026-12-25T20:01:32.737501Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":3},"type":"failed","data":{"attempt":"d8dea5b3-88bc-41f0-8f8f-3716e13f4229","outcome":"terminal","code":"bank_down"},"state":"failed","content":"d64d2308f28b6075eab76937b29764b32989c8e08995ec202e3b95d37febecd2","idempotency":{"key":"call-24","fingerprint":"aa91fefd7bce6055764e193881e9069d"}}', NULL);
INSERT INTO countersign.events VALUES (42, 3, 1, 'request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', '{"format":1,"rules":1,"position":42,"stream":"request:7a7a64a5-4a3a-4ff7-a47e-dd8205d95961","version":3,"at":"2026-12-25T20:01:32.750287Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"a7d4035b731effef48a4b3a08c3ce907"}}', NULL);
INSERT INTO countersign.events VALUES (43, 1, 1, 'request:859291db-d815-4b39-a974-dc44ed8cb18e', '{"format":1,"rules":1,"position":43,"stream":"request:859291db-d815-4b39-a974-dc44ed8cb18e","version":1,"at":"2026-12-25T20:01:32.762512Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"11f6467d166503d8c02f85111820ccd9","account":"56939b4379cdd56780d9f22441a90144","reference":"69acbdb345c06d9800222015fe37f0b5","row":"8eeb872043ee7cb75331d3aa36db2040","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may"},"digest":"108b060a61ae7a0e161ab8c4021753d851c2ba0636743317516621f8600a2749","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000"}]}},"state":"pending","content":"ba20310115126ae50d63714aec9213ff7f2274bd96680b99c2ce5b2f118b258d","idempotency":{"key":"call-26","fingerprint":"0125c65bae56f8c9ec8f07d13b177bc9"}}', NULL);
INSERT INTO countersign.events VALUES (44, 2, 1, 'request:859291db-d815-4b39-a974-dc44ed8cb18e', '{"format":1,"rules":1,"position":44,"stream":"request:859291db-d815-4b39-a974-dc44ed8cb18e","version":2,"at":"2026-12-25T20:01:32.780953Z","actor":"ana","credential":"203408cce3d22c33","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"11f6467d166503d8c02f85111820ccd9","account":"56939b4379cdd56780d9f22441a90144","reference":"69acbdb345c06d9800222015fe37f0b5","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may"},"digest":"1d59f7d8a17113d83ce808e5c91e096aedf3ad73c735ab9725fa634a64f6d199","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000"}]}},"state":"pending","content":"6bdcd21ec97ad26888574d1a7e71492ecf564395bedcfc7dfaaf2baa4f75301b","idempotency":{"key":"call-27","fingerprint":"fb1fc953deb2f5c990d7cfe20e135cf1"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:859291db-d815-4b39-a974-dc44ed8cb18e', '{"format":1,"rules":1,"position":45,"stream":"request:859291db-d815-4b39-a974-dc44ed8cb18e","version":3,"at":"2026-12-25T20:01:32.792939Z","actor":"ben","credential":"73e441a466cadc35","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"1d59f7d8a17113d83ce808e5c91e096aedf3ad73c735ab9725fa634a64f6d199","reasoned":true},"state":"approved","content":"6ead78fe48f5794786870fd1060f04a7e6ad19855d46143fbd5dada710212deb","idempotency":{"key":"call-28","fingerprint":"e63bbf2daea529d57fa9852121b89839"}}', NULL);
INSERT INTO countersign.events VALUES (46, 4, 1, 'request:859291db-d815-4b39-a974-dc44ed8cb18e', '{"format":1,"rules":1,"position":46,"stream":"request:859291db-d815-4b39-a974-dc44ed8cb18e","version":4,"at":"2026-12-25T20:01:32.800725Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":3},"type":"claimed","data":{"attempt":"115cc187-6978-4aa6-9225-39fd251aff3e","digest":"1d59f7d8a17113d83ce808e5c91e096aedf3ad73c735ab9725fa634a64f6d199","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"62913702c0f74f6e6a2984372a0f24cd"}}', NULL);
INSERT INTO countersign.events VALUES (47, 5, 1, 'request:859291db-d815-4b39-a974-dc44ed8cb18e', '{"format":1,"rules":1,"position":47,"stream":"request:859291db-d815-4b39-a974-dc44ed8cb18e","version":5,"at":"2026-12-25T20:01:32.812612Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":4},"type":"completed","data":{"attempt":"115cc187-6978-4aa6-9225-39fd251aff3e"},"state":"done","content":"d4d254f2dbab274076ac74497d37d11db530de8bbc8e8130707cc2035d31adff","idempotency":{"key":"call-30","fingerprint":"07401d883b67d1962894bf239e08d562"}}', NULL);
INSERT INTO countersign.events VALUES (48, 1, 1, 'record:48', '{"format":1,"rules":1,"position":48,"stream":"record:48","version":1,"at":"2026-12-25T20:01:32.820975Z","actor":"ben","credential":"73e441a466cadc35","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"c1676666f8417bea69bd2f56fbd477c638d0eb34a0f6b56ccf4c3c9eefadfa69","idempotency":{"key":"call-31","fingerprint":"e227966c8284d7b42cea2e8d608c01f1"}}', NULL);
INSERT INTO countersign.events VALUES (49, 1, 1, 'request:05e3b937-135f-477b-8ef0-cdd51607665f', '{"format":1,"rules":1,"position":49,"stream":"request:05e3b937-135f-477b-8ef0-cdd51607665f","version":1,"at":"2026-12-25T20:01:32.828792Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"11f6467d166503d8c02f85111820ccd9","reference":"69acbdb345c06d9800222015fe37f0b5"},"digest":"3da6078a15bc6eaf70edf7b08d58003fc311018f24272ac65d1d0cedba8b8083","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000"}],"warnings":[{"kind":"duplicate","request_id":"859291db-d815-4b39-a974-dc44ed8cb18e"}]}},"state":"pending","content":"ea94cc9ff14115be70aa5d3f1a660b5974b23d26f29491dc79166213f033c4a8","idempotency":{"key":"call-32","fingerprint":"9e12e1952c7b1ef032f1d1d937eab479"}}', NULL);
INSERT INTO countersign.events VALUES (50, 1, 1, 'refusal:05e3b937-135f-477b-8ef0-cdd51607665f:50', '{"format":1,"rules":1,"position":50,"stream":"refusal:05e3b937-135f-477b-8ef0-cdd51607665f:50","version":1,"at":"2026-12-25T20:01:32.843360Z","actor":"ana","credential":"203408cce3d22c33","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"05e3b937-135f-477b-8ef0-cdd51607665f","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"2d4a1f34e6317fad849104af3f6869a3e18e2b83d8fed7612fac45d17d52bd04"}', NULL);
INSERT INTO countersign.events VALUES (51, 2, 1, 'request:05e3b937-135f-477b-8ef0-cdd51607665f', '{"format":1,"rules":1,"position":51,"stream":"request:05e3b937-135f-477b-8ef0-cdd51607665f","version":2,"at":"2026-12-25T20:01:32.851216Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"55a3653a56d816f547de2579bd2968f0c5a826e8d9f4a623e1d71af371adb89a","idempotency":{"key":"call-33","fingerprint":"cf19cbba436aa2cd4ae56165a5c81c14"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'request:16077a04-0800-480a-9e2b-218721e387e1', '{"format":1,"rules":1,"position":52,"stream":"request:16077a04-0800-480a-9e2b-218721e387e1","version":1,"at":"2026-12-25T20:01:32.867012Z","actor":"ben","credential":"73e441a466cadc35","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"05e3b937-135f-477b-8ef0-cdd51607665f"}}},"digest":"00244c5e27db8006681c7058588cbcc3baf6d5fcdb259dcaf1ddc3cb2e790f13","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"9452adb2f89c994c31b739074950bc192c83a652370ad9b9f943298235c0a015","idempotency":{"key":"call-34","fingerprint":"4e5ff62503292a95f5f9b2e86769facd"}}', NULL);
INSERT INTO countersign.events VALUES (53, 2, 1, 'request:16077a04-0800-480a-9e2b-218721e387e1', '{"format":1,"rules":1,"position":53,"stream":"request:16077a04-0800-480a-9e2b-218721e387e1","version":2,"at":"2026-12-25T20:01:32.888003Z","actor":"cho","credential":"821d2ef08e9aaf99","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"00244c5e27db8006681c7058588cbcc3baf6d5fcdb259dcaf1ddc3cb2e790f13","reasoned":false},"state":"done","idempotency":{"key":"call-35","fingerprint":"7111a9bb9bdf202d7f07d11d50808d66"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (54, 3, 1, 'request:05e3b937-135f-477b-8ef0-cdd51607665f', '{"format":1,"rules":1,"position":54,"stream":"request:05e3b937-135f-477b-8ef0-cdd51607665f","version":3,"at":"2026-12-25T20:01:32.888003Z","actor":null,"type":"erased","data":{"request":"16077a04-0800-480a-9e2b-218721e387e1"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (55, 1, 1, 'request:97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', '{"format":1,"rules":1,"position":55,"stream":"request:97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4","version":1,"at":"2026-12-25T20:01:32.898666Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"11f6467d166503d8c02f85111820ccd9","reference":"69acbdb345c06d9800222015fe37f0b5","follows":"05e3b937-135f-477b-8ef0-cdd51607665f"},"digest":"f59cab307976ffc64b9168c563ba3b534923e947e90900839198312a0d8c6079","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001"}],"warnings":[{"kind":"amount_changed","request_id":"859291db-d815-4b39-a974-dc44ed8cb18e"}]}},"state":"pending","content":"1386e00f012519d271cd4a6515cd7e5aad02064a6380a76b6a1981f7f61d11c5","idempotency":{"key":"call-36","fingerprint":"e5de633a17ce87019c7b75100f432fdb"}}', NULL);
INSERT INTO countersign.events VALUES (56, 2, 1, 'request:97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', '{"format":1,"rules":1,"position":56,"stream":"request:97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4","version":2,"at":"2026-12-25T20:01:32.912398Z","actor":"ana","credential":"203408cce3d22c33","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-37","fingerprint":"a67f28749e5c917a0eece0a2b6a29abb"}}', NULL);
INSERT INTO countersign.events VALUES (57, 1, 1, 'request:3a3af73a-cb7f-4adf-8dc9-67358da40fb7', '{"format":1,"rules":1,"position":57,"stream":"request:3a3af73a-cb7f-4adf-8dc9-67358da40fb7","version":1,"at":"2026-12-25T20:01:32.921394Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"11f6467d166503d8c02f85111820ccd9","account":"1353eda8b7a8eb5488d1157ce37a0cf1"},"digest":"4c1cc6fdde95b74a5bc02e8f5d0dea794381cb549cd0bea3a6a5e74a089c7cb5","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002"}],"warnings":[{"kind":"account_changed","request_id":"859291db-d815-4b39-a974-dc44ed8cb18e"}]}},"state":"pending","content":"4719412e83fd5322b08b413478d35ef239dc8f81fc51b77d531af941d1f641d6","idempotency":{"key":"call-38","fingerprint":"a0a44e6ba9837b896882ef61414d77ce"}}', NULL);
INSERT INTO countersign.events VALUES (58, 2, 1, 'request:3a3af73a-cb7f-4adf-8dc9-67358da40fb7', '{"format":1,"rules":1,"position":58,"stream":"request:3a3af73a-cb7f-4adf-8dc9-67358da40fb7","version":2,"at":"2026-12-25T20:01:32.931773Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-39","fingerprint":"3fa583abd024b0c17c93fee7839e3f51"}}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:59', '{"format":1,"rules":1,"position":59,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:59","version":1,"at":"2026-12-25T20:01:32.945787Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', NULL);
INSERT INTO countersign.events VALUES (60, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:60', '{"format":1,"rules":1,"position":60,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:60","version":1,"at":"2026-12-25T20:01:32.952795Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:61', '{"format":1,"rules":1,"position":61,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:61","version":1,"at":"2026-12-25T20:01:32.959454Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (62, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:62', '{"format":1,"rules":1,"position":62,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:62","version":1,"at":"2026-12-25T20:01:32.965399Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:63', '{"format":1,"rules":1,"position":63,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:63","version":1,"at":"2026-12-25T20:01:32.971862Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"7a0f3f9099a96a601fc3f90f220d2533e0ba04b7acd83bb2b4e0a6d7c17077a8"}', '\xf04e1a672d3adbe3e2942c4c77c9454133dfa24d47bcec4826f4a62b3cfa8a2ca04fd27ffe49cc178ab465f09e9c31f679ef490f5ab3970b54755af4c2614db4');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:64', '{"format":1,"rules":1,"position":64,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:64","version":1,"at":"2026-12-25T20:01:32.978055Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"claim":{"attempt":"3ffba1fe-837f-4b14-a7fe-fe2faff970e5","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:65', '{"format":1,"rules":1,"position":65,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:65","version":1,"at":"2026-12-25T20:01:32.986160Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"complete":{"attempt":"115cc187-6978-4aa6-9225-39fd251aff3e"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:66', '{"format":1,"rules":1,"position":66,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:66","version":1,"at":"2026-12-25T20:01:32.992670Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"fail":{"attempt":"115cc187-6978-4aa6-9225-39fd251aff3e","outcome":"unknown","code":"bank_down"}}}}},"content":"a8934ebe872e15d5e75065f3c7030f1a6c48b4b4743d11c92250f238b778c35b"}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:67', '{"format":1,"rules":1,"position":67,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:67","version":1,"at":"2026-12-25T20:01:32.998402Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"37ef80b4d120fdb665cd0673918ad2560db127c3e9fcc8e9c36d922c93bfc852"}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:859291db-d815-4b39-a974-dc44ed8cb18e:68', '{"format":1,"rules":1,"position":68,"stream":"refusal:859291db-d815-4b39-a974-dc44ed8cb18e:68","version":1,"at":"2026-12-25T20:01:33.003277Z","actor":"cho","credential":"821d2ef08e9aaf99","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"859291db-d815-4b39-a974-dc44ed8cb18e","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"859291db-d815-4b39-a974-dc44ed8cb18e","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:ledger:69', '{"format":1,"rules":1,"position":69,"stream":"refusal:ledger:69","version":1,"at":"2026-12-25T20:01:33.008813Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"4c5fd547-736e-43dd-a0f2-c694917ada6d","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"175e9248c7f6ca575fae2a540260bafd"}}}},"content":"16fd09736bf59c913f1c4c58005fa2eebe6e9528acc5aba439a761fc6156d1af"}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:ledger:70', '{"format":1,"rules":1,"position":70,"stream":"refusal:ledger:70","version":1,"at":"2026-12-25T20:01:33.017101Z","actor":"eva","credential":"113a99f966713db8","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":71,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":1,"at":"2026-12-25T20:01:33.029412Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"fd00a4a0c78cee89ca8cb14fa710eb2f"},"digest":"687e4a71770a62be7ca28fea9414d4b799398a1b97b6a45ec7dac5407605b412","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d"}},"state":"pending","content":"50c993de35f7bad755bcbd870aeb9e220ab20915de555e4b7de78680ec854d08","idempotency":{"key":"call-40","fingerprint":"52c19146bb940e77e54754180090340a"}}', NULL);
INSERT INTO countersign.events VALUES (72, 2, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":72,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":2,"at":"2026-12-25T20:01:33.110716Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"687e4a71770a62be7ca28fea9414d4b799398a1b97b6a45ec7dac5407605b412","reasoned":false},"state":"pending","idempotency":{"key":"web:c1890be0-b109-49de-b2e7-4b5113ae3ae6.1","fingerprint":"072683dba76355d440447098ec047f65"}}', NULL);
INSERT INTO countersign.events VALUES (73, 3, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":73,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":3,"at":"2026-12-25T20:01:33.118105Z","actor":"cho","credential":"821d2ef08e9aaf99","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"687e4a71770a62be7ca28fea9414d4b799398a1b97b6a45ec7dac5407605b412","reasoned":false},"state":"pending","idempotency":{"key":"call-41","fingerprint":"8ffe1ab5e07158fdee2d00336e385e06"}}', NULL);
INSERT INTO countersign.events VALUES (74, 4, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":74,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":4,"at":"2026-12-25T20:01:33.126054Z","actor":"dev","credential":"799d72ca96850b8b","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"687e4a71770a62be7ca28fea9414d4b799398a1b97b6a45ec7dac5407605b412","reasoned":false},"state":"approved","idempotency":{"key":"call-42","fingerprint":"35273a9891f26dc4b15463fe6a42b872"}}', NULL);
INSERT INTO countersign.events VALUES (75, 5, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":75,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":5,"at":"2026-12-25T20:01:33.133646Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":4},"type":"claimed","data":{"attempt":"c137a152-0a25-49c9-91b3-4bf5f2bc8385","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-43","fingerprint":"151f4b3e4bcaa3c09e7e567af3261bbb"}}', NULL);
INSERT INTO countersign.events VALUES (76, 6, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":76,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":6,"at":"2026-12-25T20:01:34.575930Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (77, 7, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":77,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":7,"at":"2026-12-25T20:01:34.615962Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"39b54a368dd12a80e7edcd829a0da4b50384c3718eb77d50c11262bca4eb0416","idempotency":{"key":"call-44","fingerprint":"3d4dffa8b630b82e4fba2b121774780e"}}', NULL);
INSERT INTO countersign.events VALUES (78, 8, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":78,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":8,"at":"2026-12-25T20:01:34.625143Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":7},"type":"claimed","data":{"attempt":"a0790d1e-a536-48e7-bd7c-3fdbeb32a43b","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-45","fingerprint":"43f087cd8cc76cf5b90f4c640480bccb"}}', NULL);
INSERT INTO countersign.events VALUES (79, 1, 1, 'refusal:c1890be0-b109-49de-b2e7-4b5113ae3ae6:79', '{"format":1,"rules":1,"position":79,"stream":"refusal:c1890be0-b109-49de-b2e7-4b5113ae3ae6:79","version":1,"at":"2026-12-25T20:01:34.640568Z","actor":"payer","credential":"de045091fe13c418","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"c1890be0-b109-49de-b2e7-4b5113ae3ae6","expected":{"read":8},"step":{"complete":{"attempt":"c137a152-0a25-49c9-91b3-4bf5f2bc8385"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (80, 9, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":80,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":9,"at":"2026-12-25T20:01:34.654031Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":8},"type":"failed","data":{"attempt":"a0790d1e-a536-48e7-bd7c-3fdbeb32a43b","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"b8043393516bd1ff86b2938c8104c19ae7d428badcf5ecb96c98bb07a103a64a","idempotency":{"key":"call-46","fingerprint":"6e7ee52ed87dd614d469e6a44c701196"}}', NULL);
INSERT INTO countersign.events VALUES (81, 10, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":81,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":10,"at":"2026-12-25T20:01:34.661486Z","actor":null,"type":"doubted","data":{"report":79},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (82, 1, 1, 'refusal:c1890be0-b109-49de-b2e7-4b5113ae3ae6:82', '{"format":1,"rules":1,"position":82,"stream":"refusal:c1890be0-b109-49de-b2e7-4b5113ae3ae6:82","version":1,"at":"2026-12-25T20:01:34.661486Z","actor":"payer","credential":"de045091fe13c418","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"c1890be0-b109-49de-b2e7-4b5113ae3ae6","expected":{"read":9},"step":{"claim":{"attempt":"42006a0b-2bb1-4b20-98ce-0dd415874dc7","digest":null,"lease":"10m"}}}},"transition":{"request_id":"c1890be0-b109-49de-b2e7-4b5113ae3ae6","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (83, 11, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":83,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":11,"at":"2026-12-25T20:01:34.672360Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"a7fce2f33f22e9c7b82e553421599d93b7ff35b280c9542f142738a0736bf7ee","idempotency":{"key":"call-47","fingerprint":"c261d76dfb0c624b5dee71bde76cf95a"}}', NULL);
INSERT INTO countersign.events VALUES (84, 12, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":84,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":12,"at":"2026-12-25T20:01:34.680682Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":11},"type":"claimed","data":{"attempt":"e6b03f30-1af8-40e3-a739-e9835fe6c202","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-48","fingerprint":"37b41bbc23158210c8a55769d51671b2"}}', NULL);
INSERT INTO countersign.events VALUES (85, 13, 1, 'request:c1890be0-b109-49de-b2e7-4b5113ae3ae6', '{"format":1,"rules":1,"position":85,"stream":"request:c1890be0-b109-49de-b2e7-4b5113ae3ae6","version":13,"at":"2026-12-25T20:01:34.690609Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":12},"type":"failed","data":{"attempt":"e6b03f30-1af8-40e3-a739-e9835fe6c202","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"5f17392e897de4e1589b568bcaaade8ddc91e3aff82a43a847cd09a739852219","idempotency":{"key":"call-49","fingerprint":"84604ecfe03f43a75f09f171135094fe"}}', NULL);
INSERT INTO countersign.events VALUES (86, 1, 1, 'request:30aaa20f-77d9-4f87-9853-61b067c05107', '{"format":1,"rules":1,"position":86,"stream":"request:30aaa20f-77d9-4f87-9853-61b067c05107","version":1,"at":"2026-12-25T20:01:34.709638Z","actor":"bot","credential":"498eba9a66f2caa4","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["a1ce850c5e55a7f6069f3c853191ce55"]},"owner":"ana","digest":"189f586992c0c200af0ce539221926247244792d4522780fa9772d55cc4d16d3","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"1d51667c8242ed5aa2e1c21b945704fdce101dc0127328878ed402ab9dbc7f7c","idempotency":{"key":"call-50","fingerprint":"a3fa47e211348fd0cb139fd5deb0adce"}}', NULL);
INSERT INTO countersign.events VALUES (87, 2, 1, 'request:30aaa20f-77d9-4f87-9853-61b067c05107', '{"format":1,"rules":1,"position":87,"stream":"request:30aaa20f-77d9-4f87-9853-61b067c05107","version":2,"at":"2026-12-25T20:01:34.724363Z","actor":"ana","credential":"203408cce3d22c33","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"189f586992c0c200af0ce539221926247244792d4522780fa9772d55cc4d16d3","reasoned":false},"state":"approved","idempotency":{"key":"call-51","fingerprint":"0c01b68bfe919cd139e14f0319391ea5"}}', NULL);
INSERT INTO countersign.events VALUES (88, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:88', '{"format":1,"rules":1,"position":88,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:88","version":1,"at":"2026-12-25T20:01:34.729128Z","actor":"ana","credential":"203408cce3d22c33","type":"granted","data":{"cover":{"session":{"request":"30aaa20f-77d9-4f87-9853-61b067c05107"}},"keys":["aeea9bce7ddfe5cdb5074893cb6586c8"]},"idempotency":{"key":"grant:28a800f1f4fef56cdbd962d824a92fc5aef5c382e3953d9ae882260f4eed6b07","fingerprint":"48595987e64586555745d2087e02a50c"}}', NULL);
INSERT INTO countersign.events VALUES (89, 1, 1, 'request:356a5033-5761-4e07-a902-a46dbf873dc1', '{"format":1,"rules":1,"position":89,"stream":"request:356a5033-5761-4e07-a902-a46dbf873dc1","version":1,"at":"2026-12-25T20:01:34.736875Z","actor":"bot","credential":"498eba9a66f2caa4","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["19fe96f0cb7cbaaa0af3473c116816e1"]},"owner":"ana","digest":"addb9d5e39a65fa37f67f790944e2b4abba086d8d2c115f5b975a0ead7e3df21","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"640cad4e82b9ccf9a61a7885c0afd9b89cbde901ad4e87d41b34a4e6be3f700b","idempotency":{"key":"call-52","fingerprint":"baf48c6abb69960051462323a15cbc21"}}', NULL);
INSERT INTO countersign.events VALUES (90, 2, 1, 'request:356a5033-5761-4e07-a902-a46dbf873dc1', '{"format":1,"rules":1,"position":90,"stream":"request:356a5033-5761-4e07-a902-a46dbf873dc1","version":2,"at":"2026-12-25T20:01:34.752509Z","actor":"ana","credential":"203408cce3d22c33","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"addb9d5e39a65fa37f67f790944e2b4abba086d8d2c115f5b975a0ead7e3df21","reasoned":false},"state":"approved","idempotency":{"key":"call-53","fingerprint":"cbb8b745f4963cf8a6ba851a1e19594d"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:91', '{"format":1,"rules":1,"position":91,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:91","version":1,"at":"2026-12-25T20:01:34.757518Z","actor":"ana","credential":"203408cce3d22c33","type":"granted","data":{"cover":{"always":{"request":"356a5033-5761-4e07-a902-a46dbf873dc1"}},"keys":["72062488fee71e91591a8152d3883efc"]},"idempotency":{"key":"grant:aa4c534b216d27326dc18754d9f0333aa7bbf059c14453cc7ac998b1520a4293","fingerprint":"4891b078daeb35deb67625db4779b033"}}', NULL);
INSERT INTO countersign.events VALUES (92, 1, 1, 'request:91f7c7be-da00-43a8-ac91-3797f4fd7c7c', '{"format":1,"rules":1,"position":92,"stream":"request:91f7c7be-da00-43a8-ac91-3797f4fd7c7c","version":1,"at":"2026-12-25T20:01:34.765170Z","actor":"bot","credential":"498eba9a66f2caa4","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["0fcb15cdc296d998ead4eb5b9995aea1"]},"owner":"ana","digest":"3fefd06b1b4144ba597aa46a7ec92a912e313e7cc6c9626a509a3e7f57352369","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"3067a8742788e0eec68adb7b016150210199f57b2da470f8dd26f465577ee283","idempotency":{"key":"call-54","fingerprint":"b234b27e902794b9bc48f2e39adffb41"}}', NULL);
INSERT INTO countersign.events VALUES (93, 2, 1, 'request:91f7c7be-da00-43a8-ac91-3797f4fd7c7c', '{"format":1,"rules":1,"position":93,"stream":"request:91f7c7be-da00-43a8-ac91-3797f4fd7c7c","version":2,"at":"2026-12-25T20:01:34.778439Z","actor":"ana","credential":"203408cce3d22c33","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"3fefd06b1b4144ba597aa46a7ec92a912e313e7cc6c9626a509a3e7f57352369","reasoned":false},"state":"approved","idempotency":{"key":"call-55","fingerprint":"2c5dd7e673dcec78179d9f3d1003228c"}}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:94', '{"format":1,"rules":1,"position":94,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:94","version":1,"at":"2026-12-25T20:01:34.782786Z","actor":"ana","credential":"203408cce3d22c33","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:f5ca8eb9a271284f42a3d8d012b9d8607c07f5e3bc116947318c2f7a54291b8a","fingerprint":"d4181f347e0370366e7fb1994f9839d7"}}', NULL);
INSERT INTO countersign.events VALUES (95, 1, 1, 'request:05eb1ec0-f85b-45d1-a71e-68455c424486', '{"format":1,"rules":1,"position":95,"stream":"request:05eb1ec0-f85b-45d1-a71e-68455c424486","version":1,"at":"2026-12-25T20:01:34.793410Z","actor":"bot","credential":"498eba9a66f2caa4","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["a1ce850c5e55a7f6069f3c853191ce55"]},"owner":"ana","digest":"fec0ace992ee69b33b542be212df09244c1aaa4221418d68854907d3d065b4e3","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[88]}},"state":"approved","content":"284eb58859f5a7a8781ceb8b480e35f9a844a8cea5489e2aaea2237a94affe0b","idempotency":{"key":"call-56","fingerprint":"d29c3f8f82c2a4565d0293f8cc95f05a"}}', '\x133cd0123e627b55aabea16392fffd53abae1e14f856f88e13a4cc0e74788f20');
INSERT INTO countersign.events VALUES (96, 2, 1, 'request:05eb1ec0-f85b-45d1-a71e-68455c424486', '{"format":1,"rules":1,"position":96,"stream":"request:05eb1ec0-f85b-45d1-a71e-68455c424486","version":2,"at":"2026-12-25T20:01:34.802869Z","actor":"bot","credential":"498eba9a66f2caa4","expected":{"read":1},"type":"claimed","data":{"attempt":"43c8a3cb-890f-481e-a893-8ee622a6d2ea","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-57","fingerprint":"4c490cd6bfb00172ad0784769e913d74"}}', NULL);
INSERT INTO countersign.events VALUES (97, 3, 1, 'request:05eb1ec0-f85b-45d1-a71e-68455c424486', '{"format":1,"rules":1,"position":97,"stream":"request:05eb1ec0-f85b-45d1-a71e-68455c424486","version":3,"at":"2026-12-25T20:01:34.819822Z","actor":"bot","credential":"498eba9a66f2caa4","expected":{"read":2},"type":"completed","data":{"attempt":"43c8a3cb-890f-481e-a893-8ee622a6d2ea"},"state":"done","idempotency":{"key":"call-58","fingerprint":"447c7ab56c81a1e21397e43751e74318"}}', NULL);
INSERT INTO countersign.events VALUES (98, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:98', '{"format":1,"rules":1,"position":98,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:98","version":1,"at":"2026-12-25T20:01:34.829563Z","actor":"ana","credential":"203408cce3d22c33","type":"grant_revoked","data":{"cover":{"session":{"request":"30aaa20f-77d9-4f87-9853-61b067c05107"}},"keys":["aeea9bce7ddfe5cdb5074893cb6586c8"]},"idempotency":{"key":"call-59","fingerprint":"9a091c26c7c984a755e16c1f52dbcdae"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372', '{"format":1,"rules":1,"position":99,"stream":"request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372","version":1,"at":"2026-12-25T20:01:34.878783Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"c141626924832cc61089a3a1605bb2d9","account":"d2ea060de7d55b3606f8bd0327ac9534","reference":"7e0b24b469fdf2a0b9eb604c55284d3d","row":"06992f216c386ae99adf8bc3541611b2","channel":"import","run":"run-6aba834d04"},"digest":"201bc52d58af2c60511023382e8ed2d4d97bcb73c3a7ae704e3076688efb3166","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2"}]}},"state":"pending","content":"41edec46d7a3bdcf2718da924dac146136a50e8bc721af67b25ee250501c1a0b"}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:349b23f1-4d11-4129-b1cc-c5bfa170b21b', '{"format":1,"rules":1,"position":100,"stream":"request:349b23f1-4d11-4129-b1cc-c5bfa170b21b","version":1,"at":"2026-12-25T20:01:34.888378Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"e7606f6492a579151a92c130a67e87a5","account":"92e5cec018471ecdacece72da64f0702","reference":"48f75455f7230ef054b92a84829c30cd","row":"4a9a8e5350d059fdb7edc81316af005c","channel":"import","run":"run-6aba834d04"},"digest":"d1e8a32e99bb44b1adb2dc98d077acb22d448a377b4c5d6cf3ef7f8d68f39c0e","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77"}]}},"state":"pending","content":"469878fdee9c2a03d63108206ac015aa70f77acf84e35eb09197a6be80ee99a4"}', NULL);
INSERT INTO countersign.events VALUES (101, 1, 1, 'record:101', '{"format":1,"rules":1,"position":101,"stream":"record:101","version":1,"at":"2026-12-25T20:01:34.898006Z","actor":"ana","credential":"203408cce3d22c33","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"31c407406e9d350adc71c3496b90fe0c4e254d010e2c7b4ffa5a154555f70333","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"b85fd044ceeb8689ee8c011d3852f6c3"}}', NULL);
INSERT INTO countersign.events VALUES (102, 2, 1, 'request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372', '{"format":1,"rules":1,"position":102,"stream":"request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372","version":2,"at":"2026-12-25T20:01:34.924503Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"201bc52d58af2c60511023382e8ed2d4d97bcb73c3a7ae704e3076688efb3166","reasoned":false},"state":"approved","idempotency":{"key":"call-60","fingerprint":"8561234e8395b6bdab3bddb4929452f6"}}', NULL);
INSERT INTO countersign.events VALUES (103, 2, 1, 'request:349b23f1-4d11-4129-b1cc-c5bfa170b21b', '{"format":1,"rules":1,"position":103,"stream":"request:349b23f1-4d11-4129-b1cc-c5bfa170b21b","version":2,"at":"2026-12-25T20:01:34.924503Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"d1e8a32e99bb44b1adb2dc98d077acb22d448a377b4c5d6cf3ef7f8d68f39c0e","reasoned":false},"state":"approved","idempotency":{"key":"batch:30c977f98532b74b8982ea25dadf458a:1","fingerprint":"3cc223d555fc7b8916cc9c2798558d2b"}}', NULL);
INSERT INTO countersign.events VALUES (104, 3, 1, 'request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372', '{"format":1,"rules":1,"position":104,"stream":"request:5a2348d7-beec-41d8-a3f7-e3c8c0f77372","version":3,"at":"2026-12-25T20:01:34.969895Z","actor":"payer","credential":"de045091fe13c418","expected":{"stated":2},"type":"claimed","data":{"attempt":"95a39cfb-afce-431d-a6fa-af83ca4f70ac","digest":"201bc52d58af2c60511023382e8ed2d4d97bcb73c3a7ae704e3076688efb3166","lease":null},"state":"executing","idempotency":{"key":"claim:58351339-103b-4102-a583-c07473158fac:5a2348d7-beec-41d8-a3f7-e3c8c0f77372","fingerprint":"bd25e27c3bcb61145876d7aeb7421b06"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:349b23f1-4d11-4129-b1cc-c5bfa170b21b', '{"format":1,"rules":1,"position":105,"stream":"request:349b23f1-4d11-4129-b1cc-c5bfa170b21b","version":3,"at":"2026-12-25T20:01:34.981926Z","actor":"payer","credential":"de045091fe13c418","expected":{"stated":2},"type":"claimed","data":{"attempt":"bcce44b4-4382-4687-9124-8f6f20cfc2aa","digest":"d1e8a32e99bb44b1adb2dc98d077acb22d448a377b4c5d6cf3ef7f8d68f39c0e","lease":null},"state":"executing","idempotency":{"key":"claim:58351339-103b-4102-a583-c07473158fac:349b23f1-4d11-4129-b1cc-c5bfa170b21b","fingerprint":"2e709dcdebbcfbc78b893e7bfe08fb55"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'request:f3f43171-609d-4cf8-af73-df67adbad634', '{"format":1,"rules":1,"position":106,"stream":"request:f3f43171-609d-4cf8-af73-df67adbad634","version":1,"at":"2026-12-25T20:01:35.000117Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"56d8ea86d924d8ba655d7c492f1bfcd5bc1ae0adfcee3df35b217436969b37f7","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205"}]}},"state":"pending","content":"31d3d6a07b657258cedbbcaaa73373c6bcf12e50df5bbb4dbf1473325c2993d5","idempotency":{"key":"call-61","fingerprint":"994246a02290de4d4a3dd53d534fa3d8"}}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', '{"format":1,"rules":1,"position":107,"stream":"request:3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f","version":1,"at":"2026-12-25T20:01:35.008335Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"634078af2593cee091348ec62800bdf8a4b08151654061970f0529691d7d6488","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405"}]}},"state":"pending","content":"f6ad2a3e8472c15c48dfbfe50795e9a617e431a9263a0db247493e034ad602c9","idempotency":{"key":"call-62","fingerprint":"20e0553af06b11a8b1783f98e2c5da28"}}', NULL);
INSERT INTO countersign.events VALUES (108, 2, 1, 'request:3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', '{"format":1,"rules":1,"position":108,"stream":"request:3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f","version":2,"at":"2026-12-25T20:01:35.018104Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"634078af2593cee091348ec62800bdf8a4b08151654061970f0529691d7d6488","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"74c5127de829d2a335696ee311f2ade8"}}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'request:b39a05ee-c9c9-43c7-a1c0-9895b9009864', '{"format":1,"rules":1,"position":109,"stream":"request:b39a05ee-c9c9-43c7-a1c0-9895b9009864","version":1,"at":"2026-12-25T20:01:35.026216Z","actor":"ana","credential":"203408cce3d22c33","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"23da845e51f65afcc4e491749e6e2b41"},"digest":"562c006c4d93d5be6fa5743b4d45394e7a6e49cda102bd898628be35508037bc","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705"}]}},"state":"pending","content":"bd4763548c323dfc9d9a9415db2ca3967a8064c02d630abe1d29a556205dccaf","idempotency":{"key":"call-64","fingerprint":"948fcde83cb16ff6d8a49cc50cf778ec"}}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:b39a05ee-c9c9-43c7-a1c0-9895b9009864', '{"format":1,"rules":1,"position":110,"stream":"request:b39a05ee-c9c9-43c7-a1c0-9895b9009864","version":2,"at":"2026-12-25T20:01:35.035884Z","actor":"ben","credential":"73e441a466cadc35","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"562c006c4d93d5be6fa5743b4d45394e7a6e49cda102bd898628be35508037bc","reasoned":false},"state":"approved","idempotency":{"key":"call-65","fingerprint":"ea39f9c75214eee97ee5c02a19859d21"}}', NULL);
INSERT INTO countersign.events VALUES (111, 3, 1, 'request:b39a05ee-c9c9-43c7-a1c0-9895b9009864', '{"format":1,"rules":1,"position":111,"stream":"request:b39a05ee-c9c9-43c7-a1c0-9895b9009864","version":3,"at":"2026-12-25T20:01:35.043942Z","actor":"payer","credential":"de045091fe13c418","expected":{"read":2},"type":"claimed","data":{"attempt":"90c54f94-a12c-4dd9-9010-9d79c1a8425c","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-66","fingerprint":"12deaf4e722661a7e7dfda703fc3cee8"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (112, 1, 'books');
INSERT INTO countersign.followers VALUES (112, 1, 'outbox:webhook:books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (1, 112, '\xa04fd27ffe49cc178ab465f09e9c31f679ef490f5ab3970b54755af4c2614db4133cd0123e627b55aabea16392fffd53abae1e14f856f88e13a4cc0e74788f207a436529296d8b74c14f68ccc97dc567be99b7797581088ac875a83b11cd2fb5', '2026-12-25 20:01:35.043942+00', false);


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', '11a1ceaf-a933-3644-b48d-3acc1d465281', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', 'e5a4cbad-04e9-111f-4047-96da4c336b0f', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', 'ca93abb4-5941-5aea-d068-9b62988da56b', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', 'fc50d7a7-26e5-6891-10c6-e6e55fbb80ac', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', 'becfaac2-a3ca-7b4e-1432-f913aba96d72', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', '9bee9dd3-c247-fbb7-9698-bd50918e4963', 1, 45207.97);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 20:00:00+00', '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', 1, 705.00);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, '729231b9-ff12-b59e-ce67-6c05f93fa010', '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, '9b3a5383-43dd-ee4f-e220-e0ce03232c55', '62de242a-d8b8-46b3-8d02-36df0a4a356b', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, 'd518f4de-7ace-81f6-65fe-d3c91c2182bc', '62de242a-d8b8-46b3-8d02-36df0a4a356b', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, 'b1ee32cd-805b-0ae9-32f4-d1b68c46b24e', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, 'c0722b80-79a2-c07d-b2e7-7a5353bb171b', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, 'd80dff5c-a969-04cc-ea65-0eb2be586155', 'c4d10c04-2c07-4d03-93ed-f78e54907e67', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, '3634a30f-653f-f4d3-e923-d36c3d093b64', 'c4d10c04-2c07-4d03-93ed-f78e54907e67', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, '12f6d9e7-ab40-3c8b-ff58-f12a37a78308', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, 'c7f8ab1a-8abb-d844-e65a-0e463e629c8f', '8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, '763243bf-38e2-3443-fe49-f2a8ea839cc6', '8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (23, '773d91f3-23be-4218-232e-b182f1f6786b', '824ff53d-bb75-4acd-81e6-6f3fdd3216a7', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (24, 'e117b984-dfaa-7749-c805-9d5c6f3e62cc', '824ff53d-bb75-4acd-81e6-6f3fdd3216a7', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (26, 'ab2dbf7f-ffdc-aed5-ef9d-567ac11d9b3c', 'cebe4dfc-0320-478b-ac8c-4275808bb930', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (27, '1f77ffdc-eee4-5ab8-6c32-b264fa4d5c72', 'b481df8c-f843-4216-9fb3-3d954b39cd36', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (28, '9b131fe4-6731-3b6a-62af-ad67deb141f5', '4662fcd8-5d95-4b31-ad5c-1928632f388c', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (30, '232691fb-f52f-8553-f359-d7033e9b9054', '66ad3e61-49bc-4452-ab46-1e14eb664e64', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (31, 'f0a3619a-1d60-25a0-c517-d47b4dc44997', '7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (32, '70a3d6f6-162e-e924-b5ff-701b1a508ca1', '0d48acad-07c4-4171-b77d-a453ef5ec7fd', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (33, '9a28bd3b-46b6-153a-16e2-e4078b813f5b', '0d48acad-07c4-4171-b77d-a453ef5ec7fd', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (34, '773f2118-c297-5985-8842-19633d7a5c16', '308d94ea-0239-47e2-87fe-9a4f0ef3ede9', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (35, 'f580385a-2c88-b57c-19ae-5e041472c04d', '308d94ea-0239-47e2-87fe-9a4f0ef3ede9', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (38, 'e051b713-78a6-89bb-5fc4-6f54d6858019', '66ad3e61-49bc-4452-ab46-1e14eb664e64', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (39, '7e97865b-0a07-c51a-d985-44407519c1f1', '7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (40, '3438b50c-8cc9-54ff-fa3d-1db8d3ed1680', '0d48acad-07c4-4171-b77d-a453ef5ec7fd', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (41, 'aa91fefd-7bce-6055-764e-193881e9069d', '0d48acad-07c4-4171-b77d-a453ef5ec7fd', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (42, 'a7d4035b-731e-ffef-48a4-b3a08c3ce907', '7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (43, '0125c65b-ae56-f8c9-ec8f-07d13b177bc9', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (44, 'fb1fc953-deb2-f5c9-90d7-cfe20e135cf1', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (45, 'e63bbf2d-aea5-29d5-7fa9-852121b89839', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (46, '62913702-c0f7-4f6e-6a29-84372a0f24cd', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (47, '07401d88-3b67-d196-2894-bf239e08d562', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (48, 'e227966c-8284-d7b4-2cea-2e8d608c01f1', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (49, '9e12e195-2c7b-1ef0-32f1-d1d937eab479', '05e3b937-135f-477b-8ef0-cdd51607665f', 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (51, 'cf19cbba-436a-a2cd-4ae5-6165a5c81c14', '05e3b937-135f-477b-8ef0-cdd51607665f', 1, 'ben', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (52, '4e5ff625-0329-2a95-f5f9-b2e86769facd', '16077a04-0800-480a-9e2b-218721e387e1', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (53, '7111a9bb-9bdf-202d-7f07-d11d50808d66', '16077a04-0800-480a-9e2b-218721e387e1', 1, 'cho', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (55, 'e5de633a-17ce-8701-9c7b-75100f432fdb', '97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', 1, 'ana', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (56, 'a67f2874-9e5c-917a-0eec-e0a2b6a29abb', '97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (57, 'a0a44e6b-a983-7b89-6882-ef61414d77ce', '3a3af73a-cb7f-4adf-8dc9-67358da40fb7', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (58, '3fa583ab-d024-b0c1-7c93-fee7839e3f51', '3a3af73a-cb7f-4adf-8dc9-67358da40fb7', 1, 'ben', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (71, '52c19146-bb94-0e77-e547-54180090340a', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'ana', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (72, '072683db-a763-55d4-4044-7098ec047f65', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'ben', 'web:c1890be0-b109-49de-b2e7-4b5113ae3ae6.1');
INSERT INTO countersign.idempotency_keys VALUES (73, '8ffe1ab5-e071-58fd-ee2d-00336e385e06', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'cho', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (74, '35273a98-91f2-6dc4-b154-63fe6a42b872', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'dev', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (75, '151f4b3e-4bca-a3c0-9e7e-567af3261bbb', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'payer', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (77, '3d4dffa8-b630-b82e-4fba-2b121774780e', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'ben', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (78, '43f087cd-8cc7-6cf5-b90f-4c640480bccb', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'payer', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (80, '6e7ee52e-d87d-d614-d469-e6a44c701196', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (83, 'c261d76d-fb0c-624b-5dee-71bde76cf95a', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'ben', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (84, '37b41bbc-2315-8210-c8a5-5769d51671b2', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'payer', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (85, '84604ecf-e03f-43a7-5f09-f171135094fe', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (86, 'a3fa47e2-1134-8fd0-cb13-9fd5deb0adce', '30aaa20f-77d9-4f87-9853-61b067c05107', 1, 'bot', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (87, '0c01b68b-fe91-9cd1-39e1-4f0319391ea5', '30aaa20f-77d9-4f87-9853-61b067c05107', 1, 'ana', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (88, '48595987-e645-8655-5745-d2087e02a50c', NULL, 1, 'ana', 'grant:28a800f1f4fef56cdbd962d824a92fc5aef5c382e3953d9ae882260f4eed6b07');
INSERT INTO countersign.idempotency_keys VALUES (89, 'baf48c6a-bb69-9600-5146-2323a15cbc21', '356a5033-5761-4e07-a902-a46dbf873dc1', 1, 'bot', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (90, 'cbb8b745-f496-3cf8-a6ba-851a1e19594d', '356a5033-5761-4e07-a902-a46dbf873dc1', 1, 'ana', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (91, '4891b078-daeb-35de-b676-25db4779b033', NULL, 1, 'ana', 'grant:aa4c534b216d27326dc18754d9f0333aa7bbf059c14453cc7ac998b1520a4293');
INSERT INTO countersign.idempotency_keys VALUES (92, 'b234b27e-9027-94b9-bc48-f2e39adffb41', '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', 1, 'bot', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (93, '2c5dd7e6-73dc-ec78-179d-9f3d1003228c', '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', 1, 'ana', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (94, 'd4181f34-7e03-7036-6e7f-b1994f9839d7', NULL, 1, 'ana', 'grant:f5ca8eb9a271284f42a3d8d012b9d8607c07f5e3bc116947318c2f7a54291b8a');
INSERT INTO countersign.idempotency_keys VALUES (95, 'd29c3f8f-82c2-a456-5d02-93f8cc95f05a', '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, 'bot', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (96, '4c490cd6-bfb0-0172-ad07-84769e913d74', '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (97, '447c7ab5-6c81-a1e2-1397-e43751e74318', '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, 'bot', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (98, '9a091c26-c7c9-84a7-55e1-6c1f52dbcdae', NULL, 1, 'ana', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (101, 'b85fd044-ceeb-8689-ee8c-011d3852f6c3', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (102, '8561234e-8395-b6bd-ab3b-ddb4929452f6', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'ben', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (103, '3cc223d5-55fc-7b89-16cc-9c2798558d2b', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'ben', 'batch:30c977f98532b74b8982ea25dadf458a:1');
INSERT INTO countersign.idempotency_keys VALUES (104, 'bd25e27c-3bcb-6114-5876-d7aeb7421b06', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'payer', 'claim:58351339-103b-4102-a583-c07473158fac:5a2348d7-beec-41d8-a3f7-e3c8c0f77372');
INSERT INTO countersign.idempotency_keys VALUES (105, '2e709dcd-ebbc-fbc7-8b89-3e7bfe08fb55', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'payer', 'claim:58351339-103b-4102-a583-c07473158fac:349b23f1-4d11-4129-b1cc-c5bfa170b21b');
INSERT INTO countersign.idempotency_keys VALUES (106, '994246a0-2290-de4d-4a3d-d53d534fa3d8', 'f3f43171-609d-4cf8-af73-df67adbad634', 1, 'ana', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (107, '20e0553a-f06b-11a8-b178-3f98e2c5da28', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (108, '74c5127d-e829-d2a3-3569-6ee311f2ade8', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (109, '948fcde8-3cb1-6ff6-d8a4-9cc50cf778ec', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, 'ana', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (110, 'ea39f9c7-5214-eee9-7ee5-c02a19859d21', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, 'ben', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (111, '12deaf4e-7226-61a7-e7df-da703fc3cee8', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, 'payer', 'call-66');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\x3249bbdf0688831bc3b530eff3f312ed8e66870709bafcf28e47636c9f80de7e');


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:31.849751+00', 1, '689cae76-9eaf-4124-048d-cb0318de526f', '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:31.849751+00', 1, '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:31.849751+00', 1, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.259483+00', 27, '689cae76-9eaf-4124-048d-cb0318de526f', 'b481df8c-f843-4216-9fb3-3d954b39cd36', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.259483+00', 27, '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', 'b481df8c-f843-4216-9fb3-3d954b39cd36', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.259483+00', 27, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'b481df8c-f843-4216-9fb3-3d954b39cd36', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.762512+00', 43, '8eeb8720-43ee-7cb7-5331-d3aa36db2040', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.762512+00', 43, 'b39f553d-5d0b-2fd8-20cb-0708b4a135d3', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.762512+00', 43, '060aeff5-1759-bda2-05f7-dd9332f5cd09', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.762512+00', 43, '060aeff5-75cc-c04a-1179-ae4f2880a481', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.762512+00', 43, 'e1476d0c-3ee3-0ca0-75ca-ef549517e212', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.780953+00', 44, '11a1ceaf-a933-3644-b48d-3acc1d465281', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:32.780953+00', 44, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '859291db-d815-4b39-a974-dc44ed8cb18e', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:33.029412+00', 71, 'e2ab2759-c164-3a0e-aa20-2bad776e29dc', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:33.029412+00', 71, 'e5a4cbad-04e9-111f-4047-96da4c336b0f', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:33.029412+00', 71, 'ca93abb4-5941-5aea-d068-9b62988da56b', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.640568+00', 79, 'd075e621-5fbd-9bc9-75a1-1468efe0f196', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.709638+00', 86, '1f311a60-2b07-335a-b3fb-3028fe847063', '30aaa20f-77d9-4f87-9853-61b067c05107', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.709638+00', 86, 'c51979d9-6342-939c-8f74-ad4d9f092732', '30aaa20f-77d9-4f87-9853-61b067c05107', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.729128+00', 88, 'aeea9bce-7ddf-e5cd-b507-4893cb6586c8', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.736875+00', 89, 'b15ad503-1954-ec93-f530-ba90fd58eea6', '356a5033-5761-4e07-a902-a46dbf873dc1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.736875+00', 89, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', '356a5033-5761-4e07-a902-a46dbf873dc1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.757518+00', 91, '72062488-fee7-1e91-591a-8152d3883efc', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.76517+00', 92, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.76517+00', 92, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.782786+00', 94, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.79341+00', 95, '1f311a60-2b07-335a-b3fb-3028fe847063', '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.79341+00', 95, 'c51979d9-6342-939c-8f74-ad4d9f092732', '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.829563+00', 98, 'b77f722e-f1fc-e5ba-c30c-c00f34177b7a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, '06992f21-6c38-6ae9-9adf-8bc3541611b2', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, 'e81c0530-a90f-a6af-8046-af9e12fdbf50', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, '6de7dd9d-2162-c3da-5c70-5efa3beee5d6', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, '6de7dd9d-1d6b-cd44-93f6-b95126afcffb', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, 'c3155d0a-92ca-4a6f-12c7-1bd9febb0f07', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, 'fc50d7a7-26e5-6891-10c6-e6e55fbb80ac', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.878783+00', 99, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, '4a9a8e53-50d0-59fd-b7ed-c81316af005c', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, '53edae1b-7931-6001-43ec-fff9447f811f', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, '20916a7b-a499-396d-2795-b308025faa7f', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, '20916a7b-4c9f-ed57-055a-ccbd81f64cde', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, 'a8925498-053f-c836-8b28-ed52eb2b4eec', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, 'becfaac2-a3ca-7b4e-1432-f913aba96d72', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:34.888378+00', 100, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.000117+00', 106, '689cae76-9eaf-4124-048d-cb0318de526f', 'f3f43171-609d-4cf8-af73-df67adbad634', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.000117+00', 106, '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', 'f3f43171-609d-4cf8-af73-df67adbad634', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.000117+00', 106, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'f3f43171-609d-4cf8-af73-df67adbad634', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.008335+00', 107, '689cae76-9eaf-4124-048d-cb0318de526f', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.008335+00', 107, '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.008335+00', 107, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.026216+00', 109, '689cae76-9eaf-4124-048d-cb0318de526f', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.026216+00', 109, '63c5e74d-22c0-5d5b-d22c-57e0e6488dda', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 20:01:35.026216+00', 109, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, NULL, 300.00);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (2, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (3, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (4, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (5, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (6, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (7, '2026-12-25 20:01:31.399217+00');
INSERT INTO countersign.migrations VALUES (8, '2026-12-25 20:01:31.399217+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', '', '', 'the receiver answered 410', '{56}');


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1, 112);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2026-12-25 20:01:32.027738+00', NULL, '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2026-12-25 20:01:32.062517+00', NULL, '62de242a-d8b8-46b3-8d02-36df0a4a356b', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2026-12-25 20:01:32.140217+00', NULL, 'c4d10c04-2c07-4d03-93ed-f78e54907e67', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2026-12-25 20:01:32.172923+00', NULL, '8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (23, 2, 1, '2026-12-25 20:01:32.234347+00', NULL, '824ff53d-bb75-4acd-81e6-6f3fdd3216a7', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 1, 1, '2026-12-25 20:01:32.247738+00', NULL, 'cebe4dfc-0320-478b-ac8c-4275808bb930', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (27, 1, 1, '2026-12-25 20:01:32.259483+00', NULL, 'b481df8c-f843-4216-9fb3-3d954b39cd36', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (28, 2, 1, '2026-12-25 20:01:32.537884+00', NULL, '4662fcd8-5d95-4b31-ad5c-1928632f388c', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (34, 2, 1, '2026-12-25 20:01:32.661012+00', NULL, '308d94ea-0239-47e2-87fe-9a4f0ef3ede9', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (30, 3, 2, '2026-12-25 20:01:32.705748+00', NULL, '66ad3e61-49bc-4452-ab46-1e14eb664e64', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (32, 4, 2, '2026-12-25 20:01:32.737501+00', NULL, '0d48acad-07c4-4171-b77d-a453ef5ec7fd', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (31, 3, 2, '2026-12-25 20:01:32.750287+00', NULL, '7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (43, 5, 2, '2026-12-25 20:01:32.812612+00', NULL, '859291db-d815-4b39-a974-dc44ed8cb18e', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (52, 2, 2, '2026-12-25 20:01:32.888003+00', NULL, '16077a04-0800-480a-9e2b-218721e387e1', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (49, 3, 2, '2026-12-25 20:01:32.888003+00', NULL, '05e3b937-135f-477b-8ef0-cdd51607665f', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (55, 2, 2, '2026-12-25 20:01:32.912398+00', NULL, '97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (57, 2, 2, '2026-12-25 20:01:32.931773+00', NULL, '3a3af73a-cb7f-4adf-8dc9-67358da40fb7', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (71, 13, 2, '2026-12-25 20:01:34.690609+00', NULL, 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (86, 2, 2, '2026-12-25 20:01:34.724363+00', NULL, '30aaa20f-77d9-4f87-9853-61b067c05107', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (89, 2, 2, '2026-12-25 20:01:34.752509+00', NULL, '356a5033-5761-4e07-a902-a46dbf873dc1', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (92, 2, 2, '2026-12-25 20:01:34.778439+00', NULL, '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (95, 3, 2, '2026-12-25 20:01:34.819822+00', NULL, '05eb1ec0-f85b-45d1-a71e-68455c424486', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (99, 3, 2, '2026-12-25 20:01:34.969895+00', NULL, '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (100, 3, 2, '2026-12-25 20:01:34.981926+00', NULL, '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (106, 1, 2, '2026-12-25 20:01:35.000117+00', NULL, 'f3f43171-609d-4cf8-af73-df67adbad634', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (107, 2, 2, '2026-12-25 20:01:35.018104+00', NULL, '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (109, 3, 2, '2026-12-25 20:01:35.043942+00', NULL, 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2026-12-25 20:01:31.849751+00', '9ce1abf5-4d71-453f-9caf-0f6bb853bba0', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2026-12-25 20:01:32.04886+00', '62de242a-d8b8-46b3-8d02-36df0a4a356b', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2026-12-25 20:01:32.127387+00', 'c4d10c04-2c07-4d03-93ed-f78e54907e67', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2026-12-25 20:01:32.164968+00', '8c941a6a-d7a3-4b78-9c6e-6adfe7a3eea4', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (23, '2026-12-25 20:01:32.217274+00', '824ff53d-bb75-4acd-81e6-6f3fdd3216a7', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2026-12-25 20:01:32.247738+00', 'cebe4dfc-0320-478b-ac8c-4275808bb930', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (27, '2026-12-25 20:01:32.259483+00', 'b481df8c-f843-4216-9fb3-3d954b39cd36', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (28, '2026-12-25 20:01:32.27041+00', '4662fcd8-5d95-4b31-ad5c-1928632f388c', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2026-12-25 20:01:32.55047+00', '66ad3e61-49bc-4452-ab46-1e14eb664e64', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2026-12-25 20:01:32.558987+00', '7a7a64a5-4a3a-4ff7-a47e-dd8205d95961', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (32, '2026-12-25 20:01:32.568005+00', '0d48acad-07c4-4171-b77d-a453ef5ec7fd', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2026-12-25 20:01:32.625624+00', '308d94ea-0239-47e2-87fe-9a4f0ef3ede9', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (43, '2026-12-25 20:01:32.762512+00', '859291db-d815-4b39-a974-dc44ed8cb18e', '11f6467d-1665-03d8-c02f-85111820ccd9', '69acbdb3-45c0-6d98-0022-2015fe37f0b5', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (52, '2026-12-25 20:01:32.867012+00', '16077a04-0800-480a-9e2b-218721e387e1', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (49, '2026-12-25 20:01:32.828792+00', '05e3b937-135f-477b-8ef0-cdd51607665f', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (55, '2026-12-25 20:01:32.898666+00', '97dbb2fe-76e0-491d-9bf3-b1b61f4f99d4', '11f6467d-1665-03d8-c02f-85111820ccd9', '69acbdb3-45c0-6d98-0022-2015fe37f0b5', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (57, '2026-12-25 20:01:32.921394+00', '3a3af73a-cb7f-4adf-8dc9-67358da40fb7', '11f6467d-1665-03d8-c02f-85111820ccd9', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (71, '2026-12-25 20:01:33.029412+00', 'c1890be0-b109-49de-b2e7-4b5113ae3ae6', 'fd00a4a0-c78c-ee89-ca8c-b14fa710eb2f', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (86, '2026-12-25 20:01:34.709638+00', '30aaa20f-77d9-4f87-9853-61b067c05107', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (89, '2026-12-25 20:01:34.736875+00', '356a5033-5761-4e07-a902-a46dbf873dc1', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (92, '2026-12-25 20:01:34.76517+00', '91f7c7be-da00-43a8-ac91-3797f4fd7c7c', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (95, '2026-12-25 20:01:34.79341+00', '05eb1ec0-f85b-45d1-a71e-68455c424486', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (99, '2026-12-25 20:01:34.878783+00', '5a2348d7-beec-41d8-a3f7-e3c8c0f77372', 'c1416269-2483-2cc6-1089-a3a1605bb2d9', '7e0b24b4-69fd-f2a0-b9eb-604c55284d3d', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (100, '2026-12-25 20:01:34.888378+00', '349b23f1-4d11-4129-b1cc-c5bfa170b21b', 'e7606f64-92a5-7915-1a92-c130a67e87a5', '48f75455-f723-0ef0-54b9-2a84829c30cd', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (106, '2026-12-25 20:01:35.000117+00', 'f3f43171-609d-4cf8-af73-df67adbad634', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (107, '2026-12-25 20:01:35.008335+00', '3a4afd7a-5fa2-46ff-9ae8-6820b5f9c76f', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (109, '2026-12-25 20:01:35.026216+00', 'b39a05ee-c9c9-43c7-a1c0-9895b9009864', '23da845e-51f6-5afc-c4e4-91749e6e2b41', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, 'fa85c29df0564e1d3d52ad9b0d38a3b3ea67a2ca06186f55c40790f552a0da68', false, 'ben', false, '73e441a466cadc35', 15, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2026-12-26 08:01:33.068099+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, '5111a8065faaccd877e2ca2b4072ea34302ea22c39d76d8a345012397f23a8a7', '203408cce3d22c33');
INSERT INTO countersign.tokens VALUES (1, 'eeb46e8582a2e6c7913bd45fbe76b1c4893cffc9bd4d21570dbb5f3b9089f550', '73e441a466cadc35');
INSERT INTO countersign.tokens VALUES (1, '0721e9f5ade121a741674456a99dc2ea8982b5152fbe3667eefdeb1278907d7c', '498eba9a66f2caa4');
INSERT INTO countersign.tokens VALUES (1, '823965a8e5bf9e4a2561379bf313f1351734f5556c51db94d55142a45fb48ec4', 'ba924414cff36bbd');
INSERT INTO countersign.tokens VALUES (1, '5731aa416ab9a844c30fbf7bd54fffdc510f43c57b968085776ee7c0892ecb4a', '2ccf76e4f55fb1c2');
INSERT INTO countersign.tokens VALUES (1, 'ab03dd1a48a1fb0036490a984bd0c070c2ed0f630eaa422624154f24f3146576', '113a99f966713db8');
INSERT INTO countersign.tokens VALUES (1, 'f5bb162b6c2c8fe32511928dab888c1efe915a8da812e695a61fbd707136377c', 'de045091fe13c418');
INSERT INTO countersign.tokens VALUES (1, '77c2e80e1c21987299c3474dd414152179609f7aa725c13f3e79659c2710bebb', '07eae8718be2ccbc');
INSERT INTO countersign.tokens VALUES (1, 'b6c038e5fade4f7190e259f21d061028adcd7c03ac4c67f5dcac2488eb4331df', '799d72ca96850b8b');
INSERT INTO countersign.tokens VALUES (1, '2bafd09930f12fef8622b7689178326f46bd91ac6c2d356c6d105fdab4b46610', '821d2ef08e9aaf99');


--
-- Name: ledgers_ledger_seq; Type: SEQUENCE SET; Schema: countersign; Owner: -
--

SELECT pg_catalog.setval('countersign.ledgers_ledger_seq', 1, true);


--
-- Name: contents contents_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (ledger, "position");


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
    ADD CONSTRAINT heads_pkey PRIMARY KEY (ledger);


--
-- Name: hourly_totals hourly_totals_pkey; Type: CONSTRAINT; Schema: countersign; Owner: -
--

ALTER TABLE ONLY countersign.hourly_totals
    ADD CONSTRAINT hourly_totals_pkey PRIMARY KEY (ledger, key, hour);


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
-- Name: outbox_by_due; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX outbox_by_due ON countersign.outbox USING btree (ledger, target, due_at);


--
-- Name: request_states_by_due; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_states_by_due ON countersign.request_states USING btree (ledger, due_at) WHERE (due_at IS NOT NULL);


--
-- Name: request_states_by_state; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX request_states_by_state ON countersign.request_states USING btree (ledger, state, "position");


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
-- Name: sign_ins_ledger_principal_idx; Type: INDEX; Schema: countersign; Owner: -
--

CREATE INDEX sign_ins_ledger_principal_idx ON countersign.sign_ins USING btree (ledger, principal);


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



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

INSERT INTO countersign.contents VALUES (0, 1, '{"salt":"d717e41e9491c58ccb809c48cc88dfaf","payload":{"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"subject\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n"}}');
INSERT INTO countersign.contents VALUES (1, 1, '{"salt":"fe9963dc629965bcb5e692a07b96fcdd","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (3, 1, '{"salt":"a7bd9c36f8a71f8cdaa777a583ed3243","reason":"yearly"}');
INSERT INTO countersign.contents VALUES (4, 1, '{"salt":"6f6581dd9ad7d4f9cac5320d1a5edf81","reason":"the replica was behind"}');
INSERT INTO countersign.contents VALUES (6, 1, '{"salt":"df372c28700b4e6f6c7e746424db58a0","reason":"a drill, in which nothing was lost"}');
INSERT INTO countersign.contents VALUES (7, 1, '{"salt":"19a289023a434f72510f420e90aae929","reason":"it was paid"}');
INSERT INTO countersign.contents VALUES (8, 1, '{"salt":"ac6cfb39ba8df73d84cba5919ccb1a69","payload":{}}');
INSERT INTO countersign.contents VALUES (11, 1, '{"salt":"2628b21841b00e4ede108b73993b20e1","reason":"a token was seen in a log"}');
INSERT INTO countersign.contents VALUES (13, 1, '{"salt":"3f0b04203f1fcefcba2f3b1abb3594dc","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (17, 1, '{"salt":"9bfd0574f2a8870d7c4ba27fdef2c052","payload":{"principal":"dev"}}');
INSERT INTO countersign.contents VALUES (22, 1, '{"salt":"636f7e1223aee5ce4db72aa3cb0f82f0","reason":"lost"}');
INSERT INTO countersign.contents VALUES (23, 1, '{"salt":"2da5ca26fcb51226cc31fa5815ab3c61","payload":{},"reason":"the tokens are new"}');
INSERT INTO countersign.contents VALUES (26, 1, '{"salt":"f2faf794b4197c3751903a7d1d343a94","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (27, 1, '{"salt":"738b3858a49a562468ca178d78a511d9","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (31, 1, '{"salt":"a8fb117bd5c7032db1206cbd88cf9ab6","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (32, 1, '{"salt":"ca4312c5f16d418b0a9a43f01daf9705","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (34, 1, '{"salt":"a49fbfa3273294983aef85c285eaef1e","payload":{"backtest":{"events":34,"fewer":0,"more":0,"other":1,"requests":[{"action":"book_flight","amount":null,"at":"2026-12-25T19:41:57.727630Z","id":"0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c","requested_by":"ana","shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"shifts":[{"count":1,"shift":{"effect":"other","was":{"approvals":"approval by subject","denied":false,"rule":"travel"},"would_be":{"approvals":"approval by cfo","denied":false,"rule":"travel"}}}],"tested":7},"controls":"[principals]\nana   = { kind = \"person\", roles = [\"clerk\"], email = \"ana@example.com\" }\nben   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ncho   = { kind = \"person\", roles = [\"manager\", \"admin\"] }\ndev   = { kind = \"person\", roles = [\"cfo\"], oidc = { issuer = \"https://id.example.com\", subject = \"4711\" } }\neva   = { kind = \"person\", roles = [\"auditor\"] }\npayer = { kind = \"service\", roles = [\"executor\"] }\nbot   = { kind = \"agent\", owner = \"ana\" }\n\n[[rules]]\nname     = \"no gifts\"\naction   = \"*\"\nwhen     = { cost_centre = \"gifts\" }\ndecision = \"deny\"\n\n[[rules]]\nname      = \"office supplies\"\naction    = \"spend_money\"\nwhen      = { cost_centre = [\"facilities\", \"it\"] }\nrequester = \"clerk\"\ncurrency  = \"GBP\"\nbelow     = \"200\"\nwindow    = \"1d\"\nper       = \"requester\"\ndecision  = \"allow\"\n\n# A hundred years, so that today''s payments count whenever the ledger is opened.\n[[rules]]\nname      = \"routine payment\"\naction    = \"spend_money\"\ncurrency  = \"GBP\"\nbelow     = \"50000\"\nwindow    = \"36500d\"\napprovals = [{ role = \"manager\" }]\n\n[[rules]]\nname       = \"large payment\"\naction     = \"spend_money\"\napprovals  = [{ role = \"manager\", count = 2 }, { role = \"cfo\" }]\nordered    = true\nuse_within = \"7d\"\n\n[[rules]]\nname      = \"travel\"\naction    = [\"book_flight\", \"book_hotel\"]\napprovals = [{ role = \"cfo\" }]\n\n[[rules]]\nname      = \"payroll\"\naction    = \"run_payroll\"\napprovals = [{ role = \"cfo\" }]\nsign_in   = \"oidc\"\n\n[[rules]]\nname       = \"agent commands\"\naction     = \"run_command\"\napprovals  = [{ role = \"owner\" }]\nclaimed_by = \"requester\"\n","diff":"--- in force\n+++ proposed\n@@ -43,7 +43,7 @@\n [[rules]]\n name      = \"travel\"\n action    = [\"book_flight\", \"book_hotel\"]\n-approvals = [{ role = \"subject\" }]\n+approvals = [{ role = \"cfo\" }]\n \n [[rules]]\n name      = \"payroll\"\n","replaces":1}}');
INSERT INTO countersign.contents VALUES (38, 1, '{"salt":"618a614a0acc4bd20d96dcf8dbb2a53c","reason":"take the train"}');
INSERT INTO countersign.contents VALUES (41, 1, '{"salt":"1634fa4b1ee4f498ccee8b92cf482f30","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (43, 1, '{"salt":"553fc8e4344b88107febf04e9255c445","payee":"Großmann Ｓtahl","payee_salt":"39ddd3e4e91db096ddfa36bfb54bc92d","account":"20-00-00 5577","account_salt":"85ce7d6c15f6b1e478e4f3e07338c2ea","reference":"INV-1","reference_salt":"a568a603eb99041f0a4cea0a41526279","payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (44, 1, '{"salt":"bb6916b5132d26495a9e849e895ba865","payee":"Großmann Ｓtahl","payee_salt":"39ddd3e4e91db096ddfa36bfb54bc92d","account":"20-00-00 5577","account_salt":"85ce7d6c15f6b1e478e4f3e07338c2ea","reference":"INV-1","reference_salt":"a568a603eb99041f0a4cea0a41526279","payload":{"large":9007199254740993,"odd":"\u0000''\\\"🦀"},"reason":"steel\nfor the roof"}');
INSERT INTO countersign.contents VALUES (45, 1, '{"salt":"6283bdb66d6a0d89fd0ea39115b7b195","reason":"ok"}');
INSERT INTO countersign.contents VALUES (47, 1, '{"salt":"49ab7ae596ba54de72699d5a511d6bd7","receipt":{"bank":"FP-1"}}');
INSERT INTO countersign.contents VALUES (48, 1, '{"salt":"babf13601d66d43490e7896d918974a6","payload":{"file":"may.ofx"}}');
INSERT INTO countersign.contents VALUES (52, 1, '{"salt":"35d9fee6c22a3a3677a2ced707ed53a4","payload":{"request":"c2a908fa-742c-4d4b-8f6f-35a2e2564ecf"}}');
INSERT INTO countersign.contents VALUES (49, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (50, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (51, 1, '{"erased":54}');
INSERT INTO countersign.contents VALUES (55, 1, '{"salt":"be19474cff76d42df9eb78988bc9a5d5","payee":"Großmann Ｓtahl","payee_salt":"39ddd3e4e91db096ddfa36bfb54bc92d","reference":"INV-1","reference_salt":"a568a603eb99041f0a4cea0a41526279"}');
INSERT INTO countersign.contents VALUES (57, 1, '{"salt":"4c300fdf00bacbba0f3143aec210e366","payee":"Großmann Ｓtahl","payee_salt":"39ddd3e4e91db096ddfa36bfb54bc92d","account":"30-00-00 6688","account_salt":"8cbea63ceec3c696d179c5ce85369770"}');
INSERT INTO countersign.contents VALUES (63, 1, '{"salt":"0708368346fbd08bb81ecc3757621aeb","payload":{"payee":"eva"}}');
INSERT INTO countersign.contents VALUES (66, 1, '{"salt":"adb5b2811efc3ee6ec3479400b96e56c","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (67, 1, '{"salt":"b01c6c6daf4ba255f374202ae4ccda36","reason":"I saw it"}');
INSERT INTO countersign.contents VALUES (69, 1, '{"salt":"3aeb8657b700224a8bef7bbaded32230","payee":"eva","payee_salt":"ddafc9672fcfe60279f5ae9bd87c8f5c"}');
INSERT INTO countersign.contents VALUES (71, 1, '{"salt":"25cb5bfe42ac79dc713cf19e0ba31663","payee":"Kobe Steelworks","payee_salt":"87f2a4e98a7d67c0acc7c34adf723aff"}');
INSERT INTO countersign.contents VALUES (77, 1, '{"salt":"a3bb3428d28a5344b131048b066b3c1c","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (80, 1, '{"salt":"16b2bf756a0f3528fb38209200affcb6","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (83, 1, '{"salt":"e13ddb6754c796017e406e0dd0325467","reason":"it is not on the statement"}');
INSERT INTO countersign.contents VALUES (85, 1, '{"salt":"1cf596745c5d563fc157e00ed3fdc322","message":"no answer","error_type":"policy"}');
INSERT INTO countersign.contents VALUES (86, 1, '{"salt":"a640229cd89d62ddf9c4f76f23cef1df","pattern_keys":["make"],"pattern_salts":["7f4d11886cec9c01f0ae8c885b481018"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (89, 1, '{"salt":"17dd9874bc734c142a16b09a9e40eb81","pattern_keys":["git status"],"pattern_salts":["4cd6917bf54e9b80d7359fd948c0ec0b"],"payload":{"command":"git status"}}');
INSERT INTO countersign.contents VALUES (92, 1, '{"salt":"2bf8ed4f07f0d213ea73de45c5a52e1f","pattern_keys":["ls"],"pattern_salts":["e4e4a454555e6d5aabdfa03c6e07cb47"],"payload":{"command":"ls"}}');
INSERT INTO countersign.contents VALUES (95, 1, '{"salt":"ef4f95dc1fbdd754036822a04939ec08","pattern_keys":["make"],"pattern_salts":["7f4d11886cec9c01f0ae8c885b481018"],"payload":{"command":"make"}}');
INSERT INTO countersign.contents VALUES (99, 1, '{"salt":"2adb586523385d26a14e63715ef1aa7a","payee":"Brindlewick Paper Ltd","payee_salt":"640d2fdc093641a5fa1d4ff87cad8c73","account":"00-00-01 10000101","account_salt":"6d22a91baaff2e066463682c0a66e2f9","reference":"BP-20417","reference_salt":"60d741472c440bc7d50e4f817ac1383b","payload":{"date":"2026-11-02","source":{"file":"list.csv","lines":[2],"rows":[{"Account":"00-00-01 10000101","Amount":"184.20","Currency":"GBP","Date":"2026-11-02","Description":"Paper","Invoice":"BP-20417","Supplier":"Brindlewick Paper Ltd"}],"identity":"15aea931774392c6a3da1a05e6dd189736c6b924d315786bdcb55224c88141c2"}},"reason":"Paper"}');
INSERT INTO countersign.contents VALUES (100, 1, '{"salt":"cb83ac2169fe2198bde1c1c93d065c86","payee":"Tarnmoor Energy plc","payee_salt":"19f1314ac3eb4b842e6b551c43b10abd","account":"00-00-03 10000303","account_salt":"5b472c3bb224cdefe66402b019234993","reference":"TE-551902","reference_salt":"40052a3f2d4aed7110006404eee29138","payload":{"date":"2026-11-03","source":{"file":"list.csv","lines":[3],"rows":[{"Account":"00-00-03 10000303","Amount":"4,318.77","Currency":"GBP","Date":"2026-11-03","Description":"Electricity","Invoice":"TE-551902","Supplier":"Tarnmoor Energy plc"}],"identity":"6f0a1a296dbd92259b5f5746d6e4507ba3fe1f546a85bc150eb35f716c153031"}},"reason":"Electricity"}');
INSERT INTO countersign.contents VALUES (101, 1, '{"salt":"1e9255efa4fb94c4f14d6208f9a8b39a","payload":{"file":"list.csv","payments":2,"skipped":0,"totals":{"GBP":"4502.97"}}}');
INSERT INTO countersign.contents VALUES (106, 1, '{"salt":"3ebcc477685baea47ec55ab15c49c230","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (107, 1, '{"salt":"baeeb35e3edf07e38211a2bc1e34a309","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');
INSERT INTO countersign.contents VALUES (109, 1, '{"salt":"84b86bdc2ba016588e190e16d77514ff","payee":"ACME Ltd","payee_salt":"e357d12a425532b421458e2ab8a29a1f"}');


--
-- Data for Name: events; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.events VALUES (0, 1, 1, 'ledger', '{"format":1,"rules":1,"position":0,"stream":"ledger","version":1,"at":"2026-12-25T19:41:56.870910Z","actor":null,"type":"ledger_created","data":{"origin":"countersign/main/12b8deea2b814fdeac66f1ab838449d7","verifier_key":"countersign/main/12b8deea2b814fdeac66f1ab838449d7+9320cfd6+AbsnNTpEs1IuVfG56P6ioEfhIqxljO3+rdUpcQK/Y01B","supplied_clock":false,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]},"credentials":{"01e53ff76c8c1150":"cho","492c68cee9dc24d9":"ana","84ce78c1efa41004":"ben","b578801fe8a5b4e3":"dev","bf5502ff6a626c31":"bot","c8dfc86a255e92a6":"eva","e8dc3304c3865126":"payer"}},"content":"200fec0073733c29699909fcb540b9eea459c263b8452cfb074d828848b46477"}', NULL);
INSERT INTO countersign.events VALUES (1, 1, 1, 'request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9', '{"format":1,"rules":1,"position":1,"stream":"request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9","version":1,"at":"2026-12-25T19:41:57.038260Z","actor":"ana","type":"submitted","data":{"terms":{"action":"spend_money","amount":"75.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"5bc486e3a779c60701c756bc23482322f057903783273bdce3032918718ffccc","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"75"}]}},"state":"pending","content":"00f4fd90b97684062d6127ee45acaba75160cfd554b9f59d8038a45845c14542"}', NULL);
INSERT INTO countersign.events VALUES (2, 2, 1, 'request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9', '{"format":1,"rules":1,"position":2,"stream":"request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9","version":2,"at":"2026-12-25T19:41:57.044203Z","actor":"ben","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"5bc486e3a779c60701c756bc23482322f057903783273bdce3032918718ffccc","reasoned":false},"state":"approved"}', NULL);
INSERT INTO countersign.events VALUES (3, 2, 1, 'ledger', '{"format":1,"rules":1,"position":3,"stream":"ledger","version":2,"at":"2026-12-25T19:41:57.052761Z","actor":null,"type":"key_rotated","data":{"replaces":"countersign/main/12b8deea2b814fdeac66f1ab838449d7+9320cfd6+AbsnNTpEs1IuVfG56P6ioEfhIqxljO3+rdUpcQK/Y01B","verifier_key":"countersign/main/12b8deea2b814fdeac66f1ab838449d7+0591aab7+AXWwNHuyFb+7YMQC0QrJcki0oyFnGVKlfl74YSJsmVye","signature":"kyDP1qogWArjmCYZFAWZgwGlDMtsscP77TvbA9qrSM43Rotpl5ACjQhrxCpjWhHSMekwJSCfJftGKy4+zQb/uOCd8Qk="},"content":"7c45c8e1e1a9b7a63b7cfed3fd84f2070101c0a75f36162334cd844944e88f71"}', NULL);
INSERT INTO countersign.events VALUES (4, 3, 1, 'ledger', '{"format":1,"rules":1,"position":4,"stream":"ledger","version":3,"at":"2026-12-25T19:41:57.059119Z","actor":null,"type":"restored","data":{"abandoned":{"size":1,"root":"1278658de1d9f3fe4403bf448d381333b59ea777e81798a5899a737c214a63c2"}},"content":"9424518aef511c6631a4ca39d3df488dd1c263ce8e5d99d4141bdc7cb45cb2d9"}', NULL);
INSERT INTO countersign.events VALUES (5, 3, 1, 'request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9', '{"format":1,"rules":1,"position":5,"stream":"request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9","version":3,"at":"2026-12-25T19:41:57.064400Z","actor":null,"type":"unsettled","data":{"restore":4},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (6, 4, 1, 'ledger', '{"format":1,"rules":1,"position":6,"stream":"ledger","version":4,"at":"2026-12-25T19:41:57.071638Z","actor":null,"type":"restored","data":{"abandoned":null},"content":"c2e7d49883fcb976bfb4875420e5edfe1c8c86718dce70a89a56944dfa7f4164"}', NULL);
INSERT INTO countersign.events VALUES (7, 4, 1, 'request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9', '{"format":1,"rules":1,"position":7,"stream":"request:bd0c6ce9-4f2d-4666-b313-5ae5526260c9","version":4,"at":"2026-12-25T19:41:57.222106Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"state":"done","content":"0241119eef73369a3a3042899d34939b8143d4b5e1216d2404e8e92c06359559","idempotency":{"key":"call-0","fingerprint":"b6c825471aae08abad7995b142a7ab0d"}}', NULL);
INSERT INTO countersign.events VALUES (8, 1, 1, 'request:4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', '{"format":1,"rules":1,"position":8,"stream":"request:4851f207-552c-4f9c-bd6f-1b6a6dc3c96d","version":1,"at":"2026-12-25T19:41:57.233820Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":4}}},"digest":"8e997e8c4fabe1f72a795f38fd973992cbdf96a8df69b8f310202d61aec2dc99","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"21609e75ed7a0cb4a619218faf18652f4d5baa01ca3126f0edc170290c215b4a","idempotency":{"key":"call-1","fingerprint":"639ab468fe768c68b5ffd538464894af"}}', NULL);
INSERT INTO countersign.events VALUES (9, 2, 1, 'request:4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', '{"format":1,"rules":1,"position":9,"stream":"request:4851f207-552c-4f9c-bd6f-1b6a6dc3c96d","version":2,"at":"2026-12-25T19:41:57.243674Z","actor":"cho","credential":"01e53ff76c8c1150","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"8e997e8c4fabe1f72a795f38fd973992cbdf96a8df69b8f310202d61aec2dc99","reasoned":false},"state":"done","idempotency":{"key":"call-2","fingerprint":"5b462feb748f64a90640357232ef9ba4"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (10, 5, 1, 'ledger', '{"format":1,"rules":1,"position":10,"stream":"ledger","version":5,"at":"2026-12-25T19:41:57.243674Z","actor":null,"type":"unfrozen","data":{"request":"4851f207-552c-4f9c-bd6f-1b6a6dc3c96d"}}', NULL);
INSERT INTO countersign.events VALUES (11, 6, 1, 'ledger', '{"format":1,"rules":1,"position":11,"stream":"ledger","version":6,"at":"2026-12-25T19:41:57.258188Z","actor":"ben","credential":"84ce78c1efa41004","type":"frozen","data":{},"content":"e16e0827917711b32955739669cc8dbf494b1704f5a96a5861e125d8fbd3f849","idempotency":{"key":"call-3","fingerprint":"4a16ab7614e800edfe87c7f8afa750c5"}}', NULL);
INSERT INTO countersign.events VALUES (12, 7, 1, 'ledger', '{"format":1,"rules":1,"position":12,"stream":"ledger","version":7,"at":"2026-12-25T19:41:57.265621Z","actor":"ben","credential":"84ce78c1efa41004","type":"suspended","data":{"principal":"dev"},"idempotency":{"key":"call-4","fingerprint":"7b16e16e382a95dfeafb9163a8739072"}}', NULL);
INSERT INTO countersign.events VALUES (13, 1, 1, 'request:e31fcc8d-7c5c-463e-b379-82290b338bda', '{"format":1,"rules":1,"position":13,"stream":"request:e31fcc8d-7c5c-463e-b379-82290b338bda","version":1,"at":"2026-12-25T19:41:57.274346Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.reinstate","proposal":{"reinstate":{"principal":"dev","suspension":7}}},"digest":"fb341a559b0a43e699e14d916770beb3b510b706c150f91fc9f008197c21c9ad","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"cb9a80750922a407d3756acddc3d653814275391e5bd7bc7503b78be95b520ab","idempotency":{"key":"call-5","fingerprint":"ac3b7ec1842b37231c0bfe635dfeb8c7"}}', NULL);
INSERT INTO countersign.events VALUES (22, 13, 1, 'ledger', '{"format":1,"rules":1,"position":22,"stream":"ledger","version":13,"at":"2026-12-25T19:41:57.330178Z","actor":null,"type":"recovered","data":{"credentials":{"7e53df10e7d0825a":"cho"},"signature":"BZGqtyuZng0veud5OloqukuBWIq42/tUfLwTKdZUktYc8UyAHUoE06buemLkhYkXpEHcZzPnZE+X2NTmYKLA70lWEQg="},"content":"10471e1af0e17387529fd594deec3f9353e25705a8fb23f5eab543248f941cba"}', NULL);
INSERT INTO countersign.events VALUES (14, 2, 1, 'request:e31fcc8d-7c5c-463e-b379-82290b338bda', '{"format":1,"rules":1,"position":14,"stream":"request:e31fcc8d-7c5c-463e-b379-82290b338bda","version":2,"at":"2026-12-25T19:41:57.281932Z","actor":"cho","credential":"01e53ff76c8c1150","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"fb341a559b0a43e699e14d916770beb3b510b706c150f91fc9f008197c21c9ad","reasoned":false},"state":"done","idempotency":{"key":"call-6","fingerprint":"96acbd4de0f090d7275c2952d5b090d6"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (15, 8, 1, 'ledger', '{"format":1,"rules":1,"position":15,"stream":"ledger","version":8,"at":"2026-12-25T19:41:57.281932Z","actor":null,"type":"reinstated","data":{"request":"e31fcc8d-7c5c-463e-b379-82290b338bda","principal":"dev"}}', NULL);
INSERT INTO countersign.events VALUES (16, 9, 1, 'ledger', '{"format":1,"rules":1,"position":16,"stream":"ledger","version":9,"at":"2026-12-25T19:41:57.295560Z","actor":"ben","credential":"84ce78c1efa41004","type":"token_revoked","data":{"credential":"b578801fe8a5b4e3"},"idempotency":{"key":"call-7","fingerprint":"8b03cd7b5f55f8db5094cb00bc343ba6"}}', NULL);
INSERT INTO countersign.events VALUES (17, 1, 1, 'request:dc8b4ab6-10b5-488b-a551-7ccf72e82beb', '{"format":1,"rules":1,"position":17,"stream":"request:dc8b4ab6-10b5-488b-a551-7ccf72e82beb","version":1,"at":"2026-12-25T19:41:57.304205Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.token","proposal":{"token":{"principal":"dev"}}},"digest":"9c714e825f04b76bd9676462bb9cbf5b8a6eed81d4cde341b730a219835408f2","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"bf086a2018b6014bd44c6023a07befb96e3f8dc1d76d0f6117ef31a7f464692f","idempotency":{"key":"call-8","fingerprint":"56e8f501af7020958b420840b1f3e765"}}', NULL);
INSERT INTO countersign.events VALUES (18, 2, 1, 'request:dc8b4ab6-10b5-488b-a551-7ccf72e82beb', '{"format":1,"rules":1,"position":18,"stream":"request:dc8b4ab6-10b5-488b-a551-7ccf72e82beb","version":2,"at":"2026-12-25T19:41:57.311044Z","actor":"cho","credential":"01e53ff76c8c1150","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"9c714e825f04b76bd9676462bb9cbf5b8a6eed81d4cde341b730a219835408f2","reasoned":false},"state":"done","idempotency":{"key":"call-9","fingerprint":"910b7229843053db093a0db250bd8b85"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (19, 10, 1, 'ledger', '{"format":1,"rules":1,"position":19,"stream":"ledger","version":10,"at":"2026-12-25T19:41:57.311044Z","actor":null,"type":"enrolment_granted","data":{"request":"dc8b4ab6-10b5-488b-a551-7ccf72e82beb","principal":"dev","collector":"ben"}}', NULL);
INSERT INTO countersign.events VALUES (20, 11, 1, 'ledger', '{"format":1,"rules":1,"position":20,"stream":"ledger","version":11,"at":"2026-12-25T19:41:57.314932Z","actor":"ben","credential":"84ce78c1efa41004","type":"enrolment_collected","data":{"request":"dc8b4ab6-10b5-488b-a551-7ccf72e82beb","credential":"b3dcc7a135f4b0c9"}}', NULL);
INSERT INTO countersign.events VALUES (21, 12, 1, 'ledger', '{"format":1,"rules":1,"position":21,"stream":"ledger","version":12,"at":"2026-12-25T19:41:57.321549Z","actor":"dev","credential":"b3dcc7a135f4b0c9","type":"token_rotated","data":{"credential":"e0d485ba6089fc42"}}', NULL);
INSERT INTO countersign.events VALUES (23, 1, 1, 'request:3a1776ae-e48c-48d6-a2c6-3d3082420a8a', '{"format":1,"rules":1,"position":23,"stream":"request:3a1776ae-e48c-48d6-a2c6-3d3082420a8a","version":1,"at":"2026-12-25T19:41:57.342258Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.unfreeze","proposal":{"unfreeze":{"freeze":6}}},"digest":"e8acbf9dea0c6c9b3749a8ac392666702c896ff53e91c70097b6cdb1f2c71c07","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"3af6c87c7c3508473d41d5aaa476620280fac3f6eb0264a178bf7b1bd3688123","idempotency":{"key":"call-10","fingerprint":"4e2301d200ac944ed206a95527ea74af"}}', NULL);
INSERT INTO countersign.events VALUES (24, 2, 1, 'request:3a1776ae-e48c-48d6-a2c6-3d3082420a8a', '{"format":1,"rules":1,"position":24,"stream":"request:3a1776ae-e48c-48d6-a2c6-3d3082420a8a","version":2,"at":"2026-12-25T19:41:57.352296Z","actor":"cho","credential":"7e53df10e7d0825a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"e8acbf9dea0c6c9b3749a8ac392666702c896ff53e91c70097b6cdb1f2c71c07","reasoned":false},"state":"done","idempotency":{"key":"call-11","fingerprint":"10f0a0a0b0dd6b2d3af42698c681fa7f"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (25, 14, 1, 'ledger', '{"format":1,"rules":1,"position":25,"stream":"ledger","version":14,"at":"2026-12-25T19:41:57.352296Z","actor":null,"type":"unfrozen","data":{"request":"3a1776ae-e48c-48d6-a2c6-3d3082420a8a"}}', NULL);
INSERT INTO countersign.events VALUES (26, 1, 1, 'request:726ce9c8-a4c8-4e48-89ce-cd18dade8dbb', '{"format":1,"rules":1,"position":26,"stream":"request:726ce9c8-a4c8-4e48-89ce-cd18dade8dbb","version":1,"at":"2026-12-25T19:41:57.361316Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc","labels":{"cost_centre":"gifts"}},"digest":"d8384302825a9b809fa091900e2e7d06f58d6a930d65b9b359bf241f4bf71db5","routing":{"controls":1,"rule":"no gifts","verdict":"deny","claimed_by":null,"totals":[{"window":{"span":"36500d","per":"payee"},"total":"105"}]}},"state":"rejected","content":"e8e1dcea1a810d0417f9232b1997d5c22ef54332907cee7718b927cb1b6f02c9","idempotency":{"key":"call-12","fingerprint":"5fa461388a2b3233deac2a01bdcd18e1"}}', NULL);
INSERT INTO countersign.events VALUES (27, 1, 1, 'request:724c4e83-d615-4927-b206-f6fa0cb5020b', '{"format":1,"rules":1,"position":27,"stream":"request:724c4e83-d615-4927-b206-f6fa0cb5020b","version":1,"at":"2026-12-25T19:41:57.368707Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"30.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc","labels":{"cost_centre":"it"}},"digest":"015a883fe7d3adf04d2cbafda9ec80a75f8ae818ddf09a28b1c2acd0fc3cbc99","routing":{"controls":1,"rule":"office supplies","verdict":"allow","claimed_by":"executor","totals":[{"window":{"span":"1d","per":"requester"},"total":"105"},{"window":{"span":"36500d","per":"payee"},"total":"105"}]}},"state":"approved","content":"83fb1383fab6d9604eb3275f1ee030d1569ba67aaa08e101de9bbd187f077bb5","idempotency":{"key":"call-13","fingerprint":"acac9c22318c7d3463293558575e4471"}}', NULL);
INSERT INTO countersign.events VALUES (28, 1, 1, 'request:633fdf70-71c9-438b-aef7-0eac948830a4', '{"format":1,"rules":1,"position":28,"stream":"request:633fdf70-71c9-438b-aef7-0eac948830a4","version":1,"at":"2026-12-25T19:41:57.375984Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"run_payroll","expires_at":"2020-01-01T00:00:00.000000Z"},"digest":"a75fdc182a50a061b1379d0806eaee9763961f24ea86a63c105987a29119ff71","routing":{"controls":1,"rule":"payroll","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor","sign_in":"oidc"}},"state":"pending","idempotency":{"key":"call-14","fingerprint":"6dc821ed6a4a09f031c2a4fe2eed0556"}}', NULL);
INSERT INTO countersign.events VALUES (29, 2, 1, 'request:633fdf70-71c9-438b-aef7-0eac948830a4', '{"format":1,"rules":1,"position":29,"stream":"request:633fdf70-71c9-438b-aef7-0eac948830a4","version":2,"at":"2026-12-25T19:41:57.717407Z","actor":null,"type":"expired","data":{},"state":"expired"}', NULL);
INSERT INTO countersign.events VALUES (30, 1, 1, 'request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', '{"format":1,"rules":1,"position":30,"stream":"request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c","version":1,"at":"2026-12-25T19:41:57.727630Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"book_flight","subject":"ben"},"digest":"63cf6c22ada8b8da2d7513e8872092028faa5ed32ee9cf9c082b882b2a3de063","routing":{"controls":1,"rule":"travel","verdict":{"vote":{"seats":["subject"],"ordered":false}},"claimed_by":"executor"}},"state":"pending","idempotency":{"key":"call-15","fingerprint":"737e814d60e209275e73b26c14445f21"}}', NULL);
INSERT INTO countersign.events VALUES (31, 1, 1, 'request:fb65a814-7546-49d1-a204-f03d4214e633', '{"format":1,"rules":1,"position":31,"stream":"request:fb65a814-7546-49d1-a204-f03d4214e633","version":1,"at":"2026-12-25T19:41:57.732736Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"10.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"ccaf41b16cc2fd50efab4be6013c356a5705f905dcf022d01aea19a6115305cb","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115"}]}},"state":"pending","content":"dff08c546159ad6f410648dc26b00156469be2572ede713dd3a78c6682ecf712","idempotency":{"key":"call-16","fingerprint":"0dcc2b189c4c59332a7716d32bd89b47"}}', '\x24f36f5050d4fa1f5b13a04d8f907aa2ab440cba84573c5613f07b917eaf79e8');
INSERT INTO countersign.events VALUES (32, 1, 1, 'request:730f23ae-46b5-4dcc-a582-474a80d17548', '{"format":1,"rules":1,"position":32,"stream":"request:730f23ae-46b5-4dcc-a582-474a80d17548","version":1,"at":"2026-12-25T19:41:57.739001Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"20.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"e771733cbb982f0de00f275aba1074a5d0aeca54b5f53db28137f6e89cb67006","routing":{"controls":1,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135"}]}},"state":"pending","content":"4b2acdeb1f1f71576321c2463ee2b51cee3426b842de439612287479ac1778d2","idempotency":{"key":"call-17","fingerprint":"6e439f59002d88b36d8e120aeed7a3e1"}}', NULL);
INSERT INTO countersign.events VALUES (33, 2, 1, 'request:730f23ae-46b5-4dcc-a582-474a80d17548', '{"format":1,"rules":1,"position":33,"stream":"request:730f23ae-46b5-4dcc-a582-474a80d17548","version":2,"at":"2026-12-25T19:41:57.745497Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"e771733cbb982f0de00f275aba1074a5d0aeca54b5f53db28137f6e89cb67006","reasoned":false},"state":"approved","idempotency":{"key":"call-18","fingerprint":"4e806ca3f4ab6195505797f754c75482"}}', NULL);
INSERT INTO countersign.events VALUES (34, 1, 1, 'request:0ebda7d0-1c39-4161-8ca3-05db53074f98', '{"format":1,"rules":1,"position":34,"stream":"request:0ebda7d0-1c39-4161-8ca3-05db53074f98","version":1,"at":"2026-12-25T19:41:57.772368Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.controls","proposal":{"controls":{"replaces":1,"controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]}}}},"digest":"d05d4786b39eac4c761475fa9c5c72cc52025b9617ee529ac463c15286e075e2","routing":{"controls":1,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"7fc9fb41dde6d9512bc84d4d395cddc33cba5e9f51a28104da456ec160227cfe","idempotency":{"key":"call-19","fingerprint":"ec5215fb52c90b3c7973f455aff77cb7"}}', NULL);
INSERT INTO countersign.events VALUES (35, 2, 1, 'request:0ebda7d0-1c39-4161-8ca3-05db53074f98', '{"format":1,"rules":1,"position":35,"stream":"request:0ebda7d0-1c39-4161-8ca3-05db53074f98","version":2,"at":"2026-12-25T19:41:57.779509Z","actor":"cho","credential":"7e53df10e7d0825a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"d05d4786b39eac4c761475fa9c5c72cc52025b9617ee529ac463c15286e075e2","reasoned":false},"state":"done","idempotency":{"key":"call-20","fingerprint":"2c17a1590c1d6f8dbac10306f123c1b5"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (36, 15, 1, 'ledger', '{"format":1,"rules":1,"position":36,"stream":"ledger","version":15,"at":"2026-12-25T19:41:57.779509Z","actor":null,"type":"controls_changed","data":{"request":"0ebda7d0-1c39-4161-8ca3-05db53074f98","controls":{"solo":false,"principals":{"ana":{"kind":"person","roles":["clerk"]},"ben":{"kind":"person","roles":["admin","manager"]},"bot":{"kind":"agent","roles":[],"owner":"ana"},"cho":{"kind":"person","roles":["admin","manager"]},"dev":{"kind":"person","roles":["cfo"]},"eva":{"kind":"person","roles":["auditor"]},"payer":{"kind":"service","roles":["executor"]}},"rules":[{"name":"no gifts","actions":["*"],"when":{"cost_centre":["gifts"]},"verdict":"deny","claimed_by":"executor"},{"name":"office supplies","actions":["spend_money"],"when":{"cost_centre":["facilities","it"]},"requester":"clerk","currency":"GBP","below":"200.00 GBP","window":{"span":"1d","per":"requester"},"verdict":"allow","claimed_by":"executor"},{"name":"routine payment","actions":["spend_money"],"currency":"GBP","below":"50000.00 GBP","window":{"span":"36500d","per":"payee"},"verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor"},{"name":"large payment","actions":["spend_money"],"verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"use_within":"7d","claimed_by":"executor"},{"name":"travel","actions":["book_flight","book_hotel"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},{"name":"payroll","actions":["run_payroll"],"verdict":{"vote":{"seats":["cfo"],"ordered":false}},"sign_in":"oidc","claimed_by":"executor"},{"name":"agent commands","actions":["run_command"],"verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}]}}}', NULL);
INSERT INTO countersign.events VALUES (38, 3, 1, 'request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', '{"format":1,"rules":1,"position":38,"stream":"request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c","version":3,"at":"2026-12-25T19:41:57.805962Z","actor":"dev","credential":"e0d485ba6089fc42","expected":{"read":2},"type":"rejected","data":{},"state":"rejected","content":"7067b11ade26457f700b102cf729f6f9b3f83cf993bf0a0631838eb0537ae6a9","idempotency":{"key":"call-21","fingerprint":"4bdd7e59a365c1aa154eee8446b6a745"}}', NULL);
INSERT INTO countersign.events VALUES (39, 2, 1, 'request:fb65a814-7546-49d1-a204-f03d4214e633', '{"format":1,"rules":1,"position":39,"stream":"request:fb65a814-7546-49d1-a204-f03d4214e633","version":2,"at":"2026-12-25T19:41:57.812449Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"ccaf41b16cc2fd50efab4be6013c356a5705f905dcf022d01aea19a6115305cb","reasoned":false,"review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"115"}]},"dropped":[]}},"state":"approved","idempotency":{"key":"call-22","fingerprint":"aef2709681e71aad952bdf4654c801ce"}}', NULL);
INSERT INTO countersign.events VALUES (37, 2, 1, 'request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', '{"format":1,"rules":1,"position":37,"stream":"request:0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c","version":2,"at":"2026-12-25T19:41:57.792023Z","actor":null,"type":"rerouted","data":{"routing":{"controls":2,"rule":"travel","verdict":{"vote":{"seats":["cfo"],"ordered":false}},"claimed_by":"executor"},"dropped":[]},"state":"pending"}', NULL);
INSERT INTO countersign.events VALUES (40, 3, 1, 'request:730f23ae-46b5-4dcc-a582-474a80d17548', '{"format":1,"rules":1,"position":40,"stream":"request:730f23ae-46b5-4dcc-a582-474a80d17548","version":3,"at":"2026-12-25T19:41:57.819303Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":2},"type":"claimed","data":{"attempt":"559bd57d-49da-4c10-84ad-a6c8d515bb8f","digest":null,"lease":"10m","review":{"routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"135"}]},"dropped":[]}},"state":"executing","idempotency":{"key":"call-23","fingerprint":"62d0d177341caee4b24b3068032a22f7"}}', NULL);
INSERT INTO countersign.events VALUES (41, 4, 1, 'request:730f23ae-46b5-4dcc-a582-474a80d17548', '{"format":1,"rules":1,"position":41,"stream":"request:730f23ae-46b5-4dcc-a582-474a80d17548","version":4,"at":"2026-12-25T19:41:57.824819Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":3},"type":"failed","data":{"attempt":"559bd57d-49da-4c10-84ad-a6c8d515bb8f","outcome":"terminal","code":"bank_down"},"state":"failed","content":"bddc3a7238b924db0812180975535f1dedfa9dfb87eb9997f2e84e035c240f13","idempotency":{"key":"call-24","fingerprint":"8e9943a825b270616b08f3e3bc72dd88"}}', NULL);
INSERT INTO countersign.events VALUES (42, 3, 1, 'request:fb65a814-7546-49d1-a204-f03d4214e633', '{"format":1,"rules":1,"position":42,"stream":"request:fb65a814-7546-49d1-a204-f03d4214e633","version":3,"at":"2026-12-25T19:41:57.830215Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":2},"type":"expired","data":{},"state":"expired","idempotency":{"key":"call-25","fingerprint":"4445b9ed47ca64b4500c3970664035d5"}}', NULL);
INSERT INTO countersign.events VALUES (43, 1, 1, 'request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '{"format":1,"rules":1,"position":43,"stream":"request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","version":1,"at":"2026-12-25T19:41:57.835284Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4000.00 GBP","payee":"1d4a4095dfa186ad0c3cb044b86954fa","account":"871997ee05638b6b3a11a281b9003b52","reference":"a057c56dd8638cdc648ca580a3f940fb","row":"19ef5b713e1cc691d2400c9fcfb22470","labels":{"site":"Köln"},"subject":"dev","channel":"mail","expires_at":"9000-01-01T00:00:00.000000Z","run":"may"},"digest":"99be251bd17ee9e8102ed838c62b4c268a23181c39bbfa49e127dfc2edf3dc21","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4000"}]}},"state":"pending","content":"6daa8617e856f8ebd637111a582b256ae913d2ba81e5d5b7664eb1f8a86d18f4","idempotency":{"key":"call-26","fingerprint":"37c25e5c9a8b279e2382258bd14add99"}}', NULL);
INSERT INTO countersign.events VALUES (44, 2, 1, 'request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '{"format":1,"rules":1,"position":44,"stream":"request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","version":2,"at":"2026-12-25T19:41:57.843781Z","actor":"ana","credential":"492c68cee9dc24d9","expected":{"read":1},"type":"amended","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"1d4a4095dfa186ad0c3cb044b86954fa","account":"871997ee05638b6b3a11a281b9003b52","reference":"a057c56dd8638cdc648ca580a3f940fb","labels":{"site":"Köln"},"subject":"dev","expires_at":"9000-01-01T00:00:00.000000Z","run":"may"},"digest":"22e35992063647a7c6411e492a71132624b19e3ec5a4e768fe82a3857999bbc7","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40000"}]}},"state":"pending","content":"99a596deb2dd014d199d9b20bd54d84db2f4ec8d59ab1a6c6ad86208434d9562","idempotency":{"key":"call-27","fingerprint":"44bafe5b106f68c8e26d582bab7b9843"}}', NULL);
INSERT INTO countersign.events VALUES (45, 3, 1, 'request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '{"format":1,"rules":1,"position":45,"stream":"request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","version":3,"at":"2026-12-25T19:41:57.856584Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"stated":2},"type":"voted","data":{"seat":"manager","digest":"22e35992063647a7c6411e492a71132624b19e3ec5a4e768fe82a3857999bbc7","reasoned":true},"state":"approved","content":"8d07210d86dad650f5518ffb50d375d753f010c2ced45f68539105d6b85f6c28","idempotency":{"key":"call-28","fingerprint":"57c941daeb98dd846c611e918e3c7af6"}}', NULL);
INSERT INTO countersign.events VALUES (46, 4, 1, 'request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '{"format":1,"rules":1,"position":46,"stream":"request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","version":4,"at":"2026-12-25T19:41:57.863115Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":3},"type":"claimed","data":{"attempt":"73632339-137f-4ee7-bc4d-1032bfcd4ccd","digest":"22e35992063647a7c6411e492a71132624b19e3ec5a4e768fe82a3857999bbc7","lease":"10m"},"state":"executing","idempotency":{"key":"call-29","fingerprint":"c1c5f0b6268445573d6ad67bb9342818"}}', NULL);
INSERT INTO countersign.events VALUES (47, 5, 1, 'request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '{"format":1,"rules":1,"position":47,"stream":"request:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","version":5,"at":"2026-12-25T19:41:57.870398Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":4},"type":"completed","data":{"attempt":"73632339-137f-4ee7-bc4d-1032bfcd4ccd"},"state":"done","content":"89796e3f4c3eb8f034bfe7dd60e7aa0f23a198910f1b7d7d3b576c16fcd218d1","idempotency":{"key":"call-30","fingerprint":"bb6397519631ea860f9cf34d8cfb60a0"}}', NULL);
INSERT INTO countersign.events VALUES (48, 1, 1, 'record:48', '{"format":1,"rules":1,"position":48,"stream":"record:48","version":1,"at":"2026-12-25T19:41:57.876443Z","actor":"ben","credential":"84ce78c1efa41004","type":"recorded","data":{"statement":{"sha256":"5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"}},"content":"60efa970a86a28c40988716f3917387c88acc986415448a43ad6f4f24362477f","idempotency":{"key":"call-31","fingerprint":"86a359a56ea168c02187aa1d90524596"}}', NULL);
INSERT INTO countersign.events VALUES (49, 1, 1, 'request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', '{"format":1,"rules":1,"position":49,"stream":"request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf","version":1,"at":"2026-12-25T19:41:57.880622Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"40000.00 GBP","payee":"1d4a4095dfa186ad0c3cb044b86954fa","reference":"a057c56dd8638cdc648ca580a3f940fb"},"digest":"ff5450d594f4fcef6d96088a90e3c666913924f9e7aa2a44c52960e896392c16","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d","totals":[{"window":{"span":"36500d","per":"payee"},"total":"80000"}],"warnings":[{"kind":"duplicate","request_id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd"}]}},"state":"pending","content":"0d75e7b37198491919b523e4795a11208fa030b69f0ebfe1a89c72a6ea49915d","idempotency":{"key":"call-32","fingerprint":"63694cd816fc160c4eecdc8c7b9e7adf"}}', NULL);
INSERT INTO countersign.events VALUES (50, 1, 1, 'refusal:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf:50', '{"format":1,"rules":1,"position":50,"stream":"refusal:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf:50","version":1,"at":"2026-12-25T19:41:57.887389Z","actor":"ana","credential":"492c68cee9dc24d9","type":"refused","data":{"code":"self_approval","command":{"step":{"id":"c2a908fa-742c-4d4b-8f6f-35a2e2564ecf","expected":{"read":1},"step":{"approve":{"reasoned":true}}}}},"content":"a67326c261f75cab340755865080d2826de1ea6ef10933ab96b260c56b8a952d"}', NULL);
INSERT INTO countersign.events VALUES (51, 2, 1, 'request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', '{"format":1,"rules":1,"position":51,"stream":"request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf","version":2,"at":"2026-12-25T19:41:57.892793Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","content":"3ec5d20c3ab01c8f6bf3b0feea5e9b5beb31482497afbb74d3132c0dd8fa26b9","idempotency":{"key":"call-33","fingerprint":"ff30d056cf40b6d0c25eb4e266d3c517"}}', NULL);
INSERT INTO countersign.events VALUES (52, 1, 1, 'request:35834a10-9932-45d4-b59a-b65aaba67b24', '{"format":1,"rules":1,"position":52,"stream":"request:35834a10-9932-45d4-b59a-b65aaba67b24","version":1,"at":"2026-12-25T19:41:57.904185Z","actor":"ben","credential":"84ce78c1efa41004","type":"submitted","data":{"terms":{"action":"countersign.erase","proposal":{"erase":{"request":"c2a908fa-742c-4d4b-8f6f-35a2e2564ecf"}}},"digest":"39b17c51ff3f4c04e1728d2c20d78403b0590a14444f490df79555600bd2d54d","routing":{"controls":2,"rule":null,"verdict":{"vote":{"seats":["admin"],"ordered":false}},"claimed_by":null}},"state":"pending","content":"9e01e8fec8997db9470ac2c71b2fd62593f820b3d8a721e6443777c5ef636ec4","idempotency":{"key":"call-34","fingerprint":"aedf8839d3cf9b3cad1b719998aabe36"}}', NULL);
INSERT INTO countersign.events VALUES (53, 2, 1, 'request:35834a10-9932-45d4-b59a-b65aaba67b24', '{"format":1,"rules":1,"position":53,"stream":"request:35834a10-9932-45d4-b59a-b65aaba67b24","version":2,"at":"2026-12-25T19:41:57.909877Z","actor":"cho","credential":"7e53df10e7d0825a","expected":{"read":1},"type":"voted","data":{"seat":"admin","digest":"39b17c51ff3f4c04e1728d2c20d78403b0590a14444f490df79555600bd2d54d","reasoned":false},"state":"done","idempotency":{"key":"call-35","fingerprint":"1a3df29ff391a599b0b4dfee7e655d6e"},"continued":true}', NULL);
INSERT INTO countersign.events VALUES (54, 3, 1, 'request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', '{"format":1,"rules":1,"position":54,"stream":"request:c2a908fa-742c-4d4b-8f6f-35a2e2564ecf","version":3,"at":"2026-12-25T19:41:57.909877Z","actor":null,"type":"erased","data":{"request":"35834a10-9932-45d4-b59a-b65aaba67b24"},"state":"rejected"}', NULL);
INSERT INTO countersign.events VALUES (55, 1, 1, 'request:13c1564c-2475-47cd-8001-251aafada64b', '{"format":1,"rules":1,"position":55,"stream":"request:13c1564c-2475-47cd-8001-251aafada64b","version":1,"at":"2026-12-25T19:41:57.915332Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"1.00 GBP","payee":"1d4a4095dfa186ad0c3cb044b86954fa","reference":"a057c56dd8638cdc648ca580a3f940fb","follows":"c2a908fa-742c-4d4b-8f6f-35a2e2564ecf"},"digest":"1f32be3924e3c9b9e5177f1ad19378108d932aa76ff7b5aefb63b9c1c499bc45","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40001"}],"warnings":[{"kind":"amount_changed","request_id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd"}]}},"state":"pending","content":"a3f47991fc7497ffff2d01b384c3247a52c05f876e3f4c2f4aeb2d47b2718857","idempotency":{"key":"call-36","fingerprint":"a2dd3fa9a430d440ec84545763880621"}}', NULL);
INSERT INTO countersign.events VALUES (56, 2, 1, 'request:13c1564c-2475-47cd-8001-251aafada64b', '{"format":1,"rules":1,"position":56,"stream":"request:13c1564c-2475-47cd-8001-251aafada64b","version":2,"at":"2026-12-25T19:41:57.921493Z","actor":"ana","credential":"492c68cee9dc24d9","expected":{"read":1},"type":"withdrawn","data":{},"state":"withdrawn","idempotency":{"key":"call-37","fingerprint":"180b65f9be935bf48269fda021a283bc"}}', NULL);
INSERT INTO countersign.events VALUES (57, 1, 1, 'request:f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', '{"format":1,"rules":1,"position":57,"stream":"request:f5d65dbd-dc75-470e-b3d4-b59adf9c7b44","version":1,"at":"2026-12-25T19:41:57.926634Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"2.00 GBP","payee":"1d4a4095dfa186ad0c3cb044b86954fa","account":"fc8be44ef64e2f89c013165970cda881"},"digest":"13801fff7e28a69589a27d36d75fd216b7348e463b13ab7f942e970b68cc9bcd","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"40002"}],"warnings":[{"kind":"account_changed","request_id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd"}]}},"state":"pending","content":"d23f5b1f8e694d3cec97edb5b8a053912c7c6ce899b22fe2d6405d29a84e512f","idempotency":{"key":"call-38","fingerprint":"59239b72d55261e969862ac802f6fd93"}}', NULL);
INSERT INTO countersign.events VALUES (58, 2, 1, 'request:f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', '{"format":1,"rules":1,"position":58,"stream":"request:f5d65dbd-dc75-470e-b3d4-b59adf9c7b44","version":2,"at":"2026-12-25T19:41:57.933495Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"rejected","data":{},"state":"rejected","idempotency":{"key":"call-39","fingerprint":"0a9a80b681e2dcc5eb6db10e653f53a8"}}', NULL);
INSERT INTO countersign.events VALUES (59, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:59', '{"format":1,"rules":1,"position":59,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:59","version":1,"at":"2026-12-25T19:41:57.938352Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"approve":{"reasoned":false}}}}}}', NULL);
INSERT INTO countersign.events VALUES (60, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:60', '{"format":1,"rules":1,"position":60,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:60","version":1,"at":"2026-12-25T19:41:57.942522Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":"reject"}}}}', NULL);
INSERT INTO countersign.events VALUES (61, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:61', '{"format":1,"rules":1,"position":61,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:61","version":1,"at":"2026-12-25T19:41:57.946409Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":"withdraw"}}}}', NULL);
INSERT INTO countersign.events VALUES (62, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:62', '{"format":1,"rules":1,"position":62,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:62","version":1,"at":"2026-12-25T19:41:57.951516Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":"expire"}}}}', NULL);
INSERT INTO countersign.events VALUES (63, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:63', '{"format":1,"rules":1,"position":63,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:63","version":1,"at":"2026-12-25T19:41:57.955791Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"amend":{"terms":null}}}}},"content":"ccf094e58ed590df817fa56533eb77b00a40f2e23d9a3220886b727f5036eded"}', '\x573a93dc8d177b3061ad2c8cb2ffad6e3ca20dd82f8f45a8539cc44132bd48681bf04b95d4d6c5e0396b6c24f1cc22a86f8108e2e338ac866d43e48fdd65a736');
INSERT INTO countersign.events VALUES (64, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:64', '{"format":1,"rules":1,"position":64,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:64","version":1,"at":"2026-12-25T19:41:57.959159Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"claim":{"attempt":"50d22a7e-0dea-4663-9b05-c234f6c48720","digest":null,"lease":"10m"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (65, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:65', '{"format":1,"rules":1,"position":65,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:65","version":1,"at":"2026-12-25T19:41:57.963757Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"complete":{"attempt":"73632339-137f-4ee7-bc4d-1032bfcd4ccd"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (66, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:66', '{"format":1,"rules":1,"position":66,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:66","version":1,"at":"2026-12-25T19:41:57.967358Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"fail":{"attempt":"73632339-137f-4ee7-bc4d-1032bfcd4ccd","outcome":"unknown","code":"bank_down"}}}}},"content":"10990d37221a3320b59b1dc8c4db3df617c9b34ff4e9fcc1bbf19da1b7aaad3f"}', NULL);
INSERT INTO countersign.events VALUES (67, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:67', '{"format":1,"rules":1,"position":67,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:67","version":1,"at":"2026-12-25T19:41:57.970875Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"read":5},"step":{"reconcile":{"delivered":true}}}}},"content":"c3e0518af7e48e515aae18dbab9b661f86f0129a10af5e2d18261b32154f1c4f"}', NULL);
INSERT INTO countersign.events VALUES (68, 1, 1, 'refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:68', '{"format":1,"rules":1,"position":68,"stream":"refusal:a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd:68","version":1,"at":"2026-12-25T19:41:57.973905Z","actor":"cho","credential":"7e53df10e7d0825a","type":"refused","data":{"code":"version_conflict","command":{"step":{"id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","expected":{"stated":2},"step":"reject"}},"transition":{"request_id":"a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd","from":"done","to":"rejected","conflict":{"expected_version":2,"actual_version":5}}}}', NULL);
INSERT INTO countersign.events VALUES (69, 1, 1, 'refusal:ledger:69', '{"format":1,"rules":1,"position":69,"stream":"refusal:ledger:69","version":1,"at":"2026-12-25T19:41:57.976695Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"submit":{"id":"857bf7d6-633b-43b0-bdcc-6fb57c7fb914","terms":{"action":"spend_money","amount":"5.00 GBP","payee":"7ba37d7126a3982dc50b975fd751a747"}}}},"content":"bf6f7ddb9bf0a7fc86a5439b73dd5a0cf8d34d73f7bbb63a3f0f077b9baf30a5"}', NULL);
INSERT INTO countersign.events VALUES (70, 1, 1, 'refusal:ledger:70', '{"format":1,"rules":1,"position":70,"stream":"refusal:ledger:70","version":1,"at":"2026-12-25T19:41:57.980830Z","actor":"eva","credential":"c8dfc86a255e92a6","type":"refused","data":{"code":"forbidden","command":{"measure":"freeze"}}}', NULL);
INSERT INTO countersign.events VALUES (71, 1, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":71,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":1,"at":"2026-12-25T19:41:57.984238Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"9000000 JPY","payee":"4bb3470a70d1707245fb5e2871bad798"},"digest":"ecd53dc7924db53ccc2feffa9777180592de4ea8b9003ae64081879092a8fbed","routing":{"controls":2,"rule":"large payment","verdict":{"vote":{"seats":["manager","manager","cfo"],"ordered":true}},"claimed_by":"executor","use_within":"7d"}},"state":"pending","content":"83ebef3a8b02c7ddc1e738d25ad22b3d9604f302ced0bef633d0b5e24588d49b","idempotency":{"key":"call-40","fingerprint":"80947b632872bbe52157814f1f0ab31d"}}', NULL);
INSERT INTO countersign.events VALUES (72, 2, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":72,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":2,"at":"2026-12-25T19:41:58.030739Z","actor":"ben","sign_in":"link","expected":{"stated":1},"type":"voted","data":{"seat":"manager","digest":"ecd53dc7924db53ccc2feffa9777180592de4ea8b9003ae64081879092a8fbed","reasoned":false},"state":"pending","idempotency":{"key":"web:70e13c20-7f3c-4609-bc27-2c035a1dedfc.1","fingerprint":"8d9f19f3b3b29532dadbc9441e43fb7d"}}', NULL);
INSERT INTO countersign.events VALUES (73, 3, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":73,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":3,"at":"2026-12-25T19:41:58.036710Z","actor":"cho","credential":"7e53df10e7d0825a","expected":{"read":2},"type":"voted","data":{"seat":"manager","digest":"ecd53dc7924db53ccc2feffa9777180592de4ea8b9003ae64081879092a8fbed","reasoned":false},"state":"pending","idempotency":{"key":"call-41","fingerprint":"b1a8712aeba8952ca4d126fd4ef47077"}}', NULL);
INSERT INTO countersign.events VALUES (74, 4, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":74,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":4,"at":"2026-12-25T19:41:58.042642Z","actor":"dev","credential":"e0d485ba6089fc42","expected":{"read":3},"type":"voted","data":{"seat":"cfo","digest":"ecd53dc7924db53ccc2feffa9777180592de4ea8b9003ae64081879092a8fbed","reasoned":false},"state":"approved","idempotency":{"key":"call-42","fingerprint":"583e9c6b293e5cc2c310cc49f192a888"}}', NULL);
INSERT INTO countersign.events VALUES (75, 5, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":75,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":5,"at":"2026-12-25T19:41:58.048929Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":4},"type":"claimed","data":{"attempt":"3e38244c-8904-4758-b993-f03d07d79a07","digest":null,"lease":"1s"},"state":"executing","idempotency":{"key":"call-43","fingerprint":"76305af9840b345d08ba9ed2ff14c7c0"}}', NULL);
INSERT INTO countersign.events VALUES (76, 6, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":76,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":6,"at":"2026-12-25T19:41:59.235554Z","actor":null,"type":"lease_lapsed","data":{},"state":"reconciliation_required"}', NULL);
INSERT INTO countersign.events VALUES (77, 7, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":77,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":7,"at":"2026-12-25T19:41:59.251419Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":6},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"e321bf03c890a687085010d29c63ccb5b9ba090f7f9c0542818530f4bc513b31","idempotency":{"key":"call-44","fingerprint":"bb10c5e060e7ead8bce15eacd7eeafb7"}}', NULL);
INSERT INTO countersign.events VALUES (78, 8, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":78,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":8,"at":"2026-12-25T19:41:59.259697Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":7},"type":"claimed","data":{"attempt":"50f89281-ab71-45e8-bdbf-68a079da61cd","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-45","fingerprint":"131f33cb8c656b9d41327a087e9f23f9"}}', NULL);
INSERT INTO countersign.events VALUES (79, 1, 1, 'refusal:70e13c20-7f3c-4609-bc27-2c035a1dedfc:79', '{"format":1,"rules":1,"position":79,"stream":"refusal:70e13c20-7f3c-4609-bc27-2c035a1dedfc:79","version":1,"at":"2026-12-25T19:41:59.269031Z","actor":"payer","credential":"e8dc3304c3865126","type":"refused","data":{"code":"stale_attempt","command":{"step":{"id":"70e13c20-7f3c-4609-bc27-2c035a1dedfc","expected":{"read":8},"step":{"complete":{"attempt":"3e38244c-8904-4758-b993-f03d07d79a07"}}}}}}', NULL);
INSERT INTO countersign.events VALUES (80, 9, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":80,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":9,"at":"2026-12-25T19:41:59.276867Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":8},"type":"failed","data":{"attempt":"50f89281-ab71-45e8-bdbf-68a079da61cd","outcome":"retryable","code":"bank_down"},"state":"retryable","content":"169ccc4c7f1e68b1a763a18ac39e203bad749e973597ca9883f6d6af37bded82","idempotency":{"key":"call-46","fingerprint":"a8b20173ef1082ac3be0f3a6983272eb"}}', NULL);
INSERT INTO countersign.events VALUES (81, 10, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":81,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":10,"at":"2026-12-25T19:41:59.284401Z","actor":null,"type":"doubted","data":{"report":79},"state":"reconciliation_required","continued":true}', NULL);
INSERT INTO countersign.events VALUES (82, 1, 1, 'refusal:70e13c20-7f3c-4609-bc27-2c035a1dedfc:82', '{"format":1,"rules":1,"position":82,"stream":"refusal:70e13c20-7f3c-4609-bc27-2c035a1dedfc:82","version":1,"at":"2026-12-25T19:41:59.284401Z","actor":"payer","credential":"e8dc3304c3865126","type":"refused","data":{"code":"invalid_transition","command":{"step":{"id":"70e13c20-7f3c-4609-bc27-2c035a1dedfc","expected":{"read":9},"step":{"claim":{"attempt":"82d47d94-697f-4525-9076-41b97f31c306","digest":null,"lease":"10m"}}}},"transition":{"request_id":"70e13c20-7f3c-4609-bc27-2c035a1dedfc","from":"reconciliation_required","to":"executing"}}}', NULL);
INSERT INTO countersign.events VALUES (83, 11, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":83,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":11,"at":"2026-12-25T19:41:59.294412Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":10},"type":"reconciled","data":{"delivered":false},"state":"retryable","content":"0e4821a12ed055a6a6e6399b9dc8be0e6c2de2ac9ce3003386c32b52e47aaffd","idempotency":{"key":"call-47","fingerprint":"a5588dac06aeebc386ef2ec175b44067"}}', NULL);
INSERT INTO countersign.events VALUES (84, 12, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":84,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":12,"at":"2026-12-25T19:41:59.303088Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":11},"type":"claimed","data":{"attempt":"ead96696-50ff-4d34-bf72-e885291dcb6f","digest":null,"lease":"10m"},"state":"executing","idempotency":{"key":"call-48","fingerprint":"b3386b1366dcbecc9eb2f2163e2bbbd5"}}', NULL);
INSERT INTO countersign.events VALUES (85, 13, 1, 'request:70e13c20-7f3c-4609-bc27-2c035a1dedfc', '{"format":1,"rules":1,"position":85,"stream":"request:70e13c20-7f3c-4609-bc27-2c035a1dedfc","version":13,"at":"2026-12-25T19:41:59.313256Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":12},"type":"failed","data":{"attempt":"ead96696-50ff-4d34-bf72-e885291dcb6f","outcome":"unknown","code":"bank_down"},"state":"reconciliation_required","content":"abafb13e26822e46dc881711652039d0657e5360b8a76222579be3129032885e","idempotency":{"key":"call-49","fingerprint":"845dc6d277c9fc11bd29b52ebada72fe"}}', NULL);
INSERT INTO countersign.events VALUES (86, 1, 1, 'request:a53b4006-b6f1-451b-8742-e0d18a862bf1', '{"format":1,"rules":1,"position":86,"stream":"request:a53b4006-b6f1-451b-8742-e0d18a862bf1","version":1,"at":"2026-12-25T19:41:59.322982Z","actor":"bot","credential":"bf5502ff6a626c31","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["95d0bc883bfaabb5d328e30258621624"]},"owner":"ana","digest":"83723fb4bfc43ae8eb0ee969e280d08b0f16144df9114d491e157ff5be15a9eb","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"aa2a201c59819aecb35e06092e69439aa0fda0e1ba6b9da3ac4931d0b3e09f7a","idempotency":{"key":"call-50","fingerprint":"6339c2702bc17f6ee3638a7b5570981f"}}', NULL);
INSERT INTO countersign.events VALUES (87, 2, 1, 'request:a53b4006-b6f1-451b-8742-e0d18a862bf1', '{"format":1,"rules":1,"position":87,"stream":"request:a53b4006-b6f1-451b-8742-e0d18a862bf1","version":2,"at":"2026-12-25T19:41:59.336250Z","actor":"ana","credential":"492c68cee9dc24d9","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"83723fb4bfc43ae8eb0ee969e280d08b0f16144df9114d491e157ff5be15a9eb","reasoned":false},"state":"approved","idempotency":{"key":"call-51","fingerprint":"9cb1a9f1923c626ebc824ce9fd6ac44c"}}', NULL);
INSERT INTO countersign.events VALUES (88, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:88', '{"format":1,"rules":1,"position":88,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:88","version":1,"at":"2026-12-25T19:41:59.340526Z","actor":"ana","credential":"492c68cee9dc24d9","type":"granted","data":{"cover":{"session":{"request":"a53b4006-b6f1-451b-8742-e0d18a862bf1"}},"keys":["de3a8d00c26c36440bda6ca6fbb7fd07"]},"idempotency":{"key":"grant:28a800f1f4fef56cdbd962d824a92fc5aef5c382e3953d9ae882260f4eed6b07","fingerprint":"833d5d456fbb6b204d23736505edb56b"}}', NULL);
INSERT INTO countersign.events VALUES (89, 1, 1, 'request:52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', '{"format":1,"rules":1,"position":89,"stream":"request:52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1","version":1,"at":"2026-12-25T19:41:59.347060Z","actor":"bot","credential":"bf5502ff6a626c31","type":"submitted","data":{"terms":{"action":"run_command","session":"always","patterns":["e8afc9737fbac2643ddc472382fa1b1c"]},"owner":"ana","digest":"cda5e381e8b6500309a4f6533022da717975404976a1c0a2509359f1f8d1e647","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"403adbe106064ea42e08d2b48e602881d7b0682356887a96ef6c00c4e147c948","idempotency":{"key":"call-52","fingerprint":"abedf4d8db67d420d4690e008dc398f1"}}', NULL);
INSERT INTO countersign.events VALUES (90, 2, 1, 'request:52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', '{"format":1,"rules":1,"position":90,"stream":"request:52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1","version":2,"at":"2026-12-25T19:41:59.359070Z","actor":"ana","credential":"492c68cee9dc24d9","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"cda5e381e8b6500309a4f6533022da717975404976a1c0a2509359f1f8d1e647","reasoned":false},"state":"approved","idempotency":{"key":"call-53","fingerprint":"ead5c3cc001b16c7df356c010812febe"}}', NULL);
INSERT INTO countersign.events VALUES (91, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:91', '{"format":1,"rules":1,"position":91,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:91","version":1,"at":"2026-12-25T19:41:59.362926Z","actor":"ana","credential":"492c68cee9dc24d9","type":"granted","data":{"cover":{"always":{"request":"52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1"}},"keys":["e919b27577d33fee8bf5a766cc606404"]},"idempotency":{"key":"grant:aa4c534b216d27326dc18754d9f0333aa7bbf059c14453cc7ac998b1520a4293","fingerprint":"2c1f6175feb649b9887f4e3b46180dfa"}}', NULL);
INSERT INTO countersign.events VALUES (92, 1, 1, 'request:03a04e57-e9c5-450c-95c7-742f548c36e1', '{"format":1,"rules":1,"position":92,"stream":"request:03a04e57-e9c5-450c-95c7-742f548c36e1","version":1,"at":"2026-12-25T19:41:59.369216Z","actor":"bot","credential":"bf5502ff6a626c31","type":"submitted","data":{"terms":{"action":"run_command","session":"skip_all","patterns":["ed7581506a0d33451cc32320c2a82f45"]},"owner":"ana","digest":"572051115e904c2d98b616324a7b1f02f35024c832eb7fbc3f7c2b0230d3f0b9","routing":{"controls":2,"rule":"agent commands","verdict":{"vote":{"seats":["owner"],"ordered":false}},"claimed_by":"requester"}},"state":"pending","content":"48f84bac1a16e2b799a74afddb4fa5e9bcd0fbf7e75c88bf1c127cdd0e9d4ba0","idempotency":{"key":"call-54","fingerprint":"aa44997577de8534bf5de3629f60a951"}}', NULL);
INSERT INTO countersign.events VALUES (93, 2, 1, 'request:03a04e57-e9c5-450c-95c7-742f548c36e1', '{"format":1,"rules":1,"position":93,"stream":"request:03a04e57-e9c5-450c-95c7-742f548c36e1","version":2,"at":"2026-12-25T19:41:59.381749Z","actor":"ana","credential":"492c68cee9dc24d9","expected":{"read":1},"type":"voted","data":{"seat":"owner","digest":"572051115e904c2d98b616324a7b1f02f35024c832eb7fbc3f7c2b0230d3f0b9","reasoned":false},"state":"approved","idempotency":{"key":"call-55","fingerprint":"a2b71a4c9b5f64dc0fe2147d0e473aaf"}}', NULL);
INSERT INTO countersign.events VALUES (94, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:94', '{"format":1,"rules":1,"position":94,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:94","version":1,"at":"2026-12-25T19:41:59.385738Z","actor":"ana","credential":"492c68cee9dc24d9","type":"granted","data":{"cover":{"skip_all":{"session":"skip_all"}},"keys":["352c425378d35a4213dc410cca2ae517"]},"idempotency":{"key":"grant:f5ca8eb9a271284f42a3d8d012b9d8607c07f5e3bc116947318c2f7a54291b8a","fingerprint":"15d33f53616e261388599829aaebeaf2"}}', NULL);
INSERT INTO countersign.events VALUES (95, 1, 1, 'request:219f965a-df37-4d3e-82f8-403d4ee33bdb', '{"format":1,"rules":1,"position":95,"stream":"request:219f965a-df37-4d3e-82f8-403d4ee33bdb","version":1,"at":"2026-12-25T19:41:59.398201Z","actor":"bot","credential":"bf5502ff6a626c31","type":"submitted","data":{"terms":{"action":"run_command","session":"session","patterns":["95d0bc883bfaabb5d328e30258621624"]},"owner":"ana","digest":"37affced54d4ce7d6657f19a3225b72c2b4fc54072c81636b3aa95f2db6ad43a","routing":{"controls":2,"rule":"agent commands","verdict":"allow","claimed_by":"requester","grants":[88]}},"state":"approved","content":"2c83f18ad8b9c011550703276031e08b3ffa8f44133b7aa0c40b975c34f8fc3c","idempotency":{"key":"call-56","fingerprint":"694033e106701f8bf65f51e7671f69ae"}}', '\x7be3ed898ed482799619aba478eb36dfd2ea39c5f2a3b330d9da38b10d8a48d5');
INSERT INTO countersign.events VALUES (96, 2, 1, 'request:219f965a-df37-4d3e-82f8-403d4ee33bdb', '{"format":1,"rules":1,"position":96,"stream":"request:219f965a-df37-4d3e-82f8-403d4ee33bdb","version":2,"at":"2026-12-25T19:41:59.406309Z","actor":"bot","credential":"bf5502ff6a626c31","expected":{"read":1},"type":"claimed","data":{"attempt":"efaf78f5-5dcc-4789-9a6b-1b687a9ac463","digest":null,"lease":"10m","may_go_unreported":true},"state":"executing","idempotency":{"key":"call-57","fingerprint":"a5371fe3d02d2b3e968b3df71974636b"}}', NULL);
INSERT INTO countersign.events VALUES (97, 3, 1, 'request:219f965a-df37-4d3e-82f8-403d4ee33bdb', '{"format":1,"rules":1,"position":97,"stream":"request:219f965a-df37-4d3e-82f8-403d4ee33bdb","version":3,"at":"2026-12-25T19:41:59.415828Z","actor":"bot","credential":"bf5502ff6a626c31","expected":{"read":2},"type":"completed","data":{"attempt":"efaf78f5-5dcc-4789-9a6b-1b687a9ac463"},"state":"done","idempotency":{"key":"call-58","fingerprint":"3548b9be36c8c484ac40bccbc1e648c9"}}', NULL);
INSERT INTO countersign.events VALUES (98, 1, 1, 'grant:24d4b96f58da6d4a8512313bbd02a28e:98', '{"format":1,"rules":1,"position":98,"stream":"grant:24d4b96f58da6d4a8512313bbd02a28e:98","version":1,"at":"2026-12-25T19:41:59.424033Z","actor":"ana","credential":"492c68cee9dc24d9","type":"grant_revoked","data":{"cover":{"session":{"request":"a53b4006-b6f1-451b-8742-e0d18a862bf1"}},"keys":["de3a8d00c26c36440bda6ca6fbb7fd07"]},"idempotency":{"key":"call-59","fingerprint":"e45bcdb6891f338453ee9611db302b99"}}', NULL);
INSERT INTO countersign.events VALUES (99, 1, 1, 'request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a', '{"format":1,"rules":1,"position":99,"stream":"request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a","version":1,"at":"2026-12-25T19:41:59.450283Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"184.20 GBP","payee":"b3c931e6f8bf95b284300750cdc596e7","account":"9c5c08c4ab8016362f236dc8fcf4e5b3","reference":"342e19ea9095197307839c0a35452e9f","row":"42e382cca77517b50a08eab8d868362b","channel":"import","run":"run-6aba834d04"},"digest":"6421ee9a458e04c5246c09c9827ee958d4421429122bc2a58c9e1376f61cc6f4","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"184.2"}]}},"state":"pending","content":"48b64838ef3fa3d839a7b4a890bfd8d5a7e35998b6c173480cb2d20afb552e33"}', NULL);
INSERT INTO countersign.events VALUES (100, 1, 1, 'request:da02cfbf-fb40-4abf-9878-bed9a25f5075', '{"format":1,"rules":1,"position":100,"stream":"request:da02cfbf-fb40-4abf-9878-bed9a25f5075","version":1,"at":"2026-12-25T19:41:59.456428Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"4318.77 GBP","payee":"110c0e8f33b570e2f0e34d18fd4afa39","account":"d4cb84d02589bb6ffac9478a139e03a0","reference":"a5c8f7a96a1e2e51333e1d02a6a6d09d","row":"888bdf434b05361a86bce8c240a97dde","channel":"import","run":"run-6aba834d04"},"digest":"06e7543740a9a15e2a7efda1d2f3be5038351f433d0db498860d0a791982a269","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"4318.77"}]}},"state":"pending","content":"e1752de843fc8fe2a4d4f9b6b1e77bdb8b3f4ef0a464414610abc20bc2104074"}', NULL);
INSERT INTO countersign.events VALUES (101, 1, 1, 'record:101', '{"format":1,"rules":1,"position":101,"stream":"record:101","version":1,"at":"2026-12-25T19:41:59.462774Z","actor":"ana","credential":"492c68cee9dc24d9","type":"recorded","data":{"run":{"run":"run-6aba834d04","sha256":"b90b73f289b6d01e98468b94482678eff9cd866f7628adaab5f93c88a3c9246b"}},"content":"799c8008eef5d6fd66cbb70b4fade28a3658b025237b4cc5ae91cddf64437a31","idempotency":{"key":"import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d","fingerprint":"8e057d12c365ef205b6220d89122f8f6"}}', NULL);
INSERT INTO countersign.events VALUES (102, 2, 1, 'request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a', '{"format":1,"rules":1,"position":102,"stream":"request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a","version":2,"at":"2026-12-25T19:41:59.478338Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"6421ee9a458e04c5246c09c9827ee958d4421429122bc2a58c9e1376f61cc6f4","reasoned":false},"state":"approved","idempotency":{"key":"call-60","fingerprint":"fb086383c8b8a014cb8ca086167e717a"}}', NULL);
INSERT INTO countersign.events VALUES (103, 2, 1, 'request:da02cfbf-fb40-4abf-9878-bed9a25f5075', '{"format":1,"rules":1,"position":103,"stream":"request:da02cfbf-fb40-4abf-9878-bed9a25f5075","version":2,"at":"2026-12-25T19:41:59.478338Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"06e7543740a9a15e2a7efda1d2f3be5038351f433d0db498860d0a791982a269","reasoned":false},"state":"approved","idempotency":{"key":"batch:30c977f98532b74b8982ea25dadf458a:1","fingerprint":"5fb12526a92ccf23143f0586ea0e38ee"}}', NULL);
INSERT INTO countersign.events VALUES (104, 3, 1, 'request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a', '{"format":1,"rules":1,"position":104,"stream":"request:48cf61ea-24a2-4f65-ab36-e28ec43ee22a","version":3,"at":"2026-12-25T19:41:59.510239Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"stated":2},"type":"claimed","data":{"attempt":"f2f43666-33b4-45c1-8229-b33b69f0ffe8","digest":"6421ee9a458e04c5246c09c9827ee958d4421429122bc2a58c9e1376f61cc6f4","lease":null},"state":"executing","idempotency":{"key":"claim:62336594-2cc2-4456-a518-fcc48cc18a29:48cf61ea-24a2-4f65-ab36-e28ec43ee22a","fingerprint":"67222cc84235d73a5e32be09fb91912c"}}', NULL);
INSERT INTO countersign.events VALUES (105, 3, 1, 'request:da02cfbf-fb40-4abf-9878-bed9a25f5075', '{"format":1,"rules":1,"position":105,"stream":"request:da02cfbf-fb40-4abf-9878-bed9a25f5075","version":3,"at":"2026-12-25T19:41:59.516447Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"stated":2},"type":"claimed","data":{"attempt":"7366e410-9983-4efb-90ae-42bf5dcdaaba","digest":"06e7543740a9a15e2a7efda1d2f3be5038351f433d0db498860d0a791982a269","lease":null},"state":"executing","idempotency":{"key":"claim:62336594-2cc2-4456-a518-fcc48cc18a29:da02cfbf-fb40-4abf-9878-bed9a25f5075","fingerprint":"25137f35c96bde053afc7bf110beb613"}}', NULL);
INSERT INTO countersign.events VALUES (106, 1, 1, 'request:1e2220ba-f619-4b8f-adcc-2e192065c6ee', '{"format":1,"rules":1,"position":106,"stream":"request:1e2220ba-f619-4b8f-adcc-2e192065c6ee","version":1,"at":"2026-12-25T19:41:59.528829Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"100.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"037981347e7615af7b726cea9dd099255e850a001c3cd1a07f921333e12555ed","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"205"}]}},"state":"pending","content":"a9bef311bc09a50c0f084e301ee94d5931da7fe55bf901643d9d5bce9b3787eb","idempotency":{"key":"call-61","fingerprint":"e2b0e764db3754d101eb87d0f1315214"}}', NULL);
INSERT INTO countersign.events VALUES (107, 1, 1, 'request:3d95407a-563c-457b-8c79-a09e3c49b0ab', '{"format":1,"rules":1,"position":107,"stream":"request:3d95407a-563c-457b-8c79-a09e3c49b0ab","version":1,"at":"2026-12-25T19:41:59.535067Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"200.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"f586cb8ca7d7b94a9fec1c2d0b954abd28b999203d8ca0d041da2dd44ddac675","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"405"}]}},"state":"pending","content":"3c54d3a95e9386e60cca33d02a3b95384497221b7e56a34a227ec0e48ca25a4b","idempotency":{"key":"call-62","fingerprint":"679f14c694da25b5cc6b014080cf6fa3"}}', NULL);
INSERT INTO countersign.events VALUES (108, 2, 1, 'request:3d95407a-563c-457b-8c79-a09e3c49b0ab', '{"format":1,"rules":1,"position":108,"stream":"request:3d95407a-563c-457b-8c79-a09e3c49b0ab","version":2,"at":"2026-12-25T19:41:59.541528Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"f586cb8ca7d7b94a9fec1c2d0b954abd28b999203d8ca0d041da2dd44ddac675","reasoned":false},"state":"approved","idempotency":{"key":"call-63","fingerprint":"23fe9f9edc4b094ea858583196e37226"}}', NULL);
INSERT INTO countersign.events VALUES (109, 1, 1, 'request:8a78b35e-95e4-43df-b51e-c46414c05cbe', '{"format":1,"rules":1,"position":109,"stream":"request:8a78b35e-95e4-43df-b51e-c46414c05cbe","version":1,"at":"2026-12-25T19:41:59.547036Z","actor":"ana","credential":"492c68cee9dc24d9","type":"submitted","data":{"terms":{"action":"spend_money","amount":"300.00 GBP","payee":"2801311468e223e7f1c84b1959891cdc"},"digest":"e72c5a1467d9d5b2fb174da436f1c9bf6ea764776d266369cac0343bf6d0eb82","routing":{"controls":2,"rule":"routine payment","verdict":{"vote":{"seats":["manager"],"ordered":false}},"claimed_by":"executor","totals":[{"window":{"span":"36500d","per":"payee"},"total":"705"}]}},"state":"pending","content":"44c7b5d5a91eaae0d00f2ced23ef93fbdadef6ba0dcd581da0d75aff7b952126","idempotency":{"key":"call-64","fingerprint":"14918fc66634fc1c7a2b9f451c8df37d"}}', NULL);
INSERT INTO countersign.events VALUES (110, 2, 1, 'request:8a78b35e-95e4-43df-b51e-c46414c05cbe', '{"format":1,"rules":1,"position":110,"stream":"request:8a78b35e-95e4-43df-b51e-c46414c05cbe","version":2,"at":"2026-12-25T19:41:59.553344Z","actor":"ben","credential":"84ce78c1efa41004","expected":{"read":1},"type":"voted","data":{"seat":"manager","digest":"e72c5a1467d9d5b2fb174da436f1c9bf6ea764776d266369cac0343bf6d0eb82","reasoned":false},"state":"approved","idempotency":{"key":"call-65","fingerprint":"8c49f50b77538f271733e05448843a67"}}', NULL);
INSERT INTO countersign.events VALUES (111, 3, 1, 'request:8a78b35e-95e4-43df-b51e-c46414c05cbe', '{"format":1,"rules":1,"position":111,"stream":"request:8a78b35e-95e4-43df-b51e-c46414c05cbe","version":3,"at":"2026-12-25T19:41:59.558287Z","actor":"payer","credential":"e8dc3304c3865126","expected":{"read":2},"type":"claimed","data":{"attempt":"95d41f67-4eb3-4251-a7c0-3a921724e5c8","digest":null,"lease":null},"state":"executing","idempotency":{"key":"call-66","fingerprint":"491d093e1d7580d964be20e27f0ae230"}}', NULL);


--
-- Data for Name: followers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.followers VALUES (112, 1, 'outbox:webhook:books');
INSERT INTO countersign.followers VALUES (112, 1, 'books');


--
-- Data for Name: heads; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.heads VALUES (1, 112, '\x1bf04b95d4d6c5e0396b6c24f1cc22a86f8108e2e338ac866d43e48fdd65a7367be3ed898ed482799619aba478eb36dfd2ea39c5f2a3b330d9da38b10d8a48d540c0d1910758d5677891fdf181d3dd664c9a7a0100c105adcf9c4f5ea21ee25d', '2026-12-25 19:41:59.558287+00', false);


--
-- Data for Name: hourly_totals; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', '85f17c23-f825-e6a1-5d3a-266f86886218', 1, 40000.00);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', 'ca93abb4-5941-5aea-d068-9b62988da56b', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', '8d22df82-c6ef-71ba-80d8-c16d368cb3b4', 1, 9000000);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', '3cf6b156-edd9-15a9-1c9a-b9d331c89495', 1, 184.20);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', 'ffd03a42-f78d-cb5b-a01c-ac7daa242322', 1, 4318.77);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', '9bee9dd3-c247-fbb7-9698-bd50918e4963', 1, 45207.97);
INSERT INTO countersign.hourly_totals VALUES ('2026-12-25 19:00:00+00', 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', 1, 705.00);


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.idempotency_keys VALUES (7, 'b6c82547-1aae-08ab-ad79-95b142a7ab0d', 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', 1, 'ben', 'call-0');
INSERT INTO countersign.idempotency_keys VALUES (8, '639ab468-fe76-8c68-b5ff-d538464894af', '4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', 1, 'ben', 'call-1');
INSERT INTO countersign.idempotency_keys VALUES (9, '5b462feb-748f-64a9-0640-357232ef9ba4', '4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', 1, 'cho', 'call-2');
INSERT INTO countersign.idempotency_keys VALUES (11, '4a16ab76-14e8-00ed-fe87-c7f8afa750c5', NULL, 1, 'ben', 'call-3');
INSERT INTO countersign.idempotency_keys VALUES (12, '7b16e16e-382a-95df-eafb-9163a8739072', NULL, 1, 'ben', 'call-4');
INSERT INTO countersign.idempotency_keys VALUES (13, 'ac3b7ec1-842b-3723-1c0b-fe635dfeb8c7', 'e31fcc8d-7c5c-463e-b379-82290b338bda', 1, 'ben', 'call-5');
INSERT INTO countersign.idempotency_keys VALUES (14, '96acbd4d-e0f0-90d7-275c-2952d5b090d6', 'e31fcc8d-7c5c-463e-b379-82290b338bda', 1, 'cho', 'call-6');
INSERT INTO countersign.idempotency_keys VALUES (16, '8b03cd7b-5f55-f8db-5094-cb00bc343ba6', NULL, 1, 'ben', 'call-7');
INSERT INTO countersign.idempotency_keys VALUES (17, '56e8f501-af70-2095-8b42-0840b1f3e765', 'dc8b4ab6-10b5-488b-a551-7ccf72e82beb', 1, 'ben', 'call-8');
INSERT INTO countersign.idempotency_keys VALUES (18, '910b7229-8430-53db-093a-0db250bd8b85', 'dc8b4ab6-10b5-488b-a551-7ccf72e82beb', 1, 'cho', 'call-9');
INSERT INTO countersign.idempotency_keys VALUES (23, '4e2301d2-00ac-944e-d206-a95527ea74af', '3a1776ae-e48c-48d6-a2c6-3d3082420a8a', 1, 'ben', 'call-10');
INSERT INTO countersign.idempotency_keys VALUES (24, '10f0a0a0-b0dd-6b2d-3af4-2698c681fa7f', '3a1776ae-e48c-48d6-a2c6-3d3082420a8a', 1, 'cho', 'call-11');
INSERT INTO countersign.idempotency_keys VALUES (26, '5fa46138-8a2b-3233-deac-2a01bdcd18e1', '726ce9c8-a4c8-4e48-89ce-cd18dade8dbb', 1, 'ana', 'call-12');
INSERT INTO countersign.idempotency_keys VALUES (27, 'acac9c22-318c-7d34-6329-3558575e4471', '724c4e83-d615-4927-b206-f6fa0cb5020b', 1, 'ana', 'call-13');
INSERT INTO countersign.idempotency_keys VALUES (28, '6dc821ed-6a4a-09f0-31c2-a4fe2eed0556', '633fdf70-71c9-438b-aef7-0eac948830a4', 1, 'ana', 'call-14');
INSERT INTO countersign.idempotency_keys VALUES (30, '737e814d-60e2-0927-5e73-b26c14445f21', '0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', 1, 'ana', 'call-15');
INSERT INTO countersign.idempotency_keys VALUES (31, '0dcc2b18-9c4c-5933-2a77-16d32bd89b47', 'fb65a814-7546-49d1-a204-f03d4214e633', 1, 'ana', 'call-16');
INSERT INTO countersign.idempotency_keys VALUES (32, '6e439f59-002d-88b3-6d8e-120aeed7a3e1', '730f23ae-46b5-4dcc-a582-474a80d17548', 1, 'ana', 'call-17');
INSERT INTO countersign.idempotency_keys VALUES (33, '4e806ca3-f4ab-6195-5057-97f754c75482', '730f23ae-46b5-4dcc-a582-474a80d17548', 1, 'ben', 'call-18');
INSERT INTO countersign.idempotency_keys VALUES (34, 'ec5215fb-52c9-0b3c-7973-f455aff77cb7', '0ebda7d0-1c39-4161-8ca3-05db53074f98', 1, 'ben', 'call-19');
INSERT INTO countersign.idempotency_keys VALUES (35, '2c17a159-0c1d-6f8d-bac1-0306f123c1b5', '0ebda7d0-1c39-4161-8ca3-05db53074f98', 1, 'cho', 'call-20');
INSERT INTO countersign.idempotency_keys VALUES (38, '4bdd7e59-a365-c1aa-154e-ee8446b6a745', '0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', 1, 'dev', 'call-21');
INSERT INTO countersign.idempotency_keys VALUES (39, 'aef27096-81e7-1aad-952b-df4654c801ce', 'fb65a814-7546-49d1-a204-f03d4214e633', 1, 'ben', 'call-22');
INSERT INTO countersign.idempotency_keys VALUES (40, '62d0d177-341c-aee4-b24b-3068032a22f7', '730f23ae-46b5-4dcc-a582-474a80d17548', 1, 'payer', 'call-23');
INSERT INTO countersign.idempotency_keys VALUES (41, '8e9943a8-25b2-7061-6b08-f3e3bc72dd88', '730f23ae-46b5-4dcc-a582-474a80d17548', 1, 'payer', 'call-24');
INSERT INTO countersign.idempotency_keys VALUES (42, '4445b9ed-47ca-64b4-500c-3970664035d5', 'fb65a814-7546-49d1-a204-f03d4214e633', 1, 'ben', 'call-25');
INSERT INTO countersign.idempotency_keys VALUES (43, '37c25e5c-9a8b-279e-2382-258bd14add99', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'ana', 'call-26');
INSERT INTO countersign.idempotency_keys VALUES (44, '44bafe5b-106f-68c8-e26d-582bab7b9843', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'ana', 'call-27');
INSERT INTO countersign.idempotency_keys VALUES (45, '57c941da-eb98-dd84-6c61-1e918e3c7af6', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'ben', 'call-28');
INSERT INTO countersign.idempotency_keys VALUES (46, 'c1c5f0b6-2684-4557-3d6a-d67bb9342818', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'payer', 'call-29');
INSERT INTO countersign.idempotency_keys VALUES (47, 'bb639751-9631-ea86-0f9c-f34d8cfb60a0', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'payer', 'call-30');
INSERT INTO countersign.idempotency_keys VALUES (48, '86a359a5-6ea1-68c0-2187-aa1d90524596', NULL, 1, 'ben', 'call-31');
INSERT INTO countersign.idempotency_keys VALUES (49, '63694cd8-16fc-160c-4eec-dc8c7b9e7adf', 'c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', 1, 'ana', 'call-32');
INSERT INTO countersign.idempotency_keys VALUES (51, 'ff30d056-cf40-b6d0-c25e-b4e266d3c517', 'c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', 1, 'ben', 'call-33');
INSERT INTO countersign.idempotency_keys VALUES (52, 'aedf8839-d3cf-9b3c-ad1b-719998aabe36', '35834a10-9932-45d4-b59a-b65aaba67b24', 1, 'ben', 'call-34');
INSERT INTO countersign.idempotency_keys VALUES (53, '1a3df29f-f391-a599-b0b4-dfee7e655d6e', '35834a10-9932-45d4-b59a-b65aaba67b24', 1, 'cho', 'call-35');
INSERT INTO countersign.idempotency_keys VALUES (55, 'a2dd3fa9-a430-d440-ec84-545763880621', '13c1564c-2475-47cd-8001-251aafada64b', 1, 'ana', 'call-36');
INSERT INTO countersign.idempotency_keys VALUES (56, '180b65f9-be93-5bf4-8269-fda021a283bc', '13c1564c-2475-47cd-8001-251aafada64b', 1, 'ana', 'call-37');
INSERT INTO countersign.idempotency_keys VALUES (57, '59239b72-d552-61e9-6986-2ac802f6fd93', 'f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', 1, 'ana', 'call-38');
INSERT INTO countersign.idempotency_keys VALUES (58, '0a9a80b6-81e2-dcc5-eb6d-b10e653f53a8', 'f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', 1, 'ben', 'call-39');
INSERT INTO countersign.idempotency_keys VALUES (71, '80947b63-2872-bbe5-2157-814f1f0ab31d', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'ana', 'call-40');
INSERT INTO countersign.idempotency_keys VALUES (72, '8d9f19f3-b3b2-9532-dadb-c9441e43fb7d', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'ben', 'web:70e13c20-7f3c-4609-bc27-2c035a1dedfc.1');
INSERT INTO countersign.idempotency_keys VALUES (73, 'b1a8712a-eba8-952c-a4d1-26fd4ef47077', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'cho', 'call-41');
INSERT INTO countersign.idempotency_keys VALUES (74, '583e9c6b-293e-5cc2-c310-cc49f192a888', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'dev', 'call-42');
INSERT INTO countersign.idempotency_keys VALUES (75, '76305af9-840b-345d-08ba-9ed2ff14c7c0', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'payer', 'call-43');
INSERT INTO countersign.idempotency_keys VALUES (77, 'bb10c5e0-60e7-ead8-bce1-5eacd7eeafb7', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'ben', 'call-44');
INSERT INTO countersign.idempotency_keys VALUES (78, '131f33cb-8c65-6b9d-4132-7a087e9f23f9', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'payer', 'call-45');
INSERT INTO countersign.idempotency_keys VALUES (80, 'a8b20173-ef10-82ac-3be0-f3a6983272eb', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'payer', 'call-46');
INSERT INTO countersign.idempotency_keys VALUES (83, 'a5588dac-06ae-ebc3-86ef-2ec175b44067', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'ben', 'call-47');
INSERT INTO countersign.idempotency_keys VALUES (84, 'b3386b13-66dc-becc-9eb2-f2163e2bbbd5', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'payer', 'call-48');
INSERT INTO countersign.idempotency_keys VALUES (85, '845dc6d2-77c9-fc11-bd29-b52ebada72fe', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'payer', 'call-49');
INSERT INTO countersign.idempotency_keys VALUES (86, '6339c270-2bc1-7f6e-e363-8a7b5570981f', 'a53b4006-b6f1-451b-8742-e0d18a862bf1', 1, 'bot', 'call-50');
INSERT INTO countersign.idempotency_keys VALUES (87, '9cb1a9f1-923c-626e-bc82-4ce9fd6ac44c', 'a53b4006-b6f1-451b-8742-e0d18a862bf1', 1, 'ana', 'call-51');
INSERT INTO countersign.idempotency_keys VALUES (88, '833d5d45-6fbb-6b20-4d23-736505edb56b', NULL, 1, 'ana', 'grant:28a800f1f4fef56cdbd962d824a92fc5aef5c382e3953d9ae882260f4eed6b07');
INSERT INTO countersign.idempotency_keys VALUES (89, 'abedf4d8-db67-d420-d469-0e008dc398f1', '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', 1, 'bot', 'call-52');
INSERT INTO countersign.idempotency_keys VALUES (90, 'ead5c3cc-001b-16c7-df35-6c010812febe', '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', 1, 'ana', 'call-53');
INSERT INTO countersign.idempotency_keys VALUES (91, '2c1f6175-feb6-49b9-887f-4e3b46180dfa', NULL, 1, 'ana', 'grant:aa4c534b216d27326dc18754d9f0333aa7bbf059c14453cc7ac998b1520a4293');
INSERT INTO countersign.idempotency_keys VALUES (92, 'aa449975-77de-8534-bf5d-e3629f60a951', '03a04e57-e9c5-450c-95c7-742f548c36e1', 1, 'bot', 'call-54');
INSERT INTO countersign.idempotency_keys VALUES (93, 'a2b71a4c-9b5f-64dc-0fe2-147d0e473aaf', '03a04e57-e9c5-450c-95c7-742f548c36e1', 1, 'ana', 'call-55');
INSERT INTO countersign.idempotency_keys VALUES (94, '15d33f53-616e-2613-8859-9829aaebeaf2', NULL, 1, 'ana', 'grant:f5ca8eb9a271284f42a3d8d012b9d8607c07f5e3bc116947318c2f7a54291b8a');
INSERT INTO countersign.idempotency_keys VALUES (95, '694033e1-0670-1f8b-f65f-51e7671f69ae', '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, 'bot', 'call-56');
INSERT INTO countersign.idempotency_keys VALUES (96, 'a5371fe3-d02d-2b3e-968b-3df71974636b', '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, 'bot', 'call-57');
INSERT INTO countersign.idempotency_keys VALUES (97, '3548b9be-36c8-c484-ac40-bccbc1e648c9', '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, 'bot', 'call-58');
INSERT INTO countersign.idempotency_keys VALUES (98, 'e45bcdb6-891f-3384-53ee-9611db302b99', NULL, 1, 'ana', 'call-59');
INSERT INTO countersign.idempotency_keys VALUES (101, '8e057d12-c365-ef20-5b62-20d89122f8f6', NULL, 1, 'ana', 'import:69c1efcb432b85031a9775d7963c0823523c8170b1b7e69fa5cfa879255de43d');
INSERT INTO countersign.idempotency_keys VALUES (102, 'fb086383-c8b8-a014-cb8c-a086167e717a', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'ben', 'call-60');
INSERT INTO countersign.idempotency_keys VALUES (103, '5fb12526-a92c-cf23-143f-0586ea0e38ee', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'ben', 'batch:30c977f98532b74b8982ea25dadf458a:1');
INSERT INTO countersign.idempotency_keys VALUES (104, '67222cc8-4235-d73a-5e32-be09fb91912c', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'payer', 'claim:62336594-2cc2-4456-a518-fcc48cc18a29:48cf61ea-24a2-4f65-ab36-e28ec43ee22a');
INSERT INTO countersign.idempotency_keys VALUES (105, '25137f35-c96b-de05-3afc-7bf110beb613', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'payer', 'claim:62336594-2cc2-4456-a518-fcc48cc18a29:da02cfbf-fb40-4abf-9878-bed9a25f5075');
INSERT INTO countersign.idempotency_keys VALUES (106, 'e2b0e764-db37-54d1-01eb-87d0f1315214', '1e2220ba-f619-4b8f-adcc-2e192065c6ee', 1, 'ana', 'call-61');
INSERT INTO countersign.idempotency_keys VALUES (107, '679f14c6-94da-25b5-cc6b-014080cf6fa3', '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, 'ana', 'call-62');
INSERT INTO countersign.idempotency_keys VALUES (108, '23fe9f9e-dc4b-094e-a858-583196e37226', '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, 'ben', 'call-63');
INSERT INTO countersign.idempotency_keys VALUES (109, '14918fc6-6634-fc1c-7a2b-9f451c8df37d', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, 'ana', 'call-64');
INSERT INTO countersign.idempotency_keys VALUES (110, '8c49f50b-7753-8f27-1733-e05448843a67', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, 'ben', 'call-65');
INSERT INTO countersign.idempotency_keys VALUES (111, '491d093e-1d75-80d9-64be-20e27f0ae230', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, 'payer', 'call-66');


--
-- Data for Name: ledgers; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.ledgers OVERRIDING SYSTEM VALUE VALUES (1, 'main', '\x2c02f41175366ee10b258c190f2cf1a2ed32151e5aeda649d13853666293e866');


--
-- Data for Name: marks; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.03826+00', 1, '50eec9a7-5f8c-dee7-e563-d857705809c1', 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.03826+00', 1, 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.03826+00', 1, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', 1, NULL, 75.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.368707+00', 27, '50eec9a7-5f8c-dee7-e563-d857705809c1', '724c4e83-d615-4927-b206-f6fa0cb5020b', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.368707+00', 27, 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', '724c4e83-d615-4927-b206-f6fa0cb5020b', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.368707+00', 27, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '724c4e83-d615-4927-b206-f6fa0cb5020b', 1, NULL, 30.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.835284+00', 43, '19ef5b71-3e1c-c691-d240-0c9fcfb22470', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.835284+00', 43, 'a52a1cfc-8c9d-6941-4277-3e8047ea2f2b', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'may
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.835284+00', 43, 'fc12f1fc-05ed-779d-ef10-e0dbff1ef9a2', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.835284+00', 43, 'fc12f1fc-9c50-36bf-3bbb-d079d100b48b', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'may', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.835284+00', 43, '912b42c0-72f1-105f-5f3c-5fe8597c98b6', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.843781+00', 44, '85f17c23-f825-e6a1-5d3a-266f86886218', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.843781+00', 44, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, NULL, 40000.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.984238+00', 71, '4ffd40d2-16b7-e2bf-7724-e431a50f7d42', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.984238+00', 71, '8d22df82-c6ef-71ba-80d8-c16d368cb3b4', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:57.984238+00', 71, 'ca93abb4-5941-5aea-d068-9b62988da56b', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, NULL, 9000000);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.269031+00', 79, '0df309d2-df84-5758-27db-ad2b2a745e6a', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.322982+00', 86, '1f311a60-2b07-335a-b3fb-3028fe847063', 'a53b4006-b6f1-451b-8742-e0d18a862bf1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.322982+00', 86, 'c51979d9-6342-939c-8f74-ad4d9f092732', 'a53b4006-b6f1-451b-8742-e0d18a862bf1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.340526+00', 88, 'de3a8d00-c26c-3644-0bda-6ca6fbb7fd07', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.34706+00', 89, 'b15ad503-1954-ec93-f530-ba90fd58eea6', '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.34706+00', 89, 'ac154db6-99bd-1907-2afe-c9cd2fbf4434', '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.362926+00', 91, 'e919b275-77d3-3fee-8bf5-a766cc606404', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.369216+00', 92, '8f90afd6-0094-3fc7-c168-e6266e291ea3', '03a04e57-e9c5-450c-95c7-742f548c36e1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.369216+00', 92, '4bb2a2df-110e-373d-cdd3-6deb6598e932', '03a04e57-e9c5-450c-95c7-742f548c36e1', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.385738+00', 94, '352c4253-78d3-5a42-13dc-410cca2ae517', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.398201+00', 95, '1f311a60-2b07-335a-b3fb-3028fe847063', '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.398201+00', 95, 'c51979d9-6342-939c-8f74-ad4d9f092732', '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.424033+00', 98, 'e4b6c548-d8ee-66f6-756f-9acee8637fdd', '00000000-0000-0000-0000-000000000000', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, '42e382cc-a775-17b5-0a08-eab8d868362b', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, 'f5865c4f-6a09-301a-a6a9-18d7c1778c60', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, 'db0e2bb8-e9e0-4e82-16a4-43f8a6e85aa3', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, 'db0e2bb8-f4df-692b-59a0-060d164b8c54', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, '06f2b6ac-be99-b154-5052-83097366b33a', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, '3cf6b156-edd9-15a9-1c9a-b9d331c89495', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.450283+00', 99, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, NULL, 184.20);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, '888bdf43-4b05-361a-86bc-e8c240a97dde', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, '7ce01538-7ca1-bcc8-2ef2-c2ae2067562e', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'run-6aba834d04
ana', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, '9b7a4cd8-619a-a8eb-7b16-9e20e4ac02bd', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, '9b7a4cd8-6dc6-986f-41cf-fb9bdf0311c4', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'run-6aba834d04', NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, 'a494abfa-47d6-a7ce-6787-ac3370967af8', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, 'ffd03a42-f78d-cb5b-a01c-ac7daa242322', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.456428+00', 100, '9bee9dd3-c247-fbb7-9698-bd50918e4963', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, NULL, 4318.77);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.528829+00', 106, '50eec9a7-5f8c-dee7-e563-d857705809c1', '1e2220ba-f619-4b8f-adcc-2e192065c6ee', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.528829+00', 106, 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', '1e2220ba-f619-4b8f-adcc-2e192065c6ee', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.528829+00', 106, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '1e2220ba-f619-4b8f-adcc-2e192065c6ee', 1, NULL, 100.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.535067+00', 107, '50eec9a7-5f8c-dee7-e563-d857705809c1', '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.535067+00', 107, 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.535067+00', 107, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, NULL, 200.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.547036+00', 109, '50eec9a7-5f8c-dee7-e563-d857705809c1', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, NULL, NULL);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.547036+00', 109, 'bdc9f198-6fe9-7a54-05d4-be638fc32d59', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, NULL, 300.00);
INSERT INTO countersign.marks VALUES ('2026-12-25 19:41:59.547036+00', 109, '9bee9dd3-c247-fbb7-9698-bd50918e4963', '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, NULL, 300.00);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.migrations VALUES (1, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (2, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (3, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (4, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (5, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (6, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (7, '2026-12-25 19:41:56.815887+00');
INSERT INTO countersign.migrations VALUES (8, '2026-12-25 19:41:56.815887+00');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.outbox VALUES (NULL, NULL, '-infinity', NULL, 1, 1, 'webhook:books', 'request:13c1564c-2475-47cd-8001-251aafada64b', '', '', 'the receiver answered 410', '{56}');


--
-- Data for Name: projected; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.projected VALUES (1, 112);


--
-- Data for Name: request_states; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_states VALUES (1, 4, 1, '2026-12-25 19:41:57.222106+00', NULL, 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (8, 2, 1, '2026-12-25 19:41:57.243674+00', NULL, '4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (13, 2, 1, '2026-12-25 19:41:57.281932+00', NULL, 'e31fcc8d-7c5c-463e-b379-82290b338bda', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (17, 2, 1, '2026-12-25 19:41:57.311044+00', NULL, 'dc8b4ab6-10b5-488b-a551-7ccf72e82beb', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (23, 2, 1, '2026-12-25 19:41:57.352296+00', NULL, '3a1776ae-e48c-48d6-a2c6-3d3082420a8a', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (26, 1, 1, '2026-12-25 19:41:57.361316+00', NULL, '726ce9c8-a4c8-4e48-89ce-cd18dade8dbb', 1, 'rejected', 'no gifts', NULL, 'made:ana');
INSERT INTO countersign.request_states VALUES (27, 1, 1, '2026-12-25 19:41:57.368707+00', NULL, '724c4e83-d615-4927-b206-f6fa0cb5020b', 1, 'approved', 'office supplies', NULL, 'claim:executor
made:ana');
INSERT INTO countersign.request_states VALUES (28, 2, 1, '2026-12-25 19:41:57.717407+00', NULL, '633fdf70-71c9-438b-aef7-0eac948830a4', 1, 'expired', 'payroll', NULL, 'claim:executor
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (34, 2, 1, '2026-12-25 19:41:57.779509+00', NULL, '0ebda7d0-1c39-4161-8ca3-05db53074f98', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (30, 3, 2, '2026-12-25 19:41:57.805962+00', NULL, '0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', 1, 'rejected', 'travel', 'dev', 'claim:executor
is:ben
made:ana
seat:cfo');
INSERT INTO countersign.request_states VALUES (32, 4, 2, '2026-12-25 19:41:57.824819+00', NULL, '730f23ae-46b5-4dcc-a582-474a80d17548', 1, 'failed', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (31, 3, 2, '2026-12-25 19:41:57.830215+00', NULL, 'fb65a814-7546-49d1-a204-f03d4214e633', 1, 'expired', 'routine payment', NULL, 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (43, 5, 2, '2026-12-25 19:41:57.870398+00', NULL, 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', 1, 'done', 'routine payment', 'ben', 'claim:executor
is:ben
is:dev
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (52, 2, 2, '2026-12-25 19:41:57.909877+00', NULL, '35834a10-9932-45d4-b59a-b65aaba67b24', 1, 'done', NULL, 'cho', 'is:cho
made:ben
seat:admin');
INSERT INTO countersign.request_states VALUES (49, 3, 2, '2026-12-25 19:41:57.909877+00', NULL, 'c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', 1, 'rejected', 'large payment', 'ben', 'claim:executor
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (55, 2, 2, '2026-12-25 19:41:57.921493+00', NULL, '13c1564c-2475-47cd-8001-251aafada64b', 1, 'withdrawn', 'routine payment', 'ana', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (57, 2, 2, '2026-12-25 19:41:57.933495+00', NULL, 'f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', 1, 'rejected', 'routine payment', 'ben', 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (71, 13, 2, '2026-12-25 19:41:59.313256+00', NULL, '70e13c20-7f3c-4609-bc27-2c035a1dedfc', 1, 'reconciliation_required', 'large payment', 'dev', 'claim:executor
is:ben
is:cho
is:dev
is:payer
made:ana
seat:cfo
seat:manager');
INSERT INTO countersign.request_states VALUES (86, 2, 2, '2026-12-25 19:41:59.33625+00', NULL, 'a53b4006-b6f1-451b-8742-e0d18a862bf1', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (89, 2, 2, '2026-12-25 19:41:59.35907+00', NULL, '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (92, 2, 2, '2026-12-25 19:41:59.381749+00', NULL, '03a04e57-e9c5-450c-95c7-742f548c36e1', 1, 'approved', 'agent commands', 'ana', 'is:ana
made:bot');
INSERT INTO countersign.request_states VALUES (95, 3, 2, '2026-12-25 19:41:59.415828+00', NULL, '219f965a-df37-4d3e-82f8-403d4ee33bdb', 1, 'done', 'agent commands', NULL, 'is:bot
made:bot');
INSERT INTO countersign.request_states VALUES (99, 3, 2, '2026-12-25 19:41:59.510239+00', NULL, '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (100, 3, 2, '2026-12-25 19:41:59.516447+00', NULL, 'da02cfbf-fb40-4abf-9878-bed9a25f5075', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (106, 1, 2, '2026-12-25 19:41:59.528829+00', NULL, '1e2220ba-f619-4b8f-adcc-2e192065c6ee', 1, 'pending', 'routine payment', NULL, 'claim:executor
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (107, 2, 2, '2026-12-25 19:41:59.541528+00', NULL, '3d95407a-563c-457b-8c79-a09e3c49b0ab', 1, 'approved', 'routine payment', 'ben', 'claim:executor
is:ben
made:ana
seat:manager');
INSERT INTO countersign.request_states VALUES (109, 3, 2, '2026-12-25 19:41:59.558287+00', NULL, '8a78b35e-95e4-43df-b51e-c46414c05cbe', 1, 'executing', 'routine payment', 'ben', 'claim:executor
is:ben
is:payer
made:ana
seat:manager');


--
-- Data for Name: request_terms; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.request_terms VALUES (1, '2026-12-25 19:41:57.03826+00', 'bd0c6ce9-4f2d-4666-b313-5ae5526260c9', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 75.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (8, '2026-12-25 19:41:57.23382+00', '4851f207-552c-4f9c-bd6f-1b6a6dc3c96d', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (13, '2026-12-25 19:41:57.274346+00', 'e31fcc8d-7c5c-463e-b379-82290b338bda', NULL, NULL, 1, 'ben', 'countersign.reinstate', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (17, '2026-12-25 19:41:57.304205+00', 'dc8b4ab6-10b5-488b-a551-7ccf72e82beb', NULL, NULL, 1, 'ben', 'countersign.token', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (23, '2026-12-25 19:41:57.342258+00', '3a1776ae-e48c-48d6-a2c6-3d3082420a8a', NULL, NULL, 1, 'ben', 'countersign.unfreeze', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (26, '2026-12-25 19:41:57.361316+00', '726ce9c8-a4c8-4e48-89ce-cd18dade8dbb', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (27, '2026-12-25 19:41:57.368707+00', '724c4e83-d615-4927-b206-f6fa0cb5020b', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 30.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (28, '2026-12-25 19:41:57.375984+00', '633fdf70-71c9-438b-aef7-0eac948830a4', NULL, NULL, 1, 'ana', 'run_payroll', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (30, '2026-12-25 19:41:57.72763+00', '0d8c0cbd-f8ca-432f-9c2a-fc52ed4a742c', NULL, NULL, 1, 'ana', 'book_flight', NULL, NULL, NULL, NULL, 'ben', NULL, NULL);
INSERT INTO countersign.request_terms VALUES (31, '2026-12-25 19:41:57.732736+00', 'fb65a814-7546-49d1-a204-f03d4214e633', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 10.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (32, '2026-12-25 19:41:57.739001+00', '730f23ae-46b5-4dcc-a582-474a80d17548', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 20.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (34, '2026-12-25 19:41:57.772368+00', '0ebda7d0-1c39-4161-8ca3-05db53074f98', NULL, NULL, 1, 'ben', 'countersign.controls', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (43, '2026-12-25 19:41:57.835284+00', 'a925c7ad-2829-4f37-8b35-b6cfdbb3d3fd', '1d4a4095-dfa1-86ad-0c3c-b044b86954fa', 'a057c56d-d863-8cdc-648c-a580a3f940fb', 1, 'ana', 'spend_money', 40000.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', 'dev', 'may', NULL);
INSERT INTO countersign.request_terms VALUES (52, '2026-12-25 19:41:57.904185+00', '35834a10-9932-45d4-b59a-b65aaba67b24', NULL, NULL, 1, 'ben', 'countersign.erase', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (49, '2026-12-25 19:41:57.880622+00', 'c2a908fa-742c-4d4b-8f6f-35a2e2564ecf', NULL, NULL, 1, 'ana', 'spend_money', 40000.00, 'GBP', NULL, NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (55, '2026-12-25 19:41:57.915332+00', '13c1564c-2475-47cd-8001-251aafada64b', '1d4a4095-dfa1-86ad-0c3c-b044b86954fa', 'a057c56d-d863-8cdc-648c-a580a3f940fb', 1, 'ana', 'spend_money', 1.00, 'GBP', 'Großmann Ｓtahl', 'INV-1', NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (57, '2026-12-25 19:41:57.926634+00', 'f5d65dbd-dc75-470e-b3d4-b59adf9c7b44', '1d4a4095-dfa1-86ad-0c3c-b044b86954fa', NULL, 1, 'ana', 'spend_money', 2.00, 'GBP', 'Großmann Ｓtahl', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (71, '2026-12-25 19:41:57.984238+00', '70e13c20-7f3c-4609-bc27-2c035a1dedfc', '4bb3470a-70d1-7072-45fb-5e2871bad798', NULL, 1, 'ana', 'spend_money', 9000000, 'JPY', 'Kobe Steelworks', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (86, '2026-12-25 19:41:59.322982+00', 'a53b4006-b6f1-451b-8742-e0d18a862bf1', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (89, '2026-12-25 19:41:59.34706+00', '52a5ef24-8e2e-436b-bd3f-68bf76b5ffd1', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'always');
INSERT INTO countersign.request_terms VALUES (92, '2026-12-25 19:41:59.369216+00', '03a04e57-e9c5-450c-95c7-742f548c36e1', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'skip_all');
INSERT INTO countersign.request_terms VALUES (95, '2026-12-25 19:41:59.398201+00', '219f965a-df37-4d3e-82f8-403d4ee33bdb', NULL, NULL, 1, 'bot', 'run_command', NULL, NULL, NULL, NULL, NULL, NULL, 'session');
INSERT INTO countersign.request_terms VALUES (99, '2026-12-25 19:41:59.450283+00', '48cf61ea-24a2-4f65-ab36-e28ec43ee22a', 'b3c931e6-f8bf-95b2-8430-0750cdc596e7', '342e19ea-9095-1973-0783-9c0a35452e9f', 1, 'ana', 'spend_money', 184.20, 'GBP', 'Brindlewick Paper Ltd', 'BP-20417', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (100, '2026-12-25 19:41:59.456428+00', 'da02cfbf-fb40-4abf-9878-bed9a25f5075', '110c0e8f-33b5-70e2-f0e3-4d18fd4afa39', 'a5c8f7a9-6a1e-2e51-333e-1d02a6a6d09d', 1, 'ana', 'spend_money', 4318.77, 'GBP', 'Tarnmoor Energy plc', 'TE-551902', NULL, 'run-6aba834d04', NULL);
INSERT INTO countersign.request_terms VALUES (106, '2026-12-25 19:41:59.528829+00', '1e2220ba-f619-4b8f-adcc-2e192065c6ee', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 100.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (107, '2026-12-25 19:41:59.535067+00', '3d95407a-563c-457b-8c79-a09e3c49b0ab', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 200.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);
INSERT INTO countersign.request_terms VALUES (109, '2026-12-25 19:41:59.547036+00', '8a78b35e-95e4-43df-b51e-c46414c05cbe', '28013114-68e2-23e7-f1c8-4b1959891cdc', NULL, 1, 'ana', 'spend_money', 300.00, 'GBP', 'ACME Ltd', NULL, NULL, NULL, NULL);


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.sign_ins VALUES (1, '33a091b44608ab56404ecd564a00ff3081f240ea3a86854e990a5e777869ddfa', false, 'ben', false, '84ce78c1efa41004', 15, '9d908ecfb6b256def8b49a7c504e6c889c4b0e41fe6ce3e01863dd7b61a20aa0', '2026-12-26 07:41:58.001484+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: countersign; Owner: -
--

INSERT INTO countersign.tokens VALUES (1, '840be3baf052d535ca0a7d90c2f43289710a334f0a58ef36358230ed9cbe0fae', '492c68cee9dc24d9');
INSERT INTO countersign.tokens VALUES (1, '8912ea283c1b55898ef53a12691172d7779f0fb5ebec307e4bd2e88a780efc61', '84ce78c1efa41004');
INSERT INTO countersign.tokens VALUES (1, '636c71aa71adf1fffc7184d8764b5aed703fc00a79429616589a14851455bd88', 'bf5502ff6a626c31');
INSERT INTO countersign.tokens VALUES (1, '5adfb4097eea714ffdf3b30827865a5dcb7d092eeea3b7cc832c4d39efd040d5', '01e53ff76c8c1150');
INSERT INTO countersign.tokens VALUES (1, 'cc51eb5bc6c07519dc06f6f6ec3c77f7a9501ddb1f97a53b2d0053af8be7a2eb', 'b578801fe8a5b4e3');
INSERT INTO countersign.tokens VALUES (1, '7c76fce2224c6cc81c1c90703dbfd23b7db6b1b55ed4755cab5a44cd96e01d99', 'c8dfc86a255e92a6');
INSERT INTO countersign.tokens VALUES (1, '287d05d64cac0bb268f28f15b7bf3ca0045c9b95b3647cb39b90d6e46c0b7a3b', 'e8dc3304c3865126');
INSERT INTO countersign.tokens VALUES (1, 'cab31267564e15a81c6acf7f27b2987b025b99d9b97524c92b1b7deb53de8ca1', 'b3dcc7a135f4b0c9');
INSERT INTO countersign.tokens VALUES (1, 'c44c82d335b69925e7a771bccd6bb9cb3aa0fd1b0de3c8975a49bd8026aa6cb5', 'e0d485ba6089fc42');
INSERT INTO countersign.tokens VALUES (1, '8e4d2ed94b15488bc8f88939fcfd0cbbf06c3a63cb5cb6cc2f751dc746779b3d', '7e53df10e7d0825a');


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



-- Views of the log for analysts and BI tools. `countersign.requests` is in requests.sql.
--
-- Each joins in the ledger's name, which also keeps PostgreSQL from taking it for a view that can be updated.
-- They read the log as it is stored, and check nothing against a checkpoint.

-- JSON that PostgreSQL can take apart. It refuses an escaped NUL and half a surrogate pair, so escapes of
-- either kind become U+FFFD. Escaped backslashes are respelt first, so that none is taken for the start of one.
CREATE OR REPLACE FUNCTION countersign.readable_json(stored text) RETURNS json
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT regexp_replace(replace(stored, E'\\\\', E'\\u005c'), E'\\\\u(0000|d[89a-f]..)', E'\\\\ufffd', 'gi')::json
$$;

CREATE OR REPLACE VIEW countersign.event_log AS
SELECT ledgers.name AS ledger, events.position, stream, version,
       substring(stream FROM '^(?:request|refusal):([0-9a-f-]{36})')::uuid AS request,
       event.type, event.at, event.actor, event.credential, event.sign_in, event.state, event.data,
       countersign.readable_json(contents.content) ->> 'reason' AS reason
FROM countersign.events
JOIN countersign.ledgers USING (ledger)
LEFT JOIN countersign.contents USING (ledger, position)
CROSS JOIN LATERAL json_to_record(countersign.readable_json(leaf))
    AS event (type text, at timestamptz, actor text, credential text, sign_in text, state text, data jsonb);

-- Every vote and rejection, even if an amendment voided it later.
CREATE OR REPLACE VIEW countersign.votes AS
SELECT ledger, position, request, at, actor AS voter,
       CASE type WHEN 'voted' THEN 'approve' ELSE 'reject' END AS vote,
       data ->> 'seat' AS seat, data ->> 'digest' AS digest, credential, sign_in, reason, state,
       data ->> 'for' AS on_behalf_of, data ? 'fallback_in' AS as_fallback
FROM countersign.event_log
WHERE stream LIKE 'request:%' AND type IN ('voted', 'rejected');

CREATE OR REPLACE VIEW countersign.refusals AS
SELECT ledger, position, request, at, actor, data ->> 'code' AS code, data -> 'command' AS command, credential,
       sign_in, reason
FROM countersign.event_log
WHERE stream LIKE 'refusal:%';

-- Each claim, and each word on what came of it.
CREATE OR REPLACE VIEW countersign.executions AS
SELECT ledger, position, request, at, actor, type, (data ->> 'attempt')::uuid AS attempt,
       data ->> 'outcome' AS outcome, data ->> 'code' AS error_code, reason, state
FROM countersign.event_log
WHERE stream LIKE 'request:%'
  AND type IN ('claimed', 'completed', 'failed', 'lease_lapsed', 'doubted', 'unsettled', 'reconciled');

-- Who held which role under each version of the controls. `valid_to` is null for the version in force.
CREATE OR REPLACE VIEW countersign.roles AS
SELECT ledger, controls_version, valid_from, valid_to, principal.key AS principal,
       principal.value ->> 'kind' AS kind, principal.value ->> 'owner' AS owner, held.role
FROM (
    SELECT ledger, row_number() OVER versions AS controls_version, at AS valid_from,
           lead(at) OVER versions AS valid_to, data -> 'controls' -> 'principals' AS principals
    FROM countersign.event_log
    WHERE stream = 'ledger' AND type IN ('ledger_created', 'controls_changed')
    WINDOW versions AS (PARTITION BY ledger ORDER BY position)
) AS controls
CROSS JOIN LATERAL jsonb_each(principals) AS principal
LEFT JOIN LATERAL jsonb_array_elements_text(principal.value -> 'roles') AS held (role) ON true;

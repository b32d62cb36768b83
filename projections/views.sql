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
       substring(stream FROM '^(?:request|refusal|comment):([0-9a-f-]{36})')::uuid AS request,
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
       data ->> 'outcome' AS outcome, data ->> 'code' AS error_code, reason, state,
       data ->> 'release' AS release, data ->> 'from' AS paid_from, (data ->> 'entry')::uuid AS entry,
       (data ->> 'date')::date AS booked_on
FROM countersign.event_log
WHERE stream LIKE 'request:%'
  AND type IN ('claimed', 'completed', 'failed', 'lease_lapsed', 'doubted', 'unsettled', 'reconciled',
               'sent_back', 'booked', 'returned', 'return_booked', 'unmatched');

-- Each entry of the bank's, once. A debit's `change` is negative. `disposition` is null while nothing explains it.
CREATE OR REPLACE VIEW countersign.entries AS
WITH books AS (
    SELECT ledger, position, at, actor, type, data, substring(stream FROM 6 FOR 36) AS entry
    FROM countersign.event_log
    WHERE stream LIKE 'bank:%'
), outcomes AS (
    -- An exclusion or a clearance explains only what nothing else does.
    SELECT ledger, entry, bool_or(type = 'entry_disputed') AS disputed,
           CASE WHEN bool_or(type = 'entry_struck') THEN 'struck'
                WHEN bool_or(type IN ('entry_matched', 'entry_matched_by_hand')) THEN 'matched'
                WHEN bool_or(type IN ('entry_reverses', 'entry_reversed')) THEN 'reversed'
                ELSE (array_agg(substring(type FROM '_(.*)') ORDER BY position)
                      FILTER (WHERE type IN ('entry_excluded', 'finding_cleared')))[1]
           END AS disposition
    FROM books
    GROUP BY ledger, entry
)
SELECT ledger, position, entry::uuid AS entry, at AS loaded_at, actor AS loaded_by,
       data #>> '{booking,book,account}' AS account, data #>> '{booking,book,currency}' AS currency,
       (data #>> '{booking,date}')::date AS booked_on,
       (data #>> '{booking,amount}')::numeric * CASE data #>> '{booking,side}' WHEN 'debit' THEN -1 ELSE 1 END AS change,
       data -> 'booking' ? 'is_return' AS is_return, disposition, disputed
FROM books JOIN outcomes USING (ledger, entry)
WHERE type = 'entry_booked';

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

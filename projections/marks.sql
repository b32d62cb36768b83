-- The index that answers the rules about other requests, such as earlier payments like a new one.
--
-- A request leaves one entry, or mark, for each of its features, such as its payee and reference. The key is a hash
-- of that feature, so one index answers every such query.

CREATE TABLE IF NOT EXISTS countersign.marks (
    -- The time and position of the event that left it.
    at       timestamptz NOT NULL,
    position bigint      NOT NULL,
    key      uuid        NOT NULL,
    -- All zeros for the mark of a grant, or of a refused report of success.
    request  uuid        NOT NULL,
    ledger   integer     NOT NULL,
    -- What a look-up can pass over: most often the request's run.
    run      text,
    PRIMARY KEY (ledger, key, position)
);

-- For each range of keys, the latest mark of its last key outside a run, among those that are not of the excepted
-- requests. Most ranges are of one key, and only those have a run.
--
-- The ranges come in groups of neighbours: from the range `starts[n]` to the range `ends[n]`, with no key above
-- `tops[n]`. One look shows that a group has no mark at all, as those of a new invoice have not. Its ranges then get no
-- row.
--
-- The function keeps its plan, which may date from when the table was empty. The SET clauses make it a look-up by key
-- all the same.
CREATE OR REPLACE FUNCTION countersign.latest_marks(
    the_ledger integer, first_keys uuid[], last_keys uuid[], runs text[], excepted uuid[],
    starts integer[], ends integer[], tops uuid[])
RETURNS TABLE (nth bigint, latest bigint, latest_at timestamptz, latest_request uuid) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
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
        ORDER BY key DESC, position DESC LIMIT 1
    ) AS mark ON true;
END $$;

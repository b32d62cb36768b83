-- The index that answers the rules about other requests: running totals, and earlier payments like a new one.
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
    -- Set under the key of a total.
    amount   numeric,
    PRIMARY KEY (ledger, key, at, position)
);

-- The amounts of the marks, added up by UTC hour. A total reads whole hours here, and marks only for the
-- hour in which its window starts.
--
-- An hour's amount is the sum of its parts. Each 1,024 events of the log write to a part of their own, so that a
-- busy requester's total never becomes a hot row.
CREATE TABLE IF NOT EXISTS countersign.hourly_totals (
    hour   timestamptz NOT NULL,
    part   bigint      NOT NULL DEFAULT 0,
    key    uuid        NOT NULL,
    ledger integer     NOT NULL,
    amount numeric     NOT NULL,
    PRIMARY KEY (ledger, key, hour, part)
) WITH (fillfactor = 70);

-- The functions below keep their plans, which may date from when the tables were empty. The SET clauses
-- make each plan a look-up by key all the same.

-- For each key, the sum of its marks after a time.
CREATE OR REPLACE FUNCTION countersign.total_marks(the_ledger integer, keys uuid[], afters timestamptz[])
RETURNS TABLE (nth bigint, total numeric) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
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

-- For each range of keys, the latest mark of its last key outside a run, among those that are not of the excepted
-- requests. Most ranges are of one key, and only those have a run.
--
-- The ranges come in groups of neighbours: from the range `starts[n]` to the range `ends[n]`, with no key above
-- `tops[n]`. One look shows that a group has no mark at all, as those of a new invoice have not. Its ranges then get no
-- row.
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
        ORDER BY key DESC, at DESC, position DESC LIMIT 1
    ) AS mark ON true;
END $$;

-- What the rules may ask about other requests: running totals, and earlier payments like a new one.
--
-- A request leaves one mark for each of its features, such as its payee and reference. The key is a hash
-- of that feature, so one index answers every such question.

CREATE TABLE IF NOT EXISTS countersign.marks (
    -- The time and position of the event that left it.
    at       timestamptz NOT NULL,
    position bigint      NOT NULL,
    key      uuid        NOT NULL,
    -- All zeros for the mark of a grant, or of a refused report of success.
    request  uuid        NOT NULL,
    ledger   integer     NOT NULL,
    run      text,
    -- Set under the key of a total.
    amount   numeric,
    PRIMARY KEY (ledger, key, at, position)
);

-- The amounts of the marks, added up by UTC hour. A total reads whole hours here, and marks only for the
-- hour in which its window starts.
CREATE TABLE IF NOT EXISTS countersign.hourly_totals (
    hour   timestamptz NOT NULL,
    key    uuid        NOT NULL,
    ledger integer     NOT NULL,
    amount numeric     NOT NULL,
    PRIMARY KEY (ledger, key, hour)
) WITH (fillfactor = 70);

CREATE OR REPLACE FUNCTION countersign.put_marks(
    the_ledger integer, keys uuid[], ats timestamptz[], positions bigint[], requests uuid[], runs text[],
    amounts numeric[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO countersign.marks (ledger, key, at, position, request, run, amount)
    SELECT the_ledger, keys[n], ats[n], positions[n], requests[n], runs[n], amounts[n]
    FROM generate_subscripts(keys, 1) AS n;

    INSERT INTO countersign.hourly_totals AS totals (ledger, key, hour, amount)
    SELECT the_ledger, keys[n], date_bin('1 hour', ats[n], 'epoch'), sum(amounts[n])
    FROM generate_subscripts(keys, 1) AS n WHERE amounts[n] IS NOT NULL GROUP BY 2, 3
    ON CONFLICT (ledger, key, hour) DO UPDATE SET amount = totals.amount + excluded.amount;
END $$;

-- The functions below keep their plans, which may date from when the tables were empty. The SET clauses
-- make each plan a look-up by key all the same.

CREATE OR REPLACE FUNCTION countersign.remove_marks(
    the_ledger integer, keys uuid[], ats timestamptz[], positions bigint[], requests uuid[], runs text[],
    amounts numeric[]
) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    FOR nth IN 1 .. cardinality(keys) LOOP
        DELETE FROM countersign.marks
        WHERE ledger = the_ledger AND key = keys[nth] AND at = ats[nth] AND position = positions[nth];
        CONTINUE WHEN amounts[nth] IS NULL;
        UPDATE countersign.hourly_totals SET amount = amount - amounts[nth]
        WHERE ledger = the_ledger AND key = keys[nth] AND hour = date_bin('1 hour', ats[nth], 'epoch');
    END LOOP;
END $$;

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

-- For each key, its latest mark outside a run, if it has one that is not of the excepted requests.
CREATE OR REPLACE FUNCTION countersign.latest_marks(the_ledger integer, keys uuid[], runs text[], excepted uuid[])
RETURNS TABLE (nth bigint, latest bigint, latest_at timestamptz, latest_request uuid) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.nth, mark.position, mark.at, mark.request
    FROM unnest(keys, runs) WITH ORDINALITY AS wanted (key, outside, nth), LATERAL (
        SELECT position, at, request FROM countersign.marks
        WHERE ledger = the_ledger AND key = wanted.key AND (run = outside) IS NOT TRUE AND request <> ALL (excepted)
        ORDER BY at DESC, position DESC LIMIT 1
    ) AS mark;
END $$;

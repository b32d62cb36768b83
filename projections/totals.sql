-- The running totals of the rules' windows, by UTC hour. A key stands for an action, a currency and a payee, an account
-- or a requester.
--
-- A row lists what was added to its total, and as of when. What is taken back is added again with a minus sign. A window
-- reads the sums of whole hours, and the lists only for the hour in which it starts.
--
-- An hour has as many parts as it needs. A full part is never updated again, so a busy requester's total is no hot row.

CREATE TABLE IF NOT EXISTS countersign.hourly_totals (
    hour    timestamptz   NOT NULL,
    key     uuid          NOT NULL,
    ledger  integer       NOT NULL,
    part    integer       NOT NULL,
    -- The sum of `amounts`.
    total   numeric       NOT NULL,
    ats     timestamptz[] NOT NULL,
    amounts numeric[]     NOT NULL,
    PRIMARY KEY (ledger, key, hour, part)
) WITH (fillfactor = 70);

-- How many amounts fill a part. Its row is then about 700 bytes long.
CREATE OR REPLACE FUNCTION countersign.amounts_in_a_part() RETURNS integer LANGUAGE sql IMMUTABLE RETURN 32;

-- For each key, its total after a time.
--
-- The function keeps its plan, which may date from when the table was empty. The SET clauses make it a look-up by key
-- all the same.
CREATE OR REPLACE FUNCTION countersign.totals_after(the_ledger integer, keys uuid[], afters timestamptz[])
RETURNS TABLE (nth bigint, running_total numeric) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.nth, (
        SELECT coalesce(sum(CASE WHEN hour > after THEN total ELSE
            (SELECT sum(amount) FROM unnest(ats, amounts) AS added (at, amount) WHERE at > after)
        END), 0)
        FROM countersign.hourly_totals
        WHERE ledger = the_ledger AND key = wanted.key AND hour > after - interval '1 hour')
    FROM unnest(keys, afters) WITH ORDINALITY AS wanted (key, after, nth);
END $$;

-- Makes the transaction the ledger's one writer, after a bounded wait.
--
-- Read other tables in a later statement: one that waited for this lock still sees them as they were.
-- The SET clause gives the caller their own lock_timeout back afterwards.

CREATE FUNCTION countersign.lock_head(the_ledger integer, patience_ms integer)
RETURNS SETOF countersign.heads LANGUAGE plpgsql SET lock_timeout = 0 AS $$
BEGIN
    -- As a statement, which Citus can pass on to its workers.
    EXECUTE format('SET LOCAL lock_timeout = %s', patience_ms);
    -- Its holder may answer from events that it finds, so even a commit that adds none must wait for them.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    RETURN QUERY SELECT * FROM countersign.heads WHERE ledger = the_ledger FOR UPDATE;
END $$;

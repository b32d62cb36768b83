-- Where the Citus extension is installed, spreads the tables over its workers by ledger.
--
-- This is no migration: it runs after every change to the schema, and passes over what is spread already.
-- All rows of a ledger lie on one worker, so no transaction spans two.

DO $$
DECLARE
    spread regclass;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus') THEN
        RETURN;
    END IF;
    -- The triggers that keep the log append-only touch no other row, which makes them safe.
    SET LOCAL citus.enable_unsafe_triggers = on;
    IF NOT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = 'countersign.events'::regclass) THEN
        PERFORM create_reference_table('countersign.ledgers');
        PERFORM create_distributed_table('countersign.events', 'ledger', colocate_with => 'none');
    END IF;
    FOR spread IN
        SELECT attrelid FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
        WHERE relnamespace = 'countersign'::regnamespace AND relkind = 'r' AND attname = 'ledger'
          AND attrelid NOT IN (SELECT logicalrelid FROM pg_dist_partition)
    LOOP
        PERFORM create_distributed_table(spread, 'ledger', colocate_with => 'countersign.events');
    END LOOP;

    -- Citus needs a statement's values to choose its worker.
    ALTER FUNCTION countersign.totals_after RESET plan_cache_mode;
    ALTER FUNCTION countersign.latest_marks RESET plan_cache_mode;
    ALTER FUNCTION countersign.missed_leaves RESET plan_cache_mode;
    ALTER FUNCTION countersign.lock_head SET citus.propagate_set_commands = 'local';
END $$;

-- Takes the hot rows out of a commit.
--
-- While any snapshot is open in the database, PostgreSQL keeps every version of an updated row, and each look-up
-- of its key walks them all. So a commit locks a row that it does not change, gives the head a new key, and
-- updates a total only so often.

-- `commit.sql` takes the place of these.
DROP FUNCTION IF EXISTS countersign.lock_head, countersign.append, countersign.add_tokens, countersign.erase,
    countersign.advance_projection, countersign.put_request_states, countersign.put_request_terms,
    countersign.put_marks, countersign.remove_marks, countersign.put_idempotency_keys, countersign.latest_marks;

-- The tables are made again and not altered, because Citus takes an ALTER TABLE only by itself.
CREATE TABLE countersign.old_heads AS TABLE countersign.heads;
DROP TABLE countersign.heads;

-- Whoever holds this row's lock is the ledger's one writer.
CREATE TABLE countersign.locks (
    -- How often the projection was rebuilt. What a writer remembers of the projection is void after that.
    rebuilds       bigint  NOT NULL DEFAULT 0,
    ledger         integer PRIMARY KEY,
    supplied_clock boolean NOT NULL
);

-- The end of each log. A ledger has one row: a commit deletes it and inserts the next. Read it with
-- ORDER BY size DESC LIMIT 1, which meets no deleted row.
CREATE TABLE countersign.heads (
    -- How many events there are, and so the position of the next. A sequence would leave gaps.
    size     bigint      NOT NULL,
    -- The time of the last event. No later event is earlier.
    at       timestamptz NOT NULL,
    ledger   integer     NOT NULL,
    -- The right edge of the Merkle tree: one SHA-256 hash for each bit set in the size.
    frontier bytea       NOT NULL,
    PRIMARY KEY (ledger, size)
) WITH (vacuum_truncate = false); -- To shorten the file, a vacuum would lock every writer out.

INSERT INTO countersign.locks (ledger, supplied_clock) SELECT ledger, supplied_clock FROM countersign.old_heads;
INSERT INTO countersign.heads SELECT size, at, ledger, frontier FROM countersign.old_heads;

-- A new database has no projection yet, and an old one may have lost it.
DO $$
BEGIN
    IF to_regclass('countersign.projected') IS NOT NULL THEN
        CREATE TABLE countersign.old_projected AS TABLE countersign.projected;
        DROP TABLE countersign.projected;
        CREATE TABLE countersign.projected (ledger integer PRIMARY KEY);
        INSERT INTO countersign.projected
        SELECT ledger FROM countersign.old_heads JOIN countersign.old_projected USING (ledger, size);
        DROP TABLE countersign.old_projected;
    END IF;
    IF to_regclass('countersign.hourly_totals') IS NOT NULL THEN
        CREATE TABLE countersign.old_totals AS TABLE countersign.hourly_totals;
        DROP TABLE countersign.hourly_totals;
        CREATE TABLE countersign.hourly_totals (
            hour   timestamptz NOT NULL,
            part   bigint      NOT NULL DEFAULT 0,
            key    uuid        NOT NULL,
            ledger integer     NOT NULL,
            amount numeric     NOT NULL,
            PRIMARY KEY (ledger, key, hour, part)
        ) WITH (fillfactor = 70);
        INSERT INTO countersign.hourly_totals SELECT hour, 0, key, ledger, amount FROM countersign.old_totals;
        DROP TABLE countersign.old_totals;
    END IF;
END $$;

DROP TABLE countersign.old_heads;

-- A server, or an application that embeds the library, can add events and erase content. It cannot change or
-- delete an event, make a ledger, or alter a table or a trigger.
CREATE OR REPLACE PROCEDURE countersign.grant_server(server regrole) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT INSERT ON countersign.events, countersign.contents, countersign.tokens TO %s', server);
    EXECUTE format('GRANT UPDATE (content) ON countersign.contents TO %s', server);
    EXECUTE format('GRANT UPDATE (rebuilds) ON countersign.locks TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.heads, countersign.sign_ins, countersign.followers, countersign.outbox,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
    -- A rebuild replays the log into temporary tables. Only the database's owner can grant this.
    IF NOT has_database_privilege(server, current_database(), 'TEMPORARY') THEN
        EXECUTE format('GRANT TEMPORARY ON DATABASE %I TO %s', current_database(), server);
    END IF;
END $$;

-- Checkpoints that witnesses have cosigned. An auditor learns from them by when each event existed.

CREATE TABLE countersign.cosigned (
    -- The start of ten minutes, of which the longest checkpoint is kept.
    period timestamptz NOT NULL,
    size   bigint      NOT NULL,
    ledger integer     NOT NULL,
    note   text        NOT NULL,
    PRIMARY KEY (ledger, period)
);

-- A server, or an application that embeds the library, can add events and erase content. It cannot change or
-- delete an event, make a ledger, or alter a table or a trigger.
CREATE OR REPLACE PROCEDURE countersign.grant_server(server regrole) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT INSERT ON countersign.events, countersign.contents, countersign.tokens TO %s', server);
    EXECUTE format('GRANT UPDATE (content) ON countersign.contents TO %s', server);
    EXECUTE format('GRANT UPDATE (rebuilds) ON countersign.locks TO %s', server);
    EXECUTE format('GRANT INSERT, DELETE ON countersign.attachments, countersign.upload_chunks TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE ON countersign.cosigned TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.heads, countersign.sign_ins, countersign.followers, countersign.outbox, countersign.uploads,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
    -- A rebuild replays the log into temporary tables. Only the database's owner can grant this.
    IF NOT has_database_privilege(server, current_database(), 'TEMPORARY') THEN
        EXECUTE format('GRANT TEMPORARY ON DATABASE %I TO %s', current_database(), server);
    END IF;
END $$;

-- The bytes of attachments. They are apart from the log, whose content holds their hashes, so they can be erased and
-- not altered.
--
-- There are no foreign keys, which Citus would have to be given in order. Each statement that deletes an upload
-- deletes its chunks.

-- One sending of one file. Two people who send the same bytes each have their own.
CREATE TABLE countersign.uploads (
    id         uuid    NOT NULL,
    -- While it arrives, the most that it could come to.
    size       bigint  NOT NULL,
    -- When it is swept. Null once a request has it.
    expires_at timestamptz,
    ledger     integer NOT NULL,
    principal  text    NOT NULL,
    -- Both are null while it arrives.
    sha256     text,
    media_type text,
    PRIMARY KEY (ledger, id)
);

CREATE INDEX ON countersign.uploads (ledger, sha256);
CREATE INDEX ON countersign.uploads (ledger, principal) WHERE expires_at IS NOT NULL;

CREATE TABLE countersign.upload_chunks (
    upload uuid    NOT NULL,
    ledger integer NOT NULL,
    -- From 0.
    number integer NOT NULL,
    bytes  bytea   NOT NULL,
    PRIMARY KEY (ledger, upload, number)
);

-- Each file that a request has, or had before an amendment.
CREATE TABLE countersign.attachments (
    request uuid    NOT NULL,
    upload  uuid    NOT NULL,
    ledger  integer NOT NULL,
    sha256  text    NOT NULL,
    PRIMARY KEY (ledger, request, sha256)
);

CREATE INDEX ON countersign.attachments (ledger, upload);

-- `commit.sql` makes it again, with more parameters.
DROP FUNCTION IF EXISTS countersign.commit;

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
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.heads, countersign.sign_ins, countersign.followers, countersign.outbox, countersign.uploads,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
    -- A rebuild replays the log into temporary tables. Only the database's owner can grant this.
    IF NOT has_database_privilege(server, current_database(), 'TEMPORARY') THEN
        EXECUTE format('GRANT TEMPORARY ON DATABASE %I TO %s', current_database(), server);
    END IF;
END $$;

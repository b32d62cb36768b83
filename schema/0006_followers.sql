-- How far each named reader of the log has come.
--
-- A follower moves its row in the transaction that handles the events, so the row's lock gives each event to
-- one process, and its commit says that the event was handled. No writer of the log touches this table.

CREATE TABLE countersign.followers (
    -- The position of the first event that it has not handled.
    next   bigint  NOT NULL,
    ledger integer NOT NULL,
    name   text    NOT NULL,
    PRIMARY KEY (ledger, name)
) WITH (fillfactor = 10);

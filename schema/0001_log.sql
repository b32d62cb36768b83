-- The log, and what cannot be derived from it.
--
-- Every key starts with the ledger, and a transaction touches one ledger.

CREATE TABLE countersign.ledgers (
    ledger integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name   text    NOT NULL UNIQUE,
    -- Keys the pseudonyms and the idempotency fingerprints. It is in no event and no export.
    pepper bytea   NOT NULL
);

-- The end of each log. Whoever holds this row's lock is the ledger's one writer.
CREATE TABLE countersign.heads (
    ledger         integer     PRIMARY KEY,
    -- How many events there are, and so the position of the next. A sequence would leave gaps.
    size           bigint      NOT NULL,
    -- The right edge of the Merkle tree: one SHA-256 hash for each bit set in the size.
    frontier       bytea       NOT NULL,
    -- The time of the last event. No later event is earlier.
    at             timestamptz NOT NULL,
    supplied_clock boolean     NOT NULL
) WITH (fillfactor = 10);

CREATE TABLE countersign.events (
    position bigint           NOT NULL,
    version  bigint           NOT NULL,
    ledger   integer          NOT NULL,
    stream   text COLLATE "C" NOT NULL,
    -- The event, as the exact bytes that were hashed. jsonb would rewrite them.
    leaf     text             NOT NULL,
    -- For receipts: the roots of the Merkle subtrees of 32, 64, 128... events that this one completes.
    subtrees bytea,
    PRIMARY KEY (ledger, position),
    -- The last word on races: a stream has one event at each version.
    UNIQUE (ledger, stream, version)
);

-- An event's free text. Its leaf holds a hash of these bytes, so they can be erased and not altered.
CREATE TABLE countersign.contents (
    position bigint  NOT NULL,
    ledger   integer NOT NULL,
    content  text    NOT NULL,
    PRIMARY KEY (ledger, position)
);

-- Whose token it is, and whether it is revoked, is in the log.
CREATE TABLE countersign.tokens (
    ledger     integer NOT NULL,
    sha256     text    NOT NULL,
    credential text    NOT NULL,
    PRIMARY KEY (ledger, sha256)
);

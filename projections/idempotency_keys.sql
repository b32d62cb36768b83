-- The event that each idempotency key was used for. The keys themselves are in the log.

CREATE TABLE IF NOT EXISTS countersign.idempotency_keys (
    position    bigint           NOT NULL,
    fingerprint uuid             NOT NULL,
    -- Null for a command that is not about a request.
    request     uuid,
    ledger      integer          NOT NULL,
    actor       text COLLATE "C" NOT NULL,
    key         text COLLATE "C" NOT NULL,
    PRIMARY KEY (ledger, actor, key)
);

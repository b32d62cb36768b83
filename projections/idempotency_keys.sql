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

CREATE OR REPLACE FUNCTION countersign.put_idempotency_keys(
    the_ledger integer, actors text[], keys text[], fingerprints uuid[], positions bigint[], requests uuid[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO countersign.idempotency_keys (ledger, actor, key, fingerprint, position, request)
    SELECT the_ledger, actors[n], keys[n], fingerprints[n], positions[n], requests[n]
    FROM generate_subscripts(keys, 1) AS n;
END $$;

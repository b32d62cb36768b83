-- Appends a batch of events, if the log still ends where the writer thinks it does.
--
-- Returns false, having written nothing, when the head has moved or another transaction holds it. It does
-- not wait, because the events would then carry a time from before the wait.

CREATE FUNCTION countersign.append(
    the_ledger   integer,
    old_size     bigint,
    old_frontier bytea,
    new_frontier bytea,
    new_at       timestamptz,
    writer_clock timestamptz,
    -- One element for each event. An event with no free text has a null content.
    streams      text[],
    versions     bigint[],
    leaves       text[],
    contents     text[],
    subtrees     bytea[]
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    is_supplied boolean;
BEGIN
    SELECT supplied_clock INTO is_supplied FROM countersign.heads
    WHERE ledger = the_ledger AND size = old_size AND frontier = old_frontier
    FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    -- One host's wrong clock must neither expire everything nor keep a deadline open.
    IF NOT is_supplied AND abs(extract(epoch FROM writer_clock - clock_timestamp())) > 30 THEN
        RAISE EXCEPTION USING ERRCODE = 'CS001', MESSAGE = format(
            'this host''s clock says %s and the database''s says %s; set the wrong one right',
            writer_clock, clock_timestamp());
    END IF;

    -- A database that is shared with an application may have traded durability for speed.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;

    UPDATE countersign.heads SET size = old_size + cardinality(leaves), frontier = new_frontier, at = new_at
    WHERE ledger = the_ledger;

    -- Subscripts are faster than unnest, which copies each array.
    INSERT INTO countersign.events (ledger, position, stream, version, leaf, subtrees)
    SELECT the_ledger, old_size + n - 1, streams[n], versions[n], leaves[n], subtrees[n]
    FROM generate_subscripts(leaves, 1) AS n;

    INSERT INTO countersign.contents (ledger, position, content)
    SELECT the_ledger, old_size + n - 1, contents[n]
    FROM generate_subscripts(contents, 1) AS n WHERE contents[n] IS NOT NULL;

    RETURN true;
END $$;

-- Stores the hashes of the tokens that a batch issues.
CREATE FUNCTION countersign.add_tokens(the_ledger integer, credentials text[], hashes text[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO countersign.tokens (ledger, credential, sha256) SELECT the_ledger, * FROM unnest(credentials, hashes);
END $$;

-- Carries out the `erased` events at these positions: the content of each request's earlier events and
-- refusals gives way to a tombstone that names the event.
CREATE FUNCTION countersign.erase(the_ledger integer, requests uuid[], erasures bigint[])
RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    FOR nth IN 1 .. cardinality(requests) LOOP
        UPDATE countersign.contents SET content = format('{"erased":%s}', erasures[nth])
        WHERE ledger = the_ledger AND position < erasures[nth] AND position = ANY (ARRAY(
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger AND stream = 'request:' || requests[nth]
            UNION ALL
            SELECT position FROM countersign.events
            WHERE ledger = the_ledger
              AND stream BETWEEN 'refusal:' || requests[nth] || ':' AND 'refusal:' || requests[nth] || ':~'));
    END LOOP;
END $$;

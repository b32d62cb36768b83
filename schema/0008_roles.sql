-- Gives a database role just what one kind of user needs. The schema's owner calls these, and calls them again
-- after an upgrade:
--
--     CALL countersign.grant_server('countersign_server');

-- A server, or an application that embeds the library, can add events and erase content. It cannot change or
-- delete an event, make a ledger, or alter a table or a trigger.
CREATE PROCEDURE countersign.grant_server(server regrole) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA countersign TO %s', server);
    EXECUTE format('GRANT INSERT ON countersign.events, countersign.contents, countersign.tokens TO %s', server);
    EXECUTE format('GRANT UPDATE (size, frontier, at) ON countersign.heads TO %s', server);
    EXECUTE format('GRANT UPDATE (content) ON countersign.contents TO %s', server);
    EXECUTE format('GRANT INSERT, UPDATE, DELETE ON
        countersign.sign_ins, countersign.followers, countersign.outbox,
        countersign.request_states, countersign.request_terms, countersign.marks, countersign.hourly_totals,
        countersign.idempotency_keys, countersign.projected TO %s', server);
END $$;

-- An analyst reads the views, and no table: not the pepper, and not the hashes of tokens.
CREATE PROCEDURE countersign.grant_analyst(analyst regrole) LANGUAGE plpgsql AS $$
DECLARE
    name regclass;
BEGIN
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %s', analyst);
    FOR name IN SELECT oid FROM pg_class WHERE relnamespace = 'countersign'::regnamespace AND relkind = 'v' LOOP
        EXECUTE format('GRANT SELECT ON %s TO %s', name, analyst);
    END LOOP;
    -- Citus's workers check the reader's own right to the tables behind a view.
    IF EXISTS (SELECT FROM pg_extension WHERE extname = 'citus') THEN
        EXECUTE format('GRANT SELECT ON countersign.events, countersign.contents, countersign.request_states,
            countersign.request_terms TO %s', analyst);
        EXECUTE format('GRANT SELECT (ledger, name) ON countersign.ledgers TO %s', analyst);
    END IF;
END $$;

-- Events are never changed or removed. Content may give way to a tombstone, and to nothing else.

CREATE FUNCTION countersign.refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on countersign.% is refused: the log is append-only', TG_OP, TG_TABLE_NAME;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON countersign.events
    FOR EACH STATEMENT EXECUTE FUNCTION countersign.refuse();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON countersign.contents
    FOR EACH STATEMENT EXECUTE FUNCTION countersign.refuse();
CREATE TRIGGER erase_only BEFORE UPDATE ON countersign.contents FOR EACH ROW
    WHEN (NEW.content !~ '^[{]"erased":[0-9]+[}]$' OR (NEW.ledger, NEW.position) <> (OLD.ledger, OLD.position))
    EXECUTE FUNCTION countersign.refuse();

-- Without ALWAYS, session_replication_role = replica would switch them off.
ALTER TABLE countersign.events ENABLE ALWAYS TRIGGER append_only;
ALTER TABLE countersign.contents ENABLE ALWAYS TRIGGER append_only;
ALTER TABLE countersign.contents ENABLE ALWAYS TRIGGER erase_only;

-- `marks` now also says what is open between the bank and the ledger, so each ledger is replayed into its projection.

DROP FUNCTION IF EXISTS countersign.latest_marks;
DROP INDEX IF EXISTS countersign.request_terms_by_words;

DO $$
BEGIN
    IF to_regclass('countersign.projected') IS NOT NULL THEN
        INSERT INTO countersign.upgrading SELECT ledger FROM countersign.projected ON CONFLICT DO NOTHING;
        DELETE FROM countersign.projected;
    END IF;
END $$;

-- Totals and unbooked payments are no longer kept in `marks`, so each ledger is replayed into its projection.

DROP FUNCTION IF EXISTS countersign.commit, countersign.total_marks;
DROP TABLE IF EXISTS countersign.marks, countersign.hourly_totals;
DROP INDEX IF EXISTS countersign.request_terms_by_words;
ALTER TABLE IF EXISTS countersign.request_states ADD COLUMN unbooked_at timestamptz,
    SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0);

DO $$
BEGIN
    IF to_regclass('countersign.projected') IS NOT NULL THEN
        INSERT INTO countersign.upgrading SELECT ledger FROM countersign.projected ON CONFLICT DO NOTHING;
        DELETE FROM countersign.projected;
    END IF;
END $$;

-- The ledgers whose projection an earlier program made. Whoever connects next replays their logs into it.
--
-- The rules now ask more of `marks`, under other keys, and SQL cannot work those out.

CREATE TABLE countersign.upgrading (ledger integer PRIMARY KEY);

DROP FUNCTION IF EXISTS countersign.latest_marks;

-- A new database has no projection yet, and an old one may have lost it.
DO $$
BEGIN
    IF to_regclass('countersign.projected') IS NOT NULL THEN
        INSERT INTO countersign.upgrading SELECT ledger FROM countersign.projected;
        DELETE FROM countersign.projected;
    END IF;
END $$;

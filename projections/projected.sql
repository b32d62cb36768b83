-- The ledgers whose projection is whole. `countersign.commit` keeps the tables of this folder level with the log,
-- and refuses to write to a ledger that is not named here.

CREATE TABLE IF NOT EXISTS countersign.projected (ledger integer PRIMARY KEY);

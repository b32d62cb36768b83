-- A receiver can say that it is gone, or overloaded. The lane that was told so stops its target: until that lane
-- gets another answer or is discarded, no other is sent.

ALTER TABLE countersign.outbox ADD COLUMN stops_target boolean NOT NULL DEFAULT false;
CREATE INDEX outbox_stops ON countersign.outbox (ledger, target) WHERE stops_target;

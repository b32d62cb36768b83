-- Mail and webhooks that are still to be sent. A follower adds to it, and senders lease its rows.
--
-- A row is a lane: the events that go to one receiver about one thing, in order. It holds positions and names,
-- never free text, which is read from the log when it is sent. A lane that has nothing left is deleted.

CREATE TABLE countersign.outbox (
    -- Null once the senders have given up.
    due_at          timestamptz,
    -- Set in a lane whose sending each new event puts off, which it may do only for so long.
    gathering_since timestamptz,
    leased_until    timestamptz NOT NULL DEFAULT '-infinity',
    lease           uuid,
    ledger          integer     NOT NULL,
    failures        integer     NOT NULL DEFAULT 0,
    -- 'mail', or 'webhook:NAME'.
    target          text        NOT NULL,
    -- A stream; or, for mail, 'run:NAME' or 'agent:NAME'.
    about           text        NOT NULL,
    -- For mail, which principal is told what. Both are empty for a webhook.
    recipient       text        NOT NULL,
    news            text        NOT NULL,
    -- Why the last try failed, in our own words.
    error           text,
    positions       bigint[]    NOT NULL,
    PRIMARY KEY (ledger, target, about, recipient, news)
);
CREATE INDEX outbox_by_due ON countersign.outbox (ledger, target, due_at);

-- One-time links to the web pages, and the sessions that they become when they are used.
--
-- Deleting a row signs its person out, and does no other harm.

CREATE TABLE countersign.sign_ins (
    ledger     integer     NOT NULL,
    -- Of the secret in the link or the cookie, which is kept nowhere.
    sha256     text        NOT NULL,
    is_link    boolean     NOT NULL,
    principal  text        NOT NULL,
    by_oidc    boolean     NOT NULL,
    -- The token that asked for the link, if one did. Revoking it ends the sign-in.
    credential text,
    -- The version of the ledger's own stream at the sign-in. Only what happened later can end it.
    version    bigint      NOT NULL,
    -- A hash of the mail address and OIDC subject that the controls then gave the principal.
    contact    text        NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (ledger, sha256)
);

CREATE INDEX ON countersign.sign_ins (ledger, principal);

#!/bin/sh
# Patroni runs this once, on the first primary, with a superuser's connection string.
set -eu
# No standby exists yet to wait for.
PGOPTIONS='-c synchronous_commit=local' psql -X -v ON_ERROR_STOP=1 "$1" <<'SQL'
\getenv password COUNTERSIGN_PASSWORD
CREATE ROLE countersign LOGIN PASSWORD :'password';
CREATE DATABASE countersign OWNER countersign;
SQL

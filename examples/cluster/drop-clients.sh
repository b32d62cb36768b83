#!/bin/sh
# Patroni runs this when the node's role may have changed. A client asks who is primary only when it connects,
# and its connection to PgBouncer outlives PostgreSQL, so it would go on reading from a standby.
# The admin console's KILL would spare the restart, but PgBouncer 1.18 has been seen to die of it.
exec psql -X -q -h /srv/cluster -p 6432 -U pgbouncer -c SHUTDOWN 2>/dev/null

#!/bin/sh
# Runs one of a node's three programs in the foreground: run.sh db1 etcd|patroni|pgbouncer
set -eu
node=${1:?name this node} program=${2:?name etcd, patroni or pgbouncer}
cd /srv/cluster
set -a

case $program in
etcd)
    # shellcheck source=/dev/null
    . ./etcd.env
    exec etcd --name "$node" --advertise-client-urls "https://$node:2379" \
        --initial-advertise-peer-urls "https://$node:2380"
    ;;
patroni)
    # shellcheck source=/dev/null
    . ./passwords.env
    # Debian keeps PostgreSQL's programs out of PATH.
    for folder in /usr/lib/postgresql/*/bin; do PATH=$folder:$PATH; done
    PATRONI_NAME=$node PATRONI_RESTAPI_CONNECT_ADDRESS=$node:8008 PATRONI_POSTGRESQL_CONNECT_ADDRESS=$node:5432 \
        exec patroni patroni.yml
    ;;
pgbouncer)
    # It is started again at once whenever drop-clients.sh ends it.
    trap 'kill $!; exit' INT TERM
    while :; do
        pgbouncer pgbouncer.ini &
        wait $! || sleep 1
    done
    ;;
*) echo "run.sh: $program is none of etcd, patroni and pgbouncer" >&2 && exit 2 ;;
esac

#!/bin/sh
# Makes a new folder with one folder for each node, which becomes its /srv/cluster, and one for the servers.
# It draws the certificates and the passwords: prepare.sh FOLDER
set -eu
umask 077
here=$(cd "$(dirname "$0")" && pwd)
mkdir "${1:?name a new folder}"
cd "$1"

certify() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 825 "$@"
}
certify -subj '/CN=Countersign cluster' -keyout ca.key -out ca.crt
superuser=$(openssl rand -hex 24) replicator=$(openssl rand -hex 24) password=$(openssl rand -hex 24)

for node in db1 db2 db3; do
    mkdir $node
    for file in patroni.yml etcd.env pgbouncer.ini run.sh create-database.sh drop-clients.sh; do
        cp "$here/$file" $node
    done
    cp ca.crt $node
    # etcd calls itself on loopback.
    certify -subj "/CN=$node" -CA ca.crt -CAkey ca.key -keyout $node/node.key -out $node/node.crt \
        -addext "subjectAltName=DNS:$node,IP:127.0.0.1" -addext basicConstraints=CA:FALSE \
        -addext extendedKeyUsage=serverAuth,clientAuth
    printf '%s\n' "PATRONI_SUPERUSER_PASSWORD=$superuser" "PATRONI_REPLICATION_PASSWORD=$replicator" \
        "COUNTERSIGN_PASSWORD=$password" >$node/passwords.env
    echo "\"countersign\" \"$password\"" >$node/pgbouncer.users
done

# The timeouts make a server give up on a silent primary before its successor is elected.
settings='target_session_attrs=read-write&sslmode=verify-full&sslrootcert=/srv/cluster/ca.crt'
settings="$settings&connect_timeout=2&tcp_user_timeout=8000&keepalives_idle=4&keepalives_interval=2"
url() {
    echo "postgres://countersign:$password@db1:$1,db2:$1,db3:$1/countersign?$settings"
}
mkdir servers
cp ca.crt servers
url 5432 >servers/direct.url
url 6432 >servers/pooled.url

# The same on every node. run.sh adds the node's name and the passwords.
scope: countersign

restapi:
  listen: 0.0.0.0:8008
  cafile: /srv/cluster/ca.crt
  certfile: /srv/cluster/node.crt
  keyfile: /srv/cluster/node.key
  verify_client: optional # Reading the status is open. Changing anything takes a node's certificate.

# Not etcd3: there, Patroni 3.0.2 renews the leader's key without comparing it. A primary that comes back from a
# partition can then take the key from its successor, and go on from an older log.
etcd:
  hosts: db1:2379,db2:2379,db3:2379
  protocol: https
  cacert: /srv/cluster/ca.crt
  cert: /srv/cluster/node.crt
  key: /srv/cluster/node.key

bootstrap:
  dcs:
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    # Only a standby that has every acknowledged commit is promoted. With no standby, commits wait.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        synchronous_commit: "on"
        max_connections: 200
        # A standby that has gone silent is replaced after this long.
        wal_sender_timeout: 10s
        wal_keep_size: 1GB
        # A server that vanishes in mid-commit lets go of its ledger after about 10 s.
        tcp_keepalives_idle: 4
        tcp_keepalives_interval: 2
        tcp_keepalives_count: 3
  initdb:
    - encoding: UTF8
    - data-checksums
  post_bootstrap: /srv/cluster/create-database.sh

postgresql:
  listen: 0.0.0.0:5432
  data_dir: /srv/cluster/postgres
  pgpass: /srv/cluster/pgpass
  use_unix_socket: true
  use_unix_socket_repl: true
  basebackup: { checkpoint: fast }
  authentication:
    superuser: { username: postgres, sslmode: verify-full, sslrootcert: /srv/cluster/ca.crt }
    replication: { username: replicator, sslmode: verify-full, sslrootcert: /srv/cluster/ca.crt }
  parameters:
    unix_socket_directories: /srv/cluster
    ssl: "on"
    ssl_cert_file: /srv/cluster/node.crt
    ssl_key_file: /srv/cluster/node.key
  pg_hba:
    - local all postgres peer
    - local countersign countersign scram-sha-256
    - local replication replicator scram-sha-256
    - hostssl all postgres,countersign samenet scram-sha-256
    - hostssl replication replicator samenet scram-sha-256
  callbacks:
    on_start: /srv/cluster/drop-clients.sh
    on_role_change: /srv/cluster/drop-clients.sh

# A deposed primary cannot acknowledge anything, since it has no standby. So it need not reset its host.
watchdog:
  mode: "off"

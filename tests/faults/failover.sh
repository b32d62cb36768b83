#!/usr/bin/env bash
# Installs what the failover suite needs, and runs it in namespaces of its own. They have no route out, and
# every process, mount and device in them ends when it does. For Debian, as root.
set -euo pipefail
((EUID == 0)) || { echo 'This makes namespaces, so run it as root.' >&2 && exit 2; }

missing=()
for package in postgresql patroni python3-etcd python3-idna etcd-server pgbouncer iproute2 nftables openssl curl; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
if ((${#missing[@]})); then
    # Debian starts the services that it installs, unless this file says no.
    policy=/usr/sbin/policy-rc.d
    if [[ ! -e $policy ]]; then
        trap 'rm -f $policy' EXIT
        printf '#!/bin/sh\nexit 101\n' >$policy
        chmod +x $policy
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# The shell stays as the first process, to collect the orphans of a killed node.
# shellcheck disable=SC2016
IN_OWN_NAMESPACES=yes unshare --net --mount --ipc --pid --kill-child --mount-proc bash -ec '
    for folder in /run /srv /dev/shm; do mount -t tmpfs tmpfs $folder; done
    mkdir /srv/cluster
    python3 "$@"
    exit' - "$(dirname "$0")/failover.py" "$@"

#!/bin/sh
# Starts a Slurm cluster with accounting as plain processes, runs the tests marked `slurm` (or the command that is given)
# against it, and stops it again. Each node has a network, a host name and shared memory of its own. Needs the
# Debian packages in packages.txt.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PATH:/usr/sbin:/sbin

for program in slurmctld slurmd slurmdbd sbatch mariadbd munged unshare ip; do
    if ! command -v $program >/dev/null; then
        echo "$program is missing. On Debian: scripts/install-debian tests/slurm/packages.txt" >&2
        exit 1
    fi
done

# Slurm listens on every interface and signals whole groups of processes, so it gets a network and process ids of its
# own. This script is process 1 there, and when it ends, the kernel ends every daemon and job with it.
if [ -z "${SCALESCOUT_SLURM_STATE:-}" ]; then
    SCALESCOUT_SLURM_STATE=$(mktemp -d)
    export SCALESCOUT_SLURM_STATE
    trap 'rm -rf "$SCALESCOUT_SLURM_STATE"' EXIT
    trap 'exit 1' INT TERM
    [ "$(id -u)" = 0 ] && as_root= || as_root=--map-root-user
    unshare $as_root --net --uts --ipc --pid --mount-proc --kill-child sh "$0" "$@"
    exit
fi
if [ $$ != 1 ]; then
    echo "SCALESCOUT_SLURM_STATE is for this script's own use. Unset it" >&2
    exit 1
fi
trap 'exit 1' INT TERM
state=$SCALESCOUT_SLURM_STATE

nodes="1 2 3 4"
hostname login
mount -t tmpfs none /run
printf '127.0.0.1 localhost\n10.0.0.100 login\n' >"$state/hosts"
ip link set lo up
ip link add cluster type bridge
ip address add 10.0.0.100/24 dev cluster
ip link set cluster up
for node in $nodes; do
    echo "10.0.0.$node n$node" >>"$state/hosts"
    ip netns add "n$node"
    ip link add "to-n$node" type veth peer name eth0 netns "n$node"
    ip link set "to-n$node" master cluster up
    ip -n "n$node" address add "10.0.0.$node/24" dev eth0
    ip -n "n$node" link set eth0 up
    ip -n "n$node" link set lo up
done
mount --bind "$state/hosts" /etc/hosts
# slurmd loads a cgroup plugin even where nothing uses it. That of version 1 stays idle, and the host's are hidden.
mount -t tmpfs none /sys/fs/cgroup
echo CgroupPlugin=cgroup/v1 >"$state/cgroup.conf"

chmod 755 "$state"
mkdir "$state/controller"
(umask 077 && head -c 128 /dev/urandom >"$state/munge.key")

export SLURM_CONF="$state/slurm.conf"
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=login
SlurmUser=root
AuthInfo=socket=$state/munge.socket,cred_expire=20
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/%n
TmpFS=/dev/shm
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/linux
AccountingStorageType=accounting_storage/slurmdbd
AccountingStorageHost=login
AccountingStoragePass=$state/munge.socket
GresTypes=gpu
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,requeue_delay=1
SlurmdParameters=config_overrides
ReturnToService=2
PreemptType=preempt/partition_prio
PreemptMode=CANCEL
NodeName=n[1-4] CPUs=8 RealMemory=4000 Gres=gpu:2 State=UNKNOWN
PartitionName=main Nodes=ALL Default=YES MaxTime=2:00:00
PartitionName=debug Nodes=ALL MaxTime=30 MaxNodes=2
PartitionName=grace Nodes=n1 GraceTime=60
PartitionName=urgent Nodes=ALL PriorityTier=2
CONF
# Slurm counts a GPU only if it has a device file, but never opens it.
echo 'Name=gpu File=/dev/zero,/dev/full' >"$state/gres.conf"
(umask 077 && cat >"$state/slurmdbd.conf") <<CONF
DbdHost=login
SlurmUser=root
AuthInfo=socket=$state/munge.socket
PidFile=$state/slurmdbd.pid
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
CONF

await() {
    name=$1
    shift
    tries=0
    until "$@"; do
        if [ $((tries += 1)) -gt 30 ]; then
            echo "$name did not come up:" >&2
            tail -n 15 "$state"/*.log >&2
            exit 1
        fi
        sleep 1
    done
}

keeps_accounts() {
    timeout 3 sacctmgr --noheader list cluster >/dev/null 2>&1
}

nodes_are_idle() {
    [ "$(timeout 3 sinfo --noheader --partition=main --format=%T 2>/dev/null)" = idle ]
}

# A process group reaches across namespaces, so no daemon may share that of the caller.
setsid munged --foreground --force --key-file="$state/munge.key" --socket="$state/munge.socket" \
    --pid-file="$state/munged.pid" --seed-file="$state/munged.seed" >"$state/munged.log" 2>&1 &
await munged test -S "$state/munge.socket"
database="--no-defaults --user=root --datadir=$state/database --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0"
mariadb-install-db $database --auth-root-authentication-method=normal --skip-test-db >"$state/database.log" 2>&1
setsid mariadbd $database --bind-address=127.0.0.1 --socket="$state/database.socket" >>"$state/database.log" 2>&1 &
await mariadbd test -S "$state/database.socket"
setsid slurmdbd -D >"$state/slurmdbd.log" 2>&1 &
await slurmdbd keeps_accounts
setsid slurmctld -D >"$state/slurmctld.log" 2>&1 &
for node in $nodes; do
    mkdir "$state/n$node"
    setsid nsenter --net="/run/netns/n$node" unshare --uts --mount \
        sh -c "hostname n$node && mount -t tmpfs none /dev/shm && exec slurmd -D" >"$state/n$node.log" 2>&1 &
done
await Slurm nodes_are_idle

[ $# -gt 0 ] || set -- python -m pytest -m slurm "$project/tests/slurm"
"$@"

"""`run` and `plan --format sbatch` against stand-ins for Slurm's programs, which replay recorded listings."""

import csv
import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest
from studies import logged, schedule, wait_for

LISTINGS = Path(__file__).with_name("slurm_listings")
PROGRAMS = {
    "sbatch": '[ -e refusal ] && cat refusal >&2 && exit 1; echo "${2#*=}" >> names; wc -l < names',
    "squeue": "[ -e down ] && echo 'Unable to contact slurm controller' >&2 && exit 1; cat queue",
    "sinfo": "echo 'short*|infinite|64|NO'",
    "scontrol": 'case "$*" in *partition) cat partitions;; *) cat description;; esac',
    "scancel": 'echo "$@" >> cancelled',
    "sacct": "[ -e accounts ] && exec cat accounts; echo 'Slurm accounting storage is disabled' >&2; exit 1",
}


class Cluster:
    def __init__(self, folder, scalescout):
        self.folder, self.scalescout = folder, scalescout
        self.study = folder / "study.toml"
        for name, body in PROGRAMS.items():
            (folder / name).write_text(f"#!/bin/sh\ncd '{folder}'; echo {name} >> calls\n{body}\n")
            (folder / name).chmod(0o755)
        (folder / "queue").touch()
        (folder / "description").touch()
        (folder / "partitions").write_text("PartitionName=short OverSubscribe=NO\n")

    def write_study(self, runs, command="true", slurm="", budget=""):
        self.study.write_text(
            f"[parameters]\np = {list(range(1, runs + 1))}\n[target]\np = 100\n"
            f"[budget]\ncores = 'p'\nmax_repetitions = 1\n{budget}\n"
            f"[run]\ncommand = '''{command}'''\nrounds = 1\n[slurm]\npoll = 1\n{slurm}"
        )

    def once(self, **options):
        return self.scalescout("run", self.study, "--once", "--strategy", "full", **options)

    def lines(self, name):
        return (self.folder / name).read_text().splitlines()

    def show(self, file, listing):
        """Gives each line of a listing to the job in its place."""
        rows = [line.split("|") for line in listing]
        names = self.lines("names")
        lines = [[str(job), *row[1:3], names[job - 1], *row[4:]] for job, row in enumerate(rows, 1)]
        (self.folder / file).write_text("".join("|".join(line) + "\n" for line in lines))

    def script(self, job):
        return self.folder / f"study.runs/{job:04}/job.sh"

    def start(self, job, job_id=None):
        return subprocess.Popen(["sh", self.script(job)], env=os.environ | {"SLURM_JOB_ID": str(job_id or job)})

    def log(self):
        path = self.folder / "study.runs/log.csv"
        return {int(row["run"]): row for row in csv.DictReader(path.read_text().splitlines())} if path.exists() else {}


@pytest.fixture
def cluster(scalescout, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return Cluster(tmp_path, scalescout)


def recorded(name):
    return [line for line in (LISTINGS / name).read_text().splitlines() if not line.startswith("#")]


ENDINGS = {
    "TIMEOUT": ("timeout", "time limit"),
    "OUT_OF_MEMORY": ("failed", "out of memory"),
    "FAILED": ("failed", "job script failed"),
    "COMPLETED": ("failed", "no outcome"),
    "CANCELLED": ("failed", "interrupted: cancelled"),
    "PREEMPTED": ("failed", "interrupted: preempted"),
    "NODE_FAIL": ("failed", "interrupted: a node failed"),
    "HOPELESS": ("failed", "can never start (PartitionTimeLimit). Set `time_limit`"),
    "DEADLINE": ("failed", "interrupted: the job missed its deadline"),
}


@pytest.mark.parametrize(("listing", "file"), [("squeue.txt", "queue"), ("sacct.txt", "accounts")])
def test_each_recorded_state_is_logged_and_charged_or_waited_for(cluster, listing, file):
    lines = [line for line in recorded(listing) if file == "queue" or "PENDING" not in line]
    cluster.write_study(len(lines))
    cluster.once()
    cluster.show(file, lines)
    cluster.once()
    assert not any("preempted" in row["meta_note"] for row in cluster.log().values()), "it may yet be requeued"
    time.sleep(2.1)
    cluster.once()
    log = cluster.log()
    for job, line in enumerate(lines, 1):
        state, elapsed = line.split("|")[1].split()[0], line.split("|")[2].split(":")
        state = "HOPELESS" if "PartitionTimeLimit" in line else state
        assert (job in log) == (state in ENDINGS), line
        if job in log:
            status, note = ENDINGS[state]
            assert (log[job]["status"], log[job]["value"], log[job]["meta_job"]) == (status, "", str(job))
            assert note in log[job]["meta_note"]
            assert float(log[job]["cost"]) == int(log[job]["p"]) * (60 * int(elapsed[-2]) + int(elapsed[-1]))
    retries = sum(row["meta_note"].startswith("interrupted") for row in log.values()) if file == "accounts" else 0
    assert cluster.lines("calls").count("sbatch") == len(lines) + retries
    assert cluster.lines("calls").count("scancel") == sum("PartitionTimeLimit" in line for line in lines)
    assert cluster.lines("calls").count("squeue") == 2


def test_without_accounting_a_job_that_is_gone_is_given_time_before_another_takes_its_place(cluster):
    cluster.write_study(2)
    cluster.once()
    cluster.once()
    assert (cluster.log(), len(cluster.lines("names"))) == ({}, 2)
    assert cluster.start(1).wait() == 0
    time.sleep(2.1)
    cluster.once()
    assert cluster.log()[1]["status"] == "ok"
    assert "gone from the queue" in cluster.log()[2]["meta_note"]
    assert len(cluster.lines("names")) == 3


def test_a_silent_controller_is_not_taken_for_an_empty_queue(cluster):
    cluster.write_study(1)
    cluster.once()
    (cluster.script(1).parent / "sbatch.out").unlink()
    (cluster.folder / "down").touch()
    assert "Unable to contact" in cluster.once().stderr
    (cluster.folder / "down").unlink()
    cluster.show("queue", ["1|PENDING|0:00|name|Priority"])
    assert "pending (Priority)" in cluster.once().stdout
    assert len(cluster.lines("names")) == 1


def test_a_requeued_job_is_charged_twice_and_measured_once_and_a_duplicate_never_runs(cluster):
    cluster.write_study(1, "sh -c 'echo >> tries; [ $(wc -l < tries) = 2 ] || { sleep 0.3; touch up; sleep 60; }'")
    cluster.once()
    job = cluster.start(1)
    wait_for((cluster.script(1).parent / "work/up").exists)
    assert cluster.start(1, job_id=99).wait() == 2
    job.terminate()
    assert job.wait() == 1
    assert cluster.start(1).wait() == 0
    assert cluster.start(1).wait() == 2
    cluster.once()
    row = cluster.log()[1]
    assert row["status"] == "ok"
    assert float(row["cost"]) >= float(row["elapsed"]) + 0.3


def test_jobs_are_cancelled_by_name_and_never_by_an_id_that_may_be_stale(cluster, scalescout):
    cluster.write_study(2)
    cluster.once()
    scalescout("run", cluster.study, "--cancel")
    assert cluster.lines("cancelled") == [f"--user={os.getuid()} --name={name}" for name in cluster.lines("names")]


def test_a_helper_that_the_job_script_started_outlives_the_steps_of_the_run(cluster):
    helper = "(until [ -e go ]; do sleep 0.02; done; touch lived) &"
    (cluster.folder / "mine.sh").write_text(f"#!/bin/sh\ncd '{cluster.folder}'\n{helper}\n{{execute}}\n")
    cluster.write_study(1, slurm="template = 'mine.sh'")
    cluster.once()
    code = cluster.start(1).wait()
    (cluster.folder / "go").touch()
    assert code == 0
    wait_for((cluster.folder / "lived").exists)


def test_a_refused_job_is_reported_and_submitted_when_the_command_is_repeated(cluster):
    cluster.write_study(2)
    (cluster.folder / "refusal").write_text("sbatch: error: invalid partition specified: nope\n")
    assert "invalid partition" in cluster.once(code=2).stderr
    (cluster.folder / "refusal").unlink()
    cluster.once()
    assert len(cluster.lines("names")) == 2


def test_a_script_has_the_users_template_and_a_limit_that_keeps_the_budget(cluster):
    (cluster.folder / "mine.sh").write_text("#!/bin/bash\r\n#SBATCH --time=999\r\nmodule load x/{p}\r\n{execute}\r\n")
    slurm = "partition = 'short'\naccount = 'a b'\nnodes = 'ceil(p / 2)'\ntemplate = 'mine.sh'"
    cluster.write_study(3, slurm=slurm, budget="total = '1 core-hour'")
    cluster.once()
    worst = 0
    for job in (1, 2, 3):
        lines = cluster.script(job).read_text().splitlines()
        options = dict(shlex.split(line)[1].split("=", 1) for line in lines if line.startswith("#SBATCH"))
        p = int(options["--ntasks"])
        assert (options["--partition"], options["--account"], int(options["--nodes"])) == ("short", "a b", (p + 1) // 2)
        assert lines[-2] == f"module load x/{p}"
        order = dict(line.split(" ", 1) for line in cluster.lines(f"study.runs/{job:04}/order"))
        assert 30 <= 60 * int(options["--time"]) - float(order["allowance"]) < 90
        worst += p * float(order["allowance"])
    assert worst == pytest.approx(3600)


def test_plan_writes_scripts_whose_runs_are_logged_by_the_next_plan(cluster, scalescout):
    cluster.write_study(2)
    plan = ["plan", cluster.study, "--format", "sbatch", "--strategy", "full", "--rounds-left", 1]
    commands = scalescout(*plan).stdout
    assert commands.splitlines() == [f"sbatch {cluster.script(job)}" for job in (1, 2)]
    assert scalescout(*plan).stdout == commands
    assert "sbatch" not in cluster.lines("calls")
    assert [cluster.start(job).wait() for job in (1, 2)] == [0, 0]
    assert scalescout(*plan).stdout == ""
    assert [row["status"] for row in cluster.log().values()] == ["ok", "ok"]


@pytest.mark.parametrize(
    ("cores", "slurm", "tasks"),
    [
        ("p", "", 4),
        ("2 * p", "cpus_per_task = 2", 4),
        ("2", "cpus_per_task = 2", 1),
        ("p", "options = ['--ntasks-per-node=2']", 4),
        ("64 * p", "nodes = 'p'\noptions = ['--ntasks-per-node=3']", 12),
        ("64 * ceil(p / 64)", "tasks = 'p'", 4),
        ("64 * ceil(p / 64)", "", None),
        ("2 * p", "", None),
        ("p", "nodes = 'p'", None),
        ("p", "nodes = 'ceil(p / 8)'\noptions = ['--ntasks-per-node=8']", None),
        ("p", "[run.environment]\nOMP_NUM_THREADS = '{p}'", None),
        ("1", "nodes = 'p'", None),
        (None, "nodes = 'p'", 4),
        (None, "nodes = 'ceil(p / 8)'", None),
    ],
)
def test_tasks_follow_from_cores_only_where_that_is_sure(cluster, scalescout, cores, slurm, tasks):
    cluster.write_study(4, slurm=slurm)
    cluster.study.write_text(cluster.study.read_text().replace("cores = 'p'", f"cores = '{cores}'" if cores else ""))
    if tasks is None:
        assert "Set `tasks`" in cluster.once(code=2).stderr
        assert not (cluster.folder / "names").exists()
        scalescout("status", cluster.study)
    else:
        cluster.once()
        asked = [line for job in range(1, 5) for line in cluster.script(job).read_text().split() if "--ntasks=" in line]
        assert len(asked) == 4
        assert max(int(line.split("=")[1]) for line in asked) == tasks


def test_a_program_that_exits_well_while_its_job_is_preempted_is_not_ok(cluster):
    cluster.write_study(1)
    cluster.once()
    (cluster.folder / "description").write_text("JobState=RUNNING\n   PreemptEligibleTime=5 PreemptTime=1798214458\n")
    assert cluster.start(1).wait() == 1
    cluster.once()
    assert cluster.log()[1]["meta_note"] == "interrupted: preempted"


def test_after_a_job_was_given_a_whole_node_the_next_are_held_and_charged_at_that(cluster, scalescout, monkeypatch):
    cluster.write_study(6, budget="total = 6400")
    scalescout("run", cluster.study, "--once", "--rounds", 8)
    monkeypatch.setenv("SLURM_JOB_NUM_NODES", "1")
    monkeypatch.setenv("SLURM_JOB_CPUS_PER_NODE", "64")
    first_round = len(cluster.lines("names"))
    assert all(cluster.start(job).wait() == 0 for job in range(1, first_round + 1))
    scalescout("run", cluster.study, "--once", "--rounds", 8)
    assert all(
        float(row["cost"]) == pytest.approx(64 * float(row["elapsed"]), rel=1e-3) for row in cluster.log().values()
    )
    assert "expected_cpus 64" in cluster.lines(f"study.runs/{first_round + 1:04}/order")


def order_of(cluster, job):
    return dict(line.split(" ", 1) for line in cluster.lines(f"study.runs/{job:04}/order"))


@pytest.mark.parametrize(
    ("oversubscribe", "details", "cpus"),
    [
        ("EXCLUSIVE", "OverSubscribe=EXCLUSIVE", 64),
        ("NO", "Exclusive=NODE OverSubscribe=NO", 64),
        ("NO", "Exclusive=USER OverSubscribe=NO", 1),
        ("NO", "ExclusiveUser=NO OverSubscribe=NO", 1),
        ("NO", None, 64),
    ],
)
def test_the_first_limits_allow_for_whole_nodes_unless_they_are_known_to_be_shared(
    cluster, oversubscribe, details, cpus
):
    (cluster.folder / "sinfo").write_text(f"#!/bin/sh\necho 'short*|infinite|64|{oversubscribe}|(null)'\n")
    (cluster.folder / "partitions").write_text(f"PartitionName=short Default=YES {details}\n" if details else "")
    cluster.write_study(1, budget="total = 640")
    cluster.once()
    assert float(order_of(cluster, 1)["allowance"]) == 640 / cpus


def test_whole_nodes_are_expected_with_all_their_gpus(cluster):
    (cluster.folder / "sinfo").write_text("#!/bin/sh\necho 'short*|infinite|64|NO|gpu:a100:4(S:0-1),nic:2'\n")
    slurm = "options = ['--exclusive', '--gres=gpu:a100:1']"
    cluster.write_study(1, slurm=slurm, budget="total = '400 GPU-seconds'\ngpus = '1'")
    cluster.once()
    assert float(order_of(cluster, 1)["allowance"]) == 100


@pytest.mark.parametrize(("unit", "rule"), [("GPU", "gpus = 'p'"), ("core", "")])
def test_the_budget_holds_although_jobs_get_more_than_they_asked_for(cluster, scalescout, monkeypatch, unit, rule):
    cluster.write_study(2, "sleep 30", "options = ['--gpus={p}']", f"total = '4 {unit}-seconds'\n{rule}")
    cluster.once()
    for name, value in {"JOB_NUM_NODES": "1", "JOB_CPUS_PER_NODE": "8", "GPUS": "1", "GPUS_ON_NODE": "8"}.items():
        monkeypatch.setenv(f"SLURM_{name}", value)
    assert [cluster.start(job).wait() for job in (1, 2)] == [1, 1]
    cluster.once(code=1)
    assert [row["meta_gpus"] for row in cluster.log().values()] == ["8", "8"]
    result = scalescout.json("status", cluster.study)
    assert result["spent_gpu_seconds" if rule else "spent"] == pytest.approx(4, abs=1e-4)


def test_a_variable_that_does_not_reach_the_job_fails_the_run(cluster):
    cluster.write_study(1, "echo {env.LICENCE}")
    cluster.once(env=os.environ | {"LICENCE": "abc"})
    assert cluster.start(1).wait() == 1
    cluster.once(code=1)
    assert "LICENCE did not reach the job" in cluster.log()[1]["meta_note"]


def test_a_job_script_holds_a_variables_value_only_while_the_job_lasts(cluster):
    (cluster.folder / "mine.sh").write_text("#!/bin/sh\nexport KEY={env.LICENCE}\n{execute}\n")
    cluster.write_study(1, slurm="template = 'mine.sh'")
    environment = os.environ | {"LICENCE": "l1c3nc3"}
    cluster.once(env=environment)
    script = cluster.script(1)
    assert "KEY=l1c3nc3\n" in script.read_text()
    assert script.stat().st_mode & 0o077 == 0
    assert cluster.start(1).wait() == 0
    cluster.once(env=environment, code=None)
    assert "KEY={env.LICENCE}\n" in script.read_text()


def test_jobs_may_not_share_a_filled_template(cluster):
    (cluster.folder / "deck.in").write_text("{p}")
    cluster.write_study(2, "cat deck")
    text = cluster.study.read_text().replace("rounds = 1", "directory = '.'\nfiles.deck = 'deck.in'")
    cluster.study.write_text(text)
    assert "{run_folder}/deck" in cluster.once(code=2).stderr
    assert "sbatch" not in cluster.lines("calls")


@pytest.mark.parametrize(
    ("settings", "has_memory"),
    [
        ({}, False),
        ({"JobAcctGatherParams": "no_file_cache"}, True),
        ({"SLURM_VERSION": "23.02.7"}, True),
        ({"JobAcctGatherType": "jobacct_gather/linux"}, True),
    ],
)
def test_memory_that_includes_the_page_cache_is_not_taken_for_the_programs(cluster, settings, has_memory):
    configuration = {
        "AccountingStorageType": "accounting_storage/slurmdbd",
        "JobAcctGatherType": "jobacct_gather/cgroup",
        "SLURM_VERSION": "24.05.1",
    }
    lines = "".join(f"{name} = {value}\n" for name, value in (configuration | settings).items())
    (cluster.folder / "description").write_text(lines)
    step = "1.0|$now|$((now + 100))|01:00|9000000000|mem=9000000000"
    (cluster.folder / "srun").write_text(f"#!/bin/sh\nnow=$(date +%s); echo \"{step}\" > '{cluster.folder}/accounts'\n")
    (cluster.folder / "srun").chmod(0o755)
    cluster.write_study(1, "srun app")
    cluster.once()
    assert cluster.start(1).wait() == 0
    cluster.once()
    metrics = {row["metric"] for row in logged(cluster.study)}
    assert metrics == {"time", "cpu_time"} | ({"memory", "total_memory"} if has_memory else set())
    cluster.study.write_text("metric = 'memory'\n" + cluster.study.read_text())
    assert ("cache of files" in cluster.once(code=0 if has_memory else 2).stderr) != has_memory


def test_a_short_job_asks_for_little_time_and_keeps_its_marks_at_slurms_limit(cluster):
    script = "echo $SLURM_UNBUFFEREDIO 25%; touch ../up; sleep 600"
    cluster.write_study(2, f"sh -c '{script}'", slurm="[progress]\nextract = '1 {percent}%'")
    schedule(cluster.study, [(1, 80), (2, 1)], "p")
    cluster.once()
    assert ["#SBATCH --time=2" in cluster.script(job).read_text() for job in (1, 2)] == [True, False]
    cluster.start(2).wait()
    job = cluster.start(1)
    wait_for((cluster.folder / "study.runs/0001/up").exists)
    job.terminate()
    job.wait()
    cluster.show("queue", ["1|TIMEOUT|2:05|name|TimeLimit"])
    cluster.once()
    rows = [(row["status"], row["progress"], row["elapsed"]) for _, row in sorted(cluster.log().items())]
    assert rows == [("ok", "0.25", "125"), ("ok", "0.25", "1")]

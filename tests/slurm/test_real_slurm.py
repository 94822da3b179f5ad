"""Studies on the real Slurm that run.sh starts."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from studies import logged, wait_for

pytestmark = [
    pytest.mark.slurm,
    pytest.mark.skipif("SCALESCOUT_SLURM_STATE" not in os.environ, reason="start these with `make test-slurm`"),
]


def slurm(*words, check=True):
    return subprocess.run(words, capture_output=True, text=True, check=check).stdout.split()


def runs_of(study):
    return [row for row in logged(study) if row["metric"] in ("time", "")]


def small_study(folder, command, values=(1,), limit=60, *, budget="", slurm="", run="", top=""):
    folder.mkdir(exist_ok=True)
    study = folder / "study.toml"
    study.write_text(
        f"{top}\n[parameters]\nn = {list(values)}\n[target]\nn = 100\n[budget]\nmax_repetitions = 1\n{budget}\n"
        f"[run]\ncommand = '''{command}'''\nrounds = 1\n{f'time_limit = {limit}' if limit else ''}\n{run}\n"
        f"[slurm]\npoll = 1\n{slurm}\n"
    )
    return study


def printed(study, row, name="stdout"):
    return (study.with_suffix(".runs") / f"{int(row['run']):04}" / name).read_text().split()


def accounted(row, field):
    question = ["sacct", "--noheader", "--allocations", f"--jobs={row['meta_job']}"]
    wait_for(lambda: slurm(*question, "--format=State") == ["COMPLETED"])
    return slurm(*question, f"--format={field}")[0]


def time_limit(row):
    return slurm("squeue", "--noheader", "--states=all", f"--jobs={row['meta_job']}", "--format=%l")[0]


def all_jobs():
    return set(slurm("squeue", "--noheader", "--states=all", "--format=%i"))


def preempt():
    slurm("sbatch", "--partition=urgent", "--nodelist=n1", "--exclusive", "--output=/dev/null", "--wrap=true")


def test_the_sort_example_completes_although_run_is_killed(scalescout, project, tmp_path):
    (folder := tmp_path / 'my "runs" #1 $x').mkdir()
    shutil.copy(project / "examples/sort.c", folder)
    study = folder / "sort.toml"
    study.write_text((project / "examples/sort.toml").read_text() + "\n[slurm]\npartition = 'main'\npoll = 1\n")
    before = all_jobs()
    for moment in ("0001/sbatch.out", "0002/started", "log.csv", "0004/order"):
        process = subprocess.Popen([scalescout.path, "run", study], stdout=subprocess.DEVNULL)
        wait_for((folder / "sort.runs" / moment).exists)
        process.kill()
        assert process.wait() == -signal.SIGKILL
    result = scalescout.json("run", study)
    jobs = all_jobs() - before
    assert sorted(row["meta_job"] for row in runs_of(study)) == sorted(jobs)
    assert result["finished"]
    assert result["runs"]["ok"] >= 5
    assert result["spent"] <= result["budget"]
    assert result["fit"]["models"][0]["predictions"][0]["value"] > 0


def test_jobs_that_fail_hang_or_run_through_srun(scalescout, tmp_path):
    study = small_study(tmp_path, "srun sh -c 'case {n} in 2) exit 3;; 3) sleep 60;; esac'", [1, 2, 3], limit=8)
    scalescout("run", study, "--strategy", "full")
    assert {row["n"]: row["status"] for row in runs_of(study)} == {"1": "ok", "2": "failed", "3": "timeout"}


def test_a_study_of_short_runs_predicts_a_job_that_it_could_not_pay_for(scalescout, tmp_path):
    # A run lasts n seconds. Python would hold these lines back if its output were no terminal.
    (tmp_path / "app.py").write_text(
        "import sys, time\nstart = time.monotonic()\n"
        "while (now := time.monotonic() - start) < float(sys.argv[1]):\n    print('at', now)\n    time.sleep(0.1)\n"
    )
    study = tmp_path / "study.toml"
    study.write_text(
        "[parameters]\nn = [2, 20, 200, 2000]\n[target]\nn = 2000\n[budget]\ntotal = 40\n"
        f"[run]\ncommand = 'srun env -u PYTHONUNBUFFERED {sys.executable} -S ./app.py {{n}}'\nrounds = 3\n"
        "[progress]\nextract = 'at {done}'\ntotal = 'n'\n[slurm]\npoll = 1\n"
    )
    result = scalescout.json("run", study)
    assert result["stopped_early"] > 0
    assert result["spent"] <= 40
    (model,) = (model for model in result["fit"]["models"] if model["metric"] == "time")
    assert model["predictions"][0]["value"] == pytest.approx(2000, rel=0.5)
    last = max(runs_of(study), key=lambda row: (float(row["n"]), float(row["progress"] or 0)))
    assert (last["status"], time_limit(last) in ("1:00", "2:00")) == ("ok", True)
    assert sum(row["run"] == last["run"] for row in runs_of(study)) > 10
    wait_for(lambda: not slurm("squeue", "--noheader"))


def test_a_cancelled_job_is_charged(scalescout, tmp_path):
    study = small_study(tmp_path, "sleep 50")
    scalescout("run", study, "--once")
    wait_for((tmp_path / "study.runs/0001/started").exists)
    wait_for(lambda: scalescout.json("run", study, "--cancel")["runs"]["failed"])
    (row,) = runs_of(study)
    assert row["meta_note"] == "interrupted: cancelled"
    assert float(row["cost"]) > 0


@pytest.mark.parametrize(
    ("partition", "on_signal", "note"),
    [
        ("main", "exit 1", "preempted"),
        ("grace", "exit 1", "preempted"),
        ("grace", "exit 0", "preempted"),
        ("main", "exit 0", "its tasks were signalled"),
    ],
)
def test_a_run_that_is_preempted_or_signalled_is_never_ok_and_is_made_again_in_its_round(
    scalescout, tmp_path, partition, on_signal, note
):
    up = tmp_path / "up"
    (tmp_path / "app.sh").write_text(f"[ -e {up} ] && exit 0\ntrap '{on_signal}' TERM\ntouch {up}\nsleep 50 & wait\n")
    study = small_study(tmp_path, "srun sh ./app.sh", slurm=f"partition = '{partition}'\noptions = ['--nodelist=n1']")
    (run,) = scalescout.json("run", study, "--once")["open"]
    wait_for(up.exists)
    if note == "preempted":
        preempt()
    else:
        slurm("scancel", "--signal=TERM", run["job"] + ".0")
    scalescout("run", study)
    first, second = runs_of(study)
    assert (first["status"], first["meta_note"]) == ("failed", f"interrupted: {note}")
    assert float(first["cost"]) > 0
    assert (second["status"], second["round"]) == ("ok", "1")


def test_a_script_from_plan_can_be_submitted_by_hand_and_survives_a_requeue(scalescout, tmp_path):
    study = small_study(tmp_path, "sh -c '[ -e tried ] && exec sleep 1; touch tried; sleep 50'", [1])
    subprocess.run(["sh"], input=scalescout("plan", study, "--format", "sbatch").stdout, text=True, check=True)
    wait_for((tmp_path / "study.runs/0001/work/tried").exists)
    (run,) = scalescout.json("status", study)["open"]
    slurm("scontrol", "requeue", run["job"])
    scalescout("run", study)
    (row,) = runs_of(study)
    assert (row["status"], row["meta_job"]) == ("ok", run["job"])
    assert float(row["cost"]) > float(row["elapsed"]) >= 1


@pytest.mark.parametrize(
    ("settings", "values", "size"),
    [
        ({"slurm": "nodes = 'n'"}, [2, 3, 4], lambda n: (n, n)),
        ({"slurm": "nodes = 1\noptions = ['--ntasks-per-node={n}']"}, [1, 2, 4], lambda n: (1, n)),
        ({"slurm": "nodes = 2\noptions = ['--ntasks-per-node={n}']"}, [1, 3], lambda n: (2, 2 * n)),
        ({"budget": "cores = 'n'", "slurm": "nodes = 'ceil(n / 8)'"}, [3, 12], lambda n: (-(-n // 8), n)),
        (
            {"budget": "cores = '8 * ceil(n / 8)'", "slurm": "nodes = 'ceil(n / 8)'\ntasks = 'n'"},
            [2, 9],
            lambda n: (-(-n // 8), n),
        ),
    ],
)
def test_a_job_has_the_size_that_the_study_names(scalescout, tmp_path, settings, values, size):
    study = small_study(tmp_path, "srun hostname", values, **settings)
    scalescout("run", study, "--strategy", "full")
    assert sorted(int(row["n"]) for row in runs_of(study)) == values
    for row in runs_of(study):
        hosts = printed(study, row)
        assert (len(set(hosts)), len(hosts)) == size(int(row["n"])) == (int(row["meta_nodes"]), int(row["meta_tasks"]))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (
            {"budget": "cores = '8 * ceil(n / 8)'", "slurm": "nodes = 'ceil(n / 8)'\noptions = ['--exclusive']"},
            "Set `tasks`",
        ),
        ({"slurm": "options = ['--clusters=test']"}, "login node"),
    ],
)
def test_a_study_that_could_run_at_the_wrong_size_or_place_submits_nothing(scalescout, tmp_path, settings, message):
    before = all_jobs()
    assert message in scalescout("run", small_study(tmp_path, "srun hostname", [1, 2, 4], **settings), code=2).stderr
    assert all_jobs() <= before


def test_a_job_that_is_given_another_size_fails_without_running(scalescout, tmp_path):
    study = small_study(tmp_path, "touch {study_folder}/ran", slurm="tasks = 2")
    script = scalescout("plan", study, "--format", "sbatch").stdout.split()[-1]
    slurm("sbatch", "--wait", "--ntasks=3", script, check=False)
    scalescout("run", study, code=1)
    (row,) = runs_of(study)
    assert (row["status"], row["meta_tasks"]) == ("failed", "3")
    assert "asked for 2 tasks and was given 3" in row["meta_note"]
    assert not (tmp_path / "ran").exists()


def test_the_warnings_of_sbatch_are_shown_by_run_and_by_status(scalescout, tmp_path):
    (tmp_path / "job.sh").write_text("#!/bin/sh\n#SBATCH -N 2-3\n{execute}\n")
    study = small_study(tmp_path, "true", slurm="tasks = 1\ntemplate = 'job.sh'")
    assert "can't run 1 processes on 2 nodes" in scalescout("run", study).stderr
    assert any("can't run 1 processes" in warning for warning in scalescout.json("status", study)["warnings"])


def test_a_job_is_charged_what_slurm_allocated(scalescout, tmp_path):
    options = "nodes = 'ceil(n / 8)'\noptions = ['--exclusive']"
    study = small_study(tmp_path, "srun sleep 1", [1, 2, 12], budget="cores = 'n'\ntotal = 640", slurm=options)
    scalescout("run", study, "--strategy", "full")
    worst = 0
    for row in runs_of(study):
        cpus = int(accounted(row, "AllocCPUS"))
        assert cpus == int(row["meta_cpus"]) == (16 if row["n"] == "12" else 8)
        assert float(row["cost"]) == pytest.approx(cpus * float(row["elapsed"]), rel=1e-4)
        order = printed(study, row, "order")
        worst += cpus * float(order[order.index("allowance") + 1])
    assert worst == pytest.approx(640)


@pytest.mark.parametrize(
    ("unit", "budget", "options", "count"),
    [("node", "", "", 1), ("gpu", "gpus = '2 * n'", "options = ['--gres=gpu:2']", 2)],
)
def test_a_budget_may_count_nodes_or_gpus(scalescout, tmp_path, unit, budget, options, count):
    budget = f"total = '0.1 {unit}-hours'\n{budget}"
    study = small_study(tmp_path, "sleep 0.3", [1, 2], budget=budget, slurm=f"nodes = 'n'\ntasks = '3 * n'\n{options}")
    result = scalescout.json("run", study, "--strategy", "full")
    node_seconds = sum(int(row["n"]) * float(row["elapsed"]) for row in runs_of(study))
    assert sorted(int(row[f"meta_{unit}s"]) for row in runs_of(study)) == [count, 2 * count]
    assert result[f"budget_{unit}_seconds"] == 360
    assert result[f"spent_{unit}_seconds"] == pytest.approx(count * node_seconds, rel=1e-4)
    assert result["spent"] == pytest.approx(3 * node_seconds, rel=1e-4)
    planned = scalescout.json("plan", study, "--measured", result["log"])
    assert planned[f"spent_{unit}_seconds"] == pytest.approx(result[f"spent_{unit}_seconds"])


@pytest.mark.parametrize(
    ("options", "gpus"),
    [("'--exclusive', '--gpus=1'", 2), ("'--exclusive', '--gres=gpu:1'", 2), ("'--nodes=2', '--gpus=3'", 3)],
)
def test_a_gpu_budget_holds_at_the_gpus_that_slurm_allocated(scalescout, tmp_path, options, gpus):
    budget = "total = '6 GPU-seconds'\ngpus = '1'"
    study = small_study(tmp_path, "sleep 30", budget=budget, slurm=f"tasks = 2\noptions = [{options}]")
    scalescout("run", study, code=1)
    (row,) = runs_of(study)
    assert (row["status"], int(row["meta_gpus"])) == ("timeout", gpus)
    assert float(row["meta_gpu_seconds"]) == pytest.approx(6)


def test_the_study_wins_over_variables_which_still_fill_its_gaps(scalescout, tmp_path, monkeypatch):
    for name, value in {"PARTITION": "urgent", "TIMELIMIT": "100", "MEM_PER_CPU": "10", "GRES": "gpu:1"}.items():
        monkeypatch.setenv(f"SBATCH_{name}", value)
    command = "printenv SLURM_JOB_PARTITION SLURM_MEM_PER_NODE SLURM_GPUS_ON_NODE"
    for name in ("run", "by-hand"):
        study = small_study(tmp_path / name, command, slurm="partition = 'debug'\nmemory = '200M'")
        if name == "by-hand":
            subprocess.run(["sh"], input=scalescout("plan", study, "--format", "sbatch").stdout, text=True, check=True)
        scalescout("run", study)
        (row,) = runs_of(study)
        assert printed(study, row) == ["debug", "200", "1"]
        assert time_limit(row) == "2:00"


def test_cpus_per_task_and_the_studys_variables_reach_srun(scalescout, tmp_path):
    study = small_study(
        tmp_path,
        "srun printenv SLURM_CPUS_PER_TASK SLURM_CPUS_ON_NODE MINE",
        budget="cores = 2",
        run="environment.MINE = 'kept'",
        slurm="cpus_per_task = 2\noptions = ['--export=NONE', '--exclusive']\ntemplate = 'job.sh'",
    )
    (tmp_path / "job.sh").write_text(
        f"#!/bin/sh\nexport PATH=/usr/bin:/bin SLURM_CONF={os.environ['SLURM_CONF']}\n{{execute}}\n"
    )
    scalescout("run", study)
    (row,) = runs_of(study)
    assert printed(study, row) == ["2", "2", "kept"]
    step = slurm("sacct", "--noheader", "--parsable2", f"--jobs={row['meta_job']}.0", "--format=JobID,AllocCPUS")
    assert f"{row['meta_job']}.0|2" in step


def test_a_job_asks_for_no_more_time_than_its_partition_allows(scalescout, tmp_path):
    study = small_study(tmp_path, "true", limit=None, slurm="partition = 'debug'")
    scalescout("run", study)
    (row,) = runs_of(study)
    assert (row["status"], time_limit(row)) == ("ok", "30:00")


def test_a_job_that_can_never_start_is_taken_off_the_queue_with_a_remedy(scalescout, tmp_path):
    study = small_study(tmp_path, "true", [1, 3], slurm="partition = 'debug'\nnodes = 'n'")
    errors = scalescout("run", study, "--strategy", "full").stderr
    assert "can never start (PartitionNodeLimit). Keep the study to the sizes" in errors
    assert {row["n"]: (row["status"], row["cost"] == "0") for row in runs_of(study)} == {
        "1": ("ok", False),
        "3": ("failed", True),
    }
    assert slurm("squeue", "--noheader", "--states=pending") == []


def test_a_study_can_be_run_from_within_a_job(scalescout, tmp_path):
    study = small_study(tmp_path, "srun hostname", slurm="memory = '200M'")
    slurm("srun", "--ntasks=1", "--cpus-per-task=3", "--mem-per-cpu=100M", scalescout.path, "run", study)
    (row,) = runs_of(study)
    assert (row["status"], row["meta_cpus"]) == ("ok", "1")


def test_memory_under_srun_is_that_of_the_tasks_on_all_nodes_or_absent(scalescout, tmp_path):
    # Takes its memory, and holds it for as many seconds as it is told.
    (tmp_path / "app.py").write_text("import sys, time\nheld = b'x' * (200 << 20)\ntime.sleep(int(sys.argv[1]))\n")
    options = "nodes = 2\ntasks = 2\noptions = ['--acctg-freq=task=1']"
    study = small_study(
        tmp_path, f"srun {sys.executable} ./app.py {{n}}", [0, 4], slurm=options, run="before = 'srun true'"
    )
    scalescout("run", study, "--strategy", "full")
    values = {(row["n"], row["metric"]): float(row["value"]) for row in logged(study)}
    assert 200 < values["4", "memory"] < 230
    assert 400 < values["4", "total_memory"] < 480
    assert values["4", "cpu_time"] > 0.05
    assert values.get(("0", "memory"), 200) >= 200


def test_an_mpi_program_runs_across_nodes(scalescout, project, tmp_path):
    shutil.copy(project / "examples/stencil.c", tmp_path)
    study = small_study(
        tmp_path,
        "srun --mpi=pmix --label ./stencil 120 20",
        [1, 2, 4],
        budget="cores = 'n'",
        run="setup = 'env PATH=/usr/bin:/bin mpicc.openmpi -O2 -o stencil stencil.c'\ncheck = 'srun hostname'\n"
        "environment = { OMPI_MCA_btl = 'tcp,self', OMPI_MCA_pml = 'ob1', OMPI_MCA_mpi_yield_when_idle = 1 }",
        slurm="nodes = 'n'\ntasks = 'n'\n[[measure.output]]\npattern = 'solve took (\\S+) s'",
    )
    assert scalescout.json("run", study, "--strategy", "full")["runs"] == {"ok": 3, "failed": 0, "timeout": 0}
    for row in runs_of(study):
        assert len(set(printed(study, row, "steps.out"))) == int(row["meta_nodes"]) == int(row["n"])
        # Ranks that had not found each other would each report, as rank 0 of its own.
        assert printed(study, row).count("solve") == 1
    assert len({printed(study, row)[-2] for row in runs_of(study)}) == 1


def test_the_folders_lock_holds_on_a_host_that_does_not_see_its_flock(scalescout, tmp_path):
    study = small_study(tmp_path, "sh -c 'until [ -e \"$0\" ]; do sleep 0.1; done' {study_folder}/go")
    first = subprocess.Popen([scalescout.path, "run", study], stdout=subprocess.DEVNULL)
    try:
        wait_for((tmp_path / "study.runs/0001/started").exists)
        (tmp_path / "own-lock").touch()
        other_host = f'hostname login2 && mount --bind {tmp_path}/own-lock {tmp_path}/study.runs/lock && exec "$@"'
        words = ["unshare", "--uts", "--mount", "sh", "-c", other_host, "sh", scalescout.path, "run", study]
        second = subprocess.run(words, capture_output=True, text=True, check=False, timeout=60)
    finally:
        (tmp_path / "go").touch()
    assert (second.returncode, first.wait()) == (2, 0)
    assert "being run already, on login." in second.stderr

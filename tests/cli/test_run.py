"""`init`, `run` and `status` on this machine."""

import csv
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from studies import logged, wait_for

# Reports a planted time, and notes each execution.
APP = """echo "$PWD" >> "$TALLY"\necho "solve took $((3 + 2 * $1)) ms"\n"""
PATTERN = "[[measure.output]]\npattern = '(\\w+) took (\\S+) ms'\nregion = '{1}'\nunit = 'ms'\n"


def write_study(folder, app=APP, run="", more=PATTERN, budget="max_runs = 8", values="[1, 2, 4, 8, 16]"):
    (folder / "app.sh").write_text(app)
    study = folder / "study.toml"
    study.write_text(
        f"[parameters]\nn = {values}\n[target]\nn = 100\n[budget]\n{budget}\n"
        f"[run]\ncommand = 'sh ./app.sh {{n}}'\nenvironment.TALLY = '{{study_folder}}/tally'\n{run}\n{more}"
    )
    return study


def executions(study):
    return [int(Path(line).parent.name) for line in study.with_name("tally").read_text().splitlines()]


def alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and ") Z" not in stat.read_text()


def start(scalescout, *words):
    return subprocess.Popen(
        [scalescout.path, *words], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, start_new_session=True
    )


def signal_group(process, number):
    """As a terminal would. The id of a child is its own for as long as nobody has waited for it."""
    assert process.returncode is None
    assert os.getpgid(process.pid) == process.pid > 1
    os.killpg(process.pid, number)


def test_a_study_finds_a_planted_function_and_checks_it_at_the_target(scalescout, tmp_path):
    study = write_study(tmp_path)
    result = scalescout.json("run", study, "--verify", "--strategy", "full")
    (check,) = result["checks"]
    assert (check["region"], check["measured"], check["verdict"]) == ("solve", 203, "ok")
    assert check["value"] == pytest.approx(203, rel=0.1)
    assert [row["n"] for row in logged(study, "target.csv")] == ["100"]
    assert all(float(row["value"]) == 3 + 2 * int(row["n"]) <= 35 for row in logged(study))

    log = study.with_suffix(".runs") / "log.csv"
    assert scalescout.json("fit", log, "--at", "n=100")["models"] == result["fit"]["models"]
    assert scalescout.json("plan", study, "--measured", log)["spent"] == pytest.approx(result["spent"])
    assert scalescout.json("status", study) == result
    before = executions(study)
    assert scalescout.json("run", study, "--verify", "--strategy", "full") == result
    assert executions(study) == before


@pytest.mark.parametrize(
    ("at_target", "verdict"),
    [
        ("set 900", "above the interval"),
        ("set 10", "below the interval"),
        ("exit 3", "failed"),
        ("sleep 30", "timed out"),
    ],
)
def test_the_table_shows_a_check_that_missed(scalescout, tmp_path, at_target, verdict):
    study = write_study(tmp_path, app=f'if [ "$1" = 100 ]; then {at_target}; fi\n{APP}', run="time_limit = 1")
    assert f"MISSED: {verdict}" in scalescout("run", study, "--verify", "--strategy", "full").stdout
    assert [check["verdict"] for check in scalescout.json("status", study)["checks"]] == [verdict]


def test_init_writes_a_study_that_can_run_and_a_dry_run_changes_nothing(scalescout, tmp_path):
    scalescout("init", cwd=tmp_path)
    assert "exists already" in scalescout("init", cwd=tmp_path, code=2).stderr
    assert "sort --parallel=1" in scalescout("run", "study.toml", "--dry-run", cwd=tmp_path).stdout
    assert scalescout.json("status", "study.toml", cwd=tmp_path)["runs"]["ok"] == 0
    assert [path.name for path in tmp_path.iterdir()] == ["study.toml"]
    assert scalescout.json("run", "study.toml", "--rounds", 1, cwd=tmp_path)["runs"]["ok"] >= 2


def test_wall_time_and_peak_memory_are_the_default(scalescout, tmp_path):
    study = write_study(tmp_path, "sleep 0.1; exec dd if=/dev/zero of=/dev/null bs=${1}M count=1", more="", values="40")
    scalescout("run", study, "--rounds", 1)
    values = {row["metric"]: float(row["value"]) for row in logged(study)}
    assert values["time"] >= 0.1
    assert 40 <= values["memory"] <= values["total_memory"] < 60


def test_a_study_killed_at_50_random_moments_has_every_run_exactly_once(scalescout, tmp_path):
    rng = random.Random(1)
    kills = 0
    for number in range(50):
        (folder := tmp_path / str(number)).mkdir()
        study = write_study(folder, run="before = 'true'", budget="max_runs = 20\nmax_repetitions = 4")
        command = ["run", study, "--strategy", "full"]
        log, text, patience = study.with_suffix(".runs") / "log.csv", "", 0.06
        while kills < 50:
            process = start(scalescout, *command)
            time.sleep(rng.uniform(0, patience))
            signal_group(process, signal.SIGKILL)
            errors = process.communicate()[1]
            if process.returncode != -signal.SIGKILL:
                assert process.returncode == 0, errors
                break
            kills += 1
            earlier, text = text, log.read_text() if log.exists() else ""
            assert text.startswith(earlier)
            # On a slow machine the kills would otherwise all come before the work.
            patience *= 1.3 if text == earlier else 0.8
        assert scalescout.json(*command)["runs"] == {"ok": 20, "failed": 0, "timeout": 0}
        assert sorted(executions(study)) == sorted(int(row["run"]) for row in logged(study)) == list(range(1, 21))
        if kills == 50:
            break
    assert kills == 50


def test_a_second_run_is_refused_and_ctrl_c_loses_nothing(scalescout, tmp_path):
    study = write_study(tmp_path, APP + 'until [ -e "$TALLY.go" ]; do sleep 0.02; done', budget="max_runs = 1")
    first = start(scalescout, "run", study)
    try:
        wait_for((tmp_path / "tally").exists)
        assert f"already, by process {first.pid}" in scalescout("run", study, code=2).stderr
        signal_group(first, signal.SIGINT)
        assert "resume" in first.communicate()[1]
        assert [run["state"] for run in scalescout.json("status", study)["open"]] == ["running"]
    finally:
        (tmp_path / "tally.go").touch()
    assert scalescout.json("run", study)["runs"]["ok"] == 1
    assert executions(study) == [1]


def test_cancel_stops_a_run_and_charges_it(scalescout, tmp_path):
    study = write_study(tmp_path, 'echo $$ > "$TALLY.new"; mv "$TALLY.new" "$TALLY"; exec sleep 60')
    assert not scalescout.json("run", study, "--once")["finished"]
    wait_for((tmp_path / "tally").exists)
    assert scalescout.json("run", study, "--cancel")["spent"] > 0
    assert logged(study)[0]["meta_note"] == "interrupted: cancelled"
    assert not alive((tmp_path / "tally").read_text().strip())


def test_the_budget_ends_a_run_with_its_children(scalescout, tmp_path):
    app = '(setsid sleep 60 & echo $! > "$TALLY"); sleep 60'
    study = write_study(tmp_path, app, budget="total = 2\ncores = 4")
    assert "no run has succeeded" in scalescout("run", study, code=1).stderr
    assert [(row["status"], row["value"], row["elapsed"], row["cost"]) for row in logged(study)] == [
        ("timeout", "", "0.5", "2")
    ]
    assert not alive((tmp_path / "tally").read_text().strip())


@pytest.mark.parametrize(
    ("fault", "settings", "note"),
    [
        ("exit 3", {}, "exit code 3"),
        ("kill -KILL $$", {}, "out of memory?"),
        ("exit 0", {}, "no line of the output matches"),
        ("echo 'solve took 1,5 ms'; exit 0", {}, "is no number"),
        ("echo 'residual nan'", {"more": "[measure]\nreject = 'nan'\n" + PATTERN}, "rules out"),
        ("touch wrong", {"run": "check = 'test ! -e wrong'"}, "check: exit code 1"),
    ],
)
def test_a_point_that_keeps_failing_is_charged_never_fitted_and_left_alone(scalescout, tmp_path, fault, settings, note):
    study = write_study(tmp_path, f"if [ $1 = 2 ]; then {fault}; fi\n{APP}", budget="max_runs = 12", **settings)
    scalescout("run", study, "--strategy", "greedy")
    failed = [row for row in logged(study) if row["n"] == "2"]
    assert 1 <= len(failed) <= 3
    assert all(row["status"] == "failed" and not row["value"] and float(row["cost"]) > 0 for row in failed)
    assert note in failed[0]["meta_note"]


def test_a_false_start_shows_the_error_and_is_not_held_against_its_points(scalescout, tmp_path):
    study = write_study(tmp_path, "echo 'libfoo.so is missing' >&2; exit 127")
    assert "| libfoo.so is missing\n" in scalescout("run", study, code=1).stderr
    failed = {row["n"] for row in logged(study)}
    write_study(tmp_path, budget="max_repetitions = 1")
    scalescout("run", study, "--rounds", 1, "--strategy", "ladder")
    assert {row["n"] for row in logged(study) if row["status"] == "ok"} >= failed


def test_a_log_that_is_moved_away_is_rebuilt_with_the_present_patterns(scalescout, tmp_path):
    study = write_study(tmp_path, more=PATTERN.replace("took", "needed"), budget="max_runs = 2")
    scalescout("run", study, code=1)
    write_study(tmp_path, budget="max_runs = 2")
    (study.with_suffix(".runs") / "log.csv").unlink()
    assert scalescout.json("run", study)["runs"] == {"ok": 2, "failed": 0, "timeout": 0}
    assert sorted(executions(study)) == [1, 2]


def test_a_log_that_went_through_a_data_frame_gets_no_run_twice(scalescout, tmp_path):
    study = write_study(tmp_path, budget="max_runs = 1")
    scalescout("run", study)
    log = study.with_suffix(".runs") / "log.csv"
    assert ",ms,1,1," in log.read_text()
    log.write_text(log.read_text().replace(",ms,1,1,", ",ms,1.0,1.0,"))
    assert scalescout.json("run", study)["runs"]["ok"] == 1


def test_values_and_file_names_stay_text_through_every_template(scalescout, tmp_path):
    (folder := tmp_path / "my $(runs); 'x' [1]*").mkdir()
    text = "a b; $(echo c) `d` * {n}"
    (folder / "input.in").write_bytes(b"\xef\xbb\xbf{tag:raw}\r\n{twice} {{n}}\r\n")
    study = write_study(
        folder,
        '{ echo "$TAG"; cat; } >> seen; printf "region,value\\n=sum,$1\\n" > "out $TAG.csv"',
        "setup = 'mkdir made'\nwarmup = 1\nenvironment.TAG = '{tag}'\nfiles.input = 'input.in'\nstdin = 'input'\n"
        "before = 'touch {tag}'",
        f"[linked.n]\ntag = ['{text}']\n[derived]\ntwice = '2 * n'\n[measure]\nfile = 'out {{tag}}.csv'",
        values="[4]",
    )
    scalescout("run", study, "--rounds", 1)
    scalescout("run", study, "--rounds", 2)
    work = study.with_suffix(".runs") / "0001/work"
    assert (work / "seen").read_text() == 2 * f"{text}\n{text}\n8 {{n}}\n"
    assert (work / text).exists()
    assert (folder / "made").is_dir()
    assert (logged(study)[0]["region"], logged(study)[0]["value"]) == ("'=sum", "4")


def test_the_file_that_a_warm_up_left_is_passed_over(scalescout, tmp_path):
    app = 'row() { printf "time,iterations\\n$1,30\\n"; }\n'
    app += "if [ -e b.csv ]; then sleep 0.02; row 7 > a.csv; else row 9 > b.csv; fi"
    study = write_study(tmp_path, app, "warmup = 1", "[measure]\nfile = '*.csv'", "max_runs = 1")
    scalescout("run", study)
    assert {row["metric"]: row["value"] for row in logged(study)} == {"time": "7", "iterations": "30"}


def test_a_cube_profile_is_a_measurement(scalescout, shared_data, tmp_path):
    profile = shared_data / "cube/blast.p64.r1/profile.cubex"
    study = write_study(
        tmp_path,
        f"mkdir scorep-$$; cp '{profile}' scorep-$$/",
        more="[measure]\nfile = 'scorep-*/profile.cubex'\nmetrics = ['visits']",
        budget="max_runs = 1",
    )
    scalescout("run", study)
    with profile.with_name("excl.csv").open() as file:
        visits = sum(float(row["visits"]) for row in csv.DictReader(file, skipinitialspace=True))
    assert sum(float(row["value"]) for row in logged(study)) == pytest.approx(visits / 64)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"run": "before = 'gen {m}'"}, "{m} is unknown"),
        ({"run": "before = 'gen > input'"}, "shell syntax"),
        ({"run": "before = 'A=1 gen'"}, "[run.environment]"),
        ({"run": "timelimit = 5"}, "time_limit"),
        ({"run": "files.'../x' = 'app.sh'"}, "within the run's folder"),
        ({"run": "files.x = 'absent'"}, "cannot read the template"),
        ({"more": "[[measure.output]]\npattern = '(a'"}, "no regular expression"),
        ({"more": "[[measure.output]]\npattern = 'a'"}, "no group"),
        ({"more": "[[measure.output]]\npattern = '(a)'\nregion = '{name}'"}, "{name} is unknown"),
        ({"more": 2 * PATTERN.replace("{1}", "solve")}, "twice"),
        ({"more": "[measure]\nprocess = ['memory', 'total_memory']"}, "Set `metric`"),
        ({"more": PATTERN.replace("'ms'", "'ticks'")}, "no unit of time"),
        ({"more": "[run.pbs]\nqueue = 'a'"}, "local, slurm"),
        ({"more": "[slurm]\nnodes = 'n / 3'"}, "whole number"),
        ({"more": "[slurm]\ntemplate = 'app.sh'"}, "{execute}"),
    ],
)
def test_a_mistake_in_the_study_is_named_before_anything_runs(scalescout, tmp_path, settings, message):
    study = write_study(tmp_path, **settings)
    errors = scalescout("run", study, code=2).stderr
    assert message in errors
    assert "study.toml:1" in errors
    assert not study.with_suffix(".runs").exists()


def small_study(folder, command, more="", values="[1, 2, 4]", name="n", budget="max_repetitions = 1"):
    study = folder / "study.toml"
    study.write_text(
        f"[parameters]\n{name} = {values}\n[target]\n{name} = 100\n[budget]\n{budget}\n"
        f"[run]\nrounds = 1\ncommand = '''{command}'''\n{more}"
    )
    return study


def printed(study, run=1):
    return (study.with_suffix(".runs") / f"{run:04}/stdout").read_text()


def test_total_memory_sums_the_processes_and_cpu_time_leaves_out_their_sleep(scalescout, tmp_path):
    (tmp_path / "app.py").write_text(
        "import os, sys, time\n"
        "for _ in range(int(sys.argv[1])):\n"
        "    if os.fork() == 0:\n"
        "        held = b'x' * (40 << 20)\n"
        "        while time.process_time() < 0.2: pass\n"
        "        time.sleep(2.5)\n"
        "        os._exit(0)\n"
        "for _ in range(int(sys.argv[1])): os.wait()\n"
    )
    study = small_study(tmp_path, f"{sys.executable} -S ./app.py {{n}}", values="[4]")
    scalescout("run", study)
    values = {row["metric"]: float(row["value"]) for row in logged(study)}
    assert 40 < values["memory"] < 60
    assert 160 < values["total_memory"] < 190
    assert 0.8 <= values["cpu_time"] < 1.5


def test_what_a_launcher_of_remote_processes_uses_is_no_metric(scalescout, tmp_path):
    (tmp_path / "srun").symlink_to(shutil.which("sleep"))
    study = small_study(tmp_path, "./srun 0.1", values="[1]")
    scalescout("run", study)
    assert [row["metric"] for row in logged(study)] == ["time"]


def test_a_run_gets_the_users_cpus_and_its_own_folder_as_pwd(scalescout, tmp_path):
    gnu_openmp = next(Path("/usr/lib").glob("*/libgomp.so.1"), None)
    if not gnu_openmp or len(os.sched_getaffinity(0)) < 2:
        pytest.skip("needs GNU's OpenMP runtime and two CPUs")
    pinning = os.environ | {"LD_PRELOAD": str(gnu_openmp), "OMP_PROC_BIND": "true"}
    script = "import os; print(sorted(os.sched_getaffinity(0)), os.environ['PWD'])"
    assert subprocess.check_output([sys.executable, "-c", script], env=pinning, text=True).split("]")[0].count(",") == 0
    (tmp_path / "app.py").write_text(script)
    study = small_study(tmp_path, f"{sys.executable} ./app.py", "environment.LD_PRELOAD = ''", "[1]")
    scalescout("run", study, env=pinning)
    assert printed(study) == f"{sorted(os.sched_getaffinity(0))} {tmp_path}/study.runs/0001/work\n"


@pytest.mark.parametrize(
    ("line", "pattern", "value"),
    [
        ("2.0000e-01", "([0-9.]+)", None),
        ("12.5 s", r"(\d+) s", None),
        ("1.5D+03 s", r"(\d+) s", None),
        ("125 s", r".*(\d+) s", None),
        ("2.0000e-01", r"(\S+)$", "0.2"),
        ("took 12.", r"(\d+)", "12"),
        ("step-12eV", r"(\d+)", "12"),
    ],
)
def test_a_pattern_never_cuts_a_number(scalescout, tmp_path, line, pattern, value):
    study = small_study(tmp_path, f"echo '{line}'", f"[[measure.output]]\npattern = '{pattern}'", "[1]")
    scalescout("run", study, code=0 if value else 1)
    (row,) = logged(study)
    assert row["value"] == value if value else "out of a longer number" in row["meta_note"]


@pytest.mark.parametrize(("where", "more"), [("{study_folder}", ""), ("{run_folder}", "warmup = 1")])
def test_the_output_of_an_earlier_run_or_a_warm_up_is_not_this_runs(scalescout, tmp_path, where, more):
    (tmp_path / "app.sh").write_text('[ $1 = 4 ] && [ -e "$2/out" ] || echo "took $1" > "$2/out"')
    (tmp_path / "out").write_text("took 99")
    more += f"\n[[measure.output]]\npattern = 'took (\\S+)'\nfrom = '{where}/out'"
    study = small_study(tmp_path, f"sh ./app.sh {{n}} {where}", more)
    scalescout("run", study, "--strategy", "full")
    assert {row["n"]: row["value"] for row in logged(study)} == {"1": "1", "2": "2", "4": ""}


@pytest.mark.parametrize(("file", "old", "new"), [("in.tpl", "1", "100"), ("study.toml", "took", "was")])
def test_runs_from_before_an_edit_are_refused_by_run_and_named_by_status(scalescout, tmp_path, file, old, new):
    (tmp_path / "in.tpl").write_text("took 1{n} was 7")
    study = small_study(tmp_path, "cat in", "files.in = 'in.tpl'\n[[measure.output]]\npattern = 'took (\\S+)'")
    assert "changed" not in scalescout("run", study).stderr
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    assert "--restart" in scalescout("run", study, code=2).stderr
    for command in (["run", "--keep-runs"], ["status"]):
        done = scalescout(*command, study, "--format", "json")
        assert done.stderr.count("another version") == 1
        assert any("another version" in warning for warning in json.loads(done.stdout)["warnings"])


def test_a_full_disk_is_named_and_charged_and_the_study_goes_on_once_there_is_room(scalescout, tmp_path):
    in_own_mounts = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if subprocess.run([*in_own_mounts, f"mount -t tmpfs none {tmp_path}"], check=False).returncode:
        pytest.skip("needs a mount namespace")
    command = "sh -c 'echo t 1.5; yes | head -c 2000000; echo t 99; true'"
    study = small_study(tmp_path, command, "[[measure.output]]\npattern = 't (\\S+)'", "[1]")
    script = """mkdir small; mount -t tmpfs -o size=1M none small; "$0" run study.toml --folder small/runs
        echo "exit $?"; mount -o remount,size=9M small; "$0" run study.toml --folder small/runs
        cp -r small/runs study.runs"""
    done = subprocess.run(
        [*in_own_mounts, script, scalescout.path], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.startswith("exit 1")
    assert "Make room" in done.stderr
    full, good = logged(study)
    assert ("disk was full" in full["meta_note"], full["value"], float(full["cost"]) > 0) == (True, "", True)
    assert good["value"] == "99"


def test_the_hint_for_a_pipe_lets_no_crash_before_it_pass(scalescout, tmp_path):
    hint = scalescout("run", small_study(tmp_path, "app {n} | tail"), code=2).stderr.split("start a shell: ")[1].strip()
    study = small_study(tmp_path, hint.replace("app", "false"))
    scalescout("run", study, code=1)
    assert {row["status"] for row in logged(study)} == {"failed"}


@pytest.mark.parametrize(
    ("command", "more"), [("bash -ceuo pipefail 'echo {m}'", ""), ("sh job.bash", "files.'job.bash' = 'job.tpl'")]
)
def test_a_value_is_never_executed(scalescout, tmp_path, command, more):
    (tmp_path / "job.tpl").write_text("echo {m}")
    study = small_study(tmp_path, command, f"{more}\n[linked.n]\nm = ['a', 'b', 'a; touch MARK']")
    assert "could be taken for syntax" in scalescout("run", study, code=2).stderr
    assert not study.with_suffix(".runs").exists()


@pytest.mark.parametrize(
    "name",
    [
        "unit",
        "value",
        "region",
        "metric",
        "run",
        "round",
        "cost",
        "status",
        "elapsed",
        "meta_x",
        "time",
        "host",
        "a-b",
        "min",
        "constraints",
    ],
)
def test_any_word_may_name_a_parameter(scalescout, tmp_path, name):
    study = small_study(
        tmp_path, f"echo took {{{name}}}", "[[measure.output]]\npattern = 'took (\\S+)'", "[1, 2, 4, 8, 16]", name
    )
    result = scalescout.json("run", study, "--strategy", "full")
    (prediction,) = result["fit"]["models"][0]["predictions"]
    assert (prediction["at"], prediction["value"]) == ({name: 100}, pytest.approx(100, rel=0.2))
    assert scalescout.json("fit", result["log"])["parameters"] == [name]
    assert scalescout.json("plan", study, "--measured", result["log"])["spent"] == pytest.approx(result["spent"])


def test_a_run_that_was_killed_uses_up_no_round(scalescout, tmp_path):
    (tmp_path / "app.sh").write_text(
        '[ $1 = 2 ] && [ ! -e "$2/killed" ] && touch "$2/killed" && kill -KILL $PPID; true'
    )
    study = small_study(tmp_path, "sh ./app.sh {n} {study_folder}", "[measure]\nprocess = ['time']")
    result = scalescout.json("run", study, "--strategy", "full")
    assert (result["rounds"], result["runs"]) == (1, {"ok": 3, "failed": 1, "timeout": 0})


def test_a_claim_from_another_host_holds_the_folder_until_it_is_stale(scalescout, tmp_path):
    study = small_study(tmp_path, "true", values="[1]")
    (claim := tmp_path / "study.runs/lock.login2").parent.mkdir()
    claim.touch()
    assert "already, on login2" in scalescout("run", study, code=2).stderr
    os.utime(claim, (time.time() - 70,) * 2)
    assert scalescout.json("run", study)["runs"]["ok"] == 1
    assert list(claim.parent.glob("lock.*")) == []


def test_a_run_on_another_host_counts_as_alive_while_it_notes_its_progress(scalescout, tmp_path):
    study = small_study(tmp_path, "true", values="[1]")
    scalescout("run", study)
    for name in ("log.csv", "0001/outcome"):
        (tmp_path / "study.runs" / name).unlink()
    (attempt := tmp_path / "study.runs/0001/attempt").write_text("version 1\nhost login2\nseconds 3\n")
    assert [run["state"] for run in scalescout.json("status", study)["open"]] == ["running"]
    os.utime(attempt, (time.time() - 70,) * 2)
    assert [run["state"] for run in scalescout.json("status", study)["open"]] == ["ended"]


@pytest.mark.parametrize("program", ["./validate", "no-such-checker"])
def test_a_check_that_cannot_start_is_refused_before_the_run_that_it_would_fail(scalescout, tmp_path, program):
    study = small_study(tmp_path, "touch {study_folder}/ran", f"check = '{program}'")
    assert "cannot be started" in scalescout("run", study, code=2).stderr
    assert not (tmp_path / "ran").exists()


def test_a_log_from_before_its_parameters_name_needed_a_prefix_goes_on(scalescout, tmp_path):
    study = small_study(tmp_path, "true", name="error", budget="max_repetitions = 1")
    first = scalescout.json("run", study)["runs"]["ok"]
    log = tmp_path / "study.runs/log.csv"
    assert log.read_text().startswith("parameter_error,")
    log.write_text(log.read_text().removeprefix("parameter_"))
    small_study(tmp_path, "true", name="error", budget="max_repetitions = 2")
    assert scalescout.json("run", study, "--rounds", 2)["runs"]["ok"] > first

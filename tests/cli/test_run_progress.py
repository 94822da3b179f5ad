"""`run` follows a program's progress, and stops it early."""

import csv
import os
import sys
from pathlib import Path

import pytest
from program import Program
from studies import logged, schedule, wait_for

LINES = "[progress]\nextract = 'step {done} of {total}'\n"
# Prints so many of its ten steps at once, and then hangs unless those were all.
STEPS = 'for i in $(seq $1); do echo "step $i of 10"; done; [ $1 = 10 ] || sleep 600'


def write_study(folder: Path, script: str, tables: str = LINES, run: str = "", top: str = "") -> Path:
    (folder / "app.sh").write_text(script)
    study = folder / "study.toml"
    study.write_text(
        f"{top}\n[parameters]\nn = [0, 3, 10]\n[target]\nn = 20\n[budget]\nmax_repetitions = 1\n"
        f"[run]\ncommand = 'sh ./app.sh {{n}}'\nrounds = 1\n{run}\n{tables}"
    )
    return study


def marks(study: Path, run: int = 1) -> dict[float, float]:
    rows = [row for row in logged(study) if row["run"] == str(run) and row.get("progress")]
    return {float(row["progress"]): float(row["value"]) for row in rows}


def outcomes(study: Path) -> dict[int, tuple[str, str]]:
    return {int(row["run"]): (row["status"], row["meta_note"]) for row in logged(study)}


def test_a_stopped_run_has_only_marks_and_a_whole_one_has_its_values_too(scalescout: Program, tmp_path: Path) -> None:
    script = "trap 'echo step 9 of 10; exit' TERM\n" + STEPS.replace("; done", "; sleep 0.05; done") + " & wait"
    study = write_study(tmp_path, script, run="check = 'test {n} = 10'\nafter = 'touch cleaned'\nwarmup = 1")
    schedule(study, [(3, 1.5), (10, 60), (0, 0.3)])
    done = scalescout("run", study)
    assert outcomes(study) == {
        1: ("ok", "stopped early"),
        2: ("ok", ""),
        3: ("timeout", "stopped before its first mark"),
    }
    assert max(marks(study, 1)) == 0.3
    stopped = [row for row in logged(study) if row["run"] == "1"]
    assert all(row["progress"] and row["metric"] == "time" for row in stopped)
    assert float(stopped[0]["elapsed"]) == 1.5
    assert float(stopped[0]["cost"]) >= 3, "the warm-up is stopped too, and charged"
    assert (tmp_path / "study.runs/0001/work/cleaned").exists()
    assert 0.5 < max(marks(study, 2)) < 1
    assert {row["metric"] for row in logged(study) if row["run"] == "2" and not row["progress"]} >= {"time", "memory"}
    assert "stopped after 1.5 s, at 30%  (to try it)" in done.stderr
    assert "2 ok (1 stopped early), 1 timed out" in done.stdout

    before = (tmp_path / "study.runs/log.csv").read_text()
    (tmp_path / "study.runs/log.csv").unlink()
    assert scalescout.json("run", study)["stopped_early"] == 1
    assert (tmp_path / "study.runs/log.csv").read_text() == before


def test_stopping_ends_every_process_even_one_that_ignores_the_request(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "trap '' TERM; setsid sleep 600 & echo $! > ../child\n" + STEPS)
    schedule(study, [(3, 1)])
    scalescout("run", study)
    child = Path("/proc") / (tmp_path / "study.runs/0001/child").read_text().strip()
    wait_for(lambda: not child.exists() or "zombie" in (child / "status").read_text())


@pytest.mark.parametrize(
    "code",
    [
        # Neither C nor Python would send these to a pipe or a file before it ends.
        "import ctypes; ctypes.CDLL(None).puts(b'step 3 of 10')",
        "print('step 3 of 10')",
        "sys.stderr.write('\\rstep 1 of 10\\rstep \\033[1m3\\033[0m of 10'); sys.stderr.flush()",
    ],
)
def test_a_line_is_seen_when_it_is_printed(scalescout: Program, tmp_path: Path, code: str) -> None:
    (tmp_path / "app.py").write_text(f"import sys, time\n{code}\ntime.sleep(600)")
    study = write_study(tmp_path, f"unset PYTHONUNBUFFERED; exec {sys.executable} -S {tmp_path}/app.py")
    schedule(study, [(3, 2)])
    scalescout("run", study)
    assert marks(study)[0.3] < 2


@pytest.mark.parametrize("write", [">>", ">"])
@pytest.mark.parametrize("left_over", [None, "step 1 of 10\nstep 8 of 10\n", "step 9"])
def test_a_file_is_followed_from_this_runs_first_line(
    scalescout: Program, tmp_path: Path, write: str, left_over: str | None
) -> None:
    if left_over:
        (tmp_path / "out.3").write_text(left_over + "\n")
    script = (
        f"echo step 7 of 10; sleep 0.2; (echo step 1 of 10; sleep 0.2; echo step 2 of 10) {write} out.$1; sleep 600"
    )
    tables = "[progress]\nextract = 'step {done}'\ntotal = '7 + n'\nfrom = 'out.{n}'"
    study = write_study(tmp_path, script, tables, run="directory = '.'")
    schedule(study, [(3, 1.5)])
    scalescout("run", study)
    assert max(marks(study)) == 0.2
    assert min(marks(study).values()) >= 0.2


def test_a_run_that_the_time_limit_cuts_off_keeps_its_marks(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, STEPS, LINES + "[measure]\nexpect = 'step 10'", run="time_limit = 1")
    schedule(study, [(0, None), (3, None)])
    scalescout("run", study)
    assert [status for status, _ in outcomes(study).values()] == ["timeout", "ok"]
    assert max(marks(study, 2)) == 0.3


def test_a_stopped_run_fails_on_output_that_is_rejected(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "echo diverged\n" + STEPS, LINES + "[measure]\nreject = 'diverged'")
    schedule(study, [(3, 1)])
    scalescout("run", study, code=1)
    assert [row["status"] for row in logged(study)] == ["failed"]


def test_a_template_that_never_matches_is_reported_after_one_run(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, STEPS, "[progress]\nextract = 'step {done}/{total}'")
    schedule(study, [(10, 60), (3, 1)])
    said = scalescout("run", study, code=2).stderr
    assert "no line matches 'step {done}/{total}'" in said
    assert 'closest: "step 1 of 10"' in said
    assert list(outcomes(study)) == [1]

    write_study(tmp_path, STEPS)
    scalescout("run", study)
    assert outcomes(study) == {1: ("ok", ""), 2: ("ok", "stopped early")}
    assert not marks(study, 1)
    assert {row["meta_host"] for row in logged(study)} == {os.uname().nodename}


def test_a_run_that_is_stopped_while_it_starts_up_is_no_fault(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, STEPS)
    schedule(study, [(0, 0.2)])
    assert "may still have been starting up" in scalescout("run", study).stderr


def test_two_rounds_without_a_mark_stop_the_study(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "sleep 600", run="time_limit = 0.3")
    schedule(study, [(3, 0.2)])
    assert "two rounds gave no mark" in scalescout("run", study, "--rounds", 5, code=2).stderr
    assert len(outcomes(study)) == 2


def test_after_marks_that_restart_no_run_is_stopped(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "for i in 1 5 9 1 5 9; do echo step $i of 10; done")
    schedule(study, [(0, 60), (3, 60)])
    assert 'goes back from 90% to 10% at "step 1 of 10"' in scalescout("run", study, code=2).stderr
    assert "no run is stopped early" in scalescout("run", study, "--rounds", 3).stderr
    assert len(outcomes(study)) > 1
    assert not any("stop_after" in order.read_text() for order in tmp_path.glob("study.runs/000[2-9]/order"))
    assert "progress" not in logged(study)[0]


def test_a_total_that_is_too_large_is_noticed_and_its_marks_are_not_mixed(scalescout: Program, tmp_path: Path) -> None:
    script = STEPS.replace("; done", "; sleep 0.02; done")
    study = write_study(tmp_path, script, "[progress]\nextract = 'step {done}'\ntotal = 100")
    schedule(study, [(10, 60)])
    assert "run 1 ended at 10% of its progress" in scalescout("run", study).stderr
    write_study(tmp_path, script)
    assert "--restart" in scalescout("run", study, code=2).stderr


def test_millions_of_lines_leave_few_marks_and_little_output(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "seq -f 'step %.0f of 1000000' 1000000; echo the end")
    schedule(study, [(10, None)])
    scalescout("run", study)
    assert 10 < len(marks(study)) <= 300
    output = (tmp_path / "study.runs/0001/stdout").read_text()
    assert len(output) < 7e6
    assert output.startswith("step 1 of 1000000\nstep 2 ")
    assert output.endswith("step 1000000 of 1000000\nthe end\n")


@pytest.mark.parametrize("metric", ["memory", "cpu_time"])
def test_runs_for_another_metric_are_whole(scalescout: Program, tmp_path: Path, metric: str) -> None:
    study = write_study(tmp_path, "echo step 1 of 10", top=f"metric = '{metric}'")
    assert "no run is stopped early" in scalescout("run", study).stderr
    assert "progress" not in logged(study)[0]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ("[progress]\ntotal = 10", "has no template"),
        ("[progress]\nextract = 'step {done}'", "total = 1000"),
        ("[progress]\nextract = 'step {i} of {total}'", "has the field {i}"),
        ("[progress]\nextract = 'step {done}'\ntotal = 'n'", "must be above 0"),
        (LINES + "from = '{m}.log'", "{m} is unknown"),
        (LINES + "[[measure.output]]\nextract = 'took {time}'", 'Add process = ["time"]'),
    ],
)
def test_a_faulty_table_is_refused_before_any_run(
    scalescout: Program, tmp_path: Path, tables: str, message: str
) -> None:
    said = scalescout("run", write_study(tmp_path, STEPS, tables), code=2).stderr
    assert "study.toml:" in said
    assert message in said
    assert not (tmp_path / "study.runs").exists()


def test_one_line_predicts_a_run_that_its_budget_could_not_pay_for(scalescout: Program, tmp_path: Path) -> None:
    # Its progress is its own clock, so the whole run lasts n seconds on a busy machine too.
    (tmp_path / "app.py").write_text(
        "import sys, time\nn, start = float(sys.argv[1]), time.monotonic()\n"
        "with open('out', 'w', buffering=1) as out:\n"
        "    while (now := time.monotonic() - start) < n:\n"
        "        print('at', now, file=out)\n        time.sleep(0.02)\n"
    )
    line = ["--vary", "n=1,10,100,1000", "--target", "n=1000", "--budget", "8 s", "--folder", "runs"]
    line += ["--progress", "at {done}", "--progress-total", "n", "--progress-from", "out", "--format", "json"]
    done = scalescout("run", *line, "--", sys.executable, "-S", "app.py", "{n}", cwd=tmp_path)
    result = scalescout.json("status", tmp_path / "runs")
    assert result["stopped_early"] > 0, done.stderr
    assert result["spent"] <= 8
    (model,) = (model for model in result["fit"]["models"] if model["metric"] == "time")
    assert model["predictions"][0]["value"] == pytest.approx(1000, rel=0.5)
    reached = max(float(row["n"]) for row in csv.DictReader((tmp_path / "runs/log.csv").read_text().splitlines()))
    assert result["ladder_cost"] == pytest.approx(1.11 * reached, rel=0.5)


def test_plan_gives_the_same_stops_in_every_format(scalescout: Program, tmp_path: Path) -> None:
    study = tmp_path / "study.toml"
    study.write_text(f"[parameters]\nn = [1, 2, 4, 8, 16, 32]\n[target]\nn = 64\n[budget]\ntotal = 200\n{LINES}")
    (tmp_path / "log.csv").write_text("n,value\n1,10\n2,20\n4,40\n")
    words = ["plan", study, "--measured", tmp_path / "log.csv", "--rounds-left", 1]
    stops = [run.get("stop_after") for run in scalescout.json(*words)["runs"]]
    assert 0 < sum(stop or 0 for stop in stops) <= 130.001
    rows = csv.DictReader(scalescout(*words, "--format", "csv").stdout.splitlines())
    assert [float(row["stop_after"] or 0) for row in rows] == pytest.approx([stop or 0 for stop in stops])
    assert "stop after" in scalescout(*words).stdout
    study.write_text("metric = 'memory'\n" + study.read_text())
    (tmp_path / "log.csv").write_text("n,metric,value,elapsed\n1,memory,10,10\n2,memory,20,20\n4,memory,40,40\n")
    assert not any("stop_after" in run for run in scalescout.json(*words)["runs"])

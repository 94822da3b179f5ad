"""A study knows what it measured, measures all of it, and keeps no secret."""

import csv
import json
import os
import stat
from pathlib import Path

import pytest
from program import Program
from studies import logged

TOOK = "[[measure.output]]\npattern = 'took (\\S+)'\n"


def write_study(folder: Path, command: str, more: str = TOOK, values: str = "[1, 2, 4]") -> Path:
    study = folder / "study.toml"
    study.write_text(
        f"[parameters]\nn = {values}\n[target]\nn = 100\n[budget]\nmax_repetitions = 1\n"
        f"[run]\nrounds = 1\ncommand = '''{command}'''\n{more}"
    )
    return study


def write_program(path: Path, body: str) -> None:
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def values_of(study: Path) -> dict[str, str]:
    return {row["n"]: row["value"] for row in logged(study)}


@pytest.mark.parametrize("changed", ["app", "factor.txt", "bin/launch", "SCALE"])
def test_a_study_of_a_changed_program_is_refused_until_the_user_chooses(
    scalescout: Program, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, changed: str
) -> None:
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    write_program(tmp_path / "bin/launch", 'exec "$@"')
    write_program(tmp_path / "app", 'echo took $(($1 * $(cat "${2#*=}") * ${SCALE:-1}))')
    (tmp_path / "factor.txt").write_text("1")
    study = write_study(tmp_path, "launch ./app {n} --factor={study_folder}/factor.txt")
    words = "run", study, "--strategy", "full"
    first = scalescout.json(*words)
    (tmp_path / "app").touch()
    again = scalescout(*words, "--format", "json")
    assert json.loads(again.stdout) == first
    assert "3 old runs" in again.stderr

    match changed:
        case "app":
            write_program(tmp_path / changed, "echo took $(($1 * 3))")
        case "bin/launch":
            write_program(tmp_path / changed, 'SCALE=3 exec "$@"')
        case "factor.txt":
            (tmp_path / changed).write_text("3")
        case _:
            monkeypatch.setenv(changed, "3")
    refused = scalescout(*words, code=2)
    assert (f"{changed} has changed since run" in refused.stderr, refused.stdout) == (True, "")
    assert "another version" in scalescout(*words, "--keep-runs").stderr
    assert ("another version" in scalescout("status", study).stderr) == (changed != "SCALE")
    old_log = (tmp_path / "study.runs/log.csv").read_text()
    scalescout(*words, "--restart")
    assert values_of(study) == {"1": "3", "2": "6", "4": "12"}
    assert (tmp_path / "study.runs/earlier-1/log.csv").read_text() == old_log


def test_a_line_that_is_typed_again_measures_the_program_as_it_is_now(scalescout: Program, tmp_path: Path) -> None:
    def run(**variables: str) -> list[str]:
        words = "run", "--vary", "n=1,2,3", "--rounds", 1, "--strategy", "ladder", "--", "./app", "{n}"
        scalescout(*words, cwd=tmp_path, env=os.environ | variables)
        return sorted({path.read_text().strip() for path in tmp_path.glob("app-*.runs/0*/stdout")})

    write_program(tmp_path / "app", 'echo "old $WORKERS"')
    assert run(WORKERS="1") == run(WORKERS="1", UNRELATED="1") == ["old 1"]
    assert run(WORKERS="8") == ["old 8"]
    write_program(tmp_path / "app", "echo new")
    assert run(WORKERS="8") == ["new"]
    assert len(list(tmp_path.glob("app-*.runs/earlier-*/log.csv"))) == 2


def test_a_program_that_is_rebuilt_during_a_study_stops_it(scalescout: Program, tmp_path: Path) -> None:
    write_program(tmp_path / "app", 'echo took 1; [ -e seen ] && echo "# new" >> app; touch seen')
    study = write_study(tmp_path, "./app {n}", "directory = '.'\n" + TOOK)
    assert "app has changed" in scalescout("run", study, "--strategy", "full", code=2).stderr
    assert len(logged(study)) == 2


@pytest.mark.parametrize("before", ["", "before = \"sh -c 'echo {n} > made.txt'\"\n"])
def test_the_files_that_runs_write_are_no_inputs(scalescout: Program, tmp_path: Path, before: str) -> None:
    write_program(tmp_path / "app", 'echo took $1 | tee "$2"')
    study = write_study(tmp_path, "./app {n} out.txt made.txt", f"directory = '.'\n{before}{TOOK}")
    assert scalescout.json("run", study, "--strategy", "full")["runs"]["ok"] == 3
    (tmp_path / "out.txt").write_text("edited")
    assert scalescout.json("run", study, "--strategy", "full")["runs"]["ok"] == 3


def test_a_template_lands_where_the_command_runs_but_never_on_a_users_file(scalescout: Program, tmp_path: Path) -> None:
    (tmp_path / "deck.in").write_text("took {n}")
    (tmp_path / "deck").write_text("took 77")
    more = f"directory = '.'\nfiles.deck = 'deck.in'\n{TOOK}"
    study = write_study(tmp_path, "cat deck", more)
    assert "deck exists already" in scalescout("run", study, code=2).stderr
    assert (tmp_path / "deck").read_text() == "took 77"

    write_study(tmp_path, "cat {run_folder}/deck", more)
    scalescout("run", study, "--strategy", "full", "--restart")
    assert values_of(study) == {"1": "1", "2": "2", "4": "4"}

    (tmp_path / "deck").unlink()
    write_study(tmp_path, "cat deck", more)
    scalescout("run", study, "--strategy", "full", "--restart")
    assert values_of(study) == {"1": "1", "2": "2", "4": "4"}
    assert not (tmp_path / "deck").is_symlink()


def test_work_in_the_background_counts(scalescout: Program, tmp_path: Path) -> None:
    write_program(tmp_path / "app", "(sleep 0.3; dd if=/dev/zero of=/dev/null bs=50M count=1; touch done) &")
    study = write_study(tmp_path, "./app", "", "[1]")
    scalescout("run", study)
    values = {row["metric"]: float(row["value"]) for row in logged(study)}
    assert values["time"] >= 0.3
    assert values["memory"] >= 50
    assert (tmp_path / "study.runs/0001/work/done").exists()


@pytest.mark.parametrize(("limit", "status", "note"), [(0.5, "timeout", "time limit"), (60, "failed", "outlived")])
def test_work_in_the_background_that_does_not_end_gives_no_value(
    scalescout: Program, tmp_path: Path, limit: float, status: str, note: str
) -> None:
    study = write_study(tmp_path, "sh -c 'sleep 100 &'", f"time_limit = {limit}", "[1]")
    scalescout("run", study, code=1)
    (row,) = logged(study)
    assert (row["status"], note in row["meta_note"]) == (status, True)


def test_a_daemon_is_ended_with_a_warning(scalescout: Program, tmp_path: Path) -> None:
    study = write_study(tmp_path, "sh -c 'setsid sleep 100 &'", "", "[1]")
    result = scalescout.json("run", study)
    assert result["runs"]["ok"] == 1
    assert any("detached processes" in warning for warning in result["warnings"])


def test_a_value_from_the_environment_reaches_the_run_and_stays_in_no_file(scalescout: Program, tmp_path: Path) -> None:
    secret = "k3y-0f-th3-us3r"
    (tmp_path / "login.in").write_text("{env.KEY}")
    write_program(tmp_path / "app", '[ "$1 $PASSWORD $(cat login)" = "-k$KEY $KEY $KEY" ] && echo took 1')
    more = "setup = 'true {env.KEY}'\nenvironment.PASSWORD = '{env.KEY}'\nfiles.login = 'login.in'\n" + TOOK
    study = write_study(tmp_path, "{env.TOOLS}/app -k{env.KEY}", more)
    environment = os.environ | {"KEY": secret, "TOOLS": str(tmp_path)}
    for words in (["--dry-run"], ["--strategy", "full"]):
        done = scalescout("run", study, *words, env=environment)
        assert secret not in done.stdout + done.stderr
    assert set(values_of(study).values()) == {"1"}
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]
    assert {path.read_text() for path in tmp_path.rglob("work/login")} == {"{env.KEY}"}


def test_a_template_that_the_run_changed_is_kept_and_private(scalescout: Program, tmp_path: Path) -> None:
    (tmp_path / "deck.in").write_text("{env.KEY}")
    write_program(tmp_path / "app", "echo ' result' >> deck; echo took 1")
    study = write_study(tmp_path, "./app", "files.deck = 'deck.in'\n" + TOOK, "[1]")
    scalescout("run", study, env=os.environ | {"KEY": "key"})
    decks = {(path.read_text(), stat.S_IMODE(path.stat().st_mode)) for path in tmp_path.rglob("deck")}
    assert decks == {("key result\n", 0o600)}


@pytest.mark.parametrize(("version", "word"), [(1, "7"), (2, r"\0SIZE\0")])
def test_an_order_of_each_version_is_carried_out(scalescout: Program, tmp_path: Path, version: int, word: str) -> None:
    (tmp_path / "work").mkdir()
    (tmp_path / "order").write_text(f"version {version}\nrunner local\ncores 1\nstep command\nword echo\nword {word}\n")
    scalescout("execute", tmp_path, env=os.environ | {"SIZE": "7"})
    assert (tmp_path / "stdout").read_text() == "7\n"


def test_an_edit_of_the_log_during_a_study_is_kept(scalescout: Program, tmp_path: Path) -> None:
    write_program(tmp_path / "app", 'echo took 1; [ -e "$1/log.csv" ] && sed -i s/,main,/,solve,/ "$1/log.csv"; true')
    study = write_study(tmp_path, "./app {study_folder}/study.runs")
    result = scalescout.json("run", study, "--strategy", "full")
    with (tmp_path / "study.runs/log.csv").open() as file:
        assert [row["region"] for row in csv.DictReader(file)] == ["solve", "solve", "main"]
    assert result == scalescout.json("status", study)

"""From profiles to culprits: on recordings of the examples, on planted stacks, and with the live tools."""

import csv
import json
import math
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RECORDED = Path(__file__).with_name("profiles")
SIZES = [1000, 2000, 4000, 8000, 16000]


@pytest.fixture
def sampled(tmp_path):
    """Writes folded stacks with the noise of sampling, beside 100 linear paths, and returns the words to read them."""

    def write(stacks, seed=0):
        rng = random.Random(seed)
        linear = {f"main;step{i % 7};work{i}": lambda n, i=i: n / (i + 1) ** 2 for i in range(100)}
        for n in SIZES:
            means = {stack: mean(n) for stack, mean in (linear | stacks).items()}
            counts = {stack: round(rng.gauss(mean, math.sqrt(mean))) for stack, mean in means.items()}
            lines = [f"{stack} {count}\n" for stack, count in counts.items() if count > 0]
            (tmp_path / f"n{n}.txt").write_text("".join(lines))
        return [*tmp_path.glob("*.txt"), "--extract-name", "n{n}.txt", "--at", "n=1e6"]

    return write


def quadratic(n):
    return n * n / 1e5


def test_a_sampled_quadratic_has_the_size_that_fit_predicts(scalescout, sampled):
    words = sampled({"main;bug": quadratic})
    [culprit] = scalescout.json("culprits", *words, "--along", "n")["culprits"]
    assert (culprit["region"], culprit["caller"]) == ("main->bug", "main")
    assert culprit["low"] < 1e7 < culprit["high"]
    # The linear paths take 1.63 n.
    assert culprit["measured_share"] == pytest.approx(2560 / (2560 + 1.63 * 16000), rel=0.1)
    assert culprit["takes_over"]["n"] == pytest.approx(163_000, rel=0.5)
    [model] = [one for one in scalescout.json("fit", *words)["models"] if one["region"] == "main->bug"]
    ideal = 2560 * 1e6 * math.log2(1e6) / (16000 * math.log2(16000))
    assert model["predictions"][0]["value"] - culprit["lost"] == pytest.approx(ideal, rel=0.1)


def test_sorting_caches_and_chance_are_no_culprits(scalescout, sampled):
    stacks = {
        "main;sort": lambda n: n * math.log2(n) / 50,
        "main;lookup": lambda n: n / 10 * (2.5 if n > 3000 else 1),
        "main;flush": lambda n: 6 * (n > 10000),
    }
    for seed in range(3):
        assert scalescout.json("culprits", *sampled(stacks, seed), "--along", "n", "--fail")["culprits"] == []


def test_the_ideal_says_what_growth_loses_nothing(scalescout, sampled):
    words = sampled({"main;pairs": quadratic, "main;triples": lambda n: n**3 / 1e9})
    found = scalescout.json("culprits", *words, "--along", "n", "--ideal", "n^2")["culprits"]
    assert [culprit["region"] for culprit in found] == ["main->triples"]


def test_a_chain_is_one_entry_and_a_library_is_blamed_for_each_caller(scalescout, sampled):
    stacks = ["main;scan", "main;scan;same", "main;scan;same;strcmp [libc.so]", "main;find (a.c:7);strcmp [libc.so]"]
    words = sampled({stack: lambda n, i=i: (1 + i) * quadratic(n) / 4 for i, stack in enumerate(stacks)})
    found = {culprit["caller"]: culprit for culprit in scalescout.json("culprits", *words, "--along", "n")["culprits"]}
    assert set(found) == {"same", "find"}
    assert sorted(found["same"]["paths"]) == [stack.replace(";", "->") for stack in stacks[:3]]
    assert (found["find"]["file"], found["find"]["line"]) == ("a.c", 7)


def test_names_are_short_in_text_and_whole_in_json(scalescout, sampled):
    path = [f"layer_of_the_program_{i}" for i in range(12)]
    words = [*sampled({";".join([*path, "_ZN3geo5solveIdEEvRKT_"]): quadratic}), "--along", "n"]
    [culprit] = scalescout.json("culprits", *words)["culprits"]
    assert culprit["region"] == "->".join([*path, "void geo::solve<double>(double const&)"])
    row = scalescout("culprits", *words).stdout.splitlines()[2]
    assert row.startswith("...->layer") and "_11->geo::solve " in row and len(row) <= 120


def test_a_saved_profile_predicts_what_it_did(scalescout, sampled, tmp_path):
    fitted = scalescout.json("fit", *sampled({"main;bug": quadratic}), "--save", tmp_path / "model.json")
    again = scalescout.json("predict", tmp_path / "model.json", "--at", "n=1e6")
    values = [[model["predictions"][0]["value"] for model in result["models"]] for result in (fitted, again)]
    assert values[1] == pytest.approx(values[0], rel=1e-4)


def test_exact_calls_convict_where_the_times_are_too_noisy(scalescout, tmp_path):
    noise = dict(zip(SIZES, (4, 2.5, 1, 1.6, 1), strict=True))
    rows = [f"{n},main->bug,{noise[n] * quadratic(n)},{n * n}\n{n},main->work,{noise[n] * n},{n}" for n in SIZES]
    (tmp_path / "runs.csv").write_text("\n".join(["n,region,self_time,calls", *rows]))
    words = ["culprits", tmp_path / "runs.csv", "--along", "n", "--at", "n=1e7", "--metrics"]
    [culprit] = scalescout.json(*words, "self_time,calls")["culprits"]
    assert culprit["cause"] == {"kind": "more_calls", "before": 1e6, "after": 256e6}


@pytest.mark.parametrize(
    ("name", "leaf", "caller", "place"),
    [
        ("loggers-{n}.prof.gz", "_clear_cache", "configure", ("loggers.py", 14)),
        ("orders-{n}.callgrind.gz", "memcpy", "take_next", ("orders.cpp", 23)),
    ],
)
def test_the_examples_bugs_are_found_in_their_recordings(scalescout, name, leaf, caller, place):
    [culprit] = scalescout.json("culprits", RECORDED, "--extract-name", name, "--along", "n", "--at", "n=1e6")[
        "culprits"
    ]
    assert leaf in culprit["region"].rpartition("->")[2]
    assert culprit["caller"].startswith(caller)
    assert (culprit["file"], culprit["line"]) == place
    assert culprit["cause"]["kind"] == "dearer_calls"
    assert culprit["measured_share"] < 0.2


def test_the_mpi_example_without_timers_shows_the_wait_and_the_packing(scalescout):
    result = scalescout.json("culprits", RECORDED / "particles.csv.gz", "--along", "p", "--at", "p=1024", "--weak")
    waiting, packing = sorted(result["culprits"][:2], key=lambda culprit: culprit["region"].endswith("->pack"))
    assert len(result["culprits"]) <= 3
    assert "->step->MPI_Allreduce" in waiting["region"] and waiting["caller"] == "step"
    assert waiting["cause"]["waits_for"].endswith("->statistics")
    assert packing["region"].endswith("->migrate->pack")


@pytest.fixture(scope="module")
def orders(project, tmp_path_factory):
    compiler = shutil.which(os.environ.get("CXX", "c++"))
    if not compiler:
        pytest.skip("there is no C++ compiler")
    program = tmp_path_factory.mktemp("orders") / "orders"
    subprocess.run([compiler, "-O1", "-g", "-o", program, project / "examples/orders.cpp"], check=True)
    return program


def logged(folder, metric, function):
    with (folder / "log.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["metric"] == metric and function in row["region"]]
    return {float(row["n"]): float(row["value"]) for row in rows}


def test_a_python_run_ends_in_its_culprit_and_is_timed_without_the_profiler(scalescout, tmp_path):
    script = tmp_path / "app.py"
    script.write_text(
        "import sys, time\n"
        "def same(a, b): return a == b\n"
        "def scan(n): [same(a, b) for a in range(n) for b in range(n)]\n"
        "scan(int(sys.argv[1]))\n"
        "print('_lsprof' in sys.modules, file=open(sys.argv[2], 'a'))\n"
    )
    study = ["--vary", "n=20,40,80,160", "--target", "n=1e4", "--strategy", "lhs", "--folder", tmp_path / "runs"]
    command = [sys.executable, "-S", script, "{n}", tmp_path / "seen"]
    result = scalescout("run", "--profile", "python", *study, "--format", "json", "--", *command)
    assert "scan (app.py:3)" in json.loads(result.stdout)["culprits"][0]["region"]
    assert logged(tmp_path / "runs", "calls", "same (app.py:2)") == {n: n * n for n in (20, 40, 80, 160)}
    assert (tmp_path / "seen").read_text().split()[:4] == ["True", "False"] * 2


@pytest.mark.parametrize(("tool", "program"), [("perf", "perf"), ("callgrind", "valgrind")])
def test_a_native_profiler_sees_each_process_that_is_marked(scalescout, orders, tmp_path, tool, program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    (tmp_path / "study.toml").write_text(
        "[parameters]\nn = [2000, 3000]\n[target]\nn = 1e6\n[budget]\ntotal = 120\nmax_runs = 1\n"
        f"""[run]\ncommand = ["sh", "-c", '"$@" & "$@"; wait', "-", "{{profile}}", "{orders}", "{{n}}"]\n"""
        f'[measure]\nprofile = "{tool}"\n'
    )
    done = scalescout("run", tmp_path / "study.toml", code=None)
    if "perf may not record here" in done.stderr:
        pytest.skip("perf may not record here")
    assert done.returncode == 0, done.stderr
    assert len(list(tmp_path.glob("study.runs/0001/profiles/*"))) == 2
    if tool == "perf":
        assert min(logged(tmp_path / "study.runs", "max_self_time", "main->simulate").values()) > 0
    else:
        [(n, calls)] = logged(tmp_path / "study.runs", "calls", "->simulate(int) (orders.cpp:").items()
        assert calls == n


def test_what_would_spoil_a_profile_is_refused_before_any_run(scalescout, orders, tmp_path):
    def refusal(tool, *command, **options):
        words = ["--profile", tool, "--vary", "n=1..9", "--folder", tmp_path / "runs", "--", *command, "{n}"]
        message = scalescout("run", *words, code=2, **options).stderr
        assert not list(tmp_path.glob("runs/*/outcome"))
        shutil.rmtree(tmp_path / "runs", ignore_errors=True)
        return message

    only_here = {"env": {**os.environ, "PATH": str(tmp_path)}}
    assert "apt install valgrind" in refusal("callgrind", orders, **only_here)
    (tmp_path / "perf").write_text("#!/bin/sh\necho 'Access is limited' >&2\nexit 255\n")
    (tmp_path / "perf").chmod(0o755)
    assert "perf_event_paranoid at 2 or less" in refusal("perf", orders, **only_here)
    assert "needs a script" in refusal("python", orders)
    assert "Put {profile} before the program" in refusal("perf", "mpirun", orders)
    assert "callgrind" in refusal("gprof", orders)
    if shutil.which("strip"):
        subprocess.run(["strip", "-o", tmp_path / "bare", orders], check=True)
        assert "has no symbols" in refusal("perf", tmp_path / "bare")

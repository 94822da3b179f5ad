"""`scalescout bench`."""

import csv
import math
import os
import re
import resource
import shlex
import shutil
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

SMALL = ["bench", "--parameters", "2", "--cases", "12", "--budgets", "10%,100%", "--strategies", "cpf,random"]
SMALL += ["--true-costs", "--repeats", "2"]
RESULTS = ["accuracy.svg", "pairs.csv", "summary.csv", "summary.tex", "trials.h5"]
FIXTURES = Path(__file__).parent.parent / "experiments/strategies"


def threads(count):
    return {**os.environ, "OMP_NUM_THREADS": str(count)}


def files(folder):
    assert sorted(path.name for path in folder.iterdir()) == RESULTS
    return [(folder / name).read_bytes() for name in RESULTS]


def row(rows, **wanted):
    [found] = [item for item in rows if all(item[key] == value for key, value in wanted.items())]
    return found


@pytest.fixture(scope="module")
def small(lab, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    assert "99% of the full grid" in lab(*SMALL, "--out", folder, env=threads(1)).stdout
    return folder


def test_the_summary_follows_from_the_trials(small):
    h5py = pytest.importorskip("h5py")
    with h5py.File(small / "trials.h5") as file:
        names = [name.decode() for name in file["strategies"]]
        trials = {name: column[:] for name, column in file["trials"].items()}

    def hits(strategy):
        chosen = (trials["strategy"] == names.index(strategy)) & (trials["budget"] == 0.1)
        return (abs(trials["error"][chosen]) <= 0.05).reshape(12, 2)

    cell = row(csv.DictReader((small / "summary.csv").read_text().splitlines()), strategy="cpf", budget="0.1")
    assert float(cell["within_5"]) == pytest.approx(hits("cpf").mean())
    assert float(cell["spread"]) == pytest.approx(hits("cpf").mean(axis=0).std(ddof=1))
    pairs = csv.DictReader((small / "pairs.csv").read_text().splitlines())
    pair = row(pairs, strategy="cpf", rival="random", budget="0.1")
    differences = hits("cpf").mean(axis=1) - hits("random").mean(axis=1)
    padded = [*differences, 1, -1]
    reach = 2.160 * statistics.stdev(padded) / 14**0.5
    assert float(pair["within_5"]) == pytest.approx(differences.mean())
    assert float(pair["within_5_high"]) == pytest.approx(statistics.mean(padded) + reach, abs=1e-3)
    assert (trials["cost"] <= trials["budget"] + 1e-9).all()
    assert "random" in [text.text for text in ElementTree.parse(small / "accuracy.svg").iterfind(".//{*}text")]


def test_strategies_meet_the_same_noise(small):
    # With the whole budget, cpf makes the runs of the full grid in another order.
    pair = row(csv.DictReader((small / "pairs.csv").read_text().splitlines()), strategy="cpf", rival="full", budget="1")
    assert float(pair["mean_error"]) == pytest.approx(0, abs=1e-5)


def test_a_trial_keeps_the_runs_and_the_prediction_that_its_case_shows(lab, small):
    h5py = pytest.importorskip("h5py")
    shown = lab.json(*SMALL, "--case", 7)
    wanted = {"strategy": "ladder", "budget": 0.1, "repeat": 1}
    runs = [run for run in shown["runs"] if wanted.items() <= run.items()]
    with h5py.File(small / "trials.h5") as file:
        trials = [
            dict(zip(file["trials"], values, strict=True))
            for values in zip(*(c[:] for c in file["trials"].values()), strict=True)
        ]
        trial = row(trials, strategy=list(file["strategies"]).index(b"ladder"), budget=0.1, repeat=1, case=7)
        own = slice(int(trial["first_run"]), int(trial["first_run"] + trial["runs"]))
        assert file["points"][:][file["runs/point"][own]].tolist() == [[run["at.p"], run["at.n"]] for run in runs] != []
        assert file["runs/round"][own].tolist() == [run["round"] for run in runs]
        assert trial["prediction"] == row(shown["trials"], **wanted)["prediction"]
        assert trial["prediction"] / file["cases/truth"][7] - 1 == pytest.approx(trial["error"])
        function = file["cases/name"][7].decode().replace("^", "**")
    for run in runs[:-1]:
        truth = eval(function, {"log2": math.log2, "p": run["at.p"], "n": run["at.n"]})
        assert (run["value"], run["cost"]) == (
            pytest.approx(truth, rel=0.053),
            pytest.approx(run["at.p"] * run["value"]),
        )


def test_a_released_checkpoint_resumes_and_every_version_of_the_trials_is_part_of_todays(lab, tmp_path):
    h5py = pytest.importorskip("h5py")
    shutil.copy(FIXTURES / "checkpoint-1.txt", tmp_path / "checkpoint.txt")
    words = ["--parameters", 2, "--cases", 2, "--budgets", "10%", "--strategies", "cpf", "--true-costs"]
    assert "resuming: 4 of 6" in lab("bench", *words, "--out", tmp_path).stderr

    def layout(file):
        names = []
        file.visit(names.append)
        return {(name, file[name].dtype.kind) for name in names if isinstance(file[name], h5py.Dataset)}

    with h5py.File(tmp_path / "trials.h5") as today, h5py.File(FIXTURES / "trials-1.h5") as first:
        with h5py.File(FIXTURES / "trials-2.h5") as second:
            assert layout(first) < layout(second) < layout(today)
        assert today["trials/error"][:][[0, 1, 4, 5]].tolist() == first["trials/error"][:].tolist()
        with h5py.File(FIXTURES / f"trials-{today.attrs['version']}.h5") as latest:
            assert layout(latest) == layout(today)


def test_stopped_runs_survive_a_checkpoint(lab, tmp_path):
    h5py = pytest.importorskip("h5py")
    words = ["bench", "--parameters", 2, "--cases", 6, "--budgets", "1%", "--strategies", "random", "--out", tmp_path]
    lab(*words, "--marks", "synthetic", "--keep-checkpoint")
    first = (tmp_path / "trials.h5").read_bytes()
    with h5py.File(tmp_path / "trials.h5") as file:
        assert (file["runs/stopped_after"][:] > 0).any()
    assert "these settings" in lab(*words, code=2).stderr
    assert "resuming" in lab(*words, "--marks", "synthetic").stderr
    assert (tmp_path / "trials.h5").read_bytes() == first
    assert "synthetic" in lab("bench", "--marks", tmp_path / "absent", code=2).stderr


def test_exact_measurements_give_the_truth(lab):
    words = ["--parameters", 2, "--noise", 0, "--cases", 10, "--strategies", "full", "--budgets", "1%"]
    full = lab.json("bench", *words)["summary"][-1]
    assert (full["within_5"], full["runs"]) == (1, 100)
    assert full["exponents"] >= 0.8


def test_threads_give_the_same_results(lab, small, tmp_path):
    lab(*SMALL, "--out", tmp_path, env=threads(3))
    assert files(tmp_path) == files(small)


def test_mpi_gives_the_same_results(mpi, small, tmp_path):
    mpi(*SMALL, "--out", tmp_path)
    assert files(tmp_path) == files(small)


@pytest.mark.parametrize("kill", [signal.SIGKILL, signal.SIGTERM])
def test_it_resumes_after_a_kill(lab, tmp_path, kill):
    words = ["bench", "--parameters", "2", "--budgets", "10%", "--strategies", "cpf", "--modeler", "classic"]
    words += ["--true-costs"]
    checkpoint = tmp_path / "killed/checkpoint.txt"
    command = [lab.path, *words, "--cases", "100000", "--out", checkpoint.parent]
    with subprocess.Popen(command, env=threads(1), stderr=subprocess.PIPE, text=True) as job:
        while job.poll() is None and not (checkpoint.exists() and checkpoint.stat().st_size > 1000):
            time.sleep(0.005)
        job.send_signal(kill)
        message = job.communicate()[1]
    assert kill == signal.SIGKILL or "The same command resumes" in message
    assert "settings" in lab(*words, "--seed", 1, "--out", checkpoint.parent, code=2).stderr
    assert "resuming" in lab(*words, "--out", checkpoint.parent).stderr
    lab(*words, "--out", tmp_path / "whole")
    assert files(checkpoint.parent) == files(tmp_path / "whole")


def test_it_resumes_after_running_out_of_room(lab, small, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert "Make room" in lab(*SMALL, "--out", tmp_path, code=1, preexec_fn=limit).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["checkpoint.txt"]
    assert "resuming" in lab(*SMALL, "--out", tmp_path).stderr
    assert files(tmp_path) == files(small)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("import sys; sys.exit('no idea')", "exit code 1): no idea"),
        ("import sys; sys.exit(3)", "exit code 3): it gave no reason"),
        ("print('hello')", "printed no plan"),
        ("""print('{"runs": [{"at": {"p": 128, "n": 60}}]}')""", "does not allow"),
    ],
)
def test_a_broken_program_is_named(lab, script, message):
    program = "mine=" + shlex.join([sys.executable, "-c", "import sys; sys.stdin.readline(); " + script])
    error = lab(
        "bench", "--strategies", "full", "--parameters", 2, "--cases", 1, "--persistent", program, code=2
    ).stderr
    assert '"mine"' in error
    assert message in error


PERSISTENT = """
import json, os, sys
print(os.getpid(), file=open(sys.argv[1], "a"), flush=True)
for line in sys.stdin:
    state = json.loads(line)
    point = state["candidates"][len(state["y"])]
    print(json.dumps({"runs": [{"at": dict(zip(state["parameters"], point))}]}))
"""


def test_a_persistent_program_is_started_once_per_thread_and_ends_with_the_benchmark(lab, tmp_path):
    def play(count):
        starts = tmp_path / f"starts-{count}"
        program = "mine=" + shlex.join([sys.executable, "-c", PERSISTENT, str(starts)])
        words = ["--parameters", 2, "--cases", 4, "--budgets", "50%,100%", "--rounds", 6, "--persistent", program]
        summary = lab.json("bench", "--strategies", "full", *words, env=threads(count))["summary"]
        assert 1 <= len(starts.read_text().split()) <= count
        assert not any(Path("/proc", process).exists() for process in starts.read_text().split())
        return summary

    summary = play(1)
    assert row(summary, strategy="mine", budget=1)["runs"] == 6
    assert play(3) == summary


def test_a_scenario_holds_functions_of_ones_own_and_the_value_1(lab, tmp_path):
    scenario = tmp_path / "own.toml"
    grid = "values = [[1, 2, 4, 8, 16], [10, 20, 30, 40, 50]]\ntarget = [64, 100]\nnoise = 0\n"
    scenario.write_text(grid + 'functions = ["c0 + c1*n/p + 3*log2(p)"]\ncoefficients = 2')
    full = row(lab.json("bench", scenario, "--strategies", "full", "--case", 0)["trials"], strategy="full")
    assert full["truth"] == 2 + 2 * 100 / 64 + 3 * 6
    assert full["runs"] == 100

    scenario.write_text('functions = ["c0 * n", "c0 + k"]')
    words = ["--by-family", "--strategies", "full", "--budgets", "1%", "--cases", 1]
    assert [cell["group"] for cell in lab.json("bench", scenario, *words)["summary"][::2]] == [
        "c0 * n",
        "c0 + k",
        "all",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('parameters = 1\nfunctions = ["c0 * n"]', 'own.toml:2.*"n" is unknown'),
        ('functions = ["p"]\nfamilies = ["weak"]', "own.toml:1.*Leave one"),
        ('functions = ["log2(p)"]\nvalues = [[1, 2, 4]]\ntarget = [8]', r"gives 0 at \(p\) = \(1\)"),
    ],
)
def test_a_bad_function_is_named(lab, tmp_path, text, message):
    (tmp_path / "own.toml").write_text(text)
    assert re.search(message, lab("bench", tmp_path / "own.toml", "--cases", 1, code=2).stderr)


@pytest.mark.parametrize("name", ["own_fn.toml", "from1.toml"])
def test_the_scenarios_that_were_refused_are_played(lab, shared_data, name):
    words = ["--strategies", "full", "--budgets", "10%", "--cases", 5, "--noise", 0]
    summary = lab.json("bench", shared_data / "faults/research" / name, *words)["summary"]
    assert row(summary, strategy="full")["within_5"] >= 0.8


def test_a_corpus_is_split_by_family(lab, tmp_path):
    lab("synth", "off-form", "--cases", 100, "--out", tmp_path / "c.h5")
    words = ["--by-family", "--families", "bend,cache", "--cases", 2, "--strategies", "full", "--modeler", "classic"]
    summary = lab.json("bench", tmp_path / "c.h5", *words, "--budgets", "1%")["summary"]
    assert [(cell["group"], cell["cases"]) for cell in summary[::2]] == [("bend", 2), ("cache", 2), ("all", 4)]
    assert summary[0]["exponents"] is None


def test_a_replay_never_shows_the_largest_point(lab, tmp_path):
    # The held-out point is twice what the others foretell, so an honest prediction is half of it.
    rows = [f"{p},{n},{p * n * (2 if (p, n) == (32, 50) else 1)}" for p in (2, 4, 8, 16, 32) for n in range(10, 51, 10)]
    (tmp_path / "grid.csv").write_text("\n".join(["p,n,value", *rows]))
    full = lab.json("bench", "--replay", tmp_path / "grid.csv", "--strategies", "full")["summary"][-1]
    assert (full["runs"], full["median_error"]) == (24, pytest.approx(0.5, abs=0.01))


def test_a_folder_is_pooled_by_data_set(lab, planted, tmp_path):
    # One set has nine regions that cannot be foretold, and two have one each that can.
    powers = [1, 2, 4, 8, 16, 32]
    jumps = {f"r{k}": lambda n, k=k: (10 + k) * n * (2 if n == 32 else 1) for k in range(9)}
    planted(jumps, noise=0, n=powers, name="many.csv")
    planted(lambda n: 3 * n, noise=0, n=powers, name="a_b.csv")
    (tmp_path / "deeper").mkdir()
    planted(lambda n: n * n, noise=0, n=powers, name="deeper/square.csv")
    (tmp_path / "again").symlink_to(tmp_path)
    (tmp_path / "README").write_text("These were planted.")
    words = ["bench", "--replay", tmp_path, "--strategies", "full", "--budgets", "50%"]
    result = lab.json(*words)
    assert [cell["group"] for cell in result["summary"][::2]] == ["a_b.csv", "deeper/square.csv", "many.csv", "all"]
    full = row(result["summary"], group="all", strategy="full")
    assert (full["cases"], full["data_sets"], full["within_5"]) == (11, 3, pytest.approx(2 / 3))
    # Wilson's interval for two of three.
    assert (full["within_5_low"], full["within_5_high"]) == pytest.approx((0.2077, 0.9385), abs=1e-3)
    assert ["README" in warning for warning in result["warnings"]] == [True]
    assert r"full & 100\% & 66.7 {[}20.8, 93.9{]}" in lab(*words, "--format", "latex").stdout


def test_a_folder_of_single_runs_is_one_data_set(lab, tmp_path):
    for n in (1, 2, 4, 8, 16, 32):
        (tmp_path / f"{n}.csv").write_text(f"n,value\n{n},{3 * n}\n")
    result = lab.json("bench", "--replay", tmp_path, "--strategies", "full", "--case", 0)
    assert (row(result["trials"], strategy="full")["truth"], result["warnings"]) == (96, [])


def test_regions_with_points_of_their_own_have_their_own_targets_and_costs(lab, tmp_path):
    rows = [f"{p},{n},holes,{p + n}" for p in (1, 2, 4, 8) for n in (1, 2, 3) if (p, n) not in [(2, 2), (8, 1)]]
    rows += [f"{p},1,line,{100 * p}" for p in (2, 4, 8, 16, 32)]
    (tmp_path / "runs.csv").write_text("\n".join(["p,n,region,value", *rows]))
    for case, truth, runs in [(0, 11, 9), (1, 3200, 4)]:
        result = lab.json("bench", "--replay", tmp_path / "runs.csv", "--case", case)
        full = row(result["trials"], strategy="full")
        assert (full["truth"], full["runs"]) == (truth, runs)
        assert all(run["cost"] == run["at.p"] * run["value"] for run in result["runs"] if run["value"])


def test_every_real_data_set_can_be_replayed(lab, shared_data):
    folders = [shared_data / "field", shared_data / "scaling"]
    words = ["--strategies", "full", "--budgets", "10%", "--rounds", 1, "--cases", 1]
    pooled = lab.json("bench", *(f"--replay={folder}" for folder in folders), *words)["summary"][-1]
    assert pooled["data_sets"] == sum(len(list(folder.glob("*.csv"))) for folder in folders)


def test_five_cases_give_no_interval_without_width(lab, shared_data):
    words = ["--strategies", "cpf", "--budgets", "5%,50%", "--rounds", 3]
    result = lab.json("bench", "--replay", shared_data / "relearn/relearn.txt", *words)
    assert result["summary"][0]["cases"] == 5
    assert all(pair["within_5_high"] - pair["within_5_low"] > 0.6 for pair in result["pairs"])
    assert all(pair["mean_error_high"] > pair["mean_error_low"] for pair in result["pairs"])
    assert all(cell["median_error_high"] > cell["median_error_low"] for cell in result["summary"])


@pytest.mark.parametrize("name", ["relearn.txt", "relearn-3d.csv"])
def test_relearn_can_be_replayed(lab, shared_data, name):
    words = ["--strategies", "cpf", "--budgets", "20%", "--rounds", 3]
    summary = lab.json("bench", "--replay", shared_data / "relearn" / name, *words)["summary"]
    assert row(summary, strategy="full")["within_20"] > 0.5
    assert 0 < row(summary, strategy="cpf")["cost"] <= 0.2 + 1e-9


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--budgets", "7"], "--budgets"),
        (["--parameters", "5"], "4 parameters"),
        (["--against", "nobody"], "does not take part"),
        (["--persistent", "cpf=true"], "a name of its own"),
        (["--modeler", "classic-segmented", "--strategies", "full"], "one parameter"),
        (["--persistent", "full=true"], "a name of its own"),
        (["--parameters", "2", "--cases", "3", "--case", "3"], "from 0 to 2"),
        (["--replay", "nowhere"], "nowhere"),
        (["nowhere.toml"], "not a preset"),
    ],
)
def test_bad_usage_is_refused(lab, words, message):
    assert message in lab("bench", *words, code=2).stderr

"""`--prior` in `fit`, `plan`, `run` and `bench`."""

import csv
import io
import random

import pytest

STUDY = """
[parameters]
p = [2, 4, 8, 16, 32, 64]
[target]
p = 256
[budget]
total = 1e5
cores = "p"
"""
# Two runs of a program that reports `new_time`.
RECIPE = """max_runs = 2
[run]
command = "sh ./report.sh {p}"
[measure]
process = []
[[measure.output]]
pattern = 'took (\\S+)'
"""


def old_time(p):
    return 2 + 0.1 * p**1.5


def new_time(p):
    return 1.2 + 0.05 * p**1.5


@pytest.fixture
def log(tmp_path):
    def write(name, time, values, header="p,value"):
        chance = random.Random(name)
        rows = [f"{p},{time(p) * chance.uniform(0.99, 1.01)}\n" for p in values for _ in range(2)]
        (tmp_path / name).write_text(f"{header}\n{''.join(rows)}")
        return tmp_path / name

    return write


@pytest.fixture
def old(log):
    return log("old.csv", old_time, [2, 4, 8, 16, 32, 64])


@pytest.fixture
def study(tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    return tmp_path / "study.toml"


def width(prediction):
    return prediction["high"] / prediction["low"]


def test_two_points_and_a_prior_predict_far_out(scalescout, log, old):
    words = ["fit", log("new.csv", new_time, [2, 16]), "--at", "p=256"]
    alone = scalescout.json(*words)["models"][0]["predictions"][0]
    helped = scalescout.json(*words, "--prior", old)["models"][0]["predictions"][0]
    assert helped["value"] == pytest.approx(new_time(256), rel=0.15)
    assert helped["low"] < new_time(256) < helped["high"]
    assert width(helped) < width(alone) / 2


def test_a_prior_from_a_pipe_is_saved_with_the_models(scalescout, log, old, tmp_path):
    new, saved = log("new.csv", new_time, [2, 4]), tmp_path / "model.json"
    scalescout("fit", new, "--prior", "/dev/stdin", "--save", saved, input=old.read_text())
    expected = scalescout.json("fit", new, "--prior", old, "--at", "p=256")["models"][0]["predictions"]
    assert scalescout.json("predict", saved, "--at", "p=256")["models"][0]["predictions"] == expected


def test_a_contradicted_prior_is_dropped_with_a_warning(scalescout, log, old, study):
    new = log("new.csv", lambda p: 1 + 300 / p, [2, 4, 8, 16, 32])
    for words in (["fit", new], ["plan", study, "--measured", new]):
        assert "contradict the prior" in scalescout(*words, "--prior", old).stderr
        assert any("contradict the prior" in line for line in scalescout.json(*words, "--prior", old)["warnings"])


def test_with_a_prior_the_planner_knows_what_runs_cost(scalescout, log, old, study):
    runs = scalescout.json("plan", study, "--measured", log("new.csv", new_time, [2, 4]), "--prior", old)["runs"]
    largest = max(runs, key=lambda run: run["at"]["p"])
    assert largest["at"]["p"] >= 16
    assert largest["expected_cost"] == pytest.approx(largest["at"]["p"] * new_time(largest["at"]["p"]), rel=0.25)
    assert scalescout.json("plan", study, "--prior", old)["runs"]


def test_a_study_of_two_runs_takes_its_shape_from_the_prior(scalescout, old, study):
    study.write_text(STUDY + RECIPE)
    study.with_name("report.sh").write_text("""awk "BEGIN { print \\"took\\", 1.2 + 0.05 * $1 ^ 1.5 }"\n""")
    result = scalescout.json("run", study, "--prior", old)
    assert result["fit"]["models"][0]["predictions"][0]["value"] == pytest.approx(new_time(256), rel=0.3)
    assert scalescout.json("status", study, "--prior", old) == result
    elsewhere = study.with_name("other.csv")
    elsewhere.write_text("region,p,value\nsolve,2,1\nsolve,4,2\n")
    assert "no prior for" in scalescout("status", study, "--prior", elsewhere).stderr


def test_regions_are_matched_by_name(scalescout, tmp_path):
    for name, regions in {"old.csv": "ab", "new.csv": "bc", "other.csv": "xy"}.items():
        rows = [f"{p},{region},{old_time(p)}\n" for region in regions for p in (2, 4, 8, 16, 32)]
        (tmp_path / name).write_text("p,region,value\n" + "".join(rows))
    assert "no prior for" in scalescout("fit", "new.csv", "--prior", "old.csv", cwd=tmp_path).stderr
    assert "in common" in scalescout("fit", "new.csv", "--prior", "other.csv", cwd=tmp_path, code=2).stderr


def test_unusable_priors_are_refused(scalescout, log, old):
    for words, message in [
        ([log("n.csv", old_time, [1, 2, 3], header="n,value")], "same parameters"),
        ([log("empty.csv", old_time, [])], "no measurements"),
        ([old.with_name("absent.csv")], "absent.csv"),
        ([old, "--modeler", "classic"], "cannot use --prior"),
    ]:
        assert message in scalescout("fit", old, "--prior", *words, code=2).stderr


def test_the_benchmark_plays_each_strategy_with_each_prior(lab):
    words = ["bench", "published", "--parameters", 2, "--strategies", "greedy", "--budgets", "0.02%", "--cases", 30]
    rows = csv.DictReader(io.StringIO(lab(*words, "--prior", "related", "--format", "csv").stdout))
    hits = {row["strategy"]: float(row["within_20"]) for row in rows}
    assert hits["greedy+related"] > hits["greedy"]
    assert "no kind of machine" in lab(*words, "--prior", "twin", code=2).stderr

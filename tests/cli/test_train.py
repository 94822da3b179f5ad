"""`scalescout train` and `scalescout explain`."""

import csv
import os
import subprocess
import time

import pytest

SMALL = "--validation", 0, "--scenario", "scenario.toml"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scenario.toml").write_text('parameters = 1\nfamilies = ["normal"]\n')
    return tmp_path


def test_random_weights_learn_from_rewards_alone(lab, folder):
    words = "--start", "random", "--episodes", 1500, "--rate", 0.02, "--validation", 100, "--validations", 1
    lab("train", "--scenario", "scenario.toml", *words, "--curve", "curve.csv")
    with (folder / "curve.csv").open() as file:
        before, after = (float(row["reward"]) for row in csv.DictReader(file))
    assert after > before + 0.3


def test_a_killed_training_resumes_to_the_same_policy_on_other_threads(lab, folder):
    words = [*map(str, ("train", *SMALL, "--episodes", 570))]
    lab(*words, "--out", "whole.policy", env={**os.environ, "OMP_NUM_THREADS": "2"})
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1"}
    with subprocess.Popen([lab.path, *words, "--out", "cut.policy"], env=one_thread) as job:
        versions = set()
        while len(versions) < 2 and job.poll() is None:
            if (folder / "cut.policy.checkpoint").exists():
                versions.add((folder / "cut.policy.checkpoint").stat().st_mtime_ns)
            time.sleep(0.005)
        job.kill()
    lab(*words, "--out", "cut.policy", "--resume", env=one_thread)
    assert (folder / "cut.policy").read_text() == (folder / "whole.policy").read_text()
    assert "another seed" in lab(*words, "--out", "cut.policy", "--resume", "--seed", 5, code=2).stderr


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_checkpoint_of_each_format_is_trained_on(lab, project, folder, version):
    (folder / "trained.policy.checkpoint").write_bytes(
        (project / f"tests/agent/training/format{version}.checkpoint").read_bytes()
    )
    assert "192 episodes" in lab("train", *SMALL, "--episodes", 0, "--resume").stdout
    assert "384 episodes" in lab("train", *SMALL, "--episodes", 384, "--resume").stdout


def test_real_series_are_trained_on_and_short_ones_are_named(lab, folder):
    (folder / "long.csv").write_text("n,value\n" + "".join(f"{n},{3 * n}\n" for n in range(1, 9)))
    (folder / "short.csv").write_text("n,value\n1,3\n2,6\n3,9\n")
    words = "train", "--start", "shipped", "--episodes", 1, "--validation", 0
    assert (
        "short.csv: no series" in lab(*words, "--replay", "long.csv", "--replay", "short.csv", "--earlier", 0.5).stderr
    )
    lab(*words, "--earlier", 0.5, "--out", "synthetic.policy")
    assert (folder / "trained.policy").read_text() != (folder / "synthetic.policy").read_text()


def test_a_policy_for_measured_applications_is_used_by_plan(lab, folder):
    (folder / "runs.csv").write_text("p,value\n1,101\n2,50.4\n4,26.3\n8,13.4\n16,7.3\n")
    (folder / "study.toml").write_text("[parameters]\np = [1, 2, 4, 8, 16]\n[target]\np = 32\n[budget]\ntotal = 500\n")
    lab("train", "--like", "runs.csv", "--cores", "p", "--episodes", 1, "--validation", 0)
    assert lab.json("plan", "study.toml", "--measured", "runs.csv", "--policy", "trained.policy")["runs"]


def test_a_corpus_is_trained_on(lab):
    lab("synth", "scenario.toml", "--cases", 20, "--out", "corpus.h5")
    words = "--start", "shipped", "--episodes", 1, "--validation", 0
    assert "192 episodes" in lab("train", "--corpus", "corpus.h5", *words).stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--resume"], "no checkpoint"),
        (["--like", "a.csv", "--corpus", "b.h5"], "Pass one of them"),
        (["--out", "absent/a.policy"], "absent"),
    ],
)
def test_bad_usage_is_explained(lab, words, message):
    assert message in lab("train", *words, code=2).stderr


def test_explain_finds_that_the_policy_spends_its_budget_on_the_way_up(lab):
    found = lab.json("explain", "--cases", 15, "--rounds", 4)
    assert len(found["rounds"]) == 3
    assert 0.5 < sum(habits["budget_share"] for habits in found["rounds"]) < 1.1
    assert found["opening"]["height"] < found["rounds"][0]["height"]
    assert not any(habits["stopped"] for habits in found["rounds"])
    assert found["rule"]["scout_share"] < found["rule"]["leap_share"]


def test_explain_finds_that_the_policy_stops_runs_that_report_their_progress(lab):
    found = lab.json("explain", "--cases", 15, "--rounds", 4, "--marks")
    assert max(habits["stopped"] for habits in found["rounds"]) > 0.1

"""Every command on runs that were stopped early, and on the log of a job that still runs."""

import json

import pytest

STEP = ["--progress", "step {done} of {total}, {time} s"]


def truth(p):
    return 20 + 3000 / p


def write_runs(path, first_short, factor=1):
    """Each run spends 3% of its time on start-up. From `first_short` on, they are stopped at 7%."""
    rows = ["p,region,run,progress,value"]
    for p in (1, 2, 4, 8, 16, 32, 64):
        for region, share in (("solve", 1), ("io", 0.3)):
            whole = factor * share * truth(p) * (1 + 0.004 * (p % 3))
            rows += [
                f"{p},{region},{p},{i / 100},{whole * (0.03 + 0.0097 * i)}"
                for i in range(1, 8 if p >= first_short else 101)
            ]
    path.write_text("\n".join(rows) + "\n")
    return path


@pytest.fixture(params=[1, 32], ids=["only short", "mixed"])
def first_short(request):
    return request.param


@pytest.fixture
def runs(tmp_path, first_short):
    return write_runs(tmp_path / "runs.csv", first_short)


def test_fit_lists_short_runs_and_a_saved_model_keeps_them(scalescout, runs, first_short, tmp_path):
    models = scalescout.json("fit", runs, "--at", "p=64", "--save", tmp_path / "m.json")["models"]
    assert [run["at"]["p"] for run in models[0]["short_runs"]] == [
        p for p in (1, 2, 4, 8, 16, 32, 64) if p >= first_short
    ]
    for run in models[0]["short_runs"]:
        assert run["so_far"] < run["low"] < truth(run["at"]["p"]) < run["high"]
    assert models[0]["predictions"][0]["value"] == pytest.approx(truth(64), rel=0.1)
    assert scalescout.json("predict", tmp_path / "m.json", "--at", "p=64")["models"] == models

    saved = json.loads((tmp_path / "m.json").read_text())
    saved["series"][0]["courses"][0]["progress"].reverse()
    (tmp_path / "m.json").write_text(json.dumps(saved))
    assert "rising marks" in scalescout("predict", tmp_path / "m.json", code=2).stderr


def test_the_page_of_a_study_tells_short_runs_from_whole_ones(scalescout, runs, first_short, tmp_path):
    study = 'target = {p = 256}\n[parameters]\np = [1, 2, 4, 8, 16, 32, 64]\n[progress]\nextract = "{percent}%"\n'
    (tmp_path / "study.toml").write_text(study)
    scalescout("plan", tmp_path / "study.toml", "--measured", runs, "--report", tmp_path / "r.html")
    assert (tmp_path / "r.html").read_text().count('"status":"short"') == (7 if first_short == 1 else 2)


def test_plots_tell_estimates_from_measurements(scalescout, runs, tmp_path):
    words = ["--plot", "p", "--figure", tmp_path / "f.svg", "--report", tmp_path / "r.html", "--at", "p=128"]
    assert "? estimated from a short run" in scalescout("fit", runs, *words).stdout
    assert "estimated from a short run" in (tmp_path / "f.svg").read_text()
    assert '"shortRuns":[[' in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize(
    "words",
    [
        ["fit", "--format", "csv"],
        ["fit", "--format", "latex"],
        ["fit", "--format", "python", "--expect", "solve=O(1)"],
        ["fit", "--jobs", "jobs.csv"],
        ["speedup", "--total", "--figure", "f.svg"],
        ["ask", "--smallest", "p", "--within", 100],
        ["compare", "--by", "region", "--figure", "f.svg"],
    ],
)
def test_other_answers_say_that_they_lean_on_estimates(scalescout, runs, first_short, tmp_path, words):
    (tmp_path / "jobs.csv").write_text("p\n8\n128\n")
    said = scalescout(words[0], runs, *words[1:], "--verbose", cwd=tmp_path).stderr
    assert f"{7 if first_short == 1 else 2} run(s) were stopped early" in said


def test_speedup_shows_a_short_run_as_predicted(scalescout, runs, first_short):
    rows = scalescout.json("speedup", runs)["models"][0]["rows"]
    assert [row["measured"] for row in rows] == [p < first_short for p in (1, 2, 4, 8, 16, 32, 64)]


def test_compare_sees_a_slowdown_in_short_runs(scalescout, runs, first_short, tmp_path):
    slow = write_runs(tmp_path / "slow.csv", first_short, factor=5)
    scalescout("compare", runs, runs, "--max-slowdown", "10%", "--figure", tmp_path / "f.svg")
    assert "p=1..64" in scalescout("compare", runs, slow, "--max-slowdown", "10%", code=1).stdout


@pytest.mark.parametrize(
    "words", [["check"], ["culprits", "--along", "p", "--at", "p=256"], ["fit", "--modeler", "classic"]]
)
def test_what_needs_whole_runs_says_so(scalescout, runs, first_short, words):
    said = scalescout(words[0], runs, *words[1:], code=2 if first_short == 1 else 0).stderr
    assert "whole runs" in said or "only the default modeler" in said


def test_convert_loses_no_run_silently(scalescout, runs, tmp_path):
    scalescout("convert", runs, tmp_path / "copy.csv")
    assert scalescout.json("fit", tmp_path / "copy.csv") == scalescout.json("fit", runs)
    assert "no place for their progress marks" in scalescout("convert", runs, tmp_path / "a.txt", code=2).stderr
    assert not (tmp_path / "a.txt").exists()
    whole = write_runs(tmp_path / "whole.csv", 128)
    assert "left out the progress marks" in scalescout("convert", whole, tmp_path / "a.jsonl").stderr


def test_a_running_job_is_told_when_it_will_end(scalescout, tmp_path):
    log = tmp_path / "job.out"
    log.write_text("".join(f"step {s} of 5000, {30 + 1.5 * s} s\n" for s in range(20, 401, 20)))
    [run] = scalescout.json("fit", log, *STEP)["models"][0]["short_runs"]
    assert (run["progress"], run["so_far"]) == (0.08, 630)
    assert run["value"] == pytest.approx(7530, rel=0.05)
    for limit, verdict in (("10 min", "no"), (run["value"], "maybe (50% likely)"), ("2 days", "yes (99% likely)")):
        done = scalescout("fit", log, *STEP, "--within", limit)
        assert (done.stdout.rstrip().endswith(verdict), done.stderr) == (True, "")
    assert "needs a duration" in scalescout("fit", log, *STEP, "--within", "soon", code=2).stderr
    wrong = scalescout("fit", log, "--progress", "step {done}/{total} {time}", code=2).stderr
    assert 'closest: "step 20 of 5000, 60.0 s"' in wrong

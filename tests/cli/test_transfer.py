"""`scalescout transfer` and `scalescout bench transfer`."""

import csv
import io
import random
import statistics

import pytest

KINDS = {"dense": 0.2, "stencil": 0.6, "graph": 1.5}


def source_rows():
    chance = random.Random(1)
    return [
        {"sample": f"{kind}/{size}", "kind": kind, "size": size, "misses": round(size / ratio * chance.uniform(9, 11))}
        | {"duration": round(size * 1e-3 * chance.uniform(0.99, 1.01), 7)}
        for kind, ratio in KINDS.items()
        for size in range(10, 410, 10)
    ]


def on_target(rows):
    return [{"sample": row["sample"], "duration": row["duration"] * KINDS[row["kind"]]} for row in rows]


@pytest.fixture
def table(tmp_path):
    def write(name, rows):
        with (tmp_path / name).open("w", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        return tmp_path / name

    return write


def mean_error(result):
    return statistics.mean(
        abs(run["relative_time"] / KINDS[run["key"]["sample"].split("/")[0]] - 1) for run in result["runs"]
    )


def test_suggested_runs_filled_in_predict_the_rest(lab, table):
    source = table("old.csv", source_rows())
    suggested = list(csv.DictReader(io.StringIO(lab("transfer", source, "--suggest", 12, "--format", "csv").stdout)))
    truth = {row["sample"]: row["duration"] for row in on_target(source_rows())}
    target = table("new.csv", [row | {"time": truth[row["sample"]]} for row in suggested])
    result = lab.json("transfer", source, "--target", target)
    assert mean_error(result) < 0.03
    assert [run["measured"] for run in result["runs"]].count(True) == 12
    assert all(run["low"] <= run["time"] <= run["high"] for run in result["runs"])
    assert {learner["name"] for learner in result["learners"]} >= {
        "linear",
        "neighbours",
        "forest",
        "boosted",
        "neural",
    }
    assert "12 runs measured, 108 predicted" in lab("transfer", source, "--target", target).stdout


def test_units_repetitions_and_spelling_of_numbers_do_not_matter(lab, table, tmp_path):
    source = table("old.csv", [{"n": n, "time (s)": n / 10} for n in range(1, 9)])
    (tmp_path / "new.csv").write_text("N;Time (ms)\r\n1,0;190\r\n1;210\r\n2;400\r\n4;800\r\n5;\r\n")
    result = lab.json("transfer", source, "--target", tmp_path / "new.csv", "--key", "n")
    assert [run["time"] for run in result["runs"]] == pytest.approx([n / 5 for n in range(1, 9)])


def test_missing_counters_and_constant_columns_are_named(lab, table):
    rows = [row | {"threads": 8, "stalls": ""} for row in source_rows()]
    rows[3]["misses"] = "NA"
    lacking = [{name: row[name] for name in ("sample", "kind", "size", "duration")} for row in rows]
    words = [table("a.csv", rows), table("b.csv", lacking), "--target", table("new.csv", on_target(rows[::7]))]
    result = lab.json("transfer", *words)
    assert mean_error(result) < 0.05
    for file, cause, column in [
        ("a.csv", "constant", "threads"),
        ("a.csv", "missing for most runs", "stalls"),
        ("a.csv", "missing for some runs", "misses"),
        ("b.csv", "absent here", "misses"),
    ]:
        assert any(file in line and cause in line and column in line for line in result["warnings"])
    assert 'b.csv: there is no column "misses"' in lab("transfer", *words, "--features", "misses", code=2).stderr


def test_platforms_with_nothing_in_common_need_a_bridge(lab, table):
    rows = source_rows()
    source, target = table("old.csv", rows[::2]), table("new.csv", on_target(rows[1::8]))
    refusal = lab("transfer", source, "--target", target, code=2).stderr
    assert "no run in common" in refusal
    assert "--bridge" in refusal
    bridge = table("third.csv", [row | {"duration": 3 * row["duration"]} for row in rows])
    assert mean_error(lab.json("transfer", source, "--target", target, "--bridge", bridge)) < 0.05
    assert (
        "bridge has no run in common" in lab("transfer", source, "--target", target, "--bridge", source, code=2).stderr
    )
    assert "no run in common" in lab("transfer", source, table("other.csv", rows[1::2]), code=2).stderr


def test_an_application_that_the_target_never_ran_is_a_wide_guess_until_its_suggested_runs_are_made(lab, table):
    rows = source_rows()
    words = ["transfer", table("old.csv", rows), "--application", "kind", "--target"]
    before = lab.json(*words, table("new.csv", on_target(rows[:80:5])))
    guesses = [run for run in before["runs"] if run["key"]["sample"].startswith("graph")]
    assert all(run["unlike"] and run["high"] > 2 * run["low"] for run in guesses)
    assert '"graph" are unlike' in before["warnings"][-1]
    suggested = {run["key"]["sample"] for run in before["suggested"]}
    made = rows[:80:5] + [row for row in rows if row["sample"] in suggested]
    after = lab.json(*words, table("new.csv", on_target(made)))
    assert sum(name.startswith("graph") for name in suggested) == 3
    assert mean_error(after) < 0.02


def test_two_samples_give_their_ratio_and_a_warning(lab, table):
    rows = source_rows()
    result = lab.json("transfer", table("old.csv", rows), "--target", table("new.csv", on_target(rows[:2])))
    assert result["runs"][-1]["relative_time"] == pytest.approx(KINDS["dense"])
    assert "fewer than 3 different runs" in result["warnings"][-1]


@pytest.mark.parametrize(
    ("source", "target", "words", "key", "time"),
    [
        ("long_src", "long_tgt", ["--key", "size"], "2", 4),
        ("unit_src", "unit_tgt", ["--key", "size", "--learner", "scale"], "32", 6.4),
        ("src", "tgt_na", [], "lud/8000", 6),
    ],
)
def test_files_are_read_as_fit_reads_them(lab, shared_data, source, target, words, key, time):
    source, target = (shared_data / f"faults/research/{name}.csv" for name in (source, target))
    runs = lab.json("transfer", source, "--target", target, *words)["runs"]
    assert [run["time"] for run in runs if key in run["key"].values()] == pytest.approx([time], rel=0.02)


def test_a_time_is_not_set_against_a_size(lab, table):
    source, target = (table(f"{unit}.csv", [{"id": 1, "value": 2, "unit": unit}]) for unit in ("ms", "MB"))
    assert "Check --time" in lab("transfer", source, "--target", target, code=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("sample,duration\na,1\nb,0\n", "old.csv:3: the time"),
        ("id,region,value\n1,solve,1\n1,io,2\n", "Add region to --key"),
        ("id,metric,value\n1,power,1\n1,memory,2\n", "which metric is the time"),
        ("p,duration\n1,1\n", "--key"),
        ("sample,watts\na,1\n", "--time"),
        ("sample,duration\n", "no run with a time"),
    ],
)
def test_bad_tables_are_refused(lab, tmp_path, content, message):
    (tmp_path / "old.csv").write_text(content)
    assert message in lab("transfer", tmp_path / "old.csv", code=2).stderr


def test_the_evaluation_is_the_same_on_any_number_of_threads(lab, table, tmp_path, monkeypatch):
    rows = source_rows()
    platforms = [table("a.csv", rows), table("b.csv", [a | b for a, b in zip(rows, on_target(rows), strict=True)])]
    words = ["bench", "transfer", *platforms, "--shares", "10%", "--splits", 3, "--methods", "single"]
    results = []
    for threads in "12":
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        results.append(lab.json(*words, "--plot", tmp_path / "plot.svg"))
    assert results[0] == results[1]
    assert results[0]["results"][-1]["removed"] > 0.8
    assert "single" in (tmp_path / "plot.svg").read_text()


def test_one_percent_of_real_runs_removes_most_of_the_error(lab, shared_data):
    platforms = [shared_data / f"platforms/{name}.csv" for name in ("Tesla-K40", "GTX-980")]
    result = lab.json("bench", "transfer", *platforms, "--group", "kernel,input.size.1", "--methods", "single")
    errors = {entry["method"]: entry["error"] for entry in result["results"]}
    assert errors["single"] < 0.2 * errors["zero-shot"]
    assert errors["single"] < errors["scale"]


def test_a_folder_is_scored_with_each_application_held_out(lab, shared_data, tmp_path):
    for name in ("Tesla-K40.csv", "GTX-980.csv"):
        (tmp_path / name).symlink_to(shared_data / "platforms" / name)
    words = ["bench", "transfer", tmp_path, "--group", "kernel,input.size.1", "--adapt", "1,3", "--splits", 3]
    results = [entry for entry in lab.json(*words)["results"] if entry["other_applications"] == "all"]
    assert [entry["own_runs"] for entry in results] == [0, 1, 3]
    assert results[0]["error"] > results[1]["error"] > results[2]["error"]
    assert results[2]["removed"] > 0.5
    assert len(results[2]["error_by_application"]) == 5
    assert "two applications" in lab(*words, "--application", "sample", code=2).stderr

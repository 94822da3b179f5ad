import math
import pickle
import statistics
from pathlib import Path

import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

STUDY = {"parameters": {"n": [10, 100, 1000]}, "target": {"n": 1000}, "progress": {"extract": "{percent}%"}}
MARKS = [(i / 100, 2 + 5 * i) for i in range(1, 8)]


def test_marks_in_a_frame_give_an_estimate_that_survives_a_pickle():
    pandas = pytest.importorskip("pandas")
    rows = [(10, 1, None, 5.0), (100, 2, None, 50.0), *((1000, 3, *mark) for mark in MARKS)]
    model = ss.fit(pandas.DataFrame(rows, columns=["n", "run", "progress", "value"]))[0]
    [run] = model.short_runs(within="1 h")
    assert (run.at, run.progress, run.so_far) == ({"n": 1000}, 0.07, 37)
    assert run.low < 502 < run.high
    assert run.within > 0.95
    assert pickle.loads(pickle.dumps(model)).short_runs(within=3600) == [run]
    pytest.importorskip("matplotlib")
    assert "estimated from a short run" in model.plot().get_legend_handles_labels()[1]


def test_a_log_gives_marks(tmp_path):
    (tmp_path / "job.out").write_text("".join(f"step {round(100 * done)} at {time}\n" for done, time in MARKS))
    [run] = ss.fit(tmp_path / "job.out", progress="step {done} at {time}", progress_total=100)[0].short_runs()
    assert run.value == pytest.approx(502, rel=0.05)


def test_the_planner_is_told_marks_and_keeps_them():
    planner = ss.Planner(STUDY)
    planner.tell({"n": 10}, 5.0, marks=[(0, 0), (0.5, 2.5), (0.5, 2.6)])
    planner.tell({"n": 1000}, marks=MARKS, status="timeout", elapsed=40)
    for bad in ([(0.2, 1), (0.1, 2)], [(0.1, 2), (0.2, 1)], [(7, 1)], [1, 2], [(0, 3)]):
        with pytest.raises(ss.InputError, match="marks"):
            planner.tell({"n": 100}, marks=bad)
    stored = Path(__file__).with_name("planner_v2.pickle").read_bytes()
    for one in (planner, pickle.loads(pickle.dumps(planner)), pickle.loads(stored)):
        assert one.spent == 45
        assert one.fit()[0].predict(n=1000).value == pytest.approx(502, rel=0.1)
        assert all(run.stop_after is None or run.stop_after > 0 for run in one.ask())


def test_a_strategy_stops_runs_and_sees_their_marks():
    seen = []

    def peek(state):
        seen.append(state)
        if len(state.y) == 0:
            return state.candidates[:2]
        return [] if state.short_runs else [{"at": state.candidates[-1], "stop_after": state.y[0] / 2}]

    source = {"functions": ["c0 + c1 * log2(p)"]}
    result = ss.benchmark([peek], source, cases=1, budgets=1, marks="synthetic")
    state = seen[-1]
    [run] = state.short_runs
    assert (state.reports_progress, len(state.X), state.repetitions.sum()) == (True, 2, 3)
    assert [marks[-1].tolist() for marks in state.marks] == [[1, y] for y in state.y]
    assert run["elapsed"] == pytest.approx(state.y[0] / 2)
    assert run["cost"] == pytest.approx(run["elapsed"] * state.cores[-1])
    assert run["marks"][-1, 1] <= run["elapsed"] < run["low"] < run["value"] < run["high"]
    listed = [one for one in result.case(0)["runs"] if one["strategy"] == "peek"]
    assert [one["stopped_after"] for one in listed] == [None, None, pytest.approx(run["elapsed"])]
    with pytest.raises(ss.InputError, match="report no progress"):
        ss.benchmark([peek], source, cases=1, budgets=1)


def test_log_errors_follow_from_the_trials(tmp_path):
    for number, name in enumerate("abc"):
        rows = [f"{n},{n**1.5 * (1 + 0.3 * math.sin(number + n))}" for n in (2, 4, 8, 16, 32, 64, 128)]
        (tmp_path / f"{name}.csv").write_text("\n".join(["n,value", *rows]))

    def cheapest(state):
        return [] if len(state.y) else state.candidates[:3]

    result = ss.benchmark([cheapest], replay=tmp_path, budgets=0.5, sources={"a": "lab", "b": "lab"})
    trials = [{trial["strategy"]: trial for trial in result.case(number)["trials"]} for number in range(3)]
    own, ladder = (
        [max(abs(math.log(case[name]["prediction"] / case[name]["truth"])), 0.01) for case in trials]
        for name in ("cheapest", "ladder")
    )
    row = result["log_errors"][0]
    assert (row["group"], row["strategy"], row["data_sets"], row["sources"]) == ("all", "cheapest", 3, 2)
    assert row["error"] == pytest.approx(statistics.geometric_mean(own))
    ratios = [math.log(a / b) for a, b in zip(own, ladder, strict=True)]
    mean = statistics.fmean(ratios)
    # Two sources deviate alike, and Student's t with one degree of freedom is 12.706.
    assert row["ratio"] == pytest.approx(math.exp(mean))
    assert math.log(row["ratio_high"]) - mean == pytest.approx(12.706 * 2 * abs(ratios[2] - mean) / 3, rel=1e-3)

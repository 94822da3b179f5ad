import json
import math
import os
import statistics
from collections import defaultdict
from pathlib import Path

import pytest

QUICK = ("--cuts", 4, "--synthetic", 10, "--steps", 20)


def test_calibrate_leaves_sources_out_and_repeats_itself_on_any_threads(lab, planted, tmp_path):
    values = [2**k for k in range(9)]
    files = [planted(lambda p, k=k: p * (2 + math.sin(k + math.log(p))), name=f"{k}.csv", p=values) for k in range(3)]
    sources = ("--source", "0=first", "--source", "1=first")
    texts = []
    for threads in ("1", "2"):
        out = tmp_path / "learned.inc"
        environment = os.environ | {"OMP_NUM_THREADS": threads}
        result = lab.json("calibrate", *files, *sources, "--out", out, *QUICK, env=environment)
        texts.append(out.read_text())
    assert result["sources"] == 2
    assert [row["sets"] for row in result["distances"]] == [3, 3, 3, 0]
    assert texts[0] == texts[1]


def test_calibrate_needs_two_sources(lab, planted):
    assert "two or more" in lab("calibrate", planted(lambda p: p, p=[1, 2, 4, 8, 16]), *QUICK, code=2).stderr


def test_the_backtests_hold_what_was_shown_and_add_up_to_the_table(lab, planted, tmp_path):
    values = [2**k for k in range(9)]
    files = [planted(lambda p, k=k: k + p * p + p % 3, name=f"{k}.csv", noise=0, p=values) for k in (50, 900)]
    result = lab.json("calibrate", *files, "--backtests", tmp_path / "backtests.json", *QUICK)
    backtests = json.loads((tmp_path / "backtests.json").read_text())["backtests"]
    errors = defaultdict(list)
    for backtest in backtests:
        [target], constant = backtest["targets"], int(Path(backtest["file"]).stem)
        [p], shown = target["at"], {run["at"][0]: run["value"] for run in backtest["shown"]}
        assert shown == {x: constant + x * x + x % 3 for x in values if x * backtest["ratio"] <= p}
        assert target["measured"] == constant + p * p + p % 3
        last = max(shown)
        ruler = shown[last] * (shown[last] / shown[last / 2]) ** math.log2(p / last)
        assert target["ruler_error"] == pytest.approx(abs(math.log(ruler / target["measured"])))
        errors[backtest["ratio"], constant].append(target["error"])
    for row in result["distances"][:3]:
        by_set = [max(statistics.mean(errors[row["ratio"], constant]), 0.01) for constant in (50, 900)]
        assert row["error"] == pytest.approx(statistics.geometric_mean(by_set))


def test_marks_teach_that_a_whole_run_shows_the_course(lab, tmp_path):
    """Each code slows down or speeds up in its own way, which only its whole runs show."""
    files = []
    for code, power in enumerate([0.6, 0.8, 1.2, 1.5, 0.7, 1.3]):
        rows = [
            f"{run},{run},{mark / 50},{run * (mark / 50) ** (power + run / 500)}\n"
            for run in range(1, 6)
            for mark in range(1, 51)
        ]
        files.append(tmp_path / f"{code}.csv")
        files[-1].write_text("p,run,progress,value\n" + "".join(rows))
    result = lab.json("calibrate", "--marks", *files, "--cuts", 8, "--out", tmp_path / "courses.inc")
    alone, informed = (row for row in result["beginnings"] if row["share"] == 0.07)
    assert informed["with_whole_runs"]
    assert informed["error"] < 0.2 * informed["plain_error"]
    assert informed["error"] < 0.2 * alone["error"]
    assert "sharing" in (tmp_path / "courses.inc").read_text()
    assert "two or more" in lab("calibrate", "--marks", files[0], code=2).stderr

"""`bench search` on planted tables, a live command and real data."""

import csv
import os
import subprocess
import time
from xml.etree import ElementTree

import pytest

LAYOUTS = {"row": 1.0, "column": 1.6, "tiled": 0.8}


@pytest.fixture
def table(tmp_path):
    rows = [
        f"{tile},{unroll},{layout},ok,{factor * (1 + abs(tile - 12) / 5 + unroll / 9) * noise:.6f}"
        for tile in range(1, 21)
        for unroll in range(1, 6)
        for layout, factor in LAYOUTS.items()
        for noise in (0.8, 1.2)
    ]
    path = tmp_path / "timings.csv"
    path.write_text("\n".join(["tile,unroll,layout,status,value", *rows, "21,1,row,failed,"]))
    return path


def test_a_table_is_replayed_and_plotted(lab, table, tmp_path):
    result = lab.json("bench", "search", table, "--trials", 40, "--pretrain", table, "--plot", tmp_path / "plot.svg")
    assert result["best"]["at"] == {"tile": 12, "unroll": 1, "layout": "tiled"}
    assert result["best"]["value"] == pytest.approx(0.8 * (1 + 1 / 9), rel=1e-5)
    assert len(result["tuners"]) == 6
    drawn = "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    for tuner in result["tuners"]:
        last = tuner["checkpoints"][-1]
        assert tuner["name"] in drawn
        assert (last["trials"], len(last["gaps"])) == (40, 5)
        if last["spread"]:
            assert sum(last["variance_shares"].values()) == pytest.approx(1)
            assert all(
                low <= last["variance_shares"][name] <= high for name, (low, high) in last["variance_intervals"].items()
            )


def test_only_noise_keeps_an_exhaustive_search_from_the_best(lab, table):
    def gaps(*words):
        result = lab.json("bench", "search", table, "--tuners", "random", "--runs", 20, *words)
        return result["tuners"][0]["checkpoints"][-1]["gaps"]

    assert max(gaps("--noise", "off")) == 0
    assert max(gaps()) > 0


def test_maximize_turns_the_goal_round(lab, table):
    best = lab.json("bench", "search", table, "--tuners", "random", "--maximize")["best"]
    assert best["at"] == {"tile": 1, "unroll": 5, "layout": "column"}


def test_every_parameter_may_be_text(lab, tmp_path):
    rows = ["gcc;O2;ok;1,5", "gcc;O3;failed;0,1", "clang;O2;ok;0,9", "clang;O2;ok;1,9", "clang;O3;ok;1,1"]
    (tmp_path / "flags.csv").write_text("\n".join(["compiler;level;status;Runtime (s)", *rows]))
    result = lab.json("bench", "search", tmp_path / "flags.csv", "--batch", 2)
    assert result["configurations"] == 4
    assert result["best"] == {"value": 1.1, "at": {"compiler": "clang", "level": "O3"}}


def test_threads_do_not_change_the_result(lab, table):
    words = ["bench", "search", table, "--trials", 60, "--tuners", "evolution+model"]
    one, three = (lab.json(*words, env=os.environ | {"OMP_NUM_THREADS": count}) for count in "13")
    assert one == three


def write_study(folder, script):
    (folder / "app.sh").write_text(script)
    study = folder / "study.toml"
    study.write_text(
        '[parameters]\ntile = [1, 2, 3, 4, 5, 6]\n[run]\ncommand = "sh ./app.sh {tile}"\n'
        "[[measure.output]]\npattern = 'took (\\d+)'\n"
    )
    return study


def test_a_live_command_is_tuned_and_its_log_replays(lab, tmp_path):
    study = write_study(tmp_path, '[ "$1" != 6 ] && echo took $((10 + ($1 - 4) * ($1 - 4)))')
    log = tmp_path / "log.csv"
    result = lab.json("bench", "search", study, "--runs", 2, "--tuners", "evolution", "--log", log)
    assert result["best"] == {"value": 10, "at": {"tile": 4}}
    assert any("tile=6: exit code 1" in warning for warning in result["warnings"])
    assert [row["status"] for row in csv.DictReader(log.read_text().splitlines())].count("failed") == 2
    assert lab.json("bench", "search", log, "--tuners", "random")["best"] == result["best"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["app.sh", "log.csv", "study.toml"]


def test_an_interrupted_search_ends_and_keeps_its_log(lab, tmp_path):
    study = write_study(tmp_path, 'echo >>"${0%/*}/started"; echo took 1')
    started, log = tmp_path / "started", tmp_path / "log.csv"
    words = [lab.path, "bench", "search", study, "--runs", "1000", "--log", log]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as search:
        while search.poll() is None and not (started.exists() and started.stat().st_size > 2):
            time.sleep(0.01)
        search.terminate()
        assert "interrupted" in search.communicate()[1]
    assert log.read_text().count(",ok,1") >= 2


def test_a_command_that_always_fails_ends_the_search_early(lab, tmp_path):
    assert "6 of 6 runs failed" in lab("bench", "search", write_study(tmp_path, "exit 3"), code=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("tile,value\n1,2\n2,0\n", "bad.csv:3: the value 0 is not positive"),
        ("tile,value\n", "no measurement"),
        ("tile,time\n1,slow\n2,fast\n", "--params"),
        ("tile,metric,value\n1,time,2\n2,energy,3\n", "--metrics"),
        ("block,value\n1,2\n2,3\n", 'bad.csv: there is no parameter "tile"'),
    ],
)
def test_an_unsuitable_table_is_named(lab, table, tmp_path, content, message):
    (tmp_path / "bad.csv").write_text(content)
    assert message in lab("bench", "search", table, "--pretrain", tmp_path / "bad.csv", code=2).stderr


def test_the_best_of_a_real_table_is_its_lowest_row(lab, shared_data):
    path = shared_data / "tuning/syr2k_XL.csv"
    result = lab.json("bench", "search", path, "--tuners", "random,evolution", "--trials", 500)
    assert result["best"]["value"] == min(float(row["value"]) for row in csv.DictReader(path.read_text().splitlines()))
    assert any("no noise to replay" in warning for warning in result["warnings"])


def test_a_search_takes_ranges_and_text(lab, tmp_path):
    study = write_study(tmp_path, '[ "$2" = column ]; echo took $((10 + 5 * $? + ($1 - 36) * ($1 - 36)))')
    space = "tile = { min = 2, max = 50, multiple_of = 2 }\nlayout = ['row', 'column']"
    study.write_text(study.read_text().replace("tile = [1, 2, 3, 4, 5, 6]", space).replace("{tile}", "{tile} {layout}"))
    result = lab.json("bench", "search", study, "--runs", 2, "--tuners", "random", "--noise", "off", "--repetitions", 1)
    assert result["best"] == {"value": 10, "at": {"tile": 36, "layout": "column"}}

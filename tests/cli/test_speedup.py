import csv
import re
from xml.etree import ElementTree

import pytest

P = [2, 4, 8, 16, 32]


def amdahl(p):
    return 36 + 3600 / p


def only_model(scalescout, *words):
    (model,) = scalescout.json("speedup", *words)["models"]
    return model


def test_strong_scaling_follows_amdahls_law(scalescout, planted):
    path = planted(amdahl, p=P, noise=0.002)
    model = only_model(scalescout, path, "--along", "p", "--at", "p=128,64,8", "--cores", "4 * p", "--runs", 10)
    assert [(row["at"]["p"], row["measured"]) for row in model["rows"]] == [(p, p < 64) for p in [*P, 64, 128]]
    for row in model["rows"]:
        p = row["at"]["p"]
        truth = {"speedup": amdahl(2) / amdahl(p), "core_hours": 4 * p * amdahl(p) / 3600}
        for name, value in (truth | {"efficiency": truth["speedup"] * 2 / p}).items():
            assert row[name] == pytest.approx(value, rel=0.005 if row["measured"] else 0.15)
            assert f"{name}_low" not in row if row["measured"] else row[f"{name}_low"] < value < row[f"{name}_high"]
    assert model["recommended"]["at"] == {"p": 32}
    assert model["campaign"]["core_hours"] == pytest.approx(10 * 128 * amdahl(32) / 3600, rel=0.005)


def test_weak_scaling_holds_the_time_constant(scalescout, planted):
    model = only_model(scalescout, planted(lambda p: 98 + p, p=P, noise=0), "--weak", "--efficiency", "80%")
    assert [row["efficiency"] for row in model["rows"]] == pytest.approx([100 / (98 + p) for p in P])
    assert model["rows"][-1]["speedup"] == pytest.approx(16 * 100 / 130)
    assert model["recommended"]["at"] == {"p": 16}


def test_a_rate_speeds_up_as_it_rises_and_is_charged_by_its_work(scalescout, tmp_path):
    (tmp_path / "runs.csv").write_text("p,ns/day,memory (GB)\n" + "".join(f"{p},{3 * p},{p + 1}\n" for p in P))
    model = only_model(scalescout, tmp_path / "runs.csv", "--metrics", "ns/day,memory")
    last = model["rows"][-1]
    assert (last["speedup"], last["core_hours"], last["core_hours_per_work"]) == (16, None, pytest.approx(8))
    assert model["recommended"]["reason"] == "still efficient at the largest measured"


def test_a_campaign_that_cannot_be_priced_is_told(scalescout, planted):
    result = scalescout.json("speedup", planted(lambda p: p, p=P), "--higher-is-better", "time", "--runs", 9)
    assert any("no core-hours" in warning for warning in result["warnings"])


def test_no_size_past_a_failure_is_recommended(scalescout, tmp_path):
    rows = "".join(f"{p},ok,{6400 / p}\n" for p in P)
    (tmp_path / "runs.csv").write_text(f"p,status,value\n{rows}48,failed,\n")
    recommended = only_model(scalescout, tmp_path / "runs.csv", "--at", "p=64")["recommended"]
    assert recommended["at"] == {"p": 32} and "failed at p=48" in recommended["reason"]


def test_other_parameters_give_a_series_each_and_regions_add_up(scalescout, planted):
    path = planted({"work": lambda p, n: n / p, "talk": lambda p, n: 1}, p=P, n=[64, 128, 256], noise=0)
    models = scalescout.json("speedup", path, "--along", "p", "--total")["models"]
    assert [model["rows"][-1]["speedup"] for model in models] == pytest.approx([33 / 3, 65 / 5, 129 / 9])
    rows = only_model(scalescout, path, "--along", "p", "--total", "--at", "n=512")["rows"]
    assert not any(row["measured"] for row in rows)
    assert rows[-1]["speedup"] == pytest.approx(257 / 17, rel=0.02)


def test_every_format_has_the_same_rows_and_names_stay_text(scalescout, planted):
    words = "speedup", planted({"=a|b&c_d": amdahl}, p=P, noise=0), "--at", "p=64", "--format"
    rows = list(csv.DictReader(scalescout(*words, "csv").stdout.splitlines()))
    assert [float(row["value"]) for row in rows] == pytest.approx([amdahl(p) for p in [*P, 64]], rel=0.01)
    assert rows[0]["region"] == "'=a|b&c_d"
    for name, between, title in (
        ("text", " +", "=a|b&c_d"),
        ("markdown", r" \| ", r"a\|b"),
        ("latex", " & ", r"\&c\_d"),
    ):
        printed = scalescout(*words, name).stdout
        assert re.search(between.join(["4", "measured", "936", "1.96"]), printed) and title in printed


def test_a_figure_draws_the_measurements_the_ideal_and_the_interval(scalescout, planted, tmp_path):
    words = "speedup", planted({"<a>_1": amdahl}, p=P, noise=0), "--at", "p=128", "--panels", "speedup"
    scalescout(*words, "--figure", tmp_path / "f.tex", "--axes", "linear")
    text = (tmp_path / "f.tex").read_text()
    assert (
        "xmode=normal" in text and "(128,64)" in text and "--cycle" in text and r"\textless{}a\textgreater{}\_1" in text
    )
    assert f"(32,{amdahl(2) / amdahl(32):.6g})" in text
    scalescout(*words, "--figure", tmp_path / "f.svg")
    labels = {element.text for element in ElementTree.parse(tmp_path / "f.svg").iter()}
    assert {"<a>_1", "ideal", "predicted, 90% interval", "speed-up"} <= labels


def test_fit_and_compare_draw_their_series(scalescout, planted, tmp_path):
    path = planted({"a": amdahl, "b": lambda p: 9 * p}, p=P, noise=0)
    for words, names in (
        (("fit", path, "--at", "p=128"), "ab"),
        (("compare", path, path), ("old", "new")),
        (("compare", path, "--by", "region"), "ab"),
    ):
        scalescout(*words, "--figure", tmp_path / "f.tex")
        text = (tmp_path / "f.tex").read_text()
        assert "(32,288)" in text and all(f"addlegendentry{{{name}}}" in text for name in names)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "--along"),
        (["--along", "p", "--cores", "p - 2"], "--cores gives 0"),
        (["--along", "p", "--figure", "f.png"], ".svg"),
        (["--along", "p", "--panels", "joy"], "Choose from"),
    ],
)
def test_a_bad_flag_is_named(scalescout, planted, flags, message):
    assert message in scalescout("speedup", planted(lambda p, n: n / p, p=P, n=P), *flags, code=2).stderr

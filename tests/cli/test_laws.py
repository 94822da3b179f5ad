"""The fitter finds a planted law, believes it far out, and takes no odd run for a new one."""

import csv
import math
import re

import pytest

DOUBLING = [2**k for k in range(1, 9)]
ATTENTION = "../../faults/fit/attention.csv --metrics step_time --params batch,seq,gpus"


def model_at(scalescout, path, at, *flags):
    """The first model, with the fields of its one prediction."""
    model = scalescout.json("fit", path, "--at", at, *flags)["models"][0]
    return model | model["predictions"][0]


def powers(model):
    return sorted(tuple((f["parameter"], f["power"], f["log_power"]) for f in t["factors"]) for t in model["terms"])


def notes(model):
    return {note["kind"]: note["message"] for note in model.get("diagnostics", [])}


@pytest.fixture
def table(tmp_path):
    def write(header, rows):
        path = tmp_path / "table.csv"
        path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n")
        return path

    return write


@pytest.mark.parametrize(
    ("truth", "terms"),
    [
        (lambda p: 3 + 200 / p, [(), (("p", -1, 0),)]),
        (lambda p: 300 / p + 0.02 * p, [(("p", -1, 0),), (("p", 1, 0),)]),
        (lambda p: 500 / p + 0.5 * math.log2(p), [(("p", -1, 0),), (("p", 0, 1),)]),
        (lambda p: 5 + 1e-6 * p**3, [(), (("p", 3, 0),)]),
    ],
)
def test_a_law_is_printed_and_believed_far_beyond_the_data(scalescout, planted, truth, terms):
    model = model_at(scalescout, planted(truth, p=DOUBLING), "p=16384")
    assert powers(model) == terms
    assert model["value"] == pytest.approx(truth(16384), rel=0.15)
    assert model["low"] < truth(16384) < model["high"]


def test_a_square_that_is_only_setting_in_is_within_the_interval(scalescout, planted):
    model = model_at(scalescout, planted(lambda n: n + n * n / 400, noise=0.02, n=DOUBLING), "n=16384")
    assert model["low"] < 16384 + 16384**2 / 400 < model["high"]


@pytest.mark.parametrize("truth", [lambda n: 700 * n + n * n, lambda n: 12 + 5 * n, lambda n: 3])
def test_exact_counts_have_no_doubt(scalescout, table, truth):
    model = model_at(scalescout, table("n,metric,value", [(n, "calls", truth(n)) for n in DOUBLING]), "n=1e6")
    assert [model["low"], model["high"]] == pytest.approx([truth(1e6)] * 2, rel=1e-6)


def test_a_parameter_without_effect_gets_no_growth(scalescout, planted):
    path = planted(lambda n, steps: 40 + n, noise=0.005, n=DOUBLING[2:], steps=[10, 20, 40, 80])
    model = model_at(scalescout, path, "n=512,steps=20000")
    assert "steps" not in model["formula"]
    assert model["value"] == pytest.approx(552, rel=0.05)


def test_an_assumption_carries_a_short_pilot_to_a_long_run_and_is_checked(scalescout, planted):
    path = planted(lambda n, steps: 2 + n * steps / 50, noise=0.05, n=DOUBLING[:5], steps=[10, 20])
    model = model_at(scalescout, path, "n=32,steps=5000", "--assume", "steps=linear")
    assert model["value"] == pytest.approx(3202, rel=0.1)
    assert model["high"] < 1.5 * model["low"]
    assert "contradicted" not in notes(model)
    flat = model_at(scalescout, path, "n=32,steps=5000", "--assume", "time:steps=none")
    assert flat["value"] < 20
    assert "contradicted" in notes(flat)
    assert "linear" in scalescout("fit", path, "--assume", "steps=steep", code=2).stderr


def test_one_tick_of_the_timer_is_no_growth(scalescout, table):
    path = table("n,time", zip(DOUBLING, ["0.00"] * 5 + ["0.01"], strict=False))
    model = model_at(scalescout, path, "n=1e4")
    assert model["value"] < 0.1  # Linear growth would give 1.5.
    assert "below_resolution" in notes(model)


@pytest.mark.parametrize("last", [0, 0.01])
def test_a_last_run_that_failed_early_is_named_and_left_out(scalescout, table, last):
    model = model_at(scalescout, table("n,time", [*((n, 3.01 * n) for n in DOUBLING), (512, last)]), "n=1024")
    assert model["value"] == pytest.approx(3.01 * 1024, rel=0.05)
    assert "line 10" in notes(model)["outliers"]


def test_a_last_run_that_is_a_little_slow_is_probably_noise(scalescout, planted):
    path = planted(lambda n: n * (1.25 if n == 100 else 1), repetitions=1, n=range(10, 101, 10))
    model = model_at(scalescout, path, "n=400")
    assert model["low"] < 400 < model["high"] < 1600
    assert model["value"] < 520


@pytest.mark.parametrize("step", [2, 3])
def test_a_last_run_that_is_far_slower_may_be_a_step_or_further_growth(scalescout, planted, step):
    model = model_at(scalescout, planted(lambda n: 8 * (step if n == 256 else 1), repetitions=1, n=DOUBLING), "n=512")
    assert model["value"] >= 0.98 * 8 * step
    assert model["low"] < 8 * step < 8 * step**1.5 < model["high"]
    assert "n=256" in notes(model)["odd_run"]
    assert "repeat" in notes(model)["odd_run"]


def test_two_sizes_close_together_make_no_slope(scalescout, planted):
    path = planted(lambda n: n * (1.1 if n == 512 else 1), n=[32, 64, 128, 256, 500, 512])
    assert model_at(scalescout, path, "n=2048")["value"] == pytest.approx(2200, rel=0.15)


def test_a_percentage_stays_within_its_bounds(scalescout, table):
    model = model_at(scalescout, table("p,busy (%)", zip(DOUBLING, [15, 28, 50, 72, 88], strict=False)), "p=512")
    assert 88 < model["value"] <= model["high"] <= 100


def test_parameters_that_varied_together_give_a_wide_interval_off_their_line(scalescout, table):
    path = table("p,n,time", [(p, 100 * p, 10 + math.log2(p) + p % 3 / 10) for p in DOUBLING[:6]])
    assert model_at(scalescout, path, "p=64,n=25600")["high"] > 4 * 16
    assert model_at(scalescout, path, "p=128,n=12800")["high"] < 30


def test_a_whole_is_never_smaller_than_its_parts(scalescout, planted):
    regions = {"main": lambda p: 900 / p + 0.05 * p, "main->work": lambda p: 900 / p, "main->talk": lambda p: 0.05 * p}
    result = scalescout.json("fit", planted(regions, noise=0.03, p=DOUBLING[:4]), "--at", "p=1024")
    values = {model["region"]: model["predictions"][0]["value"] for model in result["models"]}
    assert values["main"] >= values["main->talk"]
    assert values["main"] == pytest.approx(52, rel=0.25)


def test_regions_that_only_might_lie_inside_another_do_not_move_it(scalescout, planted):
    regions = {"force": lambda p: 800 / p, "mesh": lambda p: 600 / p, "sum": lambda p: 0.3 * p}
    regions["total"] = lambda p: 900 / p + 0.3 * p
    result = scalescout.json("fit", planted(regions, p=DOUBLING[:5]), "--at", "p=256")
    values = {model["region"]: model["predictions"][0]["value"] for model in result["models"]}
    assert [values["force"], values["mesh"]] == pytest.approx([800 / 256, 600 / 256], rel=0.15)


def test_unrelated_regions_do_not_move_a_prediction(scalescout, planted):
    own = {"a": lambda p: 2 + 0.5 * p}
    others = {f"flat{k}": lambda p, k=k: 1 + k for k in range(20)}
    alone = model_at(scalescout, planted(own, noise=0.03, p=DOUBLING[:5]), "p=512")
    among = model_at(scalescout, planted(own | others, noise=0.03, p=DOUBLING[:5]), "p=512")
    assert among["region"] == "a"
    assert among["value"] == pytest.approx(alone["value"], rel=0.01)


@pytest.mark.parametrize(("truth", "regions"), [(lambda p: 100 / p + 0.1 * p, 1), (lambda p: 0.01 * p, 60)])
def test_growth_fails_an_expectation_even_if_all_regions_share_it(scalescout, planted, truth, regions):
    path = planted({f"r{k}": truth for k in range(regions)}, p=DOUBLING[:6])
    scalescout("fit", path, "--at", "p=512", "--expect", "*=O(1)", code=1)


def test_a_rival_is_named_where_the_runs_cannot_choose(scalescout, planted):
    model = model_at(scalescout, planted(lambda n: 100 + n * n, noise=0.03, n=range(10, 15)), "n=1000")
    assert "the runs also fit" in notes(model)["unsettled"]


def test_every_format_prints_the_one_formula_whatever_the_target(scalescout, planted):
    path = planted(lambda p: (2 + 100 / p) * (1 + 0.1 * math.sin(p)), p=DOUBLING)
    formula = scalescout.json("fit", path)["models"][0]["formula"]
    for at in ("p=3", "p=1e5"):
        assert model_at(scalescout, path, at)["formula"] == formula
        assert formula in scalescout("fit", path, "--at", at).stdout
        (row,) = csv.DictReader(scalescout("fit", path, "--at", at, "--format", "csv").stdout.splitlines())
        assert re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.3g}", row["formula"]) == formula
    module = {}
    exec(scalescout("fit", path, "--format", "python").stdout, module)
    for p in (3, 1e5):
        printed = eval(formula.replace("^", "**"), {"p": p, "log2": math.log2})
        assert module["MODELS"]["main", "time"](p=p) == pytest.approx(printed, rel=0.01)


@pytest.mark.parametrize(
    ("words", "field", "least", "most"),
    [
        ("exact_counts.csv --at n=4e6", "high", 1.19e9, 1.21e9),
        ("linear_plus_quadratic.csv --at n=1e6", "high", 6350, math.inf),
        ("pilot_steps.csv --at p=128,n=2e6,steps=20000 --metrics memory", "value", 375, 415),
        ("heat_steps.csv --at n=1000,steps=2000 --assume steps=linear", "low", 5, 11.1),
        ("heat_steps.csv --at n=1000,steps=2000 --assume steps=linear", "high", 11.1, 40),
        ("sqlite_memory.csv --at n=2e6,m=200", "value", 165, 205),
        ("zero_at_edge.csv --at n=12800", "value", 250, 262),
        ("last_slow.csv --at n=400", "low", 2, 4),
        ("close_sizes.csv --at n=4096", "value", 35, 50),
        ("close_pair.csv --at n=4096", "value", 38, 50),
        ("two_versions.csv --at n=200", "value", 0.4, 2),
        ("early_exit.csv --at p=256", "value", 2, 2.9),
        ("amdahl.csv --at p=4096", "value", 1.7, 2.4),
        ("ushape.csv --at p=512", "value", 48, 55),
        ("visits.csv --at n=1e6", "high", 0.99, 1.01),
        ("together.csv --at p=32,n=128000", "high", 60, math.inf),
        ("spikes_rerun.csv --at nodes=2048", "low", 0, 8),
        (f"{ATTENTION} --at batch=2,seq=8192,gpus=8", "high", 1.29, 3),
        ("../../faults/fit/fft_plan.csv --at n=134217728 --level 0.98", "high", 3.41e7, 1e8),
    ],
)
def test_shared_cases_get_their_right_values(scalescout, shared_data, words, field, least, most):
    model = scalescout.json("fit", *words.split(), cwd=shared_data / "open-faults/laws")["models"][0]
    assert least <= model["predictions"][0][field] <= most

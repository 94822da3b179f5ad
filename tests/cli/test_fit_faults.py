"""Inputs that once gave wild answers, and the formulas that the commands export."""

import csv
import math

import pytest


def test_the_python_export_has_the_formula_of_each_regime(scalescout, planted):
    path = planted(lambda p: 9 + 50 / p if p < 128 else 3e4 / p**2, p=[2**k for k in range(1, 12)])
    module = {}
    exec(scalescout("fit", path, "--format", "python").stdout, module)
    exported = module["MODELS"]["main", "time"]
    assert exported(p=4096) == pytest.approx(3e4 / 4096**2, rel=0.05)
    assert exported(p=8) == pytest.approx(15.25, rel=0.05)


def test_the_python_export_runs_every_function_of_a_term(scalescout, planted):
    def truth(n):
        return 5 + 3 * n ** (1 / 3) * math.ceil(n / 50)

    path = planted(truth, noise=0, n=[8, 27, 64, 125, 216, 343])
    module = {}
    term = "cbrt(n)*ceil(n/50)*round(0.5)*(n > 0 && `n` > 0)"
    exec(scalescout("fit", path, "--term", term, "--format", "python").stdout, module)
    assert module["MODELS"]["main", "time"](n=512) == pytest.approx(truth(512))


def test_a_csv_row_has_each_regime_with_its_range(scalescout, planted):
    path = planted(lambda p: 10 + p if p <= 16 else 500 + 20 * p, noise=0, p=[2**k for k in range(10)])
    rows = scalescout("fit", path, "--at", "p=8", "--at", "p=1024", "--format", "csv").stdout.splitlines()
    assert [row.split(",")[4] for row in rows[1:]] == ["(10 + 1 * p) * (p <= 16) + (500 + 20 * p) * (p > 16)"] * 2


def test_a_rate_keeps_its_unit_and_the_flags_overrule_the_guess(scalescout, tmp_path):
    path = tmp_path / "rates.csv"
    path.write_text("p,throughput\n" + "".join(f"{p},{1 / (0.01 + 1 / p)}\n" for p in (1, 2, 4, 8, 16, 32)))
    model = scalescout.json("fit", path, "--at", "p=100")["models"][0]
    assert model["higher_is_better"]
    assert model["predictions"][0]["value"] == pytest.approx(50, rel=0.001)
    (term,) = model["terms"]
    assert term["coefficient"] * eval(term["expression"], {"p": 100}) == pytest.approx(50, rel=0.001)
    assert not scalescout.json("fit", path, "--lower-is-better", "throughput")["models"][0]["higher_is_better"]
    assert "Choose from: throughput" in scalescout("fit", path, "--higher-is-better", "speed", code=2).stderr


def test_ask_stops_where_an_exponential_passes_the_limit(scalescout, planted):
    path = planted(lambda n: 1e-6 * 2**n, noise=0, repetitions=1, n=range(10, 26, 2))
    assert "\nmain    31 " in scalescout("ask", path, "--largest", "n", "--within", "1 h").stdout


@pytest.mark.parametrize(
    ("name", "at", "least", "most"),
    [
        ("fit/lastjump", "p=32", 30, 150),
        ("fit/powers_of_eight", "x=9", 26800, 26900),
        ("fit/power45", "n=40", 5.9e7, 6.1e7),
        ("fit/fail0", "p=64", 2.2, 2.8),
        ("fit/minus1", "p=64", 2.2, 2.8),
        ("fit/exp2", "n=900", 1e200, math.inf),
        ("gates/timeout_new", "n=8192", 600, math.inf),
    ],
)
def test_shared_cases_get_their_right_values(scalescout, shared_data, name, at, least, most):
    model = scalescout.json("fit", shared_data / f"faults/{name}.csv", "--at", at)["models"][0]
    assert least <= model["predictions"][0]["value"] <= most


def test_formulas_of_real_series_follow_their_predictions(scalescout, shared_data):
    ratios = []
    for path in sorted(shared_data.glob("field/*_strong.csv")):
        with path.open() as file:
            rows = list(csv.DictReader(file))
        name = next(iter(rows[0]))
        beyond = {}
        for row in sorted(rows, key=lambda row: float(row[name])):
            beyond[row.get("region", "main")] = 2 * float(row[name])
        targets = sorted(set(beyond.values()))
        for model in scalescout.json("fit", path, *(f"--at={name}={x}" for x in targets))["models"]:
            at = beyond[model["region"]]
            value = eval(model["formula"].replace("^", "**"), {name: at, "log2": math.log2})
            ratios.append(value / model["predictions"][targets.index(at)]["value"])
    assert min(ratios) > 0
    assert sum(1 / 1.4 <= ratio <= 1.4 for ratio in ratios) >= 0.85 * len(ratios)

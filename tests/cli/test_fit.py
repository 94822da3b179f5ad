import csv
import io
import math
import os
import re

import pytest

P = [2, 4, 8, 16, 32, 64]
N = [10, 20, 30, 40, 50]
SOLVER = {
    "main": lambda p: 5,
    "main->compute": lambda p: 100,
    "main->compute->exchange": lambda p: 0.5 * p,
}


def by_region(result):
    return {model["region"]: model for model in result["models"]}


def evaluate(terms, point):
    return sum(
        term["coefficient"]
        * math.prod(
            point[f["parameter"]] ** f["power"] * math.log2(point[f["parameter"]]) ** f["log_power"]
            for f in term["factors"]
        )
        for term in terms
    )


def test_json_gives_the_planted_function_at_each_target_in_order(scalescout, planted):
    def truth(p, n):
        return 30 + 0.2 * n * math.log2(p)

    result = scalescout.json("fit", planted(truth, p=P, n=N), "--at", "p=256,n=80", "--at", "n=20,p=4")
    assert (result["version"], result["parameters"]) == (1, ["p", "n"])
    (model,) = result["models"]
    assert [prediction["at"] for prediction in model["predictions"]] == [{"p": 256, "n": 80}, {"p": 4, "n": 20}]
    for prediction in model["predictions"]:
        assert prediction["value"] == pytest.approx(truth(**prediction["at"]), rel=0.05)
        assert prediction["low"] < prediction["value"] < prediction["high"] < prediction["run_high"]
        assert evaluate(model["terms"], prediction["at"]) == pytest.approx(truth(**prediction["at"]), rel=0.05)


def test_a_higher_level_widens_the_interval(scalescout, planted):
    path = planted(lambda p: 3 + p, p=P, noise=0.05)
    narrow, wide = (
        scalescout.json("fit", path, "--at", "p=200", "--level", level)["models"][0]["predictions"][0]
        for level in ("50%", "0.99")
    )
    assert wide["low"] < narrow["low"] < narrow["high"] < wide["high"]


def test_every_format_shows_the_same_result(scalescout, planted):
    words = ["fit", planted({"a_b": lambda p: 7 + 2 * p**2}, p=P), "--at", "p=10"]
    model = scalescout.json(*words)["models"][0]
    value = model["predictions"][0]["value"]
    (row,) = csv.DictReader(io.StringIO(scalescout(*words, "--format", "csv").stdout))
    assert float(row["value"]) == value
    text = scalescout(*words).stdout
    assert f"{value:.3g}" in text and model["formula"] in text
    latex = scalescout(*words, "--format", "latex").stdout
    assert f"${value:.3g}$" in latex and r"a\_b" in latex and "p^{2}" in latex
    names = {}
    exec(scalescout(*words, "--format", "python").stdout, names)
    assert names["MODELS"]["a_b", "time"](p=10) == pytest.approx(evaluate(model["terms"], {"p": 10}))


def test_names_stay_text_in_python_and_spreadsheets(scalescout, planted):
    name = "=1+'\\x'"
    path = planted({name: lambda **point: point["lambda"]}, **{"lambda": P})
    names = {}
    exec(scalescout("fit", path, "--format", "python").stdout, names)
    assert names["MODELS"][name, "time"](8) == pytest.approx(8, rel=0.03)
    assert scalescout("fit", path, "--format", "csv").stdout.splitlines()[1].startswith("'=1")


def test_output_does_not_depend_on_the_thread_count(scalescout, planted):
    path = planted({f"r{i}": lambda p, i=i: i + p ** (i % 4) for i in range(150)}, p=P)
    outputs = {
        scalescout("fit", path, "--at", "p=99", "--format", "json", env=os.environ | {"OMP_NUM_THREADS": count}).stdout
        for count in ("1", "3")
    }
    assert len(outputs) == 1


def test_regions_are_ranked_by_cost_or_by_growth(scalescout, planted):
    path = planted(SOLVER, p=P)

    def order(*flags):
        return re.findall(r"^(main\S*)  ", scalescout("fit", path, *flags).stdout, re.MULTILINE)

    assert order("--at", "p=100") == ["main->compute", "main->compute->exchange", "main"]
    assert order("--at", "p=100", "--rank", "growth", "--top", 1) == ["main->compute->exchange"]
    assert order("--at", "p=100", "--min-share", "10%") == ["main->compute", "main->compute->exchange"]


def test_an_overtaking_is_placed_where_the_functions_cross(scalescout, planted):
    (overtaking,) = scalescout.json("fit", planted(SOLVER, p=P), "--at", "p=1024")["overtakings"]
    assert (overtaking["region"], overtaking["overtakes"]) == ("main->compute->exchange", "main->compute")
    assert overtaking["at"]["p"] == pytest.approx(200, rel=0.1)


def test_the_tree_indents_calls_and_adds_them_up(scalescout, planted):
    path = planted({**SOLVER, "main->log": lambda p: 0.01}, p=P, noise=0)
    text = scalescout("fit", path, "--at", "p=100", "--tree", "--min-share", "1%").stdout
    rows = re.findall(r"^( *\w+) +([\d.]+) +\d+%", text, re.MULTILINE)
    assert rows == [("main", "155"), ("  compute", "150"), ("    exchange", "50")]


def test_a_term_of_the_user_is_kept_where_it_fits(scalescout, planted):
    path = planted(lambda p, n: 2 + 3 * max(n, p) ** 2, p=P, n=N)
    (model,) = scalescout.json("fit", path, "--term", "max(n, p)^2", "--at", "p=500,n=100")["models"]
    assert [term["expression"] for term in model["terms"] if "expression" in term] == ["max(n, p)^2"]
    assert model["predictions"][0]["value"] == pytest.approx(750002, rel=0.03)


def test_a_known_change_gives_a_formula_for_each_side(scalescout, planted):
    path = planted(lambda p: 10 if p <= 16 else 2 * p, p=[2, 4, 8, 16, 32, 48, 64, 96])
    (model,) = scalescout.json("fit", path, "--change-after", "p=16", "--at", "p=200")["models"]
    assert [(regime["first"], regime["last"]) for regime in model["regimes"]] == [(2, 16), (32, 96)]
    assert model["predictions"][0]["value"] == pytest.approx(400, rel=0.1)
    assert "for p >= 32" in scalescout("fit", path, "--change-after", "p=16").stdout
    assert "nothing was measured beyond" in scalescout("fit", path, "--change-after", "p=128").stderr


def test_a_disturbed_row_is_named_by_its_line(scalescout, planted):
    path = planted(lambda p: 10 + p, p=P)
    lines = path.read_text().splitlines()
    lines[7] = "8,main,90"
    path.write_text("\n".join(lines))
    assert [suspect["line"] for suspect in scalescout.json("fit", path)["models"][0]["suspects"]] == [8]
    assert "line 8: 90 at p=8" in scalescout("fit", path).stderr


def test_few_values_warn_and_do_not_refuse(scalescout, planted):
    result = scalescout.json("fit", planted(lambda p: p, p=[1, 2, 4]), "--at", "p=64")
    assert result["warnings"]
    assert "few_values" in [diagnostic["kind"] for diagnostic in result["models"][0]["diagnostics"]]


def test_categories_get_their_own_models_and_where_picks_one(scalescout, tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("p,machine,value\n" + "".join(f"{p},old,{3 * p}\n{p},new,{p}\n" for p in P))
    models = scalescout.json("fit", path, "--at", "p=100")["models"]
    values = {model["categories"]["machine"]: model["predictions"][0]["value"] for model in models}
    assert values == pytest.approx({"old": 300, "new": 100}, rel=0.01)
    assert len(scalescout.json("fit", path, "--where", "machine=new")["models"]) == 1


@pytest.mark.parametrize(
    ("bound", "code"), [("O(p)", 0), ("O(p^2)", 0), ("O(p*log2(p))", 0), ("O(log2(p))", 1), ("O(1)", 1)]
)
def test_an_expectation_sets_the_exit_code(scalescout, planted, bound, code):
    result = scalescout.json("fit", planted(SOLVER, p=P), "--expect", f"compute/exchange={bound}", code=code)
    (expectation,) = result["expectations"]
    assert expectation["region"] == "main->compute->exchange"
    assert expectation["probability"] == pytest.approx(code, abs=0.1)


def test_the_last_line_of_an_expectation_file_that_matches_holds(scalescout, planted, tmp_path):
    path = tmp_path / "expected.txt"
    path.write_bytes(b"\xef\xbb\xbf# nothing grows\r\n* = O(1)\r\n\r\nexchange=O(p)\r\n")
    result = scalescout.json("fit", planted(SOLVER, p=P), "--expect-file", path)
    assert [expectation["bound"] for expectation in result["expectations"]] == ["O(1)", "O(1)", "O(p)"]


@pytest.mark.parametrize("modeler", ["classic", "classic-refining", "classic-segmented"])
def test_the_classic_modeler_gives_one_formula_and_no_interval(scalescout, planted, modeler):
    path = planted(lambda p: 4 + 3 * p**1.5, p=P, noise=0)
    (model,) = scalescout.json("fit", path, "--modeler", modeler, "--at", "p=100")["models"]
    assert model["formula"] == "4 + 3 * p^(3/2)"
    assert model["predictions"][0]["value"] == pytest.approx(3004)
    assert model["predictions"][0]["low"] is None


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--at", "q=4,n=2"], 'no parameter "q". Choose from: p, n'),
        (["--at", "p=4"], "--at p=4,n=VALUE"),
        (["--at", "p=-4,n=1"], "not negative"),
        (["--at", "p=1,024,n=1"], "thousands"),
        (["--at", "p=4,p=8,n=1"], "twice"),
        (["--at", "p=4,8,n=1", "--tree"], "one point"),
        (["--at", "p=0..8,n=1"], "does not rise"),
        (["--at", "p=1..1e9:1,n=1"], "more than 10000 points"),
        (["--level", "90"], "0.9 or 90%"),
        (["--term", "p*"], "--term"),
        (["--expect", "nothing=O(p)"], 'no region matches "nothing"'),
        (["--expect", "main=p"], "REGION=O(...)"),
        (["--rank", "growth"], "Add --at"),
        (["--modeler", "classic", "--term", "p"], "cannot use --term"),
        (["--modeler", "classic-segmented"], "one parameter"),
    ],
)
def test_a_bad_flag_is_named(scalescout, planted, flags, message):
    assert message in scalescout("fit", planted(lambda p, n: p + n, p=P, n=N), *flags, code=2).stderr


def test_every_region_of_a_real_study_gets_an_interval(scalescout, shared_data):
    text = scalescout("fit", shared_data / "relearn/relearn.txt", "--at", "p=4096,n=9000").stdout
    assert len(re.findall(r"\d \.\. -?\d", text)) == 14


def test_inclusive_shares_are_of_the_outermost_call(scalescout, planted):
    path = planted({"main": lambda p: 4 * p, "main->solve": lambda p: 3 * p}, p=P, noise=0)
    assert [model["share"] for model in scalescout.json("fit", path, "--inclusive")["models"]] == [1, 0.75]
    assert "256   100%" in scalescout("fit", path, "--inclusive", "--tree").stdout
    assert [model["share"] for model in scalescout.json("fit", path, "--exclusive")["models"]] == pytest.approx(
        [4 / 7, 3 / 7]
    )


def test_noise_alone_fails_few_expectations(scalescout, planted):
    path = planted({f"r{i}": lambda p, n: 7 for i in range(100)}, p=P, n=N, noise=0.03)
    probabilities = [
        check["probability"] for check in scalescout.json("fit", path, "--expect", "*=O(1)")["expectations"]
    ]
    assert sum(probability < 0.1 for probability in probabilities) > 80


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("p=8,4", [8, 4]),
        ("p=64..300", [64, 128, 256, 300]),
        ("p=1..100:x10,7", [1, 10, 100, 7]),
        ("p=0..1:0.5", [0, 0.5, 1]),
    ],
)
def test_at_takes_lists_and_ranges(scalescout, planted, text, values):
    (model,) = scalescout.json("fit", planted(lambda p, n: p + n, p=P, n=N), "--at", f"{text},n=1,2")["models"]
    assert [found["at"] for found in model["predictions"]] == [{"p": p, "n": n} for p in values for n in (1, 2)]


def test_fit_fails_when_no_region_has_a_model(scalescout, planted):
    assert "no region has a model" in scalescout("fit", planted(lambda p: 1e200, p=P), code=2).stderr


def test_the_lowest_rate_is_ranked_first(scalescout, planted):
    path = planted({"quick": lambda p: 9 * p, "slow": lambda p: p}, p=P)
    assert scalescout.json("fit", path, "--higher-is-better", "time", "--top", 1)["models"][0]["region"] == "slow"

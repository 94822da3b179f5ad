"""`scalescout plan` as a user drives it."""

import csv
import io
import math

import pytest

STUDY = """
[parameters]
p = [2, 4, 8, 16, 32]
n = [100, 200, 400, 800]
[target]
p = 64
n = 1600
[budget]
cores = "p"
max_repetitions = 3
max_runs = 30
"""
MEASURED = [
    (2, 100, 1.01),
    (2, 100, 0.98),
    (4, 100, 1.02),
    (8, 100, 0.99),
    (2, 200, 1.0),
    (2, 400, 0.97),
    (4, 200, 1.01),
]


def seconds(p, n):
    return 2 + 0.01 * n * math.log2(p)


@pytest.fixture
def study(tmp_path):
    path = tmp_path / "study.toml"
    path.write_text(STUDY + "total = 3000\n")
    return path


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("p,n,value\n" + "".join(f"{p},{n},{seconds(p, n) * luck}\n" for p, n, luck in MEASURED))
    return path


def test_a_cold_start_begins_small_and_knows_no_cost(scalescout, study):
    plan = scalescout.json("plan", study)
    assert plan["strategy"] == "agent"
    assert plan["spent"] == 0
    assert math.prod(plan["runs"][0]["at"].values()) <= 4 * 2 * 100
    assert all(run["expected_cost"] is None and run["reason"] for run in plan["runs"])


@pytest.mark.parametrize("strategy", ["agent", "greedy", "distilled"])
def test_a_round_fits_the_budget_and_narrows_the_prediction(scalescout, study, log, strategy):
    plan = scalescout.json("plan", study, "--measured", log, "--strategy", strategy, "--rounds-left", 1)
    assert plan["spent"] == pytest.approx(sum(p * seconds(p, n) * luck for p, n, luck in MEASURED))
    safe = [run for run in plan["runs"] if "cuts it off" not in run["reason"]]
    assert 0 < sum(run["expected_cost"] for run in safe) <= 3000 - plan["spent"]
    assert 0 < len(plan["runs"]) <= 30 - len(MEASURED)
    widths = [plan["precision"], *(run["expected_precision"] for run in plan["runs"])]
    assert widths == sorted(widths, reverse=True)
    assert widths[-1] < widths[0] / 2


def test_every_format_lists_the_same_runs(scalescout, study, log):
    words = "plan", study, "--measured", log
    points = [(str(run["at"]["p"]), str(run["at"]["n"])) for run in scalescout.json(*words)["runs"]]
    rows = csv.DictReader(io.StringIO(scalescout(*words, "--format", "csv").stdout))
    assert [(row["p"], row["n"]) for row in rows] == points
    assert [tuple(line.split()[:2]) for line in scalescout(*words).stdout.splitlines()[-len(points) :]] == points


def test_a_spent_budget_ends_the_study(scalescout, study, log):
    study.write_text(STUDY + "total = 50\n")
    plan = scalescout.json("plan", study, "--measured", log)
    assert plan["runs"] == []
    assert "budget" in plan["conclusion"]


def test_without_a_budget_each_precision_gets_a_price(scalescout, study, log):
    study.write_text(STUDY)
    levels = scalescout.json("plan", study, "--measured", log, "--precision", "7%")["precision_costs"]
    assert 0.07 in [level["precision"] for level in levels]
    assert levels[0]["cost"] > 0


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_policy_with_features_that_are_gone_is_read(scalescout, project, study, log, version):
    words = "plan", study, "--measured", log
    assert scalescout.json(*words, "--policy", project / f"tests/agent/format{version}.policy")["runs"]


def test_the_shipped_policy_is_the_file_of_the_second_format(scalescout, project, study, log):
    words = "plan", study, "--measured", log
    assert scalescout.json(*words, "--policy", project / "agent/policy/general.policy") == scalescout.json(*words)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--strategy", "clever"], "Choose from: agent"),
        (["--policy", "missing.policy"], "missing.policy: cannot open"),
        (["--policy", "study.toml"], "not a policy file"),
        (["--policy", "study.toml", "--strategy", "greedy"], "Drop --policy"),
        (["--rounds-left", "0"], "--rounds-left"),
        (["--precision", "soon"], "--precision"),
    ],
)
def test_bad_usage_is_explained(scalescout, study, words, message):
    assert message in scalescout("plan", study, *words, code=2, cwd=study.parent).stderr


def test_real_measurements_get_runs_of_the_study(scalescout, shared_data, tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(
        "[parameters]\np = [32, 64, 128, 256, 512, 1024]\nn = [5000, 6000, 7000, 8000, 9000]\n"
        '[target]\np = 4096\nn = 9000\n[budget]\ncores = "p"\ntotal = "20000 core-hours"\n'
    )
    plan = scalescout.json("plan", study, "--measured", shared_data / "relearn/relearn.txt")
    assert any(run["at"]["p"] == 1024 for run in plan["runs"])


def plan_for(scalescout, folder, parameters, budget, log=None, *options, code=0):
    study = folder / "study.toml"
    study.write_text(f"[parameters]\n{parameters}\n[target]\nn = 4096\n[budget]\n{budget}\n")
    (folder / "log.csv").write_text(log or "")
    words = ["plan", study, *(["--measured", folder / "log.csv"] if log else []), *options]
    return scalescout(*words, code=code).stderr if code else scalescout.json(*words)


def test_after_the_smallest_runs_timed_out_only_more_cores_are_worth_a_try(scalescout, tmp_path):
    log = "n,status,value,elapsed\n2,timeout,,100\n4,timeout,,100\n"
    stopped = plan_for(scalescout, tmp_path, "n = [2, 4, 8, 16, 32, 64]", "total = 1e5", log)
    assert (stopped["runs"], "timed out" in stopped["conclusion"]) == ([], True)
    assert plan_for(scalescout, tmp_path, "n = [2, 4, 8, 16, 32, 64]", "total = 1e5\ncores = 'n'", log)["runs"]


def test_no_run_is_planned_whose_start_up_alone_is_over_the_budget(scalescout, tmp_path):
    grid, rules = "n = [128, 256, 512]", "cores = 'n'\nstartup = 60\ntotal = "
    assert "start-up alone costs at least 7680" in plan_for(scalescout, tmp_path, grid, rules + "10", code=2)
    assert [run["at"] for run in plan_for(scalescout, tmp_path, grid, rules + "10000")["runs"]] == [{"n": 128}]


def test_an_expected_time_lets_the_first_round_reach_further_and_runs_correct_it(scalescout, tmp_path):
    grid = "n = { min = 1, max = 1024, powers_of = 2 }"
    dear = plan_for(scalescout, tmp_path, grid, "total = 2000\nexpected = '200 * n'")["runs"]
    guided = plan_for(scalescout, tmp_path, grid, "total = 2000\nexpected = 'n / 2'")["runs"]
    assert all(run["expected_cost"] == pytest.approx(run["at"]["n"] / 2) for run in guided)
    assert dear[0]["at"]["n"] < guided[0]["at"]["n"]
    assert sum(10 * run["expected_cost"] for run in guided) < 2000

    log = "n,value\n" + "".join(f"{run['at']['n']},{5 * run['at']['n']}\n" for run in guided)
    later = plan_for(scalescout, tmp_path, grid, "total = 2000\nexpected = 'n / 2'", log)["runs"]
    assert later
    assert all(run["expected_cost"] == pytest.approx(5 * run["at"]["n"], rel=0.5) for run in later)


def test_variants_share_the_budget_and_what_one_cannot_use_goes_to_the_other(scalescout, tmp_path):
    grid = "n = [1, 2, 4, 8, 16, 32, 64]\nversion = ['1.1', '1.10']"

    def planned_costs(measured):
        log = "n,version,value\n" + "".join(f"{n},{name},{factor * n}\n" for name, factor, ns in measured for n in ns)
        plan = plan_for(
            scalescout, tmp_path, grid, "total = 300\nmax_repetitions = 1", log, "--rounds-left", 1, "--strategy", "cpf"
        )
        return [
            sum(run["expected_cost"] for run in plan["runs"] if run["at"]["version"] == name) for name, *_ in measured
        ]

    small = [1, 2, 4, 8]
    first, second = planned_costs([("1.1", 1, small), ("1.10", 1, small)])
    assert 0 < first == second <= 150 - 15
    first, second = planned_costs([("1.1", 1, small), ("1.10", 0.001, [*small, 16, 32, 64])])
    assert (150 - 15 < first <= 300 - 15, second) == (True, 0)
    assert "Add a column" in plan_for(
        scalescout, tmp_path, grid.replace("version", "status"), "", "n,value\n1,1\n", code=2
    )


def test_a_budget_in_node_hours_is_kept_while_costs_stay_in_core_seconds(scalescout, tmp_path):
    grid, log = "n = [4, 8, 16, 32, 64]", "n,value\n4,100\n8,100\n16,100\n"
    plan = plan_for(
        scalescout, tmp_path, grid, "total = '1 node-hour'\ncores = 'n'\nnodes = 'ceil(n / 8)'", log, "--rounds-left", 1
    )
    assert (plan["spent"], plan["spent_node_seconds"]) == (2800, 400)
    for run in plan["runs"]:
        assert run["expected_cost"] == pytest.approx(100 * run["at"]["n"], rel=0.3)
        assert run["expected_node_seconds"] == pytest.approx(100 * -(-run["at"]["n"] // 8), rel=0.3)
    assert 800 < sum(run["expected_node_seconds"] for run in plan["runs"] if "cuts it off" not in run["reason"]) <= 3200
    assert "Add a line to [budget]" in plan_for(scalescout, tmp_path, grid, "total = '1 GPU-hour'", code=2)


def test_one_size_that_always_fails_does_not_stop_the_climb(scalescout, tmp_path):
    (tmp_path / "study.toml").write_text(
        "[parameters]\nn = [10, 20, 40, 80, 160, 320, 640]\n[target]\nn = 2560\n[budget]\ntotal = 400\n"
    )
    rows = [f"{n},{n / 10},ok,{n / 10}" for n in (10, 20, 40, 160)] + ["80,,failed,0.1"] * 2
    (tmp_path / "runs.csv").write_text("\n".join(["n,value,status,elapsed", *rows]))
    plan = scalescout.json("plan", "study.toml", "--measured", "runs.csv", "--rounds-left", 1, cwd=tmp_path)
    planned = {run["at"]["n"] for run in plan["runs"]}
    assert 80 not in planned
    assert max(planned) > 160

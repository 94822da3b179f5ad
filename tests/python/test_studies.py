import asyncio
import pickle
import time
from pathlib import Path

import numpy as np
import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

STUDY = {
    "parameters": {"p": 2 ** np.arange(1, 7), "n": range(10, 60, 10)},
    "target": {"p": 128, "n": 60},
    "budget": {"total": 20000, "cores": "p", "max_runs": 40},
}


def test_ask_and_tell_predict_a_planted_function_within_the_budget():
    def seconds(p, n):
        return 3 + 0.5 * n * np.log2(p)

    planner, noise, cost, rounds = ss.Planner(STUDY, rounds=4), np.random.default_rng(0), 0, 0
    assert planner.ask() == planner.ask()
    while runs := planner.ask():
        rounds += 1
        for run in runs:
            value = seconds(**run.at) * noise.normal(1, 0.01)
            planner.tell(run, value)
            cost += run.at["p"] * value
    assert 1 < rounds <= 4 and planner.conclusion
    assert planner.spent == pytest.approx(cost) and cost <= 20000
    assert planner.fit()[0].predict(planner.targets[0]).value == pytest.approx(seconds(128, 60), rel=0.1)


def test_the_planner_asks_for_what_the_command_plans(scalescout, project):
    study, log = project / "examples/solver.toml", project / "examples/solver.csv"
    planned = scalescout.json("plan", study, "--measured", log)
    planner = ss.Planner(study, log)
    assert [run.at for run in planner.ask()] == [run["at"] for run in planned["runs"]]
    assert planner.spent == pytest.approx(planned["spent"])


def test_regions_failures_and_timeouts_are_charged_once():
    planner = ss.Planner(STUDY)
    planner.tell({"p": 2, "n": 10}, {"solve": 3, "io": 1})
    planner.tell({"p": 4, "n": 10}, status="timeout", elapsed=60)
    planner.tell({"p": 8, "n": 10}, status="failed", cost=5)
    assert planner.spent == 2 * 4 + 4 * 60 + 5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ss.Planner({**STUDY, "budget": {"totl": 1}}), "study.budget.totl"),
        (lambda: ss.Planner({**STUDY, "target": {"p": None, "n": 1}}), "study.target.p"),
        (lambda: ss.Planner(STUDY, strategy="best"), "greedy"),
        (lambda: ss.Planner(STUDY).tell({"p": 2, "n": 10}, np.nan), "failed"),
        (lambda: ss.Planner(STUDY).tell({"p": 2}, 1), "p, n"),
        (lambda: ss.Planner(STUDY).tell({"p": 2, "n": 10}, -1), "time cannot be -1"),
        (lambda: ss.Planner(STUDY).fit(), "tell"),
        (lambda: ss.synth("absent"), "mixed"),
        (lambda: ss.synth(parameters=7), "1 to 6"),
        (lambda: ss.benchmark([lambda state: [state.target]], parameters=2, cases=1), "no point of the grid"),
    ],
)
def test_mistakes_name_their_cause(call, message):
    with pytest.raises(ss.InputError, match=message):
        call()


def test_a_synthetic_application_measures_its_formula_with_the_noise_asked_for():
    application = ss.synth("published", parameters=2, noise=0.05, seed=3)
    X, y = application.measure_grid(repetitions=4)
    truth = eval(application.formula.replace("^", "**"), {"log2": np.log2, "p": X[:, 0], "n": X[:, 1]})
    assert application.truth(X) == pytest.approx(truth)
    assert 0.04 < np.abs(y / truth - 1).max() <= 0.05
    first = dict(zip(application.parameters, X[0], strict=True))
    assert [application.run(first) for _ in range(4)] == list(y[:4])
    assert ss.Planner(application.study()).targets == [application.target]


def test_a_python_strategy_meets_the_same_runs_as_a_built_in_one():
    def everything(state):
        return [] if len(state.y) else np.repeat(state.candidates, 4, axis=0)

    def nothing(state):
        return []

    result = ss.benchmark([everything, nothing], "published", parameters=2, cases=8, budgets=1)
    rows = {row["strategy"]: row for row in result["summary"]}
    full, copy, idle = rows["full"], rows["everything"], rows["nothing"]
    assert full["runs"] == 100 and copy["runs"] > 95
    assert copy["median_error"] == pytest.approx(full["median_error"], abs=0.002)
    assert full["within_5"] > 0.7
    assert idle["within_5"] == idle["runs"] == 0


def test_a_strategys_own_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        ss.benchmark([lambda state: 1 / 0], parameters=2, cases=1)


VARIANTS = {
    "parameters": {"n": {"min": 10, "max": 1000}, "how": ["a", "b"]},
    "target": {"n": 4000},
    "budget": {"total": 1e5},
}


def test_a_pickled_planner_carries_on_where_it_was(tmp_path):
    planner = ss.Planner(VARIANTS, strategy="greedy", seed=3)
    for run in planner.ask():
        planner.tell(run, run.at["n"] * {"a": 1, "b": 2}[run.at["how"]])
    planner.tell({"n": 1000, "how": "b"}, status="failed", elapsed=1)
    copy = pickle.loads(pickle.dumps(planner))
    assert copy.ask() == planner.ask() != []
    assert copy.spent == planner.spent
    assert [model.categories for model in copy.fit()] == [{"how": "a"}, {"how": "b"}]


def test_a_planner_pickled_in_version_1_opens():
    planner = pickle.loads(Path(__file__).with_name("planner_v1.pickle").read_bytes())
    assert (planner.spent, planner.targets) == (30, [{"n": 4000}])
    assert {run.at["how"] for run in planner.ask()} == {"a", "b"}


def test_a_function_is_studied_ranked_and_resumed(scalescout, tmp_path, monkeypatch):
    clock, calls = [0.0], []
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])

    def work(items, how):
        calls.append(how)
        clock[0] += 1e-3 * len(items) * {"slow": 3, "fast": 1}[how]

    def study(**options):
        def before(n, how):
            clock[0] += 100
            return {"items": range(n), "how": how}

        vary = {"n": (10, 10_000), "how": ["slow", "fast"]}
        return ss.study(work, vary, {"n": 20_000}, budget="1 min", before=before, folder=tmp_path, **options)

    study(rounds=3)
    made = len(calls)
    study(rounds=3)
    assert len(calls) == made
    result = study()
    assert [(at["how"], predicted.value) for at, predicted in result.predictions] == [
        ("fast", pytest.approx(20, rel=0.2)),
        ("slow", pytest.approx(60, rel=0.2)),
    ]
    assert result.spent == pytest.approx(clock[0] - 100 * len(calls))
    assert scalescout.json("plan", tmp_path, "--measured", tmp_path / "log.csv")["spent"] == pytest.approx(result.spent)


def test_a_functions_error_is_raised_at_first_and_is_a_failed_run_later():
    with pytest.raises(ZeroDivisionError):
        ss.study(lambda n: 1 / 0, {"n": (1, 9)})
    with pytest.warns(ss.InputWarning, match="runs failed"):
        ss.study(lambda n: 1 / (n - 2), {"n": [1, 2, 3, 4, 5]}, rounds=2)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("sleep", [time.sleep, asyncio.sleep])
def test_a_call_is_interrupted_at_the_end_of_the_budget(sleep, tmp_path):
    start = time.monotonic()
    vary = {"n": [1, 2, 3, 4]}
    result = ss.study(lambda n: sleep(0.01 if n < 4 else 60), vary, budget=1, strategy="ladder", folder=tmp_path)
    assert time.monotonic() - start < 30
    assert result.spent == pytest.approx(1, abs=0.3)
    assert "timeout" in (tmp_path / "log.csv").read_text()
    with pytest.raises(ss.InputError, match="no call finished"):
        ss.study(lambda n: sleep(60), vary, budget=0.05)


@pytest.fixture
def spend(monkeypatch):
    """Lets so many seconds pass at once."""
    clock = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    return lambda seconds: clock.__setitem__(0, clock[0] + seconds)


def seconds_at_400(function, **options):
    return ss.study(function, {"n": (10, 100)}, {"n": 400}, budget=2000, rounds=3, **options).predictions[0][1].value


def test_work_that_a_call_only_promises_is_timed_to_its_end(spend):
    async def coroutine(n):
        await asyncio.sleep(0)
        spend(n)

    def generator(n):
        yield
        spend(n)

    async def stream(n):
        yield
        spend(n)

    async def in_a_notebook():
        return seconds_at_400(coroutine)

    for function in (coroutine, generator, stream, lambda n: coroutine(n), lambda n: map(spend, [n])):
        assert seconds_at_400(function) == pytest.approx(400, rel=0.2)
    assert asyncio.run(in_a_notebook()) == pytest.approx(400, rel=0.2)


@pytest.mark.parametrize("edit", [("n * 1", "n * 5"), ("FACTOR = 1", "FACTOR = 5"), ("by=1", "by=5"), ("(1)", "(5)")])
def test_a_folder_never_gives_the_result_of_another_function(spend, tmp_path, edit):
    source = (
        "FACTOR = 1\ncalls = 0\n"
        "class Helper:\n    def cost(self, n): return n * 1\n"
        "def make(scale):\n"
        "    def work(n, by=1):\n"
        "        global calls\n        calls += 1\n"
        "        spend(Helper().cost(n) * FACTOR * by * scale)\n"
        "    return work\n"
        "work = make(1)\n"
    )
    old, new = ({"spend": spend, "__name__": "mine"} for _ in range(2))
    exec(source, old)
    exec(source.replace(*edit), new)
    assert seconds_at_400(old["work"], folder=tmp_path) == pytest.approx(400, rel=0.2)
    calls, log = old["calls"], (tmp_path / "log.csv").read_text()
    seconds_at_400(old["work"], folder=tmp_path)
    assert old["calls"] == calls
    with pytest.warns(ss.InputWarning, match="has changed"):
        assert seconds_at_400(new["work"], folder=tmp_path) == pytest.approx(2000, rel=0.2)
    assert (tmp_path / "earlier-1/log.csv").read_text() == log


@pytest.mark.filterwarnings("ignore::scalescout.InputWarning")
def test_a_profiled_study_names_the_quadratic_function_and_resumes(tmp_path):
    def compare(a, b):
        return a == b

    def deduplicate(n):
        for a in range(n):
            for b in range(a):
                compare(a, b)

    def study():
        sizes = {"n": [20, 40, 80, 160]}
        return ss.study(deduplicate, sizes, {"n": 10_000}, budget=30, strategy="full", folder=tmp_path, profile=True)

    for result in (study(), study()):
        [culprit] = result.culprits
        assert any("->compare (test_studies.py" in path for path in culprit.paths)
        _, [whole], _, _ = result
        assert (whole.region, whole.metric) == ("main", "time")

import runpy
import shlex
import subprocess
import sys
import threading

import numpy as np
import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")


def test_the_example_writes_what_the_command_writes(lab, project, planted, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{ss.__path__[0]}/..")
    example = project / "examples/heuristic.py"
    assert len(example.read_text().splitlines()) < 30
    (tmp_path / "data").mkdir()
    planted({"a": lambda p: 5 + 80 / p, "b": lambda p: p}, p=[1, 2, 4, 8, 16, 32, 64], name="data/line.csv")
    planted(lambda p, n: 1 + n / p, p=[1, 2, 4, 8], n=[10, 20, 40, 80], name="data/grid.csv")
    subprocess.run([sys.executable, example, "data"], cwd=tmp_path, check=True, capture_output=True)

    (tmp_path / "own.toml").write_text(f"functions = {runpy.run_path(example)['FUNCTIONS']}")
    leap = "leap=" + shlex.join([sys.executable, "-m", "scalescout.serve", f"{example}:leap"])
    words = ["--strategies", "agent,gpr", "--persistent", leap, "--budgets", "5%,10%,20%,50%", "--out", "command"]
    for folder, source in [("own", ["own.toml", "--cases", 30]), ("real", ["--replay", "data"])]:
        lab("bench", *source, *words, cwd=tmp_path)
        for name in ["summary.csv", "pairs.csv", "summary.tex", "accuracy.svg"]:
            assert (tmp_path / folder / name).read_text() == (tmp_path / "command" / name).read_text()
        assert all(name in (tmp_path / folder / "summary.tex").read_text() for name in ["leap", "ladder"])


def test_a_function_sees_its_own_runs_on_the_callers_thread(tmp_path):
    states = []

    def in_order(state):
        assert threading.current_thread() is threading.main_thread()
        states.append(state)
        return [state.candidates[len(state.y)]]

    scenario = tmp_path / "own.toml"
    scenario.write_text(
        'functions = ["3 + p"]\nvalues = [[1, 2, 4, 8]]\ntarget = [16]\nnoise = 0\ncost_rules = "processes"'
    )
    result = ss.benchmark([in_order], scenario, budgets=0.05, cases=2)
    # The grid costs 4 * (4 + 10 + 28 + 88), so the third run is too dear.
    last = states[-1]
    assert (last.X.tolist(), last.y.tolist(), last.costs.tolist()) == ([[1], [2]], [4, 5], [4, 10])
    assert (last.repetitions.tolist(), last.budget_left, last.target) == ([1, 1, 0, 0], 26 - 14, {"p": 16})
    assert ".case(N) shows" in str(result)
    runs = [run for run in result.case(1)["runs"] if run["strategy"] == "in_order"]
    assert [(run["round"], run["at.p"], run["value"]) for run in runs] == [(1, 1, 4), (2, 2, 5), (3, 4, None)]
    assert "1; 2; 4 (over budget)" in str(result.case(1))


def test_the_worst_loss_names_the_case_where_it_is():
    result = ss.benchmark({"mine": "random"}, parameters=2, budgets=0.01, cases=6)
    errors = [[min(abs(trial["error"]), 1) for trial in result.case(case)["trials"][:2]] for case in range(6)]
    worst = np.argmax([mine - ladder for mine, ladder in errors])
    assert str(result).split("worst loss to ladder\n")[1].splitlines()[1].split()[:2] == ["mine", str(worst)]


def test_a_policy_file_plays_as_the_agent(project):
    strategies = {"agent": "agent", "copy": project / "agent/policy/general.policy"}
    agent, copy, *_ = ss.benchmark(strategies, parameters=2, budgets=0.02, cases=2)["summary"]
    assert copy == {**agent, "strategy": "copy"}


@pytest.mark.parametrize(
    ("strategies", "keywords", "message"),
    [
        (["agent"], {"budgets": [5]}, "budgets= needs a share"),
        (["best"], {}, "greedy"),
        ({"ladder": lambda state: []}, {}, "a name of its own"),
        (["agent"], {"against": "gpr"}, "does not take part"),
        (["agent"], {"source": {"functions": ["c0 * x"]}}, "source.functions"),
        (["agent"], {"source": "mixed", "replay": "."}, "no source"),
        (["agent"], {"sources": {"runs": "lab"}}, "sources= is for a replay"),
        (["agent"], {"parameters": [2, 7]}, "parameters= needs a whole number from 1 to 6"),
        ([lambda state: None], {}, "may be empty"),
    ],
)
def test_mistakes_name_their_cause(strategies, keywords, message):
    with pytest.raises(ss.InputError, match=message):
        ss.benchmark(strategies, cases=1, **keywords)

"""The program and the package give the same results, and every command that fits takes the fitter's options."""

import json
import re

import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

P = [2, 4, 8, 16, 32, 64]
STUDY = 'assume = ["p=2"]\n[parameters]\np = [2, 4, 8, 16, 32, 64, 128]\n[target]\np = 512\n[budget]\ntotal = 1e5\n'
FITTER_OPTIONS = [
    ("", lambda: {}),
    (
        "--term p^0.7 --change-after p=8 --prior new.csv",
        lambda: {"terms": "p^0.7", "changes": {"p": 8}, "prior": ss.fit("new.csv", terms="p^0.7")},
    ),
    ("--assume p=-1", lambda: {"assume": "p=-1"}),
]
QUESTIONS = {
    "fit runs.csv --at p=128,256 --top 1": lambda m: m.answer("fit", at={"p": [128, 256]}, top=1),
    "fit runs.csv --jobs jobs.csv --risk 5%": lambda m: m.jobs("jobs.csv", risk=0.05),
    "speedup runs.csv --along p --at p=96,128 --runs 9": lambda m: m.speedup("p", at={"p": [96, 128]}, runs=9),
    "ask runs.csv --smallest p --within time=2min": lambda m: m.ask(smallest="p", within={"time": "2min"}),
    "ask runs.csv --largest p --efficiency 60%": lambda m: m.ask(largest="p", efficiency=0.6),
    "compare runs.csv --by region --at p=128": lambda m: m.rank("region", at={"p": 128}),
    "compare runs.csv new.csv --max-slowdown 150%": lambda m: m.compare(ss.fit("new.csv"), max_slowdown=1.5),
    "check runs.csv --max-error 90%": lambda m: m.check(max_error=0.9),
}


@pytest.fixture(autouse=True)
def files(planted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    regions = {"solve": lambda p: 40 + 900 / p, "talk": lambda p: 400 / p + 4 * p}
    planted(regions, p=P)
    planted(regions, p=P, seed=1, name="new.csv")
    planted(lambda p: 3 + p, p=P[:3], name="log.csv")
    (tmp_path / "jobs.csv").write_text("p\n16\n128\n")
    (tmp_path / "study.toml").write_text(STUDY)


def without_warnings(result):
    """They name options in the front end's own form."""
    return {key: value for key, value in result.items() if key != "warnings"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("flags", "keywords"), FITTER_OPTIONS)
@pytest.mark.parametrize("line", QUESTIONS)
def test_python_answers_as_the_program_does(scalescout, line, flags, keywords):
    answer = QUESTIONS[line](ss.fit("runs.csv", **keywords()))
    printed = scalescout.json(*line.split(), *flags.split(), code=0 if answer.passed else 1)
    assert without_warnings(answer) == without_warnings(printed)
    assert len(answer["warnings"]) == len(printed["warnings"])
    assert len(answer.to_frame()) >= 1


@pytest.mark.filterwarnings("ignore")
def test_culprits_are_the_programs_and_heed_the_fitters_options(scalescout):
    losses = set()
    for flags, keywords in FITTER_OPTIONS:
        found = ss.culprits("runs.csv", along="p", at={"p": 1024}, **keywords())
        printed = scalescout.json("culprits", "runs.csv", "--along", "p", "--at", "p=1024", *flags.split())
        assert list(found) == [ss.Culprit(**entry) for entry in printed["culprits"]]
        assert found.totals == printed["totals"]
        losses.add(found.totals[0]["lost"])
    assert len(losses) == len(FITTER_OPTIONS)


@pytest.mark.filterwarnings("ignore")
def test_a_switch_goes_by_its_truth(tmp_path):
    models = ss.fit("runs.csv")
    assert models.speedup(weak=0) == models.speedup() != models.speedup(weak=1) == models.speedup(weak=True)
    (tmp_path / "paper.svg").write_text("mine")
    with pytest.raises(ss.InputError, match="force"):
        models.speedup().save_figure("paper.svg", force=0)


def test_saved_models_predict_alike(scalescout):
    scalescout("fit", "runs.csv", "--save", "models.json")
    answer = ss.load("models.json").answer("predict", at={"p": 128})
    assert json.loads(answer.format("json")) == scalescout.json("predict", "models.json", "--at", "p=128")


@pytest.mark.filterwarnings("ignore")
def test_the_planner_plans_as_the_program_does_and_fits_with_the_studys_assumptions(scalescout):
    planner = ss.Planner("study.toml", "log.csv", seed=3)
    printed = scalescout.json("plan", "study.toml", "--measured", "log.csv", "--seed", 3)
    assert printed["runs"]
    assert [run[:3] for run in planner.ask()] == [
        (run["at"], run["expected_cost"], run["reason"]) for run in printed["runs"]
    ]
    assert planner.spent == pytest.approx(printed["spent"])
    assert "p^2" in planner.fit()[0].formula


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("--parameters 1,2 --noise 0,5% --cases 2", {"parameters": [1, 2], "noise": [0, 0.05], "cases": 2}),
        ("--replay runs.csv --source runs=ours", {"replay": "runs.csv", "sources": {"runs": "ours"}}),
    ],
)
def test_a_benchmark_is_the_programs(lab, flags, keywords):
    result = ss.benchmark(["greedy"], budgets=[0.2, 1], seed=4, **keywords)
    words = "bench", "--strategies", "greedy", "--budgets", "20%,100%", "--seed", 4, *flags.split()
    assert dict(result) == lab.json(*words)
    assert dict(result.case(1)) == lab.json(*words, "--case", 1)


def test_an_assumption_on_the_command_line_overrides_the_studys_in_a_plan(scalescout, tmp_path):
    words = "plan", "study.toml", "--measured", "log.csv"
    squared, overridden = scalescout.json(*words), scalescout.json(*words, "--assume", "p=linear")
    (tmp_path / "study.toml").write_text(STUDY.replace("p=2", "p=linear"))
    assert squared != overridden == scalescout.json(*words)


@pytest.mark.parametrize("command", ["fit", "ask", "speedup", "compare", "check", "culprits", "plan", "run", "status"])
def test_every_command_that_fits_offers_the_fitters_options(scalescout, command):
    flags = re.findall(r"(?m)^  (--[a-z-]+)", scalescout(command, "--help").stdout)
    assert [flags.count(flag) for flag in ("--term", "--change-after", "--assume", "--prior")] == [1] * 4

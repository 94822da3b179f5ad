import warnings

import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

P = [2, 4, 8, 16, 32]


@pytest.fixture
def runs(tmp_path):
    rows = "".join(f"{p},tree,{40 + 900 / p}\n{p},ring,{400 / p + 4 * p}\n" for p in P)
    (tmp_path / "runs.csv").write_text("p,how,value\n" + rows)
    return tmp_path / "runs.csv"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda m: m.speedup("p", at={"p": [48, 64]}, runs=9), "speedup --along p --at p=48,64 --runs 9"),
        (lambda m: m.ask(smallest="p", within={"time": "2 min"}), "ask --smallest p --within time=2min"),
        (lambda m: m.ask(largest="p", efficiency=0.6), "ask --largest p --efficiency 60%"),
        (lambda m: m.rank("how", at={"p": 64}), "compare --by how --at p=64"),
        (lambda m: m.check(max_error=0.9), "check --max-error 90%"),
    ],
)
def test_python_answers_as_the_commands_do(scalescout, runs, call, words):
    answer = call(ss.fit(runs))
    printed = scalescout.json(*words.split(), runs)
    assert dict(answer) | {"question": None} == printed | {"question": None}
    assert len(answer.to_frame()) >= 2


def test_versions_from_arrays_are_compared_and_drawn(tmp_path):
    old, new = (ss.fit(P, [1 + p**power for p in P], parameters="p") for power in (1, 2))
    assert old.compare(old).passed and not old.compare(new).passed
    assert "FAILED" in repr(old.compare(new))
    old.compare(new).save_figure(tmp_path / "f.tex", axes="linear")
    assert "(32,1025)" in (tmp_path / "f.tex").read_text()


def test_one_model_answers_for_itself_and_errors_name_keywords(runs):
    ring = ss.fit(runs)["ring"]
    assert [answer["value"] for answer in ring.ask(fastest="p")["answers"]] == [10]
    with pytest.raises(ss.InputError, match="fastest="):
        ring.ask()


def test_categories_index_the_models(runs):
    models = ss.fit(runs)
    assert (
        models["ring"]
        is models["main", "time", "ring"]
        is models["main", "ring"]
        is models[{"how": "ring"}]
        is models[1]
    )
    with pytest.raises(KeyError, match="'main', 'time', 'tree'"):
        models["main"]


def test_a_prediction_far_outside_warns(runs):
    model = ss.fit(runs)[0]
    with pytest.warns(ss.ExtrapolationWarning, match="p=9000 lies far outside"):
        model.predict(p=[4, 9000])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        model.predict(p=64)


def test_overlaid_plots_name_their_series(runs):
    from matplotlib.figure import Figure

    axes = Figure().subplots()
    for model in ss.fit(runs):
        model.plot(ax=axes)
    labels = [text.get_text().partition(":")[0] for text in axes.get_legend().get_texts()]
    assert sorted(labels) == ["90% interval", "main, how=ring", "main, how=tree", "measured"]
    assert axes.get_title() == ""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest

pytestmark = pytest.mark.filterwarnings("ignore:.*far outside")
ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

GRID = np.array([(p, n) for p in (2, 4, 8, 16, 32) for n in (10, 20, 30, 40, 50)], dtype=float)


def solve(p, n):
    return 3 + 0.5 * n * np.log2(p)


@pytest.fixture(scope="module")
def frame():
    noise = np.random.default_rng(1).normal(1, 0.01, (2, len(GRID)))
    p, n = GRID.T
    regions = {"solve": solve(p, n) * noise[0], "<b>io</b>": 100 / p * noise[1]}
    return pd.concat(pd.DataFrame({"p": p, "n": n, "region": name, "value": y}) for name, y in regions.items())


@pytest.fixture(scope="module")
def models(frame):
    return ss.fit(frame)


def test_a_path_a_frame_and_arrays_give_what_the_command_gives(frame, models, scalescout, tmp_path):
    frame.to_csv(tmp_path / "runs.csv", index=False)
    expected = scalescout.json("fit", tmp_path / "runs.csv", "--at", "p=128,n=60")["models"][0]["predictions"][0]
    rows = frame[frame.region == "solve"]
    for model in (
        models["solve"],
        ss.fit(tmp_path / "runs.csv")["solve", models[0].metric],
        ss.fit(frame.set_index(["p", "n"]))[0],
    ):
        assert model.predict(p=128, n=60) == pytest.approx([expected[key] for key in ss.Prediction._fields])
    # Arrays hold one region, which has no others to learn from.
    alone = ss.fit(rows)["solve"].predict(p=128, n=60)
    for model in (ss.fit(rows[["p", "n"]], rows.value), ss.fit(GRID, rows.value.to_numpy(), parameters=["p", "n"])):
        assert model.predict(p=128, n=60) == pytest.approx(alone)
    assert expected["value"] == pytest.approx(solve(128, 60), rel=0.03)


def test_predictions_take_the_shape_of_the_points(models):
    model, p, n = models["solve"], np.array([[64], [128]]), np.array([50, 60, 70])
    value, low, high, _ = model.predict(p=p, n=n, level=0.99)
    assert value == pytest.approx(solve(p, n), rel=0.03)
    assert (low < solve(p, n)).all() and (solve(p, n) < high).all()
    assert (model.predict(p=p, n=n, level=0.5).high < high).all()
    assert model.predict(pd.DataFrame({"n": n, "p": 64, "note": "x"})).value == pytest.approx(value[0])
    assert model.predict([[64, 50]]).value == pytest.approx([value[0, 0]])
    assert model.predict(np.empty((0, 2))).value.shape == (0,)
    assert isinstance(model.predict({"p": 64, "n": 50}).value, float)


def test_pickles_predict_the_same(models, frame):
    with_term = ss.fit(GRID, 1 + GRID[:, 1] ** 2 % 7, parameters=["p", "n"], terms="n^2 % 7")
    with_prior = ss.fit(frame[frame.p < 10], prior=models)[1]
    for model in (models[1], with_term, with_prior):
        assert pickle.loads(pickle.dumps(model)).predict(p=99, n=9) == model.predict(p=99, n=9)
    assert repr(pickle.loads(pickle.dumps(models))) == repr(models)


def test_a_pickle_of_version_1_still_loads(project):
    model = pickle.loads((project / "tests/python/model_v1.pickle").read_bytes())
    assert model.predict(p=256).value == pytest.approx(3 + 2 * 256, rel=0.01)


@pytest.mark.parametrize("version", [2, 3])
def test_a_pickle_of_a_later_version_still_loads(project, version):
    models = pickle.loads((project / f"tests/python/models_v{version}.pickle").read_bytes())
    assert [model.predict(p=64).value for model in models] == pytest.approx([3 + 2 * 64, 100 / 64], rel=0.01)


def test_saving_and_pickling_keep_units_and_the_tree(scalescout, tmp_path):
    rows = "".join(f"{p},main,{4 * p}\n{p},main->io,{p / 9}\n" for p in (1, 2, 4, 8, 16))
    (tmp_path / "runs.csv").write_text("size (MB),region,value\n" + rows)
    expected = scalescout.json("fit", tmp_path / "runs.csv", "--inclusive", "--at", "size=0.03GB")["models"]
    pickle.loads(pickle.dumps(ss.fit(tmp_path / "runs.csv", inclusive=True))).save(tmp_path / "model.json")
    assert scalescout.json("predict", tmp_path / "model.json", "--at", "size=0.03GB")["models"] == expected
    assert ss.load(tmp_path / "model.json")["main"].predict(size=30).high == expected[0]["predictions"][0]["high"]


def test_sympy_gives_the_planted_formula():
    import sympy

    p, n = GRID.T
    expression = ss.fit({"p": p, "N": n}, 2 + n**1.5 * np.log2(p) / p).to_sympy()
    assert float(expression.subs({"p": 256, sympy.Symbol("N"): 100})) == pytest.approx(2 + 1000 * 8 / 256, rel=1e-3)
    expression = ss.fit({"N": n}, 1 + 3 * np.ceil(n / 7) ** 2, terms="ceil(N / 7)^2").to_sympy()
    assert float(expression.subs(sympy.Symbol("N"), 71)) == pytest.approx(1 + 3 * 11**2, rel=1e-3)


def test_notebooks_get_a_formula_and_a_table(models):
    assert ss.fit([2, 4, 8, 16, 32], [5, 7, 9, 11, 13], parameters="p")._repr_latex_() == r"$3 + 2\,\log_2(p)$"
    assert "&lt;b&gt;io" in models._repr_html_()
    table = models.to_frame(at={"p": [64, 128], "n": 60})
    assert list(table.value) == pytest.approx([solve(64, 60), solve(128, 60), 100 / 64, 100 / 128], rel=0.1)
    assert "solve" in models and "absent" not in models


def test_the_plot_draws_the_slice_asked_for(models):
    from matplotlib.figure import Figure

    axes = models["solve"].plot("p", at={"p": 256, "n": 20}, ax=Figure().subplots())
    curve, measured = axes.lines[:2]
    assert curve.get_xydata()[-1] == pytest.approx([256, solve(256, 20)], rel=0.03)
    assert measured.get_ydata() == pytest.approx(solve(measured.get_xdata(), 20), rel=0.04)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda m: ss.fit("absent.csv"), FileNotFoundError, "absent.csv"),
        (lambda m: ss.fit(GRID), TypeError, "X and y"),
        (lambda m: ss.fit(GRID, [1, 2]), ValueError, r"\(25, 2\) and \(2,\)"),
        (lambda m: ss.fit([1, 2, -3], [1, 2, 3]), ValueError, "not negative"),
        (lambda m: ss.fit([1, 2, 3], [1, np.nan, 3]), ValueError, r"y\[1\]"),
        (lambda m: ss.fit([1, 2, 3], [1, 2, 3], terms="q^2"), ValueError, "q"),
        (lambda m: ss.fit(pd.DataFrame({"p": [1, -2], "value": [1, 2]})), ValueError, r"DataFrame.iloc\[1\]"),
        (lambda m: m["absent"], KeyError, "solve"),
        (lambda m: m[0].predict(p=1), ValueError, "p, n"),
        (lambda m: m[0].predict(p=1, n=1, level=90), ValueError, "level"),
        (lambda m: m[0].predict(p=np.nan, n=1), ValueError, "p"),
        (lambda m: m[0].plot("q"), ValueError, "p, n"),
    ],
)
def test_mistakes_are_ordinary_exceptions(models, call, error, message):
    with pytest.raises(error, match=message):
        call(models)


def test_other_threads_run_while_the_engine_works(models):
    points, results = np.tile(GRID, (2000, 1)), np.zeros((4, 2000 * len(GRID)))
    worker = threading.Thread(target=models[0]._core.predict, args=(points, 0.9, results))
    worker.start()
    # A call that held the GIL could never be seen half done.
    seen_half_done = False
    while worker.is_alive():
        seen_half_done |= results[0, 0] != 0 and results[0, -1] == 0
    assert seen_half_done


@pytest.mark.parametrize("llvm_mends_forks", ["TRUE", "FALSE"])
def test_a_forked_worker_fits_after_its_parent_has(project, llvm_mends_forks, monkeypatch):
    monkeypatch.setenv("KMP_INIT_AT_FORK", llvm_mends_forks)
    script = """import multiprocessing, sys, scalescout
here = scalescout.fit(sys.argv[1])
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert repr(pool.apply_async(scalescout.fit, sys.argv[1:]).get(timeout=60)) == repr(here)"""
    environment = {**os.environ, "OMP_NUM_THREADS": "2", "PYTHONPATH": f"{ss.__path__[0]}/.."}
    subprocess.run([sys.executable, "-c", script, project / "examples/solver.csv"], env=environment, check=True)


def test_profiles_are_read_as_the_command_reads_them(scalescout, shared_data):
    folder = shared_data / "extrap/cubeset/single_parameter"
    words = ["--metrics", "time", "--scaling", "strong", "--inclusive"]
    expected = {model["region"]: model["formula"] for model in scalescout.json("fit", folder, *words)["models"]}
    models = ss.fit(folder, metrics="time", scaling="strong", inclusive=True)
    assert {model.region: model.formula for model in models} == expected


def test_the_regressor_meets_scikit_learns_conventions(monkeypatch):
    from scalescout.sklearn import ScalingRegressor
    from sklearn.model_selection import cross_val_score
    from sklearn.utils.estimator_checks import check_estimator

    X, y = pd.DataFrame(GRID, columns=["p", "n"]), solve(*GRID.T)
    assert cross_val_score(ScalingRegressor(), X, y, cv=5).min() > 0.99
    low, high = ScalingRegressor().fit(X, y).predict_interval(pd.DataFrame({"p": [128], "n": [60]}))[0]
    assert low <= solve(128, 60) <= high

    # The checks are about the interface. Their ten features of noise would take the search minutes, so it sees one.
    def fit_first_feature(rows, values, **options):
        return ss.fit(np.where(np.arange(rows.shape[1]) == 0, rows, 1), values, **options)

    monkeypatch.setattr("scalescout.sklearn.fit", fit_first_feature)
    check_estimator(ScalingRegressor(), on_skip=None)


@pytest.mark.parametrize("order", ["scalescout, {}", "{}, scalescout"])
@pytest.mark.parametrize("other", ["h5py", "torch"])
def test_it_shares_a_process_with(other, order, project, tmp_path):
    import importlib.util

    if not importlib.util.find_spec(other):
        pytest.skip(f"{other} is not installed")
    work = {"h5py": "h5py.File('x.h5', 'w')['x'] = [1]", "torch": "(torch.ones(300, 300) @ torch.ones(300, 300)).sum()"}
    shutil.copy(project / "examples/solver.csv", tmp_path)
    script = f"""import sys; sys.path.insert(0, {ss.__path__[0] + "/.."!r})
import {order.format(other)}
{work[other]}; print(scalescout.fit("solver.csv")); {work[other].replace("x.h5", "y.h5")}"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True, timeout=120)
    assert printed == f"{ss.fit(tmp_path / 'solver.csv')}\n"


def test_durations_are_seconds():
    frame = pd.DataFrame({"p": [1, 2, 4, 8, 16]})
    frame["time"] = pd.to_timedelta(200_000 / frame["p"] + 0.5, unit="s")
    for model in (ss.fit(frame[["p"]], frame["time"]), ss.fit(frame)["main"]):
        assert model.unit == "s"
        assert model.predict(p=32).value == pytest.approx(6250.5, rel=1e-4)


def test_logs_are_read_with_templates(tmp_path):
    for p in (1, 2, 4, 8, 16):
        (tmp_path / f"p{p}.log").write_text(f"Total time: {1 + 96 / p} s\n")
    for logs in (tmp_path, tmp_path.glob("*.log")):
        with pytest.warns(ss.InputWarning, match='took "p" as parameters'):
            models = ss.fit(logs, extract="Total time: {time} s", extract_name="p{p}.log")
        assert models["main"].predict(p=32).value == pytest.approx(4, rel=0.01)


def test_a_signal_ends_the_reading_of_a_long_file(tmp_path):
    # Reading to the end would give another error.
    rows = "".join(f"{row + 1},{row % 7 + 1},1.5\n" for row in range(2_000_000))
    (tmp_path / "long.csv").write_text(f"n,p,value\n{rows}-1,1,1.5\n")
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt) as raised:
            ss.fit(tmp_path / "long.csv")
    finally:
        signal.signal(signal.SIGALRM, before)
    assert raised.value.__context__ is None

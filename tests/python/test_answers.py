import warnings

import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")

P = [2, 4, 8, 16, 32]


@pytest.fixture
def runs(tmp_path):
    rows = "".join(f"{p},tree,{40 + 900 / p}\n{p},ring,{400 / p + 4 * p}\n" for p in P)
    (tmp_path / "runs.csv").write_text("p,how,value\n" + rows)
    return tmp_path / "runs.csv"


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


@pytest.mark.filterwarnings("ignore:.*taken for seconds")
def test_jobs_come_back_in_their_own_frame_as_the_command_gives_them(scalescout, runs, tmp_path):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"how": ["ring", "tree"], "p": [8, 16], "tag": [7, 9]}, index=[5, 3])
    frame.to_csv(tmp_path / "jobs.csv", index=False)
    models = ss.fit(runs)
    answer = models.jobs(frame, risk=0.05)
    assert dict(answer) == dict(models.jobs(tmp_path / "jobs.csv", risk=0.05))
    assert answer["jobs"] == scalescout.json("fit", runs, "--jobs", tmp_path / "jobs.csv", "--risk", 0.05)["jobs"]
    sized = answer.to_frame()
    assert sized[frame.columns].equals(frame)
    assert sized["core_hours"].tolist() == pytest.approx([8 * 82 / 3600, 16 * 96.25 / 3600], rel=0.05)
    with pytest.raises(ss.InputError, match=r"DataFrame.iloc\[1\]"):
        models.jobs(frame.assign(p=[8, None]))


def test_a_users_file_is_replaced_only_with_force(runs, tmp_path):
    models = ss.fit(runs)
    for name, write in {"a.json": models.save, "a.html": models.report, "a.tex": models.speedup().save_figure}.items():
        (path := tmp_path / name).write_text("mine")
        with pytest.raises(ss.InputError, match="force=True"):
            write(path)
        assert path.read_text() == "mine"
        write(path, force=True)
        write(path)


def test_masked_values_are_left_out():
    numpy = pytest.importorskip("numpy")
    sizes, times, mask = [*P, 64], [100 / p for p in P] + [999], [0] * 5 + [1]
    for x, y in ((sizes, numpy.ma.array(times, mask=mask)), ({"p": numpy.ma.array(sizes, mask=mask)}, times)):
        assert ss.fit(x, y, parameters="p").predict(p=64).value == pytest.approx(100 / 64, rel=0.1)


def test_an_error_leaves_the_users_own_text_alone(runs):
    with pytest.raises(ss.InputError, match='along=: there is no parameter "--at"'):
        ss.fit(runs).speedup("--at")
    with pytest.raises(ss.InputError, match='no option "alng"'):
        ss.fit(runs).answer("speedup", alng="p")
    with pytest.raises(TypeError, match="were"):
        ss.culprits(runs, along="p", at={"p": 64}, were="p > 2")


def test_a_frame_is_predicted_by_the_models_that_its_rows_name(runs):
    pandas = pytest.importorskip("pandas")
    models = ss.fit(runs)
    jobs = pandas.DataFrame({"how": ["ring", "tree"], "p": [8, 16], "tag": ["a", "b"]}, index=[5, 3])
    predicted = models.predict(jobs).loc[jobs.index]
    assert predicted[jobs.columns].equals(jobs)
    assert predicted["value"].tolist() == pytest.approx([400 / 8 + 4 * 8, 40 + 900 / 16], rel=0.02)
    with pytest.raises(ss.InputError, match="row 1"):
        models.predict(jobs.assign(how=["ring", "star"]))

    tidy = models.predict(p=[8, 16])
    assert tidy[["how", "p"]].values.tolist() == [["tree", 8], ["tree", 16], ["ring", 8], ["ring", 16]]
    assert tidy["high"][2:].tolist() == models["ring"].predict(p=[8, 16]).to_frame()["high"].tolist()


def test_all_models_are_drawn_with_a_legend_that_fits(planted):
    pytest.importorskip("matplotlib").use("agg")
    regions = {f"main->{'very_long_name->' * 6}part{k}": lambda p, k=k: k + k * p for k in range(1, 9)}
    figure = ss.fit(planted(regions, p=P)).plot(top=3)
    figure.draw_without_rendering()
    (panel,) = figure.axes
    legend = panel.get_legend()
    names = [text.get_text().replace("\n", "") for text in legend.get_texts()]
    assert [k for k in range(1, 9) if any(f"part{k}" in name for name in names)] == [6, 7, 8]
    box = legend.get_window_extent()
    assert all(figure.bbox.contains(*corner) for corner in box.corners())
    assert not box.overlaps(panel.bbox)

import json

import pytest

P = [2, 4, 8, 16, 32]
AT = "--at", "p=3,64,1000"


def test_saved_models_give_all_that_fit_gives(scalescout, tmp_path):
    def write(name, factor):
        rows = [
            f"{p},{how},{region},ok,{factor * value},{factor * value}"
            for p in P
            for how in ("x", "y")
            for region, value in (("main", 9.1 + p * p % 7 + p), ("main->io", 3 + 1 / p))
        ]
        (tmp_path / name).write_text(
            "\n".join(["p (MB),how,region,status,elapsed,value", *rows, "64,x,main,timeout,900,"])
        )
        return tmp_path / name

    words = (
        write("runs.csv", 1),
        "--prior",
        write("old.csv", 3),
        "--term",
        "p^2 % 7",
        "--change-after",
        "p=4",
        "--inclusive",
    )
    fitted = scalescout.json("fit", *words, *AT, "--at", "p=1GB", "--save", tmp_path / "model.json")
    (tmp_path / "runs.csv").unlink()
    predicted = scalescout.json("predict", tmp_path / "model.json", *AT, "--at", "p=1GB")
    assert predicted["models"] == fitted["models"]
    assert not any("saved" in warning for warning in predicted["warnings"])


def test_a_file_of_version_1_still_loads(scalescout, project):
    (model,) = scalescout.json("predict", project / "tests/formats/samples/models-1.json", "--at", "p=64")["models"]
    assert model["higher_is_better"]
    assert model["predictions"][0]["value"] == pytest.approx(5 * 64, rel=0.01)


def test_a_file_of_version_2_predicts_what_it_did_when_it_was_saved(scalescout, project):
    path = project / "tests/formats/samples/models-2.json"
    ends = scalescout.json("predict", path, "--at", "p=64")["models"][0]["predictions"][0]
    assert [ends["value"], ends["low"], ends["high"]] == pytest.approx(json.loads(path.read_text())["witnesses"][0])
    assert ends["value"] == pytest.approx(2 + 100 / 64, rel=0.1)


def test_a_changed_prediction_is_told_and_a_damaged_file_refused(scalescout, planted, tmp_path):
    path = tmp_path / "model.json"
    scalescout("fit", planted(lambda p: 3 + p, p=P), "--save", path)
    assert "scalescout predict" in scalescout("fit", path, code=2).stderr
    saved = json.loads(path.read_text())
    for change, code, message in (
        ({"witnesses": [[2 * end for end in saved["witnesses"][0]]]}, 0, "2 times off"),
        ({"version": 3}, 2, "newer"),
        ({"points": saved["points"][:2]}, 2, "model.json:1"),
        ({"findings": [saved["findings"][0] | {"terms": []}]}, 2, "model.json"),
        ({"terms": ["q"]}, 2, "model.json"),
        ({"format": "other"}, 2, "no saved models"),
    ):
        path.write_text(json.dumps(saved | change))
        assert message in scalescout("predict", path, code=code).stderr


def test_saving_never_replaces_the_measurements(scalescout, tmp_path):
    path = tmp_path / "runs.json"
    path.write_text(before := json.dumps([{"p": p, "time": p} for p in P]))
    assert "not the input" in scalescout("fit", path, "--save", path, code=2).stderr
    assert path.read_text() == before

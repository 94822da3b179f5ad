import pytest

P = [2, 4, 8, 16, 32, 64]


def test_each_parameter_is_held_out_in_turn(scalescout, planted):
    result = scalescout.json("check", planted(lambda p, n: 5 + p * n, p=P, n=[1, 2, 3, 4, 5]))
    assert [(test["parameter"], test["last_kept"], len(test["points"])) for test in result["backtests"]] == [
        ("p", 32, 5),
        ("n", 4, 6),
    ]
    assert result["median_error"] < 0.03
    assert result["coverage"] > 0.7


def test_held_out_values_do_not_reach_the_model(scalescout, planted):
    path = planted(lambda p: p if p < 32 else 4 * p, p=P, noise=0.001)
    (test,) = scalescout.json("check", path, "--values", 2)["backtests"]
    assert [point["relative_error"] for point in test["points"]] == pytest.approx([-0.75, -0.75], abs=0.02)
    assert test["coverage"] == 0
    assert "0/2" in scalescout("check", path, "--values", 2).stdout


def test_intervals_cover_about_their_level(scalescout, planted):
    regions = {f"r{i}": lambda p, i=i: 10 + p ** (1 + i % 2) for i in range(200)}
    path = planted(regions, p=P, noise=0.05)
    assert scalescout.json("check", path)["coverage"] > 0.85
    assert 0.35 < scalescout.json("check", path, "--level", 0.5)["coverage"] < 0.8


def test_the_classic_modeler_has_errors_but_no_coverage(scalescout, planted):
    result = scalescout.json("check", planted(lambda p: 3 + p, p=P, noise=0), "--modeler", "classic")
    assert result["median_error"] < 1e-9
    assert result["coverage"] is None


def test_too_few_values_are_refused(scalescout, planted):
    assert "needs 4 values" in scalescout("check", planted(lambda p: p, p=[1, 2, 4]), code=2).stderr


def test_an_error_above_the_limit_fails(scalescout, planted):
    path = planted(lambda p: p if p < 64 else 2 * p, p=P)
    assert not scalescout.json("check", path, "--max-error", "40%", code=1)["passed"]
    assert scalescout.json("check", path, "--max-error", "60%")["passed"]

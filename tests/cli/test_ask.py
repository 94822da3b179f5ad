import pytest

P = [1, 2, 4, 8, 16, 32, 64, 128]


def answer(scalescout, *words):
    (only,) = scalescout.json("ask", *words)["answers"]
    return only


def test_the_fastest_count_is_where_work_and_overhead_balance(scalescout, planted):
    result = answer(scalescout, planted(lambda p: 1600 / p + p, p=P), "--fastest", "p")
    assert result["value"] == pytest.approx(40, rel=0.1)
    assert 10 < result["low"] <= 40 <= result["high"] < 160
    assert result["prediction"]["value"] == pytest.approx(80, rel=0.05)


def test_a_code_that_keeps_gaining_answers_with_the_end_of_the_search(scalescout, planted):
    path = planted(lambda p: 100 / p, p=P, noise=0)
    assert "500+" in scalescout("ask", path, "--fastest", "p", "--up-to", 500).stdout


def test_efficiency_follows_amdahls_law(scalescout, planted):
    # With a serial fraction f, the efficiency is 1 / (1 + f * (p - 1)).
    result = answer(scalescout, planted(lambda p: 1 + 99 / p, p=P), "--largest", "p", "--efficiency", "50%")
    assert result["value"] == pytest.approx(101, rel=0.1)
    assert result["low"] < result["value"] < result["high"]


def test_weak_efficiency_compares_times(scalescout, planted):
    path = planted(lambda p: 99.9 + 0.1 * p, p=P, noise=0)
    result = answer(scalescout, path, "--largest", "p", "--efficiency", "0.8", "--weak")
    assert result["value"] == pytest.approx(251, abs=2)


@pytest.mark.parametrize("limit", ["1800", "30 min", "0:30:00"])
def test_the_largest_problem_meets_the_limit(scalescout, planted, limit):
    path = planted(lambda p, n: n * n / p, p=[1, 2, 4, 8, 16], n=[10, 20, 30, 40, 50])
    result = answer(scalescout, path, "--largest", "n", "--within", limit, "--at", "p=8")
    assert result["value"] == pytest.approx(120, rel=0.03)
    assert result["safe"] <= result["low"] <= result["value"] <= result["high"]


def test_total_adds_the_regions_up(scalescout, planted):
    path = planted({"a": lambda n: n, "b": lambda n: 3 * n}, n=P, noise=0)
    assert answer(scalescout, path, "--largest", "n", "--within", 1002, "--total")["value"] == 250


def test_a_limit_that_nothing_meets_has_no_answer(scalescout, planted):
    assert answer(scalescout, planted(lambda n: 10 + n, n=P), "--largest", "n", "--within", 1)["value"] is None


def test_a_flat_code_is_answered_with_its_knee_and_no_more_than_was_measured(scalescout, planted):
    result = answer(scalescout, planted(lambda p: 100 + 600 / p, p=P), "--fastest", "p")
    assert (result["value"], result["knee"]) == (128, 32)


def test_perfect_scaling_is_efficient_only_as_far_as_it_was_measured(scalescout, planted):
    result = answer(scalescout, planted(lambda p: 100 / p, p=P), "--largest", "p", "--efficiency", "50%")
    assert (result["value"], result["note"]) == (128, "still efficient at the largest measured")


def test_no_answer_lies_in_a_dip_between_two_regimes(scalescout, planted):
    path = planted(lambda p: 1000 / p if p < 64 else 300, p=P[1:-1], noise=0.015)
    assert answer(scalescout, path, "--fastest", "p")["value"] == 32


def test_the_fewest_cores_meet_a_deadline(scalescout, planted):
    path = planted(lambda p: 20 + 6400 / p, p=P, noise=0.005)
    result = answer(scalescout, path, "--smallest", "p", "--within", "3 min")
    assert result["value"] == pytest.approx(40, abs=1)
    assert result["low"] <= result["value"] <= result["high"] <= result["safe"]
    never = answer(scalescout, path, "--smallest", "p", "--within", 10)
    assert never["value"] is None and "not met" in never["note"]


def test_a_rate_is_best_at_its_peak_and_must_stay_above_its_limit(scalescout, planted):
    def universal_scalability(p):
        return 100 * p / (1 + 0.02 * (p - 1) + 0.001 * p * (p - 1))

    words = planted(universal_scalability, p=P, noise=0.005), "--higher-is-better", "time"
    assert answer(scalescout, *words, "--fastest", "p")["value"] == pytest.approx((0.98 / 0.001) ** 0.5, rel=0.15)
    assert answer(scalescout, *words, "--smallest", "p", "--within", 740)["value"] == 10
    assert answer(scalescout, *words, "--largest", "p", "--efficiency", "80%")["value"] == 9


@pytest.mark.parametrize(("seconds", "largest"), [("2.05 s", 20), ("1 min", 35)])
def test_the_tightest_of_several_limits_decides(scalescout, tmp_path, seconds, largest):
    rows = "".join(f"{batch},{100 * batch},{9 + 2 * batch}\n" for batch in (1, 2, 4, 8, 16))
    (tmp_path / "runs.csv").write_text("batch,time (ms),memory (GiB)\n" + rows)
    for limits in (("memory=80 GiB", f"time={seconds}"), ("81920 MiB", seconds)):
        words = [word for limit in limits for word in ("--within", limit)]
        result = answer(scalescout, tmp_path / "runs.csv", "--largest", "batch", *words)
        assert result["value"] == largest
        assert [prediction["metric"] for prediction in result["predictions"]] == ["memory", "time"]


@pytest.mark.parametrize(("status", "value"), [("failed", ""), ("timeout", ""), ("ok", "-1")])
def test_no_answer_lies_past_a_failure(scalescout, tmp_path, status, value):
    rows = "".join(f"{n},ok,{7.13 + 2.01 * n}\n" for n in (1, 2, 4, 8, 12))
    (tmp_path / "runs.csv").write_text(f"n,status,value\n{rows}16,{status},{value}\n")
    result = answer(scalescout, tmp_path / "runs.csv", "--largest", "n", "--within", 80)
    assert (result["value"], result["high"], result["safe"]) == (12, 15, 12)
    assert result["note"].endswith("at n=16")


def test_a_failure_bars_the_lines_that_are_harder_and_each_line_gets_an_answer(scalescout, tmp_path):
    rows = "".join(f"{n},{seq},ok,{n * seq}\n" for n in (1, 2, 4, 8) for seq in (10, 20, 40, 80))
    (tmp_path / "runs.csv").write_text(f"n,seq,status,value\n{rows}16,20,failed,\n")
    result = scalescout.json("ask", tmp_path / "runs.csv", "--largest", "n", "--within", 1005, "--at", "seq=10..40")
    assert [entry["at"] for entry in result["answers"]] == [
        {"n": 100, "seq": 10},
        {"n": 8, "seq": 20},
        {"n": 8, "seq": 40},
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "ask one question"),
        (["--fastest", "p", "--within", "3"], "ask one question"),
        (["--fastest", "p", "--at", "p=3"], "asked for"),
        (["--largest", "p", "--within", "soon"], "positive limit"),
        (["--fastest", "p", "--up-to", "1"], "--up-to"),
        (["--largest", "p", "--within", "memory=3"], 'suits none of the metrics: "time'),
        (["--smallest", "p", "--efficiency", "70%"], "ask one question"),
    ],
)
def test_an_unclear_question_is_refused(scalescout, planted, flags, message):
    assert message in scalescout("ask", planted(lambda p: p, p=P), *flags, code=2).stderr

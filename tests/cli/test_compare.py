import math

import pytest

P = [4, 8, 16, 32, 64]
N = [10, 20, 30, 40, 50]


def test_scaling_is_told_apart_from_a_constant_factor(scalescout, planted):
    old = {"worse": lambda p: 10 + math.log2(p), "slower": lambda p: p, "better": lambda p: p * p, "gone": lambda p: 1}
    new = {"better": lambda p: p, "worse": lambda p: 10 + p / 2, "slower": lambda p: 2 * p}
    files = planted(old, p=P, name="old.csv"), planted(new, p=P, name="new.csv", seed=1)
    result = scalescout.json("compare", *files, code=1)
    regions = {region["region"]: region for region in result["regions"]}
    verdicts = {name: region["growth"]["verdict"] for name, region in regions.items()}
    assert verdicts == {"worse": "worse", "slower": "same", "better": "better"}
    assert regions["worse"]["growth"]["value"] == pytest.approx((42 / 12) / (16 / 12), rel=0.05)
    assert regions["slower"]["cost"]["low"] < 2 < regions["slower"]["cost"]["high"]
    assert any("gone" in warning for warning in result["warnings"])
    assert scalescout("compare", *files, code=1).stdout.splitlines()[1].startswith("worse ")


def test_the_parameter_at_fault_is_named_though_another_hides_it(scalescout, planted):
    old = planted(lambda p, n: n * n, p=P, n=N, name="old.csv")
    new = planted(lambda p, n: 5 * n * p**0.5, n=N, p=P, name="new.csv")
    (region,) = scalescout.json("compare", old, new, code=1)["regions"]
    assert (region["from"], region["to"]) == ({"p": 4, "n": 50}, {"p": 64, "n": 50})


def test_noise_alone_raises_few_alarms(scalescout, planted):
    regions = {f"r{i}": lambda p, i=i: 20 + p ** (i % 3) for i in range(100)}
    files = (planted(regions, p=P, noise=0.03, seed=seed, name=f"{seed}.csv") for seed in (1, 2))
    verdicts = [region["growth"]["verdict"] for region in scalescout.json("compare", *files)["regions"]]
    assert verdicts.count("same") > 80


def test_units_are_converted(scalescout, tmp_path):
    for name, unit, factor in ("old", "s", 1), ("new", "ms", 1000):
        (tmp_path / name).write_text(f"p,time ({unit})\n" + "".join(f"{p},{factor * (2 + p)}\n" for p in P))
    (region,) = scalescout.json("compare", tmp_path / "old", tmp_path / "new")["regions"]
    assert region["cost"]["value"] == pytest.approx(1, rel=0.01)


def test_files_that_do_not_match_are_refused(scalescout, planted):
    old = planted(lambda p: p, p=P)
    assert '("n")' in scalescout("compare", old, planted(lambda n: n, n=N, name="n.csv"), code=2).stderr
    assert "no region" in scalescout("compare", old, planted({"x": lambda p: p}, p=P, name="x.csv"), code=2).stderr


def kinds(scalescout, *words, code=1):
    return [(found["region"], found["kind"]) for found in scalescout.json("compare", *words, code=code)["regressions"]]


def test_a_rate_that_falls_is_worse(scalescout, planted):
    good, bad = planted(lambda p: 100 * p, p=P, name="a.csv"), planted(lambda p: 200 * p**0.5, p=P, name="b.csv")
    (region,) = scalescout.json("compare", good, bad, "--higher-is-better", "time", code=1)["regions"]
    assert region["cost"]["value"] == pytest.approx(4, rel=0.03)
    assert kinds(scalescout, bad, good, "--higher-is-better", "time", code=0) == []


@pytest.mark.parametrize("repetitions", [1, 3])
def test_cliffs_at_the_largest_value_are_caught_and_nothing_else_is(scalescout, planted, repetitions):
    shapes = {f"r{i}": lambda p, i=i: 3 + (p, 200 / p, 0, p * p)[i % 4] for i in range(40)}
    broken = {f"r{i}": lambda p, i=i: shapes[f"r{i}"](p) * (3 if i < 20 and p == 64 else 1) for i in range(40)}
    options = {"p": P, "noise": 0.05, "repetitions": repetitions}
    files = planted(shapes, name="old.csv", **options), planted(broken, name="new.csv", seed=1, **options)
    assert {region for region, _ in kinds(scalescout, *files, "--no-total")} == {f"r{i}" for i in range(20)}


def test_a_cliff_in_one_corner_is_caught(scalescout, planted):
    old = planted(lambda p, n: 50 * n / p, p=P, n=N, name="old.csv")
    new = planted(lambda p, n: 50 * n / p * (3 if (p, n) == (64, 10) else 1), p=P, n=N, name="new.csv", seed=1)
    (region,) = scalescout.json("compare", old, new, code=1)["regions"]
    assert region["to"] == {"p": 64, "n": 10}
    assert region["growth"]["value"] == pytest.approx(3, rel=0.05)


@pytest.mark.parametrize("slowed", [P, [16]])
def test_a_slowdown_fails_only_above_its_limit(scalescout, planted, slowed):
    old = planted(lambda p: 500 / p, p=P, name="old.csv")
    new = planted(lambda p: 500 / p * (1.4 if p in slowed else 1), p=P, name="new.csv", seed=1)
    assert ("main", "slowdown") in kinds(scalescout, old, new, "--max-slowdown", "10%")
    assert kinds(scalescout, old, new, "--max-slowdown", "150%", code=0) == []
    assert "percentage" in scalescout("compare", old, new, "--max-slowdown", "10", code=2).stderr


def test_a_new_region_counts_in_the_total(scalescout, planted):
    old = planted({"a": lambda p: 10}, p=P, name="old.csv")
    new = planted({"a": lambda p: 10, "talk": lambda p: p * p}, p=P, name="new.csv")
    assert kinds(scalescout, old, new) == [("total", "scaling")]
    assert kinds(scalescout, old, new, "--no-total", code=0) == []
    # Without its constant part a total grows faster, and costs less.
    assert kinds(scalescout, new, planted({"talk": lambda p: p * p}, p=P, name="lean.csv"), code=0) == []


def write_log(path, outcome):
    rows = [f"{p},{region},{outcome(p, region, run)}" for p in P for region in ("a", "b") for run in range(2)]
    path.write_text("\n".join(["p,region,status,value", *rows]))
    return path


@pytest.mark.parametrize(("lost", "cell"), [([64], "timeout,"), ([64], "failed,"), (P, "failed,"), ([64], "ok,-1")])
def test_runs_that_newly_fail_fail_the_gate(scalescout, tmp_path, lost, cell):
    old = write_log(tmp_path / "old.csv", lambda p, region, run: f"ok,{p + 0.0137}")
    new = write_log(
        tmp_path / "new.csv", lambda p, region, run: cell if region == "b" and p in lost else f"ok,{p + 0.0137}"
    )
    assert kinds(scalescout, old, new) == [("b", "failed_runs")]
    assert kinds(scalescout, new, new, code=0) == []


def test_one_lost_run_is_only_a_warning(scalescout, tmp_path):
    old = write_log(tmp_path / "old.csv", lambda p, region, run: f"ok,{p}")
    new = write_log(tmp_path / "new.csv", lambda p, region, run: "failed," if (p, run) == (8, 1) else f"ok,{p}")
    assert "some runs newly fail" in scalescout("compare", old, new).stderr


def test_a_counter_that_was_zero_must_stay_so(scalescout, planted):
    zero, grown = planted(lambda n: 0, n=N, name="zero.csv"), planted(lambda n: n / 4, n=N, name="grown.csv")
    assert kinds(scalescout, zero, grown) == [("main", "zero")]
    assert kinds(scalescout, zero, zero, code=0) == kinds(scalescout, grown, zero, code=0) == []


def test_variants_are_ranked_and_their_crossover_is_found(scalescout, planted):
    path = planted({"square": lambda n: n * n, "line": lambda n: 100 * n}, n=N, noise=0.005)
    (contest,) = scalescout.json("compare", path, "--by", "region", "--at", "n=400")["models"]
    assert [size["winner"] for size in contest["sizes"]] == ["square"] * 5 + ["line"]
    assert contest["sizes"][0]["variants"][1]["ratio"] == pytest.approx(10, rel=0.02)
    (crossover,) = contest["crossovers"]
    assert (crossover["before"], crossover["after"]) == ("square", "line")
    assert crossover["low"] < 100 < crossover["high"] < 150


def test_equal_variants_have_no_winner_and_a_column_of_numbers_may_name_them(scalescout, planted):
    path = planted(lambda n, version: 5 + n, n=N, version=[1, 2], noise=0.03)
    (contest,) = scalescout.json("compare", path, "--by", "version")["models"]
    assert [size["winner"] for size in contest["sizes"]] == [None] * 5
    assert contest["crossovers"] == []
    assert "no clear difference" in scalescout("compare", path, "--by", "version").stdout


def test_the_highest_rate_wins_unless_it_failed(scalescout, tmp_path):
    rows = "".join(f"{p},slow,ok,{p}\n{p},fast,{'failed,' if p == 64 else f'ok,{2 * p}'}\n" for p in P)
    (tmp_path / "runs.csv").write_text("p,how,status,throughput\n" + rows)
    (contest,) = scalescout.json("compare", tmp_path / "runs.csv", "--by", "how")["models"]
    assert [size["winner"] for size in contest["sizes"]] == ["fast"] * 4 + ["slow"]

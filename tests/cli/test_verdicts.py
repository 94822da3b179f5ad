"""Gates and answers see the runs that failed or were disturbed, and ask where a guess would decide."""

import random
from collections.abc import Callable
from pathlib import Path

import pytest
from program import Program

SIZES = [2, 4, 8, 16, 32]


def write_runs(
    path: Path, factor: Callable[[int, int], float | str], sizes: list[int] = SIZES, seed: int = 0, runs: int = 10
) -> Path:
    """A run takes `n * factor(n, run)` seconds. In place of a factor, it may have a status."""
    rng, rows = random.Random(seed), ["n,status,value"]
    for n in sizes:
        for run in range(runs):
            own = factor(n, run)
            rows.append(f"{n},{own},500" if isinstance(own, str) else f"{n},ok,{n * own * rng.gauss(1, 0.02)}")
    path.write_text("\n".join(rows) + "\n")
    return path


def write_table(path: Path, header: str, row: Callable[[int], object], values: list[int] = SIZES) -> Path:
    path.write_text(header + "\n" + "".join(f"{value},{row(value)}\n" for value in values))
    return path


@pytest.fixture
def steady(tmp_path: Path) -> Path:
    return write_runs(tmp_path / "steady.csv", lambda n, run: 1, seed=1)


@pytest.mark.parametrize("limit", [[], ["--max-slowdown", "10%"]])
@pytest.mark.parametrize(
    ("factor", "kind"),
    [
        (lambda n, run: 10 if run % 5 == 0 else 1, "disturbed_runs"),
        (lambda n, run: "timeout" if n >= 16 and run > 0 else 1, "failure_rate"),
        (lambda n, run: "failed" if run % 5 == 0 else 1, "failure_rate"),
        (lambda n, run: "failed" if n == 4 and run < 7 else 1, "failure_rate"),
    ],
)
def test_a_version_with_more_bad_runs_fails(
    scalescout: Program, steady: Path, factor: Callable[[int, int], float | str], kind: str, limit: list[str]
) -> None:
    bad = write_runs(steady.with_name("bad.csv"), factor)
    assert kind in [found["kind"] for found in scalescout.json("compare", steady, bad, *limit, code=1)["regressions"]]
    assert scalescout.json("compare", bad, steady, *limit)["passed"]
    assert scalescout.json("compare", bad, write_runs(steady.with_name("again.csv"), factor, seed=2), *limit)["passed"]


def test_a_version_whose_disturbed_runs_are_worse_fails(scalescout: Program, tmp_path: Path) -> None:
    old = write_runs(tmp_path / "old.csv", lambda n, run: 2 if run % 5 == 0 else 1)
    new = write_runs(tmp_path / "new.csv", lambda n, run: 20 if run % 5 == 0 else 1, seed=1)
    assert [found["kind"] for found in scalescout.json("compare", old, new, code=1)["regressions"]] == [
        "disturbed_runs"
    ]


def test_a_version_that_makes_up_for_its_disturbed_runs_passes(scalescout: Program, steady: Path) -> None:
    faster = write_runs(steady.with_name("faster.csv"), lambda n, run: 0.6 if run % 5 == 0 else 0.3)
    assert scalescout.json("compare", steady, faster)["passed"]


def test_equally_flaky_versions_seldom_fail(scalescout: Program, tmp_path: Path) -> None:
    rng = random.Random(3)

    def flaky(n: int, run: int) -> float | str:
        return 1 if run == 0 else rng.choices([1, 5, "failed"], [8, 1, 1])[0]  # type: ignore[return-value]

    pairs = [[write_runs(tmp_path / f"{seed}{side}.csv", flaky, seed=seed) for side in "ab"] for seed in range(12)]
    assert sum(scalescout("compare", *pair, code=None).returncode for pair in pairs) <= 2


def test_sizes_that_the_new_file_lacks_are_named(scalescout: Program, steady: Path) -> None:
    short = write_runs(steady.with_name("short.csv"), lambda n, run: 1, SIZES[:3])
    assert any('lacks "n=16", "n=32"' in warning for warning in scalescout.json("compare", steady, short)["warnings"])
    assert not any("lacks" in warning for warning in scalescout.json("compare", short, steady)["warnings"])


@pytest.mark.parametrize(
    ("factor", "value", "safe"),
    [
        (lambda n, run: 1, (22, 26), (20, 24)),
        (lambda n, run: "failed" if (n, run) == (4, 0) else 1, (22, 26), (20, 24)),
        (lambda n, run: "timeout" if n >= 16 and run > 0 else 1, (8, 15), (8, 8)),
        (lambda n, run: "failed" if n >= 16 and run < 3 else 1, (22, 26), (8, 8)),
        (lambda n, run: 4 if run % 5 == 0 else 1, (22, 26), (4, 6)),
    ],
)
def test_a_safe_size_allows_for_bad_runs(
    scalescout: Program,
    tmp_path: Path,
    factor: Callable[[int, int], float | str],
    value: tuple[int, int],
    safe: tuple[int, int],
) -> None:
    (answer,) = scalescout.json("ask", write_runs(tmp_path / "runs.csv", factor), "--largest", "n", "--within", 25)[
        "answers"
    ]
    assert value[0] <= answer["value"] <= value[1]
    assert safe[0] <= answer["safe"] <= safe[1]


def test_the_fewest_safe_processes_lie_above_those_that_often_fail(scalescout: Program, tmp_path: Path) -> None:
    path = write_runs(tmp_path / "runs.csv", lambda n, run: "failed" if n == 4 and run < 4 else 100 / n**2)
    (answer,) = scalescout.json("ask", path, "--smallest", "n", "--within", 30)["answers"]
    assert (answer["value"], answer["safe"]) == (4, 8)
    assert "4 of 10 runs failed at n=4" in answer["note"]


def test_no_size_is_recommended_at_which_most_runs_fail(scalescout: Program, tmp_path: Path) -> None:
    path = write_runs(tmp_path / "runs.csv", lambda n, run: "failed" if n >= 16 and run > 1 else 100 / n**2)
    assert scalescout.json("speedup", path)["models"][0]["recommended"]["at"] == {"n": 8}


@pytest.mark.parametrize("cell", ["timeout,500", "ok,{slow}"])
def test_a_variant_does_not_win_by_its_good_runs_alone(scalescout: Program, tmp_path: Path, cell: str) -> None:
    bad_runs = 7 if "timeout" in cell else 3
    rows = [f"{n},sound,ok,{2 * n + run / 100}" for n in SIZES for run in range(10)]
    rows += [
        f"{n},erratic," + (cell.format(slow=20 * n) if run < bad_runs else f"ok,{n + run / 100}")
        for n in SIZES
        for run in range(10)
    ]
    (tmp_path / "runs.csv").write_text("n,how,status,value\n" + "\n".join(rows))
    (contest,) = scalescout.json("compare", tmp_path / "runs.csv", "--by", "how")["models"]
    assert {size["winner"] for size in contest["sizes"]} == {"sound"}


@pytest.mark.parametrize("name", ["score", "performance", "hit_rate"])
def test_a_name_that_goes_both_ways_gets_a_question(scalescout: Program, tmp_path: Path, name: str) -> None:
    old = write_table(tmp_path / "old.csv", f"p,{name}", lambda p: 100.3 * p)
    new = write_table(tmp_path / "new.csv", f"p,{name}", lambda p: 200 + p / 50)
    for words in (["compare", old, new], ["ask", old, "--fastest", "p"], ["speedup", old]):
        assert f"--higher-is-better {name}" in scalescout(*words, code=2).stderr
    scalescout("fit", old)
    scalescout("compare", old, new, "--higher-is-better", name, code=1)
    scalescout("compare", old, new, "--lower-is-better", name)
    assert scalescout.json("ask", old, "--fastest", "p", "--higher-is-better", name)["answers"][0]["value"] >= 32


def test_an_unknown_metric_gets_a_question_only_if_it_rises_with_the_processors(
    scalescout: Program, tmp_path: Path
) -> None:
    rising = write_table(tmp_path / "rising.csv", "threads,frames", lambda p: 30.7 * p)
    assert "--higher-is-better frames" in scalescout("speedup", rising, code=2).stderr
    for header, row in (("threads,solve", lambda p: 90 / p), ("threads,score (ms)", lambda p: 90 / p + p)):
        scalescout("speedup", write_table(tmp_path / "cost.csv", header, row))


def test_runs_of_fixed_duration_speed_up_by_the_work_that_they_do(scalescout: Program, tmp_path: Path) -> None:
    path = write_table(
        tmp_path / "runs.csv", "threads,wall_time,requests", lambda p: f"{30 + p / 999},{903 * min(p, 16) + p % 5}"
    )
    (model,) = scalescout.json("speedup", path, "--along", "threads")["models"]
    assert [row["speedup"] for row in model["rows"]] == pytest.approx([1, 2, 4, 8, 8], rel=0.01)
    assert model["recommended"]["at"] == {"threads": 16}
    assert scalescout.json("ask", path, "--fastest", "threads")["answers"][0]["value"] >= 16


def test_a_time_that_never_falls_raises_the_question_of_weak_scaling(scalescout: Program, tmp_path: Path) -> None:
    weak = write_table(tmp_path / "weak.csv", "ranks,cells,time", lambda p: f"{5000 * p},{20 + p / 10}")
    assert "--weak" in scalescout("speedup", weak).stdout
    assert "--weak" in scalescout("ask", weak, "--largest", "ranks", "--efficiency", "70%").stderr
    strong = write_table(tmp_path / "strong.csv", "ranks,time", lambda p: 20 + 100 / p)
    for words in ([weak, "--weak"], [strong]):
        assert "--weak" not in scalescout("speedup", *words).stderr


@pytest.mark.parametrize(
    ("along", "other", "cores", "warns"),
    [
        ("ranks", "threads", 24, False),
        ("omp_threads", "mpi_procs", 24, False),
        ("nodes", "tasks_per_node", 24, False),
        ("p", "cpus_per_task", 24, False),
        ("ranks", "cells_per_rank", 2, False),
        ("ranks", "nodes", 2, False),
        ("nodes", "threads", 24, True),
    ],
)
def test_core_hours_count_all_that_a_run_holds(
    scalescout: Program, tmp_path: Path, along: str, other: str, cores: int, warns: bool
) -> None:
    rows = "".join(f"{a},{b},{86400 / a / b}\n" for a in SIZES for b in (3, 6, 12))
    (tmp_path / "runs.csv").write_text(f"{along},{other},time\n{rows}")
    words = "--params", f"{along},{other}", "--along", along, "--at", f"{other}=12"
    result = scalescout.json("speedup", tmp_path / "runs.csv", *words)
    assert result["models"][0]["rows"][0]["core_hours"] == pytest.approx(cores)
    assert any("--cores" in warning for warning in result["warnings"]) == warns

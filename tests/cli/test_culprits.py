"""`culprits` and `--expect`, on planted profiles and on recorded ones."""

import math
import random

import pytest

P = [16, 32, 64, 128, 256]
FAR = ["--along", "p", "--at", "p=65536", "--weak"]
NEAR = ["--along", "p", "--at", "p=1024", "--weak"]


def flat(size):
    return lambda p: size


@pytest.fixture
def profile(tmp_path):
    """Writes 500 flat regions of 1 s and the `bugs`, with offsets of each region and of all at each count."""

    def write(bugs, offset=0.05, shared=0.0, seed=0):
        rng = random.Random(seed)
        common = {p: rng.gauss(0, shared) for p in P}
        lines = ["p,region,value"]
        for region, truth in ({f"r{i}": flat(1) for i in range(500)} | bugs).items():
            for p in P:
                mean = truth(p) * math.exp(rng.gauss(common[p], offset))
                lines += [f"{p},{region},{mean * rng.gauss(1, 0.01)}" for _ in range(2)]
        path = tmp_path / "profile.csv"
        path.write_text("\n".join(lines) + "\n")
        return path

    return write


def table(tmp_path, columns, regions):
    """`regions` give a value for each of the columns."""
    rows = [",".join(map(str, [p, name, *values(p)])) for name, values in regions.items() for p in P]
    (tmp_path / "table.csv").write_text("\n".join([f"p,region,{columns}", *rows]))
    return [tmp_path / "table.csv", "--metrics", columns]


def named(result):
    return [culprit["region"] for culprit in result["culprits"]]


@pytest.mark.parametrize("noise", [{"offset": 0.05}, {"offset": 0.02, "shared": 0.08}])
def test_a_bug_that_is_small_today_is_named_and_nothing_else(scalescout, profile, noise):
    bugs = {"bug": lambda p: 0.2 + p / 500, "tiny": lambda p: 1e-6 * math.log2(p)}
    [culprit] = scalescout.json("culprits", profile(bugs, **noise), *FAR, "--fail", code=1)["culprits"]
    assert culprit["region"] == "bug"
    assert culprit["low"] < 131 < culprit["high"]
    assert culprit["share"] == pytest.approx(culprit["lost"] / (500 + culprit["lost"]), rel=0.15)
    for seed in range(5):
        assert named(scalescout.json("culprits", profile({}, **noise, seed=seed), *FAR, "--fail")) == []


def test_growth_that_all_regions_share_is_no_offset_and_fills_five_rows(scalescout, planted):
    path = planted({f"r{i}": lambda p, i=i: (10 + i) * math.log2(p) for i in range(20)}, p=P)
    result = scalescout.json("culprits", path, *NEAR)
    assert len(named(result)) == 5
    assert result["totals"][0]["omitted"] == 15
    assert result["totals"][0]["lost"] == pytest.approx(390 * 6, rel=0.1)
    assert len(named(scalescout.json("culprits", path, *NEAR, "--top", 30))) == 20


def test_strong_scaling_loses_what_does_not_shrink(scalescout, planted):
    regions = {"work": lambda p: 4096 / p, "serial": flat(2), "cached": lambda p: 9000 / p**1.2}
    result = scalescout.json("culprits", planted(regions, p=P, noise=0.002), "--along", "p", "--at", "p=4096")
    assert named(result) == ["serial"]
    assert result["culprits"][0]["lost"] == pytest.approx(2, rel=0.15)
    assert result["totals"][0]["explained"] > 0.95
    assert "--weak" in scalescout("culprits", planted(flat(1), p=P), "--along", "p", "--at", "p=4096").stderr


def test_a_loss_is_carried_to_other_values_of_the_other_parameters(scalescout, planted):
    regions = {"fixed": lambda p, n: n / p + 1, "scaled": lambda p, n: n / p + n / 500}
    path = planted(regions, p=P, n=[200, 400, 600, 800, 1000], noise=0.002)
    result = scalescout.json("culprits", path, "--along", "p", "--at", "p=65536,n=4000")
    assert [culprit["lost"] for culprit in result["culprits"]] == pytest.approx([8, 1], rel=0.3)


@pytest.mark.parametrize(
    "names", [("main", "main->step", "main->step->send", "main->step->work"), ("main", "step", "send", "work")]
)
def test_the_deepest_region_is_blamed_and_a_caller_only_for_its_own_loss(scalescout, planted, names):
    def regions(own):
        def step(p):
            return 8 + p / 8 + own(p)

        return dict(zip(names, (lambda p: step(p) + 1, step, lambda p: 1 + p / 8, flat(7)), strict=True))

    assert named(scalescout.json("culprits", planted(regions(flat(1)), p=P), *NEAR)) == [names[2]]
    both = scalescout.json("culprits", planted(regions(lambda p: math.log2(p) ** 2 / 2), p=P), *NEAR)
    assert named(both) == [names[2], names[1]]


def test_a_function_is_one_entry_however_many_paths_call_it(scalescout, planted):
    regions = {"main->work": flat(100)} | {f"main->f{i}->reduce": lambda p: p / 2000 for i in range(40)}
    [culprit] = scalescout.json("culprits", planted(regions | {"main->io->reduce": flat(9)}, p=P), *NEAR)["culprits"]
    assert culprit["region"] == "reduce"
    assert len(culprit["paths"]) == 40
    assert culprit["lost"] == pytest.approx(40 * (1024 - 16) / 2000, rel=0.15)


def test_counts_and_the_spread_over_ranks_give_the_cause(scalescout, tmp_path):
    regions = {
        "pack": lambda p: (p / 4, p / 4, 10 * p, 0),
        "search": lambda p: (p / 8, p / 8, 10, 0),
        "write": lambda p: (p / 16, p / 16, 10, 1000 * p),
        "sort": lambda p: (2, 2 + p, 10, 0),
        "MPI_Barrier": lambda p: (p, p, 10, 0),
    }
    result = scalescout.json("culprits", *table(tmp_path, "time,max time,visits,bytes sent", regions), *NEAR)
    assert {culprit["region"]: culprit["cause"] for culprit in result["culprits"]} == {
        "MPI_Barrier": {"kind": "waiting", "waits_for": "sort", "before": 2 / 18, "after": 2 / 258},
        "pack": {"kind": "more_calls", "before": 160, "after": 2560},
        "search": {"kind": "dearer_calls", "before": 0.2, "after": 3.2},
        "write": {"kind": "more_bytes", "before": 16000, "after": 256000},
    }
    slowest = table(tmp_path, "time,load_balance", {"sort": lambda p: (2 + p, 2 / (2 + p))})
    assert "imbalance: balance 11% to 0.8%" in scalescout("culprits", *slowest, *NEAR, "--scaling", "max").stdout


def test_visits_settle_a_shape_that_the_time_leaves_open(scalescout, tmp_path):
    noise = dict(zip(P, (0.97, 1.03, 1.04, 1.03, 0.98), strict=True))
    bug = {"bug": lambda p: ((1 + (p / 256) ** 2) * noise[p], p * p), "work": lambda p: (1e7 / noise[p], 1)}
    path, *flags = table(tmp_path, "time,visits", bug)
    with_visits, without = (
        scalescout.json("culprits", path, *FAR, "--min-share", "0.001%", *metrics)["culprits"][0]
        for metrics in (flags, ["--metrics", "time"])
    )
    assert with_visits["lost"] == pytest.approx(65536, rel=0.3)
    assert abs(math.log(with_visits["lost"] / 65536)) < abs(math.log(without["lost"] / 65536))


def test_the_run_that_is_named_for_a_suspect_settles_it(scalescout, planted):
    regions = {"work": flat(9), "late": lambda p: 1 + 0.2 * (p / 256) ** 2}
    result = scalescout.json("culprits", planted(regions, p=P, noise=0.04, repetitions=1), *FAR)
    assert named(result) == []
    [suspect] = result["suspects"]
    assert 256 < suspect["next_run"]["p"] <= 4096
    more = planted(regions, p=[*P, suspect["next_run"]["p"]], noise=0.04, repetitions=1)
    assert named(scalescout.json("culprits", more, *FAR)) == ["late"]


def test_a_region_that_grows_but_may_stay_small_is_a_suspect(scalescout, planted):
    regions = {"work": flat(600), "small": lambda p: 0.001 + 0.001 * p / 256}
    result = scalescout.json("culprits", planted(regions, p=P, noise=0.05, repetitions=1), *FAR)
    assert named(result) == []
    [suspect] = result["suspects"]
    assert suspect["probability"] > 0.99
    assert suspect["lost"] < 6 < suspect["high"]
    assert 256 < suspect["next_run"]["p"] <= 2048
    assert result["totals"][0]["value"] == pytest.approx(600, rel=0.2)


def test_late_growth_is_named_if_it_would_matter_on_its_course(scalescout, profile):
    # At the target it adds a fifth to the run.
    path = profile({"bug": lambda p: 0.001 + 100 * (p / 65536) ** 2}, offset=0.02, shared=0.06)
    assert named(scalescout.json("culprits", path, *FAR)) == ["bug"]


def test_the_order_of_rows_and_the_threads_change_nothing(scalescout, profile):
    path = profile({"a": lambda p: p / 100, "b": lambda p: 1 + p / 300})
    first = scalescout.json("culprits", path, *FAR, env={"OMP_NUM_THREADS": "1"})["culprits"]
    header, *rows = path.read_text().splitlines()
    path.write_text("\n".join([header, *reversed(rows)]))
    second = scalescout.json("culprits", path, *FAR, env={"OMP_NUM_THREADS": "3"})["culprits"]
    assert [culprit["lost"] for culprit in second] == pytest.approx([culprit["lost"] for culprit in first], rel=1e-6)


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("p,value\n1,1\n2,2\n", ["--along", "p"], "as in --along nodes and --at nodes=4096"),
        ("p,value\n4,1\n8,2\n", ["--along", "p", "--at", "p=2"], "a larger value"),
        ("p,value\n", NEAR, "no measurements"),
        ("p,n,value\n1,5,1\n2,3,2\n4,4,1\n", ["--along", "p", "--at", "p=9,n=1"], "differ in p alone"),
        ("p,value\n1,1\n2,2\n", [*NEAR, "--ideal", "p"], "Drop it, or --ideal"),
        ("p,value\n1,1\n2,2\n", [*NEAR[:-1], "--ideal", "q"], "--ideal: "),
        ("p,value\n1,1\n2,2\n", [*NEAR[:-1], "--ideal", "0 * p"], "no positive number"),
        ("p,throughput\n1,1\n2,2\n", NEAR, "is a rate"),
        ("p,memory,energy\n1,1,1\n2,2,2\n", NEAR, "with --metric"),
    ],
)
def test_a_question_without_an_answer_is_refused(scalescout, tmp_path, text, flags, message):
    (tmp_path / "runs.csv").write_text(text)
    assert message in scalescout("culprits", tmp_path / "runs.csv", *flags, code=2).stderr


def test_both_bugs_of_the_mpi_example_are_found_with_their_causes(scalescout, project):
    result = scalescout.json("culprits", project / "examples/particles.csv", *NEAR)
    waiting, packing = result["culprits"]
    assert (waiting["region"], packing["region"]) == ("main->step->MPI_Allreduce", "main->step->migrate->pack")
    assert waiting["cause"]["waits_for"] == "main->step->statistics"
    assert packing["cause"] == {"kind": "more_calls", "before": 4, "after": 32}
    # Two steps of 12 ms and of 4 ms a rank.
    assert waiting["low"] < 24.5 < waiting["high"]
    assert packing["low"] < 8.2 < packing["high"]


@pytest.mark.parametrize(
    ("name", "flags", "worst"),
    [
        ("relearn/relearn.txt", ["--at", "p=8192,n=9000", "--weak"], "Find target neurons (w/ RMA)"),
        ("scaling/lulesh_weak.csv", ["--at", "p=4096,s=10", "--weak"], "MPI_Allreduce"),
        ("scaling/lulesh_strong.csv", ["--at", "p=4096"], "TimeIncrement"),
    ],
)
def test_real_profiles_give_a_short_list_without_mere_callers(scalescout, shared_data, name, flags, worst):
    result = scalescout.json("culprits", shared_data / name, "--along", "p", *flags)
    assert worst in named(result)[:2]
    assert len(named(result)) <= 5
    callers = ["main", "main()", "Simulation", "Connectivity", "LagrangeElements"]
    callers += ["TimeIncrement"] if worst == "MPI_Allreduce" else []
    assert not [region for region in named(result) if region.split()[0] in callers]
    # A loss is listed if it comes to 1% of the run halfway to the upper end of its interval.
    least = 0.01 * result["totals"][0]["value"]
    assert all(math.sqrt(culprit["lost"] * culprit["high"]) >= least for culprit in result["culprits"])


def test_a_callers_time_and_the_run_are_those_of_fit(scalescout, planted):
    regions = {"main": lambda p: 100 / p + p / 10, "main->solve": lambda p: 100 / p, "main->comm": lambda p: p / 10}
    path = planted(regions, p=[2, 4, 8, 16, 32], noise=0.003)
    result = scalescout.json("culprits", path, "--along", "p", "--at", "p=512")
    fitted = {one["region"]: one["predictions"][0] for one in scalescout.json("fit", path, "--at", "p=512")["models"]}
    assert named(result) == ["main->comm"]
    assert result["totals"][0]["value"] == fitted["main"]["value"] == pytest.approx(51.4, rel=0.1)
    assert result["culprits"][0]["lost"] == pytest.approx(fitted["main->comm"]["value"] - 0.2 * 2 / 512, rel=1e-4)


def test_many_small_losses_fail_the_gates(scalescout, planted):
    path = planted({f"r{i}": lambda p: p / 10 for i in range(150)}, p=[2, 4, 8, 16, 32], repetitions=1)
    result = scalescout.json("culprits", path, "--along", "p", "--at", "p=512", "--weak", "--fail", code=1)
    assert result["totals"][0]["lost"] == pytest.approx(150 * 51, rel=0.15)
    assert len(failed(scalescout.json("fit", path, "--at", "p=512", "--expect", "*=O(1)", code=1))) == 150


def test_half_of_a_dozen_regions_that_grow_are_no_shared_offset(scalescout, planted):
    regions = {f"r{i}": (lambda p: 100 / p) if i % 2 else (lambda p: p / 10) for i in range(12)}
    result = scalescout.json("culprits", planted(regions, p=[2, 4, 8, 16, 32]), "--along", "p", "--at", "p=512")
    assert sorted(named(result)) == sorted(f"r{i}" for i in range(0, 12, 2))
    assert result["totals"][0]["value"] == pytest.approx(6 * 51.4, rel=0.1)
    assert result["warnings"] == []


def test_a_total_is_not_blamed_for_its_parts(scalescout, planted):
    regions = {"total": lambda p: 1 + 4000 / p + p / 30, "force": lambda p: 4000 / p, "comm": lambda p: p / 30}
    result = scalescout.json("culprits", planted(regions, p=P, noise=0.003), "--along", "p", "--at", "p=4096")
    assert named(result)[0] == "comm"
    assert result["culprits"][0]["lost"] <= result["totals"][0]["lost"] == pytest.approx(137, rel=0.15)


def failed(result):
    return [check["region"] for check in result["expectations"] if check["failed"]]


def test_a_pattern_fails_the_bug_alone_and_only_if_it_matters(scalescout, profile):
    path = profile({"bug": lambda p: 0.2 + p / 500, "tiny": lambda p: 1e-6 * math.log2(p) ** 2})
    assert failed(scalescout.json("fit", path, "--expect", "*=O(1)", code=1)) == ["bug"]
    assert failed(scalescout.json("fit", path, "--expect", "*=O(1)", "--min-impact", 0, code=1)) == ["bug", "tiny"]
    assert failed(scalescout.json("fit", path, "--expect", "tiny=O(1)", code=1)) == ["tiny"]
    assert "of 502 expectations are ok" in scalescout("fit", path, "--expect", "*=O(1)", "--at", "p=512").stdout


@pytest.mark.parametrize(
    ("truth", "bound", "code"),
    [
        (lambda p: 3 + p * math.log2(p), "p", 1),
        (lambda p: 3 + p * math.log2(p), "p^1.5", 0),
        (lambda p: 100 + 0.01 * p * p, "p", 1),
        (lambda p: 100 / p + p / 10, "1", 1),
        (lambda p: 100 / p + p / 10, "p", 0),
        (lambda p: 1 + 100 / p, "1/p", 1),
        (lambda p: 10 * p - 15, "p", 0),
        (lambda p: 1.1**p, "p^3", 1),
        (lambda p: p**6, "p^5", 1),
        (lambda p: p**6, "1", 1),
        (lambda p: p * {32: 1.15, 64: 1.6, 128: 3.5, 256: 3.45}.get(p, 1), "p", 0),
        (lambda p: p * p * (3 if p > 32 else 1), "p", 1),
    ],
)
def test_growth_fails_and_a_cache_step_does_not(scalescout, planted, truth, bound, code):
    scalescout("fit", planted(truth, p=[2, 4, 8, *P]), "--expect", f"main=O({bound})", code=code)


def test_a_rate_fails_when_it_falls_and_not_when_it_rises(scalescout, tmp_path):
    regions = {"scales": lambda p: (100 / p, p), "collapses": lambda p: (p, 100 / p)}
    path, *both = table(tmp_path, "time,throughput", regions)
    for metrics in (both, ["--metrics", "throughput"]):
        assert failed(scalescout.json("fit", path, *metrics, "--expect", "*=O(1)", code=1)) == ["collapses"]


def test_a_jump_at_the_last_value_is_neither_failed_nor_cleared(scalescout, planted):
    path = planted(lambda p: p * (4 if p == 256 else 1), p=P)
    assert "unsure" in scalescout("fit", path, "--expect", "main=O(p)").stdout


def test_parameters_may_exceed_a_bound_only_together(scalescout, planted):
    path = planted(lambda p, n: p * n, p=P, n=P)
    assert "grows like p * n" in scalescout("fit", path, "--expect", "main=O(p+n)", code=1).stdout
    scalescout("fit", path, "--expect", "main=O(p*n)")


def test_a_formula_that_misfits_has_no_say(scalescout, planted):
    # Extra-P's method has no power above 3.
    path = planted(lambda p: p**6, p=P)
    assert (
        "FAILED: grows faster"
        in scalescout("fit", path, "--modeler", "classic", "--expect", "main=O(p^5)", code=1).stdout
    )
    scalescout("fit", path, "--modeler", "classic", "--expect", "main=O(p^6)")


@pytest.mark.parametrize(("limit", "code"), [(600, 1), (10, 0)])
def test_a_timeout_fails_if_the_bound_left_ample_time(scalescout, tmp_path, limit, code):
    rows = [f"{n},ok,{n},{n}" for n in (1, 2, 4, 8)]
    (tmp_path / "runs.csv").write_text("\n".join(["n,status,elapsed,value", *rows, f"16,timeout,{limit},"]))
    shown = scalescout("fit", tmp_path / "runs.csv", "--expect", "main=O(n)", code=code).stdout
    assert ("FAILED: timed out at n=16" in shown) == bool(code)


@pytest.mark.parametrize(
    ("name", "bound", "code"), [("linear_cache", "n", 0), ("sixth", "n^5", 1), ("timeout_new", "n", 1)]
)
def test_recorded_gates(scalescout, shared_data, name, bound, code):
    scalescout("fit", shared_data / f"faults/gates/{name}.csv", "--expect", f"main=O({bound})", code=code)


def test_a_loss_that_is_guessed_to_lie_inside_another_region_is_not_charged_to_the_total(scalescout, shared_data):
    path = shared_data / "scaling/gromacs_strong.csv"
    result = scalescout.json("culprits", path, "--along", "nodes", "--at", "nodes=4096")
    assert named(result)[0] == "comm_energies"

"""The inputs under ../shared/data/faults that `ask`, `compare` and `check` once got wrong."""

import shlex

import pytest


@pytest.fixture
def faults(scalescout, shared_data):
    return lambda line, **options: scalescout.json(*shlex.split(line), cwd=shared_data / "faults", **options)


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("direction/tp_old.csv direction/tp_new.csv", "scaling"),
        ("gates/cliff_old.csv gates/cliff_new.csv", "scaling"),
        ("gates/r_old.csv gates/r_new.csv", "scaling"),
        ("gates/old.csv gates/slow3.csv --max-slowdown 10%", "slowdown"),
        ("gates/timeout_old.csv gates/timeout_new.csv", "failed_runs"),
        ("gates/broken_old.json gates/broken_new.json", "failed_runs"),
        ("gates/zero_old.json gates/zero_new.json", "zero"),
    ],
)
def test_a_worse_version_fails(faults, line, kind):
    assert {found["kind"] for found in faults(f"compare {line}", code=1)["regressions"]} == {kind}


@pytest.mark.parametrize(
    ("line", "least", "most"),
    [
        ("direction/gromacs_nsday.csv --fastest nodes", 1024, 2048),
        ("direction/sat.csv --largest threads --efficiency 70%", 4, 5),
        ("direction/usl.csv --fastest users", 85, 115),
        ("gates/oom.csv --largest batch --within 80", 12, 15),
        ("gates/ask_timeout.csv --largest n --within '2 min'", 16, 31),
        ("fit/exp2.csv --largest n --within '1 h'", 31, 31),
    ],
)
def test_an_answer_can_be_used(faults, line, least, most):
    (answer,) = faults(f"ask {line}")["answers"]
    assert least <= answer["value"] <= most


def test_the_knee_of_gromacs_is_named(faults):
    (answer,) = faults("ask ../scaling/gromacs_strong.csv --total --fastest nodes")["answers"]
    # The runs gain 6% from 256 to 512 nodes, and nothing from there to 1024.
    assert answer["knee"] in (256, 512)
    assert answer["value"] > 1024


def test_a_cliff_is_kept_by_fit_and_fails_check(faults):
    (model,) = faults("fit gates/cliff_new.csv --at p=32")["models"]
    assert model["predictions"][0]["value"] == pytest.approx(160, rel=0.02)
    assert faults("check gates/cliff.csv --max-error 20%", code=1)["median_error"] > 0.9


def test_throughput_falls_past_its_peak(faults):
    (prediction,) = faults("fit direction/usl.csv --at users=400")["models"][0]["predictions"]
    assert prediction["low"] < 1280 < prediction["high"]
    assert prediction["value"] == pytest.approx(1280, rel=0.15)


def test_merge_sort_overtakes_insertion_sort(faults):
    (crossover,) = faults("compare gates/var.csv --by algo")["models"][0]["crossovers"]
    assert (crossover["before"], crossover["at"]["n"]) == ("insertion", pytest.approx(2300, rel=0.1))


def test_a_real_profile_gets_few_warnings(faults):
    warnings = faults("fit ../scaling/lulesh_weak.csv --at p=4096,s=50")["warnings"]
    assert 1 <= sum(not warning.startswith("note: ") for warning in warnings) <= 3

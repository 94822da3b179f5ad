"""The recorded inputs that earlier releases misread, fitted from end to end. Each reader's own tests are in C++."""

import math

import pytest

LOGS = "--extract|Running on {nodes} nodes|--extract|Total time: {time} s"


@pytest.mark.parametrize(
    ("command", "at", "values"),
    [
        ("tables/sacct_X.psv", "NNodes=64", [93.8]),
        ("tables/unitcol.csv", "size=5000", [10000]),
        ("tables/headerless.dat", "x=32", [0.25]),
        ("tables/merged.csv", "p=32", [2.5, 7.5]),
        ("tables/two_tables.csv", "p=32", [2.5, 7.5]),
        ("tables/pragma.csv", "p=10", [1, 3]),
        ("tables/4Kp.csv", "size=4096,p=4", [1.1]),
        (f"tables/logs|{LOGS}", "nodes=4", [204]),
        ("benchmarks/hf_scan.csv", "ms=100", [0.102, 0.212]),
        ("benchmarks/hf_sizes.json", "size=1073741824", [1.07]),
        ("benchmarks/hf_versions.json|--categories|version", "size=320", [0.64, 2.56, 3.2]),
        ("benchmarks/imb_blocks.out", "p=8,bytes=4000", [math.log2(8) * 6]),
        ("benchmarks/osu.out", "Size=10000", [2.5]),
        ("benchmarks/gb_varied.csv|--metrics|time", "n=1000", [3e-6]),
        ("benchmarks/gb_threads_real.json|--metrics|time", "threads=8", [0.02]),
        ("benchmarks/gb_nan_lower.json|--metrics|time", "n=1000", [3e-6]),
        ("benchmarks/same_name.json|--metrics|time", "n=128", [0.000128, 0.0164]),
        ("benchmarks/enum_label.json|--metrics|time|--where|label=list", "n2=4096", [0.5e-9 * 4096**2]),
        ("benchmarks/banner.json|--metrics|time", "n=1000", [3e-6]),
        ("benchmarks/nvbench.csv|--metrics|GPU Time", "Elements=50000", [5e-5]),
        ("benchmarks/pytest.json", "n=5000", [0.005]),
        ("benchmarks/criterion.csv", "value=4096", [3 * 4096 * 12]),
        ("extrap/nan.txt", "p=8", [3, 8]),
        ("cube/locations", "p=16", [10]),
    ],
)
def test_a_recorded_fault_gives_its_right_value(scalescout, shared_data, command, at, values):
    name, *flags = command.split("|")
    models = scalescout.json("fit", shared_data / "faults" / name, *flags, "--at", at)["models"]
    assert sorted(model["predictions"][0]["value"] for model in models) == pytest.approx(values, rel=0.05)

"""Fixtures for the tests that drive the built program as a user would."""

import itertools
import os
import random
import shutil
from pathlib import Path

import pytest
from program import Program

PROJECT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def project():
    return PROJECT


@pytest.fixture(scope="session")
def scalescout():
    return Program(Path(os.environ.get("SCALESCOUT", PROJECT / "build/bin/scalescout")).resolve())


@pytest.fixture(scope="session")
def lab(scalescout):
    """The same program, for commands that it hands over to scalescout-lab."""
    if not scalescout.path.with_name("scalescout-lab").exists():
        pytest.skip("scalescout-lab is not built")
    return scalescout


@pytest.fixture(scope="session")
def shared_data():
    path = PROJECT.parent / "shared/data"
    if not path.is_dir():
        pytest.skip("../shared/data is absent")
    return path


@pytest.fixture
def planted(tmp_path):
    """Writes a CSV of known functions, one per region, on a grid, and returns its path."""

    def write(regions, *, noise=0.01, repetitions=3, seed=0, name="runs.csv", **values):
        rng = random.Random(seed)
        lines = [",".join([*values, "region", "value"])]
        for region, truth in (regions if isinstance(regions, dict) else {"main": regions}).items():
            for point in itertools.product(*values.values()):
                mean = truth(**dict(zip(values, point, strict=True)))
                for _ in range(repetitions):
                    lines.append(",".join(map(str, [*point, region, mean * rng.gauss(1, noise)])))
        path = tmp_path / name
        path.write_text("\n".join(lines) + "\n")
        return path

    return write


@pytest.fixture(scope="session")
def mpi(lab):
    """Runs a command as three processes of Open MPI on this machine."""
    launcher = shutil.which("mpirun")
    if not launcher or b"MPI_Init_thread" not in lab.path.with_name("scalescout-lab").read_bytes():
        pytest.skip("needs mpirun, and scalescout-lab built with MPI")
    options = ["--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "--mca", "pml", "ob1", "-n", 3]
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    return lambda *words, through=(), **rest: Program(launcher)(
        *options, *through, lab.path, *words, env=environment, **rest
    )

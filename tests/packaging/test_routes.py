"""Each way to install, from a clone of the last commit, in a clean place outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from installed import check_library, check_licences, check_package, check_program, pinned_packages, run

pytestmark = pytest.mark.packaging

OF_THE_PROJECT = ("CC", "CXX", "LDFLAGS", "CMAKE_PREFIX_PATH", "SCALESCOUT_ENV", "SCALESCOUT_CMAKE_FLAGS")


@pytest.fixture
def outside(project, tmp_path, tmp_path_factory):
    """The variables of a shell that never saw the project's environment, but for its compiler cache."""
    variables = {name: value for name, value in os.environ.items() if name not in OF_THE_PROJECT}
    folders = variables["PATH"].split(os.pathsep)
    variables["PATH"] = os.pathsep.join(at for at in folders if not at.startswith((sys.prefix, str(project))))
    if ccache := shutil.which("ccache"):
        # With paths made relative, pip's second build reuses the work of its first.
        variables.setdefault("CCACHE_DIR", str(tmp_path_factory.getbasetemp() / "ccache"))
        variables |= {"CMAKE_CXX_COMPILER_LAUNCHER": ccache, "CCACHE_BASEDIR": str(tmp_path), "TMPDIR": str(tmp_path)}
    return variables | {"CMAKE_BUILD_PARALLEL_LEVEL": "2"}


@pytest.fixture
def clone(project, tmp_path):
    run("git", "clone", project, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def create_environment(tmp_path):
    if not (manager := shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")):
        pytest.skip("needs micromamba, mamba or conda")

    def create(*words):
        run(
            manager, "create", "--yes", "--prefix", tmp_path / "env", "--override-channels", *words, "-c", "conda-forge"
        )
        return tmp_path / "env"

    return create


@pytest.mark.parametrize("source", [".", "git+{url}"])
def test_pip_needs_only_a_compiler_and_python(source, clone, outside, tmp_path):
    run("python3", "-m", "venv", tmp_path / "venv", env=outside)
    variables = outside | {"SKBUILD_BUILD_DIR": "build"}
    run(tmp_path / "venv/bin/pip", "install", source.format(url=clone.as_uri()), cwd=clone, env=variables)
    shutil.rmtree(clone)
    check_package(tmp_path / "venv", tmp_path)


def test_the_wheel_and_the_archive_run_without_their_build_environment(clone, outside, create_environment, tmp_path):
    run("make", "dist", cwd=clone, env=outside)
    dist = (clone / "dist").rename(tmp_path / "dist")
    shutil.rmtree(clone)
    for name in ("wheel", "archive", "library"):
        (tmp_path / name).mkdir()

    (wheel,) = dist.glob("scalescout-*-cp312-abi3-*manylinux_2_17_*.whl")
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(tmp_path / "unpacked wheel")
    check_licences(*(tmp_path / "unpacked wheel").glob("*.dist-info/licenses/third-party"))
    newer_python = create_environment("python=3.13", "pip")
    run(newer_python / "bin/pip", "install", wheel, env=outside)
    assert "RPATH" not in run("objdump", "--private-headers", newer_python / "bin/scalescout")
    check_package(newer_python, tmp_path / "wheel")

    with tarfile.open(*dist.glob("*.tar.gz")) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    (prefix,) = (tmp_path / "unpacked").iterdir()
    check_licences(prefix / "third-party")
    check_library(prefix, tmp_path / "library")
    program = shutil.copy(prefix / "bin/scalescout", tmp_path / "archive")
    shutil.rmtree(prefix)
    check_program(program, tmp_path / "archive")
    needs = run("objdump", "--private-headers", program)
    assert set(re.findall(r"NEEDED +([a-z]+)", needs)) <= {"libc", "libm", "libpthread", "libdl", "librt", "ld"}
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", needs))) <= 17


def test_a_fetched_library_with_another_hash_is_refused(project, outside, tmp_path):
    (rattler,) = re.findall("py-rattler.*", (project / "packaging/requirements.txt").read_text())
    run("python3", "-m", "venv", tmp_path / "venv", env=outside)
    run(tmp_path / "venv/bin/pip", "install", rattler, env=outside)
    fetch = [tmp_path / "venv/bin/python", project / "packaging/fetch_libraries.py", tmp_path / "libraries"]
    pinned = pinned_packages()["zlib"]
    done = subprocess.run([*fetch, pinned[:-64] + 64 * "0"], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "does not have the SHA-256" in done.stderr
    assert not (tmp_path / "libraries").exists()
    run(*fetch, pinned)
    assert (tmp_path / "libraries/lib/libz.a").exists()


def test_the_conda_package_has_the_lab(clone, outside, create_environment, tmp_path):
    run("make", "conda", cwd=clone, env=outside)
    prefix = create_environment("scalescout", "-c", (clone / "dist/conda").as_uri())
    shutil.rmtree(clone)
    check_package(prefix, tmp_path)
    assert "greedy" in run(prefix / "bin/scalescout", "bench", "--strategies", "greedy", "--cases", 2, env=outside)


def test_the_demo_sets_up_only_the_core_and_ends_within_a_screenful(clone, outside, tmp_path):
    shown = run("make", "--no-print-directory", "demo", cwd=clone, env=outside)
    tour = shown[shown.index("$ scalescout fit") :].splitlines()
    assert len(tour) <= 30
    assert tour[-1].startswith("n=10000000")
    assert not list((clone / ".env/lib").glob("libtorch*"))
    check_program(clone / "build/bin/scalescout", tmp_path)

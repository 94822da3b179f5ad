"""`scalescout synth`, checked with h5py."""

import io
import itertools
import os
import resource
import shutil
import signal
import subprocess
import time

import pytest

h5py = pytest.importorskip("h5py")
np = pytest.importorskip("numpy")


@pytest.fixture(scope="module")
def corpus(lab, tmp_path_factory):
    path = tmp_path_factory.mktemp("synth") / "corpus.h5"
    lab("synth", "mixed", "--cases", 600, "--seed", 4, "--out", path, env={**os.environ, "OMP_NUM_THREADS": "1"})
    return path


def test_measurements_scatter_around_the_stored_function(corpus):
    with h5py.File(corpus) as file:
        assert (file.attrs["format"], file.attrs["version"]) == ("scalescout-corpus", 1)
        assert file["seconds"].compression == "gzip"
        cases, seconds = file["cases"][:], file["seconds"][:]
    functions = {"log2": np.log2, "ceil": np.ceil, "max": np.maximum}
    for case in cases:
        axes = [case["values"][axis][: case["value_counts"][axis]] for axis in range(case["parameters"])]
        grid = dict(zip("pnkdqm", np.array(list(itertools.product(*axes))).T, strict=False))
        truth = eval(case["function"].decode().replace("^", "**"), functions, grid)
        runs = seconds[case["first"] :][: len(truth) * case["repetitions"]].reshape(len(truth), -1)
        distance = np.abs(runs / truth[:, None] - 1)
        assert 0.1 * case["noise"] < np.median(distance) < 2 * case["noise"]
        if case["noise_kind"] == b"uniform":
            assert distance.max() < case["noise"] + 1e-6
    assert case["first"] + runs.size == len(seconds)


def test_threads_give_the_same_file(lab, corpus, tmp_path):
    lab("synth", "--cases", 600, "--seed", 4, "--out", tmp_path / "b.h5", env={**os.environ, "OMP_NUM_THREADS": "3"})
    assert (tmp_path / "b.h5").read_bytes() == corpus.read_bytes()


def test_mpi_gives_the_same_file(mpi, corpus, tmp_path):
    assert mpi("synth", "--cases", 600, "--seed", 4, "--out", tmp_path / "b.h5").stdout.endswith("on 3 threads\n")
    assert (tmp_path / "b.h5").read_bytes() == corpus.read_bytes()


def test_a_launcher_that_speaks_only_pmix_is_recognised(mpi, tmp_path):
    done = mpi("synth", "--cases", 9, "--out", tmp_path / "b.h5", through=["env", "-u", "OMPI_COMM_WORLD_SIZE"])
    assert done.stdout.count("\n") == 1
    assert done.stdout.endswith("on 3 threads\n")


@pytest.mark.parametrize("launcher", [{"PALS_RANKID": "0", "PALS_LOCAL_SIZE": "4"}, {"SLURM_STEP_NUM_TASKS": "4"}])
def test_one_of_several_unconnected_processes_says_how_to_run_alone(lab, tmp_path, launcher):
    words = ["synth", "--cases", 9, "--out", tmp_path / "b.h5"]
    assert "SCALESCOUT_MPI=off" in lab(*words, code=2, env=os.environ | launcher).stderr
    assert "9 cases" in lab(*words, env=os.environ | launcher | {"SCALESCOUT_MPI": "off"}).stdout


def test_an_error_on_one_rank_ends_them_all(mpi, tmp_path):
    assert "cannot write" in mpi("synth", "--cases", 5000, "--out", tmp_path / "absent/b.h5", code=2).stderr


def test_an_exported_case_is_the_same_from_every_source_and_in_every_format(lab, corpus, tmp_path):
    table = lab("synth", corpus, "--case", 7).stdout
    assert table == lab("synth", "mixed", "--seed", 4, "--case", 7).stdout
    with h5py.File(corpus) as file:
        start, end = file["cases"][7:9]["first"]
        values = np.genfromtxt(io.StringIO(table), delimiter=",", names=True)["value"]
        assert sorted(values) == pytest.approx(sorted(file["seconds"][start:end]))
    (tmp_path / "csv").write_text(table)
    for name in ("extrap", "study"):
        lab("synth", corpus, "--case", 7, "--format", name, "--out", tmp_path / name)
    formulas = {lab.json("fit", tmp_path / name)["models"][0]["formula"] for name in ("csv", "extrap")}
    assert len(formulas) == 1
    assert lab.json("plan", tmp_path / "study")["runs"]


def test_a_scenario_file_sets_the_grid(lab, tmp_path):
    scenario = tmp_path / "own.toml"
    scenario.write_text('\ufeffpreset = "strong-scaling"\r\nvalues = [[2, 4, 8]]\ntarget = [16]\nrepetitions = 2\n')
    rows = lab("synth", scenario).stdout.splitlines()[1:]
    assert sorted(row.split(",")[0] for row in rows) == ["2", "2", "4", "4", "8", "8"]


def test_truncated_damaged_foreign_and_later_files_are_refused(lab, corpus, tmp_path):
    path = tmp_path / "bad.h5"

    def refusal(command="synth"):
        error = lab(command, path, code=2).stderr
        assert error.count("\n") == 1
        return error

    content = corpus.read_bytes()
    path.write_bytes(content[: len(content) // 2])
    assert "damaged or incomplete" in refusal("bench")
    with h5py.File(corpus) as file:
        place = file["seconds"].id.get_chunk_info(0).byte_offset + 1000
    path.write_bytes(content[:place] + bytes(64) + content[place + 64 :])
    assert "damaged or incomplete" in refusal()
    path.write_text("p,value\n")
    assert "not an HDF5 file" in refusal()
    with h5py.File(path, "w") as file:
        file["seconds"] = [1.0]
    assert "another program" in refusal()
    shutil.copy(corpus, path)
    with h5py.File(path, "r+") as file:
        file.attrs["version"] = 2
    assert "version 2" in refusal()


def test_running_out_of_room_keeps_the_old_file(lab, tmp_path):
    path = tmp_path / "corpus.h5"
    path.write_text("old")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    assert "Make room" in lab("synth", "--cases", 600, "--out", path, "--force", code=1, preexec_fn=limit).stderr
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def kill_while_writing(lab, path, kill):
    """Returns what the program printed on stderr."""
    path.write_text("old")
    command = [lab.path, "synth", "--measurements", "2e8", "--out", path, "--force"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(part.stat().st_size > 1e6 for part in path.parent.glob("*.partial")):
            time.sleep(0.02)
        process.send_signal(kill)
        message = process.communicate()[1]
    assert path.read_text() == "old"
    return message


def test_a_request_to_stop_leaves_nothing_behind(lab, tmp_path):
    assert "Nothing was changed" in kill_while_writing(lab, tmp_path / "corpus.h5", signal.SIGTERM)
    assert [path.name for path in tmp_path.iterdir()] == ["corpus.h5"]


def test_what_a_kill_leaves_is_not_taken_for_a_corpus(lab, tmp_path):
    kill_while_writing(lab, tmp_path / "corpus.h5", signal.SIGKILL)
    [leftover] = tmp_path.glob("*.partial")
    assert "damaged or incomplete" in lab("synth", leftover, code=2).stderr

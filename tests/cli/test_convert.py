import gzip

import pytest

LOG = """\
p,n,category_machine,region,metric,value,unit,run,round,status,elapsed,cost,meta_host
4,0.1,archer2,main->solve,time,1.234,s,a,1,ok,3,12,n01
4,0.1,archer2,"f(int, größe)",bytes,1e+300,,a,1,ok,3,12,n01
8,0.1,lumi,main->solve,time,-0.30000000000000004,s,b,1,ok,2,16,
16,0.1,,,,,,c,2,timeout,60,960,n02
32,0.1,,,,,,d,2,pending,,99,
"""


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text(LOG)
    return path


@pytest.mark.parametrize("name", ["out.csv", "out.txt", "out.jsonl", "out.h5"])
def test_there_and_back_loses_nothing(request, log, name):
    program = request.getfixturevalue("lab" if name == "out.h5" else "scalescout")
    program("convert", log, log.with_name(name))
    assert program("convert", log.with_name(name), "-").stdout == LOG


def test_version_1_of_the_hdf5_layout_is_still_read(lab, project):
    assert lab("convert", project / "tests/formats/samples/measurements-1.h5", "-").stdout == LOG


def test_h5py_reads_the_columns(lab, log):
    h5py = pytest.importorskip("h5py")
    lab("convert", log, log.with_name("out.h5"), "--where", "machine=lumi")
    with h5py.File(log.with_name("out.h5")) as file:
        assert file["samples/value"][:].tolist() == [-0.30000000000000004]
        assert file["points"][file["samples/point"][0]].tolist() == [8, 0.1]


def test_h5py_may_write_its_default_strings(lab, log):
    h5py = pytest.importorskip("h5py")
    path = log.with_name("out.h5")
    lab("convert", log, path)
    with h5py.File(path, "r+") as file:
        names = []
        file.visit(names.append)
        for name in names:
            if isinstance(file[name], h5py.Dataset) and file[name].dtype.kind == "S":
                texts = [text.decode() for text in file.pop(name)[:]]
                file[name] = texts
        assert file["parameters"].dtype.kind == "O"
    assert lab("convert", path, "-").stdout == LOG


def test_a_damaged_hdf5_file_is_refused(lab, project, tmp_path):
    whole = (project / "tests/formats/samples/measurements-1.h5").read_bytes()
    (tmp_path / "cut.h5").write_bytes(whole[: len(whole) // 2])
    assert "cut.h5" in lab("convert", tmp_path / "cut.h5", "-", code=2).stderr


def test_pipes_and_gzip_are_read(scalescout, tmp_path):
    (tmp_path / "log.csv.gz").write_bytes(gzip.compress(LOG.encode()))
    assert scalescout("convert", tmp_path / "log.csv.gz", "-").stdout == LOG
    assert scalescout("convert", "-", "-", input=LOG).stdout == LOG


def test_it_warns_when_extrap_would_refuse_the_output(scalescout, log):
    assert "Extra-P will not" in scalescout("convert", log, log.with_name("out.txt")).stderr


def test_a_refusal_leaves_the_files_as_they_were(scalescout, log):
    assert "is the input too" in scalescout("convert", log, log, code=2).stderr
    assert "--to" in scalescout("convert", log, log.with_name("out.dat"), code=2).stderr
    assert "-:3:" in scalescout("convert", "-", log, "--force", input="p,value\n1,2\n3\n", code=2).stderr
    assert [path.name for path in log.parent.iterdir()] == ["log.csv"]
    assert log.read_text() == LOG

"""The readers and writers against Extra-P, pyCubexR and the values that Cube's own tools exported."""

import csv
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tarfile
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest

UNNAMED = {"region": {"": "main", "<root>": "main"}, "metric": {"": "time", "<default>": "time"}}


@pytest.fixture(scope="module")
def peer():
    program = shutil.which(os.environ.get("EXTRAP", "extrap"))
    if not program:
        pytest.skip("Extra-P is absent: pip install extrap, or set $EXTRAP")
    command = [Path(program).resolve().with_name("python"), Path(__file__).with_name("peer_values.py")]

    def ask(questions):
        text = json.dumps(questions, default=str)
        return json.loads(subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout)

    return ask


def our_values(scalescout, path, *flags):
    values = defaultdict(list)
    for row in map(json.loads, scalescout("convert", path, "-", "--to", "jsonl", *flags).stdout.splitlines()):
        values[(row["callpath"], row["metric"], *row["params"].items())].append(row["value"])
    return values


def by_point(rows):
    return {
        (UNNAMED["region"].get(region, region), UNNAMED["metric"].get(metric, metric), *point.items()): summary
        for region, metric, point, *summary in rows
    }


def reader_of(path):
    if path.suffix == ".extra-p":
        return "experiment"
    if path.name.startswith("experiment_3"):
        return "extrap3"
    return "talpas" if path.parent.name == "talpas" else "json" if "json" in path.suffix.lower() else "text"


def test_every_file_that_extrap_opens_gives_the_same_values(scalescout, shared_data, peer):
    files = [path for path in sorted((shared_data / "extrap").rglob("*")) if path.is_file()]
    files = [path for path in files if "cubeset" not in path.parts]
    answers = zip(files, peer([(reader_of(path), path, "weak") for path in files]), strict=True)
    opened = {path: by_point(rows) for path, rows in answers if rows}
    assert len(opened) > 80
    for path, theirs in opened.items():
        ours = our_values(scalescout, path)
        assert ours.keys() == theirs.keys(), path
        for key, values in ours.items():
            summary = [statistics.fmean(values), statistics.median(values), min(values), max(values)]
            known = 1 if reader_of(path) in ("experiment", "extrap3") else 4
            assert summary[:known] == pytest.approx(theirs[key][:known], rel=1e-12, abs=0), (path, key)


def test_every_cube_folder_that_extrap_opens_gives_the_same_means(scalescout, shared_data, peer):
    cases = [
        (folder, scaling)
        for folder in sorted((shared_data / "extrap/cubeset").iterdir())
        for scaling in ("weak", "weak_threaded", "strong")
    ]
    for (folder, scaling), rows in zip(cases, peer([("cube", *case) for case in cases]), strict=True):
        if rows is None:
            assert "negative" in folder.name
            scalescout("convert", folder, "-", code=2)
            continue
        ours = our_values(scalescout, folder, "--scaling", scaling.removeprefix("weak_"))
        means = {key: summary[0] for key, summary in by_point(rows).items()}
        assert {key: statistics.fmean(values) for key, values in ours.items()} == pytest.approx(means, rel=1e-9)


def test_repeated_profiles_with_gaps_agree_on_what_extrap_keeps(scalescout, project, peer, tmp_path):
    flags = ["--paths=20", "--gaps=0.3", "--repetitions=2", "--ranks", "2", "4", "8", "--sizes", "1", "2"]
    subprocess.run([sys.executable, project / "benchmarks/profiles.py", tmp_path, *flags], check=True)
    theirs = by_point(peer([("cube", tmp_path, "weak")])[0])
    ours = our_values(scalescout, tmp_path)
    assert 20 * 6 < len(theirs) < len(ours)
    # Extra-P leaves out the rows that a sparse index lacks, which stand for 0.
    assert {key: statistics.fmean([value for value in ours[key] if value] or [0]) for key in theirs} == pytest.approx(
        {key: summary[0] for key, summary in theirs.items()}, rel=1e-9
    )


def combined(rows):
    """Joins the (call path, metric, value) of threads, or of nodes with one name, as Cube does."""
    groups = defaultdict(list)
    for region, metric, value in rows:
        groups[region, metric].append(value)
    return {key: {"min": min, "max": max}.get(key[1][:3].lower(), sum)(values) for key, values in groups.items()}


def check_profile(scalescout, path, flags, expected, tolerance):
    ours = {key[:2]: values[0] for key, values in our_values(scalescout, path, "--scaling", "strong", *flags).items()}
    assert any(expected.values())
    for key, value in expected.items():
        assert ours.get(key, 0) == pytest.approx(value, rel=tolerance, abs=1e-9), (path, flags, key)
    return ours.keys() - expected.keys()


def test_every_profile_gives_the_sums_of_pycubexr(scalescout, shared_data, peer):
    files = sorted((shared_data / "cube").glob("*/*.cubex"))
    assert len(files) == 6
    for path, rows in zip(files, peer([("pycubexr", path, None) for path in files]), strict=True):
        check_profile(scalescout, path, [], combined(row[:3] for row in rows), 1e-9)
        check_profile(scalescout, path, ["--inclusive"], combined((*row[:2], row[3]) for row in rows), 1e-9)


def call_paths(profile):
    with tarfile.open(profile) as archive:
        program = ElementTree.parse(archive.extractfile("anchor.xml")).find("program")
    names = {region.get("id"): region.findtext("name") for region in program.iter("region")}

    def walk(parent, prefix):
        for node in parent.findall("cnode"):
            yield node.get("id"), prefix + names[node.get("calleeId")]
            yield from walk(node, prefix + names[node.get("calleeId")] + "->")

    return dict(walk(program, ""))


@pytest.mark.parametrize("name", ["blast.p64.r1/profile.cubex", "call_tree_test/call_tree_test.cubex"])
@pytest.mark.parametrize(("table", "flags"), [("excl.csv", []), ("incl.csv", ["--inclusive"])])
def test_profiles_match_the_tables_beside_them(scalescout, shared_data, name, table, flags):
    profile = shared_data / "cube" / name
    paths = call_paths(profile)
    header, *rows = csv.reader(io.StringIO(profile.with_name(table).read_text()))
    cells = [(paths[row[0]], header[at], float(row[at])) for row in rows if row for at in range(2, len(header))]
    # The tables have six digits.
    assert not check_profile(scalescout, profile, flags, combined(cells), 1e-5)


def test_extrap_reads_what_convert_writes(scalescout, shared_data, peer, tmp_path):
    source = shared_data / "relearn/relearn.txt"
    scalescout("convert", source, tmp_path / "out.txt")
    scalescout("convert", source, tmp_path / "out.jsonl")
    questions = [("text", source), ("text", tmp_path / "out.txt"), ("json", tmp_path / "out.jsonl")]
    original, text, lines = map(by_point, peer([(*question, "weak") for question in questions]))
    assert len(original) == 14 * 25
    assert text == lines == original

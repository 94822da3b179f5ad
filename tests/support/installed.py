"""What an installed scalescout must do, with nothing of the project's environment in reach."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
BARE = {"PATH": os.defpath}

STUDY = r"""[parameters]
p = [2, 4, 8, 16, 32, 64, 128]
[target]
p = 256
[budget]
total = 1000000
max_runs = 12
[run]
command = "sh -c 'echo took $((3 + 2 * {p})) s'"
[[measure.output]]
pattern = 'took (\d+)(?= s)'
"""

SCRIPT = """
import json, sys, scalescout
assert scalescout.__file__.startswith(sys.prefix)
models = scalescout.fit("runs.csv")
models.report("python.html")
runs = scalescout.Planner("study.toml", "runs.csv").ask()
print(json.dumps([models[0].predict(p=256).value, [run.at["p"] for run in runs], scalescout.__version__]))
"""


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=3600, check=False, **options)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def prepare(folder):
    """Writes runs and a study of 3 + 2 p, and returns the options for a command on them."""
    # In UTF-16, which a program can only read with the machine's own converters.
    (folder / "runs.csv").write_text("p,value\n" + "".join(f"{p},{3 + 2 * p}\n" for p in (2, 4, 8, 16)), "utf-16")
    (folder / "study.toml").write_text(STUDY)
    return {"cwd": folder, "env": BARE}


def planned_by(program, bare):
    plan = json.loads(run(program, "plan", "study.toml", "--measured", "runs.csv", "--format", "json", **bare))
    assert plan["runs"]
    return [planned["at"]["p"] for planned in plan["runs"]]


def check_program(program, folder):
    bare = prepare(folder)
    assert "3 + 2 * p" in run(program, "fit", "runs.csv", "--report", "page.html", **bare)
    assert "Plotly" in (folder / "page.html").read_text()
    run(program, "run", "study.toml", **bare)
    fit = json.loads(run(program, "fit", "study.runs/log.csv", "--at", "p=256", "--format", "json", **bare))
    assert fit["models"][0]["predictions"][0]["value"] == pytest.approx(3 + 2 * 256, rel=0.02)


def check_package(prefix, folder):
    program = prefix / "bin/scalescout"
    check_program(program, folder)
    bare = prepare(folder)
    value, runs, version = json.loads(run(prefix / "bin/python", "-c", SCRIPT, **bare))
    assert value == pytest.approx(3 + 2 * 256, rel=0.02)
    assert runs == planned_by(program, bare)
    assert run(program, "--version") == f"scalescout {version}\n"
    assert "Plotly" in (folder / "python.html").read_text()


def check_library(prefix, folder):
    """Links with the system's own compiler."""
    if not (compiler := shutil.which("g++", path=os.defpath)):
        pytest.skip("the system has no g++")
    bare = prepare(folder)
    cmake = shutil.which("cmake")
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={compiler}"]
    run(cmake, "-S", PROJECT / "tests/packaging/consumer", "-B", "consumer", *settings, **bare)
    run(cmake, "--build", "consumer", **bare)
    consumer = folder / "consumer/consumer"
    value, *runs = map(float, run(consumer, "runs.csv", "study.toml", **bare).split())
    assert value == pytest.approx(3 + 2 * 256, rel=0.02)
    assert runs == planned_by(prefix / "bin/scalescout", bare)
    refused = subprocess.run([consumer, "runs.csv", "absent.toml"], capture_output=True, text=True, check=False, **bare)
    assert (refused.returncode, "absent.toml" in refused.stderr) == (2, True)


def pinned_packages():
    """What the build fetches, by conda-forge's names."""
    lines = re.findall(r"^set\(\w+_package (.*)\)$", (PROJECT / "cmake/Libraries.cmake").read_text(), re.MULTILINE)
    return {line.partition("=")[0]: line for line in lines}


def check_licences(folder):
    phrases = {
        "boost-cpp": ["Boost Software License"],
        "eigen": ["Mozilla Public License Version 2.0"],
        "fmt": ["Victor Zverovich", "Permission is hereby granted"],
        "gcc": ["GCC RUNTIME LIBRARY EXCEPTION", "Version 3, 29 June 2007", "END OF TERMS AND CONDITIONS"],
        "libutf8proc": ["Permission is hereby granted", "Unicode, Inc."],
        "nanobind": ["Wenzel Jakob", "Redistributions in binary form"],
        "nlohmann_json": ["Niels Lohmann", "Permission is hereby granted"],
        "plotly": ["Plotly, Inc.", "Permission is hereby granted", "MapLibre"],
        "pugixml": ["Arseny Kapoulkine", "Permission is hereby granted"],
        "re2": ["The RE2 Authors", "Redistributions in binary form"],
        "robin_map": ["Thibaut Goetghebuer-Planchon", "Permission is hereby granted"],
        "tomlplusplus": ["Mark Gillard", "Permission is hereby granted"],
        "zlib": ["Mark Adler", "provided 'as-is'"],
    }
    assert pinned_packages().keys() <= phrases.keys()
    for name, expected in phrases.items():
        text = " ".join(word for file in folder.glob(f"{name}*/*") for word in file.read_text().split())
        assert [phrase for phrase in expected if phrase not in text] == [], name

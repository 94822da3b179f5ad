"""Checks that no files include each other in a cycle, and that each source compiles without its unity build."""

import argparse
import graphlib
import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mode

PROJECT = Path(__file__).resolve().parent.parent
# Parsing these is half of the work. A source gets the first set that it reads anyway, so no missing include is hidden.
USUAL_HEADERS = ("algorithm", "cmath", "functional", "memory", "optional", "span", "string", "vector")
PRECOMPILED_SETS = (
    (*USUAL_HEADERS, "Eigen/Core"),
    ("Eigen/Core",),
    (*USUAL_HEADERS, "filesystem", "fmt/format.h"),
    ("algorithm", "filesystem", "fmt/format.h"),
    ("algorithm", "fmt/format.h"),
    USUAL_HEADERS,
    ("algorithm", "string", "vector"),
)
# gcc passes over a precompiled header that was made with other values of these.
COMMON_FLAGS = ("-O0", "-fPIC", "-D_FILE_OFFSET_BITS=64", "-U_POSIX_C_SOURCE", "-U_LARGEFILE_SOURCE")


def module_of(path: Path) -> str:
    """A source and its header are one module, also where the header is public."""
    return str(path.with_suffix("")).replace("include/scalescout/", "")


def include_graph(root: Path, files: list[Path]) -> dict[str, set[str]]:
    known = {str(file): file for file in files}
    known |= {f"scalescout/{file.name}": file for file in files if "include" in file.parts}
    graph: dict[str, set[str]] = {}
    for file in files:
        names = re.findall(r'(?m)^#include ["<](.+)[">]', (root / file).read_text())
        used = {module_of(known[name]) for name in names if name in known}
        graph.setdefault(module_of(file), set()).update(used - {module_of(file)})
    return graph


def cycles(root: Path, files: list[Path]) -> list[str]:
    graph = include_graph(root, files)
    found = []
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            found.append("cycle: " + " includes ".join(cycle))
            graph[cycle[0]].remove(cycle[1])
        else:
            return found


def lone_commands(build: Path) -> list[list[str]]:
    """A command for each source of a unity build, with that build's flags."""
    commands = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if "/Unity/" in entry["file"] and "nanobind-static" not in entry["file"]:
            words = shlex.split(entry["command"])
            sources = re.findall(r'(?m)^#include "(.+)"', Path(entry["file"]).read_text())
            commands += [[*words[: words.index("-o")], *COMMON_FLAGS, source] for source in sources]
    return commands


def lone_failures(build: Path, jobs: int) -> list[str]:
    def run(*words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, cwd=build, capture_output=True, text=True, check=False)

    def set_read_by(command: list[str]) -> tuple[str, ...]:
        listed = run(*command, "-M").stdout.replace("\n", " ")
        return next((names for names in PRECOMPILED_SETS if all(f"/{name} " in listed for name in names)), ())

    def precompile(names: tuple[str, ...]) -> str:
        header = Path(tempfile.mkdtemp(dir=folder), "usual.hpp")
        header.write_text("".join(f"#include <{name}>\n" for name in names))
        flags = mode(tuple(command[:-1]) for command, own in zip(commands, sets, strict=True) if own == names)
        run(*flags, str(header))
        return str(header)

    def errors(command: list[str], names: tuple[str, ...]) -> str:
        done = run(*command, "-fsyntax-only", "-include", headers[names])
        return f"{command[-1]} does not compile alone:\n{done.stderr}" if done.returncode else ""

    commands = lone_commands(build)
    if not commands:
        return [f"{build} is no unity build. Configure it with UNITY=ON"]
    with ThreadPoolExecutor(jobs) as pool, tempfile.TemporaryDirectory() as folder:
        sets = list(pool.map(set_read_by, commands))
        used = list(set(sets))
        headers = dict(zip(used, pool.map(precompile, used), strict=True))
        return [text for text in pool.map(errors, commands, sets) if text]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["cycles", "sources"])
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.check == "cycles":
        listed = subprocess.check_output(["git", "ls-files", "*.cpp", "*.hpp"], cwd=PROJECT, text=True)
        files = [Path(name) for name in listed.splitlines()]
        faults = cycles(PROJECT, files)
    else:
        faults = lone_failures(PROJECT / "build", arguments.jobs)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

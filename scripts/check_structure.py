"""Checks the direction of includes, and that each source compiles without its unity build."""

import argparse
import graphlib
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


DATA_TYPES = (
    "base/",
    "modeler/data/",
    *(f"scalescout/{name}.hpp" for name in ("error", "formula", "measurements", "model", "read_options")),
)
# What each folder may include beside itself and DATA_TYPES. tests/CMakeLists.txt makes sure that a report links no
# fitter.
MAY_INCLUDE = {
    "formats/": ("study/", "scalescout/read.hpp", "modeler/classic/method.hpp"),
    "report/": ("study/", "answers/", "modeler/classic/method.hpp"),
    "cli/": ("api/",),
    "python-bindings/": ("api/", "scalescout/saved.hpp", "formats/settings/settings.hpp"),
}


def layer_faults(root: Path, files: list[Path]) -> list[str]:
    faults = []
    for file in files:
        if (folder := f"{file.parts[0]}/") in MAY_INCLUDE:
            allowed = (folder, *DATA_TYPES, *MAY_INCLUDE[folder])
            names = re.findall(r'(?m)^#include (?:"|<(?=scalescout/))(.+)[">]', (root / file).read_text())
            faults += [f"{file} may not include {name}" for name in names if not name.startswith(allowed)]
    return faults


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
            commands += [[*words[: words.index("-o")], "-fsyntax-only", source] for source in sources]
    return commands


def lone_failures(build: Path, jobs: int) -> list[str]:
    def errors(command: list[str]) -> str:
        done = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
        return f"{command[-1]} does not compile alone:\n{done.stderr}" if done.returncode else ""

    commands = lone_commands(build)
    if not commands:
        return [f"{build} is no unity build. Configure it with UNITY=ON"]
    with ThreadPoolExecutor(jobs) as pool:
        return [text for text in pool.map(errors, commands) if text]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["cycles", "layers", "sources"])
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.check != "sources":
        listed = subprocess.check_output(["git", "ls-files", "*.cpp", "*.hpp"], cwd=PROJECT, text=True)
        files = [Path(name) for name in listed.splitlines()]
        faults = (cycles if arguments.check == "cycles" else layer_faults)(PROJECT, files)
    else:
        faults = lone_failures(PROJECT / "build", arguments.jobs)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Times `scalescout fit` beside Extra-P, and shows how its time and memory grow with the input.

Times are for the whole process. $SCALESCOUT and $EXTRAP name the programs, and $BASELINE another scalescout for
`large` and `baseline`; memory is measured with GNU time.
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import inputs
import large

# The values of each parameter, the same with ten times the points, and the regions.
CASES = (((5,), (50,), 2000), ((5, 5), (25, 10), 1000), ((5, 5, 5), (25, 10, 5), 300))


def program(variable: str, usual: str) -> str:
    name = os.environ.get(variable, usual)
    return shutil.which(name) or sys.exit(f"cannot find {name}: build or install it, or set ${variable}")


def run(command: list[str]) -> str:
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed: {done.stderr[-500:]}")
    return done.stderr


def seconds(command: list[str], repeats: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        run(command)
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def both_times(command: list[str]) -> tuple[float, float]:
    """The seconds on the clock, and those of all processors together."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    duration = seconds(command, 1)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return duration, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def megabytes(command: list[str]) -> float:
    # The peak that Python reports for a child includes Python's own memory.
    return int(run([program("GNU_TIME", "time"), "-f", "%M", *command]).split()[-1]) * 1024 / 1e6


def fit_command(path: Path, *flags: str) -> list[str]:
    return [program("SCALESCOUT", "build/bin/scalescout"), "fit", str(path), "--format", "json", *flags]


def extrap_command(kind: str, path: Path) -> list[str]:
    return [program("EXTRAP", "extrap"), kind, str(path), "--print", "functions", "--disable-progress"]


def write_input(folder: Path, counts: tuple[int, ...], regions: int) -> Path:
    path = folder / "input.txt"
    path.write_text(inputs.extrap_text(counts, regions))
    return path


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---:"] * len(titles))


def beside_extrap(folder: Path, scale: float) -> None:
    print_head("Parameters", "Regions", "Extra-P", "`fit`", "Speed-up", "`fit --modeler classic`", "Speed-up")
    for counts, _, regions in CASES:
        path = write_input(folder, counts, round(scale * regions))
        peer = seconds(extrap_command("--text", path), 1)
        cells = []
        for modeler in ("bayesian", "classic"):
            ours = seconds(fit_command(path, "--at", inputs.target(len(counts)), "--modeler", modeler), 5)
            cells += [f"{ours:.3f} s", f"{peer / ours:.0f}x"]
        print_row(len(counts), round(scale * regions), f"{peer:.1f} s", *cells)


def real_inputs(paths: list[Path], copy: Path, scale: float) -> Iterator[tuple[str, str, int, int]]:
    """Writes each data set to `copy` in turn, and yields its name, a target, and its parameters and regions."""
    regions = {1: round(400 * scale), 2: round(100 * scale), 3: round(30 * scale)}
    for path in [file for given in paths for file in (sorted(given.glob("*.csv")) if given.is_dir() else [given])]:
        text, at, parameters = inputs.real_copies(path, regions)
        copy.write_text(text)
        yield path.stem, at, parameters, regions[parameters]


def real(paths: list[Path], folder: Path, scale: float) -> None:
    print_head("Data set", "Parameters", "Regions", "Extra-P", "`fit`", "Speed-up")
    ratios: dict[int, list[float]] = {}
    copy = folder / "input.txt"
    for name, at, parameters, regions in real_inputs(paths, copy, scale):
        peer, ours = seconds(extrap_command("--text", copy), 1), seconds(fit_command(copy, "--at", at), 3)
        ratios.setdefault(parameters, []).append(peer / ours)
        print_row(name, parameters, regions, f"{peer:.1f} s", f"{ours:.3f} s", f"{peer / ours:.0f}x")
    for parameters, found in ratios.items():
        print_row("Geometric mean", parameters, "", "", "", f"{statistics.geometric_mean(found):.0f}x")


def beside_baseline(paths: list[Path], folder: Path, scale: float) -> None:
    programs = program("BASELINE", ""), program("SCALESCOUT", "build/bin/scalescout")
    page = folder / "page.html"

    def compare(title: str, name: str, *words: str) -> None:
        def once(path: str) -> tuple[float, float]:
            page.unlink(missing_ok=True)
            return both_times([path, *words])

        # In turns, so that other work on the machine disturbs both alike.
        turns = [[once(path) for path in programs] for _ in range(5)]
        old, new = ([min(turn[side][kind] for turn in turns) for kind in (0, 1)] for side in (0, 1))
        ratios = (f"{new[kind] / old[kind]:.2f}x" for kind in (0, 1))
        print_row(f"`{title}`", name, f"{old[0]:.3f} s", f"{new[0]:.3f} s", *ratios)

    def compare_fits(name: str, path: Path, at: str) -> None:
        compare("fit", name, "fit", str(path), "--at", at)
        compare("fit --report", name, "fit", str(path), "--at", at, "--report", str(page))

    print_head("Command", "Input", "Baseline", "This build", "Ratio", "In processor time")
    example = Path(__file__).parent.parent / "examples/solver.csv"
    compare("plan", example.stem, "plan", str(example.with_suffix(".toml")), "--measured", str(example))
    compare_fits(example.stem, example, "p=1024,n=128000")
    copy = folder / "input.txt"
    for name, at, _, _ in real_inputs(paths, copy, scale):
        compare_fits(name, copy, at)


def baseline_speed_up(command: list[str], ours: float) -> str:
    if "BASELINE" not in os.environ:
        return ""
    start = time.perf_counter()
    try:
        subprocess.run([program("BASELINE", ""), *command[1:]], capture_output=True, timeout=90, check=True)
    except subprocess.TimeoutExpired:
        return f"over {90 / ours:.0f}x"
    return f"{(time.perf_counter() - start) / ours:.0f}x"


def large_series(folder: Path, scale: float) -> None:
    print_head("Case", "Rows", "Time", "Memory", "Error", "Over the baseline", "10x rows: time", "memory")
    for case in large.CASES:
        rows, path = round(scale * case.rows), folder / "input.csv"
        command = fit_command(path, "--at", case.at())
        path.write_text(case.csv(rows))
        duration, memory = seconds(command, 2), megabytes(command)
        result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        error = result["models"][0]["predictions"][0]["value"] / case.truth(case.target) - 1
        cells = [f"{duration:.2f} s", f"{memory:.0f} MB", f"{error:+.1%}", baseline_speed_up(command, duration)]
        path.write_text(case.csv(10 * rows))
        print_row(
            case.title, rows, *cells, f"{seconds(command, 2) / duration:.1f}x", f"{megabytes(command) / memory:.1f}x"
        )


def other_commands(folder: Path, scale: float) -> None:
    print_head("Command", "Parameters", "Regions", "Time", "Over `fit`", "In processor time")
    for counts in ((5,), (5, 5)):
        at = inputs.target(len(counts))
        others = ["--at", at.partition(",")[2]] if len(counts) > 1 else []
        for title, regions, words in (
            ("fit --report", 5000, ["fit", "--at", at, "--report", str(folder / "page.html")]),
            ("ask --total", 2000, ["ask", "--total", "--fastest", "p", *others]),
        ):
            fit = fit_command(write_input(folder, counts, round(scale * regions)), "--at", at)
            # In turns, so that other work on the machine disturbs both alike.
            turns = [(both_times([fit[0], *words, fit[2]]), both_times(fit)) for _ in range(21)]
            duration = statistics.median(own[0] for own, _ in turns)
            ratios = (f"{statistics.median(own[kind] / base[kind] for own, base in turns):.1f}x" for kind in (0, 1))
            print_row(f"`{title}`", len(counts), round(scale * regions), f"{duration:.2f} s", *ratios)


def growth(folder: Path, scale: float) -> None:
    def measure(counts: tuple[int, ...], regions: int) -> tuple[float, float]:
        command = fit_command(write_input(folder, counts, regions), "--at", inputs.target(len(counts)))
        return seconds(command, 3), megabytes(command)

    print_head("Parameters", "Regions", "Time", "Memory", "10x regions: time", "memory", "10x points: time", "memory")
    for counts, finer, usual_regions in CASES:
        regions = round(scale * usual_regions)
        duration, memory = measure(counts, regions)
        cells = []
        for grown_duration, grown_memory in (measure(counts, 10 * regions), measure(finer, regions)):
            cells += [f"{grown_duration / duration:.1f}x", f"{grown_memory / memory:.1f}x"]
        print_row(len(counts), regions, f"{duration:.3f} s", f"{memory:.0f} MB", *cells)


def copies_of(profile: Path, folder: Path) -> Path:
    """One real profile at five points, for want of a public study of large ones."""
    study = folder / profile.parent.name
    for processes in (4, 8, 16, 32, 64):
        (study / f"copy.p{processes}.r1").mkdir(parents=True)
        shutil.copyfile(profile, study / f"copy.p{processes}.r1" / "profile.cubex")
    return study


def profiles(paths: list[Path], scratch: Path, _scale: float) -> None:
    print_head("Profiles", "Size", "Extra-P", "`fit`", "Speed-up")
    for path in paths:
        folder = path if path.is_dir() else copies_of(path, scratch)
        size = sum(file.stat().st_size for file in folder.glob("*/*.cubex"))
        peer, ours = seconds(extrap_command("--cube", folder), 2), seconds(fit_command(folder), 5)
        print_row(folder.name, f"{size / 1e6:.1f} MB", f"{peer:.1f} s", f"{ours:.3f} s", f"{peer / ours:.0f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    on_files = {"real": real, "baseline": beside_baseline, "cube": profiles}
    synthetic = {"peer": beside_extrap, "large": large_series, "commands": other_commands, "growth": growth}
    parser.add_argument("what", choices=[*on_files, *synthetic])
    parser.add_argument("paths", nargs="*", type=Path, help="CSV files, or profiles for cube, or their folders")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of regions or rows")
    arguments = parser.parse_args()
    if (arguments.what in on_files) != bool(arguments.paths):
        parser.error("real, baseline and cube take paths, and the others none")
    with tempfile.TemporaryDirectory() as folder:
        if arguments.what in on_files:
            on_files[arguments.what](arguments.paths, Path(folder), arguments.scale)
        else:
            synthetic[arguments.what](Path(folder), arguments.scale)


if __name__ == "__main__":
    main()

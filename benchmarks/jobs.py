#!/usr/bin/env python3
"""How often real runs exceed the limits of `scalescout fit --jobs`, and how much more is requested than used.

Of each series, the runs at the largest values of the first parameter are held out and become jobs. The rule beside it
asks for twice the ruler's estimate: the line on log-log paper through the last two points. Each file counts equally.
$SCALESCOUT names the program.
"""

import argparse
import csv
import json
import math
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from real_series import Series, read_series
from speed import print_head, print_row, program

LEAST_VALUES_KEPT = 4


@dataclass(frozen=True)
class Job:
    series: int
    point: tuple[float, ...]
    used: float
    ruler: float
    # 1 for the next value beyond the pilot.
    step: int


def split(number: int, series: Series, held_out: int) -> tuple[list[list[float]], list[Job]]:
    """The pilot's rows, and the jobs that the ruler can estimate too."""
    values = sorted({point[0] for point in series.points})
    if len(values) <= LEAST_VALUES_KEPT:
        return [], []
    kept = max(len(values) - held_out, LEAST_VALUES_KEPT)
    runs = dict(zip(series.points, series.repetitions, strict=True))
    pilot = [point for point in series.points if point[0] <= values[kept - 1]]
    jobs = []
    for point in series.points:
        line = [known for known in pilot if known[1:] == point[1:]][-2:]
        if point not in pilot and len(line) == 2:
            (x0, y0), (x1, y1) = ((math.log(known[0]), float(np.median(runs[known]))) for known in line)
            ruler = math.exp(y1 + (y1 - y0) / (x1 - x0) * (math.log(point[0]) - x1))
            step = values.index(point[0]) - kept + 1
            jobs += [Job(number, point, math.exp(level), ruler, step) for level in runs[point]]
    return [[*point, math.exp(level)] for point in pilot for level in runs[point]], jobs


def write(path: Path, rows: list[list[object]]) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def size_jobs(path: Path, folder: Path, risk: str, held_out: int) -> tuple[list[Job], list[float], bool] | None:
    """The jobs, their limits, and whether the total's interval holds what they used."""
    all_series = read_series(path)
    pilot: list[list[object]] = []
    jobs: list[Job] = []
    for number, series in enumerate(all_series):
        rows, own = split(number, series, held_out)
        pilot += [[f"s{number}", *row] for row in rows]
        jobs += own
    if not jobs:
        return None
    names = all_series[0].names
    command = [
        program("SCALESCOUT", "build/bin/scalescout"),
        "fit",
        write(folder / "pilot.csv", [["category_case", *names, "value"], *pilot]),
        "--jobs",
        write(folder / "jobs.csv", [["case", *names], *([f"s{job.series}", *job.point] for job in jobs)]),
        *("--params", ",".join(names), "--risk", risk, "--cores", "3600", "--format", "json"),
    ]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(f"{path.name} is left out: {done.stderr.splitlines()[-1]}", file=sys.stderr)
        return None
    answer = json.loads(done.stdout)
    holds = answer["core_hours"]["low"] <= sum(job.used for job in jobs) <= answer["core_hours"]["high"]
    return jobs, [job["time_limit"] for job in answer["jobs"]], holds


def summary(ratios: list[list[float]]) -> list[str]:
    """Of requested over used, with a list per file: the share below 1, the median, and the 90th percentile."""
    flat = np.concatenate(ratios)
    weights = np.concatenate([np.full(len(own), 1 / len(own) / len(ratios)) for own in ratios])
    order = np.argsort(flat)
    ends = flat[order][np.searchsorted(np.cumsum(weights[order]), [0.5, 0.9])]
    return [f"{weights[flat < 1].sum():.1%}", *(f"{end:.2f}" for end in ends)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--risk", default="5%")
    parser.add_argument("--values", type=int, default=2, help="how many to hold out")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = (size_jobs(path, Path(folder), arguments.risk, arguments.values) for path in arguments.files)
        results = [result for result in found if result]

    print_head("Held out", "Limit", "Files", "Jobs", "Exceed it", "Requested / used, median", "90th percentile")
    for step in (*range(1, arguments.values + 1), None):
        chosen = [
            [(job, limit) for job, limit in zip(jobs, limits, strict=True) if step in (None, job.step)]
            for jobs, limits, _ in results
        ]
        chosen = [own for own in chosen if own]
        rules = {
            f"`--risk {arguments.risk}`": [[limit / job.used for job, limit in own] for own in chosen],
            "Twice the ruler": [[2 * job.ruler / job.used for job, _ in own] for own in chosen],
        }
        for rule, ratios in rules.items() if chosen else ():
            counts = str(len(chosen)), str(sum(map(len, chosen)))
            print_row(f"Value {step} beyond" if step else "All", rule, *counts, *summary(ratios))
    print(f"\nThe total's 90% interval holds for {np.mean([holds for _, _, holds in results]):.0%} of the files.")


if __name__ == "__main__":
    main()

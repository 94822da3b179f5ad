#!/usr/bin/env python3
"""How good are the losses that `culprits` gives, and how long does it take? $SCALESCOUT names the program.

Each FILE is a CSV of `p,region,value`, of weak scaling if its name says so. Its largest value is predicted from those
that end 2 and 4 times below. Planted profiles show the same 256 times beyond the data, with and without visits.
"""

import argparse
import csv
import json
import math
import random
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from speed import print_head, print_row, program, seconds

COUNTS = (16, 32, 64, 128, 256)
TARGET = 65536
# The true loss, and the entry of the list.
Case = tuple[float, dict[str, Any]]


def command(name: str, path: Path, target: float, *flags: str) -> list[str]:
    words = [name, str(path), "--at", f"p={target}", "--format", "json", *flags]
    return [program("SCALESCOUT", "build/bin/scalescout"), *words, *(["--along", "p"] if name == "culprits" else [])]


def listed(path: Path, target: float, *flags: str) -> list[dict[str, Any]]:
    words = command("culprits", path, target, "--exclusive", "--top", "1000", *flags)
    return list(json.loads(subprocess.run(words, capture_output=True, check=True).stdout)["culprits"])


def backtest(path: Path, ratio: float, scratch: Path) -> list[Case]:
    with path.open() as file:
        rows = [(float(p), region, float(value)) for p, region, value in list(csv.reader(file))[1:]]
    values: dict[str, dict[float, list[float]]] = defaultdict(lambda: defaultdict(list))
    for p, region, value in rows:
        values[region][p].append(value)
    power = 0 if "weak" in path.name else 1
    cases = []
    for target in sorted({max(line) for line in values.values()}):
        kept = [row for row in rows if row[0] * ratio <= target]
        if len({row[0] for row in kept}) < 3:
            continue
        scratch.write_text("p,region,value\n" + "".join(f'{p},"{region}",{value}\n' for p, region, value in kept))
        for entry in listed(scratch, target, *([] if power else ["--weak"])):
            line = values.get(entry["region"], {0: []})
            if max(line) == target:
                ideal = min(statistics.mean(line[p]) * (p / target) ** power for p in line if p * ratio <= target)
                cases.append((statistics.mean(line[target]) - ideal, entry))
    return cases


def plant(path: Path, rng: random.Random, regions: int) -> float:
    """Flat regions with 5% offsets, and one whose calls grow and add a fifth at the target. Returns its loss."""
    sizes = [math.exp(rng.uniform(-7, 2)) for _ in range(regions)]
    power = rng.choice((0.5, 1, 1.5, 2))
    today = 0.2 * sum(sizes) * (COUNTS[-1] / TARGET) ** power
    lines = ["p,region,time,visits"]
    for index, size in enumerate([today, *sizes]):
        for p in COUNTS:
            growing = (p / COUNTS[-1]) ** power if index == 0 else 0
            mean = size * (1 + growing) * rng.lognormvariate(0, 0.05)
            lines += [f"{p},r{index},{mean * rng.gauss(1, 0.01)},{1 + 65536 * growing:.0f}" for _ in range(3)]
    path.write_text("\n".join(lines) + "\n")
    return 0.2 * sum(sizes)


def print_scores(name: str, cases: list[Case]) -> None:
    if not cases:
        print_row(name, 0, "", "", "")
        return
    factors = [abs(math.log(entry["lost"] / loss)) if loss > 0 else math.inf for loss, entry in cases]
    held = statistics.mean(entry["low"] <= loss <= entry["high"] for loss, entry in cases)
    real = statistics.mean(loss > 0 for loss, _ in cases)
    print_row(name, len(cases), f"{real:.0%}", f"{math.exp(statistics.median(factors)):.2f}", f"{held:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--profiles", type=int, default=40, help="how many are planted")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "profile.csv")
        print_head("data", "named", "do lose time", "median factor off", "90% interval holds")
        for ratio in (2, 4) if arguments.files else ():
            cases = [case for path in arguments.files for case in backtest(path, ratio, scratch)]
            print_scores(f"real, {ratio} times beyond", cases)
        for metrics in ("time", "time,visits"):
            rng = random.Random(1)
            cases = []
            for _ in range(arguments.profiles):
                loss = plant(scratch, rng, 1000)
                found = listed(scratch, TARGET, "--weak", "--metrics", metrics)
                cases += [(loss if entry["region"] == "r0" else 0, entry) for entry in found]
            print_scores(f"{arguments.profiles} planted, from {metrics}", cases)
        print_head("regions", "target", "culprits", "fit")
        for regions, target in ((1000, TARGET), (10000, TARGET), (10000, 1024)):
            plant(scratch, random.Random(1), regions)
            times = [
                seconds(command(name, scratch, target, "--metrics", "time", *flags), 3)
                for name, *flags in (("culprits", "--weak"), ("fit",))
            ]
            print_row(regions, target, *(f"{time:.3f} s" for time in times))


if __name__ == "__main__":
    main()

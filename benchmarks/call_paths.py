#!/usr/bin/env python3
"""Times `culprits` from files of folded stacks at eight sizes, with one quadratic path.

$SCALESCOUT names the program.
"""

import argparse
import json
import math
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from speed import print_head, print_row, program

SIZES = [1000 * 2**step for step in range(8)]


def write_profiles(folder: Path, paths: int) -> None:
    """Every path has samples at every size, which is the most work that so many paths can be."""
    rng = random.Random(1)
    stacks = ["main"]
    # The first thousand paths are the callers of all others, so that more paths are no deeper.
    while len(stacks) < paths:
        stacks.append(f"{rng.choice(stacks[:1000])};module{rng.randrange(50)}::function{rng.randrange(paths // 5)}")
    rates = [math.exp(rng.uniform(-5, 0)) for _ in stacks]
    for n in SIZES:
        means = [*(rate * n for rate in rates), 0.05 * sum(rates) * n * n / SIZES[-1]]
        counts = (max(round(rng.gauss(mean, math.hypot(mean**0.5, 0.03 * mean))), 1) for mean in means)
        lines = (f"{stack} {count}\n" for stack, count in zip([*stacks, "main;bug"], counts, strict=True))
        (folder / f"n{n}.txt").write_text("".join(lines))


def measure(folder: Path) -> tuple[float, float, float, list[str]]:
    """The seconds, the CPU seconds, the peak MB and the culprits."""
    words = [program("SCALESCOUT", "build/bin/scalescout"), "culprits", str(folder), "--extract-name", "n{n}.txt"]
    start = time.perf_counter()
    with subprocess.Popen([*words, "--along", "n", "--at", "n=1e7", "--format", "json"], stdout=subprocess.PIPE) as run:
        assert run.stdout
        result = json.load(run.stdout)
        usage = os.wait4(run.pid, 0)[2]
    named = [culprit["region"] for culprit in result["culprits"]]
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--paths", type=int, nargs="+", default=[5000, 50000])
    parser.add_argument("--turns", type=int, default=3, help="the fastest counts")
    arguments = parser.parse_args()
    print_head("call paths", "time", "CPU time", "peak memory", "named")
    for paths in arguments.paths:
        with tempfile.TemporaryDirectory() as folder:
            write_profiles(Path(folder), paths)
            seconds, cpu, peak, named = min(measure(Path(folder)) for _ in range(arguments.turns))
        print_row(paths, f"{seconds:.2f} s", f"{cpu:.2f} s", f"{peak:.0f} MB", ", ".join(named))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""How many samples does `culprits` need to find a quadratic among 300 linear paths? $SCALESCOUT names the program.

A fifth of the linear paths step up by as much as 2.5 times, as where data leaves a cache, and whole runs vary by 10%.
"""

import tempfile
from pathlib import Path

import numpy as np
from call_paths import measure
from speed import print_head, print_row

PATHS = 300


def plant(folder: Path, rng: np.random.Generator, samples: int) -> None:
    """The linear paths have 3,000 samples in the largest run, before their steps."""
    weights = np.exp(rng.normal(0, 2.2, PATHS))
    steps = np.where(rng.random(PATHS) < 0.2, rng.uniform(1, 2.5, PATHS), 1)
    knees = rng.integers(2, 6, PATHS)
    stacks = [*(f"main;f{path % 20};g{path}" for path in range(PATHS)), "main;bug"]
    for doubling in range(6):
        size, offset = 2.0 ** (doubling - 5), rng.lognormal(0, 0.1)
        means = 3000 * size * weights / weights.sum() * np.where(doubling >= knees, steps, 1)
        counts = rng.poisson(offset * np.append(means * rng.lognormal(0, 0.05, PATHS), samples * size**2))
        lines = (f"{stack} {count}\n" for stack, count in zip(stacks, counts, strict=True) if count)
        (folder / f"n{1000 << doubling}.txt").write_text("".join(lines))


def main() -> None:
    rng = np.random.default_rng(1)
    print_head("samples in the largest run", "profiles", "found", "named in error")
    for samples, profiles in ((0, 20), (30, 10), (100, 10), (300, 10)):
        named = []
        for _ in range(profiles):
            with tempfile.TemporaryDirectory() as folder:
                plant(Path(folder), rng, samples)
                named += measure(Path(folder))[3]
        print_row(samples, profiles, named.count("main->bug"), len(named) - named.count("main->bug"))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""How often `scalescout compare` fails a new version, on planted data: with a cliff, and unchanged.

The cliff makes one region three times slower at the largest p. $SCALESCOUT names the program.
"""

import argparse
import itertools
import math
import random
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from speed import print_head, print_row, program

CLIFF = 3
SHAPES: tuple[Callable[[float], float], ...] = (
    lambda p: 10,
    lambda p: 1 + 500 / p,
    lambda p: 2 + p,
    lambda p: 5 + 3 * math.log2(p),
    lambda p: 1 + p * p,
    lambda p: 200 / p + p,
    lambda p: 4 + 90 / min(p, 12),
)


@dataclass(frozen=True)
class Design:
    values: int
    repetitions: int
    regions: int = 1
    sizes: int = 1

    def csv(self, shapes: list[Callable[[float], float]], cliff: float, noise: float, rng: random.Random) -> str:
        lines = ["p,n,region,value"]
        for (region, shape), step, n in itertools.product(enumerate(shapes), range(self.values), range(self.sizes)):
            p = 2 << step
            mean = shape(p) * (1 + n) * (cliff if region == 0 and step == self.values - 1 else 1)
            lines += [f"{p},{1 + n},r{region},{mean * rng.lognormvariate(0, noise)}" for _ in range(self.repetitions)]
        return "\n".join(lines) + "\n"


DESIGNS = (
    Design(5, 1),
    Design(6, 1),
    Design(6, 3),
    Design(6, 5),
    Design(5, 1, 20),
    Design(6, 1, 20),
    Design(6, 3, 20),
    Design(5, 2, 1, 4),
)


def fails(folder: Path, old: str, new: str, *flags: str) -> bool:
    (folder / "old.csv").write_text(old)
    (folder / "new.csv").write_text(new)
    command = [program("SCALESCOUT", "build/bin/scalescout"), "compare", folder / "old.csv", folder / "new.csv", *flags]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr)
    return done.returncode == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--noise", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    print_head("Points", "Repetitions", "Regions", "Cliffs caught", "Unchanged, failed", "With `--max-slowdown 10%`")
    with tempfile.TemporaryDirectory() as name:
        for design in DESIGNS:
            outcomes = []
            for _ in range(arguments.trials):
                shapes = rng.choices(SHAPES, k=design.regions)
                old, same, broken = (design.csv(shapes, cliff, arguments.noise, rng) for cliff in (1, 1, CLIFF))
                cases = (broken,), (same,), (same, "--max-slowdown", "10%")
                outcomes.append([fails(Path(name), old, *case) for case in cases])
            shares = (f"{sum(column) / arguments.trials:.1%}" for column in zip(*outcomes, strict=True))
            points = f"{design.values} x {design.sizes}" if design.sizes > 1 else design.values
            print_row(points, design.repetitions, design.regions, *shares)


if __name__ == "__main__":
    main()

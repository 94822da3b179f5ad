"""Single series with many rows or parameters, as from a job history, around planted functions."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

Point = tuple[float, ...]


@dataclass(frozen=True)
class LargeCase:
    title: str
    rows: int
    names: str
    draw: Callable[[random.Random], Point]
    truth: Callable[[Point], float]
    target: Point
    disturbed: float = 0
    noise: float = 0.05

    def csv(self, rows: int) -> str:
        """Single runs; a disturbed one takes two to four times as long."""
        rng = random.Random(0)
        lines = [",".join([*self.names, "value"])]
        for _ in range(rows):
            point = self.draw(rng)
            slowed = rng.uniform(2, 4) if rng.random() < self.disturbed else 1
            value = self.truth(point) * slowed * rng.gauss(1, self.noise)
            lines.append(",".join(f"{x:.9g}" for x in (*point, value)))
        return "\n".join(lines) + "\n"

    def at(self) -> str:
        return ",".join(f"{name}={value}" for name, value in zip(self.names, self.target, strict=True))


def job(rng: random.Random) -> Point:
    return round(2 ** rng.uniform(1, 10)), round(10 ** rng.uniform(4, 7))


def divided_work(point: Point) -> float:
    p, n = point
    return 5 + 0.5 * math.log2(p) + 0.01 * n / p


def many_terms(x: Point) -> float:
    return 10 + 0.5 * x[0] * x[1] + 0.1 * x[2] ** 2 + 60 * x[3] / x[4] + sum(x[5:])


CASES = (
    LargeCase("Scattered points", 100_000, "pn", job, divided_work, (2048, 2e7)),
    LargeCase(
        "A knee at `n / p`, 2% disturbed",
        10_000,
        "pn",
        job,
        lambda x: divided_work(x) * (1.8 if x[1] / x[0] > 3000 else 1),
        (2048, 2e7),
        0.02,
    ),
    # With more noise the formula fits less well, and the search widens.
    *(
        LargeCase(
            f"12 parameters, {noise:.0%} noise",
            300,
            "abcdefghijkl",
            lambda rng: tuple(2 ** rng.randint(1, 5) for _ in range(12)),
            many_terms,
            (64, 64, *[16] * 10),
            noise=noise,
        )
        for noise in (0.1, 0.05)
    ),
)

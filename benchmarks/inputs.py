"""Seeded synthetic measurements in Extra-P's text format, which both programs read."""

import csv
import itertools
import math
import random
import statistics
from collections.abc import Callable
from pathlib import Path

Point = tuple[float, ...]
Truth = Callable[[Point], float]

NAMES = ("p", "n", "k", "d")
RANGES = ((8, 512), (100, 900), (2, 18), (20, 60))
POWERS = (0, 0.25, 1 / 3, 0.5, 2 / 3, 1, 1.25, 1.5, 2, 2.5, 3)


def grid(counts: tuple[int, ...]) -> list[Point]:
    """`counts[i]` values of parameter `i`, each a steady factor above the one before."""
    axes = [
        [round(low * (high / low) ** (step / (count - 1)), 2) for step in range(count)]
        for count, (low, high) in zip(counts, RANGES, strict=False)
    ]
    return list(itertools.product(*axes))


def target(parameters: int) -> str:
    return ",".join(f"{NAMES[i]}={2 * RANGES[i][1]}" for i in range(parameters))


def normal_form(rng: random.Random, parameters: int) -> Truth:
    """A constant and a term per parameter, dealt into products at random."""
    exponents = [(rng.choice(POWERS), rng.randrange(3)) for _ in range(parameters)]
    product_of = [rng.randrange(parameters) for _ in range(parameters)]
    weights = {product: 10 ** rng.uniform(-1, 1) for product in product_of}
    constant = 10 ** rng.uniform(0, 2)

    def truth(point: Point) -> float:
        products = dict(weights)
        for x, (power, log_power), product in zip(point, exponents, product_of, strict=True):
            products[product] *= x**power * math.log2(x) ** log_power
        return constant + sum(products.values())

    return truth


def two_regimes(rng: random.Random, parameters: int) -> Truth:
    before, after = normal_form(rng, parameters), normal_form(rng, parameters)
    change = rng.uniform(30, 140)
    return lambda point: before(point) if point[0] < change else after(point)


def extrap_text(
    counts: tuple[int, ...], regions: int, seed: int = 0, family: Callable[[random.Random, int], Truth] = normal_form
) -> str:
    """Five repetitions a point, with 1%, 3% or 5% of Gaussian noise."""
    rng = random.Random(seed)
    points = grid(counts)
    lines = [f"PARAMETER {name}" for name in NAMES[: len(counts)]]
    lines += [f"POINTS ( {' '.join(map(str, point))} )" for point in points]
    lines.append("METRIC time")
    for region in range(regions):
        truth, noise = family(rng, len(counts)), rng.choice((0.01, 0.03, 0.05))
        lines.append(f"REGION region{region}")
        for mean in map(truth, points):
            lines.append("DATA " + " ".join(f"{rng.gauss(mean, noise * mean):.7g}" for _ in range(5)))
    return "\n".join(lines) + "\n"


def real_copies(path: Path, regions_by_parameters: dict[int, int]) -> tuple[str, str, int]:
    """The series of a CSV file that share its commonest points, over and over, each copy with 0.5% of fresh noise.

    The columns are the parameters, then `region` and `value`. Gives the text, a point twice as far as the largest, and
    the number of parameters.
    """
    with path.open(newline="") as file:
        header, *rows = csv.reader(file)
    names = header[:-2]
    series: dict[str, dict[Point, list[float]]] = {}
    for *cells, name, value in rows:
        series.setdefault(name, {}).setdefault(tuple(map(float, cells)), []).append(float(value))
    points = statistics.mode(tuple(sorted(runs)) for runs in series.values())
    alike = [runs for runs in series.values() if tuple(sorted(runs)) == points]
    rng = random.Random(0)
    lines = [f"PARAMETER {name}" for name in names]
    lines += [*(f"POINTS ( {' '.join(map(str, point))} )" for point in points), "METRIC time"]
    for region in range(regions_by_parameters[len(names)]):
        lines.append(f"REGION region{region}")
        for point in points:
            lines.append(
                "DATA " + " ".join(f"{v * rng.gauss(1, 0.005):.9g}" for v in alike[region % len(alike)][point])
            )
    at = ",".join(f"{name}={2 * value}" for name, value in zip(names, points[-1], strict=True))
    return "\n".join(lines) + "\n", at, len(names)

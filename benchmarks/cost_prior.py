"""The prior of the planner's cost model (agent/state/slope_process.cpp), by maximum likelihood on real series."""

import argparse
from pathlib import Path

import numpy as np
from real_series import Array, Series, read_series
from scipy.optimize import minimize
from scipy.special import logsumexp

SLOPES = {"size, first": 0.6, "size, last": 1.0, "cores, first": -0.6, "cores, last": -0.3}
SCALES = {"slope deviation": 0.4, "bend length": 3.0, "own bend": 0.4, "joint bend": 0.3}
ROUGHNESS = np.array([0.1, 0.33, 1, 3])
JITTER = np.array([0.01, 0.04, 0.16])
LEVEL_DEVIATION = 10
DRAWS_PER_FILE = 6
POINTS_PER_DRAW = 7


def matern(distance: Array) -> Array:
    return np.asarray((1 + distance) * np.exp(-distance))


def draw(series: Series, random: np.random.Generator) -> tuple[Array, Array, Array, Array]:
    """A few points in three parameters, with each parameter's span and whether it counts cores."""
    chosen = random.choice(len(series.places), min(POINTS_PER_DRAW, len(series.places)), replace=False)
    places = np.pad(series.places - series.places.min(axis=0), ((0, 0), (0, 3)))[:, :3]
    levels = series.levels[chosen]
    return places[chosen], levels - levels.mean(), places.max(axis=0) + 1e-9, np.array([series.counts_cores, 0, 0])


def log_likelihood(guess: Array, places: Array, levels: Array, spans: Array, cores: Array) -> float:
    """Of a stack of draws with equally many points."""
    first, last = (np.where(cores, guess[2 + end], guess[end])[:, None] for end in (0, 1))
    deviation, length, own, joint = np.exp(guess[4:])
    rest = levels - (places * (first + (last - first) * places / (2 * spans[:, None]))).sum(axis=-1)
    apart = np.abs(places[:, :, None] - places[:, None]) / length
    bends = length**2 * (own**2 * matern(apart).sum(axis=-1) + joint**2 * matern(np.linalg.norm(apart, axis=-1)))
    plane = LEVEL_DEVIATION**2 + deviation**2 * places @ places.transpose(0, 2, 1)
    kernels = np.array([plane + r**2 * bends + j**2 * np.eye(levels.shape[1]) for r in ROUGHNESS for j in JITTER])
    misfit = (rest * np.linalg.solve(kernels, rest[None, ..., None])[..., 0]).sum(axis=-1)
    return float(logsumexp(-(misfit + np.linalg.slogdet(kernels)[1]) / 2, axis=0).sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    random = np.random.default_rng(0)
    files = [found for path in parser.parse_args().files if (found := read_series(path))]
    draws = [draw(found[random.integers(len(found))], random) for found in files for _ in range(DRAWS_PER_FILE)]
    stacks = [
        [np.array(part) for part in zip(*(one for one in draws if len(one[1]) == size), strict=True)]
        for size in sorted({len(one[1]) for one in draws})
    ]
    start = [*SLOPES.values(), *np.log(list(SCALES.values()))]
    best = minimize(
        lambda guess: -sum(log_likelihood(guess, *stack) for stack in stacks) / len(draws), start, tol=1e-3
    ).x
    for name, value in zip([*SLOPES, *SCALES], [*best[:4], *np.exp(best[4:])], strict=True):
        print(f"{name}: {value:.2f}")


if __name__ == "__main__":
    main()

"""Compares strategies, built in or written in Python, on synthetic applications."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from . import _core
from ._core import InputError
from ._data import Floats, Points
from ._synth import Application, synth


@dataclass(frozen=True)
class StudyState:
    """All that a strategy may know: never the true function, nor a run's cost before the run."""

    parameters: list[str]
    candidates: Floats
    """The points that may be run, one a row."""
    cores: Floats
    """Per candidate. A run costs cores times seconds."""
    repetitions: Floats
    """Per candidate, the runs so far."""
    target: dict[str, float]
    X: Floats
    """The points of the runs so far."""
    y: Floats
    """Their seconds."""
    budget_left: float
    """Core-seconds. A run that costs more gives no value and ends the study."""
    rounds_left: int
    """This round included."""
    max_repetitions: int | None
    max_runs: int | None
    rng: np.random.Generator
    """Seeded by the case, so that a random strategy repeats."""


Strategy: TypeAlias = Callable[[StudyState], Iterable[Points]]


class Estimate(NamedTuple):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float


class Score(NamedTuple):
    """How one strategy did."""

    strategy: str
    accuracy: Estimate
    """The share of cases that were predicted within the tolerance."""
    lead: Estimate
    """The paired difference in accuracy from the first strategy."""
    budget_used: float
    runs: float
    rounds: float
    errors: Floats
    """Per case, the relative error at the target; infinite where there was no model."""

    def __repr__(self) -> str:
        return (
            "<Score {}: accuracy {:.0%} [{:.0%}, {:.0%}], lead {:+.0%} [{:+.0%}, {:+.0%}], ".format(
                self.strategy, *self.accuracy, *self.lead
            )
            + f"{self.budget_used:.0%} of the budget, {self.runs:.1f} runs, {self.rounds:.1f} rounds>"
        )


def bench(
    strategies: Sequence[str | Strategy] | Mapping[str, str | Strategy],
    preset: str = "mixed",
    *,
    cases: int = 100,
    budget: float = 0.1,
    parameters: int | None = None,
    noise: float | None = None,
    rounds: int = 5,
    max_runs: int | None = None,
    tolerance: float = 0.05,
    seed: int = 0,
) -> list[Score]:
    """Plays every strategy on the same cases with the same noise, and scores the prediction at the target.

    Args:
        strategies: Names that `scalescout plan --strategy` takes, or functions that are given a `StudyState` and
            return the next round's points. No points end the study.
        budget: A share of what the whole grid costs at four repetitions.
        tolerance: The relative error up to which a prediction counts as accurate.
    """
    if cases < 1 or not 1 <= rounds <= 1000 or not 0 < budget < math.inf or (max_runs is not None and max_runs < 1):
        raise InputError("cases, budget, rounds and max_runs must be above 0, and rounds at most 1000")
    if isinstance(strategies, Mapping):
        entries = list(strategies.items())
    else:
        given = [strategies] if isinstance(strategies, str) else strategies
        entries = [(getattr(strategy, "__name__", str(strategy)), strategy) for strategy in given]
    built_in = {strategy: _core.make_strategy(strategy, "") for _, strategy in entries if isinstance(strategy, str)}

    results = np.empty((len(entries), cases, 4))
    for index in range(cases):
        application = synth(preset, parameters=parameters, noise=noise, seed=seed, index=index)
        total = budget * application._core.grid_cost(4)
        truth = float(application.truth(application.target))
        for row, (_, strategy) in zip(results, entries, strict=True):
            rng = np.random.default_rng([seed, index])
            player = built_in[strategy] if isinstance(strategy, str) else _wrap(strategy, application, max_runs, rng)
            case_seed = int(rng.integers(2**63))
            value, spent, *counts = _core.play(application._core, player, total, max_runs, rounds, case_seed)
            row[index] = math.inf if value is None else abs(value / truth - 1), spent / total, *counts

    hits = (results[:, :, 0] <= tolerance).astype(float).tolist()
    return [
        Score(
            name,
            Estimate(*_core.estimate_share(own_hits)),
            Estimate(*_core.paired_difference(own_hits, hits[0])),
            budget_used=float(row[:, 1].mean()),
            runs=float(row[:, 2].mean()),
            rounds=float(row[:, 3].mean()),
            errors=row[:, 0],
        )
        for (name, _), row, own_hits in zip(entries, results, hits, strict=True)
    ]


def _wrap(
    strategy: Strategy, application: Application, max_runs: int | None, rng: np.random.Generator
) -> _core.Strategy:
    study = application._core.study
    candidates, cores = zip(*study.candidates, strict=True)

    def pick(log: _core.Measurements, rounds_left: int, budget: float) -> list[int]:
        samples = log.series(0)[-1] if log.series_count else []
        points = log.points
        visited = [application._candidates[tuple(points[sample[0]])] for sample in samples]
        state = StudyState(
            parameters=study.parameters,
            candidates=np.array(candidates),
            cores=np.array(cores),
            repetitions=np.bincount(np.array(visited, dtype=int), minlength=len(cores)).astype(float),
            target=application.target,
            X=np.array(candidates)[visited],
            y=np.array([sample[1] for sample in samples]),
            budget_left=budget - sum(run[-1] or 0 for run in log.runs),
            rounds_left=rounds_left,
            max_repetitions=study.max_repetitions,
            max_runs=max_runs,
            rng=rng,
        )
        return [application._candidate(point) for point in strategy(state)]

    return _core.python_strategy(pick)

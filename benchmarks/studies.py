"""Whole studies through the Python planner, and paired intervals for their errors."""

import math
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import scalescout
from scipy import stats

Point = tuple[float, ...]
ROUNDS = 8
# No answer counts as a thousand times off.
WORST_ERROR = math.log(1000)


class Result(NamedTuple):
    error: float
    held: bool


def play(
    study: dict[str, Any], strategy: str, seconds: Callable[[Point, int], float], truth: float, doubt: float = 0
) -> Result:
    """`strategy` is a name or a policy file. A run that costs more than is left gives no value, and ends the study.

    `doubt` is the standard error of the truth's logarithm, which widens the interval.
    """
    choice: dict[str, Any] = {"policy": strategy} if strategy.endswith(".policy") else {"strategy": strategy}
    planner = scalescout.Planner(study, rounds=ROUNDS, **choice)
    left, made = study["budget"]["total"], Counter[Point]()
    with warnings.catch_warnings(action="ignore"):
        while left >= 0 and (runs := planner.ask()):
            for run in runs:
                point = tuple(run.at.values())
                value = seconds(point, made[point])
                left -= value * run.at.get(study["budget"]["cores"], 1)
                if left < 0:
                    break
                made[point] += 1
                planner.tell(run, value)
        try:
            answer = planner.fit()[0].predict(study["target"])
        except scalescout.InputError:
            return Result(WORST_ERROR, held=False)
    value, low, high = (math.log(max(float(level) / truth, 1e-9)) for level in (answer.value, answer.low, answer.high))
    reach = math.hypot(value - (low if value > 0 else high), 1.645 * doubt)
    return Result(min(abs(value), WORST_ERROR), abs(value) <= reach)


def ratio_text(logarithms: Sequence[float]) -> str:
    """A geometric mean with its 95% interval."""
    margin = stats.t.ppf(0.975, len(logarithms) - 1) * stats.sem(logarithms) if len(logarithms) > 1 else math.nan
    middle, low, high = np.exp(np.mean(logarithms) + np.array([0, -margin, margin]))
    return f"{middle:.2f} [{low:.2f}, {high:.2f}]"

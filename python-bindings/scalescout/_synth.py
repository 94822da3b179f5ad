"""Synthetic applications, whose true scaling is known."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _core, _data
from ._core import InputError
from ._data import Floats, Points


class Application:
    """A random application with a grid of values, a target beyond it, and noise. `synth` makes it."""

    __module__ = "scalescout"

    def __init__(self, core: _core.Application) -> None:
        self._core = core
        self._candidates = {tuple(point): i for i, (point, _) in enumerate(core.study.candidates)}
        self._repetitions: Counter[int] = Counter()

    @property
    def parameters(self) -> list[str]:
        return self._core.study.parameters

    @property
    def formula(self) -> str:
        """The true run time in seconds."""
        return self._core.formula

    @property
    def target(self) -> dict[str, float]:
        return _data.named(self.parameters, self._core.study.targets[0])

    def truth(self, points: Points) -> Floats:
        """The seconds without noise, at any points."""
        array = _data.as_points(points, self.parameters)
        seconds = [self._core.truth(row) for row in array.reshape(-1, array.shape[-1]).tolist()]
        return np.array(seconds).reshape(array.shape[:-1])[()]

    def run(self, at: Mapping[str, float]) -> float:
        """The seconds of one more run at a point of the grid. The k-th run at a point is always the same."""
        candidate = self._candidate(at)
        self._repetitions[candidate] += 1
        return self._core.measure(candidate, self._repetitions[candidate] - 1)

    def measure_grid(self, repetitions: int = 4) -> tuple[Floats, Floats]:
        """`X` and `y` of every point's first repetitions."""
        seconds = [self._core.measure(i, k) for i in self._candidates.values() for k in range(repetitions)]
        return np.repeat(list(self._candidates), repetitions, axis=0), np.array(seconds)

    def study(self, budget: float = 0.1) -> dict[str, Any]:
        """A study for `Planner`. `budget` is a share of what the whole grid costs at four repetitions."""
        study = self._core.study
        return {
            "parameters": dict(zip(self.parameters, study.values, strict=True)),
            "target": self.target,
            "budget": {
                "total": budget * self._core.grid_cost,
                "cores": self._core.cores_rule,
                "max_repetitions": study.max_repetitions,
            },
        }

    def _candidate(self, at: Points) -> int:
        point = _data.as_points(at, self.parameters).ravel().tolist()
        if tuple(point) not in self._candidates:
            raise InputError(f"{at!r} is no point of the grid, whose values are {self._core.study.values}")
        return self._candidates[tuple(point)]

    def __repr__(self) -> str:
        return f"<Application in {', '.join(self.parameters)} of the family {self._core.family}>"


def synth(
    preset: str = "mixed", *, parameters: int | None = None, noise: float | None = None, seed: int = 0, index: int = 0
) -> Application:
    """Case `index` of what `scalescout synth` draws from the same preset and seed.

    Args:
        parameters: How many there are, in place of the preset's range.
        noise: The relative noise of a run, as in 0.05, in place of the preset's range.
    """
    if not (0 <= seed < 2**64 and 0 <= index < 2**64):
        raise InputError("seed and index must not be negative")
    if noise is not None and not 0 <= noise < 1:
        raise InputError(f"noise must be a share from 0 to below 1, as in 0.05, not {noise}")
    return Application(_core.draw_application(preset, parameters, noise, seed, index))

"""The model of one region and metric."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _symbolic
from ._answers import Questions
from ._core import InputError
from ._data import ExtrapolationWarning, Floats, Points, as_points, as_targets, checked_level, output_path, warn

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PICKLE_VERSION = 3

# A forked child has none of OpenMP's threads, and would wait for them forever: always with GNU's runtime, and with
# LLVM's once scikit-learn has set KMP_INIT_AT_FORK.
os.register_at_fork(after_in_child=_core.use_one_thread)


class Prediction(NamedTuple):
    """Each field has the shape of the points asked for; one point gives scalars."""

    value: Floats
    """The median."""
    low: Floats
    """`low` to `high` holds the true mean with the probability asked for."""
    high: Floats
    run_high: Floats
    """The upper end for a single run, which is what a job's time limit needs."""

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row per point."""
        import pandas

        return pandas.DataFrame({name: np.ravel(values) for name, values in self._asdict().items()})


class Diagnostic(NamedTuple):
    """A reason to doubt a model."""

    kind: str
    message: str


class ShortRun(NamedTuple):
    """A run that was stopped early or is still under way, with the end that its progress marks point to."""

    at: dict[str, float]
    run: str
    progress: float
    """The share of its work that was done at its last mark."""
    so_far: float
    """The value at that mark."""
    value: float
    """The median of the whole run's value, which `low` to `high` holds with the probability asked for."""
    low: float
    high: float
    within: float | None
    """The probability that the whole run stays within the limit, if one was given."""


def describe_fitting(
    measurements: _core.Measurements,
    terms: Sequence[str] = (),
    changes: Sequence[tuple[int, float]] = (),
    priors: Iterable[Model] = (),
    higher_is_better: Sequence[str] = (),
    lower_is_better: Sequence[str] = (),
    assume: Sequence[str] = (),
) -> _core.Fitting:
    _core.set_directions(measurements, higher_is_better, lower_is_better)
    serving: dict[Fitting, list[int]] = {}
    for prior in priors:
        serving.setdefault(prior._fitting, []).append(prior._index)
    return _core.fitting(measurements, terms, changes, [(one.core, own) for one, own in serving.items()], assume)


class Fitting:
    """Everything that models are made from, with the models. Its pickle holds what `Models.save` writes."""

    core: _core.Fitting
    cores: list[_core.Model]

    def __init__(self, core: _core.Fitting) -> None:
        self.core, self.cores = core, _core.Input(core, None).models()

    @classmethod
    def load(cls, path: str) -> tuple[Fitting, list[str]]:
        fitting = cls.__new__(cls)
        fitting.core, fitting.cores, notes = _core.load(path)
        return fitting, notes

    @property
    def measurements(self) -> _core.Measurements:
        return self.core.measurements

    def run(self) -> list[Model]:
        return [Model(core, self, i) for i, core in enumerate(self.cores)]

    def __getstate__(self) -> str:
        return _core.saved_text(self.core, self.cores)

    def __setstate__(self, state: str | dict[str, Any]) -> None:
        if isinstance(state, str):
            self.core, self.cores, notes = _core.load_text(state)
            warn(notes)
            return
        # Version 2.
        data, run_categories = state["measurements"]
        measurements = _core.measurements(*data)
        measurements.run_categories = run_categories
        state["measurements"] = measurements
        Fitting.__init__(self, describe_fitting(**state))

    @staticmethod
    def restore(state: tuple[Any, ...]) -> tuple[Fitting, int]:
        """The fitting and the index of a model in it. The regions learn from each other, so a model needs them all."""
        if state[0] == 1:
            _, data, terms, changes, priors = state
            return Fitting(describe_fitting(_core.measurements(*data), terms, changes, priors)), 0
        if state[0] > PICKLE_VERSION:
            raise InputError("this pickle is from a newer scalescout. Upgrade to read it")
        return state[1], state[2]


class Model(Questions):
    """What the measurements of one region and metric say, as a weighing of formulas. `fit` makes it."""

    __module__ = "scalescout"

    def __init__(self, core: _core.Model, fitting: Fitting, index: int) -> None:
        self._core, self._fitting, self._index = core, fitting, index

    @property
    def region(self) -> str:
        return self._core.region

    @property
    def metric(self) -> str:
        return self._core.metric

    @property
    def unit(self) -> str:
        return self._core.unit

    @property
    def categories(self) -> dict[str, str]:
        """The values of text columns, such as the machine, that set this model apart."""
        return dict(self._core.categories)

    @property
    def parameters(self) -> list[str]:
        return self._core.parameters

    @property
    def error(self) -> str | None:
        """Why this region could not be modeled; None if it could."""
        return self._core.error or None

    @property
    def formula(self) -> str:
        """The plain law that describes the data best, with rounded coefficients."""
        return self._fitted().formula()

    @property
    def higher_is_better(self) -> bool:
        """Whether the metric is a rate, not a cost."""
        return self._core.higher_is_better

    @property
    def noise(self) -> float:
        """The relative standard deviation of a single run."""
        return self._fitted().noise

    @property
    def fit_error(self) -> float:
        """The mean relative distance between the formula and the measured points."""
        return self._fitted().fit_error

    def predict(self, points: Points | None = None, /, *, level: float = 0.9, **values: ArrayLike) -> Prediction:
        """Predicts at `predict(p=[256, 512], n=9000)`, at a dict or DataFrame, or at the rows of an array."""
        if points is not None and values:
            raise TypeError("give the points either as one argument or by name, not both")
        array = as_points(values if points is None else points, self.parameters)
        prediction = self._predict(array, level)
        for message in self._doubts(array):
            warnings.warn(message, ExtrapolationWarning, stacklevel=2)
        return prediction

    def _doubts(self, array: Floats) -> list[str]:
        rows = array.reshape(-1, array.shape[-1])
        corners = [rows.min(axis=0).tolist(), rows.max(axis=0).tolist()] if len(rows) else []
        return [message for kind, message in self._core.diagnose(corners) if kind == "far_outside"]

    def _predict(self, array: Floats, level: float) -> Prediction:
        rows = np.ascontiguousarray(array.reshape(-1, array.shape[-1]))
        results = np.empty((4, len(rows)))
        self._fitted().predict(rows, checked_level(level), results)
        return Prediction(*results.reshape(4, *array.shape[:-1]))

    def alternatives(self) -> list[tuple[str, float]]:
        """The plausible formulas with their probabilities, most probable first."""
        return self._fitted().alternatives()

    def diagnose(self, at: Points | None = None) -> list[Diagnostic]:
        """Reasons to doubt the model, and its predictions at `at`."""
        return [Diagnostic(*found) for found in self._fitted().diagnose(self._targets(at))]

    def short_runs(self, *, within: str | float | None = None, level: float = 0.9) -> list[ShortRun]:
        """The runs that have not reached their end. `within` is a limit on a whole run: seconds, or as in "2 h"."""
        self._fitted()
        answer = json.loads(self._document("fit", [], within=within, level=checked_level(level)).render("json"))
        return [ShortRun(**run) for run in answer["models"][0].get("short_runs", [])]

    def to_sympy(self) -> Any:
        """A SymPy expression in plain symbols, with every digit: `formula`, as a `Piecewise` if it has regimes."""
        return _symbolic.piecewise(self._fitted().regimes(), self.parameters)

    def plot(
        self,
        x: str | None = None,
        *,
        at: dict[str, float] | None = None,
        level: float = 0.9,
        log: bool = True,
        ax: Axes | None = None,
    ) -> Axes:
        """Draws measurements, model and interval against the parameter `x` with matplotlib.

        `at` says how far to extrapolate `x` and where to hold the other parameters; their default is the largest
        measured value.
        """
        from ._plot import plot

        return plot(self, x or self.parameters[0], at or {}, level, log, ax)

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Writes the file of `scalescout fit --save`. It holds the other regions too, which this model learns from."""
        _core.save(output_path(path, force), self._fitting.core, self._fitting.cores)

    def _input(self) -> _core.Input:
        return _core.Input(self._fitting.core, self._fitting.cores).only([self._index])

    def _fitted(self) -> _core.Model:
        if self.error:
            raise InputError(f"{self.region} has no model: {self.error}")
        return self._core

    def _targets(self, at: Points | None) -> list[list[float]]:
        return as_targets(at, self.parameters)

    def _runs(self, level: float = 0.9) -> tuple[Floats, Floats]:
        """A row per run, of points and of values with their low and high ends, which only a short run has."""
        data = self._fitting.measurements
        points, samples = data.points, data.series(self._index)[-1]
        short = self.short_runs(level=level) if data.courses(self._index) else []
        return (
            np.array([points[sample[0]] for sample in samples] + [[*run.at.values()] for run in short], dtype=float),
            np.array([(sample[1], np.nan, np.nan) for sample in samples] + [(r.value, r.low, r.high) for r in short]),
        )

    def _label(self) -> str:
        return ", ".join([self.region, *(f"{name}={value}" for name, value in self.categories.items())])

    def __repr__(self) -> str:
        return f"<Model {self._label()}: {self.error or f'{self.metric} = {self.formula}'}>"

    def _repr_latex_(self) -> str | None:
        return None if self.error else f"${self._core.latex()}$"

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self._fitting, self._index

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._fitting, self._index = Fitting.restore(state)
        self._core = self._fitting.cores[self._index]

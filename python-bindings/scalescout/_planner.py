"""The ask/tell interface to the strategies that pick runs."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _data
from ._core import InputError
from ._data import Source
from ._fit import Models
from ._model import Fitting

STATUSES = ("ok", "failed", "timeout")
PICKLE_VERSION = 2

SeriesKey: TypeAlias = tuple[str, str, tuple[tuple[str, str], ...]]


class PlannedRun(NamedTuple):
    at: dict[str, Any]
    """A value for each parameter: a number, or text."""
    expected_cost: float | None
    """Core-seconds; None while nothing is known."""
    reason: str
    stop_after: float | None = None
    """Seconds after which to stop the run, and to `tell` its marks. Only in a study with a `progress` table."""


class Planner:
    """Picks the runs of a study in rounds: `ask` for a round, make the runs, `tell` their results, and repeat.

    Args:
        study: A study file, or a dict with the same tables.
        measured: Runs made earlier, as a file or a DataFrame.
        strategy: A name that `scalescout plan --strategy` takes.
        rounds: The most rounds to ask for.
        precision: Stop once the interval's half-width at every target is this share of the prediction.
        policy: A file from `scalescout train`, in place of the shipped policy.
    """

    __module__ = "scalescout"
    _policy = ""

    def __init__(
        self,
        study: str | os.PathLike[str] | Mapping[str, Any],
        measured: Source | None = None,
        *,
        strategy: str | None = None,
        rounds: int = 5,
        precision: float | None = None,
        seed: int = 0,
        policy: str | os.PathLike[str] | None = None,
    ) -> None:
        if rounds < 1 or not 0 <= seed < 2**64 or (precision is not None and not 0 < precision < 1):
            raise InputError("rounds must be at least 1, seed not negative, and precision between 0 and 1")
        self._policy = "" if policy is None else os.path.abspath(policy)
        if isinstance(study, Mapping):
            self._open(_core.study_from(dict(study)), strategy)
        else:
            self._open(_core.read_study(_data.existing_path(study)), strategy)
        self._rounds, self._precision, self._seed = rounds, precision, seed
        self._rounds_told = 0
        self._round_open = False
        self._points: list[list[float]] = []
        self._series: list[_core.Series] = []
        self._courses: dict[SeriesKey, list[_core.Course]] = {}
        self._runs: list[_core.Run] = []
        self._run_categories: list[list[tuple[str, str]]] = []
        self.conclusion = ""
        """Why the last `ask` gave no runs."""
        if measured is not None:
            log, notes = _data.read(measured, {"categories": self._file.category_columns()}, self._study.parameters)
            _data.warn(notes)
            log = self._file.align(log)
            self._points, self._runs, self._run_categories = log.points, log.runs, log.run_categories
            self._series = [log.series(i) for i in range(log.series_count)]
            self._courses = {_key_of(series): log.courses(i) for i, series in enumerate(self._series)}
        self._first_round = 1 + max((run[2] or 0 for run in self._runs), default=0)

    def _open(self, file: _core.StudyFile, strategy: str | None) -> None:
        self._file, self._study = file, file.variants[0]
        self._variants = [study.variant for study in file.variants]
        self._strategy_name = strategy or _core.strategy_names()[0]
        _core.check_strategy(self._strategy_name, self._policy)

    def __getstate__(self) -> dict[str, Any]:
        plain = {name: value for name, value in vars(self).items() if name not in ("_file", "_study")}
        return {"version": PICKLE_VERSION, "study": self._file.tables(), "fields": plain}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > PICKLE_VERSION:
            raise InputError("a later scalescout pickled this Planner. Upgrade to read it")
        vars(self).update({"_courses": {}} | state["fields"])
        self._open(_core.study_from(state["study"]), self._strategy_name)

    @property
    def targets(self) -> list[dict[str, float]]:
        return [_data.named(self._study.parameters, target) for target in self._study.targets]

    @property
    def spent(self) -> float:
        """The core-seconds that the runs so far have cost."""
        return self._file.spent(self._measurements())

    def ask(self) -> list[PlannedRun]:
        """The next round, in the order to start it; empty when the study is over. A repetition is listed again.

        Asking again without a `tell` gives the same round.
        """
        self._round_open = False
        rounds_left = min(self._rounds - self._rounds_told, 1000)
        if rounds_left < 1:
            self.conclusion = "all rounds are used"
            return []
        runs, self.conclusion, notes = self._file.plan(
            self._measurements(), self._strategy_name, self._policy, rounds_left, self._seed, self._precision
        )
        _data.warn(notes)
        self._round_open = True
        names = self._study.parameters
        return [
            PlannedRun({**_data.named(names, at), **dict(texts)}, cost, why, stop)
            for at, texts, cost, why, stop in runs
        ]

    def tell(
        self,
        at: PlannedRun | Mapping[str, Any],
        value: float | Mapping[str, float] | None = None,
        *,
        status: Literal["ok", "failed", "timeout"] = "ok",
        elapsed: float | None = None,
        cost: float | None = None,
        marks: ArrayLike = (),
    ) -> None:
        """Records one run, whether it was asked for or not.

        Args:
            value: The study's metric, which is seconds unless the study names another; or that metric per region.
            status: Only an "ok" run has a value.
            elapsed: The run's seconds, where they differ from its value or there is none.
            cost: What the run was charged, where that is not cores times seconds.
            marks: Pairs of the share of the work that was done, and the seconds until then. A run that was stopped
                early has these in place of a value. Stopped before its first mark, it is a "timeout".
        """
        point, variant = self._point_and_variant(at.at if isinstance(at, PlannedRun) else at)
        if status not in STATUSES:
            raise InputError(f"status must be one of {', '.join(STATUSES)}, not {status!r}")
        metric = self._file.metric_in(self._measurements()) or self._study.metric or "time"
        values = {} if value is None else value if isinstance(value, Mapping) else {self._only_region(metric): value}
        values = {str(region): float(number) for region, number in values.items()}
        course = _course_of(marks, values)
        region = next(iter(values), None) or (self._only_region(metric) if course else "")
        if course and status != "failed":
            status, values = "ok", {region: course[-1][1]} if course[-1][0] == 1 else {}
        if bool(values or course) != (status == "ok") or not all(map(math.isfinite, values.values())):
            raise InputError(
                'an "ok" run needs a finite value, or marks. For a run without one, pass status="failed" and no value'
            )
        if not all(0 <= number < math.inf for number in (*point, elapsed or 0, cost or 0)):
            raise InputError("a point, elapsed and cost must be finite and not negative")
        # Without `elapsed`, any value is charged as seconds.
        if min(values.values(), default=0) < 0 and (metric == "time" or (elapsed is None and cost is None)):
            raise InputError(
                f"a time cannot be {min(values.values())}. For another metric, name it in the study and pass elapsed"
            )
        elapsed, cost = (None if number is None else float(number) for number in (elapsed, cost))
        self._run_categories.append(variant)

        self._rounds_told += self._round_open
        self._round_open = False
        if point not in self._points:
            self._points.append(point)
        index = self._points.index(point)
        for name, number in values.items():
            self._series_of(name, metric, variant)[-1].append((index, number, len(self._runs), 0))
        if course:
            key = _key_of(self._series_of(region, metric, variant))
            self._courses.setdefault(key, []).append((index, len(self._runs), course))
        self._runs.append((index, STATUSES.index(status), self._first_round + self._rounds_told - 1, elapsed, cost))

    def fit(self) -> Models:
        """Models of everything measured so far."""
        if not self._series:
            raise InputError("nothing is measured yet. Call tell() first")
        return Models(Fitting(self._file.fitting(self._measurements())).run())

    def _point_and_variant(self, at: Mapping[str, Any]) -> tuple[list[float], list[tuple[str, str]]]:
        if not self._study.variant:
            return _data.as_points(at, self._study.parameters).tolist(), []
        variant = [(name, str(at.get(name))) for name, _ in self._study.variant]
        if variant not in self._variants:
            raise InputError(f"{dict(variant)} is no variant of the study. Give one such as {dict(self._variants[0])}")
        numbers = {name: value for name, value in at.items() if name not in dict(variant)}
        return _data.as_points(numbers, self._study.parameters).tolist(), variant

    def _only_region(self, metric: str) -> str:
        regions = list(dict.fromkeys(series[0] for series in self._series if series[1] == metric))
        if len(regions) > 1:
            raise InputError(f"the runs so far have several regions, so give a value for each: {regions[:5]}")
        return regions[0] if regions else "main"

    def _series_of(self, region: str, metric: str, variant: list[tuple[str, str]]) -> _core.Series:
        for series in self._series:
            if series[:2] == (region, metric) and set(variant) <= set(series[3]):
                return series
        self._series.append((region, metric, "", variant, []))
        return self._series[-1]

    def _measurements(self, further: Iterable[_core.Series] = ()) -> _core.Measurements:
        log = _core.measurements(self._study.parameters, self._points, [*self._series, *further], self._runs)
        log.run_categories = self._run_categories
        for index, series in enumerate(self._series):
            log.add_courses(index, self._courses.get(_key_of(series), []))
        return log


def _key_of(series: _core.Series) -> SeriesKey:
    return series[0], series[1], tuple(series[3])


def _course_of(marks: ArrayLike, values: Mapping[str, float]) -> list[tuple[float, float]]:
    """Ends with the run's value, if it has one. Empty if the marks show no progress."""
    pairs = _data.as_floats(marks, "marks")
    if pairs.size == 0:
        return []
    if pairs.shape[1:] != (2,) or len(values) > 1:
        raise InputError("marks are pairs of progress and seconds, as in [(0.01, 21.5), (0.02, 33)], for one region")
    if values:
        pairs = np.vstack([pairs[pairs[:, 0] != 1], [1, *values.values()]])
    steps = np.diff(pairs, axis=0)
    if not (np.isfinite(pairs).all() and (pairs >= 0).all() and pairs[-1, 0] <= 1) or (steps < 0).any():
        raise InputError("the progress in marks must rise from 0 to at most 1, and their seconds must not fall")
    pairs = pairs[np.append(True, steps[:, 0] > 0)]
    return [(progress, seconds) for progress, seconds in pairs.tolist()] if pairs[-1].all() else []

"""The questions of `speedup`, `ask`, `compare` and `check`, put to models."""

from __future__ import annotations

import itertools
import json
import math
import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _data
from ._core import InputError
from ._data import Names, Points, checked_level


class Answer(Mapping[str, Any]):
    """Prints as the command's text. Its items are the fields of the command's JSON."""

    __module__ = "scalescout"

    def __init__(self, find: Callable[[], _core.Document], records: tuple[str, ...]) -> None:
        """`records` is the path of keys to the rows of `to_frame`."""
        try:
            self._document = find()
        except InputError as error:
            raise InputError(_data.in_python_terms(str(error))) from None
        self._records = records
        self._fields: dict[str, Any] = json.loads(self._document.render("json"))
        for message in self._document.warnings:
            warnings.warn(_data.in_python_terms(message), _data.InputWarning, stacklevel=3)

    @property
    def passed(self) -> bool:
        """False where the command would exit with 1."""
        return self._document.passed

    def format(self, name: Literal["text", "json", "csv", "markdown", "latex"]) -> str:
        """What the command prints with `--format`."""
        return self._document.render(name)

    def save_figure(
        self,
        path: str | os.PathLike[str],
        *,
        axes: Literal["auto", "log", "linear", "log-x", "log-y"] = "auto",
        force: bool = False,
    ) -> None:
        """Writes the figure of `speedup` or `compare`, as SVG or for pgfplots: `path` ends in .svg or .tex."""
        self._document.write_figure(_data.output_path(path, force), axes)

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row per row of the table. Nested fields are named as in `at.nodes`."""
        import pandas

        rows = self._fields[self._records[0]]
        for key in self._records[1:]:
            rows = [
                {name: value for name, value in entry.items() if name in ("region", "metric", "unit", "categories")}
                | row
                for entry in rows
                for row in entry[key]
            ]
        return pandas.json_normalize(rows)

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return self.format("text").rstrip()


class _FrameOfJobs(Answer):
    def __init__(self, find: Callable[[], _core.Document], frame: Any) -> None:
        super().__init__(find, ("jobs",))
        self._frame = frame.copy()
        if len(self["jobs"]) != len(frame):
            raise InputError("some rows of the DataFrame are empty or no jobs. Drop them")

    def to_frame(self) -> Any:
        """The jobs' own DataFrame, with `time_limit` in seconds, `memory_limit` in bytes, and `core_hours`."""
        names = "time_limit", "memory_limit", "core_hours"
        return self._frame.assign(**{name: np.array([job[name] for job in self["jobs"]], float) for name in names})


class Questions:
    """What one model and several have in common. The keywords are the flags of the commands."""

    @property
    def parameters(self) -> list[str]:
        raise NotImplementedError

    def _selection(self) -> _core.Selection:
        raise NotImplementedError

    def speedup(
        self,
        along: str | None = None,
        *,
        weak: bool = False,
        at: Mapping[str, ArrayLike] | None = None,
        cores: str | None = None,
        efficiency: float = 0.7,
        runs: float | None = None,
        total: bool = False,
        top: int | None = None,
        level: float = 0.9,
        panels: Names = (),
    ) -> Answer:
        """Speed-up, efficiency and core-hours, with predicted rows `at={"nodes": [256, 512]}`, and a job size."""
        _check_positive(runs=runs, top=top)
        points, least = _combinations(at, self.parameters), checked_level(efficiency, "efficiency")
        options = along or "", weak, points, cores or "", least, runs, total, top, checked_level(level)
        return Answer(lambda: self._selection().speedup(*options, _data.listed(panels)), ("models", "rows"))

    def ask(
        self,
        *,
        fastest: str | None = None,
        largest: str | None = None,
        smallest: str | None = None,
        efficiency: float | None = None,
        weak: bool = False,
        within: str | float | Sequence[str] | Mapping[str, str | float] = (),
        at: Mapping[str, ArrayLike] | None = None,
        up_to: float | None = None,
        total: bool = False,
        level: float = 0.9,
    ) -> Answer:
        """The fastest, largest or smallest value of a parameter, as in `largest="n", within={"memory": "80 GiB"}`."""
        _check_positive(up_to=up_to)
        if isinstance(within, Mapping):
            within = [f"{metric}={limit}" for metric, limit in within.items()]
        limits = _data.listed(within if isinstance(within, Sequence) else str(within))
        least = None if efficiency is None else checked_level(efficiency, "efficiency")
        points = _combinations(at, self.parameters)
        options = fastest, largest, smallest, least, weak, limits, points, up_to, total, checked_level(level)
        return Answer(lambda: self._selection().ask(*options), ("answers",))

    def jobs(
        self,
        table: str | os.PathLike[str] | _data.Frame,
        *,
        risk: float = 0.02,
        cores: str | None = None,
        level: float = 0.9,
    ) -> Answer:
        """The time and memory to request for each row of a file or DataFrame, and the core-hours of all together."""
        options = checked_level(risk, "risk"), cores or "", checked_level(level)
        if isinstance(table, (str, os.PathLike)):
            return Answer(lambda: self._selection().jobs(_data.existing_path(table), *options), ("jobs",))
        with _data.frame_as_file(table) as (path, _):
            return _FrameOfJobs(lambda: self._selection().jobs(path, *options), table)

    def check(
        self, hold_out: str | None = None, *, values: int = 1, max_error: float | None = None, level: float = 0.9
    ) -> Answer:
        """Holds out the largest values and predicts them. It has `passed` if the median error is within `max_error`."""
        _check_positive(values=values, max_error=max_error)
        options = hold_out, values, max_error, checked_level(level)
        return Answer(lambda: self._selection().check(*options), ("backtests", "points"))

    def compare(
        self,
        new: Questions,
        *,
        at: Points | None = None,
        max_slowdown: float | None = None,
        tolerance: float = 0.1,
        min_share: float = 0,
        total: bool = True,
        level: float = 0.9,
    ) -> Answer:
        """Whether `new` scales worse than this version. Both are fitted again, with this one's terms and priors."""
        _check_positive(max_slowdown=max_slowdown or None, tolerance=tolerance or None)
        targets = _points(at, self.parameters)
        if len(targets) > 1:
            raise InputError("two versions are compared up to one point. Give one value for each parameter")
        options = targets[0] if targets else None, tolerance, max_slowdown, min_share, total, checked_level(level)
        return Answer(lambda: self._selection().versions(new._selection(), *options), ("regions",))

    def rank(
        self,
        by: str,
        *,
        along: str | None = None,
        at: Points | None = None,
        total: bool = False,
        tolerance: float = 0.02,
        level: float = 0.9,
    ) -> Answer:
        """The winner at each size among the values of a category, or of "region", as `compare --by` gives it."""
        _check_positive(tolerance=tolerance or None)
        options = by, along or "", _points(at, self.parameters), total, tolerance, checked_level(level)
        return Answer(lambda: self._selection().variants(*options), ("models", "sizes"))


def _check_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number < math.inf:
            raise InputError(f"{name} must be a positive number, not {number}")


def _checked_values(values: Any) -> Any:
    if not (np.isfinite(values) & (np.asarray(values) >= 0)).all():
        raise InputError("the values in at must be finite and not negative")
    return values


def _points(at: Points | None, parameters: list[str]) -> list[list[float]]:
    points: list[list[float]] = _checked_values(_data.as_targets(at, parameters))
    return points


def _combinations(at: Mapping[str, ArrayLike] | None, parameters: list[str]) -> list[list[float]]:
    """Every combination of the values, with NaN for the parameters that are not named."""
    if not at:
        return []
    if not set(at) <= set(parameters):
        raise InputError(f"at names {', '.join(at)}, but the parameters are {', '.join(parameters)}")
    lists = {name: _checked_values(_data.as_floats(values, name)).ravel().tolist() for name, values in at.items()}
    return [list(point) for point in itertools.product(*(lists.get(name, [math.nan]) for name in parameters))]

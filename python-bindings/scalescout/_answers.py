"""The questions of `speedup`, `ask`, `compare` and `check`, put to models."""

from __future__ import annotations

import itertools
import json
import math
import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _data
from ._core import InputError
from ._data import Names, Points


class Answer(Mapping[str, Any]):
    """Prints as the command's text. Its items are the fields of the command's JSON."""

    __module__ = "scalescout"

    def __init__(self, document: _core.Document, records: tuple[str, ...]) -> None:
        """`records` is the path of keys to the rows of `to_frame`."""
        self._document, self._records = document, records
        self._fields: dict[str, Any] = json.loads(document.render("json"))
        for message in document.warnings:
            warnings.warn(message, _data.InputWarning, stacklevel=3)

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
        self._document.write_figure(_data.arguments({"figure": os.path.expanduser(path), "axes": axes, "force": force}))

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row per row of the table. Nested fields are named as in `at.nodes`."""
        import pandas

        lists = (key for key, value in self.items() if key != "warnings" and value and isinstance(value, list))
        rows = self[self._records[0] if self._records else [*lists][-1]]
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
    def __init__(self, document: _core.Document, frame: Any) -> None:
        super().__init__(document, ("jobs",))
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

    def _input(self) -> _core.Input:
        raise NotImplementedError

    def _document(self, question: str, points: list[list[float]], *others: Questions, **options: Any) -> _core.Document:
        return document(question, [one._input() for one in (self, *others)], points, options)

    def answer(self, question: str, /, *, at: Mapping[str, ArrayLike] | None = None, **options: Any) -> Answer:
        """What `scalescout QUESTION` says of these models, as in `answer("fit", at={"p": [256, 512]}, top=5)`."""
        return Answer(self._document(question, combinations(at, self.parameters), **options), ())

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
        points = combinations(at, self.parameters)
        options: dict[str, Any] = {"along": along, "weak": weak, "cores": cores, "efficiency": efficiency, "runs": runs}
        options |= {"total": total, "top": top, "level": level, "panels": panels}
        return Answer(self._document("speedup", points, **options), ("models", "rows"))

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
        if isinstance(within, Mapping):
            within = [f"{metric}={limit}" for metric, limit in within.items()]
        points = combinations(at, self.parameters)
        options: dict[str, Any] = {"fastest": fastest, "largest": largest, "smallest": smallest, "within": within}
        options |= {"efficiency": efficiency, "weak": weak, "up_to": up_to, "total": total, "level": level}
        return Answer(self._document("ask", points, **options), ("answers",))

    def jobs(
        self,
        table: str | os.PathLike[str] | _data.Frame,
        *,
        risk: float = 0.02,
        cores: str | None = None,
        level: float = 0.9,
        encoding: str | None = None,
    ) -> Answer:
        """The time and memory to request for each row of a file or DataFrame, and the core-hours of all together."""
        options: dict[str, Any] = {"risk": risk, "cores": cores, "level": level}
        if isinstance(table, (str, os.PathLike)):
            options |= {"jobs": _data.existing_path(table), "encoding": encoding}
            return Answer(self._document("predict", [], **options), ("jobs",))
        with _data.frame_as_file(table) as (path, _):
            return _FrameOfJobs(self._document("predict", [], jobs=path, **options), table)

    def check(
        self, hold_out: str | None = None, *, values: int = 1, max_error: float | None = None, level: float = 0.9
    ) -> Answer:
        """Holds out the largest values and predicts them. It has `passed` if the median error is within `max_error`."""
        found = self._document("check", [], hold_out=hold_out, values=values, max_error=_limit(max_error), level=level)
        return Answer(found, ("backtests", "points"))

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
        options: dict[str, Any] = {"max_slowdown": _limit(max_slowdown), "tolerance": _limit(tolerance)}
        options |= {"min_share": min_share or None, "no_total": not total, "level": level}
        return Answer(self._document("compare", _points(at, self.parameters), new, **options), ("regions",))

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
        options: dict[str, Any] = {"by": by, "along": along, "total": total, "tolerance": _limit(tolerance)}
        found = self._document("compare", _points(at, self.parameters), level=level, **options)
        return Answer(found, ("models", "sizes"))


def document(
    question: str,
    inputs: list[_core.Input],
    points: list[list[float]],
    options: Mapping[str, Any],
    name: str = "Models",
) -> _core.Document:
    """Puts a question of the program to measurements that are read already. `name` stands for their file."""
    arguments = _data.arguments({**options, "at": bool(points)}, [name])
    arguments.inputs, arguments.points = inputs, points
    return _core.answer(question, arguments)


def _limit(share: float | None) -> float | str | None:
    """The program takes no bare 1.5, which might be meant as 1.5%."""
    return share if share is None or share < 1 else f"{100 * share}%"


def _checked_values(values: Any) -> Any:
    if not (np.isfinite(values) & (np.asarray(values) >= 0)).all():
        raise InputError("the values in at must be finite and not negative")
    return values


def _points(at: Points | None, parameters: list[str]) -> list[list[float]]:
    points: list[list[float]] = _checked_values(_data.as_targets(at, parameters))
    return points


def combinations(at: Mapping[str, ArrayLike] | None, parameters: list[str]) -> list[list[float]]:
    """Every combination of the values, with NaN for the parameters that are not named."""
    if not at:
        return []
    if not set(at) <= set(parameters):
        raise InputError(f"at names {', '.join(at)}, but the parameters are {', '.join(parameters)}")
    lists = {name: _checked_values(_data.as_floats(values, name)).ravel().tolist() for name, values in at.items()}
    return [list(point) for point in itertools.product(*(lists.get(name, [math.nan]) for name in parameters))]

"""Strategies written in Python, and how they answer the benchmark."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from . import _data
from ._core import InputError
from ._data import Floats, Points


@dataclass(frozen=True)
class StudyState:
    """All that a strategy may know: never the true function, nor a run's cost before the run."""

    parameters: list[str]
    candidates: Floats
    """The points that may be run, one a row."""
    cores: Floats
    """Per candidate. A run costs cores times seconds."""
    repetitions: Floats
    """Per candidate, the runs so far, short ones included."""
    target: dict[str, float]
    X: Floats
    """The points of the whole runs so far."""
    y: Floats
    """Their values."""
    budget_left: float
    """Core-seconds. A run that costs more is cut off, keeps only its marks, and ends the study."""
    rounds_left: int
    """This round included."""
    max_repetitions: int | None
    max_runs: int | None
    rng: np.random.Generator
    """Seeded by the case, so that a random strategy repeats."""
    costs: Floats = field(default_factory=lambda: np.empty(0))
    """What the runs so far were charged. In a replay, that is for the whole application and not for `y` alone."""
    reports_progress: bool = False
    """Whether runs give marks. A strategy may then return `{"at": point, "stop_after": seconds}` for a point."""
    marks: list[Floats] = field(default_factory=list)
    """Per whole run, a row of progress and value for each mark."""
    short_runs: list[dict[str, Any]] = field(default_factory=list)
    """The runs that were stopped: `at`, `elapsed`, `cost`, `marks`, and the whole run's `value`, `low` and `high` as
    `fit` estimates them. One that was stopped before its first mark has no marks, and None for those three."""


Strategy: TypeAlias = Callable[[StudyState], Iterable["Points | Mapping[str, Any]"]]


def respond(strategy: Strategy, request: str) -> str:
    """Both are lines of `scalescout bench --persistent`."""
    fields = json.loads(request)
    names, short_runs = fields["parameters"], fields.get("short_runs", [])
    made = Counter(map(tuple, [*fields["X"], *(run["at"] for run in short_runs)]))
    state = StudyState(
        parameters=names,
        repetitions=np.array([made[tuple(point)] for point in fields["candidates"]], dtype=float),
        target=_data.named(names, fields["target"]),
        X=np.array(fields["X"], dtype=float).reshape(-1, len(names)),
        budget_left=float(fields["budget_left"]),
        rounds_left=fields["rounds_left"],
        max_repetitions=fields["max_repetitions"],
        max_runs=fields["max_runs"],
        rng=np.random.default_rng([fields["seed"], made.total()]),
        reports_progress=fields.get("reports_progress", False),
        marks=[_as_marks(marks) for marks in fields.get("marks", [])],
        short_runs=[run | {"at": np.array(run["at"], float), "marks": _as_marks(run["marks"])} for run in short_runs],
        **{name: np.array(fields[name], dtype=float) for name in ("candidates", "cores", "y", "costs")},
    )
    chosen = strategy(state)
    if not isinstance(chosen, Iterable):
        raise InputError(f"a strategy must return a list of points, which may be empty, not {chosen!r}")
    runs = []
    for entry in chosen:
        run: Mapping[str, Any] = entry if isinstance(entry, Mapping) and "at" in entry.keys() - names else {"at": entry}
        point, stop_after = run["at"], None if run.get("stop_after") is None else float(run["stop_after"])
        values = _data.as_points(point, names).ravel()
        if len(values) != len(names) or not np.isfinite(values).all():
            raise InputError(f"{point!r} is no point of the grid. Return rows of `state.candidates`")
        runs.append({"at": dict(zip(names, values.tolist(), strict=True)), "stop_after": stop_after})
    return json.dumps({"runs": runs})


def _as_marks(pairs: list[list[float]]) -> Floats:
    return np.array(pairs, dtype=float).reshape(-1, 2)

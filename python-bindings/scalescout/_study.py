"""A whole study of a Python function, as `scalescout run --vary` makes one of a command."""

from __future__ import annotations

import cProfile
import itertools
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from . import _core, _data
from ._callable import OutOfTime, Stopwatch, fingerprint
from ._core import InputError
from ._culprits import Culprits, culprits
from ._fit import Models
from ._model import Prediction
from ._planner import PlannedRun, Planner


class _Outcome(NamedTuple):
    predictions: list[tuple[dict[str, Any], Prediction]]
    """The seconds at each target, for each variant; at one target, the fastest comes first."""
    models: Models
    spent: float
    """Core-seconds."""
    conclusion: str


class StudyResult(_Outcome):
    culprits: Culprits | None = None
    """With `profile=True`: the functions that will not scale, at the furthest target."""


class _Profiles:
    """The profiles of a study's runs. They go into its log, but no run is planned by them."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._series = {(*one[:3], *one[3]): one for one in planner._series if one[1] in ("self_time", "calls")}
        planner._series = [one for one in planner._series if one[1] not in ("self_time", "calls")]

    def tell(
        self, run: PlannedRun, seconds: float, limit: float, function: Callable[..., object], given: Mapping[str, Any]
    ) -> None:
        """Profiles a second call, and tells the planner of the first one's `seconds` at the cost of both."""
        profiler = cProfile.Profile()
        watch = Stopwatch(limit, profiler)
        try:
            watch.time(function, given)
        except OutOfTime:
            return
        finally:
            self._planner.tell(run, seconds, elapsed=seconds + watch.seconds)
        with tempfile.TemporaryDirectory() as folder:
            profiler.dump_stats(path := Path(folder, "profile"))
            profile, _ = _data.read(path, {})
        runs, variant = self._planner._runs, self._planner._run_categories[-1]
        for region, metric, unit, _, [sample] in map(profile.series, range(profile.series_count)):
            series = self._series.setdefault((region, metric, unit, *variant), (region, metric, unit, variant, []))
            series[-1].append((runs[-1][0], sample[1], len(runs) - 1, 0))

    def save_log(self, path: Path) -> None:
        _core.save_log(str(path), self._planner._measurements(self._series.values()))

    def culprits(self) -> Culprits:
        """Along the parameter whose target lies furthest beyond the runs."""
        planner = self._planner
        target = max(planner.targets, key=lambda point: list(point.values()))
        reach = dict(zip(target, map(max, zip(*planner._points, strict=True)), strict=True))
        along = max(target, key=lambda name: target[name] / reach[name] if reach[name] else 0)
        with tempfile.TemporaryDirectory() as folder:
            self.save_log(log := Path(folder, "log.csv"))
            return culprits(log, along=along, at=target)


def study(
    function: Callable[..., object],
    vary: Mapping[str, Any],
    target: Mapping[str, float | Iterable[float]] | None = None,
    *,
    budget: float | str = "2 min",
    before: Callable[..., Mapping[str, Any]] | None = None,
    cores: str | None = None,
    expected: str | None = None,
    folder: str | os.PathLike[str] | None = None,
    rounds: int = 8,
    precision: float | None = None,
    strategy: str | None = None,
    seed: int = 0,
    profile: bool = False,
) -> StudyResult:
    """Times `function(**point)` at the points that the planner picks, and predicts its time at the target.

    A call that raises is a failed run; while none has succeeded, the exception is passed on. A coroutine, generator or
    future that it returns is timed to its end. A call that reaches the end of the budget is interrupted, as by Ctrl-C.

    Args:
        vary: For each parameter a list of numbers or of texts, a pair `(min, max)`, or a range as in a study file.
        target: Where to predict. By default the range is mapped, and a little beyond it.
        before: Gets the point, and returns the arguments for `function`. It is neither timed nor charged.
        cores, expected: Expressions, as in a study's [budget].
        folder: Where to keep study.toml and log.csv. The same call resumes from there, with any edits to the file.
            If the code of `function` or `before` has changed, the log is moved to a folder earlier-N first.
        profile: Calls the function a second time at each point, under cProfile, and names the `culprits`. Both calls
            are charged, and only the plain one is timed.
    """
    rules = {
        name: rule for name, rule in (("total", budget), ("cores", cores), ("expected", expected)) if rule is not None
    }
    tables: dict[str, Any] = {"parameters": {name: _values(values) for name, values in vary.items()}}
    tables |= ({"target": dict(target)} if target else {}) | {"budget": rules}
    log = None if folder is None else Path(folder, "log.csv")
    if folder is not None:
        tables = _core.keep_study(os.fspath(folder), tables).tables()
        _data.warn(_take_up(Path(folder), fingerprint(function, before)))
    measured = log if log and log.exists() else None
    planner = Planner(tables, measured, strategy=strategy, rounds=rounds, precision=precision, seed=seed)
    planner._rounds -= planner._first_round - 1
    profiles = _Profiles(planner)

    failures: list[str] = []
    while runs := planner.ask():
        for run in runs:
            seconds, cost = planner._file.allowance(planner._measurements(), *planner._point_and_variant(run.at))
            # Compiled code ignores an interruption until it returns, so a call that will hardly fit is not begun.
            if seconds <= 0 or (run.expected_cost or 0) > cost:
                continue
            _make(run, function, before, planner, seconds, failures, profiles if profile else None)
            if log:
                profiles.save_log(log)
        if planner._round_open:
            planner.conclusion = "the budget is spent"
            break
    _data.warn([f"{len(failures)} runs failed; the first, {failures[0]}"] if failures else [])
    if not planner._series:
        raise InputError("no call finished within the budget. Raise it, or vary smaller values")
    models = planner.fit()
    result = StudyResult(_ranked(models, planner.targets), models, planner.spent, planner.conclusion)
    try:
        result.culprits = profiles.culprits() if profile else None
    except InputError as error:
        _data.warn([f"no culprits were sought: {error}"])
    return result


def _take_up(folder: Path, version: str) -> list[str]:
    """Sets the log aside if it is of another version, and returns what the user must know of it."""
    log, mark = folder / "log.csv", folder / "fingerprint"
    notes = []
    if log.exists() and not mark.exists():
        return [f"nothing shows which function made the runs in {log}. If it was another, choose another folder"]
    if log.exists() and mark.read_text() != version:
        earlier = next(path for number in itertools.count(1) if not (path := folder / f"earlier-{number}").exists())
        earlier.mkdir()
        log.rename(earlier / log.name)
        notes.append(f"the function has changed, so the study starts afresh. The earlier runs are in {earlier}")
    mark.write_text(version)
    return notes


def _values(values: Any) -> Any:
    is_pair = isinstance(values, tuple) and len(values) == 2 and not any(isinstance(end, str) for end in values)
    return {"min": values[0], "max": values[1]} if is_pair else values


def _make(
    run: PlannedRun,
    function: Callable[..., object],
    before: Callable[..., Mapping[str, Any]] | None,
    planner: Planner,
    limit: float,
    failures: list[str],
    profiles: _Profiles | None,
) -> None:
    def arguments() -> Mapping[str, Any]:
        made = before(**run.at) if before else run.at
        if not isinstance(made, Mapping):
            raise InputError(f"before must return a dict of the function's arguments, not {type(made).__name__}")
        return made

    watch, given = Stopwatch(limit), arguments()
    try:
        watch.time(function, given)
    except OutOfTime:
        planner.tell(run, status="timeout", elapsed=watch.seconds)
    except Exception as error:
        if not planner._series:
            raise
        planner.tell(run, status="failed", elapsed=watch.seconds)
        failures.append(f"at {run.at}: {error!r}")
    else:
        del given
        if profiles and watch.seconds < limit:
            profiles.tell(run, watch.seconds, limit - watch.seconds, function, arguments())
        else:
            planner.tell(run, watch.seconds)


def _ranked(models: Models, targets: list[dict[str, float]]) -> list[tuple[dict[str, Any], Prediction]]:
    ranked = []
    for target in targets:
        at_target = [({**target, **model.categories}, model.predict(target)) for model in models if not model.error]
        ranked += sorted(at_target, key=lambda pair: float(pair[1].value))
    return ranked

"""Compares strategies, built in or written in Python, on synthetic applications and on real measurements."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from . import _core, _data
from ._answers import Answer
from ._core import InputError
from ._strategy import Strategy, respond

Location: TypeAlias = str | os.PathLike[str]
Entry: TypeAlias = Location | Strategy
Entries: TypeAlias = Sequence[Entry] | Mapping[str, Entry]


class Benchmark(Answer):
    """What `scalescout bench` prints, with every trial behind it. `benchmark` makes it."""

    __module__ = "scalescout"
    _played: _core.Benchmark

    def case(self, number: int) -> Answer:
        """What each strategy ran and predicted in one case: the items "trials" and "runs"."""
        if number < 0:
            raise InputError("cases are numbered from 0")
        return Answer(self._played.case(number), ("trials",))

    def save(self, folder: Location) -> None:
        """Writes summary.csv, pairs.csv, summary.tex and accuracy.svg, as `--out` does."""
        os.makedirs(os.path.expanduser(folder), exist_ok=True)
        self._played.save(os.path.expanduser(folder))

    def __repr__(self) -> str:
        return super().__repr__().replace("\n--case N ", "\n.case(N) ")


def benchmark(
    strategies: Entries,
    source: Location | Mapping[str, Any] | None = None,
    *,
    replay: Location | Sequence[Location] | None = None,
    budgets: float | Sequence[float] = (),
    cases: int | None = None,
    parameters: int | Sequence[int] = (),
    noise: float | Sequence[float] = (),
    by_family: bool = False,
    cores: str | None = None,
    sources: Mapping[str, str] | None = None,
    marks: Location | None = None,
    rounds: int = 10,
    runs_per_parameter: int | None = None,
    repeats: int = 1,
    true_costs: bool = False,
    against: str = "ladder",
    seed: int = 0,
) -> Benchmark:
    """`scalescout bench`, whose flags the keywords are. The ladder and the full grid always take part.

    Args:
        strategies: Names that `scalescout plan --strategy` takes, policy files, or functions that are given a
            `StudyState` and return the next round's points. No points end the study. A dict names them.
        source: A preset (default: "published"), a scenario file, or a dict of its keys, as in
            `{"functions": ["c0 + c1 * n / p"]}`.
        replay: Files or folders of real measurements, in place of `source`.
        budgets: Shares of what the whole grid costs.
        sources: In a replay, where each file is from, by its name without the ending. Intervals are over these.
        marks: Lets runs report their progress, so that they may be stopped early: "synthetic", or a CSV file or a
            folder with the marks of real runs.
    """
    shares, counts, levels = (list(dict.fromkeys(np.ravel(given).tolist())) for given in (budgets, parameters, noise))
    _check_counts(seed, cases=cases, rounds=rounds, runs_per_parameter=runs_per_parameter, repeats=repeats)
    if not all(0 < share <= 1 for share in shares) or not all(0 <= level < 1 for level in levels):
        raise InputError("budgets and noise are shares, as in 0.05 for 5%")
    if not all(count in range(1, 7) for count in counts):
        raise InputError("parameters says how many there are: from 1 to 6")
    if replay is None:
        if cores is not None or sources:
            raise InputError(f"{'sources' if sources else 'cores'} is for a replay. Drop it, or pass replay=")
        scenario = dict(source) if isinstance(source, Mapping) else os.path.expanduser(source or "published")
        suite = _core.scenario_suite(scenario, cases or 100, [*map(int, counts)], levels, by_family, seed)
    else:
        paths = [replay] if isinstance(replay, (str, os.PathLike)) else replay
        if source is not None or counts or levels or by_family or not paths:
            raise InputError("replay needs files or folders, and no source, parameters, noise or by_family")
        files = [*map(_data.existing_path, paths)]
        suite = _core.replay_suite(files, cores, cases or sys.maxsize, seed, [*(sources or {}).items()])
    if marks is not None:
        suite.add_marks(os.path.expanduser(marks), seed)
    played = _core.Benchmark(suite, shares, rounds, runs_per_parameter, repeats, true_costs, seed)
    _enter(strategies, played)
    played.complete(against)
    played.play()
    result = Benchmark(played.summary(), ("summary",))
    result._played = played
    return result


def _check_counts(seed: int, **counts: int | None) -> None:
    if not 0 <= seed < 2**64:
        raise InputError("seed must not be negative")
    for name, count in counts.items():
        if count is not None and not 1 <= count <= 10_000_000:
            raise InputError(f"{name} must be from 1 to 10000000, not {count}")


def _enter(strategies: Entries, played: _core.Benchmark) -> None:
    if not isinstance(strategies, Mapping):
        listed = [strategies] if isinstance(strategies, str) or callable(strategies) else strategies
        entries = [(getattr(entry, "__name__", str(entry)), entry) for entry in listed]
    else:
        entries = list(strategies.items())
    for name, entry in entries:
        if callable(entry):
            played.add_function(name, functools.partial(respond, entry))
        elif isinstance(entry, str) and (entry in _core.strategy_names() or not {".", os.sep} & set(entry)):
            played.add_built_in(name, entry, "")
        else:
            played.add_built_in(name, "agent", _data.existing_path(entry))

"""Compares strategies, built in or written in Python, on synthetic applications and on real measurements."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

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
    _played: _core.BenchResult

    def case(self, number: int) -> Answer:
        """What each strategy ran and predicted in one case: the items "trials" and "runs"."""
        if number < 0:
            raise InputError("cases are numbered from 0")
        return Answer(self._played.trials(number), ("trials",))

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
    paths = [replay] if isinstance(replay, (str, os.PathLike)) else replay
    if paths is not None and not paths:
        raise InputError("replay needs files or folders")
    scenario = dict(source) if isinstance(source, Mapping) else None
    operands = [] if source is None else ["source" if isinstance(source, Mapping) else os.path.expanduser(source)]
    options: dict[str, Any] = {
        "replay": [*map(_data.existing_path, paths or ())],
        "source": [f"{name}={origin}" for name, origin in (sources or {}).items()],
        "marks": marks and os.path.expanduser(marks),
    }
    options |= {"budgets": budgets, "cases": cases, "noise": noise, "by_family": bool(by_family), "cores": cores}
    options |= {"parameters": parameters, "rounds": rounds, "runs_per_parameter": runs_per_parameter}
    options |= {"repeats": repeats, "true_costs": bool(true_costs), "against": against, "seed": seed}
    arguments = _data.arguments(options, operands)
    # Only here does `parameters` not name the columns.
    arguments.options = {name.replace("params", "parameters"): texts for name, texts in arguments.options.items()}
    played = _core.benchmark(arguments, [_entry(*named) for named in _named(strategies)], scenario)
    result = Benchmark(played.summary, ("summary",))
    result._played = played
    return result


def _named(strategies: Entries) -> list[tuple[str, Entry]]:
    if isinstance(strategies, Mapping):
        return list(strategies.items())
    listed = [strategies] if isinstance(strategies, str) or callable(strategies) else strategies
    return [(getattr(entry, "__name__", str(entry)), entry) for entry in listed]


def _entry(name: str, entry: Entry) -> _core.BenchEntry:
    if callable(entry):
        return _core.BenchEntry(name, "", "", functools.partial(respond, entry))
    if isinstance(entry, str) and (entry in _core.strategy_names() or not {".", os.sep} & set(entry)):
        return _core.BenchEntry(name, entry, "", None)
    return _core.BenchEntry(name, "agent", _data.existing_path(entry), None)

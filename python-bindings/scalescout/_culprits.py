"""`culprits`: the call paths that will not scale."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from . import _core, _data
from ._core import InputError
from ._data import Source


@dataclass(frozen=True)
class Culprit:
    """A region that loses time at the target. The fields are those of `scalescout culprits --format json`."""

    __module__ = "scalescout"

    region: str
    metric: str
    lost: float
    low: float
    high: float
    share: float
    probability: float
    unit: str = ""
    categories: dict[str, str] = field(default_factory=dict)
    paths: list[str] = field(default_factory=list)
    cause: dict[str, Any] | None = None
    next_run: dict[str, float] | None = None


class Culprits(list[Culprit]):
    """The worst first. `suspects` are those that the data cannot settle, and `totals` describe the whole run."""

    __module__ = "scalescout"

    def __init__(self, result: Mapping[str, Any], text: str) -> None:
        super().__init__(Culprit(**entry) for entry in result["culprits"])
        self.suspects = [Culprit(**entry) for entry in result["suspects"]]
        self.totals: list[dict[str, Any]] = result["totals"]
        self._text = text

    def __repr__(self) -> str:
        return self._text.rstrip()

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row per culprit."""
        import pandas

        return pandas.DataFrame(map(asdict, self), columns=list(Culprit.__dataclass_fields__))


def culprits(
    data: Source,
    /,
    *,
    along: str,
    at: Mapping[str, float],
    weak: bool = False,
    metric: str | None = None,
    min_share: float = 0.01,
    top: int | None = None,
    level: float = 0.9,
    **reading: Any,
) -> Culprits:
    """The regions that scale worse than the ideal and matter at the target.

    Args:
        along: The parameter that counts processes.
        at: The target, with a value for each parameter that varies.
        weak: That the work grows with the processes, so the ideal time is constant and not `1 / along`.
        metric: The metric that is lost; by default the time.
        min_share: The least loss that matters, as a share of the whole run at the target.
        top: The longest list. By default there is no limit, or 5 where most of the code loses time.
        reading: The arguments of `fit` that say how to read, such as `where` and `scaling`.
    """
    if not 0 < min_share < 1 or (top is not None and top < 1):
        raise InputError("min_share must lie between 0 and 1, as in 0.01, and top must be 1 or more")
    measurements, notes = _data.read(data, known_parameters=[along, *at], load_balance=True, **reading)
    _data.warn(notes)
    names = measurements.parameters
    if along not in names:
        raise InputError(f'there is no parameter "{along}". Choose from: {", ".join(names)}')
    columns = zip(names, map(set, zip(*measurements.points, strict=True)), strict=False)
    constants = {name: values.pop() for name, values in columns if len(values) == 1}
    (target,) = _data.as_targets(constants | dict(at), names)
    scaling = reading.get("scaling", "weak")
    try:
        document = _core.culprits(
            measurements,
            names.index(along),
            target,
            weak,
            scaling,
            metric or "",
            min_share,
            top,
            _data.checked_level(level),
        )
    except InputError as error:
        raise InputError(_data.in_python_terms(str(error))) from None
    result = json.loads(document.render("json"))
    _data.warn(result["warnings"])
    return Culprits(result, _data.in_python_terms(document.render("text")))

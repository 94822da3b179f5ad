"""`culprits`: the call paths that will not scale."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from numpy.typing import ArrayLike

from . import _core, _data
from ._answers import combinations, document
from ._data import Names, Source
from ._fit import fitting_of
from ._model import Model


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
    measured_share: float | None = None
    takes_over: dict[str, float] | None = None
    caller: str | None = None
    file: str | None = None
    line: int | None = None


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
    ideal: str | None = None,
    metric: str | None = None,
    min_share: float = 0.01,
    top: int | None = None,
    level: float = 0.9,
    terms: Names = (),
    assume: Names = (),
    changes: Mapping[str, ArrayLike] | None = None,
    prior: Model | Iterable[Model] = (),
    **reading: Any,
) -> Culprits:
    """The regions that scale worse than the ideal and matter at the target.

    Args:
        along: The parameter that grows: a count of processes, or a size.
        at: The target, with a value for each parameter that varies.
        weak: That the work grows with the processes, so the ideal time is constant and not `1 / along`.
        ideal: The growth that loses nothing, as an expression. Along a size `n`, the default is `n * log2(n)`.
        metric: The metric that is lost; by default the time.
        min_share: The least loss that matters, as a share of the whole run at the target.
        top: The longest list. By default there is no limit, or 5 where most of the code loses time.
        terms, assume, changes, prior: As in `fit`.
        reading: The arguments of `fit` that say how to read, such as `where` and `scaling`.
    """
    measurements, notes = _data.read(data, reading, [along, *at], load_balance=True)
    _data.warn(notes)
    fitting = fitting_of(measurements, terms, assume, changes, prior)
    options = {"along": along, "weak": weak, "metric": metric, "min_share": min_share, "top": top, "level": level}
    options |= {"ideal": ideal, "scaling": reading.get("scaling")}
    found = document("culprits", [_core.Input(fitting, None)], combinations(at, measurements.parameters), options)
    _data.warn(found.warnings)
    return Culprits(json.loads(found.render("json")), found.render("text"))

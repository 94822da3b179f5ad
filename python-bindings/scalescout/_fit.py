"""`fit`, and the collection of models that it returns."""

from __future__ import annotations

import html
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _data
from ._answers import Questions, document
from ._core import InputError
from ._data import Names, Points, Source
from ._model import Fitting, Model, Prediction, describe_fitting

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_SHOWN = 30


Key: TypeAlias = str | tuple[str, ...] | Mapping[str, str]


class Models(Sequence[Model], Questions):
    """One model per region, metric and categories.

    Index it by position, or by as many names as it takes: `["solve"]`, `["solve", "time", "merge"]`, `["merge"]`, or
    `[{"algorithm": "merge"}]`.
    """

    __module__ = "scalescout"

    def __init__(self, models: list[Model]) -> None:
        self._models = models

    @property
    def parameters(self) -> list[str]:
        return self._models[0].parameters

    def __len__(self) -> int:
        return len(self._models)

    @overload
    def __getitem__(self, key: int | Key) -> Model: ...
    @overload
    def __getitem__(self, key: slice) -> list[Model]: ...
    def __getitem__(self, key: int | Key | slice) -> Model | list[Model]:
        if not isinstance(key, (str, tuple, Mapping)):
            return self._models[key]
        found = self._matching(key)
        if len(found) == 1:
            return found[0]
        keys = [(model.region, model.metric, *model.categories.values()) for model in (found or self._models)[:5]]
        problem = f"{key!r} has {len(found)} models" if found else f"there is no model of {key!r}"
        raise KeyError(f"{problem}. Index by one such as {', '.join(map(repr, keys))}")

    def __contains__(self, key: object) -> bool:
        return bool(self._matching(key)) if isinstance(key, (str, tuple, Mapping)) else key in self._models

    def _matching(self, key: Key) -> list[Model]:
        labels = [{**model.categories, "region": model.region, "metric": model.metric} for model in self._models]
        pairs = list(zip(self._models, labels, strict=True))
        if isinstance(key, Mapping):
            return [model for model, own in pairs if all(own.get(name) == str(key[name]) for name in key)]
        names = (key,) if isinstance(key, str) else tuple(map(str, key))
        in_order = [m for m in self._models if (m.region, m.metric, *m.categories.values())[: len(names)] == names]
        return in_order or [model for model, own in pairs if set(names) <= set(own.values())]

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Writes the file of `scalescout fit --save`, which `load` and `scalescout predict` read."""
        self._models[0].save(path, force=force)

    def _input(self) -> _core.Input:
        fitting = self._models[0]._fitting
        return _core.Input(fitting.core, fitting.cores)

    def predict(self, points: Points | None = None, /, *, level: float = 0.9, **values: ArrayLike) -> Any:
        """A pandas DataFrame with a row per model and point. The points are those of `Model.predict`.

        The rows of a DataFrame keep their index and their other columns. Where those name a region, a metric or a
        category, a row is predicted by the models that it names.
        """
        import pandas

        if points is not None and values:
            raise TypeError("give the points either as one argument or by name, not both")
        names = self.parameters
        rows = _data.as_points(values if points is None else points, names).reshape(-1, len(names))
        table = points if isinstance(points, pandas.DataFrame) else pandas.DataFrame(rows, columns=names)
        parts, doubts = [], []
        is_served = np.zeros(len(rows), dtype=bool)
        for model in self._models:
            labels = {"region": model.region, "metric": model.metric, **model.categories}
            own = np.ones(len(rows), dtype=bool)
            for name in labels.keys() & set(table.columns):
                own &= table[name].astype(str).to_numpy() == labels[name]
            is_served |= own
            found = (
                dict.fromkeys(Prediction._fields, np.nan) if model.error else model._predict(rows[own], level)._asdict()
            )
            doubts += model._doubts(rows[own])
            added = {name: label for name, label in labels.items() if name not in table}
            parts.append(table[own].assign(**added, **found))
        if not is_served.all():
            raise InputError(f"row {np.argmin(is_served)} names a region, a metric or a category that has no model")
        if doubts:
            warnings.warn(doubts[0], _data.ExtrapolationWarning, stacklevel=2)
        return pandas.concat(parts, ignore_index=table is not points)

    def plot(
        self,
        x: str | None = None,
        *,
        at: dict[str, float] | None = None,
        top: int = 6,
        level: float = 0.9,
        log: bool = True,
    ) -> Figure:
        """A matplotlib figure with a panel per metric, where the `top` largest regions are drawn as by `Model.plot`."""
        from ._plot import plot_all

        return plot_all(self._models, x or self.parameters[0], at or {}, top, level, log)

    def to_frame(self, at: Points | None = None, *, level: float = 0.9) -> Any:
        """A pandas DataFrame with a row per model, or per model and point of `at`."""
        import pandas

        targets = _data.as_targets(at, self.parameters)
        rows: list[dict[str, Any]] = []
        for model in self._models:
            row: dict[str, Any] = {"region": model.region, "metric": model.metric, **model.categories}
            row |= {"error": model.error} if model.error else {"formula": model.formula}
            if model.error or not targets:
                rows.append(row)
                continue
            for target in targets:
                point = _data.named(self.parameters, target)
                rows.append(row | point | model.predict(point, level=level)._asdict())
        return pandas.DataFrame(rows)

    def report(
        self,
        path: str | os.PathLike[str],
        at: Points | None = None,
        *,
        level: float = 0.9,
        title: str = "Models",
        force: bool = False,
    ) -> None:
        """Writes the page of `scalescout fit --report`."""
        options = {"report": os.path.expanduser(path), "level": level, "force": force}
        document("fit", [self._input()], _data.as_targets(at, self.parameters), options, title)

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = [(model._label(), model.metric, model.error or model.formula) for model in self._models[:MOST_SHOWN]]
        return rows + ([(f"and {len(self) - MOST_SHOWN} more", "", "")] if len(self) > MOST_SHOWN else [])

    def __repr__(self) -> str:
        rows = self._rows()
        widths = [max(len(row[i]) for row in rows) for i in (0, 1)]
        return "\n".join(f"{a:<{widths[0]}}  {b:<{widths[1]}}  {c}".rstrip() for a, b, c in rows)

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Iterable[str]) -> str:
            return "<tr>" + "".join(f'<{tag} style="text-align:left">{html.escape(c)}</{tag}>' for c in cells) + "</tr>"

        body = row("th", ("region", "metric", "formula")) + "".join(row("td", cells) for cells in self._rows())
        return f'<table class="tex2jax_ignore mathjax_ignore">{body}</table>'

    def __getstate__(self) -> tuple[Any, ...]:
        return self._models[0].__getstate__()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._models = Fitting.restore(state)[0].run()


@overload
def fit(
    data: Source,
    /,
    *,
    parameters: Names = ...,
    metrics: Names = ...,
    categories: Names = ...,
    where: Names = ...,
    decimal: str | None = ...,
    scaling: Literal["weak", "threaded", "strong", "max"] = ...,
    inclusive: bool = ...,
    exclusive: bool = ...,
    extract: Names = ...,
    extract_name: str | None = ...,
    progress: Names = ...,
    progress_total: str | float | None = ...,
    keep_failed: bool = ...,
    encoding: str = ...,
    terms: Names = ...,
    assume: Names = ...,
    changes: Mapping[str, ArrayLike] | None = ...,
    prior: Model | Iterable[Model] = ...,
    higher_is_better: Names | bool = ...,
    lower_is_better: Names = ...,
) -> Models: ...
@overload
def fit(
    data: Points,
    y: ArrayLike,
    /,
    *,
    parameters: Names = ...,
    terms: Names = ...,
    assume: Names = ...,
    changes: Mapping[str, ArrayLike] | None = ...,
    prior: Model | Iterable[Model] = ...,
    higher_is_better: bool = ...,
) -> Model: ...
def fit(
    data: Any,
    y: ArrayLike | None = None,
    /,
    *,
    parameters: Names = (),
    metrics: Names = (),
    categories: Names = (),
    where: Names = (),
    decimal: str | None = None,
    scaling: str = "weak",
    inclusive: bool = False,
    exclusive: bool = False,
    extract: Names = (),
    extract_name: str | None = None,
    progress: Names = (),
    progress_total: str | float | None = None,
    keep_failed: bool = False,
    encoding: str = "UTF-8",
    terms: Names = (),
    assume: Names = (),
    changes: Mapping[str, ArrayLike] | None = None,
    prior: Model | Iterable[Model] = (),
    higher_is_better: Names | bool = (),
    lower_is_better: Names = (),
) -> Models | Model:
    """Fits one or more paths, or a DataFrame, into `Models`, or the arrays `X` and `y` into one `Model`.

    Args:
        parameters: The columns that are parameters; for arrays, the names of the columns of `X`.
        metrics: The columns or metrics to model.
        categories: The columns whose values are modeled apart; by default the text columns.
        where: Conditions that a row must meet, as in "p >= 8".
        decimal: "." or ",", where a file's numbers are ambiguous.
        scaling: For profiles, how threads become one number: their mean ("weak"), the mean of those that entered the
            region ("threaded"), their sum ("strong"), or the greatest ("max").
        inclusive: That a region includes the regions that it calls.
        exclusive: That it does not, where a table's values might suggest so.
        extract: Templates that take values from logs, as in "Total time: {time} s". Each file is then one run.
        extract_name: A template that takes parameters from the names of files, as in "p{p}_n{n}.log".
        progress: Templates that take progress marks from logs, as in "step {done} of {total} after {time} s".
        progress_total: What {done} counts up to, where no line says: a number, or an expression in the parameters.
        keep_failed: Takes the values of runs whose exit code was not 0.
        encoding: The encoding of text files, as in "CP1252".
        terms: Terms to try beside the normal form, as in "n^2 / sqrt(p)".
        assume: How parameters are known to act, as in "steps=linear", "memory:steps=none" or "n=2".
        changes: The last value before each known change of regime, as in {"p": 128}.
        prior: Models of the same code on another machine.
        higher_is_better: The metrics that are rates, or True for all. By default their unit or name decides.
        lower_is_better: The metrics that are costs, whatever their unit or name.

    Raises:
        InputError: The input is bad; the message names the place, the cause and the remedy.
    """
    reading: dict[str, Any] = {"metrics": metrics, "categories": categories, "where": where, "decimal": decimal}
    reading |= {"inclusive": inclusive, "exclusive": exclusive, "extract": extract, "extract_name": extract_name}
    reading |= {"keep_failed": keep_failed, "scaling": None if scaling == "weak" else scaling}
    reading |= {"progress": progress, "progress_total": progress_total}
    if y is None:
        measurements, notes = _data.read(data, reading | {"parameters": parameters, "encoding": encoding})
        _data.warn(notes)
    elif _data.arguments(reading).options:
        raise TypeError("X and y take only parameters, terms, assume, changes and prior. The rest is for tables")
    else:
        measurements = _data.from_arrays(data, y, parameters)
    if measurements.series_count == 0:
        raise InputError("there are no measurements to fit")
    if isinstance(higher_is_better, bool):
        higher_is_better = [measurements.series(i)[1] for i in range(measurements.series_count) if higher_is_better]
    models = Fitting(fitting_of(measurements, terms, assume, changes, prior, higher_is_better, lower_is_better)).run()
    if y is None:
        if all(model.error for model in models):
            raise InputError(f"no region has a model. {models[0].region}: {models[0].error}")
        return Models(models)
    models[0]._fitted()
    return models[0]


def load(path: str | os.PathLike[str]) -> Models:
    """Reads what `Models.save` or `scalescout fit --save` wrote. Warns if the models no longer predict the same."""
    fitting, notes = Fitting.load(_data.existing_path(path))
    _data.warn(notes)
    if not fitting.cores:
        raise InputError(f"{path} holds no models")
    return Models(fitting.run())


def fitting_of(
    measurements: _core.Measurements,
    terms: Names,
    assume: Names,
    changes: Mapping[str, ArrayLike] | None,
    prior: Model | Iterable[Model],
    higher_is_better: Names = (),
    lower_is_better: Names = (),
) -> _core.Fitting:
    """From the keywords of `fit`."""
    known = _known_changes(changes or {}, measurements.parameters)
    priors = (prior,) if isinstance(prior, Model) else prior
    directions = _data.listed(higher_is_better), _data.listed(lower_is_better)
    return describe_fitting(measurements, _data.listed(terms), known, priors, *directions, _data.listed(assume))


def _known_changes(changes: Mapping[str, ArrayLike], parameters: list[str]) -> tuple[tuple[int, float], ...]:
    if len(changes) > 1 or not set(changes) <= set(parameters):
        raise InputError(f"changes must name just one of the parameters {', '.join(parameters)}")
    return tuple(
        (parameters.index(name), float(last))
        for name, values in changes.items()
        for last in np.unique(_data.as_floats(values, "changes"))
    )

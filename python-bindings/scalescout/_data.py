"""Turns files, data frames and arrays into the engine's measurements."""

from __future__ import annotations

import contextlib
import datetime
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import InputError

Floats: TypeAlias = NDArray[np.float64]
Names: TypeAlias = str | Sequence[str]


class Frame(Protocol):
    """A pandas DataFrame."""

    @property
    def columns(self) -> Any: ...
    def to_csv(self, *args: Any, **kwargs: Any) -> Any: ...
    def __getitem__(self, key: Any, /) -> Any: ...


Source: TypeAlias = "str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Frame"
Points: TypeAlias = "Mapping[str, ArrayLike] | Frame | ArrayLike"


class InputWarning(UserWarning):
    """Something in the input was assumed or passed over."""


class ExtrapolationWarning(InputWarning):
    """A prediction lies so far outside the data that its interval cannot be trusted."""


def warn(messages: Iterable[str]) -> None:
    """Warns at the line that called the caller."""
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=3)


def listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else [str(name) for name in names]


def arguments(options: Mapping[str, Any], operands: Iterable[str] = ()) -> _core.Arguments:
    """Keyword arguments as the options of a command. None, False and an empty list leave one out."""
    given: dict[str, list[str]] = {}
    for keyword, value in options.items():
        name = "params" if keyword == "parameters" else keyword.replace("_", "-")
        if isinstance(value, (bool, np.bool_)) or value is None or _core.is_switch(name):
            given |= {name: []} if value else {}
        elif texts := listed(value) if isinstance(value, Iterable) else [str(value)]:
            given[name] = texts
    made = _core.Arguments()
    made.options, made.operands = given, list(operands)
    return made


def read(
    source: Source, reading: Mapping[str, Any], known_parameters: Names = (), load_balance: bool = False
) -> tuple[_core.Measurements, list[str]]:
    """The measurements in files, a folder or a data frame, and what the reader has to say about them."""
    if unknown := set(arguments(reading).options) - set(_core.reading_options()):
        raise TypeError(f"unexpected keyword argument {unknown.pop().replace('-', '_')!r}")
    options = {**reading, "known_parameters": known_parameters, "load_balance": load_balance}
    if hasattr(source, "to_csv"):
        with frame_as_file(cast(Frame, source)) as (path, placed):
            measurements, notes = _core.read(arguments(options | {"decimal": ".", "encoding": None}, [path]))
            return measurements, [placed(note) for note in notes]
    is_several = isinstance(source, Iterable) and not isinstance(source, (str, Mapping))
    paths: list[Any] = list(cast(Iterable[Any], source)) if is_several else [source]
    if not all(isinstance(path, (str, os.PathLike)) for path in paths):
        raise TypeError(f"expected a path, a DataFrame, or two arrays X and y, not {type(source).__name__}")
    return _core.read(arguments(options, map(existing_path, paths)))


def existing_path(path: str | os.PathLike[str]) -> str:
    """A missing file is a FileNotFoundError, as elsewhere in Python."""
    expanded = os.path.expanduser(path)
    os.stat(expanded)
    return expanded


def output_path(path: str | os.PathLike[str], force: bool) -> str:
    """Refuses, without `force`, a file that scalescout did not write."""
    expanded = os.path.expanduser(path)
    _core.check_output(expanded, force)
    return expanded


@contextlib.contextmanager
def frame_as_file(frame: Frame) -> Iterator[tuple[str, Callable[[str], str]]]:
    """A CSV file of the frame, so that columns mean exactly what they mean in a file.

    It comes with a function that turns the file's lines in a message into the frame's rows, as is done for an error.
    """
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "frame.csv"))

        def placed(message: str) -> str:
            message = re.sub(re.escape(path) + r":(\d+)", lambda line: _frame_place(int(line[1])), message)
            return message.replace(path, "DataFrame")

        named_index = any(name is not None for name in getattr(getattr(frame, "index", None), "names", ()))
        frame.to_csv(path, index=named_index)
        try:
            yield path, placed
        except InputError as error:
            raise InputError(placed(str(error))) from None


def _frame_place(line: int) -> str:
    return f"DataFrame.iloc[{line - 2}]" if line > 1 else "DataFrame"


def as_floats(values: Any, name: str) -> Floats:
    """Durations become seconds, and what is masked becomes NaN."""
    try:
        array = np.asarray(values)
        if array.dtype == object and array.size > 0 and isinstance(array.flat[0], datetime.timedelta):
            array = array.astype("timedelta64[us]")
        if array.dtype.kind == "M":
            raise TypeError("these are dates. Subtract the start from them")
        floats = np.asarray(array / np.timedelta64(1, "s") if array.dtype.kind == "m" else array, dtype=np.float64)
        return np.where(values.mask, np.nan, floats) if isinstance(values, np.ma.MaskedArray) else floats
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must hold numbers only: {error}") from None


def from_arrays(X: Points, y: ArrayLike, parameters: Names = ()) -> _core.Measurements:
    """One series with a row of `X` and an entry of `y` per repetition. Masked ones are left out."""
    names = listed(parameters)
    if isinstance(X, Mapping) or hasattr(X, "columns"):
        names = names or listed(X.columns if hasattr(X, "columns") else X)
        rows = as_points(X, names)
    else:
        rows = as_floats(X, "X")
        rows = rows[:, np.newaxis] if rows.ndim == 1 else rows
    values = as_floats(y, "y")
    if rows.ndim != 2 or values.shape != rows.shape[:1] or rows.size == 0:
        raise InputError(f"X needs a row for each entry of y, but their shapes are {rows.shape} and {values.shape}")
    columns = list(X.values()) if isinstance(X, Mapping) else [X]
    masked = np.zeros(len(rows), dtype=bool)
    for array in [*columns, y]:
        if isinstance(array, np.ma.MaskedArray):
            masked |= np.broadcast_to(array.mask, array.shape).reshape(len(rows), -1).any(axis=1)
    rows, values = rows[~masked], values[~masked]
    names = names or (["x"] if rows.shape[1] == 1 else [f"x{i}" for i in range(rows.shape[1])])
    if len(set(names)) != len(names) or len(names) != rows.shape[1]:
        raise InputError(f"X has {rows.shape[1]} columns, so it needs as many different names, not {names}")
    if not (np.isfinite(rows) & (rows >= 0)).all():
        raise InputError("X must be finite and not negative. Drop the rows that are not")
    if not np.isfinite(values).all():
        raise InputError(f"y[{np.argmin(np.isfinite(values))}] is not finite. Drop the rows without a value")
    indices: dict[tuple[float, ...], int] = {}
    samples = [
        (indices.setdefault(tuple(row), len(indices)), value, _core.no_run, 0)
        for row, value in zip(rows.tolist(), values.tolist(), strict=True)
    ]
    unit = "s" if np.asarray(y).dtype.kind == "m" else ""
    return _core.measurements(names, list(indices), [("main", "time", unit, [], samples)], [])


def as_points(points: Any, parameters: Sequence[str]) -> Floats:
    """An array whose last axis follows `parameters`. Named values are broadcast against each other."""
    if isinstance(points, (list, tuple)) and points and all(isinstance(point, Mapping) for point in points):
        return np.stack([as_points(point, parameters) for point in points])
    if isinstance(points, Mapping) or hasattr(points, "columns"):
        keys = {str(key): key for key in (points if isinstance(points, Mapping) else points.columns)}
        unknown = set(keys) - set(parameters) if isinstance(points, Mapping) else set()
        if unknown or not set(parameters) <= set(keys):
            raise InputError(f"a point needs values for {', '.join(parameters)}, but has {', '.join(keys) or 'none'}")
        return np.stack(np.broadcast_arrays(*(as_floats(points[keys[name]], name) for name in parameters)), axis=-1)
    array = as_floats(points, "a point")
    if len(parameters) == 1 and array.ndim < 2:
        return array[..., np.newaxis]
    if array.shape[-1:] != (len(parameters),):
        raise InputError(f"points need a column for each of {', '.join(parameters)}, but their shape is {array.shape}")
    return array


def as_targets(points: Points | None, parameters: Sequence[str]) -> list[list[float]]:
    if points is None:
        return []
    rows: list[list[float]] = as_points(points, parameters).reshape(-1, len(parameters)).tolist()
    return rows


def checked_level(level: float, name: str = "level") -> float:
    if not 0 < level < 1:
        raise InputError(f"{name} must lie between 0 and 1, as in 0.9, not {level}")
    return level


def named(parameters: Sequence[str], point: Sequence[float]) -> dict[str, float]:
    """Whole numbers become ints, so that they can go straight into a command line."""
    return {name: int(x) if float(x).is_integer() else x for name, x in zip(parameters, point, strict=True)}

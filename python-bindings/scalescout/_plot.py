"""Draws a model with matplotlib."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from ._core import InputError
from ._data import as_points

if TYPE_CHECKING:
    from ._model import Model

DEFAULT_REACH = 4
"""How many times the largest measured value the curve extends to."""
PANEL_INCHES = 6.4, 6.0
LEGEND_WIDTH = 60
"""The characters in a line of the legend."""


def plot_all(models: list[Model], x: str, at: dict[str, float], top: int, level: float, log: bool) -> Figure:
    by_metric: dict[str, list[Model]] = {}
    for model in models:
        if not model.error:
            by_metric.setdefault(model.metric, []).append(model)
    if top < 1 or not by_metric:
        raise InputError("there is nothing to draw. top must be 1 or more, and a region must have a model")
    size = PANEL_INCHES[0], PANEL_INCHES[1] * len(by_metric)
    figure, panels = plt.subplots(len(by_metric), squeeze=False, figsize=size, layout="constrained")
    for panel, group in zip(panels.flat, by_metric.values(), strict=True):
        for model in sorted(group, key=lambda one: -one._runs()[1][:, 0].max())[:top]:
            plot(model, x, at, level, log, panel)
    return figure


def plot(model: Model, x: str, at: dict[str, float], level: float, log: bool, ax: Axes | None) -> Axes:
    names = model.parameters
    for name in (x, *at):
        if name not in names:
            raise InputError(f'"{name}" is no parameter. Use: {", ".join(names)}')
    points, runs = model._runs(level)
    values, lows, highs = runs.T
    column = names.index(x)
    held = {name: at.get(name, points[:, i].max()) for i, name in enumerate(names) if name != x}
    measured = points[:, column]
    ends = [measured.min(), measured.max(), at.get(x, DEFAULT_REACH * measured.max())]
    log_x = log and min(ends) > 0
    curve = (np.geomspace if log_x else np.linspace)(min(ends), max(ends), 100)
    prediction = model._predict(as_points({**held, x: curve}, names), level)

    ax = ax or plt.subplots(layout="constrained")[1]
    name = _literal(", ".join([model._label(), *(f"{name}={value:g}" for name, value in held.items())]))
    is_first = not ax.lines
    # matplotlib keeps a label that starts with an underscore out of the legend.
    margin = " " if name.startswith("_") else ""
    entry = textwrap.fill(f"{margin}{name}: {_literal(model.formula)}", LEGEND_WIDTH)
    (line,) = ax.plot(curve, prediction.value, label=entry)
    color = line.get_color()
    known_labels = ax.get_legend_handles_labels()[1]

    def once(text: str) -> str | None:
        return None if text in known_labels else text

    ax.fill_between(
        curve, prediction.low, prediction.high, color=color, alpha=0.2, lw=0, label=once(f"{level:.0%} interval")
    )
    in_slice = np.all(np.delete(points, column, axis=1) == list(held.values()), axis=1)
    is_whole = np.isnan(lows)
    if (here := in_slice & is_whole).any():
        ax.plot(measured[here], values[here], "o", color=color, markersize=4, label=once("measured"))
    if (short := in_slice & ~is_whole).any():
        ax.plot([measured[short]] * 2, [lows[short], highs[short]], color=color, lw=1)
        ax.plot(measured[short], values[short], "s", color=color, mfc="white", label=once("estimated from a short run"))
    if (elsewhere := ~in_slice & is_whole).any():
        label = once(_literal(f"measured at other {', '.join(held)}"))
        ax.plot(measured[elsewhere], values[elsewhere], ".", color="gray", alpha=0.3, label=label)
    if log_x:
        ax.set_xscale("log", base=2)
        ax.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    if log and values.min() > 0:
        ax.set_yscale("log")
    ax.set_title(textwrap.fill(name, LEGEND_WIDTH) if is_first else "")
    ax.set_xlabel(_literal(x))
    ax.set_ylabel(_literal(f"{model.metric} ({model.unit})" if model.unit else model.metric))
    # Several formulas would cover the curves.
    ax.legend(fontsize="small", **({} if is_first else {"loc": "upper center", "bbox_to_anchor": (0.5, -0.15)}))
    return ax


def _literal(text: str) -> str:
    """Region names such as `!$omp parallel` are not mathematics."""
    return text.replace("$", r"\$")

"""Tidy files of real measurements."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
CORE_NAMES = {"p", "nodes", "threads", "cores", "gpus", "ranks"}


@dataclass(frozen=True)
class Series:
    names: list[str]
    # In rising order, each with the logarithms of its values.
    points: list[tuple[float, ...]]
    repetitions: list[Array]
    region: str = "main"

    @property
    def counts_cores(self) -> bool:
        """Whether the first parameter does."""
        return self.names[0] in CORE_NAMES

    @property
    def places(self) -> Array:
        return np.log(self.points)

    @property
    def levels(self) -> Array:
        return np.array([np.median(values) for values in self.repetitions])


def read_series(path: Path) -> list[Series]:
    """Those with at least five points."""
    regions: dict[str, dict[tuple[float, ...], list[float]]] = defaultdict(lambda: defaultdict(list))
    with path.open(newline="") as file:
        rows = csv.DictReader(file)
        names = [name for name in rows.fieldnames or [] if name not in {"region", "metric", "rep", "value"}]
        for row in rows:
            point, value = tuple(float(row[name]) for name in names), float(row["value"])
            if min(*point, value) > 0:
                regions[row.get("region", "main")][point].append(value)
    return [
        Series(names, sorted(points), [np.log(points[point]) for point in sorted(points)], region)
        for region, points in regions.items()
        if len(points) >= 5
    ]

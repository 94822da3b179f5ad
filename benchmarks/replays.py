"""Strategies on studies of real series, whose largest points are held out as targets, for docs/agent.md."""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from real_series import Series, read_series
from studies import Point, Result, play, ratio_text

from agent import print_heading, print_row

BUDGETS = (0.1, 0.2, 0.3)
SERIES_PER_FILE = 8
# How many of the first parameter's largest values are the target in turn.
TARGETS = 3
MOST_REPETITIONS = 3
SINGLE_RUN_DOUBT = 0.02
LEAST_ERROR = 0.01


@dataclass(frozen=True)
class Replay:
    study: dict[str, Any]
    recorded: dict[Point, list[float]]
    at_target: list[float]

    def play(self, strategy: str) -> Result:
        count = len(self.at_target)
        doubt = np.std(np.log(self.at_target), ddof=1) / math.sqrt(count) if count > 1 else SINGLE_RUN_DOUBT
        truth = float(np.median(self.at_target))
        return play(self.study, strategy, lambda point, number: self.recorded[point][number], truth, float(doubt))


def replays_of(series: Series, *, guess: bool) -> Iterator[Replay]:
    """With the target beyond the values in the first parameter, and in all. A budget must pay for three small runs."""
    runs = {point: list(np.exp(values)) for point, values in zip(series.points, series.repetitions, strict=True)}
    for top in sorted({point[0] for point in runs})[-TARGETS:]:
        target = max(point for point in runs if point[0] == top)
        for beyond in sorted({1, len(target)}):
            recorded = {x: values for x, values in runs.items() if all(np.less(x[:beyond], target[:beyond]))}
            axes = [sorted(set(axis)) for axis in zip(*recorded, strict=True)]
            if not axes or len(axes[0]) < 4 or len(recorded) != math.prod(map(len, axes)):
                continue
            seconds = {x: float(np.median(values)) for x, values in recorded.items()}
            costs = {x: seconds[x] * (x[0] if series.counts_cores else 1) for x in recorded}
            repetitions = min(MOST_REPETITIONS, *map(len, recorded.values()))
            rules = {"cores": series.names[0] if series.counts_cores else "1", "max_repetitions": repetitions}
            if guess:
                terms = np.column_stack([np.ones(len(seconds)), np.log(list(seconds))])
                law = np.linalg.lstsq(terms, np.log(list(seconds.values())))[0]
                powers = (f"{name}^({power:.2f})" for name, power in zip(series.names, law[1:], strict=True))
                rules["expected"] = " * ".join([f"{math.exp(law[0]):.3g}", *powers])
            line = [costs[x] for x in recorded if beyond > 1 or x[1:] == target[1:]]
            for share in BUDGETS:
                if (total := share * repetitions * sum(costs.values())) >= sum(line[:3]):
                    study = {
                        "parameters": dict(zip(series.names, axes, strict=True)),
                        "target": dict(zip(series.names, target, strict=True)),
                        "budget": {**rules, "total": total},
                    }
                    yield Replay(study, recorded, runs[target])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--strategies", default="agent,ladder,greedy,distilled,largest", help="names or policy files")
    parser.add_argument("--source", action="append", default=[], metavar="NAME=SOURCE", help="as for calibrate")
    parser.add_argument("--guess", action="store_true", help="give the power law nearest the seconds as `expected`")
    arguments = parser.parse_args()
    source_of = dict(text.split("=", 1) for text in arguments.source)
    sets: dict[str, list[list[Replay]]] = defaultdict(list)
    for path in arguments.files:
        series = read_series(path)
        chosen = series[:: math.ceil(len(series) / SERIES_PER_FILE) or 1]
        if found := [replay for one in chosen for replay in replays_of(one, guess=arguments.guess)]:
            sets[source_of.get(path.stem, path.stem)].append(found)
    print(sum(len(found) for source in sets.values() for found in source), "studies from", len(sets), "sources\n")

    strategies = arguments.strategies.split(",")
    print_heading("Strategy", "Error", f"{Path(strategies[0]).stem} over it", "90% interval holds")
    first = None
    for strategy in strategies:
        results = [[np.mean([r.play(strategy) for r in found], axis=0) for found in source] for source in sets.values()]
        errors = np.array([np.mean([math.log(max(error, LEAST_ERROR)) for error, _ in source]) for source in results])
        held = np.mean([np.mean([share for _, share in source]) for source in results])
        ratio = "" if first is None else ratio_text(list(first - errors))
        print_row(Path(strategy).stem, f"{math.exp(errors.mean()):.1%}", ratio, f"{held:.0%}")
        first = errors if first is None else first


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""The errors of scalescout and Extra-P at the same targets: of real series, or of synthetic ones in normal form.

Needs `pip install extrap`. Extra-P's answers are kept in the temporary folder, so only the first run takes minutes.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import inputs
from extrap_parity import extrap_output
from inputs import NAMES, Point
from speed import fit_command, print_head, print_row

Runs = list[tuple[Point, float]]

# What an informed user of Extra-P would try, with one parameter and with several. The default comes first.
FALLING = "allow_negative_exponents=True"
SETTINGS_FOR_ONE = [[], ["--options", FALLING], ["--modeler", "refining"], ["--modeler", "segmented"]]
SETTINGS_FOR_SEVERAL = [[], ["--options", "#spm=Basic", f"#spo={FALLING}"]]
# As in `calibrate`, so that neither one wild answer nor one perfect set decides a geometric mean.
WORST_ERROR = math.log(1000)
LEAST_ERROR = 0.01


def write_runs(path: Path, runs: Runs) -> None:
    lines = ({"params": dict(zip(NAMES, at, strict=False)), "value": value} for at, value in runs)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def extrap_predictions(path: Path, targets: list[Point], setting: list[str]) -> list[float]:
    """NaN where Extra-P refuses the runs."""
    formula = extrap_output(["--json", str(path), *setting, "--print", "{model:python}"]).strip() or "math.nan"
    # A segmented model is printed as in "else29.9".
    formula = formula.replace(" else", " else ")
    return [eval(formula, {"log2": math.log2, "math": math}, dict(zip(NAMES, at, strict=False))) for at in targets]


def errors_of_set(backtests: list[Any], path: Path) -> tuple[list[float], float]:
    """The mean errors of scalescout, the ruler and each setting of Extra-P; and how often its default has no answer.

    Where Extra-P predicts nothing positive, it has no error on a log scale, and is credited with the ruler's.
    """
    rows, unanswered = [], []
    for backtest in backtests:
        write_runs(path, [(run["at"], run["value"]) for run in backtest["shown"]])
        points = [target["at"] for target in backtest["targets"]]
        settings = SETTINGS_FOR_ONE if len(points[0]) == 1 else SETTINGS_FOR_SEVERAL
        predictions = (extrap_predictions(path, points, setting) for setting in settings)
        for target, *values in zip(backtest["targets"], *predictions, strict=True):
            theirs = (abs(math.log(x / target["measured"])) if x > 0 else target["ruler_error"] for x in values)
            rows.append([min(error, WORST_ERROR) for error in (target["error"], target["ruler_error"], *theirs)])
            unanswered.append(not values[0] > 0)
    return [max(statistics.mean(column), LEAST_ERROR) for column in zip(*rows, strict=True)], statistics.mean(
        unanswered
    )


def fewest_values(backtest: Any) -> int:
    return min(len(set(values)) for values in zip(*(run["at"] for run in backtest["shown"]), strict=True))


def evenly(items: list[Any], most: int) -> list[Any]:
    count = min(most, len(items))
    return [items[(2 * index + 1) * len(items) // (2 * count)] for index in range(count)]


def typical(errors: Iterable[float]) -> str:
    return f"{statistics.geometric_mean(errors):.1%}"


def compare_on_real(backtests: list[Any], path: Path, most: int, verbose: bool) -> None:
    sets: dict[float, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for backtest in backtests:
        sets[backtest["ratio"]][Path(backtest["file"]).stem].append(backtest)
    titles = "scalescout", "Ruler", "Extra-P", "Its best setting"
    print_head("Distance", "Sets", *titles, "Sets lost to the ruler", "To that setting", "Extra-P not positive")
    for ratio, by_name in sets.items():
        results = {name: errors_of_set(evenly(of_set, most), path) for name, of_set in by_name.items()}
        rows = {name: (*errors[:3], min(errors[2:])) for name, (errors, _) in results.items()}
        losses = (sum(row[rival] < row[0] for row in rows.values()) for rival in (1, 3))
        unanswered = statistics.mean(share for _, share in results.values())
        columns = map(typical, zip(*rows.values(), strict=True))
        print_row(
            f"{ratio:.2g} times" if ratio >= 2 else "next value", len(rows), *columns, *losses, f"{unanswered:.0%}"
        )
        for name, row in rows.items() if verbose else ():
            print_row("", name, *(f"{error:.1%}" for error in row), "", "", f"{results[name][1]:.0%}")


def compare_on_synthetic(cases: int, path: Path) -> None:
    """Five values a parameter and five runs a point, with Gaussian noise. The target doubles the largest values."""
    print_head("Parameters", "Noise", "Within 5%", "Extra-P", "90% interval holds")
    for parameters, noise in ((1, 0.02), (1, 0.1), (2, 0.02), (2, 0.1)):
        rng = random.Random(0)
        points = inputs.grid((5,) * parameters)
        target = tuple(2 * value for value in points[-1])
        outcomes = []
        for _ in range(cases):
            truth = inputs.normal_form(rng, parameters)
            write_runs(path, [(at, truth(at) * rng.gauss(1, noise)) for at in points for _ in range(5)])
            done = subprocess.run(fit_command(path, "--at", inputs.target(parameters)), capture_output=True, check=True)
            ours = json.loads(done.stdout)["models"][0]["predictions"][0]
            values = ours["value"], *extrap_predictions(path, [target], [])
            hits = (abs(value / truth(target) - 1) <= 0.05 for value in values)
            outcomes.append((*hits, ours["low"] <= truth(target) <= ours["high"]))
        print_row(parameters, f"{noise:.0%}", *(f"{statistics.mean(x):.0%}" for x in zip(*outcomes, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backtests", nargs="?", type=Path, help="from `calibrate --backtests`; without it, synthetic")
    parser.add_argument("--cases", type=int, default=200, help="synthetic functions in each row")
    parser.add_argument("--values", type=int, default=1, help="the fewest values of a parameter; Extra-P asks for 5")
    parser.add_argument("--most", type=int, default=2, help="backtests of each data set at each distance")
    parser.add_argument("--verbose", action="store_true", help="add a row for each data set")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "runs.jsonl"
        if arguments.backtests:
            backtests = json.loads(arguments.backtests.read_text())["backtests"]
            compare_on_real(
                [one for one in backtests if fewest_values(one) >= arguments.values],
                path,
                arguments.most,
                arguments.verbose,
            )
        else:
            compare_on_synthetic(arguments.cases, path)


if __name__ == "__main__":
    main()

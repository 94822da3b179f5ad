#!/usr/bin/env python3
"""Plants laws that programs commonly follow, and predicts them 64 times beyond the data, beside Extra-P.

Needs `pip install extrap`.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
import tempfile
from pathlib import Path

from accuracy import SETTINGS_FOR_ONE, WORST_ERROR, extrap_predictions, write_runs
from speed import fit_command, print_head, print_row

# The power of a term, and that of its logarithm.
Term = tuple[float, int]

CONSTANT = (0, 0)
LAWS: dict[str, tuple[Term, Term]] = {
    "1 + log n": (CONSTANT, (0, 1)),
    "1 + sqrt(n)": (CONSTANT, (0.5, 0)),
    "1 + n": (CONSTANT, (1, 0)),
    "1 + n log n": (CONSTANT, (1, 1)),
    "1 + n^2": (CONSTANT, (2, 0)),
    "1 + n^3": (CONSTANT, (3, 0)),
    "1 + n^4": (CONSTANT, (4, 0)),
    "n + n^2": ((1, 0), (2, 0)),
    "1/p + 1": ((-1, 0), CONSTANT),
    "1/p + log p": ((-1, 0), (0, 1)),
    "1/p + sqrt(p)": ((-1, 0), (0.5, 0)),
    "1/p + p": ((-1, 0), (1, 0)),
}
VALUES = [2.0**power for power in range(1, 8)]
TARGET = 64 * VALUES[-1]


def size(term: Term, p: float) -> float:
    """Relative to that at the largest measured value."""
    return math.pow(p / VALUES[-1], term[0]) * math.log(p, VALUES[-1]) ** term[1]


def trial(name: str, rng: random.Random, path: Path) -> list[float]:
    """Whether the formula has just the law's terms, and the errors of scalescout and each setting of Extra-P."""
    law, parameter = LAWS[name], "p" if "p" in name else "n"
    share = rng.uniform(0.4, 0.9)

    def truth(p: float) -> float:
        return 10 * ((1 - share) * size(law[0], p) + share * size(law[1], p))

    write_runs(path, [((p,), truth(p) * rng.gauss(1, 0.02)) for p in VALUES for _ in range(3)])
    theirs = [extrap_predictions(path, [(TARGET,)], setting)[0] for setting in SETTINGS_FOR_ONE]
    # Only scalescout tells a size from processes.
    path.write_text(path.read_text().replace('"p"', f'"{parameter}"'))
    done = subprocess.run(fit_command(path, "--at", f"{parameter}={TARGET}"), capture_output=True, check=True)
    model = json.loads(done.stdout)["models"][0]
    terms = [term for term in model["terms"] if term["coefficient"]]
    shapes = [next(((one["power"], one["log_power"]) for one in term["factors"]), CONSTANT) for term in terms]
    found = sorted(shapes) == sorted(law) and not any("expression" in term for term in terms)
    values = model["predictions"][0]["value"], *theirs
    return [found, *(min(abs(math.log(x / truth(TARGET))), WORST_ERROR) if x > 0 else WORST_ERROR for x in values)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=25, help="for each law")
    cases = parser.parse_args().cases
    print_head("Law", "The formula is the law", "Error", "Extra-P's best setting")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name in LAWS:
            rng = random.Random(name)
            trials = [trial(name, rng, Path(folder) / "runs.jsonl") for _ in range(cases)]
            found, error, *theirs = map(statistics.mean, zip(*trials, strict=True))
            rows.append((found, error, min(theirs)))
            print_row(f"`{name}`", *(f"{figure:.0%}" for figure in rows[-1]))
    print_row("Mean", *(f"{statistics.mean(column):.0%}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()

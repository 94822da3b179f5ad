"""How closely the printed formulas follow the predictions, one doubling beyond tidy files of real series."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

from real_series import read_series
from speed import program


def fit(path: Path, *flags: str) -> bytes:
    scalescout = program("SCALESCOUT", "build/bin/scalescout")
    return subprocess.run([scalescout, "fit", path, *flags], capture_output=True, check=True).stdout


def ratios_in(path: Path) -> list[float]:
    """The export over the prediction, at each series' largest point with the first parameter doubled."""
    series = read_series(path)
    targets = {
        one.region: dict(zip(one.names, [2 * one.points[-1][0], *one.points[-1][1:]], strict=True)) for one in series
    }
    module: dict[str, Any] = {}
    exec(fit(path, "--format", "python"), module)
    ratios = []
    for at in {str(at): at for at in targets.values()}.values():
        result = json.loads(fit(path, "--format", "json", "--at", ",".join(f"{name}={x}" for name, x in at.items())))
        ratios += [
            module["MODELS"][model["region"], model["metric"]](**at) / model["predictions"][0]["value"]
            for model in result["models"]
            if targets.get(model["region"]) == at
        ]
    return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    ratios = [ratio for path in parser.parse_args().files for ratio in ratios_in(path)]
    close = sum(1 / 1.4 <= ratio <= 1.4 for ratio in ratios) / len(ratios)
    print(f"{len(ratios)} series: {close:.1%} within a factor of 1.4, {sum(ratio < 0 for ratio in ratios)} negative")


if __name__ == "__main__":
    main()

"""Sets the preset "field" beside real series in one parameter. It can write both as files of one series each."""

import argparse
from pathlib import Path

import numpy as np
import scalescout
from real_series import Series, read_series
from speed import print_head, print_row

QUANTILES = (0.1, 0.5, 0.9)
SERIES_PER_FILE = 4


def synthetic_series(index: int) -> Series:
    application = scalescout.synth("field", parameters=1, index=index)
    # As in the real files, half of the series have single runs.
    repetitions = 1 + 2 * (index % 2)
    points, seconds = application.measure_grid(repetitions)
    name = "n" if application.study()["budget"]["cores"] == "1" else "p"
    return Series([name], [tuple(x) for x in points[::repetitions]], list(np.log(seconds).reshape(-1, repetitions)))


def traits(series: Series) -> dict[str, float]:
    places, levels = series.places[:, 0], series.levels
    slopes = np.diff(levels) / np.diff(places)
    costs = levels + (places if series.counts_cores else 0)
    found = {
        "Last slope": slopes[-1],
        "Typical change of slope": np.median(np.abs(np.diff(slopes))),
        "Largest change of slope": np.max(np.abs(np.diff(slopes))),
        "Dearest run over cheapest, log10": np.ptp(costs) / np.log(10),
    }
    if len(series.repetitions[0]) > 1:
        found["Noise"] = np.median([np.std(values, ddof=1) for values in series.repetitions if len(values) > 1])
    return found


def write(series: Series, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pairs = zip(series.points, series.repetitions, strict=True)
    rows = (f"{point[0]},main,{value}\n" for point, values in pairs for value in np.exp(values))
    path.write_text(f"{series.names[0]},region,value\n" + "".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, help="a folder for real/*.csv and synthetic/*.csv")
    arguments = parser.parse_args()
    files = [found for path in arguments.files if (found := read_series(path)) and len(found[0].names) == 1]
    real = [found[index * len(found) // SERIES_PER_FILE] for found in files for index in range(SERIES_PER_FILE)]
    kinds = {"real": real, "synthetic": [synthetic_series(index) for index in range(2 * len(real))]}
    described = [[traits(series) for series in kind] for kind in kinds.values()]
    print_head("10%, 50% and 90% lie below", *kinds)
    for name in max(described[0], key=len):
        spreads = (np.quantile([one[name] for one in kind if name in one], QUANTILES) for kind in described)
        print_row(name, *(", ".join(f"{value:.2g}" for value in spread) for spread in spreads))
    for kind, chosen in kinds.items() if arguments.out else ():
        for index, series in enumerate(chosen):
            write(series, arguments.out / kind / f"{index}.csv")


if __name__ == "__main__":
    main()

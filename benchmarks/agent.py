"""The agent beside other strategies on unseen synthetic functions."""

import argparse
import json
import math
import os
import subprocess
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("SCALESCOUT", PROJECT / "build/bin/scalescout")
# Scenario, parameters, budget as a share of the full grid's cost, rounds.
CELLS = [
    ("published", 2, "1.5%", 10),
    ("published", 3, "0.25%", 10),
    ("published", 4, "0.1%", 10),
    ("training", 2, "5%", 6),
    ("held-out", 1, "20%", 6),
    ("held-out", 2, "5%", 6),
]


def names_of(strategies: list[str]) -> list[str]:
    return [strategy.partition("=")[0] for strategy in strategies]


def bench(strategies: list[str], *words: object) -> Any:
    words += "--strategies", ",".join(strategy for strategy in strategies if "=" not in strategy) or "full"
    words += tuple(f"--policy={strategy}" for strategy in strategies if "=" in strategy)
    command = [PROGRAM, "bench", *map(str, words), "--runs-per-parameter", "20", "--format", "json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def lead_text(lead: float, margin: float) -> str:
    return f"{100 * lead:+.1f} ± {100 * margin:.1f}"


def compare_on_functions(strategies: list[str], cases: int, folder: Path | None) -> None:
    """The first strategy's hits, and its paired lead over each other one with the 95% margin."""
    first, *rivals = names_of(strategies)
    print_heading("Functions", "Parameters", "Budget", "Rounds", "Full grid", first, *(f"over {r}" for r in rivals))
    leads: dict[str, list[tuple[float, float]]] = {rival: [] for rival in rivals}
    for seed, (scenario, parameters, budget, rounds) in enumerate(CELLS, start=1):
        words = [scenario, "--parameters", parameters, "--budgets", budget, "--rounds", rounds, "--seed", seed]
        if folder:
            words += ["--out", folder / f"{scenario}-{parameters}", "--keep-checkpoint"]
        result = bench(strategies, *words, "--cases", cases)
        hits = {row["strategy"]: f"{row['within_5']:.1%}" for row in result["summary"]}
        for pair in result["pairs"]:
            if pair["strategy"] == first and pair["rival"] in leads:
                leads[pair["rival"]].append((pair["within_5"], pair["within_5_high"] - pair["within_5"]))
        latest = (lead_text(*leads[rival][-1]) for rival in rivals)
        print_row(scenario, parameters, budget, rounds, hits["full"], hits[first], *latest)
    means = []
    for rival in rivals:
        values, margins = zip(*leads[rival], strict=True)
        means.append(lead_text(sum(values) / len(CELLS), math.hypot(*margins) / len(CELLS)))
    print_row("Mean", "", "", "", "", "", *means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--strategies", default="agent,greedy,ladder,gpr,cpf", help="names or NAME=POLICY; the first meets the others"
    )
    parser.add_argument("--cases", type=int, default=500, help="functions in each cell")
    parser.add_argument("--out", type=Path, help="a folder for checkpoints, to resume from")
    arguments = parser.parse_args()
    compare_on_functions(arguments.strategies.split(","), arguments.cases, arguments.out)


if __name__ == "__main__":
    main()

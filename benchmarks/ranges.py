"""Whether a range beats a list of doublings over the same span, on synthetic applications like real ones."""

import argparse
import math

import numpy as np
import scalescout
from studies import Point, play, ratio_text

NOISE = 0.03
REPETITIONS = 3
LEAST_ERROR = 0.01


def errors_of(index: int, strategy: str) -> list[float]:
    """With a range, and with doublings. The budget is from a fifth of the largest run's cost to twice it."""
    application = scalescout.synth("field", parameters=1, seed=1, index=index)
    study = application.study()
    values = study["parameters"]["p"]
    doublings = [values[0] * 2**step for step in range(max(round(math.log2(values[-1] / values[0])), 4) + 1)]
    target = 4 * doublings[-1]
    cores = "1" if study["budget"]["cores"] == "1" else "p"
    costs = [float(application.truth({"p": p})) * (p if cores == "p" else 1) for p in doublings]
    total = max(costs[-1] * 10 ** np.random.default_rng(index).uniform(-0.7, 0.3), 1.2 * sum(costs[:3]))

    def seconds(point: Point, repetition: int) -> float:
        noise = np.random.default_rng([index, int(point[0]), repetition]).normal(0, NOISE)
        return float(application.truth({"p": point[0]})) * math.exp(noise)

    rest = {"target": {"p": target}, "budget": {"total": total, "cores": cores, "max_repetitions": REPETITIONS}}
    truth = float(application.truth({"p": target}))
    choices = {"min": doublings[0], "max": doublings[-1]}, doublings
    return [play({"parameters": {"p": choice}, **rest}, strategy, seconds, truth).error for choice in choices]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--strategy", default="agent", help="a name or a policy file")
    arguments = parser.parse_args()
    errors = np.log(np.add([errors_of(index, arguments.strategy) for index in range(arguments.cases)], LEAST_ERROR))
    ranged, listed = np.exp(errors.mean(axis=0)) - LEAST_ERROR
    print(
        f"Error with a range {ranged:.1%}, with doublings {listed:.1%}; ratio {ratio_text(errors[:, 0] - errors[:, 1])}"
    )


if __name__ == "__main__":
    main()

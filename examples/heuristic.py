"""Sets a new heuristic against the agent, the ladder and gpr. Its argument is a folder of real measurements."""

import sys

import numpy as np
import scalescout

FUNCTIONS = ["c0 + c1 * n / p + c2 * log2(p)", "c0 + c1 * n^1.5 / sqrt(p)"]


def leap(state: scalescout.StudyState) -> list[list[float]]:
    """Runs the largest new point that half of what is left pays for, if costs follow a power law."""
    size = np.log1p(state.candidates).sum(axis=1)
    order = size.argsort()
    if len(state.y) < 2:
        return list(state.candidates[order[:2]])
    slope, level = np.polyfit(np.log1p(state.X).sum(axis=1), np.log(state.costs), 1)
    affordable = (level + slope * size < np.log(state.budget_left / 2)) & (state.repetitions == 0)
    return list(state.candidates[order[affordable[order]][-1:]])


if __name__ == "__main__":
    budgets = [0.05, 0.1, 0.2, 0.5]
    own = scalescout.benchmark(["agent", "gpr", leap], {"functions": FUNCTIONS}, budgets=budgets, cases=30)
    real = scalescout.benchmark(["agent", "gpr", leap], replay=sys.argv[1], budgets=budgets)
    own.save("own")
    real.save("real")
    print(own, real, sep="\n\n")

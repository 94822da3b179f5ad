"""What the tests of `run` share."""

import csv
import time


def logged(study, name="log.csv"):
    with (study.with_suffix(".runs") / name).open() as file:
        return list(csv.DictReader(file))


def schedule(study, runs, parameter="n"):
    """Plans the first round in the strategy's place. Each run is a value, and the seconds to stop after or None."""
    lines = ["version 2", "token 0123abcd", f"parameter {parameter}"]
    for number, (value, stop) in enumerate(runs, 1):
        lines += [f"run {number}", "round 1", "reason to try it", f"at {value}", *[f"stop_after {stop}"] * bool(stop)]
    study.with_suffix(".runs").mkdir()
    (study.with_suffix(".runs") / "schedule").write_text("\n".join(lines) + "\n")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)

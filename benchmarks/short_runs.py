#!/usr/bin/env python3
"""Can a one-line study predict a long run from 7% of its time? $SCALESCOUT names the program.

Needs `lmp` and `ffmpeg`, which Debian has in the packages lammps and ffmpeg. Each runs once in full, on one core, for
two or three minutes. Then the same study is made with --progress and without, on the same budget,
and by the strategy `ladder`.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from speed import print_head, print_row, program

SHARE = 0.07
MELT = Path(__file__).resolve().parent.parent / "examples/melt.lammps"


@dataclass
class Case:
    name: str
    parameter: str
    values: str
    target: int
    steps: int
    progress: str
    command: str


CASES = (
    Case(
        "LAMMPS, 108,000 atoms",
        "cells",
        "4..30",
        30,
        2500,
        "Step {done}",
        f"lmp -log none -in {shlex.quote(str(MELT))} -var cells {{cells}} -var steps STEPS",
    ),
    Case(
        "FFmpeg, 1080 x 1080 pixels",
        "side",
        "64,96,128,192,256,384,512,768,1080",
        1080,
        6000,
        "frame= {done}",
        "ffmpeg -stats_period 0.1 -f lavfi -i testsrc2=size={side}x{side} -frames:v STEPS -c:v libx264 -threads 1 "
        "-f null -",
    ),
)


def real_seconds(case: Case, words: list[str]) -> float:
    filled = [word.replace(f"{{{case.parameter}}}", str(case.target)) for word in words]
    start = time.perf_counter()
    subprocess.run(filled, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - start


def study(case: Case, words: list[str], real: float, options: list[str]) -> list[str]:
    """The cells of its row: what it spent, and what it predicts."""
    line = ["--vary", f"{case.parameter}={case.values}", "--target", f"{case.parameter}={case.target}"]
    line += ["--budget", f"{SHARE * real:.3f} s", "--format", "json", *options]
    with tempfile.TemporaryDirectory() as folder:
        command = [program("SCALESCOUT", "build/bin/scalescout"), "run", *line, "--folder", folder, "--", *words]
        print(shlex.join(command), file=sys.stderr)
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    models = json.loads(done.stdout)["fit"]["models"] if done.returncode == 0 else []
    predictions = [one for model in models if model["metric"] == "time" for one in model.get("predictions", [])]
    if not predictions:
        return ["", "none", "", ""]
    value, low, high = (predictions[0][key] for key in ("value", "low", "high"))
    spent = json.loads(done.stdout)["spent"]
    return [f"{spent / real:.1%}", f"{value:.1f} s", f"{low:.1f} .. {high:.1f}", f"{value / real - 1:+.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the steps of each run")
    scale = parser.parse_args().scale
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    os.environ["OMP_NUM_THREADS"] = "1"
    print_head("Program", "Real run", "Study", "Spent", "Predicted", "90% interval", "Error")
    for case in CASES:
        steps = str(round(scale * case.steps))
        words = [steps if word == "STEPS" else word for word in shlex.split(case.command)]
        real = real_seconds(case, words)
        stopping = ["--progress", case.progress, "--progress-total", steps]
        print_row(case.name, f"{real:.1f} s", "Short runs", *study(case, words, real, stopping))
        print_row("", "", "Whole runs", *study(case, words, real, []))
        print_row("", "", "Whole runs, ladder", *study(case, words, real, ["--strategy", "ladder"]))


if __name__ == "__main__":
    main()

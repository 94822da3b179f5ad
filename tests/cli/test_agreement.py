"""All commands answer from one distribution, whatever the data."""

import math
import random

import pytest


def random_case(rng):
    """A law that may wander and may change its regime across a gap; the values that were run; and two targets."""
    serial, overhead, wander = rng.uniform(0, 5), rng.uniform(0, 0.1), rng.choice([0, 0.15])
    changes = rng.random() < 0.5

    def truth(p):
        law = 100 + p / 2 if changes and p > 32 else serial + 1000 / p + overhead * p
        return law * (1 + wander * math.sin(3 * math.log(p)))

    return truth, [1, 2, 4, 8, 16, 128, 256, 512, 1024], [rng.randint(17, 127), rng.randint(1100, 9000)]


@pytest.mark.parametrize("seed", range(12))
def test_all_commands_agree(scalescout, planted, tmp_path, seed):
    rng = random.Random(seed)
    truth, values, targets = random_case(rng)
    path = planted(truth, noise=rng.choice([0.005, 0.05]), repetitions=rng.randint(1, 3), seed=seed, p=values)
    at = [f"--at=p={p}" for p in targets]
    saved = tmp_path / "model.json"
    predictions = scalescout.json("fit", path, *at, "--save", saved)["models"][0]["predictions"]
    assert scalescout.json("predict", saved, *at)["models"][0]["predictions"] == predictions

    for flags in ((), ("--total",)):
        rows = scalescout.json("speedup", path, "--along", "p", *at, *flags)["models"][0]["rows"]
        for row, prediction in zip((row for row in rows if not row["measured"]), predictions, strict=True):
            assert all(row[key] == pytest.approx(prediction[key], rel=1e-6) for key in ("value", "low", "high"))

    (tmp_path / "jobs.csv").write_text("\n".join(["p", *map(str, targets)]))
    jobs = scalescout.json("fit", path, "--jobs", tmp_path / "jobs.csv", "--risk", "5%")["jobs"]
    for job, prediction, p in zip(jobs, predictions, targets, strict=True):
        assert job["core_hours"] == pytest.approx(p * prediction["value"] / 3600, rel=1e-6)
        assert prediction["run_high"] * 0.999 <= job["time_limit"] < prediction["run_high"] * 1.01 + 60

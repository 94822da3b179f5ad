"""`fit --jobs` and `predict --jobs`."""

import csv
import io
import math
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from program import Program

NOISE = 0.05


def seconds(p: int, n: int) -> float:
    return 20 + n / p


def mebibytes(n: int) -> float:
    return 100 + n / 50


def write_pilot(folder: Path, slow_every: int = 10**6) -> Path:
    rng = random.Random(1)
    points = [(p, n) for p in (2, 4, 8, 16, 32) for n in (1000, 2000, 4000, 8000, 16000) for _ in range(5)]
    rows = [
        f"{p},{n},{seconds(p, n) * rng.lognormvariate(0, NOISE) * (6 if (run + 1) % slow_every == 0 else 1)},"
        f"{mebibytes(n) * rng.lognormvariate(0, 0.01)}"
        for run, (p, n) in enumerate(points)
    ]
    (folder / "pilot.csv").write_text("p,n,time (s),memory (MiB)\n" + "\n".join(rows) + "\n")
    return folder / "pilot.csv"


def write_jobs(folder: Path, text: str) -> Path:
    (folder / "jobs.csv").write_text(text)
    return folder / "jobs.csv"


def test_limits_hold_at_the_risk_and_the_total_is_right(scalescout: Program, tmp_path: Path) -> None:
    rng = random.Random(2)
    points = [(rng.choice([4, 8, 16]), rng.randrange(2000, 16000)) for _ in range(1000)]
    jobs = write_jobs(tmp_path, "name,n,p\n" + "".join(f"job{i},{n},{p}\n" for i, (p, n) in enumerate(points)))
    result = scalescout.json("fit", write_pilot(tmp_path), "--jobs", jobs, "--risk", "5%")
    assert [(job["name"], job["at"]) for job in result["jobs"]] == [
        (f"job{i}", {"p": p, "n": n}) for i, (p, n) in enumerate(points)
    ]
    late = 0
    for job, (p, n) in zip(result["jobs"], points, strict=True):
        late += seconds(p, n) * rng.lognormvariate(0, NOISE) > job["time_limit"]
        assert job["time_limit"] < 1.4 * seconds(p, n)
        assert mebibytes(n) < job["memory_limit"] / 2**20 < 1.3 * mebibytes(n)
        assert job["core_hours"] == pytest.approx(p * seconds(p, n) / 3600, rel=0.06)
    assert late <= 80
    total = result["core_hours"]
    assert total["value"] == pytest.approx(sum(job["core_hours"] for job in result["jobs"]))
    assert total["value"] == pytest.approx(sum(p * seconds(p, n) / 3600 for p, n in points), rel=0.03)
    assert total["low"] < total["value"] < total["high"] < 1.2 * total["low"]


def test_an_error_that_all_jobs_share_does_not_average_out(scalescout: Program, tmp_path: Path) -> None:
    pilot = write_pilot(tmp_path)
    jobs = write_jobs(tmp_path, "p,n\n" + "".join(f"64,{200_000 + i}\n" for i in range(500)))
    total = scalescout.json("fit", pilot, "--jobs", jobs)["core_hours"]
    (one,) = scalescout.json("fit", pilot, "--metrics", "time", "--at", "p=64,n=200000")["models"][0]["predictions"]
    assert math.log(total["high"] / total["low"]) == pytest.approx(math.log(one["high"] / one["low"]), rel=0.25)


def test_disturbed_runs_raise_the_limit_only_where_they_are_more_frequent_than_the_risk(
    scalescout: Program, tmp_path: Path
) -> None:
    words = "fit", write_pilot(tmp_path, slow_every=10), "--jobs", write_jobs(tmp_path, "p,n\n8,8000\n")
    (careful,), (bold,) = (scalescout.json(*words, "--risk", risk)["jobs"] for risk in ("2%", "25%"))
    assert 6 < careful["time_limit"] / seconds(8, 8000) < 8
    assert 1 < bold["time_limit"] / seconds(8, 8000) < 1.3
    assert careful["core_hours"] == pytest.approx(1.5 * 8 * seconds(8, 8000) / 3600, rel=0.1)


def test_timeouts_raise_the_limit_and_are_named(scalescout: Program, tmp_path: Path) -> None:
    rows = "".join(f"{n},ok,{n + run / 50}\n" for n in (10, 20, 40, 80) for run in range(4)) + 3 * "80,timeout,900\n"
    (tmp_path / "pilot.csv").write_text("n,status,value\n" + rows)
    result = scalescout.json("fit", tmp_path / "pilot.csv", "--jobs", write_jobs(tmp_path, "n\n80\n"))
    assert result["jobs"][0]["time_limit"] >= 900
    assert result["jobs"][0]["memory_limit"] is None
    assert any("3 of 19 runs timed out" in warning for warning in result["warnings"])


def test_the_csv_is_for_sbatch_and_saved_models_give_the_same(scalescout: Program, tmp_path: Path) -> None:
    jobs = write_jobs(tmp_path, 'p;n;note\n8;8000;=a, b\n2;400000;"x"\n')
    words = "--jobs", jobs, "--cores", "4 * p"
    text = scalescout("fit", write_pilot(tmp_path), *words, "--format", "csv", "--save", tmp_path / "m.json").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["note"] for row in rows] == ["'=a, b", "x"]
    for row, job in zip(rows, scalescout.json("predict", tmp_path / "m.json", *words)["jobs"], strict=True):
        *days, hours, minutes, rest = map(int, row["time_limit"].replace("-", ":").split(":"))
        assert 86400 * sum(days) + 3600 * hours + 60 * minutes + rest == math.ceil(job["time_limit"])
        assert row["memory_limit"] == f"{math.ceil(job['memory_limit'] / 2**20)}M"
        assert float(row["core_hours"]) == job["core_hours"]
    assert float(rows[0]["core_hours"]) == pytest.approx(32 * seconds(8, 8000) / 3600, rel=0.05)
    again = scalescout("predict", tmp_path / "m.json", "--jobs", write_jobs(tmp_path, text), "--format", "csv")
    assert again.stdout.splitlines()[0] == text.splitlines()[0]


def test_regions_are_added_up_and_each_variant_has_its_own_limits(scalescout: Program, tmp_path: Path) -> None:
    rows = "".join(
        f"{n},{how},{region},{factor * n},ms\n"
        for n in (10, 20, 40, 80, 160)
        for how, factors in {"quick": (1000, 2000), "slow": (5000, 2000)}.items()
        for region, factor in zip("ab", factors, strict=True)
    )
    (tmp_path / "pilot.csv").write_text("n,how,region,value,unit\n" + rows)
    words = "fit", tmp_path / "pilot.csv", "--cores", 3600, "--jobs"
    result = scalescout.json(*words, write_jobs(tmp_path, "how,n\nslow,100\nquick,100\n"))
    assert [job["core_hours"] for job in result["jobs"]] == pytest.approx([700, 300], rel=0.03)
    assert "jobs.csv:3: " in scalescout(*words, write_jobs(tmp_path, "how,n\nslow,1\nodd,1\n"), code=2).stderr
    assert 'no column "how"' in scalescout(*words, write_jobs(tmp_path, "n,tag\n1,a\n"), code=2).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,p\na,4\n", 'jobs.csv:1: there is no column "n"'),
        ("p,n\n4,100\n4,200\n4,lots\n", 'jobs.csv:4: "n" needs a number'),
        ("p,n\n4,100\n4,\n", 'jobs.csv:3: "n" needs a number'),
        ("p,n\n4,100\n-4,100\n", 'jobs.csv:3: "p" needs a number'),
        ("p,n\n4,100\n4,100,7\n", "jobs.csv:3: "),
        ("p,n (GB)\n4,100\n", "jobs.csv:1: "),
        ("p,n\n", "no table of jobs"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(scalescout: Program, tmp_path: Path, text: str, message: str) -> None:
    done = scalescout("fit", write_pilot(tmp_path), "--jobs", write_jobs(tmp_path, text), code=2)
    assert message in done.stderr
    assert done.stdout == ""


def test_any_number_of_threads_gives_the_same(scalescout: Program, tmp_path: Path) -> None:
    jobs = write_jobs(tmp_path, "p,n\n" + "".join(f"{1 + i % 60},{1000 * (1 + i)}\n" for i in range(300)))
    words = "fit", write_pilot(tmp_path), "--jobs", jobs
    one, three = (scalescout.json(*words, env=os.environ | {"OMP_NUM_THREADS": count}) for count in "13")
    assert one == three


def test_real_runs_keep_to_their_limits(scalescout: Program, project: Path, shared_data: Path) -> None:
    files = sorted((shared_data / "field").glob("*.csv"))[::4]
    table = subprocess.run(
        [sys.executable, project / "benchmarks/jobs.py", *files],
        env=os.environ | {"SCALESCOUT": str(scalescout.path)},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    (row,) = (line.split(" | ") for line in table.splitlines() if line.startswith("| All | `--risk"))
    assert float(row[4].rstrip("%")) <= 12


def test_a_table_of_jobs_is_read_in_the_encoding_that_is_named(scalescout: Program, tmp_path: Path) -> None:
    jobs, models = tmp_path / "jobs.csv", tmp_path / "models.json"
    jobs.write_text("name,p,n\nрешатель,8,4000\n", encoding="cp1251")
    for words in (["fit", write_pilot(tmp_path), "--save", models], ["predict", models]):
        assert scalescout.json(*words, "--jobs", jobs, "--encoding", "CP1251")["jobs"][0]["name"] == "решатель"
        assert "jobs.csv:2" in scalescout(*words, "--jobs", jobs, code=2).stderr

import math
import os

QUICK = ("--cuts", 4, "--synthetic", 10, "--steps", 20)


def test_calibrate_leaves_sources_out_and_repeats_itself_on_any_threads(lab, planted, tmp_path):
    values = [2**k for k in range(9)]
    files = [planted(lambda p, k=k: p * (2 + math.sin(k + math.log(p))), name=f"{k}.csv", p=values) for k in range(3)]
    sources = ("--source", "0=first", "--source", "1=first")
    texts = []
    for threads in ("1", "2"):
        out = tmp_path / "learned.inc"
        environment = os.environ | {"OMP_NUM_THREADS": threads}
        result = lab.json("calibrate", *files, *sources, "--out", out, *QUICK, env=environment)
        texts.append(out.read_text())
    assert result["sources"] == 2
    assert [row["sets"] for row in result["distances"]] == [3, 3, 3]
    assert texts[0] == texts[1]


def test_calibrate_needs_two_sources(lab, planted):
    assert "two or more" in lab("calibrate", planted(lambda p: p, p=[1, 2, 4, 8, 16]), *QUICK, code=2).stderr

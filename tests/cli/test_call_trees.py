"""The terminal, `ask` and `compare` agree on what adds up to a whole run."""

import pytest

PARTS = {"solve": lambda p: 96 / p, "io": lambda p: 2}
WITH_TOTAL = PARTS | {"Total": lambda p: 2 + 96 / p}
P = [1, 2, 4, 8, 16]


def test_a_total_is_the_whole_in_every_command(scalescout, planted):
    path = planted(WITH_TOTAL, noise=0, p=P)
    for regions in (scalescout.json("fit", path)["models"], scalescout.json("compare", path, path)["regions"]):
        shares = {region["region"]: region["share"] for region in regions}
        assert shares == pytest.approx({"solve": 0.75, "io": 0.25, "Total": 1}, rel=0.01)
    path = planted({"a": lambda p: p, "b": lambda p: p, "Total": lambda p: 2 * p}, noise=0, p=P)
    assert " 50 " in scalescout("ask", path, "--largest", "p", "--within", 101, "--total").stdout


def test_indented_regions_are_a_tree(scalescout, tmp_path):
    path = tmp_path / "runs.txt"
    regions = {"main()": 10, "setup": 2, "loop": 8, "  solve": 6}
    path.write_text(
        "PARAMETER p\nPOINTS 1 2 4\n" + "".join(f"REGION {n}\n" + f"DATA {v}\n" * 3 for n, v in regions.items())
    )
    rows = scalescout("fit", path, "--tree").stdout.splitlines()[2:6]
    assert [row[:10].rstrip() for row in rows] == ["main()", "  loop", "    solve", "  setup"]
    assert [row.split()[2] for row in rows] == ["100%", "80%", "60%", "20%"]


def test_extremes_are_not_added(scalescout, tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("p,region,max_time\n" + "".join(f"{p},a,3\n{p},a->b,4\n" for p in P))
    rows = scalescout("fit", path, "--tree").stdout.splitlines()[2:4]
    assert [row.split()[:3] for row in rows] == [["a", "3", "-"], ["b", "4", "-"]]


def test_a_deep_call_path_takes_linear_space(scalescout, planted):
    path = planted({"->".join(["f"] * 20_000): lambda p: p}, repetitions=1, p=P)
    assert len(scalescout("fit", path, "--tree").stdout) < 20_000 * 200

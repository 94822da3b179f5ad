"""Which warnings a command shows."""

import re

import pytest


@pytest.fixture
def untidy(tmp_path):
    """A table with a title, a column that is not used, a size that always timed out, and few values."""
    rows = [f"{p},{2 * p},{8 + 64 / p},ok,7" for p in (1, 2, 4, 8)]
    path = tmp_path / "runs.csv"
    path.write_text("\n".join(["Runs of May", "p,size,time,status,jobid", *rows, "16,32,,timeout,7", ""]))
    return path


def test_three_warnings_are_shown_and_the_others_counted(scalescout, untidy):
    words = "fit", untidy, "--at", "p=4096"
    everything = scalescout.json(*words)["warnings"]
    *shown, count = scalescout(*words).stderr.splitlines()
    assert len(shown) == 3
    assert {line.removeprefix("warning: ") for line in shown} < set(everything)
    assert count == f"({len(everything) - 3} more warnings; --verbose shows them)"
    assert any("as parameters" in line for line in shown)
    # However much the reader has to say.
    assert "timed out" in shown[-1]
    verbose = scalescout(*words, "--verbose")
    assert [line.removeprefix("warning: ") for line in verbose.stderr.splitlines()] == everything
    assert verbose.stdout == scalescout(*words).stdout


def test_notes_are_only_counted(scalescout, planted):
    runs = planted(lambda n: n if n <= 64 else 10 * n, n=[2**power for power in range(1, 13)])
    assert re.fullmatch(r"\(\d notes?; --verbose shows \w+\)\n", scalescout("fit", runs).stderr)
    assert "note: the behaviour changes between n=64 and n=128" in scalescout("fit", runs, "--verbose").stderr


def test_an_error_comes_with_all_that_the_reader_assumed(scalescout, untidy):
    assumed = [warning for warning in scalescout.json("fit", untidy)["warnings"] if str(untidy) in warning]
    *shown, error = scalescout("fit", untidy, "--at", "q=1", code=2).stderr.splitlines()
    assert len(assumed) > 2
    assert shown == [f"warning: {warning}" for warning in assumed]
    assert error.startswith("error: ")

"""Which files a command replaces, and whether what it writes can be used."""

import shutil
import subprocess
from pathlib import Path

import pytest
from program import Program


def write_series(path: Path, header: str = "p,time", base: float = 5, slope: float = 2) -> Path:
    path.write_text(header + "\n" + "".join(f"{p},{base + slope * p}\n" for p in (1, 2, 4, 8, 16, 32)))
    return path


@pytest.mark.parametrize(
    "line",
    [
        "fit runs.csv --figure out.tex",
        "speedup runs.csv --figure out.svg",
        "compare runs.csv runs.csv --figure out.svg",
        "fit runs.csv --save out.json",
        "fit runs.csv --report out.html",
        "culprits runs.csv --along p --at p=64 --report out.html",
        "convert runs.csv out.csv",
    ],
)
def test_a_users_file_is_replaced_only_with_force(scalescout: Program, tmp_path: Path, line: str) -> None:
    write_series(tmp_path / "runs.csv")
    mine = tmp_path / line.split()[-1]
    mine.write_text("my own work, on scalescout\n")
    assert "--force" in scalescout(*line.split(), cwd=tmp_path, code=2).stderr
    assert mine.read_text() == "my own work, on scalescout\n"
    assert len(list(tmp_path.iterdir())) == 2
    scalescout(*line.split(), "--force", cwd=tmp_path)
    assert "my own work" not in mine.read_text()
    # A converted file cannot be told from an original.
    scalescout(*line.split(), cwd=tmp_path, code=2 if line.startswith("convert") else 0)


@pytest.mark.parametrize(("flag", "name"), [("--out", "out"), ("--save-experiment", "out.extra-p")])
def test_extrap_replaces_a_file_only_with_force(scalescout: Program, tmp_path: Path, flag: str, name: str) -> None:
    scalescout("convert", write_series(tmp_path / "runs.csv"), tmp_path / "runs.txt")
    (tmp_path / name).write_text("my own work")
    words = "extrap", "--text", "runs.txt", flag, "out"
    assert "--force" in scalescout(*words, cwd=tmp_path, code=2).stderr
    assert (tmp_path / name).read_text() == "my own work"
    scalescout(*words, "--force", cwd=tmp_path)
    assert b"my own work" not in (tmp_path / name).read_bytes()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("synth --cases 2 --out out.h5", "out.h5"),
        ("bench --cases 1 --parameters 1 --strategies cpf --budgets 50% --out .", "summary.csv"),
        ("bench search runs.csv --runs 2 --trials 3 --tuners random --split off --plot out.svg", "out.svg"),
    ],
)
def test_the_lab_replaces_only_its_own_files(lab: Program, tmp_path: Path, line: str, name: str) -> None:
    write_series(tmp_path / "runs.csv")
    (tmp_path / name).write_text("my own work")
    assert "--force" in lab(*line.split(), cwd=tmp_path, code=2).stderr
    assert (tmp_path / name).read_text() == "my own work"
    lab(*line.split(), "--force", cwd=tmp_path)
    assert b"my own work" not in (tmp_path / name).read_bytes()
    lab(*line.split(), cwd=tmp_path)


def test_many_points_get_a_row_each(scalescout: Program, tmp_path: Path) -> None:
    text = scalescout("fit", write_series(tmp_path / "runs.csv"), "--at", "p=10..30:1").stdout
    rows = [line.split() for line in text.split("\n\n")[1].splitlines()[1:]]
    assert [int(row[1]) for row in rows] == list(range(10, 31))
    assert [float(row[2]) for row in rows] == pytest.approx([5 + 2 * p for p in range(10, 31)], rel=0.05)
    assert max(map(len, text.splitlines())) < 100


@pytest.mark.parametrize(
    ("header", "base", "slope"),
    [("λ,Δt ≤ Ω (μs)", 5, 2), ("p,time", 700, 0.3), ("p,time", 3e-9, 1e-13), ("p,time", 8, 0)],
)
def test_latex_compiles(scalescout: Program, tmp_path: Path, header: str, base: float, slope: float) -> None:
    path, name = write_series(tmp_path / "runs.csv", header, base, slope), header.split(",")[0]
    words = "--format", "latex", "--axes", "log", "--figure"
    table = scalescout("fit", path, "--at", f"{name}=3,5,7", *words, tmp_path / "fit.tex").stdout
    table += scalescout("speedup", path, "--weak", *words, tmp_path / "speedup.tex").stdout
    assert (table + (tmp_path / "fit.tex").read_text()).isascii()
    if (
        not shutil.which("pdflatex")
        or not subprocess.run(["kpsewhich", "pgfplots.sty"], capture_output=True, check=False).stdout
    ):
        pytest.skip("needs pdflatex with pgfplots")
    preamble = r"\documentclass{article}\usepackage{pgfplots}\pgfplotsset{compat=1.16}\begin{document}"
    (tmp_path / "paper.tex").write_text(
        f"{preamble}\n{table}\n\\input{{fit}}\n\n\\input{{speedup}}\n\\end{{document}}\n"
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stdout[-1000:]

"""Runs the commands and snippets of the manual, page by page, and compares the output with what the page shows.

- `console` and `pycon` blocks: what follows `$ ` or `>>> ` is run, and the lines below it are its output. Numbers may
  differ by 2%, a line `...` stands for any lines, and `<!-- varies -->` above a block turns the comparison off.
- `sh` and `python` blocks must succeed.
- A block below `<!-- file: NAME -->` is saved under that name.
- A block below `<!-- needs: PROGRAM -->` is run where that program is installed.
- A block below `<!-- not run: REASON -->` is not run. Its commands, like those within a sentence, may use only flags
  that `--help` lists.

`UPDATE_DOCS=1 pytest tests/docs` writes the real output into the pages.
"""

import code
import contextlib
import io
import math
import os
import re
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in PROJECT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:^<!-- (?P<note>[^\n]*) -->\n+)?^```(?P<language>\w*)\n(?P<body>.*?)^```$", re.M | re.S)
NUMBER = re.compile(r"(\d+(?:\.\d+)?(?:e[-+]?\d+)?)")
FLAG = re.compile(r"--[a-z][a-z-]*")
COMMAND = re.compile(r"^(?:\$ |>>> |(?:scalescout|make|mpirun|srun|cmake|pip|python3?) |benchmarks/)", re.M)
STEPS = {
    "console": re.compile(r"^(?P<input>\$ (?:.*\\\n)*.*\n)(?P<output>(?:(?!\$ ).*\n)*)", re.M),
    "pycon": re.compile(r"^(?P<input>>>> .*\n(?:\.\.\. .*\n)*)(?P<output>(?:(?!>>> ).*\n)*)", re.M),
}


def same_line(shown, real):
    shown, real = (NUMBER.split(" ".join(line.split())) for line in (shown, real))
    numbers = zip(shown[1::2], real[1::2], strict=True)
    return shown[::2] == real[::2] and all(math.isclose(float(a), float(b), rel_tol=0.02) for a, b in numbers)


def same_output(shown, real):
    if not shown:
        return not real
    if shown[0].strip() == "...":
        return any(same_output(shown[1:], real[skipped:]) for skipped in range(len(real) + 1))
    return bool(real) and same_line(shown[0], real[0]) and same_output(shown[1:], real[1:])


def shortened_like(shown, real):
    """Keeps as many lines before and after a `...` as the page has now."""
    gaps = [i for i, line in enumerate(shown) if line.strip() == "..."]
    if not gaps or len(real) < len(shown):
        return real
    return [*real[: gaps[0]], "...", *real[len(real) - (len(shown) - gaps[-1] - 1) :]]


class Reader:
    """Someone who follows one page from top to bottom, in the current folder."""

    def __init__(self, project):
        self.project = project
        self.names = {"__name__": "__main__"}
        self.missing = set()

    def shell(self, command):
        # `make` would compile for minutes. tests/packaging runs it.
        script = re.sub(r"^make\b", f"make --dry-run -C '{self.project}'", command)
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        return done.stdout

    def python(self, source, mode):
        with contextlib.redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            exec(code.compile_command(source + "\n", symbol=mode), self.names)
        return printed.getvalue()

    def step(self, language, step, compare):
        if language == "console":
            real = self.shell(step["input"][2:])
        else:
            real = self.python(re.sub(r"(?m)^(>>>|\.\.\.) ", "", step["input"]), "single")
        shown, real = step["output"].strip("\n").splitlines(), real.strip("\n").splitlines()
        if not shown:
            return step[0]
        if compare and not os.environ.get("UPDATE_DOCS"):
            assert same_output(shown, real), f"{step['input']}now prints:\n" + "\n".join(real)
        gap = "\n" if step["output"].endswith("\n\n") else ""
        return step["input"] + "".join(f"{line}\n" for line in shortened_like(shown, real)) + gap

    def block(self, block):
        """Follows a block, and returns it with the real output."""
        note, language, body = block["note"] or "", block["language"], block["body"]
        if note.startswith("not run: "):
            return block[0]
        if note.startswith("needs: ") and not shutil.which(program := note.removeprefix("needs: ")):
            self.missing.add(program)
        elif note.startswith("file: "):
            with open(note.removeprefix("file: "), "w") as file:
                file.write(body)
        elif language in STEPS:
            updated = STEPS[language].sub(lambda step: self.step(language, step, note != "varies"), body)
            return block[0].removesuffix(body + "```") + updated + "```"
        elif language == "sh":
            for command in body.replace("\\\n", "").splitlines():
                self.shell(command)
        elif language == "python":
            self.python(body, "exec")
        else:
            assert not COMMAND.search(body), f"Put this in a `sh` or `console` block, or mark it as not run:\n{body}"
        return block[0]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_does_what_it_shows(page, project, scalescout, tmp_path, monkeypatch):
    text = (project / page).read_text()
    if "import scalescout" in text:
        pytest.importorskip("scalescout")
    shutil.copytree(project / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("*.runs", "build"))
    (tmp_path / "build").symlink_to(scalescout.path.parent.parent)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(scalescout.path.parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "build/python"), prepend=os.pathsep)
    monkeypatch.setenv("MPLBACKEND", "agg")

    reader = Reader(project)
    updated = BLOCK.sub(reader.block, text)
    if os.environ.get("UPDATE_DOCS"):
        (project / page).write_text(updated)
    if reader.missing:
        pytest.skip(f"some blocks need {', '.join(sorted(reader.missing))}")


def test_a_command_that_is_neither_run_nor_marked_fails(project):
    block = "```text\nscalescout fit runs.csv\n```"
    with pytest.raises(AssertionError, match="mark it as not run"):
        BLOCK.sub(Reader(project).block, block)
    marked = f"<!-- not run: needs your runs -->\n{block}"
    assert BLOCK.sub(Reader(project).block, marked) == marked


@pytest.mark.parametrize("page", PAGES)
def test_commands_that_are_not_run_use_flags_that_exist(page, project, scalescout, request):
    text = (project / page).read_text()
    unrun = [block["body"] for block in BLOCK.finditer(text) if (block["note"] or "").startswith("not run: ")]
    lines = "".join(unrun).replace("\\\n", "").splitlines() + re.findall(r"`([^`]+)`", BLOCK.sub("", text))
    for line in lines:
        if found := re.search(r"(?:^| )scalescout (bench (?:search|classify|llm|transfer)|[a-z]+)(.*)", line, re.S):
            command = found[1].split()
            if command[0] in ("bench", "calibrate", "explain", "synth", "train", "transfer"):
                request.getfixturevalue("lab")
            own_words = re.split(r" -- | # ", found[2])[0]
            listed = FLAG.findall(scalescout(*command, "--help").stdout)
            assert set(FLAG.findall(own_words)) <= set(listed), line


def test_the_figure_is_that_of_the_proposal(project, scalescout, tmp_path):
    words = re.search(r"^\$ scalescout (speedup .*)", (project / "docs/proposal.md").read_text(), re.M)[1].split()
    shown = project / "docs/speedup.svg"
    drawn = shown if os.environ.get("UPDATE_DOCS") else tmp_path / "speedup.svg"
    scalescout(*words, "--figure", drawn, cwd=project)
    assert same_output(shown.read_text().splitlines(), drawn.read_text().splitlines())


@pytest.mark.parametrize(
    ("shown", "same"),
    [
        ("main 10.1\nio 3", True),
        ("...\nio   3", True),
        ("main 11\nio 3", False),
        ("main 10", False),
        ("mean 10\n...", False),
    ],
)
def test_the_comparison_notices_stale_output(shown, same):
    assert same_output(shown.splitlines(), ["main 10", "io 3"]) == same


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_in_the_manual_lead_to_files_and_headings(project):
    for page in [project / "README.md", *project.glob("docs/*.md")]:
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
        for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors_in(target), f"{page.name} links to {name}#{anchor}"

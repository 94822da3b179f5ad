"""`run` without a study file, and with text parameters."""

import csv

import pytest
import tomllib

# Reports a planted time for each variant.
APP = """case $2 in quick) echo "took $((5 + $1))";; -O2*) echo "took $((5 + 3 * $1))";; *) exit 3;; esac"""


def rows_of(folder):
    return list(csv.DictReader((folder / "log.csv").read_text().splitlines()))


def variant_study(folder, variants, budget="max_runs = 16"):
    (folder / "app.sh").write_text(APP)
    study = folder / "study.toml"
    study.write_text(
        f"[parameters]\nn = {{ min = 10, max = 1000, multiple_of = 10 }}\nhow = {variants}\n[target]\nn = 2000\n"
        f"[budget]\n{budget}\n[run]\ncommand = 'sh ./app.sh {{n}} {{how}}'\n"
        "[[measure.output]]\npattern = 'took (\\S+)'\n"
    )
    return study


def test_each_variant_gets_its_share_its_model_its_check_and_its_rank(scalescout, tmp_path):
    study = variant_study(tmp_path, ["-O2 -g, x", "quick"])
    result = scalescout.json("run", study, "--verify", "--strategy", "lhs")
    rows = rows_of(study.with_suffix(".runs"))
    assert sorted(row["category_how"] for row in rows) == 8 * ["'-O2 -g, x"] + 8 * ["quick"]
    assert all(int(row["n"]) % 10 == 0 and 10 <= int(row["n"]) <= 1000 for row in rows)
    (ranking,) = result["rankings"]
    assert [(one["categories"]["how"], one["value"]) for one in ranking["variants"]] == [
        ("quick", pytest.approx(2005, rel=0.1)),
        ("-O2 -g, x", pytest.approx(6005, rel=0.1)),
    ]
    assert {check["categories"]["how"]: check["measured"] for check in result["checks"]} == {
        "quick": 2005,
        "-O2 -g, x": 6005,
    }
    assert scalescout.json("status", study) == result
    assert "best" in scalescout("status", study, "--report", tmp_path / "page.html").stdout


def test_a_variant_that_fails_or_is_dropped_leaves_the_others_their_runs(scalescout, tmp_path):
    study = variant_study(tmp_path, ["broken", "quick"])
    first = scalescout.json("run", study, "--rounds", 2)
    statuses = {(row["category_how"], row["status"]) for row in rows_of(study.with_suffix(".runs"))}
    assert statuses == {("broken", "failed"), ("quick", "ok")}
    variant_study(tmp_path, ["quick", "-O2"], "max_runs = 40")
    later = scalescout.json("run", study, "--rounds", 4)
    assert later["runs"]["failed"] == first["runs"]["failed"]
    assert [one["categories"]["how"] for one in later["rankings"][0]["variants"]] == ["quick", "-O2"]


@pytest.fixture
def line(scalescout, tmp_path):
    (tmp_path / "app.sh").write_text('echo "$@" >> tally')

    def run(*options, **rest):
        words = ["--vary", "n=1K..1M", "--vary", "how=a,b", "--format", "json", *options]
        return scalescout("run", *words, "--", "sh", "app.sh", "{n}", "--how={how}", 'it\'s "x"', cwd=tmp_path, **rest)

    return run


def test_one_line_runs_where_it_was_typed_and_leaves_a_study_that_resumes(scalescout, line, tmp_path):
    line("--target", "n=1e7", "--rounds", 1)
    (folder,) = tmp_path.glob("sh-*.runs")
    study = tomllib.loads((folder / "study.toml").read_text())
    assert study["parameters"] == {"n": {"min": 1024, "max": 2**20}, "how": ["a", "b"]}
    assert study["target"] == {"n": [10**7]}
    tally = (tmp_path / "tally").read_text()
    assert '0 --how=b it\'s "x"\n' in tally

    line("--target", "n=1e7", "--rounds", 1)
    assert (tmp_path / "tally").read_text() == tally
    result = scalescout.json("run", folder, "--rounds", 2, cwd="/")
    assert result["runs"]["ok"] == len((tmp_path / "tally").read_text().splitlines()) > len(tally.splitlines())
    assert scalescout.json("status", folder / "study.toml")["runs"] == result["runs"]


def test_without_a_target_the_range_is_mapped_and_a_little_beyond(scalescout, line, tmp_path):
    line("--folder", "out", "--rounds", 2)
    beyond, end, middle = (ranking["at"]["n"] for ranking in scalescout.json("status", tmp_path / "out")["rankings"])
    assert 1024 < middle < end == 2**20 < beyond <= 2**21


def test_a_changed_line_replaces_the_file_but_never_its_edits(line, tmp_path):
    file = tmp_path / "out/study.toml"
    line("--folder", "out", "--rounds", 1)
    line("--folder", "out", "--rounds", 1, "--budget", "3 min")
    file.write_text(file.read_text().replace("3 min", "4 min"))
    assert '"budget":240' in line("--folder", "out", "--rounds", 1, "--budget", "3 min").stdout
    assert "has edits" in line("--folder", "out", "--budget", "5 min", code=2).stderr
    assert "4 min" in file.read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--vary n -- echo {n}", "needs a name and values"),
        ("--vary n=9..3 -- echo {n}", "--vary n=9..3: the range"),
        ("--vary n=1..x -- echo {n}", "a number at its end"),
        ("--vary n=a,b -- echo {n}", "one that is a number"),
        ("--vary n=1..9 -- echo n", "does not use it"),
        ("--vary n=1..9 --vary n=2,3 -- echo {n}", "twice"),
        ("--vary n=1..9 -- echo {n} {m}", "{m} is unknown"),
        ("--vary n=1..9 --target m=3 -- echo {n}", "--target: "),
        ("--vary n=1..9 --budget soon -- echo {n}", "--budget: "),
        ("--budget 5 -- echo", "goes with --vary"),
    ],
)
def test_a_mistake_in_the_line_is_named_and_leaves_nothing(scalescout, tmp_path, words, message):
    assert message in scalescout("run", *words.split(), cwd=tmp_path, code=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_version_reaches_the_command_as_it_was_written(scalescout, tmp_path):
    words = "run", "--vary", "n=1..9", "--vary", "version=1.9,1.10", "--dry-run", "--", "echo", "{n}", "v{version}"
    assert "v1.10" in scalescout(*words, cwd=tmp_path).stdout


def test_one_line_plans_for_a_value_that_the_program_prints(scalescout, tmp_path):
    line = ["--vary", "n=1..64", "--target", "n=256", "--extract", "used {energy} J", "--folder", "runs"]
    command = ["--", "sh", "-c", 'echo "used $((7 + 3 * $0)) J"', "{n}"]
    assert "watts" in scalescout("run", *line, "--metric", "watts", *command, cwd=tmp_path, code=2).stderr
    done = scalescout("run", *line, "--metric", "energy", *command, cwd=tmp_path)
    result = scalescout.json("status", tmp_path / "runs")
    models = {model["metric"]: model for model in result["fit"]["models"]}
    assert models["energy"]["predictions"][0]["value"] == pytest.approx(775, rel=0.05)
    assert "time" in models
    assert "\nladder about " in done.stdout

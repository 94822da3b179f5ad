"""One meaning of a unit, a letter and a whole number, in every command."""

import pytest

STUDY = "[parameters]\np = [2, 4, 8, 16]\n[target]\np = 64\n[budget]\ntotal = 100000\n"


@pytest.fixture
def spent(scalescout, tmp_path):
    def run(log, **options):
        (tmp_path / "study.toml").write_text(STUDY)
        (tmp_path / "log.csv").write_text(log)
        words = ["plan", tmp_path / "study.toml", "--measured", tmp_path / "log.csv"]
        return scalescout(*words, **options).stderr if options else scalescout.json(*words)["spent"]

    return run


@pytest.mark.parametrize(("unit", "seconds"), [("min", 60), ("minutes", 60), ("hour", 3600), ("h", 3600)])
def test_a_time_is_charged_in_its_unit(spent, unit, seconds):
    assert spent(f"p,time ({unit})\n2,6\n4,3\n") == 9 * seconds


def test_a_cost_is_charged_in_its_unit(spent):
    assert spent("p,cost (core-hours),value\n2,0.25,60\n4,0.5,30\n") == 2700


@pytest.mark.parametrize("header", ["p,n (m),time (ticks)", "p,elapsed (ticks),value", "p,cost (ticks),value"])
def test_a_unit_that_cannot_be_charged_is_refused(spent, header):
    assert '"ticks"' in spent(f"{header}\n2,1,6\n4,1,3\n", code=2)


def test_a_parameter_keeps_its_unit(scalescout, tmp_path):
    rows = "size,value\n" + "".join(f"{size} MB,{size}\n" for size in (10, 20, 40, 80, 160))
    (tmp_path / "mb.csv").write_text(rows)
    (tmp_path / "mixed.csv").write_text(rows + "2 GB,2000\n")
    compared = scalescout.json("compare", tmp_path / "mb.csv", tmp_path / "mixed.csv")
    assert compared["regions"][0]["cost"]["value"] == pytest.approx(1, rel=0.01)
    assert any("given in MB" in warning for warning in compared["warnings"])
    for name in ("mb.csv", "mixed.csv"):
        model = scalescout.json("fit", tmp_path / name, "--at", "size=3GB")["models"][0]
        assert model["predictions"][0]["value"] == pytest.approx(3000, rel=0.01)
    assert scalescout("convert", tmp_path / "mb.csv", "-").stdout.startswith("size (MB),")
    assert "in MB" in scalescout("fit", tmp_path / "mb.csv", "--at", "size=3s", code=2).stderr


def test_every_cube_is_a_candidate(scalescout, tmp_path):
    study = tmp_path / "cubes.toml"
    study.write_text(
        'constraints = ["cbrt(p) % 1 == 0"]\n[parameters]\np = [8, 27, 30, 64, 216]\n[target]\np = 1000\n'
        '[budget]\nmax_repetitions = 1\n[derived]\nside = "floor(p^(1/3))"\n[run]\ncommand = "echo {p}={side}"\n'
    )
    shown = scalescout("run", study, "--dry-run", "--strategy", "full").stdout
    assert all(pair in shown for pair in ("8=2", "27=3", "64=4", "216=6"))
    assert "30=" not in shown


def test_a_stray_byte_in_a_programs_output_spoils_no_other_name(scalescout, tmp_path):
    (tmp_path / "out.txt").write_bytes("Lösung took 2 s\n".encode() + "Maß took 1 s\n".encode("latin-1"))
    study = tmp_path / "study.toml"
    study.write_text(
        f'{STUDY}max_runs = 3\n[run]\ncommand = ["cat", "{tmp_path}/out.txt"]\n'
        "[[measure.output]]\npattern = '(\\S+) took (\\S+) s'\nregion = \"{1}\"\n"
    )
    models = scalescout.json("run", study)["fit"]["models"]
    assert {"Lösung", "Ma?"} <= {model["region"] for model in models}


def test_a_unit_in_a_name_is_charged(spent):
    assert spent("p,runtime_min\n2,6\n4,3\n") == 9 * 60


@pytest.mark.parametrize("words", [["speedup"], ["ask", "--smallest", "p", "--within", "1 min"]])
@pytest.mark.parametrize(("name", "is_assumed"), [("runtime", True), ("runtime_s", False)])
def test_an_answer_says_that_it_assumed_seconds(scalescout, tmp_path, words, name, is_assumed):
    path = tmp_path / "runs.csv"
    path.write_text(f"p,{name}\n" + "".join(f"{p},{320 / p}\n" for p in (1, 2, 4, 8, 16)))
    assert ("was taken for seconds" in scalescout(words[0], path, *words[1:]).stdout) == is_assumed


def test_a_plan_says_that_it_assumed_seconds(scalescout, tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    (tmp_path / "log.csv").write_text("p,walltime\n2,6\n4,3\n")
    plan = scalescout.json("plan", tmp_path / "study.toml", "--measured", tmp_path / "log.csv")
    assert any("taken for seconds" in warning for warning in plan["warnings"])


@pytest.mark.parametrize("line", ["speedup", "ask --largest p --within 1min", "fit --jobs jobs.csv"])
def test_json_says_where_seconds_were_only_assumed(scalescout, tmp_path, line):
    command, *flags = line.split()
    (tmp_path / "jobs.csv").write_text("p\n8\n")
    for column, count in (("time", 1), ("time (s)", 0)):
        (tmp_path / "runs.csv").write_text(f"p,{column}\n" + "".join(f"{p},{5 + p}\n" for p in (1, 2, 4, 8, 16, 64)))
        warnings = scalescout.json(command, "runs.csv", *flags, cwd=tmp_path)["warnings"]
        assert sum("taken for seconds" in warning for warning in warnings) == count


@pytest.mark.parametrize(
    "text", ["p,time\uff08ms\uff09\n2,6000\n4,3000\n", "\x1b[1mp,time (ms)\x1b[0m\n2,\x1b[32m6000\x1b[0m\n4,3000\n"]
)
def test_a_unit_is_found_in_full_width_brackets_and_among_colours(spent, text):
    assert spent(text) == 9

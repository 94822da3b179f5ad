"""Drives the HTML report in headless Chromium. SCREENSHOTS=DIR keeps a picture of each test's last state."""

import csv
import os
import shutil
from pathlib import Path

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

AWKWARD = ["std::vector<T>", "</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<b>%{y}</b> $a$"]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def report(browser, scalescout, tmp_path, request):
    """Runs a command with --report and opens the page. Any console error, dialog or request fails the test."""
    page = browser.new_page(viewport={"width": 1366, "height": 768}, offline=True)
    path = tmp_path / "report.html"
    troubles = []
    page.on("console", lambda message: message.type in ("error", "warning") and troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda sent: sent.url != path.as_uri() and troubles.append(sent.url))

    def open_report(*words, **options):
        scalescout(*words, "--report", path, **options)
        page.goto(path.as_uri())
        return page

    yield open_report
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
    page.close()
    assert troubles == []


def write_runs(folder, functions, values=(2, 4, 8, 16, 32), sizes=(10, 20, 30, 40, 50)):
    rows = [f'{p},{n},"{region}",{f(p, n)}' for region, f in functions.items() for p in values for n in sizes]
    (folder / "runs.csv").write_text("\n".join(["p,n,region,value", *rows]))
    return folder / "runs.csv"


def trace(page, plot, name):
    return page.evaluate(f"name => document.getElementById('{plot}').data.findLast(t => t.name === name)", name)


def model_at(page, x):
    curve = trace(page, "region-plot", "model")
    return curve["y"][curve["x"].index(x)]


def test_selecting_a_region_and_moving_a_slider_show_the_planted_function(report, tmp_path):
    functions = {
        "main": lambda p, n: 1 + 100 * n / p + 2 * p,
        "main->solve": lambda p, n: 100 * n / p,
        "main->talk": lambda p, n: 2 * p,
    }
    page = report("fit", write_runs(tmp_path, functions), "--at", "p=128,n=50")
    names = page.locator("#tree .name")
    expect(names).to_have_text(["main", "talk", "solve"])

    page.get_by_role("treeitem").filter(has_text="solve").click()
    expect(page.locator("#region-name")).to_have_text("main->solve")
    assert model_at(page, 128) == pytest.approx(100 * 50 / 128, rel=0.01)
    shares = trace(page, "shares-plot", "talk")
    assert shares["y"][-1] == pytest.approx(256 / (1 + 5000 / 128 + 256), abs=0.01)

    page.get_by_role("slider", name="n").press("Home")
    expect(page.locator("#region-figures")).to_contain_text("At p=128, n=10")
    assert model_at(page, 128) == pytest.approx(100 * 10 / 128, rel=0.01)
    assert trace(page, "region-plot", "measured")["y"] == pytest.approx([500, 250, 125, 62.5, 31.25])

    assert page.evaluate("document.getElementById('region-plot').layout.yaxis.type") == "log"
    page.get_by_label("Log y").uncheck()
    assert page.evaluate("document.getElementById('region-plot').layout.yaxis.type") == "linear"
    page.get_by_role("button", name="Region").click()
    expect(names).to_have_text(["main", "solve", "talk"])
    page.locator(".twist").first.click()
    expect(names).to_have_text(["main"])
    page.get_by_role("searchbox").fill("TALK")
    expect(names).to_have_text(["talk"])


SHARES = """() => {
  const { models } = JSON.parse(document.getElementById("data").textContent);
  const tree = buildTree(models, "time");
  rateTree(tree, models.axes, { x: 0, point: models.targets[0], logX: true });
  return Object.fromEntries(tree.nodes.map((node) => [node.path, node.ownShare]));
}"""
SCALING = """([rows, weak, shows]) => {
  const { models } = JSON.parse(document.getElementById("data").textContent);
  const [series] = models.series;
  const view = { x: 0, point: models.targets[0], weak, shows, cores: 4 };
  const convert = converter(series, view, measuredMeans(models, series, view)[0]);
  return rows.map((row) => convert(row.at.p, row.value));
}"""


@pytest.mark.parametrize("kind", ["--inclusive", "--exclusive"])
def test_the_page_adds_a_call_tree_up_as_the_program_does(report, scalescout, tmp_path, kind):
    functions = {
        "main": lambda p, n: 9 + 100 * n / p + 3 * p,
        "main->solve": lambda p, n: 100 * n / p,
        "main->talk": lambda p, n: 3 * p,
        "main->talk->wait": lambda p, n: p,
    }
    words = "fit", write_runs(tmp_path, functions), "--at", "p=128,n=50", kind
    shares = {model["region"]: model["share"] for model in scalescout.json(*words)["models"]}
    assert report(*words).evaluate(SHARES) == pytest.approx(shares, rel=2e-3)


@pytest.mark.parametrize(("metric", "weak"), [("time (min)", False), ("time (s)", True), ("speed (ns/day)", False)])
def test_the_page_works_speedups_out_as_the_program_does(report, scalescout, tmp_path, metric, weak):
    is_rate = "/" in metric
    lines = [f"{p},{(noise * (5 + 100 / p)) ** (-1 if is_rate else 1)}" for p in (2, 4, 8, 16) for noise in (1, 1.02)]
    (tmp_path / "runs.csv").write_text("\n".join([f"p,{metric}", *lines]))
    words = "speedup", tmp_path / "runs.csv", "--at", "p=64", "--cores", "4 * p", *["--weak"] * weak
    rows = scalescout.json(*words)["models"][0]["rows"]
    page = report(*words)
    hours = "core_hours_per_work" if is_rate else "core_hours"
    for shows, field in {"speed-up": "speedup", "efficiency": "efficiency", "core-hours": hours}.items():
        assert page.evaluate(SCALING, [rows, weak, shows]) == pytest.approx([row[field] for row in rows], rel=2e-3)


def test_variants_are_overlaid_and_each_is_extrapolated_from_its_own_end(report, tmp_path):
    rows = [f"{2**k},{how},{36 + 3600 / 2**k}" for how, count in (("short", 6), ("long", 10)) for k in range(count)]
    (tmp_path / "runs.csv").write_text("\n".join(["p,how,value", *rows]))
    page = report("fit", tmp_path / "runs.csv")
    assert [trace(page, "region-plot", f"how={how}")["x"][-1] for how in ("short", "long")] == [32, 512]
    for view, at_32 in (
        ("speed-up", 3636 / 148.5),
        ("efficiency", 3636 / 148.5 / 32),
        ("core-hours", 32 * 148.5 / 3600),
    ):
        page.get_by_label("Show").select_option(view)
        assert trace(page, "region-plot", "how=short")["y"][-1] == pytest.approx(at_32, rel=0.01)
    page.get_by_label("Show").select_option("value")
    page.get_by_label("Overlay").select_option("nothing")
    assert page.evaluate("document.getElementById('region-plot').layout.shapes.map(line => line.x0)") == [32]


def test_a_speedup_page_has_its_table_and_four_charts(report, tmp_path):
    page = report("speedup", write_runs(tmp_path, {"main": lambda p, n: 64 / p}, sizes=[1]), "--at", "p=64")
    expect(page.locator("#charts .plot")).to_have_count(4)
    expect(page.locator("#tables")).to_contain_text("Recommended: p=")


@pytest.mark.parametrize("kind", ["weak", "strong"])
def test_a_speedup_page_keeps_the_kind_of_scaling_that_was_asked_for(report, tmp_path, kind):
    # Left to itself, the page would guess the other kind.
    power = -1 if kind == "weak" else 0
    functions = {"solve": lambda p, n: 640 * p**power, "talk": lambda p, n: 0.1 * p}
    flags = ["--weak"] if kind == "weak" else []
    page = report("speedup", write_runs(tmp_path, functions, sizes=[1]), "--at", "p=256", *flags)
    assert page.locator("#weak").is_checked() == (kind == "weak")
    expect(page.locator("#culprits h2")).to_contain_text(f"under {kind} scaling")


@pytest.mark.parametrize(
    ("command", "along", "flags", "heading"),
    [
        ("speedup", "threads", ["--weak"], "under weak scaling in threads"),
        ("speedup", "k", ["--weak"], "under weak scaling in k"),
        ("fit", "threads", [], "under weak scaling in threads"),
        ("fit", "k", [], "under strong scaling in nodes"),
    ],
)
def test_culprits_are_sought_along_the_named_parameter_if_it_counts_cores(
    report, planted, command, along, flags, heading
):
    functions = {
        "solve": lambda nodes, **_: 640 / nodes,
        "talk": lambda nodes, **other: 0.1 * nodes + 0.1 * other[along],
    }
    runs = planted(functions, nodes=[1, 2, 4, 8, 16], **{along: [1, 2, 4, 8, 16]})
    page = report(command, runs, "--along", along, "--at", f"nodes=64,{along}=64", *flags)
    expect(page.locator("#culprits h2")).to_contain_text(heading)


def test_names_stay_text_and_the_theme_follows_the_system(report, tmp_path):
    page = report("fit", write_runs(tmp_path, {name: lambda p, n: p + n for name in AWKWARD}))
    assert sorted(page.locator("#tree .name").all_text_contents()) == sorted(AWKWARD)
    legend = page.locator("#shares-plot .legendtext").all_text_contents()
    assert {name[:20] for name in legend} == {name[:20] for name in AWKWARD}

    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 20, 27)")
    assert page.evaluate("document.getElementById('region-plot').layout.paper_bgcolor") == "#191f29"


def test_five_thousand_regions_make_only_a_screenful_of_rows(report, tmp_path):
    functions = {f"part{i // 100}->f{i}": lambda p, n, i=i: 1 + i * p for i in range(5000)}
    page = report("fit", write_runs(tmp_path, functions, values=(2, 32), sizes=[1]))
    expect(page.locator("#summary")).to_contain_text("5,000 regions")
    assert 10 < page.get_by_role("treeitem").count() < 60
    page.get_by_role("searchbox").fill("f4321")
    page.get_by_role("treeitem").click()
    assert model_at(page, 32) == pytest.approx(1 + 4321 * 32, rel=0.02)


def test_a_single_point_still_gives_a_page(report, tmp_path):
    page = report("fit", write_runs(tmp_path, {"main": lambda p, n: 3}, values=[0], sizes=[1]))
    assert trace(page, "region-plot", "measured")["y"] == [3]


def test_the_classic_modeler_is_drawn_without_an_interval(report, tmp_path):
    runs = write_runs(tmp_path, {"main": lambda p, n: 3 + p * n})
    page = report("fit", runs, "--modeler", "classic", "--plot", "p")
    assert model_at(page, 64) == pytest.approx(3 + 64 * 50, rel=0.01)
    assert trace(page, "region-plot", "90% interval") is None


STUDY = """[parameters]
p = [2, 4, 8, 16, 32]
n = [10, 20, 30, 40, 50]
[target]
p = 128
n = 60
[budget]
total = 100000
cores = "p"
"""


def test_a_plan_shows_the_runs_bought_and_the_interval_shrinking(report, tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    runs = write_runs(tmp_path, {"main": lambda p, n: (5 + n + p) * (1 + (p * n % 7 - 3) / 100)}, values=(2, 4, 8, 16))
    page = report("plan", tmp_path / "study.toml", "--measured", runs)
    bought = trace(page, "study-runs", "measured")
    assert set(zip(bought["x"], bought["y"], strict=True)) == {(p, n) for p in (2, 4, 8, 16) for n in range(10, 60, 10)}
    assert trace(page, "study-runs", "next round")["x"]
    rows = [row.split(",") for row in runs.read_text().splitlines()[1:]]
    assert trace(page, "study-progress", "prediction")["x"][-1] == pytest.approx(
        sum(float(row[0]) * float(row[-1]) for row in rows)
    )
    low, high = page.evaluate("document.getElementById('study-progress').data.slice(0, 2).map(t => t.y)")
    assert high[-1] / low[-1] < high[0] / low[0]


def test_a_studys_prediction_is_the_sum_of_its_regions(report, tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    functions = {f"small{i}": lambda p, n: 1 for i in range(9)}
    functions |= {"solve": lambda p, n: 50 * n / p, "talk": lambda p, n: p**1.5 / 9, "sort": lambda p, n: n**2 / 99}
    page = report("plan", tmp_path / "study.toml", "--measured", write_runs(tmp_path, functions))
    predicted = trace(page, "study-progress", "prediction")["y"][-1]
    assert predicted == pytest.approx(sum(f(128, 60) for f in functions.values()), rel=0.01)


def test_a_run_shows_its_rounds_and_the_check_at_the_target(report, tmp_path):
    run = """[run]
command = "true {p}"
"""
    (tmp_path / "study.toml").write_text(
        f"[parameters]\np = [1, 2, 3, 4, 5]\n[target]\np = 9\n[budget]\nmax_runs = 6\n{run}"
    )
    page = report("run", tmp_path / "study.toml", "--verify", "--strategy", "full")
    expect(page.locator("#tables h2")).to_have_text(["Check at the target", "Runs so far"])
    expect(page.locator("#tables table").first).to_contain_text("p=9")
    assert sorted(trace(page, "study-runs", "measured")["x"]) == [1, 2, 3, 4, 5]


def test_a_plan_without_runs_shows_its_first_round(report, tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    page = report("plan", tmp_path / "study.toml")
    expect(page.locator("#tables h2")).to_have_text(["Next round"])
    expect(page.locator("#explorer")).to_be_hidden()


def test_a_benchmark_draws_the_figures_that_it_prints(report, lab):
    words = ["bench", "--strategies", "cpf,random", "--budgets", "0.2%,5%", "--parameters", 2, "--cases", 5]
    cells = list(csv.DictReader(lab(*words, "--format", "csv").stdout.splitlines()))
    page = report(*words)
    drawn = page.evaluate("document.querySelector('#charts .plot').data.findLast(t => t.name === 'cpf')")
    assert drawn["y"] == pytest.approx([100 * float(cell["within_5"]) for cell in cells if cell["strategy"] == "cpf"])
    expect(page.locator("#tables table").first.locator("tr")).to_have_count(1 + len(cells))


def test_a_report_never_replaces_the_measurements(scalescout, tmp_path):
    runs = write_runs(tmp_path, {"main": lambda p, n: p})
    before = runs.read_text()
    assert ".html" in scalescout("fit", runs, "--report", runs, code=2).stderr
    assert runs.read_text() == before
    assert scalescout("fit", runs, "--report", tmp_path / "absent/report.html", code=2).stdout == ""


def test_the_terminal_plot_draws_a_rising_line_through_the_measurements(scalescout, tmp_path):
    runs = write_runs(tmp_path, {"main": lambda p, n: p * n})
    text = scalescout("fit", runs, "--at", "p=128,n=30", "--plot", "p").stdout
    rows = [line.split("|")[1] for line in text.splitlines() if line[9:11] == " |"]
    marks = [row.index("o") for row in reversed(rows) if "o" in row]
    # 2 to 128 is six doublings on 63 steps of a log axis.
    assert marks == pytest.approx([0, 10.5, 21, 31.5, 42], abs=0.5)
    assert rows[0].endswith("-") and len(rows[0]) == 64
    assert "n=30" in text.split("|")[0].splitlines()[-2]
    assert "p, n" in scalescout("fit", runs, "--plot", "q", code=2).stderr


def test_the_page_opens_on_the_culprits(report, project):
    page = report("fit", project / "examples/particles.csv", "--at", "p=1024")
    expect(page.locator("#culprits h2")).to_have_text("Culprits at p=1024, under weak scaling in p")
    expect(page.locator("#culprits tr").nth(2)).to_contain_text("more calls: 4 to 32")
    expect(page.locator("#weak")).to_be_checked()
    assert page.locator("#culprits").bounding_box()["y"] < page.locator("#explorer").bounding_box()["y"]


def test_the_names_of_culprits_stay_text(report, tmp_path):
    path = write_runs(tmp_path, {AWKWARD[2]: lambda p, n: n, "work": lambda p, n: 100 * n / p})
    page = report("culprits", path, "--along", "p", "--at", "p=1024,n=50")
    expect(page.locator("#culprits td").first).to_have_text(AWKWARD[2])


def test_flame_graphs_show_the_largest_run_beside_the_target(report, tmp_path):
    name = "<hr>"
    for n in (1, 2, 4, 8, 16):
        (tmp_path / f"n{n}.txt").write_text(f"main;work {14401 * n}\nmain;queue;{name} {100 * n * n}\n")
    page = report("culprits", *tmp_path.glob("*.txt"), "--extract-name", "n{n}.txt", "--along", "n", "--at", "n=1296")
    expect(page.locator("#flames h2")).to_have_text(["Measured at n=16", "Predicted at n=1296"])
    expect(page.locator("#flames .culprit")).to_have_text([name, name])

    def shares():
        whole = page.locator("#flames button").first.bounding_box()["width"]
        return [box.bounding_box()["width"] / whole for box in page.locator("#flames .culprit").all()]

    assert shares() == pytest.approx([0.1, 0.9], abs=0.03)
    page.locator("#flames button", has_text="queue").first.click()
    assert shares() == pytest.approx([1, 1])

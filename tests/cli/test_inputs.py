"""Logs and other tools' files, as the commands take them."""

import csv
import io
import shlex

import pytest

TEMPLATES = ["--extract", "Running on {nodes} nodes", "--extract", "Total time: {time} s"]


@pytest.fixture
def logs(tmp_path):
    folder = tmp_path / "logs"
    folder.mkdir()
    for job, nodes in enumerate((1, 2, 4, 8, 16)):
        (folder / f"slurm-{job}.out").write_text(
            f"Running on {nodes} nodes\nsize = 7\nTotal time: {2 + 640 / nodes} s\n"
        )
    return folder


def rows_of(scalescout, *words):
    return list(csv.DictReader(io.StringIO(scalescout("convert", words[0], "-", *words[1:]).stdout)))


def printed_flags(scalescout, path):
    message = scalescout("fit", path, code=2).stderr
    assert "cut short" not in message
    return shlex.split(message[message.index("--extract") :])


def test_a_folder_or_its_files_are_read_with_the_flags_that_are_printed(scalescout, logs):
    assert printed_flags(scalescout, logs) == TEMPLATES
    for operands in ([logs], sorted(logs.iterdir())):
        [model] = scalescout.json("fit", *operands, *TEMPLATES, "--at", "nodes=64")["models"]
        assert model["predictions"][0]["value"] == pytest.approx(12, rel=0.01)


@pytest.mark.parametrize(
    "log",
    [
        "Heat 2.1\nStarted 16 OpenMP threads\n\nstep residual\n1 0.5\n2 0.25 !\n3 0.12\n\nLoop time: 40 s\n",
        "Heat 2.1\nthreads = 16\nstep residual\n1 0.5\n2 0.25\nTotal time: 0 min 40 s\n",
        "threads: 16\nelapsed 40000 ms\n",
    ],
)
def test_the_templates_that_a_refusal_suggests_give_the_right_values(scalescout, tmp_path, log):
    for threads, seconds in ((16, 40), (8, 55), (32, 25)):
        (tmp_path / f"{threads}.log").write_text(log.replace("16", str(threads)).replace("40", str(seconds)))
    rows = rows_of(scalescout, tmp_path, *printed_flags(scalescout, tmp_path))
    scale = {"s": 1, "ms": 1e-3}
    assert {int(row["threads"]): float(row["value"]) * scale[row["unit"]] for row in rows} == {16: 40, 8: 55, 32: 25}


def test_each_reading_that_a_refusal_suggests_gives_the_columns_that_it_names(scalescout, tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("job_id,p,run time,level\n11,1,4,1\n12,2,3,1\n13,1,8,2\n14,2,5,2\n")
    readings = [shlex.split(text) for text in scalescout("fit", path, code=2).stderr.split("as in:")[1].split("  or  ")]
    assert len(readings) == 3
    for flags in readings:
        rows = rows_of(scalescout, path, *flags)
        assert list(rows[0])[:-3] == flags[1].split(",")
        assert [row["value"] for row in rows if row["metric"] == "run time"] == ["4", "3", "8", "5"]


def test_the_encoding_that_a_refusal_asks_for_gives_the_name(scalescout, tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("p,region,value\n1,обмен,8\n", "cp1251")
    assert "runs.csv:2:" in scalescout("fit", path, code=2).stderr
    assert rows_of(scalescout, path, "--encoding", "CP1251")[0]["region"] == "обмен"


def test_a_fit_without_a_model_exits_with_2(scalescout, tmp_path):
    path = tmp_path / "runs.csv"
    for text in (
        "p,value,status\n1,8,odd\n",
        "p,value,status\n1,8,failed\n",
        "Benchmark,Mode,Score,Param: n\nf,avgt,1,\n",
    ):
        path.write_text(text)
        assert scalescout("fit", path, code=2).stderr


def test_plan_charges_the_runs_in_logs(scalescout, logs, tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(
        '[parameters]\nnodes = [1, 2, 4, 8, 16]\n[target]\nnodes = 64\n[budget]\ntotal = 1e5\ncores = "nodes"\n'
    )
    assert scalescout.json("plan", study, "--measured", logs, *TEMPLATES)["spent"] == 5 * 640 + 2 * 31


@pytest.mark.parametrize("key", ["extract", "pattern"])
def test_a_study_takes_the_same_templates(scalescout, tmp_path, key):
    study = tmp_path / "study.toml"
    study.write_text(
        "[parameters]\nn = [1, 2, 4]\n[target]\nn = 8\n[budget]\nmax_repetitions = 1\n"
        '[run]\ncommand = "echo solve took {n}m30s"\n'
        f"[[measure.output]]\n{key} = '{{region}} took {{time}}'\n"
    )
    scalescout("run", study, "--strategy", "full")
    rows = rows_of(scalescout, tmp_path / "study.runs/log.csv")
    assert sorted((row["region"], float(row["value"]), row["unit"]) for row in rows) == [
        ("solve", 60 * n + 30, "s") for n in (1, 2, 4)
    ]


def test_names_are_shown_and_not_obeyed(scalescout, planted):
    path = planted({"P::operator->()": lambda p: p, "a\x1b[2J\u202eb": lambda p: p}, p=[1, 2, 4])
    for flags in (["--tree"], ["--format", "csv"]):
        shown = scalescout("fit", path, *flags).stdout
        assert "P::operator->()" in shown
        assert "a\\x1b[2J\\u202eb" in shown


@pytest.mark.parametrize(
    ("name", "where", "value"),
    [
        ("osu/osu_latency.out", {"Size": "8192"}, 4.95),
        ("imb/imb_biband_alaska.out", {"p": "4", "bytes": "64", "metric": "Mbytes/sec"}, 672.33),
        ("jmh-csv/jmh_ojalgo.csv", {"dim": "16", "category_lib": "EJML"}, 10917155.157121),
        ("jmh-json/jmh_ojalgo.json", {"dim": "100", "category_lib": "ACM"}, 52151.56022277296),
        ("gnuplot-dat/kalisz_scaling.dat", {"x": "20", "Array length": "4096"}, 3.000053),
        ("jube/jube_mlsdc.dat", {"ntasks": "12"}, 9.1281),
        ("jube/jube_bennch.csv", {"threads_per_task": "8", "metric": "wall_time_sim"}, 8.24302),
        ("reframe-perflog/reframe_sombrero.log", {"num_tasks": "2", "num_cpus_per_task": "2"}, 1.23),
        ("reframe-perflog/reframe_gromacs.log", {"num_nodes": "16", "unit": "ns/day"}, 10.734),
        (
            "caliper-json-split/lulesh-annotation-profile.json",
            {"region": "main", "metric": "max sum#time.duration"},
            137098,
        ),
        ("nvbench-csv/nvbench_axes.csv", {"Duration": "0.0001", "metric": "GPU Time"}, 0.00010351461256001611),
        ("nvbench-json/nvbench_enums.json", {"SomeInts": "16", "metric": "GPU Time"}, 0.0010037048890260939),
        ("nvbench-json/nvbench_enums.json", {"MyEnum": "2", "metric": "GPU Time"}, 0.001003668336447824),
        ("pytest-benchmark/pytest_semaphore.json", {"tasks": "1000", "max_workers": "16"}, 0.11156199600081891),
        ("xlsx/path_scaling.xlsx", {"Threads": "3", "category_variant": "MPI"}, 0.0136578),
    ],
)
def test_real_files_give_the_values_that_they_show(scalescout, shared_data, name, where, value):
    row = next(row for row in rows_of(scalescout, shared_data / "tools" / name) if where.items() <= row.items())
    assert float(row["value"]) == value


def test_gos_text_is_read_with_the_flags_that_are_printed(scalescout, shared_data):
    path = shared_data / "tools/go-bench/go_crc.txt"
    times = [row for row in rows_of(scalescout, path, *printed_flags(scalescout, path)) if row["metric"] == "time"]
    lines = [line.split() for line in path.read_text().splitlines() if line.startswith("Benchmark")]
    assert sorted(float(row["value"]) for row in times) == sorted(float(words[2]) for words in lines)


def test_caliper_profiles_give_what_calipers_own_reader_gives(scalescout, shared_data):
    caliperreader = pytest.importorskip("caliperreader")
    for path in sorted((shared_data / "tools/caliper-cali").iterdir()):
        reader = caliperreader.CaliperReader()
        reader.read(str(path))
        expected = {}
        for record in (record for record in reader.records if "path" in record):
            for name, value in record.items():
                if name != "path" and reader.attribute(name).is_value():
                    metric = reader.attribute(name).get("attribute.alias") or name
                    expected["->".join(record["path"]), metric] = float(value)
        rows = rows_of(scalescout, path)
        assert {(row["region"], row["metric"]): float(row["value"]) for row in rows} == expected
        assert rows[0].get("jobsize") == reader.globals.get("jobsize")


def test_a_json_split_profile_gives_what_hatchet_gives(scalescout, shared_data):
    hatchet = pytest.importorskip("hatchet")

    def call_paths(nodes, prefix=""):
        for node in nodes:
            yield node, prefix + node.frame["name"]
            yield from call_paths(node.children, prefix + node.frame["name"] + "->")

    path = shared_data / "tools/caliper-json-split/lulesh-annotation-profile.json"
    expected = {}
    profile = hatchet.GraphFrame.from_caliper(str(path))
    for node, region in call_paths(profile.graph.roots):
        for column, metric in (("time", "sum#time.duration"), ("time (inc)", "inclusive#sum#time.duration")):
            for prefix, statistic in (("", "mean"), ("min ", "min"), ("max ", "max")):
                expected[region, prefix + metric] = profile.dataframe.loc[node][column].agg(statistic)
    assert {(row["region"], row["metric"]): float(row["value"]) for row in rows_of(scalescout, path)} == expected

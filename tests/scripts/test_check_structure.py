import json
import os
import runpy
from pathlib import Path

import pytest


@pytest.fixture
def checks(project):
    return runpy.run_path(project / "scripts/check_structure.py")


def test_a_cycle_through_a_source_and_its_header_is_found(checks, tmp_path):
    texts = {"a.hpp": "", "a.cpp": '#include "a.hpp"\n#include "b.hpp"\n', "b.hpp": '#include "a.hpp"\n'}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    assert len(checks["cycles"](tmp_path, [Path(name) for name in texts])) == 1
    assert checks["cycles"](tmp_path, [Path("a.hpp"), Path("b.hpp")]) == []


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [
        ("report/page.cpp", '"answers/ask.hpp"', "<scalescout/fit.hpp>"),
        ("formats/load.cpp", "<scalescout/model.hpp>", '"modeler/predictive/posterior.hpp"'),
        ("cli/commands/ask.cpp", '"api/command.hpp"', '"answers/ask.hpp"'),
        ("python-bindings/models.cpp", '"base/text.hpp"', '"agent/catalog.hpp"'),
    ],
)
def test_an_include_that_skips_a_layer_is_found(checks, tmp_path, name, allowed, refused):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(f"#include <vector>\n#include {allowed}\n#include {refused}\n")
    assert checks["layer_faults"](tmp_path, [Path(name)]) == [f"{name} may not include {refused[1:-1]}"]


@pytest.mark.parametrize(
    "leaning",
    [
        "int two() { return 2 * one(); }\n",
        "std::vector<int> none;\n",
        "std::vector<int> early;\n#include <algorithm>\n#include <string>\n#include <vector>\n",
    ],
)
def test_a_source_that_leans_on_its_neighbour_is_found(checks, tmp_path, leaning):
    (tmp_path / "a.cpp").write_text("#include <vector>\nint one() { return 1; }\n")
    (tmp_path / "b.cpp").write_text(leaning)
    unit = tmp_path / "Unity/unit.cxx"
    unit.parent.mkdir()
    unit.write_text(f'#include "{tmp_path}/a.cpp"\n#include "{tmp_path}/b.cpp"\n')
    entry = {"file": str(unit), "command": f"{os.environ.get('CXX', 'g++')} -o unit.o -c {unit}"}
    (tmp_path / "compile_commands.json").write_text(json.dumps([entry]))
    [failure] = checks["lone_failures"](tmp_path, 1)
    assert "b.cpp does not compile alone" in failure

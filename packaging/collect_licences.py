"""Copies the licences of all that the wheel and the archive contain into a folder, one subfolder for each.

Usage: collect_licences.py LIBRARIES FOLDER. LIBRARIES is the folder of fetch_libraries.py. The other texts come from
the environment that the build ran in.
"""

import re
import shutil
import sys
from importlib import metadata
from pathlib import Path


def part_of(path: Path, pattern: str) -> str:
    if found := re.search(pattern, path.read_text(encoding="utf-8"), re.DOTALL):
        return found[0] + "\n"
    sys.exit(f"{path} no longer holds its licence where {Path(__file__).name} looks for it")


def file_of(package: str, pattern: str) -> Path:
    for file in metadata.files(package) or []:
        if file.match(pattern):
            return Path(str(file.locate()))
    sys.exit(f"the Python package {package} has no file {pattern}")


def texts_of_environment() -> dict[str, str]:
    share = Path(sys.prefix) / "share"
    script = file_of("plotly", "package_data/plotly.min.js")
    comment = r"\A/\*.*?\*/"
    return {
        "gcc/COPYING3": part_of(share / "info/libgomp.info", r"GNU General Public License\n\*+\n.*?(?=\n\x1f)"),
        "gcc/RUNTIME.LIBRARY.EXCEPTION": part_of(share / "licenses/gcc/RUNTIME.LIBRARY.EXCEPTION", r".+"),
        "nanobind/LICENSE": part_of(file_of("nanobind", "*.dist-info/licenses/LICENSE"), r".+"),
        # nanobind's package has this licence only at the top of the headers.
        "robin_map/LICENSE": part_of(file_of("nanobind", "tsl/robin_map.h"), comment),
        "plotly/LICENSE.txt": part_of(file_of("plotly", "*.dist-info/licenses/LICENSE.txt"), r".+"),
        # Its own notice comes first, and those of the libraries in it follow the code.
        "plotly/NOTICES.txt": part_of(script, comment) + part_of(script, r"\n/\*!.*\*/"),
    }


def main() -> None:
    libraries, folder = map(Path, sys.argv[1:])
    shutil.copytree(libraries / "licenses", folder)
    for name, text in texts_of_environment().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

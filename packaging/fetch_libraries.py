"""Unpacks conda-forge packages, without their dependencies, into a folder.

Usage: fetch_libraries.py FOLDER NAME=VERSION... $SCALESCOUT_CHANNEL names a mirror of conda-forge.
"""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def fetch(folder: Path, packages: list[str], channel: str) -> None:
    cache = folder.with_name(folder.name + "-cache")
    gateway = rattler.Gateway(cache)
    records = []
    for package in packages:
        found = await gateway.query([channel], [rattler.Platform.current(), "noarch"], [package], recursive=False)
        builds = [record for of_platform in found for record in of_platform]
        if not builds:
            raise LookupError(f"it has no {package} for {rattler.Platform.current()}")
        records.append(max(builds, key=lambda record: record.build_number))
    await rattler.install(records, folder, cache_dir=cache, show_progress=False)


def main() -> int:
    folder, *packages = sys.argv[1:]
    channel = os.environ.get("SCALESCOUT_CHANNEL", "conda-forge")
    try:
        asyncio.run(fetch(Path(folder), packages, channel))
    except Exception as error:
        remedy = "Name a mirror in $SCALESCOUT_CHANNEL, or your own libraries in $CMAKE_PREFIX_PATH"
        print(f"cannot fetch {', '.join(packages)} from {channel}: {error}. {remedy}", file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # rattler's threads can crash an interpreter that is shutting down.
    os._exit(main())

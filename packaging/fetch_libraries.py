"""Unpacks conda-forge packages, without their dependencies, into a folder, with their licences in its licenses/.

Usage: fetch_libraries.py FOLDER NAME=VERSION=BUILD=SHA256... $SCALESCOUT_CHANNEL names a mirror of conda-forge.
The builds and hashes are those of x86-64. Any other processor gets the latest build of the version.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import rattler


async def find(gateway: rattler.Gateway, package: str, channel: str) -> rattler.RepoDataRecord:
    name, version, build, sha256 = package.split("=")
    platform = rattler.Platform.current()
    is_pinned = str(platform) == "linux-64"
    wanted = f"{name} =={version} {build}" if is_pinned else f"{name}={version}"
    found = await gateway.query([channel], [platform, "noarch"], [wanted], recursive=False)
    builds = [record for of_platform in found for record in of_platform]
    if not builds:
        raise LookupError(f"it has no {wanted} for {platform}")
    if is_pinned:
        # A build may come in two kinds of archive. rattler holds the download to the record's hash.
        builds = [record for record in builds if record.sha256 == bytes.fromhex(sha256)]
        if not builds:
            raise LookupError(f"its {wanted} does not have the SHA-256 {sha256}")
    return max(builds, key=lambda record: record.build_number)


def keep_licences(package: Path, folder: Path) -> None:
    if (package / "info/licenses").is_dir():
        shutil.copytree(package / "info/licenses", folder, dirs_exist_ok=True)
    else:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(package / "info/LICENSE.txt", folder)


async def fetch(folder: Path, packages: list[str], channel: str) -> None:
    cache = folder.with_name(folder.name + "-cache")
    gateway = rattler.Gateway(cache)
    records = [await find(gateway, package, channel) for package in packages]
    await rattler.install(records, folder, cache_dir=cache, show_progress=False)
    shutil.rmtree(folder / "licenses", ignore_errors=True)
    for record in records:
        name = f"{record.name.normalized}-{record.version}"
        keep_licences(cache / f"{name}-{record.build}", folder / "licenses" / name)


def main() -> int:
    folder, *packages = sys.argv[1:]
    channel = os.environ.get("SCALESCOUT_CHANNEL", "conda-forge")
    try:
        asyncio.run(fetch(Path(folder), packages, channel))
    except Exception as error:
        names = ", ".join(package.partition("=")[0] for package in packages)
        remedy = "Name a mirror in $SCALESCOUT_CHANNEL, or your own libraries in $CMAKE_PREFIX_PATH"
        print(f"cannot fetch {names} from {channel}: {error}. {remedy}", file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # rattler's threads can crash an interpreter that is shutting down.
    os._exit(main())

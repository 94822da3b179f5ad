"""The libraries that the build fetches."""

import re

from installed import pinned_packages

WITHOUT_RECENT_STATIC_LIBRARY = {"boost-cpp", "libutf8proc", "pugixml", "re2"}


def test_fetched_libraries_are_pinned_and_as_recent_as_those_of_the_environment(project):
    environment = dict(re.findall(r"- ([\w-]+)=(\S+)", (project / "environment.yml").read_text()))
    packages = pinned_packages()
    assert packages.keys() > WITHOUT_RECENT_STATIC_LIBRARY
    for name, package in packages.items():
        assert re.fullmatch(r"[\w-]+=[\d.]+=\w+=[0-9a-f]{64}", package)
        assert name in WITHOUT_RECENT_STATIC_LIBRARY or package.split("=")[1] == environment[name]

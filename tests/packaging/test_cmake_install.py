"""Installs the build that is there already, so this is quick enough for every run of the tests."""

from installed import check_library, run


def test_a_separate_project_links_the_installed_library(scalescout, tmp_path):
    run("cmake", "--install", scalescout.path.parent.parent, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    check_library(prefix, tmp_path)
    assert (prefix / "share/bash-completion/completions/scalescout").exists()

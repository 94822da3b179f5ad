"""`scalescout.culprits` gives what the command gives."""

import pytest

ss = pytest.importorskip("scalescout")


def test_the_list_is_the_commands(scalescout, project):
    path = project / "examples/particles.csv"
    found = ss.culprits(path, along="p", at={"p": 1024}, weak=True)
    words = ["culprits", path, "--along", "p", "--at", "p=1024", "--weak"]
    expected = scalescout.json(*words)
    assert [(one.region, one.lost, one.cause) for one in found] == [
        (one["region"], one["lost"], one["cause"]) for one in expected["culprits"]
    ]
    assert found.totals == expected["totals"]
    assert repr(found) == scalescout(*words).stdout.rstrip()
    assert list(found.to_frame().share) == [one.share for one in found]
    assert len(ss.culprits(path, along="p", at={"p": 1024}, weak=True, top=1, where="p <= 12")) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"along": "q"}, 'no parameter "q"'), ({"at": {"p": -1}}, "not negative"), ({"metric": "x"}, "with metric=")],
)
def test_a_bad_argument_is_named(project, arguments, message):
    with pytest.raises(ss.InputError, match=message):
        ss.culprits(project / "examples/particles.csv", **{"along": "p", "at": {"p": 1024}} | arguments)

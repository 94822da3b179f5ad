"""`python -m scalescout.serve FILE:FUNCTION` is a Python strategy as a program for `scalescout bench --persistent`."""

import contextlib
import os
import runpy
import sys

from ._strategy import respond


def main() -> None:
    path, _, name = sys.argv[-1].rpartition(":")
    if len(sys.argv) != 2 or not os.path.isfile(path):
        sys.exit("usage: python -m scalescout.serve FILE:FUNCTION, with a file that exists")
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    replies = sys.stdout
    # What the strategy prints must not be taken for its answer.
    with contextlib.redirect_stdout(sys.stderr):
        strategy = runpy.run_path(path).get(name)
        if not callable(strategy):
            sys.exit(f"{path} defines no function {name!r}")
        for request in sys.stdin:
            print(respond(strategy, request), file=replies, flush=True)


if __name__ == "__main__":
    main()

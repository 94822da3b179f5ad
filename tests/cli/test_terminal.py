"""The line on a terminal that says what is going on."""

import os
import subprocess
import termios
from contextlib import suppress

import pytest

WIPE = b"\r\033[K"


def shown_on_terminal(program, *words, once_seen, then_input=b"", columns=80):
    """All that a command writes. It gets its input only after `once_seen` has appeared."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    command = ["timeout", "120", program.path, *map(str, words)]
    shown = b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        # Reading fails once the command has closed the terminal.
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
                if once_seen in shown and not process.stdin.closed:
                    process.stdin.write(then_input)
                    process.stdin.close()
    os.close(ours)
    assert once_seen in shown
    return shown


@pytest.mark.parametrize(("text", "first"), [(b"p,value\n1,2\n2,4\n4,8\n8,16\n16,32\n", b"time"), (b"", b"error: ")])
def test_a_slow_command_says_that_it_works_and_wipes_that_before_its_result(scalescout, text, first):
    shown = shown_on_terminal(scalescout, "fit", "/dev/stdin", once_seen=b"working for 1 s", then_input=text)
    assert shown.rpartition(WIPE)[2].startswith(first)


def test_the_line_of_a_running_study_never_wraps(scalescout, tmp_path):
    name = "a_parameter_with_a_name_that_is_longer_than_the_terminal_is_wide"
    words = ["--vary", f"{name}=1,2,4", "--target", f"{name}=8", "--budget", "1 s", "--folder", tmp_path / "study"]
    command = ["sh", "-c", f"sleep 1.5 # {{{name}}}"]
    shown = shown_on_terminal(scalescout, "run", *words, "--", *command, once_seen=WIPE, columns=50)
    assert {len(part.rpartition(b"\n")[2]) for part in shown.split(WIPE)[:-1]} == {49}

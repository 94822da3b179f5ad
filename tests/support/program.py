"""The built program, as the tests call it."""

import json
import subprocess


class Program:
    def __init__(self, path):
        self.path = path

    def __call__(self, *words, code=0, timeout=300, **options):
        """Runs the program and checks its exit code, unless `code` is None."""
        done = subprocess.run(
            [self.path, *map(str, words)], capture_output=True, text=True, timeout=timeout, check=False, **options
        )
        assert code in (None, done.returncode), done.stderr
        return done

    def json(self, *words, **options):
        return json.loads(self(*words, "--format", "json", **options).stdout)

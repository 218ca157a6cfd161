"""Runs the program that POOLSCOPE names, with no display."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def poolscope(*arguments: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    without_display = {key: value for key, value in os.environ.items()
                       if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    return subprocess.run([os.environ["POOLSCOPE"], *arguments], input=stdin, capture_output=True, text=True,
                          env=without_display, check=False)


def json_of(*arguments: str | Path) -> Any:
    done = poolscope(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def assert_bad_input(self, message: str, *arguments: str | Path) -> None:
        done = poolscope(*arguments)
        self.assertEqual((done.returncode, done.stdout), (2, ""), arguments)
        self.assertIn(message, done.stderr)

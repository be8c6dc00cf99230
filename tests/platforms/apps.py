"""The program on Linux, and the same where it is being tested. `.ci/run` names both in the environment."""

import json
import os
import shutil
import subprocess
import time
import unittest
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

TESTS = Path(__file__).resolve().parent.parent
# Only what fails waits this long.
PATIENCE_SECONDS = 600
KINDS_OF_FAULT = 11
# One in each language, with its arguments.
RIGHT_SAMPLES = [
    ["learners/46-members.fixed.py", "[1,2]"],
    ["learners/46-swap.fixed.cpp", "[1,2]"],
    ["learners/46-contains.fixed.java", "[1,2]"],
    ["samples/languages/77-saved.fixed.c", "3", "2"],
    ["samples/languages/46-keys.fixed.js", "[1,2]"],
]


@dataclass
class Ran:
    status: int
    out: str
    err: str


@dataclass
class App:
    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)

    def run(self, folder: Path, *words: str, given: str = "") -> Ran:
        done = subprocess.run(
            [*self.command, *words],
            cwd=folder,
            env={**os.environ, **self.environment},
            input=given.encode(),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        return Ran(
            done.returncode,
            done.stdout.decode(errors="replace"),
            done.stderr.decode(errors="replace"),
        )


LINUX = App([os.environ["LINUX_APP"]])


def wait_until(is_so: Callable[[], object], describe: Callable[[], str]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain: {describe()}")
        time.sleep(0.05)


class Comparison(unittest.TestCase):
    """Each test has a folder of its own, with a space and Chinese in its name."""

    app: App
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory(prefix="我的 作业")))

    def sample(self, path: str) -> str:
        """Copies a file of `tests` into the folder, and gives its name."""
        return Path(shutil.copy(TESTS / path, self.folder)).name

    def assert_same(self, *words: str, given: str = "") -> Ran:
        """Linux must accept the command, so that two refusals do not pass."""
        expected = LINUX.run(self.folder, *words, given=given)
        self.assertIn(expected.status, (0, 1), expected)
        self.assertEqual(
            self.app.run(self.folder, *words, given=given), expected, words
        )
        return expected

    def assert_same_report(self, path: str) -> None:
        """A wrong solution gets Linux's verdict, line and fix."""
        words = ["check", self.sample(path), "--fix", "--format", "json"]
        expected = json.loads(LINUX.run(self.folder, *words).out)
        self.assertIsNotNone(expected["fix"], expected)
        found = json.loads(self.app.run(self.folder, *words).out)
        for key in ("verdict", "input", "line", "fix"):
            self.assertEqual(found.get(key), expected[key], found)

    def assert_same_faults(self, name: str) -> None:
        file = self.sample(f"samples/platforms/{name}")
        for kind in range(KINDS_OF_FAULT):
            with self.subTest(file=file, kind=kind):
                self.assert_same(
                    "trace",
                    file,
                    str(kind),
                    "--function",
                    "fault",
                    "--summary",
                    "--lang",
                    "zh-CN",
                )

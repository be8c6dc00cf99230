"""A command that the Windows program prints is read back by Wine's cmd, and by PowerShell for Linux."""

import json
import os
import re
import shlex

from apps import App, Comparison
from wine import PROGRAM, WINDOWS, windows_path

USUAL_WORDS = [
    "n = [1,2]",
    "1,2",
    "a&b|c<d>e^(f);@g#{h}",
    "it's",
    r"my work\a.py",
    "回 溯",
    "-1",
    "007",
]
AWKWARD_WORDS = [
    's = "a b"',
    '["a&b","c"]',
    "$HOME `x %PATH%",
    "“a”",
    "{it's}\n",
    "a b\\",
    "",
]
INPUT = "2\n\n-1 5\n-x\n"
# Python hands cmd a line as it is, where Wine would quote it again.
THROUGH_CMD = "import os, subprocess; subprocess.run(os.environ['LINE'], shell=True)"


class Shells(Comparison):
    def printed_command(self, words: list[str]) -> str:
        """The one that watches a program with these arguments, changed to run it."""
        file = self.sample("samples/platforms/echo.py")
        report = WINDOWS.run(
            self.folder,
            "check",
            file,
            *words,
            "--stdin",
            "-",
            "--expect",
            "no",
            given=INPUT,
        )
        found = re.search(r"Watch it: +tui-backtrack (.*)", report.out)
        assert found, report
        return "tui-backtrack solve " + re.sub(
            r" --expect no| --step \d+", "", found[1]
        )

    def in_cmd(self, line: str) -> str:
        path = f"{windows_path(PROGRAM.parent)};{os.environ['WINEPATH']}"
        return (
            App(["wine64", "python"], {"LINE": line, "WINEPATH": path})
            .run(self.folder, "-c", THROUGH_CMD)
            .out
        )

    def in_powershell(self, line: str, style: str) -> str:
        launcher = self.folder / "tui-backtrack"
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join(WINDOWS.command)} "$@"\n')
        launcher.chmod(0o755)
        settings = {
            "PATH": f"{self.folder}:{os.environ['PATH']}",
            "POWERSHELL_TELEMETRY_OPTOUT": "1",
            "POWERSHELL_UPDATECHECK": "Off",
        }
        script = f"$PSNativeCommandArgumentPassing = '{style}'\n{line}"
        return (
            App(["pwsh", "-NoProfile", "-Command"], settings)
            .run(self.folder, script)
            .out
        )

    def test_each_shell_gives_back_the_arguments_and_the_input(self) -> None:
        for words in (USUAL_WORDS, AWKWARD_WORDS):
            line = self.printed_command(words)
            expected = json.dumps([words, INPUT]) + "\n"
            with self.subTest(line):
                self.assertEqual(self.in_cmd(line), expected)
                # The first is how PowerShell 5.1 passes arguments.
                for style in ("Legacy", "Standard"):
                    self.assertEqual(self.in_powershell(line, style), expected, style)

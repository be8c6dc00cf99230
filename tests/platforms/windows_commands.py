"""The commands, and a user's code in each language, give on Windows what they give on Linux."""

import contextlib
import os
import subprocess
from pathlib import Path

from apps import RIGHT_SAMPLES, App, Comparison, wait_until
from wine import USERS_FOLDER, WINDOWS, windows_path

WRONG_SAMPLES = [
    # One of the changes that are tried on it takes all the memory that it can get.
    "learners/47-while.py",
    "learners/46-swap.cpp",
    "learners/46-contains.java",
    "samples/languages/77-saved.c",
    "samples/languages/39-sort.js",
]


class Commands(Comparison):
    app = WINDOWS

    def test_searches_and_puzzles(self) -> None:
        for line in [
            "count queens 9",
            "solve subsets-2 [1,2,2] --format json",
            "trace queens 4",
            "solve sudoku newspaper",
            "rate expert --lang zh-CN",
            "generate --size 6 --seed 1",
        ]:
            with self.subTest(line):
                self.assert_same(*line.split())

    def test_files_are_read_and_written_by_their_whole_path(self) -> None:
        puzzle = self.folder / self.sample("samples/gbk-title.txt")
        expected = self.assert_same("convert", puzzle.name)
        self.assertEqual(
            WINDOWS.run(Path("/"), "convert", windows_path(puzzle)).out, expected.out
        )
        for _ in ("new", "replaced"):
            ran = WINDOWS.run(
                Path("/"),
                "export",
                "queens",
                "4",
                "-o",
                windows_path(self.folder / "树.svg"),
            )
            self.assertEqual(ran.status, 0, ran)
        self.assertIn("<svg", (self.folder / "树.svg").read_text())


class OwnCode(Comparison):
    app = WINDOWS

    def test_each_language_is_traced_and_run(self) -> None:
        for name, *arguments in RIGHT_SAMPLES:
            with self.subTest(name):
                self.assert_same("trace", self.sample(name), *arguments)
                self.assert_same("solve", self.sample(name), *arguments)

    def test_each_language_is_checked(self) -> None:
        for name in WRONG_SAMPLES:
            with self.subTest(name):
                self.assert_same_report(name)
        self.assertTrue(
            any((USERS_FOLDER / "AppData/Local/tui-backtrack/compiled").iterdir())
        )

    def test_a_saved_fix_is_right(self) -> None:
        file = self.sample("learners/78-closure.py")
        self.assertEqual(
            WINDOWS.run(self.folder, "check", file, "--save-fix", "改 好.py").status, 1
        )
        self.assertEqual(WINDOWS.run(self.folder, "check", "改 好.py").status, 0)

    def test_whole_programs_have_plain_line_ends(self) -> None:
        self.assert_same("solve", self.sample("samples/platforms/Lines.java"))
        program = self.sample("learners/51-program.fixed.cpp")
        self.assert_same("solve", program, given="4\r\n")
        self.assert_same(
            "check", program, "--stdin-line", "1", "--expect", "R", "--format", "json"
        )

    def test_crashes(self) -> None:
        self.assert_same_faults("faults.c")
        self.assert_same_faults("faults.cpp")

    def test_a_header_beside_the_file(self) -> None:
        (self.folder / "two.h").write_text("const int TWO = 2;\n")
        (self.folder / "a.cpp").write_text(
            '#include "two.h"\nint f(int n) { return n * TWO; }\n'
        )
        self.assert_same("solve", "a.cpp", "4")

    def test_a_compiler_is_named_with_backslashes_and_options(self) -> None:
        (self.folder / "a.cpp").write_text("int f(int n) { return n * TWO; }\n")
        named = App(
            WINDOWS.command, {"CXX": r"C:\tools\g++.exe -DTWO=2", "WINEPATH": ""}
        )
        self.assertEqual(named.run(self.folder, "solve", "a.cpp", "4").out, "8\n")

    def test_python_is_started_by_a_batch_file(self) -> None:
        launcher = self.folder / "python.bat"
        launcher.write_bytes(b"@C:\\tools\\python.exe %*\r\n")
        (self.folder / "a.py").write_text("print(8)\n")
        named = App(WINDOWS.command, {"PYTHON": windows_path(launcher)})
        self.assertEqual(named.run(self.folder, "solve", "a.py").out, "8\n")


class Limits(Comparison):
    app = WINDOWS

    def test_time(self) -> None:
        ran = WINDOWS.run(
            self.folder,
            "check",
            self.sample("samples/platforms/spinner.py"),
            "1",
            "--expect",
            "1",
        )
        self.assertIn("does not finish", ran.out, ran)

    def test_memory(self) -> None:
        ran = WINDOWS.run(
            self.folder, "solve", self.sample("samples/platforms/hoarder.py"), "2000000"
        )
        self.assertIn("memory", ran.err, ran)

    def test_no_child_outlives_the_app(self) -> None:
        mark = f"child-of-{os.getpid()}"
        command = [
            *WINDOWS.command,
            "solve",
            self.sample("samples/platforms/parent.py"),
            mark,
        ]
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(
            command, cwd=self.folder, stdin=nowhere, stdout=nowhere, stderr=nowhere
        ) as app:
            try:
                wait_until(
                    (self.folder / "started").exists,
                    lambda: "the child has not started",
                )
                self.assertEqual(len(processes_with(mark)), 3)
            finally:
                app.kill()
        wait_until(lambda: not processes_with(mark), lambda: str(processes_with(mark)))


def processes_with(word: str) -> list[bytes]:
    lines = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        # It may have ended meanwhile.
        with contextlib.suppress(OSError):
            lines.append(file.read_bytes())
    return [line for line in lines if word.encode() in line]

"""The player and the editor on Windows. Keys go through Wine's console, and pictures straight to a terminal."""

import shutil
from contextlib import AbstractContextManager
from pathlib import Path

from apps import RIGHT_SAMPLES, App, Comparison
from terminal import LEFT, RIGHT, Terminal, opened
from wine import PROGRAM, USERS_FOLDER, WINDOWS, windows_path


def on_windows(folder: Path, *words: str) -> AbstractContextManager[Terminal]:
    script = 'TERMINAL=Z:$(tty) exec wine64 terminal.exe "$@"'
    return opened(
        App(["sh", "-c", script, "sh", windows_path(PROGRAM)], WINDOWS.environment),
        folder,
        *words,
    )


class Screens(Comparison):
    def test_the_player_steps_both_ways(self) -> None:
        with on_windows(self.folder, "queens", "6", "--paused") as terminal:
            terminal.sees("step 0")
            terminal.types(3 * RIGHT)
            terminal.sees("step 3")
            terminal.types(LEFT)
            terminal.sees("step 2")
            terminal.types("n")
            terminal.sees("1 found")
            terminal.quits()

    def test_the_editor_keeps_its_draft(self) -> None:
        drafts = USERS_FOLDER / "AppData/Roaming/tui-backtrack/drafts"
        shutil.rmtree(drafts, ignore_errors=True)
        with on_windows(self.folder, "sudoku") as terminal:
            terminal.sees("0 givens")
            terminal.types("53..7")
            terminal.sees("3 givens")
            terminal.quits()
        self.assertEqual(len(list(drafts.glob("draft-*.txt"))), 1)
        with on_windows(self.folder, "sudoku") as terminal:
            terminal.sees("3 givens")
            terminal.quits()

    def test_each_language_is_watched_in_chinese(self) -> None:
        for path, *arguments in RIGHT_SAMPLES:
            name = self.sample(path)
            words = [name, *arguments, "--step", "1000", "--lang", "zh-CN"]
            with self.subTest(name), on_windows(self.folder, *words) as terminal:
                terminal.sees("结束")
                terminal.sees(name)
                terminal.quits()

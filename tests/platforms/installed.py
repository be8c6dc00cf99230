"""The wheel and the archive for this machine give the program, away from the checkout and with no index."""

import os
import sys
from pathlib import Path

from apps import App, Comparison
from terminal import opened

WHEELS = Path(os.environ["WHEELS"])
FROM_OUR_FOLDER = ["--no-index", "--find-links", str(WHEELS)]


def newest(pattern: str) -> Path:
    """The folder may also hold what was built before."""
    return max(WHEELS.glob(pattern), key=os.path.getmtime)


class Installed(Comparison):
    def succeeds(
        self, command: list[str], environment: dict[str, str] | None = None
    ) -> str:
        ran = App(command, environment or {}).run(self.folder)
        self.assertEqual(ran.status, 0, ran)
        return ran.out

    def test_pip(self) -> None:
        self.succeeds([sys.executable, "-m", "venv", "new"])
        self.succeeds(
            [
                "new/bin/python",
                "-m",
                "pip",
                "install",
                *FROM_OUR_FOLDER,
                "tui-backtrack",
            ]
        )
        app = App([str(self.folder / "new/bin/tui-backtrack")])
        with opened(app, self.folder, "queens", "6", "--paused") as terminal:
            terminal.sees("step 0")
            terminal.types("n")
            terminal.sees("1 found")
            terminal.quits()
        self.assertIn(
            "is right",
            app.run(
                self.folder, "check", self.sample("learners/46-members.fixed.py")
            ).out,
        )

    def test_pipx(self) -> None:
        settings = {
            name: str(self.folder / name)
            for name in ("PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR")
        }
        wheel = newest("*linux*_x86_64.whl")
        self.succeeds(["pipx", "install", str(wheel)], settings)
        self.assertEqual(
            self.succeeds(["PIPX_BIN_DIR/tui-backtrack", "count", "queens", "8"]),
            "92\n",
        )

    def test_uvx(self) -> None:
        options = ["--no-cache", "--python", sys.executable, *FROM_OUR_FOLDER]
        self.assertEqual(
            self.succeeds(["uvx", *options, "tui-backtrack", "count", "queens", "8"]),
            "92\n",
        )

    def test_the_archive_and_the_checksums(self) -> None:
        self.assertEqual(
            App(["sha256sum"]).run(WHEELS, "--check", "SHA256SUMS").status, 0
        )
        archive = newest("*linux*_x86_64.tar.gz")
        self.succeeds(
            ["tar", "--extract", "--strip-components=1", "--file", str(archive)]
        )
        self.assertEqual(
            self.succeeds(["./tui-backtrack", "count", "queens", "8"]), "92\n"
        )

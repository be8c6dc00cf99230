"""The Windows program, in the environment of `.ci/wine/environment`."""

import os
from pathlib import Path

from apps import App

PROGRAM = Path(os.environ["WINDOWS_APP"])
WINDOWS = App(["wine64", str(PROGRAM)], {"JAVA_HOME": ""})
USERS_FOLDER = Path(os.environ["WINEPREFIX"]) / "drive_c" / "users" / os.environ["USER"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")

"""Builds a wheel and a plain archive for each platform, and lists their checksums.

    pip install -r packaging/requirements.txt
    python3 packaging/wheels.py [TARGET...]

On Linux it builds for all five platforms, given `rustup target add` for each, and MinGW-w64 for Windows. The target
`native` is this machine, with its own linker: that wheel holds what `cargo build --release` built.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
CHECKSUMS = "SHA256SUMS"
BESIDE_THE_PROGRAM = ["LICENSE", "README.md", "README.zh-CN.md"]

# Zig links against an old C library, so that the program runs on any Linux since 2014.
FOR_LINUX = ["--zig", "--compatibility", "manylinux2014"]
FOR_MACOS = ["--zig", "--", "-L", f"framework={ROOT / 'packaging' / 'macos'}"]
OPTIONS = {
    "x86_64-unknown-linux-gnu": FOR_LINUX,
    "aarch64-unknown-linux-gnu": FOR_LINUX,
    "x86_64-apple-darwin": FOR_MACOS,
    "aarch64-apple-darwin": FOR_MACOS,
    "x86_64-pc-windows-gnu": [],
}


def build_wheel(target: str, profile: str, folder: Path) -> Path:
    options = [] if target == "native" else ["--target", target, *OPTIONS[target]]
    # maturin looks for Zig through the first Python on the path.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with TemporaryDirectory() as empty:
        command = [
            "maturin",
            "build",
            "--locked",
            "--profile",
            profile,
            "--out",
            empty,
            *options,
        ]
        if (
            subprocess.run(
                command, cwd=ROOT, env={**os.environ, "PATH": path}, check=False
            ).returncode
            != 0
        ):
            sys.exit(f"no wheel was built for {target}")
        [wheel] = Path(empty).glob("*.whl")
        return Path(shutil.copy(wheel, folder))


def make_archive(wheel: Path) -> None:
    """The wheel's program in a folder, for people who have no Python."""
    _, version, _, _, platform = wheel.stem.split("-")
    name = f"tui-backtrack-{version}-{platform.split('.')[0]}"
    with TemporaryDirectory() as temporary, zipfile.ZipFile(wheel) as contents:
        folder = Path(temporary) / name
        folder.mkdir()
        [script] = [file for file in contents.namelist() if ".data/scripts/" in file]
        program = folder / Path(script).name
        program.write_bytes(contents.read(script))
        program.chmod(0o755)
        for file in BESIDE_THE_PROGRAM:
            shutil.copy(ROOT / file, folder)
        kind = "zip" if program.suffix == ".exe" else "gztar"
        shutil.make_archive(str(wheel.parent / name), kind, temporary, name)


def write_checksums(folder: Path) -> None:
    """As `sha256sum --check` reads them."""
    files = sorted(folder.glob("tui?backtrack-*"))
    lines = [
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        for file in files
    ]
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        default=list(OPTIONS),
        help=", ".join(OPTIONS),
    )
    parser.add_argument(
        "--profile", default="release", help="cargo's profile; release by default"
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=ROOT / "target" / "wheels",
        help="target/wheels by default",
    )
    asked = parser.parse_args()
    for target in asked.targets:
        if target != "native" and target not in OPTIONS:
            parser.error(f"there is no target {target}")
    folder = asked.out.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for target in asked.targets:
        make_archive(build_wheel(target, asked.profile, folder))
        write_checksums(folder)


if __name__ == "__main__":
    main()

"""The commands on sudokus, beside qqwing where that is installed. sudoku.py has the fastest peers."""

import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random

from inputs import LEVELS
from job import INSTANT, Bench, Goal, Job, command, on_two_threads, shell
from timing import require, run

from sudoku import disguised

FORMATS = ["line", "grid", "sdk", "ss", "csv", "json"]
SIDES = {4: LEVELS[:1], 6: LEVELS, 8: LEVELS, 9: LEVELS, 12: LEVELS, 16: LEVELS}
SPARSE = (
    ".................1..2..3........5.2..1..6...7.....9......18..3....7.......5...2.."
)


def generated(bench: Bench, count: int) -> list[str]:
    words = f"generate --difficulty expert --seed {bench.seed} --count {count}"
    return run([bench.binary, *words.split()]).output.decode().split()


def file_of(bench: Bench, count: int) -> str:
    """Up to a hundred puzzles, each in as many disguises as it takes."""
    dice = Random(bench.seed)
    puzzles = generated(bench, min(count, 100))
    file = bench.folder / f"{count}.txt"
    lines = [disguised(puzzles[at % len(puzzles)], dice) for at in range(count)]
    file.write_text("\n".join(lines) + "\n")
    return str(file)


def beside_qqwing(bench: Bench) -> Iterator[Job]:
    if not shutil.which("qqwing"):
        print("qqwing is not installed, so its jobs are left out")
        return
    for count in [1, 5000]:
        file = file_of(bench, count)
        for words, options in [
            (["solve", "sudoku"], "--solve"),
            (["count", "sudoku"], "--solve --count-solutions --nosolution"),
            (["rate"], "--solve --stats"),
        ]:
            ours = bench.ours(*words, file, "--threads", "1")
            peer = shell(f"exec qqwing {options} --one-line < {shlex.quote(file)}")
            yield Job(f"{words[0]} {count:,}", ours, "qqwing", peer, Goal(0.1, 0.01))
    options = "--generate 30 --difficulty expert --symmetry rotate180 --one-line"
    for level in ["hard", "expert"]:
        words = f"generate --difficulty {level} --seed {bench.seed} --count 30".split()
        ours = bench.ours(*words, "--threads", "1")
        peer = command("qqwing", *options.split())
        yield Job(f"generate 30 {level}", ours, "qqwing", peer, Goal(1 / 6, 0.01))


def on_threads(bench: Bench) -> Iterator[Job]:
    file = file_of(bench, 100_000)
    yield on_two_threads(bench, "solve", ["solve", "sudoku", file])
    yield on_two_threads(bench, "count", ["count", "sudoku", file])
    yield on_two_threads(bench, "rate", ["rate", file])
    words = f"generate --difficulty expert --seed {bench.seed} --count 500"
    yield on_two_threads(bench, "generate", words.split())


def thinned(puzzle: str, givens: int, dice: Random) -> str:
    filled = [cell for cell in range(81) if puzzle[cell] != "."]
    kept = dice.sample(filled, givens)
    return "".join(puzzle[cell] if cell in kept else "." for cell in range(81))


def sparse(bench: Bench) -> Iterator[Job]:
    """Counting one grid that has very many solutions."""
    if bench.sudoku_counter is None:
        print("no --sudoku-counter is given, so its jobs are left out")
        return
    dice = Random(bench.seed)
    grids = {"15 givens": SPARSE}
    for givens, puzzle in zip([19, 20, 21], generated(bench, 3), strict=True):
        grids[f"{givens} givens"] = thinned(puzzle, givens, dice)
    for name, grid in grids.items():
        file = bench.folder / "sparse.txt"
        file.write_text(grid + "\n")
        ours = bench.ours("count", "sudoku", str(file), "--threads", "1")
        peer = command(*shlex.split(bench.sudoku_counter.replace("{}", str(file))))
        yield Job(
            name, ours, "the counter given", peer, Goal(0.5, 0.003), prints_alike=True
        )


def generate(bench: Bench) -> Iterator[Job]:
    for side, levels in SIDES.items():
        for level in levels:
            words = f"generate --size {side} --difficulty {level} --seed {bench.seed}"
            ours = bench.ours(*words.split())
            puzzle = ours().output.decode().strip()
            counted = run([bench.binary, "count", "sudoku", puzzle, "--limit", "2"])
            require(counted.output == b"1\n", words)
            yield Job(
                f"{side}×{side}, {level}",
                ours,
                "--version",
                bench.start_up(),
                Goal(1, 1),
            )


def convert(bench: Bench) -> Iterator[Job]:
    """Reading and writing each format, beside the same puzzles with one to a line."""
    for count in [1, 20_000]:
        lines = file_of(bench, count)
        plain = bench.ours("convert", lines)
        goal = INSTANT if count == 1 else None
        for form in FORMATS[1:]:
            write = bench.ours("convert", lines, "--format", form)
            file = Path(lines).with_suffix(f".{form}")
            file.write_bytes(write().output)
            read = bench.ours("convert", str(file))
            yield Job(
                f"{count:,} from {form}", read, "lines", plain, goal, prints_alike=True
            )
            yield Job(f"{count:,} to {form}", write, "lines", plain, goal)

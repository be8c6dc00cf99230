"""Linux on Arm, under qemu: our program with its NEON solver, and a user's compiled code."""

import os

from apps import LINUX, TESTS, App, Comparison

QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]


class Program(Comparison):
    app = App([*QEMU, os.environ["ARM_APP"]])

    def test_the_neon_solver_agrees_with_the_one_for_this_processor(self) -> None:
        made = LINUX.run(
            self.folder,
            "generate",
            "--count",
            "24",
            "--seed",
            "1",
            "--difficulty",
            "expert",
        ).out.split()
        self.assertEqual(len(made), 24)
        with_many_solutions = ["." * 9 + puzzle[9:] for puzzle in made[:8]]
        with_none = LINUX.run(
            self.folder, "convert", "no-solution", "--format", "line"
        ).out.split()
        (self.folder / "puzzles.txt").write_text(
            "\n".join(made + with_many_solutions + with_none)
        )
        self.assert_same("solve", "sudoku", "puzzles.txt")
        self.assert_same("count", "sudoku", "puzzles.txt", "--limit", "50")
        self.assert_same("rate", "puzzles.txt")

    def test_the_other_commands(self) -> None:
        for line in [
            "count queens 10",
            "trace queens 4",
            "generate --seed 1 --difficulty easy",
        ]:
            with self.subTest(line):
                self.assert_same(*line.split())


class CompiledCode(Comparison):
    compiler = TESTS / "platforms" / "arm-compiler"
    app = App(LINUX.command, {"CC": f"{compiler} gcc", "CXX": f"{compiler} g++"})

    def test_crashes_and_a_division_by_zero(self) -> None:
        self.assert_same_faults("faults.c")
        self.assert_same_faults("faults.cpp")

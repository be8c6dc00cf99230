"""A Mac's compiler and library, clang with libc++, give what gcc and its library give."""

import json

from apps import LINUX, TESTS, App, Comparison


class Clang(Comparison):
    app = App(LINUX.command, {"CC": "clang-19", "CXX": "clang++-19 -stdlib=libc++"})

    def test_every_right_sample_is_right(self) -> None:
        numbered = [
            *TESTS.glob("learners/*.fixed.cpp"),
            *TESTS.glob("samples/languages/[0-9]*.fixed.c"),
        ]
        files = [str(file) for file in numbered if "program" not in file.name]
        ran = self.app.run(self.folder, "check", *files, "--format", "json")
        verdicts = [json.loads(line)["verdict"] for line in ran.out.splitlines()]
        self.assertEqual(verdicts, ["right"] * len(files), ran)

    def test_wrong_samples_get_the_same_reports(self) -> None:
        for name in ["learners/46-swap.cpp", "samples/languages/77-saved.c"]:
            with self.subTest(name):
                self.assert_same_report(name)

    def test_the_steps_are_the_same(self) -> None:
        self.assert_same("trace", self.sample("learners/131-substr.fixed.cpp"), "aab")
        self.assert_same(
            "trace", self.sample("learners/51-program.fixed.cpp"), given="4\n"
        )

    def test_crashes(self) -> None:
        self.assert_same_faults("faults.c")
        self.assert_same_faults("faults.cpp")

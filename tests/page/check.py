"""Opens the pages that `export` writes in headless Chromium, and uses them as a reader would.

    tests/page/check.py target/debug/tui-backtrack

Needs `pip install playwright`, and `chromium` on the path.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

APP = Path(sys.argv[1]).resolve()
PROBLEMS = Path(__file__).resolve().parents[2] / "assets" / "problems"
QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
MARKUP = "</script><!--<b id=x>{{title}}&lt;"

WRONG_PERMUTATIONS = """\
def permute(nums):
    res, path = [], []
    def backtrack():
        if len(path) == len(nums):
            res.append(path)
        for x in nums:
            if x not in path:
                path.append(x)
                backtrack()
                path.pop()
    backtrack()
    return res
"""

ARRANGES_MARKUP = f"""\
def arrange(words):  # {MARKUP}
    found, path = [], []
    def walk():
        if len(path) == len(words):
            found.append(path[:])
            print(*path)
        for word in words:
            if word not in path:
                path.append(word)
                walk()
                path.pop()
    walk()
    return found
"""


class Reader:
    """A browser's tab, and a folder for what it opens."""

    def __init__(self, tab: Page, folder: Path) -> None:
        self.tab = tab
        self.folder = folder
        self.file = folder / "run.html"
        self.errors: list[str] = []
        self.requests: set[str] = set()
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.on("console", lambda message: self.errors.append(message.text))
        tab.on(
            "request", lambda request: self.requests.add(request.url.partition("#")[0])
        )

    def run(self, *arguments: str) -> str:
        return subprocess.run(
            [APP, *arguments],
            cwd=self.folder,
            check=True,
            capture_output=True,
            text=True,
        ).stdout

    def opens(self, *arguments: str, address: str = "") -> None:
        self.run("export", *arguments, "-o", self.file.name)
        self.tab.goto("about:blank")
        self.tab.goto(self.file.as_uri() + address)

    def presses(self, *keys: str) -> None:
        for key in keys:
            self.tab.keyboard.press(key)

    def sees(self, selector: str, text: str) -> None:
        expect(self.tab.locator(selector)).to_contain_text(text, use_inner_text=True)

    def is_at(self, step: int) -> None:
        expect(self.tab.locator("#step")).to_have_text(f"step {step:,}")


def keys_step_both_ways_and_play(reader: Reader) -> None:
    reader.opens("queens", "4")
    reader.presses("ArrowLeft", "ArrowRight", "ArrowRight")
    reader.is_at(2)
    panels = reader.tab.inner_text("main")
    reader.presses("End", "ArrowRight")
    reader.is_at(112)
    reader.sees("header", "finished")
    reader.sees("#counters", "2 found")
    reader.presses("Home", "n")
    reader.is_at(44)
    reader.sees("#stackTitle", "depth 4")
    expect(reader.tab.locator("#board use[href='#queen']")).to_have_count(4)
    reader.presses(*["ArrowLeft"] * 42)
    assert reader.tab.inner_text("main") == panels
    reader.sees("#code .focus", "queens.append(col)")
    reader.presses("Space")
    reader.sees("header", "running")
    reader.presses("Space")
    reader.sees("header", "paused")
    reader.presses("Space", *"++++++")
    reader.sees("header", "finished")


def the_address_names_the_step(reader: Reader) -> None:
    reader.opens(
        "queens", "8", "--from", "1000", "--step", "1100", address="#step=1050"
    )
    reader.is_at(1050)
    reader.presses("ArrowRight")
    expect(reader.tab).to_have_url(re.compile("#step=1051$"))
    for asked, shown in [("3", 1000), ("99999", 1100), ("nonsense", 1100)]:
        reader.tab.goto(f"{reader.file.as_uri()}#step={asked}")
        reader.is_at(shown)


def a_phone_has_buttons_in_view(reader: Reader) -> None:
    reader.tab.set_viewport_size({"width": 360, "height": 640})
    reader.opens("subsets", "1,2,3")
    last = json.loads(reader.run("trace", "subsets", "1,2,3", "--summary"))["steps"]
    for button, step in [
        ("#forward", 1),
        ("#last", last),
        ("#back", last - 1),
        ("#first", 0),
    ]:
        expect(reader.tab.locator(button)).to_be_in_viewport(ratio=1)
        reader.tab.click(button)
        reader.is_at(step)
    reader.tab.click("#play")
    reader.sees("#answers", "[1, 2]")
    reader.tab.click("#answers button >> nth=1")
    reader.is_at(5)
    assert reader.tab.evaluate("document.documentElement.scrollWidth") == 360
    reader.tab.click("#theme")
    expect(reader.tab.locator("html")).to_have_css("color-scheme", "dark")
    reader.tab.set_viewport_size({"width": 1280, "height": 720})


def every_problem_has_all_its_panels(reader: Reader) -> None:
    for problem in sorted(
        folder.name for folder in PROBLEMS.iterdir() if folder.is_dir()
    ):
        reader.opens(problem, "--step", "20", "--lang", "zh-CN", address="#step=12")
        reader.sees("#step", "第 12 步")
        for drawn in [
            "#board > *",
            ".frame.focus",
            "#code .focus",
            "#tree g",
            "#sentence p",
        ]:
            expect(
                reader.tab.locator(drawn).first, f"{problem}: {drawn}"
            ).to_be_visible()


def wrong_code_has_its_verdict_and_place(reader: Reader) -> None:
    (reader.folder / "mine.py").write_text(WRONG_PERMUTATIONS)
    reader.opens("mine.py", "[1,2]")
    reader.sees("#verdict", "mine.py is wrong for Permutations")
    reader.sees("#code li:has(.fault)", "res.append(path)")
    reader.presses("d")
    reader.sees("#code .focus", "res.append(path)")


def markup_in_code_and_input_stays_text(reader: Reader) -> None:
    (reader.folder / "mine.py").write_text(ARRANGES_MARKUP)
    reader.opens("mine.py", json.dumps([MARKUP, "<b id=x>"]))
    reader.presses("n", "ArrowRight", "ArrowRight")
    for selector in ["h1", "#code", "#variables", "#answers", "#output"]:
        reader.sees(selector, MARKUP)
    expect(reader.tab.locator("#tree")).to_contain_text("<b id=x>")
    reader.presses("Home")
    while reader.tab.is_hidden("#finished"):
        reader.presses("ArrowRight")
        assert reader.tab.locator("#x").count() == 0


CHECKS: list[Callable[[Reader], None]] = [
    keys_step_both_ways_and_play,
    the_address_names_the_step,
    a_phone_has_buttons_in_view,
    every_problem_has_all_its_panels,
    wrong_code_has_its_verdict_and_place,
    markup_in_code_and_input_stays_text,
]


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the path")
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=QUIET_BROWSER
        )
        reader = Reader(browser.new_page(offline=True), Path(folder))
        for check in CHECKS:
            check(reader)
            assert not reader.errors, reader.errors
            assert reader.requests == {reader.file.as_uri()}, reader.requests
            print("passed:", check.__name__.replace("_", " "))


if __name__ == "__main__":
    main()

//! A case for each option of each command: a command line, the option to add to it, and what that must do.

use crate::effects::Case;
use crate::effects::Effect::{self, *};

type Row = (&'static str, &'static str, Effect);

/// An input and an option that changes the run on it, for each command that shows a run.
const ANSWERS_WANTED: &[(&str, &str)] = &[
    ("queens 5", "--limit 1"),
    ("word-search AA,AA AA", "--all"),
    ("queens 5", "--given 0,1"),
    ("queens 5", "--distinct"),
];
const VARIANTS: &[(&str, &str)] = &[
    ("queens 5", "--strategy forward-check"),
    ("combinations 4 3", "--without too-few-left"),
    ("combinations 3 2", "--bug wrong-start"),
];
const OWN_CODE: &[(&str, &str)] = &[
    ("renamed.py", "--problem subsets"),
    ("two-functions.py 1,2", "--function size"),
    ("countdown.py", "--stdin countdown.in"),
    ("countdown.py", "--stdin-line 2"),
];

const WATCH: &[Row] = &[
    ("queens 5", "--paused", Shows("paused")),
    ("queens 8", "--step 700", Shows("step 700")),
    ("queens 8", "--speed max", Shows("92 found")),
    ("sudoku --paused", "--size 4", ChangesTheScreen),
    ("stairs.py 4 --paused", "--expect 5", Shows("passes your one case")),
    ("stairs.py 4 --paused", "--cases stairs.txt", Shows("passes your 2 cases")),
    ("stairs.py 4 --paused", "--against stairs.py", Shows("agrees with stairs.py")),
    ("stairs.py 4 --paused --against stairs.py", "--like 6", Shows("all 6 inputs")),
    ("stairs.py 4 --paused --against stairs.py", "--generator size.py", Shows("all 20 inputs")),
    ("two-functions.py 1 --function subsets --paused --expect [[1],[]]", "--any-order", Shows("passes")),
    ("stairs.py 4 --paused --expect 7", "--checker anything.py", Shows("passes")),
    ("", "--version", Adds(env!("CARGO_PKG_VERSION"))),
];

const PRACTICE: &[Row] = &[
    ("practice subsets-2 --seed 1", "--find-bug", ChangesTheScreen),
    ("practice subsets-2 --find-bug", "--seed 1", RepeatsOnScreen),
];

const SOLVE: &[Row] = &[
    ("solve subsets 1,2", "--limit 2", Prints("[]\n[1]\n")),
    ("solve word-search AA A --format json", "--all", Prints("[[[0,0]],[[0,1]]]\n")),
    ("solve queens 4", "--given 0,2", Prints(". . Q .\nQ . . .\n. . . Q\n. Q . .\n")),
    ("solve queens 4", "--distinct", Prints(". Q . .\n. . . Q\nQ . . .\n. . Q .\n")),
    ("solve queens 8 --limit 1 --format json", "--strategy fewest-candidates", Adds(r#"[["..Q.....""#)),
    ("solve combinations 4 3", "--without too-few-left", KeepsTheResult),
    ("solve combinations 2 2", "--bug no-copy", Prints("[]\n")),
    ("solve subsets 1", "--format json", Prints("[[],[1]]\n")),
    ("solve sudoku hex.txt", "--digits same", Removes("G")),
    ("solve sudoku -", "--threads", StartsThreads),
    ("solve sudoku two-puzzles.txt", "--shard 1/2", Prints("4231132421433412\n")),
    ("solve renamed.py", "--problem subsets", Adds("[1,2,3]")),
    ("solve two-functions.py 1,2", "--function size", Prints("2\n")),
    ("solve countdown.py", "--stdin-line 1", Prints("1\n0\n")),
    ("solve countdown.py", "--stdin countdown.in", Prints("2\n1\n0\n")),
];

const COUNT: &[Row] = &[
    ("count queens 6", "--limit 3", Prints("3\n")),
    ("count word-search AA,AA AA", "--all", KeepsTheResult),
    ("count queens 6", "--given 0,1", Prints("1\n")),
    ("count queens 8", "--distinct", Prints("12\n")),
    ("count queens 6", "--strategy forward-check", KeepsTheResult),
    ("count combinations 4 3", "--without too-few-left", KeepsTheResult),
    ("count subsets-2 1,1", "--bug no-dedupe", Prints("4\n")),
    ("count queens 19", "--threads", StartsThreads),
    ("count sudoku two-puzzles.txt", "--shard 2/2", Prints("72\n")),
];

const TRACE: &[Row] = &[
    ("trace queens 5 --summary", "--limit 1", Adds(r#""solutions":1}"#)),
    ("trace word-search AA,AA AA --summary", "--all", Adds(r#""solutions":8}"#)),
    ("trace queens 5 --summary", "--given 0,1", Adds(r#""solutions":2}"#)),
    ("trace queens 4 --summary", "--distinct", Adds(r#""solutions":1}"#)),
    ("trace queens 4 --summary", "--strategy forward-check", Removes(r#""steps":112,"#)),
    ("trace combinations 4 3", "--without too-few-left", Removes(r#""event":"cut""#)),
    ("trace subsets-2 1,1 --summary", "--bug no-dedupe", Adds(r#""solutions":4}"#)),
    ("trace queens 1", "--summary", Removes(r#""event""#)),
    ("trace renamed.py", "--problem subsets", Adds(r#""function":"every_pick""#)),
    ("trace two-functions.py 1,2", "--function size", Adds(r#""function":"size""#)),
    ("trace countdown.py", "--stdin-line 2", Adds(r#""n":2"#)),
    ("trace countdown.py", "--stdin countdown.in", Adds(r#""n":2"#)),
];

const CHECK: &[Row] = &[
    ("check renamed.py 1,2 --format json", "--problem subsets", Adds(r#""verdict":"right""#)),
    ("check two-functions.py 1,2 --problem subsets", "--function singles", Adds("is wrong")),
    ("check mine.py 1,2", "--stdin countdown.in", IsRefused("--stdin is for a whole program")),
    ("check mine.py 1,2", "--stdin-line 2", IsRefused("is for a whole program")),
    ("check mine.py 1,2", "--format json", Adds(r#""verdict":"right""#)),
    ("check stairs.py 4", "--expect 5", Prints("stairs.py passes your one case.\n")),
    ("check stairs.py", "--cases stairs.txt", Prints("stairs.py passes your 2 cases.\n")),
    ("check stairs.py 4", "--against stairs.py", Adds("agrees with stairs.py on this input")),
    ("check stairs.py --against stairs.py", "--like 6", Adds("on all 6 inputs")),
    ("check stairs.py --against stairs.py", "--generator size.py", Adds("on all 20 inputs")),
    ("check two-functions.py 1 --expect [[1],[]]", "--any-order", Adds("passes")),
    ("check stairs.py 4 --expect 7", "--checker anything.py", Adds("passes")),
    ("check no-copy.py", "--fix", Adds("-        found.append(path)")),
    ("check no-copy.py", "--save-fix new.py", Adds("saved as new.py")),
    ("check no-copy.py", "--seed 7", Adds("--seed 7")),
];

const COMPARE: &[Row] = &[("compare queens 4", "--format json", Adds(r#""finished":true"#))];

const EXPORT: &[Row] = &[
    ("export queens 4", "--output tree.dot", Adds("digraph")),
    ("export queens 4 -o mine.py", "--force", Removes("def subsets")),
    ("export queens 4 -o a.dot", "--step 9", Adds("At step 9:")),
    ("export queens 4 -o a.dot", "--nodes 20", Adds("(limit 20)")),
    ("export queens 4 -o a.dot", "--no-rejections", Removes("✗")),
    ("export queens 4 -o a.svg", "--board", Removes("the recursion")),
    ("export queens 4 --step 3 -o a.cast", "--from 3", Removes("running")),
    ("export queens 4 --step 3 -o a.cast", "--speed 1", RepeatsUnlike("2")),
    ("export queens 4 --step 0 -o a.cast", "--ascii", Removes("─")),
    ("export queens 4 --step 0 -o a.cast", "--theme light", RepeatsUnlike("dark")),
    ("export subsets -o new.py", "--blank", Adds("class Solution")),
];

const SUDOKU_TOOLS: &[Row] = &[
    ("convert ..3.1.....4..4.2", "--format csv", Prints(",,3,\n1,,,\n,,4,\n,4,,2\n")),
    ("convert hex.txt", "--digits same", Removes("G")),
    ("generate --seed 1 --format csv", "--size 4", Removes("9")),
    ("generate --seed 1", "--difficulty easy", RepeatsUnlike("hard")),
    ("generate --size 6", "--seed 1", RepeatsUnlike("2")),
    ("generate --size 4 --seed 1 --format sdk", "--count 2", Adds("\n\n")),
    ("generate --size 4 --seed 1", "--format json", Adds("[[")),
    ("generate --size 4 --count 1000000000", "--threads", StartsThreads),
    ("rate newspaper", "--format json", Adds(r#""givens":30"#)),
    ("rate newspaper --format json", "--steps", Adds(r#""technique":"#)),
    ("rate -", "--threads", StartsThreads),
    ("rate two-puzzles.txt", "--shard 2/2", Removes("..3.1")),
];

pub fn all() -> Vec<Case> {
    let rows = [WATCH, PRACTICE, SOLVE, COUNT, TRACE, CHECK, COMPARE, EXPORT, SUDOKU_TOOLS].concat();
    let mut cases = Vec::new();
    let mut add = |line: String, option, effect| cases.push(Case { line, option, effect });
    for (line, option, effect) in rows {
        add(line.into(), option, effect);
    }
    for (input, option) in [ANSWERS_WANTED, VARIANTS, OWN_CODE].concat() {
        add(format!("{input} --step 1000000"), option, RunsAsTraced);
        add(format!("export {input} -o a.dot"), option, RunsAsTraced);
    }
    for (input, option) in ANSWERS_WANTED {
        add(format!("compare {input} --format json"), option, RunsAsTraced);
    }
    for line in ["queens 4 --paused", "learn", "practice queens 4 --seed 1"] {
        add(line.into(), "--ascii", DrawsOnlyAscii);
        add(line.into(), "--theme light", ChangesTheScreen);
        add(line.into(), "--no-mouse", LeavesTheMouse);
    }
    cases
}

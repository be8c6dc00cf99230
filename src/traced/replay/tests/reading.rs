//! What is read into a user's run: rejections, results, labels, answers, and the part of a grid that is in use.

use std::path::Path;

use super::python::every_step;
use super::{board_text, of_file, of_log, steps};
use crate::languages::Language;
use crate::run::{Kind, Part, Role, Run, TurnState};
use crate::traced::Replay;

/// The first steps of a file of `tests/learners/watch`. `None` without its toolchain.
fn sample(name: &str, input: &str) -> Option<Vec<Replay>> {
    const ENOUGH_STEPS: usize = 400;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners/watch").join(name);
    Language::of_path(&path)?.is_installed().then(|| steps(of_file(&path, input)).take(ENOUGH_STEPS).collect())
}

/// The loop of an open node, as the stack shows it.
fn turns(run: &dyn Run, level: usize) -> String {
    let marked = run.turns(level).into_iter().map(|turn| match (turn.state, run.short_label(turn.choice)) {
        (TurnState::Rejected { .. }, label) => format!("✗{label}"),
        (TurnState::Cut { .. }, label) => format!("✂{label}"),
        (TurnState::InHand { .. }, label) => format!("[{label}]"),
        (_, label) => label,
    });
    marked.collect::<Vec<_>>().join(" ")
}

fn children(run: &dyn Run, level: usize) -> String {
    run.turns(level).iter().map(|turn| run.node_label(&[turn.choice])).collect::<Vec<_>>().join(", ")
}

/// The step at which the first node of this level returns.
fn first_return(run: &[Replay], level: usize) -> &Replay {
    let returns = |step: &&Replay| {
        let at = step.position();
        at.is(Kind::Return) && step.call(at.depth()).unwrap().level == Some(level)
    };
    run.iter().find(returns).unwrap()
}

fn rejections(run: &[Replay]) -> Vec<String> {
    run.iter().filter(|step| step.reason().is_some()).map(Run::sentence).collect()
}

fn variable(run: &Replay, name: &str) -> String {
    run.variables().into_iter().find(|it| it.name == name).unwrap().value
}

/// `#` for a square of an open call, `-` for one that a closed call left changed.
fn marks(run: &Replay) -> String {
    let Part::Squares(squares) = run.board().remove(0) else { panic!("no grid") };
    let mark = |cell: &crate::run::Cell| match cell.role {
        Role::Placed => '#',
        Role::Given => '-',
        _ => '.',
    };
    squares.cells.chunks(squares.cols).map(|row| row.iter().map(mark).collect()).collect::<Vec<String>>().join("/")
}

#[test]
fn a_skipped_candidate_is_a_rejection_however_the_test_is_written() {
    let guards = [
        ("if x == 20 or x > 99: continue", "", "10 ✗20 30"),
        ("if x == 20 or x > 99:\n                            continue", "", "10 ✗20 30"),
        ("if x != 20 and x < 99:", "    ", "10 ✗20 30"),
        ("if fits(x):", "    ", "10 ✗20 30"),
        ("if not fits(x): continue", "", "10 ✗20 30"),
        ("if x >= 20: break", "", "10 ✂20"),
        ("if x >= 20:\n                            return", "", "10 ✂20"),
        ("if x == 20: seen = x", "", "10 20 30"),
    ];
    for (guard, indent, wanted) in guards {
        let code = format!(
            "
            def pick(items):
                path = []
                def fits(x):
                    return x != 20
                def go():
                    if path: return
                    for i in range(len(items)):
                        x = items[i]
                        {guard}
                        {indent}path.append(items[i])
                        {indent}go()
                        {indent}path.pop()
                go()"
        );
        let Some(run) = every_step(&code, "[10,20,30]") else { return };
        assert_eq!(turns(first_return(&run, 0), 0), wanted, "{guard}");
    }
}

#[test]
fn a_rejection_names_the_part_of_the_test_that_decided() {
    let Some(run) = sample("reserved-squares.cpp", &"........\n".repeat(8)) else { return };
    assert_eq!(rejections(&run)[..2], ["0 is rejected: `col[c]` is true.", "1 is rejected: `d2[r - c + 7]` is true."]);
    let third_row = run.iter().find(|step| step.position().levels_open == 3).unwrap();
    assert_eq!(turns(third_row, 1), "✗0 ✗1 [2]");
    assert!(marks(third_row).starts_with("#......./..#...../........"));
}

#[test]
fn no_part_of_a_test_is_named_where_that_would_be_a_guess() {
    let code = "
        def tests(s, n):
            if s.isdigit() or s.isalpha():
                n += 1
            if n > 5 or s.isalpha():
                n += 1
            if not (0 <= n < 9 and s[-1] == 'z'):
                n += 1";
    let Some(run) = every_step(code, "ab 0") else { return };
    let said: Vec<_> =
        run.iter().map(Run::sentence).filter(|it| it.contains(" is true") || it.contains(" is false")).collect();
    let wanted = [
        "`s.isdigit() or s.isalpha()` is true.",
        "`s.isalpha()` is true, so the test is true.",
        "`s[-1] == 'z'` is false, so the test is true.",
    ];
    assert_eq!(said, wanted);
}

#[test]
fn a_rejected_piece_of_a_text_is_called_as_the_placed_ones_are() {
    let code = "
        def cut(s):
            def go(start, path):
                for end in range(start, len(s)):
                    if s[start] == s[end]:
                        go(end + 1, path + [s[start:end + 1]])
            go(0, [])";
    let Some(run) = every_step(code, "aab") else { return };
    assert_eq!(turns(first_return(&run, 0), 0), "a aa ✗aab");
}

#[test]
fn with_no_path_a_choice_is_its_loops_variable() {
    if let Some(run) = sample("tiles.py", "AAB") {
        assert_eq!(turns(first_return(&run, 2), 2), "✗A B");
    }
    if let Some(run) = sample("arrangement.java", "3") {
        assert_eq!(turns(first_return(&run, 2), 2), "1 ✗2 3");
        assert_eq!(run.iter().find_map(|step| step.answer(2)).unwrap(), "[1, 1, 3]");
    }
}

#[test]
fn a_call_shows_what_it_returned_and_a_remembered_result_is_a_leaf() {
    let Some(run) = sample("target-sum.py", "[1,1,1] 1") else { return };
    let last = run.last().unwrap();
    assert_eq!(turns(last, 0), "+1 -1");
    assert_eq!(children(last, 0), "(1,1)→2, (1,-1)→1");
    let second = run.iter().rfind(|step| step.position().levels_open == 2).unwrap();
    assert_eq!(children(second, 1), "(2,0)→1 memo, (2,-2)→0");
    // The labels are shared, and by now hold the result of this call too.
    assert_eq!(children(run.iter().find(|step| step.position().levels_open == 2).unwrap(), 0), "(1,1)");
    assert!(run.iter().any(|step| step.sentence() == "`dfs(2, 0)` does not run again: its result, 1, is remembered."));

    let run = sample("coins.py", "[1,2,5] 6").unwrap();
    assert_eq!(children(run.last().unwrap(), 0), "dp(5)→1, dp(4)→2 memo, dp(1)→1 memo");
}

#[test]
fn a_cached_method_keeps_its_cache_and_its_steps() {
    let code = "
        import functools
        class Solution:
            def ways(self, n):
                return [self.climb(n), self.climb.cache_info().hits]
            @functools.lru_cache(None)
            def climb(self, n):
                return 1 if n < 2 else self.climb(n - 1) + self.climb(n=n - 2) + self.climb(n - 1)";
    let Some(run) = every_step(code, "2") else { return };
    let last = run.last().unwrap();
    assert_eq!(last.sentence(), "`ways` returns [3, 1].");
    assert_eq!(children(last, 0), "climb(1)→1, climb(0)→1, climb(1)→1 memo");
    assert_eq!(run.len(), 12);
}

#[test]
fn no_answer_is_shown_that_the_code_did_not_find() {
    let found = |run: &[Replay]| run.last().unwrap().position().counts.solutions;
    let Some(run) = sample("seen.py", r#"[["B","A","B"],["A","A","A"]] AABAB"#) else { return };
    assert_eq!(found(&run), 0);
    assert_eq!(marks(&run[149]), ".##/.##");
    assert_eq!(found(&sample("kept-total.py", "[3,2] 2").unwrap()), 0);

    let flood = "
        def flood(n):
            been = set()
            def go(r, c):
                if r < n and (r, c) not in been:
                    been.add((r, c))
                    for down in (1, 2):
                        go(r + down, c)
            go(0, 0)";
    assert_eq!(found(&every_step(flood, "3").unwrap()), 0);

    let run = sample("counted.py", "[1,1,1] 1").unwrap();
    let answers: Vec<_> = run.iter().flat_map(|step| step.this_step().saved()).map(|it| it.plain()).collect();
    assert_eq!(answers, ["dfs(i=1, total=1)", "dfs(i=3, total=1)"]);
}

#[test]
fn of_a_large_array_the_part_in_use_is_shown_with_its_indexes() {
    let Some(run) = sample("contest-maze.cpp", "3 3 1\n1 1 3 3\n2 2\n") else { return };
    let step = &run[69];
    assert_eq!(board_text(step), "●●./.█./...");
    assert!(matches!(&step.board()[0], Part::Squares(squares) if squares.numbered_from == Some(1)));
    assert_eq!(variable(step, "mp"), "[2][2]=1, others 0");
    assert_eq!(variable(step, "vis"), "[1][1] [1][2]=true, others false");
    assert_eq!(rejections(&run)[0], "(1,4) is rejected: `ny > m` is true.");
}

#[test]
fn a_marked_square_shows_what_it_held_and_whether_its_call_is_open() {
    if let Some(run) = sample("islands.py", r#"[["1","1","0","0"],["1","0","0","1"],["0","0","1","1"]]"#) {
        assert_eq!(board_text(&run[124]), "1→01→000/1→0001/0011");
        assert_eq!(marks(&run[124]), "--../-..#/...#");
    }
    if let Some(run) = sample("walk.cpp", "[[1,0,0,0],[0,0,0,0],[0,0,2,-1]]") {
        assert_eq!(board_text(&run[149]), "1●●0/●●●0/●●2-1");
    }
}

#[test]
fn an_object_shows_its_fields_as_they_are_now() {
    if let Some(run) = sample("trie.cpp", "ab") {
        let shown = |name| {
            run.iter().flat_map(Run::variables).filter(|it| it.name == name).map(|it| it.value).collect::<Vec<_>>()
        };
        assert!(shown("node").contains(&"TrieNode(next=[null, TrieNode()], ends=false)".into()), "{:?}", shown("node"));
        assert_eq!(shown("at").last().unwrap(), "(row=0, col=2)");
    }
    if let Some(run) = sample("trie.java", r#"[["a","b"]] ["ab"]"#) {
        assert_eq!(variable(run.last().unwrap(), "root"), r#"TrieNode(next={"a": TrieNode()}, word=null)"#);
        assert!(run.iter().any(|step| step.sentence() == r#"`nx` starts as TrieNode(next={}, word="ab")."#));
        assert!(run.iter().any(|step| board_text(step).starts_with("ab ") && marks(step) == "#."));
    }
    let code = "
        class Tally:
            def __init__(self):
                self.marks = []
        def count():
            tally = Tally()
            def add():
                tally.marks.append(7)
            add()
            return 0";
    let Some(run) = every_step(code, "") else { return };
    assert_eq!(variable(run.last().unwrap(), "tally"), "Tally(marks=[7])");
}

#[test]
fn a_choice_that_is_pushed_at_the_front_of_the_path_is_still_the_choice() {
    let log = "C 1 go|O 1 [7]|V path @1|L 2|S 1 0 8|+ 1 7|L 3|C 1 go|V path @1|R 4|L 4|- 1 1|S 1 0 7|R 5|X returned|";
    let last = steps(of_log(log.replace('|', "\n").as_bytes(), 1000)).last().unwrap();
    assert_eq!(turns(&last, 0), "8");
}

#[test]
fn a_call_that_only_returns_a_value_is_neither_undone_nor_on_the_way_to_an_answer() {
    let log = "C 1 f|V n 1|L 2|C 1 f|V n 0|R 2 5|R 2 6|X returned|";
    let last = steps(of_log(log.replace('|', "\n").as_bytes(), 1000)).last().unwrap();
    let TurnState::Tried(branch) = (&last as &dyn Run).turns(0)[0].state else { panic!("it has not returned") };
    assert!(branch.is_plain_call() && !branch.is_kept());
}

#[test]
fn a_tree_is_drawn_with_the_way_to_the_running_call() {
    for (file, input) in [("path-sum.py", "[1,2,2,null,3,3] 9"), ("tree-paths.cpp", "[1,2,2,null,3,3]")] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/programs").join(file);
        if !Language::of_path(&path).unwrap().is_installed() {
            continue;
        }
        let mut ways: Vec<Vec<usize>> = Vec::new();
        for step in steps(of_file(&path, input)) {
            let Part::Graph(graph) = step.board().remove(0) else { panic!("no tree") };
            assert_eq!(graph.places, [[0, 2], [1, 0], [1, 4], [2, 1], [2, 3]]);
            ways.push((0..graph.cells.len()).filter(|&node| graph.cells[node].role != Role::Plain).collect());
        }
        ways.dedup();
        let expected: [&[usize]; 11] =
            [&[], &[0], &[0, 1], &[0, 1, 3], &[0, 1], &[0], &[0, 2], &[0, 2, 4], &[0, 2], &[0], &[]];
        assert_eq!(ways, expected, "{file}");
    }
}

#[test]
fn a_test_with_a_bare_return_on_its_line_is_true_when_the_call_ends_there() {
    if let Some(run) = sample("trie.java", r#"[["a","b"]] ["ab"]"#) {
        let off_the_board =
            run.iter().filter(|step| step.variables().iter().any(|it| it.name == "r" && it.value == "-1"));
        let said: Vec<String> = off_the_board.map(Run::sentence).collect();
        assert!(said.iter().any(|sentence| sentence.starts_with("`r < 0` is true")), "{said:?}");
    }
}

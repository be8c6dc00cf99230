//! What is said and shown of Python that is written in many ways.

use super::{board_text, of_file, steps};
use crate::languages::Language;
use crate::run::ProgramRun;
use crate::run::{Kind, Run};
use crate::traced::Replay;

/// `None` without Python.
pub fn every_step(code: &str, input: &str) -> Option<Vec<Replay>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    std::fs::write(&path, textwrap::dedent(code).trim_start()).unwrap();
    Language::Python.is_installed().then(|| steps(of_file(&path, input)).collect())
}

fn told(run: &[Replay]) -> String {
    let line = |step: &Replay| {
        let helper = if step.position().in_helper { "    " } else { "" };
        format!("{helper}{:2} {:70} {}\n", step.line().unwrap(), step.sentence(), board_text(step))
    };
    run.iter().map(line).collect()
}

fn answers(run: &[Replay]) -> Vec<String> {
    run.iter().flat_map(|step| step.this_step().saved()).map(|answer| answer.plain()).collect()
}

#[test]
fn each_step_is_told_in_the_users_names() {
    let code = "
        def combine(n, k):
            res, path = [], []
            def fits(i):
                return i != 1
            def dfs(start):
                if len(path) == k:
                    res.append(path[:])
                    return
                for i in range(start, n + 1):
                    if not fits(i):
                        continue
                    path.append(i)
                    dfs(i + 1)
                    path.pop()
            dfs(1)
            print('done')
            return res";
    let Some(run) = every_step(code, "n = 2, k = 1") else { return };
    insta::assert_snapshot!(told(&run));
}

#[test]
fn an_answer_that_is_the_path_changes_with_it() {
    let Some(run) = every_step(include_str!("../../../../tests/learners/78-closure.py"), "[7]") else { return };
    let mut first_answer: Vec<_> = run.iter().filter_map(|step| step.answer(1)).collect();
    first_answer.dedup();
    assert_eq!(first_answer, ["[]", "[7]", "[]"]);
    let saving = run.iter().find(|step| step.position().is(Kind::Solution)).unwrap();
    assert_eq!(saving.sentence(), "`res` gains []: answer 1. That is `path` itself, not a copy.");
}

#[test]
fn a_variable_is_followed_into_other_calls_and_under_other_names() {
    let code = "
        def outer():
            mine, total = [], 0
            def add(theirs):
                nonlocal total
                theirs.append(1)
                total += 5
            add(mine)
            return total";
    let Some(run) = every_step(code, "") else { return };
    let lines_changing = |name: &str| {
        let key = run.last().unwrap().variables().into_iter().find(|it| it.name == name).unwrap().key.unwrap();
        run.iter().filter(|step| step.changes(key)).map(|step| step.line().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((lines_changing("mine"), lines_changing("total")), (vec![2, 5], vec![2, 6]));
}

#[test]
fn queens_are_drawn_as_queens_however_they_are_kept() {
    let ways = [
        ("[]", "cols.append(c)", "cols.pop()", "cols[i]"),
        ("[]", "cols.append((r, c))", "cols.pop()", "cols[i][1]"),
        ("[]", "cols.append('.' * c + 'Q' + '.' * (n - c - 1))", "cols.pop()", "cols[i].index('Q')"),
        ("[0] * n", "cols[r] = c", "pass", "cols[i]"),
        ("[[0] * n for _ in range(n)]", "cols[r][c] = 1", "cols[r][c] = 0", "cols[i].index(1)"),
    ];
    for (empty, place, undo, column) in ways {
        let code = format!(
            "
            def totalNQueens(n):
                cols, count = {empty}, 0
                def go(r):
                    nonlocal count
                    if r == n:
                        count += 1
                        return
                    for c in range(n):
                        if all(abs({column} - c) not in (0, r - i) for i in range(r)):
                            {place}
                            go(r + 1)
                            {undo}
                go(0)
                return count"
        );
        let Some(run) = every_step(&code, "4") else { return };
        let solved = run.iter().filter(|step| step.position().is(Kind::Solution));
        let boards: Vec<_> = solved.map(|step| board_text(step).replace(['×', '·'], ".")).collect();
        assert_eq!(boards, [".♛../...♛/♛.../..♛.", "..♛./♛.../...♛/.♛.."], "{place}");
    }
}

#[test]
fn a_generator_that_builds_on_what_it_is_given_has_only_the_outermost_answers() {
    let code = "
        def bits(n):
            if n == 0:
                yield ''
                return
            for rest in bits(n - 1):
                yield rest + '0'
                yield rest + '1'";
    let Some(run) = every_step(code, "2") else { return };
    assert_eq!(answers(&run), ["00", "01", "10", "11"]);
}

#[test]
fn a_recursion_with_no_path_is_labelled_with_its_arguments() {
    let Some(run) = every_step("def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)", "4") else { return };
    let last: &dyn Run = run.last().unwrap();
    let labels: Vec<_> = last.turns(0).iter().map(|turn| last.node_label(&[turn.choice])).collect();
    assert_eq!(
        (labels.join(" "), last.found(), last.sentence()),
        ("fib(3)→2 fib(2)→1".into(), 0, "`fib` returns 3.".into())
    );
}

#[test]
fn a_caught_exception_unwinds_the_stack_and_an_uncaught_one_leaves_it() {
    let code = "
        def down(n):
            return 1 // n + down(n - 1)
        def start():
            try:
                down(1)
            except ZeroDivisionError:
                down(2)";
    let Some(run) = every_step(code, "") else { return };
    let depths: String = run.iter().map(|step| step.position().depth().to_string()).collect();
    assert_eq!(depths, "00011222100112233");
    assert!(run.last().unwrap().sentence().starts_with("It crashes at line 2: ZeroDivisionError"));
}

#[test]
fn a_long_list_shows_its_start_and_every_answer_is_still_seen() {
    let code = "
        def many(n):
            res = []
            for i in range(n):
                res.append([i])
            return res";
    let Some(run) = every_step(code, "1200") else { return };
    assert_eq!(answers(&run), (0..1200).map(|i| format!("[{i}]")).collect::<Vec<_>>());
    let list = run.last().unwrap().variables().into_iter().find(|it| it.name == "res").unwrap().value;
    assert!(list.ends_with("[999], ...]"), "{list}");
}

#[test]
fn watching_runs_none_of_the_users_code_and_survives_any_value() {
    let code = "
        class Touchy:
            def __repr__(self): raise SystemExit(1)
        def odd():
            ring = [Touchy(), 10 ** 5000, float('nan'), '\\ud800\\x1b', {1: {2}}, deque([(1,)])]
            ring += [ring] * 50
            ring.pop(0)
            return len(ring)";
    let Some(run) = every_step(code, "") else { return };
    assert_eq!(run.last().unwrap().sentence(), "`odd` returns 55.");
}

#[test]
fn queens_that_are_kept_only_as_attacked_lines_are_still_drawn() {
    for (empty, is_free, place, undo) in [
        ("set()", "k not in held", "held.add(k)", "held.remove(k)"),
        ("[0] * 99", "not held[k]", "held[k] = 1", "held[k] = 0"),
    ] {
        let code = format!(
            "
            def totalNQueens(n):
                held = {empty}
                found = 0
                def go(r, held):
                    nonlocal found
                    if r == n:
                        found += 1
                        return
                    for c in range(n):
                        lines = (c, 20 + r + c, 60 + r - c)
                        if all({is_free} for k in lines):
                            for k in lines: {place}
                            go(r + 1, held)
                            for k in lines: {undo}
                go(0, held)
                return found"
        );
        let Some(run) = every_step(&code, "4") else { return };
        let first = run.iter().find(|step| step.position().is(Kind::Solution)).unwrap();
        assert_eq!(board_text(first), ".♛../...♛/♛.../..♛.", "{place}");
        assert_eq!(answers(&run), ["[1,3,0,2]", "[2,0,3,1]"], "{place}");
    }
}

#[test]
fn answers_are_found_where_no_list_collects_them() {
    let itinerary = "
        def findItinerary(tickets):
            route = []
            def fly(at):
                for ticket in [it for it in tickets if it[0] == at]:
                    fly(ticket[1])
                route.append(at)
            fly('JFK')
            return route[::-1]";
    let no_recursion = "
        def letterCombinations(digits):
            words = ['']
            for digit in digits:
                words = [word + letter for word in words for letter in 'abc']
            return words";
    let flag = "
        def first(n):
            todo, path, done = [], [], False
            todo.append((1, 2))
            def go():
                nonlocal done
                if len(path) == n:
                    done = True
                    return
                path.append(7)
                go()
                path.pop()
            go()";
    let tickets = r#"[["JFK","AAA"],["AAA","BBB"]]"#;
    for (code, input, wanted) in
        [(itinerary, tickets, "[JFK,AAA,BBB]"), (no_recursion, "2", "a b c"), (flag, "2", "[7,7]")]
    {
        let Some(run) = every_step(code, input) else { return };
        assert_eq!(answers(&run).join(" "), wanted);
    }
}

#[test]
fn a_swap_in_a_helper_is_a_path_and_buckets_are_a_board() {
    let swap = "
        def permute(nums):
            res = []
            def swap(a, b):
                kept = nums[a]
                nums[a] = nums[b]
                nums[b] = kept
            def go(k):
                if k == len(nums):
                    res.append(nums[:])
                for i in range(k, len(nums)):
                    swap(k, i)
                    go(k + 1)
                    swap(k, i)
            go(0)
            return res";
    let Some(run) = every_step(swap, "[1,2,3]") else { return };
    let last: &dyn Run = run.last().unwrap();
    assert_eq!(last.turns(0).iter().map(|turn| last.label(turn.choice)).collect::<String>(), "123");
    assert!(run.iter().any(|step| step.sentence() == "This line calls `swap`."));
    let buckets = "
        def split(nums):
            sums = [0, 0]
            def go(i):
                for b in range(2 * (i < len(nums))):
                    sums[b] += nums[i]
                    go(i + 1)
                    sums[b] -= nums[i]
            go(0)";
    let run = every_step(buckets, "[3,4]").unwrap();
    let undo = run.iter().find(|step| step.position().is(Kind::Undo)).unwrap();
    assert_eq!(
        (&board_text(undo)[..], &undo.sentence()[..]),
        ("nums=3,4 sums=3,0", "`sums[0]` becomes 3: the backtrack.")
    );
}

#[test]
fn a_path_of_texts_that_is_never_undone_is_not_taken_for_the_answers() {
    let code = "
        def cut(s, start, parts):
            if len(parts) < 3:
                parts.append(s[start])
                cut(s, start, parts)";
    let Some(run) = every_step(code, "ab 0 []") else { return };
    let last = run.last().unwrap();
    assert_eq!((answers(&run).len(), last.this_step().path().unwrap().plain()), (0, "[a,a,a]".into()));
    assert_eq!(last.call(0).unwrap().arguments, "start=0");
}

#[test]
fn a_whole_programs_queens_and_maze_are_drawn() {
    let queens = "
        n, at, used = 4, [0] * 99, [False] * 99
        def queen(i):
            if i > n:
                return print(at)
            for j in range(1, n + 1):
                if not used[j] and all(abs(at[k] - j) != i - k for k in range(1, i)):
                    at[i] = j
                    used[j] = True
                    queen(i + 1)
                    used[j] = False
        queen(1)";
    let Some(run) = every_step(queens, "") else { return };
    let first = |kind| run.iter().find(|step| step.position().is(kind)).unwrap();
    assert_eq!(board_text(first(Kind::Solution)), ".♛../...♛/♛.../..♛.");
    assert_eq!(first(Kind::Undo).sentence(), "`used[3]` becomes False: the backtrack.");
    let maze = "
        maze, path = ['S#', '.E'], []
        def go(row):
            path.append((row, 0))
            if row == 0:
                go(1)
            path.pop()
        go(0)";
    assert!(every_step(maze, "").unwrap().iter().any(|step| board_text(step) == "S#/●E path=(0,0),(1,0)"));
}

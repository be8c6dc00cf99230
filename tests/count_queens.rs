//! `count queens` through the real binary.

pub mod support;

use support::{Ran, run};

fn count_queens(language: &str, arguments: &str) -> Ran {
    run(&format!("count queens --lang {language} {arguments}"))
}

/// The number printed, by a run that must end with `status` and draw no progress bar into a pipe.
fn counted(arguments: &str, status: i32) -> u64 {
    let ran = count_queens("en", arguments);
    assert_eq!((ran.status, ran.err.as_str()), (status, ""), "{arguments}");
    ran.out.strip_suffix('\n').unwrap().parse().unwrap()
}

fn by_recursion(n: usize, queens: &mut Vec<usize>) -> u64 {
    if queens.len() == n {
        return 1;
    }
    let mut found = 0;
    for column in 0..n {
        if (1..).zip(queens.iter().rev()).all(|(rows_up, &other)| ![0, rows_up].contains(&column.abs_diff(other))) {
            queens.push(column);
            found += by_recursion(n, queens);
            queens.pop();
        }
    }
    found
}

#[test]
fn counts_are_those_of_plain_recursion_and_none_is_status_1() {
    for n in 1..=11 {
        let expected = by_recursion(n, &mut Vec::new());
        assert_eq!(counted(&n.to_string(), i32::from(expected == 0)), expected, "{n}");
    }
}

#[test]
fn distinct_counts_are_the_published_ones() {
    // OEIS A002562.
    for (n, expected) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233]) {
        assert_eq!(counted(&format!("{n} --distinct"), i32::from(expected == 0)), expected, "{n}");
    }
    assert_eq!(counted("8 --distinct --strategy row-by-row", 0), 12);
    assert_eq!(counted("5 --distinct --given 2,2", 0), 1);
}

#[test]
fn shards_add_up_and_do_not_depend_on_the_threads() {
    for n in [10, 11] {
        let shards =
            |threads| Vec::from_iter((1..=5).map(|i| counted(&format!("{n} --shard {i}/5 --threads {threads}"), 0)));
        let alone = shards(1);
        assert_eq!(alone.iter().sum::<u64>(), by_recursion(n, &mut Vec::new()));
        assert_eq!(shards(3), alone);
    }
}

#[test]
fn only_the_whole_count_can_say_that_there_is_no_solution() {
    assert_eq!(counted("3 --shard 1/2", 0), 0);
    assert_eq!(counted("3 --shard 1/1", 1), 0);
    assert_eq!(counted(&format!("27 --shard 1/{}", u64::MAX), 0), 0);
}

#[test]
fn a_board_past_the_limit_is_refused_in_both_languages() {
    for (language, word) in [("en", "queens"), ("zh-CN", "皇后")] {
        let ran = count_queens(language, "28");
        assert_eq!((ran.status, ran.out.as_str(), ran.err.lines().count()), (2, "", 1));
        assert!([word, "27", "28", "--limit"].iter().all(|part| ran.err.contains(part)), "{}", ran.err);
    }
}

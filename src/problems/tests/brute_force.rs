//! Every problem with no search at all: list whatever might be an answer, and keep what is one.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::lesson::Value::{self, Letters, Number, Numbers, Puzzle, Text, Tickets};

/// Every list of this length whose items are below `base`.
fn tuples(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let length = length as u32;
    (0..base.pow(length)).map(move |code| (0..length).map(|place| code / base.pow(place) % base).collect())
}

fn all_differ<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

fn orders(length: usize) -> impl Iterator<Item = Vec<usize>> {
    tuples(length, length).filter(|order| all_differ(order))
}

/// Every way to take each item up to `most` times, in the items' order.
fn selections(items: &[i64], most: usize) -> impl Iterator<Item = Vec<i64>> {
    let select = |times: Vec<usize>| items.iter().zip(times).flat_map(|(&item, times)| vec![item; times]).collect();
    tuples(most + 1, items.len()).map(select)
}

fn sorted(mut items: Vec<i64>) -> Vec<i64> {
    items.sort();
    items
}

/// Every way to cut a text into pieces: each character either ends one or does not.
fn cuttings(text: &str) -> impl Iterator<Item = Vec<String>> {
    tuples(2, text.chars().count()).filter(|ends| ends.last() != Some(&0)).map(|ends| {
        let marked: Vec<_> = text.chars().zip(ends).collect();
        marked.split_inclusive(|&(_, end)| end == 1).map(|piece| piece.iter().map(|pair| pair.0).collect()).collect()
    })
}

static SMALL_SUDOKUS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let rows: Vec<_> = orders(4).collect();
    let share = |a: usize, b: usize| a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
    let digit = |picks: &[usize], cell: usize| rows[picks[cell / 4]][cell % 4] + 1;
    let is_sound =
        |picks: &[usize]| (0..16).all(|a| (0..a).all(|b| !share(a, b) || digit(picks, a) != digit(picks, b)));
    tuples(24, 4)
        .filter(|picks| is_sound(picks))
        .map(|picks| (0..16).map(|cell| digit(&picks, cell)).collect())
        .collect()
});

fn once_each<T: Ord + Serialize>(found: impl Iterator<Item = T>) -> Vec<Json> {
    found.collect::<BTreeSet<_>>().into_iter().map(|answer| json!(answer)).collect()
}

/// In ascending order.
pub fn answers(problem: &str, input: &[Value]) -> Vec<Json> {
    let adds_up = |items: &[i64], target: &i64| items.iter().sum::<i64>() == *target;
    match (problem, input) {
        ("combinations", [Number(n), Number(k)]) => {
            once_each(selections(&Vec::from_iter(1..=*n), 1).filter(|items| items.len() as i64 == *k))
        }
        ("combination-sum", [Numbers(nums), Number(target)]) => {
            let most = target.max(&0) / nums.iter().min().unwrap_or(&1);
            once_each(selections(nums, most as usize).filter(|items| adds_up(items, target)).map(sorted))
        }
        ("combination-sum-2", [Numbers(nums), Number(target)]) => {
            once_each(selections(nums, 1).filter(|items| adds_up(items, target)).map(sorted))
        }
        ("combination-sum-3", [Number(k), Number(target)]) => {
            let fits = |items: &Vec<i64>| items.len() as i64 == *k && adds_up(items, target);
            once_each(selections(&Vec::from_iter(1..=9), 1).filter(fits))
        }
        ("phone-letters", [Text(digits)]) => {
            let key = |letter: &usize| b"22233344455566677778889999"[*letter];
            let words =
                tuples(26, digits.len()).filter(|word| !word.is_empty() && word.iter().map(key).eq(digits.bytes()));
            once_each(words.map(|word| String::from_iter(word.iter().map(|&letter| char::from(b'a' + letter as u8)))))
        }
        ("parentheses", [Number(n)]) => {
            let texts =
                tuples(2, 2 * *n as usize).map(|bits| String::from_iter(bits.iter().map(|&bit| ['(', ')'][bit])));
            once_each(texts.filter(|text| (0..*n).fold(text.clone(), |rest, _| rest.replace("()", "")).is_empty()))
        }
        ("palindromes", [Text(text)]) => {
            once_each(cuttings(text).filter(|pieces| pieces.iter().all(|piece| piece.chars().eq(piece.chars().rev()))))
        }
        ("ip-addresses", [Text(text)]) => {
            let cut = |at: Vec<usize>| {
                let parts = [text.get(..at[0])?, text.get(at[0]..at[1])?, text.get(at[1]..at[2])?, text.get(at[2]..)?];
                Some(parts.join("."))
            };
            once_each(tuples(text.len(), 3).filter_map(cut).filter(|text| text.parse::<std::net::Ipv4Addr>().is_ok()))
        }
        ("subsets", [Numbers(nums)]) => once_each(selections(nums, 1)),
        ("subsets-2", [Numbers(nums)]) => once_each(selections(nums, 1).map(sorted)),
        ("subsequences", [Numbers(nums)]) => {
            once_each(selections(nums, 1).filter(|items| items.len() > 1 && items.is_sorted()))
        }
        ("permutations" | "permutations-2", [Numbers(nums)]) => {
            once_each(orders(nums.len()).map(|order| Vec::from_iter(order.iter().map(|&at| nums[at]))))
        }
        ("itinerary", [Tickets(tickets)]) => once_each(orders(tickets.len()).filter_map(|order| {
            let route = Vec::from_iter(["JFK"].into_iter().chain(order.iter().map(|&at| tickets[at][1].as_str())));
            order.iter().zip(&route).all(|(&at, from)| tickets[at][0] == *from).then_some(route)
        })),
        ("queens", [Number(n)]) => {
            let n = *n as usize;
            let is_calm = |cols: &Vec<usize>| {
                all_differ((0..n).map(|row| cols[row] + row)) && all_differ((0..n).map(|row| cols[row] + n - row))
            };
            let draw = |col: usize| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
            once_each(orders(n).filter(is_calm).map(|cols| Vec::from_iter(cols.into_iter().map(draw))))
        }
        ("sudoku", [Puzzle(grid)]) => {
            let keeps = |(&given, &digit): (&u8, &usize)| given == 0 || usize::from(given) == digit;
            let grids = SMALL_SUDOKUS.iter().filter(|digits| grid.cells().iter().zip(*digits).all(keeps));
            once_each(grids.map(|digits| String::from_iter(digits.iter().map(usize::to_string))))
        }
        ("word-search", [Letters(board), Text(word)]) => {
            let cols = board.first().map_or(0, Vec::len);
            let paths = tuples(board.len() * cols, word.chars().count());
            let paths = paths.map(|path| Vec::from_iter(path.iter().map(|square| (square / cols, square % cols))));
            once_each(paths.filter(|path| {
                path.iter().map(|&(row, col)| board[row][col]).eq(word.chars())
                    && path.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1)
                    && all_differ(path)
            }))
        }
        _ => panic!("{problem} needs a brute force"),
    }
}

//! Inputs that are a little smaller than a given one.

use super::spec::ExamSpec;
use crate::problem_kit::Value;
use crate::sudoku::solver;

/// How often an answer is supposed to use one number, at most.
const MOST_USES_OF_A_NUMBER: i64 = 3;
/// A sudoku is made easier by filling in this many blanks at once, and then one.
const BLANKS_AT_ONCE: usize = 8;
/// Zero and negative numbers count as this much larger than they are, since they are harder to read.
const PENALTY_BELOW_ONE: u64 = 10;
/// A list of this length or more is shortened by a whole part, of `PARTS_OF_A_LONG_LIST`.
const LONG_LIST: usize = 24;
const PARTS_OF_A_LONG_LIST: usize = 8;

impl ExamSpec {
    /// The smaller inputs that keep to the problem's constraints. Those that take most away come first.
    pub fn smaller_inputs(&self, input: &[Value]) -> Vec<Vec<Value>> {
        let free = input.len() - self.fixed.len();
        let mut smaller = together(input);
        for (index, value) in input[..free].iter().enumerate() {
            smaller.extend(value.smaller().into_iter().map(|value| replaced(input, index, value)));
        }
        smaller.retain(|other| other.ends_with(self.fixed) && (self.allows)(other));
        smaller
    }
}

/// Makes two values smaller at once. Taking a number from a list often keeps a failure only if the target falls too.
fn together(input: &[Value]) -> Vec<Vec<Value>> {
    match input {
        [Value::Numbers(nums), Value::Number(target)] => list_with_target(nums, *target),
        [Value::Number(first), Value::Number(second)] => {
            vec![vec![Value::Number(first - 1), Value::Number(second - 1)]]
        }
        _ => Vec::new(),
    }
}

fn list_with_target(nums: &[i64], target: i64) -> Vec<Vec<Value>> {
    let mut inputs = Vec::new();
    let mut offer = |nums: Vec<i64>, target: i64| inputs.push(vec![Value::Numbers(nums), Value::Number(target)]);
    for (index, &value) in nums.iter().enumerate() {
        offer(without(nums, index), target - value);
    }
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    for &value in nums {
        offer(nums.to_vec(), target - value);
        offer(sorted.clone(), target - value);
        // The number may be taken a few times, and the target then falls by as much.
        for times in 1..=MOST_USES_OF_A_NUMBER {
            offer(with_replaced(nums, value, value - 1), target - times);
        }
    }
    inputs
}

/// Equal numbers change together, so that they stay equal.
fn with_replaced(nums: &[i64], old: i64, new: i64) -> Vec<i64> {
    nums.iter().map(|&number| if number == old { new } else { number }).collect()
}

impl Value {
    /// A key for putting inputs in order: first how many parts it has, then how far they are from the plainest.
    pub fn weight(&self) -> (usize, u64) {
        let letters = |letters: &mut dyn Iterator<Item = char>| letters.map(u64::from).sum();
        match self {
            Self::Number(number) => (0, number_weight(*number)),
            Self::Numbers(nums) => (nums.len(), nums.iter().copied().map(number_weight).sum()),
            Self::Text(text) => (text.len(), letters(&mut text.chars())),
            Self::Letters(rows) => (rows.concat().len(), letters(&mut rows.iter().flatten().copied())),
            Self::Tickets(tickets) => (tickets.len(), 0),
            Self::Puzzle(grid) => (grid.cells().len() - grid.givens(), 0),
            Self::Words(words) => (words.len(), words.concat().len() as u64),
            _ => (0, 0),
        }
    }

    fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Number(number) => smaller_numbers(*number).map(Self::Number).collect(),
            Self::Numbers(nums) => {
                let lower =
                    nums.iter().flat_map(|&old| smaller_numbers(old).map(move |new| with_replaced(nums, old, new)));
                shorter(nums).chain(lower).map(Self::Numbers).collect()
            }
            Self::Text(text) => {
                let letters: Vec<char> = text.chars().collect();
                shorter(&letters).map(|letters| Self::Text(String::from_iter(letters))).collect()
            }
            Self::Letters(rows) => {
                let columns = 0..rows.first().map_or(0, Vec::len);
                let narrower = columns.map(|column| rows.iter().map(|row| without(row, column)).collect());
                shorter(rows).chain(narrower).map(Self::Letters).collect()
            }
            Self::Tickets(tickets) => shorter(tickets).map(Self::Tickets).collect(),
            Self::Puzzle(grid) => {
                let mut solution = [(**grid).clone()];
                solver::solve_all(&mut solution, 1);
                let blanks = Vec::from_iter((0..grid.cells().len()).filter(|&cell| grid.cells()[cell] == 0));
                let filled = |cells: &[usize]| {
                    let mut fuller = grid.clone();
                    cells.iter().for_each(|&cell| fuller.set(cell, solution[0].cells()[cell]));
                    Self::Puzzle(fuller)
                };
                blanks.chunks(BLANKS_AT_ONCE).chain(blanks.chunks(1)).map(filled).collect()
            }
            Self::Words(words) => shorter(words).map(Self::Words).collect(),
            _ => Vec::new(),
        }
    }
}

/// 1 is the plainest number, and negative ones are the least plain.
fn number_weight(number: i64) -> u64 {
    if number > 0 { number.unsigned_abs() } else { number.unsigned_abs() + PENALTY_BELOW_ONE }
}

fn smaller_numbers(number: i64) -> impl Iterator<Item = i64> {
    let nearer = [1, 2, 3, 4, number / 2, number - number.signum()];
    nearer.into_iter().filter(move |&other| number_weight(other) < number_weight(number))
}

/// Shorter lists: without a part of a long list or two neighbours in a short one, and then without one item.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let mut cuts = Vec::new();
    if count >= LONG_LIST {
        let start_of = |part: usize| part * count / PARTS_OF_A_LONG_LIST;
        cuts.extend((0..PARTS_OF_A_LONG_LIST).map(|part| start_of(part)..start_of(part + 1)));
    } else {
        cuts.extend((1..count).map(|index| index - 1..index + 1));
    }
    cuts.extend((0..count.min(LONG_LIST)).map(|index| index..index + 1));
    cuts.into_iter().map(|cut| [&items[..cut.start], &items[cut.end..]].concat())
}

fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

fn replaced(input: &[Value], index: usize, value: Value) -> Vec<Value> {
    let mut input = input.to_vec();
    input[index] = value;
    input
}

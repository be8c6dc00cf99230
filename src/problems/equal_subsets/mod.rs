//! Equal subsets: the numbers shared out among k buckets that all have the same sum.

mod bugs;
mod exam;
mod forms;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{Bar, Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// More than the most buckets.
const STRIDE: usize = 1024;

/// A choice is `index * STRIDE + bucket`: where the number at that index goes.
#[derive(Clone)]
struct EqualSubsets {
    /// The largest first, since those have the fewest places to go.
    nums: Rc<[i64]>,
    /// The sum of a full bucket. `None` if the numbers cannot make k equal sums.
    target: Option<i64>,
    skips_same_bucket: bool,
    buckets: Vec<Vec<i64>>,
    sums: Vec<i64>,
    /// The bucket of each number so far.
    path: Vec<usize>,
}

impl Problem for EqualSubsets {
    #[inline]
    fn call(&self) -> Call {
        let index = self.path.len();
        if self.target.is_none() || index == self.nums.len() {
            return Call::leaf(self.target.is_some());
        }
        // Equal numbers go in from left to right, or swapping two of them would count as another answer.
        let repeats_the_last = index > 0 && self.nums[index] == self.nums[index - 1];
        let first = if repeats_the_last { self.path[index - 1] } else { 0 };
        Call::over(choice(index, first)..choice(index, self.buckets.len()))
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (number, bucket) = self.number_and_bucket(choice);
        if self.skips_same_bucket && bucket > 0 && self.buckets[bucket] == self.buckets[bucket - 1] {
            Test::Reject("same-bucket")
        } else if number > self.target.unwrap_or(0) - self.sums[bucket] {
            Test::Reject("overflow")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (number, bucket) = self.number_and_bucket(choice);
        self.sums[bucket] += number;
        self.buckets[bucket].push(number);
        self.path.push(bucket);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (number, bucket) = self.number_and_bucket(choice);
        self.path.pop();
        self.buckets[bucket].pop();
        self.sums[bucket] -= number;
    }

    /// The number's index.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        choice as usize / STRIDE
    }
}

#[inline]
fn choice(index: usize, bucket: usize) -> Choice {
    (index * STRIDE + bucket) as Choice
}

/// The bucket's letter, which cannot be taken for a number in it. Past Z they go on as a spreadsheet's columns do.
fn letter(bucket: usize) -> String {
    let before = (bucket / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (bucket % 26) as u8))
}

impl EqualSubsets {
    #[inline]
    fn number_and_bucket(&self, choice: Choice) -> (i64, usize) {
        (self.nums[choice as usize / STRIDE], choice as usize % STRIDE)
    }

    fn bar(&self, moment: Moment, bucket: usize) -> Bar {
        let tried = moment.choice.map(|choice| self.number_and_bucket(choice));
        let equals_the_tried =
            moment.reason == Some("same-bucket") && tried.is_some_and(|(_, other)| other == bucket + 1);
        let capacity = self.target.unwrap_or(0);
        let mut bar = Bar {
            title: letter(bucket),
            capacity,
            figures: format!("{} / {capacity}", self.sums[bucket]),
            ..Bar::default()
        };
        for &number in &self.buckets[bucket] {
            bar.push(
                number,
                Cell::new(number, if equals_the_tried { Role::Culprit } else { moment.role_of_standing() }),
            );
        }
        // Only a forgotten undo leaves a sum that is more than the bucket holds.
        let left_behind = self.sums[bucket] - self.buckets[bucket].iter().sum::<i64>();
        if left_behind > 0 {
            bar.push(left_behind, Cell::new('×', Role::Out));
        }
        match tried.filter(|&(_, other)| other == bucket) {
            Some(_) if moment.kind == Kind::Place => bar.cells[self.buckets[bucket].len() - 1].role = Role::Current,
            Some((number, _)) if moment.kind == Kind::Reject || left_behind == 0 => {
                bar.push(number, Cell::new(number, moment.role_of_choice()));
            }
            _ => {}
        }
        bar
    }
}

impl Watchable for EqualSubsets {
    fn label(&self, choice: Choice) -> String {
        let (number, bucket) = self.number_and_bucket(choice);
        format!("{number}→{}", letter(bucket))
    }

    fn short_label(&self, choice: Choice) -> String {
        letter(self.number_and_bucket(choice).1)
    }

    fn node_label(&self, path: &[Choice]) -> String {
        path.last().map(|&choice| self.label(choice)).unwrap_or_default()
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        format!("i={depth}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Lists(self.buckets.clone())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if moment.frame.is_some() {
            variables.push(("i", moment.walk.depth().to_string()));
        }
        if let Some(choice) = moment.choice {
            variables.push(("b", self.number_and_bucket(choice).1.to_string()));
        }
        variables.push(("sums", list(&self.sums)));
        variables.push(("buckets", list(self.buckets.iter().map(list))));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        /// If there are more buckets than this, only those around the one being tried are shown.
        const SHOWN: usize = 8;
        let depth = moment.walk.depth();
        let cell = |(index, number): (usize, &i64)| {
            let role = match moment.choice {
                Some(_) if index == depth => moment.role_of_choice(),
                _ if index < self.path.len() => Role::Out,
                _ => Role::Plain,
            };
            Cell::new(number, role).at(index)
        };
        let cells: Vec<_> = self.nums.iter().enumerate().map(cell).collect();
        let nums = Strip { title: "nums".into(), focus: depth.min(cells.len().saturating_sub(1)), cells };
        let tried = moment.choice.map(|choice| choice as usize % STRIDE).or(self.path.last().copied()).unwrap_or(0);
        let first = tried.saturating_sub(SHOWN / 2).min(self.buckets.len().saturating_sub(SHOWN));
        let bars = (first..self.buckets.len()).take(SHOWN).map(|bucket| Part::Bar(self.bar(moment, bucket)));
        let mut board = vec![Part::Strip(nums)];
        board.extend(bars);
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let total = self.nums.iter().sum::<i64>();
        let k = self.buckets.len();
        let Some(target) = self.target else { return Some(t!("equal-subsets-uneven", total = total, k = k)) };
        let Some(frame) = moment.frame else {
            return Some(t!("equal-subsets-start", total = total, k = k, target = target));
        };
        if frame.answer {
            return match moment.kind {
                Kind::Call => Some(t!("equal-subsets-call-full")),
                Kind::Solution => {
                    Some(t!("equal-subsets-solution", number = moment.walk.counts.solutions, target = target))
                }
                _ => None,
            };
        }
        let (number, at) = self.number_and_bucket(moment.choice.unwrap_or(frame.first));
        let bucket = letter(at);
        let sum = self.sums[at];
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if at > 0 => t!("equal-subsets-call-again", number = number, bucket = bucket),
            (Kind::Call, _) => t!("equal-subsets-call", number = number),
            (Kind::Place, _) => t!("equal-subsets-place", number = number, bucket = bucket, sum = sum, target = target),
            (Kind::Undo, _) => t!("equal-subsets-undo", number = number, bucket = bucket),
            (_, Some("same-bucket")) => t!("equal-subsets-same-bucket", bucket = bucket, earlier = letter(at - 1)),
            (_, Some(_)) => t!("equal-subsets-overflow", bucket = bucket, sum = sum, number = number, target = target),
            _ if moment.is_dead_end() => {
                t!("equal-subsets-dead-end", number = number)
            }
            _ => return None,
        })
    }

    /// The last number that went into the bucket.
    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let (_, bucket) = self.number_and_bucket(moment.rejected()?);
        self.path.iter().rposition(|&other| other == bucket).map(|index| choice(index, bucket))
    }
}

#[cfg(test)]
mod tests;

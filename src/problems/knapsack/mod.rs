//! 0/1 knapsack: the most valuable items that fit. A branch that cannot beat the best so far is never entered.

mod bugs;
mod forms;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{BOUND, Bar, Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// What never changes during a run.
struct Input {
    weights: Vec<i64>,
    values: Vec<i64>,
    capacity: i64,
    /// The items, the most value for its weight first.
    by_value_per_weight: Vec<usize>,
}

/// A choice is `item * 2` to take it, and one more to skip it.
#[derive(Clone)]
struct Knapsack {
    input: Rc<Input>,
    has_bound: bool,
    /// The item to decide on next.
    next: usize,
    items: Vec<usize>,
    room: i64,
    value: i64,
    /// The value and the items of the best load that the search has come back from.
    best: Option<(i64, Vec<usize>)>,
}

impl Problem for Knapsack {
    #[inline]
    fn call(&self) -> Call {
        if self.next == self.input.weights.len() {
            return Call::leaf(self.beats_best(self.value));
        }
        Call::over(self.next as Choice * 2..self.next as Choice * 2 + 2)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        if self.weight_added_by(choice) > self.room {
            Test::Reject("too-heavy")
        } else if self.has_bound && !self.beats_best(self.bound(choice).total()) {
            Test::Reject(BOUND)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (weight, value) = self.added_by(choice);
        if takes(choice) {
            self.items.push(self.next);
        }
        self.room -= weight;
        self.value += value;
        self.next += 1;
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        if self.is_improvement() {
            self.best = Some((self.value, self.items.clone()));
        }
        let (weight, value) = self.added_by(choice);
        if takes(choice) {
            self.items.pop();
        }
        self.room += weight;
        self.value -= value;
        self.next -= 1;
    }

    /// The item.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        choice as usize / 2
    }
}

#[inline]
fn takes(choice: Choice) -> bool {
    choice.is_multiple_of(2)
}

/// The most that a load could come to, if the last item to go in could be cut to fit.
#[derive(Clone, Copy)]
struct Bound {
    whole_items: i64,
    part_of_an_item: i64,
}

impl Bound {
    #[inline]
    fn total(self) -> i64 {
        self.whole_items + self.part_of_an_item
    }
}

impl Knapsack {
    /// A weight and a value.
    #[inline]
    fn added_by(&self, choice: Choice) -> (i64, i64) {
        let item = self.spot(choice);
        if takes(choice) { (self.input.weights[item], self.input.values[item]) } else { (0, 0) }
    }

    #[inline]
    fn weight_added_by(&self, choice: Choice) -> i64 {
        let (weight, _) = self.added_by(choice);
        weight
    }

    #[inline]
    fn beats_best(&self, value: i64) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| value > *best)
    }

    #[inline]
    fn is_improvement(&self) -> bool {
        self.next == self.input.weights.len() && self.beats_best(self.value)
    }

    /// The bound for the branch that this choice opens.
    #[inline]
    fn bound(&self, choice: Choice) -> Bound {
        let (weight, value) = self.added_by(choice);
        self.fill(self.spot(choice) + 1, self.room - weight, self.value + value)
    }

    /// Fills the room greedily, from the items that begin with `first`.
    fn fill(&self, first: usize, mut room: i64, mut whole_items: i64) -> Bound {
        for &item in self.input.by_value_per_weight.iter().filter(|&&item| item >= first) {
            let weight = self.input.weights[item];
            let value = self.input.values[item];
            if weight > room {
                return Bound {
                    whole_items,
                    part_of_an_item: (i128::from(value) * i128::from(room) / i128::from(weight)) as i64,
                };
            }
            room -= weight;
            whole_items += value;
        }
        Bound { whole_items, part_of_an_item: 0 }
    }

    /// The listings update the best load when they record it, two steps before `undo` does.
    fn best_at(&self, moment: Moment) -> Option<(i64, &[usize])> {
        if self.is_improvement() && matches!(moment.kind, Kind::Solution | Kind::Return) {
            return Some((self.value, &self.items));
        }
        self.best.as_ref().map(|(value, items)| (*value, &items[..]))
    }

    /// The weights or the values, padded alike so that the two rows line up.
    fn row(&self, moment: Moment, title: &str, numbers: &[i64]) -> Strip {
        let cell = |(item, number): (usize, &i64)| {
            let role = match moment.choice {
                Some(choice) if self.spot(choice) == item => moment.role_of_choice(),
                _ if self.items.contains(&item) => moment.role_of_standing(),
                _ if item < self.next => Role::Out,
                _ => Role::Plain,
            };
            let width =
                self.input.weights[item].max(self.input.values[item]).to_string().len().max(item.to_string().len());
            Cell::new(format!("{number:>width$}"), role).at(item)
        };
        let focus = moment.walk.depth().min(numbers.len().saturating_sub(1));
        Strip { title: title.into(), cells: numbers.iter().enumerate().map(cell).collect(), focus }
    }

    /// The load's weight against the capacity. Then, on one scale, what it could come to and what it must beat.
    fn bars(&self, moment: Moment) -> [Bar; 3] {
        let Input { weights, values, capacity, .. } = &*self.input;
        let bar = |title: &str, capacity, sizes: &[i64], items: &[usize], role| Bar {
            title: title.into(),
            cells: items.iter().map(|&item| Cell::new(sizes[item], role)).collect(),
            sizes: items.iter().map(|&item| sizes[item]).collect(),
            capacity,
            figures: items.iter().map(|&item| sizes[item]).sum::<i64>().to_string(),
        };
        let most = self.fill(0, *capacity, 0).total();
        let role = moment.role_of_standing();
        let mut weight = bar("weight", *capacity, weights, &self.items, role);
        let mut value = bar("value", most, values, &self.items, role);
        let mut best = bar("best", most, values, self.best_at(moment).map_or(&[], |(_, items)| items), Role::Given);
        weight.figures += &format!(" / {capacity}");
        let (bound, role) = match moment.rejected_for(BOUND) {
            Some(choice) => (self.bound(choice), Role::Rejected),
            None => (self.fill(self.next, self.room, self.value), Role::Plain),
        };
        if let Some(choice) = moment.rejected_for("too-heavy") {
            weight.push(self.weight_added_by(choice), Cell::new(self.weight_added_by(choice), Role::Rejected));
        }
        if self.has_bound {
            value.push(bound.total() - self.value, Cell::new(format!("+{}", bound.total() - self.value), role));
            value.figures += &format!(" → {}", bound.total());
        }
        if self.best_at(moment).is_none() {
            best.figures.clear();
        }
        [weight, value, best]
    }
}

impl Watchable for Knapsack {
    fn label(&self, choice: Choice) -> String {
        format!("{} {}", if takes(choice) { "take" } else { "skip" }, self.spot(choice))
    }

    fn short_label(&self, choice: Choice) -> String {
        if takes(choice) { t!("choice-take") } else { t!("choice-skip") }
    }

    /// The weight and the value of the load.
    fn node_label(&self, path: &[Choice]) -> String {
        let (weights, values): (Vec<_>, Vec<_>) = path.iter().map(|&choice| self.added_by(choice)).unzip();
        format!("w{} v{}", weights.iter().sum::<i64>(), values.iter().sum::<i64>())
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        format!("i={depth}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Load { value: self.value, items: self.items.clone() }
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let (weight, value) = moment.choice_of(Kind::Place).map_or((0, 0), |placed| self.added_by(placed));
        vec![
            ("i", moment.walk.depth().to_string()),
            ("room", (self.room + weight).to_string()),
            ("value", (self.value - value).to_string()),
            ("best", self.best_at(moment).map_or(-1, |(value, _)| value).to_string()),
            ("taken", list((0..self.next).map(|item| u8::from(self.items.contains(&item))))),
        ]
    }

    fn board(&self, moment: Moment) -> Board {
        let mut board = vec![
            Part::Strip(self.row(moment, "weights", &self.input.weights)),
            Part::Strip(self.row(moment, "values", &self.input.values).indexed()),
        ];
        board.extend(self.bars(moment).map(Part::Bar));
        if self.has_bound {
            board.push(Part::Note(t!("knapsack-note")));
        }
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("knapsack-start", capacity = self.input.capacity)) };
        let item = moment.walk.depth();
        let value = self.value;
        let room = self.room;
        let best = self.best.as_ref().map_or(0, |(best, _)| *best);
        let Some(choice) = moment.choice else {
            return Some(match (moment.kind, self.input.weights.get(item)) {
                (Kind::Call, Some(&weight)) => {
                    t!("knapsack-call", item = item, weight = weight, value = self.input.values[item])
                }
                (Kind::Call, None) if frame.answer => t!("knapsack-call-full", value = value),
                (Kind::Call, None) => t!("knapsack-no-better", value = value, best = best),
                (Kind::Solution, _) => t!("knapsack-solution", value = value, items = list(&self.items)),
                (_, Some(_)) => t!("knapsack-return", item = item),
                _ => t!("knapsack-return-full"),
            });
        };
        let bound = || self.bound(choice).total();
        Some(match (moment.kind, moment.reason) {
            (Kind::Place, _) if takes(choice) => t!("knapsack-take", item = item, value = value, room = room),
            (Kind::Place, _) => t!("knapsack-skip", item = item, value = value, room = room),
            (Kind::Undo, _) if takes(choice) => t!("knapsack-undo-take", item = item),
            (Kind::Undo, _) => t!("knapsack-undo-skip", item = item),
            (_, Some(BOUND)) if takes(choice) => t!("knapsack-bound-take", item = item, bound = bound(), best = best),
            (_, Some(BOUND)) => t!("knapsack-bound-skip", item = item, bound = bound(), best = best),
            _ => t!("knapsack-too-heavy", item = item, weight = self.weight_added_by(choice), room = room),
        })
    }

    fn failed_test(&self, moment: Moment) -> Option<String> {
        let choice = moment.choice?;
        if moment.reason? == BOUND {
            return Some(format!("{} ≤ {}", self.bound(choice).total(), self.best_at(moment)?.0));
        }
        let capacity = self.input.capacity;
        let weight = i128::from(capacity - self.room) + i128::from(self.weight_added_by(choice));
        Some(format!("w{weight} > {capacity}"))
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        moment.rejected_for("too-heavy")?;
        self.items.last().map(|&item| item as Choice * 2)
    }
}

#[cfg(test)]
mod tests;

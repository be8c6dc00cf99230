//! 0/1 knapsack: the most valuable items that fit. A branch that cannot beat the best so far is never entered.

mod bugs;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{Bar, Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// What never changes during a run.
struct Goods {
    weights: Vec<i64>,
    values: Vec<i64>,
    capacity: i64,
    /// The items, the most value for its weight first.
    by_worth: Vec<usize>,
}

/// A choice is `item * 2` to take it, and one more to skip it.
#[derive(Clone)]
struct Knapsack {
    goods: Rc<Goods>,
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
    fn call(&self) -> Call {
        if self.next == self.goods.weights.len() {
            return Call::leaf(self.beats_best(self.value));
        }
        Call::over(self.next as Choice * 2..self.next as Choice * 2 + 2)
    }

    fn test(&self, choice: Choice, _first: Choice) -> Test {
        if self.added_by(choice).0 > self.room {
            Test::Reject("too-heavy")
        } else if self.has_bound && !self.beats_best(self.bound(choice).total()) {
            Test::Reject("bound")
        } else {
            Test::Fits
        }
    }

    fn place(&mut self, choice: Choice) {
        let (weight, value) = self.added_by(choice);
        self.items.extend(takes(choice).then_some(self.next));
        (self.room, self.value, self.next) = (self.room - weight, self.value + value, self.next + 1);
    }

    fn undo(&mut self, choice: Choice) {
        if self.is_improvement() {
            self.best = Some((self.value, self.items.clone()));
        }
        let (weight, value) = self.added_by(choice);
        self.items.pop_if(|_| takes(choice));
        (self.room, self.value, self.next) = (self.room + weight, self.value - value, self.next - 1);
    }

    /// The item.
    fn spot(&self, choice: Choice) -> usize {
        choice as usize / 2
    }
}

fn takes(choice: Choice) -> bool {
    choice.is_multiple_of(2)
}

/// The most that a load could come to, if the last item to go in could be sawn to fit.
#[derive(Clone, Copy)]
struct Bound {
    whole_items: i64,
    sawn_item: i64,
}

impl Bound {
    fn total(self) -> i64 {
        self.whole_items + self.sawn_item
    }
}

impl Knapsack {
    /// A weight and a value.
    fn added_by(&self, choice: Choice) -> (i64, i64) {
        let item = self.spot(choice);
        if takes(choice) { (self.goods.weights[item], self.goods.values[item]) } else { (0, 0) }
    }

    fn beats_best(&self, value: i64) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| value > *best)
    }

    fn is_improvement(&self) -> bool {
        self.next == self.goods.weights.len() && self.beats_best(self.value)
    }

    /// For the branch that this choice opens.
    fn bound(&self, choice: Choice) -> Bound {
        let (weight, value) = self.added_by(choice);
        self.fill(self.spot(choice) + 1, self.room - weight, self.value + value)
    }

    /// Fills the room greedily, from the items that begin with `first`.
    fn fill(&self, first: usize, mut room: i64, mut whole_items: i64) -> Bound {
        for &item in self.goods.by_worth.iter().filter(|&&item| item >= first) {
            let weight = self.goods.weights[item];
            let value = self.goods.values[item];
            if weight > room {
                return Bound {
                    whole_items,
                    sawn_item: (i128::from(value) * i128::from(room) / i128::from(weight)) as i64,
                };
            }
            (room, whole_items) = (room - weight, whole_items + value);
        }
        Bound { whole_items, sawn_item: 0 }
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
                self.goods.weights[item].max(self.goods.values[item]).to_string().len().max(item.to_string().len());
            Cell::new(format!("{number:>width$}"), role).at(item)
        };
        let focus = moment.walk.depth().min(numbers.len().saturating_sub(1));
        Strip { title: title.into(), cells: numbers.iter().enumerate().map(cell).collect(), focus }
    }

    /// The load's weight against the capacity. Then, on one scale, what it could come to and what it must beat.
    fn bars(&self, moment: Moment) -> [Bar; 3] {
        let Goods { weights, values, capacity, .. } = &*self.goods;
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
        let (bound, role) = match (moment.reason, moment.choice) {
            (Some("bound"), Some(choice)) => (self.bound(choice), Role::Rejected),
            _ => (self.fill(self.next, self.room, self.value), Role::Plain),
        };
        if let (Some("too-heavy"), Some(choice)) = (moment.reason, moment.choice) {
            weight.push(self.added_by(choice).0, Cell::new(self.added_by(choice).0, Role::Rejected));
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
        let (weight, value) =
            moment.choice.filter(|_| moment.kind == Kind::Place).map_or((0, 0), |placed| self.added_by(placed));
        vec![
            ("i", moment.walk.depth().to_string()),
            ("room", (self.room + weight).to_string()),
            ("value", (self.value - value).to_string()),
            ("best", self.best_at(moment).map_or(-1, |(value, _)| value).to_string()),
            ("taken", list((0..self.next).map(|item| u8::from(self.items.contains(&item))))),
        ]
    }

    fn board(&self, moment: Moment) -> Board {
        let rows = [
            self.row(moment, "weights", &self.goods.weights),
            self.row(moment, "values", &self.goods.values).indexed(),
        ];
        let note = self.has_bound.then(|| Part::Note(t!("knapsack-note")));
        rows.map(Part::Strip).into_iter().chain(self.bars(moment).map(Part::Bar)).chain(note).collect()
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("knapsack-start", capacity = self.goods.capacity)) };
        let item = moment.walk.depth();
        let value = self.value;
        let room = self.room;
        let best = self.best.as_ref().map_or(0, |(best, _)| *best);
        let Some(choice) = moment.choice else {
            return Some(match (moment.kind, self.goods.weights.get(item)) {
                (Kind::Call, Some(&weight)) => {
                    t!("knapsack-call", item = item, weight = weight, value = self.goods.values[item])
                }
                (Kind::Call, None) if frame.answer => t!("knapsack-call-full", value = value),
                (Kind::Call, None) => t!("knapsack-no-better", value = value, best = best),
                (Kind::Solution, _) => t!("knapsack-solution", value = value, items = list(&self.items)),
                (_, Some(_)) => t!("knapsack-return", item = item),
                _ => t!("knapsack-return-full"),
            });
        };
        let verb = if takes(choice) { "take" } else { "skip" };
        Some(match (moment.kind, moment.reason) {
            (Kind::Place, _) => t!(&format!("knapsack-{verb}"), item = item, value = value, room = room),
            (Kind::Undo, _) => t!(&format!("knapsack-undo-{verb}"), item = item),
            (_, Some("bound")) => {
                t!(&format!("knapsack-bound-{verb}"), item = item, bound = self.bound(choice).total(), best = best)
            }
            _ => t!("knapsack-too-heavy", item = item, weight = self.added_by(choice).0, room = room),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        self.items.last().filter(|_| moment.reason == Some("too-heavy")).map(|&item| item as Choice * 2)
    }
}

#[cfg(test)]
mod tests;

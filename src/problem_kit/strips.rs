//! The rows that most boards are made of. A title is the name that the row has in the listings.

use std::ops::Range;

use super::{Moment, Watchable, duplicates};
use crate::run::{Cell, Meter, Part, Role, Shade, Strip};
use crate::search::{Choice, Kind};

impl Strip {
    /// The choices that stand on the board, and the one that has just come off.
    pub fn path(problem: &dyn Watchable, moment: Moment) -> Self {
        let standing = moment.standing();
        let role = moment.role_of_standing();
        let mut cells: Vec<_> = standing.iter().map(|&choice| Cell::new(problem.short_label(choice), role)).collect();
        let culprit = culprit_on_path(problem, moment);
        if let Some(at) = standing.iter().rposition(|&choice| Some(choice) == culprit) {
            cells[at].role = Role::Culprit;
        }
        match (moment.kind, moment.choice, cells.last_mut()) {
            (Kind::Place, _, Some(last)) => last.role = Role::Current,
            (Kind::Undo, Some(choice), _) => cells.push(Cell::new(problem.short_label(choice), Role::Undone)),
            _ => {}
        }
        Self { title: "path".into(), focus: cells.len().saturating_sub(1), cells }
    }

    /// A cell for each of `all`. Those that the running loop will never come to are out.
    pub fn choices(problem: &dyn Watchable, moment: Moment, title: &str, all: Range<Choice>) -> Self {
        let reach = match moment.frame {
            Some(frame) if frame.cut => {
                // `next` has already moved past the choice at which the loop was cut.
                let cut_at = frame.next - 1;
                frame.first..cut_at
            }
            Some(frame) => frame.first..all.end,
            None => all.clone(),
        };
        let cell = |choice| {
            let role = if reach.contains(&choice) { Role::Plain } else { Role::Out };
            Cell::new(problem.short_label(choice), role).at(problem.spot(choice))
        };
        let mut cells: Vec<_> = all.clone().map(cell).collect();
        let index_of = |choice: Choice| all.contains(&choice).then(|| (choice - all.start) as usize);
        for index in moment.standing().into_iter().filter_map(index_of) {
            cells[index].role = moment.role_of_standing();
        }
        if let Some(index) = culprit_on_path(problem, moment).and_then(index_of) {
            cells[index].role = Role::Culprit;
        }
        if let Some(index) = moment.choice.and_then(index_of) {
            cells[index].role = moment.role_of_choice();
        }
        if let Some(index) = duplicates::tried_before(problem, moment).and_then(index_of) {
            cells[index].shade = Shade::Related;
        }
        let focus = moment.choice.unwrap_or(reach.start).saturating_sub(all.start) as usize;
        Self { title: title.into(), focus: focus.min(cells.len().saturating_sub(1)), cells }
    }

    /// The choices of the running loop alone.
    pub fn running_loop(problem: &dyn Watchable, moment: Moment, title: &str) -> Self {
        Self::choices(problem, moment, title, moment.frame.map_or(0..0, |frame| frame.first..frame.end))
    }

    /// The numbers that a search with a start index picks from.
    pub fn nums(problem: &dyn Watchable, moment: Moment, count: usize) -> Self {
        let start = moment.frame.map_or(0, |frame| frame.first as usize);
        Self::choices(problem, moment, "nums", 0..count as Choice).indexed().starting_at(start)
    }

    /// The numbers from 1 to `last`, each of which is its own choice.
    pub fn counting(problem: &dyn Watchable, moment: Moment, last: Choice) -> Self {
        let start = moment.frame.map_or(1, |frame| frame.first as usize);
        Self::choices(problem, moment, "i", 1..last + 1).starting_at(start - 1)
    }

    /// A text that the path spells out, one character a level.
    pub fn spelled(moment: Moment, title: &str, text: &[char], done: usize) -> Self {
        let cell =
            |(at, character)| Cell::new(character, if at < done { moment.role_of_standing() } else { Role::Plain });
        let mut cells: Vec<_> = text.iter().enumerate().map(cell).collect();
        let at = moment.walk.depth();
        if moment.is_searching() && at < cells.len() {
            cells[at].role = Role::Current;
        }
        Self { title: title.into(), focus: at.min(text.len().saturating_sub(1)), cells }.indexed()
    }

    pub fn indexed(self) -> Self {
        Self { cells: self.cells.into_iter().enumerate().map(|(index, cell)| cell.noted(index)).collect(), ..self }
    }

    /// Writes `start` under a cell, or under a blank one if it has gone past the last.
    fn starting_at(mut self, at: usize) -> Self {
        match self.cells.get_mut(at) {
            Some(cell) => cell.note = "start".into(),
            None => self.cells.push(Cell::new("", Role::Out).noted("start")),
        }
        self
    }
}

/// The choice on the path that the rejected one clashes with. A duplicate is rejected because of an earlier choice of
/// its own loop, which is not on the path, so it has none.
fn culprit_on_path(problem: &dyn Watchable, moment: Moment) -> Option<Choice> {
    problem.culprit(moment).filter(|&culprit| duplicates::tried_before(problem, moment) != Some(culprit))
}

/// A meter of how many there are of something, against how many there should be.
pub fn count_meter(title: &str, value: usize, target: usize) -> Part {
    Part::Meter(Meter { title: title.into(), value: value as i128, extra: 0, target: target as i128 })
}

/// A count as one superscript character, which cannot be taken for a value on the board.
pub fn superscript(count: u32) -> char {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(count as usize).unwrap_or('⁺')
}

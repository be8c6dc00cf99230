//! A log as a [`Run`]: what turns a debugger's lines into backtracking.
//!
//! A survey of the first steps finds the [`Roles`]: which functions are the search, and which variables are its path,
//! its board and its answers. From then on a tracker follows the cursor and keeps the tree and the counts. The picture
//! and the sentence are worked out from those two, only when they are asked for.

mod answers;
mod labels;
mod matrix;
mod path;
mod picture;
mod recording;
mod roles;
mod sentence;
mod statements;
mod survey;
mod tracker;

use std::ops::Range;

pub use recording::Recording;
pub use roles::Roles;
use tracker::Tracker;

use super::cursor::{Change, Cursor, NameBinding};
use super::log::{Datum, End};
use crate::run::{Board, Choice, Counts, Ending, Kinds, OpenCall, OpenNode, Position, ProgramRun};
use crate::run::{Progress, Reason, Run, Turn, Variable};
use crate::words::t;

#[derive(Clone)]
pub struct Replay {
    recording: Recording,
    cursor: Cursor,
    tracker: Tracker,
}

impl Replay {
    /// Waits for the program. False at the end.
    pub fn next_step(&mut self) -> bool {
        loop {
            match self.advance(self.cursor.step() + 1, Kinds::NONE) {
                Progress::Waiting => {}
                progress => return progress == Progress::Moved,
            }
        }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// At step 0 nothing may have a role yet.
    pub fn roles(&self) -> &Roles {
        self.recording.roles()
    }

    /// The path as it stands now.
    pub fn path(&self) -> Option<Datum> {
        self.tracker.path(&self.cursor, self.roles())
    }

    /// The answers that this step saved.
    pub fn saved(&self) -> &[Datum] {
        &self.tracker.answers.saved
    }

    fn spelled(&self, value: &Datum) -> String {
        value.spelled(self.recording.source().syntax)
    }

    /// A variable is both a name in one call and the object that it is bound to. A change to either is a change to it.
    fn key(&self, binding: &NameBinding) -> u64 {
        u64::from(binding.number) << 32 | u64::from(self.cursor.identity(binding).unwrap_or(0))
    }
}

impl Run for Replay {
    fn advance(&mut self, last: u64, stop: Kinds) -> Progress {
        let Self { recording, cursor, tracker } = self;
        if cursor.step() >= last {
            return Progress::Still;
        }
        let Some(roles) = recording.survey() else { return Progress::Waiting };
        cursor.run_until(|cursor| {
            tracker.follow(cursor, roles, recording.labels());
            cursor.step() >= last || stop.meets(tracker.kinds)
        })
    }

    fn position(&self) -> Position {
        let Self { cursor, tracker, .. } = self;
        let placements = tracker.placements;
        let solutions = tracker.answers.count;
        Position {
            kinds: tracker.kinds,
            choice: None,
            counts: Counts { steps: cursor.step(), calls: cursor.calls(), placements, solutions, ..Counts::default() },
            calls_open: cursor.frames().len(),
            levels_open: tracker.levels_open(),
            in_helper: tracker.in_helper(),
            has_enough: tracker.answers.is_enough,
            ending: cursor.end().map(|end| match end {
                End::Returned => Ending::Returned,
                End::Crash { .. } => Ending::Crash,
                End::Limit(_) => Ending::Limit,
            }),
        }
    }

    fn step(&self) -> u64 {
        self.cursor.step()
    }

    fn bytes(&self) -> usize {
        self.cursor.bytes() + self.tracker.bytes()
    }

    fn call(&self, depth: usize) -> Option<OpenCall> {
        let frame = self.cursor.frames().get(depth)?;
        let mut telling: Vec<_> = self.roles().telling_arguments(frame).collect();
        if telling.is_empty() {
            // That a number never changes may be the very bug.
            telling.extend(frame.arguments.iter().filter(|(_, value)| !value.is_compound()));
        }
        let arguments: Vec<_> =
            telling.into_iter().map(|(name, value)| format!("{name}={}", self.compact(value))).collect();
        Some(OpenCall {
            function: frame.function.to_string(),
            arguments: arguments.join(" "),
            called_at: frame.called_at,
            level: self.tracker.level_of(depth),
        })
    }

    fn level(&self, level: usize) -> Option<OpenNode> {
        self.tracker.level(level)
    }

    fn loops(&self, levels: Range<usize>) -> Vec<Vec<Turn>> {
        levels.take_while(|&level| level < self.tracker.levels_open()).map(|level| self.tracker.turns(level)).collect()
    }

    fn label(&self, choice: Choice) -> String {
        self.short_label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        self.recording.labels().get(choice).choice
    }

    fn node_label(&self, path: &[Choice]) -> String {
        path.last().map(|&choice| self.recording.labels().get(choice).node).unwrap_or_default()
    }

    fn board(&self) -> Board {
        picture::of(self, None)
    }

    fn variables(&self) -> Vec<Variable> {
        let variable = |binding: &NameBinding| {
            let key = self.key(binding);
            let value = self.spelled(&self.cursor.value(binding));
            Variable { name: binding.name.to_string(), value, changed: self.changes(key), key: Some(key) }
        };
        self.cursor.visible().into_iter().map(variable).collect()
    }

    fn sentence(&self) -> String {
        if self.cursor.step() == 0 && self.cursor.end().is_none() { t!("own-start") } else { sentence::of(self) }
    }

    fn answer(&self, number: u64) -> Option<String> {
        Some(self.spelled(&self.tracker.answers.get(number, &self.cursor, self.roles())?))
    }

    fn reason(&self) -> Option<Reason> {
        None
    }

    fn spot(&self) -> Option<usize> {
        self.tracker.moves.iter().find_map(|made| made.spot)
    }

    fn heat(&self) -> &[u64] {
        &self.tracker.heat
    }

    fn program(&self) -> Option<&dyn ProgramRun> {
        Some(self)
    }
}

impl ProgramRun for Replay {
    fn line(&self) -> Option<usize> {
        self.cursor.line()
    }

    fn changes(&self, key: u64) -> bool {
        let is = |number: u32, wanted: u64| number != 0 && number == wanted as u32;
        self.cursor.changes().iter().any(|change: &Change| is(change.binding, key >> 32) || is(change.object, key))
    }

    fn boards(&self) -> Vec<String> {
        let visible = self.cursor.visible().into_iter();
        visible.filter(|it| self.cursor.value(it).is_compound()).map(|binding| binding.name.to_string()).collect()
    }

    fn board_of(&self, variable: &str) -> Board {
        picture::of(self, Some(variable))
    }

    fn output(&self, most: usize) -> Vec<String> {
        /// No screen is as wide.
        const LONGEST_LINE: usize = 1000;
        self.cursor.log().printed(0..self.cursor.effects().printed.end, |text| {
            let lines = text.lines().rev().take(most);
            let mut lines: Vec<String> = lines.map(|line| line.chars().take(LONGEST_LINE).collect()).collect();
            lines.reverse();
            lines
        })
    }
}

#[cfg(test)]
mod tests;

//! A user's program at one step, as the debugger sees it.

use std::ops::Range;

use super::recording::Recording;
use super::rejections::UNNAMED_REASON;
use super::step::Step;
use super::tracker::Tracker;
use super::{picture, sentence, sparse};
use crate::run::{Board, Choice, Counts, Ending, Kinds, OpenCall, OpenNode, Position, ProgramRun};
use crate::run::{Progress, Reason, Run, Turn, Variable};
use crate::traced::cursor::{Change, Cursor, NameBinding};
use crate::traced::log::End;
use crate::words::t;

#[derive(Clone)]
pub struct Replay {
    recording: Recording,
    cursor: Cursor,
    tracker: Tracker,
}

impl Recording {
    /// At step 0.
    pub fn replay(&self) -> Replay {
        Replay { recording: self.clone(), cursor: Cursor::new(self.log().clone()), tracker: Tracker::default() }
    }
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

    /// What went wrong, at the last step of a run that crashed or reached a limit.
    pub fn failure(&self) -> Option<String> {
        sentence::failure(self.this_step())
    }

    pub(super) fn this_step(&self) -> Step<'_> {
        Step { cursor: &self.cursor, tracker: &self.tracker, roles: self.recording.roles(), recording: &self.recording }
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
        Position {
            kinds: tracker.kinds,
            choice: tracker.rejections.latest_choice,
            counts: Counts {
                steps: cursor.step(),
                calls: cursor.calls(),
                placements: tracker.placements,
                rejections: tracker.rejections.count,
                cuts: tracker.rejections.cuts,
                solutions: tracker.answers.count,
            },
            calls_open: cursor.frames().len(),
            levels_open: tracker.tree.nodes().len(),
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
        let mut varying: Vec<_> = self.recording.roles().varying_arguments(frame).collect();
        if varying.is_empty() {
            // That a number never changes may be the very bug.
            varying.extend(frame.arguments.iter().filter(|(_, value)| !value.is_compound()));
        }
        let arguments: Vec<_> =
            varying.into_iter().map(|(name, value)| format!("{name}={}", self.this_step().compact(value))).collect();
        Some(OpenCall {
            function: frame.function.to_string(),
            arguments: arguments.join(" "),
            called_at: frame.called_at,
            level: self.tracker.level_of(depth),
        })
    }

    fn level(&self, level: usize) -> Option<OpenNode> {
        self.tracker.tree.level(level)
    }

    fn loops(&self, levels: Range<usize>) -> Vec<Vec<Turn>> {
        levels
            .take_while(|&level| level < self.tracker.tree.nodes().len())
            .map(|level| self.tracker.tree.turns(level))
            .collect()
    }

    fn label(&self, choice: Choice) -> String {
        self.short_label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        self.recording.labels().map(|labels| labels.get(choice).choice).unwrap_or_default()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        let Some((labels, &last)) = self.recording.labels().zip(path.last()) else { return String::new() };
        let mut label = labels.get(last).node;
        if label.is_empty() {
            label = path.iter().map(|&choice| labels.get(choice).choice).collect::<Vec<_>>().join(",");
        }
        let has_returned = self.tracker.tree.path().all(|open| open != last);
        if has_returned && let Some(result) = labels.result(last) {
            label.push_str(&result);
        }
        label
    }

    fn board(&self) -> Board {
        picture::of_search(self.this_step())
    }

    fn variables(&self) -> Vec<Variable> {
        let variable = |binding: &NameBinding| {
            let key = self.key(binding);
            let step = self.this_step();
            let value = self.cursor.value(binding);
            let value = step
                .with_fields(binding)
                .or_else(|| sparse::by_indexes(step, &value))
                .unwrap_or_else(|| step.spelled(&value));
            Variable { name: binding.name.to_string(), value, changed: self.changes(key), key: Some(key) }
        };
        self.cursor.visible().into_iter().map(variable).collect()
    }

    fn sentence(&self) -> String {
        if self.cursor.step() == 0 && self.cursor.end().is_none() {
            t!("own-start")
        } else {
            sentence::of(self.this_step())
        }
    }

    fn answer(&self, number: u64) -> Option<String> {
        Some(self.this_step().spelled(&self.tracker.answers.get(number, &self.cursor, self.recording.roles())?))
    }

    fn reason(&self) -> Option<Reason> {
        self.tracker.rejections.latest.is_some().then_some(UNNAMED_REASON)
    }

    fn spot(&self) -> Option<usize> {
        self.tracker.moves.latest.iter().find_map(|made| made.spot)
    }

    fn heat(&self) -> &[u64] {
        &self.tracker.moves.heat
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
        picture::of_variable(self.this_step(), variable)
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

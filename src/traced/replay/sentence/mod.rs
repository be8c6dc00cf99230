//! What a step did, in the user's own names.

mod flow;

use super::Replay;
use super::roles::Growth;
use crate::run::Kind;
use crate::traced::cursor::{Activation, Change, Delta};
use crate::traced::log::{ContainerKind, DEEPEST, Datum, End, MOST_STEPS, RunLimit};
use crate::words::{shortened, t};

const LONGEST_VALUE: usize = 48;
const MOST_CLAUSES: usize = 3;
/// A search that is merely large keeps making calls.
const STEPS_OF_AN_ENDLESS_LOOP: u64 = 1_000_000;

pub fn of(run: &Replay) -> String {
    let cursor = &run.cursor;
    match (run.failure(), cursor.frames().last()) {
        (Some(failure), _) => failure,
        (_, None) => t!("own-no-steps"),
        (_, Some(frame)) if cursor.event() == Kind::Call => run.of_call(frame),
        (_, Some(frame)) if cursor.event() == Kind::Return => run.of_return(frame),
        (_, Some(frame)) => run.of_line(frame),
    }
}

impl Replay {
    /// What went wrong, at the last step of a run that crashed or reached a limit.
    pub fn failure(&self) -> Option<String> {
        let frame = self.cursor.frames().last();
        let line = self.cursor.line().unwrap_or(1).to_string();
        Some(match self.cursor.end()? {
            End::Returned => return None,
            End::Crash { line: None, message } if frame.is_none() => t!("own-crash-early", message = &**message),
            End::Crash { message, .. } => t!("own-crash", line = line, message = &**message),
            End::Limit(RunLimit::Depth) => {
                let function = frame.map_or("", |frame| &frame.function);
                t!("own-limit-depth", function = function, line = line, most = DEEPEST)
            }
            End::Limit(RunLimit::Steps) if self.cursor.step() - self.tracker.last_call > STEPS_OF_AN_ENDLESS_LOOP => {
                t!("own-limit-loop", line = line, most = MOST_STEPS)
            }
            End::Limit(RunLimit::Steps) => t!("own-limit-steps", most = MOST_STEPS),
            End::Limit(RunLimit::Log) => t!("own-limit-log"),
            End::Limit(RunLimit::Time) => t!("own-limit-time", line = line),
            End::Limit(RunLimit::Memory) => t!("own-limit-memory", line = line),
            End::Limit(RunLimit::Printed) => t!("own-limit-output", line = line),
        })
    }

    fn short(&self, value: &Datum) -> String {
        shortened(&self.spelled(value), LONGEST_VALUE)
    }

    /// For a row of the stack.
    pub(super) fn compact(&self, value: &Datum) -> String {
        if value.container().is_some() { shortened(&value.plain(), LONGEST_VALUE) } else { self.short(value) }
    }

    fn path_name(&self) -> &str {
        self.roles().path.as_ref().map_or("", |path| &path.name)
    }

    fn of_call(&self, frame: &Activation) -> String {
        let telling = self.roles().telling_arguments(frame).take(MOST_CLAUSES + 1);
        let arguments: Vec<_> = telling.map(|(name, value)| format!("{name} = {}", self.short(value))).collect();
        let function = &*frame.function;
        let arguments = arguments.join(", ");
        match self.tracker.moves.first() {
            _ if function == "<module>" => t!("own-program-starts"),
            Some(made) => {
                t!("own-call-copy", function = function, name = self.path_name(), item = self.short(&made.item))
            }
            None if arguments.is_empty() => t!("own-call-bare", function = function),
            None => t!("own-call", function = function, arguments = arguments),
        }
    }

    fn of_return(&self, frame: &Activation) -> String {
        let function = &*frame.function;
        let effects = self.cursor.effects();
        let answers = &self.tracker.answers;
        let returns = match &effects.returned {
            _ if function == "<module>" => return t!("own-program-ends"),
            _ if effects.suspends => return t!("own-suspends", function = function),
            Some(value) => t!("own-returns-value", function = function, value = self.short(value)),
            None => t!("own-returns", function = function),
        };
        let node = self.tracker.level_of(self.cursor.frames().len() - 1).and_then(|level| self.tracker.level(level));
        let has_answers = answers.count > 0 || self.roles().chooses_for_callee;
        let is_barren = node.is_some_and(|node| node.solutions_before == answers.count) && self.tracker.recursion() > 1;
        let tells_nothing = matches!(effects.returned, None | Some(Datum::Null | Datum::Bool(false)));
        match self.tracker.moves.first() {
            _ if !answers.saved.is_empty() => t!("own-with-answer", what = returns, number = answers.count),
            Some(made) => t!("own-return-copy", what = returns, name = self.path_name(), item = self.short(&made.item)),
            None if has_answers && is_barren && tells_nothing => t!("own-with-dead-end", what = returns),
            None => t!("own-plain", what = returns),
        }
    }

    fn of_line(&self, frame: &Activation) -> String {
        let effects = self.cursor.effects();
        let answers = &self.tracker.answers;
        let mut changes: Vec<_> = self.cursor.changes().iter().enumerate().collect();
        changes.sort_by_key(|&(index, _)| self.tracker.moves.iter().all(|made| made.change != Some(index)));
        let changes: Vec<_> = changes.into_iter().map(|(_, change)| change).collect();
        let alike = |a: &&Change, b: &&Change| {
            let both = (&a.delta, &b.delta);
            a.name == b.name && matches!(both, (Delta::Gained(_), Delta::Gained(_)) | (Delta::Lost(_), Delta::Lost(_)))
        };
        let mut clauses: Vec<_> = changes.chunk_by(alike).take(MOST_CLAUSES).map(|it| self.clause(it)).collect();
        clauses.extend(
            effects
                .yielded
                .as_ref()
                .map(|value| t!("own-yields", function = &*frame.function, value = self.short(value))),
        );
        if !effects.printed.is_empty() {
            let text = Datum::Text(self.cursor.printed().trim_end_matches('\n').into());
            clauses.push(t!("own-prints", function = &*frame.function, text = self.short(&text)));
        }
        if clauses.is_empty() {
            return self.of_quiet_line(frame);
        }
        let what = clauses.into_iter().reduce(|first, second| t!("own-and", first = first, second = second));
        let what = what.unwrap_or_default();
        let head = self.recording.statements().heads.get(&frame.line).filter(|head| head.test.is_none());
        if let Some(name) = self.saved_itself() {
            t!("own-with-alias", what = what, number = answers.count, name = name)
        } else if !answers.saved.is_empty() {
            t!("own-with-answer", what = what, number = answers.count)
        } else if self.tracker.kinds.has(Kind::Undo) && self.tracker.recursion() > 0 {
            t!("own-with-backtrack", what = what)
        } else if head.is_some_and(|head| self.enters(&head.body) == Some(false)) {
            t!("own-with-loop-over", what = what)
        } else {
            t!("own-plain", what = what)
        }
    }

    /// The path's name, if the answer that this step saved is the path itself, which others share, and no copy of it.
    fn saved_itself(&self) -> Option<&str> {
        let cursor = &self.cursor;
        let roles = self.roles();
        let last = (self.tracker.answers.count as usize).checked_sub(1).filter(|_| !self.saved().is_empty())?;
        let saved = cursor.identity_of_item(cursor.declared(roles.answers.as_ref()?)?, last)?;
        let changing = [&roles.path, &roles.board].into_iter().flatten().filter_map(|it| cursor.declared(it));
        let mut shared = changing.filter(|_| roles.growth != Growth::Copied);
        shared.find(|binding| cursor.identity(binding) == Some(saved)).map(|binding| &*binding.name)
    }

    /// `changes` are one, or several gains or losses of one variable.
    fn clause(&self, changes: &[&Change]) -> String {
        let Change { name, origin, delta, .. } = changes[0];
        let grows = [&self.roles().path, &self.roles().answers].iter().any(|it| it.as_ref() == Some(origin));
        let deltas = if grows { delta.as_growth() } else { vec![delta.clone()] };
        let deltas = deltas.iter().chain(changes[1..].iter().map(|change| &change.delta));
        let items = deltas.clone().filter_map(|delta| match delta {
            Delta::Gained(item) | Delta::Lost(item) => Some(self.short(item)),
            _ => None,
        });
        let items = shortened(&items.take(LONGEST_VALUE).collect::<Vec<_>>().join(", "), LONGEST_VALUE);
        match deltas.clone().next().unwrap_or(delta) {
            Delta::Gained(_) => t!("own-gains", name = &**name, item = items),
            Delta::Lost(_) => t!("own-loses", name = &**name, item = items),
            Delta::Set { at, new, .. } => t!("own-becomes", name = self.place(name, at), value = self.short(new)),
            Delta::Became { old: None, new } => t!("own-starts-as", name = &**name, value = self.short(new)),
            Delta::Became { new, .. } => t!("own-becomes", name = &**name, value = self.short(new)),
        }
    }

    /// `board[2][3]`, or `memo["ab"]`.
    fn place(&self, name: &str, at: &[usize]) -> String {
        let value = self.cursor.named(name).map(|binding| self.cursor.value(binding));
        let map = value.as_ref().and_then(Datum::container).filter(|map| map.collection == ContainerKind::Map);
        match map.and_then(|map| map.items.get(*at.first()?)?.items().first()) {
            Some(key) => format!("{name}[{}]", self.short(key)),
            None => at.iter().fold(name.into(), |place, index| format!("{place}[{index}]")),
        }
    }
}

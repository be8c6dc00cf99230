//! A place in a log, and the program's state there: its calls, its variables, and what the last step did.
//!
//! It knows nothing of backtracking. That is read into it by [`super::replay`].

mod change;
mod heap;
mod variables;

use std::ops::Range;
use std::sync::Arc;

pub use change::{Change, Delta, SourceVariable};
use heap::Heap;
pub use variables::NameBinding;

use super::log::{DEEPEST, Datum, End, Entrance, Log, LogPage, MOST_STEPS, Record, RunLimit, begins_step};
use crate::run::{Kind, Progress};

/// One open call.
#[derive(Clone)]
pub struct Activation {
    pub function: Arc<str>,
    /// The line that it is at, from 1.
    pub line: usize,
    /// Its last step was at the same line, as the two parts of `if (done) return;` are.
    pub line_repeats: bool,
    pub called_at: u64,
    pub entrance: Entrance,
    /// As they were when it was called.
    pub arguments: Vec<(Arc<str>, Datum)>,
    pub bindings: Vec<NameBinding>,
}

/// What a step did, apart from its changes.
#[derive(Clone, Default)]
pub struct Effects {
    pub returned: Option<Datum>,
    pub yielded: Option<Datum>,
    /// The return is a generator's, which will go on.
    pub suspends: bool,
    /// The line is the rest of one that made a call.
    pub after_return: bool,
    /// Its part of all that the program printed.
    pub printed: Range<usize>,
}

#[derive(Clone)]
pub struct Cursor {
    log: Log,
    page: usize,
    offset: usize,
    step: u64,
    calls: u64,
    event: Kind,
    frames: Vec<Activation>,
    /// Globals and members.
    shared: Vec<NameBinding>,
    bindings_made: u32,
    heap: Heap,
    changes: Vec<Change>,
    effects: Effects,
    end: Option<End>,
}

impl Cursor {
    pub fn new(log: Log) -> Self {
        Self {
            log,
            page: 0,
            offset: 0,
            step: 0,
            calls: 0,
            event: Kind::Start,
            frames: Vec::new(),
            shared: Vec::new(),
            bindings_made: 0,
            heap: Heap::default(),
            changes: Vec::new(),
            effects: Effects::default(),
            end: None,
        }
    }

    /// Takes steps until `arrived`, which is asked after each, says so, or there is none to take for now.
    pub fn run_until(&mut self, mut arrived: impl FnMut(&Self) -> bool) -> Progress {
        let start = self.step;
        'pages: while self.end.is_none() {
            let LogPage::Ready(page, end) = self.log.page(self.page) else {
                return if self.step > start { Progress::Moved } else { Progress::Waiting };
            };
            loop {
                let moved = self.read_step(&page);
                if self.offset >= page.len() && self.end.is_none() {
                    self.end.clone_from(&end);
                }
                if (moved && arrived(self)) || self.end.is_some() {
                    break 'pages;
                }
                if self.offset >= page.len() {
                    (self.page, self.offset) = (self.page + 1, 0);
                    continue 'pages;
                }
            }
        }
        if self.step > start { Progress::Moved } else { Progress::Still }
    }

    /// False if the rest of the page held no step.
    fn read_step(&mut self, page: &[u8]) -> bool {
        let before = self.step;
        while let Some(rest) = page.get(self.offset..).filter(|rest| !rest.is_empty()) {
            if self.step > before && (begins_step(rest) || self.is_returning_to_a_caller()) {
                break;
            }
            let length = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
            self.offset += length + 1;
            if let Some(record) = Record::read(&rest[..length]) {
                self.apply(record);
            }
        }
        if self.step == before {
            return false;
        }
        if self.event == Kind::Call {
            self.note_arguments();
        }
        self.heap.forget_orphans();
        if self.frames.len() > DEEPEST + 1 {
            self.end = Some(End::Limit(RunLimit::Depth));
        } else if self.step >= MOST_STEPS {
            self.end = Some(End::Limit(RunLimit::Steps));
        }
        true
    }

    fn is_returning_to_a_caller(&self) -> bool {
        self.event == Kind::Return && self.frames.len() > 1
    }

    fn apply(&mut self, record: Record) {
        let has_a_call = self.frames.len() > usize::from(self.event == Kind::Return);
        match record {
            Record::Call { line, function, entrance } => {
                self.begin(Kind::Call);
                self.calls += 1;
                self.frames.push(Activation {
                    function: function.into(),
                    line,
                    line_repeats: false,
                    called_at: self.step,
                    entrance,
                    arguments: Vec::new(),
                    bindings: Vec::new(),
                });
            }
            Record::Line(line) if has_a_call => {
                let follows_call = self.event == Kind::Call;
                self.begin(Kind::Line);
                self.move_to(line, follows_call);
            }
            Record::Return { line, value, suspends } if has_a_call => {
                let returned = value.map(|value| self.heap.resolved(&value));
                self.begin(Kind::Return);
                self.move_to(line, false);
                (self.effects.returned, self.effects.suspends) = (returned, suspends);
            }
            Record::Line(_) | Record::Return { .. } | Record::End(_) => {}
            Record::Unbind(name) => self.unbind(name),
            change => {
                if self.is_returning_to_a_caller() {
                    self.begin(Kind::Line);
                    self.effects.after_return = true;
                }
                self.apply_change(change);
            }
        }
    }

    /// A call that returned at the last step leaves the stack only now.
    fn begin(&mut self, event: Kind) {
        if self.event == Kind::Return {
            let bindings = self.frames.pop().into_iter().flat_map(|frame| frame.bindings);
            bindings.for_each(|binding| self.heap.unname(&binding.value));
        }
        (self.step, self.event) = (self.step + 1, event);
        // What happened before the first call is shown with it.
        if self.step > 1 {
            self.changes.clear();
            let end = self.effects.printed.end;
            self.effects = Effects { printed: end..end, ..Effects::default() };
        }
    }

    fn move_to(&mut self, line: usize, follows_call: bool) {
        if let Some(frame) = self.frames.last_mut() {
            (frame.line_repeats, frame.line) = (frame.line == line && !follows_call, line);
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// `Start`, `Call`, `Line` or `Return`.
    pub fn event(&self) -> Kind {
        self.event
    }

    /// The outermost first. A call that returns at this step is still there.
    pub fn frames(&self) -> &[Activation] {
        &self.frames
    }

    /// The line that took this step, or the one that crashed.
    pub fn line(&self) -> Option<usize> {
        match self.end {
            Some(End::Crash { line: Some(line), .. }) => Some(line),
            _ => self.frames.last().map(|frame| frame.line),
        }
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    /// What this step printed.
    pub fn printed(&self) -> String {
        self.log.printed(self.effects.printed.clone(), str::to_owned)
    }

    /// Only at the last step.
    pub fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    pub fn bytes(&self) -> usize {
        let frame = |frame: &Activation| {
            size_of::<Activation>() + size_of_val(&frame.bindings[..]) + size_of_val(&frame.arguments[..]) + 64
        };
        let variables = self.frames.iter().map(frame).sum::<usize>() + size_of_val(&self.shared[..]);
        size_of::<Self>() + variables + self.heap.bytes() + size_of_val(&self.changes[..])
    }
}

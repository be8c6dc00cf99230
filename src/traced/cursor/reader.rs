//! Reading a log, a step at a time.

use std::ops::Range;

use super::change::Change;
use super::memory::{Activation, Memory};
use crate::run::{Kind, Progress};
use crate::traced::log::{
    CacheHit, DEEPEST, Datum, End, Log, LogPage, MOST_TRACED_STEPS, Record, RunLimit, Upcoming, begins_step,
};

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
    /// Those of its line, and those that its caller had since the return before it.
    pub cache_hits: Vec<CacheHit>,
}

#[derive(Clone)]
pub struct Cursor {
    log: Log,
    page: usize,
    offset: usize,
    step: u64,
    calls: u64,
    event: Kind,
    pub(super) memory: Memory,
    effects: Effects,
    /// They came after a return, and belong to the next step.
    late_cache_hits: Vec<CacheHit>,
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
            memory: Memory::default(),
            effects: Effects::default(),
            late_cache_hits: Vec::new(),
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
                    self.page += 1;
                    self.offset = 0;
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
            self.memory.note_arguments();
        }
        self.memory.heap.forget_unnamed();
        if self.memory.frames.len() > DEEPEST + 1 {
            self.end = Some(End::Limit(RunLimit::Depth));
        } else if self.step >= MOST_TRACED_STEPS {
            self.end = Some(End::Limit(RunLimit::Steps));
        }
        true
    }

    fn is_returning_to_a_caller(&self) -> bool {
        self.event == Kind::Return && self.memory.frames.len() > 1
    }

    /// A call that has returned is still on the stack, and the records that follow are about its caller.
    fn depth_of_records(&self) -> usize {
        self.memory.frames.len().saturating_sub(1 + usize::from(self.is_returning_to_a_caller()))
    }

    fn apply(&mut self, record: Record) {
        let has_a_call = self.memory.frames.len() > usize::from(self.event == Kind::Return);
        match record {
            Record::Call { line, function, entrance } => {
                self.begin(Kind::Call);
                self.calls += 1;
                self.memory.frames.push(Activation {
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
                let returned = value.map(|value| self.memory.heap.resolved(&value));
                self.begin(Kind::Return);
                self.move_to(line, false);
                self.effects.returned = returned;
                self.effects.suspends = suspends;
            }
            Record::Line(_) | Record::Return { .. } | Record::End(_) => {}
            Record::CacheHit(hit) if self.event == Kind::Return => self.late_cache_hits.push(hit),
            Record::CacheHit(hit) => self.effects.cache_hits.push(hit),
            Record::Unbind(name) => self.memory.unbind(self.depth_of_records(), name),
            Record::Fields(scope, name, fields) => self.memory.set_fields(self.depth_of_records(), scope, name, fields),
            change => {
                if self.is_returning_to_a_caller() {
                    self.begin(Kind::Line);
                    self.effects.after_return = true;
                }
                self.apply_change(change);
            }
        }
    }

    fn apply_change(&mut self, record: Record) {
        let memory = &mut self.memory;
        match record {
            Record::Whole(id, value) => {
                let deltas = memory.heap.replace(id, value);
                memory.note_changes(id, deltas);
            }
            Record::Push(id, item) => {
                let delta = memory.heap.push(id, item);
                memory.note_changes(id, delta);
            }
            Record::Resize(id, length) => {
                let deltas = memory.heap.resize(id, length);
                memory.note_changes(id, deltas);
            }
            Record::SetItem(id, at, item) => {
                let delta = memory.heap.set_item(id, at, item);
                memory.note_changes(id, delta);
            }
            Record::Bind(scope, name, value) => memory.bind(scope, name, value),
            Record::Yield(value) => self.effects.yielded = Some(memory.heap.resolved(&value)),
            Record::Print(text) => self.effects.printed.end += text.len(),
            _ => {}
        }
    }

    /// A call that returned at the last step leaves the stack only now.
    fn begin(&mut self, event: Kind) {
        if self.event == Kind::Return {
            self.memory.pop_frame();
        }
        self.step += 1;
        self.event = event;
        // What happened before the first call is shown with it.
        if self.step > 1 {
            self.memory.changes.clear();
            let end = self.effects.printed.end;
            self.effects = Effects {
                printed: end..end,
                cache_hits: std::mem::take(&mut self.late_cache_hits),
                ..Effects::default()
            };
        }
    }

    fn move_to(&mut self, line: usize, follows_call: bool) {
        if let Some(frame) = self.memory.frames.last_mut() {
            frame.line_repeats = frame.line == line && !follows_call;
            frame.line = line;
        }
    }

    /// The cursor one step on. It is this one again at the end, or if the program has not got that far.
    pub fn after_next_step(&self) -> Self {
        let mut next = self.clone();
        next.run_until(|_| true);
        next
    }

    pub fn upcoming(&self) -> Upcoming {
        self.log.upcoming(self.page, self.offset)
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
        &self.memory.frames
    }

    /// The line that took this step, or the one that crashed.
    pub fn line(&self) -> Option<usize> {
        match self.end {
            Some(End::Crash { line: Some(line), .. }) => Some(line),
            _ => self.memory.frames.last().map(|frame| frame.line),
        }
    }

    pub fn changes(&self) -> &[Change] {
        &self.memory.changes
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
        size_of::<Self>() + self.memory.bytes()
    }
}

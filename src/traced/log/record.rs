//! The format of the log, which every language's probe writes, and how a line of it is read.
//!
//! The log is UTF-8 text with one record a line: a letter, then fields after single spaces. A line that cannot be read
//! is passed over.
//!
//! A step's record is written before the thing happens, and the records after it, up to the next step's, say what it
//! did. So the state at a `line` step is the state *after* that line, or at the moment when it calls one of the user's
//! functions. Changes that follow a return are the caller's, and the reader makes one more step of its line for them.
//!
//! | step | |
//! | --- | --- |
//! | `C line name` | A call. A `V` for each parameter follows. |
//! | `N line name` | A call of a nested function or lambda, which also sees the variables around it. |
//! | `K line name` | A generator is resumed. |
//! | `L line` | A line. A loop's own line gets the change of its variable. |
//! | `R line [value]` | A return. An exception that ends the run writes none. |
//! | `Z line` | A generator is suspended. |
//!
//! | change | |
//! | --- | --- |
//! | `V name value` | A variable of the running call is new, or has a new value. `V path @7` binds it to object 7. |
//! | `W name value`, `G name value` | The same for a variable of an enclosing call; for a global or a member. |
//! | `U name` | A variable has left its scope. |
//! | `O id value` | The object is new, or is now this. It may always stand for the next three. |
//! | `+ id value`, `- id length` | The list has gained an item at its end; it now has this length. |
//! | `S id i[,j] value` | Its item i, or item j of that, is now this. |
//! | `Y value`, `P "text"` | The line yielded this; it printed this. |
//!
//! | remark | It never makes a step. |
//! | --- | --- |
//! | `M name arguments value` | The line called this function, and a cache gave the value in its place. |
//! | `F V name map`, `F G name map` | The user's own object in this variable, or this global, now has these fields. |
//!
//! | end | |
//! | --- | --- |
//! | `= json` | The result, whole, as LeetCode shows it. By this the tests see that the probes change nothing. |
//! | `X returned` | The first `X` ends the log. |
//! | `X failed json` | A failure, as `protocol` describes it. Line 0 is the line of the last step. |
//! | `X limit which` | `depth`, `steps`, `log`, `time`, `memory` or `printed`. |
//!
//! A value is JSON with no spaces, or a tuple `(1,2)`, a set `{1,2}` or `{,}`, a map with any keys `{1:"a"}`, anything
//! else as `?"text"`, or `@id`. A last item `..N` stands for N more.
//!
//! An object is whatever two names can share. It is forgotten after a step that leaves no name bound to it, and its id
//! may then be used again. `@id` may be an item of a list, which is how an answer can *be* the path, but no deeper.

use std::sync::Arc;

use super::end::{End, RunLimit};
use super::value::{Container, ContainerKind, Datum, MOST_ITEMS};

const DEEPEST_NESTING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Plain,
    Nested,
    Resumed,
}

/// Whose variable it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Local,
    Enclosing,
    Shared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record<'a> {
    Call { line: usize, function: &'a str, entrance: Entrance },
    Line(usize),
    Return { line: usize, value: Option<Datum>, suspends: bool },
    Bind(Scope, &'a str, Datum),
    Unbind(&'a str),
    Whole(u64, Datum),
    Push(u64, Datum),
    Resize(u64, u64),
    SetItem(u64, Vec<usize>, Datum),
    Yield(Datum),
    Print(Arc<str>),
    CacheHit(CacheHit),
    Fields(Scope, &'a str, Datum),
    End(End),
}

/// A call that never ran, because its result was remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CacheHit {
    pub function: Arc<str>,
    /// A tuple.
    pub arguments: Datum,
    pub result: Datum,
}

/// The step that comes next, as far as it shows which way a test went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcoming {
    Line(usize),
    Return,
    /// A call, the rest of a line that made one, or the end.
    Other,
}

impl Upcoming {
    /// `None` if these records are only about variables that go or keep their value, and so do not tell.
    pub fn first_in(records: &[u8]) -> Option<Self> {
        let first = records.split(|&byte| byte == b'\n').find(|line| !matches!(line, [] | [b'U' | b'F', ..]))?;
        Some(match first {
            [b'L', b' ', rest @ ..] => Fields(rest).count().map_or(Self::Other, Self::Line),
            [b'R', ..] => Self::Return,
            _ => Self::Other,
        })
    }
}

pub fn begins_step(line: &[u8]) -> bool {
    matches!(line.first(), Some(b'L' | b'C' | b'N' | b'K' | b'R' | b'Z'))
}

impl<'a> Record<'a> {
    /// `line` is without its newline.
    pub fn read(line: &'a [u8]) -> Option<Self> {
        let [letter, b' ', rest @ ..] = line else { return None };
        let mut fields = Fields(rest);
        let mut call = |entrance| Some(Self::Call { line: fields.count()?, function: fields.name(b'\n')?, entrance });
        Some(match letter {
            b'C' => call(Entrance::Plain)?,
            b'N' => call(Entrance::Nested)?,
            b'K' => call(Entrance::Resumed)?,
            b'L' => Self::Line(fields.count()?),
            b'R' | b'Z' => Self::Return { line: fields.count()?, value: fields.value(0), suspends: *letter == b'Z' },
            b'V' => Self::Bind(Scope::Local, fields.name(b' ')?, fields.value(0)?),
            b'W' => Self::Bind(Scope::Enclosing, fields.name(b' ')?, fields.value(0)?),
            b'G' => Self::Bind(Scope::Shared, fields.name(b' ')?, fields.value(0)?),
            b'U' => Self::Unbind(fields.name(b' ')?),
            b'O' => Self::Whole(fields.count()?, fields.value(0)?),
            b'+' => Self::Push(fields.count()?, fields.value(1)?),
            b'-' => Self::Resize(fields.count()?, fields.count()?),
            b'S' => Self::SetItem(fields.count()?, fields.indexes()?, fields.value(1)?),
            b'Y' => Self::Yield(fields.value(0)?),
            b'P' => Self::Print(fields.text()?),
            b'F' => {
                let scope = if fields.name(b' ')? == "G" { Scope::Shared } else { Scope::Local };
                Self::Fields(scope, fields.name(b' ')?, fields.value(0)?)
            }
            b'M' => Self::CacheHit(fields.cache_hit()?),
            b'X' => Self::End(fields.end()?),
            _ => return None,
        })
    }
}

/// What is left of a line.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn skip(&mut self, mark: &str) -> bool {
        let Some(rest) = self.0.strip_prefix(mark.as_bytes()) else { return false };
        self.0 = rest;
        true
    }

    fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(self.0.iter().position(|&byte| !belongs(byte)).unwrap_or(self.0.len()));
        self.0 = rest;
        taken
    }

    fn count<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return None;
        }
        self.skip(" ");
        let add = |number: u64, digit: &u8| number.checked_mul(10)?.checked_add(u64::from(digit - b'0'));
        digits.iter().try_fold(0, add)?.try_into().ok()
    }

    fn name(&mut self, until: u8) -> Option<&'a str> {
        let name = self.take_while(|byte| byte != until);
        self.skip(" ");
        str::from_utf8(name).ok().filter(|name| !name.is_empty())
    }

    fn indexes(&mut self) -> Option<Vec<usize>> {
        let mut indexes = vec![self.count()?];
        while self.skip(",") {
            indexes.push(self.count()?);
        }
        (indexes.len() < DEEPEST_NESTING).then_some(indexes)
    }

    fn text(&mut self) -> Option<Arc<str>> {
        let mut end = 1;
        while *self.0.get(end)? != b'"' {
            end += if self.0[end] == b'\\' { 2 } else { 1 };
        }
        let (quoted, rest) = self.0.split_at(end + 1);
        self.0 = rest;
        let quoted = String::from_utf8_lossy(quoted);
        if quoted.contains('\\') {
            return serde_json::from_str::<String>(&quoted).ok().map(Arc::from);
        }
        Some(quoted.strip_prefix('"')?.strip_suffix('"')?.into())
    }

    fn value(&mut self, nesting: usize) -> Option<Datum> {
        match self.0.first()? {
            b'"' => self.text().map(Datum::Text),
            _ if self.skip("?") => self.text().map(Datum::Other),
            b'@' if nesting > 1 => None,
            _ if self.skip("@") => self.count().map(Datum::Object),
            _ if self.skip("[") => self.container(ContainerKind::List, "]", nesting),
            _ if self.skip("(") => self.container(ContainerKind::Tuple, ")", nesting),
            _ if self.skip("{,") => self.container(ContainerKind::Set, "}", nesting),
            _ if self.skip("{") => self.container(ContainerKind::Map, "}", nesting),
            _ => Some(match str::from_utf8(self.take_while(|byte| !b",:])} ".contains(&byte))).ok()? {
                "" => return None,
                "null" => Datum::Null,
                "true" => Datum::Bool(true),
                "false" => Datum::Bool(false),
                word => word.parse().map_or_else(|_| Datum::Other(word.into()), Datum::Int),
            }),
        }
    }

    fn container(&mut self, collection: ContainerKind, close: &str, nesting: usize) -> Option<Datum> {
        if nesting >= DEEPEST_NESTING {
            return None;
        }
        let mut container = Container { collection, items: Vec::new(), unseen: 0 };
        while !self.skip(close) {
            if self.skip("..") {
                container.unseen = container.unseen.saturating_add(self.count()?);
                continue;
            }
            let mut item = self.value(nesting + 1)?;
            if container.collection == ContainerKind::Map {
                if self.skip(":") {
                    item = Datum::of(ContainerKind::Tuple, vec![item, self.value(nesting + 2)?]);
                } else {
                    container.collection = ContainerKind::Set;
                }
            }
            if container.items.len() < MOST_ITEMS {
                container.items.push(item);
            } else {
                container.unseen = container.unseen.saturating_add(1);
            }
            self.skip(",");
        }
        Some(Datum::Container(Arc::new(container)))
    }

    fn cache_hit(&mut self) -> Option<CacheHit> {
        let function = self.name(b' ')?.into();
        let arguments = self.value(0)?;
        self.skip(" ");
        Some(CacheHit { function, arguments, result: self.value(0)? })
    }

    fn end(&mut self) -> Option<End> {
        Some(match self.name(b' ')? {
            "returned" => End::Returned,
            "limit" => End::Limit(match self.name(b' ')? {
                "depth" => RunLimit::Depth,
                "steps" => RunLimit::Steps,
                "log" => RunLimit::Log,
                "time" => RunLimit::Time,
                "memory" => RunLimit::Memory,
                "printed" => RunLimit::Printed,
                _ => return None,
            }),
            _ => return None,
        })
    }
}

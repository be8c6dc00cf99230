//! The room that the stack wants. It is measured ahead, so that the rows hold still.

use crate::run::{StackChoice, StackRow};
use crate::tui::widgets::{fit, width};

/// No room is set aside for more of a call's name, of its arguments, or of its loop.
const LONGEST: i32 = 32;
/// A loop has room for at least "★ answer".
const SHORTEST_LOOP: i32 = 9;

#[derive(Clone, Copy, Default)]
pub struct StackSize {
    /// The most that are open at once.
    pub calls: usize,
    /// The columns of each part of a row.
    name: i32,
    arguments: i32,
    pub choices: i32,
    /// They say more than the depth does. `row=3` at depth 3 does not.
    arguments_matter: bool,
}

/// How the calls are written, before their loops.
pub struct CallColumn {
    pub names_function: bool,
    pub names_arguments: bool,
    pub columns: i32,
}

impl StackSize {
    pub fn make_room_for(&mut self, row: &StackRow) {
        self.calls = self.calls.max(row.depth + 1);
        let Some(choices) = &row.choices else { return };
        let star = if row.has_answer { 2 } else { 0 };
        let with_marks = |choice: &StackChoice| width(&choice.label) + 2;
        let loop_columns = star + choices.iter().take(LONGEST as usize).map(with_marks).sum::<i32>();
        if !row.function.is_empty() {
            self.name = self.name.max(width(&row.function).min(LONGEST) + 2);
        }
        self.arguments = self.arguments.max(width(&fit(&row.arguments, LONGEST)));
        self.arguments_matter |= !row.arguments.ends_with(&format!("={}", row.depth));
        self.choices = self.choices.max(loop_columns.clamp(SHORTEST_LOOP, LONGEST));
    }

    /// The columns of the greatest depth.
    pub fn number(self) -> i32 {
        width(&self.calls.saturating_sub(1).to_string())
    }

    pub fn columns(self) -> i32 {
        self.number() + self.name + self.arguments + self.choices + 4
    }

    /// In a row of `room` columns. The loop matters most, and the function's name is the first thing to give way to
    /// it. A user's own calls give way less, and lose their arguments' names before their values.
    pub fn call_column(self, room: i32, is_program: bool) -> CallColumn {
        let room = room - self.number() - 3;
        let whole = self.name + self.arguments;
        let spare = room - self.choices;
        let (names_function, columns) = if is_program {
            let most = spare.max(room * 2 / 3);
            let names_function = whole <= most || self.arguments == 0;
            let wanted = if names_function { whole } else { self.arguments };
            (names_function, wanted.min(most))
        } else if whole <= spare {
            (true, whole)
        } else if self.arguments <= spare || (self.arguments_matter && self.arguments <= room / 3) {
            (false, self.arguments)
        } else {
            (false, 0)
        };
        CallColumn { names_function, names_arguments: self.arguments <= columns, columns }
    }
}

//! The room that each panel wants, with its border.

use crate::tui::screens::player::focus::{Focus, Panel};
use crate::tui::screens::player::needs::Needs;
use crate::tui::widgets::board;
use crate::tui::widgets::code::CodeSize;

/// Both sides of a border.
pub const BORDER: i32 = 2;
/// The least that is worth a place of its own.
pub const LEAST_ROWS: i32 = 5;
pub const TREE_ROWS: i32 = 11;
pub const NARROWEST_STACK: i32 = 30;
const WIDEST_STACK: i32 = 64;
const TALLEST_STACK: i32 = 14;
pub const NARROWEST_CODE: i32 = 44;
const WIDEST_CODE: i32 = 76;
/// A user's long lines wrap, so that one of them does not take the tree's room.
const WIDEST_OWN_CODE: i32 = 54;
const SHORTEST_CODE: i32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

pub struct Wants<'a> {
    pub focus: &'a Focus,
    pub needs: &'a Needs,
    pub code: &'a CodeSize,
    /// The answers stand beside those of another run, which takes a large panel.
    pub compares: bool,
    /// The answers are small boards.
    pub has_gallery: bool,
}

impl Wants<'_> {
    pub fn has_board(&self) -> bool {
        self.focus.has(Panel::Board) && !self.needs.board.is_empty()
    }

    /// The board is only rows of items, or there is none.
    pub fn board_is_flat(&self) -> bool {
        board::picture_of(&self.needs.board).is_none()
    }

    /// Out of the columns and rows on offer.
    pub fn board(&self, columns: i32, rows: i32) -> Size {
        if !self.has_board() {
            return Size::default();
        }
        let (wide, high) = board::size(&self.needs.board, columns - BORDER, rows - BORDER);
        Size { columns: wide + BORDER, rows: (high + BORDER).max(LEAST_ROWS) }
    }

    /// `None` if the board would have to scroll, or lose its marks.
    pub fn whole_board(&self, columns: i32, rows: i32) -> Option<Size> {
        let is_whole = !self.has_board() || board::fits_in(&self.needs.board, columns - BORDER, rows - BORDER);
        is_whole.then(|| self.board(columns, rows))
    }

    /// For the deepest stack of the run.
    pub fn whole_stack_rows(&self) -> i32 {
        (self.needs.stack.calls as i32 + BORDER).max(LEAST_ROWS)
    }

    pub fn stack(&self) -> Size {
        if !self.focus.has(Panel::Stack) {
            return Size::default();
        }
        let columns = (self.needs.stack.columns() + BORDER).clamp(NARROWEST_STACK, WIDEST_STACK);
        Size { columns, rows: self.whole_stack_rows().min(TALLEST_STACK) }
    }

    pub fn code_columns(&self) -> i32 {
        let widest = if self.focus.is_program { WIDEST_OWN_CODE } else { WIDEST_CODE };
        (self.code.columns + BORDER).clamp(NARROWEST_CODE, widest)
    }

    /// In a panel of these columns.
    pub fn code_rows(&self, columns: i32) -> i32 {
        (self.code.rows(columns - BORDER) + BORDER).max(SHORTEST_CODE)
    }

    /// For the whole function, with the variables cut short.
    pub fn least_code_rows(&self, columns: i32) -> i32 {
        self.code.least_rows(columns - BORDER) + BORDER
    }

    pub fn answers_stand_apart(&self) -> bool {
        self.focus.has(Panel::Answers) && !self.compares
    }
}

//! The layout for a chessboard or a sudoku. The board takes the most room that leaves the stack whole, and the other
//! panels take what is left.
//!
//! ```text
//!  as a rule         a large screen        the code, asked for on a small screen
//!  ┌───────┬─────┐   ┌───────┬─────┬────┐   ┌─────┬───────┐
//!  │       │Stack│   │       │Stack│Code│   │Board│       │
//!  │ Board ├─────┤   │ Board ├─────┴────┤   ├─────┤ Code  │
//!  │       │ rest│   │       │ the rest │   │Stack│       │
//!  └───────┴─────┘   └───────┴──────────┘   └─────┴───────┘
//! ```

use super::places::{Places, split_left, split_top};
use super::wants::{BORDER, LEAST_ROWS, NARROWEST_CODE, NARROWEST_STACK, Size, TREE_ROWS, Wants};
use crate::tui::screens::player::focus::Panel::{Answers, Board, Code, Output, Stack, Tree};

/// For a loop of eight choices, without its call.
const STACK_COLUMNS: i32 = 32;
/// For two rows of small boards.
const GALLERY_ROWS: i32 = 12;
/// In fewer, the stack and the code side by side would leave too little under them.
const ROWS_FOR_TWO_ACROSS: i32 = 28;

pub fn arrange(wants: &Wants, places: &mut Places) {
    let wide = places.columns_left();
    let high = places.rows_left();
    let stack = wants.stack();
    let is_reading = matches!(wants.focus.front(&[Code, Tree, Answers, Output]), Some(Code | Tree));
    let beside = if is_reading { wants.code_columns().min(wide * 3 / 5) } else { STACK_COLUMNS };
    let board = largest_board(wants, wide - beside, high);

    let rows_under = high - board.rows;
    let stack_goes_under = rows_under >= if is_reading { LEAST_ROWS } else { stack.rows };
    if wants.focus.on_show == [Board, Stack] {
        let spare = (wide - board.columns - stack.columns).max(0);
        let left = places.take_left(board.columns + spare / 2);
        places.give(Board, left);
    } else if wants.focus.has(Stack) && stack_goes_under {
        let left = places.take_left(board.columns.max(stack.columns.min(wide - beside)).max(NARROWEST_STACK));
        let (top, bottom) = split_top(left, board.rows.max(high - wants.whole_stack_rows()));
        places.give(Board, top);
        places.give(Stack, bottom);
        share_out_rest(wants, places, true);
    } else {
        let left = places.take_left(board.columns);
        places.give(Board, left);
        let has_placed_code = place_stack_beside(wants, places, is_reading);
        share_out_rest(wants, places, !has_placed_code);
    }
}

/// It goes without its border where that makes it larger. One that must scroll may take some of the side too.
fn largest_board(wants: &Wants, columns: i32, rows: i32) -> Size {
    let Some(board) = wants.whole_board(columns + BORDER, rows + BORDER) else {
        let board = wants.board(columns + STACK_COLUMNS / 4, rows);
        return Size { columns: board.columns.max(NARROWEST_STACK), rows };
    };
    Size { columns: board.columns.min(columns), rows: board.rows.min(rows) }
}

/// True if the code has got a place beside it.
fn place_stack_beside(wants: &Wants, places: &mut Places, is_reading: bool) -> bool {
    let wide = places.columns_left();
    let high = places.rows_left();
    let stack = wants.stack();
    if !wants.focus.has(Stack) {
        return false;
    }
    let for_stack = stack.columns.min(wide - wants.code_columns());
    if wants.focus.has(Code) && for_stack >= STACK_COLUMNS && high >= ROWS_FOR_TWO_ACROSS {
        let top = places.take_top(wants.code_rows(wide - for_stack).max(stack.rows).min(high - TREE_ROWS));
        let (left, right) = split_left(top, for_stack);
        places.give(Stack, left);
        places.give(Code, right);
        return true;
    }
    let whole = wants.whole_stack_rows();
    let leaves_room = whole + LEAST_ROWS <= high;
    let rest_is_useful = is_reading || wide >= NARROWEST_CODE || (wants.has_gallery && leaves_room);
    // Otherwise the stack has the whole side, and the others wait behind it.
    if rest_is_useful {
        let usual = if leaves_room { whole } else { high / 2 };
        let for_code =
            if wants.focus.front(&[Code, Tree, Answers, Output]) == Some(Code) { wants.code_rows(wide) } else { 0 };
        places.give_top(Stack, usual.min(high - for_code).max(LEAST_ROWS + BORDER).min(usual));
    }
    false
}

/// The code and the gallery get places of their own for as long as the tree keeps enough.
fn share_out_rest(wants: &Wants, places: &mut Places, code_wants_a_place: bool) {
    if !wants.focus.has(Tree) || places.columns_left() < NARROWEST_CODE {
        return;
    }
    let has_gallery = wants.has_gallery && wants.focus.has(Answers);
    let code = wants.code_rows(places.columns_left());
    if code_wants_a_place && wants.focus.has(Code) && places.rows_left() >= code + TREE_ROWS {
        places.give_top(Code, code);
    }
    if has_gallery && places.rows_left() >= GALLERY_ROWS + TREE_ROWS {
        places.give_top(Answers, GALLERY_ROWS);
    }
}

//! The layouts for any other board. The stack and the code get what they need, and the board and the tree the rest.
//!
//! ```text
//!  narrow          two columns     a board of rows     three across, and with a tall board
//!  ┌─────┬─────┐   ┌─────┬─────┐   ┌─────┬─────┬───┐   ┌─────┬─────┬────┐   ┌─────┬─────┬────┐
//!  │Board│Stack│   │Board│Code │   │Board│Stack│Ans│   │Board│Stack│Code│   │Board│Stack│Code│
//!  ├─────┴─────┤   ├─────┼─────┤   ├─────┼─────┴───┤   ├─────┴─────┼────┤   ├─────┼─────┴────┤
//!  │ the rest  │   │Stack│Tree │   │Code │  Tree   │   │   Tree    │Ans │   │ Ans │   Tree   │
//!  └───────────┘   └─────┴─────┘   └─────┴─────────┘   └───────────┴────┘   └─────┴──────────┘
//! ```

use ratatui::layout::Rect;

use super::places::{Places, split_left, split_top};
use super::wants::{LEAST_ROWS, NARROWEST_CODE, Size, TREE_ROWS, Wants};
use crate::tui::screens::player::focus::Panel::{Answers, Board, Code, Output, Stack, Tree};

/// The least room for each layout.
const COLUMNS_FOR_TWO: i32 = 76;
const ROWS_FOR_CODE_UNDER_BOARD: i32 = 24;
const ROWS_FOR_THREE_ACROSS: i32 = 28;
/// From this height, the tree makes do with fewer rows if the whole function then fits.
const ROWS_FOR_WHOLE_FUNCTION: i32 = 30;
const LEAST_TREE_ROWS: i32 = 7;
/// Code that is longer gets a place of its own all the same, and scrolls.
const ENOUGH_CODE_ROWS: i32 = 16;
const ENOUGH_OWN_CODE_ROWS: i32 = 14;
const ENOUGH_STACK: Size = Size { columns: 34, rows: 8 };
const ANSWERS_COLUMNS: i32 = 24;
/// The lines around a function show too, so it keeps its indentation.
const INDENTATION: i32 = 4;

pub fn arrange(wants: &Wants, places: &mut Places) {
    let is_whole_player = !wants.focus.is_restricted();
    let has_three = [Board, Stack, Code].into_iter().all(|panel| wants.focus.has(panel));
    let has_more = wants.focus.has(Tree) || wants.focus.has(Answers);
    if wants.focus.on_show == [Board, Stack] {
        side_by_side(wants, places);
    } else if wants.focus.on_show == [Board, Stack, Tree]
        && wants.board_is_flat()
        && places.rows_left() >= ROWS_FOR_THREE_ACROSS
    {
        over_wide_tree(wants, places);
    } else if places.columns_left() < COLUMNS_FOR_TWO {
        narrow(wants, places);
    } else if has_three
        && has_more
        && let Some(board) = board_of_three_across(wants, places)
    {
        three_across(wants, places, board);
    } else if is_whole_player && let Some(board) = board_over_code(wants, places) {
        code_under_board(wants, places, board);
    } else {
        two_columns(wants, places);
    }
}

fn side_by_side(wants: &Wants, places: &mut Places) {
    let wide = places.columns_left();
    let stack = wants.stack().columns.min(wide / 2);
    let board = wants.board(wide - stack, places.rows_left()).columns;
    let spare = wide - board - stack;
    let left = places.take_left(board + spare * 2 / 3);
    places.give(Board, left);
}

fn over_wide_tree(wants: &Wants, places: &mut Places) {
    let stack = wants.stack();
    let columns = places.columns_left() - stack.columns;
    let board = wants.board(columns, places.rows_left() / 3);
    let (left, right) = split_left(places.take_top(board.rows.max(stack.rows)), columns);
    places.give(Board, left);
    places.give(Stack, right);
}

fn narrow(wants: &Wants, places: &mut Places) {
    let wide = places.columns_left();
    let high = places.rows_left();
    let board = wants.board(wide * 3 / 5, high - LEAST_ROWS - 1);
    let top = places.take_top(board.rows.clamp(high * 2 / 5, high - LEAST_ROWS));
    let (left, right) = split_left(top, if wants.focus.has(Stack) { board.columns } else { wide });
    places.give(Board, left);
    places.give(Stack, right);
}

/// The board's size when the stack is under it, or failing that, when it has the whole height.
fn board_in_column(wants: &Wants, places: &Places) -> Size {
    let wide = places.columns_left();
    let high = places.rows_left();
    let stack = wants.stack().rows.min(if high < ROWS_FOR_CODE_UNDER_BOARD { LEAST_ROWS } else { ENOUGH_STACK.rows });
    wants.whole_board(wide / 2, high - stack).unwrap_or_else(|| wants.board(wide * 7 / 10, high))
}

fn two_columns(wants: &Wants, places: &mut Places) {
    let high = places.rows_left();
    let board = board_in_column(wants, places);
    let stack = wants.stack();
    let for_stack = stack.columns.min((places.columns_left() - wants.code_columns()).max(ENOUGH_STACK.columns));
    let left = places.take_left(board.columns.max(for_stack));
    let rows_under = high - board.rows;
    if rows_under < LEAST_ROWS {
        places.give(Board, left);
        places.give_top(Stack, stack.rows.min(high * 2 / 5));
    } else if rows_under - stack.rows >= LEAST_ROWS && wants.answers_stand_apart() {
        let (top, under) = split_top(left, board.rows);
        let (middle, bottom) = split_top(under, stack.rows);
        places.give(Board, top);
        places.give(Stack, middle);
        places.give(Answers, bottom);
    } else {
        let for_board = if wants.has_board() { board.rows.max(high - stack.rows) } else { 0 };
        let (top, bottom) = split_top(left, for_board);
        places.give(Board, top);
        places.give(Stack, bottom);
    }
    put_code_over_tree(wants, places);
}

/// Only if that leaves both enough.
fn put_code_over_tree(wants: &Wants, places: &mut Places) {
    let high = places.rows_left();
    let wanted = wants.code_rows(places.columns_left());
    let least = wants.least_code_rows(places.columns_left());
    let mut room = high - TREE_ROWS;
    if high >= ROWS_FOR_WHOLE_FUNCTION && high - least >= LEAST_TREE_ROWS {
        room = room.max(least);
    }
    let enough = if wants.focus.is_program { ENOUGH_OWN_CODE_ROWS } else { ENOUGH_CODE_ROWS };
    if wants.focus.has(Code) && wants.focus.has(Tree) && room >= wanted.min(enough) {
        places.give_top(Code, wanted.min(room));
    }
}

/// The place of a flat board, if it leaves the height for the code beneath it.
fn board_over_code(wants: &Wants, places: &Places) -> Option<Size> {
    let wide = places.columns_left();
    let high = places.rows_left();
    if !wants.board_is_flat() || (wants.has_board() && high < ROWS_FOR_CODE_UNDER_BOARD) {
        return None;
    }
    let most = Size { columns: wide * 3 / 5, rows: high * 3 / 4 };
    let least_columns = (wants.code_columns() + INDENTATION).max(wide * 2 / 5).min(most.columns);
    // In more columns, the variables may take a row less.
    let fits = |&columns: &i32| wants.least_code_rows(columns) <= most.rows;
    let columns = (least_columns..=most.columns).find(fits).unwrap_or(least_columns);
    let board = wants.whole_board(columns, high - wants.code_rows(columns).min(most.rows))?;
    Some(Size { columns, rows: board.rows })
}

fn code_under_board(wants: &Wants, places: &mut Places, board: Size) {
    let (top, bottom) = split_top(places.take_left(board.columns), board.rows);
    places.give(Board, top);
    places.give(Code, bottom);
    let stack = wants.stack();
    let top = places.take_top(stack.rows.max(LEAST_TREE_ROWS).min(places.rows_left() * 2 / 5));
    if wants.answers_stand_apart() && places.columns_left() - stack.columns >= ANSWERS_COLUMNS {
        let (left, right) = split_left(top, stack.columns);
        places.give(Stack, left);
        places.give(Answers, right);
    } else {
        places.give(Stack, top);
    }
}

/// The board's size beside the stack and the code, if that costs it nothing.
fn board_of_three_across(wants: &Wants, places: &Places) -> Option<Size> {
    let wide = places.columns_left();
    let high = places.rows_left();
    if !wants.has_board() || high < ROWS_FOR_THREE_ACROSS {
        return None;
    }
    let room = (wide - wants.stack().columns - wants.code_columns()).min(wide * 9 / 20);
    if wants.board_is_flat() {
        return if room >= NARROWEST_CODE { wants.whole_board(room, high / 2) } else { None };
    }
    wants.whole_board(room, high).filter(|board| board.columns >= board_in_column(wants, places).columns)
}

fn three_across(wants: &Wants, places: &mut Places, board: Size) {
    let wide = places.columns_left();
    let high = places.rows_left();
    let stack = wants.stack();
    let code_rows = wants.code_rows(wide - board.columns - stack.columns);
    let top_rows = code_rows.max(stack.rows).min(high - TREE_ROWS - 4);
    let board_is_tall = !wants.board_is_flat() && board.rows > top_rows + 2;
    let (answers, beside_board) = if board_is_tall {
        let has_room = wants.answers_stand_apart() && high - board.rows >= LEAST_ROWS;
        let (top, bottom) = split_top(places.take_left(board.columns), if has_room { board.rows } else { high });
        places.give(Board, top);
        (bottom, places.take_top(top_rows))
    } else {
        let (left, right) = split_left(places.take_top(top_rows.max(board.rows)), board.columns);
        places.give(Board, left);
        let for_answers = if wants.answers_stand_apart() { (wide / 5).max(ANSWERS_COLUMNS) } else { 0 };
        let (tree, answers) = split_left(places.rest, wide - for_answers);
        places.rest = tree;
        (answers, right)
    };
    let (middle, right) = split_left(beside_board, stack.columns);
    places.give(Answers, answers);
    places.give(Code, right);
    share_stack_column(wants, places, middle, !answers.is_empty());
}

/// What the stack leaves of its column goes to a panel that has no place yet.
fn share_stack_column(wants: &Wants, places: &mut Places, column: Rect, answers_have_a_place: bool) {
    let homeless = if answers_have_a_place {
        wants.needs.prints.then_some(Output)
    } else {
        wants.answers_stand_apart().then_some(Answers)
    };
    let (top, bottom) = split_top(column, wants.stack().rows);
    match homeless {
        Some(panel) if i32::from(bottom.height) >= LEAST_ROWS => {
            places.give(Stack, top);
            places.give(panel, bottom);
        }
        _ => places.give(Stack, column),
    }
}

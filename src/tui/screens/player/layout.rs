//! Where the panels go. The stack and the code get what they need, and the board and the tree get the rest. A panel
//! that has no place of its own shares the last one, as a tab.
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

use super::focus::Focus;
use super::focus::Panel::{self, Answers, Board, Code, Output, Stack, Tree};
use super::needs::Needs;
use crate::tui::widgets::board;
use crate::tui::widgets::code::CodeSize;

/// With its border, the least that is worth a place of its own.
const LEAST_ROWS: i32 = 5;
const TREE_ROWS: i32 = 11;
/// The tree makes do with this if the whole function then fits.
const LEAST_TREE_ROWS: i32 = 7;
const ANSWERS_COLUMNS: i32 = 24;

/// A place on screen, the panels that share it, and the one that shows.
pub struct Slot {
    pub area: Rect,
    pub panels: Vec<Panel>,
    pub shown: Panel,
}

/// Takes columns off the left of `area`.
fn left_of(area: &mut Rect, columns: i32) -> Rect {
    let taken = Rect { width: columns.clamp(0, area.width.into()) as u16, ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

/// Takes rows off the top of `area`.
fn top_of(area: &mut Rect, rows: i32) -> Rect {
    let taken = Rect { height: rows.clamp(0, area.height.into()) as u16, ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

/// A panel's size counts its border.
pub struct Planner<'a> {
    pub focus: &'a Focus,
    pub needs: &'a Needs,
    pub code: &'a CodeSize,
    /// The answers stand beside those of another run, which takes a large panel.
    pub compares: bool,
}

/// The panels that have a place of their own, and the room that is left.
struct Places {
    own: Vec<(Rect, Panel)>,
    rest: Rect,
}

impl Planner<'_> {
    pub fn slots(&self, body: Rect) -> Vec<Slot> {
        let wide = i32::from(body.width);
        let high = i32::from(body.height);
        let mut places = Places { own: Vec::new(), rest: body };
        match () {
            () if self.focus.zoomed || wide < 56 || high < 10 || self.focus.on_show.len() == 1 => {}
            () if self.focus.on_show == [Board, Stack] => self.side_by_side(&mut places, wide, high),
            () if wide < 76 => self.narrow(&mut places, wide, high),
            () if self.focus.is_restricted() => self.two_columns(&mut places, wide, high),
            () if self.three_across(&mut places, wide, high) || self.code_under_board(&mut places, wide, high) => {}
            () => self.two_columns(&mut places, wide, high),
        }
        places.own.retain(|&(area, panel)| area.height >= 3 && area.width >= 3 && self.focus.has(panel));
        // What a program prints goes with its answers, and comes first if it has no others.
        let lists = if self.needs.prints && !self.needs.has_answers { [Output, Answers] } else { [Answers, Output] };
        let mut rest = [[Board, Stack], [Code, Tree], lists].concat();
        rest.rotate_left(usize::from(!self.has_board()));
        let mut slots = Vec::new();
        let shares = places.own.iter().all(|&(_, panel)| panel != Output);
        for (area, panel) in places.own {
            let panels = if panel == Answers && shares { lists.to_vec() } else { vec![panel] };
            rest.retain(|panel| !panels.contains(panel));
            slots.push((area, panels));
        }
        let slot = |(area, mut panels): (Rect, Vec<Panel>)| {
            panels.retain(|&panel| self.focus.has(panel));
            Some(Slot { area, shown: self.focus.front(&panels)?, panels }).filter(|_| area.height >= 3)
        };
        slots.into_iter().chain([(places.rest, rest)]).filter_map(slot).collect()
    }

    fn has_board(&self) -> bool {
        self.focus.has(Board) && !self.needs.board.is_empty()
    }

    fn board(&self, columns: i32, rows: i32) -> (i32, i32) {
        let (wide, high) = board::size(&self.needs.board, columns - 2, rows - 2);
        if self.has_board() { (wide + 2, (high + 2).max(LEAST_ROWS)) } else { (0, 0) }
    }

    /// `None` if the board would have to scroll, or lose its marks.
    fn whole_board(&self, columns: i32, rows: i32) -> Option<(i32, i32)> {
        (!self.has_board() || board::is_whole(&self.needs.board, columns - 2, rows - 2))
            .then(|| self.board(columns, rows))
    }

    fn stack(&self) -> (i32, i32) {
        let wide = self.needs.stack.columns() + 2;
        let high = self.needs.stack.calls as i32 + 2;
        if self.focus.has(Stack) { (wide.clamp(30, 64), high.clamp(LEAST_ROWS, 14)) } else { (0, 0) }
    }

    fn code_columns(&self) -> i32 {
        (self.code.columns + 2).clamp(44, 76)
    }

    fn code_rows(&self, columns: i32) -> i32 {
        (self.code.rows(columns - 2) + 2).max(8)
    }

    fn answers_stand_apart(&self) -> bool {
        self.focus.has(Answers) && !self.compares
    }

    fn side_by_side(&self, places: &mut Places, wide: i32, high: i32) {
        let stack = self.stack().0.min(wide / 2);
        let board = self.board(wide - stack, high).0;
        places.own.push((left_of(&mut places.rest, board + (wide - board - stack) * 2 / 3), Board));
    }

    fn narrow(&self, places: &mut Places, wide: i32, high: i32) {
        let (columns, rows) = self.board(wide * 3 / 5, high - 6);
        let mut top = top_of(&mut places.rest, rows.clamp(high * 2 / 5, high - LEAST_ROWS));
        let columns = if self.focus.has(Stack) { columns } else { wide };
        places.own.extend([(left_of(&mut top, columns), Board), (top, Stack)]);
    }

    /// The board's size when the stack is under it, or failing that, when it has the whole height.
    fn board_in_column(&self, wide: i32, high: i32) -> (i32, i32) {
        let stack = self.stack().1.min(if high < 24 { LEAST_ROWS } else { 8 });
        let columns = (wide - self.code_columns().min(wide / 2)).min(wide / 2);
        self.whole_board(columns, high - stack).unwrap_or_else(|| self.board(wide * 7 / 10, high))
    }

    fn two_columns(&self, places: &mut Places, wide: i32, high: i32) {
        let (columns, rows) = self.board_in_column(wide, high);
        let stack = self.stack();
        let columns = columns.max(stack.0.min(wide - self.code_columns()).max(stack.0.min(34)));
        let mut left = left_of(&mut places.rest, columns);
        if high - rows < LEAST_ROWS {
            places.own.extend([(left, Board), (top_of(&mut places.rest, stack.1.min(high * 2 / 5)), Stack)]);
        } else if high - rows - stack.1 >= LEAST_ROWS && self.answers_stand_apart() {
            places.own.extend([(top_of(&mut left, rows), Board), (top_of(&mut left, stack.1), Stack), (left, Answers)]);
        } else {
            places.own.extend([(top_of(&mut left, rows.max(rows.signum() * (high - stack.1))), Board), (left, Stack)]);
        }
        let code = self.code_rows(places.rest.width.into());
        let high = i32::from(places.rest.height);
        let least = self.code.least_rows(i32::from(places.rest.width) - 2) + 2;
        let room = (high - TREE_ROWS).max(if high >= 30 && high - least >= LEAST_TREE_ROWS { least } else { 0 });
        if self.focus.has(Code) && self.focus.has(Tree) && room >= code.min(16) {
            places.own.push((top_of(&mut places.rest, code.min(room)), Code));
        }
    }

    /// A board that is only rows of items, or none at all, leaves the height for the code beneath it.
    fn code_under_board(&self, places: &mut Places, wide: i32, high: i32) -> bool {
        // The lines around the function show too, so it keeps its indentation.
        let columns = (self.code_columns() + 4).max(wide * 2 / 5).min(wide * 3 / 5);
        // In more columns, the variables may take a row less.
        let fits = |&columns: &i32| self.code.least_rows(columns - 2) + 2 <= high * 3 / 4;
        let columns = (columns..=wide * 3 / 5).find(fits).unwrap_or(columns);
        let code = self.code_rows(columns).min(high * 3 / 4);
        let board = self.whole_board(columns, high - code).filter(|_| board::picture_of(&self.needs.board).is_none());
        let Some((_, rows)) = board.filter(|_| high >= 24 || !self.has_board()) else { return false };
        let mut left = left_of(&mut places.rest, columns);
        let stack = self.stack();
        places.own.extend([(top_of(&mut left, rows), Board), (left, Code)]);
        let mut top = top_of(&mut places.rest, stack.1.max(7).min(high * 2 / 5));
        if self.answers_stand_apart() && wide - columns - stack.0 >= ANSWERS_COLUMNS {
            places.own.extend([(left_of(&mut top, stack.0), Stack), (top, Answers)]);
        } else {
            places.own.push((top, Stack));
        }
        true
    }

    /// Only where that costs the board nothing.
    fn three_across(&self, places: &mut Places, wide: i32, high: i32) -> bool {
        let stack = self.stack();
        let in_column = self.board_in_column(wide, high);
        let room = (wide - stack.0 - self.code_columns()).min(wide * 9 / 20);
        let is_flat = board::picture_of(&self.needs.board).is_none();
        let board = self.whole_board(room, if is_flat { high / 2 } else { high });
        let is_as_good = |&(columns, _): &(i32, i32)| if is_flat { room >= 44 } else { columns >= in_column.0 };
        let Some((columns, rows)) = board.filter(|size| self.has_board() && high >= 28 && is_as_good(size)) else {
            return false;
        };
        let top_rows = self.code_rows(wide - columns - stack.0).max(stack.1).min(high - TREE_ROWS - 4);
        let mut top = if is_flat || rows <= top_rows + 2 {
            let mut top = top_of(&mut places.rest, top_rows.max(rows));
            places.own.push((left_of(&mut top, columns), Board));
            if self.answers_stand_apart() {
                let tree = left_of(&mut places.rest, wide - (wide / 5).max(ANSWERS_COLUMNS));
                places.own.push((std::mem::replace(&mut places.rest, tree), Answers));
            }
            top
        } else {
            let mut left = left_of(&mut places.rest, columns);
            let rows = if self.answers_stand_apart() && high - rows >= LEAST_ROWS { rows } else { high };
            places.own.extend([(top_of(&mut left, rows), Board), (left, Answers)]);
            top_of(&mut places.rest, top_rows)
        };
        let mut middle = left_of(&mut top, stack.0);
        // What the stack leaves of its column goes to a panel that has no place yet.
        let has_place = places.own.iter().any(|&(area, panel)| panel == Answers && area.height > 0);
        let spare =
            if has_place { self.needs.prints.then_some(Output) } else { self.answers_stand_apart().then_some(Answers) };
        if let Some(panel) = spare.filter(|_| i32::from(middle.height) - stack.1 >= LEAST_ROWS) {
            places.own.extend([(top_of(&mut middle, stack.1), Stack), (middle, panel)]);
        } else {
            places.own.push((middle, Stack));
        }
        places.own.push((top, Code));
        true
    }
}

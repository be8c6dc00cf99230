//! Where the panels go. More room shows more.
//!
//! ```text
//!  small         from 80×24      tree chosen     from 120×34          a tall board
//!  ┌───────┐     ┌─────┬─────┐   ┌─────┬─────┐   ┌─────┬─────┬────┐   ┌─────┬─────┬────┐
//!  │focused│     │Board│Stack│   │Board│     │   │Board│Stack│Code│   │     │Stack│Code│
//!  │ panel │     ├─────┴─────┤   ├─────┤Tree │   ├─────┴─────┴────┤   │Board├─────┴────┤
//!  └───────┘     │ the rest  │   │Stack│     │   │ Tree  Answers  │   │     │ the rest │
//!                └───────────┘   └─────┴─────┘   └────────────────┘   └─────┴──────────┘
//! ```

use ratatui::layout::Rect;

use self::Panel::{Answers, Board, Code, Output, Stack, Tree};
use crate::run::Part;
use crate::tui::keys::Direction;
use crate::tui::widgets::board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Board,
    Stack,
    Code,
    Tree,
    Answers,
    /// Only a user's program has one.
    Output,
}

const ALL: &[Panel] = &[Board, Stack, Code, Tree, Answers, Output];
const LOWER: &[Panel] = &[Code, Tree, Answers, Output];
const CODE_WIDTH: u16 = 48;
const STACK_WIDTH: u16 = 38;

#[derive(Clone, Copy, Debug)]
pub struct Focus {
    pub panel: Panel,
    pub zoomed: bool,
    /// Of the panels that share a place, the one asked for last.
    tab: Panel,
    has_output: bool,
}

/// A place on screen, the panels that share it, and the one that shows.
pub struct Slot {
    pub area: Rect,
    pub panels: Vec<Panel>,
    pub shown: Panel,
}

fn beside(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

fn above(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

impl Focus {
    pub fn new(is_program: bool) -> Self {
        Self { panel: if is_program { Code } else { Stack }, zoomed: false, tab: Code, has_output: is_program }
    }

    fn those_it_has(&self, panels: &[Panel]) -> Vec<Panel> {
        panels.iter().copied().filter(|&panel| panel != Output || self.has_output).collect()
    }

    pub fn neighbour(&self, direction: Direction) -> Panel {
        let all = self.those_it_has(ALL);
        all[(self.panel as usize + all.len()).saturating_add_signed(direction.sign()) % all.len()]
    }

    pub fn show(&mut self, panel: Panel) {
        if LOWER.contains(&panel) {
            self.tab = panel;
            self.panel = if LOWER.contains(&self.panel) { panel } else { self.panel };
        }
    }

    pub fn slots(&self, body: Rect, sample: &crate::run::Board) -> Vec<Slot> {
        // The board gets `rows` if it can do with them, and else the whole height.
        let board_size = |columns: u16, rows: u16| {
            let size = |columns: u16, rows: u16| board::size(sample, i32::from(columns) - 2, i32::from(rows) - 2);
            let fitting = Some(size(columns, rows)).filter(|&(_, high)| high + 2 <= rows.into());
            let (wide, high) = fitting.unwrap_or_else(|| size(body.width * 7 / 10, body.height));
            ((wide as u16 + 2).max(28), (high as u16 + 2).min(body.height))
        };
        // Its candidates are worth the whole height.
        let is_sudoku = sample.iter().any(|part| matches!(part, Part::Squares(squares) if squares.boxes.is_some()));
        let places: Vec<(Rect, &[Panel])> = if self.zoomed || body.width < 56 || body.height < 10 {
            vec![(body, ALL)]
        } else if body.width >= 120 && body.height >= 28 {
            wide_places(body, board_size(body.width * 3 / 5, if is_sudoku { body.height } else { body.height * 2 / 3 }))
        } else {
            self.narrow_places(body, board_size(body.width * 3 / 5, (body.height * 7 / 10).min(body.height - 6)))
        };
        let slot = |(area, panels): (Rect, &'static [Panel])| {
            let shown = [self.panel, self.tab].into_iter().find(|panel| panels.contains(panel));
            Slot { area, panels: self.those_it_has(panels), shown: shown.unwrap_or(panels[0]) }
        };
        places.into_iter().filter(|(area, _)| area.height >= 3).map(slot).collect()
    }

    fn narrow_places(&self, body: Rect, (wide, high): (u16, u16)) -> Vec<(Rect, &'static [Panel])> {
        let high = high.max(body.height * 2 / 5);
        let (left, right) = beside(body, wide);
        let below = body.height.saturating_sub(high);
        if below < 5 {
            let (stack, lower) = above(right, right.height / 2);
            vec![(left, &[Board]), (stack, &[Stack]), (lower, LOWER)]
        } else if below < 11 && self.tab != Code {
            let (board, stack) = above(left, high);
            vec![(board, &[Board]), (stack, &[Stack]), (right, LOWER)]
        } else {
            vec![(above(left, high).0, &[Board]), (above(right, high).0, &[Stack]), (above(body, high).1, LOWER)]
        }
    }
}

fn wide_places(body: Rect, (wide, high): (u16, u16)) -> Vec<(Rect, &'static [Panel])> {
    let (left, right) = beside(body, wide);
    let code_on_top = right.width >= STACK_WIDTH + CODE_WIDTH;
    // A tree needs height more than it needs the whole width.
    let is_tall = high > body.height * if code_on_top { 11 } else { 14 } / 20;
    let top_height =
        if is_tall { body.height * 9 / 20 } else { high.max(body.height * if code_on_top { 11 } else { 9 } / 20) };
    let (top, lower_right) = above(right, top_height);
    let mut places: Vec<(Rect, &[Panel])> = Vec::new();
    if code_on_top {
        let (stack, code) = beside(top, (top.width - CODE_WIDTH - 8).clamp(STACK_WIDTH, 56));
        places.extend([(stack, &[Stack][..]), (code, &[Code])]);
    } else {
        places.push((top, &[Stack]));
    }
    if !is_tall {
        let lower = above(body, top_height).1;
        let (code, rest) = beside(lower, if code_on_top { 0 } else { CODE_WIDTH + 6 });
        places.extend([(above(left, top_height).0, &[Board][..]), (rest, &[Tree, Answers, Output])]);
        places.extend((!code_on_top).then_some((code, &[Code][..])));
    } else if code_on_top && body.height - high >= 6 {
        let (board, answers) = above(left, high);
        places.extend([(board, &[Board][..]), (answers, &[Answers, Output]), (lower_right, &[Tree])]);
    } else if code_on_top {
        places.extend([(left, &[Board][..]), (lower_right, &[Tree, Answers, Output])]);
    } else {
        places.extend([(left, &[Board][..]), (lower_right, LOWER)]);
    }
    places
}

//! Where everything goes. The grid is as large as fits, and on a wide screen it stays in the middle with its panels.
//!
//! ```text
//!  title                              mode  cell
//!  ┏━━━━━━━━━━━━━┓  ╭ verdict, or progress ─╮
//!  ┃             ┃  ╭ stack, with guesses ──╮
//!  ┃             ┃  ╭ hint, and keys ───────╮
//!  ┗━━━━━━━━━━━━━┛  ╭ techniques, with room ╮
//!  keys, or a notice
//! ```

use ratatui::layout::{Constraint, Layout, Rect};

use super::state::View;
use super::{board, guide, panels, stack};
use crate::run::{Role, Squares};
use crate::tui::screens::editor::sheet::Mode;
use crate::tui::screens::side_panel::BORDER;
use crate::tui::screens::status;
use crate::tui::theme::Theme;
use crate::tui::widgets::board::Overlay;
use crate::tui::widgets::board::sudoku::{self, MOST_MARKS_IN_ROW, Scale};
use crate::tui::widgets::{Hits, Page, draw_footer, prose};
use crate::words::t;

const NARROWEST_SIDE: i32 = 21;
/// Only pencil marks make the side narrower than this, and then the gaps around it close.
const COMFORTABLE_SIDE: i32 = 32;
const WIDEST_SIDE: i32 = 54;
/// Beside a small grid, the panels are taller than it is.
const LOWEST_SIDE: i32 = 23;
/// From this height, the panels are not stretched to the side's end, which would leave one of them mostly empty.
const TALL_SIDE: u16 = 30;
const WIDEST_GAP: i32 = 4;
/// A narrower screen has only the grid.
const NARROW: u16 = 60;

/// Returns where each cell went.
pub fn draw(page: &mut Page, view: View, notice: Option<String>) -> Hits<usize> {
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
    let [_, body, last_line] = Layout::vertical(rows).areas(page.buffer.area);
    let squares = board::of(view);
    let scale = scale_for(view, &squares, body, page.theme);
    let (grid, side) = places(body, scale);
    draw_header(page, view, side.is_some());
    let overlay = Overlay { chosen: Some(view.sheet.cursor), ..Overlay::default() };
    let hits = sudoku::draw_at_scale(page, grid, &squares, scale, overlay);
    let notice = match side {
        Some(side) => {
            let hides_marks = !scale.holds(view.sheet.marks_now() as i32);
            draw_side(page, view, side, hides_marks);
            notice
        }
        None => notice.or_else(|| side_in_a_line(view)),
    };
    match notice {
        Some(notice) => _ = prose::sentence(page, last_line, &notice, page.theme.role(Role::Current).not_bold()),
        None => draw_footer(page, guide::footer(view)),
    }
    hits
}

fn scale_for(view: View, squares: &Squares, body: Rect, theme: Theme) -> Scale {
    let columns = i32::from(body.width);
    let for_side = if body.width < NARROW { 0 } else { NARROWEST_SIDE + 1 };
    let rows = i32::from(body.height);
    let marks = most_marks(view);
    let room = columns - for_side;
    let wants_marks = view.sheet.shows_candidates || view.sheet.has_used_pencil;
    let may_crowd_side = wants_marks && !hint_needs_wide_side(view, body, theme);
    let widest = if may_crowd_side { room } else { columns - COMFORTABLE_SIDE - 1 };
    let in_a_row = marks.min(MOST_MARKS_IN_ROW);
    let centred = Scale::largest_centred(squares, room, rows).widened(in_a_row, widest);
    if centred.holds(if squares.cols <= 9 { in_a_row } else { marks }) {
        return centred;
    }
    Scale::largest(squares, room, rows).widened(marks, widest)
}

/// The grid is not widened for its marks at the cost of the end of a hint.
fn hint_needs_wide_side(view: View, body: Rect, theme: Theme) -> bool {
    let hint = guide::panel(view, theme, Rect { width: NARROWEST_SIDE as u16, ..body });
    let stack_rows = if stack::is_shown(view) { stack::LEAST_ROWS + BORDER } else { 0 };
    let rows = panels::PROGRESS_ROWS + BORDER + stack_rows + hint.rows.len() + BORDER;
    guide::message(view).is_some() && rows > usize::from(body.height)
}

/// In any one cell. So that the grid holds still, candidates are counted from the givens alone, and a hint's are not.
fn most_marks(view: View) -> i32 {
    let sheet = view.sheet;
    if !sheet.shows_candidates {
        return sheet.most_marks as i32;
    }
    let givens = sheet.attempt().givens();
    let most_candidates = givens.empty_cells().map(|cell| givens.candidates(cell).count_ones()).max().unwrap_or(0);
    sheet.most_marks.max(most_candidates) as i32
}

/// The grid's, and the side's if there is room for one.
fn places(body: Rect, scale: Scale) -> (Rect, Option<Rect>) {
    if body.width < NARROW {
        return (body, None);
    }
    let columns = i32::from(body.width);
    let grid_width = scale.width().min(columns - NARROWEST_SIDE - 1);
    let spare = columns - grid_width;
    let gap = ((spare - COMFORTABLE_SIDE) / 4).clamp(1, WIDEST_GAP);
    let left_margin = i32::from(spare > COMFORTABLE_SIDE);
    let side_width = (spare - gap - left_margin).min(WIDEST_SIDE);
    let left = (spare - gap - side_width + 1) / 2;
    let grid = Rect { x: left as u16, width: grid_width as u16, ..body };

    // The panels begin and end where the grid's lines do, or equally far beyond them.
    let rows = i32::from(body.height);
    let grid_top = (rows - scale.height()).max(0) / 2 + scale.top_margin();
    let grid_height = scale.length(scale.down);
    let side_height = grid_height.max(LOWEST_SIDE).min(rows);
    let side_top = (grid_top - (side_height - grid_height) / 2).clamp(0, rows - side_height);
    let side = Rect::new(grid.right() + gap as u16, body.y + side_top as u16, side_width as u16, side_height as u16);
    (grid, Some(side))
}

fn draw_header(page: &mut Page, view: View, has_side: bool) {
    let theme = page.theme;
    let sheet = view.sheet;
    let givens = sheet.attempt().givens().givens();
    let pill = |word: String, role| (format!(" {word} "), theme.filled(role));
    let mut right = vec![match sheet.mode {
        Mode::Typing if !has_side => {
            let (headline, role) = view.headline();
            (headline, theme.role(role))
        }
        Mode::Typing => pill(t!("editor-mode-typing"), Role::Current),
        _ if sheet.is_solved() => pill(t!("editor-mode-solved"), Role::Answer),
        Mode::Solving if view.solver.is_guessing => pill(t!("editor-mode-guessing"), Role::Undecided),
        Mode::Solving => pill(t!("editor-mode-solving"), Role::Placed),
        Mode::Marking => pill(t!("editor-mode-marking"), Role::Placed),
    }];
    let mut title = t!("editor-givens", givens = givens);
    if has_side {
        right.push((format!("  {}", sheet.size().cell_name(sheet.cursor)), theme.strong()));
        let id = if sheet.is_typing() { "editor-title" } else { "editor-title-solving" };
        title = t!(id, side = sheet.size().side(), givens = title);
    }
    status::draw_header(page, &title, &right);
}

/// What must be said even where there is no room for the panels.
fn side_in_a_line(view: View) -> Option<String> {
    if let Some(trouble) = view.sheet.draft.trouble() {
        return Some(trouble.to_string());
    }
    match guide::message(view) {
        Some(message) => Some(format!("{} · {}", message.heading, message.text)),
        None if stack::is_shown(view) => Some(stack::title(view)),
        None => None,
    }
}

fn draw_side(page: &mut Page, view: View, side: Rect, hides_marks: bool) {
    let theme = page.theme;
    let standing = panels::standing(view, theme, side, hides_marks);
    let next = guide::panel(view, theme, side);
    let stack_rows = if stack::is_shown(view) { stack::height(view) + BORDER } else { 0 };

    // Each panel gets its least, and then they grow in the order in which they matter.
    let mut spare = usize::from(side.height);
    let mut take = |rows: usize| {
        let taken = rows.min(spare);
        spare -= taken;
        taken
    };
    let standing_least = if view.sheet.is_typing() { standing.rows.len() } else { panels::PROGRESS_ROWS };
    let mut stack_height = take(stack_rows.min(stack::LEAST_ROWS + BORDER));
    let mut standing_height = take(standing_least + BORDER);
    let mut next_height = take(next.rows.len() + BORDER);
    stack_height += take(stack_rows - stack_height);
    let rest_of_standing = standing.rows.len().saturating_sub(standing_least);
    if rest_of_standing <= spare {
        standing_height += rest_of_standing;
        spare -= rest_of_standing;
    }
    let techniques = panels::techniques(view, theme, side, spare.saturating_sub(BORDER));
    let techniques_height = if techniques.rows.is_empty() { 0 } else { techniques.rows.len() + BORDER };
    if side.height < TALL_SIDE {
        next_height += spare - techniques_height;
    }

    let heights = [standing_height, stack_height, next_height, techniques_height];
    let areas: [Rect; 4] = Layout::vertical(heights.map(|rows| Constraint::Length(rows as u16))).areas(side);
    standing.draw(page, areas[0]);
    if !areas[1].is_empty() {
        stack::draw(page, areas[1], view);
    }
    next.draw(page, areas[2]);
    techniques.draw(page, areas[3]);
}

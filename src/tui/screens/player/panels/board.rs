//! The board: of this step, or of what is chosen in another panel.

use ratatui::layout::{Margin, Position, Rect};

use super::body::{Click, PanelBody, Selection, distance};
use crate::debugger::Breakpoint;
use crate::run::{Board, Cell, Goal, Part, Run};
use crate::tui::keys::Action;
use crate::tui::screens::moved;
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::board::{self, Magnifier, Overlay};
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{Page, border, prose};
use crate::words::t;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Now,
    /// By its number, from 1.
    Answer(u64),
    /// The start of the open call at this depth.
    Call(usize),
    Step(u64),
}

#[derive(Default)]
pub struct BoardPanel {
    pub shows_heat: bool,
    /// A quiz shows its own board in place of the run's.
    pub stand_in: Option<Board>,
    /// The board's note, if the last picture had no row left for it.
    pub note_for_header: Row,
    /// A variable of a user's program to draw. `None` leaves the board to the run.
    variable: Option<String>,
    spots: Selection<usize>,
    showing: Showing,
    board: Board,
    /// The answer that was shown last, and its number. It is found by a replay, so it is kept.
    answer: Option<(u64, Board)>,
}

impl BoardPanel {
    pub fn forget_run(&mut self) {
        self.answer = None;
    }

    /// The user has asked for neither a heat map nor a variable.
    pub fn is_plain(&self) -> bool {
        !self.shows_heat && self.variable.is_none()
    }

    /// Goes round the variables that could be the board, and back to the one that was found by its shape.
    pub fn show_next_variable(&mut self, session: &mut Session) {
        let names = session.run().program().map(|program| program.boards()).unwrap_or_default();
        let next = names.iter().position(|name| Some(name) == self.variable.as_ref()).map_or(0, |index| index + 1);
        self.variable = names.get(next).cloned();
        session.say(match &self.variable {
            Some(name) => t!("board-variable", name = name.as_str()),
            None if names.is_empty() => t!("board-variable-none"),
            None => t!("board-variable-found"),
        });
    }

    fn board_of(&self, run: &dyn Run) -> Board {
        match (&self.variable, run.program()) {
            (Some(variable), Some(program)) => program.board_of(variable),
            _ => run.board(),
        }
    }

    /// Works out the board for the next picture, whose layout depends on it.
    pub fn prepare(&mut self, showing: Showing, page: &mut Page, session: &mut Session) {
        self.showing = if self.stand_in.is_some() { Showing::Now } else { showing };
        self.note_for_header.clear();
        let board = self.stand_in.clone().or_else(|| self.replay_board(page, session));
        page.complete &= board.is_some();
        self.board = board.unwrap_or_else(|| self.board_of(session.run()));
        if session.is_too_fast_to_follow() && !session.debugger.pace.is_resting() {
            board::keep_only_queens(&mut self.board);
        }
        session.needs.make_room_for_board(&self.board);
    }

    /// `None` if time ran out.
    fn replay_board(&mut self, page: &Page, session: &mut Session) -> Option<Board> {
        let timeline = &mut session.debugger.timeline;
        let step = match self.showing {
            Showing::Now => return Some(self.board_of(timeline.now())),
            Showing::Answer(number) => {
                if self.answer.as_ref().is_none_or(|(kept, _)| *kept != number) {
                    self.answer = Some((number, timeline.peek_answer(number, page.deadline)?.board()));
                }
                return self.answer.as_ref().map(|(_, board)| board.clone());
            }
            Showing::Call(depth) => timeline.now().call(depth)?.called_at,
            Showing::Step(step) => step,
        };
        Some(self.board_of(&*timeline.peek(step, page.deadline)?))
    }

    pub fn is_larger_without_border(&self, area: Rect, session: &Session) -> bool {
        let largest = &session.needs.board;
        let size_in = |area: Rect| board::size(largest, area.width.into(), area.height.into());
        let is_whole = board::fits_in(largest, area.width.into(), area.height.into());
        board::is_chess_or_sudoku(largest)
            && is_whole
            && !self.shows_heat
            && size_in(area) != size_in(area.inner(Margin::new(1, 1)))
    }

    /// Its title is written only if it has more to say than "Board".
    pub fn draw_without_border(&mut self, page: &mut Page, area: Rect, session: &Session) {
        let theme = page.theme;
        let (columns, rows) = board::size(&self.board, area.width.into(), area.height.into());
        self.draw_board(page, area, session, false);
        let note = board::legend(&self.board, area, theme);
        if rows < area.height.into() {
            let width = ((i32::from(area.width) + columns) / 2) as u16;
            border::styled_footnote(page, Rect { width, height: area.height - 1, ..area }, &note);
        } else {
            self.note_for_header = note;
        }
        let mut first_row = page.canvas(Rect { height: 1, ..area });
        let title = self.title(session);
        if title != plain_title(session) {
            if board::is_chess(&self.board) {
                first_row.wipe(theme.page());
            }
            first_row.put(2, 0, &format!(" {title} "), theme.strong());
        }
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, session: &Session, is_zoomed: bool) {
        let spot_of =
            |breakpoint: &Breakpoint| if let Breakpoint::Spot(spot) = *breakpoint { Some(spot) } else { None };
        let breakpoints: Vec<_> = session.debugger.breakpoints.iter().filter_map(spot_of).collect();
        let heat = self.shows_heat.then(|| session.run().heat());
        let largest = &session.needs.board;
        let marks_to_hold = match board::picture_of(largest) {
            Some(Part::Squares(squares)) => board::sudoku::marks_to_hold(squares),
            _ => 0,
        };
        let overlay = Overlay { heat, chosen: self.spots.chosen, breakpoints: &breakpoints, marks_to_hold };
        overlay.draw_heat_scale(page, area);
        if is_zoomed
            && Magnifier::of(&self.board, area, page.theme).is_some()
            && let Some(magnifier) = Magnifier::of(largest, area, page.theme)
            && let Some(hits) = magnifier.draw(page, area, [&self.board, largest], overlay)
        {
            self.spots.hits = hits;
        } else {
            self.spots.hits = board::draw(page, area, &self.board, overlay);
        }
    }
}

fn plain_title(session: &Session) -> String {
    if board::is_chess(&session.needs.board) {
        t!("board-of-chess")
    } else if session.needs.has_grid() {
        t!("board-of-squares")
    } else {
        t!("board-of-items")
    }
}

/// The cells of the first part that has spots, and how many of them make a row.
fn cells_with_spots(board: &Board) -> Option<(&[Cell], usize)> {
    board.iter().find_map(|part| {
        let columns = match part {
            Part::Squares(squares) => squares.cols,
            Part::Strip(_) => 1,
            _ => return None,
        };
        part.cells().iter().any(|cell| cell.spot.is_some()).then_some((part.cells(), columns))
    })
}

impl PanelBody for BoardPanel {
    fn title(&self, session: &Session) -> String {
        let board = plain_title(session);
        match (self.showing, &self.variable) {
            _ if self.shows_heat => t!("panel-board-heat", board = board),
            (Showing::Call(depth), _) => t!("panel-board-frame", board = board, frame = depth),
            (_, Some(name)) => format!("{board} · {name}"),
            (Showing::Answer(number), _) => t!("panel-board-answer", board = board, number = number),
            _ => board,
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, is_zoomed: bool) {
        if !self.shows_heat {
            let note = board::legend(&self.board, area, page.theme);
            border::styled_footnote(page, area, &note);
        }
        if self.board.is_empty() {
            prose::placeholder(page, area, &t!("board-none"));
        }
        self.draw_board(page, area, session, is_zoomed);
    }

    /// On a grid, up and down go by rows, and `[` and `]` go along them.
    fn move_selection(&mut self, action: Action, session: &mut Session) {
        let board = self.board_of(session.run());
        let Some((cells, columns)) = cells_with_spots(&board) else { return };
        let spots: Vec<_> = cells.iter().filter_map(|cell| cell.spot).collect();
        let index_of = |spot| spots.iter().position(|&known| known == spot);
        let start = session.run().spot().and_then(index_of).unwrap_or(0);
        let goes_by_rows = !matches!(action, Action::Across(_)) && spots.len() == cells.len();
        let by = if goes_by_rows { distance(action) * columns as isize } else { distance(action) };
        self.spots.chosen =
            moved(self.spots.chosen.and_then(index_of), by, start, spots.len()).map(|index| spots[index]);
    }

    fn click(&mut self, at: Position) -> Click {
        self.spots.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.spots.chosen.is_some().then_some(&["choose", "across", "set-breakpoint"])
    }

    fn clear_selection(&mut self) {
        self.spots.chosen = None;
    }

    fn goal(&mut self, _session: &mut Session) -> Option<Goal> {
        Some(Goal::Next(Breakpoint::Spot(self.spots.chosen?).patterns()))
    }

    fn breakpoint(&self, session: &Session) -> Option<Breakpoint> {
        self.spots.chosen.or(session.run().spot()).map(Breakpoint::Spot)
    }
}

//! A list of puzzles to choose from. Each has its givens and its difficulty, and the chosen one its grid.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};

use super::opening::entry_of;
use super::{PuzzleOrigin, board};
use crate::job::{self, Job};
use crate::run::Role;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::formats::Entry;
use crate::sudoku::grader::grade;
use crate::sudoku::{Grid, library, solver};
use crate::tui::input::Input;
use crate::tui::screens::{Said, chooser};
use crate::tui::widgets::board::{self as board_widget, Overlay};
use crate::tui::widgets::{Hits, Page, fit, frame, list, width};
use crate::words::{Refusal, t};

/// A list may hold 250,000, so only those this near to the choice are measured and rated.
const NEAR: usize = 40;
const LONGEST_NAME: i32 = 20;
/// For one puzzle's rating.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct PuzzleList {
    pub origin: PuzzleOrigin,
    title: String,
    entries: Vec<Entry>,
    /// The first entries, with the work on them.
    drafts: Vec<Attempt>,
    /// A line about each of the entries that follow those. A collection has none, and is numbered instead.
    descriptions: Vec<String>,
    chosen: usize,
    ratings: HashMap<usize, String>,
    rating: Option<Job<Vec<(usize, String)>>>,
    hits: Hits<usize>,
}

impl PuzzleList {
    pub fn of_collection(entries: Vec<Entry>, origin: PuzzleOrigin) -> Self {
        Self {
            origin,
            title: t!("editor-collection", count = entries.len()),
            entries,
            drafts: Vec::new(),
            descriptions: Vec::new(),
            chosen: 0,
            ratings: HashMap::new(),
            rating: None,
            hits: Hits::new(),
        }
    }

    pub fn of_drafts_and_library(drafts: Vec<Attempt>) -> Self {
        let named =
            |(draft, age): (&Attempt, usize)| entry_of(Some(t!("editor-draft", age = age)), draft.givens().clone());
        let built_in =
            library::all().into_iter().map(|puzzle| (entry_of(Some(puzzle.name), puzzle.grid), puzzle.description));
        let (built_in, descriptions): (Vec<_>, _) = built_in.unzip();
        let entries = drafts.iter().zip(1..).map(named).chain(built_in).collect();
        Self {
            title: t!("editor-open-title"),
            drafts,
            descriptions,
            ..Self::of_collection(entries, PuzzleOrigin::Stored)
        }
    }

    pub(in crate::tui::screens) fn input(&mut self, input: &Input) -> Said<Result<Attempt, Refusal>> {
        match chooser::choose(input, &mut self.chosen, self.entries.len(), &self.hits) {
            Said::Chose(index) => Said::Chose(self.attempt(index)),
            Said::Nothing => Said::Nothing,
            Said::Cancel => Said::Cancel,
        }
    }

    fn attempt(&self, index: usize) -> Result<Attempt, Refusal> {
        self.drafts.get(index).cloned().map_or_else(|| self.entries[index].grid.clone().map(Attempt::from), Ok)
    }

    fn near(&self) -> std::ops::Range<usize> {
        self.chosen.saturating_sub(NEAR)..self.entries.len().min(self.chosen + NEAR)
    }

    /// Whether puzzles are still being rated.
    pub fn tick(&mut self) -> bool {
        self.ratings.extend(job::poll(&mut self.rating).into_iter().flatten());
        if self.rating.is_none() {
            let unrated = self.near().filter(|index| !self.ratings.contains_key(index));
            let mut due: Vec<_> =
                unrated.filter_map(|index| Some((index, self.entries[index].grid.clone().ok()?))).collect();
            due.sort_by_key(|(index, _)| index.abs_diff(self.chosen));
            self.rating = (!due.is_empty()).then(|| Job::start(move |stop, _| rate_some(due, stop)));
        }
        self.rating.is_some()
    }

    fn name(&self, index: usize) -> String {
        let title = self.entries[index].title.as_deref().unwrap_or_default();
        if self.descriptions.is_empty() { format!("{} {title}", index + 1).trim_end().into() } else { title.into() }
    }

    /// The givens and the difficulty.
    fn facts(&self, index: usize) -> Result<[String; 2], Refusal> {
        let givens = t!("editor-givens", givens = self.entries[index].grid.clone()?.givens());
        Ok([givens, self.ratings.get(&index).cloned().unwrap_or_else(|| "…".into())])
    }

    /// The line under the list.
    fn remark(&self, attempt: &Attempt) -> Option<String> {
        let description = self.chosen.checked_sub(self.drafts.len()).and_then(|at| self.descriptions.get(at));
        let progress = attempt.has_work().then(|| t!("editor-draft-progress", filled = attempt.filled().count()));
        let title = self.entries[self.chosen].title.clone().filter(|_| self.descriptions.is_empty());
        description.cloned().or(progress).or(title)
    }

    pub fn draw(&mut self, page: &mut Page) {
        let theme = page.theme;
        let screen = page.buffer.area;
        let names = self.near().map(|index| width(&self.name(index))).max().unwrap_or(0).min(LONGEST_NAME);
        let givens = self.near().filter_map(|index| Some(width(&self.facts(index).ok()?[0]))).max().unwrap_or(0);
        let side_of = |index: usize| self.entries[index].grid.as_ref().map_or(9, |grid| grid.size().side()) as i32;
        let side = self.near().map(side_of).max().unwrap_or(9);
        let list_width = 2 + names + 2 + givens + 2 + width(&t!("verdict-none")).max(8);
        let rows = (self.entries.len() as i32).clamp(side + 4, 24) + 2;
        let inside =
            frame::dialog(page, &self.title, list_width + 3 * side + 8, rows.min(i32::from(screen.height) - 4));
        frame::footnote(page, inside, &t!("chooser-keys"));
        let [body, _, last] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)]).areas(inside);
        // A narrow dialog gives up the end of the list's rows before the grid. Those then stand under the list.
        let room = i32::from(body.width);
        let least_for_grid = 3 * side_of(self.chosen).max(9) + 3;
        let grid_width = if room >= 64 { least_for_grid.max(room - list_width).min(room - 24) } else { 0 };
        let is_cramped = room - grid_width < list_width;
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(grid_width as u16)]).areas(body);

        let draw_row = |(y, index): (i32, usize)| -> (Rect, usize) {
            let name = fit(&self.name(index), names);
            let is_chosen = index == self.chosen;
            let mut row = vec![
                (if is_chosen { "▸ " } else { "  " }.into(), theme.role(Role::Current)),
                (format!("{name}{}  ", padding(&name, names)), theme.strong()),
            ];
            match self.facts(index) {
                Ok(_) if i32::from(left.width) < names + givens + 6 => {}
                Ok([count, rating]) => {
                    row.extend([
                        (format!("{}{count}  ", padding(&count, givens)), theme.dim()),
                        (rating, theme.text()),
                    ]);
                }
                Err(refusal) => row.push((format!("✗ {refusal}"), theme.role(Role::Rejected))),
            }
            (list::draw_row(page, left, y, &row, is_chosen), index)
        };
        self.hits = (0..).zip(list::window(self.chosen, self.entries.len(), left)).map(draw_row).collect();

        let remark = match self.attempt(self.chosen) {
            Ok(attempt) => {
                board_widget::draw(page, right, &board::sketch(&attempt), Overlay::default());
                let facts = self.facts(self.chosen).into_iter().flatten().filter(|_| is_cramped);
                facts.chain(self.remark(&attempt)).collect::<Vec<_>>().join(" · ")
            }
            Err(refusal) => refusal.0,
        };
        page.canvas(last).put(2, 0, &fit(&remark, i32::from(last.width) - 2), theme.dim());
    }
}

fn padding(text: &str, room: i32) -> String {
    " ".repeat((room - width(text)).max(0) as usize)
}

/// As many as a frame's time allows, and at least one, so that the next round can follow the choice.
fn rate_some(puzzles: Vec<(usize, Grid)>, stop: &dyn Fn() -> bool) -> Vec<(usize, String)> {
    let started = Instant::now();
    let mut ratings = Vec::new();
    for (index, puzzle) in puzzles {
        let rating = match solver::count_unless(&|| stop() || started.elapsed() > PATIENCE, &puzzle, 2) {
            _ if puzzle.has_repeat() => t!("verdict-conflict"),
            Ok(0) => t!("verdict-none"),
            Ok(1) => grade(&puzzle).difficulty.name(),
            Ok(_) => t!("editor-not-unique"),
            Err(_) => t!("verdict-unknown"),
        };
        ratings.push((index, rating));
        if started.elapsed() > crate::debugger::FRAME {
            break;
        }
    }
    ratings
}

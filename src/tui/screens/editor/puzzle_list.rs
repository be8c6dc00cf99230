//! A choice of puzzles, on the whole screen: a list with each one's givens and difficulty, and the chosen one's grid.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::opening::{PuzzleOrigin, entry_of};
use super::view::sketch;
use crate::debugger::FRAME;
use crate::job::{self, Cancel, Job};
use crate::run::Role;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::formats::Entry;
use crate::sudoku::grader::grade;
use crate::sudoku::{Grid, library, solver};
use crate::tui::input::Input;
use crate::tui::screens::{DialogReply, chooser, status};
use crate::tui::widgets::board::{Overlay, sudoku};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Hits, Page, border, draw_footer, fit, width};
use crate::words::{Refusal, t};

/// A list may hold 250,000, so only those this near to the choice are measured and rated.
const NEAR: usize = 60;
const LONGEST_NAME: i32 = 20;
/// The list gives up columns to the grid, down to these.
const NARROWEST_LIST: i32 = 24;
/// For a 9×9 grid with all its lines, and a 16×16 one with those of its boxes.
const SMALL_PREVIEW: i32 = 39;
const LARGE_PREVIEW: i32 = 55;
const WIDEST_PREVIEW: i32 = 84;
const RATING_TIME_LIMIT: Duration = Duration::from_secs(1);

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

/// The widths of the list's columns.
#[derive(Clone, Copy)]
struct Columns {
    name: i32,
    givens: i32,
    rating: i32,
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

    pub fn of_library() -> Self {
        Self { origin: PuzzleOrigin::Library, title: t!("editor-library"), ..Self::of_drafts_and_library(Vec::new()) }
    }

    pub fn of_drafts_and_library(drafts: Vec<Attempt>) -> Self {
        let mut entries = Vec::new();
        let mut descriptions = Vec::new();
        for (index, draft) in drafts.iter().enumerate() {
            entries.push(entry_of(Some(t!("editor-draft", age = index + 1)), draft.givens().clone()));
        }
        for puzzle in library::all() {
            entries.push(entry_of(Some(puzzle.name), puzzle.grid));
            descriptions.push(puzzle.description);
        }
        let title = t!("editor-drafts-and-library");
        Self { title, drafts, descriptions, ..Self::of_collection(entries, PuzzleOrigin::Stored) }
    }

    pub(in crate::tui::screens) fn input(&mut self, input: &Input) -> DialogReply<Result<Attempt, Refusal>> {
        // There is no outside to click on.
        if let Input::Click(at) = *input
            && !self.hits.iter().any(|(row, _)| row.contains(at))
        {
            return DialogReply::Nothing;
        }
        match chooser::choose(input, &mut self.chosen, self.entries.len(), &self.hits) {
            DialogReply::Chose(index) => DialogReply::Chose(self.attempt(index)),
            DialogReply::Nothing => DialogReply::Nothing,
            DialogReply::Cancel => DialogReply::Cancel,
        }
    }

    fn attempt(&self, index: usize) -> Result<Attempt, Refusal> {
        match self.drafts.get(index) {
            Some(draft) => Ok(draft.clone()),
            None => self.entries[index].grid.clone().map(Attempt::from),
        }
    }

    fn near(&self) -> Range<usize> {
        self.chosen.saturating_sub(NEAR)..self.entries.len().min(self.chosen + NEAR)
    }

    /// Whether puzzles are still being rated.
    pub fn tick(&mut self) -> bool {
        self.ratings.extend(job::poll(&mut self.rating).unwrap_or_default());
        if self.rating.is_none() {
            let mut unrated = Vec::new();
            for index in self.near().filter(|index| !self.ratings.contains_key(index)) {
                if let Ok(grid) = &self.entries[index].grid {
                    unrated.push((index, grid.clone()));
                }
            }
            unrated.sort_by_key(|(index, _)| index.abs_diff(self.chosen));
            if !unrated.is_empty() {
                self.rating = Some(Job::spawn(move |cancel, _| rate_some(unrated, cancel)));
            }
        }
        self.rating.is_some()
    }

    fn is_collection(&self) -> bool {
        self.descriptions.is_empty()
    }

    fn name(&self, index: usize) -> String {
        let title = self.entries[index].title.as_deref().unwrap_or_default();
        if self.is_collection() { format!("{} {title}", index + 1).trim_end().into() } else { title.into() }
    }

    /// Empty for a broken puzzle.
    fn givens(&self, index: usize) -> String {
        self.entries[index].grid.as_ref().map_or(String::new(), |grid| t!("editor-givens", givens = grid.givens()))
    }

    /// The line under the list.
    fn remark(&self) -> String {
        if let Some(draft) = self.drafts.get(self.chosen) {
            return if draft.has_work() {
                t!("editor-draft-progress", filled = draft.filled().count())
            } else {
                "".into()
            };
        }
        let entry = &self.entries[self.chosen];
        match &entry.grid {
            Err(refusal) => refusal.0.clone(),
            Ok(_) if self.is_collection() => entry.title.clone().unwrap_or_default(),
            Ok(_) => self.descriptions[self.chosen - self.drafts.len()].clone(),
        }
    }

    pub fn draw(&mut self, page: &mut Page) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [_, body, remark, _] = Layout::vertical(rows).areas(page.buffer.area);
        let columns = Columns {
            name: self.near().map(|index| width(&self.name(index))).max().unwrap_or(0).min(LONGEST_NAME),
            givens: self.near().map(|index| width(&self.givens(index))).max().unwrap_or(0),
            rating: width(&t!("verdict-none")),
        };
        // The border, the pointer, and the gaps between the columns.
        let wanted = columns.name + columns.givens + columns.rating + 9;
        let room = i32::from(body.width);
        let is_large = self.entries[self.chosen].grid.as_ref().is_ok_and(|grid| grid.size().side() > 9);
        let list_width = wanted.min(room - if is_large { LARGE_PREVIEW } else { SMALL_PREVIEW }).max(NARROWEST_LIST);
        let both = body.centered_horizontally(Constraint::Length(room.min(list_width + WIDEST_PREVIEW) as u16));
        let [left, right] =
            Layout::horizontal([Constraint::Length(list_width as u16), Constraint::Fill(1)]).areas(both);

        status::draw_header(page, &self.title, &Row::new());
        self.draw_list(page, left, columns);
        if let Ok(attempt) = self.attempt(self.chosen) {
            sudoku::draw(page, right.inner(Margin::new(1, 0)), &sketch(&attempt), Overlay::default());
        }
        let mut facts = vec![self.givens(self.chosen), self.remark()];
        facts.retain(|fact| !fact.is_empty());
        let text = fit(&facts.join(" · "), i32::from(both.width) - 2);
        let ink = page.theme.text();
        page.canvas(remark).put(i32::from(both.x) + 1, 0, &text, ink);
        draw_footer(page, &["list-move/choose-puzzle", "list-open/open-puzzle"]);
    }

    fn draw_list(&mut self, page: &mut Page, area: Rect, columns: Columns) {
        let theme = page.theme;
        let inside = border::panel(page, area, &t!("editor-list-title"), true);
        let shown = list::window(self.chosen, self.entries.len(), inside);
        border::scroll_bar(page, inside, shown.clone(), self.entries.len());
        // In a narrow list, the difficulty says more than the number of givens does.
        let has_givens = columns.name + columns.givens + columns.rating + 6 <= inside.width.into();
        let has_rating = columns.name + columns.rating + 4 <= inside.width.into();
        if has_rating {
            border::footnote(page, inside, &t!("editor-list-note"));
        }
        self.hits.clear();
        for (y, index) in (0..).zip(shown) {
            let is_chosen = index == self.chosen;
            let name = fit(&self.name(index), columns.name);
            let mut row = vec![
                (if is_chosen { "▸ " } else { "  " }.into(), theme.role(Role::Current)),
                (format!("{name}{}  ", padding(&name, columns.name)), theme.strong()),
            ];
            if let Err(refusal) = &self.entries[index].grid {
                row.push((format!("✗ {refusal}"), theme.role(Role::Rejected)));
            } else if has_rating {
                if has_givens {
                    let givens = self.givens(index);
                    row.push((format!("{}{givens}  ", padding(&givens, columns.givens)), theme.dim()));
                }
                row.push((self.ratings.get(&index).map_or("…".into(), String::clone), theme.text()));
            }
            self.hits.push((list::draw_row(page, inside, y, &row, is_chosen), index));
        }
    }
}

fn padding(text: &str, room: i32) -> String {
    " ".repeat((room - width(text)).max(0) as usize)
}

/// As many as a frame's time allows, and at least one, so that the next round can follow the choice.
fn rate_some(puzzles: Vec<(usize, Grid)>, cancel: &Cancel) -> Vec<(usize, String)> {
    let started = Instant::now();
    let cancel = cancel.or_at(started + RATING_TIME_LIMIT);
    let mut ratings = Vec::new();
    for (index, puzzle) in puzzles {
        let rating = match solver::count_unless(&|| cancel.is_cancelled(), &puzzle, 2) {
            _ if puzzle.has_repeat() => t!("verdict-conflict"),
            Ok(0) => t!("verdict-none"),
            Ok(1) => grade(&puzzle).difficulty.name(),
            Ok(_) => t!("editor-not-unique"),
            Err(_) => t!("verdict-unknown"),
        };
        ratings.push((index, rating));
        if started.elapsed() > FRAME {
            break;
        }
    }
    ratings
}

//! What the editor asks for: a puzzle out of several, a difficulty, a size, a file.

use super::{Editor, Sheet};
use crate::job::Job;
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::generate::Generator;
use crate::sudoku::grader::Difficulty;
use crate::sudoku::{Grid, Size};
use crate::sudoku::{drafts, library};
use crate::tui::input::Input;
use crate::tui::keys::Action;
use crate::tui::screens::Said;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::widgets::Page;
use crate::words::{Refusal, t};

pub enum Dialog {
    Grids(Chooser<Result<Box<Grid>, Refusal>>),
    Difficulties(Chooser<Difficulty>),
    File(Asks, Prompt),
}

fn grid_offer(name: String, about: String, grid: Grid) -> Offer<Result<Box<Grid>, Refusal>> {
    Offer { name, about, value: Ok(Box::new(grid)) }
}

fn sketch(grid: &Grid) -> String {
    let line = grid.to_string();
    t!("editor-sketch", givens = grid.givens(), start = &line[..line.len().min(27)])
}

impl Editor {
    /// Takes one puzzle at once, and lists several.
    pub(super) fn offer(&mut self, entries: Vec<Entry>) -> Result<(), Refusal> {
        match &entries[..] {
            [] => {}
            [only] => self.replace(only.grid.clone()?),
            _ => {
                let title = t!("editor-collection", count = entries.len());
                // Wording a line for each of 200,000 puzzles would hold the screen up, so these are bare.
                let offer = |(index, entry): (usize, Entry)| Offer {
                    name: entry.title.map_or_else(|| (index + 1).to_string(), |title| format!("{} {title}", index + 1)),
                    about: entry.grid.as_ref().map_or_else(|refusal| format!("✗ {refusal}"), Grid::to_string),
                    value: entry.grid.map(Box::new),
                };
                self.dialog =
                    Some(Dialog::Grids(Chooser::new(title, entries.into_iter().enumerate().map(offer).collect(), 0)));
            }
        }
        Ok(())
    }

    pub(super) fn open_dialog(&mut self, action: Action) {
        let size = self.grid.size();
        self.dialog = Some(match action {
            Action::NewPuzzle => {
                let offer = |&value: &Difficulty| Offer { name: value.name(), about: value.description(), value };
                Dialog::Difficulties(Chooser::new(
                    t!("editor-new-title"),
                    Difficulty::of_size(size).iter().map(offer).collect(),
                    0,
                ))
            }
            Action::OtherSize => {
                let offer = |size: Size| {
                    let about = t!("editor-boxes", rows = size.box_rows(), cols = size.box_cols());
                    grid_offer(format!("{0}×{0}", size.side()), about, Grid::empty(size))
                };
                let chosen = Size::ALL.iter().position(|&known| known == size).unwrap_or(0);
                Dialog::Grids(Chooser::new(t!("editor-size-title"), Size::ALL.map(offer).into(), chosen))
            }
            Action::Save => {
                let name = if self.file.is_empty() { "puzzle.txt" } else { &self.file };
                Dialog::File(
                    Asks::FileToWrite,
                    Prompt::new(Asks::FileToWrite, t!("editor-save-title"), t!("editor-save-hint"), name.into()),
                )
            }
            _ => Dialog::File(
                Asks::FileToRead,
                Prompt::new(Asks::FileToRead, t!("editor-open-title"), t!("editor-open-hint"), String::new()),
            ),
        });
    }

    pub(super) fn dialog_input(&mut self, input: &Input) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let stays_open = match &mut dialog {
            Dialog::Grids(chooser) => match chooser.input(input) {
                Said::Chose(Ok(grid)) => {
                    self.replace(*grid);
                    false
                }
                Said::Chose(Err(refusal)) => {
                    self.notice = Some(refusal.0);
                    true
                }
                said => matches!(said, Said::Nothing),
            },
            Dialog::Difficulties(chooser) => match chooser.input(input) {
                Said::Chose(difficulty) => {
                    let generator = Generator::new(self.grid.size(), difficulty, None);
                    self.fetching = Some(Job::start(|stop, _| {
                        Ok(generator?.puzzle(0, stop).map(Sheet::of).unwrap_or_default().entries)
                    }));
                    false
                }
                said => matches!(said, Said::Nothing),
            },
            Dialog::File(asks, prompt) => match prompt.input(input) {
                Said::Chose(name) => {
                    let done = if *asks == Asks::FileToWrite { self.save(name) } else { self.open(&name) };
                    prompt.error = done.err().map(|refusal| refusal.0);
                    prompt.error.is_some()
                }
                said => matches!(said, Said::Nothing),
            },
        };
        if stays_open {
            self.dialog = Some(dialog);
        }
    }

    fn save(&mut self, name: String) -> Result<(), Refusal> {
        drafts::save(&path_of(&name), &self.grid)?;
        self.notice = Some(t!("editor-saved", path = &name));
        self.file = name;
        Ok(())
    }

    /// A file, or a built-in puzzle. With no name, a list of earlier drafts and built-in puzzles.
    fn open(&mut self, name: &str) -> Result<(), Refusal> {
        let path = path_of(name);
        self.offer_is_stored = true;
        if name.is_empty() {
            let drafts = self.drafts.iter().flat_map(drafts::Drafts::list).filter(|draft| *draft != self.grid);
            let drafts = drafts
                .zip(1usize..)
                .map(|(draft, age)| grid_offer(t!("editor-draft", age = age), sketch(&draft), draft));
            let built_in =
                library::all().into_iter().map(|puzzle| grid_offer(puzzle.name, puzzle.description, puzzle.grid));
            self.dialog =
                Some(Dialog::Grids(Chooser::new(t!("editor-open-title"), drafts.chain(built_in).collect(), 0)));
        } else if let Some(grid) = library::find(name).filter(|_| !path.exists()) {
            self.replace(grid);
        } else {
            self.read(path.metadata().map_or(0, |file| file.len()), move |stop| formats::read_file(&path, stop))?;
            // Saving one puzzle must not be offered the name of a whole collection.
            self.file = if self.dialog.is_none() && self.fetching.is_none() { name } else { "" }.into();
        }
        Ok(())
    }

    pub(super) fn draw_dialog(&mut self, page: &mut Page) {
        match &mut self.dialog {
            Some(Dialog::Grids(chooser)) => chooser.draw(page),
            Some(Dialog::Difficulties(chooser)) => chooser.draw(page),
            Some(Dialog::File(_, prompt)) => prompt.draw(page),
            None => {}
        }
    }
}

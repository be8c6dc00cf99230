//! What the editor asks for: a puzzle out of several, a difficulty, a size, a file.

use super::opening::PuzzleOrigin;
use super::puzzle_list::PuzzleList;
use crate::sudoku::Size;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::grader::Difficulty;
use crate::tui::input::Input;
use crate::tui::screens::DialogReply;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt};
use crate::tui::widgets::Page;
use crate::words::{Refusal, t};

pub enum Dialog {
    Puzzles(PuzzleList),
    Sizes(Chooser<Size>),
    /// `None` is an empty grid.
    Difficulties(Chooser<Option<Difficulty>>),
    Save(Prompt),
    Open(Prompt),
}

pub enum Answer {
    /// One of a collection may be broken.
    Puzzle(Result<Box<Attempt>, Refusal>, PuzzleOrigin),
    Size(Size),
    Difficulty(Difficulty),
    Empty,
    Save(String),
    Open(String),
}

impl Dialog {
    pub fn difficulties(size: Size) -> Self {
        let offer = |&it: &Difficulty| Offer { name: it.name(), about: it.description(), value: Some(it) };
        let mut offers: Vec<_> = Difficulty::of_size(size).iter().map(offer).collect();
        offers.push(Offer { name: t!("editor-empty-name"), about: t!("editor-empty-about"), value: None });
        Self::Difficulties(Chooser::new(t!("editor-new-title"), offers, 0))
    }

    pub fn sizes(present: Size) -> Self {
        let offer = |value: Size| {
            let about = t!("editor-boxes", rows = value.box_rows(), cols = value.box_cols());
            Offer { name: format!("{0}×{0}", value.side()), about, value }
        };
        let chosen = Size::ALL.iter().position(|&size| size == present).unwrap_or(0);
        Self::Sizes(Chooser::new(t!("editor-size-title"), Size::ALL.map(offer).into(), chosen))
    }

    pub fn save(name: &str) -> Self {
        Self::Save(Prompt::new(Asks::FileToWrite, t!("editor-save-title"), t!("editor-save-hint"), name.into()))
    }

    pub fn open() -> Self {
        Self::Open(Prompt::new(Asks::FileToRead, t!("editor-open-title"), t!("editor-open-hint"), String::new()))
    }

    pub(in crate::tui::screens) fn input(&mut self, input: &Input) -> DialogReply<Answer> {
        match self {
            Self::Puzzles(list) => {
                answer(list.input(input), |puzzle| Answer::Puzzle(puzzle.map(Box::new), list.origin.clone()))
            }
            Self::Sizes(chooser) => answer(chooser.input(input), Answer::Size),
            Self::Difficulties(chooser) => {
                answer(chooser.input(input), |it| it.map_or(Answer::Empty, Answer::Difficulty))
            }
            Self::Save(prompt) => answer(prompt.input(input), Answer::Save),
            Self::Open(prompt) => answer(prompt.input(input), Answer::Open),
        }
    }

    /// Says why its answer would not do. A list does so already, under a puzzle that is broken.
    pub fn refuse(&mut self, refusal: Refusal) {
        if let Self::Save(prompt) | Self::Open(prompt) = self {
            prompt.error = Some(refusal.0);
        }
    }

    /// Whether it is still working something out.
    pub fn tick(&mut self) -> bool {
        if let Self::Puzzles(list) = self { list.tick() } else { false }
    }

    pub fn draw(&mut self, page: &mut Page) {
        match self {
            Self::Puzzles(list) => list.draw(page),
            Self::Sizes(chooser) => chooser.draw(page),
            Self::Difficulties(chooser) => chooser.draw(page),
            Self::Save(prompt) | Self::Open(prompt) => prompt.draw(page),
        }
    }
}

fn answer<T>(said: DialogReply<T>, to_answer: impl FnOnce(T) -> Answer) -> DialogReply<Answer> {
    match said {
        DialogReply::Nothing => DialogReply::Nothing,
        DialogReply::Cancel => DialogReply::Cancel,
        DialogReply::Chose(chosen) => DialogReply::Chose(to_answer(chosen)),
    }
}

//! The end of the lesson: a blank is written, the learner fills it in with their own editor, and each save is checked.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout};

use super::card::Card;
use crate::debugger::Playback;
use crate::files;
use crate::languages::Language;
use crate::problem_kit::listing::Dialect;
use crate::problem_kit::listing::Listing;
use crate::problems;
use crate::traced::Submission;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::screens::{DialogReply, OwnCode, Reply, Screen, status};
use crate::tui::widgets::code::CodeView;
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, border, draw_footer};
use crate::words::{Refusal, t};

/// It is the function of the queens, without their diagonals.
const PROBLEM: &str = "permutations";
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// Far more than a blank has.
const LONGEST_BLANK: usize = 1 << 16;

pub enum FirstSolution {
    Naming(Box<Prompt>),
    Writing(Blank),
    Checking(Box<OwnCode>),
}

/// The file as we wrote it.
pub struct Blank {
    path: PathBuf,
    text: String,
    listing: Listing,
}

fn text_of(path: &Path) -> Option<String> {
    files::read_text(path, LONGEST_BLANK).ok().flatten()
}

impl FirstSolution {
    pub fn new() -> Self {
        let name = format!("{PROBLEM}.{}", Dialect::default().extension());
        Self::Naming(Box::new(Prompt::new(Asks::FileToRead, t!("tour-write-title"), t!("tour-write-hint"), name)))
    }

    fn checking(path: PathBuf) -> Self {
        let submission = Submission::of_file(path, problems::known());
        Self::Checking(Box::new(OwnCode::open(submission, Playback { paused: true, ..Playback::default() })))
    }

    /// A file that is there already is the learner's work from before, and is opened as it is.
    fn start_on(path: PathBuf) -> Result<Self, Refusal> {
        if path.is_file() {
            return Ok(Self::checking(path));
        }
        let spec = problems::find(PROBLEM, &[])?;
        crate::export::write_blank(spec, PROBLEM, &path, false)?;
        Ok(match (text_of(&path), Language::of_path(&path)) {
            (Some(text), Some(language)) => {
                Self::Writing(Blank { listing: Listing::of_source(&text, language), text, path })
            }
            _ => Self::checking(path),
        })
    }
}

impl Blank {
    /// An editor may take the file away for a moment as it saves.
    fn has_been_changed(&self) -> bool {
        self.path.is_file() && text_of(&self.path).as_ref() != Some(&self.text)
    }

    fn draw(&self, page: &mut Page) {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        let card = Card::new(page, &t!("tour-writing"), &t!("tour-writing-waits"));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(card.rows), Constraint::Length(1)];
        let [_, body, foot, _] = Layout::vertical(rows).areas(page.buffer.area);
        let inside = border::panel(page, body, &path.display().to_string(), false);
        CodeView { listing: &self.listing, function: 0..1, running: None, chosen: None, breakpoints: &[] }
            .draw(page, inside);
        card.draw(page, foot, &t!("tour-write-title"));
    }
}

impl Screen for FirstSolution {
    fn keys(&self) -> &'static [Table] {
        if let Self::Checking(own) = self { own.keys() } else { &[] }
    }

    fn marks(&self) -> Vec<Mark> {
        if let Self::Checking(own) = self { own.marks() } else { Vec::new() }
    }

    fn is_typing(&self) -> bool {
        match self {
            Self::Naming(_) => true,
            Self::Writing(_) => false,
            Self::Checking(own) => own.is_typing(),
        }
    }

    fn input(&mut self, input: Input) -> Reply {
        match self {
            Self::Naming(prompt) => match prompt.input(&input).map(|name| Self::start_on(path_of(name.trim()))) {
                DialogReply::Cancel => return Reply::Back,
                DialogReply::Nothing => {}
                DialogReply::Chose(Ok(next)) => *self = next,
                DialogReply::Chose(Err(refusal)) => prompt.error = Some(refusal.0),
            },
            Self::Writing(_) => {
                if let Input::Key(key) = input
                    && keys::action(&[keys::EVERYWHERE], key) == Some(Action::Escape)
                {
                    return Reply::Back;
                }
            }
            Self::Checking(own) => return own.input(input),
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        if let Self::Writing(blank) = self
            && blank.has_been_changed()
        {
            *self = Self::checking(blank.path.clone());
        }
        match self {
            Self::Naming(_) => None,
            Self::Writing(_) => Some(BETWEEN_LOOKS),
            Self::Checking(own) => own.tick(elapsed, deadline),
        }
    }

    fn draw(&mut self, page: &mut Page) {
        match self {
            Self::Checking(own) => return own.draw(page),
            Self::Naming(prompt) => prompt.draw(page),
            Self::Writing(blank) => blank.draw(page),
        }
        status::draw_header(page, &format!("{} · {}", t!("tour-title"), t!("tour-write-title")), &Vec::new());
        draw_footer(page, &[]);
    }

    fn pause(&mut self) {
        if let Self::Checking(own) = self {
            own.pause();
        }
    }
}

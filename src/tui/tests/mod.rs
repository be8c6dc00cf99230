//! The whole app without a terminal: keys go in, and pictures come out.

mod background;
mod editor;
mod jumps;
mod keys;
mod looks;
mod monkey;
mod own_code;
mod player;
mod queens_by_hand;
mod screens;
mod solving;
mod study;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::TerminalRequest;
use super::input::Input;
use super::{App, EditorOpening, Opening, Theme, ThemeName};
use crate::debugger::{Playback, Speed};
use crate::problem_kit::{Setup, Variant};
use crate::problems;
use crate::problems::CATALOG;

const NEWSPAPER: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const PAUSED: Playback = Playback { paused: true, step: None, speed: Speed::Auto };

/// From words such as `queens 4 --bug no-undo`. With no arguments it is the standard example.
fn setup(command: &str) -> Setup {
    let mut parts = command.split(" --");
    let words: Vec<_> = parts.next().unwrap().split(' ').collect();
    let options: Vec<_> = parts.map(|option| option.split_once(' ').unwrap()).collect();
    let option = |name| options.iter().find(|option| option.0 == name).map(|option| option.1);
    let spec = problems::find(words[0], &[]).unwrap();
    let without: Vec<_> = option("without").map(String::from).into_iter().collect();
    let variant = Variant::named(spec, option("strategy"), &without, option("bug")).unwrap();
    let mut setup = Setup::example(spec, variant).unwrap();
    if words.len() > 1 {
        setup.input = crate::problem_kit::Arguments::from_arguments(spec, &words[1..]).unwrap();
    }
    Setup { limit: option("limit").map_or(setup.limit, |limit| limit.parse().ok()), ..setup }
}

/// Every problem's example, in every way and with every bug.
fn all_examples() -> Vec<Setup> {
    let variants = |spec: &&'static crate::problem_kit::Spec| {
        let bugs = spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
        let sound = Setup::example(spec, Variant::default()).unwrap().sound_variants();
        sound.into_iter().chain(bugs).map(|variant| Setup::example(spec, variant).unwrap()).collect::<Vec<_>>()
    };
    CATALOG.iter().flat_map(variants).collect()
}

fn key(name: &str) -> Input {
    let code = match name {
        "Space" => KeyCode::Char(' '),
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "BackTab" => KeyCode::BackTab,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Backspace" => KeyCode::Backspace,
        "Delete" => KeyCode::Delete,
        _ => KeyCode::Char(name.trim_start_matches("C-").parse().unwrap()),
    };
    Input::Key(KeyEvent::new(code, if name.starts_with("C-") { KeyModifiers::CONTROL } else { KeyModifiers::NONE }))
}

fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(120)
}

struct User {
    app: App,
    size: Rect,
    /// Holds the drafts, in `drafts`.
    home: TempDir,
    request: Option<TerminalRequest>,
}

impl User {
    fn at_home(opening: Opening, theme: Theme, home: TempDir) -> Self {
        let app = App::new(opening, theme, Ok(home.path().join("drafts"))).unwrap();
        let mut user = Self { app, size: Rect::new(0, 0, 80, 24), home, request: None };
        user.settle();
        user
    }

    fn opens(opening: Opening) -> Self {
        Self::at_home(opening, Theme::new(ThemeName::Dark, false), TempDir::new().unwrap())
    }

    fn watches(command: &str) -> Self {
        Self::opens(Opening::Player(setup(command), PAUSED))
    }

    fn edits() -> Self {
        Self::opens(Opening::Editor(EditorOpening::default()))
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.size = Rect::new(0, 0, width, height);
        self
    }

    /// Lets jumps and jobs end. No time passes, so whatever is playing stays where it is.
    fn settle(&mut self) -> &mut Self {
        let deadline = far_off();
        while let Some(wait) = self.app.tick(Duration::ZERO, deadline) {
            // A longer wait is only for the next look at a file.
            if wait > crate::debugger::FRAME
                || !wait.is_zero() && self.line(0).contains(&crate::words::t!("state-running"))
            {
                break;
            }
            assert!(Instant::now() < deadline, "never settled");
            std::thread::yield_now();
        }
        self
    }

    fn sends(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        inputs.into_iter().for_each(|input| self.request = self.app.input(input));
        self.settle()
    }

    fn presses(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| _ = self.sends([key(name)]));
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.sends(text.chars().map(|typed| Input::Key(KeyCode::Char(typed).into())))
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.sends(Input::of(crossterm::event::Event::Paste(text.into())))
    }

    fn goes_to(&mut self, step: u64) -> &mut Self {
        self.presses("g").types(&step.to_string()).presses("Enter")
    }

    /// Lets time pass, a frame at a time, until nothing moves or `seconds` are up. Returns how long that was.
    fn waits(&mut self, seconds: f64) -> f64 {
        const FRAME: Duration = Duration::from_millis(20);
        let frames = (0..(seconds / 0.02) as u32).take_while(|_| self.app.tick(FRAME, far_off()).is_some());
        frames.count() as f64 * 0.02
    }

    fn picture(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size);
        assert!(self.app.draw(&mut buffer, far_off()));
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.picture();
        let line = |y| {
            let mut text = String::new();
            while text.width() < buffer.area.width.into() {
                text += buffer[(text.width() as u16, y)].symbol();
            }
            text.trim_end().to_owned()
        };
        (0..buffer.area.height).map(line).collect::<Vec<_>>().join("\n")
    }

    fn line(&mut self, index: usize) -> String {
        self.screen().lines().nth(index).unwrap_or_default().into()
    }

    fn step(&mut self) -> u64 {
        let line = self.line(0);
        line.rsplit_once("step ").unwrap().1.split(' ').next().unwrap().replace(',', "").parse().unwrap()
    }

    fn finds(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let place = |(y, line): (usize, &str)| Some(Position::new(line[..line.find(text)?].width() as u16, y as u16));
        screen.lines().enumerate().find_map(place).unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    fn clicks(&mut self, text: &str) -> &mut Self {
        let at = self.finds(text);
        self.sends([Input::Click(at)])
    }

    /// What `y` copies.
    fn copies(&mut self) -> String {
        let Some(TerminalRequest::Copy(text)) = self.presses("y").request.take() else { panic!("nothing was copied") };
        text
    }
}

//! A user's file: built in the background, shown in a player, and built again each time that it is saved.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use ratatui::layout::{Constraint, Layout, Margin};

use super::prompt::{Asks, Prompt, path_of};
use super::{DialogReply, FRAME, Player, Reply, Screen, status};
use crate::debugger::Playback;
use crate::files;
use crate::job::{self, Job};
use crate::languages::Source;
use crate::run::Role;
use crate::traced::Submission;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, border, draw_footer, prose};
use crate::watching::{OwnRun, Subject};
use crate::words::{Refusal, refusal, t};

/// The file is looked at this often. Unlike the system's notices of a change, that also works on a network drive, in a
/// container, and for an editor that saves by renaming.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub struct OwnCode {
    submission: Submission,
    /// For the first player. Later ones go on as the one before.
    playback: Playback,
    saved: Option<Saved>,
    building: Option<Job<Result<OwnRun, Refusal>>>,
    /// While there is one, the player is kept out of sight.
    failure: Option<Refusal>,
    player: Option<Player>,
    prompt: Option<(Asks, Prompt)>,
    /// Keys that were pressed while the first player was being got ready.
    early: Vec<Input>,
}

/// The time and the length of a file.
type Saved = (Option<SystemTime>, u64);

fn last_saved(path: &Path) -> Option<Saved> {
    path.metadata().ok().map(|file| (file.modified().ok(), file.len()))
}

impl OwnCode {
    pub fn open(submission: Submission, playback: Playback) -> Self {
        let mut screen = Self { submission, playback, ..Self::ask_for_file() };
        screen.prompt = None;
        screen.build();
        screen
    }

    pub fn ask_for_file() -> Self {
        let prompt = Prompt::new(Asks::FileToRead, t!("own-open-title"), t!("own-open-hint"), String::new());
        Self {
            submission: Submission::of_file("".into(), crate::problems::known()),
            playback: Playback { paused: true, ..Playback::default() },
            saved: None,
            building: None,
            failure: None,
            player: None,
            prompt: Some((Asks::FileToRead, prompt)),
            early: Vec::new(),
        }
    }

    fn build(&mut self) {
        if let Some(own) = self.shown_player().and_then(|player| player.own_run()) {
            // The input may have been changed there.
            self.submission = own.prepared.submission.clone();
        }
        let submission = self.submission.clone();
        self.saved = last_saved(&submission.path);
        self.building = Some(Job::spawn(move |cancel, _| OwnRun::launch(submission.prepare(cancel)?)));
    }

    fn take_up(&mut self, own: OwnRun) -> Result<(), Refusal> {
        match &mut self.player {
            Some(player) => player.restart(Subject::Program(own)),
            None => Player::of(Subject::Program(own), self.playback).map(|player| self.player = Some(player)),
        }
    }

    fn shown_player(&mut self) -> Option<&mut Player> {
        if self.failure.is_none() { self.player.as_mut() } else { None }
    }

    fn take_answer(&mut self, asked: Asks, text: String) -> Result<(), Refusal> {
        if asked == Asks::Text {
            self.submission.arguments = Vec::from_iter((!text.trim().is_empty()).then_some(text));
        } else {
            let path = path_of(text.trim());
            files::open(&path).map_err(|cause| files::in_file(&path, cause))?;
            if !Source::is_named(&path) {
                return Err(files::in_file(&path, refusal!("source-unknown-language")));
            }
            self.submission.path = path;
        }
        self.build();
        Ok(())
    }

    fn draw_waiting(&self, page: &mut Page) {
        let theme = page.theme;
        let name = self.submission.name();
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, body, _] = Layout::vertical(rows).areas(page.buffer.area);
        let state = status::state(page, false, None, 0, None);
        status::draw_header(page, if name.is_empty() { "tui-backtrack" } else { &name }, &state);
        let inside = border::panel(page, body, &t!("own-title"), true).inner(Margin::new(2, 1));
        match (&self.building, &self.failure) {
            (Some(_), _) => _ = prose::paragraph(page, inside, 0, &t!("own-building", file = name), theme.dim()),
            (_, Some(failure)) => {
                let y = prose::paragraph(page, inside, 0, &t!("own-failed", file = name), theme.role(Role::Rejected));
                let y = prose::paragraph(page, inside, y + 1, &failure.0, theme.strong());
                prose::paragraph(page, inside, y + 1, &t!("own-waits"), theme.dim());
            }
            (None, None) => {}
        }
        draw_footer(page, if self.failure.is_some() { &["edit"] } else { &[] });
    }
}

impl Screen for OwnCode {
    fn keys(&self) -> &'static [Table] {
        &[keys::PLAYING, keys::PLAYER, keys::PROGRAM]
    }

    fn marks(&self) -> Vec<Mark> {
        self.player.as_ref().map(Player::marks).unwrap_or_default()
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some() || (self.failure.is_none() && self.player.as_ref().is_some_and(Player::is_typing))
    }

    fn input(&mut self, input: Input) -> Reply {
        if let Some((asked, mut prompt)) = self.prompt.take() {
            match prompt.input(&input) {
                DialogReply::Cancel => return if asked == Asks::Text { Reply::Stay } else { Reply::Back },
                DialogReply::Nothing => {}
                DialogReply::Chose(text) => match self.take_answer(asked, text) {
                    Ok(()) => return Reply::Stay,
                    Err(refusal) => prompt.error = Some(refusal.0),
                },
            }
            self.prompt = Some((asked, prompt));
        } else if let Some(player) = self.shown_player() {
            return player.input(input);
        } else if let Input::Key(key) = input {
            match keys::action(&[keys::PLAYER, keys::EVERYWHERE], key) {
                Some(Action::Escape) => return Reply::Back,
                // While it is being built, it is not known what input it takes, so the key waits for the player.
                Some(Action::Edit) if self.failure.is_some() => {
                    let typed = self.submission.arguments.join(" ");
                    self.prompt =
                        Some((Asks::Text, Prompt::new(Asks::Text, t!("edit-title"), t!("own-edit-hint"), typed)));
                }
                _ if self.failure.is_none() => self.early.push(input),
                _ => {}
            }
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        // An editor may take the file away for a moment as it saves.
        if last_saved(&self.submission.path).is_some_and(|saved| Some(saved) != self.saved) {
            self.build();
            let remark = t!("own-saved", file = self.submission.name());
            self.shown_player().into_iter().for_each(|player| player.say(remark.clone()));
        }
        if let Some(built) = job::poll(&mut self.building) {
            self.failure = built.and_then(|own| self.take_up(own)).err();
            for input in std::mem::take(&mut self.early) {
                if let Some(player) = self.shown_player() {
                    player.input(input);
                }
            }
        }
        let waiting = if self.building.is_some() { FRAME } else { BETWEEN_LOOKS };
        self.shown_player().and_then(|player| player.tick(elapsed, deadline)).into_iter().chain([waiting]).min()
    }

    fn pause(&mut self) {
        if let Some(player) = &mut self.player {
            player.pause();
        }
    }

    /// Why the file cannot be run as it stands.
    fn failure(&self) -> Option<Refusal> {
        self.failure.clone()
    }

    fn draw(&mut self, page: &mut Page) {
        match self.shown_player() {
            Some(player) => player.draw(page),
            None => self.draw_waiting(page),
        }
        if let Some((_, prompt)) = &mut self.prompt {
            prompt.draw(page);
        }
    }
}

//! What the player asks for: a step, an input, a file, another way to search, a rival.

use super::session::Session;
use crate::export::FileKind;
use crate::problem_kit::{Setup, Spec, Variant};
use crate::tui::export_order::Order;
use crate::tui::input::Input;
use crate::tui::keys::Action;
use crate::tui::screens::DialogReply;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::widgets::{Page, border, prose, wrap};
use crate::watching::Subject;
use crate::words::{Refusal, excerpt, refusal, t, ungrouped};

const ABOUT_COLUMNS: i32 = 68;

pub enum Dialog {
    GoTo(Prompt),
    Input(Prompt),
    Export(Prompt),
    Variant(Chooser<Variant>),
    Rival(Chooser<Variant>),
    About,
}

/// What the user has asked for in a dialog.
pub enum Request {
    GoTo(u64),
    Restart(Subject),
    Export(Order),
    Race(Setup, Variant),
}

impl Dialog {
    /// `None` if there is nothing to ask.
    pub fn open(action: Action, session: &mut Session) -> Option<Self> {
        match action {
            Action::About => Some(Self::About),
            Action::GoTo => Some(Self::GoTo(ask_for_step(session))),
            Action::Edit => Some(Self::Input(ask_for_input(&session.subject))),
            Action::Save => {
                session.debugger.pause();
                Some(Self::Export(ask_for_file(&session.subject)))
            }
            Action::Variant | Action::Race => {
                let setup = session.setup()?;
                let mut ways = ways_to_search(setup);
                if ways.iter().all(|way| *way == setup.variant) {
                    session.say(t!("variants-none"));
                    None
                } else if action == Action::Variant {
                    Some(Self::Variant(offer_ways(t!("variants-title"), setup, ways)))
                } else {
                    ways.retain(|way| *way != setup.variant);
                    Some(Self::Rival(offer_ways(t!("race-title"), setup, ways)))
                }
            }
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::GoTo(_) | Self::Input(_) | Self::Export(_))
    }

    pub fn input(&mut self, input: &Input, session: &Session) -> DialogReply<Result<Request, Refusal>> {
        match self {
            Self::GoTo(prompt) => prompt.input(input).map(|text| go_to(&text)),
            Self::Input(prompt) => {
                prompt.input(input).map(|text| session.subject.with_input(&text).map(Request::Restart))
            }
            Self::Export(prompt) => prompt.input(input).map(|text| export_to(&text, session)),
            Self::Variant(chooser) if let Some(setup) = session.setup() => {
                chooser.input(input).map(|way| switch_to(way, setup))
            }
            Self::Rival(chooser) if let Subject::Problem(setup) = session.running() => {
                chooser.input(input).map(|rival| Ok(Request::Race(setup, rival)))
            }
            _ => DialogReply::Cancel,
        }
    }

    /// A prompt stays open to say why. A list closes.
    pub fn refused(mut self, refusal: Refusal, session: &mut Session) -> Option<Self> {
        if let Self::GoTo(prompt) | Self::Input(prompt) | Self::Export(prompt) = &mut self {
            prompt.error = Some(refusal.0);
            return Some(self);
        }
        session.say(refusal.0);
        None
    }

    pub fn draw(&mut self, page: &mut Page, session: &Session) {
        match self {
            Self::GoTo(prompt) | Self::Input(prompt) | Self::Export(prompt) => prompt.draw(page),
            Self::Variant(chooser) | Self::Rival(chooser) => chooser.draw(page),
            Self::About => draw_about(page, &session.subject),
        }
    }
}

fn ask_for_step(session: &Session) -> Prompt {
    let hint = match session.debugger.timeline.total() {
        Some(steps) => t!("go-to-hint-total", steps = steps),
        None => t!("go-to-hint"),
    };
    Prompt::new(Asks::Text, t!("go-to-title"), hint, String::new())
}

fn go_to(text: &str) -> Result<Request, Refusal> {
    ungrouped(text).map(Request::GoTo).ok_or_else(|| refusal!("go-to-bad", text = excerpt(text)))
}

fn ask_for_input(subject: &Subject) -> Prompt {
    let (_, input, _) = subject.heading();
    if let Subject::Program(own) = subject
        && own.prepared.entry.function.is_none()
    {
        return Prompt::new(Asks::Lines, t!("edit-title"), t!("own-stdin-hint"), input.replace("\\n", "\n"));
    }
    let example = subject.problem().and_then(|spec| Setup::example(spec, Variant::default()).ok());
    let hint = match example {
        Some(example) => t!("edit-hint", example = example.input.line(example.spec)),
        None => t!("own-edit-hint"),
    };
    Prompt::new(Asks::Text, t!("edit-title"), hint, input)
}

fn ask_for_file(subject: &Subject) -> Prompt {
    let (stem, hint) = match subject.setup() {
        Some(setup) => {
            let options = setup.variant.options();
            let mut words = vec![setup.spec.name];
            words.extend(options.iter().map(|option| option.trim_start_matches('-')));
            (words.join("-"), t!("export-hint"))
        }
        None => {
            let (file, ..) = subject.heading();
            (file.rsplit_once('.').map_or("", |(stem, _)| stem).into(), t!("own-export-hint"))
        }
    };
    Prompt::new(Asks::FileToWrite, t!("export-title"), hint, stem + ".svg")
}

fn export_to(text: &str, session: &Session) -> Result<Request, Refusal> {
    let path = path_of(text);
    FileKind::of_path(&path)?;
    // At either end of the run, what is wanted is the whole of it.
    let run = session.run();
    let is_midway = run.step() > 0 && !run.is_finished();
    Ok(Request::Export(Order { subject: session.running(), path, step: is_midway.then(|| run.step()) }))
}

/// The sound ones, and then each bug.
fn ways_to_search(setup: &Setup) -> Vec<Variant> {
    let bugs = setup.spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
    setup.sound_variants().into_iter().chain(bugs).collect()
}

fn offer_ways(title: String, setup: &Setup, ways: Vec<Variant>) -> Chooser<Variant> {
    let chosen = ways.iter().position(|way| *way == setup.variant).unwrap_or(0);
    let offer = |way: Variant| {
        let other = setup.with(way.clone());
        Offer { name: other.variant_label(), about: other.variant_description(), value: way }
    };
    Chooser::new(title, ways.into_iter().map(offer).collect(), chosen)
}

/// A standard example gives way to the one that shows the new bug's harm. The user's own input stays.
fn switch_to(variant: Variant, setup: &Setup) -> Result<Request, Refusal> {
    let is_example = Setup::example(setup.spec, setup.variant.clone())?.input == setup.input;
    let input = if is_example && variant.bug.is_some() {
        Setup::example(setup.spec, variant.clone())?.input
    } else {
        setup.input.clone()
    };
    Ok(Request::Restart(Subject::Problem(Setup { input, variant, ..setup.clone() })))
}

/// What the problem asks, and a remark on this run of it.
fn draw_about(page: &mut Page, subject: &Subject) {
    let theme = page.theme;
    let mut paragraphs = Vec::new();
    if let Some(spec) = subject.problem() {
        paragraphs.push((spec.about(), theme.text()));
        paragraphs.push((spec.cost(), theme.text()));
    }
    paragraphs.push((remark_on(subject), theme.dim()));
    let title = subject.problem().map_or_else(|| subject.heading().0, Spec::title_and_numbers);
    let columns = (i32::from(page.buffer.area.width) - 8).min(ABOUT_COLUMNS);
    let rows: usize = paragraphs.iter().map(|(text, _)| wrap(text, columns).len() + 1).sum();
    let inside = border::dialog(page, &title, columns, rows as i32);
    let mut y = 0;
    for (text, style) in paragraphs {
        y = prose::paragraph(page, inside, y + 1, &text, style);
    }
}

fn remark_on(subject: &Subject) -> String {
    match subject {
        Subject::Problem(setup) if ways_to_search(setup).len() > 1 => t!("about-what-if"),
        Subject::Problem(_) => String::new(),
        Subject::Program(own) => {
            let entry = match &own.prepared.entry.function {
                Some(function) => t!("own-function", function = &function.name, line = function.line.to_string()),
                None => t!("own-whole-program"),
            };
            [vec![entry], subject.notes()].concat().join(" ")
        }
    }
}

//! What the player asks for: a step, an input, another way to search, a rival, a file.

use super::{Notice, Player, Reply};
use crate::export::FileKind;
use crate::problem_kit::{Setup, Spec, Variant};
use crate::run::Goal;
use crate::tui::exports::Order;
use crate::tui::input::Input;
use crate::tui::keys::Action;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::screens::{Race, Said};
use crate::tui::widgets::{Page, frame, wrap};
use crate::watching::Subject;
use crate::words::{Refusal, excerpt, refusal, t, ungrouped};

/// Each remembers the action that opened it.
pub enum PlayerDialog {
    Prompt(Action, Prompt),
    Variants(Action, Chooser<Variant>),
    About,
}

/// To switch to, or to race against. `None` if the problem has one way only.
fn other_ways(setup: &Setup, action: Action) -> Option<Chooser<Variant>> {
    let bugs = setup.spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
    let mut variants: Vec<_> = setup.sound_variants().into_iter().chain(bugs).collect();
    variants.retain(|variant| action == Action::Variant || *variant != setup.variant);
    variants.iter().find(|&variant| *variant != setup.variant)?;
    let chosen = variants.iter().position(|variant| *variant == setup.variant).unwrap_or(0);
    let offer = |value: Variant| {
        let other = setup.with(value.clone());
        Offer { name: other.way(), about: other.about_way(), value }
    };
    let title = if action == Action::Variant { t!("variants-title") } else { t!("race-title") };
    Some(Chooser::new(title, variants.into_iter().map(offer).collect(), chosen))
}

impl Player {
    fn input_hint(&self) -> String {
        match (self.own_run(), self.subject.problem()) {
            (Some(own), _) if own.prepared.entry.function.is_none() => t!("own-stdin-hint"),
            (_, Some(spec)) => {
                let example = Setup::example(spec, Variant::default()).map(|example| example.input.line(spec));
                t!("edit-hint", example = example.unwrap_or_default())
            }
            _ => t!("own-edit-hint"),
        }
    }

    /// What the problem asks, and a remark on this run of it.
    fn about(&self) -> (Vec<String>, String) {
        let about = self.subject.problem().map(|spec| vec![spec.about(), spec.cost()]);
        let remark = match &self.subject {
            Subject::Problem(setup) if setup.sound_variants().len() + setup.spec.bugs.len() > 1 => t!("about-what-if"),
            Subject::Problem(_) => String::new(),
            Subject::Program(own) => {
                let entry = own.prepared.entry.function.as_ref().map_or_else(
                    || t!("own-whole-program"),
                    |function| t!("own-function", function = &function.name, line = function.line.to_string()),
                );
                [vec![entry], self.subject.notes()].concat().join(" ")
            }
        };
        (about.unwrap_or_default(), remark)
    }

    pub(super) fn open_dialog(&mut self, action: Action) {
        if action == Action::Save {
            self.debugger.pause();
        }
        let (name, input, _) = self.subject.heading();
        let prompt = |asks, title, hint, text| PlayerDialog::Prompt(action, Prompt::new(asks, title, hint, text));
        self.dialog = Some(match action {
            Action::About => PlayerDialog::About,
            Action::GoTo => {
                let hint = self
                    .debugger
                    .timeline
                    .total()
                    .map_or_else(|| t!("go-to-hint"), |steps| t!("go-to-hint-total", steps = steps));
                prompt(Asks::Text, t!("go-to-title"), hint, String::new())
            }
            Action::Edit => prompt(Asks::Text, t!("edit-title"), self.input_hint(), input),
            Action::Save => {
                let name =
                    self.setup().map_or(name.rsplit_once('.').map_or("", |(stem, _)| stem), |setup| setup.spec.name);
                let options = self.setup().map(|setup| setup.variant.options()).unwrap_or_default();
                let words = [name].into_iter().chain(options.iter().map(|option| option.trim_start_matches('-')));
                let hint = t!(if self.setup().is_some() { "export-hint" } else { "own-export-hint" });
                prompt(Asks::FileToWrite, t!("export-title"), hint, Vec::from_iter(words).join("-") + ".svg")
            }
            Action::Variant | Action::Race => match self.setup().and_then(|setup| other_ways(setup, action)) {
                Some(chooser) => PlayerDialog::Variants(action, chooser),
                None => return self.say(t!("variants-none")),
            },
            _ => return,
        });
    }

    pub(super) fn dialog_input(&mut self, input: &Input) -> Reply {
        match self.dialog.take() {
            Some(PlayerDialog::Prompt(action, mut prompt)) => {
                match prompt.input(input) {
                    Said::Cancel => return Reply::Stay,
                    Said::Nothing => {}
                    Said::Chose(text) => match self.take_answer(action, &text) {
                        Ok(reply) => return reply,
                        Err(refusal) => prompt.error = Some(refusal.0),
                    },
                }
                self.dialog = Some(PlayerDialog::Prompt(action, prompt));
            }
            Some(PlayerDialog::Variants(action, mut chooser)) => match chooser.input(input) {
                Said::Cancel => {}
                Said::Nothing => self.dialog = Some(PlayerDialog::Variants(action, chooser)),
                Said::Chose(variant) => match self.take_variant(action, variant) {
                    Ok(reply) => return reply,
                    Err(refusal) => self.say(refusal.0),
                },
            },
            Some(PlayerDialog::About) | None => {}
        }
        Reply::Stay
    }

    fn take_answer(&mut self, action: Action, text: &str) -> Result<Reply, Refusal> {
        match action {
            Action::GoTo => {
                self.jump(Goal::Step(ungrouped(text).ok_or_else(|| refusal!("go-to-bad", text = excerpt(text)))?));
            }
            Action::Edit => self.restart(self.subject.with_input(text)?)?,
            _ => {
                let path = path_of(text);
                FileKind::of_path(&path)?;
                // At either end of the run, what is wanted is the whole of it.
                let now = self.debugger.now();
                let step = Some(now.step()).filter(|&step| step > 0 && !now.is_finished());
                return Ok(Reply::Export(Order { subject: self.running(), path, step }));
            }
        }
        Ok(Reply::Stay)
    }

    fn take_variant(&mut self, action: Action, variant: Variant) -> Result<Reply, Refusal> {
        let Subject::Problem(setup) = self.running() else { return Ok(Reply::Stay) };
        if action == Action::Race {
            let race = Race::new(&setup, variant, self.debugger.pace.speed)?;
            self.debugger.pause();
            return Ok(Reply::Race(Box::new(race)));
        }
        // A standard example gives way to the one that shows the new bug's harm. The user's own input stays.
        let is_example = Setup::example(setup.spec, setup.variant.clone())?.input == setup.input;
        let input = if is_example && variant.bug.is_some() {
            Setup::example(setup.spec, variant.clone())?.input
        } else {
            setup.input.clone()
        };
        self.restart(Subject::Problem(Setup {
            input,
            variant,
            limit: self.setup().and_then(|asked| asked.limit),
            ..setup
        }))?;
        Ok(Reply::Stay)
    }

    pub(super) fn copy_command(&mut self) -> Reply {
        self.debugger.pause();
        let Some(command) = self.running().command(self.debugger.now().step()) else {
            self.say(t!("copy-impossible"));
            return Reply::Stay;
        };
        self.notice = Some(Notice::Command(t!("copied", text = &command)));
        Reply::Copy(command)
    }

    pub(super) fn draw_dialog(&mut self, page: &mut Page) {
        match &mut self.dialog {
            Some(PlayerDialog::Prompt(_, prompt)) => prompt.draw(page),
            Some(PlayerDialog::Variants(_, chooser)) => chooser.draw(page),
            Some(PlayerDialog::About) => {
                let columns = (i32::from(page.buffer.area.width) - 8).min(68);
                let (about, remark) = self.about();
                let title = self.subject.problem().map_or_else(|| self.subject.heading().0, Spec::title_and_numbers);
                let rows: usize = about.iter().chain([&remark]).map(|text| wrap(text, columns).len() + 1).sum();
                let inside = frame::dialog(page, &title, columns, rows as i32);
                let style = page.theme.text();
                let y = about.iter().fold(0, |y, text| frame::paragraph(page, inside, y + 1, text, style));
                frame::paragraph(page, inside, y + 1, &remark, page.theme.dim());
            }
            None => {}
        }
    }
}

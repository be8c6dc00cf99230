//! What the player asks for: a step, an input, another way to search, a rival, a file.

use super::{Notice, Player, Reply};
use crate::debugger::Subject;
use crate::export::Export;
use crate::lesson::{Arguments, Setup, Variant};
use crate::run::Goal;
use crate::tui::exports::Order;
use crate::tui::input::Input;
use crate::tui::keys::Action;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::screens::{Race, Said};
use crate::tui::widgets::{Page, frame, wrap};
use crate::words::{Refusal, excerpt, refusal, t, ungrouped};

/// Each remembers the action that opened it.
pub enum PlayerDialog {
    Prompt(Action, Prompt),
    Variants(Action, Chooser<Variant>),
    About,
}

impl Player {
    pub(super) fn open_dialog(&mut self, action: Action) {
        if action == Action::Save {
            self.debugger.pause();
        }
        let Subject::Problem(setup) = &self.subject;
        let spec = setup.spec;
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
            Action::Edit => {
                let example = Setup::example(spec, Variant::default()).map(|example| example.input.line(spec));
                let hint = t!("edit-hint", example = example.unwrap_or_default());
                prompt(Asks::Text, t!("edit-title"), hint, setup.input.line(spec))
            }
            Action::Save => {
                let name = format!(
                    "{}{}.svg",
                    spec.name,
                    setup.variant.options().join("-").replace("--", "-").replace("--", "-")
                );
                prompt(Asks::FileToWrite, t!("export-title"), t!("export-hint"), name)
            }
            Action::Variant | Action::Race => {
                let bugs = spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
                let variants = setup.sound_variants().into_iter().chain(bugs);
                let variants: Vec<_> =
                    variants.filter(|variant| action == Action::Variant || *variant != setup.variant).collect();
                if variants.iter().all(|variant| *variant == setup.variant) {
                    return self.say(t!("variants-none"));
                }
                let chosen = variants.iter().position(|variant| *variant == setup.variant).unwrap_or(0);
                let offer = |value: Variant| {
                    let other = setup.with(value.clone());
                    Offer { name: other.way(), about: other.about_way(), value }
                };
                let title = if action == Action::Variant { t!("variants-title") } else { t!("race-title") };
                PlayerDialog::Variants(action, Chooser::new(title, variants.into_iter().map(offer).collect(), chosen))
            }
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
            Action::Edit => {
                let Subject::Problem(setup) = &self.subject;
                self.restart(Subject::Problem(Setup {
                    input: Arguments::from_line(setup.spec, text)?,
                    ..setup.clone()
                }))?
            }
            _ => {
                let path = path_of(text);
                Export::of_path(&path)?;
                // At either end of the run, what is wanted is the whole of it.
                let now = self.debugger.now();
                let step = Some(now.step()).filter(|&step| step > 0 && !now.is_finished());
                return Ok(Reply::Export(Order { subject: self.running(), path, step }));
            }
        }
        Ok(Reply::Stay)
    }

    fn take_variant(&mut self, action: Action, variant: Variant) -> Result<Reply, Refusal> {
        let Subject::Problem(setup) = self.running();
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
                let Subject::Problem(setup) = &self.subject;
                let (spec, columns) = (setup.spec, (i32::from(page.buffer.area.width) - 8).min(68));
                let title = spec.title_and_numbers();
                let has_variants = setup.sound_variants().len() + spec.bugs.len() > 1;
                let (about, cost) = (spec.about(), spec.cost());
                let more = if has_variants { t!("about-what-if") } else { String::new() };
                let rows = [&about, &cost, &more].map(|text| wrap(text, columns).len() + 1).iter().sum::<usize>();
                let inside = frame::dialog(page, &title, columns, rows as i32);
                let y = frame::paragraph(page, inside, 1, &about, page.theme.text());
                let y = frame::paragraph(page, inside, y + 1, &cost, page.theme.text());
                frame::paragraph(page, inside, y + 1, &more, page.theme.dim());
            }
            None => {}
        }
    }
}

//! Choosing the problem for an exercise.

use super::hunt::HuntScreen;
use super::quiz::QuizScreen;
use crate::practice::fresh_seed;
use crate::problem_kit::{Setup, Variant};
use crate::problems::CATALOG;
use crate::tui::input::Input;
use crate::tui::keys::{self, Table};
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::{DialogReply, Reply, Screen, status};
use crate::tui::widgets::{Page, draw_footer};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exercise {
    Quiz,
    FindBug,
}

impl Exercise {
    pub fn title(self) -> String {
        t!(if self == Self::Quiz { "practice-row" } else { "hunt-title" })
    }
}

/// Offers the problems that have what an exercise needs.
pub struct ProblemPicker {
    exercise: Exercise,
    chooser: Chooser<Setup>,
}

impl ProblemPicker {
    /// It starts on `first`, which stands in for that problem's standard example.
    pub fn new(exercise: Exercise, first: Setup) -> Self {
        let specs = CATALOG.iter().filter(|spec| exercise == Exercise::Quiz || !spec.bugs.is_empty());
        let examples = specs.filter_map(|spec| Setup::example(spec, Variant::default()).ok());
        let offer = |setup: Setup| {
            let setup = if setup.spec.name == first.spec.name { first.clone() } else { setup };
            // Each bug comes with an input of its own.
            let about = if exercise == Exercise::Quiz { setup.input_in_brief() } else { setup.spec.family.title() };
            Offer { name: setup.spec.title(), about, value: setup }
        };
        let offers: Vec<_> = examples.map(offer).collect();
        let chosen = offers.iter().position(|offer| offer.value.spec.name == first.spec.name).unwrap_or(0);
        Self { exercise, chooser: Chooser::new(t!("practice-choose"), offers, chosen) }
    }
}

impl Screen for ProblemPicker {
    fn keys(&self) -> &'static [Table] {
        &[keys::LIST]
    }

    fn input(&mut self, input: Input) -> Reply {
        match (self.chooser.input(&input), self.exercise) {
            (DialogReply::Nothing, _) => Reply::Stay,
            (DialogReply::Cancel, _) => Reply::Back,
            (DialogReply::Chose(setup), Exercise::Quiz) => Reply::replace(QuizScreen::new(setup, fresh_seed())),
            (DialogReply::Chose(setup), Exercise::FindBug) => {
                Reply::replace(HuntScreen::new(setup.spec, None, fresh_seed()))
            }
        }
    }

    fn draw(&mut self, page: &mut Page) {
        status::draw_header(page, &self.exercise.title(), &Vec::new());
        draw_footer(page, &[]);
        self.chooser.draw(page);
    }
}

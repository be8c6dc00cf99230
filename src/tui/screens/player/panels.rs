//! What the panels show and what is chosen in them, apart from the run itself.

use ratatui::layout::Rect;

use super::answers::AnswerList;
use super::focus::{Focus, Panel};
use super::needs::Needs;
use super::tree_view::TreeView;
use crate::problem_kit::listing::Listing;
use crate::run::{Board, Choice, Run};
use crate::syntax::Syntax;
use crate::tui::widgets::Hits;
use crate::watching::Subject;

/// What the user has picked out in a panel. It lasts until the run moves, or the focus does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chosen {
    Spot(usize),
    Frame(usize),
    Line(usize),
    /// By the choices that lead to it.
    Node(Vec<Choice>),
    /// Counted from 1.
    Answer(u64),
    /// By its key. This one lasts when the run moves, so that it can be followed.
    Variable(u64),
    /// A line of the output, counted back from the last.
    Printed(usize),
}

/// The user's wishes, which outlast a run.
#[derive(Clone)]
pub struct View {
    pub focus: Focus,
    pub heat: bool,
    /// In the tree.
    pub hides_rejections: bool,
    pub syntax: Syntax,
    /// `None` leaves the board to the run.
    pub board_variable: Option<String>,
}

impl View {
    pub fn of(subject: &Subject) -> Self {
        Self {
            focus: Focus::new(subject.setup().is_none()),
            heat: false,
            hides_rejections: false,
            syntax: Syntax::Python,
            board_variable: None,
        }
    }

    /// The variable that the user has asked for, or else the run's own board.
    pub fn board_of(&self, run: &dyn Run) -> Board {
        match (&self.board_variable, run.program()) {
            (Some(variable), Some(program)) => program.board_of(variable),
            _ => run.board(),
        }
    }
}

/// Where things were in the last picture, for the mouse.
#[derive(Default)]
pub struct Targets {
    pub panels: Hits<Panel>,
    pub choices: Hits<(Panel, Chosen)>,
    pub plot: Rect,
}

pub struct Panels {
    pub view: View,
    pub chosen: Option<Chosen>,
    pub listing: Listing,
    pub tree: TreeView,
    pub answers: AnswerList,
    pub needs: Needs,
    /// A quiz shows its own in place of the run's.
    pub board_on_show: Option<Board>,
    pub targets: Targets,
    /// The mouse button went down on the plot.
    pub scrubbing: bool,
}

impl Panels {
    pub fn new(subject: &Subject, start: Box<dyn Run>, view: View) -> Self {
        Self {
            needs: Needs::of(start),
            listing: subject.listing(view.syntax),
            view,
            chosen: None,
            board_on_show: None,
            tree: TreeView::default(),
            answers: AnswerList::default(),
            targets: Targets::default(),
            scrubbing: false,
        }
    }

    pub fn focus_on(&mut self, panel: Panel) {
        if panel != self.view.focus.panel {
            self.chosen = None;
        }
        self.view.focus.panel = panel;
        self.view.focus.show(panel);
    }

    pub fn toggle_rejections(&mut self) {
        self.view.hides_rejections ^= true;
        self.view.focus.show(Panel::Tree);
        self.chosen.take_if(|chosen| matches!(chosen, Chosen::Line(_) | Chosen::Answer(_)));
    }

    pub fn run_has_moved(&mut self) {
        self.chosen.take_if(|chosen| !matches!(chosen, Chosen::Variable(_)));
        self.tree.forget_folds();
    }
}

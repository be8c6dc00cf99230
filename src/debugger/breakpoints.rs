//! Breakpoints: on a line of the code, a cell of the board, a depth, or a variable.

use crate::run::{Kind, Pattern};
use crate::words::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    /// Known by the steps that the line takes, so that it holds in a listing of either language.
    Line(Vec<Pattern>),
    /// Stops at each placement there.
    Spot(usize),
    /// Stops at each call there.
    Depth(usize),
    /// Stops at each change of the variable with this key.
    Variable(u64),
}

impl Breakpoint {
    pub fn patterns(&self) -> Vec<Pattern> {
        match *self {
            Self::Line(ref patterns) => patterns.clone(),
            Self::Spot(spot) => vec![Pattern { spot: Some(spot), ..Pattern::of([Kind::Place]) }],
            Self::Depth(depth) => vec![Pattern::of([Kind::Call]).at_depth(depth)],
            Self::Variable(key) => vec![Pattern { changes: Some(key), ..Pattern::any_step() }],
        }
    }
}

#[derive(Default)]
pub struct Breakpoints(Vec<Breakpoint>);

impl Breakpoints {
    pub fn iter(&self) -> impl Iterator<Item = &Breakpoint> {
        self.0.iter()
    }

    pub fn patterns(&self) -> Vec<Pattern> {
        self.iter().flat_map(Breakpoint::patterns).collect()
    }

    /// Those that still mean something in another run, whose lines take these steps.
    pub fn carried_over(&self, lines: &[Vec<Pattern>]) -> Self {
        let holds = |breakpoint: &&Breakpoint| match breakpoint {
            Breakpoint::Line(patterns) => lines.contains(patterns),
            Breakpoint::Spot(_) | Breakpoint::Depth(_) => true,
            Breakpoint::Variable(_) => false,
        };
        Self(self.iter().filter(holds).cloned().collect())
    }

    /// Sets it or clears it, and says which.
    pub fn toggle(&mut self, breakpoint: Breakpoint) -> String {
        if self.0.contains(&breakpoint) {
            self.0.retain(|known| *known != breakpoint);
            return t!("breakpoint-cleared");
        }
        self.0.push(breakpoint.clone());
        match breakpoint {
            Breakpoint::Line(_) => t!("breakpoint-line"),
            Breakpoint::Spot(_) => t!("breakpoint-spot"),
            Breakpoint::Depth(depth) => t!("breakpoint-depth", depth = depth),
            Breakpoint::Variable(_) => t!("breakpoint-variable"),
        }
    }
}

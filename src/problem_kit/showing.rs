//! What a problem supplies so that it can be watched: its words and its board.

use super::{Answer, Moment};
use crate::run::Board;
use crate::search::{Advance, Choice, Frame, Kind, Machine};
use crate::words::{printable, t};

/// Any problem's run. The problem's type is erased here, once, above the loop.
pub type BuiltIn = Machine<dyn Watchable>;

pub trait Watchable: Advance {
    /// The choice as traces print it. Like the next two, it must not depend on the state.
    fn label(&self, choice: Choice) -> String;

    /// The choice in a frame's loop on the stack.
    fn short_label(&self, choice: Choice) -> String {
        self.label(choice)
    }

    /// What a teacher would write on the tree's node that these choices lead to. The path is never empty.
    fn node_label(&self, path: &[Choice]) -> String {
        path.last().map(|&choice| self.short_label(choice)).unwrap_or_default()
    }

    /// The name of the recursive function. It is empty if that has no parameters: the stack then shows only what a
    /// frame is about, and does not pass that off as an argument.
    fn function(&self) -> &'static str {
        "backtrack"
    }

    /// What stands between the brackets of an open frame's `backtrack(...)`, such as `start=2`.
    fn arguments(&self, depth: usize, frame: &Frame) -> String;

    /// Asked only when the last call found an answer.
    fn answer(&self) -> Answer<'_>;

    /// That answer in a list of answers.
    fn answer_line(&self) -> String {
        self.answer().to_string()
    }

    /// The variables of the running frame, by the names in the listings.
    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)>;

    fn board(&self, moment: Moment) -> Board;

    /// One sentence on what this step did and why, with the real values. `None` leaves it to the template's own
    /// sentence, which will do for all but a rejection, a cut and step 0.
    fn explain(&self, moment: Moment) -> Option<String>;

    /// The numbers that ruled this choice out, such as `9 ≤ 12`. A figure of a search for the best shows them.
    fn failed_test(&self, _moment: Moment) -> Option<String> {
        None
    }

    /// The earlier choice whose placement caused this rejection. `None` if the input alone did.
    fn culprit(&self, moment: Moment) -> Option<Choice>;
}

impl BuiltIn {
    pub fn moment(&self) -> Moment<'_> {
        let walk = &self.walk;
        let event = self.walk.event;
        let choice = event.kind.has_choice().then_some(event.choice);
        Moment { kind: event.kind, choice, reason: self.reason(), frame: walk.frames.last(), walk }
    }

    pub fn board(&self) -> Board {
        self.problem.board(self.moment())
    }

    /// What this step did and why.
    pub fn sentence(&self) -> String {
        let moment = self.moment();
        let walk = &self.walk;
        if moment.kind == Kind::Return && walk.has_enough() {
            return t!("step-return-true");
        }
        self.problem.explain(moment).unwrap_or_else(|| {
            let label = || printable(&self.problem.label(walk.event.choice));
            match moment.kind {
                Kind::Start | Kind::Line => t!("step-start"),
                Kind::Call => t!("step-call", depth = walk.depth()),
                Kind::Solution => {
                    t!("step-solution", number = walk.counts.solutions, answer = self.problem.answer().to_string())
                }
                Kind::Reject | Kind::Cut => t!("step-reject", choice = label()),
                Kind::Place => t!("step-place", choice = label()),
                Kind::Undo => t!("step-undo", choice = label()),
                Kind::Return => match moment.frame {
                    Some(frame) if frame.cut => t!("step-return-cut"),
                    Some(frame) if frame.answer && frame.first == frame.end => t!("step-return-answer"),
                    _ if moment.is_dead_end() => t!("step-return-dead-end"),
                    _ => t!("step-return-done"),
                },
            }
        })
    }
}

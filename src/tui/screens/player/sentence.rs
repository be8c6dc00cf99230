//! What is said under the panels: the step's sentence, unless there is something more pressing.

use super::session::{Notice, Session};
use crate::run::{Kind, Role};
use crate::tui::widgets::narration::Narration;
use crate::watching::Sentence;
use crate::words::t;

/// The rests on later answers are too short to read a sentence in.
const ANSWERS_WITH_TIME_TO_READ: u64 = 3;

pub fn of(session: &Session) -> Narration {
    let run = session.run();
    let is_resting = session.debugger.is_moving() && session.debugger.pace.is_resting();
    let has_time_to_read = !session.is_too_fast_to_follow() || (is_resting && run.found() <= ANSWERS_WITH_TIME_TO_READ);
    let sentence = if let Some(steps) = session.debugger.searched() {
        Sentence::new(Role::Current, t!("jump-progress", steps = steps))
    } else if let Some(Notice::Remark(text) | Notice::Command(text)) = &session.notice {
        Sentence::new(Role::Current, text.clone())
    } else if has_time_to_read || run.is_finished() {
        Sentence::of(run, &session.subject, &session.findings)
    } else {
        Sentence::new(Role::Placed, t!("player-too-fast"))
    };
    Narration { sentence, warning: warning(session), is_resting }
}

fn warning(session: &Session) -> Option<String> {
    let setup = session.setup()?;
    let debugger = &session.debugger;
    let wants_all = setup.limit.is_none() || debugger.has_lifted_limit();
    // An answer on the board is no place to say that there may be no end.
    if session.run().position().is(Kind::Solution) || !debugger.outlook.is_hopeless(&debugger.timeline, wants_all) {
        return None;
    }
    let quickest = setup.quickest();
    Some(if quickest.variant == setup.variant {
        t!("hours")
    } else {
        t!("hours-try-another", strategy = quickest.variant_label())
    })
}

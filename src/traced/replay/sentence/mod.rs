//! What a step did, in the user's own names.

mod calls;
mod changes;
mod failure;
mod flow;

pub use failure::failure;

use super::step::Step;
use crate::run::Kind;
use crate::words::t;

pub fn of(step: Step) -> String {
    if let Some(failure) = failure(step) {
        return failure;
    }
    let Some(frame) = step.cursor.frames().last() else { return t!("own-no-steps") };
    match step.cursor.event() {
        Kind::Call => calls::of_call(step, frame),
        Kind::Return => calls::of_return(step, frame),
        _ => changes::of_line(step, frame).unwrap_or_else(|| flow::of_line(step, frame)),
    }
}

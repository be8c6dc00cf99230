//! What went wrong, at the last step of a run that crashed or reached a limit.

use crate::traced::log::{DEEPEST, End, MOST_TRACED_STEPS, RunLimit};
use crate::traced::replay::step::Step;
use crate::words::t;

/// A run that has taken this many steps since its last call is stuck in a loop. A search that is only large would have
/// gone on making calls.
const STEPS_OF_AN_ENDLESS_LOOP: u64 = 1_000_000;

pub fn failure(step: Step) -> Option<String> {
    let frame = step.cursor.frames().last();
    let line = step.cursor.line().unwrap_or(1).to_string();
    Some(match step.cursor.end()? {
        End::Returned => return None,
        End::Crash { line: None, message } if frame.is_none() => t!("own-crash-early", message = &**message),
        End::Crash { message, .. } => t!("own-crash", line = line, message = &**message),
        End::Limit(RunLimit::Depth) => {
            let function = frame.map_or("", |frame| &frame.function);
            t!("own-limit-depth", function = function, line = line, most = DEEPEST)
        }
        End::Limit(RunLimit::Steps) if step.cursor.step() - step.tracker.last_call > STEPS_OF_AN_ENDLESS_LOOP => {
            t!("own-limit-loop", line = line, most = MOST_TRACED_STEPS)
        }
        End::Limit(RunLimit::Steps) => t!("own-limit-steps", most = MOST_TRACED_STEPS),
        End::Limit(RunLimit::Log) => t!("own-limit-log"),
        End::Limit(RunLimit::Time) => t!("own-limit-time", line = line),
        End::Limit(RunLimit::Memory) => t!("own-limit-memory", line = line),
        End::Limit(RunLimit::Printed) => t!("own-limit-output", line = line),
    })
}

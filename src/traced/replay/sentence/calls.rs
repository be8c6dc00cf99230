//! The sentence that the player shows at a call or a return in a user's run, such as "`dfs` is called with i = 2."

use crate::traced::cursor::Activation;
use crate::traced::log::Datum;
use crate::traced::replay::step::Step;
use crate::words::t;

const MOST_ARGUMENTS: usize = 4;
/// The log's name for the code at the top level of a file.
const TOP_LEVEL: &str = "<module>";

fn path_name<'a>(step: Step<'a>) -> &'a str {
    step.roles.path.as_ref().map_or("", |path| &path.name)
}

pub fn of_call(step: Step, frame: &Activation) -> String {
    let function = &*frame.function;
    if function == TOP_LEVEL {
        return t!("own-program-starts");
    }
    // If the path has changed at this step, the caller has passed a longer copy of it, as in `dfs(path + [x])`.
    if let Some(change) = step.moves().first() {
        return t!("own-call-copy", function = function, name = path_name(step), item = step.short(&change.item));
    }
    let varying = step.roles.varying_arguments(frame).take(MOST_ARGUMENTS);
    let arguments: Vec<_> = varying.map(|(name, value)| format!("{name} = {}", step.short(value))).collect();
    if arguments.is_empty() {
        return t!("own-call-bare", function = function);
    }
    t!("own-call", function = function, arguments = arguments.join(", "))
}

pub fn of_return(step: Step, frame: &Activation) -> String {
    let function = &*frame.function;
    let effects = step.cursor.effects();
    if function == TOP_LEVEL {
        return t!("own-program-ends");
    }
    if effects.suspends {
        return t!("own-suspends", function = function);
    }
    let returns = match &effects.returned {
        Some(value) if step.roles.memo_returns.contains(&frame.line) => {
            t!("own-returns-remembered", function = function, value = step.short(value))
        }
        Some(value) => t!("own-returns-value", function = function, value = step.short(value)),
        None => t!("own-returns", function = function),
    };
    let has_saved_answer = !step.saved().is_empty();
    if has_saved_answer {
        return t!("own-with-answer", what = returns, number = step.tracker.answers.count);
    }
    match step.moves().first() {
        // The longer copy of the path goes away with the call.
        Some(change) => t!("own-return-copy", what = returns, name = path_name(step), item = step.short(&change.item)),
        None if is_dead_end(step) => t!("own-with-dead-end", what = returns),
        None => t!("own-plain", what = returns),
    }
}

/// A call below the root has found no answer and returns nothing, null or false, in a search that looks for answers.
fn is_dead_end(step: Step) -> bool {
    let tracker = step.tracker;
    let node = tracker.level_of(step.cursor.frames().len() - 1).and_then(|level| tracker.tree.level(level));
    let found_nothing = node.is_some_and(|node| node.solutions_before == tracker.answers.count);
    let looks_for_answers = tracker.answers.count > 0 || step.roles.chooses_for_callee;
    let returns_nothing = matches!(step.cursor.effects().returned, None | Some(Datum::Null | Datum::Bool(false)));
    tracker.recursion() > 1 && found_nothing && looks_for_answers && returns_nothing
}

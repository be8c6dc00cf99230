//! The sentence of a line that changed, yielded or printed something.

use super::flow;
use crate::run::Kind;
use crate::traced::cursor::{Activation, Change, Delta};
use crate::traced::log::{ContainerKind, Datum};
use crate::traced::replay::roles::Growth;
use crate::traced::replay::step::{LONGEST_VALUE, Step};
use crate::words::{shortened, t};

const MOST_CHANGES: usize = 3;

/// `None` if it did none of those.
pub fn of_line(step: Step, frame: &Activation) -> Option<String> {
    let what =
        clauses(step, frame).into_iter().reduce(|first, second| t!("own-and", first = first, second = second))?;
    let found = step.tracker.answers.count;
    Some(if let Some(name) = saved_without_a_copy(step) {
        t!("own-with-alias", what = what, number = found, name = name)
    } else if !step.saved().is_empty() {
        t!("own-with-answer", what = what, number = found)
    } else if step.tracker.kinds.has(Kind::Undo) && step.tracker.recursion() > 0 {
        t!("own-with-backtrack", what = what)
    } else if flow::ends_a_for_loop(step, frame) {
        t!("own-with-loop-over", what = what)
    } else {
        t!("own-plain", what = what)
    })
}

/// The moves of the search come first.
fn clauses(step: Step, frame: &Activation) -> Vec<String> {
    let mut numbered: Vec<_> = step.cursor.changes().iter().enumerate().collect();
    numbered.sort_by_key(|&(index, _)| step.moves().iter().all(|made| made.change != Some(index)));
    let changes: Vec<_> = numbered.into_iter().map(|(_, change)| change).collect();
    let groups = changes.chunk_by(|one, next| go_together(one, next));
    let mut clauses: Vec<_> = groups.take(MOST_CHANGES).map(|group| clause(step, group)).collect();

    let effects = step.cursor.effects();
    if let Some(value) = &effects.yielded {
        clauses.push(t!("own-yields", function = &*frame.function, value = step.short(value)));
    }
    if !effects.printed.is_empty() {
        let text = Datum::Text(step.cursor.printed().trim_end_matches('\n').into());
        clauses.push(t!("own-prints", function = &*frame.function, text = step.short(&text)));
    }
    clauses
}

/// Both are gains, or both losses, of one variable.
fn go_together(one: &Change, other: &Change) -> bool {
    let deltas = (&one.delta, &other.delta);
    one.name == other.name && matches!(deltas, (Delta::Gained(_), Delta::Gained(_)) | (Delta::Lost(_), Delta::Lost(_)))
}

fn clause(step: Step, group: &[&Change]) -> String {
    let Change { name, origin, delta, .. } = group[0];
    let grows = [&step.roles.path, &step.roles.answers].iter().any(|role| role.as_ref() == Some(origin));
    let mut deltas = if grows { delta.as_growth() } else { vec![delta.clone()] };
    deltas.extend(group[1..].iter().map(|change| change.delta.clone()));
    match deltas.first().unwrap_or(delta) {
        Delta::Gained(_) => t!("own-gains", name = &**name, item = items(step, &deltas)),
        Delta::Lost(_) => t!("own-loses", name = &**name, item = items(step, &deltas)),
        Delta::Set { at, new, .. } => t!("own-becomes", name = indexed(step, name, at), value = step.short(new)),
        Delta::Became { old, new } => {
            let object = step.cursor.named(name).and_then(|binding| step.with_fields(binding));
            let value = object.map_or_else(|| step.short(new), |object| shortened(&object, LONGEST_VALUE));
            match old {
                Some(_) => t!("own-becomes", name = &**name, value = value),
                None => t!("own-starts-as", name = &**name, value = value),
            }
        }
    }
}

/// Those that were gained or lost.
fn items(step: Step, deltas: &[Delta]) -> String {
    let items = deltas.iter().filter_map(|delta| match delta {
        Delta::Gained(item) | Delta::Lost(item) => Some(step.short(item)),
        _ => None,
    });
    shortened(&items.take(LONGEST_VALUE).collect::<Vec<_>>().join(", "), LONGEST_VALUE)
}

/// `board[2][3]`, or `memo["ab"]`.
fn indexed(step: Step, name: &str, at: &[usize]) -> String {
    let value = step.cursor.named(name).map(|binding| step.cursor.value(binding));
    let map = value.as_ref().and_then(Datum::container).filter(|map| map.collection == ContainerKind::Map);
    match map.and_then(|map| map.items.get(*at.first()?)?.items().first()) {
        Some(key) => format!("{name}[{}]", step.short(key)),
        None => at.iter().fold(name.into(), |place, index| format!("{place}[{index}]")),
    }
}

/// The path's name, if the answer that this step saved is the path itself, which goes on changing.
fn saved_without_a_copy<'a>(step: Step<'a>) -> Option<&'a str> {
    let Step { cursor, roles, .. } = step;
    if step.saved().is_empty() || roles.growth == Growth::Copied {
        return None;
    }
    let last = step.tracker.answers.count as usize - 1;
    let saved = cursor.identity_of_item(cursor.declared(roles.answers.as_ref()?)?, last)?;
    let mut changing = [&roles.path, &roles.board].into_iter().flatten().filter_map(|it| cursor.declared(it));
    changing.find(|binding| cursor.identity(binding) == Some(saved)).map(|binding| &*binding.name)
}

//! The rules, a file for each part of a solution that they mend. To add one, write it beside its like and put it in
//! that file's list. A new kind of mistake also needs its words in `assets/messages/*/mistakes.ftl`.

mod amounts;
mod blocks;
mod branches;
mod children;
mod conditions;
mod constants;
mod containers;
mod counters;
mod guards;
mod jumps;
mod names;
mod operators;
mod results;
mod sharing;
mod undo;

use super::rule::Rule;

/// Within a tier, edits are tried in this order.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    let lists = [
        sharing::RULES,
        counters::RULES,
        undo::RULES,
        results::RULES,
        jumps::RULES,
        operators::RULES,
        containers::RULES,
        children::RULES,
        names::RULES,
        amounts::RULES,
        constants::RULES,
        conditions::RULES,
        guards::RULES,
        blocks::RULES,
        branches::RULES,
    ];
    lists.into_iter().flatten()
}

//! Finding what each loop's choices are called, so that a rejected one reads like those that were placed: `nums[i]`,
//! where the loop's variable is `i`.

use std::collections::BTreeMap;

use crate::run::Kind;
use crate::traced::cursor::Cursor;
use crate::traced::log::{ContainerKind, Datum};
use crate::traced::replay::choices::ChoiceLoops;
use crate::traced::replay::labels::Labels;
use crate::traced::replay::naming::NO_CHOICE;
use crate::traced::replay::roles::Roles;
use crate::traced::replay::statements::{Expression, Loop, Statements};
use crate::traced::replay::tracker::Tracker;

/// The guesses are tried against this many calls.
const CALLS_TO_COMPARE: u32 = 60;

/// Reads steps up to `last` at most. `roles` has no loops yet.
pub fn learn(loops: &mut ChoiceLoops, mut cursor: Cursor, last: u64, roles: &Roles, statements: &Statements) {
    let labels = Labels::default();
    let mut tracker = Tracker::default();
    let mut guesses: BTreeMap<usize, Vec<Expression>> = BTreeMap::new();
    cursor.run_until(|cursor| {
        tracker.follow(cursor, roles, Some(&labels));
        if let (Kind::Call, [.., caller, _]) = (cursor.event(), cursor.frames())
            && let Some(first_line) = loops.loop_of_call(caller.line)
            && let Some(choice) = choice_of_call(cursor, roles, &tracker, &labels)
        {
            let depth = cursor.frames().len() - 2;
            let left =
                guesses.entry(first_line).or_insert_with(|| all_guesses(&statements.loops[&first_line], cursor, depth));
            left.retain(|guess| {
                guess.value(&|name| cursor.value_at(depth, name)).is_some_and(|it| it.plain() == choice)
            });
        }
        cursor.step() >= last || tracker.tree.next_choice >= CALLS_TO_COMPARE
    });
    for (first_line, left) in guesses {
        let Some(choice_loop) = loops.loops.get_mut(&first_line) else { continue };
        match (left.into_iter().next(), &choice_loop.choice) {
            (Some(guess), _) => choice_loop.choice = guess,
            (None, Expression::Variable(name)) if roles.chooses_for_callee => choice_loop.prefix = format!("{name}="),
            (None, _) => {}
        }
    }
}

/// What was placed for the call that has just been made, or else the square that it is given.
fn choice_of_call(cursor: &Cursor, roles: &Roles, tracker: &Tracker, labels: &Labels) -> Option<String> {
    let level = tracker.level_of(cursor.frames().len() - 1)?;
    let (choice, _) = tracker.tree.level(level.checked_sub(1)?)?.in_hand?;
    if roles.chooses_for_callee {
        return Some(labels.get(choice).choice).filter(|label| label != NO_CHOICE);
    }
    let numbers = roles.varying_arguments(cursor.frames().last()?).map(|(_, value)| value.clone());
    Some(Datum::of(ContainerKind::Tuple, numbers.take(2).collect()).plain())
}

/// The likeliest first.
fn all_guesses(the_loop: &Loop, cursor: &Cursor, depth: usize) -> Vec<Expression> {
    let variable = |name: &str| Expression::Variable(name.into());
    let visible = cursor.visible_from(depth);
    let changing: Vec<_> = the_loop.variables.iter().chain(&the_loop.early_locals).map(|name| variable(name)).collect();
    let mut guesses = changing.clone();
    guesses.extend(changing.windows(2).map(|pair| Expression::Tuple(pair.to_vec())));
    let Some(index) = the_loop.variables.first().map(|name| variable(name)) else { return guesses };

    let numbers: Vec<_> =
        visible.iter().filter(|it| cursor.value(it).index().is_some()).map(|it| variable(&it.name)).collect();
    guesses.extend(numbers.iter().map(|row| Expression::Tuple(vec![row.clone(), index.clone()])));
    for binding in visible.iter().filter(|it| cursor.value(it).is_compound()) {
        let whole = variable(&binding.name);
        for start in &numbers {
            let after_index = Expression::operation(index.clone(), "+", Expression::Literal(Datum::Int(1)));
            let after_length = Expression::operation(start.clone(), "+", index.clone());
            for end in [index.clone(), after_index, after_length] {
                guesses.push(Expression::Substring(Box::new([whole.clone(), start.clone(), end])));
            }
        }
        guesses.push(Expression::Item(Box::new([whole, index.clone()])));
    }
    guesses
}

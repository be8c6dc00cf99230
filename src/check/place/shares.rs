//! Numbers that must be dealt into equal shares: the placement after which a greedy search can no longer succeed.

use serde_json::{Value as Json, json};

use super::evidence::{Evidence, shown};
use crate::check::code::changed_by;
use crate::check::recording::Step;
use crate::languages::tree::{Construct, Node};
use crate::words::t;

/// A deal that is under way.
#[derive(Clone)]
struct Deal {
    /// What each share holds so far, and what each must hold in the end.
    shares: Vec<i64>,
    goal: i64,
    /// The numbers that are not placed yet, the largest last.
    rest: Vec<i64>,
}

impl Deal {
    /// The catalog's only problems that ask yes or no of a list of numbers are of this kind.
    fn of(evidence: &Evidence) -> Option<Self> {
        let case = &evidence.failed.case;
        if case.expected != true || !evidence.exam.standard().is_known_problem() {
            return None;
        }
        let arguments = case.input.arguments();
        let mut rest: Vec<i64> = arguments.first()?.as_array()?.iter().map(Json::as_i64).collect::<Option<_>>()?;
        rest.sort_unstable();
        let count = arguments.get(1).or(evidence.exam.literals().first())?.as_i64()?;
        let goal = rest.iter().sum::<i64>().checked_div(count)?;
        Some(Self { shares: vec![0; count.try_into().ok()?], goal, rest })
    }

    /// `None` if there is no such share, or no such number is left.
    fn with(&self, number: i64, share: usize) -> Option<Self> {
        let mut next = self.clone();
        next.rest.remove(self.rest.iter().position(|&left| left == number)?);
        *next.shares.get_mut(share)? += number;
        Some(next)
    }

    /// A share in which this number leaves a way to finish.
    fn right_share_for(&self, number: i64) -> Option<usize> {
        let is_first_of_its_size = |&share: &usize| !self.shares[..share].contains(&self.shares[share]);
        let mut shares = (0..self.shares.len()).filter(is_first_of_its_size);
        shares.find(|&share| self.with(number, share).is_some_and(|next| next.can_be_finished()))
    }

    fn can_be_finished(&self) -> bool {
        let fits = self.shares.iter().all(|&share| share <= self.goal);
        fits && self.rest.last().is_none_or(|&largest| self.right_share_for(largest).is_some())
    }
}

pub fn fatal_placement<'e>(evidence: &'e Evidence) -> Option<(&'e Step, String)> {
    let deal = Deal::of(evidence)?;
    let mut actions = evidence.code.all(Construct::Simple).filter_map(Node::action);
    actions.find_map(|action| follow(evidence, action, deal.clone()))
}

/// Takes each run of this action as a placement. `None` if the run does not bear that out.
fn follow<'e>(evidence: &'e Evidence, action: Node, mut deal: Deal) -> Option<(&'e Step, String)> {
    let is_a_sum = matches!(action.assignment(), Some((_, "+=" | "-=", more)) if !more.is(Construct::Number));
    let changed = changed_by(action).pop()?;
    let is_added_to_a_list = action.is(Construct::Call) && changed.is(Construct::Index);
    if !is_a_sum && !is_added_to_a_list {
        return None;
    }
    let name = &evidence.code.subject(changed)?.name;
    // One number that grows past the goal is the total of them all.
    if evidence.steps.iter().filter_map(|step| step.value(name)?.as_i64()).any(|value| value > deal.goal) {
        return None;
    }
    for [before, step] in evidence.steps.array_windows().filter(|[_, step]| step.line() == action.line()) {
        let Some((number, share)) = placement(&before.value(name)?, &step.value(name)?, &deal) else { continue };
        let next = deal.with(number, share)?;
        if !next.can_be_finished() {
            let sentence = t!(
                "approach-fatal-placement",
                step = step.number(),
                number = number.to_string(),
                held = deal.shares[share].to_string(),
                shares = shown(&json!(next.shares)),
                goal = deal.goal.to_string(),
                right = deal.shares[deal.right_share_for(number)?].to_string(),
            );
            return Some((step, sentence));
        }
        deal = next;
    }
    None
}

/// The number that was placed, and its share. A variable holds all the shares, or only the one that is being filled.
fn placement(old: &Json, new: &Json, deal: &Deal) -> Option<(i64, usize)> {
    let (share, change) = match old.as_array().zip(new.as_array()) {
        Some((old, new)) => {
            old.iter().zip(new).map(|(old, new)| sum(new) - sum(old)).enumerate().find(|&(_, it)| it != 0)?
        }
        None => (deal.shares.iter().position(|&held| held < deal.goal)?, sum(new) - sum(old)),
    };
    if change == 0 { None } else { Some((change.abs(), share)) }
}

/// A share is a number, or the list of what it holds.
fn sum(share: &Json) -> i64 {
    match share.as_array() {
        Some(numbers) => numbers.iter().map(sum).sum(),
        None => share.as_i64().unwrap_or(0),
    }
}

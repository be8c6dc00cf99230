//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, Picker, rules};
use crate::values::{Signature, Type};
use crate::words::{excerpt, t};

const HOME: &str = "JFK";
const MOST_TICKETS: usize = 300;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "findItinerary", params: &[("tickets", Type::TEXT_LISTS)], returns: Type::TEXTS },
    judge: Judge::First,
    allows: |input| matches!(input, [Value::Tickets(tickets)] if (1..=MOST_TICKETS).contains(&tickets.len()) && has_route(tickets)),
    edge_cases: &[r#"[["JFK","ATL"]]"#, r#"[["JFK","KUL"],["JFK","NRT"],["NRT","JFK"]]"#],
    random,
    broken_rule,
    corners: &[
        "JFK-AAA,AAA-JFK,JFK-AAA,AAA-JFK,JFK-ZZZ,ZZZ-JFK,JFK-AAA",
        "JFK-AAB,AAB-JFK,JFK-AAA,AAA-JFK,JFK-ABA,ABA-JFK,JFK-BAA,BAA-JFK",
        "JFK-JFL,JFL-JFK,JFK-JFJ,JFJ-JFK,JFK-JGK,JGK-JFK,JFK-KFJ",
        "JFK-AAA,AAA-BBB,BBB-CCC,CCC-DDD,DDD-EEE,EEE-FFF,JFK-ZZZ,ZZZ-JFK,CCC-YYY,YYY-CCC,EEE-XXX,XXX-EEE",
    ],
    large: Some(long_trip),
    literals: || vec![json!(HOME)],
    sweep: shuttles,
    ..ExamSpec::PLAIN
};

/// The tickets of a random trip. With few airports it passes the same ones again, which makes dead ends.
fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let mut airports = picker.shuffled(&["AMS", "ATL", "KUL", "NRT", "SFO", "AMA", "ZRH"]);
    airports.truncate(2 + picker.below(3));
    airports.push(HOME);
    let mut at = HOME;
    let mut tickets = Vec::new();
    while tickets.len() < size + picker.below(2) {
        let to = picker.one_of(&airports);
        if to != at {
            tickets.push([at.to_string(), to.to_string()]);
            at = to;
        }
    }
    vec![Value::Tickets(picker.shuffled(&tickets))]
}

/// As many tickets as are allowed. It seldom comes back to an airport, so that plain backtracking finishes too.
fn long_trip(picker: &mut Picker) -> Vec<Value> {
    let mut route = vec![HOME.to_string()];
    while route.len() <= MOST_TICKETS {
        let is_return = route.len() % 80 == 0;
        let next =
            if is_return { route[route.len() - 9].clone() } else { picker.text(3, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") };
        if is_return || !route.contains(&next) {
            route.push(next);
        }
    }
    let tickets: Vec<_> = route.windows(2).map(|flight| [flight[0].clone(), flight[1].clone()]).collect();
    vec![Value::Tickets(picker.shuffled(&tickets))]
}

/// Euler's test: every airport can be reached, and none but home is left more often than it is entered.
fn has_route(tickets: &[[String; 2]]) -> bool {
    let mut reached = vec![HOME];
    while let Some([_, to]) = tickets.iter().find(|[from, to]| reached.contains(&&**from) && !reached.contains(&&**to))
    {
        reached.push(to);
    }
    let count = |airport: &str, end: usize| tickets.iter().filter(|ticket| ticket[end] == airport).count();
    tickets.iter().all(|[from, to]| {
        from != to && reached.contains(&&**from) && count(from, 0) <= count(from, 1) + usize::from(from == HOME)
    })
}

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Tickets(tickets)] = input else { return None };
    let route: Vec<String> = rules::read(answer)?;
    if route.first().is_none_or(|first| first != HOME) {
        return Some(t!("rule-not-from-home"));
    }
    let mut left = tickets.clone();
    for flight in route.windows(2) {
        match left.iter().position(|ticket| ticket == flight) {
            Some(index) => _ = left.swap_remove(index),
            None => return Some(t!("rule-no-ticket", from = excerpt(&flight[0]), to = excerpt(&flight[1]))),
        }
    }
    Some(match left.first() {
        Some([from, to]) => t!("rule-unused-ticket", from = from, to = to),
        None => t!("rule-not-first-route"),
    })
}

/// One ticket and its return, many times over, and then a flight to an airport before or after it in the alphabet.
fn shuttles() -> Vec<Vec<Value>> {
    let mut inputs = Vec::new();
    for trips in [10, (MOST_TICKETS - 1) / 2] {
        for last in ["AMS", "ZRH"] {
            let mut tickets = [[HOME, "ATL"], ["ATL", HOME]].repeat(trips);
            tickets.push([HOME, last]);
            inputs.push(vec![Value::Tickets(tickets.iter().map(|ticket| ticket.map(String::from)).collect())]);
        }
    }
    inputs
}

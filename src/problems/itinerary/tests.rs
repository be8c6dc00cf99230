use serde_json::{Value as Json, json};

use crate::problem_kit::Setup;
use crate::problem_kit::Value::{self, Tickets};
use crate::problem_kit::oracle::{Dice, Oracle, once_each, orders};
use crate::problems::tests::random_setups;
use crate::problems::tests::{self, assert_shown_at_depth_1000};

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let ticket = |dice: &mut Dice| [(); 2].map(|()| dice.pick(&["JFK", "JFK", "AMS", "北京"]).to_string());
        vec![Tickets(dice.some(5, ticket))]
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let [Tickets(tickets)] = input else { unreachable!() };
    once_each(orders(tickets.len()).filter_map(|order| {
        let route = Vec::from_iter(["JFK"].into_iter().chain(order.iter().map(|&at| tickets[at][1].as_str())));
        order.iter().zip(&route).all(|(&at, from)| tickets[at][0] == *from).then_some(route)
    }))
}

#[test]
fn the_first_itinerary_is_the_least() {
    for setup in random_setups(&super::SPEC, 100) {
        let least = answers(&setup.input.0).into_iter().next();
        assert_eq!(tests::answers(&Setup { limit: Some(1), ..setup }), Vec::from_iter(least));
    }
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("itinerary", &[&json!(vec![["JFK", "JFK"]; 1000]).to_string()]);
}

#[test]
fn keep_connected_never_backtracks_where_the_default_takes_hours() {
    use crate::problem_kit::Variant;
    use crate::problems::tests::{finished, setup};

    let trips: String = (0..149).map(|city| format!(",BER-A{city},A{city}-BER")).collect();
    // The first flight in alphabetical order strands a round trip. With one more ticket there is no route at all.
    for (more, calls, solutions) in [("", 302, 1), (",A0-JFK,A0-YUL", 1, 0)] {
        let tickets = format!("JFK-BER,JFK-YUL,YUL-JFK{trips}{more}");
        let setup = setup("itinerary", &[&tickets], Variant::default());
        let counts = finished(&crate::problem_kit::Setup { limit: Some(1), ..setup.quickest() }).walk.counts;
        assert_eq!((counts.calls, counts.solutions), (calls, solutions));
    }
}

use serde_json::Value as Json;

use crate::lesson::Value::{self, Tickets};
use crate::lesson::oracle::{Dice, Oracle, once_each, orders};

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

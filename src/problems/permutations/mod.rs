//! Putting all the items in an order.

pub mod itinerary;
pub mod orderings;

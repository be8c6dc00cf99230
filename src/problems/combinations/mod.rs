//! Choosing some items, in no order.

pub mod k_of_n;
pub mod parentheses;
pub mod phone_letters;
pub mod sum;
pub mod sum_of_digits;

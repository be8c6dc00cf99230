//! The problems, a module each, and the catalog that lists them. `docs/adding-a-problem.md` says how to add one.

mod catalog;
mod colouring;
mod combination_sum;
mod combination_sum_3;
mod combinations;
mod equal_subsets;
mod ip_addresses;
mod itinerary;
mod knapsack;
mod knights_tour;
mod lookup;
mod maze;
mod palindromes;
mod parentheses;
mod permutations;
mod phone_letters;
mod queens;
mod subsequences;
mod subsets;
mod sudoku;
mod word_break;
mod word_search;

pub use catalog::{CATALOG, known, known_as, spec_of};
pub use lookup::find;
pub use queens::SPEC as QUEENS;
pub use sudoku::SPEC as SUDOKU;

#[cfg(test)]
mod tests;

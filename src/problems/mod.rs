//! The problems, a module each, and the catalog that lists them. `docs/adding-a-problem.md` says how to add one.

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

pub use lookup::find;
pub use queens::SPEC as QUEENS;
pub use sudoku::SPEC as SUDOKU;

use crate::problem_kit::Spec;

/// In the order of the course, family by family. The menu, the help, the commands and the tests all read this.
pub static CATALOG: &[&Spec] = &[
    &combinations::SPEC,
    &combination_sum_3::SPEC,
    &phone_letters::SPEC,
    &combination_sum::SPEC,
    &combination_sum::SPEC_2,
    &palindromes::SPEC,
    &ip_addresses::SPEC,
    &subsets::SPEC,
    &subsets::SPEC_2,
    &subsequences::SPEC,
    &permutations::SPEC,
    &permutations::SPEC_2,
    &itinerary::SPEC,
    &queens::SPEC,
    &sudoku::SPEC,
    &word_search::SPEC,
    &parentheses::SPEC,
    &maze::SPEC,
    &knights_tour::SPEC,
    &colouring::SPEC,
    &knapsack::SPEC,
    &equal_subsets::SPEC,
    &word_break::SPEC,
];

#[cfg(test)]
mod tests;
